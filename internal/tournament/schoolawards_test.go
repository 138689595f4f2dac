package tournament_test

import (
	"fmt"
	"strings"
	"testing"

	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
	"contig/internal/tournament/region"
)

// threeSchools has played its one round. Maple's Gus is a guest, and Oak's Olga is hidden.
func threeSchools(admin *apitest.Client, settings apitest.M) (apitest.Desk, map[string]string) {
	d := admin.Organize(apitest.Merge(apitest.M{"round_count": 1}, settings), 0)
	d.Enroll("Name,Grade,School\nMia,4,Maple\nMax,4,Maple\nMo,5,Maple\nGus,5,Maple\nOlga,4,Oak\nOtto,5,Oak\nPia,4,Pine\nNell,5,\n")
	at := map[string]string{}
	for _, p := range d.Players() {
		at[p.Name] = apitest.Path("/players", p.ID)
	}
	d.Patch(at["Gus"], apitest.M{"guest": true}).Expect(200)
	d.Patch(at["Olga"], apitest.M{"hidden": true}).Expect(200)
	d.ScoreOnPaper(d.Seat(1), map[string]int{"Mia": 50, "Max": 10, "Mo": 30, "Gus": 99, "Olga": 45, "Otto": 35, "Pia": 60, "Nell": 70})
	return d, at
}

func schoolAwardsAt(d apitest.Desk) string {
	var lines []string
	for _, school := range d.Standings().Schools {
		lines = append(lines, fmt.Sprint(school.Name, " ", *school.Place, " ", school.Score, " ", school.Award))
	}
	return strings.Join(lines, "; ")
}

const byTheBestTwo = "Maple 1 80 true; Oak 1 80 true; Pine 3 60 false"

var bestTwo = apitest.M{"school_awards": apitest.M{"by": "best", "children": 2, "places": 2}}

func TestSchoolAwardsFollowTheirRule(t *testing.T) {
	server, admin := apitest.Serve(t)
	d, _ := threeSchools(admin, nil)
	apitest.Want(t, "unasked", schoolAwardsAt(d), "")
	d.Patch(d.At(), apitest.M{"school_awards": apitest.M{"by": "mean"}}).Expect(200)
	apitest.Want(t, "by mean", schoolAwardsAt(d), "Pine 1 60 true; Oak 2 40 true; Maple 3 30 true")
	d.Patch(d.At(), bestTwo).Expect(200)
	apitest.Want(t, "by the best two", schoolAwardsAt(d), byTheBestTwo)
	last := apitest.As[region.SchoolStandings](d.Get(d.At("school-standings")), 200).Schools[2]
	apitest.Want(t, "last in the standings by school", fmt.Sprint(last.Name, " ", *last.Place), "Pine 3")

	projector := server.PassHolder(admin, d.ID, "display").DeskOf(d.ID)
	apitest.Want(t, "on the projector", schoolAwardsAt(projector), byTheBestTwo)
	d.Patch(d.At(), apitest.M{"hold_results": true}).Expect(200)
	apitest.Want(t, "on the projector, held back", schoolAwardsAt(projector), "")

	for _, rule := range []apitest.M{{"by": "best", "children": -1}, {"by": "mean", "places": 21}, {"by": "best", "children": 101}} {
		d.Patch(d.At(), apitest.M{"school_awards": rule}).Problem(422, "invalid_input")
	}
	d.Patch(d.At(), apitest.M{"school_awards": apitest.M{"by": "none"}}).Expect(200)
	apitest.Want(t, "switched off", schoolAwardsAt(d), "")
}

func TestFinishedSchoolAwardsNeverMove(t *testing.T) {
	_, admin := apitest.Serve(t)
	d, at := threeSchools(admin, bestTwo)
	d.Post(d.At("finish"), nil).Expect(200)
	d.Patch(d.At(), apitest.M{"school_awards": apitest.M{"by": "mean"}}).Problem(409, "tournament_finished")
	d.Patch(d.At(), apitest.M{"school_awards": apitest.M{"by": "none"}}).Problem(409, "tournament_finished")
	d.Patch(d.At(), bestTwo).Expect(200)

	d.Patch(at["Mia"], apitest.M{"school": "Pine"}).Expect(200)
	d.Post(at["Olga"]+"/erase", nil).Expect(200)
	apitest.Want(t, "after a child changed schools and another was erased", schoolAwardsAt(d), byTheBestTwo)
	moved := func() apitest.Desk {
		return admin.DeskOf(apitest.As[tournament.Tournament](admin.Post("/archives", d.Get(d.At("archive")).Expect(200).Body), 201).ID)
	}
	apitest.Want(t, "from its archive", schoolAwardsAt(moved()), byTheBestTwo)

	d.Patch(at["Otto"], apitest.M{"school": "Oak Hill"}).Expect(200)
	apitest.Want(t, "with a school's name corrected", schoolAwardsAt(d), strings.Replace(byTheBestTwo, "Oak", "Oak Hill", 1))
	d.Post(at["Otto"]+"/erase", nil).Expect(200)
	erased := strings.Replace(byTheBestTwo, "Oak", "Erased school", 1)
	apitest.Want(t, "with a whole school erased", schoolAwardsAt(d), erased)
	apitest.Want(t, "from that archive", schoolAwardsAt(moved()), erased)
}

func TestAFinishedTournamentGetsSchoolAwardsOnlyWhenAsked(t *testing.T) {
	server, admin := apitest.Serve(t)
	d, _ := threeSchools(admin, nil)
	d.Post(d.At("finish"), nil).Expect(200)
	// A ribbon that today's ranking would give otherwise, as an earlier release might have stored.
	_, err := server.DB.Pool().Exec(t.Context(), `UPDATE tournaments SET final_standings = jsonb_set(final_standings, '{divisions,0,rows,0,ribbon}', '"second"')`)
	apitest.NoError(t, err)
	before := apitest.Encode(t, d.Standings().Divisions)
	apitest.Want(t, "unasked", schoolAwardsAt(d), "")
	if archive := string(d.Get(d.At("archive")).Body); strings.Contains(archive, "school_awards") {
		t.Error("the archive has a setting that was never made")
	}
	d.Patch(d.At(), bestTwo).Expect(200)
	apitest.Want(t, "asked", schoolAwardsAt(d), byTheBestTwo)
	apitest.Want(t, "the children's ribbons", apitest.Encode(t, d.Standings().Divisions), before)
}
