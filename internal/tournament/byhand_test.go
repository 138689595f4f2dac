package tournament_test

import (
	"net/http"
	"testing"

	"github.com/google/uuid"

	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

func TestSeatingByHand(t *testing.T) {
	s := newSite(t)
	s.run(t, "a swap outlasts reseating", nil, []int{8}, func(t *testing.T, g *gym) {
		games := g.seat(3).Round(2).Games
		one, two := seatsOf(games[0]), seatsOf(games[1])
		before, after := g.change(http.MethodPost, g.At("rounds/2/swap"), M{"player_ids": ids(one[0], two[1])})
		equal(t, "round 1", gameIDs(after.rounds[0].Games), gameIDs(before.rounds[0].Games))
		equal(t, "tables 1 and 2", each(after.rounds[1].Games[:2], seatsOf), [][]uuid.UUID{{two[1], one[1]}, {two[0], one[0]}})
		g.add(nil)
		equal(t, "after a late arrival", gameIDs(g.Round(2).Games[:2]), gameIDs(after.rounds[1].Games[:2]))
	})
	s.run(t, "a swap at one table changes who starts", nil, []int{2}, func(t *testing.T, g *gym) {
		_, a, b := g.seat(1).look().pairIn(1)
		_, after := g.change(http.MethodPost, g.At("rounds/1/swap"), M{"player_ids": ids(a, b)})
		equal(t, "seats", seatsOf(after.rounds[0].Games[0]), ids(b, a))
	})
	s.run(t, "a swap hands a bye over", M{"odd_player": "bye"}, []int{5}, func(t *testing.T, g *gym) {
		now := g.seat(3).look()
		_, a, _ := now.pairIn(1)
		_, after := g.change(http.MethodPost, g.At("rounds/1/swap"), M{"player_ids": ids(a, now.rounds[0].Byes[0])})
		equal(t, "byes", after.rounds[0].Byes, ids(a))
		equal(t, "later byes that are not a's", len(without(append(after.oddOnes(2), after.oddOnes(3)...), ids(a))), 2)
	})
	s.run(t, "a late child replaces a stand-in who was seated by hand", nil, []int{5}, func(t *testing.T, g *gym) {
		now := g.seat(1).look()
		_, a, _ := now.pairIn(1)
		g.change(http.MethodPost, g.At("rounds/1/swap"), M{"player_ids": ids(a, now.oddOnes(1)[0])})
		late := g.add(nil)
		sameSet(t, "a's table", seatsOf(*g.look().gameOf(a, 1)), ids(a, late))
	})
	s.run(t, "swaps that are refused", nil, []int{4, 2}, func(t *testing.T, g *gym) {
		games := g.seat(1).Round(1).Games
		g.tablet(games[0]).mark(9)
		swap := func(a, b uuid.UUID) apitest.Reply { return g.Post(g.At("rounds/1/swap"), M{"player_ids": ids(a, b)}) }
		child := seatsOf(games[1])[0]
		equal(t, "the game named", swap(child, seatsOf(games[0])[0]).Problem(conflict, "game_begun").GameIDs, []string{games[0].ID.String()})
		for _, other := range ids(child, uuid.New(), seatsOf(games[2])[0], g.add(M{"status": "reserve"})) {
			swap(child, other).Problem(invalid, "invalid_input")
		}
		equal(t, "games", gameIDs(g.Round(1).Games), gameIDs(games))
	})
	s.run(t, "a table for two late children", nil, []int{4}, func(t *testing.T, g *gym) {
		g.seat(3).start(1)
		body := M{"id": uuid.New(), "player_ids": ids(g.add(nil), g.add(nil))}
		before, after := g.change(http.MethodPost, g.At("rounds/1/games"), body)
		equal(t, "table 3", seatsOf(after.rounds[0].Games[2]), before.rounds[0].Waiting)
		after.checkNoRematch(t)
		equal(t, "a retry", apitest.As[play.Game](g.Post(g.At("rounds/1/games"), body), ok).ID, after.rounds[0].Games[2].ID)
		g.Post(g.At("rounds/2/games"), body).Problem(conflict, "id_reused")
		g.Post(g.At("rounds/1/games"), M{"player_ids": body["player_ids"]}).Problem(conflict, "player_seated")
	})
	s.run(t, "a void game counts for nothing, and can be played again", nil, []int{4}, func(t *testing.T, g *gym) {
		game, a, b := g.seat(2).look().pairIn(1)
		played := g.tablet(game).mark(9, 10)
		_, after := g.change(http.MethodPost, path("/games", game.ID, "void"), M{})
		played.allAre("applied")
		sameSet(t, "waiting", after.rounds[0].Waiting, ids(a, b))
		equal(t, "b's total", g.row(b).Total, 0)
		g.paper(apitest.As[play.Game](g.Post(g.At("rounds/1/games"), M{"player_ids": ids(a, b)}), created), 20, 30)
		equal(t, "b's total after the replay", g.row(b).Total, 30)
	})
	s.run(t, "a game voided before its round starts is seated again", nil, []int{4}, func(t *testing.T, g *gym) {
		game, a, b := g.seat(2).look().pairIn(2)
		_, after := g.change(http.MethodPost, path("/games", game.ID, "void"), M{})
		sameSet(t, "a's table", seatsOf(*after.gameOf(a, 2)), ids(a, b))
	})
}

func TestTakingARoundBack(t *testing.T) {
	s := newSite(t)
	for _, mode := range oddModes {
		s.run(t, "unseating restores the standings and the record, "+mode, M{"odd_player": mode}, []int{7}, func(t *testing.T, g *gym) {
			g.seat(1).score(1, nil)
			standings := g.Standings()
			first := g.seat(3).look()
			g.Delete(g.At("rounds/2")).Problem(conflict, "round_out_of_order")
			g.Delete(g.At("rounds/3")).Expect(done)
			g.Delete(g.At("rounds/2")).Expect(done)
			g.Delete(g.At("rounds/1")).Problem(conflict, "round_started")
			g.Get(g.At("rounds/2")).Expect(notFound)
			equal(t, "the standings", g.Standings(), standings)

			// A draw that remembered the unseated rounds would avoid their partners and their odd ones.
			again := g.seat(3).look()
			equal(t, "the tables", each(again.games(), seatsOf), each(first.games(), seatsOf))
			for i, r := range again.rounds {
				equal(t, "byes and compromises", []any{r.Byes, r.Compromises}, []any{first.rounds[i].Byes, first.rounds[i].Compromises})
			}
		})
	}
	s.run(t, "taking a start back seats those who came since", nil, []int{4}, func(t *testing.T, g *gym) {
		g.seat(2).start(1)
		late := g.add(nil)
		before, after := g.change(http.MethodDelete, g.At("rounds/1/start"), nil)
		equal(t, "waiting before and after", [][]uuid.UUID{before.rounds[0].Waiting, after.rounds[0].Waiting}, [][]uuid.UUID{{late}, {}})
		g.start(2)
		g.Delete(g.At("rounds/1/start")).Problem(conflict, "round_started")
	})
	s.run(t, "a result typed into the wrong round does not fix it for good", nil, []int{4}, func(t *testing.T, g *gym) {
		stray := g.seat(3).Round(3).Games[0]
		g.paper(stray, 31, 28)
		g.Delete(g.At("rounds/3/start")).Problem(conflict, "round_started")
		g.Post(path("/games", stray.ID, "void"), M{}).Expect(ok)
		equal(t, "started once the game is void", g.Round(3).Started, true)
		_, after := g.change(http.MethodDelete, g.At("rounds/3/start"), nil)
		equal(t, "started", each(after.rounds, func(r tournament.Round) bool { return r.Started }), []bool{false, false, false})
		sameSet(t, "the table", seatsOf(*after.gameOf(seatsOf(stray)[0], 3)), seatsOf(stray))
	})
}
