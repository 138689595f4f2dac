package seating

import (
	"slices"

	"github.com/google/uuid"
)

// Compromise is a wish that a round does not meet, and for whom.
type Compromise struct {
	Kind      string
	PlayerIDs []uuid.UUID
}

// The kinds of Compromise.
const (
	Rematch       = "rematch"        // two children have met before
	OddAgain      = "odd_again"      // a child has been the odd one out before
	OtherDivision = "other_division" // two children are from different divisions
	SameFamily    = "same_family"    // two children are from one family
	SameSchool    = "same_school"    // two children are from one school
	UnevenStarts  = "uneven_starts"  // a child's starts and non-starts so far differ by two or more
	Alone         = "alone"          // a child is the only one in the round
)

var kindOrder = []string{Rematch, OddAgain, OtherDivision, SameFamily, SameSchool, UnevenStarts, Alone}

// Compromises lists the wishes that round does not meet, given the rounds
// before it: heaviest kind first, and in table order within a kind. It judges
// any seating, whether planned or made by hand. A seated child who is not among
// children has no division, family or school.
func Compromises(children []Child, earlier []Round, round Round, balanceStarts bool) []Compromise {
	seated := round.children()
	p := newPool(Request{Children: withStrangers(children, seated), History: earlier})
	past := p.newSchedule(nil)
	families := make(map[uuid.UUID]string, len(children))
	for _, child := range children {
		families[child.ID] = child.Family
	}
	oneSchool := !slices.ContainsFunc(children, func(c Child) bool { return c.School != children[0].School })

	found := map[string][]Compromise{}
	report := func(kind string, applies bool, ids ...uuid.UUID) {
		if applies {
			found[kind] = append(found[kind], Compromise{Kind: kind, PlayerIDs: slices.Clone(ids)})
		}
	}
	oddOneOut := func(id uuid.UUID) {
		report(Alone, len(seated) == 1, id)
		report(OddAgain, len(seated) > 1 && p.pastOdd[p.index[id]] > 0, id)
	}
	for _, t := range round.Tables {
		for seat, id := range t.Seats {
			if id == uuid.Nil {
				continue
			}
			c := p.index[id]
			if t.isOdd() {
				oddOneOut(id)
			}
			report(UnevenStarts, balanceStarts && unevenness(p.pastLead[c]+leadFrom(seat == 0)) > 0, id)
			for _, mate := range t.Seats[seat+1:] {
				if mate == uuid.Nil {
					continue
				}
				var company cost
				p.addCompany(&company, c, p.index[mate], 1)
				report(Rematch, past.met.count(c, p.index[mate]) > 0, id, mate)
				report(OtherDivision, company[ownDivision] > 0, id, mate)
				// The pool overlooks a family that is the whole roster; a report does not.
				report(SameFamily, families[id] != "" && families[id] == families[mate], id, mate)
				report(SameSchool, !oneSchool && company[schoolApart] > 0, id, mate)
			}
		}
	}
	for _, id := range round.Byes {
		if id != uuid.Nil {
			oddOneOut(id)
		}
	}

	all := []Compromise{}
	for _, kind := range kindOrder {
		all = append(all, found[kind]...)
	}
	return all
}

func (r Round) children() []uuid.UUID {
	ids := slices.Clone(r.Byes)
	for _, t := range r.Tables {
		ids = append(ids, t.Seats...)
	}
	return slices.DeleteFunc(ids, func(id uuid.UUID) bool { return id == uuid.Nil })
}

// withStrangers appends a bare Child for each id. A pool ignores the repeats.
func withStrangers(children []Child, ids []uuid.UUID) []Child {
	all := append(make([]Child, 0, len(children)+len(ids)), children...)
	for _, id := range ids {
		all = append(all, Child{ID: id})
	}
	return all
}
