package seating

import (
	"math/rand/v2"
	"slices"
)

// outcome is a finished seating, with its seats in playing order.
type outcome struct {
	tables [][]table
	cost   cost
}

// Above this many children there is so much room that one search is enough.
const largestRestarted = 64

// drawStream is the second word of the generator's state; the seed is the first.
const drawStream = 0x436f6e746967

func (p *pool) solve() outcome {
	random := rand.New(rand.NewPCG(uint64(p.seed), drawStream))
	drawn := slices.ContainsFunc(p.rounds, func(st roundToSeat) bool { return st.drawn })

	s := p.draw(p.publishedTables, random)
	var best outcome
	if drawn {
		// What can be mended without touching a published table is mended so.
		s.holdPublished = true
		best = s.finish()
		s.holdPublished = false
		if best.cost.heaviest() <= fewMoves {
			best = better(best, s.finish())
		}
	} else {
		best = s.finish()
	}
	if len(p.ids) > largestRestarted || p.settled == len(p.rounds) {
		return best
	}

	fresh := []proposal{roundRobin(p.everyone(), random), noTables}
	if len(p.divisions) > 2 {
		fresh = append(fresh, roundRobin(p.divisions, random))
	}
	for _, propose := range fresh {
		if best.cost.meetsAllWishes() {
			return best
		}
		s := p.draw(propose, random)
		if drawn {
			s.ignoreMoves = true
			s.improve()
			s.ignoreMoves = false
			if best.cost.before(evenStarts).less(s.companyCost(s.tables)) {
				continue
			}
		}
		best = better(best, s.finish())
	}
	if best.cost[noRematch] > 0 && len(p.ids) <= largestExact {
		if tables, ok := p.withoutRematches(); ok {
			best = better(best, p.draw(func(r int) []table { return tables[r] }, random).finish())
		}
	}
	return best
}

// better prefers the first of two equals.
func better(a, b outcome) outcome {
	if b.cost.less(a.cost) {
		return b
	}
	return a
}

// finish searches from the schedule as it stands, and chooses the starters.
func (s *schedule) finish() outcome {
	s.improve()
	s.postponeRepeats()
	company := s.companyCost(s.tables)
	best, uneven := s.chooseStarters()
	best.cost.add(company)
	return s.swapForStarts(best, uneven)
}

const (
	mostStartTrials = 150
	// startEffort bounds the trials times the seats that each must orient.
	startEffort = 40_000
	// startPicks is how many swaps are weighed to find one worth a trial.
	startPicks = 12
)

// swapForStarts handles what no choice of starters can: partners who are owed
// the same seat. It tries swaps that cost no heavier wish, choosing the
// starters afresh after each. uneven lists the children to try them on.
func (s *schedule) swapForStarts(best outcome, uneven []int) outcome {
	current := best.cost
	trials := min(mostStartTrials, startEffort/max(1, len(s.ids)*len(s.rounds)))
	for picks := trials * startPicks; picks > 0 && trials > 0 && len(uneven) > 0; picks-- {
		r, a := s.random.IntN(len(s.rounds)), pick(uneven, s.random)
		if !s.movable(r, a) {
			continue
		}
		a, b := s.anyChild(s.tableAt(r, a)), pick(s.rounds[r].free, s.random)
		if !s.canSwap(r, a, b) {
			continue
		}
		change := s.swapCost(r, a, b)
		if (cost{}).less(change.before(evenStarts)) || current[evenStarts] == 0 && change[fewMoves] > current[fewMoves] {
			continue
		}
		trials--
		s.swap(r, a, b)
		next, stillUneven := s.chooseStarters()
		next.cost.add(current.before(evenStarts))
		next.cost.add(change.before(evenStarts))
		if current.less(next.cost) {
			s.swap(r, a, b)
			continue
		}
		current, uneven, best = next.cost, stillUneven, better(best, next)
	}
	return best
}
