package coach_test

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
	server, admin := apitest.Serve(t)
	b := admin.Practice(M{"preset": "classic"})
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
		b.Enter("turns", turn)
	}
	replay := apitest.As[coach.Replay](b.Get(b.At("replay")), 200)
	step := replay.Steps[6]
	apitest.Want(t, "turn 7", []any{step.MarksBefore, step.FoundBest, step.Best}, []any{4, false, []engine.Choice{{Square: 10, Cell: engine.Cell{2, 2}, Points: 4, Equation: "(3×4)−2"}}})
	apitest.Want(t, "turn 5", replay.Steps[4].Best, []engine.Choice{})

	ada := admin.KnownChildren()["Ada"]
	report := reportOn(admin, ada, "")
	apitest.Want(t, "season", report.Season, coach.Tally{
		Turns: 5, Points: 2, Offered: 9, TurnsWithMove: 4, FoundBest: 1, Passes: 2, MissedPasses: 1, Mistakes: 1, Equations: 1, MedianMS: new(7000),
	})
	apitest.Want(t, "never used", report.NeverUsed, []string{"-", "/"})
	apitest.Want(t, "examples", len(report.Examples), 3)

	server.Advance(7 * 24 * time.Hour)
	admin.NewGame(apitest.AsChild(ada, "Ada")).Enter("turns", M{"dice": sixes, "equation": "6×6÷6"})
	report = reportOn(admin, ada, "?zone=Pacific/Auckland")
	apitest.Want(t, "a week on", []any{len(report.Days), report.Days[1].Tally.Turns, report.NeverUsed}, []any{2, 1, []string{"-"}})
	apitest.Want(t, "since then", reportOn(admin, ada, "?zone=Pacific/Auckland&since="+report.Days[1].Date).Season.Turns, 1)
}

func TestAReportJoinsGamesByIdentityAndNotByName(t *testing.T) {
	server, _ := apitest.Serve(t)
	organizer, stranger := server.Organizer("coach@example.org"), server.Organizer("stranger@example.org")
	playRound := func(d apitest.Desk) uuid.UUID {
		b := d.BoardOf(d.Seat(1).Games[0].ID)
		b.Enter("turns", apitest.Claim(14))
		b.Enter("turns", apitest.Claim(9))
		b.Enter("end", nil)
		return b.ID
	}
	spring := organizer.Organize(nil, 2)
	child := spring.Players()[0]
	first := playRound(spring)

	summer := organizer.DeskOf(apitest.As[tournament.Tournament](spring.Post(spring.At("copy"), nil), 201).ID)
	summer.Patch(apitest.Path("/players", summer.Players()[0].ID), M{"name": "Renamed Child"}).Expect(200)
	second := playRound(summer)

	namesakes := organizer.Organize(nil, 2)
	apitest.Want(t, "the namesake", namesakes.Players()[0].Name, child.Name)
	playRound(namesakes)

	third := organizer.NewGame(apitest.AsChild(child.ChildID, "Nickname"))
	third.Enter("turns", apitest.Claim(14))

	archive := spring.Get(spring.At("archive")).Expect(200).Body
	organizer.Post("/archives", archive).Expect(201)
	stranger.Post("/archives", archive).Expect(201)

	var games []uuid.UUID
	for _, game := range reportOn(organizer, child.ChildID, "").Games {
		games = append(games, game.ID)
	}
	apitest.Want(t, "games", games, []uuid.UUID{first, second, third.ID})
	apitest.Want(t, "what another organizer sees of the child", len(reportOn(stranger, child.ChildID, "").Games), 1)
}

func TestThereIsNoReportOrReplayDuringATournamentGame(t *testing.T) {
	server, admin := apitest.Serve(t)
	d, b := admin.OnlyTable(nil)
	report := apitest.Path("/children", d.Players()[0].ChildID, "report")
	closed := func() {
		t.Helper()
		admin.Get(report).Problem(409, "game_in_play")
		admin.Get(b.At("replay")).Problem(409, "game_in_play")
	}
	admin.Get(report).Expect(200)
	d.Post(d.At("rounds/1/start"), nil).Expect(200)
	closed()
	b.Enter("turns", apitest.Claim(14))
	closed()
	b.Enter("end", nil)
	admin.Get(report).Expect(200)
	admin.Get(b.At("replay")).Expect(200)
	table, _ := server.Scorekeeper(admin, d.ID)
	table.Get(b.At("replay")).Problem(403, "forbidden")
	b.Enter("undo", nil)
	closed()
}

func TestAReportCountsPaperGames(t *testing.T) {
	_, admin := apitest.Serve(t)
	d := admin.Organize(M{"date": "2027-01-12", "round_count": 5}, 2)
	child := d.Players()[0]
	for round, total := range []int{31, 24, 29} {
		d.ScoreOnPaper(d.Seat(round+1), map[string]int{child.Name: total})
	}
	missed := d.Seat(4).Games[0]
	seat := 1
	if missed.Seats[0].Name != child.Name {
		seat = 2
	}
	admin.Put(apitest.Path("/games", missed.ID, "result"), M{"totals": []int{0, 0}, "did_not_play": []int{seat}}).Expect(200)
	d.Seat(5)

	var games []any
	for _, game := range reportOn(admin, child.ChildID, "").Games {
		games = append(games, game.Date, game.Score, game.Paper)
	}
	apitest.Want(t, "games", games, []any{"2027-01-12", 31, true, "2027-01-12", 24, true, "2027-01-12", 29, true})
	apitest.Want(t, "the count in the list of children", reportOn(admin, child.ChildID, "").Child.Games, 3)
	apitest.Want(t, "since the day after", len(reportOn(admin, child.ChildID, "?since=2027-01-13").Games), 0)
}
