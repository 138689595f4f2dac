package engines_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
	"contig/internal/web"
)

const tooOld = "This browser is too old for Contig. It needs Safari 15"

// withBundle serves the app, with a handler in place of every screen's script.
func withBundle(t *testing.T, server *apitest.Server, bundle http.HandlerFunc) string {
	network, app := browsertest.NewNetwork(t, server.URL), browsertest.Proxy(t, server.URL)
	network.Serve(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ".js") && r.URL.Path != "/assets/too-old.js" {
			bundle(w, r)
		} else {
			app.ServeHTTP(w, r)
		}
	}))
	return network.URL
}

// failToStart stands in for an old browser with a bundle whose syntax this one does not know.
func failToStart(t *testing.T, server *apitest.Server, tab *browsertest.Tab) {
	tab.Go(withBundle(t, server, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/javascript")
		fmt.Fprint(w, "syntax ?!? of the future")
	}) + "/score")
	tab.WaitText(tooOld)
	tab.Screenshot("too-old")
	tab.Go(withBundle(t, server, http.NotFound) + "/score")
	tab.WaitText("Contig did not finish loading.")
}

func TestEveryPageTellsABrowserThatLacksAStyle(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	page := browsertest.Start(t).NewPage(browsertest.Phone)
	page.BeforeLoad(`CSS.supports = (property) => property !== "aspect-ratio"`)
	for path := range web.Routes() {
		if !strings.HasPrefix(path, "/assets/") {
			page.Go(server.URL + path)
			page.WaitText(tooOld)
		}
	}
	page.Check("too-old")
}
