package throttle_test

import (
	"context"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"contig/internal/tools/throttle"
)

// The clock here is synctest's, so no real time passes.
func TestGuessingIsSlowedAndNobodyIsLockedOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		limit := throttle.New(5, time.Second)
		took := func(key string, attempts int, fail bool) time.Duration {
			began := time.Now()
			var all sync.WaitGroup
			for range attempts {
				all.Go(func() {
					if err := limit.Do(t.Context(), key, func() bool { return fail }); err != nil {
						t.Error(err)
					}
				})
			}
			all.Wait()
			return time.Since(began)
		}
		for _, step := range []struct {
			what      string
			got, want time.Duration
		}{
			{"200 tablets signing in at once", took("gym", 200, false), 0},
			{"5 slips", took("gym", 5, true), 0},
			{"100 guesses at once", took("gym", 100, true), 100 * time.Second},
			{"a right code after them", took("gym", 1, false), 0},
			{"a slip at another address", took("home", 1, true), 0},
		} {
			if step.got != step.want {
				t.Errorf("%s took %v, want %v", step.what, step.got, step.want)
			}
		}
		time.Sleep(2 * time.Hour)
		if got := took("gym", 5, true); got != 0 {
			t.Errorf("two hours later, 5 slips took %v", got)
		}
	})
}

func TestOneWhoHangsUpGetsNoGuess(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		limit := throttle.New(0, time.Minute)
		var first sync.WaitGroup
		first.Go(func() { _ = limit.Do(t.Context(), "key", func() bool { return true }) })
		synctest.Wait()
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		ran := false
		if err := limit.Do(ctx, "key", func() bool { ran = true; return true }); err == nil || ran {
			t.Errorf("got %v, and the attempt ran: %v", err, ran)
		}
		first.Wait()
	})
}
