package httpapi

import (
	"contig/internal/tools/encoded"
	"contig/internal/tournament"
)

type slugParam struct {
	Slug string `path:"slug" example:"9t2wq6hz0c4kdm8xb3ra7kq4"`
}

type publicRoundParams struct {
	Slug   string `path:"slug" example:"9t2wq6hz0c4kdm8xb3ra7kq4"`
	Number int    `path:"number" example:"1" doc:"The round."`
}

func (s *server) publicRoutes() {
	const tag = "Public link"
	link := func(r *request, slug string) tournament.PublicLink {
		return tournament.PublicLink{Slug: slug, URL: s.link(r, "/public/"+slug)}
	}
	send(s, route{
		at: "POST /tournaments/{id}/public-link", id: "createPublicLink", tag: tag, creates: true, summary: "Switch the public link on",
		about: "Anyone who has it can read the seating and the standings, with shortened names.",
	}, func(r *request, p *idParam, _ Empty) (tournament.PublicLink, error) {
		slug, created, err := s.Tournaments.Publish(r, r.caller, p.ID)
		r.created(created)
		return link(r, slug), err
	})

	get(s, route{
		at: "GET /tournaments/{id}/public-link", id: "getPublicLink", tag: tag, summary: "Read the public link", about: "404 while it is off.",
	}, func(r *request, p *idParam) (tournament.PublicLink, error) {
		slug, err := s.Tournaments.Slug(r, r.caller, p.ID)
		return link(r, slug), err
	})

	act(s, s.operation(route{
		at: "DELETE /tournaments/{id}/public-link", id: "revokePublicLink", tag: tag, summary: "Revoke the public link",
		about: "It never works again, and its event streams end. Switching on again makes a new one.",
	}), func(r *request, p *idParam) error { return s.Tournaments.Unpublish(r, r.caller, p.ID) })

	getShared(s, route{
		at: "GET /public/{slug}", id: "getPublicTournament", tag: tag, open: true, summary: "Read what a public link is about",
		about: "The tournament's name and date, and how many rounds are seated.",
	}, func(r *request, p *slugParam) (*encoded.JSON[tournament.PublicTournament], error) {
		view, err := s.Tournaments.Public(r, p.Slug, 0)
		if err != nil {
			return nil, err
		}
		return view.Tournament()
	})

	getShared(s, route{
		at: "GET /public/{slug}/standings", id: "getPublicStandings", tag: tag, open: true, summary: "Read the public standings",
		about: "Names are shortened to \"Ada L.\". Schools, hidden children and children who never came are left out.",
	}, func(r *request, p *slugParam) (*encoded.JSON[tournament.PublicStandings], error) {
		view, err := s.Tournaments.Public(r, p.Slug, 0)
		if err != nil {
			return nil, err
		}
		return view.Standings()
	})

	getShared(s, route{
		at: "GET /public/{slug}/rounds/{number}", id: "getPublicRound", tag: tag, open: true, summary: "Read a round's public seating",
		about: "Names are shortened. A hidden child's seat has no name, id or total.",
	}, func(r *request, p *publicRoundParams) (*encoded.JSON[tournament.PublicRound], error) {
		view, err := s.Tournaments.Public(r, p.Slug, 0)
		if err != nil {
			return nil, err
		}
		return view.Round(p.Number)
	})
}
