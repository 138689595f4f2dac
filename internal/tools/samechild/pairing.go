package samechild

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"contig/internal/tools/names"
)

// described is a child in the forms that are compared.
type described struct {
	Child
	name              name
	school, id, level string
}

func describe(child Child) *described {
	d := &described{Child: child, name: parseName(child.Name), school: names.Key(child.School), id: IDKey(child.ExternalID)}
	if child.Grade != nil {
		d.level = fmt.Sprint("grade ", *child.Grade)
	} else if child.Age != nil {
		d.level = fmt.Sprint("age ", *child.Age)
	}
	return d
}

func idsDiffer(a, b *described) bool { return a.id != "" && b.id != "" && a.id != b.id }

func schoolsAgree(a, b *described) bool {
	return a.school == b.school || a.school == "" || b.school == "" || names.Similar(a.School, b.School)
}

// levelGap is how many years apart two children are, or 0 if nothing says.
func levelGap(a, b *described) int {
	switch {
	case a.Grade != nil && b.Grade != nil:
		return max(*a.Grade-*b.Grade, *b.Grade-*a.Grade)
	case a.Age != nil && b.Age != nil:
		return max(*a.Age-*b.Age, *b.Age-*a.Age)
	}
	return 0
}

// detailsCost ranks the children whose names are equally near.
func detailsCost(a, b *described) int {
	cost := min(levelGap(a, b), 3)
	if a.Result != b.Result {
		cost++
	}
	if a.school != b.school {
		cost += 2 * nameStep
	}
	return cost
}

// pairing is two lists being matched, in passes from the surest evidence to the
// weakest. Each pass sees only the children whom the earlier ones left.
type pairing struct {
	known, incoming []*described
	taken           []bool  // by known child
	matches         []Match // by incoming child
}

// A rule is one way in which two children are certainly one: they share a key, and fit.
type rule struct {
	reason Reason
	keys   func(*described) []string
	fits   func(known, incoming *described) bool
}

func idsAgree(a, b *described) bool { return !idsDiffer(a, b) }

// rules are in order, surest first.
var rules = []rule{
	{ByChildID, func(d *described) []string { return keyIf(d.ChildID != uuid.Nil, string(d.ChildID[:])) }, func(_, _ *described) bool { return true }},
	{ByExternalID, func(d *described) []string { return keyIf(d.id != "", d.school+"\x00"+d.id) }, idsAgree},
	// Where the school is left out or respelled, the name must bear the id out.
	{ByExternalID, func(d *described) []string { return keyIf(d.id != "", d.id) }, func(a, b *described) bool {
		reason, _ := compareNames(a.name, b.name)
		return reason != "" && schoolsAgree(a, b)
	}},
	{ByListing, func(d *described) []string { return d.Listed }, idsAgree},
	{Exact, func(d *described) []string { return []string{d.name.key + "\x00" + d.school + "\x00" + d.level} }, idsAgree},
}

// pairCertain tries each rule on every child before the next, so that nobody is taken on weaker evidence than another has.
func pairCertain(known, incoming []Child) *pairing {
	p := &pairing{taken: make([]bool, len(known)), matches: make([]Match, len(incoming))}
	for _, child := range known {
		p.known = append(p.known, describe(child))
	}
	for i, child := range incoming {
		p.incoming, p.matches[i].Known = append(p.incoming, describe(child)), -1
	}
	for _, r := range rules {
		p.apply(r)
	}
	return p
}

// apply gives each incoming child the first free known child whom the rule makes the same.
func (p *pairing) apply(r rule) {
	index := p.index(r.keys)
	for i, child := range p.incoming {
		for _, key := range r.keys(child) {
			queue := index[key]
			for len(queue) > 0 && p.taken[queue[0]] {
				queue = queue[1:]
				index[key] = queue
			}
			for _, k := range queue[:min(len(queue), mostCompared)] {
				if p.matches[i].Verdict == New && !p.taken[k] && r.fits(p.known[k], child) {
					p.pair(i, k, Same, r.reason)
				}
			}
		}
	}
}

func keyIf(has bool, key string) []string {
	if !has {
		return nil
	}
	return []string{key}
}

// pair does nothing if either child is matched already.
func (p *pairing) pair(incoming, known int, verdict Verdict, reason Reason) {
	if p.matches[incoming].Verdict == New && !p.taken[known] {
		p.matches[incoming], p.taken[known] = Match{verdict, known, reason}, true
	}
}

// mostCompared is how many of the known children who share one key are compared
// with an incoming child. It keeps the work linear, whatever the names are.
const mostCompared = 64

// index lists the known children who are still free, under each of their keys.
func (p *pairing) index(keys func(*described) []string) map[string][]int {
	index := map[string][]int{}
	for i, child := range p.known {
		if p.taken[i] {
			continue
		}
		for _, key := range keys(child) {
			if key != "" {
				index[key] = append(index[key], i)
			}
		}
	}
	return index
}

// candidate is a pair who may be one child. The lower its cost, the likelier.
type candidate struct {
	known, incoming, cost int
	reason                Reason
}

// mostOffered is how many candidates are kept for one incoming child.
const mostOffered = 8

// candidates lists the likely pairs among those still free, likeliest first.
func (p *pairing) candidates() (all []candidate) {
	// The keys with the school come first, so that a common name in a large region finds its own.
	keys := func(d *described) []string {
		keys := d.name.searchKeys()
		return append([]string{d.school + "\x00" + d.name.given(), d.school + "\x00" + d.name.surname()}, keys...)
	}
	byCost := func(x, y candidate) int { return cmp.Compare(x.cost, y.cost) }
	index, comparedWith := p.index(keys), make([]int, len(p.known))
	for i, child := range p.incoming {
		if p.matches[i].Verdict != New || len(index) == 0 {
			continue
		}
		var own []candidate
		for _, key := range keys(child) {
			for _, k := range index[key][:min(len(index[key]), mostCompared)] {
				if comparedWith[k] == i+1 {
					continue
				}
				comparedWith[k] = i + 1
				if reason, cost := compare(p.known[k], child); reason != "" {
					own = append(own, candidate{k, i, cost, reason})
				}
			}
		}
		slices.SortStableFunc(own, byCost)
		all = append(all, own[:min(len(own), mostOffered)]...)
	}
	slices.SortStableFunc(all, byCost)
	return all
}

// compare gives no reason for two children who are not likely to be one. The same
// name is always worth asking about, and a like one only in a like school and grade.
func compare(a, b *described) (Reason, int) {
	if idsDiffer(a, b) {
		return "", 0
	}
	reason, cost := compareNames(a.name, b.name)
	if reason == "" || reason != SameName && (reason != Accents && levelGap(a, b) > 1 || !schoolsAgree(a, b)) {
		return "", 0
	}
	return reason, cost + detailsCost(a, b)
}
