package tournament_test

import (
	"context"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"contig/internal/testkit/apitest"
)

func TestStuckReadsStopNoTurnAndEndWithTheirCallers(t *testing.T) {
	t.Parallel()
	s := signedIn(apitest.Start(t))
	g := s.gym(t, nil, 4)
	game := g.seat(1).Round(1).Games[0]

	// Snapshots read the divisions and single statements read the notes. A turn reads neither.
	blocker, err := pgx.Connect(t.Context(), s.DatabaseURL)
	equal(t, "connecting", err, nil)
	defer func() { _ = blocker.Close(t.Context()) }()
	_, err = blocker.Exec(t.Context(), "BEGIN; LOCK divisions, notes")
	equal(t, "locking", err, nil)
	waitForStuck := func(want int) {
		t.Helper()
		for stuck, limit := -1, time.Now().Add(30*time.Second); stuck != want; time.Sleep(10 * time.Millisecond) {
			const count = "SELECT count(*) FROM pg_locks l JOIN pg_database d ON d.oid = l.database WHERE NOT granted AND datname = current_database()"
			equal(t, "counting", blocker.QueryRow(t.Context(), count).Scan(&stuck), nil)
			if time.Now().After(limit) {
				t.Fatalf("%d statements are stuck, and %d should be", stuck, want)
			}
		}
	}

	staying, leave := context.WithCancel(t.Context())
	var readers sync.WaitGroup
	defer readers.Wait()
	defer leave()
	read := func(what string) {
		for range 30 {
			readers.Go(func() {
				request, _ := http.NewRequestWithContext(staying, http.MethodGet, s.URL+"/api/v1"+g.At(what), nil)
				request.Header.Set("Authorization", "Bearer "+g.Token)
				if response, err := http.DefaultClient.Do(request); err == nil {
					t.Errorf("a read of locked %s was answered: %s", what, response.Status)
					_ = response.Body.Close()
				}
			})
		}
	}
	read("standings")
	waitForStuck(5)
	g.Get("/sessions/current").Expect(http.StatusOK)
	read("notes")
	waitForStuck(12)
	g.Post(path("/games", game.ID, "turns"), M{"dice": diceFor(9), "square": 9}).Expect(created)

	leave()
	waitForStuck(0)
}
