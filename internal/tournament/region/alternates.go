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
// A substitute who is on no list comes last, so as to move nobody who is.
func lineUp(results []*result, quota int) [][]*result {
	var entered, alternates []*result
	var unlisted [][]*result
	for _, x := range results {
		switch {
		case x.Unlisted:
			unlisted = append(unlisted, []*result{x})
		case x.isNamedAlternate():
			alternates = append(alternates, x)
		default:
			entered = append(entered, x)
		}
	}
	runs := rank(entered)
	cut := 0
	for ahead := 0; cut < len(runs) && ahead < quota; cut++ {
		ahead += len(runs[cut])
	}
	runs = slices.Concat(runs[:cut], rank(alternates), runs[cut:], unlisted)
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
