package backup

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"sync"
	"time"

	"contig/internal/store"
)

const (
	interval = 10 * time.Minute
	// lookEvery is how often the schedule looks for new games and passes.
	// Where many games make a look slow, it rests in proportion, up to longestLook.
	lookEvery      = 500 * time.Millisecond
	lookRestFactor = 20
	longestLook    = 2 * time.Second
	// longestBurst is how long a backup waits for a run of new games and passes to end.
	longestBurst = 5 * time.Second
	retryPause   = 5 * time.Second
	// restFactor times a backup's own duration passes before the next, so a large database is not copied without end.
	restFactor = 4
	// lastBackupTimeout leaves Postgres time to stop before Docker or systemd kills the program.
	lastBackupTimeout = 3 * time.Second
)

// Schedule makes the automatic backups: every ten minutes while the data changes, and as soon as a
// round is seated or a pass is made. A tablet can send its turns again, but not its game or its pass.
//
// It learns of those by watching the database. So no route has to tell it, none waits for it, and a
// dry run sets nothing off. Each backup is then handed to Second, which has a goroutine of its own.
type Schedule struct {
	Second *Second

	db   *store.DB
	dir  string
	log  *slog.Logger
	stop context.CancelFunc
	done chan struct{}
	// asked takes a channel to close once a backup has been tried.
	asked chan chan struct{}
	// written is Postgres's snapshot at the last backup, which only a write changes.
	written string
	// rescued is the same, for the last that only the second folder got.
	rescued string

	mu    sync.Mutex
	state State
}

// State is how the backups in one folder stand.
type State struct {
	Folder string
	// Last is when the folder's newest backup was made, or zero.
	Last time.Time
	// Err is why the latest try failed.
	Err error
}

// Start keeps backups in dir, and copies of them through second, until Stop.
func Start(ctx context.Context, db *store.DB, dir string, second *Second, log *slog.Logger) (*Schedule, error) {
	seating, err := db.Queries().SeatingMark(ctx)
	if err != nil && !store.IsDamaged(err) {
		return nil, err
	}
	since, err := firstAccount(ctx, db)
	if err != nil && !store.IsDamaged(err) {
		return nil, err
	}
	s := &Schedule{Second: second, db: db, dir: dir, log: log, done: make(chan struct{}), asked: make(chan chan struct{}), state: State{Folder: dir}}
	// One from before the first account is no backup of this data.
	name := newest(dir)
	if made, _ := readName(name); !since.IsZero() && !made.Before(since) {
		s.state.Last = made
		second.offer(original{name: name, path: filepath.Join(dir, name), since: since})
	}
	second.start(log)
	ctx, s.stop = context.WithCancel(context.WithoutCancel(ctx))
	go s.run(ctx, seating)
	return s, nil
}

// Stop makes a last backup, and returns when that is done.
func (s *Schedule) Stop() {
	s.stop()
	<-s.done
	ctx, cancel := context.WithTimeout(context.Background(), lastBackupTimeout)
	defer cancel()
	s.note(s.backUp(ctx, timedPattern))
	s.Second.stop()
}

// BackUpNow returns once a backup has been tried, or ctx has ended. State says how it went.
func (s *Schedule) BackUpNow(ctx context.Context) {
	tried := make(chan struct{})
	select {
	case s.asked <- tried:
		<-tried
	case <-s.done:
	case <-ctx.Done():
	}
}

// State never waits for a disk.
func (s *Schedule) State() State {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.state
}

// run is given the seating that needs no backup.
func (s *Schedule) run(ctx context.Context, saved string) {
	defer close(s.done)
	seen, due := saved, time.Now().Add(interval)
	var unsavedSince time.Time
	for pause := lookEvery; ; {
		select {
		case <-time.After(pause):
		case tried := <-s.asked:
			if time.Since(s.State().Last) > interval {
				s.written = "" // whoever asks wants one of today's, even if nothing has changed
			}
			s.note(s.backUp(ctx, seatedPattern))
			close(tried)
		case <-ctx.Done():
			return
		}
		now := time.Now()
		seating, err := s.db.Queries().SeatingMark(ctx)
		pause = min(lookEvery+lookRestFactor*time.Since(now), longestLook)
		if err != nil {
			seating = seen // a backup that is due then fails, and says why
		}
		if seating == saved || unsavedSince.IsZero() {
			unsavedSince = now
		}
		settled := seating == seen || now.Sub(unsavedSince) > longestBurst
		seen = seating

		pattern := seatedPattern
		if now.After(due) {
			pattern = timedPattern
		} else if seating == saved || !settled {
			continue
		}
		err = s.backUp(ctx, pattern)
		s.note(err)
		if pause = max(lookEvery, restFactor*time.Since(now)); err != nil {
			pause = max(pause, retryPause)
			continue
		}
		saved, unsavedSince = seating, time.Time{}
		if pattern == timedPattern {
			due = now.Add(interval)
		}
	}
}

// note keeps the outcome of a try, and logs the first of a run of failures.
func (s *Schedule) note(err error) {
	if errors.Is(err, context.Canceled) {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if err != nil && s.state.Err == nil {
		s.log.Warn("the automatic backup failed", "error", err)
	}
	s.state.Err = err
}

func (s *Schedule) backUp(ctx context.Context, pattern string) error {
	var written string
	if err := s.db.Pool().QueryRow(ctx, "SELECT pg_current_snapshot()::text").Scan(&written); err != nil || written == s.written {
		return err
	}
	// An empty database, such as a mistaken fresh start, must not push real backups out.
	since, err := firstAccount(ctx, s.db)
	if err != nil || since.IsZero() {
		return err
	}
	now := time.Now()
	made := original{name: now.UTC().Format(pattern), since: since}
	made.path = filepath.Join(s.dir, made.name)
	err = os.MkdirAll(s.dir, 0o700)
	if err == nil {
		_, err = WriteFile(ctx, s.db, made.path)
	}
	if err != nil {
		s.onlyToSecond(ctx, made, written)
		return err
	}
	s.written = written
	s.Second.offer(made)
	s.mu.Lock()
	s.state.Last = now.UTC().Truncate(time.Second)
	s.mu.Unlock()
	return Rotate(s.dir, since, now)
}

// firstAccount is when the data began, to the second as in a backup's name, or zero while it has no account.
func firstAccount(ctx context.Context, db *store.DB) (time.Time, error) {
	var made *time.Time
	if err := db.Pool().QueryRow(ctx, "SELECT min(created_at) FROM accounts").Scan(&made); err != nil || made == nil {
		return time.Time{}, err
	}
	return made.Truncate(time.Second), nil
}

// onlyToSecond saves a backup that this disk would not take, which is when the second folder matters
// most. It goes by way of memory, so that a stick which hangs holds no connection to the database.
func (s *Schedule) onlyToSecond(ctx context.Context, made original, written string) {
	if s.Second.State().Folder == "" || written == s.rescued {
		return
	}
	var content bytes.Buffer
	if _, err := Write(ctx, s.db, &content); err == nil {
		s.rescued = written
		s.Second.offer(original{name: made.name, content: content.Bytes(), since: made.since})
	}
}
