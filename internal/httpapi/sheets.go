package httpapi

import "contig/internal/tournament"

func (s *server) sheetRoutes() {
	get(s, route{
		at: "GET /tournaments/{id}/sheets", id: "listSheets", tag: "Games", summary: "List the score sheets",
		about: "Every game, void ones too, by the number on its paper sheet, without rules or turns. A scorekeeper gets those at the pass's tables.",
	}, func(r *request, p *idParam) (List[tournament.Sheet], error) {
		return list(s.Tournaments.Sheets(r, r.caller, p.ID))
	})
}
