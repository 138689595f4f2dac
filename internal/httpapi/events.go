package httpapi

import (
	"encoding/json"
	"fmt"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"

	"contig/internal/store"
)

const eventStreamType = "text/event-stream"

// hint is the data of a changed event.
type hint struct {
	GameIDs []uuid.UUID `json:"game_ids,omitempty"`
}

func (s *server) eventRoutes() {
	const about = "Server-sent changed events: one on connecting, one soon after each change, and one every 15 seconds. " +
		"An event is only a hint to fetch again. With game_ids, only those games changed. The stream ends when its access does."
	content := func() map[string]*huma.MediaType {
		return map[string]*huma.MediaType{eventStreamType: {
			Schema: &huma.Schema{Type: huma.TypeString}, Example: "event: changed\ndata: {\"game_ids\":[\"" + exampleUUID + "\"]}\n\n",
		}}
	}
	write(s, route{
		at: "GET /tournaments/{id}/events", id: "watchTournament", tag: "Tournaments", summary: "Hear of changes",
		about: about + " Browsers read it with fetch, which can send the token.",
	}, content(), func(r *request, p *idParam) error {
		return s.stream(r, func() (uuid.UUID, error) {
			caller, err := s.Access.Recheck(r, r.token)
			if err != nil {
				return p.ID, err
			}
			return p.ID, s.Tournaments.Watch(r, caller, p.ID)
		})
	})

	write(s, route{
		at: "GET /public/{slug}/events", id: "watchPublic", tag: "Public link", open: true, summary: "Hear of changes through a public link", about: about,
	}, content(), func(r *request, p *slugParam) error {
		return s.stream(r, func() (uuid.UUID, error) { return s.Tournaments.WatchPublic(r, p.Slug) })
	})
}

// stream sends hints about the tournament that allowed returns, for as long as it does.
func (s *server) stream(r *request, allowed func() (uuid.UUID, error)) error {
	tournament, err := allowed()
	if err != nil {
		return err
	}
	subscription := s.Hub.Subscribe(tournament)
	defer subscription.Close()
	s.metrics.streams.Inc()
	defer s.metrics.streams.Dec()
	heartbeat := time.NewTicker(s.Heartbeat)
	defer heartbeat.Stop()

	response := r.echo.Response()
	response.Header().Set("Content-Type", eventStreamType)
	response.Header().Set("X-Accel-Buffering", "no") // or nginx holds the events back
	response.WriteHeader(http.StatusOK)
	var games []uuid.UUID
	for sendHint(response, games) == nil {
		select {
		case <-subscription.Ready():
			games = subscription.Take()
		case <-heartbeat.C:
			games = nil
		case <-r.Done():
			return nil
		case <-s.Closing:
			return nil
		}
		// A turn cannot change who may listen, and turns are most of the traffic.
		if len(games) == 0 {
			if _, err := allowed(); err != nil && !store.IsUnavailable(err) {
				return nil
			}
		}
	}
	return nil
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
