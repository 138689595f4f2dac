package region_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
	"contig/internal/tools/problem"
	"contig/internal/tournament"
	"contig/internal/tournament/archive"
	"contig/internal/tournament/region"
)

const maple = "Name,Grade,Total\nAda,4,100\nBen,4,95\nCy,4,90\nDi,4,85\nEd,4,80\nFay,4,75\n"

func TestArchiveMustBeFinishedAndAgreeWithItsTurns(t *testing.T) {
	t.Parallel()
	regional := newRegional(t)
	school := playSchool(regional.Client, "Maple", 2, M{"rules": M{"turns": 2}, "round_count": 1})
	first := apitest.Items[play.Game](school.Get(school.at + "/games"))[0]
	school.Post(path("/games", first.ID, "undo"), nil).Expect(201)
	if p := regional.send("", school.archive()).Problem(422, "tournament_unfinished"); !strings.Contains(p.Detail, "1 game has no result") {
		t.Errorf("the reason is not given: %s", p.Detail)
	}
	link := "/school-entries/" + regional.addSchool(M{"name": "Maple"}).EntryCode
	regional.Post(link+"/tournament", M{"tournament_id": school.id}).Problem(422, "tournament_unfinished")

	school.Put(path("/games", first.ID, "result"), M{"totals": []int{9, 4}, "version": first.Version + 1}).Expect(200)
	school.finish()
	var a archive.Archive
	if err := json.Unmarshal(school.archive(), &a); err != nil {
		t.Fatal(err)
	}
	a.Games[1].Totals[0] += 5
	if p := regional.send("", a).Problem(422, "bad_archive"); !strings.Contains(p.Detail, "round 1, table 2") || p.GameIDs[0] != a.Games[1].ID.String() {
		t.Errorf("the game is not named: %+v", p)
	}
	same(t, "schools that have reported", len(regional.overview().Items), 0)

	got := regional.receive("Ignored, since the file names its school", school.archive()).Items[0]
	same(t, "the school", got.Name+" "+got.Verification, "Maple partly_verified")
	same(t, "who is verified", join(got.Results, func(q region.Qualifier) string { return fmt.Sprint(q.Verified) }), "false, false, true, true, true, true")
}

func TestBadSpreadsheetChangesNothingAndListsItsProblemsByRow(t *testing.T) {
	t.Parallel()
	regional := newRegional(t)
	regional.receive("Maple", maple)
	before := regional.Get(regional.at + "/school-results").Body
	rows := func(p []problem.Row) string { return join(p, func(r problem.Row) string { return fmt.Sprint(r.Row) }) }

	bad := "Name,Grade,School,Total\nAda,4,Maple,100\nBen,5-Apr,Maple,95\n,4,Oak,90\nDi,4,Oak,lots\nEd,4,,80\n"
	same(t, "rows", rows(regional.send("", bad).Problem(422, "results_invalid").Rows), "3, 4, 5, 6")
	regional.send("", maple).Problem(422, "school_needed")
	typed := M{"children": []M{{"name": "Ada", "grade": 4}, {"name": "Ben"}, {"name": "ada", "grade": 4}, {"name": "Di", "grade": 40}, {"name": "Ed", "age": 9, "total": 3}}}
	same(t, "typed rows", rows(regional.Put(path("/schools", regional.overview().Items[0].ID, "winners"), typed).Problem(422, "results_invalid").Rows), "2, 3, 4, 5")
	preview := apitest.As[region.Received](regional.Post(regional.at+"/school-results?school=Oak&dry_run=true", maple), 200)
	same(t, "the preview", names(preview.Items[0].Results), "Ada, Ben, Cy, Di, Ed, Fay")
	same(t, "the region", string(regional.Get(regional.at+"/school-results").Body), string(before))
}

func TestSpellingsAreOneSchoolAndNearMissesAreOnlyOffered(t *testing.T) {
	t.Parallel()
	regional := newRegional(t)
	regional.addSchool(M{"name": "Oak Hill"})
	regional.receive("St. Mary's", "Name,Grade,Total\nZed,4,10\n")
	regional.receive("", "Name,Grade,School,Total\nAda,4,st marys ,100\nBen,4,Saint Mary's School,95\nCy,4,ST MARY’S,90\n")
	view := regional.overview()
	same(t, "schools", join(view.Items, func(s region.SchoolResults) string { return s.Name + ": " + names(s.Results) }), "Saint Mary's School: Ben, St. Mary's: Ada, Cy")
	same(t, "waiting", view.Waiting[0].Name, "Oak Hill")
	same(t, "lookalikes", fmt.Sprint(len(view.Lookalikes), view.Lookalikes[0].Names), "1 [Saint Mary's School St. Mary's]")
	regional.enrol()

	regional.Post(path("/schools", view.Items[0].ID, "merge"), M{"into": view.Items[1].ID}).Expect(200)
	same(t, "after merging", regional.statuses(), "Ada qualified, Ben qualified, Cy alternate")
	enrolled := regional.enrol()
	same(t, "updated and removed", names(enrolled.Updated)+"; "+names(enrolled.Removed), "Ben; Cy")
	same(t, "the roster's schools", join(apitest.Items[tournament.Player](regional.Get(regional.at+"/players")), func(p tournament.Player) string { return p.School }), "St. Mary's, St. Mary's")
	same(t, "the old name's results", regional.receive("Saint Mary's School", maple).Items[0].Name, "St. Mary's")
	regional.Patch(path("/schools", view.Items[1].ID), M{"name": "oak hill"}).Problem(409, "school_exists")
}

func TestChildrenAreMappedToTheRegionalsDivisions(t *testing.T) {
	t.Parallel()
	regional := create(apitest.Start(t).Admin(), M{"name": "Regional", "divisions": []M{{"name": "Middle", "grades": []int{4, 5}}, {"name": "Tens", "ages": []int{10}}}})
	for _, c := range []struct{ name, sheet, want string }{
		{"places settle equal totals", "Name,Grade,Place,Total\nAda,4,2,90\nBen,4,3,90\nCy,4,1,99\n", "Cy qualified, Ada qualified, Ben alternate"},
		{"totals compare two of the school's divisions", "Name,Grade,Place,Total\nAda,4,1,80\nBen,4,2,70\nCy,5,1,99\nDi,5,2,90\n", "Cy qualified, Di qualified, Ada alternate, Ben alternate"},
		{"with no totals, each division's best stand level", "Name,Grade,Place\nAda,4,1\nBen,4,2\nCy,5,1\nDi,5,2\n", "Ada qualified, Cy qualified, Ben alternate, Di alternate"},
		{"one list in rank order", "Name,Grade\nAda,5\nBen,4\nCy,5\n", "Ada qualified, Ben qualified, Cy alternate"},
		{"by age, and one who fits nowhere", "Name,Grade,Age,Total\nAda,,10,5\nBen,2,7,9\nCy,4,10,1\n", "Cy qualified, Ada qualified"},
	} {
		received := regional.receive("Maple", c.sheet)
		same(t, c.name, regional.statuses(), c.want)
		same(t, c.name+": a warning for Ben", strings.Contains(fmt.Sprint(received.Warnings), "takes Ben"), !strings.Contains(c.want, "Ben"))
	}
}

func TestDifferentRulesAndRoundsAreSaidBesideTheTotals(t *testing.T) {
	t.Parallel()
	regional := newRegional(t)
	regional.receive("Ash", "Name,Grade,R1,R2,R3\nAda,4,30,30,30\n")
	regional.receive("Birch", "Name,Grade,R1,R2\nBen,4,40,40\n")
	regional.receive("Cedar", "Name,Grade,R1,R2,R3\nCy,4,20,20,20\n")
	for _, school := range []string{"Dale", "Elm", "Fir"} {
		played := playSchool(regional.Client, school, 2, M{"rules": M{"turns": map[bool]int{true: 2, false: 1}[school == "Dale"]}})
		played.finish()
		regional.receive("", played.archive())
	}
	notes := map[string]string{}
	for _, q := range regional.overview().Divisions[0].Rows {
		if q.Note != "" {
			notes[q.School] = q.Note
		}
	}
	same(t, "notes", fmt.Sprint(notes), "map[Birch:Played 2 rounds, where the usual here is 3. Dale:Played with 2 turns, where the usual here is 1 turn.]")
}

func TestEntryLinkShowsOnlyItsOwnSchoolAndCanBeReplaced(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	regional, anyone := create(server.Admin(), M{"name": "Regional", "round_count": 1, "rules": M{"turns": 1}}), server.Anonymous()
	regional.receive("Markerton", "Name,Grade,Total\nOla Marker,4,99\n")
	school := regional.addSchool(M{"name": "Maple"})
	link := "/school-entries/" + school.EntryCode

	// A file cannot speak for another school.
	sent := anyone.Post(link+"/file", "Name,Grade,School,Total\nAda,4,Oak,5\n").Expect(200)
	same(t, "warnings", len(apitest.As[region.Received](sent, 200).Warnings), 1)
	same(t, "qualifiers", join(regional.qualifiers(), func(q region.Qualifier) string { return q.Name + " of " + q.School }), "Ada of Maple, Ola Marker of Markerton")
	line := apitest.Items[tournament.AuditLine](regional.Get(regional.at + "/audit"))[0]
	same(t, "the audit trail", line.Action+" by "+line.Actor.Role+" "+line.Actor.Name, "school_results_received by school Maple")

	stranger := server.Organizer("stranger@example.org")
	stranger.Post(link+"/tournament", M{"tournament_id": regional.id}).Problem(404, "not_found")
	anyone.Get(link+"/regional-results").Problem(404, "not_found")
	regional.enrol()
	regional.playAll()
	regional.finish()
	anyone.Post(link+"/file", maple).Problem(409, "tournament_finished")
	for _, reply := range []apitest.Reply{sent, anyone.Get(link), anyone.Get(link + "/regional-results"), regional.Get(regional.at + "/school-standings?format=csv&school=maple")} {
		if body := reply.Expect(200).Body; bytes.Contains(body, []byte("Marker")) || !bytes.Contains(body, []byte("Ada")) {
			t.Errorf("a school is shown %s", body)
		}
	}
	same(t, "children at the regional", len(apitest.As[region.SchoolEntry](anyone.Get(link), 200).Regional), 1)

	fresh := apitest.As[region.LinkedSchool](regional.Post(path("/schools", school.ID, "entry-link"), nil), 200)
	anyone.Get(link).Problem(404, "not_found")
	anyone.Get("/school-entries/" + fresh.EntryCode).Expect(200)
	anyone.Get("/school-entries/%00").Problem(404, "not_found")
}

func TestTemplateReadsBackOnceFilledIn(t *testing.T) {
	t.Parallel()
	regional := newRegional(t)
	blank := string(regional.Get(regional.at + "/school-results/template").Expect(200).Body)
	heading, _, _ := strings.Cut(strings.TrimPrefix(blank, "\ufeff"), "\n")
	row := join(strings.Split(strings.TrimSpace(heading), ","), func(column string) string {
		return map[string]string{"Name": "Ada", "Grade": "4", "School": "Maple", "Total": "90"}[column]
	})
	got := regional.receive("", blank+row+"\n").Items[0]
	same(t, "the result", fmt.Sprint(got.Name, " ", got.Results[0].Name, " ", *got.Results[0].Total), "Maple Ada 90")
}
