package roster

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"contig/internal/tools/names"
	"contig/internal/tools/optional"
)

const noResult = "This child has no total or place, while others have, and is left out."

// resultsDraft is a file of results being read.
type resultsDraft struct {
	*draft
	choices resultChoices
	on      time.Time
	results []uncheckedResult
	rounds  map[string]int // by school
}

// uncheckedResult is a result that has yet to be held against the others.
type uncheckedResult struct {
	Result
	worksheet string
	played    []bool // which round columns have a score
	summed    bool   // the total is the sum of the rounds, since none was written
	inLine    int    // 2 for a "2nd alternate"
}

func (r Result) isScored() bool { return r.Total != nil || r.Place != nil }

func (d *resultsDraft) finishResults() Results {
	d.dropUnscored()
	d.dropRepeats()
	d.checkPlaces()
	d.checkSchools()
	orderAlternates(d.results)
	if d.worksheet = ""; len(d.results) == 0 && len(d.Problems) == 0 {
		d.fail(1, "The sheet has no results in it. It needs a row for each child, with a name, a grade or an age, and a total or a place.")
	}
	d.Children = d.Children[:0]
	for _, result := range d.results {
		d.Children = append(d.Children, result.Child)
	}
	read := d.finish()
	var children []Result
	for i, result := range d.results {
		result.Child, result.Rounds = read.Children[i], d.rounds[names.Key(result.School)]
		children = append(children, result.Result)
	}
	return Results{children, read.Problems, read.Warnings, read.Columns}
}

// about makes the next remarks name the worksheet that a result is on.
func (d *resultsDraft) about(result uncheckedResult) *resultsDraft {
	d.worksheet = result.worksheet
	return d
}

// rowOf names an earlier result's row in a remark about a later one.
func rowOf(earlier, later uncheckedResult) string {
	if earlier.worksheet != later.worksheet {
		return fmt.Sprintf("row %d of another worksheet", earlier.Row)
	}
	return fmt.Sprint("row ", earlier.Row)
}

// dropUnscored lets one school send names in rank order beside another's totals,
// and lets no school mix the two.
func (d *resultsDraft) dropUnscored() {
	scored := map[string]bool{}
	for _, result := range d.results {
		school := names.Key(result.School)
		scored[school] = scored[school] || result.isScored()
		d.rounds[school] = max(d.rounds[school], result.Rounds)
	}
	d.results = slices.DeleteFunc(d.results, func(result uncheckedResult) bool {
		drop := !result.isScored() && !result.Reserve && scored[names.Key(result.School)]
		if drop {
			d.about(result).warn(result.Row, noResult)
		}
		return drop
	})
}

func (d *resultsDraft) dropRepeats() {
	var kept []uncheckedResult
	for _, result := range d.results {
		namesake, id := identify(result.Child)
		id.division = "" // a child plays in one division
		at, repeated := d.seen[id]
		switch {
		case repeated && optional.Same(kept[at].Total, result.Total) && optional.Same(kept[at].Place, result.Place) && (result.isScored() || at == len(kept)-1):
			kept[at].Hidden, kept[at].Reserve = kept[at].Hidden || result.Hidden, kept[at].Reserve || result.Reserve
			d.about(result).warn(result.Row, fmt.Sprintf("This repeats %s, so the child is counted once.", rowOf(kept[at], result)))
			continue
		case repeated && result.Reserve && !result.isScored():
			// A list of alternates may name children of the full results above it.
			kept[at].Hidden, kept[at].Reserve, kept[at].inLine = kept[at].Hidden || result.Hidden, true, result.inLine
			continue
		case repeated:
			d.about(result).fail(result.Row, fmt.Sprintf("The same child is on %s with another result. If this is one child, delete a row; if two, tell them apart with a middle initial.", rowOf(kept[at], result)))
			continue
		}
		if at, found := d.namesakes[namesake]; found {
			d.about(result).warn(result.Row, fmt.Sprintf("The same name is on %s with another grade or age, so these are counted as two children.", rowOf(kept[at], result)))
		}
		d.seen[id], d.namesakes[namesake] = len(kept), len(kept)
		kept = append(kept, result)
	}
	d.results = kept
}

// checkPlaces compares the children of a division, or with none, of a grade or an age.
func (d *resultsDraft) checkPlaces() {
	placed := slices.DeleteFunc(slices.Clone(d.results), func(result uncheckedResult) bool { return result.Place == nil || result.Total == nil })
	// Among those who share a place the highest total comes first, so that none of them is held against another.
	slices.SortStableFunc(placed, func(a, b uncheckedResult) int {
		return cmp.Or(cmp.Compare(*a.Place, *b.Place), cmp.Compare(*b.Total, *a.Total))
	})
	lowest := map[identity]uncheckedResult{}
	for _, result := range placed {
		_, group := identify(result.Child)
		if group.name, group.externalID = "", ""; group.division != "" {
			group.grade, group.age = math.MinInt, math.MinInt
		} else if result.Grade != nil {
			group.age = math.MinInt
		}
		if ahead, found := lowest[group]; found && *result.Total > *ahead.Total {
			d.about(result).warn(result.Row, fmt.Sprintf("This child is placed behind the one on %s, but has the higher total: %s against %s.",
				rowOf(ahead, result), points(*result.Total), points(*ahead.Total)))
		} else {
			lowest[group] = result
		}
	}
}

func (d *resultsDraft) checkSchools() {
	at := slices.IndexFunc(d.results, func(result uncheckedResult) bool { return result.School == "" })
	if at >= 0 && slices.ContainsFunc(d.results, func(result uncheckedResult) bool { return result.School != "" }) {
		d.about(d.results[at]).warn(d.results[at].Row, "This is the first child with no school, while others have one.")
	}
}
