package tournament_test

import (
	"net/http"
	"slices"
	"testing"

	"github.com/google/uuid"

	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

// everyChange has a request of each kind that can move a child, for a tournament
// of three rounds with two seated, and with a reserve last on its roster.
var everyChange = map[string]func(g *gym, children []uuid.UUID) *request{
	"add": func(g *gym, _ []uuid.UUID) *request {
		return post(g.At("players"), M{"id": uuid.New(), "name": "Late Lou", "grade": 4, "school": "Oak"})
	},
	"add to a new division": func(g *gym, _ []uuid.UUID) *request {
		return post(g.At("players"), M{"id": uuid.New(), "name": "Late Lou", "grade": 2})
	},
	"change grade and school": func(_ *gym, c []uuid.UUID) *request {
		return &request{method: http.MethodPatch, at: path("/players", c[0]), body: M{"name": "New Name", "grade": 5, "school": "Oak"}}
	},
	"empty a division and a school": func(_ *gym, c []uuid.UUID) *request {
		return &request{method: http.MethodPatch, at: path("/players", c[len(c)-1]), body: M{"grade": 4, "school": nil, "status": "checked_in"}}
	},
	"remove": func(_ *gym, c []uuid.UUID) *request {
		return &request{method: http.MethodDelete, at: path("/players", c[len(c)-1])}
	},
	"substitute": func(_ *gym, c []uuid.UUID) *request {
		return post(path("/players", c[0], "substitute"), M{"player_id": c[len(c)-1]})
	},
	"check in": func(g *gym, c []uuid.UUID) *request { return post(g.At("players/check-in"), M{"player_ids": c}) },
	"mark absent": func(g *gym, c []uuid.UUID) *request {
		g.checkIn(c[:3]...)
		return post(g.At("players/mark-absent"), M{})
	},
	"settings": func(g *gym, _ []uuid.UUID) *request {
		return &request{method: http.MethodPatch, at: g.At(), body: M{"odd_player": "bye", "rules": M{"turns": 4}}}
	},
	"divisions": func(g *gym, _ []uuid.UUID) *request {
		return &request{method: http.MethodPatch, at: g.At(), body: M{"divisions": []M{{"name": "All"}}}}
	},
	"seat":   func(g *gym, _ []uuid.UUID) *request { return post(g.At("rounds"), M{}) },
	"unseat": func(g *gym, _ []uuid.UUID) *request { return &request{method: http.MethodDelete, at: g.At("rounds/2")} },
	"unstart": func(g *gym, _ []uuid.UUID) *request {
		g.start(1)
		g.Post(carefully(g.At("players")), M{"name": "Late Lou", "grade": 4}).Expect(created)
		return &request{method: http.MethodDelete, at: g.At("rounds/1/start")}
	},
	"swap": func(g *gym, c []uuid.UUID) *request { return post(g.At("rounds/1/swap"), M{"player_ids": c[:2]}) },
	"void": func(g *gym, _ []uuid.UUID) *request {
		return post(path("/games", g.Round(1).Games[0].ID, "void"), M{})
	},
	"add a table": func(g *gym, _ []uuid.UUID) *request {
		g.start(1)
		g.Post(path("/games", g.Round(1).Games[0].ID, "void"), M{}).Expect(ok)
		return post(g.At("rounds/1/games"), M{"player_ids": g.Round(1).Waiting[:1]})
	},
	"seat the waiting": func(g *gym, _ []uuid.UUID) *request {
		g.start(1)
		g.Post(carefully(g.At("players")), M{"name": "Late Lou", "grade": 4}).Expect(created)
		return post(g.At("rounds/1/seat-waiting"), M{})
	},
	"restore": func(g *gym, _ []uuid.UUID) *request {
		game, child, _ := g.look().pairIn(1)
		g.goHome(child, 0)
		return post(path("/games", game.ID, "restore"), M{})
	},
	"import": func(g *gym, _ []uuid.UUID) *request {
		return post(g.At("players/import"), "Name,Grade\nLate Lou,4\nLate Liv,6\nLate Lex,6\n")
	},
}

func TestDryRunAndUndoOfEveryChange(t *testing.T) {
	s := newSite(t)
	// state leaves out versions, which only rise.
	state := func(g *gym) []any {
		settings, now := g.settings(), g.look()
		settings.Version = 0
		rounds := each(now.rounds, func(r tournament.Round) []any { return []any{r.Started, r.Byes, r.Waiting} })
		return []any{settings, now.players, rounds, g.liveSheets(), g.todo(), g.undoable()}
	}
	// A new child has no id until it is stored.
	byName := func(r tournament.Reseating) []tournament.Move {
		return each(r.Moved, func(m tournament.Move) tournament.Move { m.PlayerID = uuid.Nil; return m })
	}
	for name, prepare := range everyChange {
		// They share a database, all of which a dry run must leave alone, so they take turns.
		t.Run(name, func(t *testing.T) {
			g := s.gym(t, nil, 5, 4)
			g.add(M{"status": "reserve", "grade": 7, "school": "Maple"})
			req := prepare(g.seat(2), playerIDs(g.Players()))
			before, sheets := state(g), gameIDs(g.look().games())

			unchanged := s.Unchanged(t)
			dry := apitest.As[tournament.Reseating](g.Do(req.method, withQuery(req.at, "dry_run=true"), req.body), ok)
			unchanged()
			if reply := g.Do(req.method, req.at, req.body); reply.Status != done {
				equal(t, "moved", byName(dry), byName(reseating(reply)))
			}
			sameSet(t, "voided", dry.VoidedGameIDs, without(sheets, gameIDs(g.look().games())))

			unchanged = s.Unchanged(t)
			dry = reseating(g.Post(g.At("undo?dry_run=true"), M{}))
			unchanged()
			undone := reseating(g.undo())
			equal(t, "undo's dry run", dry, undone)
			equal(t, "all after undo", state(g), before)
		})
	}
}

func TestDryRunsTellNoScreen(t *testing.T) {
	t.Parallel()
	s := signedIn(apitest.Start(t, noHeartbeat))
	g := s.gym(t, nil, 4)
	game, child, _ := g.seat(1).look().pairIn(1)
	screen := watch(t, g.Client, g.At("events"))
	unchanged := s.Unchanged(t)
	g.Patch(path("/players", child)+"?dry_run=true", M{"status": "absent"}).Expect(ok)
	g.Post(path("/players", child, "erase?dry_run=true"), M{}).Expect(ok)
	g.Post(g.At("rounds/1/start?dry_run=true"), M{}).Expect(ok)
	unchanged()
	g.paper(game, 1, 2)
	heard, _ := screen.next()
	equal(t, "the first event since", heard, ids(game.ID))
}

func TestUndo(t *testing.T) {
	s := newSite(t)
	s.run(t, "it goes back one change at a time, and says which", nil, nil, func(t *testing.T, g *gym) {
		ada, ben := g.add(M{"name": "Ada Lund"}), g.add(M{"name": "Ben Moss"})
		g.seat(1).checkIn(ada, ben)
		g.Patch(g.At(), M{"name": "Autumn Day"}).Expect(ok)
		g.goHome(ben, 0)
		equal(t, "the change that changed nothing", g.goHome(ben, 0).ChangeID, nil)
		for i, want := range []string{"Ben Moss was marked absent.", "Ada Lund and Ben Moss were checked in.", "Round 1 was seated.", "Ben Moss was added.", "Ada Lund was added."} {
			equal(t, "depth", g.undoable().Depth, 5-i)
			equal(t, "undone", apitest.As[tournament.Undone](g.undo(), ok).Undone.Description, want)
		}
		g.undo().Problem(conflict, "nothing_to_undo")
		equal(t, "what is left", []any{g.undoable().Change == nil, len(g.Players()), g.settings().Name}, []any{true, 0, "Autumn Day"})

		g.Post(path("/games", g.sheets()[0].GameID, "restore"), M{}).Problem(conflict, "round_unseated")
		g.add(nil)
		equal(t, "the next sheet's number", g.sheetOf(g.Seat(1).Games[0].ID).Number, 103)
		g.Post(path("/games", g.sheets()[0].GameID, "restore"), M{}).Problem(invalid, "invalid_input")
		g.Post("/archives", g.Get(g.At("archive")).Expect(ok).Body).Expect(created)
	})
	s.run(t, "a double tap, or two organizers, undo one change", nil, []int{6}, func(t *testing.T, g *gym) {
		children := playerIDs(g.seat(2).Players())
		first, second := g.goHome(children[0], 0), g.goHome(children[1], 0)
		g.Post(g.At("undo"), M{"change_id": first.ChangeID}).Problem(conflict, "stale_version")
		replies := apitest.AtOnce(4, func(int) apitest.Reply { return g.Post(g.At("undo"), M{"change_id": second.ChangeID}) })
		equal(t, "statuses", apitest.CountStatuses(replies), map[int]int{ok: 1, conflict: 3})
		equal(t, "next to undo", g.undoable().Change.ID, *first.ChangeID)
	})
	s.run(t, "it takes no game that has entries, or may have begun", nil, []int{6}, func(t *testing.T, g *gym) {
		_, child, partner := g.seat(1).look().pairIn(1)
		g.goHome(child, 0)
		g.start(1)
		game := g.look().gameOf(partner, 1)
		g.Post(carefully(g.At("undo")), M{}).Problem(conflict, "game_under_way")
		g.paper(*game, 31, 28)
		equal(t, "named", g.undo().Problem(conflict, "game_begun").GameIDs, []string{game.ID.String()})
		g.Post(path("/games", game.ID, "result/clear"), M{"version": 1}).Expect(created)
		g.Post(carefully(g.At("undo"), game.ID), M{}).Expect(ok)
		g.undo().Problem(conflict, "round_started")
	})
	s.run(t, "a game that a withdrawal ended goes on", nil, []int{4}, func(t *testing.T, g *gym) {
		game, child, _ := g.seat(2).look().pairIn(1)
		g.tablet(game).mark(9, 10)
		g.patch(child, M{"status": "withdrawn"}).Expect(ok)
		g.undo().Expect(ok)
		got := g.game(game.ID)
		equal(t, "the game", []any{got.Status, squaresOf(got)}, []any{"playing", []int{9, 10}})
	})
	s.run(t, "a game that was voided with its totals counts again", nil, []int{4}, func(t *testing.T, g *gym) {
		game, child, _ := g.seat(2).look().pairIn(1)
		g.paper(game, 31, 28)
		g.Post(path("/games", game.ID, "void"), M{}).Expect(ok)
		g.undo().Expect(ok)
		equal(t, "the total", g.row(child).Total, 31)
	})
	s.run(t, "the settings' version only rises", nil, []int{5}, func(t *testing.T, g *gym) {
		changed := apitest.As[tournament.Tournament](g.seat(1).Patch(g.At(), M{"odd_player": "bye"}), ok)
		g.undo().Expect(ok)
		equal(t, "the version", g.settings().Version, changed.Version+1)
	})
	s.run(t, "a division gets back no room that has gone", nil, []int{4}, func(t *testing.T, g *gym) {
		inRoom := func(room string) []M { return []M{{"name": "Grade 4", "grades": []int{4}, "room": room}} }
		g.Patch(g.At(), M{"rooms": []M{{"name": "Gym", "first_table": 1, "last_table": 5}}, "divisions": inRoom("Gym")}).Expect(ok)
		g.Patch(g.At(), M{"divisions": inRoom("")}).Expect(ok)
		g.Patch(g.At(), M{"rooms": []M{}}).Expect(ok)
		for _, want := range []string{"", "Gym"} {
			g.undo().Expect(ok)
			equal(t, "rooms, and the division's", []any{len(g.settings().Rooms), g.settings().Divisions[0].Room}, []any{1, want})
		}
	})
	s.run(t, "a round that goes takes its time with it", nil, []int{4}, func(t *testing.T, g *gym) {
		g.Patch(g.At(), M{"round_count": 4, "odd_player": "bye"}).Expect(ok)
		g.Patch(g.At(), M{"round_times": []string{"09:00", "09:25", "09:50", "10:15"}}).Expect(ok)
		g.undo().Expect(ok)
		g.Post("/archives", g.Get(g.At("archive")).Expect(ok).Body).Expect(created)
		equal(t, "the times", g.settings().RoundTimes, []string{"09:00", "09:25", "09:50"})
	})
	s.run(t, "it keeps the latest fifty", nil, []int{1}, func(t *testing.T, g *gym) {
		child := g.Players()[0].ID
		for n := range 52 {
			g.patch(child, M{"extra_seconds": n + 1}).Expect(ok)
		}
		equal(t, "depth", g.undoable().Depth, 50)
	})
}

func TestUndoKeepsNoErasedName(t *testing.T) {
	s := newSite(t)
	g := s.gym(t, nil, 3)
	child := g.add(M{"name": "Ada " + marker, "family": marker, "school": marker})
	sibling := g.add(M{"family": marker})
	copied := g.as(g.Client)
	copied.Desk = g.DeskOf(apitest.As[tournament.Tournament](g.Post(g.At("copy"), M{}), created).ID)
	twin := slices.IndexFunc(copied.Players(), func(p tournament.Player) bool { return p.ChildID == g.player(child).ChildID })
	copied.patch(copied.Players()[twin+1].ID, M{"family": nil}).Expect(ok)
	copied.Delete(path("/players", copied.Players()[twin].ID)).Expect(done)
	g.seat(2).checkIn(child, sibling)
	g.goHome(child, 0)
	equal(t, "the way back has the name", slices.Contains(s.tablesWith(t, marker), "undo_steps"), true)

	g.Post(path("/players", child, "erase"), M{}).Expect(ok)
	equal(t, "tables with the name", s.tablesWith(t, marker), []string{})
	g.undo().Problem(conflict, "nothing_to_undo")
	copied.undo().Problem(conflict, "nothing_to_undo")
}
