//go:build unix

package browsertest

import (
	"os/exec"
	"syscall"
)

// inOwnGroup prepares a program so that stop ends it with all that it has started.
func inOwnGroup(program *exec.Cmd) (stop func()) {
	program.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return func() { _ = syscall.Kill(-program.Process.Pid, syscall.SIGKILL) } // it may have ended
}
