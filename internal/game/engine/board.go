package engine

import (
	"bytes"
	"encoding/json"
	"iter"
	"slices"

	"contig/internal/tools/optional"
	"contig/internal/tools/problem"
)

const (
	maxBoardSide = 32
	maxSquare    = 99_999
)

// Cell is a place on a board: its row and its column, from 1.
type Cell [2]int

// step returns the cell one step away in a direction.
func (c Cell) step(direction [2]int) Cell {
	return Cell{c[0] + direction[0], c[1] + direction[1]}
}

// lineDirections are a row, a column and the two diagonals. With their
// opposites they lead to the eight cells that touch a cell.
var lineDirections = [4][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}}

func opposite(direction [2]int) [2]int { return [2]int{-direction[0], -direction[1]} }

// Grid is a board's numbers, row by row. A nil is a hole.
type Grid [][]*int

// at returns the number in a cell, or false for a hole or a cell off the board.
func (g Grid) at(cell Cell) (int, bool) {
	row, column := cell[0], cell[1]
	if row < 1 || row > len(g) || column < 1 || column > len(g[row-1]) || g[row-1][column-1] == nil {
		return 0, false
	}
	return *g[row-1][column-1], true
}

// squares yields each square's cell and number, in reading order.
func (g Grid) squares() iter.Seq2[Cell, int] {
	return func(yield func(Cell, int) bool) {
		for r, row := range g {
			for c, number := range row {
				if number != nil && !yield(Cell{r + 1, c + 1}, *number) {
					return
				}
			}
		}
	}
}

// numbers returns the board's numbers in ascending order, each once.
func (g Grid) numbers() []int {
	var numbers []int
	for _, number := range g.squares() {
		numbers = append(numbers, number)
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

// size counts the squares.
func (g Grid) size() int {
	size := 0
	for range g.squares() {
		size++
	}
	return size
}

// hasLine reports whether the board has that many squares in a straight line.
func (g Grid) hasLine(length int) bool {
	isSquare := func(cell Cell) bool { _, ok := g.at(cell); return ok }
	for cell := range g.squares() {
		if longestLine(cell, isSquare) >= length {
			return true
		}
	}
	return false
}

// longestLine measures the longest unbroken line of cells that belong, through a cell that does.
func longestLine(through Cell, belongs func(Cell) bool) int {
	longest := 0
	for _, direction := range lineDirections {
		length := 1
		for _, way := range [2][2]int{direction, opposite(direction)} {
			for cell := through.step(way); belongs(cell); cell = cell.step(way) {
				length++
			}
		}
		longest = max(longest, length)
	}
	return longest
}

func (g Grid) clone() Grid {
	clone := make(Grid, len(g))
	for r, row := range g {
		clone[r] = make([]*int, len(row))
		for c, number := range row {
			clone[r][c] = copyOf(number)
		}
	}
	return clone
}

func (g Grid) equal(other Grid) bool {
	return slices.EqualFunc(g, other, func(a, b []*int) bool { return slices.EqualFunc(a, b, optional.Same) })
}

func (g Grid) validate() error {
	if len(g) > maxBoardSide {
		return problem.BadBoard.Errorf("The board is too large: it has %d rows, and the limit is %d.", len(g), maxBoardSide)
	}
	for r, row := range g {
		if len(row) > maxBoardSide {
			return problem.BadBoard.Errorf("The board is too large: row %d has %d cells, and the limit is %d.", r+1, len(row), maxBoardSide)
		}
		if len(row) != len(g[0]) {
			return problem.BadBoard.Errorf("The board is ragged: row 1 has %d cells and row %d has %d. Make every row the same length, with a hole where there is no square.", len(g[0]), r+1, len(row)).About("board")
		}
	}
	if g.size() == 0 {
		return problem.BadBoard.Errorf("The board is empty. Give it at least one number.")
	}
	for cell, number := range g.squares() {
		if number < 0 || number > maxSquare {
			return problem.BadBoard.Errorf("Row %d, column %d holds %d. Use whole numbers from 0 to %d.", cell[0], cell[1], number, maxSquare)
		}
	}
	return nil
}

// BoardChoice is a built-in board's name or a user's own grid. In JSON it is a
// string or an array of rows.
type BoardChoice struct {
	Name string
	Grid Grid
}

// MarshalJSON writes the name, or the grid if there is no name.
func (b BoardChoice) MarshalJSON() ([]byte, error) {
	if b.Name == "" && b.Grid != nil {
		return json.Marshal(b.Grid)
	}
	return json.Marshal(b.Name)
}

// UnmarshalJSON reads a name or a grid.
func (b *BoardChoice) UnmarshalJSON(data []byte) error {
	*b = BoardChoice{}
	if bytes.HasPrefix(bytes.TrimSpace(data), []byte(`"`)) {
		return json.Unmarshal(data, &b.Name)
	}
	if err := json.Unmarshal(data, &b.Grid); err != nil {
		return problem.BadBoard.Errorf("Give the board as a name, such as \"standard\", or as rows of whole numbers with null for a hole.").About("board").ForProgrammers()
	}
	return nil
}

// copyOf returns a pointer to a copy of *p, or nil.
func copyOf[T any](p *T) *T {
	if p == nil {
		return nil
	}
	return new(*p)
}
