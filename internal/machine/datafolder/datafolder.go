// Package datafolder keeps what a server notes in its data folder, outside the database: that it is running,
// its port and network, and the code that resets a password. It knows nothing of accounts or HTTP.
package datafolder

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"sync"

	"github.com/gofrs/flock"

	"contig/internal/machine/lan"
	"contig/internal/machine/postgres"
)

const (
	lockFile    = "server.lock"
	runningFile = "running.json"
	portFile    = "port.json"
	networkFile = "network.json"
	resetFile   = "password-reset.json"
)

// Folder is one process's view of a data folder.
//
// The server holds a lock in it from before its slow start until its end. The system releases that lock
// however the server ends, so a second start trusts the lock, and never a file that may have been left behind.
// The notes are not in the database because they are needed before it opens, and mean nothing on another computer.
type Folder struct {
	dir  string
	lock *flock.Flock

	resetting sync.Mutex
}

// At touches nothing on the disk.
func At(dir string) *Folder {
	return &Folder{dir: dir, lock: flock.New(filepath.Join(dir, lockFile))}
}

// Claim makes this process the folder's server, and reports false if another is.
func (f *Folder) Claim() (bool, error) {
	if f.lock.Locked() {
		return true, nil
	}
	file, err := postgres.CreateBeside(f.dir, lockFile, os.O_RDONLY)
	if err != nil {
		return false, err
	}
	_ = file.Close() // it was only made
	claimed, err := f.lock.TryLock()
	if claimed {
		f.Withdraw() // a server that was killed left its note
	}
	return claimed, err
}

// Release lets another server have the folder.
func (f *Folder) Release() {
	if f.lock.Locked() {
		f.Withdraw()
		_ = f.lock.Unlock() // the process's end does the same
	}
}

// Running is what a server tells a second start.
type Running struct {
	// URL is the server's address from this computer.
	URL string `json:"url"`
	// SetupLink makes the first account, if there was none at the start.
	SetupLink string `json:"setup_link,omitempty"`
	// RecoveryLink is set while the data cannot be opened.
	RecoveryLink string `json:"recovery_link,omitempty"`
}

// Announce says that the server is answering.
func (f *Folder) Announce(running Running) error { return write(f, runningFile, running) }

// Withdraw takes the announcement back.
func (f *Folder) Withdraw() { _ = os.Remove(filepath.Join(f.dir, runningFile)) }

// Running has no URL while the server is still starting. It means nothing unless Claim has just reported false.
func (f *Folder) Running() Running { return read[Running](f, runningFile) }

// Port is the one that the server last took by itself, or 0.
func (f *Folder) Port() uint16 { return read[uint16](f, portFile) }

// KeepPort remembers it for the next start.
func (f *Folder) KeepPort(port uint16) error { return write(f, portFile, port) }

// Network is the one that was chosen for the tablets, or the zero value.
func (f *Folder) Network() lan.Network { return read[lan.Network](f, networkFile) }

// KeepNetwork remembers it for the next start.
func (f *Folder) KeepNetwork(network lan.Network) error { return write(f, networkFile, network) }

// read takes a note that is missing or cut short as not made.
func read[Note any](f *Folder, name string) (none Note) {
	var note Note
	if text, err := os.ReadFile(filepath.Join(f.dir, name)); err != nil || json.Unmarshal(text, &note) != nil {
		return none
	}
	return note
}

func write[Note any](f *Folder, name string, note Note) error {
	file, err := postgres.CreateBeside(f.dir, name, os.O_WRONLY|os.O_TRUNC)
	if err != nil {
		return err
	}
	return errors.Join(json.NewEncoder(file).Encode(note), file.Sync(), file.Close())
}
