package seating

import (
	"math/rand/v2"
	"slices"
)

// schedule is a seating of all the upcoming rounds that is being worked on. It
// says who sits together; chooseStarters gives the seats their order.
type schedule struct {
	*pool
	random *rand.Rand

	// Each round has its pinned tables first and its odd table last.
	tables   [][]table
	tableOf  [][]int // by round and child
	met      meetings
	timesOdd []int

	ignoreMoves   bool // search as if nothing were published
	holdPublished bool // leave every published table that still stands
}

// place is a child in a round.
type place struct{ round, child int }

func (p *pool) newSchedule(random *rand.Rand) *schedule {
	s := &schedule{
		pool:     p,
		random:   random,
		met:      newMeetings(len(p.ids), p.pastRounds+len(p.rounds)),
		timesOdd: slices.Clone(p.pastOdd),
	}
	for _, pair := range p.pastPairs {
		s.met.add(pair[0], pair[1])
	}
	return s
}

func (s *schedule) addRound(tables []table) {
	tableOf := filled(len(s.ids), nowhere)
	for i := range tables {
		for c := range tables[i].children {
			tableOf[c] = i
		}
		s.record(&tables[i])
	}
	s.tables = append(s.tables, tables)
	s.tableOf = append(s.tableOf, tableOf)
}

// pairs yields each two children at the table.
func (t *table) pairs(yield func(a, b int) bool) {
	for i, a := range t.seats[:t.size] {
		for _, b := range t.seats[:i] {
			if a != standIn && b != standIn && !yield(a, b) {
				return
			}
		}
	}
}

func (s *schedule) record(t *table) {
	for a, b := range t.pairs {
		s.met.add(a, b)
	}
	if t.isOdd() {
		for c := range t.children {
			s.timesOdd[c]++
		}
	}
}

func (s *schedule) forget(t *table) {
	for a, b := range t.pairs {
		s.met.remove(a, b)
	}
	if t.isOdd() {
		for c := range t.children {
			s.timesOdd[c]--
		}
	}
}

func (s *schedule) tableAt(r, child int) *table { return &s.tables[r][s.tableOf[r][child]] }

// swap exchanges two children at different tables. Doing it again undoes it.
func (s *schedule) swap(r, a, b int) {
	ta, tb := s.tableAt(r, a), s.tableAt(r, b)
	s.forget(ta)
	s.forget(tb)
	*ta, *tb = ta.replacing(a, b), tb.replacing(b, a)
	s.record(ta)
	s.record(tb)
	s.tableOf[r][a], s.tableOf[r][b] = s.tableOf[r][b], s.tableOf[r][a]
}

func (s *schedule) movable(r, child int) bool {
	st := &s.rounds[r]
	if r < s.settled || !st.isFree[child] {
		return false
	}
	return !s.holdPublished || st.publishedAs(s.tableAt(r, child)) == nil
}

func (s *schedule) canSwap(r, a, b int) bool {
	return s.tableOf[r][a] != s.tableOf[r][b] && s.movable(r, b)
}

// swapCost is the change in cost that swap would make.
func (s *schedule) swapCost(r, a, b int) cost {
	c := s.companySwapCost(r, a, b)
	s.addLightSwapCost(&c, r, a, b)
	return c
}

// companySwapCost is the part of swapCost that is heavier than starts.
func (s *schedule) companySwapCost(r, a, b int) cost {
	var c cost
	s.addReplacing(&c, r, a, b)
	s.addReplacing(&c, r, b, a)
	return c
}

func (s *schedule) addReplacing(c *cost, r, leaves, arrives int) {
	t := s.tableAt(r, leaves)
	for _, mate := range t.seats[:t.size] {
		if mate == leaves || mate == standIn {
			continue
		}
		c[noRematch] += int32(s.met.count(mate, arrives) - s.met.count(mate, leaves) + 1)
		s.addCompany(c, mate, arrives, 1)
		s.addCompany(c, mate, leaves, -1)
	}
	// A round has one odd table that is not pinned, so the other table is even.
	if t.isOdd() {
		c[s.oddWish] += int32(s.timesOdd[arrives] - s.timesOdd[leaves] + 1)
	}
}

func (s *schedule) addLightSwapCost(c *cost, r, a, b int) {
	if !s.rounds[r].drawn && s.pastRounds == 0 {
		return
	}
	ta, tb := s.tableAt(r, a), s.tableAt(r, b)
	newA, newB := ta.replacing(a, b), tb.replacing(b, a)
	c.add(s.lightCost(r, &newA))
	c.add(s.lightCost(r, &newB))
	c.subtract(s.lightCost(r, ta))
	c.subtract(s.lightCost(r, tb))
}

// lightCost is the part of a table's cost that comes from starts and moves.
func (s *schedule) lightCost(r int, t *table) cost {
	c := s.forecastStarts(r, t)
	if st := &s.rounds[r]; st.drawn && !s.ignoreMoves && st.publishedAs(t) == nil {
		c[fewMoves] = int32(t.childCount())
	}
	return c
}

// repeatCost counts the other times that a table's children meet or are odd.
// own is 1 if the table is itself recorded, and 0 if not.
func (s *schedule) repeatCost(t *table, own int) cost {
	var c cost
	for a, b := range t.pairs {
		c[noRematch] += int32(s.met.count(a, b) - own)
	}
	if t.isOdd() {
		for child := range t.children {
			c[s.oddWish] += int32(s.timesOdd[child] - own)
		}
	}
	return c
}

// worstUnmetWish returns the heaviest wish that a table fails to meet, or wishCount if it meets all.
func (s *schedule) worstUnmetWish(r int, t *table) wish {
	c := s.repeatCost(t, 1)
	for a, b := range t.pairs {
		s.addCompany(&c, a, b, 1)
	}
	c.add(s.lightCost(r, t))
	return c.heaviest()
}

// companyCost is what rounds cost in the wishes heavier than starts.
func (p *pool) companyCost(rounds [][]table) cost {
	var total cost
	replay := p.newSchedule(nil)
	for _, tables := range rounds {
		for i := range tables {
			total.add(replay.repeatCost(&tables[i], 0))
			replay.record(&tables[i])
			for a, b := range tables[i].pairs {
				p.addCompany(&total, a, b, 1)
			}
		}
	}
	return total
}

// fullCost adds the starts after the last of rounds, whose seats are in order.
func (p *pool) fullCost(rounds [][]table) cost {
	total := p.companyCost(rounds)
	if !p.balanceStarts {
		return total
	}
	leads := slices.Clone(p.pastLead)
	for _, tables := range rounds {
		for _, t := range tables {
			for c := range t.children {
				if !t.isBye() {
					leads[c] += leadFrom(c == t.seats[0])
				}
			}
		}
	}
	for _, lead := range leads {
		total[evenStarts] += unevenness(lead)
	}
	return total
}

// postponeRepeats reorders rounds that could stand in for each other, so that
// rematches and second byes come as late as they can. A day that is cut short
// then never reaches them.
func (s *schedule) postponeRepeats() {
	if s.companyCost(s.tables).heaviest() > notOddAgain {
		return
	}
	replay := s.newSchedule(s.random)
	for r := range s.tables {
		next, least := r, cost{}
		for other := r; other < len(s.tables); other++ {
			if other > r && !s.interchangeable(r, other) {
				continue
			}
			var c cost
			for i := range s.tables[other] {
				c.add(replay.repeatCost(&s.tables[other][i], 0))
			}
			if other == r || c.less(least) {
				next, least = other, c
			}
			if least == (cost{}) {
				break
			}
		}
		s.tables[r], s.tables[next] = s.tables[next], s.tables[r]
		s.tableOf[r], s.tableOf[next] = s.tableOf[next], s.tableOf[r]
		for i := range s.tables[r] {
			replay.record(&s.tables[r][i])
		}
	}
}

func (p *pool) interchangeable(early, late int) bool {
	a, b := &p.rounds[early], &p.rounds[late]
	return early >= p.settled && !a.drawn && !b.drawn && slices.Equal(a.free, b.free)
}
