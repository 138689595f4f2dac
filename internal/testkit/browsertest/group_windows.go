package browsertest

import (
	"os/exec"
	"strconv"
)

// inOwnGroup prepares a program so that stop ends it with all that it has started.
func inOwnGroup(program *exec.Cmd) (stop func()) {
	return func() { _ = exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(program.Process.Pid)).Run() } // it may have ended
}
