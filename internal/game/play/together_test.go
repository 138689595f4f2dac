package play_test

import (
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"contig/internal/testkit/apitest"
)

// lock runs a statement in a transaction of its own, and keeps its locks until release.
func lock(t *testing.T, server *apitest.Server, statement string) (release func()) {
	conn, err := pgx.Connect(t.Context(), server.DatabaseURL)
	apitest.NoError(t, err)
	release = func() { _ = conn.Close(t.Context()) }
	t.Cleanup(release)
	_, err = conn.Exec(t.Context(), "BEGIN; "+statement)
	apitest.NoError(t, err)
	return release
}

func waitForStuck(t *testing.T, server *apitest.Server, least int) {
	t.Helper()
	const count = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
	for stuck, limit := 0, time.Now().Add(30*time.Second); stuck < least; time.Sleep(5 * time.Millisecond) {
		apitest.NoError(t, server.DB.Pool().QueryRow(t.Context(), count).Scan(&stuck))
		if time.Now().After(limit) {
			t.Fatalf("%d statements wait for a lock, and %d should", stuck, least)
		}
	}
}

// together holds up one call, so that these tables' turns gather and go in one call, and says which were stored the quick way.
func together(t *testing.T, server *apitest.Server, admin *apitest.Client, tables []*remembering) []bool {
	leader := remember(t, server, admin)
	release := lock(t, server, "LOCK entries IN SHARE MODE")
	var turns sync.WaitGroup
	turns.Go(func() { leader.quickly(leader.tablet.Next(apitest.Claim(9))) })
	waitForStuck(t, server, 1)
	stored := make([]bool, len(tables))
	for i, r := range tables {
		turns.Go(func() { stored[i] = r.quickly(r.tablet.Next(apitest.Claim(9))) })
	}
	for limit := time.Now().Add(30 * time.Second); server.DB.WaitingEntries() < len(tables) && time.Now().Before(limit); {
		time.Sleep(time.Millisecond)
	}
	apitest.Want(t, "turns that wait for the next call", server.DB.WaitingEntries(), len(tables))
	release()
	turns.Wait()
	return stored
}

func TestTurnsThatGoTogetherAreEachCheckedAlone(t *testing.T) {
	server, admin := apitest.Serve(t)
	var tables []*remembering
	for range 6 {
		tables = append(tables, remember(t, server, admin))
	}
	lock(t, server, "SELECT FROM games WHERE id = '"+tables[1].ID.String()+"' FOR UPDATE")
	lock(t, server, "SELECT pg_advisory_xact_lock(hashtextextended('"+tables[2].desk.ID.String()+"', 0))")
	admin.Delete(apitest.Path("/passes", tables[3].pass.ID)).Expect(http.StatusNoContent)
	tables[4].sql("UPDATE games SET totals = totals WHERE id = GAME")

	want := []bool{true, false, false, false, false, true}
	apitest.Want(t, "stored", together(t, server, admin, tables), want)
	for i, r := range tables {
		apitest.Want(t, "the game has the turn", len(admin.BoardOf(r.ID).Log()) == 2, want[i])
	}
}

func TestAnEntryThatPostgresRefusesFailsNoOther(t *testing.T) {
	server, admin := apitest.Serve(t)
	good, bad := remember(t, server, admin), remember(t, server, admin)
	bad.sql("ALTER TABLE entries ADD CHECK (game_id <> GAME) NOT VALID")
	head := good.tablet.Head
	apitest.Want(t, "stored the quick way", together(t, server, admin, []*remembering{good, bad}), []bool{false, false})
	good.tablet.Head = head
	good.Enter("turns", good.tablet.Next(apitest.Claim(9)))
	apitest.Want(t, "turns, once it has gone the whole way", len(good.Game().Turns), 2)
}

func TestTurnsThatWaitForOneTournamentStopNoneInAnother(t *testing.T) {
	server, admin := apitest.Serve(t)
	busy, other := remember(t, server, admin), remember(t, server, admin)
	release := lock(t, server, "SELECT pg_advisory_xact_lock(hashtextextended('"+busy.desk.ID.String()+"', 0))")
	turn := busy.tablet.Next(apitest.Claim(9))
	var waiting sync.WaitGroup
	waiting.Go(func() {
		replies := apitest.AtOnce(30, func(int) apitest.Reply { return busy.Post(busy.At("turns"), turn) })
		apitest.Want(t, "the replies to one turn", apitest.CountStatuses(replies), map[int]int{http.StatusCreated: 1, http.StatusOK: 29})
	})
	waitForStuck(t, server, 5)
	other.Enter("turns", other.tablet.Next(apitest.Claim(9)))
	release()
	waiting.Wait()
}
