package httpapi

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"time"

	"github.com/google/uuid"
	"golang.org/x/time/rate"

	"contig/internal/store"
	"contig/internal/store/live"
)

// Each event makes a screen fetch. A stream sends so many at once, which is all that a small
// tournament needs, and after that one for each eventGap, however many tables are playing.
const (
	signedInBurst = 20
	publicBurst   = 3
	eventGap      = time.Second
)

// quietBeats is how many heartbeats a quiet stream sends for each check of its access. That check
// is only for a notice that was lost, and every table has such a stream.
const quietBeats = 4

// hint is the data of a changed event.
type hint struct {
	GameIDs   []uuid.UUID `json:"game_ids,omitempty"`
	Heartbeat bool        `json:"heartbeat,omitempty"`
}

// audible is what a listener may hear of: a tournament's games, or with only, some of them.
type audible struct {
	tournament uuid.UUID
	only       map[uuid.UUID]bool
	caller     uuid.UUID // the account or the pass; none for the public
}

// listener is sent hints about what allowed returns, for as long as it does.
type listener struct {
	burst   int
	quiet   bool
	allowed func(context.Context) (audible, error)
}

func (s *server) streamHints(r *request, l listener) error {
	may, err := l.allowed(r)
	if err != nil {
		return err
	}
	subscription := s.Hub.Subscribe(may.tournament)
	if l.quiet {
		subscription.Except(r.caller.SessionID)
	}
	if may.caller != uuid.Nil {
		subscription.Also(may.caller)
		// A game may have been seated, or a key revoked, before the subscription began.
		may, err = l.allowed(r)
		subscription.Only(may.only)
	}
	var conn *streamConn
	if err == nil {
		conn, err = s.detach(r, func(w io.Writer) error { return writeHint(w, hint{}) })
	}
	if err != nil {
		subscription.Close()
		return err
	}
	ctx, left := context.WithCancel(context.WithoutCancel(r.Context))
	go func() {
		conn.awaitLeaving()
		left()
	}()
	go func() {
		defer s.survive()
		defer conn.close()
		defer subscription.Close()
		s.sendHints(ctx, conn, l, subscription)
	}()
	return nil
}

func (s *server) sendHints(ctx context.Context, w io.Writer, l listener, subscription *live.Subscription) {
	heartbeat := time.NewTicker(s.Heartbeat)
	defer heartbeat.Stop()
	pace := rate.NewLimiter(rate.Every(eventGap), l.burst)
	for beats := 0; ; {
		changed, beat := s.waitFor(ctx, subscription.Ready(), heartbeat.C)
		if !changed && !beat {
			return
		}
		next := hint{Heartbeat: beat && l.quiet}
		if changed {
			if delay := pace.Reserve().Delay(); delay > 0 {
				if _, rested := s.waitFor(ctx, nil, time.After(delay)); !rested {
					return
				}
			}
			next.GameIDs = subscription.Take()
		}
		if next.Heartbeat {
			beats++
		}
		// A turn cannot change who may listen or to what, and turns are most of the traffic.
		if len(next.GameIDs) == 0 && (!next.Heartbeat || beats%quietBeats == 0) {
			may, err := l.allowed(ctx)
			if err != nil && !store.IsUnavailable(err) {
				return
			}
			subscription.Only(may.only)
		}
		if writeHint(w, next) != nil {
			return
		}
	}
}

func writeHint(w io.Writer, news hint) error {
	data, err := json.Marshal(news)
	if err == nil {
		_, err = fmt.Fprintf(w, "event: changed\ndata: %s\n\n", data)
	}
	return err
}

// waitFor waits for a change or a time. It reports neither if the caller leaves or the server stops.
func (s *server) waitFor(ctx context.Context, change <-chan struct{}, timer <-chan time.Time) (changed, timeUp bool) {
	select {
	case <-change:
		return true, false
	case <-timer:
		return false, true
	case <-ctx.Done():
	case <-s.Closing:
	}
	return false, false
}
