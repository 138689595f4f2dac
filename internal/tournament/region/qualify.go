package region

import (
	"cmp"
	"math"
	"slices"
)

// A qualifier's statuses.
const (
	Qualified = "qualified"
	Tied      = "tied" // at the cut: someone must choose
	Alternate = "alternate"
	Declined  = "declined"
	Dropped   = "dropped" // no longer in the school's results, but still on the roster
)

func (r *regional) quota(s *school) int {
	if s.Quota != nil {
		return *s.Quota
	}
	return r.Row().QualifiersPerDivision
}

// judge maps a school's children to the regional's divisions, sorts them by
// division and rank, and gives each a status.
func (r *regional) judge(s *school) {
	for _, x := range s.results {
		x.division, x.divisionOrder = r.DivisionFor(x.child.Grade, x.child.Age)
		x.rank, x.lastRank, x.status = 0, 0, Alternate
		if x.Dropped {
			x.status = Dropped
		}
	}
	for _, group := range groups(s.results) {
		if group[0].division != "" {
			listed := slices.DeleteFunc(slices.Clone(group), func(x *result) bool { return x.Dropped })
			qualify(lineUp(listed, r.quota(s)), placesTaken(listed, r.quota(s)))
		}
	}
	lastIfNone := func(x *result) int { return cmp.Or(x.rank, math.MaxInt) }
	slices.SortStableFunc(s.results, func(a, b *result) int {
		return cmp.Or(cmp.Compare(a.divisionOrder, b.divisionOrder), cmp.Compare(lastIfNone(a), lastIfNone(b)), cmp.Compare(a.Position, b.Position))
	})
}

// groups splits results by the regional's division, keeping their order.
func groups(results []*result) [][]*result {
	var all [][]*result
	index := map[string]int{}
	for _, x := range results {
		if _, ok := index[x.division]; !ok {
			index[x.division] = len(all)
			all = append(all, nil)
		}
		all[index[x.division]] = append(all[index[x.division]], x)
	}
	return all
}

// rank orders one school's children in one division, as runs of equals.
//
// The school's own places decide where they can, since they carry its tiebreaks
// and play-offs. Places from two of its divisions do not compare, so there the
// totals decide. With neither, the list itself is the order.
func rank(results []*result) [][]*result {
	all := func(results []*result, has func(*result) bool) bool {
		return !slices.ContainsFunc(results, func(x *result) bool { return !has(x) })
	}
	placesCompare := func(results []*result) bool {
		return all(results, func(x *result) bool { return x.Place != nil && x.Contest == results[0].Contest })
	}
	byPlace := func(x *result) float64 {
		if x.Place == nil {
			return math.Inf(1)
		}
		return float64(*x.Place)
	}

	var runs [][]*result
	switch {
	case !placesCompare(results) && all(results, func(x *result) bool { return x.Total != nil }):
		for _, run := range split(results, func(x *result) float64 { return -*x.Total }) {
			if placesCompare(run) {
				runs = append(runs, split(run, byPlace)...)
			} else {
				runs = append(runs, run)
			}
		}
	case all(results, func(x *result) bool { return x.Place == nil && x.Total == nil && x.Contest == results[0].Contest }):
		runs = split(results, func(x *result) float64 { return float64(x.Position) })
	default:
		// The children come from lists that cannot be compared. The best of each list
		// count as tied, and so on down, which leaves the choice to a person.
		runs = split(results, func(x *result) float64 {
			if x.Place != nil || slices.ContainsFunc(results, func(y *result) bool { return y.Contest == x.Contest && y.Place != nil }) {
				return byPlace(x)
			}
			return float64(1 + countAhead(results, x))
		})
	}
	return runs
}

// countAhead counts those of a child's own list, which has no places, who did better.
func countAhead(results []*result, x *result) (n int) {
	for _, y := range results {
		totals := x.Total != nil && y.Total != nil
		if y.Contest == x.Contest && (totals && *y.Total > *x.Total || !totals && y.Position < x.Position) {
			n++
		}
	}
	return n
}

// split sorts by a key, lowest first, and cuts where it changes.
func split(results []*result, key func(*result) float64) [][]*result {
	keys := make(map[*result]float64, len(results))
	for _, x := range results {
		keys[x] = key(x)
	}
	sorted := slices.SortedStableFunc(slices.Values(results), func(a, b *result) int { return cmp.Compare(keys[a], keys[b]) })
	var runs [][]*result
	for i, x := range sorted {
		if i == 0 || keys[x] != keys[sorted[i-1]] {
			runs = append(runs, nil)
		}
		runs[len(runs)-1] = append(runs[len(runs)-1], x)
	}
	return runs
}

// qualify fills the quota from the top, around the choices that a person has made.
func qualify(runs [][]*result, quota int) {
	for _, run := range runs {
		for _, x := range run {
			if x.Choice != nil {
				if x.status = *x.Choice; x.status == Qualified {
					quota--
				}
			}
		}
	}
	for _, run := range runs {
		open := slices.DeleteFunc(slices.Clone(run), func(x *result) bool { return x.Choice != nil })
		for _, x := range open {
			if len(open) <= quota {
				x.status = Qualified
			} else if quota > 0 {
				x.status = Tied
			}
		}
		quota -= len(open)
	}
}
