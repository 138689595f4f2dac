package tournament_test

import (
	"bytes"
	"slices"
	"testing"
	"time"

	"contig/internal/access"
	"contig/internal/httpapi"
	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

func (g *gym) audit(query string) httpapi.Page[tournament.AuditLine] {
	g.T.Helper()
	return apitest.As[httpapi.Page[tournament.AuditLine]](g.Get(g.At("audit"+query)), ok)
}

func TestAuditTrail(t *testing.T) {
	s := newSite(t)
	began := time.Now().Add(-time.Second)
	g := s.gym(t, M{"round_count": 2}, 4)
	_, a, b := g.seat(2).look().pairIn(1)
	keeper, pass := s.Scorekeeper(g.Client, g.ID, 1)
	g.Patch(g.At(), M{"name": marker + " Cup", "school": marker, "places": 2}).Expect(ok)
	g.patch(a, M{"school": marker, "family": marker, "extra_seconds": 15, "status": "checked_in"}).Expect(ok)
	g.Post(g.At("rounds/1/swap"), M{"player_ids": ids(a, b)}).Expect(ok)
	g.Post(g.At("rounds/1/swap"), M{"player_ids": ids(a, a)}).Expect(invalid)
	g.Delete(g.At("rounds/2")).Expect(done)
	game := g.Round(1).Games[0]
	g.as(keeper).tablet(game).mark(9, 10).Put(path("/games", game.ID, "turns/2"), claim(14)).Expect(ok)
	g.resolve(g.tablet(game).drain("not_after_head", 5), M{"keep": "held"}).Expect(ok)
	g.score(1, nil)
	g.patch(a, M{"status": "withdrawn"}).Expect(ok)
	g.Post(g.At("finish"), M{}).Expect(ok)

	all := g.audit("").Items
	var actions []string
	lines := map[string]tournament.AuditLine{} // the first of each action
	for _, line := range slices.Backward(all) {
		if _, seen := lines[line.Action]; !seen {
			lines[line.Action], actions = line, append(actions, line.Action)
		}
		equal(t, "the time is the request's", line.At.After(began) && !line.At.After(time.Now()), true)
	}
	equal(t, "actions", without(actions, []string{"pass_created"}), []string{
		"tournament_created", "players_imported", "round_seated", "tournament_changed", "player_changed", "players_swapped",
		"round_reseated", "round_unseated", "turn_corrected", "conflict_resolved", "result_entered", "game_ended", "tournament_finished",
	})
	corrected, changed := lines["turn_corrected"], lines["player_changed"]
	equal(t, "who corrected", corrected.Actor, access.Actor{Role: "scorekeeper", ID: &pass.ID, Tables: []int{1}})
	equal(t, "the correction", corrected.Changes, []access.Change{{Field: "turn", To: "2"}, {Field: "totals", From: "[1 2]", To: "[1 1]"}})
	equal(t, "who changed the child", *changed.Actor.ID, g.settings().OwnerID)
	equal(t, "the child", changed.Players, []tournament.Named{{PlayerID: a, Name: g.player(a).Name}})
	equal(t, "the change", changed.Changes, []access.Change{
		{Field: "school"}, {Field: "family"}, {Field: "extra_seconds"}, {Field: "status", From: "registered", To: "checked_in"},
	})
	equal(t, "typed text is in the trail", bytes.Contains(g.Get(g.At("audit")).Body, []byte(marker)), false)

	page := g.audit("?limit=4")
	g.Post(g.At("reopen"), M{}).Expect(ok)
	paged := page.Items
	for page.NextCursor != "" {
		page = g.audit("?limit=4&cursor=" + page.NextCursor)
		paged = append(paged, page.Items...)
	}
	equal(t, "the pages, with a line added meanwhile", paged, all)
	g.Get(g.At("audit?cursor=next")).Problem(invalid, "invalid_input")
	keeper.Get(g.At("audit")).Expect(denied)
}
