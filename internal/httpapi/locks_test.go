package httpapi_test

import (
	"context"
	"slices"
	"testing"
	"time"

	"contig/internal/store"
	"contig/internal/testkit/apitest"
)

// whileLocked runs calls with the tournament's lock held, and fails if any of them comes to wait for it.
func (w *world) whileLocked(t *testing.T, calls func()) {
	ctx, stop := context.WithCancel(t.Context())
	locked, waited := make(chan struct{}), make(chan bool)
	go func() {
		waiting := false
		_ = w.server.DB.Write(ctx, func(q *store.Queries) error {
			err := q.LockAlone(ctx, w.ID)
			for close(locked); err == nil && !waiting && ctx.Err() == nil; time.Sleep(2 * time.Millisecond) {
				err = w.server.DB.Pool().QueryRow(t.Context(), `SELECT EXISTS (SELECT FROM pg_stat_activity
					WHERE datname = current_database() AND wait_event = 'advisory')`).Scan(&waiting)
			}
			if err != nil {
				t.Errorf("holding the lock: %v", err)
			}
			return nil
		})
		waited <- waiting
	}()
	<-locked
	defer func() {
		if stop(); <-waited {
			t.Error("a request waited for the tournament's lock")
		}
	}()
	calls()
}

func TestNoStrangerWaitsForATournamentsLock(t *testing.T) {
	w := newWorld(t)
	w.walk(t, func(t *testing.T, v visit) {
		if !slices.Contains([]audience{organizers, anyTable, ownTable, organizersOfTable}, v.who) {
			return
		}
		strangers := []*apitest.Client{w.stranger, w.farTable, w.club}
		if v.who != anyTable {
			strangers = append(strangers, w.table2)
		}
		w.whileLocked(t, func() {
			for _, stranger := range strangers {
				if status := v.send(t, stranger, v.body).Status; status != 403 && status != 404 {
					t.Errorf("got %d", status)
				}
			}
		})
	})
}

func TestChoosingATournamentsIDDoesNotTakeItsLock(t *testing.T) {
	w := newWorld(t)
	w.whileLocked(t, func() {
		w.stranger.Post("/tournaments", M{"id": w.ID, "name": "Spring"}).Problem(409, "id_reused")
		w.stranger.Post("/practice-links", M{"id": w.ID, "name": "Club"}).Expect(201)
	})
}
