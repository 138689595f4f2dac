package tournament_test

import (
	"fmt"
	"maps"
	"net/http"
	"os"
	"reflect"
	"slices"
	"testing"

	"github.com/google/uuid"

	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/pgtest"
	"contig/internal/tournament"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

type M = apitest.M

const (
	ok       = http.StatusOK
	created  = http.StatusCreated
	done     = http.StatusNoContent
	denied   = http.StatusForbidden
	notFound = http.StatusNotFound
	conflict = http.StatusConflict
	invalid  = http.StatusUnprocessableEntity
)

var path = apitest.Path

// site is a server, which subtests share, with its admin signed in.
type site struct {
	*apitest.Server
	token string
}

func newSite(t *testing.T) site {
	t.Helper()
	t.Parallel()
	return signedIn(apitest.Start(t))
}

func signedIn(s *apitest.Server) site { return site{s, s.Admin().Token} }

// gym is a desk with the further steps that only this package's tests take.
type gym struct {
	apitest.Desk
	site  site
	added int
}

// gym makes a tournament with a fixed draw, and so many children in grade 4, grade 5 and so on.
func (s site) gym(t testing.TB, settings M, children ...int) *gym {
	t.Helper()
	admin := s.As(s.token).Within(t)
	g := &gym{Desk: admin.Organize(apitest.Merge(M{"name": "Spring Day", "seed": 7}, settings), 0), site: s}
	sheet := ""
	for i, n := range children {
		for range n {
			sheet += fmt.Sprintf("%s,%d\n", g.nextName(), 4+i)
		}
	}
	if sheet != "" {
		g.Enroll("Name,Grade\n" + sheet)
	}
	return g
}

// run is a parallel subtest with a tournament of its own.
func (s site) run(t *testing.T, name string, settings M, children []int, test func(*testing.T, *gym)) {
	t.Run(name, func(t *testing.T) {
		t.Parallel()
		test(t, s.gym(t, settings, children...))
	})
}

// as is the same tournament, seen by someone else.
func (g *gym) as(c *apitest.Client) *gym {
	return &gym{Desk: c.Within(g.T).DeskOf(g.ID), site: g.site}
}

func (g *gym) nextName() string {
	g.added++
	return childName(g.added)
}

func childName(n int) string {
	return fmt.Sprintf("Kim%c%c%c Lee", 'a'+n/676, 'a'+n/26%26, 'a'+n%26)
}

func (g *gym) add(fields M) uuid.UUID {
	g.T.Helper()
	body := M{"name": g.nextName(), "grade": 4}
	maps.Copy(body, fields)
	return apitest.As[tournament.Player](g.Post(g.At("players"), body), created).ID
}

func (g *gym) patch(child uuid.UUID, fields M) apitest.Reply {
	return g.Patch(path("/players", child), fields)
}

func (g *gym) settings() tournament.Tournament {
	g.T.Helper()
	return apitest.As[tournament.Tournament](g.Get(g.At()), ok)
}

func (g *gym) player(id uuid.UUID) tournament.Player {
	g.T.Helper()
	return apitest.As[tournament.Player](g.Get(path("/players", id)), ok)
}

// seat seats the rounds up to this one.
func (g *gym) seat(through int) *gym {
	g.T.Helper()
	for n := g.settings().RoundsSeated + 1; n <= through; n++ {
		g.Seat(n)
	}
	return g
}

func (g *gym) start(round int) {
	g.T.Helper()
	g.Post(g.At("rounds", round, "start"), M{}).Expect(ok)
}

func (g *gym) game(id uuid.UUID) play.Game {
	g.T.Helper()
	return g.BoardOf(id).Game()
}

func (g *gym) row(child uuid.UUID) tournament.Standing {
	g.T.Helper()
	for _, division := range g.Standings().Divisions {
		for _, row := range division.Rows {
			if row.PlayerID == child {
				return row
			}
		}
	}
	g.T.Fatalf("the standings lack %s", child)
	return tournament.Standing{}
}

func (g *gym) paper(game play.Game, totals ...int) {
	g.T.Helper()
	g.Put(path("/games", game.ID, "result"), M{"totals": totals}).Expect(ok)
}

// score enters paper results for a round's games that have not begun: 10 points, or those given.
func (g *gym) score(round int, points map[uuid.UUID]int) {
	g.T.Helper()
	for _, game := range g.Round(round).Games {
		totals := slices.Repeat([]int{10}, len(game.Seats))
		for i, id := range seatsOf(game) {
			if n, given := points[id]; given {
				totals[i] = n
			}
		}
		if game.Status == "ready" {
			g.paper(game, totals...)
		}
	}
}

// seatsOf lists a game's players, with uuid.Nil for a stand-in.
func seatsOf(game play.Game) []uuid.UUID {
	ids := make([]uuid.UUID, len(game.Seats))
	for i, seat := range game.Seats {
		if seat.PlayerID != nil {
			ids[i] = *seat.PlayerID
		}
	}
	return ids
}

func ids(list ...uuid.UUID) []uuid.UUID { return list }

func each[T, V any](items []T, value func(T) V) []V {
	values := make([]V, len(items))
	for i, item := range items {
		values[i] = value(item)
	}
	return values
}

func equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

func sameSet[T any](t testing.TB, what string, got, want []T) {
	t.Helper()
	sorted := func(items []T) []string {
		return slices.Sorted(slices.Values(each(items, func(item T) string { return fmt.Sprintf("%+v", item) })))
	}
	equal(t, what, sorted(got), sorted(want))
}
