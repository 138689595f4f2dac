package store

import (
	"context"
	"errors"
	"fmt"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// WholeGame is what a write to a game needs to know.
type WholeGame struct {
	Game    Game
	Seats   []SeatsRow
	Entries []Entry
	AroundGameRow
}

// queue adds to a batch the reads that fill g, of which gameSQL is that of its row.
func (g *WholeGame) queue(batch *pgx.Batch, gameSQL string, id uuid.UUID) {
	batch.Queue(gameSQL, id).Query(func(rows pgx.Rows) (err error) {
		g.Game, err = pgx.CollectOneRow(rows, pgx.RowToStructByPos[Game])
		return err
	})
	collect(batch, seatsOfGame, func(seat SeatsOfGameRow) { g.Seats = append(g.Seats, SeatsRow(seat)) }, id)
	collect(batch, entriesOfGame, func(entry Entry) { g.Entries = append(g.Entries, entry) }, id)
	collect(batch, aroundGame, func(around AroundGameRow) { g.AroundGameRow = around }, id)
}

// WriteGame is Write for one game. Nothing is locked until allow has passed. One round
// trip then takes the tournament's lock shared, then the game's row, and then reads. The
// next carries work's writes and the commit, so a write's error comes only
// from WriteGame itself. With no such game, the error is one that IsMissing knows.
func (db *DB) WriteGame(ctx context.Context, id uuid.UUID, allow func(*Queries) error, work func(*Queries, WholeGame) error) error {
	if err := db.wholeTurns.Acquire(ctx, 1); err != nil {
		return fmt.Errorf("waiting for a connection: %w", err)
	}
	defer db.wholeTurns.Release(1)
	conn, err := db.turns.Acquire(ctx)
	if err != nil {
		return fmt.Errorf("beginning a transaction: %w", err)
	}
	defer conn.Release() // which closes one that is still in a transaction
	if err := allow(New(conn)); err != nil {
		return err
	}
	tx := &pipeline{Conn: conn.Conn()}

	var locked WholeGame
	tx.waiting.Queue("BEGIN ISOLATION LEVEL READ COMMITTED")
	tx.waiting.Queue(shareTournamentLockOfGame, id)
	locked.queue(&tx.waiting, lockGame, id)
	if err = tx.flush(ctx); err == nil {
		err = work(New(tx), locked)
	}

	// As in transact, the end outlives a cancelled request.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), endTimeout)
	defer cancel()
	if err == nil {
		// Postgres skips the rest of a batch after an error, so a failed write never reaches the commit.
		tx.waiting.Queue("COMMIT").Exec(func(tag pgconn.CommandTag) error {
			if tag.String() == "ROLLBACK" {
				return pgx.ErrTxCommitRollback
			}
			return nil
		})
		err = tx.flush(ctx)
	}
	if err != nil {
		_, _ = conn.Exec(ctx, "ROLLBACK")
	}
	return err
}

func collect[Row any](batch *pgx.Batch, sql string, take func(Row), args ...any) {
	batch.Queue(sql, args...).Query(func(rows pgx.Rows) error {
		all, err := pgx.CollectRows(rows, pgx.RowToStructByPos[Row])
		for _, row := range all {
			take(row)
		}
		return err
	})
}

// pipeline holds each statement that returns nothing back, until the next flush.
type pipeline struct {
	*pgx.Conn
	waiting pgx.Batch
}

func (p *pipeline) flush(ctx context.Context) error {
	batch := p.waiting
	p.waiting = pgx.Batch{}
	return p.SendBatch(ctx, &batch).Close()
}

func (p *pipeline) Exec(_ context.Context, sql string, args ...any) (pgconn.CommandTag, error) {
	p.waiting.Queue(sql, args...)
	return pgconn.CommandTag{}, nil
}

var errReadAfterWrite = errors.New("a game's write must do all its reading first")

func (p *pipeline) Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error) {
	if p.waiting.Len() > 0 {
		return nil, errReadAfterWrite
	}
	return p.Conn.Query(ctx, sql, args...)
}

func (p *pipeline) QueryRow(ctx context.Context, sql string, args ...any) pgx.Row {
	if p.waiting.Len() > 0 {
		return failedRow{}
	}
	return p.Conn.QueryRow(ctx, sql, args...)
}

type failedRow struct{}

func (failedRow) Scan(...any) error { return errReadAfterWrite }
