package tournament_test

import (
	"regexp"
	"strings"
	"testing"

	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

func TestTheSavedResultsPageTellsNoMoreThanThePublicPage(t *testing.T) {
	_, admin := apitest.Serve(t)
	d := admin.Organize(apitest.M{
		"name": `Day <script>alert(1)</script>`, "date": "2027-03-13", "round_count": 1, "school": "Zyxmarker Co-op", "school_awards": apitest.M{"by": "mean"},
		"divisions": []apitest.M{{"name": `<img src="https://example.org/x">`, "grades": []int{4}}},
	}, 0)
	d.Enroll("Name,Grade,School,Family\nAda Zyxmarker,4,Zyxmarker Homeschool,Zyxmarker\n\"Zyxmarker, Ben\",4,Oak,\nHeidi Hiddenmarker,4,Oak,\nCy Young,4,Oak,\n")
	players := d.Players()
	d.Patch(apitest.Path("/players", players[2].ID), apitest.M{"hidden": true}).Expect(200)
	marked := apitest.As[tournament.Player](d.Patch(apitest.Path("/players", players[0].ID), apitest.M{"external_id": "QJ-774411"}), 200)
	apitest.Want(t, "the student id", marked.ExternalID, "QJ-774411")
	d.ScoreOnPaper(d.Seat(1), map[string]int{players[0].Name: 50, players[1].Name: 50, players[2].Name: 187, players[3].Name: 7})
	if page := string(d.Get(d.At("results-page")).Expect(200).Body); !strings.Contains(page, "Provisional results") {
		t.Errorf("before the finish, the page does not say that it is provisional:\n%s", page)
	}
	d.Patch(d.At(), apitest.M{"hold_results": true}).Expect(200)
	d.Post(d.At("finish"), nil).Expect(200)
	d.Get(d.At("results-page")).Problem(409, "results_held")
	d.Patch(d.At(), apitest.M{"hold_results": false}).Expect(200)

	page := string(d.Get(d.At("results-page")).Expect(200).Body)
	for _, want := range []string{"Final results · March 13, 2027", "Ada Z.", "Ben Z.", "Cy Y.", "Ribbon for second place · Tied", "Day &lt;script&gt;", "&lt;img src="} {
		if !strings.Contains(page, want) {
			t.Errorf("the page lacks %q:\n%s", want, page)
		}
	}
	for _, secret := range []string{"marker", "774411", "Heidi", "187", "Young", "Oak", players[0].ID.String(), players[0].ChildID.String(), d.ID.String()} {
		if strings.Contains(strings.ToLower(page), strings.ToLower(secret)) {
			t.Errorf("the page has %q", secret)
		}
	}
	if fetches := regexp.MustCompile(`<script|<img|<iframe|url\(|@import|href="[^#d]`).FindString(page); fetches != "" {
		t.Errorf("the page could fetch or run something: %s", fetches)
	}
}
