package httpapi

import (
	"context"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"
)

type eventsParams struct {
	ID    uuid.UUID `path:"id"`
	Quiet bool      `query:"quiet" doc:"For a tablet: leave out most events about your own entries, and mark the one every 15 seconds with heartbeat: true."`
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
	}, content(), func(r *request, p *eventsParams) error {
		token := r.token
		return s.streamHints(r, listener{burst: signedInBurst, quiet: p.Quiet, allowed: func(ctx context.Context) (audible, error) {
			caller, err := s.Access.Recheck(ctx, token)
			if err != nil {
				return audible{}, err
			}
			if err := s.Tournaments.Watch(ctx, caller, p.ID); err != nil {
				return audible{}, err
			}
			only, err := s.Tournaments.GamesOfPass(ctx, caller)
			return audible{tournament: p.ID, only: only, caller: caller.ID}, err
		}})
	})

	write(s, route{
		at: "GET /public/{slug}/events", id: "watchPublic", tag: "Public link", open: true, summary: "Hear of changes through a public link", about: about,
	}, content(), func(r *request, p *slugParam) error {
		return s.streamHints(r, listener{burst: publicBurst, allowed: func(ctx context.Context) (audible, error) {
			id, err := s.Tournaments.WatchPublic(ctx, p.Slug)
			return audible{tournament: id}, err
		}})
	})
}

// recheckStreams makes a caller's open streams, on every server, check their
// access again, unless the change that may have ended it failed.
func (s *server) recheckStreams(caller uuid.UUID, failed error) error {
	if failed == nil {
		s.Hub.Publish(caller)
	}
	return failed
}
