package postgres

import (
	"io/fs"
	"path/filepath"

	"golang.org/x/sys/unix"
)

func macOSVersion() string {
	version, _ := unix.Sysctl("kern.osproductversion") // without it, a failure is reported as it is
	return version
}

// approveBundled extends the user's Open Anyway from Contig to the Postgres that came in the same archive.
// macOS marks every file of a download, and would refuse each of those programs and libraries in turn.
func approveBundled(dir string) {
	_ = filepath.WalkDir(dir, func(path string, _ fs.DirEntry, _ error) error {
		// It fails where there is no mark. One that stays shows when Postgres is run.
		_ = unix.Lremovexattr(path, "com.apple.quarantine")
		return nil
	})
}
