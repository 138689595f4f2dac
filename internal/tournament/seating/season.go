package seating

import (
	"cmp"
	"slices"
)

// mostRoundsAhead bounds how far PlanNext looks. With more partners than this still to meet, no choice today uses up the last.
const mostRoundsAhead = 15

// PlanNext seats the first upcoming round, which must not be published yet.
//
// A season has no last round to plan up to, and the best partners for today can leave
// none for next month: six children can be stuck after three weeks of a possible five.
// So it also plans on until all have met, as if the same children always came, and
// takes a round of that plan if it is as good for today.
func PlanNext(req Request) Round {
	p := newPool(req)
	best := p.plan(req)[0]
	length := len(p.ids) - 1 + len(p.ids)%2
	if req.Season && length > 2 && len(req.Upcoming[0].Away) == 0 {
		if left := length - len(req.History)%length; left > len(req.Upcoming) && left <= mostRoundsAhead {
			ahead := req
			ahead.Upcoming = make([]Upcoming, left)
			for _, tables := range newPool(ahead).plan(ahead) {
				if !p.companyCost([][]table{best}).less(p.companyCost([][]table{tables})) {
					best = p.owedStartsFirst(tables)
				}
			}
		}
	}
	return p.publish([][]table{best}, req.Upcoming)[0]
}

// owedStartsFirst orders the seats of a round that was planned for later, by the starts so far.
func (p *pool) owedStartsFirst(tables []table) []table {
	lead := func(c int) int {
		if c == standIn {
			return 0
		}
		return p.pastLead[c]
	}
	for i := range tables {
		slices.SortStableFunc(tables[i].seats[:tables[i].size], func(a, b int) int { return cmp.Compare(lead(a), lead(b)) })
	}
	return tables
}
