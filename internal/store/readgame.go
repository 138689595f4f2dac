package store

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

// Stamp tells one state of a game's row from another. It is Postgres's xmin, so any
// write changes it, whoever makes it, and so does loading the row from a backup.
type Stamp uint32

// NoStamp is no row's.
const NoStamp Stamp = 0

// ReadGame reads what WriteGame does, in one round trip and with no lock. The stamp
// is read first, so it is out of date if a write came between any two of the rest.
func (db *DB) ReadGame(ctx context.Context, id uuid.UUID) (read WholeGame, stamp Stamp, err error) {
	var batch pgx.Batch
	batch.Queue("SELECT xmin FROM games WHERE id = $1", id).QueryRow(func(row pgx.Row) error { return row.Scan((*uint32)(&stamp)) })
	read.queue(&batch, game, id)
	err = db.turns.SendBatch(ctx, &batch).Close()
	return read, stamp, err
}
