package httpapi_test

import (
	"fmt"
	"testing"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

func TestTwentyPostsOfOneTurnRecordItOnce(t *testing.T) {
	server, admin := serve(t)
	_, b := onlyTable(admin, nil)
	servers := []*apitest.Client{admin, apitest.StartOn(t, server.DatabaseURL).As(admin.Token)}
	turn := b.tablet().next(claim(14))
	replies := atOnce(20, func(i int) apitest.Reply { return servers[i%2].Post(b.at("turns"), turn) })
	want(t, "statuses", countStatuses(replies), map[int]int{201: 1, 200: 19})
	for _, reply := range replies {
		want(t, "a reply", string(reply.Body), string(replies[0].Body))
	}
	want(t, "entries and totals", []any{len(b.log()), b.game().Totals}, []any{1, []int{1, 0}})

	stale := b.tablet().next(claim(9))
	want(t, "statuses of a stale turn", countStatuses(atOnce(20, func(i int) apitest.Reply { return servers[i%2].Post(b.at("turns"), stale) })), map[int]int{409: 20})
	want(t, "entries and conflicts", []int{len(b.log()), b.game().OpenConflicts}, []int{2, 1})
}

func TestOfTwoTurnsAfterOneEntryOneIsHeld(t *testing.T) {
	_, admin := serve(t)
	d := organize(admin, nil, 20)
	for i, game := range d.seat(1).Games {
		b, squares := board{admin, game.ID}, []int{9, 14}
		replies := atOnce(2, func(i int) apitest.Reply { return b.Post(b.at("turns"), b.tablet().next(claim(squares[i]))) })
		if replies[0].Status != 201 {
			replies[0], replies[1], squares[0], squares[1] = replies[1], replies[0], squares[1], squares[0]
		}
		replies[0].Expect(201)
		want(t, "held", replies[1].Problem(409, "not_after_head").Held, true)
		conflict := d.conflicts()[i]
		want(t, "both versions", []any{conflict.GameID, squaresPlayed(conflict.Recorded), squaresPlayed(conflict.Held)}, []any{b.id, squares[:1], squares[1:]})
	}
}

func TestTurnsWithNoAfterAllAppend(t *testing.T) {
	_, admin := serve(t)
	b := practice(admin, nil)
	replies := atOnce(22, func(int) apitest.Reply { return b.Post(b.at("turns"), passTurn()) })
	want(t, "statuses", countStatuses(replies), map[int]int{201: 20, 409: 2})
	want(t, "turns and version", []int{len(b.game().Turns), b.game().Version}, []int{20, 20})
}

func TestFinishRacingAnUndoNeverLeavesAnOpenGame(t *testing.T) {
	_, admin := serve(t)
	d, b := onlyTable(admin, M{"rules": M{"turns": 1}})
	b.enter("turns", claim(14))
	b.enter("turns", claim(9))
	for i := range 60 {
		paths := []string{d.at("finish"), b.at("undo")}
		replies := atOnce(2, func(n int) apitest.Reply { return admin.Post(paths[(n+i)%2], nil) })
		finish, undo := replies[i%2], replies[1-i%2]
		state := []any{d.standings().Final, b.game().Status}
		if finish.Status == 200 {
			want(t, "after the finish won", state, []any{true, "complete"})
			d.keep(undo.Problem(409, "tournament_finished").ConflictID, "recorded")
			d.Post(d.at("reopen"), nil).Expect(200)
		} else {
			want(t, "after the undo won", state, []any{false, "playing"})
			finish.Problem(409, "not_ready_to_finish")
			undo.Expect(201)
			b.enter("turns", claim(9))
		}
	}
}

func TestRetryRepeatsItsOutcomeWithCurrentTotals(t *testing.T) {
	server, admin := serve(t)
	d, b := onlyTable(admin, nil)
	tab := b.tablet()
	turn := tab.next(claim(14))
	first := b.enter("turns", turn)
	undo := tab.next()
	b.enter("undo", undo)
	b.enter("turns", tab.next(passTurn()))
	b.enter("turns", tab.next(claim(9)))
	stale := b.tablet().next(claim(10))
	held := b.hold("turns", stale, "not_after_head")
	b.enter("turns", tab.next(claim(10)))

	unchanged := server.Unchanged(t)
	respelled := fmt.Sprintf(`{"square": 14.0, "equation": null, "dice": [3, 4, 2], "after": "%s", "id": "%s"}`, turn["after"], turn["id"])
	for _, retry := range []any{turn, merge(turn, M{"queued": true}), respelled} {
		got := apitest.As[play.Outcome](b.Post(b.at("turns"), retry), 200)
		want(t, "an undone turn's retry", []any{got.Turn, got.Totals, got.Head, got.Version}, []any{first.Turn, []int{2, 1}, tab.head, 5})
	}
	b.Post(b.at("undo"), undo).Expect(200)
	again := b.hold("turns", stale, "not_after_head")
	want(t, "a held turn's retry", []any{again.ConflictID, again.Totals, again.Head, again.Version}, []any{held.ConflictID, []int{2, 1}, tab.head, 5})

	for _, other := range []M{merge(turn, claim(9)), merge(turn, M{"after": tab.head}), merge(stale, claim(9), M{"queued": true}), claim(5, M{"id": b.id})} {
		want(t, "held", b.Post(b.at("turns"), other).Problem(409, "id_reused").Held, false)
	}
	b.Post(b.at("rolls"), undo).Problem(409, "id_reused")
	unchanged()

	d.Post(b.at("void"), nil).Expect(200)
	want(t, "a retry to a void game", apitest.As[play.Outcome](b.Post(b.at("turns"), turn), 200).Status, "void")
	practice(admin, nil).enter("turns", claim(14, M{"id": turn["id"]}))
}

func TestCreatingWithAnIDIsSafeToRetry(t *testing.T) {
	server, admin := serve(t)
	d := organize(admin, M{"round_count": 1}, 2)
	tied := []uuid.UUID{d.players()[0].ID, d.players()[1].ID}
	d.scoreOnPaper(d.seat(1), nil)
	late := apitest.As[tournament.Player](d.Post(d.at("players"), M{"name": "Late", "grade": 4}), 201).ID
	invitation := apitest.As[access.Invitation](admin.Post("/invitations", nil), 201).Code

	for _, c := range []struct {
		path        string
		body, other M
	}{
		{"/invitations", M{}, nil},
		{"/accounts", M{"invitation": invitation, "email": "new@example.org", "password": apitest.Password}, M{"password": "another password"}},
		{"/tournaments", M{"name": "Day"}, M{"name": "Another day"}},
		{"/games", M{"players": []string{"Ada", "Ben"}}, M{"rules": M{"preset": "classic"}}},
		{d.at("copy"), M{}, M{"name": "Another day"}},
		{d.at("passes"), M{"tables": []int{1}}, M{"tables": []int{2}}},
		{d.at("playoffs"), M{"player_ids": tied}, M{"player_ids": []uuid.UUID{tied[1], tied[0]}}},
		{d.at("rounds/1/games"), M{"player_ids": []uuid.UUID{late}}, M{"player_ids": tied}},
		{d.at("players"), M{"name": "Ada", "grade": 5}, M{"name": "Ben"}},
	} {
		body := merge(c.body, M{"id": uuid.New()})
		replies := atOnce(6, func(int) apitest.Reply { return admin.Post(c.path, body) })
		want(t, c.path, countStatuses(replies), map[int]int{201: 1, 200: 5})
		unchanged := server.Unchanged(t)
		again := apitest.As[M](admin.Post(c.path, body), 200)
		for _, reply := range replies {
			got := apitest.As[M](reply, reply.Status)
			want(t, c.path, []any{got["id"], got["code"], got["created_at"], got["expires_at"]}, []any{body["id"], again["code"], again["created_at"], again["expires_at"]})
		}
		if c.other != nil {
			admin.Post(c.path, merge(body, c.other)).Problem(409, "id_reused")
		}
		unchanged()
	}

	next := organize(admin, nil, 4)
	for path, body := range map[string]M{next.at("rounds"): {"number": 1}, next.at("public-link"): {}, next.at("organizers"): {"email": "new@example.org"}} {
		want(t, path, countStatuses(atOnce(6, func(int) apitest.Reply { return admin.Post(path, body) })), map[int]int{201: 1, 200: 5})
	}
}

func TestSomeoneElsesIDShowsNothingOfTheirs(t *testing.T) {
	w := newWorld(t)
	game := w.seat(1).Games[0]
	pass := apitest.Items[access.Pass](w.Get(w.at("passes")))[0]
	child, own := w.players()[0], practice(w.Client, nil)
	theirs := organize(w.stranger, nil, 0)
	defer w.server.Unchanged(t)()
	for _, c := range []struct {
		path string
		body M
	}{
		{"/tournaments", M{"id": w.id, "name": "Contig Day"}},
		{theirs.at("copy"), M{"id": w.id}},
		{"/games", M{"id": own.id, "players": []string{"Ada", "Ben"}}},
		{"/games", M{"id": game.ID, "players": []string{"Ada", "Ben"}}},
		{theirs.at("passes"), M{"id": pass.ID, "tables": pass.Tables}},
		{theirs.at("players"), M{"id": child.ID, "name": child.Name, "grade": 4}},
		{"/tournaments", M{"name": "Day", "divisions": []M{{"id": child.DivisionID, "name": "Grade 4"}}}},
	} {
		theirs.Post(c.path, c.body).Problem(409, "id_reused")
	}
}
