package engine

import "testing"

const classic = `{"preset": "classic"}`

func TestChallengingAValidTurnGivesThePlayerABonus(t *testing.T) {
	game := sit(t, 2, `{}`)
	game.play(right(14))
	turn := game.challenge(ChallengeInput{Seat: 2})
	want(t, "ruling", turn.ruling(), ruling{verdict: VerdictValid, points: 1, challenger: 2, outcome: OutcomeFailed, challengePoints: 1})
	game.wantTotals(2, 0)
	game.wantNext(2)
}

func TestChallengingAMistakeGivesTheChallengerWhatTheSquareWouldScore(t *testing.T) {
	for _, c := range []struct {
		name    string
		mistake TurnInput
		gain    int
	}{
		{"a square that touches two marks", unreachable(10), 3},
		{"a taken square, as if it were free", right(2), 2},
		{"no square", TurnInput{Dice: []int{3, 4, 2}, Wrong: true}, 0},
	} {
		for _, rules := range []string{`{}`, classic} {
			t.Run(c.name+rules, func(t *testing.T) {
				game := sit(t, 2, rules)
				game.play(right(1), right(2), c.mistake)
				turn := game.challenge(ChallengeInput{Seat: 2})
				want(t, "ruling", turn.ruling(), ruling{verdict: VerdictMistake, challenger: 2, outcome: OutcomeUpheld, challengePoints: c.gain})
				want(t, "marks", len(game.State().Marks), 2)
				game.wantTotals(1, 2+c.gain)
			})
		}
	}
}

func TestTheScorekeeperRulesOnACalculationThatWasNotTyped(t *testing.T) {
	game := sit(t, 2, `{}`)
	game.play(right(14))
	turn := game.challenge(ChallengeInput{Seat: 2, Wrong: true})
	want(t, "reason", turn.Reason, ReasonCalled)
	want(t, "outcome", turn.Challenge.Outcome, OutcomeUpheld)
	want(t, "marks", game.State().Marks, []Mark{})
	game.wantTotals(0, 1)

	want(t, "after an undo", game.enter(game.ReadUndo()).Turns[0].Verdict, VerdictValid)
}

func TestTheEngineRulesOnACalculationThatWasTyped(t *testing.T) {
	game := sit(t, 2, `{}`)
	game.play(says(3, 4, 2, "3×4+2"))
	want(t, "wrong, of a right equation", refusal(game.ReadChallenge(ChallengeInput{Seat: 2, Wrong: true})), "bad_move")
	game.play(says(3, 4, 2, "3×4+2=15"))
	want(t, "wrong, of a wrong one", game.challenge(ChallengeInput{Seat: 1, Wrong: true}).Reason, ReasonWrongResult)
}

func TestStealingAPassOrATimeout(t *testing.T) {
	for _, c := range []struct {
		name      string
		challenge ChallengeInput
		reason    Reason
		gain      int
	}{
		{"a square", ChallengeInput{Seat: 1, Square: new(14)}, "", 2},
		{"an equation", ChallengeInput{Seat: 1, Equation: "3+4=7×2"}, "", 2},
		{"a taken square", ChallengeInput{Seat: 1, Square: new(6)}, ReasonSquareTaken, 0},
		{"other dice", ChallengeInput{Seat: 1, Equation: "5×3-1"}, ReasonWrongDice, 0},
		{"an unreachable square, which does not stand", ChallengeInput{Seat: 1, Square: new(216)}, ReasonUnreachable, 0},
		{"a calculation heard to be wrong", ChallengeInput{Seat: 1, Square: new(14), Wrong: true}, ReasonCalled, 0},
		{"the same with no square", ChallengeInput{Seat: 1, Wrong: true}, ReasonCalled, 0},
	} {
		late := clocked(says(3, 4, 2, "3×4+2"), ClockExpired)
		for _, unused := range []TurnInput{pass, late} {
			t.Run(c.name, func(t *testing.T) {
				game := sit(t, 2, classic)
				game.play(right(6), unused)
				challenge := game.challenge(c.challenge).Challenge
				want(t, "reason", challenge.Reason, c.reason)
				want(t, "upheld", challenge.Outcome == OutcomeUpheld, c.gain > 0)
				want(t, "marked", len(game.State().Marks) == 2, c.gain > 0)
				game.wantTotals(1+c.gain, 0)
				game.wantNext(1)
			})
		}
	}
}

func TestAChallengersSlipIsRefused(t *testing.T) {
	game := sit(t, 2, classic)
	game.play(pass)
	want(t, "no move", refusal(game.ReadChallenge(ChallengeInput{Seat: 2})), "bad_move")
	want(t, "off the board", refusal(game.ReadChallenge(ChallengeInput{Seat: 2, Square: new(43)})), "not_on_board")
	want(t, "no brackets", refusal(game.ReadChallenge(ChallengeInput{Seat: 2, Equation: "3+4×2=14"})), "needs_brackets")
	want(t, "no such seat", refusal(game.ReadChallenge(ChallengeInput{Seat: 3, Square: new(14)})), "bad_seat")
}

func TestWhenATurnCannotBeChallenged(t *testing.T) {
	for name, play := range map[string]func(*table){
		"before the first turn":   func(*table) {},
		"a pass, without steal":   func(g *table) { g.play(pass) },
		"a timeout, likewise":     func(g *table) { g.play(timed(right(14), 31_000)) },
		"a second time":           func(g *table) { g.play(right(14)); g.challenge(ChallengeInput{Seat: 2}) },
		"after the next roll":     func(g *table) { g.play(right(14)); g.enter(g.ReadRoll([]int{1, 2, 3})) },
		"after undoing the next":  func(g *table) { g.play(right(14), right(15)); g.enter(g.ReadUndo()) },
		"after an early end":      func(g *table) { g.play(right(14)); g.enter(g.ReadEnd()) },
		"under a result on paper": func(g *table) { g.play(right(14)); g.enter(g.ReadResult([]int{3, 4})) },
	} {
		t.Run(name, func(t *testing.T) {
			game := sit(t, 2, `{}`)
			play(game)
			want(t, "refusal", refusal(game.ReadChallenge(ChallengeInput{Seat: 2, Square: new(9)})), "not_challengeable")
			want(t, "challengeable", game.State().Challengeable, false)
		})
	}
}

func TestNobodyChallengesTheirOwnTurn(t *testing.T) {
	game := sit(t, 2, `{}`)
	game.play(right(14))
	want(t, "refusal", refusal(game.ReadChallenge(ChallengeInput{Seat: 1})), "not_challengeable")
}

func TestTheLastTurnCanBeChallengedAndChangeTheWinner(t *testing.T) {
	game := sit(t, 2, `{"turns": 1, "mistakes": "stand"}`)
	game.play(right(1), unreachable(9))
	game.wantWinners(2)
	game.challenge(ChallengeInput{Seat: 1})
	game.wantTotals(3, 0)
	game.wantWinners(1)
}

func TestUndoingAChallengeAllowsAnother(t *testing.T) {
	game := sit(t, 3, classic)
	game.play(unreachable(14))
	game.challenge(ChallengeInput{Seat: 2})
	game.enter(game.ReadUndo())
	game.wantTotals(1, 0, 0)
	game.challenge(ChallengeInput{Seat: 3})
	game.wantTotals(0, 0, 1)
}
