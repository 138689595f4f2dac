package region_test

import (
	"fmt"
	"strings"
	"testing"

	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
	"contig/internal/tournament/region"
)

func respelled(received region.Received) string {
	return join(received.Respelled, func(r region.Respelling) string { return r.From + ">" + r.To })
}

func (e event) players() []tournament.Player {
	e.T.Helper()
	return apitest.Items[tournament.Player](e.Get(e.at + "/players"))
}

func (e event) publicPage() string {
	e.T.Helper()
	slug := apitest.As[tournament.PublicLink](e.Get(e.at+"/public-link"), 200).Slug
	return string(e.Get("/public/" + slug + "/standings").Expect(200).Body)
}

func TestTheRespelledCaseHasTheSameThreeChildren(t *testing.T) {
	t.Parallel()
	regional := newRegional(t)
	ids := func(r region.Received) string {
		return join(r.Items[0].Results, func(q region.Qualifier) string { return q.ID.String() })
	}
	first, second := regional.receive("", apitest.File(t, "testdata/respelled-results-1.csv")), regional.receive("", apitest.File(t, "testdata/respelled-results-2.csv"))
	same(t, "the children", ids(second), ids(first))
	same(t, "respelled", respelled(second), "Isabel Marquez>Isabelle Márquez, Lena Hart>Lina Hart")
	same(t, "changes and warnings", len(second.Changes)+len(second.Warnings), 0)
}

func TestARespellingKeepsAllThatAChildHas(t *testing.T) {
	t.Parallel()
	const first = "Name,Grade,Total,Hidden,Extra seconds\nDan Roe,4,99,,\nAna Marquez,4,96,yes,15\nLena Hart,4,90,,\nNia Cole,4,90,,\n"
	const second = "Name,Grade,Total\nDann Roe,4,99\nAna Márquez,4,96\nLena Hart,4,90\nNya Cole,4,90\n"
	spelling := strings.NewReplacer("Marquez", "Márquez", "Nia", "Nya")
	desk := apitest.Start(t).Admin()
	for stage, when := range []string{"before enrolling", "before seating", "after seating", "in round 2"} {
		regional := create(desk, M{"name": "Regional"})
		regional.receive("Hill", first)
		regional.receive("Oak", oak)
		regional.set("Dan Roe", "declined")
		regional.set("Nia Cole", "qualified")
		if stage >= 1 {
			regional.enrol()
		}
		if stage >= 2 {
			regional.seatAll()
		}
		if stage >= 3 {
			for i, game := range apitest.Items[play.Game](regional.Get(regional.at + "/games?round=1")) {
				regional.Put(path("/games", game.ID, "result"), M{"totals": []int{30 + i, 20 + i}}).Expect(200)
			}
			regional.Post(regional.at+"/rounds/2/start", nil).Expect(200)
		}
		day := func() string {
			return string(regional.Get(regional.at+"/games").Body) + string(regional.Get(regional.at+"/standings").Body)
		}
		before := day()

		same(t, when+", respelled", respelled(regional.receive("Hill", second)), "Dan Roe>Dann Roe, Ana Marquez>Ana Márquez, Nia Cole>Nya Cole")
		regional.enrol()
		same(t, when+", statuses", regional.statuses(), "Dann Roe declined, Ana Márquez qualified, Lena Hart alternate, Nya Cole qualified, Ola qualified, Pia qualified")
		same(t, when+", the roster", join(regional.players(), func(p tournament.Player) string { return fmt.Sprint(p.Name, " ", p.Hidden, p.ExtraSeconds) }),
			"Ana Márquez true 15, Nya Cole false 0, Ola false 0, Pia false 0")
		if stage >= 1 {
			same(t, when+", games and standings", day(), spelling.Replace(before))
		}
	}
}

func TestWhoIsTheSameChildInResentResults(t *testing.T) {
	t.Parallel()
	desk := apitest.Start(t).Admin()
	const totals, ids, order = "Name,Grade,Total\n", "Student ID,Name,Grade,Total\n", "Name,Grade\n"
	for _, c := range []struct {
		what, first, second, respelled string
		kept, warnings                 int
	}{
		{"twins", totals + "Mia Lee,4,90\nMya Lee,4,90", totals + "Mya Lee,4,90\nMia Lee,4,90", "", 2, 0},
		{"a twin who is added", totals + "Mia Lee,4,90", totals + "Mya Lee,4,90\nMia Lee,4,90", "", 1, 0},
		{"a twin with another result", totals + "Mia Lee,4,90", totals + "Mya Lee,4,70", "", 0, 1},
		{"a twin who is respelled", totals + "Mia Lee,4,90\nMya Lee,4,80", totals + "Mia Lee,4,90\nMyah Lee,4,80", "Mya Lee>Myah Lee", 2, 0},
		{"another child with the same result", totals + "Mia Lee,4,90", totals + "Tom Fox,4,90", "", 0, 0},
		{"only an order", order + "Al Finch,4\nLena Hart,4", order + "Bo Ray,5\nAl Finch,4\nLina Hart,4", "Lena Hart>Lina Hart", 2, 0},
		{"an id", ids + "1001,Mia Woo,4,90", ids + "1001,Amelia Chen,5,70", "Mia Woo>Amelia Chen", 1, 0},
		{"one name and two ids", ids + "1001,Jo Garza,4,90\n1002,Jo Garza,4,90", ids + "1002,Jo Garza,4,90\n1003,Jo Garza,4,90", "", 1, 0},
	} {
		regional := create(desk, M{"name": "Regional"})
		first, second := regional.receive("Hill", c.first), regional.receive("Hill", c.second)
		kept := 0
		for _, was := range first.Items[0].Results {
			for _, is := range second.Items[0].Results {
				if was.ID == is.ID && was.ExternalID == is.ExternalID {
					kept++
				}
			}
		}
		near := strings.Count(fmt.Sprint(second.Warnings), "taken for another child")
		same(t, c.what, fmt.Sprint(respelled(second), kept, near), fmt.Sprint(c.respelled, c.kept, c.warnings))
	}
}

func TestHidingReachesThePublicAtOnceAndAnIDNever(t *testing.T) {
	t.Parallel()
	regional := newRegional(t)
	regional.Post(regional.at+"/public-link", M{}).Expect(201)
	school := playSchool(regional.Client, "Maple", 2, M{"round_count": 1})
	school.finish()
	regional.receive("", school.archive())
	const sheet = "Student ID,Name,Grade,Total,Photo consent\nMARK71,Olga Berg,4,60,%[1]s\nMARK72,Piet Lund,4,50,yes\nMARK73,Quin Ash,4,40,%[1]s\n"
	regional.receive("Oak", fmt.Sprintf(sheet, "yes"))
	regional.enrol()
	regional.Post(regional.at+"/players", M{"name": "Quin Ash", "grade": 4, "school": "Oak"}).Expect(201)
	regional.seatAll()
	regional.Patch(path("/players", regional.qualifier("Olga Berg").PlayerID), M{"extra_seconds": 5}).Expect(200)
	child := school.players()[0]
	shown := func() string {
		page := regional.publicPage()
		return fmt.Sprint(strings.Contains(page, "Aaaaa M."), strings.Contains(page, "Olga"), strings.Contains(page, "Quin"), strings.Contains(page, "MARK7"))
	}
	same(t, "at first", shown(), "true true true false")
	same(t, "ids on the roster", strings.Contains(string(regional.Get(regional.at+"/players").Body), `"MARK71"`), true)

	regional.Post(regional.at+"/school-results?school=Oak&dry_run=true", fmt.Sprintf(sheet, "no")).Expect(200)
	same(t, "after a rehearsal", shown(), "true true true false")
	regional.receive("Oak", fmt.Sprintf(sheet, "no"))
	regional.Post(regional.at+"/undo", M{}).Problem(409, "nothing_to_undo")
	school.Post(school.at+"/reopen", nil).Expect(200)
	school.Patch(path("/players", child.ID), M{"hidden": true, "extra_seconds": 20}).Expect(200)
	school.Post(school.at+"/finish", nil).Expect(200)
	regional.receive("", school.archive())
	same(t, "before enrolling again", shown(), "false false false false")

	regional.enrol()
	same(t, "extra seconds", apitest.As[tournament.Player](regional.Get(path("/players", regional.qualifier(child.Name).PlayerID)), 200).ExtraSeconds, 20)
}
