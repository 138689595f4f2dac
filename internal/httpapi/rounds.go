package httpapi

import "contig/internal/tournament"

func (s *server) roundRoutes() {
	const tag = "Rounds"
	send(s, route{
		at: "POST /tournaments/{id}/rounds", id: "seatRound", tag: tag, creates: true, summary: "Seat the next round",
		about:   "In every division. It does not wait for earlier rounds to end. A round that is already seated comes back as it is.",
		example: `{"number": 1}`,
	}, func(r *request, p *changeParams, in tournament.NewRound) (tournament.Round, error) {
		round, created, err := s.Tournaments.SeatRound(r, r.caller, p.ID, in)
		r.created(created)
		return round, err
	})

	get(s, route{
		at: "GET /tournaments/{id}/rounds/{number}", id: "getRound", tag: tag, summary: "Read a round",
		about: "Its games as they stand, without void ones. A scorekeeper gets only the games at the pass's tables.",
	}, func(r *request, p *roundParams) (tournament.Round, error) {
		return s.Tournaments.Round(r, r.caller, p.ID, p.Number)
	})

	remove(s, route{
		at: "DELETE /tournaments/{id}/rounds/{number}", id: "unseatRound", tag: tag, summary: "Unseat a round",
		about: "Only the last one seated, and only before it starts. It then counts for nothing, in the standings or in who has met whom.",
	}, func(r *request, p *roundChangeParams) (tournament.Reseating, error) {
		return s.Tournaments.UnseatRound(r, r.caller, p.ID, p.Number)
	})

	send(s, route{
		at: "POST /tournaments/{id}/rounds/{number}/start", id: "startRound", tag: tag, summary: "Start a round",
		about: "Fixes its seating, as the first entry in any of its games does. From then on, a roster change only fills the place of a stand-in, a bye or a child who left.",
	}, func(r *request, p *roundChangeParams, _ Empty) (tournament.Round, error) {
		return s.Tournaments.StartRound(r, r.caller, p.ID, p.Number)
	})

	get(s, route{
		at: "DELETE /tournaments/{id}/rounds/{number}/start", id: "unstartRound", tag: tag, summary: "Take back a round's start",
		about: "Only while none of its games has an entry. Children who came since are seated.",
	}, func(r *request, p *roundChangeParams) (tournament.ChangedRound, error) {
		return s.Tournaments.UnstartRound(r, r.caller, p.ID, p.Number)
	})

	send(s, route{
		at: "POST /tournaments/{id}/rounds/{number}/swap", id: "swapPlayers", tag: tag, summary: "Swap two children",
		about:   "Their games must have no entries. One of them may have a bye, or be waiting. Later rounds are reseated to suit, and reseating leaves these tables alone.",
		example: `{"player_ids": ["` + exampleUUID + `", "8a1d6e02-93b4-4c57-a0f8-5e7b21c9d364"]}`,
	}, func(r *request, p *roundChangeParams, in tournament.Swap) (tournament.ChangedRound, error) {
		return s.Tournaments.Swap(r, r.caller, p.ID, p.Number, in)
	})

	send(s, route{
		at: "POST /tournaments/{id}/rounds/{number}/games", id: "addTable", tag: tag, creates: true, summary: "Add a table by hand",
		about:   "For children who have none in this round, such as two who came after it started.",
		example: `{"player_ids": ["` + exampleUUID + `"]}`,
	}, func(r *request, p *roundChangeParams, in tournament.NewTable) (tournament.ChangedGame, error) {
		game, created, err := s.Tournaments.AddTable(r, r.caller, p.ID, p.Number, in)
		r.created(created)
		return game, err
	})

	send(s, route{
		at: "POST /tournaments/{id}/forecast", id: "forecastDraw", tag: tag, summary: "Try settings before the draw",
		about: "The body is any settings to change. Every round is drawn afresh under them, and the reply counts the tables, " +
			"rematches and ribbons. Nothing is stored.",
		example: `{"odd_player": "trio", "divisions": [{"name": "Grades 1 to 3", "grades": [1, 2, 3]}, {"name": "Grades 4 to 6", "grades": [4, 5, 6]}]}`,
	}, func(r *request, p *idParam, in tournament.Settings) (tournament.Forecast, error) {
		return s.Tournaments.PreviewDraw(r, r.caller, p.ID, in)
	})
}
