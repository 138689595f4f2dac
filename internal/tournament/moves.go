package tournament

import (
	"context"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/store"
)

// Reseating is what a change did to the rounds that were already seated.
type Reseating struct {
	Moved         []Move      `json:"moved" doc:"Each child with a new game, table or bye. One who only has a new partner has the same table before and after."`
	VoidedGameIDs []uuid.UUID `json:"voided_game_ids" doc:"Games whose score sheets are now out of date."`
	NewGameIDs    []uuid.UUID `json:"new_game_ids" doc:"Games whose score sheets need printing."`
}

// Move is one child's change of place in one round.
type Move struct {
	PlayerID  uuid.UUID `json:"player_id"`
	Name      string    `json:"name" example:"Ada Lindqvist"`
	Round     int       `json:"round" example:"2"`
	FromTable *int      `json:"from_table" example:"4" doc:"Null if the child had no table."`
	ToTable   *int      `json:"to_table" example:"6" doc:"Null if the child now has none."`
	Bye       bool      `json:"bye" example:"false" doc:"The child now has a bye."`
}

func noReseating() Reseating {
	return Reseating{Moved: []Move{}, VoidedGameIDs: []uuid.UUID{}, NewGameIDs: []uuid.UUID{}}
}

// report compares each round with how the command found it, and audits the difference.
func (d *day) report(ctx context.Context) (Reseating, error) {
	report := noReseating()
	for _, r := range d.rounds {
		if r.before == nil {
			continue
		}
		report.VoidedGameIDs = append(report.VoidedGameIDs, gamesOnlyIn(r.before.tables, r.tables)...)
		report.NewGameIDs = append(report.NewGameIDs, gamesOnlyIn(r.tables, r.before.tables)...)
		were, are := r.before.spots(), r.spots()
		act := access.Act{Action: "round_reseated", Round: &r.number}
		for _, p := range d.players {
			if was, is := were[p.ID], are[p.ID]; was.game() != is.game() || was.bye != is.bye {
				report.Moved = append(report.Moved, Move{
					PlayerID: p.ID, Name: p.Name, Round: r.number, FromTable: was.number(), ToTable: is.number(), Bye: is.bye,
				})
				act.Players = append(act.Players, p.ID)
			}
		}
		if len(act.Players) > 0 {
			if err := d.audit(ctx, act); err != nil {
				return report, err
			}
		}
	}
	return report, nil
}

func gamesOnlyIn(these, others []store.TablesRow) []uuid.UUID {
	inOthers := make(map[uuid.UUID]bool, len(others))
	for _, table := range others {
		inOthers[table.ID] = true
	}
	var ids []uuid.UUID
	for _, table := range these {
		if !inOthers[table.ID] {
			ids = append(ids, table.ID)
		}
	}
	return ids
}

func (s spot) game() uuid.UUID {
	if s.table == nil {
		return uuid.Nil
	}
	return s.table.ID
}

func (s spot) number() *int {
	if s.table == nil {
		return nil
	}
	return new(s.table.Number)
}
