package tournament

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/store"
)

// RosterChild is a child on the roster, with the names of their school and division.
type RosterChild struct {
	*store.Player
	School, Division string
	Plays            bool // neither a reserve, absent nor withdrawn
}

// Children lists the roster in order.
func (r *Roster) Children() []RosterChild {
	list := make([]RosterChild, len(r.d.players))
	for i, p := range r.d.players {
		list[i] = RosterChild{p, r.d.schoolName(p), r.d.division(*p.DivisionID).Name, seatable(p)}
	}
	return list
}

// Player is a copy of one child's row.
func (r *Roster) Player(id uuid.UUID) store.Player { return *r.d.byID[id] }

// RoundPlace is where a child is in one round. It names no partner.
type RoundPlace struct {
	Round int    `json:"round" example:"1"`
	Time  string `json:"time" example:"09:25" doc:"When the round starts, on the venue's clock. Empty if that is not set."`
	Room  string `json:"room" example:"Library" doc:"Empty for a table that is in no room."`
	Table *int   `json:"table" example:"4" doc:"Null for a bye, or for a child who has no place in the round."`
	Bye   bool   `json:"bye" example:"false"`
}

// Places gives each of these children's place in every round that is seated.
func (r *Roster) Places(children []RosterChild) [][]RoundPlace {
	places := make([][]RoundPlace, len(children))
	for n, round := range r.d.rounds {
		spots := round.spots()
		for i, child := range children {
			at := spots[child.ID]
			place := RoundPlace{Round: round.number, Table: at.number(), Bye: at.bye}
			if n < len(r.d.row.RoundTimes) {
				place.Time = r.d.row.RoundTimes[n]
			}
			if place.Table != nil {
				place.Room = store.RoomOf(r.d.row.Rooms, *place.Table)
			}
			places[i] = append(places[i], place)
		}
	}
	return places
}

// IsSeated reports whether a child is to play, in a tournament whose seating has begun.
func (r *Roster) IsSeated(id uuid.UUID) bool { return len(r.d.rounds) > 0 && seatable(r.d.byID[id]) }

// IsWaiting reports whether a child has no place in a round that is being played.
func (r *Roster) IsWaiting(id uuid.UUID) (bool, error) {
	waiting, err := r.d.waitingNow()
	return slices.ContainsFunc(waiting, func(w Waiting) bool { return w.PlayerID == id }), err
}

// Hide takes children off the public pages. No earlier change can then be taken back, since its copy of a child's row would show them again.
func (r *Roster) Hide(ctx context.Context, ids []uuid.UUID) error {
	act := access.Act{Action: "player_changed", Changes: []access.Change{{Field: "hidden", From: "false", To: "true"}}}
	for _, id := range ids {
		if p := r.d.byID[id]; !p.Hidden {
			p.Hidden, act.Players = true, append(act.Players, id)
			if err := r.d.savePlayer(ctx, p); err != nil {
				return err
			}
		}
	}
	if len(act.Players) == 0 {
		return nil
	}
	if err := r.d.forgetChanges(ctx); err != nil {
		return err
	}
	return r.d.audit(ctx, act)
}
