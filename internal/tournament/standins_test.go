package tournament_test

import (
	"math/rand/v2"
	"testing"

	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

// oddTables counts a round's stand-ins and trios.
func (g *gym) oddTables(round int) (standIns, trios int) {
	for _, game := range g.Round(round).Games {
		if len(game.Seats) == 3 {
			trios++
		}
		for _, seat := range game.Seats {
			if seat.PlayerID == nil {
				standIns++
			}
		}
	}
	return standIns, trios
}

func TestAbsencesNeverNeedMoreStandInsThanThereAre(t *testing.T) {
	g := newSite(t).gym(t, M{"stand_ins": 1}, 10, 10, 10)
	g.seat(3)
	children, random := g.Players(), rand.New(rand.NewPCG(13, 13))
	division, playing := map[string]string{}, map[string]int{}
	for _, child := range children {
		division[child.ID.String()] = child.Division
		playing[child.Division]++
	}
	mostOdd := 0
	for range 25 {
		child := &children[random.IntN(len(children))]
		if child.Status == "absent" {
			child.Status = "checked_in"
			playing[child.Division]++
		} else {
			child.Status = "absent"
			playing[child.Division]--
		}
		for _, move := range apitest.As[tournament.ChangedPlayer](g.patch(child.ID, M{"status": child.Status}), ok).Moved {
			apitest.Want(t, "the division of a child who moved", division[move.PlayerID.String()], child.Division)
		}
		odd := 0
		for _, size := range playing {
			odd += size % 2
		}
		mostOdd = max(mostOdd, odd)
		for round := 1; round <= 3; round++ {
			if standIns, trios := g.oddTables(round); standIns > 1 || standIns+trios != odd {
				t.Fatalf("round %d has %d stand-ins and %d trios for %d odd divisions", round, standIns, trios, odd)
			}
		}
	}
	apitest.Want(t, "the most odd divisions that were tried", mostOdd, 3)
}

func TestAChangeInTheNumberOfStandInsReseats(t *testing.T) {
	g := newSite(t).gym(t, nil, 5, 5, 1)
	g.seat(1)
	for _, step := range []struct{ limit, want any }{{2, []int{2, 1}}, {0, []int{1, 2}}, {3, []int{3, 0}}, {1, []int{1, 2}}, {nil, []int{3, 0}}} {
		g.Patch(g.At(), M{"stand_ins": step.limit}).Expect(ok)
		standIns, trios := g.oddTables(1)
		apitest.Want(t, "stand-ins and trios", []int{standIns, trios}, step.want)
	}
}

func TestAChildWhosePartnerLeavesHasAByeWhenEveryStandInIsTaken(t *testing.T) {
	g := newSite(t).gym(t, M{"stand_ins": 1}, 5, 6)
	g.seat(1)
	g.Post(g.At("rounds/1/start"), M{}).Expect(ok)
	g.patch(g.Players()[10].ID, M{"status": "absent"}).Expect(ok)
	standIns, _ := g.oddTables(1)
	apitest.Want(t, "stand-ins and byes", []int{standIns, len(g.Round(1).Byes)}, []int{1, 1})
}
