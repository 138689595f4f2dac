package tournament_test

import (
	"testing"

	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

func TestACheckInPassReadsNamesAndChecksIn(t *testing.T) {
	s := newSite(t)
	g := s.gym(t, nil, 4)
	g.add(M{"age": 9, "school": "Maple", "family": "blue van", "extra_seconds": 15, "table": 2, "missed_rounds": []int{3}, "status": "absent"})
	g.add(M{"status": "reserve"})
	g.add(M{"status": "absent"})
	g.seat(1)
	door, all := g.as(s.PassHolder(g.Client, g.ID, "check_in")), g.Players()
	checkIn := func(i int) apitest.Reply {
		return door.Post(g.At("players/check-in"), M{"player_ids": []any{all[i].ID}})
	}

	want := tournament.Player{
		ID: all[4].ID, TournamentID: g.ID, Name: all[4].Name, DivisionID: all[4].DivisionID, Division: all[4].Division, Status: "absent", MissedRounds: []int{},
	}
	apitest.Want(t, "what the pass reads", door.Players()[4], want)
	want.Status = "checked_in"
	apitest.Want(t, "what checking in tells it", apitest.As[tournament.Attendance](checkIn(4), ok).Players, []tournament.Player{want})
	apitest.Want(t, "who did it", g.audit("?limit=1").Items[0].Actor.Role, "check_in")
	checkIn(5).Problem(denied, "forbidden")
	door.Post(g.At("players/check-in?last_round=1"), M{"player_ids": []any{all[4].ID}}).Expect(ok)
	apitest.Want(t, "a round started by a request in which nobody leaves", g.Round(1).Started, false)

	g.Post(g.At("rounds/1/start"), M{}).Expect(ok)
	checkIn(6).Problem(denied, "forbidden")
	checkIn(0).Expect(ok)
	checkIn(1).Expect(ok)
	for _, i := range []int{1, 1, 6} {
		door.Delete(path("/players", all[i].ID, "check-in")).Expect(done)
	}
	apitest.Want(t, "statuses", statuses(g.Players()), []string{"checked_in", "registered", "registered", "registered", "checked_in", "reserve", "absent"})
	g.Post("/archives", g.Get(g.At("archive")).Expect(ok).Body).Expect(created)
}

func TestADisplayPassReadsSeatsAndNoSheetsTotals(t *testing.T) {
	s := newSite(t)
	g := s.gym(t, M{"round_count": 1}, 2)
	g.seat(1).ScoreOnPaper(g.Round(1), map[string]int{childName(2): 31})
	screen := g.as(s.PassHolder(g.Client, g.ID, "display"))
	sheet := apitest.Items[tournament.Sheet](screen.Get(g.At("sheets")))[0]
	apitest.Want(t, "a sheet", []any{len(sheet.Seats), sheet.Totals}, []any{2, []int{}})
	apitest.Want(t, "the leader's total", screen.Standings().Divisions[0].Rows[0].Total, 31)

	g.Patch(g.At(), M{"hold_results": true}).Expect(ok)
	for _, at := range []string{"standings", "standings?live=true"} {
		for i, row := range apitest.As[tournament.Standings](screen.Get(g.At(at)), ok).Divisions[0].Rows {
			apitest.Want(t, "a row that is held back", []any{row.Name, row.Total, row.RoundScores, row.Place, row.Ribbon}, []any{childName(i + 1), 0, []int{0}, nil, nil})
		}
	}
	g.Post(g.At("finish"), M{}).Expect(ok)
	apitest.Want(t, "the ceremony's winner", screen.Standings().Divisions[0].Rows[0].Ribbon, "first")
	screen.Get(g.At("standings?format=csv")).Problem(denied, "forbidden")
}

func TestADisplayPassLearnsNoVerdict(t *testing.T) {
	s := newSite(t)
	g := s.gym(t, nil, 2)
	game := g.seat(1).Round(1).Games[0]
	g.BoardOf(game.ID).Enter("turns", apitest.Claim(14, M{"equation": "3+4+2"}))
	screen := g.as(s.PassHolder(g.Client, g.ID, "display"))
	leader := func(g *gym) float64 { return g.Standings().Divisions[0].Rows[0].Total }
	apitest.Want(t, "a wrong move, to the organizer and to the pass", []float64{leader(g), leader(screen)}, []float64{0, 1})
	apitest.Want(t, "the sheet's live totals", apitest.Items[tournament.Sheet](screen.Get(g.At("sheets")))[0].Live, nil)
}
