package tournament_test

import (
	"fmt"
	"testing"

	"github.com/google/uuid"

	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

// placings writes each row as its name, total, place, ribbon and what decided it, where it has them.
func placings(standings tournament.Standings) (lines []string) {
	for _, division := range standings.Divisions {
		for _, row := range division.Rows {
			line := fmt.Sprint(row.Name, " ", row.Total)
			if row.Place != nil {
				line += fmt.Sprint(" ", *row.Place)
			}
			for _, word := range []*string{row.Ribbon, row.DecidedBy} {
				if word != nil {
					line += " " + *word
				}
			}
			lines = append(lines, line)
		}
	}
	return lines
}

const fourChildren = "Name,Grade\nAda,4\nBen,4\nCy,4\nDev,4\n"

func TestEqualTotalsShareAPlace(t *testing.T) {
	_, admin := apitest.Serve(t)
	d := admin.Organize(M{"round_count": 1}, 0)
	d.Enroll(fourChildren)
	d.Post(d.At("players"), M{"name": "Eli", "grade": 4, "status": "absent"}).Expect(201)
	d.ScoreOnPaper(d.Seat(1), map[string]int{"Ada": 30, "Ben": 30, "Cy": 20, "Dev": 10})
	for _, c := range []struct {
		settings M
		cy, dev  string
	}{
		{M{}, "Cy 20 3 third", "Dev 10 4"},
		{M{"ties": "dense"}, "Cy 20 2 second", "Dev 10 3 third"},
		{M{"places": 2, "participant_ribbons": true}, "Cy 20 2 second", "Dev 10 3 participant"},
	} {
		d.Patch(d.At(), c.settings).Expect(200)
		apitest.Want(t, fmt.Sprint(c.settings), placings(d.Standings()), []string{"Ada 30 1 first", "Ben 30 1 first", c.cy, c.dev, "Eli 0"})
	}
}

func TestTiebreaksApplyInOrder(t *testing.T) {
	_, admin := apitest.Serve(t)
	d := admin.Organize(nil, 0)
	d.Enroll("Name,Grade\nAda,4\nBen,4\n")
	for i, points := range [][2]int{{11, 10}, {11, 10}, {18, 20}} {
		d.ScoreOnPaper(d.Seat(i+1), map[string]int{"Ada": points[0], "Ben": points[1]})
	}
	for tiebreaks, lines := range map[string][]string{
		`[]`:                             {"Ada 40 1 first", "Ben 40 1 first"},
		`["wins", "best_round"]`:         {"Ada 40 1 first wins", "Ben 40 2 second wins"},
		`["best_round", "wins"]`:         {"Ben 40 1 first best_round", "Ada 40 2 second best_round"},
		`["fewest_zeros"]`:               {"Ada 40 1 first", "Ben 40 1 first"},
		`["fewest_zeros", "best_round"]`: {"Ben 40 1 first best_round", "Ada 40 2 second best_round"},
	} {
		d.Patch(d.At(), `{"tiebreaks": `+tiebreaks+`}`).Expect(200)
		apitest.Want(t, tiebreaks, placings(d.Standings()), lines)
	}
}

func TestFewestZerosCountsScorelessTurns(t *testing.T) {
	_, admin := apitest.Serve(t)
	d, b := admin.OnlyTable(M{"tiebreaks": []string{"fewest_zeros"}, "rules": M{"turns": 2}})
	for _, turn := range []M{apitest.PassTurn(), apitest.Claim(9), apitest.Claim(10), apitest.Claim(14)} {
		b.Enter("turns", turn)
	}
	seats := b.Game().Seats
	apitest.Want(t, "places", placings(d.Standings()), []string{seats[1].Name + " 2 1 first fewest_zeros", seats[0].Name + " 2 2 second fewest_zeros"})
}

func TestPlayoffSettlesATieWhileItLasts(t *testing.T) {
	_, admin := apitest.Serve(t)
	d := admin.Organize(M{"round_count": 1}, 0)
	children := d.Enroll(fourChildren).Players
	ada, ben, cy := children[0].ID, children[1].ID, children[2].ID
	round := d.Seat(1)
	score := func(ada, ben int) { d.ScoreOnPaper(round, map[string]int{"Ada": ada, "Ben": ben, "Cy": 20, "Dev": 10}) }
	wantTop := func(lines ...string) {
		t.Helper()
		apitest.Want(t, "the top two", placings(d.Standings())[:2], lines)
	}
	score(30, 30)
	d.Post(d.At("playoffs"), M{"player_ids": []uuid.UUID{ben, cy}}).Problem(422, "not_tied")
	d.Post(d.At("playoffs"), M{"player_ids": []uuid.UUID{ben, ben}}).Problem(422, "invalid_input")
	d.Post(d.At("playoffs"), M{"player_ids": []uuid.UUID{ben, ada}}).Expect(201)
	wantTop("Ben 30 1 first playoff", "Ada 30 2 second playoff")

	score(31, 30)
	wantTop("Ada 31 1 first", "Ben 30 2 second")
	score(31, 31)
	wantTop("Ada 31 1 first", "Ben 31 1 first")

	second := apitest.As[tournament.Playoff](d.Post(d.At("playoffs"), M{"player_ids": []uuid.UUID{ada, ben}}), 201)
	wantTop("Ada 31 1 first playoff", "Ben 31 2 second playoff")
	d.Delete(apitest.Path("/playoffs", second.ID)).Expect(204)
	wantTop("Ada 31 1 first", "Ben 31 1 first")
}

func TestFinishLocksScoresUntilReopened(t *testing.T) {
	_, admin := apitest.Serve(t)
	d, b := admin.OnlyTable(M{"rules": M{"turns": 1}})
	b.Enter("turns", apitest.Claim(14))
	conflict := b.Hold("turns", b.Tablet().Next(apitest.Claim(9)), "not_after_head").ConflictID
	p := d.Post(d.At("finish"), nil).Problem(409, "not_ready_to_finish")
	apitest.Want(t, "what is open", []any{p.GameIDs, p.ConflictIDs}, []any{[]any{b.ID}, []any{conflict}})

	b.Enter("turns", apitest.PassTurn())
	d.Post(d.At("finish"), nil).Problem(409, "not_ready_to_finish")
	d.Keep(conflict, "recorded")
	final := apitest.As[tournament.Standings](d.Post(d.At("finish"), nil), 200)
	apitest.Want(t, "final", final.Final, true)
	apitest.Want(t, "finishing again", apitest.As[tournament.Standings](d.Post(d.At("finish"), nil), 200), final)

	d.Patch(d.At(), M{"ties": "dense"}).Problem(409, "tournament_finished")
	d.Post(d.At("players"), M{"name": "Late", "grade": 4}).Problem(409, "tournament_finished")
	b.Put(b.At("turns/2"), apitest.Claim(9)).Problem(409, "tournament_finished")
	apitest.Want(t, "locked places", d.Standings().Divisions, final.Divisions)

	apitest.Want(t, "final once reopened", apitest.As[tournament.Standings](d.Post(d.At("reopen"), nil), 200).Final, false)
	b.Put(b.At("turns/2"), apitest.Claim(9)).Expect(200)
	apitest.Want(t, "the lower total", d.Standings().Divisions[0].Rows[1].Total, 1)
}
