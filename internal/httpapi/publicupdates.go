package httpapi

import (
	"github.com/danielgtaylor/huma/v2"

	"contig/internal/tools/encoded"
	"contig/internal/tournament"
)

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
		return s.follow(r, p.Slug, p.Have)
	})
}
