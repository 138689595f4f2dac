package tablet_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"contig/internal/game/play"
	"contig/internal/httpapi"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
)

// beatEvery moves the day to a server with this heartbeat, and returns a list of the API requests since it was last called.
func (d *day) beatEvery(heartbeat time.Duration) (since func() []string) {
	server := apitest.StartOn(d.t, d.server.DatabaseURL, func(c *httpapi.Config) { c.Heartbeat = heartbeat })
	var mu sync.Mutex
	var seen []string
	proxy := browsertest.Proxy(d.t, server.URL)
	d.network.Serve(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if route, isAPI := strings.CutPrefix(r.URL.Path, "/api/v1"); isAPI {
			mu.Lock()
			seen = append(seen, r.Method+" "+particular.ReplaceAllString(route, "ID"))
			mu.Unlock()
		}
		proxy.ServeHTTP(w, r)
	}))
	return func() (taken []string) {
		mu.Lock()
		defer mu.Unlock()
		taken, seen = seen, nil
		return taken
	}
}

func TestAnOrdinaryTurnIsOneRequest(t *testing.T) {
	t.Parallel()
	d := newDay(t, M{"round_count": 1}, children[:2]...)
	d.server.Hub.Close() // the desk's earlier changes are no news
	since := d.beatEvery(time.Hour)
	tab := d.sit()
	// The first turn starts the round, which is news to every screen.
	tab.play(moves[0])
	tab.waitSaved()
	browsertest.Eventually(t, "the tablet to fall quiet", func() bool { time.Sleep(time.Second); return len(since()) == 0 })

	for _, m := range moves[1:6] {
		tab.play(m)
		tab.waitSaved()
	}
	time.Sleep(500 * time.Millisecond) // for an event that should not come
	apitest.Want(t, "the requests", since(), slices.Repeat([]string{"POST /games/ID/turns"}, 5))
	game := d.wantGame(1, squares(moves[:6])...)
	kept := browsertest.Eval[play.Game](tab.Page, fmt.Sprintf(`JSON.parse(localStorage["contig.score"]).games[%q].game`, game.ID))
	apitest.Want(t, "the game that the tablet made from the replies", kept, game)
}

func TestAHeartbeatIsOneRequestAndFindsAChangeWhoseEventWasLost(t *testing.T) {
	t.Parallel()
	d := newDay(t, M{"round_count": 1}, children[:2]...)
	d.server.Hub.Close() // the tablet's server hears nothing of the desk's
	since := d.beatEvery(300 * time.Millisecond)
	tab := d.sit()
	tab.play(moves[:2]...)
	tab.waitSaved()
	browsertest.Eventually(t, "heartbeats that fetch nothing", func() bool {
		time.Sleep(time.Second)
		requests := since()
		return len(requests) > 1 && slices.Equal(slices.Compact(requests), []string{"PUT /sessions/current/table"})
	})

	d.organizer.BoardOf(d.game(1).ID).Enter("turns", M{"dice": moves[2].dice, "square": moves[2].square})
	tab.WaitText("marked 22")
}
