package seating_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/uuid"

	"contig/internal/tournament/seating"
)

// canAvoidRematches tries every seating of every upcoming round. Pairs are bits.
func canAvoidRematches(req seating.Request) bool {
	bit := map[[2]uuid.UUID]uint64{}
	bitsOf := func(round seating.Round) (bits uint64) {
		for _, pair := range pairsIn(round) {
			if bit[pair] == 0 {
				bit[pair] = 1 << len(bit)
			}
			bits |= bit[pair]
		}
		return bits
	}
	var met uint64
	for _, round := range req.History {
		met |= bitsOf(round)
	}
	choices := make([][]uint64, len(req.Upcoming))
	for r := range choices {
		for _, round := range everyRound(attending(req, r), req.Odd, func(a, b uuid.UUID) bool { return bit[pairKey(a, b)]&met == 0 }) {
			choices[r] = append(choices[r], bitsOf(round))
		}
	}
	failed := map[[2]uint64]bool{}
	var extend func(r int, met uint64) bool
	extend = func(r int, met uint64) bool {
		if r == len(choices) {
			return true
		}
		if failed[[2]uint64{uint64(r), met}] {
			return false
		}
		failed[[2]uint64{uint64(r), met}] = true
		return slices.ContainsFunc(choices[r], func(bits uint64) bool { return bits&met == 0 && extend(r+1, met|bits) })
	}
	return extend(0, met)
}

// mostRounds is how many rounds n children can play with no rematch.
func mostRounds(n int, odd seating.Odd) int {
	if n%2 == 1 && odd == seating.Trio {
		return map[int]int{3: 1, 5: 1, 7: 3, 9: 6}[n]
	}
	return n - 1 + n%2
}

func TestTriosAllowNoMoreRoundsWithoutARematch(t *testing.T) {
	t.Parallel()
	// Nine children have 36 pairs, and six rounds with a trio use them all.
	for _, n := range []int{3, 5, 7} {
		if rounds := mostRounds(n, seating.Trio) + 1; canAvoidRematches(request(roster(n), rounds, seating.Trio, 0)) {
			t.Errorf("%d children can play %d rounds", n, rounds)
		}
	}
}

// oneAtATime plans as the service does, keeping only the first round of each call.
func oneAtATime(t *testing.T, req seating.Request) []seating.Round {
	t.Helper()
	for len(req.Upcoming) > 0 {
		req.History = append(slices.Clip(req.History), plan(t, req)[0])
		req.Upcoming = req.Upcoming[1:]
	}
	return req.History
}

func TestNoRematchUpToAFullRoundRobin(t *testing.T) {
	t.Parallel()
	for n := 2; n <= 10; n++ {
		for _, odd := range oddModes[:1+2*(n%2)] {
			for rounds := range mostRounds(n, odd) {
				for seed := range scale(2) {
					// Some cases bring in a lighter wish to pull against this one.
					schools := []int{n, n, n, 3}[(seed+rounds)%4]
					req := request(fromSchools(n, schools), rounds+1, odd, seed)
					together := plan(t, req)
					if judge(req.Children, together).rematches > 0 {
						t.Errorf("%d children, %s, seed %d: a rematch in%s", n, odd, seed, show(together))
					}
					if apart := oneAtATime(t, req); show(apart) != show(together) {
						t.Errorf("%d children, %s, seed %d: one round at a time gives%s\nnot%s", n, odd, seed, show(apart), show(together))
					}
				}
			}
		}
	}
}

// randomHistory seats rounds with no thought for later ones, and no rematch.
func randomHistory(req seating.Request, rounds int) []seating.Round {
	random := seeded(int(req.Seed))
	var history []seating.Round
	met := map[[2]uuid.UUID]bool{}
	for range rounds {
		all := everyRound(attending(req, 0), req.Odd, func(a, b uuid.UUID) bool { return !met[pairKey(a, b)] })
		if len(all) == 0 {
			break
		}
		round := all[random.IntN(len(all))]
		for _, pair := range pairsIn(round) {
			met[pair] = true
		}
		for _, table := range round.Tables {
			random.Shuffle(len(table.Seats), func(i, j int) { table.Seats[i], table.Seats[j] = table.Seats[j], table.Seats[i] })
		}
		history = append(history, round)
	}
	return history
}

func TestNoRematchAfterAnyHistoryWheneverSomeScheduleHasNone(t *testing.T) {
	t.Parallel()
	outcomes := map[bool]int{}
	for seed := range scale(60) {
		random := seeded(seed)
		n, odd := 4+random.IntN(7), oddModes[random.IntN(3)]
		total := max(mostRounds(n, odd), 2)
		left := 1 + random.IntN(min(total-1, 4))
		req := request(roster(n), left, odd, seed)
		req.History = randomHistory(req, total-left)
		for r := range req.Upcoming {
			if random.IntN(4) == 0 {
				req.Upcoming[r].Away = ids(random.IntN(n))
			}
		}
		rounds := slices.Concat(req.History, plan(t, req))
		possible := canAvoidRematches(req)
		outcomes[possible]++
		if avoided := judge(req.Children, rounds).rematches == 0; avoided != possible {
			t.Errorf("seed %d: avoided rematches: %t, but possible: %t%s", seed, avoided, possible, show(rounds))
		}
		rounds, found, finished := seating.Backtrack(req)
		if !finished || found != possible || found && judge(req.Children, slices.Concat(req.History, rounds)).rematches > 0 {
			t.Errorf("seed %d: the complete search found: %t, finished: %t, but possible: %t%s", seed, found, finished, possible, show(rounds))
		}
	}
	if outcomes[true] < 10 || outcomes[false] < 10 {
		t.Errorf("the cases are lopsided: %v", outcomes)
	}
}

func TestARoundRobinIsCompletedFromAnotherSeedsOpening(t *testing.T) {
	t.Parallel()
	for seed := range scale(24) {
		n, odd := 7+seed%4, oddModes[seed/4%3]
		total := mostRounds(n, odd)
		req := request(roster(n), total, odd, seed)
		opening := plan(t, req)[:1+seeded(seed).IntN(total-1)]
		req.History, req.Upcoming, req.Seed = opening, req.Upcoming[len(opening):], req.Seed+1000
		if rounds := slices.Concat(opening, plan(t, req)); judge(req.Children, rounds).rematches > 0 {
			t.Errorf("seed %d: a rematch in%s", seed, show(rounds))
		}
	}
}

// fewestFaults tries every schedule, and every choice of starters for the best.
func fewestFaults(req seating.Request) []int {
	var best []int
	var extend func(rounds []seating.Round)
	extend = func(rounds []seating.Round) {
		company := judge(req.Children, rounds).list()
		company[len(company)-1] = 0
		if best != nil && slices.Compare(company, best) >= 0 {
			return
		}
		r := len(rounds) - len(req.History)
		if r == len(req.Upcoming) {
			company[len(company)-1] = evenestStarts(req, rounds)
			if best == nil || slices.Compare(company, best) < 0 {
				best = company
			}
			return
		}
		for _, round := range everyRound(attending(req, r), req.Odd, func(_, _ uuid.UUID) bool { return true }) {
			extend(append(slices.Clip(rounds), round))
		}
	}
	extend(req.History)
	return best
}

func evenestStarts(req seating.Request, rounds []seating.Round) int {
	lead := map[uuid.UUID]int{}
	var open []seating.Table
	for r, round := range rounds {
		for _, table := range round.Tables {
			for _, child := range table.Seats {
				lead[child]--
			}
			if r < len(req.History) {
				lead[table.Seats[0]] += 2
			} else {
				open = append(open, table)
			}
		}
	}
	var least func(open []seating.Table) int
	least = func(open []seating.Table) int {
		best := 0
		if len(open) == 0 {
			for _, child := range req.Children {
				best += lead[child.ID] * lead[child.ID] / 4
			}
			return best
		}
		for i, starter := range open[0].Seats {
			lead[starter] += 2
			if got := least(open[1:]); i == 0 || got < best {
				best = got
			}
			lead[starter] -= 2
		}
		return best
	}
	return least(open)
}

func TestSmallPoolsGetTheBestScheduleThereIs(t *testing.T) {
	t.Parallel()
	seeds, missed := scale(40), 0
	for seed := range seeds {
		random := seeded(seed)
		children := roster(3 + random.IntN(4))
		for i := range children {
			children[i].Division = fmt.Sprint(random.IntN(2))
			children[i].Family = fmt.Sprint(random.IntN(5))
			children[i].School = fmt.Sprint(random.IntN(3))
		}
		req := request(children, 1+random.IntN(3), oddModes[random.IntN(3)], seed)
		req.History = randomHistory(req, random.IntN(3))
		if random.IntN(3) == 0 {
			req.Upcoming[0].Away = ids(0)
		}
		rounds := slices.Concat(req.History, plan(t, req))
		if got, want := judge(children, rounds).list(), fewestFaults(req); !slices.Equal(got, want) {
			missed++
			t.Logf("seed %d: got faults %v, want %v%s", seed, got, want, show(rounds))
		}
	}
	// Only rematches are searched completely.
	if missed > seeds/500 {
		t.Errorf("%d of %d pools missed the best schedule", missed, seeds)
	}
}

// The brute force cannot reach this many open rounds, so this checks that the
// complete search comes to an answer, and that Plan does as well as it.
func TestLongSchedulesWithAbsencesAreDecided(t *testing.T) {
	t.Parallel()
	seeds, undecided := scale(10), 0
	for seed := range seeds {
		random := seeded(seed)
		n, odd := 7+random.IntN(4), oddModes[random.IntN(3)]
		fixed := random.IntN(3)
		req := request(roster(n), mostRounds(n, odd)-fixed+random.IntN(2), odd, seed)
		req.History = randomHistory(req, fixed)
		for r := range req.Upcoming {
			for range random.IntN(2) * random.IntN(3) {
				req.Upcoming[r].Away = append(req.Upcoming[r].Away, id(random.IntN(n)))
			}
		}
		_, found, finished := seating.Backtrack(req)
		rounds := slices.Concat(req.History, plan(t, req))
		if !finished {
			undecided++
			t.Logf("seed %d: the complete search ran out of steps", seed)
		} else if avoided := judge(req.Children, rounds).rematches == 0; avoided != found {
			t.Errorf("seed %d: avoided rematches: %t, but possible: %t%s", seed, avoided, found, show(rounds))
		}
	}
	if undecided > seeds/50 {
		t.Errorf("%d of %d cases were not decided", undecided, seeds)
	}
}
