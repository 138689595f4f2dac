package region_test

import (
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
	"contig/internal/tournament/region"
)

const cases = "../../../tournament/region/testdata/"

func (e event) listedSchools() []region.LinkedSchool {
	return apitest.Items[region.LinkedSchool](e.Get(e.at + "/schools"))
}

func TestOrganizerListsSchoolsWritesToThemAndTakesInARespelling(t *testing.T) {
	t.Parallel()
	regional := newRegional(apitest.Start(t))
	page := regional.open(browsertest.Start(t), "schools")
	page.Click("Add schools")
	file, err := filepath.Abs(cases + "schools-with-contacts.tsv")
	if err != nil {
		t.Fatal(err)
	}
	page.Upload("input[type=file]", file)
	page.WaitText("2 schools to add.", "Oak Hill", "R. Vale", "moss@example.org", "Quota of 4")
	check(t, page, "schools-preview")
	apitest.Want(t, "schools after the preview", len(regional.listedSchools()), 0)
	page.DoubleTap("Add them")
	page.WaitText("2 schools added.", "0 of 2 schools reported")

	const sly = "Ash & Co?bcc=x " + markup
	page.Click("Add schools")
	page.Fill("Names of schools", "School,Email,Quota\n"+sly+",ash+1@example.org,many")
	page.WaitText("Mend these rows first", "Row 2: The quota")
	page.Fill("Names of schools", "School,Email,Quota\n"+sly+",ash+1@example.org,\noak hill,,3")
	page.WaitText("1 school to add. 1 school to change.")
	page.Reload()
	page.Click("Add schools")
	page.WaitText("1 school to add. 1 school to change.")
	page.Click("Add them")
	page.WaitText("0 of 3 schools reported", "Quota of 3")

	page.Click("Write the notice")
	page.Fill("Venue", "Valley Hall")
	page.Fill("Anything else to say", "Bring lunch.\n"+markup)
	page.Run(`{ const date = document.querySelector('input[type=date]'); date.value = '2099-04-03'; date.dispatchEvent(new Event('input')); }`)
	check(t, page, "schools-notice")
	regional.Patch(regional.at+"/notice", M{"times": "From 9"}).Expect(200) // another organizer, meanwhile
	page.Click("Save the notice")
	page.WaitText("Valley Hall", "From 9", "Entries close on April 3, 2099", "Bring lunch.")
	page.WaitGone("Save the notice")
	check(t, page, "schools-listed")

	mail, err := url.Parse(browsertest.Eval[string](page, `document.querySelector('a[href^="mailto:"]').href`))
	if err != nil {
		t.Fatal(err)
	}
	apitest.Want(t, "the recipient", mail.Opaque, "ash%2B1@example.org")
	apitest.Want(t, "the headers", len(mail.Query()), 2)
	for _, want := range []string{sly, "by April 3, 2099", "Valley Hall", "#code=" + regional.listedSchools()[0].EntryCode} {
		apitest.Want(t, "the reminder has "+want, strings.Contains(mail.Query().Get("body"), want), true)
	}

	regional.Post(regional.at+"/school-results", apitest.File(t, cases+"respelled-results-1.csv")).Expect(200)
	regional.Post(regional.at+"/qualifiers/enroll", M{}).Expect(200)
	page.Click("Results")
	drop(page, "again.csv", string(apitest.File(t, cases+"respelled-results-2.csv")))
	page.WaitText("Isabel Marquez is now Isabelle Márquez", "Lena Hart is now Lina Hart")
	page.Click("Take in 1 file")
	page.WaitText("1 file taken in.", "Lena Hart is now Lina Hart")
	check(t, page, "schools-respelled")
	page.Click("Qualifiers")
	page.WaitText("respelled from Isabel Marquez")
	page.Click("Review and enroll")
	page.WaitText("was Lena Hart")
	page.Click("Enroll")
	page.WaitText("2 children corrected.")
	regional.expectRoster("Isabelle Márquez, Lina Hart")
}

func TestDeskHearsOfSubstitutesAndOfASchoolOverItsQuota(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	regional := newRegional(server, maple, oak)
	enrolled := apitest.As[region.Enrolled](regional.Post(regional.at+"/qualifiers/enroll", M{}), 200).Added
	ada, ben := enrolled[0], enrolled[1]
	regional.Post(regional.at+"/rounds", nil).Expect(201)
	regional.Post(regional.at+"/rounds/1/start", nil).Expect(200)
	seated := func() string {
		var names []string
		for _, game := range apitest.Items[play.Game](regional.Get(regional.at + "/games")) {
			names = append(names, game.Seats[0].Name, game.Seats[1].Name)
		}
		return strings.Join(names, " ")
	}
	before := seated()

	page := regional.open(browsertest.Start(t), "check-in")
	page.WaitText("Ada")
	server.Anonymous().Post("/school-entries/"+regional.listedSchools()[0].EntryCode+"/substitute", M{"qualifier_id": ada.ID}).Expect(200)
	page.WaitText("Maple says that Ada cannot come, and sends Cy instead.", "Round 1 had started, so table")
	check(t, page, "schools-substitute")
	apitest.Want(t, "the seats", seated(), before)
	page.Click("Seat Cy there")
	page.WaitText("Cy joins table")
	page.Click("It has not begun")
	page.WaitGone("Round 1 had started")
	apitest.Want(t, "the seats afterwards", seated(), strings.Replace(before, "Ada", "Cy", 1))
	page.Click("Got it: Ada")
	page.WaitGone("cannot come")

	regional.Patch(apitest.Path("/players", ada.PlayerID), M{"status": "checked_in"}).Expect(200)
	page.WaitText("Maple is over its quota.", "Ada, Ben and Cy")
	check(t, page, "schools-over-quota")
	page.Click("Take one off")
	page.ClickIn("[role=dialog]", "Ada")
	page.Click("Mark as absent")
	page.WaitGone("over its quota")

	page.Run(`location.hash = location.hash.replace("page=check-in", "page=day")`)
	// The draw decides who plays Cy. Taking off Ben's partner instead would answer the question about his table.
	leaver, oak := "Pia", "Ola, Pia absent"
	if at := strings.Fields(seated()); slices.Index(at, "Pia")/2 == slices.Index(at, "Ben")/2 {
		leaver, oak = "Ola", "Ola absent, Pia"
	}
	page.Click("Take off " + leaver)
	page.WaitText("Oak has no alternate left")
	page.Click("Yes, begun or finished")
	page.Click("Take the child off")
	page.WaitText(leaver + " is taken off.")

	page.Click("Qualifiers")
	page.Click(ben.Name)
	page.Click("Mark as not coming")
	page.WaitText("Replace Ben")
	page.Click("Cancel")
	page.WaitText("Not coming, but still seated: Ben.")
	page.Click("Hand on the seats")
	page.Click("Replace Ben")
	page.Click("Put the alternate in")
	page.WaitText("Before anything changes")
	page.Click("No, not yet")
	page.Click("Go ahead")
	page.WaitText("Di takes the place of Ben.")
	page.WaitGone("still seated")
	regional.expectRoster("Ada absent, Ben absent, " + oak + ", Cy, Di checked_in")
}
