package rules

import (
	"fmt"
	"strings"

	"contig/internal/tools/names"
	"contig/internal/tools/problem"
)

// MaxSquares is the furthest that a special can send a token by counting.
const MaxSquares = 10

// MaxOwnSpecials is the most cards that a user may add to the pack.
const MaxOwnSpecials = 18

// Effect is what a special does. A card is one effect and never a script, which
// is why no user's card can loop.
type Effect string

// The effects.
const (
	Forward    Effect = "forward"
	Back       Effect = "back"
	RollAgain  Effect = "roll_again"
	MissTurn   Effect = "miss_turn"
	SwapAhead  Effect = "swap_ahead"
	SwapBehind Effect = "swap_behind"
	CatchUp    Effect = "catch_up"
	LeaderBack Effect = "leader_back"
	Oracle     Effect = "oracle"
)

// instructions has a %s for each effect that counts squares.
var instructions = map[Effect]string{
	Forward:    "Go forward %s.",
	Back:       "Go back %s.",
	RollAgain:  "Roll again.",
	MissTurn:   "Miss your next turn.",
	SwapAhead:  "Swap places with the nearest player ahead of you.",
	SwapBehind: "Swap places with the nearest player behind you.",
	CatchUp:    "Jump to the nearest player ahead of you.",
	LeaderBack: "Whoever is in the lead goes back %s.",
	Oracle:     "Keep this card. Play it in place of an answer.",
}

// SpecialCard is one card of the specials.
type SpecialCard struct {
	Text    string `json:"text"`
	Effect  Effect `json:"effect"`
	Squares int    `json:"squares,omitempty"`
}

// Specials returns the built-in pack, which fills one printed page.
func Specials() []SpecialCard {
	return []SpecialCard{
		{"A friendly frog shows you how to hop.", Forward, 2},
		{"The wind fills your kite!", Forward, 3},
		{"You find a skateboard.", Forward, 3},
		{"A secret tunnel!", Forward, 4},
		{"Rocket boots!", Forward, 5},
		{"You dropped your hat.", Back, 2},
		{"Whoops, a banana peel!", Back, 3},
		{"Your map was upside down.", Back, 4},
		{"A four-leaf clover!", RollAgain, 0},
		{"The crowd is cheering for you!", RollAgain, 0},
		{"Ducklings are crossing.", MissTurn, 0},
		{"Your shoelaces are in a knot.", MissTurn, 0},
		{"Abracadabra!", SwapAhead, 0},
		{"A whirlwind spins you around.", SwapBehind, 0},
		{"You find a giant magnet.", CatchUp, 0},
		{"A goat charges down the track!", LeaderBack, 4},
		{"The Oracle", Oracle, 0},
		{"The Oracle", Oracle, 0},
	}
}

// OwnSpecial tidies a user's card, or refuses it.
func OwnSpecial(card SpecialCard) (_ SpecialCard, err error) {
	if card.Text, err = names.Required("card's text", card.Text); err != nil {
		return SpecialCard{}, err
	}
	if card.Effect == Oracle {
		return SpecialCard{}, problem.InvalidInput.Errorf("The pack has its Oracles already. Choose another effect.")
	}
	return card, card.check()
}

func (c SpecialCard) counts() bool { return strings.Contains(instructions[c.Effect], "%s") }

func (c SpecialCard) check() error {
	switch {
	case instructions[c.Effect] == "":
		return problem.InvalidInput.Errorf("A special's effect is forward, back, roll_again, miss_turn, swap_ahead, swap_behind, catch_up or leader_back.").About("effect").ForProgrammers()
	case c.counts() && (c.Squares < 1 || c.Squares > MaxSquares):
		return problem.InvalidInput.Errorf("A special with the effect %s needs squares, from 1 to %d.", c.Effect, MaxSquares)
	case !c.counts() && c.Squares != 0:
		return problem.InvalidInput.Errorf("A special with the effect %s counts no squares. Leave squares out.", c.Effect)
	}
	return nil
}

// Instruction says what to do, as the card prints it.
func (c SpecialCard) Instruction() string {
	switch {
	case !c.counts():
		return instructions[c.Effect]
	case c.Squares == 1:
		return fmt.Sprintf(instructions[c.Effect], "1 square")
	}
	return fmt.Sprintf(instructions[c.Effect], fmt.Sprint(c.Squares, " squares"))
}
