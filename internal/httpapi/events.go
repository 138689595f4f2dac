package httpapi

import (
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"
	"golang.org/x/time/rate"

	"contig/internal/store"
)

const eventStreamType = "text/event-stream"

// Each event makes a screen fetch. A stream sends so many at once, which is all that a small
// tournament needs, and after that one for each eventGap, however many tables are playing.
const (
	signedInBurst = 20
	publicBurst   = 3
	eventGap      = time.Second
)

// hint is the data of a changed event.
type hint struct {
	GameIDs []uuid.UUID `json:"game_ids,omitempty"`
}

func (s *server) eventRoutes() {
	const about = "Server-sent changed events: one on connecting, one soon after each change, and one every 15 seconds. " +
		"In a rush, changes are gathered into one event a second. An event is only a hint to fetch again. With game_ids, only those games changed. The stream ends when its access does."
	content := func() map[string]*huma.MediaType {
		return map[string]*huma.MediaType{eventStreamType: {
			Schema: &huma.Schema{Type: huma.TypeString}, Example: "event: changed\ndata: {\"game_ids\":[\"" + exampleUUID + "\"]}\n\n",
		}}
	}
	write(s, route{
		at: "GET /tournaments/{id}/events", id: "watchTournament", tag: "Tournaments", summary: "Hear of changes",
		about: about + " Browsers read it with fetch, which can send the token. A pass for some tables hears of no other table's games.",
	}, content(), func(r *request, p *idParam) error {
		return s.stream(r, signedInBurst, func() (audible, error) {
			caller, err := s.Access.Recheck(r, r.token)
			if err != nil {
				return audible{}, err
			}
			if err := s.Tournaments.Watch(r, caller, p.ID); err != nil {
				return audible{}, err
			}
			only, err := s.Tournaments.GamesOfPass(r, caller)
			return audible{tournament: p.ID, only: only, caller: caller.ID}, err
		})
	})

	write(s, route{
		at: "GET /public/{slug}/events", id: "watchPublic", tag: "Public link", open: true, summary: "Hear of changes through a public link", about: about,
	}, content(), func(r *request, p *slugParam) error {
		return s.stream(r, publicBurst, func() (audible, error) {
			id, err := s.Tournaments.WatchPublic(r, p.Slug)
			return audible{tournament: id}, err
		})
	})
}

// audible is what a listener may hear of: a tournament's games, or with only, some of them.
type audible struct {
	tournament uuid.UUID
	only       map[uuid.UUID]bool
	caller     uuid.UUID // the account or the pass; none for the public
}

// recheckStreams makes a caller's open streams, on every server, check their
// access again, unless the change that may have ended it failed.
func (s *server) recheckStreams(caller uuid.UUID, failed error) error {
	if failed == nil {
		s.Hub.Publish(caller)
	}
	return failed
}

// stream sends hints about what allowed returns, for as long as it does.
func (s *server) stream(r *request, burst int, allowed func() (audible, error)) error {
	may, err := allowed()
	if err != nil {
		return err
	}
	subscription := s.Hub.Subscribe(may.tournament)
	defer subscription.Close()
	if may.caller != uuid.Nil {
		subscription.Also(may.caller)
		// A game may have been seated, or a key revoked, before the subscription began.
		if may, err = allowed(); err != nil {
			return err
		}
		subscription.Only(may.only)
	}
	s.metrics.streams.Inc()
	defer s.metrics.streams.Dec()
	heartbeat := time.NewTicker(s.Heartbeat)
	defer heartbeat.Stop()

	response := r.echo.Response()
	response.Header().Set("Content-Type", eventStreamType)
	response.Header().Set("X-Accel-Buffering", "no") // or nginx holds the events back
	response.WriteHeader(http.StatusOK)
	pace := rate.NewLimiter(rate.Every(eventGap), burst)
	var games []uuid.UUID
	for sendHint(response, games) == nil {
		changed, beat := s.waitFor(r, subscription.Ready(), heartbeat.C)
		if !changed && !beat {
			return nil
		}
		if games = nil; changed {
			if delay := pace.Reserve().Delay(); delay > 0 {
				if _, rested := s.waitFor(r, nil, time.After(delay)); !rested {
					return nil
				}
			}
			games = subscription.Take()
		}
		// A turn cannot change who may listen or to what, and turns are most of the traffic.
		if len(games) == 0 {
			if may, err = allowed(); err != nil && !store.IsUnavailable(err) {
				return nil
			}
			subscription.Only(may.only)
		}
	}
	return nil
}

// waitFor waits for a change or a time. It reports neither if the caller leaves or the server stops.
func (s *server) waitFor(r *request, change <-chan struct{}, timer <-chan time.Time) (changed, timeUp bool) {
	select {
	case <-change:
		return true, false
	case <-timer:
		return false, true
	case <-r.Done():
	case <-s.Closing:
	}
	return false, false
}

// sendHint gives up on a listener who has stopped reading.
func sendHint(w http.ResponseWriter, games []uuid.UUID) error {
	data, err := json.Marshal(hint{games})
	if err != nil {
		return err
	}
	control := http.NewResponseController(w)
	if err := control.SetWriteDeadline(time.Now().Add(time.Minute)); err != nil {
		return err
	}
	if _, err := fmt.Fprintf(w, "event: changed\ndata: %s\n\n", data); err != nil {
		return err
	}
	if err := control.Flush(); err != nil {
		return err
	}
	return control.SetWriteDeadline(time.Time{})
}
