package region_test

import (
	"fmt"
	"strings"
	"testing"

	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
	"contig/internal/tournament/region"
)

// juniors has played one round in a division of two grades. Ada is hidden, Ben has extra seconds, and Gus is a guest.
func juniors(organizer *apitest.Client) (apitest.Desk, map[string]tournament.Player) {
	d := organizer.Organize(M{"round_count": 1, "school": "Maple", "divisions": []M{{"name": "Juniors", "grades": []int{3, 4}}}}, 0)
	d.Enroll("Name,Grade,Family\nAda Ames,4,Secretfamily\nBen Bell,4,\nCy Cole,4,\nDi Dunn,4,\nEd Eng,3,\nGus Gray,4,\n")
	children := map[string]tournament.Player{}
	for _, p := range d.Players() {
		children[strings.Fields(p.Name)[0]] = p
	}
	for name, change := range map[string]M{"Ada": {"hidden": true, "external_id": "0042"}, "Ben": {"extra_seconds": 15}, "Gus": {"guest": true}} {
		d.Patch(apitest.Path("/players", children[name].ID), change).Expect(200)
	}
	d.ScoreOnPaper(d.Seat(1), map[string]int{"Ada Ames": 60, "Ben Bell": 50, "Cy Cole": 50, "Di Dunn": 40, "Ed Eng": 10, "Gus Gray": 99})
	return d, children
}

func ourWinnersOf(d apitest.Desk, query string) string {
	var lines []string
	for _, c := range apitest.As[region.OurWinners](d.Get(d.At("winners")+query), 200).Children {
		lines = append(lines, fmt.Sprint(c.Place, " ", c.Name, " ", c.Total))
	}
	return strings.Join(lines, ", ")
}

func TestOurWinnersAreTheBestOfEachGrade(t *testing.T) {
	_, admin := apitest.Serve(t)
	d, children := juniors(admin)
	d.Get(d.At("winners")).Problem(422, "tournament_unfinished")
	d.Post(d.At("finish"), nil).Expect(200)
	apitest.Want(t, "the best one", ourWinnersOf(d, "?best=1"), "1 Ada Ames 60, 5 Ed Eng 10")
	apitest.Want(t, "a tie at the cut", ourWinnersOf(d, "?best=2"), "1 Ada Ames 60, 2 Ben Bell 50, 2 Cy Cole 50, 5 Ed Eng 10")
	apitest.Want(t, "with two left out", ourWinnersOf(d, fmt.Sprintf("?best=2&leave_out=%s,%s", children["Ada"].ID, children["Ben"].ID)),
		"2 Cy Cole 50, 4 Di Dunn 40, 5 Ed Eng 10")
	d.Post(apitest.Path("/players", children["Ada"].ID, "erase"), nil).Expect(200)
	d.Post(apitest.Path("/players", children["Ben"].ID, "erase"), nil).Expect(200)
	apitest.Want(t, "the file, with two erased", strings.TrimPrefix(string(d.Get(d.At("winners")+"?best=1&format=csv").Expect(200).Body), "\ufeff"),
		"Name,Grade,School,Division,Place,Total\r\nCy Cole,4,Maple,Juniors,2,50\r\nEd Eng,3,Maple,Juniors,5,10\r\n")
}

func TestOurWinnersReachARegionalWholeByEveryWay(t *testing.T) {
	server, admin := apitest.Serve(t)
	teacher := server.Organizer("teacher@example.org")
	d, children := juniors(teacher)
	d.Post(d.At("playoffs"), M{"player_ids": []any{children["Cy"].ID, children["Ben"].ID}}).Expect(201)
	d.Post(d.At("finish"), nil).Expect(200)
	file := func(format string) []byte {
		return d.Get(d.At("winners") + "?best=3&format=" + format).Expect(200).Body
	}

	for way, send := range map[string]func(regional apitest.Desk, entry string){
		"an e-mailed workbook": func(regional apitest.Desk, _ string) {
			regional.Post(regional.At("school-results"), file("xlsx")).Expect(200)
		},
		"another site's page": func(_ apitest.Desk, entry string) { server.Anonymous().Post(entry+"/file", file("csv")).Expect(200) },
		"the same site": func(regional apitest.Desk, entry string) {
			body := M{"from_id": d.ID, "best": 3}
			unchanged := server.Unchanged(t)
			teacher.Post(entry+"/our-winners?dry_run=true", body).Expect(200)
			unchanged()
			teacher.Post(entry+"/our-winners", body).Expect(200)
		},
	} {
		regional := admin.Organize(M{"qualifiers_per_division": 3}, 0)
		school := apitest.As[region.LinkedSchool](regional.Post(regional.At("schools"), M{"name": "Maple"}), 201)
		send(regional, "/school-entries/"+school.EntryCode)
		var ranks []string
		for _, q := range apitest.Items[region.Qualifier](regional.Get(regional.At("qualifiers"))) {
			ranks = append(ranks, fmt.Sprint(q.Name, " ", q.Rank))
		}
		apitest.Want(t, way+": the order, with its play-off", strings.Join(ranks, ", "), "Ed Eng 1, Ada Ames 1, Cy Cole 2, Ben Bell 3")
		regional.Post(regional.At("qualifiers/enroll"), nil).Expect(200)
		enrolled := map[string]tournament.Player{}
		for _, p := range regional.Players() {
			enrolled[p.Name] = p
		}
		ada, ben := enrolled["Ada Ames"], enrolled["Ben Bell"]
		apitest.Want(t, way+": settings", fmt.Sprint(ada.Hidden, " ", ada.ExternalID, " ", ben.Hidden, " ", ben.ExtraSeconds), "true 0042 false 15")
		apitest.Want(t, way+": Ada is known as the same child", ada.ChildID == children["Ada"].ChildID, way == "the same site")
		if archive := string(regional.Get(regional.At("archive")).Expect(200).Body); strings.Contains(archive, "Dunn") || strings.Contains(archive, "Gray") || strings.Contains(archive, "Secretfamily") {
			t.Errorf("%s: the regional has a child who was not sent, or a family", way)
		}
	}
}

func TestASeasonIsSentByItsTotalsOrItsMeans(t *testing.T) {
	_, admin := apitest.Serve(t)
	season := admin.DeskOf(apitest.As[tournament.Season](admin.Post("/seasons", M{"name": "Maple Club"}), 201).ID)
	season.Enroll("Name,Grade\nAda Ames,4\nBen Bell,4\nCy Cole,4\nNever Came,4\n")
	children := season.Players()
	for i, points := range []map[string]int{{"Ada Ames": 30, "Ben Bell": 40}, {"Ada Ames": 31, "Cy Cole": 20}} {
		body := M{"date": fmt.Sprint("2027-01-1", i), "child_ids": []any{children[0].ChildID, children[i+1].ChildID}, "round_count": 1}
		day := admin.DeskOf(apitest.As[tournament.Tournament](admin.Post(apitest.Path("/seasons", season.ID, "days"), body), 201).ID)
		day.ScoreOnPaper(day.Round(1), points)
	}
	apitest.Want(t, "by total", ourWinnersOf(season, ""), "1 Ada Ames 61, 2 Ben Bell 40, 3 Cy Cole 20")
	apitest.Want(t, "by mean", ourWinnersOf(season, "?by=mean&best=2"), "1 Ben Bell 40, 2 Ada Ames 30.5")

	regional := admin.Organize(M{"qualifiers_per_division": 1}, 0)
	school := apitest.As[region.LinkedSchool](regional.Post(regional.At("schools"), M{"name": "Maple"}), 201)
	admin.Post("/school-entries/"+school.EntryCode+"/our-winners", M{"from_id": season.ID, "by": "mean"}).Expect(200)
	regional.Post(regional.At("qualifiers/enroll"), nil).Expect(200)
	apitest.Want(t, "who is enrolled", regional.Players()[0].ChildID, children[1].ChildID)
	regional.Post(regional.At("school-results")+"?school=Oak", season.Get(season.At("winners")+"?by=mean&format=xlsx").Expect(200).Body).Expect(200)
}
