package engine

import (
	"fmt"
	"testing"
)

func boardRules(tb testing.TB, name string) Rules {
	tb.Helper()
	return rulesOf(tb, fmt.Sprintf(`{"board": %q}`, name))
}

func TestTheStandardBoard(t *testing.T) {
	want(t, "grid", boardRules(t, "standard").Grid, drawGrid(`
		  1   2   3   4   5   6   7   8
		  9  10  11  12  13  14  15  16
		 17  18  19  20  21  22  23  24
		 25  26  27  28  29  30  31  32
		 33  34  35  36  37  38  39  40
		 41  42  44  45  48  50  54  55
		 60  64  66  72  75  80  90  96
		100 108 120 125 144 150 180 216`))
}

func TestTheSpiralRunsClockwiseFromTheTopLeft(t *testing.T) {
	grid := boardRules(t, "spiral").Grid
	var numbers []int
	cell, direction := Cell{1, 0}, [2]int{0, 1}
	for _, length := range []int{8, 7, 7, 6, 6, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1} {
		for range length {
			cell = cell.step(direction)
			number, _ := grid.at(cell)
			numbers = append(numbers, number)
		}
		direction = [2]int{direction[1], -direction[0]}
	}
	want(t, "numbers along the spiral", numbers, boardRules(t, "standard").Grid.numbers())
}

func TestTheBuiltInBoards(t *testing.T) {
	var got []string
	for _, name := range BoardNames() {
		rules := boardRules(t, name)
		numbers := rules.Grid.numbers()
		got = append(got, fmt.Sprintf("%s %d×%d, %d squares, %d numbers from %d, dice %v",
			name, len(rules.Grid), len(rules.Grid[0]), rules.Grid.size(), len(numbers), numbers[0], rules.Dice))
		want(t, name+": unreachable", Unreachable(rules), []int{})
	}
	want(t, "boards", got, []string{
		"standard 8×8, 64 squares, 64 numbers from 1, dice [6 6 6]",
		"spiral 8×8, 64 squares, 64 numbers from 1, dice [6 6 6]",
		"junior 6×6, 36 squares, 19 numbers from 0, dice [6 6 6]",
		"tic_tac_toe_math 4×4, 16 squares, 16 numbers from 0, dice [6 6 6]",
		"grade3 10×7, 44 squares, 44 numbers from 1, dice [6 6 6]",
		"grade4 10×8, 42 squares, 42 numbers from 1, dice [6 6 6]",
		"grade5 10×8, 54 squares, 54 numbers from 1, dice [6 6 6]",
		"grade6 10×8, 56 squares, 56 numbers from 1, dice [6 6 6]",
		"d10 10×10, 100 squares, 100 numbers from 1, dice [10 10 10]",
		"large 16×16, 256 squares, 256 numbers from 1, dice [12 12 12]",
	})
	want(t, "junior, with + and − only: unreachable", Unreachable(rulesOf(t, `{"preset": "junior"}`)), []int{})
}

func TestSquaresThatNoRollMakesAreListed(t *testing.T) {
	want(t, "unreachable", Unreachable(rulesOf(t, `{"board": [[217, 216, 200], [43, 0, 200]]}`)), []int{43, 200, 217})
}
