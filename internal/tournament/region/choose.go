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
		return work(r, own, own.result(&id))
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
	if status != Declined {
		x.WithdrawnAt, x.SubstituteID = nil, nil
	}
	r.judge(own)
	if err := r.saveResult(ctx, x); err != nil {
		return err
	}
	return r.auditSchool(ctx, "qualifier_changed", own, access.Change{Field: "qualifier", To: x.ID.String()}, access.Change{Field: "status", From: from, To: x.status})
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
