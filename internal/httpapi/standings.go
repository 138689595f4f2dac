package httpapi

import (
	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/tournament"
)

type standingsParams struct {
	ID     uuid.UUID `path:"id"`
	Format string    `query:"format" enum:"json,csv,xlsx" default:"json"`
	Live   bool      `query:"live" doc:"For a screen that children can see: in JSON, a move that can still be challenged counts as if it were right."`
}

type downloadParams struct {
	ID     uuid.UUID `path:"id"`
	Format string    `query:"format" enum:"csv,xlsx" default:"csv"`
}

func (s *server) standingsRoutes() {
	const tag = "Standings"
	content := spreadsheetContent("Division,Place,Name,School,Grade,Age,Round 1,Total,Ribbon,Decided by,Notes,Results,Verified\n" +
		"Grade 4,1,Ada Lindqvist,Maple Co-op,4,,31,31,first,,,final,yes\n")
	content[jsonType] = &huma.MediaType{Schema: schemaOf[tournament.Standings](s)}
	write(s, route{
		at: "GET /tournaments/{id}/standings", id: "getStandings", tag: tag, summary: "Read the standings",
		about: "Games in play count with their points so far. Every format says that they are provisional until the tournament is finished.",
	}, content, func(r *request, p *standingsParams) error {
		// A display pass gets only the live standings, since children see its screen.
		if p.Format == "json" && (p.Live || r.caller.Role == access.Display) {
			live, err := s.Tournaments.LiveStandings(r, r.caller, p.ID)
			if err == nil {
				sendEncoded(r.echo, live)
			}
			return err
		}
		return sendJSONOrSpreadsheet(r, p.Format,
			func() (tournament.Standings, error) { return s.Tournaments.Standings(r, r.caller, p.ID) },
			func() (tournament.Export, error) { return s.Tournaments.ExportStandings(r, r.caller, p.ID) })
	})

	write(s, route{
		at: "GET /tournaments/{id}/turns", id: "exportTurns", tag: tag, summary: "Download every turn",
		about: "A row for each turn of every game that is not void, and for each seat of a paper result.",
	}, spreadsheetContent("Round,Table,Turn,Seat,Name,Die 1,Die 2,Die 3,Square,Equation,Seconds,Verdict,Reason,Points,"+
		"Challenged by,Challenge,Challenge points,Awarded to,Counts,Results\n1,4,1,1,Ada Lindqvist,3,4,2,14,(3+4)×2,9.1,valid,,1,,,,,yes,final\n"),
		func(r *request, p *downloadParams) error {
			export, err := s.Tournaments.ExportTurns(r, r.caller, p.ID)
			if err != nil {
				return err
			}
			return sendSpreadsheet(r, p.Format, export)
		})

	send(s, route{
		at: "POST /tournaments/{id}/playoffs", id: "recordPlayoff", tag: tag, creates: true, summary: "Record a play-off",
		about:   "It orders children who still share a place after the tiebreaks. Totals stay as they are, and it lapses if the tie does.",
		example: `{"player_ids": ["` + exampleUUID + `", "8a1d6e02-93b4-4c57-a0f8-5e7b21c9d364"]}`,
	}, func(r *request, p *idParam, in tournament.NewPlayoff) (tournament.Playoff, error) {
		playoff, created, err := s.Tournaments.RecordPlayoff(r, r.caller, p.ID, in)
		r.created(created)
		return playoff, err
	})

	get(s, route{
		at: "GET /tournaments/{id}/playoffs", id: "listPlayoffs", tag: tag, summary: "List the play-offs", about: "Oldest first, lapsed ones too.",
	}, func(r *request, p *idParam) (List[tournament.Playoff], error) {
		return list(s.Tournaments.Playoffs(r, r.caller, p.ID))
	})

	act(s, s.operation(route{
		at: "DELETE /playoffs/{id}", id: "deletePlayoff", tag: tag, summary: "Take a play-off back", about: "Its children share their place again.",
	}), func(r *request, p *idParam) error { return s.Tournaments.DeletePlayoff(r, r.caller, p.ID) })

	send(s, route{
		at: "POST /tournaments/{id}/finish", id: "finishTournament", tag: tag, summary: "Finish the tournament",
		about: "Locks the scores, and stores the standings. While games or conflicts are open, it is a 409 that names them.",
	}, func(r *request, p *idParam, _ Empty) (tournament.Standings, error) {
		return s.Tournaments.Finish(r, r.caller, p.ID)
	})

	send(s, route{
		at: "POST /tournaments/{id}/reopen", id: "reopenTournament", tag: tag, summary: "Reopen the tournament",
		about: "Scores can change again, and the standings are provisional until the next finish.",
	}, func(r *request, p *idParam, _ Empty) (tournament.Standings, error) {
		return s.Tournaments.Reopen(r, r.caller, p.ID)
	})
}
