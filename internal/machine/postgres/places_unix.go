//go:build unix

package postgres

import (
	"context"
	"os"
	"path/filepath"
)

// maxTempBase leaves room for a throw-away folder to hold its own socket.
const maxTempBase = 32

// tempBase is the system's temporary folder, or /tmp if that one is too deep for
// a socket or closed to Postgres's user.
func tempBase() (string, error) {
	var runner account
	base, err := filepath.Abs(os.TempDir())
	if err == nil && isRoot() {
		runner, err = unprivileged()
	}
	if err != nil {
		return "", err
	}
	if len(base) > maxTempBase || !runner.canEnter(context.Background(), base) {
		if info, err := os.Stat("/tmp"); err == nil && info.Mode()&0o002 != 0 {
			return "/tmp", nil
		}
	}
	return base, nil
}

// cleanupScript waits for its input to close, gives Postgres ten seconds to take
// its pid file ($2) away, and removes the folder ($1). A postmaster that nobody
// told to stop does so within a minute of losing that file.
const cleanupScript = `
read -r _
n=0
while [ -e "$2" ] && [ "$n" -lt 100 ]; do sleep 0.1; n=$((n + 1)); done
rm -rf -- "$1" || { sleep 1; rm -rf -- "$1"; }
`

// removeAtExit leaves a shell waiting on a pipe that only this process writes
// to. The system closes the pipe even after a panic or a kill.
func removeAtExit(f folder) error {
	cleanup := account{}.command(context.Background(), "/bin/sh", "-c", cleanupScript, "contig-cleanup", f.dir, f.pidFilePath())
	if _, err := cleanup.StdinPipe(); err != nil {
		return err
	}
	if err := cleanup.Start(); err != nil {
		return err
	}
	// Waiting also keeps the pipe from the garbage collector, which would close it.
	go func() { _ = cleanup.Wait() }()
	return nil
}
