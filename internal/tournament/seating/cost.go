package seating

// wish is something that a good seating does, and may have to give up. It
// indexes a cost. The wishes are in falling order of weight.
type wish int

const (
	fixedApart wish = iota // two children who each keep a table could not both stay at it
	oddInTurn              // notOddAgain, as heavy as a season needs it
	noRematch
	notOddAgain
	ownDivision
	familyApart
	schoolApart
	evenStarts // at the end of the tournament
	fewMoves
	evenStartsEarly // after each round on the way
	wishCount
)

// cost measures how far each wish is from being met. Costs compare
// lexicographically, so no amount of a lighter wish buys any of a heavier one.
//
// A pair's kth meeting adds k-1, as does a child's kth time as the odd one out.
// That spreads what cannot be avoided.
type cost [wishCount]int32

func (c *cost) add(other cost) {
	for w := range c {
		c[w] += other[w]
	}
}

func (c *cost) subtract(other cost) {
	for w := range c {
		c[w] -= other[w]
	}
}

func (c cost) less(other cost) bool {
	for w := range c {
		if c[w] != other[w] {
			return c[w] < other[w]
		}
	}
	return false
}

// heaviest returns the first wish with any cost, or wishCount.
func (c cost) heaviest() wish {
	for w := range wishCount {
		if c[w] != 0 {
			return w
		}
	}
	return wishCount
}

// before keeps only the wishes heavier than w.
func (c cost) before(w wish) cost {
	clear(c[w:])
	return c
}

// beforeMoves keeps the wishes that justify changing a published table.
func (c cost) beforeMoves() cost { return c.before(fewMoves) }

func (c cost) meetsAllWishes() bool { return c.heaviest() >= fewMoves }

// leadFrom is what one game adds to a child's lead: starts minus non-starts.
func leadFrom(starts bool) int {
	if starts {
		return 1
	}
	return -1
}

// unevenness is 0 for a lead of -1, 0 or 1, and convex beyond.
func unevenness(lead int) int32 { return int32(lead * lead / 4) }

// addCompany adds, times sign, what seating two children together costs apart
// from a rematch.
func (p *pool) addCompany(c *cost, a, b int, sign int32) {
	if p.fixed[a] && p.fixed[b] {
		c[fixedApart] += sign
	}
	if p.division[a] != p.division[b] && p.division[a] != 0 && p.division[b] != 0 {
		c[ownDivision] += sign
	}
	if p.family[a] == p.family[b] && p.family[a] != 0 {
		c[familyApart] += sign
	}
	if p.school[a] == p.school[b] && p.school[a] != 0 {
		c[schoolApart] += sign
	}
}

// forecastStarts estimates what a table will cost in starts, before starters
// are chosen. Only a child's next game is bound by history: two children who
// are both owed a start should not meet in it. Later games can be paired off
// against each other whoever the partners are.
func (p *pool) forecastStarts(r int, t *table) cost {
	var best cost
	if !p.balanceStarts || p.pastRounds == 0 {
		return best
	}
	for i, starter := range t.seats[:t.size] {
		var c cost
		for child := range t.children {
			if p.firstRound[child] != r {
				continue
			}
			lead := p.pastLead[child]
			if !t.isBye() {
				lead += leadFrom(child == starter)
			}
			if p.lastRound[child] == r {
				c[evenStarts] += unevenness(lead)
			} else {
				c[evenStartsEarly] += unevenness(lead)
			}
		}
		if c == (cost{}) {
			return c
		}
		if i == 0 || c.less(best) {
			best = c
		}
	}
	return best
}
