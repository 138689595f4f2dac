package tournament_test

import (
	"bufio"
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/httpapi"
	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

// screen reads an event stream.
type screen struct {
	t     *testing.T
	lines *bufio.Scanner
}

// noHeartbeat leaves changes as the only cause of events.
func noHeartbeat(c *httpapi.Config) { c.Heartbeat = time.Hour }

// connect opens a stream. Go's client asks for gzip, and undoes it.
func connect(t *testing.T, c *apitest.Client, at string) screen {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, c.URL+"/api/v1"+at, nil)
	equal(t, "making the request", err, nil)
	if c.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.Token)
	}
	response, err := http.DefaultClient.Do(request)
	equal(t, "connecting", err, nil)
	t.Cleanup(func() { _ = response.Body.Close() })
	equal(t, "the content type", response.Header.Get("Content-Type"), "text/event-stream")
	return screen{t, bufio.NewScanner(response.Body)}
}

// watch opens a stream of hints, and takes the event that comes on connecting.
func watch(t *testing.T, c *apitest.Client, at string) screen {
	t.Helper()
	s := connect(t, c, at)
	games, open := s.next()
	equal(t, "the first event", []any{len(games), open}, []any{0, true})
	return s
}

// data reads the next event's, which is empty once the stream has ended.
func (s screen) data() string {
	s.t.Helper()
	for s.lines.Scan() {
		if data, isData := strings.CutPrefix(s.lines.Text(), "data: "); isData {
			return data
		}
		if !slices.Contains([]string{"", ":", "event: changed", "event: update"}, s.lines.Text()) {
			s.t.Fatalf("the stream has the line %q", s.lines.Text())
		}
	}
	equal(s.t, "how the stream ended", s.lines.Err(), nil)
	return ""
}

// next reads an event, which may hold nothing but game ids.
func (s screen) next() (games []uuid.UUID, open bool) {
	s.t.Helper()
	data := s.data()
	if data == "" {
		return nil, false
	}
	var hint struct {
		GameIDs []uuid.UUID `json:"game_ids"`
	}
	decoder := json.NewDecoder(strings.NewReader(data))
	decoder.DisallowUnknownFields()
	equal(s.t, "reading an event", decoder.Decode(&hint), nil)
	return hint.GameIDs, true
}

// hearsOfEverything waits for an event that names no games.
func (s screen) hearsOfEverything() {
	s.t.Helper()
	for {
		games, open := s.next()
		equal(s.t, "the stream is open", open, true)
		if len(games) == 0 {
			return
		}
	}
}

func (s screen) ends() {
	s.t.Helper()
	for open := true; open; {
		_, open = s.next()
	}
}

func (g *gym) publish() string {
	g.T.Helper()
	return path("/public", apitest.As[tournament.PublicLink](g.Post(g.At("public-link"), M{}), created).Slug)
}

func TestEventsReachEveryServer(t *testing.T) {
	t.Parallel()
	here := signedIn(apitest.Start(t, noHeartbeat))
	there := apitest.StartOn(t, here.DatabaseURL, noHeartbeat)
	g := here.gym(t, nil, 4)
	game := g.seat(1).Round(1).Games[0]
	public := g.publish()
	keeper, _ := there.Scorekeeper(g.Client, g.ID)
	second := there.Organizer("second@example.org")
	account := apitest.As[tournament.Organizer](g.Post(g.At("organizers"), M{"email": "second@example.org"}), created)

	desk, wall := watch(t, g.Client, g.At("events")), watch(t, there.Anonymous(), public+"/events")
	table, office := watch(t, keeper, g.At("events")), watch(t, second, g.At("events"))
	screens := []screen{desk, wall, table, office}

	// Events of the setting up may still be on their way, and a turn's event can merge with
	// one. Turns go on until each screen has had one that names the game.
	b := g.tablet(game)
	for _, s := range screens {
		for games := []uuid.UUID(nil); len(games) == 0; {
			b.send("turns", M{"dice": diceFor(9), "pass": true}).Expect(created)
			b.send("undo", nil).Expect(created)
			var open bool
			games, open = s.next()
			equal(t, "the stream is open", open, true)
			equal(t, "other games named", len(without(games, ids(game.ID))), 0)
		}
	}
	g.as(second).add(M{"name": "Ada " + marker})
	for _, s := range screens {
		s.hearsOfEverything()
	}

	g.Delete(g.At("public-link")).Expect(done)
	wall.ends()
	g.Delete(g.At("organizers", account.ID)).Expect(done)
	office.ends()
	second.Get(g.At("events")).Expect(notFound)
	g.Delete(g.At()).Expect(done)
	desk.ends()
}

func TestAHeartbeatEndsARevokedPassesStream(t *testing.T) {
	t.Parallel()
	s := signedIn(apitest.Start(t, func(c *httpapi.Config) { c.Heartbeat = 50 * time.Millisecond }))
	g := s.gym(t, nil)
	keeper, pass := s.Scorekeeper(g.Client, g.ID)
	table := watch(t, keeper, g.At("events"))
	table.hearsOfEverything()
	g.Delete(path("/passes", pass.ID)).Expect(done)
	table.ends()
}

func TestAStreamLeftOpenIsNotContactFromATablet(t *testing.T) {
	t.Parallel()
	s := signedIn(apitest.Start(t, noHeartbeat))
	g := s.gym(t, nil)
	keeper, _ := s.Scorekeeper(g.Client, g.ID)
	table := watch(t, keeper, g.At("events"))
	lastSeen := func() time.Time { return *apitest.Items[access.Pass](g.Get(g.At("passes")))[0].LastSeenAt }
	connected := lastSeen()

	s.Advance(time.Minute)
	g.publish() // which makes the stream check its access again
	table.hearsOfEverything()
	if seen := lastSeen(); !seen.Equal(connected) {
		t.Errorf("the last contact moved from %v to %v with no request", connected, seen)
	}
	keeper.Get(g.At("games")).Expect(200)
	if !lastSeen().After(connected) {
		t.Error("a request did not count as contact")
	}
}

func TestATabletHearsOnlyOfItsOwnTables(t *testing.T) {
	t.Parallel()
	s := signedIn(apitest.Start(t, noHeartbeat))
	g := s.gym(t, nil, 4)
	keeper, _ := s.Scorekeeper(g.Client, g.ID, 1)
	table := watch(t, keeper, g.At("events"))
	games := g.seat(1).Round(1).Games
	own, next := g.tablet(games[0]), g.tablet(games[1])
	// The first turns' events may merge with that of the seating.
	var heard []uuid.UUID
	for open := true; open && len(heard) == 0; heard, open = table.next() {
		next.mark(9).send("undo", nil).Expect(created)
		own.mark(9).send("undo", nil).Expect(created)
	}
	equal(t, "the games named", heard, ids(games[0].ID))
}

func TestARushOfTurnsIsGatheredIntoFewEvents(t *testing.T) {
	t.Parallel()
	s := signedIn(apitest.Start(t, noHeartbeat))
	g := s.gym(t, nil, 2)
	table := g.tablet(g.seat(1).Round(1).Games[0])
	wall := watch(t, s.Anonymous(), g.publish()+"/events")
	began := time.Now()
	for range 10 {
		table.mark(9).send("undo", nil).Expect(created)
		time.Sleep(60 * time.Millisecond) // longer than the hub itself gathers for
	}
	g.Delete(g.At("public-link")).Expect(done)
	events := 0
	for _, open := wall.next(); open; _, open = wall.next() {
		events++
	}
	if most := 3 + int(time.Since(began).Seconds()); events == 0 || events > most {
		t.Errorf("%d events came, and from 1 to %d should have", events, most)
	}
}

func TestAQuietStreamLeavesOutItsOwnTurnsAndMarksItsHeartbeats(t *testing.T) {
	t.Parallel()
	s := signedIn(apitest.Start(t, noHeartbeat))
	g := s.gym(t, nil, 4)
	games := g.seat(1).Round(1).Games
	keeper, _ := s.Scorekeeper(g.Client, g.ID, 1, 2)
	quiet, plain := watch(t, keeper, g.At("events?quiet=true")), watch(t, keeper, g.At("events"))
	own, others := g.as(keeper).tablet(games[0]), g.tablet(games[1])
	// The first turns' events may merge with that of the seating.
	named := func(stream screen) (heard []uuid.UUID) {
		for open := true; open && !slices.Contains(heard, games[1].ID); {
			own.mark(9).send("undo", nil).Expect(created)
			others.mark(9).send("undo", nil).Expect(created)
			var more []uuid.UUID
			more, open = stream.next()
			heard = append(heard, more...)
		}
		return heard
	}
	equal(t, "the games named on a quiet stream", named(quiet), ids(games[1].ID))
	equal(t, "a plain stream names its own", slices.Contains(named(plain), games[0].ID), true)

	brief := apitest.StartOn(t, s.DatabaseURL, func(c *httpapi.Config) { c.Heartbeat = time.Millisecond }).As(keeper.Token)
	for query, want := range map[string]string{"?quiet=true": `{"heartbeat":true}`, "": "{}"} {
		equal(t, "a heartbeat of events"+query, watch(t, brief, g.At("events"+query)).data(), want)
	}
}
