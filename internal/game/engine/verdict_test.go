package engine

import "testing"

func TestTheFirstVerdictThatAppliesIsGiven(t *testing.T) {
	const strict = `{"operations": ["-", "/"], "negative_steps": false, "fraction_steps": false}`
	for _, c := range []struct{ name, rules, turn, want string }{
		{"exactly on time", `{}`, `{"dice": [3,4,2], "square": 14, "elapsed_ms": 30000}`, "valid 14"},
		{"a millisecond late", `{}`, `{"dice": [3,4,2], "square": 14, "elapsed_ms": 30001}`, "timeout 14"},
		{"no time limit", `{"seconds": null}`, `{"dice": [3,4,2], "square": 14, "elapsed_ms": 999999}`, "valid 14"},
		{"late, but called in time", `{}`, `{"dice": [3,4,2], "square": 14, "elapsed_ms": 31000, "clock": "in_time"}`, "valid 14"},
		{"early, but called expired", `{}`, `{"dice": [3,4,2], "square": 14, "elapsed_ms": 5, "clock": "expired"}`, "timeout 14"},
		{"expired needs no move", `{}`, `{"dice": [3,4,2], "clock": "expired"}`, "timeout"},
		{"timeout before pass", `{}`, `{"dice": [3,4,2], "pass": true, "elapsed_ms": 30001}`, "timeout"},
		{"timeout before called", `{}`, `{"dice": [3,4,2], "wrong": true, "elapsed_ms": 30001}`, "timeout"},
		{"called needs no square", `{}`, `{"dice": [3,4,2], "wrong": true}`, "called"},
		{"called before taken", `{}`, `{"dice": [3,4,2], "square": 1, "wrong": true}`, "called 1"},
		{"called, though typed right", `{}`, `{"dice": [3,4,2], "equation": "3×4+2", "wrong": true}`, "called 14"},
		{"taken before wrong dice", `{}`, `{"dice": [3,4,2], "equation": "1×1×1"}`, "square_taken 1"},
		{"taken before unreachable", `{}`, `{"dice": [6,6,2], "cell": [1,1]}`, "square_taken 1"},
		{"wrong dice before the operation", strict, `{"dice": [3,4,2], "equation": "3+4+4"}`, "wrong_dice 11"},
		{"the operation before zero", strict, `{"dice": [3,3,2], "equation": "2×(3÷3)"}`, "operation_not_allowed 2"},
		{"an implied × is an operation", strict, `{"dice": [3,4,2], "equation": "2(4-3)"}`, "operation_not_allowed 2"},
		{"zero before the result", strict, `{"dice": [3,3,2], "equation": "2÷(3-3)=2"}`, "division_by_zero 2"},
		{"a negative step", strict, `{"dice": [6,1,3], "equation": "6-(1-3)"}`, "negative_step 8"},
		{"a negative step with no brackets", `{"negative_steps": false}`, `{"dice": [6,1,3], "equation": "1-3+6"}`, "negative_step 4"},
		{"negative before the result", strict, `{"dice": [6,1,3], "equation": "1-3=2, 6-2=4"}`, "negative_step 4"},
		{"a step of zero is not negative", strict, `{"dice": [6,3,3], "equation": "6-(3-3)"}`, "valid 6"},
		{"a fraction step", strict, `{"dice": [6,1,2], "equation": "6÷(1÷2)"}`, "fraction_step 12"},
		{"fraction before the result", strict, `{"dice": [6,1,2], "equation": "6÷(1÷2)=11"}`, "fraction_step 11"},
		{"division is exact", `{}`, `{"dice": [5,2,2], "equation": "(5+2)÷2=3"}`, "wrong_result 3"},
		{"an implied × is an ordinary one", `{}`, `{"dice": [6,2,3], "equation": "6÷2(3)"}`, "valid 9"},
		{"a square needs an allowed way", strict, `{"dice": [3,4,2], "square": 14}`, "unreachable 14"},
		{"zero is a square on the junior board", `{"preset": "junior"}`, `{"dice": [1,2,3], "equation": "1+2-3", "cell": [2,4]}`, "valid 0"},
	} {
		t.Run(c.name, func(t *testing.T) {
			game := sit(t, 2, c.rules)
			game.play(TurnInput{Dice: []int{1, 1, 1}, Cell: &Cell{1, 1}})
			want(t, "answer", answer(game.Game, decode[TurnInput](t, c.turn)), c.want)
		})
	}
}

func TestAScorekeepersSlipIsRefused(t *testing.T) {
	game := sit(t, 2, `{"board": "grade4"}`).Game
	for turn, code := range map[string]string{
		`{"square": 14}`:                                                  "bad_dice",
		`{"dice": [3,4], "square": 14}`:                                   "bad_dice",
		`{"dice": [3,4,2,1], "square": 14}`:                               "bad_dice",
		`{"dice": [3,4,7], "square": 14}`:                                 "bad_dice",
		`{"dice": [3,4,0], "pass": true}`:                                 "bad_dice",
		`{"dice": [3,4,-2], "clock": "expired"}`:                          "bad_dice",
		`{"dice": [3,4,7], "equation": "nonsense"}`:                       "bad_dice",
		`{"dice": [3,4,2], "square": 43}`:                                 "not_on_board",
		`{"dice": [3,4,2], "square": 0}`:                                  "not_on_board",
		`{"dice": [3,4,2], "square": -1}`:                                 "not_on_board",
		`{"dice": [3,4,2], "square": 43, "elapsed_ms": 31000}`:            "not_on_board",
		`{"dice": [3,4,2], "square": 43, "wrong": true}`:                  "not_on_board",
		`{"dice": [3,4,2], "cell": [1,3]}`:                                "not_on_board",
		`{"dice": [3,4,2], "cell": [0,1]}`:                                "not_on_board",
		`{"dice": [3,4,2], "cell": [1,99]}`:                               "not_on_board",
		`{"dice": [3,4,2], "cell": [1,1], "square": 2}`:                   "square_mismatch",
		`{"dice": [3,4,2], "cell": [1,1], "equation": "3×4+2=14"}`:        "square_mismatch",
		`{"dice": [3,4,2], "square": 11, "equation": "3+4×2=14"}`:         "square_mismatch",
		`{"dice": [3,4,2], "square": 15, "equation": "3+4=7, 7×2=14"}`:    "square_mismatch",
		`{"dice": [3,4,2], "equation": "3+4×2=14", "elapsed_ms": 31000}`:  "needs_brackets",
		`{"dice": [3,4,2], "square": 14, "equation": "?", "wrong": true}`: "unreadable_equation",
		`{"dice": [3,4,2]}`:                                               "bad_move",
		`{"dice": [3,4,2], "clock": "in_time"}`:                           "bad_move",
		`{"dice": [3,4,2], "pass": true, "square": 14}`:                   "bad_move",
		`{"dice": [3,4,2], "pass": true, "wrong": true}`:                  "bad_move",
		`{"dice": [3,4,2], "square": 14, "clock": "late"}`:                "bad_move",
		`{"dice": [3,4,2], "square": 14, "elapsed_ms": -1}`:               "bad_move",
	} {
		want(t, turn, answer(game, decode[TurnInput](t, turn)), code)
	}
}

func TestDiceOfDifferentSizesMayComeInAnyOrder(t *testing.T) {
	game := sit(t, 2, `{"dice": [6, 6, 10]}`).Game
	want(t, "the ten first", answer(game, says(10, 3, 4, "10+3+4")), "valid 17")
	want(t, "two above six", answer(game, says(7, 3, 8, "7+3+8")), "bad_dice")
	want(t, "a 0 for the ten", answer(game, says(0, 3, 4, "10+3+4")), "bad_dice")
	want(t, "a number that the board lacks", answer(game, says(10, 3, 4, "10×4+3")), "not_on_board")
}

func TestExtraSecondsBelongToOneChild(t *testing.T) {
	game := sit(t, 2, `{}`)
	game.extra = []int{0, 15}
	want(t, "seat 1 at 31 s", game.play(timed(right(1), 31_000)).Verdict, VerdictTimeout)
	want(t, "seat 2 at 45 s", game.play(timed(right(2), 45_000)).Verdict, VerdictValid)
	want(t, "seat 2 after 45 s", game.play(pass, timed(right(3), 45_001)).Verdict, VerdictTimeout)

	corrected := game.enter(game.ReadCorrection(2, right(4)))
	want(t, "seat 2 at 45 s, corrected", corrected.Turns[1].Verdict, VerdictValid)
}

func TestASquareScoresForEachMarkThatTouchesIt(t *testing.T) {
	//  1  2  3
	//  9 10 11
	// 17 18 19
	for scoring, points := range map[string]int{"standard": 9, "neighbors": 8, "hybrid": 18} {
		game := sit(t, 2, `{"scoring": "`+scoring+`"}`)
		game.play(right(1), right(2), right(3), right(9), right(11), right(17), right(18), right(19))
		want(t, scoring, game.play(right(10)).Points, points)
	}
}

func TestSquaresDoNotTouchRoundTheEdgeOrAcrossAHole(t *testing.T) {
	want(t, "9 after 8", sit(t, 2, `{}`).play(right(8), right(9)).Points, 1)
	want(t, "2 after 1", sit(t, 2, `{"board": [[1, null, 2]]}`).play(right(1), right(2)).Points, 1)
}

func TestWhichMistakesStand(t *testing.T) {
	game := sit(t, 2, `{"mistakes": "stand"}`)
	want(t, "a wrong result", game.play(says(3, 4, 2, "3+4+2=10")).Points, 1)
	want(t, "an unreachable square", game.play(unreachable(11)).Points, 2)
	want(t, "a taken square", game.play(right(10)).Points, 0)
	want(t, "a called mistake", game.play(TurnInput{Dice: []int{3, 4, 2}, Square: new(9), Wrong: true}).Points, 0)
	want(t, "marks", game.State().Marks, []Mark{{10, Cell{2, 2}, 1}, {11, Cell{2, 3}, 2}})

	game = sit(t, 2, `{"mistakes": "zero"}`)
	want(t, "under zero", game.play(unreachable(11)).Points, 0)
	want(t, "marks under zero", game.State().Marks, []Mark{})
}

func TestARepeatedNumberNeedsACellOnlyWhileItIsFreeTwice(t *testing.T) {
	game := sit(t, 2, `{"board": [[5, 1, 2, 5]]}`)
	want(t, "both free", answer(game.Game, right(5)), "ambiguous_square")
	game.play(TurnInput{Dice: []int{1, 1, 3}, Cell: &Cell{1, 4}})
	want(t, "the taken one by its cell", answer(game.Game, TurnInput{Dice: []int{1, 1, 3}, Cell: &Cell{1, 4}}), "square_taken 5")
	want(t, "one free", game.play(right(5)).Cell, &Cell{1, 1})
	want(t, "none free", answer(game.Game, right(5)), "square_taken 5")
}

func TestEachVerdictIsExplained(t *testing.T) {
	game := sit(t, 2, `{"mistakes": "stand"}`)
	for _, c := range []struct {
		turn                 TurnInput
		explanation, mistake string
	}{
		{right(14), "14 is right, and scores 1 point.", ""},
		{right(15), "15 is right, and scores 2 points.", ""},
		{right(14), "14 is already marked.", "14 is already marked."},
		{pass, "The player passed.", ""},
		{clocked(pass, ClockExpired), "Time ran out.", ""},
		{says(3, 4, 2, "3+4=8×2=16"), "3+4 is 7, not 8; the mark stands unless it is challenged.", "3+4 is 7, not 8."},
		{says(5, 2, 2, "(5+2)/2=3"), "(5+2)÷2 is 7/2, not 3; the mark stands unless it is challenged.", "(5+2)÷2 is 7/2, not 3."},
	} {
		turn := game.play(c.turn)
		want(t, "explanation", turn.Explanation, c.explanation)
		want(t, "mistake", turn.Mistake, c.mistake)
	}
}
