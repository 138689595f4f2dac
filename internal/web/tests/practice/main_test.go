// This package tests the practice and coach screens in a real browser, against the real server.
package practice_test

import (
	"fmt"
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
)

func TestMain(m *testing.M) { os.Exit(browsertest.Main(m)) }

type M = apitest.M

// tab is a server, its organizer, and one tab of a browser.
type tab struct {
	*browsertest.Page
	browser *browsertest.Browser
	t       *testing.T
	server  *apitest.Server
	coach   *apitest.Client
	size    browsertest.Size
}

func newTab(t *testing.T, size browsertest.Size) tab {
	server := apitest.Start(t)
	browser := browsertest.Start(t)
	return tab{Page: browser.NewPage(size), browser: browser, t: t, server: server, coach: server.Admin(), size: size}
}

// byLink opens the practice page as children do, over plain http.
func byLink(t *testing.T, size browsertest.Size) tab {
	c := newTab(t, size)
	_, link := c.server.Practiser(c.coach)
	c.Go(browsertest.Insecure(link.URL))
	c.WaitText("Latest games", "None yet")
	return c
}

func (c tab) asCoach(address string) {
	c.BeforeLoad(fmt.Sprintf(`if (location.protocol === "http:") localStorage.setItem("contig.desk.token", %s)`, browsertest.JS(c.coach.Token)))
	c.Go(address)
}

// look holds a state to the accessibility checks. Where screenshots are wanted, it takes one at every size.
func (c tab) look(state string) {
	c.t.Helper()
	c.Check(state)
	c.CheckTargets(state, ".square, p a")
	if browsertest.Eval[bool](c.Page, "document.documentElement.scrollWidth > innerWidth") {
		c.t.Errorf("%s scrolls sideways", state)
	}
	if os.Getenv("CONTIG_SCREENSHOTS") == "" {
		return
	}
	for _, size := range []browsertest.Size{browsertest.Landscape, browsertest.Phone} {
		if size != c.size {
			c.Resize(size)
			c.Screenshot(state)
		}
	}
	c.Resize(c.size)
}

func (c tab) seat(names ...string) {
	c.WaitText("Print the board")
	for _, name := range names {
		c.Fill("Name", name)
		c.Click("Add")
	}
}

// game is the one on the screen, as the server has it.
func (c tab) game() play.Game {
	id := strings.TrimPrefix(browsertest.Eval[string](c.Page, "location.hash"), "#game=")
	return apitest.As[play.Game](c.coach.Get("/games/"+id), 200)
}

func (c tab) tapDice(dice ...int) {
	c.t.Helper()
	for _, die := range dice {
		c.Click(fmt.Sprint("Die ", die))
	}
}

// mark taps a square, builds the equation if there is one, and claims it.
func (c tab) mark(square int, equation string) {
	c.t.Helper()
	c.ClickIn(".board", fmt.Sprint(square))
	c.build(equation)
	c.Click(fmt.Sprint("Mark ", square))
}

var (
	equationKeys = regexp.MustCompile(`\d+|[+−×÷]`)
	signNames    = strings.NewReplacer("+", "plus", "−", "minus", "×", "times", "÷", "divided by")
)

func (c tab) build(equation string) {
	c.t.Helper()
	for _, key := range equationKeys.FindAllString(equation, -1) {
		c.ClickIn(".builder", signNames.Replace(key))
	}
	if strings.HasSuffix(equation, ")") {
		c.Click("Move brackets")
	}
}

func want(t *testing.T, what string, got, wanted any) {
	t.Helper()
	if !reflect.DeepEqual(got, wanted) {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}
