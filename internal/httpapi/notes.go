package httpapi

import "contig/internal/tournament"

func (s *server) noteRoutes() {
	const tag = "Tournaments"
	get(s, route{
		at: "GET /tournaments/{id}/notes", id: "getNotes", tag: tag, summary: "Read the desk's notes",
		about: "What the organizers have ticked off, and the address on the printed table cards.",
	}, func(r *request, p *idParam) (tournament.Notes, error) {
		return s.Tournaments.Notes(r, r.caller, p.ID)
	})

	send(s, route{
		at: "PATCH /tournaments/{id}/notes", id: "updateNotes", tag: tag, summary: "Change the desk's notes",
		about: "What is left out stays as it is. Notes change no score or seat.", example: `{"tick": ["shared:3f2b8c1e-5d47-4a9b-8e61-7c0d2a94b5f3:59"]}`,
	}, func(r *request, p *idParam, in tournament.NotesPatch) (tournament.Notes, error) {
		return s.Tournaments.UpdateNotes(r, r.caller, p.ID, in)
	})
}
