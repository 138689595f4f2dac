package store

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

// Stamp tells one state of a game's row from another. It is Postgres's xmin, so any
// write changes it, whoever makes it, and so does loading the row from a backup.
type Stamp uint32

// ReadGame reads what WriteGame does, in one round trip and with no lock. The stamp
// is read first, so it is out of date if a write came between any two of the rest.
func (db *DB) ReadGame(ctx context.Context, id uuid.UUID) (read WholeGame, stamp Stamp, err error) {
	var batch pgx.Batch
	batch.Queue("SELECT xmin FROM games WHERE id = $1", id).QueryRow(func(row pgx.Row) error { return row.Scan((*uint32)(&stamp)) })
	read.queue(&batch, game, id)
	err = db.turns.SendBatch(ctx, &batch).Close()
	return read, stamp, err
}

// Append is an entry that was judged in memory, with all that the judgment rests on.
type Append struct {
	Entry Entry
	Game  Game // as the entry leaves it

	Stamp   Stamp     // of the game's row before
	Head    uuid.UUID // before
	Session uuid.UUID
	// Seat is the one that plays a turn, or 0, and ExtraSeconds its child's.
	Seat, ExtraSeconds int
	// SeenBefore is the time before which a pass's last contact is written again.
	SeenBefore time.Time
}

const appendEntry = `SELECT append_entry($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14,
	$15, $16, $17, $18, $19, $20, $21, $22, $23, $24, $25, $26, $27, $28)`

// AppendEntry checks, locks, stores and commits in one round trip. If a check fails, or the
// tournament is locked, it stores nothing. The checks are in the SQL function append_entry.
func (db *DB) AppendEntry(ctx context.Context, a Append) (stamp Stamp, stored bool, err error) {
	conn, err := db.turns.Acquire(ctx)
	if err != nil {
		return 0, false, fmt.Errorf("beginning a transaction: %w", err)
	}
	defer conn.Release()
	// As in transact, a commit outlives a cancelled request.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), endTimeout)
	defer cancel()
	e, g := &a.Entry, &a.Game
	var after *uint32
	err = conn.QueryRow(ctx, appendEntry,
		g.ID, g.TournamentID, g.TableNumber, a.Session, uint32(a.Stamp), a.Head, a.Seat, a.ExtraSeconds,
		e.Seq, e.Parent, e.ID, e.Kind, e.Format, e.Raw, e.Move, e.ActorRole, e.ActorID, e.Tablet, e.CreatedAt, a.SeenBefore,
		g.Version, g.Status, g.Totals, g.Winners, g.Zeros, g.DidNotPlay, g.LeftEarly, g.LiveScore,
	).Scan(&after)
	if err != nil {
		return 0, false, fmt.Errorf("appending an entry: %w", err)
	}
	if after == nil {
		return 0, false, nil
	}
	return Stamp(*after), true, nil
}
