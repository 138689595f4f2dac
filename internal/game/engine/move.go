package engine

import (
	"slices"
	"strconv"

	"contig/internal/tools/problem"
	"contig/internal/tools/wording"
)

// Move is a claim on one square, as the log keeps it.
type Move struct {
	Square      int          `json:"square"`
	Cell        Cell         `json:"cell"`
	Equation    string       `json:"equation,omitempty"`    // as it was typed, for display only
	Calculation *Calculation `json:"calculation,omitempty"` // nil where only the square was given
}

// moveInput is the ways to name a move, in a turn or in a challenge.
type moveInput struct {
	square   *int
	cell     *Cell
	equation string
}

func (in moveInput) given() bool { return in.square != nil || in.cell != nil || in.equation != "" }

// readMove refuses a scorekeeper's slips, and returns nil if no move is given.
// Where the number is on the board more than once, usual is the cell to prefer.
func (s *scorer) readMove(in moveInput, usual *Cell) (*Move, error) {
	if !in.given() {
		return nil, nil
	}
	named, err := in.namedSquare(s.rules.Grid)
	if err != nil {
		return nil, err
	}
	move := Move{Equation: in.equation}
	var said equation
	if in.equation != "" {
		if said, err = readEquation(in.equation); err != nil {
			return nil, err
		}
		move.Calculation = new(said.expression.calculation())
	}
	if move.Square, err = said.claim(named); err != nil {
		return nil, err
	}
	if in.cell != nil {
		move.Cell = *in.cell
	} else if move.Cell, err = s.findCell(move.Square, usual); err != nil {
		return nil, err
	}
	if err := said.checkBrackets(move.Square); err != nil {
		return nil, err
	}
	return &move, nil
}

// namedSquare returns the number that the square or the cell names, if either is given.
func (in moveInput) namedSquare(grid Grid) (*int, error) {
	if in.cell == nil {
		return in.square, nil
	}
	row, column := in.cell[0], in.cell[1]
	number, ok := grid.at(*in.cell)
	if !ok {
		return nil, problem.NotOnBoard.Errorf("The board has no square at row %d, column %d. Count both from 1, at the top left.", row, column)
	}
	if in.square != nil && *in.square != number {
		return nil, problem.SquareMismatch.Errorf("Row %d, column %d holds %d, not %d. Check which square it was.", row, column, number, *in.square).About("cell", "square")
	}
	return &number, nil
}

// findCell returns the number's one free cell or, if all are taken, its first.
func (s *scorer) findCell(square int, usual *Cell) (Cell, error) {
	var cells []Cell
	for cell, number := range s.rules.Grid.squares() {
		if number == square {
			cells = append(cells, cell)
		}
	}
	if len(cells) == 0 {
		return Cell{}, notOnBoard(strconv.Itoa(square))
	}
	free := slices.DeleteFunc(slices.Clone(cells), s.marked)
	if len(free) > 0 {
		cells = free
	}
	if usual != nil && slices.Contains(cells, *usual) {
		return *usual, nil
	}
	if len(free) > 1 {
		return Cell{}, problem.AmbiguousSquare.Errorf("%d is free in %d places. Say which was chosen, such as row %d, column %d.", square, len(free), free[0][0], free[0][1]).About("cell")
	}
	return cells[0], nil
}

func notOnBoard(number string) error {
	return problem.NotOnBoard.Errorf("%s is not on the board. Check the square, or record the turn as wrong with no square.", number)
}

// checkMove finds the first fault in a move. The move may be nil if it was called wrong.
func (s *scorer) checkMove(move *Move, called bool, dice []int) fault {
	switch {
	case called:
		return faultf(ReasonCalled, "The scorekeeper heard a wrong calculation.")
	case s.marked(move.Cell):
		return faultf(ReasonSquareTaken, "%d is already marked.", move.Square)
	case move.Calculation != nil:
		return move.Calculation.check(s.rules, dice, move.Square)
	case !s.rules.canMake(dice, move.Square):
		return faultf(ReasonUnreachable, "No allowed calculation makes %d from %s.", move.Square, wording.List(dice))
	}
	return fault{}
}
