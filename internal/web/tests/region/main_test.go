// This package tests the regional's page and a school's entry page in a real browser, against the real server.
package region_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/uuid"

	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
	"contig/internal/tournament"
	"contig/internal/tournament/region"
)

func TestMain(m *testing.M) { os.Exit(browsertest.Main(m)) }

type M = apitest.M

const (
	// markup is a name that would raise an alert, or lose its brackets, if a page took it for HTML.
	markup = "<img src=x onerror=alert(1)>"
	maple  = "Name,Grade,School,Total\nAda,4,Maple,100\nBen,4,Maple,95\nCy,4,Maple,90\nDi,4,Maple,85\nEd,4,Maple,80\n"
	oak    = "Name,Grade,School,Total\nOla,4,Oak,60\nPia,4,Oak,50\n"
)

// event is a tournament, and its organizer.
type event struct {
	*apitest.Client
	id uuid.UUID
	at string
}

func create(desk *apitest.Client, settings M) event {
	desk.T.Helper()
	id := apitest.As[tournament.Tournament](desk.Post("/tournaments", settings), 201).ID
	return event{desk, id, apitest.Path("/tournaments", id)}
}

func newRegional(server *apitest.Server, files ...string) event {
	e := create(server.Admin(), M{"name": "Valley Regional", "date": "2027-04-17", "round_count": 1})
	for _, file := range files {
		e.Post(e.at+"/school-results", file).Expect(200)
	}
	return e
}

// open shows the regional's page, signed in, at an address that is not a secure context.
func (e event) open(browser *browsertest.Browser, step string) *browsertest.Page {
	page := browser.NewPage(browsertest.Laptop)
	page.BeforeLoad(fmt.Sprintf("if (location.host) localStorage.setItem('contig.desk.token', %s)", browsertest.JS(e.Token)))
	page.Go(fmt.Sprintf("%s/region#tournament=%s&page=%s", browsertest.Insecure(e.URL), e.id, step))
	return page
}

func (e event) entryLink(school string) string {
	return apitest.As[region.LinkedSchool](e.Post(e.at+"/schools", M{"name": school}), 201).EntryURL
}

// finish plays the one round on paper. A child scores ten for each letter of their name.
func (e event) finish() {
	e.Post(e.at+"/rounds", M{"number": 1})
	for _, game := range apitest.Items[play.Game](e.Get(e.at + "/games?round=1")) {
		totals := []int{10 * len(game.Seats[0].Name), 10 * len(game.Seats[1].Name)}
		e.Put(apitest.Path("/games", game.ID, "result"), M{"totals": totals}).Expect(200)
	}
	e.Post(e.at+"/finish", nil).Expect(200)
}

// playedSchool is a finished tournament that Annabel won, ahead of Bruno, Cleo and Dev.
func playedSchool(desk *apitest.Client, school string) event {
	e := create(desk, M{"name": school + " Contig Day", "school": school, "round_count": 1})
	e.Post(e.at+"/players/import", "Name,Grade\nAnnabel,4\nBruno,4\nCleo,4\nDev,4\n").Expect(200)
	e.finish()
	return e
}

func (e event) expectRoster(want string) {
	e.T.Helper()
	var names []string
	for _, p := range apitest.Items[tournament.Player](e.Get(e.at + "/players")) {
		names = append(names, strings.TrimSuffix(p.Name+" "+p.Status, " registered"))
	}
	if got := strings.Join(names, ", "); got != want {
		e.T.Errorf("the roster is %q, want %q", got, want)
	}
}

// drop lets files fall on the page: a name, then its text, and so on.
func drop(page *browsertest.Page, files ...string) {
	page.WaitFor("document.querySelector('.drop')")
	page.Run(fmt.Sprintf(`{
		const files = %s, dataTransfer = new DataTransfer();
		for (let i = 0; i < files.length; i += 2) dataTransfer.items.add(new File([files[i + 1]], files[i]));
		document.querySelector('.drop').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
	}`, browsertest.JS(files)))
}

// typeWinner fills the nth line of the winners' form, from 1.
func typeWinner(page *browsertest.Page, n int, name, grade, total string) {
	page.Fill(fmt.Sprint("Child ", n), name)
	page.Press("\t" + grade + "\t" + total)
}

// check holds a state to axe's rules, and to the width of the screen.
func check(t *testing.T, page *browsertest.Page, state string) {
	t.Helper()
	page.Check(state)
	if browsertest.Eval[bool](page, "document.documentElement.scrollWidth > document.documentElement.clientWidth") {
		t.Errorf("%s: the page scrolls sideways", state)
	}
}

func expectDownload(t *testing.T, page *browsertest.Page, file, want string) {
	t.Helper()
	if got := string(page.Downloaded(file)); !strings.Contains(got, want) {
		t.Errorf("%s lacks %q:\n%s", file, want, got)
	}
}
