package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/jackc/pgx/v5"

	"contig/internal/machine/postgres"
	"contig/internal/store"
)

// Source says where the data is.
type Source struct {
	// URL names a Postgres server. Without it, a private one runs in Dir.
	URL string
	// Dir is the data folder. Empty means postgres.DefaultDir.
	Dir string
	// PostgresBin is the folder of the private Postgres's programs. Empty means a search.
	PostgresBin string
	// AsItIs leaves the database at the schema that it has.
	AsItIs bool
}

func (s Source) connect(ctx context.Context, url string) (*store.DB, error) {
	if s.AsItIs {
		return store.OpenAsItIs(ctx, url)
	}
	return store.Open(ctx, url)
}

// Database is a migrated database, with the private Postgres behind it if there is one.
type Database struct {
	*store.DB
	// Where says where the data is kept, in words that hold no password.
	Where string

	cluster   *postgres.Cluster
	throwaway string // the folder that Close removes
}

// Start opens the database for a server. It makes the data folder if need be, and owns it until Close.
func Start(ctx context.Context, source Source, progress io.Writer) (*Database, error) {
	db, err := source.open(ctx, postgres.Start, progress)
	if err != nil || db.cluster == nil {
		return db, err
	}
	if err := db.checkFiles(ctx); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

// checkFiles finds the tables whose files a copy left out. Postgres starts without them, and would fail later, in the middle of a round.
func (d *Database) checkFiles(ctx context.Context) error {
	var missing int
	err := d.Pool().QueryRow(ctx, `SELECT count(*) FROM pg_class WHERE relnamespace = current_schema()::text::regnamespace
		AND pg_relation_filepath(oid) IS NOT NULL AND (pg_stat_file(pg_relation_filepath(oid), true)).size IS NULL`).Scan(&missing)
	if missing > 0 {
		return &postgres.Damage{Err: fmt.Errorf("the database is damaged: it lacks the files of %d of its tables and indexes", missing)}
	} else if store.IsDamaged(err) {
		return &postgres.Damage{Err: err}
	}
	return err
}

// readAtMost bounds what readTables adds to a start. A laptop's whole database is far smaller.
const readAtMost = 256 << 20

// readTables finds the pages that a failing disk has spoiled, smallest table first. Postgres checks
// a page only as it reads it, so it starts with them, and then fails each request that needs one.
func (d *Database) readTables(ctx context.Context) error {
	rows, _ := d.Pool().Query(ctx, `
		WITH own AS (SELECT oid, reltoastrelid FROM pg_class WHERE relnamespace = current_schema()::text::regnamespace AND relkind = 'r')
		SELECT name FROM (
			SELECT oid::regclass::text AS name, sum(pg_relation_size(oid)) OVER (ORDER BY pg_relation_size(oid), oid) AS so_far
			FROM (SELECT oid FROM own UNION ALL SELECT reltoastrelid FROM own WHERE reltoastrelid <> 0) tables
		) sized WHERE so_far <= $1`, readAtMost) // its error comes with the rows
	names, err := pgx.CollectRows(rows, pgx.RowTo[string])
	for i := 0; err == nil && i < len(names); i++ {
		// An index could answer count(*).
		_, err = d.Pool().Exec(ctx, "SELECT count(ctid) FROM "+names[i])
	}
	return err
}

// Attach opens the database for a command such as backup, whether or not a server is
// using it. It makes no data folder.
func Attach(ctx context.Context, source Source, progress io.Writer) (*Database, error) {
	return source.open(ctx, postgres.Attach, progress)
}

type starter func(context.Context, postgres.Options) (*postgres.Cluster, error)

func (s Source) open(ctx context.Context, start starter, progress io.Writer) (*Database, error) {
	if s.URL != "" {
		if s.Dir != "" {
			fmt.Fprintln(progress, "A database URL is given, so the data folder is not used.")
		}
		db, err := s.connect(ctx, s.URL)
		if err != nil {
			return nil, fmt.Errorf("using the database of --database-url or DATABASE_URL: %w", err)
		}
		config := db.Pool().Config().ConnConfig
		return &Database{DB: db, Where: fmt.Sprintf("the database %s on %s", config.Database, config.Host)}, nil
	}

	opts, err := s.private(progress)
	if err != nil {
		return nil, err
	}
	return s.openPrivate(ctx, start, opts)
}

// private says how to run the data folder's Postgres.
func (s Source) private(progress io.Writer) (opts postgres.Options, err error) {
	opts = postgres.Options{BinDir: s.PostgresBin, Progress: progress}
	if s.Dir == "" {
		opts.Dir, err = postgres.DefaultDir()
	} else {
		opts.Dir, err = filepath.Abs(s.Dir)
	}
	return opts, err
}

func (s Source) openPrivate(ctx context.Context, start starter, opts postgres.Options) (*Database, error) {
	cluster, err := start(ctx, opts)
	if err != nil {
		return nil, err
	}
	db, err := s.connect(ctx, cluster.URL())
	if err != nil {
		if store.IsDamaged(err) {
			err = &postgres.Damage{Err: err}
		}
		return nil, errors.Join(err, cluster.Stop())
	}
	return &Database{DB: db, Where: opts.Dir, cluster: cluster}, nil
}

// startThrowaway takes no Source, so that it cannot reach anyone's real data.
func startThrowaway(ctx context.Context, postgresBin string, progress io.Writer) (*Database, error) {
	dir, err := postgres.TempDir("contig-demo-")
	if err != nil {
		return nil, err
	}
	db, err := Source{}.openPrivate(ctx, postgres.Start, postgres.Options{Dir: dir, BinDir: postgresBin, Progress: progress, Throwaway: true})
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(dir))
	}
	db.throwaway = dir
	return db, nil
}

// Close closes the pool, and stops the private Postgres if this process started it.
func (d *Database) Close() error {
	d.DB.Close()
	if d.cluster == nil {
		return nil
	}
	err := d.cluster.Stop()
	if d.throwaway != "" {
		err = errors.Join(err, os.RemoveAll(d.throwaway))
	}
	return err
}

// died is closed if the private Postgres is gone for good. Someone else's server may always come back.
func (d *Database) died() <-chan struct{} {
	if d.cluster == nil {
		return nil
	}
	return d.cluster.Done()
}
