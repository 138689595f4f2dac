package postgres

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sys/windows"
)

const loopback = "127.0.0.1"

// authentication asks for a password, since any user can reach a loopback port.
func (s *server) authentication() ([]string, error) {
	file, err := s.folder.open(passwordFile, os.O_WRONLY|os.O_TRUNC)
	if err != nil {
		return nil, err
	}
	_, err = file.WriteString(rand.Text())
	return []string{"--auth", "scram-sha-256", "--pwfile", filepath.Join(s.accountPath, passwordFile)}, errors.Join(err, file.Sync(), file.Close())
}

func (s *server) reserveAddress(ctx context.Context) (address, error) {
	password, err := os.ReadFile(s.folder.path(passwordFile))
	if err != nil {
		return address{}, s.folder.explain(err)
	}
	free, err := new(net.ListenConfig).Listen(ctx, "tcp", loopback+":0")
	if err != nil {
		return address{}, fmt.Errorf("find a port for Postgres: %w", err)
	}
	return address{Host: loopback, Port: free.Addr().(*net.TCPAddr).Port, Password: string(password)}, free.Close()
}

func (a address) settings() []string {
	return []string{"listen_addresses=" + a.Host, "unix_socket_directories="}
}

func (address) release() {}

// launch goes through pg_ctl, because postgres itself refuses an administrator.
// No setting holds a space, so they need no quoting.
func (s *server) launch(ctx context.Context, log *os.File) (*process, error) {
	// Cancelling pg_ctl would leave a postmaster that nobody watches.
	cmd := s.account.command(context.WithoutCancel(ctx), s.programs.path("pg_ctl"), "start", "--wait", "--silent",
		"--timeout", strconv.Itoa(int(startTimeout.Seconds())),
		"--pgdata", filepath.Join(s.accountPath, clusterFolder), "-o", strings.Join(s.settings(), " "))
	cmd.Stdout, cmd.Stderr = log, log
	if err := cmd.Run(); err != nil {
		return nil, fmt.Errorf("pg_ctl: %w", err)
	}
	p, ok := s.folder.pidFile()
	if !ok {
		return nil, errors.New("it stopped at once")
	}
	found, err := os.FindProcess(p.pid)
	if err != nil {
		return nil, err
	}
	postmaster := &process{Process: found, exited: make(chan struct{})}
	go func() {
		postmaster.outcome, _ = found.Wait()
		close(postmaster.exited)
	}()
	return postmaster, nil
}

func (s *server) startInFolder(_ context.Context, cmd *exec.Cmd) (*process, error) {
	return startProcess(cmd)
}

// running reports whether the postmaster that wrote the pid file is alive. A
// process that took over its pid has another name or began later.
func (f folder) running() (bool, error) {
	p, ok := f.pidFile()
	if !ok || !p.isOf(f) {
		return false, nil
	}
	handle, err := windows.OpenProcess(windows.PROCESS_QUERY_LIMITED_INFORMATION, false, uint32(p.pid))
	if err != nil {
		return false, nil
	}
	defer func() { _ = windows.CloseHandle(handle) }()

	const stillActive = 259
	var code uint32
	var created, exited, kernel, user windows.Filetime
	name := make([]uint16, windows.MAX_LONG_PATH)
	size := uint32(len(name))
	if windows.GetExitCodeProcess(handle, &code) != nil || code != stillActive ||
		windows.GetProcessTimes(handle, &created, &exited, &kernel, &user) != nil ||
		windows.QueryFullProcessImageName(handle, 0, &name[0], &size) != nil {
		return false, nil
	}
	return strings.EqualFold(filepath.Base(windows.UTF16ToString(name)), "postgres.exe") &&
		time.Unix(0, created.Nanoseconds()).Before(p.started.Add(2*time.Second)), nil
}

// clearLeftovers ends a postmaster that a killed owner left running, and removes
// the pid file of a dead one.
func (s *server) clearLeftovers(ctx context.Context) error {
	f := s.folder
	asked := false
	err := poll(ctx, stopTimeout, func() (bool, error) {
		if running, err := f.running(); !running {
			return true, err
		}
		if p, ok := f.pidFile(); ok && !asked && p.address.answers(ctx) {
			asked = true
			fmt.Fprintln(s.progress, "Stopping the Postgres that an earlier Contig left running.")
			_ = s.interrupt(&os.Process{Pid: p.pid}, fastShutdown) // it may be stopping already
		}
		return false, nil
	})
	if errors.Is(err, errTimedOut) {
		return fmt.Errorf("an earlier Postgres in %s will not stop. Restart the computer", f.dir)
	} else if err != nil {
		return err
	}
	return f.explain(removeIfThere(f.pidFilePath()))
}

// interrupt uses pg_ctl, which knows how Postgres imitates signals on Windows.
func (s *server) interrupt(postmaster *os.Process, mode shutdownMode) error {
	return s.account.command(context.Background(), s.programs.path("pg_ctl"), "kill", string(mode), strconv.Itoa(postmaster.Pid)).Run()
}

func killWithChildren(leader *os.Process) { _ = leader.Kill() }

// syncFolder does nothing: NTFS journals a rename, and cannot sync a folder.
func syncFolder(string) error { return nil }
