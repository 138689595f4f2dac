package engine

import (
	"fmt"
	"slices"
	"testing"
)

func solved(tb testing.TB, rules Rules, dice []int) []Solution {
	tb.Helper()
	solutions, err := Solve(rules, dice)
	if err != nil {
		tb.Fatal(err)
	}
	return solutions
}

func squaresOf(solutions []Solution) []int {
	squares := []int{}
	for _, solution := range solutions {
		squares = append(squares, solution.Square)
	}
	return squares
}

// bruteForce writes out every calculation on the dice, and keeps the squares of those that the engine accepts as a turn.
func bruteForce(g *Game, dice []int) []int {
	squares := []int{}
	for _, order := range orders {
		for i := range 32 {
			shape := []string{"(%d%c%d)%c%d", "%d%c(%d%c%d)"}[i/16]
			text := fmt.Sprintf(shape, dice[order[0]], "+-*/"[i%4], dice[order[1]], "+-*/"[i/4%4], dice[order[2]])
			var square int
			if _, err := fmt.Sscanf(answer(g, TurnInput{Dice: dice, Equation: text}), "valid %d", &square); err == nil {
				squares = append(squares, square)
			}
		}
	}
	return slices.Compact(sorted(squares))
}

func TestTheSolverAgreesWithBruteForceAndTheEngineAcceptsItsEquations(t *testing.T) {
	for _, overrides := range []string{
		`{}`,
		`{"dice": [6, 6, 10], "negative_steps": false, "fraction_steps": false}`,
		`{"operations": ["-", "/"], "negative_steps": false}`,
		`{"operations": ["-", "/"], "fraction_steps": false}`,
		`{"board": "tic_tac_toe_math"}`,
	} {
		t.Run(overrides, func(t *testing.T) {
			game := sit(t, 2, overrides).Game
			for _, roll := range game.rules.rolls() {
				dice := roll.Dice[:]
				solutions := solved(t, game.rules, dice)
				want(t, fmt.Sprint("squares of ", dice), squaresOf(solutions), bruteForce(game, dice))
				for _, solution := range solutions {
					valid := fmt.Sprint("valid ", solution.Square)
					want(t, "the square alone", answer(game, TurnInput{Dice: dice, Square: &solution.Square}), valid)
					for _, equation := range solution.Equations {
						want(t, equation, answer(game, TurnInput{Dice: dice, Equation: equation}), valid)
					}
				}
			}
		})
	}
}

func TestTheSolverLeavesOutTrivialRepeats(t *testing.T) {
	ways := map[int][]string{}
	for _, solution := range solved(t, rulesOf(t, `{}`), []int{3, 4, 2}) {
		ways[solution.Square] = solution.Equations
	}
	want(t, "9", ways[9], []string{"(3+4)+2"})
	want(t, "24", ways[24], []string{"(3×4)×2"})
	want(t, "14", ways[14], []string{"(3+4)×2", "(3×4)+2"})
	want(t, "6", ways[6], []string{"(3×4)÷2", "(4−2)×3"})
	want(t, "1", ways[1], []string{"(3+2)−4", "3−(4÷2)"})
}

// Three unrelated numbers make 68 different values with two operations.
func TestThereAre68IdeasOnThreeDice(t *testing.T) {
	valueOf := map[idea]string{}
	for _, order := range orders {
		for i := range 32 {
			dice := [3]int{101, 7919, 37}
			f := formula{dice[order[0]], dice[order[1]], dice[order[2]], allOperations[i%4], allOperations[i/4%4], i >= 16}
			value := f.secondStep(f.firstStep()).text()
			if other, ok := valueOf[f.idea()]; ok && other != value {
				t.Errorf("%s is taken for a repeat of a formula that makes %s", f.text(), other)
			}
			valueOf[f.idea()] = value
		}
	}
	want(t, "ideas", len(valueOf), 68)
}

func TestTheSolverRefusesBadDice(t *testing.T) {
	_, err := Solve(rulesOf(t, `{}`), []int{3, 4, 7})
	want(t, "code", codeOf(err), "bad_dice")
}

func TestChoicesAreTheFreeSquaresBestFirst(t *testing.T) {
	game := sit(t, 2, `{}`)
	game.play(right(1), right(11))
	choices, err := game.Choices([]int{1, 1, 1})
	want(t, "error", err, nil)
	want(t, "choices", choices, []Choice{{2, Cell{1, 2}, 3, "(1+1)×1"}, {3, Cell{1, 3}, 2, "(1+1)+1"}})
}

func TestRollsForANumber(t *testing.T) {
	rules := rulesOf(t, `{}`)
	want(t, "216", RollsFor(rules, 216), []Roll{{[3]int{6, 6, 6}, 1}})
	want(t, "180", RollsFor(rules, 180), []Roll{{[3]int{5, 6, 6}, 3}})
	want(t, "200", RollsFor(rules, 200), []Roll{})
	want(t, "rolls of 6, 6 and 10", Odds(rulesOf(t, `{"dice": [6, 6, 10]}`)).Rolls, 360)
}

func BenchmarkSolve(b *testing.B) {
	rules := rulesOf(b, `{}`)
	for b.Loop() {
		solved(b, rules, []int{3, 4, 2})
	}
}

func BenchmarkOdds(b *testing.B) {
	rules := boardRules(b, "large")
	for b.Loop() {
		Odds(rules)
	}
}
