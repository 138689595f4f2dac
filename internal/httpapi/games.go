package httpapi

import (
	"github.com/google/uuid"

	"contig/internal/game/play"
	"contig/internal/tournament"
)

type gamesParams struct {
	ID    uuid.UUID `path:"id"`
	Round int       `query:"round" minimum:"1" maximum:"30"`
	Table int       `query:"table" minimum:"1" maximum:"10000"`
	Void  bool      `query:"void" doc:"Include void games."`
}

type conflictsParams struct {
	ID       uuid.UUID `path:"id"`
	Resolved bool      `query:"resolved" doc:"Include those that are settled."`
}

func (s *server) gameRoutes() {
	const tag = "Games"
	send(s, route{
		at: "POST /games", id: "createGame", tag: tag, creates: true, summary: "Make a practice game",
		about: "It belongs to your account, or to the maker of your practice link, and to no tournament.", example: `{"players": ["Ada", "Ben"], "rules": {"preset": "classic"}}`,
	}, func(r *request, _ *noParams, in play.NewGame) (play.Game, error) {
		game, created, err := s.Play.CreatePractice(r, r.caller, in)
		r.created(created)
		return game, err
	})

	get(s, route{
		at: "GET /games/{id}", id: "getGame", tag: tag, summary: "Read a game", about: "Its rules, seats, marks and turns, replayed from its log.",
	}, func(r *request, p *idParam) (play.Game, error) { return s.Play.Game(r, r.caller, p.ID) })

	act(s, s.operation(route{
		at: "DELETE /games/{id}", id: "deleteGame", tag: tag, summary: "Delete a practice game", about: "With its log and its players' names.",
	}), func(r *request, p *idParam) error { return s.Play.DeletePractice(r, r.caller, p.ID) })

	get(s, route{
		at: "GET /games/{id}/log", id: "getGameLog", tag: tag, summary: "Read a game's log",
		about: "Everything ever entered, with who and when: also what was undone, is held, or lost a conflict.",
	}, func(r *request, p *idParam) (List[play.Entry], error) { return list(s.Play.History(r, r.caller, p.ID)) })

	send(s, route{
		at: "POST /games/{id}/void", id: "voidGame", tag: tag, summary: "Void a tournament's game",
		about: "For organizers. The log is kept, and the children score 0 for the round unless a table is added for them.",
	}, func(r *request, p *changeParams, _ Empty) (tournament.ChangedGame, error) {
		return s.Tournaments.VoidGame(r, r.caller, p.ID)
	})

	get(s, route{
		at: "GET /tournaments/{id}/games", id: "listGames", tag: tag, summary: "List a tournament's games",
		about: "By round and table. A scorekeeper gets those at the pass's tables, so a tablet can load every round ahead.",
	}, func(r *request, p *gamesParams) (List[play.Game], error) {
		return list(s.Tournaments.Games(r, r.caller, p.ID, tournament.GameFilter{Round: p.Round, Table: p.Table, WithVoid: p.Void}))
	})
}

func (s *server) conflictRoutes() {
	const tag = "Conflicts"
	get(s, route{
		at: "GET /tournaments/{id}/conflicts", id: "listConflicts", tag: tag, summary: "List the conflicts",
		about: "Each has the game as it is recorded, and as it would be with its held entries.",
	}, func(r *request, p *conflictsParams) (List[play.Conflict], error) {
		return list(s.Tournaments.Conflicts(r, r.caller, p.ID, p.Resolved))
	})

	get(s, route{
		at: "GET /games/{id}/conflicts", id: "listGameConflicts", tag: tag, summary: "List one game's conflicts",
		about: "Settled ones too, so a tablet can learn what became of its held entries.",
	}, func(r *request, p *idParam) (List[play.Conflict], error) {
		return list(s.Play.Conflicts(r, r.caller, p.ID))
	})

	send(s, route{
		at: "POST /tournaments/{id}/unknown-games", id: "reportUnknownGame", tag: tag, summary: "Describe a game that the server lacks",
		about: "For a tablet after a restore, before it sends that game's entries. They are held even without it, but the organizer then has to say " +
			"whose they are. It does nothing where the id is in use.",
		example: `{"id": "` + exampleUUID + `", "round": 2, "table": 4}`,
	}, func(r *request, p *idParam, in tournament.UnknownGame) (Empty, error) {
		return Empty{}, s.Tournaments.ReportUnknownGame(r, r.caller, p.ID, in)
	})

	send(s, route{
		at: "POST /conflicts/{id}/resolve", id: "resolveConflict", tag: tag, summary: "Pick a version",
		about: "The other stays in the game's log. Keeping the held version of a void game restores it, voids the games that replaced it, " +
			"and names the partners who are displaced; if one of those games has entries, that needs confirm.",
		example: `{"keep": "held"}`,
	}, func(r *request, p *changeParams, in tournament.Resolution) (tournament.Resolved, error) {
		return s.Tournaments.Resolve(r, r.caller, p.ID, in)
	})
}
