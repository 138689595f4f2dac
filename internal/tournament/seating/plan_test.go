package seating_test

import (
	"flag"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"testing"

	"github.com/google/uuid"

	"contig/internal/tournament/seating"
)

var seedFactor = flag.Int("seeds", 1, "try this many times as many seeds")

func scale(seeds int) int { return seeds * *seedFactor }

func wantNoFaults(t *testing.T, req seating.Request, rounds []seating.Round) {
	t.Helper()
	if f := judge(req.Children, slices.Concat(req.History, rounds)); f != (faults{}) {
		t.Errorf("%d children, %s, seed %d: %+v in%s", len(req.Children), req.Odd, req.Seed, f, show(rounds))
	}
}

func TestARegionalDivisionMeetsEveryWish(t *testing.T) {
	t.Parallel()
	for seed := range scale(200) {
		req := request(fromSchools(40, 21), 3, seating.StandIn, seed)
		wantNoFaults(t, req, plan(t, req))
	}
}

func TestFiveChildrenTakeTurnsToBeOdd(t *testing.T) {
	t.Parallel()
	for seed := range scale(50) {
		for _, odd := range []seating.Odd{seating.StandIn, seating.Bye} {
			req := request(roster(5), 3, odd, seed)
			wantNoFaults(t, req, plan(t, req))
			wantNoFaults(t, req, oneAtATime(t, req))
		}
	}
}

func TestFixedChildrenNeverMeetWhileAnyoneElseCanPlayThem(t *testing.T) {
	t.Parallel()
	for seed := range scale(60) {
		children := roster(4 + seed%17)
		fixed := map[uuid.UUID]bool{}
		for i := range 2 + seed%(len(children)/2-1) {
			children[i].Fixed, fixed[children[i].ID] = true, true
		}
		rounds := plan(t, request(children, 1+seed%5, []seating.Odd{seating.StandIn, seating.Trio, seating.Bye}[seed%3], seed))
		for _, round := range rounds {
			for _, table := range round.Tables {
				if len(slices.DeleteFunc(slices.Clone(table.Seats), func(id uuid.UUID) bool { return !fixed[id] })) > 1 {
					t.Errorf("seed %d: two of the first %d children meet in%s", seed, len(fixed), show(rounds))
				}
			}
		}
	}
}

func TestFamiliesSitApartBeforeSchoolsDo(t *testing.T) {
	t.Parallel()
	for seed := range scale(20) {
		large := roster(12)
		for i := range large {
			large[i].Family = fmt.Sprint(i / 4)
		}
		req := request(large, 6, seating.StandIn, seed)
		wantNoFaults(t, req, plan(t, req))

		// Of two rounds, one has to seat either families or schools together.
		small := fromSchools(4, 2)
		for i := range small {
			small[i].Family = fmt.Sprint(i / 2)
		}
		if f := judge(small, plan(t, request(small, 2, seating.StandIn, seed))); f != (faults{sameSchool: 2}) {
			t.Errorf("seed %d: got %+v, want only two school pairs", seed, f)
		}
	}
}

func TestInAPoolChildrenMeetTheirOwnDivision(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		sizes           []int
		rounds, crossed int
	}{
		{[]int{4, 6}, 3, 0},
		{[]int{2, 8}, 3, 4}, // the two meet once, then have to look elsewhere
		{[]int{5, 7}, 3, 3},
		{[]int{12, 12}, 11, 0},
		{[]int{4, 300}, 3, 0},
	} {
		var children []seating.Child
		for division, size := range c.sizes {
			for range size {
				children = append(children, seating.Child{ID: id(len(children)), Division: fmt.Sprint(division)})
			}
		}
		for seed := range scale(3) {
			f := judge(children, plan(t, request(children, c.rounds, seating.StandIn, seed)))
			if f != (faults{otherDivision: c.crossed}) {
				t.Errorf("divisions of %v, seed %d: got %+v, want only %d mixed tables", c.sizes, seed, f, c.crossed)
			}
		}
	}
}

func TestAHugeSchoolIsSplitAsFarAsItCanBe(t *testing.T) {
	t.Parallel()
	children := fromSchools(1000, 40)
	for i := range 700 {
		children[i].School = "huge"
	}
	if f := judge(children, plan(t, request(children, 3, seating.StandIn, 1))); f != (faults{sameSchool: 3 * 200}) {
		t.Errorf("got %+v, want only 200 school pairs a round", f)
	}
}

func TestALargePoolMeetsEveryWish(t *testing.T) {
	t.Parallel()
	for _, odd := range oddModes {
		req := request(fromSchools(1001, 40), 5, odd, 1)
		if f := judge(req.Children, plan(t, req)); f != (faults{}) {
			t.Errorf("%s: got %+v", odd, f)
		}
	}
}

func TestStartsAreEvenAfterEveryRound(t *testing.T) {
	t.Parallel()
	for seed := range scale(60) {
		random := seeded(seed)
		n := 12 + random.IntN(30)
		req := request(roster(n), 2+random.IntN(6), []seating.Odd{seating.StandIn, seating.Bye}[seed%2], seed)
		req.Upcoming[1].Away = ids(random.IntN(n))
		if seed%3 == 0 {
			req.History = plan(t, request(roster(n), 1, req.Odd, seed+1000))
		}
		rounds := slices.Concat(req.History, plan(t, req))
		for r := range rounds {
			if judge(req.Children, rounds[:r+1]).unevenStarts > 0 {
				t.Errorf("seed %d: uneven after round %d of%s", seed, r+1, show(rounds))
			}
		}
	}
}

func TestRematchesAreSpreadEvenlyAndComeLast(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ children, rounds, roundRobin int }{
		{2, 3, 1}, {3, 7, 3}, {4, 5, 3}, {7, 16, 7}, {12, 30, 11}, {30, 30, 29},
	} {
		req := request(fromSchools(c.children, 3), c.rounds, seating.Bye, 1)
		rounds := plan(t, req)
		if judge(req.Children, rounds[:c.roundRobin]).rematches > 0 {
			t.Errorf("%d children: a rematch before everyone has met%s", c.children, show(rounds))
		}
		met := map[[2]uuid.UUID]int{}
		for _, round := range rounds {
			for _, pair := range pairsIn(round) {
				met[pair]++
			}
		}
		if times := slices.Collect(maps.Values(met)); slices.Max(times)-slices.Min(times) > 1 {
			t.Errorf("%d children: pairs meet from %d to %d times", c.children, slices.Min(times), slices.Max(times))
		}
	}
}

func TestALoneChildPlaysAStandInAndTakesTurnsToStart(t *testing.T) {
	t.Parallel()
	for _, odd := range oddModes {
		req := request(roster(1), 4, odd, 1)
		if f := judge(req.Children, plan(t, req)); f.unevenStarts > 0 {
			t.Errorf("%s: got %+v", odd, f)
		}
	}
}

func TestTheDrawFollowsTheSeedAndNotTheIDs(t *testing.T) {
	t.Parallel()
	req := request(fromSchools(15, 4), 4, seating.Trio, 7)
	want := plan(t, req)

	renamed, original := req, map[uuid.UUID]uuid.UUID{}
	renamed.Children = slices.Clone(req.Children)
	for i, child := range req.Children {
		renamed.Children[i] = seating.Child{ID: uuid.New(), School: fmt.Sprint(4 - i%4)}
		original[renamed.Children[i].ID] = child.ID
	}
	got := plan(t, renamed)
	for _, round := range got {
		for _, table := range round.Tables {
			for seat, child := range table.Seats {
				table.Seats[seat] = original[child]
			}
		}
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("other ids give%s\nnot%s", show(got), show(want))
	}
	req.Seed++
	if reflect.DeepEqual(plan(t, req), want) {
		t.Error("another seed gives the same draw")
	}
}

func TestPlanCopesWithEmptyAndMalformedRequests(t *testing.T) {
	t.Parallel()
	if got := plan(t, request(nil, 2, seating.Trio, 1)); !reflect.DeepEqual(got, make([]seating.Round, 2)) {
		t.Errorf("no children give%s", show(got))
	}
	plan(t, request(roster(4), 0, seating.Bye, 1))

	junk := seating.Round{
		Tables: []seating.Table{{}, at(0), at(1, 1), at(volunteer, volunteer), at(0, 1, 2, 3), at(2, 3), at(3, 2), at(9, 4)},
		Byes:   ids(2, 9, volunteer),
	}
	for _, req := range []seating.Request{
		{History: []seating.Round{junk}, Upcoming: []seating.Upcoming{{Previous: &junk}, {Away: ids(0, 1, 2, 3, 4, 9)}}},
		{Upcoming: []seating.Upcoming{{Previous: &junk}, {Previous: &seating.Round{}}}},
	} {
		req.Children, req.Odd, req.BalanceStarts = roster(5), seating.StandIn, true
		want := plan(t, req)
		req.Children, req.Odd = append(req.Children, seating.Child{}, req.Children[0]), "unheard of"
		if got := seating.Plan(req); !reflect.DeepEqual(got, want) {
			t.Errorf("a nil id, a repeated one and an unknown odd mode give%s\nnot%s", show(got), show(want))
		}
	}
}
