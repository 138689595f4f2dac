package region_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
)

func TestFromAnEntryLinkToAnEnrolledQualifier(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	regional := newRegional(server)
	browser := browsertest.Start(t)

	desk := browser.Open(server.URL+"/region#tournament="+regional.id.String(), browsertest.Laptop)
	desk.Fill("E-mail address", apitest.AdminEmail)
	desk.Fill("Password", apitest.Password)
	check(t, desk, "region-sign-in")
	desk.Click("Sign in")
	desk.WaitText("Which schools are coming?")
	check(t, desk, "region-no-schools")
	desk.Click("Add schools")
	desk.Fill("Names of schools", "Maple Co-op\nOak Hill\n\nmaple coop")
	check(t, desk, "region-add-schools")
	desk.Click("Add them")
	desk.WaitText("0 of 2 schools reported")
	desk.Click("Entry link: Maple Co-op")
	desk.Click("Copy")
	desk.WaitText("Copied", "only on your own network")
	check(t, desk, "region-entry-link")
	link := browsertest.Eval[string](desk, "document.querySelector('.copy input').value")
	desk.Click("Done")

	// At another address the school shares nothing with the organizer's tab, and so has no account.
	school := browser.Open(browsertest.Insecure(link), browsertest.Phone)
	school.WaitText("Maple Co-op", "Valley Regional", "Send your results")
	check(t, school, "entry-ways")
	school.Click("Type in the winners")
	typeWinner(school, 1, "Ada Lindqvist", "Grade 4", "98")
	typeWinner(school, 2, markup, "Grade 4", "91")
	school.Click("Add a child")
	school.Fill("Child 4", "Cy Young")
	school.Click("Send the winners")
	school.WaitText("Cy Young needs a grade or an age.")
	check(t, school, "entry-typing")
	typeWinner(school, 4, "Cy Young", "Grade 4", "70")
	school.Click("Send the winners")
	school.WaitText("Your results are in.", markup+" 2nd at school 91 reported Qualified", "70 reported Alternate")
	check(t, school, "entry-qualifiers")
	if text := school.Text(); strings.Contains(text, "Oak") {
		t.Errorf("the school sees another: %s", text)
	}

	desk.WaitText("1 of 2 schools reported", "3 children, from typed winners")
	check(t, desk, "region-schools")
	desk.Click("Qualifiers")
	desk.Click("Review and enroll")
	desk.WaitText("To add: 2 children")
	check(t, desk, "region-enroll")
	regional.expectRoster("")
	desk.Click("Enroll")
	desk.WaitText("2 children enrolled.", "2 on the roster")
	check(t, desk, "region-enrolled")
	regional.expectRoster("Ada Lindqvist, " + markup)

	desk.Run("window.loadedOnce = true")
	desk.Click("The roster")
	desk.WaitText("Check-in", "Ada Lindqvist")
	desk.Resize(browsertest.Phone)
	check(t, desk, "region-from-the-desk")
	desk.Click("Host a regional")
	desk.WaitText("1 of 2 schools reported")
	check(t, desk, "region-on-a-phone")
	desk.Click("Back to the tournament")
	desk.WaitText("Check-in", "Ada Lindqvist")
	if !browsertest.Eval[bool](desk, "window.loadedOnce === true") {
		t.Error("the page was loaded again between the regional and its tournament")
	}
}

func TestSchoolSendsAFileThenItsTournamentAndReadsItsResults(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	regional, teacher := newRegional(server, oak), server.Organizer("teacher@example.org")
	playedSchool(teacher, "Maple")
	create(teacher, M{"name": "Next year's"})
	link := regional.entryLink("Maple")
	page := browsertest.Start(t).Open(link, browsertest.Phone)

	page.Click("Send a file")
	page.Click("CSV: the blank spreadsheet")
	expectDownload(t, page, "Blank results spreadsheet.csv", "Name,Grade")
	file := filepath.Join(t.TempDir(), "winners.csv")
	if err := os.WriteFile(file, []byte("Name,Grade\nBruno,4\nCleo,4\nAnnabel,4\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	page.Upload("input[type=file]", file)
	page.WaitText("3 children of Maple", "Send these results")
	check(t, page, "entry-file")
	page.Click("Send these results")

	page.Click("Send corrected results")
	page.Click("Pick a tournament")
	page.Fill("E-mail address", "teacher@example.org")
	page.Fill("Password", apitest.Password)
	check(t, page, "entry-sign-in")
	page.Click("Sign in")
	page.WaitText("Not finished yet")
	check(t, page, "entry-tournaments")
	page.Click("Send Maple Contig Day")
	page.WaitText("New on the list: Dev.")
	page.Click("Replace what was sent")
	page.WaitText("Your results are in.", "Annabel (Grade 4): was alternate, now qualified")
	check(t, page, "entry-corrected")

	regional.Post(regional.at+"/qualifiers/enroll", nil).Expect(200)
	regional.finish()
	page.Reload()
	page.WaitText("How your children did", "70 1st, ribbon")
	check(t, page, "entry-finished")
	page.Click("CSV: these results")
	expectDownload(t, page, "Maple at Valley Regional.csv", "Annabel")

	page.Go(link + "x")
	page.WaitText("This entry link does not work")
	check(t, page, "entry-dead-link")
}
