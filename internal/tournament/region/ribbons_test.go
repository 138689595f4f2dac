package region_test

import (
	"strings"
	"testing"

	"contig/internal/testkit/apitest"
	"contig/internal/tournament/region"
)

func TestAGuestDoesNotQualify(t *testing.T) {
	t.Parallel()
	regional := newRegional(t)
	school := playSchool(regional.Client, "Maple", 4, M{"round_count": 1, "rules": M{"turns": 2}})
	best := school.standings().Divisions[0].Rows[0]
	school.Patch(path("/players", best.PlayerID), M{"guest": true}).Expect(200)
	school.finish()
	for _, route := range []string{"/archive", "/standings?format=csv"} {
		regional.receive("Maple", string(school.Get(school.at+route).Expect(200).Body))
		qualifiers := regional.qualifiers()
		if listed := join(qualifiers, func(q region.Qualifier) string { return q.Name }); len(qualifiers) < 6 || strings.Contains(listed, best.Name) {
			t.Errorf("from %s, with %s a guest, the list is %s", route, best.Name, listed)
		}
	}
}

func TestAnEntryLinkWaitsForResultsThatAreHeldBack(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	regional := create(server.Admin(), M{"name": "Regional", "round_count": 1, "rules": M{"turns": 1}, "hold_results": true})
	anyone, link := server.Anonymous(), "/school-entries/"+regional.addSchool(M{"name": "Maple"}).EntryCode
	anyone.Post(link+"/file", "Name,Grade,Total\nAda,4,5\nBen,4,4\n").Expect(200)
	regional.enrol()
	regional.playAll()
	regional.finish()
	shown := func() int { return len(apitest.As[region.SchoolEntry](anyone.Get(link), 200).Regional) }
	same(t, "children shown while held back", shown(), 0)
	anyone.Get(link+"/regional-results").Problem(404, "not_found")

	regional.Patch(regional.at, M{"hold_results": false}).Expect(200)
	same(t, "children shown once released", shown(), 2)
	anyone.Get(link + "/regional-results").Expect(200)
}
