package load

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"contig/internal/game/engine"
)

// script is a whole game, worked out ahead so that playing it costs the client little.
type script struct {
	turns  []engine.TurnInput
	totals [][]int // after each turn
}

// newScript plays any square that can be made, with a pass or a wrong square now and then.
func newScript(rules engine.Rules, random *rand.Rand) (script, error) {
	var s script
	for game := engine.Replay(rules, 2, nil); game.State().Next != nil; {
		turn := engine.TurnInput{ElapsedMS: new(3000 + random.IntN(28_000))}
		for _, faces := range rules.Dice {
			turn.Dice = append(turn.Dice, 1+random.IntN(faces))
		}
		choices, err := game.Choices(turn.Dice)
		switch {
		case err != nil:
			return s, err
		case len(choices) == 0:
			turn.Pass = true
		case random.IntN(10) == 0:
			turn.Square = new(1 + random.IntN(40))
		default:
			choice := choices[random.IntN(len(choices))]
			if turn.Square = &choice.Square; random.IntN(4) == 0 {
				turn.Equation = choice.Equation
			}
		}
		event, err := game.ReadTurn(turn, nil)
		if err != nil {
			return s, err
		}
		game.Apply(event)
		s.turns, s.totals = append(s.turns, turn), append(s.totals, game.State().Totals)
	}
	return s, nil
}

// Roster is a sign-up sheet of invented children in one grade.
func Roster(children, schools int) []byte {
	var sheet strings.Builder
	sheet.WriteString("Name,Grade,School\n")
	for i := range children {
		surname := []byte("Aaaa")
		for place, n := 0, i; n > 0; place, n = place+1, n/26 {
			surname[place] += byte(n % 26)
		}
		fmt.Fprintf(&sheet, "Robin %sson,4,School %d\n", surname, 1+i%schools)
	}
	return []byte(sheet.String())
}
