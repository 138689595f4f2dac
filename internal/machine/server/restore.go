package server

import (
	"context"
	"errors"
	"fmt"
	"io"

	"contig/internal/machine/backup"
	"contig/internal/machine/postgres"
	"contig/internal/store"
)

// Restored says where a backup went.
type Restored struct {
	Where string
	// SetAside is where the damaged data that it replaced is kept, if there was any.
	SetAside string
}

// Restore loads a backup. Only with force does it replace what is there, and damaged data is then set aside.
func Restore(ctx context.Context, source Source, file *backup.File, force bool, progress io.Writer) (Restored, error) {
	db, err := Start(ctx, source, progress)
	_, damaged := errors.AsType[*postgres.Damage](err)
	switch {
	case damaged && force:
	case err != nil:
		return Restored{}, WithWayOut(err)
	case force && db.cluster != nil && (db.cluster.Mended || store.IsDamaged(db.readTables(ctx))):
		// Whoever asked took this data for lost, and it may be newer than their backup.
		if err := db.Close(); err != nil {
			return Restored{}, err
		}
	default:
		if err = file.Restore(ctx, db.DB, force); errors.Is(err, backup.ErrHasData) {
			err = fmt.Errorf("%s already has data, so nothing was changed: restore into an empty one, or add --force to replace it all", db.Where)
		}
		// Some damage shows only when the tables are dropped.
		damaged = force && db.cluster != nil && store.IsDamaged(err)
		if err = errors.Join(err, db.Close()); !damaged {
			return Restored{Where: db.Where}, err
		}
	}
	opts, err := source.private(progress)
	if err != nil {
		return Restored{}, err
	}
	setAside, err := postgres.Replace(ctx, opts, func(url string) error { return load(ctx, url, file) })
	return Restored{Where: opts.Dir, SetAside: setAside}, err
}

// load restores into a new cluster.
func load(ctx context.Context, url string, file *backup.File) error {
	db, err := store.Open(ctx, url)
	if err != nil {
		return err
	}
	defer db.Close()
	return file.Restore(ctx, db, true)
}

// WithWayOut adds, to the error of a data folder that is damaged, what can be done about it.
func WithWayOut(err error) error {
	if _, damaged := errors.AsType[*postgres.Damage](err); damaged {
		return fmt.Errorf("the data cannot be opened, and was left as it is. Run contig serve, which offers the newest good backup, "+
			"or contig restore FILE --force. Either keeps the damaged data. The cause: %w", err)
	}
	return err
}
