package computer_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"contig/internal/game/computer"
	"contig/internal/game/engine"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func rulesOf(preset string) engine.Rules {
	return must(engine.Resolve(engine.Overrides{Preset: preset}))
}

func roll(rules engine.Rules, chance *rand.Rand) []int {
	return []int{1 + chance.IntN(rules.Dice[0]), 1 + chance.IntN(rules.Dice[1]), 1 + chance.IntN(rules.Dice[2])}
}

// playOut plays one game between two strengths, challenges included.
func playOut(rules engine.Rules, seats [2]computer.Strength, chance *rand.Rand) engine.State {
	game := engine.Replay(rules, 2, nil)
	for {
		state := game.State()
		if state.Next == nil {
			return state
		}
		seat := state.Next.Seat
		turn := must(seats[seat-1].Turn(game, seat, roll(rules, chance), chance))
		game.Apply(must(game.ReadTurn(turn, nil)))
		if other := 3 - seat; turn.Pass {
			if challenge := must(seats[other-1].Challenge(game, other, chance)); challenge != nil {
				game.Apply(must(game.ReadChallenge(*challenge)))
			}
		}
	}
}

func TestEachStrengthBeatsTheOneBelow(t *testing.T) {
	if testing.Short() {
		t.Skip("a long simulation")
	}
	for _, match := range []struct {
		preset           string
		stronger, weaker computer.Strength
		games            int
	}{
		{"classic", computer.Medium, computer.Easy, 1000},
		{"classic", computer.Hard, computer.Medium, 1000},
		{"tic_tac_toe", computer.Medium, computer.Easy, 200},
		{"tic_tac_toe", computer.Hard, computer.Medium, 200},
	} {
		t.Run(fmt.Sprint(match.preset, " ", match.stronger), func(t *testing.T) {
			t.Parallel()
			rules, won, lost, lead := rulesOf(match.preset), 0, 0, 0
			for seed := range match.games {
				mine, theirs := seed%2, 1-seed%2
				var seats [2]computer.Strength
				seats[mine], seats[theirs] = match.stronger, match.weaker
				end := playOut(rules, seats, rand.New(rand.NewPCG(uint64(seed), 1)))
				if slices.Equal(end.Winners, []int{mine + 1}) {
					won++
				} else if slices.Equal(end.Winners, []int{theirs + 1}) {
					lost++
				}
				lead += end.Totals[mine] - end.Totals[theirs]
			}
			t.Logf("%s against %s: won %d and lost %d of %d, %.1f points ahead", match.stronger, match.weaker, won, lost, match.games, float64(lead)/float64(match.games))
			if won < 2*lost || won < match.games*2/3 {
				t.Errorf("won %d and lost %d of %d, which is no clear margin", won, lost, match.games)
			}
		})
	}
}

func TestTheComputerMakesNoMistakeUnderAnyRules(t *testing.T) {
	var all []engine.Overrides
	for _, preset := range engine.PresetNames() {
		all = append(all, engine.Overrides{Preset: preset})
	}
	for _, board := range engine.BoardNames() {
		all = append(all, engine.Overrides{Preset: "classic", Board: &engine.BoardChoice{Name: board}, FractionSteps: new(false)})
	}
	for i, overrides := range all {
		end := playOut(must(engine.Resolve(overrides)), [2]computer.Strength{computer.Easy, computer.Hard}, rand.New(rand.NewPCG(uint64(i), 2)))
		for _, turn := range end.Turns {
			if turn.Verdict == engine.VerdictMistake || turn.Challenge != nil && turn.Challenge.Outcome != engine.OutcomeUpheld {
				t.Errorf("under %+v: %+v", overrides, turn)
			}
		}
	}
}

func TestAtTicTacToeItWinsBeforeItBlocks(t *testing.T) {
	rules := rulesOf("tic_tac_toe")
	mark := func(seat, row, column int) engine.Mark {
		return engine.Mark{Seat: seat, Cell: engine.Cell{row, column}}
	}
	build, block, win := engine.Choice{Cell: engine.Cell{4, 4}, Points: 9}, engine.Choice{Cell: engine.Cell{1, 3}}, engine.Choice{Cell: engine.Cell{8, 3}}
	marks := []engine.Mark{mark(1, 1, 1), mark(1, 1, 2), mark(2, 8, 1), mark(2, 8, 2)}
	for _, choices := range [][]engine.Choice{{build, block, win}, {build, block}} {
		if best := computer.Best(rules, marks, 2, choices); !slices.Equal(best, choices[len(choices)-1:]) {
			t.Errorf("of %v it likes %v", choices, best)
		}
	}
}

// The player here takes the square that leaves it furthest ahead after the
// other's best reply, averaged over every roll.
func TestLookingAheadGainsLittleOnTheHighestScore(t *testing.T) {
	const games = 1000
	rules := rulesOf("classic")
	empty := engine.Replay(rules, 2, nil)
	var reach [216][]int // for each roll, the places of its squares on a board with a border
	for i := range reach {
		for _, choice := range must(empty.Choices([]int{1 + i%6, 1 + i/6%6, 1 + i/36})) {
			reach[i] = append(reach[i], choice.Cell[0]*10+choice.Cell[1])
		}
	}
	marked := func(worth [100]int, place int) [100]int {
		for _, step := range []int{-11, -10, -9, -1, 1, 9, 10, 11} {
			worth[place+step]++
		}
		worth[place] = -100
		return worth
	}
	replies := func(worth [100]int) (sum int) {
		for _, places := range reach {
			best := 0
			for _, place := range places {
				best = max(best, 1+worth[place])
			}
			sum += best
		}
		return sum
	}
	lead := 0
	for seed := range games {
		chance := rand.New(rand.NewPCG(uint64(seed), 3))
		var worth [100]int // each place's marked neighbors, and far below 0 once it is marked
		for turn := range 20 {
			looksAhead := turn%2 == seed%2
			places, best, top := reach[chance.IntN(len(reach))], 0, 0
			for _, i := range chance.Perm(len(places)) {
				if place := places[i]; worth[place] >= 0 {
					value := worth[place] * len(reach)
					if looksAhead && turn < 19 {
						value -= replies(marked(worth, place))
					}
					if best == 0 || value > top {
						best, top = place, value
					}
				}
			}
			if best != 0 {
				lead += (1 + worth[best]) * map[bool]int{true: 1, false: -1}[looksAhead]
				worth = marked(worth, best)
			}
		}
	}
	t.Logf("looking ahead leads by %.2f points a game", float64(lead)/games)
	if lead > 2*games {
		t.Errorf("looking ahead leads by %d points over %d games, so hard should do it", lead, games)
	}
}

func TestEvenEasyCatchesAMistakeThatWouldStand(t *testing.T) {
	for preset, caught := range map[string]bool{"tic_tac_toe": true, "tournament": false} {
		game := engine.Replay(rulesOf(preset), 2, nil)
		game.Apply(must(game.ReadTurn(engine.TurnInput{Dice: []int{3, 2, 3}, Square: new(216), Equation: "(3+2)+3"}, nil)))
		if challenge := must(computer.Easy.Challenge(game, 2, rand.New(rand.NewPCG(1, 2)))); (challenge != nil) != caught {
			t.Errorf("in %s, Easy's challenge is %v", preset, challenge)
		}
	}
}
