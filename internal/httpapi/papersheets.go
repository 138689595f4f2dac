package httpapi

import (
	"github.com/google/uuid"

	"contig/internal/game/play"
	"contig/internal/tournament"
)

type writtenSheetParams struct {
	ID     uuid.UUID `path:"id"`
	DryRun bool      `query:"dry_run" doc:"Score the sheet, and store nothing."`
}

type recountParams struct {
	ID     uuid.UUID `path:"id"`
	Margin int       `query:"margin" default:"3" minimum:"0" maximum:"1000000" doc:"How many points short of a ribbon a child may be."`
}

func (s *server) paperSheetRoutes() {
	send(s, route{
		at: "PUT /games/{id}/sheet", id: "enterSheet", tag: entryTag, summary: "Enter a paper sheet, turn by turn",
		about: "The whole game is stored, or none of it, and a refusal names the turn at fault. Over paper totals or other turns, it needs the game's version. " +
			"Sending the same sheet again changes nothing.",
		example: `{"turns": [{"dice": [3, 4, 2], "square": 14, "points": 1}, {"dice": [1, 1, 2], "pass": true}], "ended_early": true}`,
	}, func(r *request, p *writtenSheetParams, in play.WrittenSheet) (play.ScoredSheet, error) {
		return s.Play.EnterSheet(r, r.caller, p.ID, in, p.DryRun)
	})

	get(s, route{
		at: "GET /tournaments/{id}/recounts", id: "listRecounts", tag: "Standings", summary: "List the sheets worth recounting",
		about: "The games that have totals alone, of each child who has a place ribbon or is close to one. A sheet leaves the list once its turns are entered.",
	}, func(r *request, p *recountParams) (List[tournament.SheetToRecount], error) {
		return list(s.Tournaments.SheetsToRecount(r, r.caller, p.ID, p.Margin))
	})
}
