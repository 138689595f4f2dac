package backup

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"contig/internal/tools/disk"
)

const (
	// choiceFile, in the data folder, remembers the second folder. It is not in the database, because
	// it is needed when the database is lost, and means nothing on another computer.
	choiceFile = "second-backup-folder.txt"
	checkEvery = 2 * time.Second
	// stuckAfter is how long a copy may take before it is reported.
	stuckAfter = time.Minute
	// patience is how long anyone waits for a folder to answer.
	patience        = 5 * time.Second
	lastCopyTimeout = time.Second
)

// ErrNoAnswer means that a folder's disk hangs, as a failing stick or a network drive can.
var ErrNoAnswer = errors.New("it does not answer")

// Second keeps a copy of the newest backup in a second folder, such as a memory stick's.
//
// One goroutine does all the copying, and nothing waits for it, so a stick that hangs stalls nothing.
// It looks every two seconds, so it notices a stick that is pulled out, and catches up with one put back.
type Second struct {
	// Fixed says that a flag names the folder, which then cannot be chosen.
	Fixed bool

	data    string
	wake    chan struct{}
	closing chan struct{}
	done    chan struct{}

	mu        sync.Mutex
	state     SecondState
	latest    original
	busySince time.Time
}

// SecondState is how the second folder stands. Its Folder is empty while there is none.
type SecondState struct {
	State
	// SameDisk says that the folder would be lost with the data's disk.
	SameDisk bool
}

// original is a backup to copy, from its file or from memory.
type original struct {
	name, path string
	content    []byte
	since      time.Time // see Rotate
}

// NewSecond is for the folder that a flag names or, with none, the one last chosen for this data folder.
func NewSecond(data, flag string) (*Second, error) {
	s := &Second{Fixed: flag != "", data: data, wake: make(chan struct{}, 1), closing: make(chan struct{}), done: make(chan struct{})}
	if s.Fixed {
		folder, err := filepath.Abs(flag)
		s.state.Folder = folder
		return s, err
	}
	chosen, _ := os.ReadFile(filepath.Join(data, choiceFile)) // missing until one is chosen
	s.state.Folder = strings.TrimSpace(string(chosen))
	return s, nil
}

// State never waits for a disk.
func (s *Second) State() SecondState {
	s.mu.Lock()
	defer s.mu.Unlock()
	state := s.state
	if state.Folder != "" && !s.busySince.IsZero() && time.Since(s.busySince) > stuckAfter {
		state.Err = ErrNoAnswer
	}
	return state
}

// Choose makes the folder the second one, once a file has been written in it. With "", there is none.
func (s *Second) Choose(folder string) error {
	if folder != "" {
		if err := patiently(func() error { return prepare(folder) }); err != nil {
			return err
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if err := writeWhole(filepath.Join(s.data, choiceFile), func(w io.Writer) error {
		_, err := fmt.Fprintln(w, folder)
		return err
	}); err != nil {
		return err
	}
	s.state = SecondState{State: State{Folder: folder}}
	s.nudge()
	return nil
}

// prepare makes the folder, but none above it: those of a stick that is not there would be made on this computer's disk.
func prepare(folder string) error {
	if err := os.Mkdir(folder, 0o700); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	probe, err := os.CreateTemp(folder, ".contig-probe-*")
	if err != nil {
		return err
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}

// patiently gives up on work that hangs, and leaves it to end when it can.
func patiently(work func() error) error {
	result := make(chan error, 1)
	go func() { result <- work() }()
	select {
	case err := <-result:
		return err
	case <-time.After(patience):
		return ErrNoAnswer
	}
}

func (s *Second) offer(backup original) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.latest = backup
	s.nudge()
}

func (s *Second) nudge() {
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

func (s *Second) start(log *slog.Logger) {
	go func() {
		defer close(s.done)
		for unmade := s.Fixed; ; {
			// The stick may come after the start. Until then, catchUp reports what is wrong.
			unmade = unmade && prepare(s.State().Folder) != nil
			pause := checkEvery
			if err := s.catchUp(log); disk.RanOut(err) {
				pause = stuckAfter // each try fills the stick again
			}
			select {
			case <-time.After(pause):
			case <-s.wake:
			case <-s.closing:
				_ = s.catchUp(log) // it has logged any failure
				return
			}
		}
	}()
}

func (s *Second) stop() {
	close(s.closing)
	select {
	case <-s.done:
	case <-time.After(lastCopyTimeout):
	}
}

func (s *Second) catchUp(log *slog.Logger) error {
	s.mu.Lock()
	state, latest := s.state, s.latest
	s.busySince = time.Now()
	s.mu.Unlock()

	if state.Folder != "" {
		failed := state.Err != nil
		if state.Err = latest.copyTo(state.Folder); state.Err == nil {
			state.Last, _ = readName(latest.name)
			state.SameDisk = disk.Same(s.data, state.Folder)
		} else if !failed {
			log.Warn("backups are not reaching the second folder", "error", state.Err)
		}
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	s.busySince = time.Time{}
	if s.state.Folder == state.Folder { // another may have been chosen meanwhile
		s.state = state
	}
	return state.Err
}

// copyTo puts the backup in the folder, unless it is there. With no backup yet, it only looks for the folder.
func (o original) copyTo(folder string) error {
	if _, err := os.Stat(folder); err != nil || o.name == "" {
		return err
	}
	path := filepath.Join(folder, o.name)
	if there, err := os.Stat(path); err == nil && there.Size() == o.size() {
		return nil
	}
	var content io.Reader = bytes.NewReader(o.content)
	if o.content == nil {
		file, err := os.Open(o.path)
		if err != nil {
			return nil //nolint:nilerr // someone removed the original, which is no fault of this folder's
		}
		defer file.Close()
		content = file
	}
	if err := writeWhole(path, func(w io.Writer) error {
		_, err := io.Copy(w, content)
		return err
	}); err != nil {
		return err
	}
	// Ages count from this backup, so that one which is itself old stays.
	made, _ := readName(o.name)
	return Rotate(folder, o.since, made)
}

// size tells a whole copy from one cut short, or from an earlier backup of the same second.
func (o original) size() int64 {
	if info, err := os.Stat(o.path); err == nil {
		return info.Size()
	}
	return int64(len(o.content))
}
