package httpapi

import (
	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"

	"contig/internal/tournament"
)

type rosterParams struct {
	ID     uuid.UUID `path:"id"`
	Format string    `query:"format" enum:"json,csv,xlsx" default:"json"`
}

// rosterRoutes are about many of a roster's children at once.
func (s *server) rosterRoutes() {
	const tag = "Roster"
	content := spreadsheetContent("Name,Grade,Age,School,Division,external_id,Family,Status,Extra seconds,Hidden,Guest,Table,Sits out\n" +
		"Ada Lindqvist,4,,Maple Co-op,Grade 4,1001,,registered,0,no,no,,\n")
	content[jsonType] = &huma.MediaType{Schema: schemaOf[List[tournament.Player]](s)}
	write(s, route{
		at: "GET /tournaments/{id}/players", id: "listPlayers", tag: tag, summary: "List the roster",
		about: "In the order that children were added. A spreadsheet is for organizers only, and leaves out erased children. Importing it again changes nothing.",
	}, content, func(r *request, p *rosterParams) error {
		return sendJSONOrSpreadsheet(r, p.Format,
			func() (List[tournament.Player], error) { return list(s.Tournaments.Players(r, r.caller, p.ID)) },
			func() (tournament.Export, error) { return s.Tournaments.ExportRoster(r, r.caller, p.ID) })
	})

	send(s, route{
		at: "PATCH /tournaments/{id}/players", id: "updatePlayers", tag: tag, summary: "Change several children",
		about:   "Each gets the same values, as if changed alone. All are changed or none is, the rounds are reseated once, and one undo takes it back.",
		example: `{"player_ids": ["` + exampleUUID + `"], "school": "Maple Co-op"}`,
	}, func(r *request, p *changeParams, in tournament.PlayersPatch) (tournament.Attendance, error) {
		return s.Tournaments.UpdatePlayers(r, r.caller, p.ID, in)
	})
}
