package httpapi

import (
	"github.com/google/uuid"

	"contig/internal/tools/paging"
	"contig/internal/tournament"
)

// Paging is the query of a list that has no bound.
type Paging struct {
	Cursor string `query:"cursor" doc:"The next_cursor of the page before."`
	Limit  int    `query:"limit" default:"100" minimum:"1" maximum:"1000"`
}

func (p Paging) page() paging.Request { return paging.Request{Cursor: p.Cursor, Size: p.Limit} }

type tournamentListParams struct {
	Paging
	WithoutDays bool `query:"without_days" doc:"Leaves out seasons' practice days."`
}

type copyParams struct {
	ID     uuid.UUID `path:"id"`
	DryRun bool      `query:"dry_run" doc:"Say who would be left out, and store nothing."`
}

type auditParams struct {
	ID uuid.UUID `path:"id"`
	Paging
}

type organizerParams struct {
	ID        uuid.UUID `path:"id"`
	AccountID uuid.UUID `path:"account_id"`
}

func (s *server) tournamentRoutes() {
	const tag = "Tournaments"
	send(s, route{
		at: "POST /tournaments", id: "createTournament", tag: tag, creates: true, summary: "Make a tournament",
		about: "Only the name is needed. With no divisions, each grade on the roster becomes one.",
		example: `{"name": "Spring Contig Day", "date": "2027-03-13", "tiebreaks": ["wins"], "divisions": [
			{"name": "Grades 4 and 5", "grades": [4, 5]}, {"name": "Grade 6", "grades": [6], "rules": {"dice": [6, 6, 10]}}]}`,
	}, func(r *request, _ *noParams, in tournament.NewTournament) (tournament.Tournament, error) {
		t, created, err := s.Tournaments.Create(r, r.caller, in)
		r.created(created)
		return t, err
	})

	get(s, route{
		at: "GET /tournaments", id: "listTournaments", tag: tag, summary: "List your tournaments",
		about: "Your own and those shared with you, newest first. An admin sees all.",
	}, func(r *request, p *tournamentListParams) (Page[tournament.Tournament], error) {
		items, next, err := s.Tournaments.List(r, r.caller, p.page(), p.WithoutDays)
		return Page[tournament.Tournament]{items, next}, err
	})

	get(s, route{
		at: "GET /tournaments/{id}", id: "getTournament", tag: tag, summary: "Read a tournament",
		about: "Its settings, with each division's whole rule set.",
	}, func(r *request, p *idParam) (tournament.Tournament, error) {
		return s.Tournaments.Get(r, r.caller, p.ID)
	})

	send(s, route{
		at: "PATCH /tournaments/{id}", id: "updateTournament", tag: tag, summary: "Change a tournament",
		about:   "Fields left out stay as they are. Rounds that have not started are reseated to suit. Once finished, only the name, date and school can change.",
		example: `{"participant_ribbons": true, "rules": {"seconds": 45}}`,
	}, func(r *request, p *changeParams, in tournament.TournamentPatch) (tournament.ChangedTournament, error) {
		return s.Tournaments.Update(r, r.caller, p.ID, in)
	})

	act(s, s.operation(route{
		at: "DELETE /tournaments/{id}", id: "deleteTournament", tag: tag, summary: "Delete a tournament",
		about: "With its roster, games and audit trail, for good. For its owner or an admin.",
	}), func(r *request, p *idParam) error { return s.Tournaments.Delete(r, r.caller, p.ID) })

	send(s, route{
		at: "POST /tournaments/{id}/copy", id: "copyTournament", tag: tag, creates: true, summary: "Make a tournament like this one",
		about: "It has the same settings, divisions and children, a new draw, and no rounds. Everyone but the reserves is registered afresh. " +
			"It is in no season, and a season's copy is a season with no days.",
		example: `{"name": "Practice, week 2", "date": "2027-02-06"}`,
	}, func(r *request, p *copyParams, in tournament.Copy) (tournament.Copied, error) {
		r.Context = tournament.Care{DryRun: p.DryRun}.With(r.Context)
		t, created, err := s.Tournaments.Copy(r, r.caller, p.ID, in)
		r.created(created)
		return t, err
	})

	get(s, route{
		at: "GET /tournaments/{id}/audit", id: "listAudit", tag: tag, summary: "Read the audit trail",
		about: "Who changed what, and when, newest first. Ordinary turns are in each game's own log.",
	}, func(r *request, p *auditParams) (Page[tournament.AuditLine], error) {
		items, next, err := s.Tournaments.Audit(r, r.caller, p.ID, p.page())
		return Page[tournament.AuditLine]{items, next}, err
	})

	get(s, route{
		at: "GET /tournaments/{id}/organizers", id: "listOrganizers", tag: tag, summary: "List the organizers",
		about: "The owner, then those that the tournament is shared with.",
	}, func(r *request, p *idParam) (List[tournament.Organizer], error) {
		return list(s.Tournaments.Organizers(r, r.caller, p.ID))
	})

	send(s, route{
		at: "POST /tournaments/{id}/organizers", id: "shareTournament", tag: tag, creates: true, summary: "Share with a second organizer",
		about: "They can do everything but share or delete the tournament.", example: `{"email": "second@example.org"}`,
	}, func(r *request, p *idParam, in tournament.Share) (tournament.Organizer, error) {
		organizer, created, err := s.Tournaments.Share(r, r.caller, p.ID, in)
		r.created(created)
		return organizer, err
	})

	act(s, s.operation(route{
		at: "DELETE /tournaments/{id}/organizers/{account_id}", id: "unshareTournament", tag: tag, summary: "Take an organizer off",
		about: "For the owner, or for a second organizer who leaves.",
	}), func(r *request, p *organizerParams) error {
		return s.Tournaments.Unshare(r, r.caller, p.ID, p.AccountID)
	})
}
