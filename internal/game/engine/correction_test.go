package engine

import "testing"

// correct enters a correction and returns the numbers of the turns that it changed.
func (tb *table) correct(number int, in TurnInput) []int {
	tb.t.Helper()
	before := tb.State().Turns
	var numbers []int
	for _, turn := range Changed(before, tb.enter(tb.ReadCorrection(number, in)).Turns) {
		numbers = append(numbers, turn.Number)
	}
	return numbers
}

func TestACorrectionRescoresTheTurnsAfterIt(t *testing.T) {
	game := sit(t, 2, `{}`)
	game.play(right(1), right(2), right(1), right(216))
	game.wantTotals(1, 3)
	want(t, "changed", game.correct(1, right(100)), []int{2, 3})
	game.wantTotals(3, 2)
	want(t, "turn 0", refusal(game.ReadCorrection(0, pass)), "no_such_turn")
	want(t, "turn 5", refusal(game.ReadCorrection(5, pass)), "no_such_turn")
	want(t, "a slip", refusal(game.ReadCorrection(1, TurnInput{Square: new(43)})), "not_on_board")
}

func TestACorrectionKeepsWhatItLeavesOut(t *testing.T) {
	game := sit(t, 2, `{}`)
	game.play(clocked(timed(says(3, 4, 2, "3+4+2"), 31_000), ClockInTime))
	game.correct(1, TurnInput{Square: new(14)})
	want(t, "turn", game.lastTurn(), Turn{
		ID: "entry-1", Number: 1, Seat: 1, Dice: []int{3, 4, 2}, Square: new(14), Cell: &Cell{2, 6}, ElapsedMS: new(31_000), Clock: ClockInTime,
		Verdict: VerdictValid, Explanation: "14 is right, and scores 1 point.", Points: 1, Marked: true, Corrected: true,
	})
}

func TestATimeoutIsLiftedOnlyByCorrectingTheTime(t *testing.T) {
	game := sit(t, 2, `{}`)
	game.play(timed(right(14), 31_000))
	want(t, "changed by a new square", game.correct(1, right(15)), nil)
	want(t, "changed by the call", game.correct(1, clocked(right(15), ClockInTime)), []int{1})
	game.wantTotals(1, 0)
}

func TestAChallengeIsJudgedAgain(t *testing.T) {
	game := sit(t, 2, classic)
	game.play(unreachable(14))
	game.challenge(ChallengeInput{Seat: 2})
	game.wantTotals(0, 1)

	game.correct(1, right(14))
	game.wantTotals(2, 0)

	game.correct(1, pass)
	want(t, "ignored once the turn is a pass", game.lastTurn().Challenge.Ignored, true)
	game.wantTotals(0, 0)
}

func TestAStealIsJudgedAgain(t *testing.T) {
	game := sit(t, 2, classic)
	game.play(pass)
	game.challenge(ChallengeInput{Seat: 2, Equation: "3×4+2"})

	game.correct(1, TurnInput{Dice: []int{3, 4, 1}, Pass: true})
	want(t, "with other dice", game.lastTurn().Challenge.Reason, ReasonWrongDice)

	game.correct(1, right(9))
	want(t, "of a turn that was played", game.lastTurn().Challenge.Outcome, OutcomeIgnored)
	game.wantTotals(1, 0)
}

func TestTypingTheEquationOverrulesAChallengeThatCalledItWrong(t *testing.T) {
	game := sit(t, 2, `{}`)
	game.play(right(14))
	game.challenge(ChallengeInput{Seat: 2, Wrong: true})
	game.correct(1, says(3, 4, 2, "3×4+2"))
	game.wantTotals(2, 0)
}

func TestTurnsAfterAnEarlierEndAreIgnoredUntilItReopens(t *testing.T) {
	game := sit(t, 2, ticTacToe)
	game.play(right(1), right(100), right(2), right(216), right(20), right(40))
	game.challenge(ChallengeInput{Seat: 1})

	want(t, "changed", game.correct(5, right(3)), []int{5, 6})
	want(t, "turn 6", game.lastTurn().ruling(), ruling{verdict: VerdictValid, ignored: true, challenger: 1, outcome: OutcomeIgnored})
	game.wantTotals(5, 2)
	game.wantWinners(1)

	game.correct(5, right(20))
	game.wantTotals(4, 4)
	game.wantNext(1)
}

func TestTheTurnsAndChallengesOfAPlayerWhoIsNowOutAreIgnored(t *testing.T) {
	game := sit(t, 2, extended)
	game.play(pass, right(100), pass, right(216), right(1), unreachable(40))
	game.challenge(ChallengeInput{Seat: 1})
	game.play(right(2))

	want(t, "changed", game.correct(5, pass), []int{5, 6, 7})
	game.wantTotals(0, 3)
	game.wantNext(2)
}

func TestAPlayerWhoIsNoLongerOutPlaysOnAndLaterTurnsKeepTheirSeats(t *testing.T) {
	game := sit(t, 2, extended)
	game.play(passes(5)...)
	game.play(right(100), right(216))
	game.correct(5, right(1))
	game.wantTotals(1, 2)
	game.wantNext(1)
}

func TestEveryTurnKeepsItsCell(t *testing.T) {
	game := sit(t, 2, `{"board": [[5, 1, 2, 5]]}`)
	game.play(TurnInput{Dice: []int{1, 1, 3}, Cell: &Cell{1, 4}}, right(5))

	game.correct(1, says(1, 2, 2, "1+2+2"))
	want(t, "the corrected turn's cell", game.State().Turns[0].Cell, &Cell{1, 4})

	game.correct(1, TurnInput{Cell: &Cell{1, 1}})
	want(t, "the later turn, though a 5 is free", game.lastTurn().Reason, ReasonSquareTaken)
}

func TestACorrectionDiesWithItsTurn(t *testing.T) {
	game := sit(t, 2, `{}`)
	game.play(right(1))
	game.correct(1, right(2))
	game.enter(game.ReadUndo())
	game.play(right(3))
	want(t, "marks on replay", Replay(game.rules, 2, game.log).State().Marks, []Mark{{3, Cell{1, 3}, 1}})
}
