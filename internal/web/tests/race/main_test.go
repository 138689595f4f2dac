// This package drives the race game's screen in a real browser.
package race_test

import (
	"os"
	"reflect"
	"testing"

	"contig/internal/race"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
)

type M = apitest.M

func TestMain(m *testing.M) { os.Exit(browsertest.Main(m)) }

func want[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

// Where the other screens leave their tokens.
const (
	deskKey     = "contig.desk.token"
	practiceKey = "contig.practice.token"
)

// open shows an address over plain http, signed in, with the clock stopped.
func open(t *testing.T, address, key string, c *apitest.Client) *browsertest.Page {
	page := browsertest.Start(t).NewPage(browsertest.Landscape)
	page.BeforeLoad(`if (location.protocol === "http:") localStorage.setItem(` + browsertest.JS(key) + ", " + browsertest.JS(c.Token) + ")")
	page.FreezeClock()
	page.Go(browsertest.Insecure(address))
	return page
}

// look checks a state at each size, and for accessibility at the last. A state of play must not scroll.
func look(page *browsertest.Page, state string, fits bool) {
	for _, size := range []browsertest.Size{browsertest.Phone, browsertest.Portrait, browsertest.Landscape} {
		page.Resize(size)
		page.Screenshot(state)
		page.CheckTargets(state, ".check input")
		if fits {
			page.CheckFits(state)
		}
	}
	page.Check(state)
}

func start(c *apitest.Client, body M) (id string) {
	return apitest.As[race.Race](c.Post("/races", body), 201).ID.String()
}

func read(c *apitest.Client, id string) race.Race {
	return apitest.As[race.Race](c.Get("/races/"+id), 200)
}
