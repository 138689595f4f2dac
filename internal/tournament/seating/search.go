package seating

// Effort is counted in swaps weighed, never in time, so that a seed gives the
// same draw on every machine.
const (
	// A round with more free children than this is sampled.
	sampleSize = 48
	// The longest run of swaps tried before giving up and undoing it.
	longestChain = 10
	// Failed chains in a row after which a pass moves on to the next wish.
	failuresPerWish = 48

	patiencePerSeat = 600
	mostPatience    = 40_000
	baseEffort      = 600_000
	effortPerSeat   = 40
)

// search improves a schedule by chains of swaps. A chain starts at a table that
// fails a wish, makes the best swap even if that hurts, and goes on to mend
// what the swap broke. It is kept only if it ends no worse than it began, so the
// schedule in hand is always the best one seen.
type search struct {
	*schedule
	effort   int
	suspects [][]int // by round, children at tables with an unmet wish

	chain      []step
	candidates []int
}

// step is a swap, and the table that it was meant to mend.
type step struct {
	round, a, b int
	broken      table
}

func (s *schedule) improve() {
	seats := len(s.ids) * (len(s.rounds) - s.settled)
	patience := min(patiencePerSeat*seats, mostPatience)
	limit := baseEffort + effortPerSeat*seats

	x := search{schedule: s, suspects: make([][]int, len(s.rounds))}
	for lastGain := 0; x.effort-lastGain < patience && x.effort < limit; {
		toMend, found := x.survey()
		if !found {
			return
		}
		for _, places := range toMend {
			shuffle(places, s.random)
			failures := 0
			for _, at := range places {
				if failures == failuresPerWish || x.effort >= limit {
					break
				}
				if !s.movable(at.round, at.child) || s.worstUnmetWish(at.round, s.tableAt(at.round, at.child)) == wishCount {
					continue
				}
				failures++
				if x.mend(at) {
					lastGain, failures = x.effort, 0
				}
			}
		}
	}
}

// survey lists one child from each movable table that has an unmet wish, by that wish.
func (x *search) survey() (toMend [wishCount][]place, found bool) {
	for r := x.settled; r < len(x.tables); r++ {
		x.suspects[r] = x.suspects[r][:0]
		x.effort += len(x.tables[r])/4 + 1
		for i := range x.tables[r] {
			t := &x.tables[r][i]
			w := x.worstUnmetWish(r, t)
			if w == wishCount || !x.movable(r, t.firstChild()) {
				continue
			}
			child := x.anyChild(t)
			toMend[w] = append(toMend[w], place{r, child})
			x.suspects[r] = append(x.suspects[r], child)
			found = true
		}
	}
	return toMend, found
}

func (s *schedule) anyChild(t *table) int {
	if c := pick(t.seats[:t.size], s.random); c != standIn {
		return c
	}
	return t.firstChild()
}

// mend runs one chain, and reports whether it lowered the cost.
func (x *search) mend(at place) bool {
	x.chain = x.chain[:0]
	var total cost
	// Some chains open with a random swap, or the search would circle among the
	// same few harmless ones.
	blind := x.random.IntN(3) == 0
	for range longestChain {
		other, change := x.bestSwap(at, blind)
		if other == nowhere {
			break
		}
		blind = false
		r := at.round
		x.chain = append(x.chain, step{r, at.child, other, *x.tableAt(r, at.child)})
		x.swap(r, at.child, other)
		total.add(change)
		if !(cost{}).less(total) {
			return total != cost{}
		}
		var found bool
		if at, found = x.nextToMend(r, at.child, other); !found {
			break
		}
	}
	for i := len(x.chain) - 1; i >= 0; i-- {
		x.swap(x.chain[i].round, x.chain[i].a, x.chain[i].b)
	}
	return false
}

func (x *search) bestSwap(at place, blind bool) (int, cost) {
	candidates := x.swapCandidates(at)
	x.effort += len(candidates)
	best, least := nowhere, cost{}
	from := x.random.IntN(len(candidates))
	for i := range candidates {
		other := candidates[(from+i)%len(candidates)]
		if !x.canSwap(at.round, at.child, other) {
			continue
		}
		change := x.companySwapCost(at.round, at.child, other)
		if best != nowhere && least.before(evenStarts).less(change) {
			continue
		}
		x.addLightSwapCost(&change, at.round, at.child, other)
		if (best == nowhere || change.less(least)) && !x.goesBack(at, other) {
			best, least = other, change
			if blind {
				break
			}
		}
	}
	return best, least
}

// swapCandidates returns everyone in a small round. In a large one it samples
// where a good swap is likely: the odd table, other tables with unmet wishes and the
// divisions at this table.
func (x *search) swapCandidates(at place) []int {
	r := at.round
	free := x.rounds[r].free
	if len(free) <= sampleSize {
		return free
	}
	list := append(x.candidates[:0], x.anyChild(&x.tables[r][len(x.tables[r])-1]))
	for len(list) < sampleSize {
		division := x.divisions[x.division[x.anyChild(x.tableAt(r, at.child))]]
		list = append(list, pick(free, x.random), pick(division, x.random))
		if len(x.suspects[r]) > 0 {
			list = append(list, x.anyChild(x.tableAt(r, pick(x.suspects[r], x.random))))
		}
	}
	x.candidates = list
	return list
}

// goesBack reports whether a swap would remake a table that this chain broke.
func (x *search) goesBack(at place, other int) bool {
	if len(x.chain) == 0 {
		return false
	}
	here := x.tableAt(at.round, at.child).replacing(at.child, other)
	there := x.tableAt(at.round, other).replacing(other, at.child)
	for i := range x.chain {
		done := &x.chain[i]
		if done.round == at.round && (here.sameCompany(&done.broken) || there.sameCompany(&done.broken)) {
			return true
		}
	}
	return false
}

// nextToMend picks where a chain goes on after swapping a and b: the worst of
// the two new tables, or of the tables in other rounds that they now repeat.
func (x *search) nextToMend(r, a, b int) (next place, found bool) {
	worst, equals := wishCount, 0
	consider := func(round int, t *table, w wish) {
		if w > worst || w == wishCount || !x.movable(round, t.firstChild()) {
			return
		}
		if w < worst {
			worst, equals = w, 0
		}
		if equals++; x.random.IntN(equals) == 0 {
			next, found = place{round, x.anyChild(t)}, true
		}
	}
	for _, moved := range [...]int{a, b} {
		t := x.tableAt(r, moved)
		w := x.worstUnmetWish(r, t)
		consider(r, t, w)
		if w > notOddAgain {
			continue
		}
		for round := range x.tables {
			if round == r || x.tableOf[round][moved] == nowhere {
				continue
			}
			if again := x.tableAt(round, moved); repeats(t, again, moved) {
				consider(round, again, w)
			}
		}
	}
	return next, found
}

// repeats reports whether two of a child's tables share a partner or are both odd.
func repeats(t, again *table, child int) bool {
	for mate := range t.children {
		if mate != child && again.seatOf(mate) != nowhere {
			return true
		}
	}
	return t.isOdd() && again.isOdd()
}
