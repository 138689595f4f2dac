package tournament

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/google/uuid"

	"contig/internal/store"
	"contig/internal/tournament/seating"
)

// seatingsKept is how many earlier seatings of each pool are remembered.
const seatingsKept = 10

// earlierSeating is how a pool sat before children left or came. Its sheets may
// well be on the tables still, so when the children return, its games do too.
// Each change alone would move few children, but a long line of them at check-in
// would never find its way back to the sheets that were printed.
type earlierSeating struct {
	closedCheckIn bool           // it is from before the rest were marked absent
	rounds        []earlierRound // rounds[i] is round i+1
}

type earlierRound struct {
	Games []earlierGame `json:"games"`
	Byes  []uuid.UUID   `json:"byes"`
}

type earlierGame struct {
	ID     uuid.UUID   `json:"id"`
	Table  int         `json:"table"`
	Seats  []uuid.UUID `json:"seats,omitempty"`
	Pinned bool        `json:"pinned,omitempty"`
}

// seatKey identifies a table by who sits where.
type seatKey struct {
	seats [3]uuid.UUID
	count int
}

func keyOf(seats []uuid.UUID) seatKey {
	key := seatKey{count: len(seats)}
	copy(key.seats[:], seats)
	return key
}

// round is empty for one that was not seated then.
func (e *earlierSeating) round(number int) earlierRound {
	if e == nil || number > len(e.rounds) {
		return earlierRound{}
	}
	return e.rounds[number-1]
}

// seatsExactly reports whether it had places in these rounds for the children who now attend them, and no others.
func (e *earlierSeating) seatsExactly(p *pool, rounds []*round) bool {
	return !slices.ContainsFunc(rounds, func(r *round) bool { return !e.round(r.number).seatsExactly(p.attending(r.number)) })
}

// odd is how it seated the child left over in these rounds, or ifNone. Tables set by hand, and a child alone, say nothing of that.
func (e *earlierSeating) odd(rounds []*round, ifNone seating.Odd) seating.Odd {
	for _, r := range rounds {
		then := e.round(r.number)
		if len(then.Byes) > 0 {
			return seating.Bye
		}
		for _, game := range then.Games {
			switch {
			case game.Pinned:
			case len(game.Seats) > 2:
				return seating.Trio
			case slices.Contains(game.Seats, uuid.Nil) && len(then.Games) > 1:
				return seating.StandIn
			}
		}
	}
	return ifNone
}

func (r earlierRound) bySeats() map[seatKey]earlierGame {
	games := make(map[seatKey]earlierGame, len(r.Games))
	for _, game := range r.Games {
		games[keyOf(game.Seats)] = game
	}
	return games
}

// seatsExactly reports whether these children, and no others, have its places.
func (r earlierRound) seatsExactly(children []uuid.UUID) bool {
	placed := slices.Clone(r.Byes)
	for _, game := range r.Games {
		placed = append(placed, seating.ChildrenAt(game.Seats)...)
	}
	return len(placed) == len(children) && maps.Equal(setOf(placed), setOf(children))
}

func (r earlierRound) published() *seating.Round {
	published := &seating.Round{Byes: slices.Clone(r.Byes)}
	for _, game := range r.Games {
		published.Tables = append(published.Tables, seating.Table{Seats: slices.Clone(game.Seats), Pinned: game.Pinned})
	}
	return published
}

// storedKey names a pool without the words that an organizer chose for it.
func (d *day) storedKey(p *pool) string { return FamilyKey(d.row.Salt, p.key) }

// earlierSeatings lists a pool's, newest first.
func (d *day) earlierSeatings(ctx context.Context, p *pool) ([]*earlierSeating, error) {
	if list, ok := d.earlier[p.key]; ok {
		return list, nil
	}
	rows, err := d.q.EarlierSeatings(ctx, d.row.ID, d.storedKey(p))
	if err != nil {
		return nil, fmt.Errorf("reading earlier seatings: %w", err)
	}
	list := make([]*earlierSeating, len(rows))
	for i, row := range rows {
		list[i] = &earlierSeating{closedCheckIn: row.ClosedCheckIn}
		if err := json.Unmarshal(row.Rounds, &list[i].rounds); err != nil {
			return nil, fmt.Errorf("reading an earlier seating: %w", err)
		}
	}
	d.earlier[p.key] = list
	return list, nil
}

// putSeatingsBy remembers how each pool sat, if this command has voided a game of it.
func (d *day) putSeatingsBy(ctx context.Context, closedCheckIn bool) error {
	voided := map[uuid.UUID]bool{}
	for _, r := range d.rounds {
		maps.Copy(voided, setOf(gamesOnlyIn(d.found.round(r.number).tables, r.tables)))
	}
	if len(voided) == 0 {
		return nil
	}
	for _, p := range d.poolsBefore {
		rounds, changed := make([]earlierRound, len(d.found.rounds)), false
		for i, r := range d.found.rounds {
			for _, t := range r.tables {
				if p.sitsAt(&t) {
					rounds[i].Games, changed = append(rounds[i].Games, earlierGame{t.ID, t.Number, t.Seats, t.Pinned}), changed || voided[t.ID]
				}
			}
			rounds[i].Byes = slices.DeleteFunc(slices.Clone(r.byes), func(id uuid.UUID) bool { return !p.members[id] })
		}
		if !changed {
			continue
		}
		text, err := json.Marshal(rounds)
		if err == nil {
			err = d.q.AddEarlierSeating(ctx, store.AddEarlierSeatingParams{
				TournamentID: d.row.ID, ChangeID: d.changeID, Pool: d.storedKey(p), ClosedCheckIn: closedCheckIn, Rounds: text,
			})
		}
		if err != nil {
			return fmt.Errorf("remembering the seating: %w", err)
		}
	}
	if err := d.q.TrimEarlierSeatings(ctx, d.row.ID, seatingsKept); err != nil {
		return fmt.Errorf("forgetting old seatings: %w", err)
	}
	return nil
}
