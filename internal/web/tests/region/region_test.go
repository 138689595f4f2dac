package region_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
)

func TestManyFilesArePreviewedAndTakenIn(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	regional, school := newRegional(server), playedSchool(server.Admin(), "Birch")
	page := regional.open(browsertest.Start(t), "results")
	page.Click("CSV: the blank spreadsheet")
	expectDownload(t, page, "Blank results spreadsheet.csv", "School")
	check(t, page, "region-no-results")

	drop(page,
		"old maple.csv", maple, "maple.csv", maple,
		"birch.json", string(school.Get(school.at+"/archive").Body),
		"unfinished.json", string(regional.Get(regional.at+"/archive").Body),
		"oak.csv", "Name,Grade,School,Total\nOla,4,Oak,60\nPia,4,Oak,lots\n",
		"nameless.csv", "Name,Grade,Round 1,Round 2\n"+markup+",4,30,31\n")
	page.WaitText("Take in 3 files", "maple.csv has the same school", "is not finished", "Row 3:", "4 children of Birch")
	check(t, page, "region-files")
	page.Click("Leave out old maple.csv")
	page.Click("Leave out unfinished.json")
	page.Fill("Which school is this file from?", "Mapel")
	check(t, page, "region-files-refused")
	page.Click("Check the file")
	drop(page, "oak.csv", oak)
	page.WaitText("Take in 4 files", "0 schools")
	page.Click("Take in 4 files")

	page.WaitText("Every school has reported.", "4 schools", "4 files taken in.", "Are these one school?", "Played 2 rounds, where the usual here is 1.")
	page.WaitGone("to go…")
	page.Click("Merge them")
	page.Click("Maple")
	check(t, page, "region-merge")
	page.Click("Merge")
	page.Click("See 6 children of Maple")
	page.WaitText(markup)
	check(t, page, "region-one-school")
	page.Click("Close")
	check(t, page, "region-by-school")
	page.Click("Grade 4")
	page.WaitText("Annabel 1st at Birch 70 reported Qualified")
	check(t, page, "region-by-division")

	drop(page, "maple.csv", strings.Replace(maple, "95", "59", 1))
	page.WaitText("Replaces the earlier results of Maple.", "Ben (Grade 4): was qualified, now alternate")
	check(t, page, "region-correction")
}

func TestSchoolsAreEditedByClicks(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	regional := newRegional(server, maple, oak)
	old := regional.entryLink("Oak School")
	regional.entryLink("=Pine")
	page := regional.open(browsertest.Start(t), "schools")
	page.WaitText("Are these one school?")
	check(t, page, "region-lookalikes")
	page.Click("They are different")
	page.WaitGone("Are these one school?")

	page.Click("Entry link: Oak School")
	page.Click("Make a new link")
	page.Click("End the old link")
	page.WaitFor("document.querySelector('.copy input').value !== " + browsertest.JS(old))
	page.Click("Done")
	page.Click("Save all links")
	expectDownload(t, page, "Entry links.csv", `"'=Pine",http://`)

	page.Click("Waiting")
	page.Click("Type winners: Oak School")
	typeWinner(page, 1, "Quin", "Grade 5", "")
	check(t, page, "region-type-winners")
	page.Click("Save the winners")
	page.WaitText("Quin 1st at school – Qualified", "3 of 4 schools reported")
	page.Click("Done")
	page.Click("Edit: =Pine")
	page.Click("Remove")
	page.Click("Remove the school")
	page.WaitText("3 of 3 schools reported")

	page.Click("All")
	page.Click("Edit: Oak School")
	page.Click("Merge with another")
	page.Choose("The other school", "Oak")
	page.Click("Merge")
	page.Click("Edit: Maple")
	page.Fill("Name", markup)
	page.Fill("Its own quota", "3")
	check(t, page, "region-edit-school")
	page.Click("Save")
	page.WaitText("Quota of 3")
	page.Click("Change the quota")
	page.Fill("Children of each school, in each division", "1")
	page.Click("Save")
	page.WaitText("2 of 2 schools reported", "Each sends its best 1", markup, "Quota of 3")
	page.Resize(browsertest.Phone)
	check(t, page, "region-schools")
	page.Click("Qualifiers")
	page.WaitText("5 children qualified.")
	check(t, page, "region-qualifiers")
}

func TestFromATieToTheSchoolsReports(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	regional := newRegional(server, strings.Replace(maple, "95", "90", 1)+"Fay,4,Maple,70\nGus,4,Maple,60\n", oak)
	page := regional.open(browsertest.Start(t), "qualifiers")
	page.WaitText("1 tie to settle", "2 children for 1 place")
	check(t, page, "region-tie")
	page.Click("Choose Cy")
	page.WaitGone("to settle")
	page.Click("Review and enroll")
	page.Click("Enroll")
	page.WaitText("4 children enrolled.")

	page.Click("Show 3 more alternates")
	page.Click("Gus")
	page.Click("Erase this child")
	page.Click("Erase for good")
	page.WaitGone("Gus")
	page.Click("Pia")
	page.Click("Mark as not coming")
	page.WaitText("3 children qualified.")
	page.WaitGone("Erase this child")
	page.Click("Pia")
	page.Click("Coming after all")
	page.Click("Ada")
	check(t, page, "region-child")
	page.Click("Mark as not coming")
	page.Click("Review and enroll")
	page.WaitText("To take off: 1 child", "Ada · Maple · Grade 4 · now declined", "To add: 1 child Ben")
	check(t, page, "region-changes")
	regional.expectRoster("Ada, Cy, Ola, Pia")
	page.Click("Enroll")
	page.WaitText("1 child enrolled. 1 child taken off.")

	regional.Post(regional.at+"/rounds", nil).Expect(201)
	page.Click("On the day")
	page.WaitText("Next: Di", "No alternate left")
	page.Click("Replace Ben")
	check(t, page, "region-replace")
	page.Click("Put the alternate in")
	page.WaitText("Before anything changes", "Di joins table")
	page.Click("Go ahead")
	page.WaitText("Di takes the place of Ben.", "To do", "Di joins table", "Print 1 sheet", "Next: Ed", "Di Here")
	check(t, page, "region-day")
	regional.expectRoster("Cy, Ola, Pia, Ben absent, Di checked_in")
	page.Click("Hide the list")

	page.Click("Standings")
	regional.finish()
	page.WaitText("Final.", "1st Oak 2 60 30.0", "2nd Maple 2 40 20.0")
	check(t, page, "region-standings")
	page.Click("CSV: the standings")
	expectDownload(t, page, "Schools at Valley Regional.csv", "1,Oak")
	page.Click("Oak")
	page.Click("CSV: this report")
	expectDownload(t, page, "Oak at Valley Regional.csv", "Pia")
	page.Click("Back to the standings")
	page.Click("Every school's report")
	page.WaitText("Pia", "Cy")
	check(t, page, "region-reports")
	if pages := bytes.Count(page.PDF(browsertest.Letter), []byte("/Type /Page\n")); pages != 2 {
		t.Errorf("two schools' reports take %d pages", pages)
	}
}

func TestTwoHundredSchoolsOfFiftyArePagedAndSearched(t *testing.T) {
	t.Parallel()
	var file strings.Builder
	file.WriteString("Name,Grade,School,Total\n")
	for n := range 200 * 50 {
		fmt.Fprintf(&file, "Child %d,%d,School %03d,%d\n", 10_000+n, 1+n%5, n/50, 150-n%50)
	}
	page := newRegional(apitest.Start(t), file.String()).open(browsertest.Start(t), "schools")
	page.WaitText("200 of 200 schools reported", "1–25 of 200 schools")
	page.Click("Results")
	page.Click("Grade 5")
	page.WaitText("1–50 of 2,000 children")
	page.Click("Qualifiers")
	page.WaitText("2,000 children qualified.", "1–10 of 200 schools")
	page.Screenshot("region-large")
	page.Fill("Find a child or a school", "19999")
	page.WaitText("School 199", "Child 19999")
}
