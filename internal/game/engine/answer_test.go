package engine

import "testing"

func TestTheEngineRulesOnTheAnswerToAChallenge(t *testing.T) {
	for answer, c := range map[string]struct {
		outcome string
		totals  []int
	}{
		"(3+4)×2": {string(OutcomeFailed), []int{2, 0}},
		"3+(4×2)": {string(OutcomeUpheld), []int{0, 1}},
		"(5+2)×2": {string(OutcomeUpheld), []int{0, 1}},
	} {
		t.Run(answer, func(t *testing.T) {
			game := sit(t, 2, classic)
			game.play(TurnInput{Dice: []int{3, 4, 2}, Square: new(14)})
			turn := game.challenge(ChallengeInput{Seat: 2, Answer: answer})
			want(t, "outcome", string(turn.Challenge.Outcome), c.outcome)
			want(t, "equation", turn.Equation, answer)
			want(t, "corrected", turn.Corrected, false)
			game.wantTotals(c.totals...)
			want(t, "equation after an undo", game.enter(game.ReadUndo()).Turns[0].Equation, answer)
		})
	}
}

func TestAnAnswerNeedsABareSquare(t *testing.T) {
	dice := []int{3, 4, 2}
	bare := TurnInput{Dice: dice, Square: new(14)}
	for name, c := range map[string]struct {
		turn      TurnInput
		challenge ChallengeInput
		code      string
	}{
		"a pass":         {TurnInput{Dice: dice, Pass: true}, ChallengeInput{Answer: "3+4+2"}, "bad_move"},
		"a late square":  {TurnInput{Dice: dice, Square: new(9), Clock: ClockExpired}, ChallengeInput{Answer: "3+4+2"}, "bad_move"},
		"no square":      {TurnInput{Dice: dice, Wrong: true}, ChallengeInput{Answer: "3+4+2"}, "bad_move"},
		"a second try":   {says(3, 4, 2, "3+(4×2)=14"), ChallengeInput{Answer: "(3+4)×2"}, "bad_move"},
		"called wrong":   {bare, ChallengeInput{Answer: "(3+4)×2", Wrong: true}, "bad_move"},
		"another square": {bare, ChallengeInput{Answer: "3+4+2=9"}, "square_mismatch"},
		"nonsense":       {bare, ChallengeInput{Answer: "3+"}, "unreadable_equation"},
	} {
		game := sit(t, 2, classic)
		game.play(c.turn)
		c.challenge.Seat = 2
		want(t, name, refusal(game.ReadChallenge(c.challenge)), c.code)
	}
}

func TestADivisionCanAskForEveryCalculation(t *testing.T) {
	plain, err := Resolve()
	want(t, "error", err, nil)
	asked, err := Resolve(Overrides{}, Overrides{AlwaysCalculate: new(true)})
	want(t, "error", err, nil)
	want(t, "asked", asked.AlwaysCalculate, true)
	want(t, "the same rules", asked.Equal(plain), false)
	excused, err := Resolve(Overrides{AlwaysCalculate: new(true)}, Overrides{AlwaysCalculate: new(false)})
	want(t, "error", err, nil)
	want(t, "switched off again", excused.Equal(plain), true)
}
