package region

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/tools/problem"
	"contig/internal/tournament"
)

// Replacement picks who takes a qualifier's place.
type Replacement struct {
	AlternateID *uuid.UUID `json:"alternate_id,omitempty" doc:"A child of the same school and division. By default, the next alternate."`
	OrNobody    bool       `json:"or_nobody,omitempty" doc:"If the school has no alternate left, the child is taken off all the same."`
}

// Replaced is a qualifier who has declined, and who came in.
type Replaced struct {
	Declined  Qualifier   `json:"declined"`
	Alternate *Qualifier  `json:"alternate" doc:"Null if nobody came in: for a retry, which changes nothing, or where the school's quota is filled without the child."`
	OverQuota []OverQuota `json:"over_quota" doc:"The schools that are over their quotas now."`
	tournament.Reseating
}

// Replace gives the place of a qualifier who declines or is absent to the school's
// next alternate. If the first was enrolled, the alternate takes their remaining seats.
func (s *Service) Replace(ctx context.Context, caller access.Caller, id uuid.UUID, in Replacement) (Replaced, error) {
	return qualifierCommand(ctx, s, caller, id, func(r *regional, own *school, x *result) (reply Replaced, err error) {
		var alternate *result
		switch {
		case x.hasLeft():
			reply.Reseating, err = r.Reseat(ctx)
		case !x.hasPlace():
			err = problem.InvalidInput.Errorf("%s has no place to give up.", x.child.Name)
		default:
			alternate, reply.Reseating, err = r.swap(ctx, own, x, in)
		}
		if err != nil {
			return reply, err
		}
		reply.Declined, reply.Alternate = r.viewQualifier(own, x), r.viewAlternate(own, alternate)
		reply.OverQuota, err = r.overQuota(ctx)
		return reply, err
	})
}

func (x *result) declined() bool { return x.Choice != nil && *x.Choice == Declined }
func (x *result) hasLeft() bool  { return x.declined() && !x.enrolled() }
func (x *result) hasPlace() bool { return x.status == Qualified || x.enrolled() }

func (r *regional) viewAlternate(own *school, alternate *result) *Qualifier {
	if alternate == nil {
		return nil
	}
	return new(r.viewQualifier(own, alternate))
}

// swap takes x out, and puts at most one child in, on the roster too if x was there. The alternate is nil if nobody came in.
func (r *regional) swap(ctx context.Context, own *school, x *result, in Replacement) (alternate *result, moved tournament.Reseating, err error) {
	if alternate, err = r.promote(ctx, own, x, in); err != nil {
		return nil, moved, err
	}
	var changed []*result
	act := access.Act{Action: "player_substituted"}
	if x.enrolled() {
		leaver := *x.EnrolledID
		changed, act.Players = []*result{x}, []uuid.UUID{leaver}
		if alternate == nil {
			act.Action = "qualifiers_enrolled"
		} else {
			byHand, err := r.addedByHand(ctx, []listing{{own, alternate}})
			if err != nil {
				return nil, moved, err
			}
			if err := r.enrol(ctx, own, alternate, byHand[alternate]); err != nil {
				return nil, moved, err
			}
			if err := r.HandOver(ctx, leaver, *alternate.EnrolledID); err != nil {
				return nil, moved, err
			}
			changed, act.Players = append(changed, alternate), append(act.Players, *alternate.EnrolledID)
		}
		if err := r.takeOffRoster(ctx, x); err != nil {
			return nil, moved, err
		}
	}
	moved, err = r.finishEnrolling(ctx, act, changed...)
	return alternate, moved, err
}

// promote marks x as declined, and returns who qualifies instead, or nil for nobody.
func (r *regional) promote(ctx context.Context, own *school, x *result, in Replacement) (*result, error) {
	filled, err := r.placeIsFilled(ctx, own, x)
	if err != nil {
		return nil, err
	}
	var already []*result // who had a place of their own beside x, and so cannot be given x's
	if x.status == Qualified {
		already = own.rivals(x, func(y *result) bool { return y.status == Qualified })
	}
	free := func(y *result) bool { return !y.enrolled() && !slices.Contains(already, y) }
	if err := r.choose(ctx, own, x, Declined); err != nil {
		return nil, err
	}
	switch {
	case filled && in.AlternateID != nil:
		return nil, problem.QuotaFull.Errorf("%s already has its %d in %s without %s, so nobody else can come in.", own.Name, r.quota(own), x.division, x.child.Name)
	case filled:
		return nil, nil
	case in.AlternateID != nil:
		picks := own.rivals(x, func(y *result) bool { return y.ID == *in.AlternateID && free(y) })
		if len(picks) == 0 {
			return nil, problem.InvalidInput.Errorf("Choose one of the alternates of %s in %s.", own.Name, x.division).About("alternate_id")
		}
		return picks[0], r.choose(ctx, own, picks[0], Qualified)
	}
	next := own.rivals(x, func(y *result) bool { return y.status == Qualified && free(y) })
	tied := own.rivals(x, func(y *result) bool { return y.status == Tied })
	waiting := own.rivals(x, func(y *result) bool { return y.status == Alternate && !y.enrolled() })
	switch {
	case len(next) > 0:
		return next[len(next)-1], nil
	case len(tied) > 0:
		return nil, problem.ChoiceNeeded.Errorf("The next alternates are tied: %s. Choose one.", namesOf(tied)).About("alternate_id")
	case len(waiting) > 0:
		return nil, problem.ChoiceNeeded.Errorf("The school's order brings in nobody new. Choose one of %s.", namesOf(waiting)).About("alternate_id")
	case in.OrNobody:
		return nil, nil
	}
	return nil, problem.NoAlternate.Errorf("%s has no alternate left in %s. Mark %s as declined or absent instead.", own.Name, x.division, x.child.Name)
}
