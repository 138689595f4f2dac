package seating_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/google/uuid"

	"contig/internal/tournament/seating"
)

func TestARosterChangeMovesFewChildren(t *testing.T) {
	t.Parallel()
	leave := func(children []seating.Child) []seating.Child { return children[1:] }
	arrive := func(children []seating.Child) []seating.Child { return append(children, seating.Child{ID: id(99)}) }
	replace := func(children []seating.Child) []seating.Child { return arrive(leave(children)) }
	for _, c := range []struct {
		name     string
		children int
		odd      seating.Odd
		change   func([]seating.Child) []seating.Child
		// Each of the two rounds must change one table. More change only where
		// that would offend a heavier wish.
		most int
	}{
		{"one leaves", 40, seating.StandIn, leave, 2},
		{"one arrives", 40, seating.StandIn, arrive, 3},
		{"one is replaced", 40, seating.StandIn, replace, 2},
		{"one leaves an odd pool", 41, seating.StandIn, leave, 4},
		{"one evens out a pool", 41, seating.StandIn, arrive, 2},
		{"one leaves, with byes", 40, seating.Bye, leave, 4},
		{"one leaves, with trios", 40, seating.Trio, leave, 4},
		{"one leaves a large pool", 400, seating.StandIn, leave, 2},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			for seed := range scale(4) {
				req := request(fromSchools(c.children, 21), 3, c.odd, seed)
				before := plan(t, req)
				req = after(req, before, 1)
				req.Children = c.change(req.Children)
				rounds := plan(t, req)
				f := judge(req.Children, slices.Concat(req.History, rounds))
				if changed := changedTables(before[1:], rounds); changed > c.most || f != (faults{}) {
					t.Errorf("seed %d: %+v, and %d tables changed from%s\nto%s", seed, f, changed, show(before), show(rounds))
				}
			}
		})
	}
}

func TestAChildAwayForOneRoundDisturbsOneTable(t *testing.T) {
	t.Parallel()
	for seed := range scale(8) {
		req := request(fromSchools(20, 10), 3, seating.StandIn, seed)
		before := plan(t, req)
		req = after(req, before, 0)
		req.Upcoming[0].Away = ids(seed % 20)
		rounds := plan(t, req)
		wantNoFaults(t, req, rounds)
		// Down to two games, the child may have the same seat in both.
		if changedTables(before[:1], rounds[:1]) != 1 || changedTables(before, rounds) > 2 {
			t.Errorf("seed %d: from%s\nto%s", seed, show(before), show(rounds))
		}
	}
}

func TestKeptTablesKeepTheirIndex(t *testing.T) {
	t.Parallel()
	req := request(roster(8)[1:], 1, seating.StandIn, 1)
	req.Upcoming[0].Previous = new(roundOf(at(7, 6), at(0, 3), at(2, 1), at(4, 5)))
	got := plan(t, req)[0].Tables
	if want := req.Upcoming[0].Previous.Tables; !reflect.DeepEqual(got[0], want[0]) || !reflect.DeepEqual(got[2:], want[2:]) {
		t.Errorf("got%s", show([]seating.Round{{Tables: got}}))
	}
}

func TestAPinnedTableStaysAndLaterRoundsGiveWay(t *testing.T) {
	t.Parallel()
	req := request(fromSchools(8, 4), 2, seating.StandIn, 1)
	pinned := seating.Table{Seats: ids(4, 0), Pinned: true} // two from one school
	req.Upcoming[0].Previous = new(roundOf(at(1, 2), pinned, at(3, 5), at(6, 7)))
	req.Upcoming[1].Previous = new(roundOf(at(0, 4), at(2, 3), at(5, 6), at(7, 1)))
	rounds := plan(t, req)
	if !reflect.DeepEqual(rounds[0], *req.Upcoming[0].Previous) || judge(req.Children, rounds) != (faults{sameSchool: 1}) {
		t.Errorf("got%s", show(rounds))
	}

	req.Upcoming[0].Away = ids(4)
	if tables := plan(t, req)[0].Tables; slices.ContainsFunc(tables, func(table seating.Table) bool { return table.Pinned }) {
		t.Errorf("a table is still pinned without its child: %v", tables)
	}
}

func TestSeatOrderIsLeftAloneWhenTheDiceChooseWhoStarts(t *testing.T) {
	t.Parallel()
	published := []seating.Round{roundOf(at(0, 1), at(2, 3)), roundOf(at(0, 2), at(1, 3))}
	req := after(request(roster(4), 2, seating.StandIn, 1), published, 0)
	req.BalanceStarts = false
	if got := plan(t, req); !reflect.DeepEqual(got, published) {
		t.Errorf("got%s", show(got))
	}
	req.BalanceStarts = true
	got := plan(t, req)
	wantNoFaults(t, req, got)
	if changed := changedTables(published, got); changed != 2 {
		t.Errorf("turned %d tables, want 2:%s", changed, show(got))
	}
}

// A day of random changes. After each, planning again must change nothing.
func TestWithNothingChangedPlanReturnsWhatWasPublished(t *testing.T) {
	t.Parallel()
	for seed := range scale(3) {
		random := seeded(seed)
		child := func(n int) seating.Child {
			return seating.Child{
				ID: id(n), Division: fmt.Sprint(random.IntN(2)),
				Family: fmt.Sprint(random.IntN(9)), School: fmt.Sprint(random.IntN(3)),
			}
		}
		req := request(nil, 3+random.IntN(2), oddModes[seed%3], seed)
		req.BalanceStarts = seed%4 > 0
		for n := range 3 + random.IntN(12) {
			req.Children = append(req.Children, child(n))
		}
		for change := 0; len(req.Upcoming) > 0 && change < 5; change++ {
			rounds := plan(t, req)
			if again := plan(t, after(req, rounds, 0)); !reflect.DeepEqual(again, rounds) {
				t.Fatalf("seed %d, change %d: published%s\nbecame%s", seed, change, show(rounds), show(again))
			}
			req = after(req, rounds, random.IntN(2))
			switch someone := random.IntN(len(req.Children)); {
			case len(req.Upcoming) == 0:
			case random.IntN(4) == 0:
				req.Upcoming[0].Away = []uuid.UUID{req.Children[someone].ID}
			case random.IntN(3) == 0 && len(req.Upcoming[0].Previous.Tables) > 0:
				req.Upcoming[0].Previous.Tables[0].Pinned = true
			case random.IntN(2) == 0 && len(req.Children) > 1:
				req.Children = slices.Delete(req.Children, someone, someone+1)
			default:
				req.Children = append(req.Children, child(100+change))
			}
		}
	}
}

func TestAnUndrawnRoundNeverOverturnsAPublishedOne(t *testing.T) {
	t.Parallel()
	// With these seeds, a second search finds a luckier draw of the later rounds.
	for _, seed := range []int{10, 16} {
		random := seeded(seed)
		children := roster(6 + random.IntN(20))
		for i := range children {
			children[i].Family = fmt.Sprint(random.IntN(len(children) / 2))
			children[i].School = fmt.Sprint(random.IntN(3))
			children[i].Division = fmt.Sprint(random.IntN(2))
		}
		req := request(children, 4, oddModes[seed%3], seed)
		req.History, req.Upcoming, req.Children = plan(t, req)[:1], req.Upcoming[1:], children[1:]
		published := plan(t, req)[:1]
		req.Upcoming[0].Previous = &published[0]
		if got := plan(t, req)[:1]; !reflect.DeepEqual(got, published) {
			t.Errorf("seed %d: published%s\nbecame%s", seed, show(published), show(got))
		}
	}
}

func TestAPublishedRoundGivesWayToItsOwnFaultsAndToLaterRematches(t *testing.T) {
	t.Parallel()
	siblings := request(roster(8), 2, seating.StandIn, 1)
	siblings.Children[0].Family, siblings.Children[1].Family = "Lind", "Lind"
	siblings.Upcoming[0].Previous = new(roundOf(at(0, 1), at(2, 3), at(4, 5), at(6, 7)))
	wantNoFaults(t, siblings, plan(t, siblings))

	// Only these two are left for the second round.
	rematch := request(roster(4), 2, seating.StandIn, 1)
	rematch.Upcoming[0].Previous, rematch.Upcoming[1].Away = new(roundOf(at(0, 1), at(2, 3))), ids(2, 3)
	wantNoFaults(t, rematch, plan(t, rematch))
}
