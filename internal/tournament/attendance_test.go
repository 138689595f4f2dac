package tournament_test

import (
	"net/http"
	"testing"

	"github.com/google/uuid"

	"contig/internal/game/engine"
	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

func statuses(players []tournament.Player) []string {
	return each(players, func(p tournament.Player) string { return p.Status })
}

func playerIDs(players []tournament.Player) []uuid.UUID {
	return each(players, func(p tournament.Player) uuid.UUID { return p.ID })
}

func TestCheckIn(t *testing.T) {
	s := newSite(t)
	s.run(t, "those who did not come are marked absent", nil, []int{6}, func(t *testing.T, g *gym) {
		g.add(M{"status": "reserve"})
		children := playerIDs(g.seat(3).Players())
		g.Post(g.At("players/mark-absent"), M{}).Problem(conflict, "no_players")
		g.Post(g.At("players/check-in"), M{"player_ids": ids(children[0], uuid.New())}).Problem(invalid, "invalid_input")
		before, after := g.change(http.MethodPost, g.At("players/check-in"), M{"player_ids": children[:4]})
		equal(t, "games after checking in", gameIDs(after.games()), gameIDs(before.games()))

		_, after = g.change(http.MethodPost, g.At("players/mark-absent"), M{})
		equal(t, "statuses", statuses(after.players), []string{"checked_in", "checked_in", "checked_in", "checked_in", "absent", "absent", "reserve"})
		after.checkNoRematch(t)
		equal(t, "an absent child's place", g.row(children[5]).Place, nil)
	})
	s.run(t, "children who are playing are not marked absent", nil, []int{6}, func(t *testing.T, g *gym) {
		games := g.seat(2).Round(1).Games
		g.tablet(games[0]).mark(9)
		g.Post(g.At("players/check-in"), M{"player_ids": seatsOf(games[1])}).Expect(ok)
		marked := apitest.As[tournament.Attendance](g.Post(g.At("players/mark-absent"), M{}), ok)
		sameSet(t, "absent", playerIDs(marked.Players), seatsOf(games[2]))
	})
	s.run(t, "two whose partners never came play each other", nil, []int{6}, func(t *testing.T, g *gym) {
		games := g.seat(2).Round(1).Games
		g.start(1)
		a, b := seatsOf(games[0])[0], seatsOf(games[1])[1]
		g.Post(g.At("players/check-in"), M{"player_ids": append(seatsOf(games[2]), a, b)}).Expect(ok)
		_, after := g.change(http.MethodPost, g.At("players/mark-absent"), M{})
		equal(t, "round 1", each(after.rounds[0].Games, seatsOf), [][]uuid.UUID{{a, b}, seatsOf(games[2])})
	})
	s.run(t, "only a child who was never seated can be removed", nil, []int{2}, func(t *testing.T, g *gym) {
		reserve := g.add(M{"status": "reserve", "grade": 9})
		g.seat(1).Delete(path("/players", g.Players()[0].ID)).Problem(conflict, "player_seated")
		g.Delete(path("/players", reserve)).Expect(done)
		equal(t, "players and divisions", []int{len(g.Players()), len(g.settings().Divisions)}, []int{2, 1})
	})
}

func TestLeavingAndComingLate(t *testing.T) {
	s := newSite(t)
	s.run(t, "a withdrawal ends the game with the points so far", nil, []int{4}, func(t *testing.T, g *gym) {
		game, leaver, partner := g.seat(3).look().pairIn(1)
		g.tablet(game).mark(9, 10, 17)
		g.change(http.MethodPatch, path("/players", leaver), M{"status": "withdrawn"})
		game = g.game(game.ID)
		equal(t, "the game", []any{game.Status, game.EndedEarly, game.Totals}, []any{"complete", true, []int{4, 2}})
		equal(t, "the leaver", []any{g.row(leaver).Total, orZero(g.row(leaver).Place)}, []any{4.0, 0})
		equal(t, "the partner", []any{g.row(partner).Total, orZero(g.row(partner).Place)}, []any{2.0, 1})
	})
	s.run(t, "a withdrawal before the first turn leaves the partner a game", M{"first_turn": "roll"}, []int{4}, func(t *testing.T, g *gym) {
		game, leaver, partner := g.seat(2).look().pairIn(1)
		g.tablet(game).send("start", M{"first_seat": 2}).Expect(created)
		_, after := g.change(http.MethodPatch, path("/players", leaver), M{"status": "withdrawn"})
		equal(t, "the partner's table", seatsOf(*after.gameOf(partner, 1)), ids(uuid.Nil, partner))
		equal(t, "started", after.rounds[0].Started, true)
	})
	s.run(t, "a sheet not yet typed in survives a withdrawal in the next round", nil, []int{4}, func(t *testing.T, g *gym) {
		game, leaver, _ := g.seat(3).look().pairIn(1)
		g.start(2)
		g.change(http.MethodPatch, path("/players", leaver), M{"status": "withdrawn"})
		g.paper(game, 31, 28)
		equal(t, "the leaver's total", g.row(leaver).Total, 31)
	})
	s.run(t, "a missed round is 0", nil, []int{5}, func(t *testing.T, g *gym) {
		child := g.seat(3).Players()[0].ID
		g.change(http.MethodPatch, path("/players", child), M{"missed_rounds": []int{2}})
		for round := 1; round <= 3; round++ {
			g.score(round, map[uuid.UUID]int{child: 30})
		}
		equal(t, "scores", g.row(child).RoundScores, []*float64{new(30.0), new(0.0), new(30.0)})
	})
	s.run(t, "a substitute has only their own points", nil, []int{4}, func(t *testing.T, g *gym) {
		child, reserve := g.Players()[0].ID, g.add(M{"status": "reserve", "grade": 5})
		g.seat(3).score(1, map[uuid.UUID]int{child: 40})
		g.Post(path("/players", child, "substitute"), M{"player_id": child}).Problem(invalid, "invalid_input")
		_, after := g.change(http.MethodPost, path("/players", child, "substitute"), M{"player_id": reserve})
		g.score(2, map[uuid.UUID]int{reserve: 25})
		equal(t, "totals", []float64{g.row(child).Total, g.row(reserve).Total}, []float64{40, 25})
		equal(t, "status and division", []string{after.player(child).Status, after.player(reserve).Division}, []string{"absent", "Grade 4"})
	})
	s.run(t, "a late child leaves a stand-in's game alone once it has begun", nil, []int{3}, func(t *testing.T, g *gym) {
		before := g.seat(2).look()
		g.tablet(*before.gameOf(before.oddOnes(1)[0], 1)).mark(9)
		_, after := g.change(http.MethodPost, g.At("players"), M{"name": "Lena Late", "grade": 4})
		equal(t, "waiting", after.rounds[0].Waiting, ids(after.players[3].ID))
	})
	s.run(t, "extra seconds count for that child alone", nil, []int{2}, func(t *testing.T, g *gym) {
		game, child, _ := g.seat(1).look().pairIn(1)
		g.patch(child, M{"extra_seconds": 15}).Expect(ok)
		b := g.tablet(game)
		for i, elapsed := range []int{45_000, 30_001, 45_001} {
			b.send("turns", M{"dice": diceFor(9 + i), "square": 9 + i, "elapsed_ms": elapsed}).Expect(created)
		}
		verdicts := each(g.game(game.ID).Turns, func(turn engine.Turn) string { return string(turn.Verdict) })
		equal(t, "verdicts", verdicts, []string{"valid", "timeout", "timeout"})
	})
}

func TestChangingDivisionsAndRules(t *testing.T) {
	s := newSite(t)
	seconds := func(r tournament.Round) []int {
		return each(r.Games, func(game play.Game) int { return *game.Rules.Seconds })
	}
	slowFives := []M{{"name": "Four", "grades": []int{4}}, {"name": "Five", "grades": []int{5}, "rules": M{"seconds": 60}}}

	s.run(t, "a child takes their points to the right division", nil, []int{4, 3}, func(t *testing.T, g *gym) {
		child := g.Players()[0].ID
		g.seat(3).score(1, map[uuid.UUID]int{child: 40})
		_, after := g.change(http.MethodPatch, path("/players", child), M{"division_id": g.settings().Divisions[1].ID})
		top := g.Standings().Divisions[1].Rows[0]
		equal(t, "the top of grade 5", []any{top.PlayerID, top.Total}, []any{child, 40.0})
		equal(t, "the next partner's grade", *after.player(without(seatsOf(*after.gameOf(child, 2)), ids(child))[0]).Grade, 5)
	})
	s.run(t, "a partner keeps their own rules when a misplaced child leaves", M{"divisions": slowFives}, []int{2, 3}, func(t *testing.T, g *gym) {
		_, child, partner := g.seat(2).look().pairIn(1)
		g.start(1)
		g.patch(child, M{"grade": 5}).Expect(ok)
		_, after := g.change(http.MethodPatch, path("/players", child), M{"status": "absent"})
		game := after.gameOf(partner, 1)
		equal(t, "the partner's game", []any{seatsOf(*game), *game.Rules.Seconds}, []any{ids(uuid.Nil, partner), 30})
	})
	for _, mode := range []string{"stand_in", "bye"} {
		s.run(t, "new rules reach only rounds that have not started, "+mode, M{"odd_player": mode}, []int{5}, func(t *testing.T, g *gym) {
			g.seat(2).start(1)
			before, after := g.change(http.MethodPatch, g.At(), M{"rules": M{"seconds": 45}})
			equal(t, "partners", each(after.games(), seatsOf), each(before.games(), seatsOf))
			g.add(nil)
			games := g.Round(1).Games
			g.Post(g.At("rounds/1/swap"), M{"player_ids": ids(seatsOf(games[0])[0], seatsOf(games[1])[0])}).Expect(ok)
			equal(t, "round 1", seconds(g.Round(1)), []int{30, 30, 30})
			equal(t, "round 2", seconds(g.Round(2)), []int{45, 45, 45})
		})
	}
	s.run(t, "one division's rules leave the other's games alone", nil, []int{4, 4}, func(t *testing.T, g *gym) {
		before, after := g.seat(1).change(http.MethodPatch, g.At(), M{"divisions": slowFives})
		equal(t, "grade 4's games", after.gamesOfGrade(4, 1), before.gamesOfGrade(4, 1))
		equal(t, "seconds", seconds(after.rounds[0]), []int{30, 30, 60, 60})
	})
	s.run(t, "a new way to seat the odd one out", nil, []int{7}, func(t *testing.T, g *gym) {
		g.seat(2).start(1)
		for _, want := range []struct {
			mode      string
			odd, byes int
		}{{"bye", 1, 1}, {"trio", 3, 0}, {"stand_in", 1, 0}} {
			before, after := g.change(http.MethodPatch, g.At(), M{"odd_player": want.mode})
			equal(t, want.mode, []int{len(after.oddOnes(2)), len(after.rounds[1].Byes)}, []int{want.odd, want.byes})
			equal(t, "round 1", gameIDs(after.rounds[0].Games), gameIDs(before.rounds[0].Games))
		}
	})
	s.run(t, "a pool seats two lone children together", M{"divisions": divisions("")}, []int{2, 1, 1}, func(t *testing.T, g *gym) {
		before, after := g.seat(1).change(http.MethodPatch, g.At(), M{"divisions": divisions("Older")})
		equal(t, "odd ones before and after", []int{len(before.oddOnes(1)), len(after.oddOnes(1))}, []int{2, 0})
		equal(t, "divisions ranked", len(g.Standings().Divisions), 3)
	})
	s.run(t, "a refused change leaves everything", nil, []int{2, 2}, func(t *testing.T, g *gym) {
		before := g.seat(2).look()
		g.Patch(g.At(), M{"divisions": slowFives[:1]}).Problem(invalid, "no_division")
		g.Patch(g.At(), M{"round_count": 1}).Problem(invalid, "invalid_input")
		g.Patch(g.At(), M{"divisions": []M{
			{"name": "Four", "grades": []int{4}, "pool": "All"}, {"name": "Five", "grades": []int{5}, "pool": "All", "rules": M{"seconds": 60}},
		}}).Problem(invalid, "bad_divisions")
		equal(t, "the scene", g.look(), before)
	})
}
