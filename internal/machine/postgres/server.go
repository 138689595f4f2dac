package postgres

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strconv"
	"strings"
	"time"

	"contig/internal/tools/disk"
)

const (
	// startTimeout allows for crash recovery on a slow disk.
	startTimeout = 2 * time.Minute
	stopTimeout  = time.Minute
	// Postgres is given up after maxRestarts in a row that fail. Each waits restartPause
	// longer than the last. A restart that takes connections resets the count.
	maxRestarts   = 3
	restartPause  = 500 * time.Millisecond
	fullDiskPause = 2 * time.Second
	maxLogSize    = 1 << 20
)

// server is everything needed to run Postgres in a folder that this process has locked.
type server struct {
	folder    folder
	account   account
	programs  programs
	progress  io.Writer
	throwaway bool
	// accountPath is the path by which Postgres's user gets to the postgres folder.
	accountPath string
	address     address
	url         string
	// existed says that the cluster was found and not made, and mended that it lacked empty folders.
	existed, mended bool
}

// prepareServer leaves the folder with a cluster in it, nothing running, and an
// address reserved. The caller closes the server.
func prepareServer(ctx context.Context, f folder, opts Options) (*server, error) {
	s := &server{folder: f, progress: opts.Progress, throwaway: opts.Throwaway}
	if s.progress == nil {
		s.progress = io.Discard
	}
	major, err := f.major()
	if err != nil {
		return nil, err
	}
	if s.account, err = accountFor(f); err != nil {
		return nil, err
	}
	if s.accountPath, err = s.account.pathTo(ctx, f); err != nil {
		return nil, err
	}
	if s.programs, err = newFinder(opts.BinDir, s).find(ctx, major); err != nil {
		// No backup helps where the system can run no Postgres.
		_, unfit := errors.AsType[*systemLack](err)
		if major != 0 && ctx.Err() == nil && !unfit && !errors.Is(err, errWrongSetting) {
			err = &Damage{Needs: major, Install: installCommand(runtime.GOOS, major, onPath), Err: err}
		}
		return nil, err
	}

	err = s.clearLeftovers(ctx)
	if err == nil && major == 0 {
		err = s.initdb(ctx)
	} else if err == nil {
		s.existed = true
		if s.mended, err = f.mend(); s.mended {
			fmt.Fprintln(s.progress, "The database had lost its empty folders, as happens in a copy. They are mended, and nothing was lost.")
		}
	}
	if err == nil {
		err = s.account.takeOwnership(f.path(clusterFolder))
	}
	if err == nil {
		s.address, err = s.reserveAddress(ctx)
	}
	if err == nil {
		s.url, err = f.url(s.address)
	}
	if err == nil {
		err = f.recordAddress(s.address)
	}
	if err != nil {
		return nil, errors.Join(err, s.close())
	}
	return s, nil
}

func (s *server) close() error {
	var err error
	if s.address != (address{}) {
		s.address.release()
		err = removeIfThere(s.folder.path(addressFile))
	}
	return errors.Join(err, s.programs.close())
}

// settings go on the command line, where they outrank the cluster's own files.
func (s *server) settings() []string {
	settings := append(s.address.settings(),
		"port="+strconv.Itoa(s.address.Port),
		"timezone=UTC",
		"log_timezone=UTC",
		// Compiling a query costs more than any of Contig's take to run.
		"jit=off",
		// Statements and the details of errors can hold children's names.
		"log_min_error_statement=panic",
		"log_error_verbosity=terse",
		"log_checkpoints=off",
	)
	if s.throwaway {
		// Parallel tests open a pool each.
		settings = append(settings, "fsync=off", "synchronous_commit=off", "full_page_writes=off", "max_connections=500")
	} else {
		settings = append(settings, "fsync=on", "synchronous_commit=on", "full_page_writes=on")
		settings = append(settings, flushSettings(runtime.GOOS)...)
	}
	var args []string
	for _, setting := range settings {
		args = append(args, "-c", setting)
	}
	return args
}

// flushSettings make a commit wait for the drive itself. On macOS and Windows, Postgres's default
// stops at the drive's cache, which a power cut empties. Windows also took fsync_writethrough
// before Postgres 17, with the same effect as fsync, which every version takes.
func flushSettings(system string) []string {
	switch system {
	case "darwin":
		return []string{"wal_sync_method=fsync_writethrough"}
	case "windows":
		return []string{"wal_sync_method=fsync"}
	}
	return nil
}

// start runs the postmaster and waits until it takes connections.
func (s *server) start(ctx context.Context) (*process, error) {
	log, offset, err := s.openLog()
	if err != nil {
		return nil, err
	}
	defer log.Close()
	postmaster, err := s.launch(ctx, log)
	if err != nil {
		return nil, fmt.Errorf("start Postgres: %w%s", err, s.logSince(offset))
	}
	err = poll(ctx, startTimeout, func() (bool, error) {
		select {
		case <-postmaster.exited:
			return false, fmt.Errorf("it stopped at once (%s)", postmaster.outcome)
		default:
			return accepting(ctx, s.url)
		}
	})
	if err != nil {
		return nil, errors.Join(fmt.Errorf("start Postgres: %w%s", err, s.logSince(offset)), s.shutDown(postmaster))
	}
	return postmaster, nil
}

// supervise starts the postmaster again, at the same address, whenever it dies.
// When ctx ends it shuts Postgres down; it returns sooner only if it gives up.
func (s *server) supervise(ctx context.Context, postmaster *process) error {
	for {
		select {
		case <-ctx.Done():
			return s.shutDown(postmaster)
		case <-postmaster.exited:
		}
		fmt.Fprintf(s.progress, "Postgres stopped (%s).\n", postmaster.outcome)
		for restarts, err := 0, errors.New(postmaster.outcome.String()); err != nil; restarts++ {
			if restarts == maxRestarts {
				return fmt.Errorf("the private Postgres keeps stopping; see %s: %w", s.folder.path(logFile), err)
			}
			postmaster, err = s.restart(ctx, time.Duration(restarts)*restartPause)
			if err != nil && disk.Full(s.folder.path(clusterFolder)) {
				postmaster, err = s.waitForRoom(ctx)
			}
			if err != nil && ctx.Err() != nil {
				return nil
			}
		}
		fmt.Fprintln(s.progress, "Postgres is running again.")
	}
}

// waitForRoom tries again for as long as the disk is full, since someone at the computer can mend that.
func (s *server) waitForRoom(ctx context.Context) (*process, error) {
	fmt.Fprintf(s.progress, "The disk that holds %s is full. Make room on it, and Contig carries on by itself.\n", s.folder.dir)
	for {
		postmaster, err := s.restart(ctx, fullDiskPause)
		if err == nil || ctx.Err() != nil || !disk.Full(s.folder.path(clusterFolder)) {
			return postmaster, err
		}
	}
}

func (s *server) restart(ctx context.Context, pause time.Duration) (*process, error) {
	select {
	case <-time.After(pause):
	case <-ctx.Done():
	}
	if err := s.clearLeftovers(ctx); err != nil {
		return nil, err
	}
	return s.start(ctx)
}

// shutDown asks for a fast shutdown, which ends sessions and writes a
// checkpoint. If that hangs it forces one, and the next start recovers from the log.
func (s *server) shutDown(postmaster *process) error {
	// A postmaster that is only just starting can miss a request, so it is
	// repeated. One fails when the process has just gone, which the wait then shows.
	err := poll(context.Background(), stopTimeout, func() (bool, error) {
		if !postmaster.endsWithin(0) {
			_ = s.interrupt(postmaster.Process, fastShutdown)
		}
		return postmaster.endsWithin(time.Second), nil
	})
	if err == nil {
		return nil
	}
	_ = s.interrupt(postmaster.Process, immediateShutdown)
	if !postmaster.endsWithin(lockTimeout) {
		_ = postmaster.Kill()
	}
	return fmt.Errorf("the private Postgres had to be forced to stop; it will recover at the next start. See %s", s.folder.path(logFile))
}

// openLog opens the log for appending, and says where the new lines will begin.
func (s *server) openLog() (log *os.File, offset int64, err error) {
	path := s.folder.path(logFile)
	if info, err := os.Stat(path); err == nil {
		offset = info.Size()
	}
	if offset > maxLogSize && os.Rename(path, path+".old") == nil {
		offset = 0
	}
	log, err = s.folder.open(logFile, os.O_WRONLY|os.O_APPEND)
	return log, offset, err
}

// logSince is the end of what Postgres logged after the offset, to add to an error.
func (s *server) logSince(offset int64) string {
	text, err := os.ReadFile(s.folder.path(logFile))
	if err != nil || int64(len(text)) <= offset {
		return ""
	}
	return lastLines(text[offset:])
}

func lastLines(output []byte) string {
	lines := strings.FieldsFunc(string(output), func(r rune) bool { return r == '\n' || r == '\r' })
	if len(lines) == 0 {
		return ""
	}
	return ". It said:\n  " + strings.Join(lines[max(0, len(lines)-8):], "\n  ")
}
