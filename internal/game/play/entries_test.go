package play_test

import (
	"slices"
	"testing"
	"time"

	"github.com/google/uuid"

	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
)

func TestGameShowsItsTurnsAndMarks(t *testing.T) {
	_, admin := apitest.Serve(t)
	b := admin.Practice(nil)
	game := b.Game()
	apitest.Want(t, "a new game", []any{game.Status, game.Head, game.Version, game.Next, game.Rules.Preset}, []any{"ready", b.ID, 0, M{"number": 1, "seat": 1}, "tournament"})

	id := uuid.New()
	got := b.Enter("turns", M{"id": id, "dice": []int{3, 4, 2}, "equation": "(3+4)×2", "elapsed_ms": 9100})
	apitest.Want(t, "the reply", []any{got.Turn.ID, got.Totals, got.Next, got.Status, got.Head, got.Version}, []any{id, []int{1, 0}, M{"number": 2, "seat": 2}, "playing", id, 1})
	b.Enter("turns", M{"dice": []int{3, 4, 2}, "cell": []int{1, 5}})
	apitest.Want(t, "a called mistake", b.Enter("turns", M{"dice": []int{3, 4, 2}, "wrong": true}).Turn.Reason, "called")
	shown := apitest.As[M](b.Get(b.At()), 200)
	apitest.Want(t, "marks", shown["marks"], []M{{"square": 14, "cell": []int{2, 6}, "seat": 1}, {"square": 5, "cell": []int{1, 5}, "seat": 2}})
	apitest.Want(t, "the first turn", b.Game().Turns[0], got.Turn)

	undone := apitest.As[M](b.Post(b.At("undo"), nil), 201)
	_, hasTurn := undone["turn"]
	apitest.Want(t, "an undo's turn and totals", []any{hasTurn, undone["totals"]}, []any{false, []int{1, 2}})
}

func TestTheTableHoldsTheClock(t *testing.T) {
	_, admin := apitest.Serve(t)
	d, b := admin.OnlyTable(nil)
	verdict := func(turn M) string {
		defer b.Enter("undo", nil)
		return string(b.Enter("turns", turn).Turn.Verdict)
	}
	apitest.Want(t, "at the limit", verdict(apitest.Claim(14, M{"elapsed_ms": 30_000})), "valid")
	apitest.Want(t, "past it", verdict(apitest.Claim(14, M{"elapsed_ms": 30_001})), "timeout")
	apitest.Want(t, "called in time", verdict(apitest.Claim(14, M{"elapsed_ms": 99_000, "clock": "in_time"})), "valid")
	apitest.Want(t, "called expired", verdict(M{"dice": []int{3, 4, 2}, "elapsed_ms": 1, "clock": "expired"}), "timeout")
	d.Patch(apitest.Path("/players", b.Game().Seats[0].PlayerID), M{"extra_seconds": 15}).Expect(200)
	apitest.Want(t, "with extra time", verdict(apitest.Claim(14, M{"elapsed_ms": 45_000})), "valid")
	apitest.Want(t, "past that", verdict(apitest.Claim(14, M{"elapsed_ms": 45_001})), "timeout")
}

func TestRollStartsTheServersClock(t *testing.T) {
	server, admin := apitest.Serve(t)
	roll := M{"dice": []int{3, 4, 2}}
	for name, c := range map[string]struct {
		turn    M
		verdict string
	}{
		"with no time":    {M{"square": 14}, "timeout"},
		"with its own":    {apitest.Claim(14, M{"elapsed_ms": 0}), "valid"},
		"queued":          {apitest.Claim(14, M{"queued": true}), "valid"},
		"called in time":  {apitest.Claim(14, M{"clock": "in_time"}), "valid"},
		"with dice again": {apitest.Claim(14), "timeout"},
	} {
		b := admin.Practice(M{"seconds": 3600})
		b.Enter("rolls", roll)
		server.Advance(time.Hour + time.Second)
		apitest.Want(t, "turns that the server records by itself", len(b.Game().Turns), 0)
		apitest.Want(t, "a late turn "+name, b.Enter("turns", c.turn).Turn.Verdict, c.verdict)
		apitest.Want(t, "the time of a turn with no roll", b.Enter("turns", apitest.Claim(9)).Turn.ElapsedMS, nil)
	}

	b := admin.Practice(M{"seconds": 3600})
	b.Enter("rolls", roll)
	server.Advance(40 * time.Minute)
	again := apitest.Merge(roll, M{"id": uuid.New()})
	b.Enter("rolls", again)
	server.Advance(40 * time.Minute)
	b.Post(b.At("rolls"), again).Expect(200)
	turn := b.Enter("turns", M{"square": 14}).Turn
	apitest.Want(t, "a new roll restarts the clock, and its retry does not", []any{turn.Verdict, *turn.ElapsedMS / 600_000}, []any{"valid", 4})
}

func TestServerRollsTheGamesDiceOnce(t *testing.T) {
	_, admin := apitest.Serve(t)
	b := admin.Practice(M{"dice": []int{2, 2, 2}})
	var faces []int
	for range 15 {
		entry := M{"id": uuid.New()}
		dice := b.Enter("rolls", entry).Dice
		apitest.Want(t, "a retry's dice", apitest.As[play.Outcome](b.Post(b.At("rolls"), entry), 200).Dice, dice)
		faces = append(faces, dice...)
	}
	apitest.Want(t, "the turn's dice", b.Enter("turns", M{"pass": true}).Turn.Dice, faces[42:])
	apitest.Want(t, "faces", slices.Compact(slices.Sorted(slices.Values(faces))), []int{1, 2})
}

func TestChallengeLastsUntilTheNextRoll(t *testing.T) {
	_, admin := apitest.Serve(t)
	b := admin.Practice(nil)
	refuse := func(challenge M) {
		t.Helper()
		b.Post(b.At("challenges"), challenge).Problem(409, "not_challengeable")
	}
	rule := func(challenge M) []any {
		got := b.Enter("challenges", challenge)
		return []any{got.Turn.Challenge.Seat, got.Turn.Challenge.Outcome, got.Turn.Challenge.Points, got.Totals}
	}
	refuse(M{"seat": 2})
	b.Enter("turns", apitest.Claim(14))
	refuse(M{"seat": 1})
	apitest.Want(t, "of a right turn", rule(M{"seat": 2}), []any{2, "failed", 1, []int{2, 0}})
	refuse(M{"seat": 2})
	apitest.Want(t, "once it is undone", b.Enter("undo", nil).Totals, []int{1, 0})
	apitest.Want(t, "of a wrong calculation", rule(M{"seat": 2, "wrong": true}), []any{2, "upheld", 1, []int{0, 1}})

	b.Enter("turns", apitest.PassTurn())
	refuse(M{"seat": 1, "square": 9})
	b.Enter("turns", apitest.Claim(9))
	b.Enter("rolls", nil)
	refuse(M{"seat": 2})
}

func TestDeskCorrectionLetsTheTablePlayOn(t *testing.T) {
	server, admin := apitest.Serve(t)
	b := admin.Practice(nil)
	tab := b.Tablet()
	b.Enter("turns", tab.Next(apitest.Claim(9, M{"elapsed_ms": 9100})))
	b.Enter("turns", tab.Next(apitest.Claim(10)))

	unchanged := server.Unchanged(t)
	preview := apitest.As[play.Outcome](b.Put(b.At("turns/1?dry_run=true"), apitest.Claim(14)), 200)
	b.Put(b.At("turns/1"), apitest.Claim(14, M{"version": 1})).Problem(409, "stale_version")
	b.Put(b.At("turns/3"), apitest.Claim(14)).Problem(404, "no_such_turn")
	unchanged()

	got := apitest.As[play.Outcome](b.Put(b.At("turns/1"), apitest.Claim(14)), 200)
	apitest.Want(t, "the preview", []any{preview.Totals, preview.Changed}, []any{got.Totals, got.Changed})
	apitest.Want(t, "the correction", []any{got.Totals, got.Turn.ElapsedMS, got.Changed, got.Head, got.Version}, []any{[]int{1, 1}, 9100, b.Game().Turns[1:], tab.Head, 3})
	b.Enter("turns", tab.Next(apitest.PassTurn()))

	own := tab.Next(apitest.Claim(9))
	apitest.Want(t, "the head after the table's own correction", apitest.As[play.Outcome](b.Put(b.At("turns/1"), own), 200).Head, tab.Head)
	b.Put(b.At("turns/2"), own).Problem(409, "id_reused")
}

func TestPaperResultNeedsTheVersionToOverwrite(t *testing.T) {
	_, admin := apitest.Serve(t)
	b := admin.Practice(nil)
	put := func(body M, totals ...int) apitest.Reply {
		return b.Put(b.At("result"), apitest.Merge(body, M{"totals": totals}))
	}
	for _, totals := range [][]int{{191, 0}, {0, -1}, {31}, {31, 28, 5}} {
		put(nil, totals...).Problem(422, "bad_totals")
	}
	got := apitest.As[play.Outcome](put(nil, 190, 0), 200)
	apitest.Want(t, "the result", []any{got.Status, got.Winners, got.Next}, []any{"complete", []int{1}, nil})
	apitest.Want(t, "the same again", apitest.As[play.Outcome](put(nil, 190, 0), 200), got)
	put(nil, 31, 28).Problem(409, "version_required")
	put(M{"version": 0}, 31, 28).Problem(409, "stale_version")
	put(M{"version": 1}, 31, 28).Expect(200)

	b = admin.Practice(nil)
	b.Enter("turns", apitest.Claim(14))
	put(nil, 31, 28).Problem(409, "version_required")
	put(M{"version": 1}, 31, 28).Expect(200)
	apitest.Want(t, "totals once it is cleared", b.Enter("result/clear", M{"version": 2}).Totals, []int{1, 0})
}
