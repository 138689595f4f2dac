package region_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
)

func TestWinnersAreSentOnWithNoNameTyped(t *testing.T) {
	t.Parallel()
	server, farServer := apitest.Start(t), apitest.Start(t)
	near, far := newRegional(server), newRegional(farServer)
	school := playedSchool(server.Organizer("teacher@example.org"), "Maple")
	browser := browsertest.Start(t)
	desk := browser.NewPage(browsertest.Laptop)
	desk.BeforeLoad(fmt.Sprintf("if (location.host) localStorage.setItem('contig.desk.token', %s)", browsertest.JS(school.Token)))
	desk.Go(fmt.Sprintf("%s/desk#tournament=%s", server.URL, school.id))

	desk.Click("Send our winners on")
	desk.WaitText("Annabel", "Dev")
	desk.Choose("From each grade or age", "The best 2")
	desk.WaitGone("Cleo")
	desk.Click("Leave out Bruno")
	desk.WaitText("Cleo", "You have left out 1 child.")
	desk.Fill("Your school's entry link", server.URL+"/entry")
	desk.Click("Check and send")
	desk.WaitText("That is not a whole entry link.")
	desk.Fill("Your school's entry link", "Here it is: <"+near.entryLink("Maple")+">.")
	desk.Reload()
	desk.WaitText("Cleo", "You have left out 1 child.")
	check(t, desk, "winners")
	desk.Click("Check and send")
	desk.WaitText("Send these to Valley Regional?", "Qualified")
	check(t, desk, "winners-preview")
	desk.DoubleTap("Send them")
	desk.WaitText("Sent. The regional has 2 children of yours.", "Qualified: Annabel and Cleo.")
	near.Post(near.at+"/qualifiers/enroll", nil).Expect(200)
	near.expectRoster("Annabel, Cleo")

	desk.Click("Save the file")
	byMail := newRegional(server)
	byMail.Post(byMail.at+"/school-results", desk.Downloaded("Maple winners.xlsx")).Expect(200)
	byMail.Post(byMail.at+"/qualifiers/enroll", nil).Expect(200)
	byMail.expectRoster("Annabel, Cleo")

	desk.Fill("Your school's entry link", far.entryLink("Maple Co-op"))
	desk.WaitText("This regional is on another site", "Take them to the regional's page")
	desk.Resize(browsertest.Phone)
	check(t, desk, "winners-another-site")
	page := browser.Open(browsertest.Eval[string](desk, `document.querySelector('a[href*="winners="]').href`), browsertest.Phone)
	page.WaitText("Send these winners?", "Annabel", "Cleo")
	if address := browsertest.Eval[string](page, "location.href"); strings.Contains(address, "Annabel") {
		t.Errorf("the names stay in the address: %s", address)
	}
	page.Reload()
	page.WaitText("Send these winners?", "Annabel")
	check(t, page, "entry-brought")
	far.Post(far.at+"/qualifiers/enroll", nil).Expect(200)
	far.expectRoster("")
	page.Click("Send them")
	page.WaitText("Your results are in.")
	far.Post(far.at+"/qualifiers/enroll", nil).Expect(200)
	far.expectRoster("Annabel, Cleo")
}

func TestASchoolCorrectsItsEntryAndSendsASubstitute(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	regional := newRegional(server, oak)
	regional.Patch(regional.at, M{"round_times": []string{"09:00"}, "rooms": []M{{"name": "Library", "first_table": 1, "last_table": 9}}}).Expect(200)
	regional.Patch(regional.at+"/notice", M{"text": "Bring a pencil.\n" + markup, "venue": "Valley Hall", "times": "Doors at 8:30", "closes_on": "2099-04-03"}).Expect(200)
	link := regional.entryLink("Maple")
	page := browsertest.Start(t).Open(link, browsertest.Phone)
	page.WaitText("Bring a pencil.", markup, "Valley Hall", "Doors at 8:30", "Send results by April 3, 2099")
	check(t, page, "entry-notice")

	regional.Post(regional.at+"/school-results", "Name,Grade,School,Total,Hidden\n"+
		"Isabel Marquez,4,Maple,100,yes\nBen Bell,4,Maple,95,\nCy Cole,4,Maple,90,\nDi Dunn,4,Maple,85,\nEd Eng,4,Maple,80,\n").Expect(200)
	page.Reload()
	page.Click("Send corrected results")
	page.Click("Type in the winners")
	page.Fill("Child 1", "Isabel Márquez")
	page.Fill("Child 2", "Cy Cole")
	page.Click("Remove child 5")
	page.Click("Add a child")
	typeWinner(page, 5, "Flo Fox", "Grade 4", "60")
	page.Reload()
	page.Click("Check the changes")
	page.WaitText("Cy Cole is listed twice.")
	check(t, page, "entry-problem")
	page.WaitFor(`(() => {
		const line = document.querySelector('.field-error').closest('fieldset'), box = line.getBoundingClientRect();
		return box.top > 0 && box.bottom < innerHeight && line.contains(document.activeElement);
	})()`)
	page.Fill("Child 2", "Ben Bell")
	page.Click("Check the changes")
	page.WaitText("Isabel Marquez is now Isabel Márquez", "Leaving the list: Ed Eng.", "New on the list: Flo Fox.")
	check(t, page, "entry-preview")
	page.WaitGone("is listed twice")
	if qualifiers := string(regional.Get(regional.at + "/qualifiers").Body); strings.Contains(qualifiers, "Flo") {
		t.Error("the preview replaced the results")
	}
	page.Click("Replace what was sent")
	page.WaitText("Your results are in.", "Flo Fox")

	regional.Post(regional.at+"/qualifiers/enroll", nil).Expect(200)
	regional.Post(regional.at+"/rounds", M{"number": 1}).Expect(201)
	regional.Patch(regional.at+"/notice", M{"closes_on": "2020-04-03"}).Expect(200)
	page.Reload()
	page.WaitText("Where your children sit", "Round 1 at 9:00", "Library", "Entries have closed")
	page.Click("A child can't come")
	page.Choose("Who can't come?", "Ben Bell (Grade 4)")
	page.Click("Di Dunn 85 points")
	page.Reload()
	page.WaitText("Who comes instead?")
	check(t, page, "entry-substitute")
	page.DoubleTap("Make the change")
	page.WaitText("Di Dunn comes instead of Ben Bell.")
	page.Click("A child can't come")
	page.Choose("Who can't come?", "Di Dunn (Grade 4)")
	page.Click("A child who is not on our list")
	page.Fill("Their name", "Gil Gray")
	check(t, page, "entry-substitute-typed")
	page.Click("Make the change")
	page.WaitText("Gil Gray comes instead of Di Dunn.", "Gil Gray Grade 4 Round 1")
	check(t, page, "entry-seats")
	if text := page.Text(); strings.Contains(text, "Ola") || strings.Contains(text, "Oak") {
		t.Errorf("the school sees another: %s", text)
	}
	regional.expectRoster("Isabel Márquez, Ben Bell absent, Ola, Pia, Di Dunn absent, Gil Gray")

	page.Click("A child can't come")
	page.Choose("Who can't come?", "Gil Gray (Grade 4)")
	page.Click("Ben Bell Can come after all.")
	page.Click("Make the change")
	page.WaitText("Ben Bell comes instead of Gil Gray.", "Ben Bell Grade 4 Round 1")

	regional.Patch(regional.at, M{"school_awards": M{"by": "mean"}}).Expect(200)
	regional.finish()
	page.Reload()
	page.WaitText("How your children did", "Your school won first place among the schools.")
}

func TestSchoolAwardsAndTheSavedPage(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	regional := create(server.Admin(), M{"name": "Valley Regional", "date": "2027-04-17", "round_count": 1})
	// Maple and Oak each score 130, and Pine 60.
	regional.Post(regional.at+"/players/import", "Name,Grade,School\nAda Ames,4,Maple\nBen B,4,Maple\nOla Ott,4,Oak\nPia Po,4,Oak\nRex Ro,4,Pine\nLu Li,4,\n").Expect(200)
	regional.finish()
	browser := browsertest.Start(t)
	page := regional.open(browser, "schools")
	at := func(screen, rest string) {
		page.Go(fmt.Sprintf("%s/%s#tournament=%s&%s", browsertest.Insecure(server.URL), screen, regional.id, rest))
	}
	at("desk", "page=ribbons")
	page.Click("Give school awards")
	page.Fill("Totals added up", "2")
	check(t, page, "school-awards-rule")
	page.Click("Save the awards")
	page.WaitText("Ranked by their best 2 totals", "Shares 1st place with 1 other school.", "Has only 1 child")
	check(t, page, "school-awards")
	page.Click("Save the results page")
	saved := filepath.Join(t.TempDir(), "results.html")
	apitest.NoError(t, os.WriteFile(saved, page.Downloaded("Valley Regional results.html"), 0o600))

	at("projector", "view=ceremony")
	page.Click("Begin")
	for !strings.Contains(page.Text(), "The school awards") {
		before := page.Text()
		page.Press(" ")
		browsertest.Eventually(t, "the next scene", func() bool { return page.Text() != before })
	}
	page.Click("Reveal the next award")
	page.WaitText("Third place", "Pine")
	if strings.Contains(page.Text(), "Maple") {
		t.Error("the winner is on the screen before it is revealed")
	}
	page.Click("Reveal the next award")
	page.WaitText("First place", "A tie!", "Maple", "Oak", "130 points each")
	page.Check("ceremony-schools")

	at("print", "what=certificates")
	page.WaitText("Maple whose children shared First Place among the schools, with 130 points", "Pine whose children won Third Place")
	page.Run("[...document.querySelectorAll('.certificate')].pop().scrollIntoView()")
	page.Check("school-certificate")
	at("print", "what=script")
	page.WaitText("2 schools share first place, each with 130 points:", "That was our last ribbon.")

	phone := browser.Open("file://"+saved, browsertest.Phone)
	phone.WaitText("Final results", "Ada A.", "Ribbon for first place")
	check(t, phone, "saved-results")
	if pages := regexp.MustCompile(`/Type\s*/Page\b`).FindAll(phone.PDF(browsertest.Letter), -1); len(pages) != 1 {
		t.Errorf("six children print on %d pages", len(pages))
	}
}
