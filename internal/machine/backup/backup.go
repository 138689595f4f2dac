// Package backup copies a whole database to one zip file and back, with no
// pg_dump: a manifest with the schema's version, and each table by COPY. It
// learns the tables from Postgres's catalog, so a migration needs no change here.
package backup

import (
	"archive/zip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"contig/internal/store"
)

const (
	format       = "contig-backup"
	version      = 1
	manifestName = "manifest.json"
	gooseTable   = "goose_db_version"
)

// Manifest says what a backup holds.
type Manifest struct {
	Format    string    `json:"format"`
	Version   int       `json:"version"`
	Schema    int64     `json:"schema"` // the last migration applied
	CreatedAt time.Time `json:"created_at"`
	Tables    []Table   `json:"tables"`
}

// Table is one file of a backup, in COPY's text format.
type Table struct {
	Name    string   `json:"name"`
	Columns []string `json:"columns"`
	Rows    int64    `json:"rows"`
}

// Rows counts one table's.
func (m Manifest) Rows(table string) int64 {
	for _, t := range m.Tables {
		if t.Name == table {
			return t.Rows
		}
	}
	return 0
}

// When is the time of the backup, for someone at this computer.
func (m Manifest) When() string { return m.CreatedAt.Local().Format("2 January 2006, 15:04") }

func (t Table) file() string { return "tables/" + t.Name + ".tsv" }

func (t Table) copyTarget() string {
	columns := make([]string, len(t.Columns))
	for i, column := range t.Columns {
		columns[i] = quote(column)
	}
	return fmt.Sprintf("COPY %s (%s)", quote(t.Name), strings.Join(columns, ", "))
}

func quote(names ...string) string { return pgx.Identifier(names).Sanitize() }

// begin starts a transaction that may take long, and whose text forms do not depend on the server's settings.
func begin(ctx context.Context, db *store.DB, options pgx.TxOptions, work func(pgx.Tx) error) error {
	return pgx.BeginTxFunc(ctx, db.Pool(), options, func(tx pgx.Tx) error {
		_, err := tx.Exec(ctx, `SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0;
			SET LOCAL DateStyle = 'ISO, YMD'; SET LOCAL TimeZone = 'UTC'; SET LOCAL extra_float_digits = 3; SET LOCAL client_encoding = 'UTF8'`)
		if err != nil {
			return err
		}
		return work(tx)
	})
}

// tables lists the current schema's, each after those that it cannot be loaded without.
func tables(ctx context.Context, tx pgx.Tx) ([]Table, error) {
	rows, _ := tx.Query(ctx, `
		WITH RECURSIVE own AS (
			SELECT oid, relname::text FROM pg_class WHERE relnamespace = current_schema()::text::regnamespace AND relkind = 'r' AND relname <> $1
		), depth AS (
			SELECT oid, 0 AS n FROM own
			UNION
			SELECT c.conrelid, d.n + 1 FROM depth d JOIN pg_constraint c ON c.confrelid = d.oid
			WHERE NOT c.condeferred AND c.conrelid <> c.confrelid AND d.n < 100
		)
		SELECT own.relname,
		       ARRAY(SELECT attname::text FROM pg_attribute WHERE attrelid = own.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = '' ORDER BY attnum),
		       0::bigint
		FROM own ORDER BY (SELECT max(n) FROM depth WHERE depth.oid = own.oid), own.relname`, gooseTable) // its error comes with the rows
	return pgx.CollectRows(rows, pgx.RowToStructByPos[Table])
}

// Write copies the database to w from one snapshot, so the server need not stop.
func Write(ctx context.Context, db *store.DB, w io.Writer) (Manifest, error) {
	m := Manifest{Format: format, Version: version, CreatedAt: time.Now().UTC().Truncate(time.Second)}
	file := zip.NewWriter(w)
	add := func(name string) (io.Writer, error) {
		return file.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: m.CreatedAt})
	}
	err := begin(ctx, db, pgx.TxOptions{IsoLevel: pgx.RepeatableRead, AccessMode: pgx.ReadOnly}, func(tx pgx.Tx) (err error) {
		if err := tx.QueryRow(ctx, "SELECT max(version_id) FROM "+gooseTable).Scan(&m.Schema); err != nil {
			return err
		}
		if m.Tables, err = tables(ctx, tx); err != nil {
			return err
		}
		for i, table := range m.Tables {
			part, err := add(table.file())
			if err != nil {
				return err
			}
			tag, err := tx.Conn().PgConn().CopyTo(ctx, part, table.copyTarget()+" TO STDOUT")
			if err != nil {
				return err
			}
			m.Tables[i].Rows = tag.RowsAffected()
		}
		part, err := add(manifestName)
		if err != nil {
			return err
		}
		return errors.Join(json.NewEncoder(part).Encode(m), file.Close())
	})
	if err != nil {
		return m, fmt.Errorf("making a backup: %w", err)
	}
	return m, nil
}

const partialPattern = ".contig-partial-*"

// WriteFile makes a backup that only its owner can read. The file appears whole, or not at all.
func WriteFile(ctx context.Context, db *store.DB, path string) (m Manifest, err error) {
	err = writeWhole(path, func(w io.Writer) (err error) {
		m, err = Write(ctx, db, w)
		return err
	})
	return m, err
}

func writeWhole(path string, write func(io.Writer) error) (err error) {
	file, err := os.CreateTemp(filepath.Dir(path), partialPattern)
	if err != nil {
		return fmt.Errorf("cannot write in the folder of %s: %w", path, errors.Unwrap(err))
	}
	defer func() {
		if err != nil {
			_ = os.Remove(file.Name())
		}
	}()
	if err := errors.Join(write(file), file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}
