// Package awake keeps an idle computer from going to sleep. It cannot overrule a closed lid or a
// flat battery, and does not know why the computer is needed.
package awake

import (
	"context"
	"log/slog"
	"sync/atomic"
	"time"
)

const (
	lookEvery = 2 * time.Second
	// restFactor times a look's own duration is added to the pause, so that a large database is asked less often.
	restFactor = 50
)

// Keeper holds the computer awake for as long as it is needed.
//
// It asks whether that is so again and again, so nothing has to tell it. Each system's hold belongs
// to this process, and ends with it even when it is killed.
type Keeper struct {
	refused atomic.Bool
	stop    context.CancelFunc
	done    chan struct{}
}

// Start keeps the computer awake whenever needed says so, until Stop.
func Start(ctx context.Context, needed func(context.Context) (bool, error), log *slog.Logger) *Keeper {
	k := &Keeper{done: make(chan struct{})}
	ctx, k.stop = context.WithCancel(ctx)
	go func() {
		defer close(k.done)
		for waitUntil(ctx, needed, true) {
			holding, release := context.WithCancel(ctx)
			held := make(chan struct{})
			go func() {
				defer close(held)
				k.refused.Store(false)
				if err := hold(holding); err != nil && holding.Err() == nil {
					k.refused.Store(true)
					log.Warn("this computer cannot be kept awake; switch sleep off in its power settings", "error", err)
				}
			}()
			waitUntil(ctx, needed, false)
			release()
			<-held
		}
	}()
	return k
}

// waitUntil reports false if ctx ends first. A question that fails changes nothing.
func waitUntil(ctx context.Context, needed func(context.Context) (bool, error), want bool) bool {
	for ctx.Err() == nil {
		began := time.Now()
		if got, err := needed(ctx); err == nil && got == want {
			return true
		}
		select {
		case <-time.After(min(lookEvery+restFactor*time.Since(began), 20*time.Second)):
		case <-ctx.Done():
		}
	}
	return false
}

// Refused reports whether the system turned down the latest hold.
func (k *Keeper) Refused() bool { return k.refused.Load() }

// Stop lets the computer sleep again.
func (k *Keeper) Stop() {
	k.stop()
	<-k.done
}
