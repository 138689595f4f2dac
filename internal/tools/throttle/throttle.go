// Package throttle slows down guessing without locking anyone out. After too
// many failures under one key, attempts go one at a time and each failure is
// followed by a pause. A right answer only ever waits its turn. It knows
// nothing of what is being guessed, or of HTTP.
package throttle

import (
	"context"
	"sync"
	"time"
)

// forgetEvery is how quickly a key's failures are forgiven, one by one.
const forgetEvery = time.Minute

// Throttle counts the failures under each key.
type Throttle struct {
	free  float64
	pause time.Duration

	mu      sync.Mutex
	keys    map[string]*record
	sweepAt int
}

type record struct {
	failures float64 // attempts under way count too, so that a burst gains nothing
	at       time.Time
	turn     chan struct{}
}

// New allows this many failures a key at full speed, and then pauses after each.
func New(free int, pause time.Duration) *Throttle {
	return &Throttle{free: float64(free), pause: pause, keys: map[string]*record{}}
}

// Do runs an attempt, which reports whether it failed. It returns an error only if ctx ends before the attempt's turn.
func (t *Throttle) Do(ctx context.Context, key string, attempt func() (failed bool)) error {
	r, slowed := t.count(key, 1)
	failed := false
	defer func() {
		if !failed {
			t.count(key, -1)
		}
	}()
	if !slowed {
		failed = attempt()
		return nil
	}
	select {
	case r.turn <- struct{}{}:
	case <-ctx.Done():
		return ctx.Err()
	}
	defer func() { <-r.turn }()
	if failed = attempt(); failed {
		time.Sleep(t.pause) // even if the guesser has hung up, or hanging up would be the way round it
	}
	return nil
}

func (t *Throttle) count(key string, change float64) (r *record, slowed bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	now := time.Now()
	if len(t.keys) > t.sweepAt {
		for other, r := range t.keys {
			if r.left(now) == 0 && len(r.turn) == 0 {
				delete(t.keys, other)
			}
		}
		t.sweepAt = 2*len(t.keys) + 1000
	}
	if r = t.keys[key]; r == nil {
		r = &record{turn: make(chan struct{}, 1)}
		t.keys[key] = r
	}
	r.failures, r.at = max(0, r.left(now)+change), now
	return r, r.failures > t.free
}

func (r *record) left(now time.Time) float64 {
	return max(0, r.failures-float64(now.Sub(r.at))/float64(forgetEvery))
}
