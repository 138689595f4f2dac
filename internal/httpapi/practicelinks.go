package httpapi

import "contig/internal/access"

const practiceTag = "Practice"

func (s *server) practiceLinkRoutes() {
	withURL := func(r *request, link access.PracticeLink) access.PracticeLink {
		link.URL = s.link(r, "/practice#code="+link.Code)
		return link
	}
	send(s, route{
		at: "POST /practice-links", id: "createPracticeLink", tag: practiceTag, creates: true, summary: "Make a practice link",
		about:   "Its code lets children with no account make and play practice games, and use the explorer. The games belong to you.",
		example: `{"name": "Tuesday club"}`,
	}, func(r *request, _ *noParams, in access.NewPracticeLink) (access.PracticeLink, error) {
		link, created, err := s.Access.CreatePracticeLink(r, r.caller, in)
		r.created(created)
		return withURL(r, link), err
	})

	get(s, route{
		at: "GET /practice-links", id: "listPracticeLinks", tag: practiceTag, summary: "List your practice links",
		about: "With their codes. Revoked links are left out.",
	}, func(r *request, _ *noParams) (List[access.PracticeLink], error) {
		links, err := s.Access.PracticeLinks(r, r.caller)
		for i, link := range links {
			links[i] = withURL(r, link)
		}
		return list(links, err)
	})

	act(s, s.operation(route{
		at: "DELETE /practice-links/{id}", id: "revokePracticeLink", tag: practiceTag, summary: "Revoke a practice link",
		about: "Its code and its tokens stop working at once. You keep its games.",
	}), func(r *request, p *idParam) error { return s.Access.RevokePracticeLink(r, r.caller, p.ID) })
}
