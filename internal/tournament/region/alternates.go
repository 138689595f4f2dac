package region

import (
	"slices"

	"contig/internal/tournament"
)

// A school may name its own alternates. Such a child is stored as a reserve, is
// first in line behind the quota whatever their result, and comes in only when
// one of the others gives up a place or a person chooses them.

func (x *result) isNamedAlternate() bool { return x.child.Status == tournament.Reserve }

// lineUp ranks one school's children in one division, as runs of equals.
func lineUp(results []*result, quota int) [][]*result {
	runs := rank(slices.DeleteFunc(slices.Clone(results), (*result).isNamedAlternate))
	named := rank(slices.DeleteFunc(slices.Clone(results), func(x *result) bool { return !x.isNamedAlternate() }))
	cut := 0
	for ahead := 0; cut < len(runs) && ahead < quota; cut++ {
		ahead += len(runs[cut])
	}
	runs = slices.Insert(runs, cut, named...)
	ahead := 0
	for _, run := range runs {
		for _, x := range run {
			x.rank, x.lastRank = ahead+1, ahead+len(run)
		}
		ahead += len(run)
	}
	return runs
}

// placesTaken is the quota, less any places that the school left empty rather than give to its alternates.
func placesTaken(results []*result, quota int) int {
	entered, gaveUp, calledUp := 0, 0, 0
	for _, x := range results {
		if !x.isNamedAlternate() {
			entered++
		}
		switch {
		case x.Choice == nil:
		case x.isNamedAlternate() && *x.Choice == Qualified:
			calledUp++
		case !x.isNamedAlternate() && *x.Choice != Qualified:
			gaveUp++
		}
	}
	return min(quota, entered+max(0, calledUp-gaveUp))
}
