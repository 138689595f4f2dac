package region

import (
	"context"
	"fmt"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/tools/names"
	"contig/internal/tools/problem"
)

// Merge names the school that another is the same as.
type Merge struct {
	Into uuid.UUID `json:"into" doc:"The school whose name, quota and link are kept."`
}

// MergeSchool makes two schools one, with the children of both. Where both list a child, the later results count.
func (s *Service) MergeSchool(ctx context.Context, caller access.Caller, id uuid.UUID, in Merge) (SchoolResults, error) {
	return schoolCommand(ctx, s, caller, id, func(r *regional, from *school) (none SchoolResults, err error) {
		into := r.school(in.Into)
		if into == nil || into == from {
			return none, problem.InvalidInput.Errorf("Choose another school of this tournament to merge it into.").About("into")
		}
		if err := r.load(ctx, from, into); err != nil {
			return none, err
		}
		for _, x := range from.results {
			x.Corrected = x.EnrolledID != nil
		}
		older, newer := from, into
		if from.ReportedAt != nil && (into.ReportedAt == nil || from.ReportedAt.After(*into.ReportedAt)) {
			older, newer = into, from
		}
		// Places compare across the two only if one file gave both, as when a row misspelled the school.
		if older.ReportedAt != nil && !older.ReportedAt.Equal(*newer.ReportedAt) {
			var lastContest, lastPosition int
			for _, x := range newer.results {
				lastContest, lastPosition = max(lastContest, x.Contest), max(lastPosition, x.Position)
			}
			for _, x := range older.results {
				x.Contest, x.Position = x.Contest+lastContest, x.Position+lastPosition
			}
		}
		list := r.carryOver(older.results, newer.results, true)
		into.Keys, into.Source, into.ReportedAt = append(into.Keys, from.Keys...), newer.Source, newer.ReportedAt
		keepContact(&into.Entrant, from.Entrant)
		if err := r.q.DeleteEntrant(ctx, from.ID); err != nil {
			return none, fmt.Errorf("removing the school: %w", err)
		}
		if err := r.replace(ctx, into, list); err != nil {
			return none, err
		}
		if err := r.hideAtOnce(ctx, into.hiddenOf(list)); err != nil {
			return none, err
		}
		return r.viewResults(into), r.auditSchool(ctx, "schools_merged", into, access.Change{Field: "merged", From: from.ID.String()})
	})
}

// Lookalike is two schools whose names are near enough that they may be one.
type Lookalike struct {
	SchoolIDs []uuid.UUID `json:"school_ids"`
	Names     []string    `json:"names" example:"[\"St. Mary's\",\"Saint Mary School\"]"`
}

func (r *regional) lookalikes() []Lookalike {
	list := []Lookalike{}
	for i, a := range r.schools {
		for _, b := range r.schools[i+1:] {
			if names.Similar(a.Name, b.Name) {
				list = append(list, Lookalike{[]uuid.UUID{a.ID, b.ID}, []string{a.Name, b.Name}})
			}
		}
	}
	return list
}
