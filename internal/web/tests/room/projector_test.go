package room_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
)

// project opens the projector with its clock frozen, so that pages turn only when a test says so.
func project(t *testing.T, address string) *browsertest.Page {
	t.Helper()
	page := browsertest.Start(t).NewPage(browsertest.Projector)
	page.FreezeClock()
	page.Go(address)
	return page
}

func checkStage(t *testing.T, page *browsertest.Page, state string) {
	t.Helper()
	page.Check("projector-" + state)
	page.CheckFits(state)
	expectWhole(t, page, state, ".banner, .view-foot, .seating, .ceremony, .clock, main", 13)
}

func waitTotal(page *browsertest.Page, name string, total int) {
	page.WaitFor(fmt.Sprintf(`%s.some((row) => row.includes(%s) && row.endsWith(" %d"))`, textsOf("tbody tr"), browsertest.JS(name), total))
}

func TestProjectorShowsATurnWhenItsEventArrives(t *testing.T) {
	t.Parallel()
	d := newDay(t, apitest.M{"name": markup}, roster(6, hardNames...))
	page := project(t, browsertest.Insecure(d.link("/projector", "")))
	page.WaitText("Tables are coming soon", markup)
	checkStage(t, page, "empty")
	if address := browsertest.Eval[string](page, "location.href"); strings.Contains(address, "token") {
		t.Errorf("the address is still %s", address)
	}

	d.seat(3)
	page.WaitText(append([]string{"Round 1: find your table"}, hardNames...)...)
	checkStage(t, page, "seating-small")
	page.Click("Standings")
	page.WaitText("0 of 3 games finished", "Provisional")
	for _, game := range d.games(1) {
		waitTotal(page, game.Seats[0].Name, 0)
		sent := time.Now()
		d.playTurn(game)
		waitTotal(page, game.Seats[0].Name, 1)
		t.Logf("from sending a turn to seeing it: %s", time.Since(sent))
	}

	link := d.publish()
	page.WaitText("Scan to follow on your phone")
	if got, want := scan(t, page, 0), browsertest.Insecure(d.URL)+"/public/"+link.Slug; got != want {
		t.Errorf("the QR code says %q, want %q", got, want)
	}
	checkStage(t, page, "standings-small")

	page.Reload()
	page.WaitText("0 of 3 games finished")
}

func TestProjectorCatchesUpAfterARestart(t *testing.T) {
	t.Parallel()
	d := newDay(t, nil, roster(4))
	d.seat(1)
	game := d.games(1)[0]
	network := browsertest.NewNetwork(t, d.URL)
	d.URL = network.URL
	page := project(t, d.link("/projector", "view=standings"))
	waitTotal(page, game.Seats[0].Name, 0)
	page.Run("window.neverReloaded = true")

	d.server.Stop()
	page.WaitText("Reconnecting", game.Seats[0].Name)
	checkStage(t, page, "offline")

	// The turn is played before the projector can reach the new server, so no event tells of it.
	restarted := apitest.StartOn(t, d.server.DatabaseURL)
	d.Client = restarted.As(d.Token)
	d.playTurn(game)
	network.LeadTo(restarted.URL)
	waitTotal(page, game.Seats[0].Name, 1)
	page.WaitGone("Reconnecting")

	network.Cut()
	page.WaitText("Reconnecting")
	other := d.games(1)[1]
	d.playTurn(other)
	network.Restore()
	waitTotal(page, other.Seats[0].Name, 1)
	page.WaitGone("Reconnecting")
	if !browsertest.Eval[bool](page, "window.neverReloaded === true") {
		t.Error("the page was reloaded")
	}
}

// pageThrough lets every page come by itself, and returns the text of all that a selector matched.
func pageThrough(t *testing.T, page *browsertest.Page, view string, pages int, each time.Duration, selector string) (seen []string) {
	t.Helper()
	for number := 1; number <= pages; number++ {
		page.WaitText(fmt.Sprintf("Page %d of %d", number, pages))
		seen = append(seen, texts(page, selector)...)
		expectWhole(t, page, view, "main, .seating", 13)
		page.CheckFits(view)
		small := browsertest.Eval[[]string](page, fmt.Sprintf(`[...document.querySelectorAll(".%s-name > div")]
			.filter((name) => name.textContent.length <= 20 && parseFloat(getComputedStyle(name).fontSize) < 26).map((name) => name.textContent)`, view))
		if len(small) > 0 {
			t.Errorf("%s: these names are under 26px: %q", view, small)
		}
		page.Advance(each)
	}
	page.WaitText(fmt.Sprintf("Page 1 of %d", pages))
	checkStage(t, page, view)
	slices.Sort(seen)
	return seen
}

func TestProjectorPagesThrough120Children(t *testing.T) {
	t.Parallel()
	names := roster(120, hardNames...)
	grades := [][]string{names[80:], names[40:80], names[:40]}
	d := newDay(t, nil, grades...)
	d.seat(2)
	d.score(1, inOrder(grades...))
	d.publish()
	var seating []string
	for _, game := range d.games(2) {
		for _, seat := range game.Seats {
			seating = append(seating, fmt.Sprintf("%s Table %d", seat.Name, *game.Table))
		}
	}

	page := project(t, d.link("/projector", "view=seating"))
	page.WaitText("Round 2: find your table")
	if got := pageThrough(t, page, "seating", 4, 12*time.Second, ".seating li"); !slices.Equal(got, slices.Sorted(slices.Values(seating))) {
		t.Errorf("the seating showed %q, want %q", got, seating)
	}
	page.Click("Previous page")
	page.WaitText("Page 4 of 4")
	page.Screenshot("projector-seating-last")
	page.Choose("Show", "Round 1")
	page.WaitText("Round 1: find your table")

	page.Click("Standings")
	if got := pageThrough(t, page, "standings", 12, 8*time.Second, "tbody th"); !slices.Equal(got, slices.Sorted(slices.Values(names))) {
		t.Errorf("the standings showed %q, want every child once", got)
	}

	page.Click("Hold")
	page.WaitText("Go on")
	page.Advance(time.Minute)
	d.playTurn(d.games(2)[0])
	page.Click("Next page")
	page.WaitText("Page 2 of 12", "Go on")
}

func TestOrganizersPagesSendOthersToTheDesk(t *testing.T) {
	t.Parallel()
	d := newDay(t, nil)
	page := browsertest.Start(t).NewPage(browsertest.Projector)
	for _, screen := range []string{"/projector", "/print"} {
		page.Go(d.URL + screen + "#tournament=" + d.id)
		page.Run("localStorage.clear()")
		page.Reload()
		page.WaitText("Sign in first")
		page.WaitFor(`document.querySelector("a[href='/desk']")`)
		page.Check(screen[1:] + "-no-token")

		stranger := d.server.Organizer(screen[1:] + "@example.org")
		page.Run(fmt.Sprintf(`localStorage.setItem("contig.desk.token", %s)`, browsertest.JS(stranger.Token)))
		page.Reload()
		page.WaitText("This tournament cannot be opened")

		stranger.Delete("/sessions/current").Expect(http.StatusNoContent)
		page.Reload()
		page.WaitText("You are signed out")

		page.Go(d.URL + screen + "#token=" + d.Token)
		page.WaitText("Choose a tournament")
	}
}
