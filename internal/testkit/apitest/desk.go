package apitest

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/google/uuid"

	"contig/internal/game/play"
	"contig/internal/tournament"
)

// Serve makes a test parallel, starts its server, and signs the admin in.
func Serve(t *testing.T) (*Server, *Client) {
	t.Helper()
	t.Parallel()
	server := Start(t)
	return server, server.Admin()
}

// Within is the same caller in a subtest.
func (c *Client) Within(t testing.TB) *Client { return &Client{T: t, URL: c.URL, Token: c.Token} }

// Desk is a caller at one tournament, usually its organizer. Its methods are
// the steps that must succeed; a test of a refusal posts to At's path itself.
type Desk struct {
	*Client
	ID uuid.UUID
}

// DeskOf is this caller at a tournament that exists.
func (c *Client) DeskOf(tournament uuid.UUID) Desk { return Desk{c, tournament} }

// Organize makes a tournament with so many children in grade 4, named Child 1 and so on.
func (c *Client) Organize(settings M, children int) Desk {
	c.T.Helper()
	d := c.DeskOf(As[tournament.Tournament](c.Post("/tournaments", Merge(M{"name": "Contig Day"}, settings)), http.StatusCreated).ID)
	if children > 0 {
		var roster strings.Builder
		roster.WriteString("Name,Grade\n")
		for i := range children {
			fmt.Fprintf(&roster, "Child %d,4\n", i+1)
		}
		d.Enroll(roster.String())
	}
	return d
}

// OnlyTable seats a tournament of two children, and returns their game.
func (c *Client) OnlyTable(settings M) (Desk, Board) {
	c.T.Helper()
	d := c.Organize(Merge(M{"round_count": 1}, settings), 2)
	return d, c.BoardOf(d.Seat(1).Games[0].ID)
}

// At is a path under the tournament's.
func (d Desk) At(parts ...any) string { return Path(append([]any{"/tournaments", d.ID}, parts...)...) }

// Enroll imports a roster, as text or as a file's bytes.
func (d Desk) Enroll(roster any) tournament.Imported {
	d.T.Helper()
	return As[tournament.Imported](d.Post(d.At("players/import"), roster), http.StatusOK)
}

// Players reads the roster.
func (d Desk) Players() []tournament.Player {
	d.T.Helper()
	return Items[tournament.Player](d.Get(d.At("players")))
}

// Seat seats the next round, which must have this number.
func (d Desk) Seat(number int) tournament.Round {
	d.T.Helper()
	return As[tournament.Round](d.Post(d.At("rounds"), M{"number": number}), http.StatusCreated)
}

// Round reads a round.
func (d Desk) Round(number int) tournament.Round {
	d.T.Helper()
	return As[tournament.Round](d.Get(d.At("rounds", number)), http.StatusOK)
}

// Standings reads the standings.
func (d Desk) Standings() tournament.Standings {
	d.T.Helper()
	return As[tournament.Standings](d.Get(d.At("standings")), http.StatusOK)
}

// Conflicts reads the open conflicts.
func (d Desk) Conflicts() []play.Conflict {
	d.T.Helper()
	return Items[play.Conflict](d.Get(d.At("conflicts")))
}

// ScoreOnPaper enters a round's totals by name, with 0 for anyone left out.
func (d Desk) ScoreOnPaper(round tournament.Round, points map[string]int) {
	d.T.Helper()
	for _, game := range round.Games {
		var totals []int
		for _, seat := range game.Seats {
			totals = append(totals, points[seat.Name])
		}
		b := d.BoardOf(game.ID)
		d.Put(b.At("result"), M{"totals": totals, "version": b.Game().Version}).Expect(http.StatusOK)
	}
}

// Keep settles a conflict for the "recorded" version or the "held" one.
func (c *Client) Keep(conflict any, version string) {
	c.T.Helper()
	c.Post(Path("/conflicts", conflict, "resolve"), M{"keep": version}).Expect(http.StatusOK)
}
