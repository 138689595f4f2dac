package store

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

// ChangedTable is a live game, with its place in the order of Tables, from 1.
type ChangedTable struct {
	Place int
	Stamp Stamp
	TablesRow
}

// Changes reads ChangedTables and TournamentStamp in one round trip. The stamp is read last,
// so if it is still what it was, it was so when the games were read, and no snapshot is needed.
func (db *DB) Changes(ctx context.Context, tournament uuid.UUID, known []Stamp) (tables []ChangedTable, stamp string, err error) {
	var batch pgx.Batch
	collect(&batch, changedTables, func(table ChangedTable) { tables = append(tables, table) }, tournament, known)
	batch.Queue(tournamentStamp, tournament).QueryRow(func(row pgx.Row) error { return row.Scan(&stamp) })
	err = db.others.SendBatch(ctx, &batch).Close()
	return tables, stamp, err
}
