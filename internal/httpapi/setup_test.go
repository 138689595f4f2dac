package httpapi_test

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/google/uuid"

	"contig/internal/game/play"
	"contig/internal/httpapi"
	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

type M = apitest.M

// want compares two values as JSON, so that a pointer equals what it points at.
func want(t testing.TB, what string, got, wanted any) {
	t.Helper()
	if g, w := encode(t, got), encode(t, wanted); g != w {
		t.Errorf("%s: got %.1500s, want %.1500s", what, g, w)
	}
}

func encode(t testing.TB, value any) string {
	t.Helper()
	data, err := json.Marshal(value)
	noError(t, err)
	return string(data)
}

func decode[T any](t testing.TB, text string) (value T) {
	t.Helper()
	noError(t, json.Unmarshal([]byte(text), &value))
	return value
}

func noError(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func fileAt(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(name)
	noError(t, err)
	return data
}

// atOnce makes n calls at the same moment.
func atOnce(n int, call func(i int) apitest.Reply) []apitest.Reply {
	replies := make([]apitest.Reply, n)
	start := make(chan struct{})
	var calls sync.WaitGroup
	for i := range n {
		calls.Go(func() {
			<-start
			replies[i] = call(i)
		})
	}
	close(start)
	calls.Wait()
	return replies
}

func countStatuses(replies []apitest.Reply) map[int]int {
	counts := map[int]int{}
	for _, reply := range replies {
		counts[reply.Status]++
	}
	return counts
}

// serve starts a parallel test's server, and signs its admin in.
func serve(t *testing.T) (*apitest.Server, *apitest.Client) {
	t.Parallel()
	server := apitest.Start(t)
	return server, server.Admin()
}

// within is the same caller in a subtest.
func within(t testing.TB, c *apitest.Client) *apitest.Client {
	return &apitest.Client{T: t, URL: c.URL, Token: c.Token}
}

// desk is an organizer at one tournament.
type desk struct {
	*apitest.Client
	id uuid.UUID
}

// organize makes a tournament with so many children in grade 4, named Child 1 and so on.
func organize(c *apitest.Client, settings M, children int) desk {
	c.T.Helper()
	d := desk{c, apitest.As[tournament.Tournament](c.Post("/tournaments", merge(M{"name": "Contig Day"}, settings)), 201).ID}
	if children > 0 {
		var sheet strings.Builder
		sheet.WriteString("Name,Grade\n")
		for i := range children {
			fmt.Fprintf(&sheet, "Child %d,4\n", i+1)
		}
		d.enroll(sheet.String())
	}
	return d
}

func merge(objects ...M) M {
	all := M{}
	for _, object := range objects {
		for name, value := range object {
			all[name] = value
		}
	}
	return all
}

func (d desk) at(parts ...any) string {
	return apitest.Path(append([]any{"/tournaments", d.id}, parts...)...)
}

func (d desk) enroll(sheet any) tournament.Imported {
	d.T.Helper()
	return apitest.As[tournament.Imported](d.Post(d.at("players/import"), sheet), 200)
}

func (d desk) players() []tournament.Player {
	return apitest.Items[tournament.Player](d.Get(d.at("players")))
}

func (d desk) seat(number int) tournament.Round {
	d.T.Helper()
	return apitest.As[tournament.Round](d.Post(d.at("rounds"), M{"number": number}), 201)
}

func (d desk) round(number int) tournament.Round {
	return apitest.As[tournament.Round](d.Get(d.at("rounds", number)), 200)
}

func (d desk) standings() tournament.Standings {
	return apitest.As[tournament.Standings](d.Get(d.at("standings")), 200)
}

func (d desk) conflicts() []play.Conflict {
	return apitest.Items[play.Conflict](d.Get(d.at("conflicts")))
}

// scoreOnPaper enters a round's totals by name, with 0 for anyone left out.
func (d desk) scoreOnPaper(round tournament.Round, points map[string]int) {
	d.T.Helper()
	for _, game := range round.Games {
		var totals []int
		for _, seat := range game.Seats {
			totals = append(totals, points[seat.Name])
		}
		b := board{d.Client, game.ID}
		d.Put(b.at("result"), M{"totals": totals, "version": b.game().Version}).Expect(200)
	}
}

// board is a caller at one game.
type board struct {
	*apitest.Client
	id uuid.UUID
}

func practice(c *apitest.Client, rules M) board {
	c.T.Helper()
	return board{c, apitest.As[play.Game](c.Post("/games", M{"players": []string{"Ada", "Ben"}, "rules": rules}), 201).ID}
}

// onlyTable seats a tournament of two children, and returns their game.
func onlyTable(c *apitest.Client, settings M) (desk, board) {
	c.T.Helper()
	d := organize(c, merge(M{"round_count": 1}, settings), 2)
	return d, board{c, d.seat(1).Games[0].ID}
}

func (b board) at(parts ...any) string {
	return apitest.Path(append([]any{"/games", b.id}, parts...)...)
}

func (b board) game() play.Game { return apitest.As[play.Game](b.Get(b.at()), 200) }

func (b board) log() []play.Entry { return apitest.Items[play.Entry](b.Get(b.at("log"))) }

// enter posts an entry that must be applied.
func (b board) enter(kind string, body any) play.Outcome {
	b.T.Helper()
	return apitest.As[play.Outcome](b.Post(b.at(kind), body), 201)
}

// claim is a turn with the dice 3, 4 and 2, which make 9, 10 and 14 among others.
func claim(square int, more ...M) M {
	return merge(M{"dice": []int{3, 4, 2}, "square": square}, merge(more...))
}

func passTurn() M { return M{"dice": []int{3, 4, 2}, "pass": true} }

func squaresPlayed(game play.Game) []*int {
	squares := []*int{}
	for _, turn := range game.Turns {
		squares = append(squares, turn.Square)
	}
	return squares
}

// hold posts an entry that must be held for this reason.
func (b board) hold(kind string, body any, reason string) httpapi.Problem {
	b.T.Helper()
	p := b.Post(b.at(kind), body).Problem(409, reason)
	if !p.Held || p.ConflictID == "" {
		b.T.Fatalf("the entry was not held: %+v", p)
	}
	return p
}

// tablet numbers entries as a tablet does, each after the one before.
type tablet struct{ head uuid.UUID }

// tablet starts from the game before any entry.
func (b board) tablet() *tablet { return &tablet{b.id} }

func (tab *tablet) next(bodies ...M) M {
	entry := merge(merge(bodies...), M{"id": uuid.New(), "after": tab.head})
	tab.head = entry["id"].(uuid.UUID)
	return entry
}

// keep settles a conflict.
func (d desk) keep(conflict any, version string) {
	d.T.Helper()
	d.Post(apitest.Path("/conflicts", conflict, "resolve"), M{"keep": version}).Expect(200)
}
