package seating

import (
	"slices"

	"github.com/google/uuid"
)

// pool is a Request with children as roster indexes and keys as small numbers.
// Nothing changes it once it is built.
type pool struct {
	ids   []uuid.UUID
	index map[uuid.UUID]int
	// These hold a group number for each child, 0 for none.
	division, family, school []int
	divisions                [][]int // the children of each division number
	fixed                    []bool

	balanceStarts bool
	seed          int64
	oddWish       wish // what being the odd one out again counts against

	pastRounds int
	pastPairs  [][2]int
	pastOdd    []int // how often each child has been the odd one out
	pastLead   []int // each child's starts minus non-starts

	rounds []roundToSeat
	// The first and last upcoming round that each child attends.
	firstRound, lastRound []int
	// settled is how many opening rounds make whole round robins. No seating of
	// those rounds is better than another, so the search leaves them alone.
	settled int
}

// roundToSeat is what is known about an upcoming round before it is seated.
type roundToSeat struct {
	attending int
	pinned    []table
	free      []int // the children who attend and are not pinned
	isFree    []bool
	odd       Odd // how an odd number of free children sit

	drawn       bool
	published   []table // the tables of Previous whose children all attend
	publishedAt []int   // each child's index in published
}

func newPool(req Request) *pool {
	p := &pool{
		index:         make(map[uuid.UUID]int, len(req.Children)),
		balanceStarts: req.BalanceStarts,
		seed:          req.Seed,
		pastRounds:    len(req.History),
		oddWish:       notOddAgain,
	}
	if req.Season {
		p.oddWish = oddInTurn
	}
	children := make([]Child, 0, len(req.Children))
	for _, child := range req.Children {
		if _, repeated := p.index[child.ID]; repeated || child.ID == uuid.Nil {
			continue
		}
		p.index[child.ID] = len(p.ids)
		p.ids = append(p.ids, child.ID)
		p.fixed = append(p.fixed, child.Fixed)
		children = append(children, child)
	}
	p.division = numberGroups(children, func(c Child) string { return c.Division })
	p.family = numberGroups(children, func(c Child) string { return c.Family })
	p.school = numberGroups(children, func(c Child) string { return c.School })
	for c, d := range p.division {
		for len(p.divisions) <= d {
			p.divisions = append(p.divisions, nil)
		}
		p.divisions[d] = append(p.divisions[d], c)
	}

	p.readHistory(req.History)
	p.firstRound, p.lastRound = filled(len(p.ids), nowhere), filled(len(p.ids), nowhere)
	for _, u := range req.Upcoming {
		p.addRoundToSeat(u, req.Odd)
	}
	p.settled = p.wholeRoundRobins()
	return p
}

// numberGroups numbers keys from 1 in roster order. A group that holds every
// child counts as none, since no seating can keep it apart.
func numberGroups(children []Child, key func(Child) string) []int {
	numbers := map[string]int{"": 0}
	groups := make([]int, len(children))
	for c, child := range children {
		n, known := numbers[key(child)]
		if !known {
			n = len(numbers)
			numbers[key(child)] = n
		}
		groups[c] = n
	}
	if !slices.ContainsFunc(groups, func(n int) bool { return n != 1 }) {
		clear(groups)
	}
	return groups
}

func (p *pool) readHistory(history []Round) {
	p.pastOdd, p.pastLead = make([]int, len(p.ids)), make([]int, len(p.ids))
	var here []int
	for _, round := range history {
		for _, id := range round.Byes {
			if c, ok := p.index[id]; ok {
				p.pastOdd[c]++
			}
		}
		for _, t := range round.Tables {
			here = here[:0]
			for seat, id := range t.Seats {
				c, ok := p.index[id]
				if !ok || slices.Contains(here, c) {
					continue
				}
				if t.isOdd() {
					p.pastOdd[c]++
				}
				p.pastLead[c] += leadFrom(seat == 0)
				for _, other := range here {
					p.pastPairs = append(p.pastPairs, [2]int{other, c})
				}
				here = append(here, c)
			}
		}
	}
}

func (t Table) isOdd() bool { return len(t.Seats) != 2 || slices.Contains(t.Seats, uuid.Nil) }

func (p *pool) addRoundToSeat(u Upcoming, odd Odd) {
	st := roundToSeat{isFree: slices.Repeat([]bool{true}, len(p.ids))}
	for _, id := range u.Away {
		if c, ok := p.index[id]; ok {
			st.isFree[c] = false
		}
	}
	for c, attends := range st.isFree {
		if !attends {
			continue
		}
		st.attending++
		if p.firstRound[c] == nowhere {
			p.firstRound[c] = len(p.rounds)
		}
		p.lastRound[c] = len(p.rounds)
	}
	if u.Previous != nil {
		p.readPrevious(&st, *u.Previous)
	}
	st.free = make([]int, 0, st.attending)
	for c, free := range st.isFree {
		if free {
			st.free = append(st.free, c)
		}
	}
	st.odd = StandIn
	if odd == Bye && st.attending > 1 || odd == Trio && len(st.free) > 1 {
		st.odd = odd
	}
	p.rounds = append(p.rounds, st)
}

func (p *pool) readPrevious(st *roundToSeat, previous Round) {
	st.drawn = true
	st.publishedAt = filled(len(p.ids), nowhere)
	keep := func(t table, pinned bool) {
		for c := range t.children {
			if !st.isFree[c] || st.publishedAt[c] != nowhere {
				return
			}
		}
		for c := range t.children {
			st.publishedAt[c] = len(st.published)
			st.isFree[c] = !pinned
		}
		st.published = append(st.published, t)
		if pinned {
			st.pinned = append(st.pinned, t)
		}
	}
	for _, public := range previous.Tables {
		if t, ok := p.readTable(public); ok {
			keep(t, public.Pinned)
		}
	}
	for _, id := range previous.Byes {
		if c, ok := p.index[id]; ok {
			keep(byeFor(c), false)
		}
	}
}

// readTable fails for a table that names a child outside the pool, or that no
// game could be played at.
func (p *pool) readTable(public Table) (table, bool) {
	if len(public.Seats) < 2 || len(public.Seats) > maxSeats {
		return table{}, false
	}
	var t table
	for _, id := range public.Seats {
		c, known := p.index[id]
		if id == uuid.Nil {
			c = standIn
		} else if !known || t.seatOf(c) != nowhere {
			return table{}, false
		}
		t.seats[t.size] = c
		t.size++
	}
	return t, t.childCount() > 0
}

// readRound returns a round's tables and byes, and whether all were readable.
func (p *pool) readRound(round Round) ([]table, bool) {
	tables := make([]table, 0, len(round.Tables)+len(round.Byes))
	for _, public := range round.Tables {
		t, ok := p.readTable(public)
		if !ok {
			return nil, false
		}
		tables = append(tables, t)
	}
	for _, id := range round.Byes {
		c, ok := p.index[id]
		if !ok {
			return nil, false
		}
		tables = append(tables, byeFor(c))
	}
	return tables, true
}

func (p *pool) wholeRoundRobins() int {
	n := len(p.ids)
	if n < 2 || p.pastRounds > 0 {
		return 0
	}
	// In a round robin, two fixed children would meet.
	if first := slices.Index(p.fixed, true); slices.Contains(p.fixed[first+1:], true) {
		return 0
	}
	for _, st := range p.rounds {
		if st.drawn || st.attending < n || n%2 == 1 && st.odd == Trio {
			return 0
		}
	}
	length := n - 1 + n%2
	return len(p.rounds) / length * length
}

// publishedAs returns the published table with the same company, or nil.
func (st *roundToSeat) publishedAs(t *table) *table {
	if !st.drawn {
		return nil
	}
	if i := st.publishedAt[t.firstChild()]; i != nowhere && st.published[i].sameCompany(t) {
		return &st.published[i]
	}
	return nil
}

func filled(n, value int) []int { return slices.Repeat([]int{value}, n) }
