package main

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"contig/internal/game/engine"
)

// ruleFlags choose the rules for the commands that need only the engine.
type ruleFlags struct {
	Preset string `default:"tournament" help:"The rules: tournament, classic, neighbors, hybrid, extended, tic_tac_toe or junior."`
	Dice   []int  `placeholder:"6,6,10" help:"The number of faces on each of the three dice."`
	Board  string `placeholder:"NAME" help:"The board: standard, spiral, junior, tic_tac_toe_math, grade3 to grade6, d10 or large."`
}

func (f ruleFlags) rules() (engine.Rules, error) {
	return engine.Resolve(engine.Overrides{Preset: f.Preset, Dice: f.Dice, Board: &engine.BoardChoice{Name: f.Board}})
}

// rollArgs are three dice, as arguments.
type rollArgs struct {
	Die1 int `arg:"" name:"die1" help:"The first die."`
	Die2 int `arg:"" name:"die2" help:"The second die."`
	Die3 int `arg:"" name:"die3" help:"The third die."`
}

func (r rollArgs) roll() []int { return []int{r.Die1, r.Die2, r.Die3} }

type checkCmd struct {
	rollArgs
	Equation []string `arg:"" help:"The calculation, such as \"(3+4)x2=14\", or just a square's number."`
	ruleFlags
}

// Run judges the move as the first turn of a game. A mistake is an error.
func (c *checkCmd) Run(out io.Writer) error {
	rules, err := c.rules()
	if err != nil {
		return err
	}
	dropRepeatedSquares(rules.Grid)
	rules.Mistakes = engine.MistakesZero // so that no mistake is explained as standing

	in := engine.TurnInput{Dice: c.roll(), Equation: strings.Join(c.Equation, " ")}
	if square, err := strconv.Atoi(in.Equation); err == nil {
		in.Square, in.Equation = &square, ""
	}
	game := engine.Replay(rules, rules.MinPlayers, nil)
	event, err := game.ReadTurn(in, nil)
	if err != nil {
		return err
	}
	game.Apply(event)
	turn := game.State().Turns[0]
	if turn.Verdict != engine.VerdictValid {
		return fmt.Errorf("%s (%s): %s", turn.Verdict, turn.Reason, turn.Explanation)
	}
	_, err = fmt.Fprintf(out, "%s: %s\n", turn.Verdict, turn.Explanation)
	return err
}

// dropRepeatedSquares leaves each number on the board once, so that a move needs no cell.
func dropRepeatedSquares(grid engine.Grid) {
	seen := map[int]bool{}
	for _, row := range grid {
		for i, number := range row {
			if number == nil {
				continue
			}
			if seen[*number] {
				row[i] = nil
			}
			seen[*number] = true
		}
	}
}

type solveCmd struct {
	rollArgs
	ruleFlags
}

// Run prints a line for each square that the roll can make, with the ways to make it.
func (c *solveCmd) Run(out io.Writer) error {
	rules, err := c.rules()
	if err != nil {
		return err
	}
	solutions, err := engine.Solve(rules, c.roll())
	if err != nil {
		return err
	}
	var text strings.Builder
	for _, solution := range solutions {
		fmt.Fprintf(&text, "%4d = %s\n", solution.Square, strings.Join(solution.Equations, " = "))
	}
	if len(solutions) == 0 {
		text.WriteString("This roll makes no square on this board.\n")
	}
	_, err = io.WriteString(out, text.String())
	return err
}

type oddsCmd struct {
	ruleFlags
}

// Run prints a line for each square, with how many rolls can make it.
func (c *oddsCmd) Run(out io.Writer) error {
	rules, err := c.rules()
	if err != nil {
		return err
	}
	odds := engine.Odds(rules)
	heading := fmt.Sprintf("rolls of %d", odds.Rolls)
	var text strings.Builder
	fmt.Fprintf(&text, "square  %s  chance\n", heading)
	for _, square := range odds.Squares {
		fmt.Fprintf(&text, "%6d  %*d  %5.1f%%\n", square.Square, len(heading), square.Rolls, 100*float64(square.Rolls)/float64(odds.Rolls))
	}
	_, err = io.WriteString(out, text.String())
	return err
}
