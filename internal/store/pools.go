package store

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
	"golang.org/x/sync/semaphore"
)

// connections is how many one server opens at most, unless the URL has pool_max_conns.
const connections = 24

// pooledConnections replaces it behind a pooler. PgBouncer gives out 20 sessions unless told otherwise, and
// makes the next client wait. That leaves one to listen, and three for a command such as backup.
const pooledConnections = 16

// pools divides a server's connections, so that no kind of work can starve another.
// Half are for turns alone. Of the other half, snapshots and commands may each hold
// only a part, which leaves some for single statements however slow those two are.
// Likewise, turns that wait for one tournament's lock leave two for the quick way in the others.
type pools struct {
	turns, others                   *pgxpool.Pool
	snapshots, commands, wholeTurns *semaphore.Weighted
}

func openPools(ctx context.Context, config *pgxpool.Config) (p pools, err error) {
	open := func(size int32) (*pgxpool.Pool, error) {
		own := config.Copy()
		own.MaxConns, own.MinConns, own.MinIdleConns = size, min(own.MinConns/2, size), min(own.MinIdleConns/2, size)
		pool, err := pgxpool.NewWithConfig(ctx, own)
		if err != nil {
			return nil, fmt.Errorf("connecting to the database: %w", err)
		}
		return pool, nil
	}
	forTurns := max(1, config.MaxConns/2)
	forOthers := max(1, config.MaxConns-forTurns)
	if p.turns, err = open(forTurns); err != nil {
		return p, err
	}
	if p.others, err = open(forOthers); err != nil {
		p.turns.Close()
		return p, err
	}
	part := int64(max(1, (forOthers-1)/2))
	p.snapshots, p.commands = semaphore.NewWeighted(part), semaphore.NewWeighted(part)
	p.wholeTurns = semaphore.NewWeighted(int64(max(1, forTurns-2)))
	return p, nil
}

type turnKey struct{}

// ForTurn marks the context of a request that scores a game. All that is done
// with it, the sign-in check included, uses the connections kept for turns.
func ForTurn(ctx context.Context) context.Context { return context.WithValue(ctx, turnKey{}, true) }

// poolFor picks the pool for a context's work.
func (p *pools) poolFor(ctx context.Context) *pgxpool.Pool {
	if ctx.Value(turnKey{}) != nil {
		return p.turns
	}
	return p.others
}

// Use is how busy the connections are.
func (db *DB) Use() (busy int, waitedSeconds float64) {
	turns, others := db.turns.Stat(), db.others.Stat()
	return int(turns.AcquiredConns() + others.AcquiredConns()), (turns.EmptyAcquireWaitTime() + others.EmptyAcquireWaitTime()).Seconds()
}

// statements runs each statement alone, on the pool that its context calls for.
type statements struct{ *pools }

func (s statements) Exec(ctx context.Context, sql string, args ...any) (pgconn.CommandTag, error) {
	return s.poolFor(ctx).Exec(ctx, sql, args...)
}

func (s statements) Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error) {
	return s.poolFor(ctx).Query(ctx, sql, args...)
}

func (s statements) QueryRow(ctx context.Context, sql string, args ...any) pgx.Row {
	return s.poolFor(ctx).QueryRow(ctx, sql, args...)
}

func (s statements) CopyFrom(ctx context.Context, table pgx.Identifier, columns []string, rows pgx.CopyFromSource) (int64, error) {
	return s.poolFor(ctx).CopyFrom(ctx, table, columns, rows)
}
