package postgres

import (
	"context"
	"io/fs"
	"os"
	"os/exec"
	"syscall"

	"golang.org/x/sys/windows"
)

// account is the user that Postgres runs as, which on Windows is always this
// process's own: initdb and pg_ctl shed an administrator's rights themselves.
type account struct{}

func accountFor(folder) (account, error) { return account{}, nil }

// command runs with no console, so that Ctrl-C reaches Contig alone, which
// finishes its requests before it stops Postgres.
func (account) command(ctx context.Context, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Env = environment()
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NEW_PROCESS_GROUP | windows.CREATE_NO_WINDOW}
	return cmd
}

func (account) pathTo(_ context.Context, f folder) (string, error) {
	return pathForPostgres(f.path()), nil
}

func (account) chmodAdvice(string) string { return "" }

func (account) takeOwnership(string) error { return nil }

func matchOwner(*os.File, string) error { return nil }

// ownedByMe is asked only of the temporary folder, which is the user's own.
func ownedByMe(fs.FileInfo) bool { return true }

func tempBase() (string, error) { return os.TempDir(), nil }

// removeAtExit leaves the folder to a later TempDir.
func removeAtExit(folder) error { return nil }
