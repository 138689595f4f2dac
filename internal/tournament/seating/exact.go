package seating

import "math/bits"

const (
	largestExact = 10
	// exactSteps stops a proof that there is no schedule from running away.
	exactSteps = 400_000
)

// childSet has a bit for each child of a small pool.
type childSet uint16

func only(c int) childSet    { return 1 << c }
func (s childSet) size() int { return bits.OnesCount16(uint16(s)) }

func (s childSet) each(yield func(int) bool) {
	for rest := s; rest != 0; rest &= rest - 1 {
		if !yield(bits.TrailingZeros16(uint16(rest))) {
			return
		}
	}
}

// openRound is a round part of the way through being seated. Its odd table is
// still to come exactly when an odd number of children wait.
type openRound struct {
	waiting childSet
	trio    bool
	// ruledOut holds the pairs already shown to lead nowhere in this round.
	ruledOut [largestExact]childSet
}

// backtracker looks through every schedule that has no rematch.
type backtracker struct {
	*pool
	unmet  [largestExact]childSet
	open   []openRound
	tables [][]table
	steps  int
}

// withoutRematches finds tables for the free children of a small pool at which
// nobody meets twice, if there are any.
func (p *pool) withoutRematches() ([][]table, bool) {
	b := p.newBacktracker()
	return b.tables, b.seatRest()
}

func (p *pool) newBacktracker() *backtracker {
	b := &backtracker{pool: p, tables: make([][]table, len(p.rounds))}
	for c := range p.ids {
		b.unmet[c] = (only(len(p.ids)) - 1) &^ only(c)
	}
	for _, pair := range p.pastPairs {
		b.meet(pair[0], pair[1])
	}
	for _, st := range p.rounds {
		round := openRound{trio: st.odd == Trio}
		for _, c := range st.free {
			round.waiting |= only(c)
		}
		b.open = append(b.open, round)
		for _, t := range st.pinned {
			for x, y := range t.pairs {
				b.meet(x, y)
			}
		}
	}
	return b
}

func (b *backtracker) meet(x, y int) {
	b.unmet[x] &^= only(y)
	b.unmet[y] &^= only(x)
}

func (b *backtracker) seatRest() bool {
	if b.steps++; b.steps > exactSteps || !b.enoughPartners() {
		return false
	}
	at, found := b.tightest()
	if !found {
		return true
	}
	r, c := at.round, at.child
	round := &b.open[r]
	partners := b.unmet[c] & round.waiting

	// A pair that fails here would fail in any round in the very same state.
	var twins []int
	for other := range b.open {
		if b.open[other] == *round {
			twins = append(twins, other)
		}
	}
	before := round.ruledOut
	defer func() {
		for _, twin := range twins {
			b.open[twin].ruledOut = before
		}
	}()
	pairs := partners &^ round.ruledOut[c]
	published := pairs & b.publishedMates(at)
	for _, group := range [...]childSet{published, pairs &^ published} {
		for mate := range group.each {
			if b.try(r, pairOf(c, mate)) {
				return true
			}
			for _, twin := range twins {
				b.open[twin].ruledOut[c] |= only(mate)
				b.open[twin].ruledOut[mate] |= only(c)
			}
		}
	}
	return round.waiting.size()%2 == 1 && b.tryOdd(at, partners)
}

func (b *backtracker) tryOdd(at place, partners childSet) bool {
	switch b.rounds[at.round].odd {
	case Bye:
		return b.try(at.round, byeFor(at.child))
	case Trio:
		for second := range partners.each {
			for third := range (partners & b.unmet[second] & (only(second) - 1)).each {
				if b.try(at.round, trioOf(at.child, second, third)) {
					return true
				}
			}
		}
		return false
	default:
		return b.try(at.round, pairOf(at.child, standIn))
	}
}

func (b *backtracker) try(r int, t table) bool {
	unmet, waiting := b.unmet, b.open[r].waiting
	for x, y := range t.pairs {
		b.meet(x, y)
	}
	for c := range t.children {
		b.open[r].waiting &^= only(c)
	}
	if b.seatRest() {
		b.tables[r] = append(b.tables[r], t)
		return true
	}
	b.unmet, b.open[r].waiting = unmet, waiting
	return false
}

func (b *backtracker) publishedMates(at place) childSet {
	var mates childSet
	if st := &b.rounds[at.round]; st.drawn && st.publishedAt[at.child] != nowhere {
		for c := range st.published[st.publishedAt[at.child]].children {
			mates |= only(c)
		}
	}
	return mates
}

// tightest returns the waiting child with the fewest ways to sit.
func (b *backtracker) tightest() (at place, found bool) {
	fewest := 0
	for r := range b.open {
		round := &b.open[r]
		for c := range round.waiting.each {
			partners := b.unmet[c] & round.waiting
			ways := (partners &^ round.ruledOut[c]).size()
			if round.waiting.size()%2 == 1 {
				ways += b.oddWays(round, partners)
			}
			if !found || ways < fewest {
				at, fewest, found = place{r, c}, ways, true
			}
		}
	}
	return at, found
}

func (b *backtracker) oddWays(round *openRound, partners childSet) int {
	if !round.trio {
		return 1
	}
	ends := 0
	for second := range partners.each {
		ends += (partners & b.unmet[second]).size()
	}
	return ends / 2
}

// enoughPartners counts the new partners that the open seats need, for each
// child and in all, against those still to be had.
func (b *backtracker) enoughPartners() bool {
	var least, most [largestExact]int
	var within [largestExact]childSet
	needed := 0
	for r := range b.open {
		round := &b.open[r]
		size := round.waiting.size()
		fewest, greatest, total := 1, 1, size
		switch {
		case size%2 == 1 && round.trio:
			greatest, total = 2, size+3
		case size%2 == 1:
			fewest, total = 0, size-1
		}
		needed += total
		for c := range round.waiting.each {
			least[c] += fewest
			most[c] += greatest
			within[c] |= round.waiting
		}
	}

	// A child with more unmet partners than seats must pass some over, and
	// each of those must be able to do without that child.
	var partners [largestExact]childSet
	var mayPass, mustPass childSet
	for c := range b.ids {
		partners[c] = b.unmet[c] & within[c]
		switch available := partners[c].size(); {
		case available < least[c]:
			return false
		case available > most[c]:
			mustPass |= only(c)
			mayPass |= only(c)
		case available > least[c]:
			mayPass |= only(c)
		}
	}
	for c := range b.ids {
		passed := max(0, partners[c].size()-most[c])
		if passed > (partners[c] & mayPass).size() {
			return false
		}
		// Passing over a child who could have used the game loses it for both.
		lostToOthers := max(0, passed-(partners[c]&mustPass).size())
		needed -= partners[c].size() - passed - lostToOthers
	}
	return needed <= 0
}
