package latest

import (
	"context"
	"errors"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// count is a refresh that takes a second, and returns how many have been completed.
func count(ctx context.Context) func(int) (int, error) {
	return func(last int) (int, error) { return last + 1, sleepUntil(ctx, time.Now().Add(time.Second), nil) }
}

func expect(t *testing.T, v *Value[int], patience time.Duration, want int) {
	t.Helper()
	if got, err := v.Get(t.Context(), patience, count(t.Context())); got != want || err != nil {
		t.Errorf("got the outcome of refresh %d (%v), want that of %d", got, err, want)
	}
}

func TestCallersShareOnlyARefreshThatBeganAfterThem(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := New[int]()
		var callers sync.WaitGroup
		callers.Go(func() { expect(t, v, 0, 1) })
		for range 9 {
			time.Sleep(100 * time.Millisecond)
			callers.Go(func() { expect(t, v, 0, 2) })
		}
		callers.Wait()
		expect(t, v, 0, 3)
	})
}

func TestPatientCallersGatherForOneRefresh(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := New[int]()
		expect(t, v, time.Minute, 1)
		var callers sync.WaitGroup
		for range 9 {
			time.Sleep(5 * time.Second)
			callers.Go(func() { expect(t, v, time.Minute, 2) })
		}
		callers.Wait()
	})
}

func TestAPatientCallerSharesTheRefreshOfOneWithNoPatience(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := New[int]()
		expect(t, v, 0, 1)
		var callers sync.WaitGroup
		callers.Go(func() { expect(t, v, time.Minute, 2) })
		for _, want := range []int{2, 3} {
			time.Sleep(5 * time.Second)
			expect(t, v, 0, want)
		}
		callers.Wait()
	})
}

func TestACallerWhoLeavesFailsNobodyElse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		v := New[int]()
		var callers sync.WaitGroup
		callers.Go(func() { expect(t, v, 0, 1) })
		synctest.Wait()
		// It leaves half-way through the second refresh, which it began for both.
		leaving, cancel := context.WithTimeout(t.Context(), 1800*time.Millisecond)
		defer cancel()
		callers.Go(func() {
			if _, err := v.Get(leaving, 0, count(leaving)); !errors.Is(err, context.DeadlineExceeded) {
				t.Errorf("the caller who left got %v", err)
			}
		})
		synctest.Wait()
		expect(t, v, 0, 2)
		callers.Wait()
	})
}
