package tournament_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/google/uuid"

	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

func TestGoingHome(t *testing.T) {
	s := newSite(t)
	s.run(t, "a game that is played and not typed in stays", nil, []int{6}, func(t *testing.T, g *gym) {
		game, ivy, partner := g.seat(3).look().pairIn(2)
		g.start(1)
		g.start(2)
		said := g.goHome(ivy, 2)
		equal(t, "questions", len(said.AssumedBegun), 0)
		equal(t, "only round 3 moves", slices.Compact(each(said.Moved, func(m tournament.Move) int { return m.Round })), []int{3})
		g.paper(game, 31, 28)
		equal(t, "totals", []float64{g.row(ivy).Total, g.row(partner).Total}, []float64{31, 28})
	})
	s.run(t, "her last round starts, if nobody had started it", nil, []int{6}, func(t *testing.T, g *gym) {
		game, ivy, _ := g.seat(3).look().pairIn(2)
		g.goHome(ivy, 2)
		equal(t, "round 2", []any{g.Round(2).Started, g.game(game.ID).Status}, []any{true, "ready"})
		g.undo().Expect(ok)
		equal(t, "started after undo", g.Round(1).Started, false)
		g.Patch(path("/players", ivy)+"?last_round=4", M{"status": "absent"}).Problem(invalid, "invalid_input")
	})
	s.run(t, "her next game goes only if it has not begun", nil, []int{6}, func(t *testing.T, g *gym) {
		game, ivy, partner := g.seat(2).look().pairIn(2)
		g.start(2)
		said := g.goHome(ivy, 1)
		equal(t, "asked, and voided", [][]uuid.UUID{asked(said), said.VoidedGameIDs}, [][]uuid.UUID{{game.ID}, {}})
		g.undo().Expect(ok)
		equal(t, "voided", g.goHome(ivy, 1, game.ID).VoidedGameIDs, ids(game.ID))
		sameSet(t, "the partner's table", seatsOf(*g.look().gameOf(partner, 2)), ids(partner, uuid.Nil))
	})
	s.run(t, "a game that a tablet only opened is asked about too", nil, []int{6}, func(t *testing.T, g *gym) {
		game, ivy, _ := g.seat(1).look().pairIn(1)
		g.BoardOf(game.ID).Enter("start", M{"first_seat": 1})
		said := reseating(g.Patch(carefully(path("/players", ivy)), M{"status": "withdrawn"}))
		equal(t, "asked, and voided", [][]uuid.UUID{asked(said), said.VoidedGameIDs}, [][]uuid.UUID{{game.ID}, {}})
	})
	s.run(t, "a later arrival does not take the place that she played in", M{"odd_player": "bye"}, []int{5}, func(t *testing.T, g *gym) {
		_, ivy, _ := g.seat(2).look().pairIn(1)
		sitter := g.Round(1).Byes[0]
		g.start(1)
		g.goHome(ivy, 1)
		g.goHome(sitter, 1)
		said := reseating(g.Post(carefully(g.At("players")), M{"name": "Late Lou", "grade": 4}))
		equal(t, "questions, and children waiting", []int{len(said.AssumedBegun), len(said.LeftWaiting)}, []int{0, 1})
		equal(t, "byes", g.Round(1).Byes, ids(sitter))
	})
	s.run(t, "a bye after her last round does not count", M{"odd_player": "bye"}, []int{5}, func(t *testing.T, g *gym) {
		ivy := g.seat(3).Round(2).Byes[0]
		g.start(3)
		g.goHome(ivy, 1)
		equal(t, "byes", g.Round(2).Byes, []uuid.UUID{})
	})
}

func TestComingLate(t *testing.T) {
	s := newSite(t)
	// started has round 1 under way, and gives the stand-in's game.
	started := func(g *gym) play.Game {
		g.seat(2).start(1)
		games := g.Round(1).Games
		return games[slices.IndexFunc(games, func(game play.Game) bool { return slices.Contains(seatsOf(game), uuid.Nil) })]
	}
	arrive := func(g *gym, notBegun ...uuid.UUID) tournament.ChangedPlayer {
		return apitest.As[tournament.ChangedPlayer](g.Post(carefully(g.At("players"), notBegun...), M{"name": g.nextName(), "grade": 4}), created)
	}
	s.run(t, "the stand-in's game has begun", nil, []int{5}, func(t *testing.T, g *gym) {
		game := started(g)
		late := arrive(g)
		equal(t, "asked", asked(late.Reseating), ids(game.ID))
		equal(t, "waiting", late.LeftWaiting, []tournament.Waiting{{Named: tournament.Named{PlayerID: late.ID, Name: late.Name}, Round: 1}})
		equal(t, "on the to-do list", g.todo().Waiting[0].PlayerID, late.ID)
		second, third := arrive(g), arrive(g)
		equal(t, "newly waiting", len(third.LeftWaiting), 1)

		g.Post(g.At("rounds/1/seat-waiting"), M{"player_ids": ids(late.ID, third.ID)}).Expect(ok)
		sameSet(t, "the new table", seatsOf(*g.look().gameOf(late.ID, 1)), ids(late.ID, third.ID))
		equal(t, "still waiting", each(g.todo().Waiting, func(w tournament.TodoWaiting) uuid.UUID { return w.PlayerID }), ids(second.ID))
		g.Post(g.At("rounds/1/seat-waiting"), M{}).Expect(ok)
		equal(t, "the last one's table", seatsOf(*g.look().gameOf(second.ID, 1)), ids(second.ID, uuid.Nil))
		equal(t, "the stand-in's game", g.game(game.ID).Status, "ready")
	})
	s.run(t, "it has not begun", nil, []int{5}, func(t *testing.T, g *gym) {
		game := started(g)
		late := arrive(g, game.ID)
		equal(t, "the child's table", g.look().placeOf(late.ID, 1).table, *game.Table)
		equal(t, "questions, and children waiting", []int{len(late.AssumedBegun), len(late.LeftWaiting)}, []int{0, 0})
	})
	s.run(t, "the wait ends when the next round starts, with no sheet in", nil, []int{5}, func(t *testing.T, g *gym) {
		started(g)
		arrive(g)
		g.start(2)
		equal(t, "waiting", len(g.todo().Waiting), 0)
	})
	s.run(t, "a swap asks too", nil, []int{5}, func(t *testing.T, g *gym) {
		started(g)
		games := g.Round(1).Games[:2]
		swap := M{"player_ids": each(games, func(game play.Game) uuid.UUID { return without(seatsOf(game), ids(uuid.Nil))[0] })}
		refusal := g.Post(carefully(g.At("rounds/1/swap"), games[0].ID), swap).Problem(conflict, "game_under_way")
		equal(t, "asked", refusal.GameIDs, []string{games[1].ID.String()})
		g.Post(carefully(g.At("rounds/1/swap"), gameIDs(games)...), swap).Expect(ok)
	})
}

func TestClosingCheckInTooEarly(t *testing.T) {
	s := newSite(t)
	// tooEarly marks two children in three absent, and returns the sheets as they were printed.
	tooEarly := func(g *gym) (printed []string, rest []uuid.UUID) {
		printed = g.seat(3).liveSheets()
		var here []uuid.UUID
		for i, p := range g.Players() {
			if i%3 == 0 {
				here = append(here, p.ID)
			} else {
				rest = append(rest, p.ID)
			}
		}
		g.checkIn(here...)
		g.Post(g.At("players/mark-absent"), M{}).Expect(ok)
		return printed, rest
	}
	for _, mode := range oddModes {
		for _, atOnce := range []int{1, 100} {
			s.run(t, fmt.Sprint(mode, ", ", atOnce, " at a time"), M{"odd_player": mode}, []int{13, 8}, func(t *testing.T, g *gym) {
				printed, rest := tooEarly(g)
				slices.Reverse(rest[3:])
				for group := range slices.Chunk(rest, atOnce) {
					g.checkIn(group...)
				}
				equal(t, "the sheets", g.liveSheets(), printed)
				equal(t, "to do", itemIDs(g.todo()), []string{})
				g.look()
			})
		}
	}
	s.run(t, "divisions that share one stand-in", M{"stand_ins": 1}, []int{7, 5, 4}, func(t *testing.T, g *gym) {
		printed, rest := tooEarly(g)
		for _, child := range rest {
			g.checkIn(child)
		}
		equal(t, "the sheets", g.liveSheets(), printed)
	})
	s.run(t, "two never come", nil, []int{24}, func(t *testing.T, g *gym) {
		printed, rest := tooEarly(g)
		for _, child := range rest[2:] {
			g.checkIn(child)
		}
		// Each of the two has a game in each round, and mending those may take one more.
		if lost := without(printed, g.liveSheets()); len(lost) > 3*3 {
			t.Fatalf("%d of %d printed sheets are wrong", len(lost), len(printed))
		}
	})
	s.run(t, "round 1 had been started", nil, []int{12}, func(t *testing.T, g *gym) {
		g.seat(3).start(1)
		printed, rest := tooEarly(g)
		g.Post(g.At("players/check-in"), M{"player_ids": rest}).Expect(ok)
		equal(t, "the sheets", g.liveSheets(), printed)
	})
	s.run(t, "a swap that was made meanwhile stays", nil, []int{12}, func(t *testing.T, g *gym) {
		_, rest := tooEarly(g)
		game, a, b := g.look().pairIn(1)
		g.Post(g.At("rounds/1/swap"), M{"player_ids": ids(a, b)}).Expect(ok)
		g.checkIn(rest...)
		equal(t, "the table", seatsOf(*g.look().gameOf(a, 1)), ids(seatsOf(game)[1], seatsOf(game)[0]))
	})
}

func TestTotalsForTheWrongSheet(t *testing.T) {
	s := newSite(t)
	started := func(g *gym) []bool {
		return slices.Compact(each(g.sheets(), func(sheet tournament.Sheet) bool { return sheet.RoundStarted }))
	}
	takeAway := func(g *gym, game play.Game) {
		g.Post(path("/games", game.ID, "result/clear"), M{"version": g.game(game.ID).Version}).Expect(created)
	}
	s.run(t, "they lock nothing once they are taken away", nil, []int{6}, func(t *testing.T, g *gym) {
		wrong, child, _ := g.seat(3).look().pairIn(3)
		g.start(1)
		equal(t, "the sheets' rounds have started", started(g), []bool{true, false})
		g.paper(wrong, 31, 28)
		equal(t, "with the totals", started(g), []bool{true})
		takeAway(g, wrong)
		equal(t, "without them", started(g), []bool{true, false})
		g.goHome(child, 1)
		equal(t, "the child's game in round 3", g.look().gameOf(child, 3), nil)
		g.Delete(g.At("rounds/3")).Expect(done)
	})
	s.run(t, "a child who came meanwhile can be seated", nil, []int{6}, func(t *testing.T, g *gym) {
		wrong := g.seat(3).Round(3).Games[0]
		g.paper(wrong, 31, 28)
		g.add(nil)
		takeAway(g, wrong)
		equal(t, "rounds waited for", len(g.todo().Waiting), 3)
		g.Post(g.At("rounds/1/seat-waiting"), M{}).Expect(ok)
		equal(t, "rounds waited for", len(g.todo().Waiting), 0)
		g.look()
	})
}

func TestRestoringByHand(t *testing.T) {
	s := newSite(t)
	restore := func(game play.Game) string { return path("/games", game.ID, "restore") }
	s.run(t, "a void sheet leads to its game, and the displaced child has the bye again", M{"odd_player": "bye"}, []int{7}, func(t *testing.T, g *gym) {
		game, ivy, partner := g.seat(3).look().pairIn(1)
		sitter := g.Round(1).Byes[0]
		g.start(1)
		g.goHome(ivy, 0, game.ID)
		before := g.look()
		replacement := before.gameOf(partner, 1)
		equal(t, "replaced by", g.sheetOf(game.ID).ReplacedBy, []int{g.sheetOf(replacement.ID).Number})

		equal(t, "asked", g.Post(carefully(restore(game)), M{}).Problem(conflict, "game_under_way").GameIDs, []string{replacement.ID.String()})
		restored := apitest.As[tournament.RestoredGame](g.Post(carefully(restore(game), replacement.ID), M{}), ok)
		equal(t, "displaced", restored.Displaced[0].PlayerID, sitter)
		equal(t, "byes", g.Round(1).Byes, ids(sitter))
		equal(t, "later rounds", g.look().rounds[1:], before.rounds[1:])
		equal(t, "a second tap", reseating(g.Post(restore(game), M{})).Moved, []tournament.Move{})
		g.paper(game, 31, 28)
		equal(t, "the partner's total", g.row(partner).Total, 28)
	})
	s.run(t, "a whole round was played on the sheets from before check-in closed", nil, []int{12, 7}, func(t *testing.T, g *gym) {
		printed := g.seat(2).Round(1).Games
		g.checkIn(each(printed, func(game play.Game) uuid.UUID { return without(seatsOf(game), ids(uuid.Nil))[0] })...)
		g.Post(g.At("players/mark-absent"), M{}).Expect(ok)
		for _, game := range slices.Backward(printed) {
			g.Post(restore(game), M{}).Expect(ok)
			g.paper(game, 31, 28)
		}
		sameSet(t, "round 1", gameIDs(g.look().rounds[0].Games), gameIDs(printed))
	})
	s.run(t, "a full room does not keep a played game from counting", inRooms(nil), []int{8}, func(t *testing.T, g *gym) {
		game := g.seat(1).Round(1).Games[0]
		g.start(1)
		g.Post(path("/games", game.ID, "void"), M{}).Expect(ok)
		g.Post(g.At("rounds/1/games"), M{"player_ids": ids(g.add(nil), g.add(nil))}).Expect(created)
		equal(t, "its table", *apitest.As[play.Game](g.Post(restore(game), M{}), ok).Table, 14)
	})
	s.run(t, "children who only have its table keep their game", nil, []int{4}, func(t *testing.T, g *gym) {
		game := g.seat(2).Round(1).Games[0]
		g.start(1)
		g.Post(path("/games", game.ID, "void"), M{}).Expect(ok)
		late := ids(g.add(nil), g.add(nil))
		theirs := apitest.As[play.Game](g.Post(g.At("rounds/1/games"), M{"player_ids": late}), created)
		equal(t, "their table", theirs.Table, game.Table)
		g.paper(theirs, 20, 21)
		id := g.BoardOf(game.ID).Put(path("/games", game.ID, "result"), M{"totals": []int{31, 28}}).Problem(conflict, "game_void").ConflictID
		said := reseating(g.resolve(id, M{"keep": "held"}))
		sameSet(t, "moved", each(said.Moved, func(m tournament.Move) uuid.UUID { return m.PlayerID }), seatsOf(game))
		equal(t, "voided", said.VoidedGameIDs, []uuid.UUID{})
		equal(t, "totals", [][]int{g.game(theirs.ID).Totals, g.game(game.ID).Totals}, [][]int{{20, 21}, {31, 28}})
		g.look()
	})
}
