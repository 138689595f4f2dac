package region

import (
	"cmp"
	"context"
	"fmt"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/store"
	"contig/internal/tournament"
)

// Enrolled is what enrolling did to the roster, or would do.
type Enrolled struct {
	Added   []Qualifier `json:"added"`
	Updated []Qualifier `json:"updated" doc:"Their school has corrected a name, grade or age, hidden the child or given extra seconds, or was renamed."`
	Removed []Qualifier `json:"removed" doc:"They no longer qualify, or are not coming. One who had been seated stays on the roster as absent."`
	Kept    []Qualifier `json:"kept" doc:"They no longer qualify, but have played, and so stay."`
	Tied    []Qualifier `json:"tied" doc:"Someone must choose among them, and enroll again."`

	OverQuota []OverQuota `json:"over_quota" doc:"The schools that are over their quotas afterwards."`
	tournament.Reseating
}

// Enrol brings the roster into line with the qualifiers, applying only what has changed.
func (s *Service) Enrol(ctx context.Context, caller access.Caller, id uuid.UUID) (Enrolled, error) {
	return command(ctx, s, asOrganizer(caller, id), func(r *regional) (Enrolled, error) { return r.enrolAll(ctx) })
}

func (r *regional) enrolAll(ctx context.Context) (Enrolled, error) {
	reply := Enrolled{Added: []Qualifier{}, Updated: []Qualifier{}, Removed: []Qualifier{}, Kept: []Qualifier{}, Tied: []Qualifier{}}
	if err := r.NeedOpen(); err != nil {
		return reply, err
	}
	if err := r.loadAll(ctx); err != nil {
		return reply, err
	}
	var arriving []listing
	for _, own := range r.schools {
		for _, x := range own.results {
			if r.pending(x) == toAdd {
				arriving = append(arriving, listing{own, x})
			}
		}
	}
	byHand, err := r.addedByHand(ctx, arriving)
	if err != nil {
		return reply, err
	}
	var changed []*result
	act := access.Act{Action: "qualifiers_enrolled"}
	for _, own := range r.schools {
		for _, x := range own.results {
			var list *[]Qualifier
			var err error
			pending, player := r.pending(x), x.EnrolledID
			switch {
			case pending == toAdd:
				list, err = &reply.Added, r.enrol(ctx, own, x, byHand[x])
				player = x.EnrolledID
			case pending == toRemove:
				list, err = &reply.Removed, r.takeOffRoster(ctx, x)
			case pending == toUpdate:
				x.Corrected = false
				list, err = &reply.Updated, r.Correct(ctx, *player, x.child, own.Name)
			case x.Dropped && !x.enrolled(): // taken off the roster by hand
				changed = append(changed, x)
				continue
			case x.status == Tied:
				list = &reply.Tied
			case x.enrolled() && x.status != Qualified:
				list = &reply.Kept
			default:
				continue
			}
			if err != nil {
				return reply, err
			}
			*list = append(*list, r.viewQualifier(own, x))
			if pending != "" {
				changed, act.Players = append(changed, x), append(act.Players, *player)
			}
		}
	}
	if reply.Reseating, err = r.finishEnrolling(ctx, act, changed...); err != nil {
		return reply, err
	}
	reply.OverQuota, err = r.overQuota(ctx)
	return reply, err
}

// enrol puts a child on the roster. ByHand is their player, if someone has added them already.
func (r *regional) enrol(ctx context.Context, own *school, x *result, byHand *uuid.UUID) error {
	id, err := r.Enrol(ctx, x.child, own.Name, cmp.Or(x.EnrolledID, byHand))
	x.EnrolledID, x.OffRoster, x.Corrected = &id, false, false
	return err
}

// takeOffRoster removes a child who no longer qualifies. One who has been seated
// keeps a row on the roster, as absent, so the result is marked OffRoster instead.
func (r *regional) takeOffRoster(ctx context.Context, x *result) error {
	// The roster's row may go, and a child who was hidden there must still be if they come back.
	x.provide(r.Player(*x.EnrolledID))
	if err := r.q.SavePlayer(ctx, store.SavePlayerParams(x.child)); err != nil {
		return fmt.Errorf("saving a school's child: %w", err)
	}
	gone, err := r.Remove(ctx, *x.EnrolledID)
	if x.OffRoster = !gone; gone {
		x.EnrolledID = nil
	}
	return err
}

// finishEnrolling stores the results that changed, once their players exist, and reseats.
func (r *regional) finishEnrolling(ctx context.Context, act access.Act, changed ...*result) (none tournament.Reseating, err error) {
	if err := r.Store(ctx); err != nil {
		return none, err
	}
	for _, x := range changed {
		if x.Dropped && !x.enrolled() {
			if err := r.q.DeleteResult(ctx, x.ID); err != nil {
				return none, fmt.Errorf("removing a result: %w", err)
			}
		} else if err := r.saveResult(ctx, x); err != nil {
			return none, err
		}
	}
	if len(changed) > 0 {
		if err := r.Audit(ctx, act); err != nil {
			return none, err
		}
	}
	return r.Reseat(ctx)
}
