package play_test

import (
	"fmt"
	"testing"

	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
)

func TestKnownGamesSentAsOneSheet(t *testing.T) {
	_, admin := apitest.Serve(t)
	for _, known := range apitest.KnownGames(t, "../engine/testdata/games.jsonl") {
		b := admin.NewGame(M{"players": []string{"Ada", "Ben", "Cy", "Dev"}[:known.Seats], "rules": M{"preset": known.Preset}})
		var turns []M
		for _, turn := range known.Turns {
			written := apitest.Merge(turn.Request, M{"points": turn.Points})
			if turn.Challenge != nil {
				written["challenge"] = turn.Challenge.Request
			}
			turns = append(turns, written)
		}
		right := known.Turns[2].Points
		turns[2]["points"] = right + 1
		got := apitest.As[play.ScoredSheet](b.Put(b.At("sheet"), M{"turns": turns}), 200)
		want := play.ScoredSheet{Totals: known.Totals, Differences: []play.Difference{{Number: 3, Written: right + 1, Points: right}}, Version: 1}
		apitest.Want(t, known.Preset, got, want)
		game := b.Game()
		apitest.Want(t, known.Preset, []any{game.Status, game.Totals, game.Winners, squaresMarked(game)}, []any{"complete", known.Totals, known.Winners, known.Marked})
	}
}

// shortSheet is a game of two turns each. The squares 9, 10 and 18 touch.
func shortSheet() []M {
	return []M{apitest.Claim(9), apitest.Claim(10), apitest.Claim(18), apitest.PassTurn()}
}

func TestABadTurnRefusesTheWholeSheet(t *testing.T) {
	_, admin := apitest.Serve(t)
	b := admin.Practice(M{"preset": "tournament", "turns": 2})
	with := func(number int, turn M) []M {
		turns := shortSheet()
		turns[number-1] = turn
		return turns
	}
	for what, c := range map[string]struct {
		turns []M
		code  string
		turn  int
	}{
		"a die of 7":           {with(3, M{"dice": []int{7, 4, 2}, "square": 9}), "bad_dice", 3},
		"no such square":       {with(2, apitest.Claim(43)), "not_on_board", 2},
		"no move":              {with(4, M{"dice": []int{3, 4, 2}}), "bad_move", 4},
		"challenging yourself": {with(1, apitest.Claim(9, M{"challenge": M{"seat": 1}})), "bad_move", 1},
		"a turn too many":      {append(shortSheet(), apitest.Claim(14)), "bad_move", 5},
		"a turn too few":       {shortSheet()[:3], "bad_move", 4},
		"no turns":             {[]M{}, "bad_move", 1},
	} {
		refusal := b.Put(b.At("sheet"), M{"turns": c.turns}).Problem(422, c.code)
		apitest.Want(t, what, refusal.Turn, c.turn)
		apitest.WantWords(t, refusal, fmt.Sprint("turn ", c.turn))
	}
	apitest.Want(t, "the log", b.Log(), []play.Entry{})

	b.Put(b.At("sheet"), M{"turns": shortSheet()[:3], "first_seat": 2, "ended_early": true}).Expect(200)
	game := b.Game()
	apitest.Want(t, "a game cut short", []any{game.Status, game.EndedEarly, game.Totals}, []any{"complete", true, []int{2, 4}})
}

func TestARecountKeepsWhoLeftEarly(t *testing.T) {
	_, admin := apitest.Serve(t)
	_, b := admin.OnlyTable(M{"round_count": 1})
	b.Put(b.At("result"), M{"totals": []int{5, 2}, "left_early": []int{2}}).Expect(200)
	b.Put(b.At("sheet"), M{"turns": shortSheet(), "ended_early": true, "version": 1}).Expect(200)
	game := b.Game()
	apitest.Want(t, "the game", []any{game.Totals, game.LeftEarly}, []any{[]int{4, 2}, []int{2}})
}

func TestASheetReplacesTotalsAndTurnsOnlyGivenTheVersion(t *testing.T) {
	_, admin := apitest.Serve(t)
	desk, b := admin.OnlyTable(M{"round_count": 1, "rules": M{"turns": 2}})
	tablet := b.Tablet()
	b.Enter("turns", tablet.Next(apitest.Claim(14)))
	b.Put(b.At("sheet"), M{"turns": shortSheet()}).Problem(409, "version_required")
	b.Put(b.At("result"), M{"totals": []int{5, 2}, "version": 1}).Expect(200)
	b.Put(b.At("sheet"), M{"turns": shortSheet(), "version": 1}).Problem(409, "stale_version")

	body := M{"turns": shortSheet(), "version": 2}
	preview := apitest.As[play.ScoredSheet](b.Put(b.At("sheet")+"?dry_run=true", body), 200)
	apitest.Want(t, "a preview", []any{preview.Totals, preview.Version, b.Game().Totals}, []any{[]int{4, 2}, 2, []int{5, 2}})

	replies := apitest.AtOnce(4, func(int) apitest.Reply { return b.Put(b.At("sheet"), body) })
	apitest.Want(t, "sent four times at once", apitest.CountStatuses(replies), map[int]int{200: 4})
	game := b.Game()
	apitest.Want(t, "the game", []any{game.Totals, game.Paper, len(game.Turns), game.Version}, []any{[]int{4, 2}, false, 4, 3})
	var standings []string
	for _, entry := range b.Log() {
		standings = append(standings, entry.Standing)
	}
	apitest.Want(t, "the log", standings, []string{"replaced", "replaced", "applied", "applied", "applied", "applied"})

	conflict := b.Hold("turns", tablet.Next(apitest.Claim(24)), "not_after_head")
	admin.Keep(conflict.ConflictID, "recorded")
	desk.Post(desk.At("finish"), M{}).Expect(200)
	b.Put(b.At("sheet"), M{"turns": shortSheet()[:1], "ended_early": true, "version": 3}).Problem(409, "tournament_finished")
	admin.Post("/archives", desk.Get(desk.At("archive")).Expect(200).Body).Expect(201)
}
