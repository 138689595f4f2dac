// Package latest lets many callers share the work of bringing one value up to
// date, without any of them getting a value from before its own call.
package latest

import (
	"context"
	"sync/atomic"
	"time"
)

const (
	// restFactor keeps callers who never pause from giving one value more than a third of a processor.
	restFactor  = 2
	longestRest = 250 * time.Millisecond
)

// Value runs one refresh at a time, and numbers each as it begins. A caller notes
// the number when it arrives, and accepts the outcome of any later refresh. All
// who arrive during one refresh therefore share the next.
//
// A refresh runs on the context of one of its callers. If that one leaves, the work
// stops and the next caller begins again, so nothing is ever done for nobody.
type Value[T any] struct {
	begun atomic.Pointer[beginning] // that of the latest refresh

	turn     chan struct{} // whoever has filled it may use the fields below
	finished uint64        // the number of the refresh that gave value and err
	value    T
	err      error
	restTill time.Time
}

type beginning struct {
	number uint64
	at     time.Time
	next   chan struct{} // closed when another begins
}

// New makes a value that has yet to be refreshed.
func New[T any]() *Value[T] {
	v := &Value[T]{turn: make(chan struct{}, 1)}
	v.begun.Store(&beginning{next: make(chan struct{})})
	return v
}

// Get returns the outcome of a refresh that began after Get was called. Refresh is
// given the last value, or the zero one, which it must not change. A caller with
// patience begins none until the last is that old, so that more can share the next.
func (v *Value[T]) Get(ctx context.Context, patience time.Duration, refresh func(last T) (T, error)) (none T, err error) {
	arrived := v.begun.Load()
	if err := sleepUntil(ctx, arrived.at.Add(patience), arrived.next); err != nil {
		return none, err
	}
	select {
	case v.turn <- struct{}{}:
		defer func() { <-v.turn }()
	case <-ctx.Done():
		return none, ctx.Err()
	}
	if v.finished > arrived.number {
		return v.value, v.err
	}
	if err := sleepUntil(ctx, v.restTill, nil); err != nil {
		return none, err
	}

	began := &beginning{number: v.begun.Load().number + 1, at: time.Now(), next: make(chan struct{})}
	close(v.begun.Swap(began).next)
	value, err := refresh(v.value)
	if ctx.Err() != nil {
		return none, ctx.Err()
	}
	v.finished, v.value, v.err = began.number, value, err
	v.restTill = time.Now().Add(min(restFactor*time.Since(began.at), longestRest))
	return value, err
}

func sleepUntil(ctx context.Context, when time.Time, wake <-chan struct{}) error {
	if wait := time.Until(when); wait > 0 {
		select {
		case <-time.After(wait):
		case <-wake:
		case <-ctx.Done():
		}
	}
	return ctx.Err()
}
