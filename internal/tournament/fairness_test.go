package tournament_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
	"contig/internal/tournament/archive"
	"contig/internal/tournament/verify"
)

// checkKept finishes the tournament, and checks that it verifies and that its archive gives the same results.
func (g *gym) checkKept() {
	g.T.Helper()
	for _, step := range []string{"reopen", "finish"} {
		want := placings(apitest.As[tournament.Standings](g.Post(g.At(step), M{}), ok))
		restored := apitest.As[archive.Restored](g.Post("/archives", g.Get(g.At("archive")).Expect(ok).Body), created)
		equal(g.T, "the archive's standings", placings(g.DeskOf(restored.ID).Standings()), want)
	}
	report, err := verify.Run(g.T.Context(), g.site.Services.DB)
	apitest.NoError(g.T, err)
	equal(g.T, "differences", report.Differences, nil)
}

func TestAChildWhosePartnerLeaves(t *testing.T) {
	s := newSite(t)
	for name, leave := range map[string]func(*gym, play.Game, uuid.UUID){
		"withdrawn": func(g *gym, game play.Game, leaver uuid.UUID) {
			g.tablet(game).mark(9, 10, 17)
			g.patch(leaver, M{"status": "withdrawn"}).Expect(ok)
		},
		"absent, and then the game is ended": func(g *gym, game play.Game, leaver uuid.UUID) {
			b := g.tablet(game).mark(9, 10, 17)
			g.patch(leaver, M{"status": "absent"}).Expect(ok)
			b.send("end", nil).Expect(created)
		},
		"named when the game is ended": func(g *gym, game play.Game, _ uuid.UUID) {
			g.tablet(game).mark(9, 10, 17).send("end", M{"left_early": []int{1}}).Expect(created)
		},
		"on paper": func(g *gym, game play.Game, _ uuid.UUID) {
			g.Put(path("/games", game.ID, "result"), M{"totals": []int{4, 2}, "left_early": []int{1}}).Expect(ok)
		},
	} {
		s.run(t, name, nil, []int{6}, func(t *testing.T, g *gym) {
			game, leaver, partner := g.seat(3).look().pairIn(3)
			points := map[uuid.UUID]int{}
			for _, p := range g.Players() {
				points[p.ID] = 30
			}
			points[partner] = 38
			g.score(1, points)
			g.score(2, points)
			leave(g, game, leaver)
			g.score(3, points)

			row := g.row(partner)
			equal(t, "her total, place and wins", []any{row.Total, *row.Place, row.Wins}, []any{114.0, 1, 2})
			equal(t, "her notes", row.Notes, []string{"Round 3 was cut short when a partner left, so it counts as a bye does: 38, the mean of 38 and 38."})
			equal(t, "the leaver's total", g.row(leaver).Total, 64)
			equal(t, "the game", []any{g.game(game.ID).Totals, g.game(game.ID).LeftEarly}, []any{[]int{4, 2}, []int{1}})
			g.checkKept()
		})
	}
	s.run(t, "a game that had ended keeps its counting, and an undo takes the leaving back", nil, []int{2}, func(t *testing.T, g *gym) {
		game, leaver, partner := g.seat(2).look().pairIn(2)
		g.score(1, map[uuid.UUID]int{partner: 38})
		b := g.BoardOf(game.ID)
		g.tablet(game).mark(9, 10, 17)
		b.Enter("end", M{})
		g.patch(leaver, M{"status": "withdrawn"}).Expect(ok)
		equal(t, "ended before the leaving", g.row(partner).Total, 40)
		b.Enter("undo", M{})
		b.Enter("end", M{})
		equal(t, "ended after it", g.row(partner).Total, 76)
		b.Enter("undo", M{})
		equal(t, "open again", g.row(partner).Total, 40)
		b.Enter("end", M{"left_early": []int{}})
		equal(t, "ended with nobody named", g.row(partner).Total, 40)
	})
}

func TestAByeWaitsForItsRound(t *testing.T) {
	g := newSite(t).gym(t, M{"odd_player": "bye"}, 5, 2)
	round := g.seat(3).Round(2)
	child := round.Byes[0]
	g.score(1, map[uuid.UUID]int{child: 40})
	g.start(2)
	g.paper(round.Games[2], 20, 20) // the other division's
	row := g.row(child)
	equal(t, "after round 1", []any{row.Total, row.RoundScores}, []any{40.0, []*float64{new(40.0), nil, nil}})
	equal(t, "notes", row.Notes, []string{"Round 2 will be a bye. It counts once that round is being played."})

	g.paper(round.Games[0], 20, 20)
	equal(t, "once her division has played round 2", g.row(child).Total, 80)
}

func TestAChildWhoDidNotPlay(t *testing.T) {
	g := newSite(t).gym(t, M{"round_count": 2, "participant_ribbons": true}, 2)
	first, noShow, partner := g.seat(2).look().pairIn(1)
	second := g.Round(2).Games[0]
	result := func(game play.Game, body M) apitest.Reply { return g.Put(path("/games", game.ID, "result"), body) }
	result(first, M{"totals": []int{5, 30}, "did_not_play": []int{1}}).Problem(invalid, "bad_totals")
	result(first, M{"totals": []int{0, 30}, "did_not_play": []int{3}}).Problem(invalid, "bad_seat")
	result(first, M{"totals": []int{0, 30}, "did_not_play": []int{1}, "left_early": []int{1}}).Problem(invalid, "bad_seat")

	g.paper(first, 0, 30)
	equal(t, "the ribbon for a plain 0", *g.row(noShow).Ribbon, "second")
	result(first, M{"totals": []int{0, 30}, "did_not_play": []int{1}}).Problem(conflict, "version_required")
	result(first, M{"totals": []int{0, 30}, "did_not_play": []int{1}, "version": 1}).Expect(ok)
	seat := 1
	if seatsOf(second)[1] == noShow {
		seat = 2
	}
	result(second, M{"totals": []int{0, 0}, "did_not_play": []int{seat}}).Expect(ok)

	row := g.row(noShow)
	equal(t, "the no-show", []any{row.Place, row.Ribbon, row.Wins}, []any{(*int)(nil), (*string)(nil), 0})
	equal(t, "the partner, who had a stand-in and then nobody", g.row(partner).RoundScores, []*float64{new(30.0), new(30.0)})
	equal(t, "rows that say so in the download of turns", strings.Count(string(g.Get(g.At("turns")).Expect(ok).Body), "paper,did_not_play"), 2)
	g.Post(g.At("players/check-in"), M{"player_ids": ids(partner)}).Expect(ok)
	g.Post(g.At("players/mark-absent"), M{}).Expect(ok)
	equal(t, "the no-show's status", g.player(noShow).Status, "absent")
	g.checkKept()
}

func TestALapsedPlayoffSaysSo(t *testing.T) {
	g := newSite(t).gym(t, M{"round_count": 1}, 2)
	game, a, b := g.seat(1).look().pairIn(1)
	lapsed := func() []bool {
		return each(apitest.Items[tournament.Playoff](g.Get(g.At("playoffs"))), func(p tournament.Playoff) bool { return p.Lapsed })
	}
	g.paper(game, 30, 30)
	g.Post(g.At("playoffs"), M{"player_ids": ids(b, a)}).Expect(created)
	equal(t, "while the tie lasts", lapsed(), []bool{false})
	g.Put(path("/games", game.ID, "result"), M{"totals": []int{31, 30}, "version": 1}).Expect(ok)
	equal(t, "after a correction", lapsed(), []bool{true})
	g.Put(path("/games", game.ID, "result"), M{"totals": []int{30, 30}, "version": 2}).Expect(ok)
	g.Post(g.At("playoffs"), M{"player_ids": ids(a, b)}).Expect(created)
	g.Post(g.At("finish"), M{}).Expect(ok)
	equal(t, "after a second play-off", lapsed(), []bool{true, false})
}

// onShow is every total, place and status that a screen in the room can have.
func (g *gym) onShow() string {
	g.T.Helper()
	public := path("/public", apitest.As[tournament.PublicLink](g.Get(g.At("public-link")), ok).Slug)
	projector := g.site.PassHolder(g.Client, g.ID, "display")
	live := apitest.As[tournament.Standings](projector.Get(g.At("standings?live=true")), ok)
	game := apitest.As[tournament.PublicRound](g.Get(public+"/rounds/1"), ok).Games[0]
	sheet := apitest.Items[tournament.Sheet](g.Get(g.At("sheets")))[0]
	if sheet.Live != nil {
		sheet.Status, sheet.Totals = sheet.Live.Status, sheet.Live.Totals
	}
	shown := []any{live.Note, placings(live), game.Status, game.Totals, sheet.Status, sheet.Totals}
	for _, row := range apitest.As[tournament.PublicStandings](g.Get(public+"/standings"), ok).Divisions[0].Rows {
		shown = append(shown, row.RoundScores, row.Total, row.Place)
	}
	return apitest.Encode(g.T, shown)
}

func TestLiveTotalsGiveAwayNoVerdict(t *testing.T) {
	s := newSite(t)
	// twins are two tournaments, whose only games end with a move that is right in one and wrong in the other.
	twins := func(before ...int) (right, wrong *gym, b apitest.Board) {
		var both []*gym
		for _, equation := range []string{"(3+4)×2", "3+4+2"} {
			g := s.gym(t, M{"round_count": 1, "rules": M{"turns": 2}}, 2)
			g.Post(g.At("public-link"), M{}).Expect(created)
			game := g.seat(1).Round(1).Games[0]
			g.tablet(game).mark(before...)
			b = g.BoardOf(game.ID)
			b.Enter("turns", apitest.Claim(14, M{"equation": equation}))
			both = append(both, g)
		}
		equal(t, fmt.Sprint("a mistake after ", before), both[1].onShow(), both[0].onShow())
		return both[0], both[1], b
	}
	told := func(g *gym) {
		t.Helper()
		live := apitest.As[tournament.Standings](g.Get(g.At("standings?live=true")), ok)
		equal(t, "the live standings", placings(live), placings(g.Standings()))
		equal(t, "the live sheet", apitest.Items[tournament.Sheet](g.Get(g.At("sheets")))[0].Live, nil)
	}

	_, wrong, b := twins(9)
	equal(t, "the real total", wrong.row(seatsOf(b.Game())[1]).Total, 0)
	b.Enter("rolls", M{})
	told(wrong)

	_, wrong, b = twins(9)
	b.Enter("challenges", M{"seat": 1})
	told(wrong)

	_, wrong, _ = twins(9, 10, 17)
	wrong.Post(wrong.At("finish"), M{}).Expect(ok)
	told(wrong)

	right, middle, _ := twins(9)
	_, last, _ := twins(9, 10, 17)
	s.Advance(61 * time.Second)
	told(last)
	equal(t, "a minute later, in the middle of a game", middle.onShow(), right.onShow())
}

func TestGuestsAndADivisionsPlaces(t *testing.T) {
	divisions := []M{{"name": "Large", "grades": []int{4}, "places": 4}, {"name": "Small", "grades": []int{5}}}
	g := newSite(t).gym(t, M{"round_count": 1, "places": 1, "participant_ribbons": true, "divisions": divisions}, 6, 2)
	points := map[uuid.UUID]int{}
	for i, p := range g.Players() {
		points[p.ID] = 40 - i
	}
	guest := g.Players()[0].ID
	g.patch(guest, M{"guest": true}).Expect(ok)
	g.seat(1).score(1, points)

	var ribbons []string
	for _, division := range g.Standings().Divisions {
		ribbons = append(ribbons, fmt.Sprint(division.Places, each(division.Rows, func(row tournament.Standing) string { return orZero(row.Ribbon) })))
	}
	equal(t, "ribbons", ribbons, []string{"4 [first second third fourth participant ]", "1 [first participant]"})
	row := g.row(guest)
	equal(t, "the guest", []any{row.Total, row.Place, row.Guest}, []any{40.0, (*int)(nil), true})
	equal(t, "the guest's notes", row.Notes, []string{"Plays as a guest, and so has no place or ribbon."})
	g.checkKept()
	g.patch(guest, M{"guest": false}).Problem(conflict, "tournament_finished")
}

func TestHeldResultsTellThePublicNothing(t *testing.T) {
	g := newSite(t).gym(t, M{"round_count": 2, "odd_player": "bye", "hold_results": true}, 7)
	public := path("/public", apitest.As[tournament.PublicLink](g.Post(g.At("public-link"), M{}), created).Slug)
	replies := func() []string {
		return each([]string{"", "/standings", "/rounds/1", "/rounds/2"}, func(route string) string {
			return string(g.site.Anonymous().Get(public + route).Expect(ok).Body)
		})
	}
	// finish gives every game new totals, which rise or fall with the roster.
	finish := func(step int) {
		g.Post(g.At("reopen"), M{}).Expect(ok)
		points := map[uuid.UUID]int{}
		for i, p := range g.Players() {
			points[p.ID] = 6 + step*i
		}
		for _, game := range g.look().games() {
			totals := each(seatsOf(game), func(id uuid.UUID) int { return points[id] })
			g.Put(path("/games", game.ID, "result"), M{"totals": totals, "version": game.Version}).Expect(ok)
		}
		g.Post(g.At("finish"), M{}).Expect(ok)
	}
	g.seat(2).start(2)
	g.score(1, nil)
	g.score(2, nil)
	g.patch(g.Players()[6].ID, M{"status": "withdrawn"}).Expect(ok)
	finish(1)
	rising := replies()
	finish(-1)
	equal(t, "the replies, once every result is different", replies(), rising)

	held := apitest.As[tournament.PublicStandings](g.Get(public+"/standings"), ok)
	equal(t, "held, and rows", []any{held.HoldResults, len(held.Divisions[0].Rows)}, []any{true, 7})
	table := apitest.As[tournament.PublicRound](g.Get(public+"/rounds/1"), ok).Games[0]
	equal(t, "a table", []any{*table.Seats[0].PlayerID, table.Totals}, []any{seatsOf(g.Round(1).Games[0])[0], []*int{nil, nil}})

	g.Patch(g.At(), M{"hold_results": false}).Expect(ok)
	winner := apitest.As[tournament.PublicStandings](g.Get(public+"/standings"), ok).Divisions[0].Rows[0]
	equal(t, "the winner, once released", []any{winner.PlayerID, winner.Total, *winner.Ribbon}, []any{g.Players()[0].ID, 12.0, "first"})
}
