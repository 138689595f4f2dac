package store

import (
	"context"
	"fmt"
	"math"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"

	"contig/migrations"
)

// Latest stands for the newest schema version that this program knows.
const Latest = math.MaxInt64

// Migrate applies the migrations that the database lacks.
func Migrate(ctx context.Context, url string) error {
	config, err := configFor(ctx, url)
	if err != nil {
		return err
	}
	return MigrateTo(ctx, config.ConnConfig, Latest)
}

// MigrateTo applies migrations up to a version, and refuses a version or a
// database that is newer than this program. Servers that start together take
// turns, under goose's Postgres lock.
func MigrateTo(ctx context.Context, config *pgx.ConnConfig, version int64) error {
	config = WithSetting(config, "statement_timeout", "0") // a migration takes as long as the data needs
	db := stdlib.OpenDB(*config)
	defer func() { _ = db.Close() }()
	if err := db.PingContext(ctx); err != nil {
		return fmt.Errorf("connecting to the database: %w", err)
	}

	const retrySeconds, retries = 1, 600
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(retrySeconds, retries))
	if err != nil {
		return fmt.Errorf("preparing the migration lock: %w", err)
	}
	provider, err := goose.NewProvider(goose.DialectPostgres, db, migrations.FS, goose.WithSessionLocker(locker))
	if err != nil {
		return fmt.Errorf("reading the migrations: %w", err)
	}
	if _, err := provider.UpTo(ctx, version); err != nil {
		return fmt.Errorf("updating the database's schema: %w", err)
	}
	current, known, err := provider.GetVersions(ctx)
	if err != nil {
		return fmt.Errorf("reading the database's schema version: %w", err)
	}
	if version != Latest {
		current = max(current, version)
	}
	if current > known {
		return fmt.Errorf("this data was written by a newer Contig (schema %d, and this one knows %d): run the newer one", current, known)
	}
	return nil
}
