package demo

import (
	"hash/crc32"
	"math/rand/v2"

	"contig/internal/game/engine"
	"contig/internal/game/play"
)

// table is invented children at a board.
type table struct {
	game   play.Game
	board  *engine.Game
	chance *rand.Rand
}

func newTable(game play.Game, chance *rand.Rand) *table {
	return &table{game: game, board: engine.Replay(game.Rules, len(game.Seats), nil), chance: chance}
}

// play takes up to count more turns, and returns them as a scorekeeper would enter them.
func (t *table) play(count int) ([]engine.TurnInput, error) {
	var turns []engine.TurnInput
	for range count {
		next := t.board.State().Next
		if next == nil {
			break
		}
		turn, err := t.think(t.game.Seats[next.Seat-1])
		if err != nil {
			return nil, err
		}
		event, err := t.board.ReadTurn(turn, nil)
		if err != nil {
			return nil, err
		}
		t.board.Apply(event)
		turns = append(turns, turn)
	}
	return turns, nil
}

// think rolls, and mostly finds a good square. Now and then it passes, errs or runs out of time.
func (t *table) think(child play.Seat) (engine.TurnInput, error) {
	turn := engine.TurnInput{ElapsedMS: new(5_000 + t.chance.IntN(23_000))}
	for _, faces := range t.game.Rules.Dice {
		turn.Dice = append(turn.Dice, 1+t.chance.IntN(faces))
	}
	choices, err := t.board.Choices(turn.Dice)
	if err != nil {
		return turn, err
	}

	luck := t.chance.IntN(100)
	switch {
	case len(choices) == 0, luck < 3:
		turn.Pass = true
		return turn, nil
	case luck < 6:
		turn.Clock, turn.ElapsedMS = engine.ClockExpired, nil
		return turn, nil
	}
	best := 0
	for best < len(choices)-1 && t.chance.Float64() > skill(child.Name) {
		best++
	}
	turn.Square = &choices[best].Square
	switch {
	case luck < 10:
		turn.Wrong = true
	case luck < 60:
		turn.Equation = choices[best].Equation
	}
	return turn, nil
}

// skill is the chance of spotting any one square. It comes from the name, so a child keeps it from round to round.
func skill(name string) float64 {
	return 0.2 + float64(crc32.ChecksumIEEE([]byte(name))%60)/100
}
