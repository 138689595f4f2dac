package engine

import (
	"slices"
	"testing"
)

const (
	extended  = `{"preset": "extended"}`
	ticTacToe = `{"preset": "tic_tac_toe"}`
)

func passes(n int) []TurnInput { return slices.Repeat([]TurnInput{pass}, n) }

func TestANewGameHasNoNullLists(t *testing.T) {
	want(t, "state", encode(t, sit(t, 2, `{}`).State()),
		`{"status":"ready","first_seat":1,"totals":[0,0],"winners":[],"next":{"number":1,"seat":1},"marks":[],"turns":[],`+
			`"zeros":[0,0],"out":[],"paper":false,"ended_early":false,"challengeable":false}`)
}

func TestPlayGoesRoundFromTheStarterUntilAllHaveHadTheirTurns(t *testing.T) {
	game := sit(t, 3, `{"turns": 2}`) // a trio, though the preset seats two
	want(t, "seat 4", refusal(game.ReadStart(4)), "bad_seat")
	want(t, "status", game.enter(game.ReadStart(3)).Status, StatusPlaying)
	for _, seat := range []int{3, 1, 2, 3, 1, 2} {
		want(t, "seat", game.play(pass).Seat, seat)
		want(t, "a late start", refusal(game.ReadStart(1)), "already_started")
	}
	game.wantWinners(1, 2, 3)
	want(t, "another turn", refusal(game.ReadTurn(pass, nil)), "game_over")
	want(t, "another roll", refusal(game.ReadRoll([]int{1, 2, 3})), "game_over")
	want(t, "an early end", refusal(game.ReadEnd()), "game_over")

	game.enter(game.ReadUndo())
	game.wantNext(2)
}

func TestARollLendsItsDiceToOneTurn(t *testing.T) {
	game := sit(t, 2, `{}`)
	want(t, "a seven", refusal(game.ReadRoll([]int{1, 2, 7})), "bad_dice")
	game.enter(game.ReadRoll([]int{6, 6, 6}))
	want(t, "rolled again", game.enter(game.ReadRoll([]int{3, 4, 2})).Roll, []int{3, 4, 2})
	want(t, "pending", game.PendingRoll(), []int{3, 4, 2})
	want(t, "dice", game.play(TurnInput{Square: new(14)}).Dice, []int{3, 4, 2})
	want(t, "the next turn", answer(game.Game, TurnInput{Pass: true}), "bad_dice")

	game.enter(game.ReadRoll([]int{6, 6, 6}))
	want(t, "dice that are given win", game.play(pass).Dice, pass.Dice)

	game.enter(game.ReadRoll([]int{6, 6, 6}))
	game.enter(game.ReadUndo())
	want(t, "pending after an undo", game.PendingRoll(), nil)
}

func TestAFullBoardEndsAnyGame(t *testing.T) {
	game := sit(t, 2, `{"preset": "classic", "board": [[1, 2], [null, 9]]}`)
	game.play(right(1), right(2), unreachable(9))
	game.wantWinners(1)
	game.challenge(ChallengeInput{Seat: 2})
	game.wantNext(2)
}

func TestScorelessTurnsAreCounted(t *testing.T) {
	game := sit(t, 2, `{"preset": "neighbors"}`)
	game.play(right(1), right(216)) // neither touches a mark
	game.challenge(ChallengeInput{Seat: 1})
	game.play(pass)
	game.challenge(ChallengeInput{Seat: 2, Square: new(9)})
	game.play(right(2), unreachable(10))
	game.challenge(ChallengeInput{Seat: 2})
	want(t, "zeros", game.State().Zeros, []int{3, 0})
}

func TestThreeStrikesInARowPutAPlayerOut(t *testing.T) {
	game := sit(t, 3, extended)
	game.play(pass, pass, right(1), pass, right(2), right(3), pass)
	want(t, "out", game.State().Out, []int{1})

	game.play(pass)
	want(t, "seat 1 challenges", refusal(game.ReadChallenge(ChallengeInput{Seat: 1, Square: new(14)})), "not_challengeable")
	game.play(right(4))
	game.wantNext(2)

	game.play(pass, right(5), pass, right(6))
	want(t, "out", game.State().Out, []int{1, 2})
	want(t, "anyone left to challenge", game.State().Challengeable, false)
	game.wantNext(3)
	game.play(passes(3)...)
	game.wantTotals(0, 2, 9)
	game.wantWinners(3)
}

func TestAStealDoesNotClearStrikes(t *testing.T) {
	game := sit(t, 2, extended)
	game.play(passes(4)...)
	game.challenge(ChallengeInput{Seat: 1, Square: new(14)})
	game.play(pass)
	want(t, "out", game.State().Out, []int{1})
}

func TestAMistakeIsAStrikeOnceItIsChallenged(t *testing.T) {
	game := sit(t, 2, extended)
	game.play(pass, right(1), pass, right(2), unreachable(100))
	want(t, "out while it stands", game.State().Out, []int{})
	game.challenge(ChallengeInput{Seat: 2})
	want(t, "out", game.State().Out, []int{1})
}

func TestALimitOnTurnsAlsoEndsAnExtendedGame(t *testing.T) {
	game := sit(t, 2, `{"preset": "extended", "turns": 4}`)
	game.play(pass, right(1), pass, right(2), pass, right(3), right(4))
	game.wantWinners(2)
}

func TestALineWinsTicTacToe(t *testing.T) {
	//  1  2  3
	//  9 10 11
	// 17 18 19
	for name, line := range map[string][3]int{"row": {1, 3, 2}, "column": {2, 10, 18}, "diagonal": {19, 10, 1}, "other diagonal": {3, 17, 10}} {
		t.Run(name, func(t *testing.T) {
			game := sit(t, 2, ticTacToe)
			game.play(right(line[0]), right(100), right(line[1]), right(108), right(line[2]))
			game.wantWinners(1)
		})
	}
}

func TestWhatIsNotALine(t *testing.T) {
	game := sit(t, 2, ticTacToe)
	game.play(right(7), right(6), right(8), right(100), right(9)) // another's mark, and round the edge
	game.wantNext(2)

	game = sit(t, 2, `{"preset": "tic_tac_toe", "line": 4}`)
	game.play(right(1), right(100), right(2), right(108), right(3), right(120))
	game.wantNext(1)
	game.play(right(4))
	game.wantWinners(1)
}

func TestOnlyTheLineWinsTicTacToe(t *testing.T) {
	game := sit(t, 2, `{"preset": "tic_tac_toe", "scoring": "hybrid"}`)
	game.play(right(1), right(216), right(3), pass)
	game.challenge(ChallengeInput{Seat: 1, Square: new(2)})
	game.wantTotals(8, 216)
	game.wantWinners(1)
}

func TestAChallengeCanTakeAWinningLineAway(t *testing.T) {
	game := sit(t, 2, ticTacToe)
	game.play(right(9), right(100), right(10), right(216), unreachable(11))
	game.wantWinners(1)
	game.challenge(ChallengeInput{Seat: 2})
	game.wantNext(2)
}

func TestTicTacToeIsDrawn(t *testing.T) {
	game := sit(t, 2, ticTacToe)
	game.play(pass, right(1), pass, pass, pass, pass, pass)
	want(t, "out after four strikes", game.State().Out, []int{})
	game.play(pass)
	game.wantWinners()

	game = sit(t, 2, `{"preset": "tic_tac_toe", "board": [[1, 2, 3]]}`)
	game.play(right(1), right(2), right(3))
	game.wantWinners()
}

func TestAPaperResultOverridesTheTurns(t *testing.T) {
	game := sit(t, 2, `{}`)
	game.play(right(14))
	for _, totals := range [][]int{nil, {31}, {31, 28, 5}, {-1, 28}, {31, 191}} {
		want(t, encode(t, totals), refusal(game.ReadResult(totals)), "bad_totals")
	}
	want(t, "clearing nothing", refusal(game.ReadClearResult()), "nothing_to_undo")

	want(t, "turns listed", len(game.enter(game.ReadResult([]int{0, 190})).Turns), 1)
	game.wantTotals(0, 190)
	game.wantWinners(2)
	want(t, "a turn", refusal(game.ReadTurn(pass, nil)), "game_over")
	want(t, "an undo", refusal(game.ReadUndo()), "game_over")
	want(t, "a correction", refusal(game.ReadCorrection(1, pass)), "game_over")

	game.enter(game.ReadClearResult())
	game.wantTotals(1, 0)
	game.wantNext(2)
}

func TestAGameEndedEarlyKeepsThePointsSoFar(t *testing.T) {
	game := sit(t, 2, `{}`)
	want(t, "undoing nothing", refusal(game.ReadUndo()), "nothing_to_undo")
	game.play(right(1), right(2))
	before := game.State()
	want(t, "ended early", game.enter(game.ReadEnd()).EndedEarly, true)
	game.wantTotals(1, 2)
	game.wantWinners(2)
	want(t, "a turn", refusal(game.ReadTurn(pass, nil)), "game_over")
	want(t, "after an undo", game.enter(game.ReadUndo()), before)
}

func TestAGameSharesNoMemoryWithItsCaller(t *testing.T) {
	game := sit(t, 2, `{}`)
	in := timed(right(14), 9000)
	turn := game.play(in)
	before := encode(t, game.State())
	in.Dice[0], *in.Square, *in.ElapsedMS = 6, 15, 99_000
	turn.Dice[0], *turn.Square, *turn.ElapsedMS, turn.Cell[0] = 6, 15, 99_000, 8
	want(t, "state", encode(t, game.State()), before)
}
