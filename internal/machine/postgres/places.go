package postgres

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"time"
)

const (
	// throwawaySuffix marks the folders of TempDir, the only ones that are ever removed.
	throwawaySuffix = ".throwaway"
	abandonedAfter  = time.Hour
)

// DefaultDir is the data folder when none is given. Root gets /var/lib/contig,
// because Postgres's user cannot enter root's home; anyone else gets a folder
// where their system keeps application data.
func DefaultDir() (string, error) {
	return defaultDir(runtime.GOOS, isRoot(), os.Getenv)
}

func defaultDir(system string, root bool, env func(string) string) (string, error) {
	switch {
	case root:
		return "/var/lib/contig", nil
	case system == "windows":
		if local := env("LOCALAPPDATA"); local != "" {
			return filepath.Join(local, "Contig"), nil
		}
	case system == "darwin":
		if home := env("HOME"); home != "" {
			return filepath.Join(home, "Library", "Application Support", "Contig"), nil
		}
	case filepath.IsAbs(env("XDG_DATA_HOME")):
		return filepath.Join(env("XDG_DATA_HOME"), "contig"), nil
	case env("HOME") != "":
		return filepath.Join(env("HOME"), ".local", "share", "contig"), nil
	}
	return "", errors.New("this user has no home folder: name a data folder with --data")
}

// TempDir makes a throw-away data folder that Postgres's user can reach. The
// caller removes it after Stop. If this process ends first, however it ends, the
// folder is removed all the same: at once on Unix, and failing that by a later
// TempDir with the same prefix.
func TempDir(prefix string) (string, error) {
	base, err := tempBase()
	if err != nil {
		return "", err
	}
	removeAbandoned(base, prefix)
	dir, err := os.MkdirTemp(base, prefix+"*"+throwawaySuffix)
	if err == nil {
		err = os.Chmod(dir, folderMode())
	}
	if err == nil {
		err = removeAtExit(folder{dir})
	}
	if err != nil {
		_ = os.Remove(dir)
		return "", fmt.Errorf("make a temporary data folder: %w", err)
	}
	return dir, nil
}

// removeAbandoned removes throw-away folders that are old and unlocked, such as a power
// cut leaves behind. One that cannot be removed is left for the next time.
func removeAbandoned(base, prefix string) {
	entries, _ := os.ReadDir(base)
	for _, entry := range entries {
		if ours, _ := filepath.Match(prefix+"*"+throwawaySuffix, entry.Name()); !ours || !entry.IsDir() {
			continue
		}
		info, err := entry.Info()
		if err != nil || !ownedByMe(info) || time.Since(info.ModTime()) < abandonedAfter {
			continue
		}
		f := folder{filepath.Join(base, entry.Name())}
		lock := f.ownerLock()
		if free, _ := lock.TryLock(); free && lock.Unlock() == nil {
			_ = os.RemoveAll(f.dir)
		}
	}
}
