package engine

import (
	"embed"
	"strconv"
	"strings"
)

// CustomBoard is the name of any grid that a user supplies.
const CustomBoard = "custom"

//go:embed boards/*.txt
var boardFiles embed.FS

// builtInBoard is a layout in boards/. One that is made for particular dice or
// operations brings them along, unless an override names others.
type builtInBoard struct {
	name       string
	dice       []int
	operations []Operation
}

var builtInBoards = []builtInBoard{
	{name: "standard"},
	{name: "spiral"},
	{name: "junior"},
	{name: "tic_tac_toe_math", operations: []Operation{Add, Subtract}},
	{name: "grade3"},
	{name: "grade4"},
	{name: "grade5"},
	{name: "grade6"},
	{name: "d10", dice: []int{10, 10, 10}},
	{name: "large", dice: []int{12, 12, 12}},
}

// BoardNames lists the built-in boards.
func BoardNames() []string {
	names := make([]string, len(builtInBoards))
	for i, board := range builtInBoards {
		names[i] = board.name
	}
	return names
}

func findBoard(name string) (builtInBoard, bool) {
	for _, board := range builtInBoards {
		if board.name == name {
			return board, true
		}
	}
	return builtInBoard{}, false
}

func (b builtInBoard) grid() Grid {
	text, err := boardFiles.ReadFile("boards/" + b.name + ".txt")
	if err != nil {
		panic(err) // the files are compiled in, and a test reads every one
	}
	return drawGrid(string(text))
}

// drawGrid reads a board drawn as text: a line a row, and a dot for a hole.
func drawGrid(text string) Grid {
	var grid Grid
	for line := range strings.Lines(strings.TrimSpace(text)) {
		var row []*int
		for field := range strings.FieldsSeq(line) {
			var square *int
			if number, err := strconv.Atoi(field); err == nil {
				square = &number
			}
			row = append(row, square)
		}
		grid = append(grid, row)
	}
	return grid
}
