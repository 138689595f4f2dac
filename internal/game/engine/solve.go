package engine

import (
	"cmp"
	"iter"
	"slices"
)

// Solution is a square that a roll can make, and the ways to make it.
type Solution struct {
	Square    int      `json:"square" example:"14" doc:"The square's number."`
	Equations []string `json:"equations" doc:"The different ways to make it, simplest first. Ways that only reorder or regroup another are left out."`
}

// Choice is a free square that a roll can make.
type Choice struct {
	Square   int    `json:"square" example:"14" doc:"The square's number."`
	Cell     Cell   `json:"cell" doc:"Its row and column, from 1."`
	Points   int    `json:"points" example:"3" doc:"What it would score."`
	Equation string `json:"equation" example:"(3+4)×2" doc:"The simplest way to make it."`
}

// orders are the six ways to line up three dice.
var orders = [6][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}

// formulas yields each formula on the dice that the rules allow and that makes
// a whole number, with that number.
func (r Rules) formulas(dice []int) iter.Seq2[formula, int] {
	return func(yield func(formula, int) bool) {
		for _, rightFirst := range [2]bool{false, true} {
			for _, order := range orders {
				for _, left := range r.Operations {
					for _, right := range r.Operations {
						f := formula{dice[order[0]], dice[order[1]], dice[order[2]], left, right, rightFirst}
						if number, ok := r.evaluate(f); ok && !yield(f, number) {
							return
						}
					}
				}
			}
		}
	}
}

func (r Rules) evaluate(f formula) (number int, ok bool) {
	first := f.firstStep()
	if (!r.NegativeSteps && first.top < 0) || (!r.FractionSteps && !first.isWhole()) {
		return 0, false
	}
	result := f.secondStep(first)
	if !result.isWhole() {
		return 0, false
	}
	return int(result.top / result.bottom), true
}

func (r Rules) canMake(dice []int, square int) bool {
	for _, number := range r.formulas(dice) {
		if number == square {
			return true
		}
	}
	return false
}

// Solve returns each square of the board that the roll can make, in ascending
// order. The engine accepts every equation that it gives. It refuses with bad_dice.
func Solve(rules Rules, dice []int) ([]Solution, error) {
	if err := rules.checkDice(dice); err != nil {
		return nil, err
	}
	ways := map[int][]formula{}
	for f, number := range rules.formulas(dice) {
		ways[number] = append(ways[number], f)
	}
	solutions := []Solution{}
	for _, square := range rules.Grid.numbers() {
		if formulas := ways[square]; formulas != nil {
			solutions = append(solutions, Solution{square, differentWays(formulas)})
		}
	}
	return solutions, nil
}

// differentWays writes out the simplest formula of each idea.
func differentWays(formulas []formula) []string {
	slices.SortStableFunc(formulas, func(a, b formula) int { return cmp.Compare(a.difficulty(), b.difficulty()) })
	var seen []idea
	var equations []string
	for _, f := range formulas {
		if i := f.idea(); !slices.Contains(seen, i) {
			seen, equations = append(seen, i), append(equations, f.text())
		}
	}
	return equations
}

// difficulty ranks a first step: a counting number, then a negative one, then a fraction.
func (f formula) difficulty() int {
	switch first := f.firstStep(); {
	case !first.isWhole():
		return 2
	case first.top < 0:
		return 1
	default:
		return 0
	}
}

// idea is the same for formulas that only reorder or regroup each other, such
// as (6+4)−3, (4−3)+6 and 6−(3−4). A number that is subtracted or divided by
// is written negative.
type idea struct {
	tightFirst, tightSecond bool
	terms                   [3]int
	stepInverted            bool
}

func (f formula) idea() idea {
	signed := func(number int, operation Operation) int {
		if operation.inverts() {
			return -number
		}
		return number
	}
	first, second := f.left, f.right
	terms := [3]int{f.a, signed(f.b, first), signed(f.c, second)} // the first step's two, then the other
	if f.rightFirst {
		first, second = f.right, f.left
		terms = [3]int{f.b, signed(f.c, first), f.a}
	}
	i := idea{first.bindsTight(), second.bindsTight(), terms, f.rightFirst && second.inverts()}
	if i.tightFirst != i.tightSecond {
		slices.Sort(i.terms[:2])
		return i
	}
	// Two operations of one family are a single sum or product, whatever the brackets.
	if i.stepInverted {
		i.terms[0], i.terms[1], i.stepInverted = -i.terms[0], -i.terms[1], false
	}
	slices.Sort(i.terms[:])
	return i
}

// Choices returns the free squares that a roll can make on the board as it
// stands: the highest score first, and equals in reading order.
func (g *Game) Choices(dice []int) ([]Choice, error) { return g.score().choices(dice) }

func (s *scorer) choices(dice []int) ([]Choice, error) {
	solutions, err := Solve(s.rules, dice)
	if err != nil {
		return nil, err
	}
	choices := []Choice{}
	for cell, square := range s.rules.Grid.squares() {
		i, ok := slices.BinarySearchFunc(solutions, square, func(s Solution, n int) int { return cmp.Compare(s.Square, n) })
		if ok && !s.marked(cell) {
			choices = append(choices, Choice{square, cell, s.worth(square, cell), solutions[i].Equations[0]})
		}
	}
	slices.SortStableFunc(choices, func(a, b Choice) int { return cmp.Compare(b.Points, a.Points) })
	return choices, nil
}
