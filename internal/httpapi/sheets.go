package httpapi

import (
	"github.com/google/uuid"

	"contig/internal/tournament"
)

type progressParams struct {
	ID      uuid.UUID   `path:"id"`
	GameIDs []uuid.UUID `query:"game_ids" maxItems:"100" doc:"Such as those that an event names."`
}

func (s *server) sheetRoutes() {
	get(s, route{
		at: "GET /tournaments/{id}/sheets", id: "listSheets", tag: "Games", summary: "List the score sheets",
		about: "Every game, void ones too, by the number on its paper sheet, without rules or turns. A scorekeeper gets those at the pass's tables.",
	}, func(r *request, p *idParam) (List[tournament.Sheet], error) {
		return list(s.Tournaments.Sheets(r, r.caller, p.ID))
	})

	get(s, route{
		at: "GET /tournaments/{id}/progress", id: "listProgress", tag: "Games", summary: "See how far some games have got",
		about: "The cheapest way to keep a list of sheets up to date. A game with no sheet in this tournament is left out.",
	}, func(r *request, p *progressParams) (List[tournament.Progress], error) {
		return list(s.Tournaments.Progress(r, r.caller, p.ID, p.GameIDs))
	})
}
