package archive

import (
	"slices"

	"github.com/google/uuid"

	"contig/internal/tools/names"
	"contig/internal/tournament"
)

// schoolAwards takes a finished tournament's school awards as they were given. They are
// not worked out again, since erasing a child or correcting a school after the finish would move them.
func (v *Verified) schoolAwards() ([]tournament.RankedSchool, error) {
	ranked := slices.Clone(v.archive.Standings.Schools)
	if len(ranked) > 0 && v.row.SchoolAwards == nil {
		return nil, damaged("it has school awards, and no rule for them")
	}
	ids := map[string]uuid.UUID{}
	for _, school := range v.schools {
		ids[school.Key] = school.ID
	}
	for i := range ranked {
		school := &ranked[i]
		if school.Counted < 1 || school.Counted > len(school.PlayerIDs) || school.Place != nil && *school.Place < 1 ||
			school.TiedWith < 0 || slices.ContainsFunc(school.Notes, hasNUL) {
			return nil, damaged("school award %d cannot be read", i+1)
		}
		school.SchoolID, school.Name = ids[names.Key(school.Name)], ""
		school.PlayerIDs, school.Notes = slices.Clone(school.PlayerIDs), append([]string{}, school.Notes...)
		for n, id := range school.PlayerIDs {
			school.PlayerIDs[n] = v.renamed(id)
		}
	}
	return ranked, nil
}
