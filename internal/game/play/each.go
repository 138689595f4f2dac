package play

import (
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"contig/internal/store"
)

// logsAtOnce is enough to make the queries' cost small, and takes a few megabytes.
const logsAtOnce = 200

// EachLog visits a tournament's games by round and table, and holds only a few in memory at a time.
func EachLog(ctx context.Context, q *store.Queries, tournament uuid.UUID, withVoid bool, visit func(*Log) error) error {
	all, err := q.GameIDs(ctx, tournament, withVoid)
	if err != nil {
		return fmt.Errorf("listing games: %w", err)
	}
	for ids := range slices.Chunk(all, logsAtOnce) {
		games, err := q.GamesInOrder(ctx, ids)
		if err != nil {
			return fmt.Errorf("reading games: %w", err)
		}
		logs, err := Load(ctx, q, games...)
		if err != nil {
			return err
		}
		for _, log := range logs {
			if err := visit(log); err != nil {
				return err
			}
		}
	}
	return nil
}
