package rules

import (
	"slices"
	"testing"
)

// The seconds that each part of a turn is assumed to take among children. They are estimates, not measurements.
const (
	rollSeconds     = 10
	questionSeconds = 15
	specialSeconds  = 10
)

// tooLong is far more moves than any race needs, and far fewer than a race may store.
const tooLong = 2000

type outcome struct {
	winner, moves, seconds int
	leadChanges            int // of the sole leader, compared each time play comes round to the starter
}

// simulate plays a race in which each seat knows that percentage of the answers,
// and plays an Oracle rather than miss one. It fails if a token leaves the track.
func simulate(t *testing.T, setup Setup, knows ...int) (out outcome) {
	const knowledgeStream = 100
	r, err := Replay(setup)
	noError(t, err)
	leader := -1
	for r.Winner == 0 {
		move := Move{Verdict: Wrong}
		switch {
		case r.Awaits == RollStep:
			move = Move{Die: r.Die()}
		case chance(setup.Seed, knowledgeStream, r.Moves, 100) < knows[r.Seat-1]:
			move.Verdict = Right
		case r.mover().Oracles() > 0:
			move.Verdict = ByOracle
		}
		seat := r.Seat
		if err := r.Apply(move); err != nil || r.Moves > tooLong {
			t.Fatalf("seed %d, move %d: the race did not end: %v", setup.Seed, r.Moves, err)
		}
		switch {
		case r.Rolled == nil:
			out.seconds += questionSeconds
		case r.Rolled.SpecialDrawn == nil:
			out.seconds += rollSeconds
		default:
			out.seconds += rollSeconds + specialSeconds
		}
		positions := r.Positions()
		lead := slices.Max(positions)
		if slices.Min(positions) < 0 || lead > r.goal() || lead == r.goal() && r.Winner == 0 {
			t.Fatalf("seed %d: the tokens are at %v", setup.Seed, positions)
		}
		first := slices.Index(positions, lead)
		if roundOver := r.Winner != 0 || r.Seat == setup.FirstSeat && seat != r.Seat; roundOver && !slices.Contains(positions[first+1:], lead) {
			if leader >= 0 && first != leader {
				out.leadChanges++
			}
			leader = first
		}
	}
	out.winner, out.moves = r.Winner, r.Moves
	return out
}

func TestTenThousandRacesAllEndInAboutAQuarterOfAnHour(t *testing.T) {
	const each = 2000
	deck := Decks()[0].Questions
	for players := MinPlayers; players <= MaxPlayers; players++ {
		var seconds []int
		var changes, changed, longest int
		for i := range each {
			out := simulate(t, NewSetup(int64(players*each+i), players, deck), slices.Repeat([]int{75}, players)...)
			seconds = append(seconds, out.seconds)
			changes, changed, longest = changes+out.leadChanges, changed+min(out.leadChanges, 1), max(longest, out.moves)
		}
		slices.Sort(seconds)
		minutes := func(percentile int) float64 { return float64(seconds[each*percentile/100]) / 60 }
		t.Logf("%d players: median %.0f min, 10%% to 90%% %.0f to %.0f min, %.1f lead changes, some in %d%%, at most %d moves",
			players, minutes(50), minutes(10), minutes(90), float64(changes)/each, 100*changed/each, longest)
		if (players == 3 || players == 4) && (minutes(50) < 12 || minutes(50) > 18) {
			t.Errorf("%d players take %.1f minutes, want about 15", players, minutes(50))
		}
		if changed < each*2/3 {
			t.Errorf("with %d players, the lead changed hands in only %d of %d races", players, changed, each)
		}
	}
}

func TestKnowingTheAnswersPaysButLeavesHope(t *testing.T) {
	const races = 10_000
	deck, wins := Decks()[0].Questions, 0
	for seed := range races {
		setup := NewSetup(int64(seed), 2, deck)
		setup.FirstSeat = 1 + seed%2
		if simulate(t, setup, 90, 60).winner == 1 {
			wins++
		}
	}
	t.Logf("knowing 90%% beats knowing 60%% in %d of %d races", wins, races)
	if wins < races*65/100 || wins > races*80/100 {
		t.Errorf("the stronger child won %d of %d, want 65%% to 80%%", wins, races)
	}
}

func TestNoUsersSpecialHangsARaceOrLeavesTheTrack(t *testing.T) {
	deck := Decks()[0].Questions
	for effect := range instructions {
		for _, squares := range []int{-1, 0, 1, MaxSquares, MaxSquares + 1, 1 << 30} {
			card, err := OwnSpecial(SpecialCard{"Mine", effect, squares})
			allowed := effect != Oracle && (squares == 0 && !(SpecialCard{Effect: effect}).counts() ||
				(squares == 1 || squares == MaxSquares) && SpecialCard{Effect: effect}.counts())
			if (err == nil) != allowed {
				t.Errorf("%s %d: got %v", effect, squares, err)
			}
			for seed := 0; err == nil && seed < 100; seed++ {
				setup := NewSetup(int64(seed), MinPlayers+seed%5, deck)
				setup.Specials = append(setup.Specials, slices.Repeat([]SpecialCard{card}, MaxOwnSpecials)...)
				simulate(t, setup, 60, 60, 60, 60, 60, 60)
			}
		}
	}
}
