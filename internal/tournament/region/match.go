package region

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"contig/internal/store"
	"contig/internal/tools/problem"
	"contig/internal/tools/samechild"
)

// Package samechild decides who is the same child. This file only puts results to it.

// Respelling is a child whom a school's new results give under another name, and who is kept as the same child.
type Respelling struct {
	ID     uuid.UUID `json:"id"`
	From   string    `json:"from" example:"Isabel Marquez"`
	To     string    `json:"to" example:"Isabel Márquez"`
	School string    `json:"school" example:"Maple Co-op"`
}

func describe(p store.Player) samechild.Child {
	return samechild.Child{Name: p.Name, Grade: p.Grade, Age: p.Age, ExternalID: p.ExternalID, ChildID: p.ChildID}
}

// describeAll describes one school's children. A result is the total, or else the place, or else the position among those of one grade in a list of names.
func describeAll(list []*result) []samechild.Child {
	group := func(x *result) string { return fmt.Sprint(x.Contest, level(x.child)) }
	positions := map[string][]int{}
	for _, x := range list {
		if !x.Dropped && !x.Unlisted {
			positions[group(x)] = append(positions[group(x)], x.Position)
		}
	}
	for _, list := range positions {
		slices.Sort(list)
	}
	children := make([]samechild.Child, len(list))
	for i, x := range list {
		children[i] = describe(x.child)
		switch {
		case x.Total != nil:
			children[i].Result = fmt.Sprint("total ", *x.Total)
		case x.Place != nil:
			children[i].Result = fmt.Sprint("place ", *x.Place)
		case !x.Dropped && !x.Unlisted:
			ahead, _ := slices.BinarySearch(positions[group(x)], x.Position)
			children[i].Result = fmt.Sprint("place ", ahead+1)
		}
	}
	return children
}

// pairUp gives each child of the fresh list their result in the old one, if they have one. When a school sends its
// list again, the same name in another grade is a correction. When two schools' lists are merged, it is another child.
func pairUp(old, fresh []*result, merging bool) map[*result]*result {
	match := samechild.Resent
	if merging {
		match = samechild.Lists
	}
	pairs := map[*result]*result{}
	for i, m := range match(describeAll(old), describeAll(fresh)) {
		if m.Verdict == samechild.Same {
			pairs[fresh[i]] = old[m.Known]
		}
	}
	return pairs
}

// respellings lists the children whose names have changed since before.
func respellings(own *school, before []*result) (list []Respelling) {
	was := map[uuid.UUID]string{}
	for _, x := range before {
		was[x.ID] = x.child.Name
	}
	for _, x := range own.results {
		if from, ok := was[x.ID]; ok && from != x.child.Name {
			list = append(list, Respelling{ID: x.ID, From: from, To: x.child.Name, School: own.Name})
		}
	}
	return list
}

// nearMisses warns of each new child who is like one who has gone, but not enough to be taken for them.
func nearMisses(before, fresh []*result) (warnings []problem.Row) {
	without := func(these, others []*result) []*result {
		ids := map[uuid.UUID]bool{}
		for _, x := range others {
			ids[x.ID] = true
		}
		return slices.DeleteFunc(slices.Clone(these), func(x *result) bool { return ids[x.ID] || x.Dropped })
	}
	gone, added := without(before, fresh), without(fresh, before)
	for i, m := range samechild.Lists(describeAll(gone), describeAll(added)) {
		if m.Verdict != samechild.New {
			warnings = append(warnings, problem.Row{Message: fmt.Sprintf(
				"%s is taken for another child than %s, who is not in these results. If they are one child, send the new spelling with the old grade and result first, and then correct those.",
				added[i].child.Name, gone[m.Known].child.Name)})
		}
	}
	return warnings
}

// listing is a result, with its school.
type listing struct {
	own *school
	*result
}

// addedByHand finds the children who are on the roster although they were never enrolled.
func (r *regional) addedByHand(ctx context.Context, listings []listing) (map[*result]*uuid.UUID, error) {
	listings = slices.DeleteFunc(slices.Clone(listings), func(l listing) bool { return l.EnrolledID != nil })
	if len(listings) == 0 {
		return nil, nil
	}
	enrolledBy, err := r.enrolledBy(ctx)
	if err != nil {
		return nil, err
	}
	var ids []uuid.UUID
	var known, incoming []samechild.Child
	for _, p := range r.Children() {
		if enrolledBy[p.ID] == nil && p.ErasedAt == nil {
			child := describe(*p.Player)
			child.School = p.School
			ids, known = append(ids, p.ID), append(known, child)
		}
	}
	for _, l := range listings {
		child := describe(l.child)
		child.School = l.own.Name
		incoming = append(incoming, child)
	}
	found := map[*result]*uuid.UUID{}
	for i, m := range samechild.Lists(known, incoming) {
		if m.Verdict == samechild.Same {
			found[listings[i].result] = &ids[m.Known]
		}
	}
	return found, nil
}

// hideAtOnce takes children off the public pages without waiting for anyone to enroll again.
func (r *regional) hideAtOnce(ctx context.Context, listings []listing) error {
	byHand, err := r.addedByHand(ctx, listings)
	if err != nil {
		return err
	}
	var ids []uuid.UUID
	for _, l := range listings {
		if id := cmp.Or(l.EnrolledID, byHand[l.result]); id != nil {
			ids = append(ids, *id)
		}
	}
	return r.Hide(ctx, ids)
}

func (s *school) hiddenOf(list []*result) (hidden []listing) {
	for _, x := range list {
		if x.child.Hidden {
			hidden = append(hidden, listing{s, x})
		}
	}
	return hidden
}
