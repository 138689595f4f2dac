package region

import (
	"cmp"
	"context"
	"fmt"

	"github.com/google/uuid"

	"contig/internal/store"
	"contig/internal/tools/optional"
	"contig/internal/tournament"
)

// carryOver makes a school's new list, in which a child who was on the old one
// keeps their id and their place on the roster. Others of the old list stay if
// merging, or else only if they are on the roster or were named as substitutes.
func (r *regional) carryOver(old, fresh []*result, merging bool) []*result {
	matched, taken, substitutes := pairUp(old, fresh, merging), map[*result]bool{}, substitutesIn(old)
	var list, doubles []*result
	for _, x := range fresh {
		if was := matched[x]; was != nil {
			taken[was] = true
			if x.enrolled() && was.enrolled() {
				doubles = append(doubles, r.secondEnrollment(x, was))
			}
			if x.inherit(was); substitutes[was.ID] && x.Choice == nil {
				x.Choice = was.Choice
			}
		}
		list = append(list, x)
	}
	for _, was := range old {
		if !taken[was] && (merging || was.Unlisted || was.enrolled()) {
			x := *was
			x.Dropped = x.Dropped || !merging && !x.Unlisted
			list = append(list, &x)
		}
	}
	return append(list, doubles...)
}

// secondEnrollment is for a child who was enrolled under both names of a school. The
// child keeps the place in which they have played, if any, and the other becomes
// a dropped result, so that enrolling takes it off the roster.
func (r *regional) secondEnrollment(x, was *result) *result {
	second := *was
	second.ID, second.Dropped, second.Choice = uuid.Nil, true, nil
	if r.HasPlayed(*was.EnrolledID) && !r.HasPlayed(*x.EnrolledID) {
		x.EnrolledID, second.EnrolledID = was.EnrolledID, x.EnrolledID
	}
	return &second
}

func (x *result) inherit(was *result) {
	x.ID = was.ID
	if x.child.ChildID == uuid.Nil {
		x.child.ChildID = was.child.ChildID
	}
	x.child.ExternalID = cmp.Or(x.child.ExternalID, was.child.ExternalID)
	if x.EnrolledID == nil || x.OffRoster && was.enrolled() {
		x.EnrolledID, x.OffRoster = was.EnrolledID, was.OffRoster
	}
	x.Corrected = x.EnrolledID != nil && (x.Corrected || was.Corrected || x.child.Name != was.child.Name || level(x.child) != level(was.child) ||
		x.child.ExternalID != was.child.ExternalID || x.child.Hidden && !was.child.Hidden || x.child.ExtraSeconds > was.child.ExtraSeconds)
	x.provide(was.child)
	if x.WithdrawnAt == nil {
		x.WithdrawnAt, x.SubstituteID = was.WithdrawnAt, was.SubstituteID
	}
	// A child who declined has still declined. Any other choice was made in view of
	// a place and a total, and so carries over only if those are the same.
	if was.Choice != nil && x.Choice == nil && (*was.Choice == Declined || optional.Same(x.Place, was.Place) && optional.Same(x.Total, was.Total)) {
		x.Choice, x.division, x.rank, x.lastRank = was.Choice, was.division, was.rank, was.lastRank
	}
}

// provide hides a child or gives extra seconds. A list takes neither away, since the next may simply lack the column.
func (x *result) provide(child store.Player) {
	x.child.Hidden, x.child.ExtraSeconds = x.child.Hidden || child.Hidden, max(x.child.ExtraSeconds, child.ExtraSeconds)
}

func (x *result) enrolled() bool { return x.EnrolledID != nil && !x.OffRoster }

// replace stores a school with a new list of results, and judges it.
func (r *regional) replace(ctx context.Context, own *school, list []*result) error {
	if err := r.saveSchool(ctx, own); err != nil {
		return err
	}
	r.rejudge(own, list)
	return r.store(ctx, own, list)
}

// store writes a school's results afresh, and gives the new ones their ids.
func (r *regional) store(ctx context.Context, own *school, list []*result) error {
	if err := r.q.DeleteResultsOfEntrant(ctx, own.ID); err != nil {
		return fmt.Errorf("removing a school's old results: %w", err)
	}
	children, rows := make([]store.CreatePlayersParams, len(list)), make([]store.CreateResultsParams, len(list))
	for i, x := range list {
		if x.ID == uuid.Nil {
			x.ID = uuid.New()
		}
		if x.child.ChildID == uuid.Nil {
			x.child.ChildID = uuid.New()
		}
		x.child.ID, x.child.Status, x.child.MissedRounds = uuid.New(), cmp.Or(x.child.Status, tournament.Registered), []int{}
		x.EntrantID, x.PlayerID = own.ID, x.child.ID
		children[i], rows[i] = store.CreatePlayersParams(x.child), store.CreateResultsParams(x.Result)
	}
	if _, err := r.q.CreatePlayers(ctx, children); err != nil {
		return fmt.Errorf("storing a school's children: %w", err)
	}
	if _, err := r.q.CreateResults(ctx, rows); err != nil {
		return fmt.Errorf("storing a school's results: %w", err)
	}
	return nil
}

// rejudge gives a school a new list. A choice lapses where the child no longer has
// the same number ahead and level, or it would put the child before someone better.
// The school's own choice of a substitute never lapses.
func (r *regional) rejudge(own *school, list []*result) {
	chosen, substitutes := map[*result]result{}, substitutesIn(list)
	for _, x := range list {
		if x.Choice != nil && *x.Choice != Declined && !x.Unlisted && !substitutes[x.ID] {
			chosen[x] = *x
		}
	}
	own.results = list
	r.judge(own)
	for x, was := range chosen {
		if x.division != was.division || x.rank != was.rank || x.lastRank != was.lastRank {
			x.Choice = nil
		}
	}
	r.judge(own)
}

// substitutesIn is the ids of the results whose children the school has sent in place of others.
func substitutesIn(list []*result) map[uuid.UUID]bool {
	ids := map[uuid.UUID]bool{}
	for _, x := range list {
		if x.SubstituteID != nil {
			ids[*x.SubstituteID] = true
		}
	}
	return ids
}
