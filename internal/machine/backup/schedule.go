package backup

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"time"

	"contig/internal/store"
)

const (
	interval   = 10 * time.Minute
	keepRecent = 12
	keepDays   = 30
	// lastBackupTimeout leaves Postgres time to stop before Docker or systemd kills the program.
	lastBackupTimeout = 3 * time.Second

	namePattern = "contig-2006-01-02T150405Z.zip"
)

// Name is what a backup made at this time is called.
func Name(at time.Time) string { return at.UTC().Format(namePattern) }

// Schedule makes a backup in dir every ten minutes while the data changes, and
// removes old ones. Stop makes a last one, and returns when that is done.
func Schedule(db *store.DB, dir string, log *slog.Logger) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	s := &schedule{db: db, dir: dir}
	report := func(err error) {
		if err != nil && !errors.Is(err, context.Canceled) {
			log.Warn("the automatic backup failed", "error", err)
		}
	}
	done := make(chan struct{})
	go func() {
		defer close(done)
		for {
			select {
			case <-time.After(interval):
				report(s.backUp(ctx))
			case <-ctx.Done():
				return
			}
		}
	}()
	return func() {
		cancel()
		<-done
		ctx, cancel := context.WithTimeout(context.Background(), lastBackupTimeout)
		defer cancel()
		report(s.backUp(ctx))
	}
}

type schedule struct {
	db  *store.DB
	dir string
	// written is Postgres's snapshot at the last backup, which only a write changes.
	written string
}

func (s *schedule) backUp(ctx context.Context) error {
	var written string
	if err := s.db.Pool().QueryRow(ctx, "SELECT pg_current_snapshot()::text").Scan(&written); err != nil || written == s.written {
		return err
	}
	// An empty database, such as a mistaken fresh start, must not push real backups out.
	if hasData, err := s.db.Queries().AnyAccount(ctx); err != nil || !hasData {
		return err
	}
	if err := os.MkdirAll(s.dir, 0o700); err != nil {
		return err
	}
	now := time.Now()
	if _, err := WriteFile(ctx, s.db, filepath.Join(s.dir, Name(now))); err != nil {
		return err
	}
	s.written = written
	return Rotate(s.dir, now)
}

// Rotate keeps the newest twelve automatic backups and the last of each day,
// none for more than 30 days. It leaves files with any other name alone.
func Rotate(dir string, now time.Time) error {
	files, err := os.ReadDir(dir)
	if err != nil {
		return fmt.Errorf("listing the backups: %w", err)
	}
	kept, days := 0, map[string]bool{}
	for _, file := range slices.Backward(files) { // newest first
		at, notOurs := time.Parse(namePattern, file.Name())
		if partial, _ := filepath.Match(partialPattern, file.Name()); notOurs != nil && !partial {
			continue
		}
		day := at.Format(time.DateOnly)
		if notOurs == nil && now.Sub(at) < keepDays*24*time.Hour && (kept < keepRecent || !days[day]) {
			kept, days[day] = kept+1, true
			continue
		}
		err = errors.Join(err, os.Remove(filepath.Join(dir, file.Name())))
	}
	return err
}
