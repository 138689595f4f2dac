package httpapi

import (
	"github.com/google/uuid"

	"contig/internal/tournament"
)

type sheetsParams struct {
	ID      uuid.UUID   `path:"id"`
	GameIDs []uuid.UUID `query:"game_ids" maxItems:"100" doc:"Only these games, such as those that an event names."`
}

func (s *server) sheetRoutes() {
	get(s, route{
		at: "GET /tournaments/{id}/sheets", id: "listSheets", tag: "Games", summary: "List the score sheets",
		about: "Every game, void ones too, by the number on its paper sheet, without rules or turns. A scorekeeper gets those at the pass's tables.",
	}, func(r *request, p *sheetsParams) (List[tournament.Sheet], error) {
		return list(s.Tournaments.Sheets(r, r.caller, p.ID, p.GameIDs))
	})
}
