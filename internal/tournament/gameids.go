package tournament

import (
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"contig/internal/game/play"
)

// nameGames gives each new game an id that follows from its round, table, children and
// rules. So when a backup is restored and the round is seated again, the games have the
// ids that the tablets know, and what the tablets send is simply applied. Entries that
// came sooner wait in an unknown game of that id, which gives way to the real one.
func (d *day) nameGames(ctx context.Context, games []play.PlannedGame) error {
	var unnamed []*play.PlannedGame
	for i := range games {
		if games[i].ID == uuid.Nil {
			unnamed = append(unnamed, &games[i])
		}
	}
	// A void game may have had the same seating, and so the same id.
	for attempt := 0; len(unnamed) > 0; attempt++ {
		ids := make([]uuid.UUID, len(unnamed))
		for i, game := range unnamed {
			game.ID = uuid.NewSHA1(d.row.ID, fmt.Appendf(nil, "%x %d %d %v %s %d", d.row.Salt, *game.Round, *game.Table, game.Seats, game.Rules, attempt))
			ids[i] = game.ID
		}
		taken, err := d.takenIDs(ctx, ids)
		if err != nil {
			return err
		}
		unnamed = slices.DeleteFunc(unnamed, func(game *play.PlannedGame) bool { return !taken[game.ID] })
	}
	return nil
}

// takenIDs says which ids other games have. An unknown game is taken out of the way, and its log kept for applyRecovered.
func (d *day) takenIDs(ctx context.Context, ids []uuid.UUID) (map[uuid.UUID]bool, error) {
	rows, err := d.q.GamesInOrder(ctx, ids)
	if err != nil {
		return nil, fmt.Errorf("looking for games' ids: %w", err)
	}
	taken := map[uuid.UUID]bool{}
	for _, row := range rows {
		if taken[row.ID] = true; !play.IsUnknown(row) || *row.TournamentID != d.row.ID {
			continue
		}
		log, err := play.LoadOne(ctx, d.q, row)
		if err != nil {
			return nil, err
		}
		if log.IsUnsettled() {
			if err := d.q.DeleteGame(ctx, row.ID); err != nil {
				return nil, fmt.Errorf("replacing an unknown game: %w", err)
			}
			taken[row.ID], d.recovered = false, append(d.recovered, log)
		}
	}
	return taken, nil
}

// applyRecovered enters what unknown games held into the games that took their ids.
// It comes last in a command, as if the tablets had sent the entries just after it.
func (d *day) applyRecovered(ctx context.Context) error {
	for _, unknown := range d.recovered {
		log, err := d.log(ctx, unknown.Game.ID)
		if err != nil {
			return err
		}
		if err := log.TakeEntriesOf(ctx, d.q, unknown, d.now); err != nil {
			return err
		}
	}
	return nil
}
