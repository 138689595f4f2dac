package region

import (
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/store"
	"contig/internal/tools/problem"
	"contig/internal/tournament"
)

func qualifierCommand[Reply any](ctx context.Context, s *Service, caller access.Caller, id uuid.UUID, work func(*regional, *school, *result) (Reply, error)) (Reply, error) {
	var schoolID uuid.UUID
	return command(ctx, s, asOrganizerOfSchool(caller, "qualifier", id, (*store.Queries).EntrantOfResult, &schoolID), func(r *regional) (reply Reply, err error) {
		own := r.school(schoolID)
		if err := r.load(ctx, own); err != nil {
			return reply, err
		}
		return work(r, own, own.results[slices.IndexFunc(own.results, func(x *result) bool { return x.ID == id })])
	})
}

// rivals lists the school's children in the same division as x who match, best first.
func (s *school) rivals(x *result, match func(*result) bool) []*result {
	return slices.DeleteFunc(slices.Clone(s.results), func(y *result) bool { return y == x || y.division != x.division || !match(y) })
}

// StatusChoice sets a qualifier's status.
type StatusChoice struct {
	Status string `json:"status" enum:"qualified,alternate,declined,tied" doc:"With tied, the choice is taken back, and the school's order decides again."`
}

// Choose sets a child's status by hand. The others of the school and division move up or down to fill the quota.
func (s *Service) Choose(ctx context.Context, caller access.Caller, id uuid.UUID, in StatusChoice) (Qualifier, error) {
	return qualifierCommand(ctx, s, caller, id, func(r *regional, own *school, x *result) (Qualifier, error) {
		err := r.choose(ctx, own, x, in.Status)
		return r.viewQualifier(own, x), err
	})
}

func (r *regional) choose(ctx context.Context, own *school, x *result, status string) error {
	if err := r.NeedOpen(); err != nil {
		return err
	}
	chosen := own.rivals(x, func(y *result) bool { return y.Choice != nil && y.status == Qualified })
	switch {
	case !slices.Contains([]string{Qualified, Alternate, Declined, Tied}, status):
		return problem.InvalidInput.Errorf("The status is one of: qualified, alternate, declined, tied.")
	case x.division == "":
		return problem.NoDivision.Errorf("No division of this tournament takes %s's grade or age.", x.child.Name)
	case x.Dropped && status != Declined:
		return problem.InvalidInput.Errorf("%s is no longer in the results of %s.", x.child.Name, own.Name)
	case status == Qualified && len(chosen) >= r.quota(own):
		return problem.QuotaFull.Errorf("The quota of %s in %s is %d, and is taken. Change a choice, or raise the school's quota.", own.Name, x.division, r.quota(own))
	}
	// A child who comes back takes the place from whoever was chosen further down, and not from someone between.
	if status == Tied && x.Choice != nil && x.status != Qualified {
		for _, y := range slices.DeleteFunc(chosen, func(y *result) bool { return y.rank <= x.rank }) {
			y.Choice = nil
			if err := r.saveResult(ctx, y); err != nil {
				return err
			}
		}
	}
	from := x.status
	if x.Choice = &status; status == Tied {
		x.Choice = nil
	}
	r.judge(own)
	if err := r.saveResult(ctx, x); err != nil {
		return err
	}
	return r.auditSchool(ctx, "qualifier_changed", own, access.Change{Field: "qualifier", To: x.ID.String()}, access.Change{Field: "status", From: from, To: x.status})
}

// Replacement picks who takes a qualifier's place.
type Replacement struct {
	AlternateID *uuid.UUID `json:"alternate_id,omitempty" doc:"A child of the same school and division. By default, the next alternate."`
}

// Replaced is a qualifier who has declined, and who came in.
type Replaced struct {
	Declined  Qualifier  `json:"declined"`
	Alternate *Qualifier `json:"alternate" doc:"Null for a retry, which changes nothing."`
	tournament.Reseating
}

// Replace gives the place of a qualifier who declines or is absent to the school's
// next alternate. If the first was enrolled, the alternate takes their remaining seats.
func (s *Service) Replace(ctx context.Context, caller access.Caller, id uuid.UUID, in Replacement) (Replaced, error) {
	return qualifierCommand(ctx, s, caller, id, func(r *regional, own *school, x *result) (reply Replaced, err error) {
		if x.status == Declined && !x.enrolled() {
			reply.Declined = r.viewQualifier(own, x)
			reply.Reseating, err = r.Reseat(ctx)
			return reply, err
		}
		if x.status != Qualified && !x.enrolled() {
			return reply, problem.InvalidInput.Errorf("%s has no place to give up.", x.child.Name)
		}
		alternate, err := r.promote(ctx, own, x, in.AlternateID)
		if err != nil {
			return reply, err
		}
		var changed []*result
		act := access.Act{Action: "player_substituted"}
		if x.enrolled() {
			leaver := *x.EnrolledID
			if err := r.enrol(ctx, own, alternate); err != nil {
				return reply, err
			}
			if err := r.HandOver(ctx, leaver, *alternate.EnrolledID); err != nil {
				return reply, err
			}
			if err := r.takeOffRoster(ctx, x); err != nil {
				return reply, err
			}
			changed, act.Players = []*result{x, alternate}, []uuid.UUID{leaver, *alternate.EnrolledID}
		}
		reply.Declined, reply.Alternate = r.viewQualifier(own, x), new(r.viewQualifier(own, alternate))
		reply.Reseating, err = r.finishEnrolling(ctx, act, changed...)
		return reply, err
	})
}

// promote marks x as declined, and returns who qualifies instead.
func (r *regional) promote(ctx context.Context, own *school, x *result, named *uuid.UUID) (*result, error) {
	heldPlace := x.status == Qualified
	already := own.rivals(x, func(y *result) bool { return y.status == Qualified })
	if err := r.choose(ctx, own, x, Declined); err != nil {
		return nil, err
	}
	if named != nil {
		picks := own.rivals(x, func(y *result) bool {
			return y.ID == *named && !y.enrolled() && !(heldPlace && slices.Contains(already, y))
		})
		if len(picks) == 0 {
			return nil, problem.InvalidInput.Errorf("Choose one of the alternates of %s in %s.", own.Name, x.division).About("alternate_id")
		}
		return picks[0], r.choose(ctx, own, picks[0], Qualified)
	}
	next := own.rivals(x, func(y *result) bool {
		return y.status == Qualified && !y.enrolled() && !(heldPlace && slices.Contains(already, y))
	})
	tied := own.rivals(x, func(y *result) bool { return y.status == Tied })
	waiting := own.rivals(x, func(y *result) bool { return y.status == Alternate && !y.enrolled() })
	switch {
	case len(next) > 0:
		return next[len(next)-1], nil
	case len(tied) > 0:
		return nil, problem.ChoiceNeeded.Errorf("The next alternates are tied: %s. Choose one.", namesOf(tied)).About("alternate_id")
	case len(waiting) > 0:
		return nil, problem.ChoiceNeeded.Errorf("The school's order brings in nobody new. Choose one of %s.", namesOf(waiting)).About("alternate_id")
	}
	return nil, problem.NoAlternate.Errorf("%s has no alternate left in %s. Mark %s as declined or absent instead.", own.Name, x.division, x.child.Name)
}

// Erase removes a child from a school's results. One who is on the roster is erased there too, and in the caller's other tournaments.
func (s *Service) Erase(ctx context.Context, caller access.Caller, id uuid.UUID) error {
	player, err := qualifierCommand(ctx, s, caller, id, func(r *regional, own *school, x *result) (*uuid.UUID, error) {
		if x.EnrolledID != nil {
			return x.EnrolledID, nil // erasing the player takes the result with it, in one transaction
		}
		if err := r.q.DeleteResult(ctx, id); err != nil {
			return nil, fmt.Errorf("removing a result: %w", err)
		}
		if err := tournament.ForgetChangesOfChild(ctx, r.q, caller, x.child.ChildID); err != nil {
			return nil, err
		}
		return nil, r.auditSchool(ctx, "qualifier_erased", own)
	})
	if err == nil && player != nil {
		_, err = s.tournaments.Erase(ctx, caller, *player)
	}
	return err
}
