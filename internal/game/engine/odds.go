package engine

import "slices"

// BoardOdds is how likely each square of a board is to be on offer.
type BoardOdds struct {
	Rolls   int          `json:"rolls" example:"216" doc:"How many equally likely rolls the dice have."`
	Squares []SquareOdds `json:"squares" doc:"Each number on the board, in ascending order."`
}

// SquareOdds is how many rolls can make one number.
type SquareOdds struct {
	Square int `json:"square" example:"1" doc:"The square's number."`
	Rolls  int `json:"rolls" example:"143" doc:"How many of the rolls can make it."`
}

// Roll is three dice in ascending order, and how many ways they can fall so.
type Roll struct {
	Dice [3]int `json:"dice" doc:"The dice, lowest first."`
	Ways int    `json:"ways" example:"6" doc:"How many of the equally likely rolls show these dice."`
}

// rolls returns every roll of the rules' dice, in ascending order.
func (r Rules) rolls() []Roll {
	ways := map[[3]int]int{}
	for a := range r.Dice[0] {
		for b := range r.Dice[1] {
			for c := range r.Dice[2] {
				dice := [3]int{a + 1, b + 1, c + 1}
				slices.Sort(dice[:])
				ways[dice]++
			}
		}
	}
	rolls := make([]Roll, 0, len(ways))
	for dice, n := range ways {
		rolls = append(rolls, Roll{dice, n})
	}
	slices.SortFunc(rolls, func(a, b Roll) int { return slices.Compare(a.Dice[:], b.Dice[:]) })
	return rolls
}

// Odds counts the rolls that can make each square of the board.
func Odds(rules Rules) BoardOdds {
	odds := BoardOdds{Squares: []SquareOdds{}}
	rollsFor := map[int]int{}
	var made []int
	for _, roll := range rules.rolls() {
		odds.Rolls += roll.Ways
		made = made[:0]
		for _, number := range rules.formulas(roll.Dice[:]) {
			made = append(made, number)
		}
		slices.Sort(made)
		for _, number := range slices.Compact(made) {
			rollsFor[number] += roll.Ways
		}
	}
	for _, square := range rules.Grid.numbers() {
		odds.Squares = append(odds.Squares, SquareOdds{square, rollsFor[square]})
	}
	return odds
}

// RollsFor returns every roll that can make a number, whether or not it is on the board.
func RollsFor(rules Rules, number int) []Roll {
	return slices.DeleteFunc(rules.rolls(), func(roll Roll) bool { return !rules.canMake(roll.Dice[:], number) })
}

// Unreachable returns the numbers on the board that no roll can make. Such a
// board can be played, and deserves a warning.
func Unreachable(rules Rules) []int {
	numbers := []int{}
	for _, square := range Odds(rules).Squares {
		if square.Rolls == 0 {
			numbers = append(numbers, square.Square)
		}
	}
	return numbers
}
