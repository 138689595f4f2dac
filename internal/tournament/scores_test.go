package tournament_test

import (
	"testing"

	"github.com/google/uuid"

	"contig/internal/game/engine"
	"contig/internal/game/play"
	"contig/internal/store"
	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

func TestScoresInAnyForm(t *testing.T) {
	s := newSite(t)
	s.run(t, "paper beside tablets", nil, []int{4}, func(t *testing.T, g *gym) {
		games := g.seat(1).Round(1).Games
		g.tablet(games[0]).mark(9, 10)
		result := func(game play.Game, body M) apitest.Reply { return g.Put(path("/games", game.ID, "result"), body) }
		for _, totals := range [][]int{{-1, 5}, {191, 5}, {5}} {
			result(games[1], M{"totals": totals}).Expect(invalid)
		}
		g.paper(games[1], 31, 28)
		g.paper(games[1], 31, 28)
		g.look().checkStandings(t, g.Standings())

		for _, game := range games {
			version := g.game(game.ID).Version
			result(game, M{"totals": []int{20, 40}}).Problem(conflict, "version_required")
			result(game, M{"totals": []int{20, 40}, "version": version - 1}).Problem(conflict, "stale_version")
			result(game, M{"totals": []int{20, 40}, "version": version}).Expect(ok)
			equal(t, "seat 2's total", g.row(seatsOf(game)[1]).Total, 40)
		}
	})
	s.run(t, "a game ended early counts its points so far", M{"round_count": 1}, []int{2}, func(t *testing.T, g *gym) {
		game, a, b := g.seat(1).look().pairIn(1)
		g.tablet(game).mark(9, 10, 17).send("end", nil).Expect(created)
		g.Post(g.At("finish"), M{}).Expect(ok)
		equal(t, "totals", []float64{g.row(a).Total, g.row(b).Total}, []float64{4, 2})
	})
	s.run(t, "the table plays on over the desk's correction, and after its own", nil, []int{2}, func(t *testing.T, g *gym) {
		game := g.seat(1).Round(1).Games[0]
		keeper, _ := s.Scorekeeper(g.Client, g.ID, 1)
		b := g.as(keeper).tablet(game).mark(9, 10)
		g.Put(path("/games", game.ID, "turns/1"), claim(5)).Expect(ok)
		b.mark(11)
		own := claim(12)
		own["id"], own["after"] = uuid.New(), b.chain.Head
		b.chain.Head = apitest.As[play.Outcome](b.Put(path("/games", game.ID, "turns/2"), own), ok).Head
		b.mark(13)
		equal(t, "squares", squaresOf(g.game(game.ID)), []int{5, 12, 11, 13})
	})
}

func TestCorrectingRoundOneAfterRoundThreeIsSeated(t *testing.T) {
	s := newSite(t)
	g := s.gym(t, M{"rules": M{"turns": 2}}, 6)
	game, a, b := g.seat(3).look().pairIn(1)
	g.tablet(game).mark(9, 10, 17, 18)
	g.score(1, nil)
	g.score(2, nil)
	before, standings := g.look(), g.Standings()
	equal(t, "totals", before.games()[0].Totals, []int{4, 6})

	// Square 14 touches nothing, and 18 loses a neighbor.
	preview := apitest.As[play.Outcome](g.Put(path("/games", game.ID, "turns/3?dry_run=true"), claim(14)), ok)
	equal(t, "the standings after a dry run", g.Standings(), standings)
	outcome := apitest.As[play.Outcome](g.Put(path("/games", game.ID, "turns/3"), claim(14)), ok)
	for _, o := range []play.Outcome{preview, outcome} {
		equal(t, "totals", o.Totals, []int{2, 5})
		equal(t, "changed", each(o.Changed, func(turn engine.Turn) int { return turn.Number }), []int{3, 4})
	}
	after := g.look()
	equal(t, "the standings", []float64{g.row(a).Total, g.row(b).Total}, []float64{12, 15})
	equal(t, "rounds 2 and 3", after.rounds[1:], before.rounds[1:])
	after.checkStandings(t, g.Standings())
}

func TestAByeCountsAsTheMean(t *testing.T) {
	g := newSite(t).gym(t, M{"odd_player": "bye"}, 5)
	child := g.seat(3).Round(2).Byes[0]
	equal(t, "scores before any game", g.row(child).RoundScores, []*float64{nil, nil, nil})
	for round, points := range []int{40, 0, 60} {
		g.score(round+1, map[uuid.UUID]int{child: points})
	}
	row := g.row(child)
	equal(t, "scores", row.RoundScores, []*float64{new(40.0), new(50.0), new(60.0)})
	equal(t, "total and ribbon", []any{row.Total, *row.Ribbon}, []any{150.0, "first"})
	equal(t, "notes", row.Notes, []string{"Round 2 was a bye and counts as 50, the mean of 40 and 60."})
}

func TestFinishing(t *testing.T) {
	s := newSite(t)
	s.run(t, "it waits for every game, then locks the scores", M{"round_count": 1}, []int{4}, func(t *testing.T, g *gym) {
		games := g.seat(1).Round(1).Games
		g.paper(games[0], 31, 28)
		equal(t, "open games", g.Post(g.At("finish"), M{}).Problem(conflict, "not_ready_to_finish").GameIDs, []string{games[1].ID.String()})
		g.paper(games[1], 20, 10)
		equal(t, "final", apitest.As[tournament.Standings](g.Post(g.At("finish"), M{}), ok).Final, true)

		child := seatsOf(games[0])[0]
		for _, refused := range []apitest.Reply{
			g.patch(child, M{"status": "withdrawn"}), g.patch(child, M{"grade": 5}), g.Patch(g.At(), M{"places": 1}),
			g.Post(g.At("players"), M{"name": "Lena Late", "grade": 4}), g.Post(path("/games", games[0].ID, "void"), M{}),
			g.Post(g.At("players/import"), "Name,Grade\nLena Late,4\n"), g.Post(g.At("players/check-in"), M{"player_ids": ids(child)}),
		} {
			refused.Problem(conflict, "tournament_finished")
		}
		g.patch(child, M{"name": "Ada Lindqvist"}).Expect(ok)
		equal(t, "the winner", []string{g.row(child).Name, *g.row(child).Ribbon}, []string{"Ada Lindqvist", "first"})
		equal(t, "reading", s.Services.DB.Read(t.Context(), func(q *store.Queries) error {
			fresh, stored, err := tournament.Recount(t.Context(), q, g.ID)
			equal(t, "the stored ranking", apitest.Encode(t, stored), apitest.Encode(t, fresh))
			return err
		}), nil)

		g.Post(g.At("reopen"), M{}).Expect(ok)
		g.patch(child, M{"status": "withdrawn"}).Expect(ok)
		equal(t, "a withdrawn child's ribbon", g.row(child).Ribbon, nil)
	})
	s.run(t, "a play-off lasts as long as its tie", M{"round_count": 1}, []int{4}, func(t *testing.T, g *gym) {
		games := g.seat(1).Round(1).Games
		g.paper(games[0], 30, 10)
		g.paper(games[1], 30, 20)
		a, b := seatsOf(games[0])[0], seatsOf(games[1])[0]
		ribbons := func() []string { return []string{*g.row(a).Ribbon, *g.row(b).Ribbon} }
		equal(t, "tied", ribbons(), []string{"first", "first"})
		g.Post(g.At("playoffs"), M{"player_ids": seatsOf(games[0])}).Problem(invalid, "not_tied")
		g.Post(g.At("playoffs"), M{"player_ids": ids(b, a)}).Expect(created)
		equal(t, "played off", ribbons(), []string{"second", "first"})
		g.Put(path("/games", games[0].ID, "result"), M{"totals": []int{31, 10}, "version": 1}).Expect(ok)
		equal(t, "corrected", ribbons(), []string{"first", "second"})
	})
}
