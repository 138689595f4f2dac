package tournament

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/store"
)

// Reseating is what a change did to the rounds that were already seated.
type Reseating struct {
	Moved         []Move         `json:"moved" doc:"Each child with a new game, table or bye. One who only has a new partner has the same table before and after."`
	VoidedGameIDs []uuid.UUID    `json:"voided_game_ids" doc:"Games whose score sheets are now out of date."`
	NewGameIDs    []uuid.UUID    `json:"new_game_ids" doc:"Games that are new, or back from being void."`
	AssumedBegun  []TableInRound `json:"assumed_begun" doc:"With under_way, the games that were left alone only because they may have begun. Name any that has not in not_begun."`
	LeftWaiting   []Waiting      `json:"left_waiting" doc:"Children whom this change leaves with no place in a round that is being played."`
	ChangeID      *uuid.UUID     `json:"change_id,omitempty" doc:"Names this change to undo. Left out if there is nothing to take back."`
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
	return Reseating{Moved: []Move{}, VoidedGameIDs: []uuid.UUID{}, NewGameIDs: []uuid.UUID{}, AssumedBegun: []TableInRound{}, LeftWaiting: []Waiting{}}
}

// report says what the command has done to the seating, and audits who moved.
func (d *day) report(ctx context.Context) (Reseating, error) {
	report := noReseating()
	for number := 1; number <= max(len(d.rounds), len(d.found.rounds)); number++ {
		was, is := d.found.round(number), d.roundOrNone(number)
		report.VoidedGameIDs = append(report.VoidedGameIDs, gamesOnlyIn(was.tables, is.tables)...)
		report.NewGameIDs = append(report.NewGameIDs, gamesOnlyIn(is.tables, was.tables)...)
		moves := d.moves(was, is)
		report.Moved = append(report.Moved, moves...)
		if len(moves) == 0 || number > min(len(d.rounds), len(d.found.rounds)) {
			continue
		}
		act := access.Act{Action: "round_reseated", Round: &number}
		for _, move := range moves {
			act.Players = append(act.Players, move.PlayerID)
		}
		if err := d.audit(ctx, act); err != nil {
			return report, err
		}
	}
	report.AssumedBegun = append(report.AssumedBegun, slices.DeleteFunc(d.questions, func(q TableInRound) bool { return slices.Contains(report.VoidedGameIDs, q.GameID) })...)
	waiting, err := d.newlyWaiting()
	if err != nil {
		return report, err
	}
	report.LeftWaiting = append(report.LeftWaiting, waiting...)
	back, err := d.wayBack()
	if back != nil && !d.unrecorded {
		report.ChangeID = &d.changeID
	}
	return report, err
}

// moves lists the children whose game or bye differs, in roster order.
func (d *day) moves(was, is *round) (moves []Move) {
	were, are := was.spots(), is.spots()
	for _, p := range d.players {
		if was, now := were[p.ID], are[p.ID]; was.game() != now.game() || was.bye != now.bye {
			moves = append(moves, Move{PlayerID: p.ID, Name: p.Name, Round: is.number, FromTable: was.number(), ToTable: now.number(), Bye: now.bye})
		}
	}
	return moves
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
