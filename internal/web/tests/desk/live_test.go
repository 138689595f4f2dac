package desk_test

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"contig/internal/testkit/browsertest"
)

func (d *desk) enroll(name string) {
	d.t.Helper()
	d.api.Post(d.at("players"), M{"name": name, "grade": 3}).Expect(http.StatusCreated)
}

func TestOnlyTheOrganizersOwnSessionDisturbsTheDesk(t *testing.T) {
	t.Parallel()
	d := organize(t, nil, "name,grade\nAda,3\n")
	browser := browsertest.Start(t)
	d.Page = browser.Open(d.server.URL+"/desk#token="+d.api.Token+"&page=roster&tournament="+d.id.String(), browsertest.Laptop)
	d.WaitText("Ada")
	d.Run(`document.querySelector("main").dataset.kept = "yes"`)

	_, link := d.server.Practiser(d.api)
	other := browser.Open(d.server.URL+"/practice#code="+link.Code, browsertest.Laptop)
	other.WaitText("Latest games")
	// A connection's first hint would hide the fault from one change alone.
	for _, name := range []string{"Bea", "Cyrus"} {
		d.enroll(name)
		d.WaitText(name)
	}
	equal(t, "the page was kept", browsertest.Eval[bool](d.Page, `"kept" in document.querySelector("main").dataset`), true)

	other.Go(d.server.URL + "/desk#token=" + d.server.Organizer("next@example.org").Token)
	d.WaitText("This tournament is not here")
	other.Click("Account")
	other.Click("Sign out")
	d.WaitText("Sign in to run your tournament")
}

func TestTheDeskFetchesAgainAfterALostRefresh(t *testing.T) {
	t.Parallel()
	d := organize(t, nil, "name,grade\nAda,3\n")
	network, server := browsertest.NewNetwork(t, d.server.URL), browsertest.Proxy(t, d.server.URL)
	var failing atomic.Bool
	network.Serve(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if failing.Load() && strings.HasSuffix(r.URL.Path, "/players") {
			w.WriteHeader(http.StatusBadGateway)
			return
		}
		server.ServeHTTP(w, r)
	}))
	d.openAt(network.URL, "roster").WaitText("Ada")

	// The stream of events holds, so nothing but the failure itself can prompt another try.
	failing.Store(true)
	d.enroll("Bea")
	d.WaitText("Ada", "What you see may be out of date")
	failing.Store(false)
	d.WaitText("Bea")
	d.WaitGone("What you see may be out of date")
}
