package engine

import "slices"

// Position is a turn, with what the board offered at that moment.
type Position struct {
	Turn    Turn
	Marks   int      // how many of the game's marks were on the board before it
	Choices []Choice // as [Game.Choices] orders them
	// Operations are those that a valid turn is known to have used: its
	// equation's or, with only a square, those that it cannot be made without.
	Operations []Operation
}

// Rules returns the rules that the game is played by.
func (g *Game) Rules() Rules { return g.rules }

// Review goes through the turns that count.
func (g *Game) Review() ([]Position, error) {
	s := newScorer(g.rules, g.seats, len(g.records))
	var positions []Position
	for _, r := range g.records {
		choices, err := s.choices(r.turn.Dice)
		if err != nil {
			return nil, err
		}
		p := Position{Marks: len(s.marks), Choices: choices}
		s.add(r)
		if p.Turn = s.turns[len(s.turns)-1]; p.Turn.Ignored {
			continue
		}
		if p.Turn.Verdict == VerdictValid {
			p.Operations = g.rules.operationsIn(*r.turn.Move, r.turn.Dice)
		}
		positions = append(positions, p)
	}
	return positions, nil
}

func (r Rules) operationsIn(move Move, dice []int) []Operation {
	var used []Operation
	for i, operation := range r.Operations {
		without := r
		without.Operations = slices.Delete(slices.Clone(r.Operations), i, i+1)
		if said := move.Calculation; said != nil && slices.Contains(said.Operations, operation) || said == nil && !without.canMake(dice, move.Square) {
			used = append(used, operation)
		}
	}
	return used
}

// Reach returns every whole number from 0 up that some roll can make, on the board or not, in ascending order.
func Reach(rules Rules) []int {
	made := map[int]bool{}
	var numbers []int
	for _, roll := range rules.rolls() {
		for _, number := range rules.formulas(roll.Dice[:]) {
			if number >= 0 && !made[number] {
				made[number], numbers = true, append(numbers, number)
			}
		}
	}
	slices.Sort(numbers)
	return numbers
}
