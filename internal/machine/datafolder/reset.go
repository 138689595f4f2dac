package datafolder

import (
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"os"
	"path/filepath"
	"time"
)

// ResetLife is how long a reset code works. It stays in a browser's history for much longer.
const ResetLife = 15 * time.Minute

// ErrBadResetCode means that a code is wrong, used, replaced or too old.
var ErrBadResetCode = errors.New("the data folder has no such reset code")

// reset holds only a hash, so that a copy of the folder gives nobody the code.
type reset struct {
	Hash    []byte    `json:"hash"`
	Expires time.Time `json:"expires"`
}

// NewResetCode makes the code that resets one password, and ends any earlier one. No request can
// make one: whoever has a code could write in the data folder, and so could have read all the data.
func (f *Folder) NewResetCode(now time.Time) (string, error) {
	code := rand.Text()
	hash := sha256.Sum256([]byte(code))
	return code, write(f, resetFile, reset{Hash: hash[:], Expires: now.Add(ResetLife)})
}

// CheckResetCode leaves the code unused.
func (f *Folder) CheckResetCode(code string, now time.Time) error {
	kept, hash := read[reset](f, resetFile), sha256.Sum256([]byte(code))
	if subtle.ConstantTimeCompare(kept.Hash, hash[:]) != 1 || !now.Before(kept.Expires) {
		return ErrBadResetCode
	}
	return nil
}

// UseResetCode does the work if the code is good. Only work that succeeds uses it up, so a password that is too short does not.
func (f *Folder) UseResetCode(code string, now time.Time, work func() error) error {
	f.resetting.Lock()
	defer f.resetting.Unlock()
	if err := f.CheckResetCode(code, now); err != nil {
		return err
	}
	if err := work(); err != nil {
		return err
	}
	return os.Remove(filepath.Join(f.dir, resetFile))
}
