package httpapi

import (
	"context"
	"io"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"contig/internal/tools/encoded"
	"contig/internal/tournament"
)

// Together these bound how long a turn takes to reach a phone.
const (
	// updateRest is the least time between two updates to one phone.
	updateRest = 1500 * time.Millisecond
	// updatePatience is how long phones gather, to share one look at the database.
	// It is a little over eventGap, so that in a busy gym they share the projector's.
	updatePatience = 1100 * time.Millisecond
)

// stillHere is a comment, which tells a listener that the connection is alive.
var stillHere = encoded.NewPiece([]byte(":\n\n"))

type updateParams struct {
	Slug string `path:"slug" example:"9t2wq6hz0c4kdm8xb3ra7kq4"`
	Have string `query:"have" pattern:"^[0-9a-f]{24}[.][0-9a-f]{24}$" example:"5d41402abc4b2a76b9719d91.7d793037a0760186574b0282" doc:"The version of the last update that you have."`
}

func (s *server) publicUpdateRoutes() {
	const tag = "Public link"
	getShared(s, route{
		at: "GET /public/{slug}/update", id: "getPublicUpdate", tag: tag, open: true, summary: "Read all that a public link shows",
		about: "The tournament, its standings and every round in one reply, without the names and seating if you have them.",
	}, func(r *request, p *updateParams) (*encoded.JSON[tournament.PublicUpdate], error) {
		view, err := s.Tournaments.Public(r, p.Slug, 0)
		if err != nil {
			return nil, err
		}
		update, err := view.Update(p.Have)
		if err != nil {
			return nil, err
		}
		return update.JSON, nil
	})

	write(s, route{
		at: "GET /public/{slug}/update/events", id: "followPublic", tag: tag, open: true, summary: "Follow a public link",
		about: "Server-sent update events, whose data is what getPublicUpdate gives to one who has the last. One comes within three seconds of each change, " +
			"and a comment after about 15 seconds without one. Ask for gzip. The stream ends when the link does. The public page uses it.",
	}, map[string]*huma.MediaType{eventStreamType: {
		Schema:  &huma.Schema{Type: huma.TypeString},
		Example: "event: update\ndata: {\"version\":\"5d41402abc4b2a76b9719d91.7d793037a0760186574b0282\",\"scores\":{\"final\":false,\"hold_results\":false,\"divisions\":[],\"rounds\":[]}}\n\n",
	}}, func(r *request, p *updateParams) error {
		view, err := s.Tournaments.Public(r, p.Slug, 0)
		if err != nil {
			return err
		}
		phone := &follower{slug: p.Slug, have: p.Have, stream: encoded.Stream{Gzip: useGzip(r.echo)}}
		return s.detach(r, func(w io.Writer) error { return phone.send(w, view, 0) }, func(ctx context.Context, conn streamConn) {
			for conn.staysUntil(time.Now().Add(updateRest)) && !s.closing() {
				if view, err := s.Tournaments.Public(ctx, phone.slug, updatePatience); err != nil {
					break
				} else if phone.send(conn, view, s.Heartbeat) != nil {
					return
				}
			}
			_ = phone.stream.End(conn) // fails only if the listener has gone
		})
	})
}

// follower is one listener to a public link's updates. It looks again and again, and needs no notice of a change.
type follower struct {
	slug, have string
	stream     encoded.Stream
	sentAt     time.Time
}

// send sends what the follower lacks. If that is nothing, it stays silent for up to quiet.
func (f *follower) send(w io.Writer, view *tournament.PublicView, quiet time.Duration) error {
	update, err := view.Update(f.have)
	if err != nil {
		return err
	}
	piece := stillHere
	if update.Version != f.have {
		f.have, piece = update.Version, update.Event()
	} else if time.Since(f.sentAt) < quiet {
		return nil
	}
	f.sentAt = time.Now()
	return f.stream.Write(w, piece)
}
