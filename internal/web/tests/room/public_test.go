package room_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
)

func checkPhone(t *testing.T, page *browsertest.Page, state string) {
	t.Helper()
	page.Check("public-" + state)
	page.CheckTargets(state, "")
	if browsertest.Eval[bool](page, "document.documentElement.scrollWidth > innerWidth") {
		t.Errorf("%s scrolls sideways", state)
	}
	expectAbsent(t, page, slices.Concat(surnames, schools, []string{"Nguyễn", "李", "Smyth", "Featherstonehaugh", "Hidden"})...)
}

func TestPublicPageFindsAChildsTableAndShowsNoSurname(t *testing.T) {
	t.Parallel()
	names := roster(12, slices.Concat([]string{"Zoë Haddad", "Zoë Petrov", "Hidden Castillo"}, hardNames)...)
	d := newDay(t, apitest.M{"name": markup, "round_count": 2}, names[:8], names[8:])
	d.seat(2)
	for _, seat := range d.gameOf(1, "Hidden Castillo").Seats {
		if seat.Name == "Hidden Castillo" {
			d.Patch(apitest.Path("/players", seat.PlayerID), apitest.M{"hidden": true}).Expect(http.StatusOK)
		}
	}
	page := browsertest.Start(t).Open(browsertest.Insecure(d.URL)+"/public/"+d.publish().Slug, browsertest.Phone)
	page.WaitText(markup, "11 children")
	checkPhone(t, page, "find")

	for _, search := range []struct {
		typed string
		want  []string
	}{
		{"zoe", []string{"Zoë H.", "Zoë P."}},
		{"Nguyen Thi Anh", []string{"N. Á."}},
		{"李明", []string{"*明"}},
		{"محمد", []string{"محمد"}},
		{"Hidden", []string{}},
		{"Zoe Petrov", []string{"Zoë P."}},
	} {
		page.Fill("Child's first name", search.typed)
		page.WaitFor(fmt.Sprintf("String(%s) === String(%s)", textsOf(".line bdi"), browsertest.JS(search.want)))
	}
	page.Click("Zoë P.")
	page.WaitText(fmt.Sprintf("Next: round 1 Table %d with", *d.gameOf(1, "Zoë Petrov").Table))

	d.score(1, inOrder(names))
	page.WaitText(fmt.Sprintf("Next: round 2 Table %d with", *d.gameOf(2, "Zoë Petrov").Table), "2nd place so far", "44 points", "Provisional")
	checkPhone(t, page, "child")
	d.score(2, inOrder(names))
	d.finish()
	page.Reload()
	page.WaitText("Zoë P.", "2nd place 88 points in all Final")
	checkPhone(t, page, "child-final")

	page.Click("Tables")
	page.Choose("Round", "Round 1")
	page.WaitText("Table 6", "Another player", "Zoë H. 45")
	checkPhone(t, page, "tables")
	page.Click("Standings")
	page.WaitText("1st Zoë H. Rounds: 45, 45 90")
	checkPhone(t, page, "standings")
	page.Choose("Division", "Grade 5")
	page.WaitText("1st Ada L.")

	outside := browsertest.Eval[[]string](page, `performance.getEntriesByType("resource").map((entry) => new URL(entry.name).pathname)
		.filter((path) => !/^\/(assets|api\/v1\/public)\//.test(path))`)
	if len(outside) > 0 {
		t.Errorf("the page called %q", outside)
	}

	d.Delete(d.path("public-link")).Expect(http.StatusNoContent)
	page.WaitText("This link is not switched on")
	expectAbsent(t, page, "Ada L.")
	checkPhone(t, page, "revoked")
}

func TestPublicPageWaitsForTheDayAndOutlastsTheWiFi(t *testing.T) {
	t.Parallel()
	d := newDay(t, apitest.M{"odd_player": "bye"}, roster(3))
	network := browsertest.NewNetwork(t, d.URL)
	page := browsertest.Start(t).Open(network.URL+"/public/"+d.publish().Slug, browsertest.Size{Width: 320, Height: 568})
	page.Click("Tables")
	page.WaitText("No tables yet")

	network.Cut()
	page.WaitText("Reconnecting")
	checkPhone(t, page, "offline")
	d.seat(1)
	network.Restore()
	page.WaitText("Table 1", "Sitting this round out")
	page.WaitGone("Reconnecting")
}

// A school's web filter may pass on no reply until it has ended.
func TestPublicPageFollowsThroughANetworkThatHoldsStreamsBack(t *testing.T) {
	t.Parallel()
	d := newDay(t, apitest.M{"odd_player": "bye"}, roster(3))
	network, server := browsertest.NewNetwork(t, d.URL), browsertest.Proxy(t, d.URL)
	network.Serve(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, "/events") {
			<-r.Context().Done()
			return
		}
		server.ServeHTTP(w, r)
	}))
	page := browsertest.Start(t).Open(network.URL+"/public/"+d.publish().Slug, browsertest.Size{Width: 320, Height: 568})
	page.Click("Tables")
	page.WaitText("No tables yet")
	page.Run(`window.gaveUp = false;
		new MutationObserver(() => (gaveUp ||= document.body.innerText.includes("Reconnecting"))).observe(document.body, { subtree: true, childList: true })`)
	d.seat(1)
	page.WaitText("Table 1")
	apitest.Want(t, "the page took the stream for dead", browsertest.Eval[bool](page, "gaveUp"), false)
	d.Delete(d.path("public-link")).Expect(http.StatusNoContent)
	page.WaitText("This link is not switched on")
}
