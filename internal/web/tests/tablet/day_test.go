package tablet_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
)

type M = apitest.M

var children = []string{"Ada Lindqvist", "Ben Okafor", "Cleo Marsh", "Dev Raman"}

// day is a tournament with every round seated, behind a network that a test can break.
type day struct {
	t         *testing.T
	server    *apitest.Server
	network   *browsertest.Network
	organizer *apitest.Client
	id        uuid.UUID
}

func newDay(t *testing.T, settings M, names ...string) *day {
	t.Helper()
	server := apitest.Start(t)
	d := &day{t: t, server: server, network: browsertest.NewNetwork(t, server.URL), organizer: server.Admin()}
	settings["name"], settings["seed"] = "Spring Contig Day", 1
	created := apitest.As[struct {
		ID     uuid.UUID `json:"id"`
		Rounds int       `json:"round_count"`
	}](d.organizer.Post("/tournaments", settings), http.StatusCreated)
	d.id = created.ID
	for _, name := range names {
		d.organizer.Post(d.path("players"), M{"name": name, "grade": 4}).Expect(http.StatusCreated)
	}
	for round := 1; round <= created.Rounds; round++ {
		if reply := d.organizer.Post(d.path("rounds"), M{"number": round}); reply.Status != http.StatusOK {
			reply.Expect(http.StatusCreated)
		}
	}
	return d
}

func (d *day) path(rest string) string { return apitest.Path("/tournaments", d.id, rest) }

func (d *day) pass(tables ...int) access.Pass {
	d.t.Helper()
	return apitest.As[access.Pass](d.organizer.Post(d.path("passes"), M{"tables": tables}), http.StatusCreated)
}

// game is table 1's game of a round, as the server has it.
func (d *day) game(round int) play.Game {
	d.t.Helper()
	return apitest.Items[play.Game](d.organizer.Get(d.path(fmt.Sprintf("games?table=1&round=%d", round))))[0]
}

func (d *day) log(game play.Game) []play.Entry {
	d.t.Helper()
	return apitest.Items[play.Entry](d.organizer.Get(apitest.Path("/games", game.ID, "log")))
}

func (d *day) conflicts() []play.Conflict {
	d.t.Helper()
	return apitest.Items[play.Conflict](d.organizer.Get(d.path("conflicts")))
}

// wantGame checks a round's squares, in the order played with 0 for none, and that nothing is held.
func (d *day) wantGame(round int, squares ...int) play.Game {
	d.t.Helper()
	game := d.game(round)
	got := make([]int, len(game.Turns))
	for i, turn := range game.Turns {
		if turn.Square != nil {
			got[i] = *turn.Square
		}
	}
	if !slices.Equal(got, squares) || game.OpenConflicts != 0 {
		d.t.Fatalf("round %d has the squares %v and %d conflicts, want %v and none", round, got, game.OpenConflicts, squares)
	}
	return game
}

// address is the tablet's page as a gym reaches it: over plain http, which is not a secure context.
func (d *day) address() string { return browsertest.Insecure(d.network.URL) + "/score" }

// sit opens table 1's link on a new tablet, and confirms the names.
func (d *day) sit() tablet {
	d.t.Helper()
	tab := open(d.t, browsertest.Start(d.t), d.address()+"#code="+d.pass(1).Code)
	tab.Click("Yes, start the game")
	return tab
}

// desk opens a page of the organizer's desk, on a laptop that is never cut off.
func (d *day) desk(page string) *browsertest.Page {
	d.t.Helper()
	address := fmt.Sprintf("%s/desk#token=%s&tournament=%s&page=%s", d.server.URL, d.organizer.Token, d.id, page)
	return browsertest.Start(d.t).Open(address, browsertest.Laptop)
}

// given returns the first names of a game's two players.
func given(game play.Game) (first, second string) {
	return strings.Fields(game.Seats[0].Name)[0], strings.Fields(game.Seats[1].Name)[0]
}
