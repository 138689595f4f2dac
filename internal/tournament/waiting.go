package tournament

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/tools/problem"
)

// Waiting is a child with no place in a round that is being played.
type Waiting struct {
	Named
	Round int `json:"round" example:"2"`
}

// waitingNow lists the children who need a place, by round. A round that their pool has left behind is no longer waited for.
func (d *day) waitingNow() ([]Waiting, error) {
	pools, err := d.pools()
	if err != nil {
		return nil, err
	}
	var list []Waiting
	for _, r := range d.rounds {
		spots := r.spots()
		for _, p := range pools {
			ids := p.waitingIn(r, spots)
			if len(ids) == 0 || !d.stillPlaying(p, r) {
				continue
			}
			for _, id := range ids {
				list = append(list, Waiting{Named{id, d.byID[id].Name}, r.number})
			}
		}
	}
	return list, nil
}

// newlyWaiting leaves out the children who were waiting before this command.
func (d *day) newlyWaiting() ([]Waiting, error) {
	waiting, err := d.waitingNow()
	were := map[int]map[uuid.UUID]spot{}
	return slices.DeleteFunc(waiting, func(w Waiting) bool {
		if were[w.Round] == nil {
			were[w.Round] = d.found.round(w.Round).spots()
		}
		return d.found.attends(w.PlayerID, w.Round) && !were[w.Round][w.PlayerID].seated()
	}), err
}

// waitingIn lists the pool's children who attend a round and have no place in it.
func (p *pool) waitingIn(r *round, spots map[uuid.UUID]spot) []uuid.UUID {
	return slices.DeleteFunc(p.attending(r.number), func(id uuid.UUID) bool { return spots[id].seated() })
}

// SeatWaiting asks for places for children who have none.
type SeatWaiting struct {
	PlayerIDs []uuid.UUID `json:"player_ids,omitempty" doc:"Left out, all who are waiting."`
}

// SeatWaiting finds a place in a round for children who have none: a stand-in's
// seat, a bye's partner, or a new table. It voids no game that may have begun.
func (s *Service) SeatWaiting(ctx context.Context, caller access.Caller, id uuid.UUID, number int, in SeatWaiting) (ChangedRound, error) {
	return roundCommand(ctx, s, caller, id, number, func(d *day, r *round) (none ChangedRound, err error) {
		d.care.UnderWay = true
		for _, id := range in.PlayerIDs {
			if p, err := d.child(id); err != nil {
				return none, err
			} else if !attends(p, number) {
				return none, problem.InvalidInput.Errorf("%s is not playing round %d. Check the child in first.", p.Name, number)
			}
		}
		var seated []uuid.UUID
		for _, p := range d.poolsBefore {
			chosen, others := p.waitingIn(r, r.spots()), []uuid.UUID{}
			if in.PlayerIDs != nil {
				others = onlyIn(chosen, in.PlayerIDs)
				chosen = onlyIn(chosen, others)
			}
			if seated = append(seated, chosen...); len(chosen) > 0 && number <= d.lastStarted() {
				if err := d.fillGaps(ctx, p, r, reseatOptions{newTables: true, passOver: setOf(others)}); err != nil {
					return none, err
				}
			}
		}
		if len(seated) == 0 {
			view, err := d.viewRound(ctx, r)
			return ChangedRound{view, noReseating()}, err
		}
		return d.finishRoundChange(ctx, r, access.Act{Action: "waiting_seated", Players: seated, Round: &number}, reseatOptions{newPartners: seated})
	})
}
