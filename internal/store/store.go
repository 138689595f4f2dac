// Package store is Contig's SQL and its transaction helper. It holds no
// workflow and knows nothing of callers or HTTP. sqlc generates the *.gen.go
// files from queries/.
package store

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
	"github.com/jackc/pgx/v5/pgxpool"
	"golang.org/x/sync/semaphore"
)

const (
	connectTimeout = 5 * time.Second
	endTimeout     = 10 * time.Second
)

// DB is the connections to the database. Services reach it through Read and
// Write, which hand their work the generated Queries bound to one transaction.
type DB struct {
	pools
	appends appends
}

// Open brings the database at url up to date, and connects to it.
func Open(ctx context.Context, url string) (*DB, error) {
	config, err := configFor(ctx, url)
	if err != nil {
		return nil, err
	}
	if err := MigrateTo(ctx, config.ConnConfig, Latest); err != nil {
		return nil, err
	}
	return open(ctx, config)
}

// OpenAsItIs connects without migrating. It is for a backup, which is the way back from an upgrade.
func OpenAsItIs(ctx context.Context, url string) (*DB, error) {
	config, err := configFor(ctx, url)
	if err != nil {
		return nil, err
	}
	return open(ctx, config)
}

func open(ctx context.Context, config *pgxpool.Config) (*DB, error) {
	opened, err := openPools(ctx, config)
	if err != nil {
		return nil, err
	}
	return &DB{pools: opened, appends: appends{calling: make(chan struct{}, 1)}}, nil
}

// configFor reads the URL, and fits the connections to what answers there.
func configFor(ctx context.Context, url string) (*pgxpool.Config, error) {
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		return nil, fmt.Errorf("reading the database URL: %w", err)
	}
	if config.ConnConfig.ConnectTimeout == 0 {
		config.ConnConfig.ConnectTimeout = connectTimeout
	}
	setAfterConnecting(config.ConnConfig)
	pooled, err := behindPooler(ctx, config.ConnConfig)
	switch {
	case err != nil:
		return nil, fmt.Errorf("connecting to the database: %w", err)
	case strings.Contains(url, "pool_max_conns"):
	case pooled:
		config.MaxConns = pooledConnections
	default:
		config.MaxConns = connections
	}
	config.AfterConnect = func(_ context.Context, conn *pgx.Conn) error {
		conn.TypeMap().RegisterType(&pgtype.Type{
			Name: "timestamptz", OID: pgtype.TimestamptzOID, Codec: &pgtype.TimestamptzCodec{ScanLocation: time.UTC},
		})
		registerUUID(conn.TypeMap())
		return nil
	}
	return config, nil
}

// Close waits for the connections in use, and closes them all.
func (db *DB) Close() {
	db.turns.Close()
	db.others.Close()
}

// Pool is for what sqlc cannot say, such as LISTEN.
func (db *DB) Pool() *pgxpool.Pool { return db.others }

// Ping reports whether the database answers.
func (db *DB) Ping(ctx context.Context) error { return db.turns.Ping(ctx) }

// Queries runs single statements, each a transaction of its own.
func (db *DB) Queries() *Queries { return New(statements{&db.pools}) }

// Write runs work in one transaction, and commits if it returns nil. Each
// statement sees all that was committed before it, so a read that follows a
// lock is current.
func (db *DB) Write(ctx context.Context, work func(*Queries) error) error {
	return db.transact(ctx, db.commands, pgx.TxOptions{IsoLevel: pgx.ReadCommitted}, work)
}

// Read runs work on one snapshot. It stops waiting, or cancels its statement, when ctx ends.
func (db *DB) Read(ctx context.Context, work func(*Queries) error) error {
	return db.transact(ctx, db.snapshots, pgx.TxOptions{IsoLevel: pgx.RepeatableRead, AccessMode: pgx.ReadOnly}, work)
}

// ReadFew is Read for a handful of rows that indexes lead to, such as one table's games.
// Postgres would plan a query that takes a list afresh each time, which costs more than running it.
// And with no statistics it would have workers sort a whole table, where an index gives the first few rows.
func (db *DB) ReadFew(ctx context.Context, work func(*Queries) error) error {
	const begin = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; SET LOCAL plan_cache_mode = force_generic_plan; SET LOCAL jit = off; " +
		"SET LOCAL enable_seqscan = off; SET LOCAL max_parallel_workers_per_gather = 0"
	return db.transact(ctx, nil, pgx.TxOptions{BeginQuery: begin}, work)
}

func (db *DB) transact(ctx context.Context, share *semaphore.Weighted, options pgx.TxOptions, work func(*Queries) error) error {
	pool := db.poolFor(ctx)
	if pool == db.turns {
		share = db.wholeTurns
	}
	if share != nil {
		if err := share.Acquire(ctx, 1); err != nil {
			return fmt.Errorf("waiting for a connection: %w", err)
		}
		defer share.Release(1)
	}
	tx, err := pool.BeginTx(ctx, options)
	if err != nil {
		return fmt.Errorf("beginning a transaction: %w", err)
	}
	// The end of a transaction outlives a cancelled request: a commit that is
	// cut short has an unknown outcome, and a rollback costs the connection.
	end := func(how func(context.Context) error) error {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), endTimeout)
		defer cancel()
		return how(ctx)
	}
	defer func() { _ = end(tx.Rollback) }() // does nothing after a commit
	if err := work(New(tx)); err != nil {
		return err
	}
	if err := end(tx.Commit); err != nil {
		return fmt.Errorf("committing: %w", err)
	}
	return nil
}
