package httpapi_test

import (
	"slices"
	"testing"
	"time"

	"github.com/google/uuid"

	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
)

func TestGameShowsItsTurnsAndMarks(t *testing.T) {
	_, admin := serve(t)
	b := practice(admin, nil)
	game := b.game()
	want(t, "a new game", []any{game.Status, game.Head, game.Version, game.Next, game.Rules.Preset}, []any{"ready", b.id, 0, M{"number": 1, "seat": 1}, "tournament"})

	id := uuid.New()
	got := b.enter("turns", M{"id": id, "dice": []int{3, 4, 2}, "equation": "(3+4)×2", "elapsed_ms": 9100})
	want(t, "the reply", []any{got.Turn.ID, got.Totals, got.Next, got.Status, got.Head, got.Version}, []any{id, []int{1, 0}, M{"number": 2, "seat": 2}, "playing", id, 1})
	b.enter("turns", M{"dice": []int{3, 4, 2}, "cell": []int{1, 5}})
	want(t, "a called mistake", b.enter("turns", M{"dice": []int{3, 4, 2}, "wrong": true}).Turn.Reason, "called")
	shown := apitest.As[M](b.Get(b.at()), 200)
	want(t, "marks", shown["marks"], []M{{"square": 14, "cell": []int{2, 6}, "seat": 1}, {"square": 5, "cell": []int{1, 5}, "seat": 2}})
	want(t, "the first turn", b.game().Turns[0], got.Turn)

	undone := apitest.As[M](b.Post(b.at("undo"), nil), 201)
	_, hasTurn := undone["turn"]
	want(t, "an undo's turn and totals", []any{hasTurn, undone["totals"]}, []any{false, []int{1, 2}})
}

func TestTheTableHoldsTheClock(t *testing.T) {
	_, admin := serve(t)
	d, b := onlyTable(admin, nil)
	verdict := func(turn M) string {
		defer b.enter("undo", nil)
		return string(b.enter("turns", turn).Turn.Verdict)
	}
	want(t, "at the limit", verdict(claim(14, M{"elapsed_ms": 30_000})), "valid")
	want(t, "past it", verdict(claim(14, M{"elapsed_ms": 30_001})), "timeout")
	want(t, "called in time", verdict(claim(14, M{"elapsed_ms": 99_000, "clock": "in_time"})), "valid")
	want(t, "called expired", verdict(M{"dice": []int{3, 4, 2}, "elapsed_ms": 1, "clock": "expired"}), "timeout")
	d.Patch(apitest.Path("/players", b.game().Seats[0].PlayerID), M{"extra_seconds": 15}).Expect(200)
	want(t, "with extra time", verdict(claim(14, M{"elapsed_ms": 45_000})), "valid")
	want(t, "past that", verdict(claim(14, M{"elapsed_ms": 45_001})), "timeout")
}

func TestRollStartsTheServersClock(t *testing.T) {
	server, admin := serve(t)
	roll := M{"dice": []int{3, 4, 2}}
	for name, c := range map[string]struct {
		turn    M
		verdict string
	}{
		"with no time":    {M{"square": 14}, "timeout"},
		"with its own":    {claim(14, M{"elapsed_ms": 0}), "valid"},
		"queued":          {claim(14, M{"queued": true}), "valid"},
		"called in time":  {claim(14, M{"clock": "in_time"}), "valid"},
		"with dice again": {claim(14), "timeout"},
	} {
		b := practice(admin, M{"seconds": 3600})
		b.enter("rolls", roll)
		server.Advance(time.Hour + time.Second)
		want(t, "turns that the server records by itself", len(b.game().Turns), 0)
		want(t, "a late turn "+name, b.enter("turns", c.turn).Turn.Verdict, c.verdict)
		want(t, "the time of a turn with no roll", b.enter("turns", claim(9)).Turn.ElapsedMS, nil)
	}

	b := practice(admin, M{"seconds": 3600})
	b.enter("rolls", roll)
	server.Advance(40 * time.Minute)
	again := merge(roll, M{"id": uuid.New()})
	b.enter("rolls", again)
	server.Advance(40 * time.Minute)
	b.Post(b.at("rolls"), again).Expect(200)
	turn := b.enter("turns", M{"square": 14}).Turn
	want(t, "a new roll restarts the clock, and its retry does not", []any{turn.Verdict, *turn.ElapsedMS / 600_000}, []any{"valid", 4})
}

func TestServerRollsTheGamesDiceOnce(t *testing.T) {
	_, admin := serve(t)
	b := practice(admin, M{"dice": []int{2, 2, 2}})
	var faces []int
	for range 15 {
		entry := M{"id": uuid.New()}
		dice := b.enter("rolls", entry).Dice
		want(t, "a retry's dice", apitest.As[play.Outcome](b.Post(b.at("rolls"), entry), 200).Dice, dice)
		faces = append(faces, dice...)
	}
	want(t, "the turn's dice", b.enter("turns", M{"pass": true}).Turn.Dice, faces[42:])
	want(t, "faces", slices.Compact(slices.Sorted(slices.Values(faces))), []int{1, 2})
}

func TestChallengeLastsUntilTheNextRoll(t *testing.T) {
	_, admin := serve(t)
	b := practice(admin, nil)
	refuse := func(challenge M) {
		t.Helper()
		b.Post(b.at("challenges"), challenge).Problem(409, "not_challengeable")
	}
	rule := func(challenge M) []any {
		got := b.enter("challenges", challenge)
		return []any{got.Turn.Challenge.Seat, got.Turn.Challenge.Outcome, got.Turn.Challenge.Points, got.Totals}
	}
	refuse(M{"seat": 2})
	b.enter("turns", claim(14))
	refuse(M{"seat": 1})
	want(t, "of a right turn", rule(M{"seat": 2}), []any{2, "failed", 1, []int{2, 0}})
	refuse(M{"seat": 2})
	want(t, "once it is undone", b.enter("undo", nil).Totals, []int{1, 0})
	want(t, "of a wrong calculation", rule(M{"seat": 2, "wrong": true}), []any{2, "upheld", 1, []int{0, 1}})

	b.enter("turns", passTurn())
	refuse(M{"seat": 1, "square": 9})
	b.enter("turns", claim(9))
	b.enter("rolls", nil)
	refuse(M{"seat": 2})
}

func TestDeskCorrectionLetsTheTablePlayOn(t *testing.T) {
	server, admin := serve(t)
	b := practice(admin, nil)
	tab := b.tablet()
	b.enter("turns", tab.next(claim(9, M{"elapsed_ms": 9100})))
	b.enter("turns", tab.next(claim(10)))

	unchanged := server.Unchanged(t)
	preview := apitest.As[play.Outcome](b.Put(b.at("turns/1?dry_run=true"), claim(14)), 200)
	b.Put(b.at("turns/1"), claim(14, M{"version": 1})).Problem(409, "stale_version")
	b.Put(b.at("turns/3"), claim(14)).Problem(404, "no_such_turn")
	unchanged()

	got := apitest.As[play.Outcome](b.Put(b.at("turns/1"), claim(14)), 200)
	want(t, "the preview", []any{preview.Totals, preview.Changed}, []any{got.Totals, got.Changed})
	want(t, "the correction", []any{got.Totals, got.Turn.ElapsedMS, got.Changed, got.Head, got.Version}, []any{[]int{1, 1}, 9100, b.game().Turns[1:], tab.head, 3})
	b.enter("turns", tab.next(passTurn()))

	own := tab.next(claim(9))
	want(t, "the head after the table's own correction", apitest.As[play.Outcome](b.Put(b.at("turns/1"), own), 200).Head, tab.head)
	b.Put(b.at("turns/2"), own).Problem(409, "id_reused")
}

func TestPaperResultNeedsTheVersionToOverwrite(t *testing.T) {
	_, admin := serve(t)
	b := practice(admin, nil)
	put := func(body M, totals ...int) apitest.Reply {
		return b.Put(b.at("result"), merge(body, M{"totals": totals}))
	}
	for _, totals := range [][]int{{191, 0}, {0, -1}, {31}, {31, 28, 5}} {
		put(nil, totals...).Problem(422, "bad_totals")
	}
	got := apitest.As[play.Outcome](put(nil, 190, 0), 200)
	want(t, "the result", []any{got.Status, got.Winners, got.Next}, []any{"complete", []int{1}, nil})
	want(t, "the same again", apitest.As[play.Outcome](put(nil, 190, 0), 200), got)
	put(nil, 31, 28).Problem(409, "version_required")
	put(M{"version": 0}, 31, 28).Problem(409, "stale_version")
	put(M{"version": 1}, 31, 28).Expect(200)

	b = practice(admin, nil)
	b.enter("turns", claim(14))
	put(nil, 31, 28).Problem(409, "version_required")
	put(M{"version": 1}, 31, 28).Expect(200)
	want(t, "totals once it is cleared", b.enter("result/clear", M{"version": 2}).Totals, []int{1, 0})
}
