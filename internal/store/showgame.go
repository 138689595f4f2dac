package store

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

// ShownGame is what a screen needs to know of a game that has had no conflict.
type ShownGame struct {
	WholeGame
	Next  []NextTablesRow
	Rooms []Room
}

// ShowGame reads a game from one snapshot in one round trip, since a tablet asks for its game whenever another device changes it.
func (db *DB) ShowGame(ctx context.Context, id uuid.UUID) (shown ShownGame, err error) {
	// As in ReadFew, a plan that was made while the tables were small must still use their indexes.
	var batch pgx.Batch
	batch.Queue("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
	batch.Queue("SET LOCAL enable_seqscan = off")
	shown.queue(&batch, game, id)
	collect(&batch, nextTablesOfGame, func(next NextTablesRow) { shown.Next = append(shown.Next, next) }, id)
	collect(&batch, roomsOfGame, func(of struct{ Rooms []Room }) { shown.Rooms = of.Rooms }, id)
	batch.Queue("COMMIT")
	err = db.others.SendBatch(ctx, &batch).Close()
	return shown, err
}
