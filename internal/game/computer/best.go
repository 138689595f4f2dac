package computer

import "contig/internal/game/engine"

// Best returns the choices that are equally the best for a seat, in the order
// given: the highest score or, where a line wins, the most done towards one.
func Best(rules engine.Rules, marks []engine.Mark, seat int, choices []engine.Choice) []engine.Choice {
	value := func(choice engine.Choice) int { return choice.Points }
	if rules.Ends == engine.EndsAtLine {
		l := lines{rules: rules, seat: seat, owners: map[engine.Cell]int{}}
		for _, mark := range marks {
			l.owners[mark.Cell] = mark.Seat
		}
		value = l.value
	}
	best, top := []engine.Choice{}, 0
	for _, choice := range choices {
		switch v := value(choice); {
		case v > top:
			best, top = append(best[:0], choice), v
		case v == top:
			best = append(best, choice)
		}
	}
	return best
}

// Each of these values is larger than all the lesser ones that one square could add up to.
const (
	winning  = 1 << 24
	blocking = 1 << 16
)

// lines judges a board on which a line of marks wins.
type lines struct {
	rules  engine.Rules
	seat   int
	owners map[engine.Cell]int
}

// value adds up every line through a square that either player could still complete.
func (l lines) value(choice engine.Choice) int {
	total := 0
	for _, way := range [4][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
		for back := range l.rules.Line {
			mine, theirs, whole := l.count(engine.Cell{choice.Cell[0] - back*way[0], choice.Cell[1] - back*way[1]}, way)
			switch {
			case !whole || mine > 0 && theirs > 0:
			case mine == l.rules.Line-1:
				return winning
			case theirs == l.rules.Line-1:
				total += blocking
			default:
				total += 1<<(3*mine) + 1<<(2*theirs)
			}
		}
	}
	return total
}

// count tallies the marks on one line. It is not whole if it meets a hole or the edge.
func (l lines) count(from engine.Cell, way [2]int) (mine, theirs int, whole bool) {
	grid := l.rules.Grid
	for i := range l.rules.Line {
		row, column := from[0]+i*way[0], from[1]+i*way[1]
		if row < 1 || row > len(grid) || column < 1 || column > len(grid[0]) || grid[row-1][column-1] == nil {
			return 0, 0, false
		}
		if owner := l.owners[engine.Cell{row, column}]; owner == l.seat {
			mine++
		} else if owner != 0 {
			theirs++
		}
	}
	return mine, theirs, true
}
