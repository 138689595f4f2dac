package play_test

import (
	"testing"

	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
)

func TestTheDeskMendsChallengesAndTurnsByAddingToTheLog(t *testing.T) {
	_, admin := apitest.Serve(t)
	_, b := admin.OnlyTable(nil)
	tablet := b.Tablet()
	b.Enter("turns", tablet.Next(apitest.Claim(1)))
	b.Enter("challenges", tablet.Next(M{"seat": 2, "wrong": true}))
	b.Enter("turns", tablet.Next(apitest.Claim(3)))

	fixed := apitest.As[play.Outcome](b.Put(b.At("turns/1/challenge"), M{"seat": 2}), 200)
	apitest.Want(t, "a corrected challenge", []any{fixed.Totals, fixed.Head}, []any{[]int{2, 1}, tablet.Head})
	removed := b.Enter("turns/1/challenge/remove", M{})
	apitest.Want(t, "no challenge", []any{removed.Totals, removed.Head}, []any{[]int{1, 1}, tablet.Head})

	forgotten := apitest.Claim(2, M{"version": removed.Version})
	preview := apitest.As[play.Outcome](b.Post(b.At("turns/2/insert?dry_run=true"), forgotten), 201)
	apitest.Want(t, "a dry run", []any{preview.Totals, len(preview.Changed), b.Game().Totals}, []any{[]int{3, 2}, 2, []int{1, 1}})
	apitest.Want(t, "an insertion", b.Enter("turns/2/insert", forgotten).Totals, []int{3, 2})
	b.Post(b.At("turns/2/insert"), forgotten).Problem(409, "stale_version")

	// The tablet means the 3, which is no longer turn 2.
	b.Hold("turns/2/remove", tablet.Next(queued), "not_after_head")
	apitest.Want(t, "a removal", b.Enter("turns/1/remove", M{}).Totals, []int{1, 2})
	apitest.Want(t, "entries", len(b.Log()), 8)
}

func TestMendsFromAnOutboxAreRepeatedHeldKeptAndArchived(t *testing.T) {
	server, admin := apitest.Serve(t)
	d, b := admin.OnlyTable(nil)
	keeper, _ := server.Scorekeeper(admin, d.ID, 1)
	table, tablet := keeper.BoardOf(b.ID), b.Tablet()
	for _, square := range []int{1, 3, 3} {
		table.Enter("turns", tablet.Next(apitest.Claim(square), queued))
	}
	doubled := tablet.Next(queued)
	table.Enter("turns/3/remove", doubled)
	table.Post(b.At("turns/3/remove"), doubled).Expect(200)

	b.Enter("turns", apitest.Claim(14))
	table.Hold("turns/2/insert", tablet.Next(apitest.Claim(2), queued), "not_after_head")
	for _, number := range []string{"1", "2"} {
		challenge := tablet.Next(M{"seat": map[string]int{"1": 2, "2": 1}[number]}, queued)
		table.Put(b.At("turns", number, "challenge"), challenge).Problem(409, "not_after_head")
	}
	table.Hold("turns/1/challenge/remove", tablet.Next(queued), "not_after_head")
	conflict := d.Conflicts()[0]
	apitest.Want(t, "the held version", []any{squaresPlayed(conflict.Held), conflict.Held.Totals, conflict.Problems}, []any{[]int{1, 2, 3}, []int{3, 3}, []string{}})
	admin.Keep(conflict.ID, "held")
	apitest.Want(t, "once kept", []any{b.Game().Totals, b.Game().Head}, []any{[]int{3, 3}, tablet.Head})
	for _, entry := range b.Log() {
		apitest.Want(t, "a named tablet", entry.Tablet != "", entry.Actor.Role == "scorekeeper")
	}

	file := admin.Get(d.At("archive")).Expect(200).Body
	copied := apitest.As[struct{ ID string }](admin.Post("/archives", file), 201)
	game := apitest.Items[play.Game](admin.Get(apitest.Path("/tournaments", copied.ID, "games")))[0]
	apitest.Want(t, "from an archive", game.Turns, b.Game().Turns)
}
