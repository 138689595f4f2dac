//go:build unix

package disk

import (
	"os"
	"path/filepath"
	"syscall"

	"golang.org/x/sys/unix"
)

const errFull, errQuota = syscall.ENOSPC, syscall.EDQUOT

// Free is how many more bytes an ordinary user can write on the disk that holds dir.
func Free(dir string) (int64, error) {
	var stat unix.Statfs_t
	if err := unix.Statfs(dir, &stat); err != nil {
		return 0, err
	}
	if stat.Files > 0 && stat.Ffree == 0 {
		return 0, nil // it has room for no more files
	}
	return int64(stat.Bavail) * int64(stat.Bsize), nil //nolint:unconvert // Bsize's type differs by system
}

// Same reports whether two folders are known to be on one disk.
func Same(a, b string) bool {
	var first, second unix.Stat_t
	return unix.Stat(a, &first) == nil && unix.Stat(b, &second) == nil && first.Dev == second.Dev
}

// Removable lists where macOS and Linux desktops have put this user's memory sticks.
// It looks inside none of them, since a failing one can hang.
func Removable() (drives []string) {
	parents := []string{"/Volumes"}
	if user := os.Getenv("USER"); user != "" {
		parents = append(parents, "/media/"+user, "/run/media/"+user)
	}
	for _, parent := range parents {
		entries, _ := os.ReadDir(parent) // each system has only one of them
		for _, entry := range entries {
			// The Mac's own disk is a link here, and no folder.
			if entry.IsDir() && entry.Name()[0] != '.' {
				drives = append(drives, filepath.Join(parent, entry.Name()))
			}
		}
	}
	return drives
}
