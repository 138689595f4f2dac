package play_test

import (
	"fmt"
	"testing"

	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
)

func TestTwentyPostsOfOneTurnRecordItOnce(t *testing.T) {
	server, admin := apitest.Serve(t)
	_, b := admin.OnlyTable(nil)
	servers := []*apitest.Client{admin, apitest.StartOn(t, server.DatabaseURL).As(admin.Token)}
	turn := b.Tablet().Next(apitest.Claim(14))
	replies := apitest.AtOnce(20, func(i int) apitest.Reply { return servers[i%2].Post(b.At("turns"), turn) })
	apitest.Want(t, "statuses", apitest.CountStatuses(replies), map[int]int{201: 1, 200: 19})
	for _, reply := range replies {
		apitest.Want(t, "a reply", string(reply.Body), string(replies[0].Body))
	}
	apitest.Want(t, "entries and totals", []any{len(b.Log()), b.Game().Totals}, []any{1, []int{1, 0}})

	stale := b.Tablet().Next(apitest.Claim(9))
	apitest.Want(t, "statuses of a stale turn", apitest.CountStatuses(apitest.AtOnce(20, func(i int) apitest.Reply { return servers[i%2].Post(b.At("turns"), stale) })), map[int]int{409: 20})
	apitest.Want(t, "entries and conflicts", []int{len(b.Log()), b.Game().OpenConflicts}, []int{2, 1})
}

func TestOfTwoTurnsAfterOneEntryOneIsHeld(t *testing.T) {
	_, admin := apitest.Serve(t)
	d := admin.Organize(nil, 20)
	for i, game := range d.Seat(1).Games {
		b, squares := admin.BoardOf(game.ID), []int{9, 14}
		replies := apitest.AtOnce(2, func(i int) apitest.Reply { return b.Post(b.At("turns"), b.Tablet().Next(apitest.Claim(squares[i]))) })
		if replies[0].Status != 201 {
			replies[0], replies[1], squares[0], squares[1] = replies[1], replies[0], squares[1], squares[0]
		}
		replies[0].Expect(201)
		apitest.Want(t, "held", replies[1].Problem(409, "not_after_head").Held, true)
		conflict := d.Conflicts()[i]
		apitest.Want(t, "both versions", []any{conflict.GameID, squaresPlayed(conflict.Recorded), squaresPlayed(conflict.Held)}, []any{b.ID, squares[:1], squares[1:]})
	}
}

func TestTurnsWithNoAfterAllAppend(t *testing.T) {
	_, admin := apitest.Serve(t)
	b := admin.Practice(nil)
	replies := apitest.AtOnce(22, func(int) apitest.Reply { return b.Post(b.At("turns"), apitest.PassTurn()) })
	apitest.Want(t, "statuses", apitest.CountStatuses(replies), map[int]int{201: 20, 409: 2})
	apitest.Want(t, "turns and version", []int{len(b.Game().Turns), b.Game().Version}, []int{20, 20})
}

func TestFinishRacingAnUndoNeverLeavesAnOpenGame(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	_, admin := apitest.Serve(t)
	d, b := admin.OnlyTable(M{"rules": M{"turns": 1}})
	b.Enter("turns", apitest.Claim(14))
	b.Enter("turns", apitest.Claim(9))
	for i := range 60 {
		paths := []string{d.At("finish"), b.At("undo")}
		replies := apitest.AtOnce(2, func(n int) apitest.Reply { return admin.Post(paths[(n+i)%2], nil) })
		finish, undo := replies[i%2], replies[1-i%2]
		state := []any{d.Standings().Final, b.Game().Status}
		if finish.Status == 200 {
			apitest.Want(t, "after the finish won", state, []any{true, "complete"})
			d.Keep(undo.Problem(409, "tournament_finished").ConflictID, "recorded")
			d.Post(d.At("reopen"), nil).Expect(200)
		} else {
			apitest.Want(t, "after the undo won", state, []any{false, "playing"})
			finish.Problem(409, "not_ready_to_finish")
			undo.Expect(201)
			b.Enter("turns", apitest.Claim(9))
		}
	}
}

func TestRetryRepeatsItsOutcomeWithCurrentTotals(t *testing.T) {
	server, admin := apitest.Serve(t)
	d, b := admin.OnlyTable(nil)
	tab := b.Tablet()
	turn := tab.Next(apitest.Claim(14))
	first := b.Enter("turns", turn)
	undo := tab.Next()
	b.Enter("undo", undo)
	b.Enter("turns", tab.Next(apitest.PassTurn()))
	b.Enter("turns", tab.Next(apitest.Claim(9)))
	stale := b.Tablet().Next(apitest.Claim(10))
	held := b.Hold("turns", stale, "not_after_head")
	b.Enter("turns", tab.Next(apitest.Claim(10)))

	unchanged := server.Unchanged(t)
	respelled := fmt.Sprintf(`{"square": 14.0, "equation": null, "dice": [3, 4, 2], "after": "%s", "id": "%s"}`, turn["after"], turn["id"])
	for _, retry := range []any{turn, apitest.Merge(turn, M{"queued": true}), respelled} {
		got := apitest.As[play.Outcome](b.Post(b.At("turns"), retry), 200)
		apitest.Want(t, "an undone turn's retry", []any{got.Turn, got.Totals, got.Head, got.Version}, []any{first.Turn, []int{2, 1}, tab.Head, 5})
	}
	b.Post(b.At("undo"), undo).Expect(200)
	again := b.Hold("turns", stale, "not_after_head")
	apitest.Want(t, "a held turn's retry", []any{again.ConflictID, again.Totals, again.Head, again.Version}, []any{held.ConflictID, []int{2, 1}, tab.Head, 5})

	for _, other := range []M{apitest.Merge(turn, apitest.Claim(9)), apitest.Merge(turn, M{"after": tab.Head}), apitest.Merge(stale, apitest.Claim(9), M{"queued": true}), apitest.Claim(5, M{"id": b.ID})} {
		apitest.Want(t, "held", b.Post(b.At("turns"), other).Problem(409, "id_reused").Held, false)
	}
	b.Post(b.At("rolls"), undo).Problem(409, "id_reused")
	unchanged()

	d.Post(b.At("void"), nil).Expect(200)
	apitest.Want(t, "a retry to a void game", apitest.As[play.Outcome](b.Post(b.At("turns"), turn), 200).Status, "void")
	admin.Practice(nil).Enter("turns", apitest.Claim(14, M{"id": turn["id"]}))
}
