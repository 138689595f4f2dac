// Package computer is the computer's play, at three strengths. It knows only the
// rules: the dice and every other chance are arguments.
package computer

import (
	"math/rand/v2"
	"slices"

	"contig/internal/game/engine"
	"contig/internal/tools/problem"
)

// Strength is how well the computer plays.
type Strength string

// The strengths, weakest first.
const (
	Easy   Strength = "easy"
	Medium Strength = "medium"
	Hard   Strength = "hard"
)

// habits are what a strength does. The computer overlooks things, but never
// miscalculates, since a child reads its equations.
type habits struct {
	looksAt    int     // how many of the squares on offer it compares; 0 for all
	passes     float64 // the chance that it finds nothing
	challenges float64 // the chance that it catches a mistake, or a pass with a move in it
}

var habitsOf = map[Strength]habits{
	Easy:   {looksAt: 1, passes: 0.1},
	Medium: {looksAt: 2, challenges: 0.5},
	Hard:   {challenges: 1},
}

// Validate refuses a strength that does not exist.
func (s Strength) Validate() error {
	if _, known := habitsOf[s]; !known {
		return problem.InvalidInput.Errorf("The computer plays at easy, medium or hard, not %.40q.", string(s))
	}
	return nil
}

// Turn plays a roll for a seat.
func (s Strength) Turn(game *engine.Game, seat int, dice []int, chance *rand.Rand) (engine.TurnInput, error) {
	choice, found, err := s.choose(game, seat, dice, chance)
	if !found || chance.Float64() < habitsOf[s].passes {
		return engine.TurnInput{Dice: dice, Pass: true}, err
	}
	return engine.TurnInput{Dice: dice, Square: &choice.Square, Cell: &choice.Cell, Equation: choice.Equation}, nil
}

// Challenge returns the seat's challenge of the latest turn, or nil to let it go. The computer challenges only when it is right.
// At any strength it catches a mistake that would otherwise stand, as one can in a game stored with such rules.
func (s Strength) Challenge(game *engine.Game, seat int, chance *rand.Rand) (*engine.ChallengeInput, error) {
	notices := chance.Float64() < habitsOf[s].challenges
	state := game.State()
	if !state.Challengeable || slices.Contains(state.Out, seat) {
		return nil, nil
	}
	switch last := state.Turns[len(state.Turns)-1]; {
	case last.Seat == seat || last.Verdict == engine.VerdictValid:
		return nil, nil
	case last.Verdict == engine.VerdictMistake && (notices || last.Marked):
		return &engine.ChallengeInput{Seat: seat}, nil
	case !notices:
		return nil, nil
	default:
		choice, found, err := s.choose(game, seat, last.Dice, chance)
		if !found {
			return nil, err
		}
		return &engine.ChallengeInput{Seat: seat, Square: &choice.Square, Cell: &choice.Cell, Equation: choice.Equation}, nil
	}
}

func (s Strength) choose(game *engine.Game, seat int, dice []int, chance *rand.Rand) (choice engine.Choice, found bool, err error) {
	choices, err := game.Choices(dice)
	if len(choices) == 0 {
		return choice, false, err
	}
	chance.Shuffle(len(choices), func(i, j int) { choices[i], choices[j] = choices[j], choices[i] })
	if n := habitsOf[s].looksAt; n > 0 {
		choices = choices[:min(n, len(choices))]
	}
	var marks []engine.Mark
	if game.Rules().Ends == engine.EndsAtLine {
		marks = game.State().Marks
	}
	return Best(game.Rules(), marks, seat, choices)[0], true, nil
}
