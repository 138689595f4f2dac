//go:build unix

package postgres

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

// ownerProcess is another process that owns a data folder; see own.
type ownerProcess struct {
	*exec.Cmd
	input  io.Closer
	output *bufio.Scanner
}

// launchOwner starts an owner in a process group of its own, as a shell would.
func launchOwner(t *testing.T, as account, dir string, env ...string) ownerProcess {
	t.Helper()
	program, err := os.Executable()
	must(t, err)
	if as.credential != nil {
		// Go builds tests in a folder that only its user can enter.
		code, err := os.ReadFile(program)
		must(t, err)
		program = filepath.Join(tempDir(t), "owner")
		writeProgram(t, program, string(code))
	}
	cmd := exec.Command(program)
	cmd.Dir = "/"
	cmd.Env = append(append(os.Environ(), ownerVariable+"="+dir), env...)
	cmd.Stderr = os.Stderr
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Credential: as.credential}
	input, err := cmd.StdinPipe()
	must(t, err)
	output, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	t.Cleanup(func() {
		_ = input.Close()
		_ = cmd.Wait()
	})
	return ownerProcess{cmd, input, bufio.NewScanner(output)}
}

// ready waits until the owner's Postgres is up.
func (o ownerProcess) ready(t *testing.T) (f folder, url string) {
	t.Helper()
	var lines [2]string
	for i := range lines {
		if !o.output.Scan() {
			t.Fatal("the owner did not start")
		}
		lines[i] = o.output.Text()
	}
	return folder{lines[0]}, lines[1]
}

func (o ownerProcess) stop(t *testing.T) {
	t.Helper()
	must(t, o.input.Close())
	must(t, o.Wait())
}

func (o ownerProcess) kill(t *testing.T) {
	t.Helper()
	must(t, o.Process.Kill())
	_ = o.Wait()
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	if err := poll(t.Context(), 2*time.Minute, func() (bool, error) { return holds(), nil }); err != nil {
		t.Fatalf("waiting until %s: %v", what, err)
	}
}

func writeProgram(t *testing.T, path, code string) {
	t.Helper()
	// A process forked while the file is open for writing would make it too busy to run.
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	must(t, os.WriteFile(path, []byte(code), 0o755))
	must(t, os.Chmod(path, 0o755))
}

// wrapped is a folder of the real programs, but for one that is a shell script
// with the real one in $real.
func wrapped(t *testing.T, name, script string) string {
	t.Helper()
	actual, dir := installed(t), tempDir(t)
	scripts := map[string]string{"postgres": `exec "$real" "$@"`, "initdb": `exec "$real" "$@"`}
	scripts[name] = script
	for program, script := range scripts {
		writeProgram(t, filepath.Join(dir, program), "#!/bin/sh\nreal='"+actual.path(program)+"'\n"+script+"\n")
	}
	return dir
}

// orphaning makes an owner whose Postgres outlives it, as happens on macOS: the
// parent-death signal reaches only the shell in between.
func orphaning(t *testing.T) string {
	t.Helper()
	return binVariable + "=" + wrapped(t, "postgres", `"$real" "$@" & wait`)
}

func postmasterOf(t *testing.T, f folder) int {
	t.Helper()
	p, ok := f.pidFile()
	if !ok {
		t.Fatal("there is no pid file")
	}
	return p.pid
}

// installed finds the programs that Start would use.
func installed(t *testing.T) programs {
	t.Helper()
	s := &server{folder: folder{tempDir(t)}, progress: io.Discard}
	var err error
	s.account, err = accountFor(s.folder)
	must(t, err)
	found, err := newFinder("", s).find(t.Context(), 0)
	must(t, err)
	t.Cleanup(func() { must(t, found.close()) })
	return found
}
