package engines_test

import (
	"bytes"
	"fmt"
	"net/http"
	"os/exec"
	"strings"
	"testing"

	"github.com/google/uuid"

	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
	"contig/internal/tournament/region"
)

func TestEveryPrintableHasItsPages(t *testing.T) {
	t.Parallel()
	inBoth(t, browsertest.WebKitPrinter, func(t *testing.T, server *apitest.Server, tab *browsertest.Tab) {
		p := printer{tab, t}
		admin := server.Admin()
		regional, entry := playedRegional(admin)
		p.race(admin)
		p.practice(admin)
		p.season(admin)
		p.printables(regional)
		p.schoolReports(regional, entry)
	})
}

type printer struct {
	*browsertest.Tab
	t *testing.T
}

// forgetPageRules makes a browser print as Safari before 18.2 does, with the printer's own margins.
const forgetPageRules = `[...document.styleSheets].forEach((sheet) => {
	for (let i = sheet.cssRules.length - 1; i >= 0; i--) if (sheet.cssRules[i] instanceof CSSPageRule) sheet.deleteRule(i);
})`

// expect takes what the page has sent to the printer. That is on Letter, the shorter paper.
func (p printer) expect(name string, pages int, text string) {
	p.t.Helper()
	p.count(name+"-letter", p.Printed(), pages, text)
}

// expectOnAnyPaper is for one of each size of page that fills a sheet. It prints again on A4, which is narrower.
func (p printer) expectOnAnyPaper(name string, pages int, text string) {
	p.t.Helper()
	p.expect(name, pages, text)
	p.count(name+"-a4", p.PDF(browsertest.A4), pages, text)
	if strings.HasSuffix(p.t.Name(), "webkit") {
		p.Run(forgetPageRules)
		p.count(name+"-letter-old", p.PDF(browsertest.Letter), pages, text)
	}
}

func (p printer) count(name string, pdf []byte, pages int, text string) {
	p.t.Helper()
	p.Keep(name+".pdf", pdf)
	read := exec.Command(browsertest.Need(p.t, "pdftotext", "Debian's poppler-utils"), "-", "-")
	read.Stdin = bytes.NewReader(pdf)
	printed, err := read.Output()
	apitest.NoError(p.t, err)
	// A form feed ends each page.
	apitest.Want(p.t, "the pages of "+name, bytes.Count(printed, []byte("\f")), pages)
	if !strings.Contains(strings.Join(strings.Fields(string(printed)), " "), text) {
		p.t.Errorf("%s lacks %q", name, text)
	}
}

// playedRegional is finished, with school awards. It also gives the address of one school's own page.
func playedRegional(admin *apitest.Client) (desk apitest.Desk, entry string) {
	desk = admin.Organize(M{"name": "Valley Regional", "date": "2027-04-17", "round_count": 1, "school_awards": M{"by": "mean"}}, 0)
	entry = apitest.As[region.LinkedSchool](desk.Post(desk.At("schools"), M{"name": "Maple"}), http.StatusCreated).EntryURL
	desk.Post(desk.At("school-results"), "Name,Grade,School,Total\nAda Ames,4,Maple,90\nBen Bell,4,Maple,80\nCy Cole,4,Maple,70\n").Expect(http.StatusOK)
	desk.Post(desk.At("school-results"), "Name,Grade,School,Total\nOla Ott,4,Oak,60\nPia Poe,4,Oak,50\nRex Roe,4,Oak,40\n").Expect(http.StatusOK)
	desk.Post(desk.At("qualifiers/enroll"), M{}).Expect(http.StatusOK)
	round := desk.Seat(1)
	for table := range round.Games {
		desk.Post(desk.At("passes"), M{"tables": []int{table + 1}}).Expect(http.StatusCreated)
	}
	desk.ScoreOnPaper(round, map[string]int{"Ada Ames": 40, "Ben Bell": 35, "Cy Cole": 30, "Ola Ott": 25, "Pia Poe": 20, "Rex Roe": 15})
	desk.Post(desk.At("finish"), M{}).Expect(http.StatusOK)
	return desk, entry
}

// printables goes through the menu, so that a new printable is tested with no word here. Each says how many pages it has.
func (p printer) printables(desk apitest.Desk) {
	p.Go(link(desk, "/print", ""))
	p.WaitText("Paper for Valley Regional")
	var menu []string
	p.Eval(`[...document.querySelectorAll(".menu a")].map((a) => new URLSearchParams(a.hash).get("what"))`, &menu)
	if len(menu) < 14 {
		p.t.Fatalf("the menu has only %q", menu)
	}
	for i, what := range menu {
		p.Go(link(desk, "/print", "what="+what))
		var pages int
		for pages == 0 {
			p.WaitFor(`document.querySelector(".page")`)
			p.Eval(`document.querySelectorAll(".page").length`, &pages)
		}
		switch {
		case i == 0:
			p.expectOnAnyPaper(what, pages, "Valley Regional")
		case what == "child-cards": // they do not name the tournament
			p.expect(what, pages, "Ada Ames")
		default:
			p.expect(what, pages, "Valley Regional")
		}
	}
}

func (p printer) schoolReports(desk apitest.Desk, entry string) {
	p.Go(link(desk, "/region", "page=standings"))
	p.Click("Every school's report")
	// The desk has an event stream open by now, and must have one again after printing.
	p.hearOfANewName(desk, "Hill Regional")
	p.PressPrint("Print, a page a school")
	p.expect("school-reports", 2, "Ola Ott")
	p.hearOfANewName(desk, "Lake Regional")

	p.Go(desk.URL + entry[strings.Index(entry, "/entry"):])
	p.PressPrint("Print")
	p.expect("school-entry", 1, "Ada Ames")
}

func (p printer) hearOfANewName(desk apitest.Desk, name string) {
	p.t.Helper()
	desk.Patch(desk.At(), M{"name": name}).Expect(http.StatusOK)
	p.WaitText(name)
}

type made struct{ ID uuid.UUID }

func (p printer) season(admin *apitest.Client) {
	season := admin.DeskOf(apitest.As[made](admin.Post("/seasons", M{"name": "Maple Math Club"}), http.StatusCreated).ID)
	season.Enroll(roster())
	var children []uuid.UUID
	for _, player := range season.Players() {
		children = append(children, player.ChildID)
	}
	reply := admin.Post(apitest.Path("/seasons", season.ID, "days"), M{"date": "2027-01-12", "child_ids": children, "round_count": 1})
	day := admin.DeskOf(apitest.As[made](reply, http.StatusCreated).ID)
	day.ScoreOnPaper(day.Round(1), map[string]int{names[0]: 40, names[1]: 30, names[2]: 20, names[3]: 10})

	p.Go(link(season, "/desk", "page=table"))
	p.PressPrint("Print")
	p.expect("season-table", 1, names[1])
	p.Click("Journals")
	p.WaitText("Back to the table")
	p.PressPrint("Print")
	p.expect("journals", len(names), names[1])
}

func (p printer) practice(admin *apitest.Client) {
	body := M{"players": []string{"Adalheid Lindqvist-Okonkwo", "Bo"}}
	var child *uuid.UUID
	for range 12 {
		game := apitest.As[play.Game](admin.Post("/games", body), http.StatusCreated)
		child = game.Seats[0].ChildID
		body["children"] = []M{{"seat": 1, "child_id": game.Seats[0].ChildID}, {"seat": 2, "child_id": game.Seats[1].ChildID}}
		for _, turn := range []M{{"equation": "3+4+2"}, {"square": 1}, {"pass": true}} {
			admin.Post(apitest.Path("/games", game.ID, "turns"), apitest.Merge(turn, M{"dice": []int{3, 4, 2}, "elapsed_ms": 9000})).Expect(http.StatusCreated)
		}
	}
	p.Go(fmt.Sprintf("%s/coach#token=%s&child=%s", admin.URL, admin.Token, child))
	p.PressPrint("Print")
	p.expectOnAnyPaper("coach-report", 1, "12 games")

	p.Go(admin.URL + "/practice#explore")
	p.Click("See the odds")
	p.Choose("Board", "Giant, for twelve-sided dice")
	p.WaitText("of the 1728 rolls")
	p.PressPrint("Print")
	p.expectOnAnyPaper("practice-board", 1, "144")
}

func (p printer) race(admin *apitest.Client) {
	p.Go(admin.URL + "/race#paper")
	p.WaitText("Easy times tables, 2 of 2.")
	p.PressPrint("Print")
	var sheets int
	p.Eval(`document.querySelectorAll(".sheet").length`, &sheets)
	p.expect("race", sheets, "The Great Race")
	p.Choose("What to print", "The big board, on four pages")
	p.PressPrint("Print")
	p.expectOnAnyPaper("race-tiles", 4, "4 of 4")
}
