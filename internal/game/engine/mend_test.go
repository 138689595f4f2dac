package engine

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func (tb *table) wantSeats(seats ...int) {
	tb.t.Helper()
	var got []int
	for _, turn := range tb.State().Turns {
		got = append(got, turn.Seat)
	}
	want(tb.t, "seats", got, seats)
}

func TestAnEarlierTurnsChallengeCanBeChangedAddedOrTakenAway(t *testing.T) {
	game := sit(t, 2, `{}`)
	game.play(right(1))
	game.challenge(ChallengeInput{Seat: 2, Wrong: true})
	game.play(right(2), pass, right(216))
	game.wantTotals(0, 3)

	game.enter(game.ReadChallengeCorrection(1, ChallengeInput{Seat: 2}))
	game.wantTotals(2, 3)
	game.enter(game.ReadChallengeRemoval(1))
	game.wantTotals(1, 3)
	game.enter(game.ReadChallengeCorrection(2, ChallengeInput{Seat: 1, Wrong: true}))
	game.wantTotals(3, 1)

	want(t, "one's own turn", refusal(game.ReadChallengeCorrection(1, ChallengeInput{Seat: 1})), "not_challengeable")
	want(t, "no such seat", refusal(game.ReadChallengeCorrection(1, ChallengeInput{Seat: 3})), "bad_seat")
	want(t, "no such turn", refusal(game.ReadChallengeCorrection(5, ChallengeInput{Seat: 2})), "no_such_turn")
	want(t, "no challenge", refusal(game.ReadChallengeRemoval(1)), "nothing_to_undo")
}

func TestACorrectedStealIsJudgedOnTheBoardAsItWas(t *testing.T) {
	game := sit(t, 2, `{"steal": true}`)
	game.play(pass, right(14))
	game.enter(game.ReadChallengeCorrection(1, ChallengeInput{Seat: 2, Square: new(14)}))
	want(t, "the steal", game.State().Turns[0].Challenge.Outcome, OutcomeUpheld)
	want(t, "the turn after it", game.lastTurn().Reason, ReasonSquareTaken)
}

func TestInsertingOrRemovingATurnGivesLaterOnesToTheirPlayers(t *testing.T) {
	game := sit(t, 2, `{"turns": 2}`)
	game.play(right(1), right(3), right(216))
	game.challenge(ChallengeInput{Seat: 2})
	game.wantTotals(3, 1)

	game.enter(game.ReadInsertion(2, right(2), []int{0, 15}))
	game.wantSeats(1, 2, 1, 2)
	game.wantTotals(3, 4)
	game.wantWinners(2)
	want(t, "the challenger", game.lastTurn().Challenge.Seat, 1)
	want(t, "the inserted turn's extra time", game.State().Turns[1].ExtraSeconds, 15)

	game.enter(game.ReadInsertion(1, pass, nil))
	want(t, "a fifth turn is ignored", game.lastTurn().Ignored, true)
	want(t, "a turn after the end", refusal(game.ReadInsertion(5, pass, nil)), "game_over")
	want(t, "a slip", refusal(game.ReadInsertion(1, TurnInput{Square: new(14)}, nil)), "bad_dice")

	game.enter(game.ReadRemoval(1))
	game.enter(game.ReadRemoval(2))
	game.wantSeats(1, 2, 1)
	game.wantTotals(3, 1)
	game.wantNext(2)

	game.enter(game.ReadResult([]int{5, 5}))
	want(t, "under paper totals", refusal(game.ReadRemoval(1)), "game_over")
}

// The turns are played twice: all of them, and with a slip that is then mended.
func TestAMendedGameIsTheGameThatWasPlayed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		played := newRandomGame(t)
		var turns []TurnInput
		for len(turns) < 14 && played.State().Next != nil {
			turns = append(turns, played.turn())
			played.Apply(accepted(played.ReadTurn(turns[len(turns)-1], nil)))
		}
		at := rapid.IntRange(0, len(turns)-2).Draw(t, "at")
		forgot := rapid.Bool().Draw(t, "forgot")
		entered := slices.Insert(slices.Clone(turns), at, turns[at])
		if forgot {
			entered = slices.Delete(slices.Clone(turns), at, at+1)
		}

		mended := Replay(played.rules, played.seats, nil)
		enterWhileOpen := func() {
			for len(entered) > 0 && mended.State().Next != nil {
				mended.Apply(accepted(mended.ReadTurn(entered[0], nil)))
				entered = entered[1:]
			}
		}
		enterWhileOpen()
		if forgot {
			mended.Apply(accepted(mended.ReadInsertion(at+1, turns[at], nil)))
		} else {
			mended.Apply(accepted(mended.ReadRemoval(at + 1)))
		}
		enterWhileOpen()

		got, wanted := mended.State(), played.State()
		got.Turns[at].Corrected, got.Challengeable = false, wanted.Challengeable
		want(t, "the mended game", got, wanted)
	})
}

func accepted(e Event, err error) Event {
	if err != nil {
		panic(err)
	}
	return e
}
