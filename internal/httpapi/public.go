package httpapi

import (
	"time"

	"contig/internal/store/live"
	"contig/internal/tools/encoded"
	"contig/internal/tools/problem"
	"contig/internal/tournament"
)

// updatePatience is how long phones that follow a tournament gather, to share one look at the database.
const updatePatience = 500 * time.Millisecond

type updateParams struct {
	Slug string `path:"slug" example:"9t2wq6hz0c4kdm8xb3ra7kq4"`
	Have string `query:"have" pattern:"^[0-9a-f]{24}[.][0-9a-f]{24}$" example:"5d41402abc4b2a76b9719d91.7d793037a0760186574b0282" doc:"The version of the last update that you have."`
	Wait bool   `query:"wait" example:"false" doc:"If have is still the version, wait up to 15 seconds for another. Any reply may then take half a second longer."`
}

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

	getShared(s, route{
		at: "GET /public/{slug}/update", id: "getPublicUpdate", tag: tag, open: true, summary: "Follow a public link",
		about: "The tournament, its standings and every round in one reply, without the names and seating if you have them. " +
			"To follow the day, ask again and again with have and wait, and rest two seconds in between. The public page does.",
	}, s.publicUpdate)
}

func (s *server) publicUpdate(r *request, p *updateParams) (*encoded.JSON[tournament.PublicUpdate], error) {
	var patience time.Duration
	if p.Wait {
		patience = updatePatience
	}
	var changes *live.Subscription
	var limit <-chan time.Time
	for waiting := p.Wait; ; {
		view, err := s.Tournaments.Public(r, p.Slug, patience)
		if err != nil {
			return nil, err
		}
		update, current, err := view.Update(p.Have)
		if err != nil || !current || !waiting {
			return update, err
		}
		if changes == nil {
			// During play there is always news, and few callers get this far. Those look once more, for a change that came meanwhile.
			changes, limit = s.Hub.Subscribe(view.TournamentID()), time.After(s.Heartbeat)
			defer changes.Close()
			continue
		}
		changed, timeUp := s.waitFor(r, changes.Ready(), limit)
		if !changed && !timeUp {
			return nil, problem.TryAgain.Errorf("The request was cut short. Send it again.")
		}
		waiting = changed
	}
}
