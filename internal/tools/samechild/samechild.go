// Package samechild decides whether two descriptions are of one child. It is the
// one place that does, whichever way a child comes in: a sign-up spreadsheet, a
// school's results, or a name that someone types. It knows nothing of the
// database, of tournaments, or of what is done about a match.
//
// [Lists] pairs a new list with the known children, [Resent] does so for a list
// that replaces an earlier one, and [Find] looks for one typed name.
package samechild

import (
	"cmp"
	"slices"
	"strings"

	"github.com/google/uuid"

	"contig/internal/tools/names"
)

// Child is what one source says of a child. Only the name is needed.
type Child struct {
	Name, School string
	Grade, Age   *int
	ExternalID   string    // the school's own, which means nothing at another school
	ChildID      uuid.UUID // Contig's own, where the source has it
	// Listed are opaque keys for the row that a child came from. An incoming child
	// who shares one with a known child is that child, though edited since.
	Listed []string
	// Result is any text that is equal for equal results. Only Resent reads it.
	Result string
}

// Verdict says how sure a match is.
type Verdict int

// A Likely match is for a person to decide.
const (
	New Verdict = iota
	Likely
	Same
)

// Reason is what a match rests on. The values are part of the API.
type Reason string

// The first four are certain. The rest say how the names compare, nearest first.
const (
	ByChildID    Reason = "child_id"
	ByExternalID Reason = "external_id"
	ByListing    Reason = "listed_before"
	Exact        Reason = "exact"

	SameName  Reason = "same_name" // with another grade, age or school
	Accents   Reason = "accents"
	Swapped   Reason = "swapped"
	Spelling  Reason = "spelling"
	Shortened Reason = "shortened" // a nickname, an initial, or a middle name left out
	FirstName Reason = "first_name"
)

// Match is what was found for an incoming child.
type Match struct {
	Verdict Verdict
	Known   int // an index into the known children, or -1 for a New child
	Reason  Reason
}

// Lists returns a match for each incoming child, in order. No known child is
// matched twice, and the certain matches are made first. So twins who are listed
// together stay two: each takes their own, and a new twin finds the other taken.
// Children with different external ids match only by ChildID.
func Lists(known, incoming []Child) []Match {
	p := pairCertain(known, incoming)
	for _, c := range p.candidates() {
		p.pair(c.incoming, c.known, Likely, c.reason)
	}
	return p.matches
}

// Resent is Lists for one school's results that replace its earlier ones, where
// nobody is there to ask. Every verdict is Same or New. A child who vanishes while
// the same name appears is that child, corrected. So is one who vanishes while a
// like name appears with the same grade and Result, unless another fits as well.
func Resent(earlier, now []Child) []Match {
	p := pairCertain(earlier, now)
	candidates := slices.DeleteFunc(p.candidates(), func(c candidate) bool {
		a, b := p.known[c.known], p.incoming[c.incoming]
		return c.reason != SameName && (a.level != b.level || a.Result != b.Result)
	})
	type fit struct{ child, cost int }
	knownFits, incomingFits := map[fit]int{}, map[fit]int{}
	for _, c := range candidates {
		knownFits[fit{c.known, c.cost}]++
		incomingFits[fit{c.incoming, c.cost}]++
	}
	for _, c := range candidates {
		if c.reason == SameName || knownFits[fit{c.known, c.cost}] == 1 && incomingFits[fit{c.incoming, c.cost}] == 1 {
			p.pair(c.incoming, c.known, Same, c.reason)
		}
	}
	return p.matches
}

// Find returns every known child who may be the one typed, likeliest first. A
// match is Same if it has the typed id, or if it alone has the typed name and
// nothing else that was typed differs. A like name counts in any grade or school.
func Find(known []Child, typed Child) []Match {
	b := describe(typed)
	var found []candidate
	exact := 0
	for i, child := range known {
		a := describe(child)
		reason, cost := compareNames(a.name, b.name)
		switch {
		case b.ChildID != uuid.Nil && a.ChildID == b.ChildID:
			reason, cost = ByChildID, -2
		case b.id != "" && a.id == b.id && (a.school == b.school || reason != "" && schoolsAgree(a, b)):
			reason, cost = ByExternalID, -1
		case reason == "" || idsDiffer(a, b):
			continue
		case reason == SameName && levelGap(a, b) == 0 && schoolsAgree(a, b):
			reason = Exact
			exact++
		default:
			cost += detailsCost(a, b)
		}
		found = append(found, candidate{known: i, reason: reason, cost: cost})
	}
	slices.SortStableFunc(found, func(x, y candidate) int { return cmp.Compare(x.cost, y.cost) })
	matches := make([]Match, len(found))
	for i, c := range found {
		matches[i] = Match{Likely, c.known, c.reason}
		if i == 0 && (c.cost < 0 || c.reason == Exact && exact == 1) {
			matches[i].Verdict = Same
		}
	}
	return matches
}

// LikeNames reports whether two names may be one child's, and why.
func LikeNames(a, b string) (Reason, bool) {
	reason, _ := compareNames(parseName(a), parseName(b))
	return reason, reason != ""
}

// IDKey is what external ids are compared by. Case and punctuation do not count,
// and nor do the zeros in front, which a spreadsheet drops.
func IDKey(id string) string {
	if id == "" {
		return ""
	}
	return cmp.Or(strings.TrimLeft(names.Key(id), "0"), "0")
}
