package room_test

import (
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"

	"contig/internal/game/play"
	"contig/internal/httpapi"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
	"contig/internal/tournament"
)

const (
	longName = "Maximiliana Wolfeschlegelsteinhausen-Featherstonehaugh Smyth" // 60 characters
	// markup would load an image and open an alert, either of which fails a test, if a page took it for HTML.
	markup = "<img src=//x.test onerror=alert(1)> Bold"

	lanAddress = "http://192.168.1.20:8080"
)

var hardNames = []string{"李明", "Nguyễn Thị Ánh", "محمد", longName, markup}

var (
	givenNames = strings.Fields("Ada Ben Cora Dev Elif Finn Gus Hana Ivo Juno Kofi Lena Mateo Nell Omar Pia Quinn Rosa Sami Tess")
	surnames   = strings.Fields("Lindqvist Okafor Marchetti Haddad Petrov Castillo Whitlock")
	schools    = []string{"Maple Co-op", "Riverside", "Oak Hill Academy"}
)

// roster is so many different names, beginning with those given.
func roster(size int, first ...string) []string {
	names := slices.Clone(first)
	for i := 0; len(names) < size; i++ {
		names = append(names, givenNames[i%len(givenNames)]+" "+surnames[i%len(surnames)])
	}
	return names
}

// day is a tournament on a server of its own, with its organizer.
type day struct {
	*apitest.Client
	t      *testing.T
	server *apitest.Server
	id     string
}

// newDay has the names in one grade for each list, from grade 4 up. Nobody is seated yet.
func newDay(t *testing.T, settings apitest.M, grades ...[]string) *day {
	t.Helper()
	server := apitest.Start(t, func(c *httpapi.Config) { c.NetworkURL = func() string { return lanAddress } })
	d := &day{Client: server.Admin(), t: t, server: server}
	body := apitest.M{"name": "Spring Contig Day", "date": "2027-03-13", "seed": 7}
	maps.Copy(body, settings)
	d.id = apitest.As[tournament.Tournament](d.Post("/tournaments", body), http.StatusCreated).ID.String()
	for i, names := range grades {
		for n, name := range names {
			d.Post(d.path("players"), apitest.M{"name": name, "grade": 4 + i, "school": schools[n%len(schools)]}).Expect(http.StatusCreated)
		}
	}
	return d
}

func (d *day) path(parts ...any) string {
	return apitest.Path(append([]any{"/tournaments", d.id}, parts...)...)
}

func (d *day) seat(rounds int) {
	d.t.Helper()
	for range rounds {
		d.Post(d.path("rounds"), apitest.M{}).Expect(http.StatusCreated)
	}
}

func (d *day) games(round int) []play.Game {
	d.t.Helper()
	return apitest.As[tournament.Round](d.Get(d.path("rounds", round)), http.StatusOK).Games
}

func (d *day) gameOf(round int, name string) play.Game {
	d.t.Helper()
	games := d.games(round)
	at := slices.IndexFunc(games, func(g play.Game) bool {
		return slices.ContainsFunc(g.Seats, func(s play.Seat) bool { return s.Name == name })
	})
	if at < 0 {
		d.t.Fatalf("%s has no game in round %d", name, round)
	}
	return games[at]
}

// score enters a round from paper.
func (d *day) score(round int, points func(name string) int) {
	d.t.Helper()
	for _, game := range d.games(round) {
		var totals []int
		for _, seat := range game.Seats {
			totals = append(totals, points(seat.Name))
		}
		if reply := d.Put(apitest.Path("/games", game.ID, "result"), apitest.M{"totals": totals}); reply.Status >= 300 {
			d.t.Fatalf("entering a result: %s", reply.Body)
		}
	}
}

// inOrder gives the first name 45 points, and each after it one fewer.
func inOrder(lists ...[]string) func(string) int {
	return func(name string) int {
		for _, names := range lists {
			if at := slices.Index(names, name); at >= 0 {
				return 45 - at
			}
		}
		return 0
	}
}

// playTurn marks a square for 1 point, in a game that has no marks.
func (d *day) playTurn(game play.Game) {
	d.t.Helper()
	d.Post(apitest.Path("/games", game.ID, "turns"), apitest.M{"dice": []int{3, 4, 2}, "square": 14}).Expect(http.StatusCreated)
}

func (d *day) finish() { d.Post(d.path("finish"), apitest.M{}).Expect(http.StatusOK) }

func (d *day) publish() tournament.PublicLink {
	d.t.Helper()
	return apitest.As[tournament.PublicLink](d.Post(d.path("public-link"), apitest.M{}), http.StatusCreated)
}

// link opens a screen signed in, with more of the fragment if it is given.
func (d *day) link(screen, more string) string {
	return fmt.Sprintf("%s%s#tournament=%s&token=%s&%s", d.URL, screen, d.id, d.Token, more)
}

// texts is the text of each element that a selector matches, without the marks that isolate names.
func texts(page *browsertest.Page, selector string) []string {
	return browsertest.Eval[[]string](page, textsOf(selector))
}

func textsOf(selector string) string {
	return fmt.Sprintf(`[...document.querySelectorAll(%s)].map((e) => e.innerText.replace(/[\u2068\u2069]/g, "").replace(/\s+/g, " ").trim())`,
		browsertest.JS(selector))
}

func expectAbsent(t *testing.T, page *browsertest.Page, unwanted ...string) {
	t.Helper()
	html := browsertest.Eval[string](page, "document.documentElement.outerHTML")
	for _, text := range unwanted {
		if strings.Contains(html, text) {
			t.Errorf("the page holds %q", text)
		}
	}
}
