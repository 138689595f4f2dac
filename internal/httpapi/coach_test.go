package httpapi_test

import (
	"testing"
	"time"

	"github.com/google/uuid"

	"contig/internal/game/coach"
	"contig/internal/game/engine"
	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

func reportOn(c *apitest.Client, child uuid.UUID, query string) coach.ChildReport {
	return apitest.As[coach.ChildReport](c.Get(apitest.Path("/children", child, "report")+query), 200)
}

func TestAReportCountsWhatWasOnOffer(t *testing.T) {
	server, admin := serve(t)
	b := practice(admin, M{"preset": "classic"})
	sixes, ones := []int{6, 6, 6}, []int{1, 1, 1}
	for _, turn := range []M{
		{"dice": ones, "equation": "1+1+1", "elapsed_ms": 4000}, // 1 of 1
		{"dice": ones, "square": 2},
		{"dice": []int{3, 4, 2}, "square": 24, "elapsed_ms": 9000}, // 1 of 3, and it needs ×
		{"dice": ones, "square": 1},
		{"dice": ones, "pass": true, "elapsed_ms": 30_000}, // nothing is left
		{"dice": ones, "pass": true},
		{"dice": []int{3, 4, 2}, "pass": true, "elapsed_ms": 5000}, // 10 was worth 4
		{"dice": ones, "pass": true},
		{"dice": sixes, "square": 9}, // a mistake that stands; 216 was worth 1
	} {
		b.enter("turns", turn)
	}
	replay := apitest.As[coach.Replay](b.Get(b.at("replay")), 200)
	step := replay.Steps[6]
	want(t, "turn 7", []any{step.MarksBefore, step.FoundBest, step.Best}, []any{4, false, []engine.Choice{{Square: 10, Cell: engine.Cell{2, 2}, Points: 4, Equation: "(3×4)−2"}}})
	want(t, "turn 5", replay.Steps[4].Best, []engine.Choice{})

	ada := knownChildren(admin)["Ada"]
	report := reportOn(admin, ada, "")
	want(t, "season", report.Season, coach.Tally{
		Turns: 5, Points: 2, Offered: 9, TurnsWithMove: 4, FoundBest: 1, Passes: 2, MissedPasses: 1, Mistakes: 1, Equations: 1, MedianMS: new(7000),
	})
	want(t, "never used", report.NeverUsed, []string{"-", "/"})
	want(t, "examples", len(report.Examples), 3)

	server.Advance(7 * 24 * time.Hour)
	newGame(admin, asChild(ada, "Ada")).enter("turns", M{"dice": sixes, "equation": "6×6÷6"})
	report = reportOn(admin, ada, "?zone=Pacific/Auckland")
	want(t, "a week on", []any{len(report.Days), report.Days[1].Tally.Turns, report.NeverUsed}, []any{2, 1, []string{"-"}})
	want(t, "since then", reportOn(admin, ada, "?zone=Pacific/Auckland&since="+report.Days[1].Date).Season.Turns, 1)
}

func TestAReportJoinsGamesByIdentityAndNotByName(t *testing.T) {
	server, _ := serve(t)
	organizer, stranger := server.Organizer(ownerEmail), server.Organizer("stranger@example.org")
	playRound := func(d desk) uuid.UUID {
		b := board{d.Client, d.seat(1).Games[0].ID}
		b.enter("turns", claim(14))
		b.enter("turns", claim(9))
		b.enter("end", nil)
		return b.id
	}
	spring := organize(organizer, nil, 2)
	child := spring.players()[0]
	first := playRound(spring)

	summer := desk{organizer, apitest.As[tournament.Tournament](spring.Post(spring.at("copy"), nil), 201).ID}
	summer.Patch(apitest.Path("/players", summer.players()[0].ID), M{"name": "Renamed Child"}).Expect(200)
	second := playRound(summer)

	namesakes := organize(organizer, nil, 2)
	want(t, "the namesake", namesakes.players()[0].Name, child.Name)
	playRound(namesakes)

	third := newGame(organizer, asChild(child.ChildID, "Nickname"))
	third.enter("turns", claim(14))

	archive := spring.Get(spring.at("archive")).Expect(200).Body
	organizer.Post("/archives", archive).Expect(201)
	stranger.Post("/archives", archive).Expect(201)

	var games []uuid.UUID
	for _, game := range reportOn(organizer, child.ChildID, "").Games {
		games = append(games, game.ID)
	}
	want(t, "games", games, []uuid.UUID{first, second, third.id})
	want(t, "what another organizer sees of the child", len(reportOn(stranger, child.ChildID, "").Games), 1)
}

func TestThereIsNoReportOrReplayDuringATournamentGame(t *testing.T) {
	server, admin := serve(t)
	d, b := onlyTable(admin, nil)
	report := apitest.Path("/children", d.players()[0].ChildID, "report")
	closed := func() {
		t.Helper()
		admin.Get(report).Problem(409, "game_in_play")
		admin.Get(b.at("replay")).Problem(409, "game_in_play")
	}
	admin.Get(report).Expect(200)
	d.Post(d.at("rounds/1/start"), nil).Expect(200)
	closed()
	b.enter("turns", claim(14))
	closed()
	b.enter("end", nil)
	admin.Get(report).Expect(200)
	admin.Get(b.at("replay")).Expect(200)
	table, _ := server.Scorekeeper(admin, d.id)
	table.Get(b.at("replay")).Problem(403, "forbidden")
	b.enter("undo", nil)
	closed()
}
