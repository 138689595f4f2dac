package backup

import (
	"archive/zip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"

	"github.com/jackc/pgx/v5"

	"contig/internal/store"
)

// staging is the schema in which a backup is loaded and migrated, out of the live tables' way.
const staging = "contig_restore"

// ErrHasData is returned instead of overwriting anything unasked.
var ErrHasData = errors.New("the database already has data")

// File is an open backup.
type File struct {
	Manifest
	zip *zip.ReadCloser
}

// Open reads a backup's manifest.
func Open(path string) (*File, error) {
	archive, err := zip.OpenReader(path)
	if _, unreadable := errors.AsType[*fs.PathError](err); unreadable {
		return nil, err
	} else if err != nil {
		return nil, fmt.Errorf("%s is not a Contig backup, or was cut short: a backup is a whole .zip file", path)
	}
	f := &File{zip: archive}
	if part, err := archive.Open(manifestName); err == nil {
		defer part.Close()
		if json.NewDecoder(io.LimitReader(part, 1<<20)).Decode(&f.Manifest) != nil {
			f.Format = ""
		}
	}
	switch {
	case f.Format != format || f.Version < 1 || f.Schema < 1:
		err = fmt.Errorf("%s is not a Contig backup: it has no manifest that can be read", path)
	case f.Version > version:
		err = fmt.Errorf("%s was written by a newer Contig: restore it with that one", path)
	default:
		return f, nil
	}
	return nil, errors.Join(err, archive.Close())
}

// Close closes the file.
func (f *File) Close() error { return f.zip.Close() }

// Restore loads the backup at its own schema version, migrates it on, and only
// then puts it in place of the database's tables, in one transaction. Any
// failure leaves the database as it was. Close db afterwards: its prepared
// statements name the old tables.
func (f *File) Restore(ctx context.Context, db *store.DB, overwrite bool) (err error) {
	if err := mayReplace(ctx, db.Pool(), overwrite); err != nil {
		return err
	}
	drop := func() error {
		_, err := db.Pool().Exec(context.WithoutCancel(ctx), "DROP SCHEMA IF EXISTS "+staging+" CASCADE")
		return err
	}
	if err := drop(); err != nil {
		return fmt.Errorf("clearing an unfinished restore: %w", err)
	}
	if _, err := db.Pool().Exec(ctx, "CREATE SCHEMA "+staging); err != nil {
		return fmt.Errorf("making room for the backup: %w", err)
	}
	defer func() { err = errors.Join(err, drop()) }()

	config := store.WithSetting(db.Pool().Config().ConnConfig, "search_path", staging)
	if err := store.MigrateTo(ctx, config, f.Schema); err != nil {
		return err
	}
	if err := begin(ctx, db, pgx.TxOptions{}, func(tx pgx.Tx) error { return f.load(ctx, tx) }); err != nil {
		return fmt.Errorf("the backup cannot be loaded, so nothing was changed: %w", err)
	}
	if err := store.MigrateTo(ctx, config, store.Latest); err != nil {
		return err
	}
	return begin(ctx, db, pgx.TxOptions{}, func(tx pgx.Tx) error {
		if err := mayReplace(ctx, tx, overwrite); err != nil {
			return err
		}
		return moveIn(ctx, tx)
	})
}

func mayReplace(ctx context.Context, conn store.DBTX, overwrite bool) error {
	var serving bool
	err := conn.QueryRow(ctx, `SELECT EXISTS (SELECT FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'contig live')`).Scan(&serving)
	if err != nil {
		return fmt.Errorf("looking for a running server: %w", err)
	}
	if serving {
		return errors.New("a Contig server is using this database: stop it first")
	}
	// Everything else belongs to an account.
	hasData, err := store.New(conn).AnyAccount(ctx)
	if err == nil && hasData && !overwrite {
		return ErrHasData
	}
	return err
}

func (f *File) load(ctx context.Context, tx pgx.Tx) error {
	if _, err := tx.Exec(ctx, "SET LOCAL search_path = "+staging); err != nil {
		return err
	}
	wanted, err := tables(ctx, tx)
	if err != nil {
		return err
	}
	for _, table := range wanted {
		i := slices.IndexFunc(f.Tables, func(t Table) bool { return t.Name == table.Name && slices.Equal(t.Columns, table.Columns) })
		if i < 0 {
			return fmt.Errorf("it lacks the table %s, or has other columns in it", table.Name)
		}
		if err := f.loadTable(ctx, tx, f.Tables[i]); err != nil {
			return fmt.Errorf("its table %s is damaged: %w", table.Name, err)
		}
	}
	// COPY leaves each counter where it began.
	return runEach(ctx, tx, `
		SELECT format('SELECT setval(%L, max(%I)) FROM %I', pg_get_serial_sequence(c.oid::regclass::text, a.attname), a.attname, c.relname)
		FROM pg_class c JOIN pg_attribute a ON a.attrelid = c.oid
		WHERE c.relnamespace = $1::text::regnamespace AND c.relkind = 'r' AND a.attidentity <> ''`)
}

func (f *File) loadTable(ctx context.Context, tx pgx.Tx, table Table) error {
	part, err := f.zip.Open(table.file())
	if err != nil {
		return err
	}
	defer part.Close()
	tag, err := tx.Conn().PgConn().CopyFrom(ctx, part, table.copyTarget()+" FROM STDIN")
	if err == nil && tag.RowsAffected() != table.Rows {
		return fmt.Errorf("it has %d rows, and should have %d", tag.RowsAffected(), table.Rows)
	}
	return err
}

// moveIn drops the live tables and functions that the staged ones replace, and nothing else, and moves those in.
func moveIn(ctx context.Context, tx pgx.Tx) error {
	return runEach(ctx, tx, `
		WITH staged AS (
			SELECT 1 AS kind, 'TABLE' AS what, format('%I', relname) AS name FROM pg_class WHERE relnamespace = $1::text::regnamespace AND relkind = 'r'
			UNION ALL
			SELECT 2, 'FUNCTION', format('%I(%s)', proname, pg_get_function_identity_arguments(oid)) FROM pg_proc WHERE pronamespace = $1::text::regnamespace
		)
		SELECT statement FROM (
			SELECT kind, format('DROP %s IF EXISTS %I.%s CASCADE', what, current_schema(), name) AS statement FROM staged
			UNION ALL
			SELECT 2 + kind, format('ALTER %s %I.%s SET SCHEMA %I', what, $1::text, name, current_schema()) FROM staged
		) steps ORDER BY kind`)
}

// runEach runs the statements that a query about the staging schema writes.
func runEach(ctx context.Context, tx pgx.Tx, query string) error {
	rows, _ := tx.Query(ctx, query, staging) // its error comes with the rows
	statements, err := pgx.CollectRows(rows, pgx.RowTo[string])
	for _, statement := range statements {
		if _, err := tx.Exec(ctx, statement); err != nil {
			return err
		}
	}
	return err
}
