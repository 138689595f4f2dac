package tournament_test

import (
	"net/http"
	"testing"

	"github.com/google/uuid"

	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

func TestTwoTabletsScoreOneGame(t *testing.T) {
	s := newSite(t)
	for _, keep := range []string{"recorded", "held"} {
		s.run(t, keep, nil, []int{2}, func(t *testing.T, g *gym) {
			game := g.seat(1).Round(1).Games[0]
			first, second := g.tablet(game).mark(9, 10, 17), g.tablet(game)
			id := second.drain("not_after_head", 3, 4, 5, 6)

			open := g.Conflicts()
			equal(t, "conflicts", len(open), 1)
			equal(t, "both versions", [][]int{squaresOf(open[0].Recorded), squaresOf(open[0].Held)}, [][]int{{9, 10, 17}, {3, 4, 5, 6}})
			equal(t, "conflicts named", g.Post(g.At("finish"), M{}).Problem(conflict, "not_ready_to_finish").ConflictIDs, []string{id})
			g.resolve(id, M{"keep": keep, "version": 1}).Problem(conflict, "stale_version")

			winner, loser, want, lost, other := first, second, open[0].Recorded, "dismissed", "held"
			if keep == "held" {
				winner, loser, want, lost, other = second, first, open[0].Held, "replaced", "recorded"
			}
			g.resolve(id, M{"keep": keep}).Expect(ok)
			g.resolve(id, M{"keep": keep}).Expect(ok)
			g.resolve(id, M{"keep": other}).Problem(conflict, "already_resolved")
			got := g.game(game.ID)
			equal(t, "the game", []any{got.Turns, got.Marks, got.Totals, got.Head}, []any{want.Turns, want.Marks, want.Totals, winner.chain.Head})
			g.look().checkStandings(t, g.Standings())
			loser.allAre(lost)
			winner.mark(12).allAre("applied")

			// The other tablet plays on too, and all of its game can still be chosen.
			loser.drain("not_after_head", 13)
			equal(t, "turns in the other version", len(g.Conflicts()[0].Held.Turns), len(loser.sent))
		})
	}
}

func TestConflictsOfEveryReason(t *testing.T) {
	s := newSite(t)
	// Each cause leaves the tablet's turns 9 and 10 held.
	causes := map[string]func(g *gym, game play.Game) (conflictID string){
		"paper_scored": func(g *gym, game play.Game) string {
			g.paper(game, 31, 28)
			return g.tablet(game).drain("paper_scored", 9, 10)
		},
		"game_void": func(g *gym, game play.Game) string {
			g.start(1)
			g.Post(path("/games", game.ID, "void"), M{}).Expect(ok)
			return g.tablet(game).drain("game_void", 9, 10)
		},
		"unusable_entry": func(g *gym, game play.Game) string {
			b := g.tablet(game)
			b.send("turns", M{"dice": diceFor(9), "square": 9, "equation": "3 and 3 and", "queued": true}).Problem(conflict, "unusable_entry")
			return b.drain("unusable_entry", 10)
		},
		"tournament_finished": func(g *gym, game play.Game) string {
			g.paper(game, 31, 28)
			g.Post(g.At("finish"), M{}).Expect(ok)
			id := g.tablet(game).drain("tournament_finished", 9, 10)
			g.resolve(id, M{"keep": "held"}).Problem(conflict, "tournament_finished")
			g.Post(g.At("reopen"), M{}).Expect(ok)
			return id
		},
	}
	for reason, cause := range causes {
		for _, keep := range []string{"recorded", "held"} {
			s.run(t, reason+", "+keep, nil, []int{2}, func(t *testing.T, g *gym) {
				game, a, b := g.seat(1).look().pairIn(1)
				id := cause(g, game)
				equal(t, "reasons", each(g.Conflicts(), func(c play.Conflict) string { return c.Reason }), []string{reason})
				equal(t, "open conflicts", g.Standings().OpenConflicts, 1)
				want := []float64{g.row(a).Total, g.row(b).Total}
				if keep == "held" {
					want = []float64{1, 2}
				}
				g.change(http.MethodPost, path("/conflicts", id, "resolve"), M{"keep": keep})
				equal(t, "totals", []float64{g.row(a).Total, g.row(b).Total}, want)
				equal(t, "open conflicts", g.Standings().OpenConflicts, 0)
				equal(t, "kept", *apitest.Items[play.Conflict](g.Get(g.At("conflicts?resolved=true")))[0].Kept, keep)
			})
		}
	}
}

func TestRestoringAVoidGame(t *testing.T) {
	s := newSite(t)
	// replaced has a tablet play table 1 offline, while the desk gives one of its seats to a reserve.
	replaced := func(g *gym) (b *tablet, conflictID string, reserve uuid.UUID) {
		reserve = g.add(M{"status": "reserve"})
		game, child, _ := g.seat(2).look().pairIn(1)
		g.Post(path("/players", child, "substitute"), M{"player_id": reserve}).Expect(ok)
		b = g.tablet(game)
		return b, b.drain("game_void", 9, 10, 17), reserve
	}
	displaced := func(reply apitest.Reply) []uuid.UUID {
		return each(apitest.As[tournament.Resolved](reply, ok).Displaced, func(n tournament.Named) uuid.UUID { return n.PlayerID })
	}

	s.run(t, "it gives exactly that tablet's game", nil, []int{6}, func(t *testing.T, g *gym) {
		b, id, reserve := replaced(g)
		held := g.Conflicts()[0].Held
		equal(t, "displaced", displaced(g.resolve(id, M{"keep": "held"})), ids(reserve))
		after := g.look()
		got := after.rounds[0].Games[0]
		equal(t, "table 1", []any{got.ID, got.Turns, got.Totals}, []any{b.game, held.Turns, []int{4, 2}})
		equal(t, "waiting", after.rounds[0].Waiting, ids(reserve))
		after.checkStandings(t, g.Standings())
		b.mark(12).allAre("applied")
	})
	s.run(t, "a replacement with entries needs confirming, and keeps its log", nil, []int{6}, func(t *testing.T, g *gym) {
		_, id, reserve := replaced(g)
		other := g.tablet(g.Round(1).Games[0]).mark(3, 4)
		before := g.look()
		refusal := g.resolve(id, M{"keep": "held"}).Problem(conflict, "confirmation_needed")
		equal(t, "named", [][]string{refusal.GameIDs, refusal.PlayerIDs}, [][]string{{other.game.String()}, {reserve.String()}})
		equal(t, "the scene", g.look(), before)
		g.change(http.MethodPost, path("/conflicts", id, "resolve"), M{"keep": "held", "confirm": true})
		gone := g.game(other.game)
		equal(t, "the replacement", []any{gone.Status, squaresOf(gone)}, []any{"void", []int{3, 4}})
		equal(t, "the reserve's total", g.row(reserve).Total, 0)
	})
	s.run(t, "strangers at its table move to another", nil, []int{4}, func(t *testing.T, g *gym) {
		game := g.seat(1).Round(1).Games[0]
		g.start(1)
		g.Post(path("/games", game.ID, "void"), M{}).Expect(ok)
		late := ids(g.add(M{"grade": 5}), g.add(M{"grade": 5}))
		equal(t, "their table", *apitest.As[play.Game](g.Post(g.At("rounds/1/games"), M{"player_ids": late}), created).Table, 1)
		id := g.tablet(game).drain("game_void", 9)
		_, after := g.change(http.MethodPost, path("/conflicts", id, "resolve"), M{"keep": "held"})
		equal(t, "table 1", after.rounds[0].Games[0].ID, game.ID)
		equal(t, "table 3", seatsOf(after.rounds[0].Games[2]), late)
	})
	s.run(t, "it takes the place of a bye", M{"odd_player": "bye"}, []int{4}, func(t *testing.T, g *gym) {
		game, child, partner := g.seat(1).look().pairIn(1)
		g.start(1)
		g.patch(child, M{"status": "absent"}).Expect(ok)
		equal(t, "byes", g.Round(1).Byes, ids(partner))
		_, after := g.change(http.MethodPost, path("/conflicts", g.tablet(game).drain("game_void", 9), "resolve"), M{"keep": "held"})
		equal(t, "the partner's place", after.placeOf(partner, 1), place{game: game.ID, table: 1})
	})
	s.run(t, "an unseated round must be seated first", nil, []int{4}, func(t *testing.T, g *gym) {
		game := g.seat(2).Round(2).Games[0]
		g.Delete(g.At("rounds/2")).Expect(done)
		id := g.tablet(game).drain("game_void", 9, 10)
		g.resolve(id, M{"keep": "held"}).Problem(conflict, "round_unseated")
		equal(t, "displaced", displaced(g.seat(2).resolve(id, M{"keep": "held"})), []uuid.UUID{})
		equal(t, "squares", squaresOf(g.look().rounds[1].Games[0]), []int{9, 10})
	})
}
