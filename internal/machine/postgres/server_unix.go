//go:build unix

package postgres

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
)

// inheritedFolder is the second of the descriptors that startInFolder hands down.
const inheritedFolder = "/proc/self/fd/4"

func (s *server) launch(ctx context.Context, log *os.File) (*process, error) {
	args := append([]string{"-D", filepath.Join(s.accountPath, clusterFolder)}, s.settings()...)
	cmd := s.account.command(context.WithoutCancel(ctx), s.programs.path("postgres"), args...)
	cmd.Stdout, cmd.Stderr = log, log
	return s.startInFolder(ctx, cmd)
}

// startInFolder starts a program that works on the cluster. The program and its
// children inherit the running lock, which the system releases when the last of
// them ends. Unlike a pid, that cannot come to mean some other process.
func (s *server) startInFolder(ctx context.Context, cmd *exec.Cmd) (*process, error) {
	lock, err := s.folder.open(runningFile, os.O_RDWR)
	if err != nil {
		return nil, err
	}
	defer lock.Close()
	if err := poll(ctx, lockTimeout, func() (bool, error) { return tryLock(lock, syscall.LOCK_EX) }); err != nil {
		return nil, fmt.Errorf("lock %s: %w", lock.Name(), err)
	}
	cmd.ExtraFiles = []*os.File{lock}
	if s.accountPath == inheritedFolder {
		dir, err := os.Open(s.folder.path())
		if err != nil {
			return nil, err
		}
		defer dir.Close()
		cmd.ExtraFiles = append(cmd.ExtraFiles, dir)
	}
	stopWhenParentDies(cmd.SysProcAttr)
	return startProcess(cmd)
}

// running reports whether any process started by startInFolder, or a child of
// one, is alive.
func (f folder) running() (bool, error) {
	lock, err := f.open(runningFile, os.O_RDWR)
	if err != nil {
		return false, err
	}
	defer lock.Close()
	free, err := tryLock(lock, syscall.LOCK_SH)
	return !free && err == nil, f.explain(err)
}

func tryLock(file *os.File, how int) (bool, error) {
	err := syscall.Flock(int(file.Fd()), how|syscall.LOCK_NB)
	if errors.Is(err, syscall.EWOULDBLOCK) || errors.Is(err, syscall.EINTR) {
		return false, nil
	}
	return err == nil, err
}

// clearLeftovers ends whatever a killed owner left running, and then removes the
// lock files of dead processes, which Postgres would obey if their pid was reused.
func (s *server) clearLeftovers(ctx context.Context) error {
	f := s.folder
	previous, known := f.address()
	asked := false
	err := poll(ctx, stopTimeout, func() (bool, error) {
		if running, err := f.running(); !running {
			return true, err
		}
		// Only a living postmaster answers, so only then is the pid surely its own.
		// Its children, and initdb, end by themselves.
		if p, ok := f.pidFile(); ok && known && !asked && previous.answers(ctx) {
			asked = true
			fmt.Fprintln(s.progress, "Stopping the Postgres that an earlier Contig left running.")
			if err := syscall.Kill(p.pid, syscall.SIGINT); err != nil && !errors.Is(err, syscall.ESRCH) {
				return false, fmt.Errorf("stop the earlier Postgres, process %d: %w", p.pid, err)
			}
		}
		return false, nil
	})
	if errors.Is(err, errTimedOut) {
		return fmt.Errorf("an earlier Postgres in %s will not stop. End the process named on the first line of %s, or restart the computer", f.dir, f.pidFilePath())
	} else if err != nil {
		return err
	}

	if p, ok := f.pidFile(); ok && p.isOf(f) && !errors.Is(syscall.Kill(p.pid, 0), syscall.ESRCH) && p.address.answers(ctx) {
		return fmt.Errorf("a Postgres that Contig did not start is running in %s. Stop it with: kill -INT %d", f.dir, p.pid)
	}
	// An address that answers now is another cluster's, copied with the folder.
	if known && !previous.answers(ctx) {
		if previous == s.address {
			previous.removeSocket()
		} else {
			previous.release()
		}
	}
	return f.explain(removeIfThere(f.pidFilePath()))
}

func (s *server) interrupt(postmaster *os.Process, mode shutdownMode) error {
	if mode == immediateShutdown {
		return postmaster.Signal(syscall.SIGQUIT)
	}
	return postmaster.Signal(syscall.SIGINT)
}

// killWithChildren kills the process group that account.command made.
func killWithChildren(leader *os.Process) { _ = syscall.Kill(-leader.Pid, syscall.SIGKILL) }

func syncFolder(dir string) error {
	file, err := os.Open(dir)
	if err != nil {
		return err
	}
	defer file.Close()
	// Some file systems cannot sync a folder, and Postgres ignores that too.
	if err := file.Sync(); !errors.Is(err, syscall.EINVAL) && !errors.Is(err, errors.ErrUnsupported) {
		return err
	}
	return nil
}
