package room_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
)

func TestReferenceDescribesEveryRouteWithNoToken(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	document := apitest.As[struct {
		Paths map[string]map[string]struct{ Summary string }
	}](server.Anonymous().Request(http.MethodGet, "/openapi.json", nil, nil), http.StatusOK)

	page := browsertest.Start(t).Open(server.URL+"/reference", browsertest.Laptop)
	page.WaitText("Getting started")
	page.Check("reference")
	listed := texts(page, "summary")
	for path, operations := range document.Paths {
		for method, operation := range operations {
			if line := strings.ToUpper(method) + " " + path + " " + operation.Summary; !slices.Contains(listed, line) {
				t.Errorf("the page lacks %q", line)
			}
		}
	}

	page.Fill("Search", "no such thing anywhere")
	page.WaitText("Nothing matches")
	page.Fill("Search", "post turns play")
	page.WaitGone("Nothing matches")
	page.Click("POST /api/v1/games/{id}/turns")
	page.WaitText("Needs a token", `curl -X POST "`+server.URL+`/api/v1/games/$ID/turns"`, "elapsed_ms", "in_time")
	page.Click("Example reply")
	page.WaitText(`"status": "playing"`)
	page.Check("reference-route")
	page.Click("Turn")
	page.WaitFor(`document.querySelector("#type-Turn[open] dl")`)

	page.Go(server.URL + "/reference#playTurn")
	page.WaitText("Needs a token", "elapsed_ms")
	page.Resize(browsertest.Phone)
	page.Screenshot("reference-route")

	page.Run(`document.querySelectorAll(".entry").forEach((entry) => { entry.open = true })`)
	page.WaitFor(`document.querySelectorAll(".entry").length === document.querySelectorAll(".entry-body").length`)
	broken := browsertest.Eval[[]string](page, `[...document.querySelectorAll("a[href^='#']")].map((a) => a.hash.slice(1))
		.filter((id) => !document.getElementById(id))`)
	if len(broken) > 0 {
		t.Errorf("these links lead nowhere: %q", broken)
	}
	if browsertest.Eval[bool](page, "document.documentElement.scrollWidth > innerWidth") {
		t.Error("the page scrolls sideways on a phone")
	}
}
