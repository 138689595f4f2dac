package tournament_test

import (
	"testing"

	"github.com/google/uuid"

	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

func (g *gym) copy(body M) *gym {
	g.T.Helper()
	copied := g.as(g.Client)
	copied.ID = apitest.As[tournament.Tournament](g.Post(g.At("copy"), body), created).ID
	return copied
}

func TestCopying(t *testing.T) {
	g := newSite(t).gym(t, M{
		"date": "2027-02-06", "round_count": 1, "places": 2, "odd_player": "trio", "tiebreaks": []string{"wins"}, "rules": M{"seconds": 45},
		"divisions": []M{{"name": "Younger", "grades": []int{4}}, {"name": "Older", "grades": []int{5}, "rules": M{"dice": []int{6, 6, 10}}}},
	}, 3, 2)
	g.add(M{"status": "reserve", "school": "Maple", "family": "blue van", "extra_seconds": 15, "hidden": true})
	g.add(M{"status": "withdrawn", "missed_rounds": []int{1}, "division_id": g.settings().Divisions[1].ID})
	g.seat(1).score(1, nil)
	g.publish()
	g.Post(g.At("finish"), M{}).Expect(ok)
	before := g.look()

	body := M{"id": uuid.New(), "name": "Week 2", "date": "2027-02-13"}
	copied := g.copy(body)
	equal(t, "a retry", apitest.As[tournament.Tournament](g.Post(g.At("copy"), body), ok).ID, copied.ID)
	got, want := copied.settings(), g.settings()
	want.ID, want.Name, want.Date, want.Seed, want.CreatedAt = copied.ID, "Week 2", new("2027-02-13"), got.Seed, got.CreatedAt
	want.RoundsSeated, want.Final, want.FinishedAt = 0, false, nil
	for i := range want.Divisions {
		want.Divisions[i].ID = got.Divisions[i].ID
	}
	equal(t, "settings", got, want)
	copied.Get(copied.At("public-link")).Expect(notFound)

	children := copied.Players()
	equal(t, "statuses", statuses(children), []string{"registered", "registered", "registered", "registered", "registered", "reserve", "registered"})
	for i, p := range children {
		want := before.players[i]
		want.ID, want.TournamentID, want.DivisionID, want.Status, want.MissedRounds = p.ID, copied.ID, p.DivisionID, p.Status, []int{}
		equal(t, "a child", p, want)
	}
	equal(t, "children added by the first sheet", apitest.As[tournament.Imported](copied.Post(copied.At("players/import"), "Name,Grade\n"+childName(1)+",4\n"), ok).Added, 0)
	copied.seat(1).score(1, nil)
	copied.Delete(copied.At()).Expect(done)
	equal(t, "the original", g.look(), before)
}

func TestSharing(t *testing.T) {
	s := newSite(t)
	g := site{s.Server, s.Organizer("owner@example.org").Token}.gym(t, nil, 4)
	second := g.as(s.Organizer("second@example.org"))
	game, child, _ := g.seat(1).look().pairIn(1)
	keeper, _ := s.Scorekeeper(g.Client, g.ID)
	g.tablet(game).mark(9)
	id := g.tablet(game).drain("not_after_head", 5)
	refusedAll := func(c *gym, status int) {
		t.Helper()
		for _, at := range []string{g.At(), g.At("players"), g.At("standings"), g.At("turns"), g.At("conflicts"), g.At("organizers"), path("/players", child)} {
			c.Get(at).Expect(status)
		}
		for _, at := range []string{g.At("copy"), g.At("rounds"), g.At("finish"), g.At("public-link"), path("/games", game.ID, "void"), path("/players", child, "erase")} {
			c.Post(at, M{}).Expect(status)
		}
		c.resolve(id, M{"keep": "held"}).Expect(status)
	}
	refusedAll(second, notFound)
	refusedAll(g.as(keeper), denied)

	account := apitest.As[tournament.Organizer](g.Post(g.At("organizers"), M{"email": "Second@Example.org"}), created)
	g.Post(g.At("organizers"), M{"email": "second@example.org"}).Expect(ok)
	equal(t, "the second's list", apitest.Items[tournament.Tournament](second.Get("/tournaments"))[0].ID, g.ID)
	second.patch(child, M{"extra_seconds": 5}).Expect(ok)
	equal(t, "who changed it", *g.audit("?limit=1").Items[0].Actor.ID, account.ID)
	second.Post(g.At("organizers"), M{"email": apitest.AdminEmail}).Expect(denied)
	second.Delete(g.At()).Expect(denied)
	second.Delete(g.At("organizers", g.settings().OwnerID)).Expect(invalid)

	second.Delete(g.At("organizers", account.ID)).Expect(done)
	refusedAll(second, notFound)
}
