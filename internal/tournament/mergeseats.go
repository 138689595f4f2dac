package tournament

import (
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"contig/internal/store"
	"contig/internal/tools/problem"
	"contig/internal/tournament/seating"
	"contig/internal/tournament/standings"
)

// A merge is the one change that alters who has a seat in a game. The same child
// sat there all along, so the game keeps its id, its sheet and its log.

// MergedRound is what a merge does in a round that has started.
type MergedRound struct {
	Round   int          `json:"round" example:"1"`
	Counts  MergedPlace  `json:"counts" doc:"The place that the child keeps."`
	Dropped *MergedPlace `json:"dropped,omitempty" doc:"The other, if both had one. Its points no longer count for the child, and its partners keep theirs."`
}

// MergedPlace is where one of the two was in a round.
type MergedPlace struct {
	PlayerID uuid.UUID `json:"player_id"`
	Table    *int      `json:"table" example:"4" doc:"Null for a bye."`
	Points   *int      `json:"points" example:"31" doc:"Null if none are recorded."`
	Partners []Named   `json:"partners"`
}

// worth orders places by how much would be lost with them. A table with nothing recorded may have a sheet on it.
func (s spot) worth() int {
	switch score := s.score(); {
	case !s.seated():
		return 0
	case score.Kind == standings.Missed:
		return 1
	case score.Kind == standings.Bye:
		return 2
	case score.Points == 0:
		return 3
	}
	return 4
}

func (d *day) mergedPlace(id uuid.UUID, at spot) MergedPlace {
	place := MergedPlace{PlayerID: id, Table: at.number(), Partners: []Named{}}
	if at.table == nil {
		return place
	}
	if hasEntries(at.table) {
		place.Points = &at.table.Totals[at.seat]
	}
	for _, partner := range onlyIn(seating.ChildrenAt(at.table.Seats), []uuid.UUID{id}) {
		place.Partners = append(place.Partners, Named{partner, d.byID[partner].Name})
	}
	return place
}

// takeBetterPlaces exchanges the two children's places in each round where the double's is the one to count.
func (d *day) takeBetterPlaces(ctx context.Context, kept, double *store.Player, choices []RoundChoice) ([]MergedRound, error) {
	chosen := map[int]uuid.UUID{}
	for _, choice := range choices {
		if choice.PlayerID != kept.ID && choice.PlayerID != double.ID {
			return nil, problem.InvalidInput.Errorf("The place that counts in round %d must be that of one of the two children.", choice.Round).About("counts")
		}
		chosen[choice.Round] = choice.PlayerID
	}
	if err := d.forgetSeatingsOf(ctx, kept.ID, double.ID); err != nil {
		return nil, err
	}
	rounds := []MergedRound{}
	for _, r := range d.rounds {
		spots := r.spots()
		own, other, started := spots[kept.ID], spots[double.ID], r.number <= d.lastStarted()
		both := own.seated() && other.seated()
		take := other.worth() > own.worth()
		if !started {
			take = take && !both && poolOf(d.poolsBefore, kept.ID) == poolOf(d.poolsBefore, double.ID)
		} else if id, ok := chosen[r.number]; ok && both {
			take = id == double.ID
		}
		if started && (own.seated() || other.seated()) {
			counts, dropped := d.mergedPlace(kept.ID, own), d.mergedPlace(double.ID, other)
			if take {
				counts, dropped = dropped, counts
			}
			if rounds = append(rounds, MergedRound{Round: r.number, Counts: counts}); both {
				rounds[len(rounds)-1].Dropped = &dropped
			}
		}
		if take {
			if err := d.exchangePlaces(ctx, r, kept.ID, double.ID); err != nil {
				return nil, err
			}
		}
	}
	return rounds, d.loadRounds(ctx)
}

// exchangePlaces gives the double's place to the kept child, and the kept child's, if any, to the double.
func (d *day) exchangePlaces(ctx context.Context, r *round, kept, double uuid.UUID) error {
	spots := r.spots()
	own, other := spots[kept], spots[double]
	// A child has one live seat a round, so one of the two must be empty for a moment.
	for _, step := range []struct {
		at spot
		to uuid.UUID
	}{{own, uuid.Nil}, {other, kept}, {own, double}} {
		if step.at.table != nil {
			if err := d.giveSeat(ctx, step.at.table.ID, step.at.seat+1, step.to); err != nil {
				return err
			}
		}
	}
	var byes []uuid.UUID
	if other.bye {
		byes = append(byes, kept)
	}
	if own.bye {
		byes = append(byes, double)
	}
	return d.apply(ctx, r, edit{dropByes: []uuid.UUID{kept, double}, addByes: byes, asIs: true})
}

// giveSeat changes the database alone. uuid.Nil is a stand-in.
func (d *day) giveSeat(ctx context.Context, game uuid.UUID, seat int, to uuid.UUID) error {
	var player *uuid.UUID
	if to != uuid.Nil {
		player = &to
	}
	if err := d.q.GiveSeat(ctx, game, player, seat); err != nil {
		return fmt.Errorf("giving a seat to another: %w", err)
	}
	return nil
}

// vacate takes the double out of every place that reseating has left. A stand-in gets each live seat, so that
// the partners keep their game, and a game with no partner is voided and returned. The kept child gets the
// seats of void games, since one of those may yet be restored.
func (d *day) vacate(ctx context.Context, double, kept uuid.UUID) (voided []uuid.UUID, err error) {
	for _, r := range d.rounds {
		e, at := edit{dropByes: []uuid.UUID{double}, asIs: true}, r.spots()[double]
		if at.table != nil && len(seating.ChildrenAt(at.table.Seats)) == 1 {
			e.void, voided = []uuid.UUID{at.table.ID}, append(voided, at.table.ID)
		}
		if err := d.apply(ctx, r, e); err != nil {
			return nil, err
		}
	}
	seats, err := d.q.SeatsOfPlayers(ctx, []uuid.UUID{double, kept})
	if err != nil {
		return nil, fmt.Errorf("reading the children's seats: %w", err)
	}
	for _, seat := range seats {
		if seat.PlayerID != double {
			continue
		}
		to := kept
		if seat.Live || slices.ContainsFunc(seats, func(s store.SeatsOfPlayersRow) bool { return s.GameID == seat.GameID && s.PlayerID == kept }) {
			to = uuid.Nil
		}
		if err := d.giveSeat(ctx, seat.GameID, seat.Seat, to); err != nil {
			return nil, err
		}
	}
	if err := d.forgetSeatingsOf(ctx, double); err != nil {
		return nil, err
	}
	return voided, d.loadRounds(ctx)
}

// forgetSeatingsOf drops the earlier seatings that have these children, whose games no longer have the seats that they remember.
func (d *day) forgetSeatingsOf(ctx context.Context, ids ...uuid.UUID) error {
	for _, id := range ids {
		if err := d.q.ForgetEarlierSeatingsOf(ctx, d.row.ID, id); err != nil {
			return fmt.Errorf("forgetting earlier seatings: %w", err)
		}
	}
	clear(d.earlier)
	return nil
}

// notePlaces records every seat and bye of the two, before the merge.
func (d *day) notePlaces(ctx context.Context, was *mergedRows) error {
	seats, err := d.q.SeatsOfPlayers(ctx, []uuid.UUID{was.Kept.ID, was.Double.ID})
	if err != nil {
		return fmt.Errorf("reading the children's seats: %w", err)
	}
	for _, seat := range seats {
		was.Seats = append(was.Seats, earlierSeat{seat.GameID, seat.Seat, seat.PlayerID})
	}
	for _, r := range d.rounds {
		for _, id := range r.byes {
			if id == was.Kept.ID || id == was.Double.ID {
				was.Byes = append(was.Byes, RoundChoice{r.number, id})
			}
		}
	}
	return nil
}

// giveBackSeats returns to each of the two the places that they had before the merge, as far as the seating since allows.
// The double comes first, which frees the kept child for a seat that had gone to a stand-in.
func (d *day) giveBackSeats(ctx context.Context, was *mergedRows) error {
	for _, child := range []uuid.UUID{was.Double.ID, was.Kept.ID} {
		rounds := map[uuid.UUID]*round{} // of the live games
		for _, r := range d.rounds {
			for _, table := range r.tables {
				rounds[table.ID] = r
			}
		}
		for _, seat := range was.Seats {
			if r := rounds[seat.GameID]; seat.PlayerID != child || r != nil && r.spots()[child].seated() {
				continue
			}
			if err := d.giveSeat(ctx, seat.GameID, seat.Seat, child); err != nil {
				return err
			}
			if err := d.loadRounds(ctx); err != nil {
				return err
			}
		}
		for _, bye := range was.Byes {
			if bye.PlayerID != child || bye.Round > d.lastStarted() || d.rounds[bye.Round-1].spots()[child].seated() {
				continue
			}
			e := edit{addByes: []uuid.UUID{child}}
			if !slices.Contains(was.Byes, RoundChoice{bye.Round, was.Kept.ID}) {
				e.dropByes = []uuid.UUID{was.Kept.ID}
			}
			if err := d.apply(ctx, d.rounds[bye.Round-1], e); err != nil {
				return err
			}
		}
	}
	for _, game := range was.Voided {
		log, err := d.log(ctx, game)
		if err != nil {
			return err
		}
		number, children := *log.Game.Round, log.Players()
		if log.Game.VoidedAt != nil && number <= d.lastStarted() && len(children) == 1 && !d.rounds[number-1].spots()[children[0]].seated() {
			if _, err := d.restore(ctx, log, false, false); err != nil {
				return err
			}
		}
	}
	return d.forgetSeatingsOf(ctx, was.Kept.ID)
}
