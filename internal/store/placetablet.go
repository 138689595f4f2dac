package store

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

// PlaceTablet notes where a tablet is, and reads Tablets for that table and GamesOfTables for
// those given. It is one round trip, since every tablet does it four times a minute.
func (db *DB) PlaceTablet(ctx context.Context, at PlaceTabletParams, tournament uuid.UUID, tables []int) (here []TabletsRow, games []GamesOfTablesRow, err error) {
	var batch pgx.Batch
	batch.Queue(placeTablet, at.TableNumber, at.GameID, at.SeenAt, at.SessionID)
	collect(&batch, tablets, func(tablet TabletsRow) { here = append(here, tablet) }, tournament, at.TableNumber, at.TableNumber)
	collect(&batch, gamesOfTables, func(game GamesOfTablesRow) { games = append(games, game) }, tournament, tables)
	err = db.others.SendBatch(ctx, &batch).Close()
	return here, games, err
}
