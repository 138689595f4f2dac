package httpapi

import (
	"github.com/google/uuid"

	"contig/internal/game/coach"
	"contig/internal/game/engine"
	"contig/internal/game/play"
	"contig/internal/game/practice"
)

type reportParams struct {
	ID    uuid.UUID `path:"id"`
	Since string    `query:"since" example:"2027-01-15" doc:"Leave out games before this date."`
	Zone  string    `query:"zone" example:"America/Chicago" doc:"The time zone that days begin in. By default, UTC."`
}

type practiceGamesParams struct {
	Paging
	Unfinished bool `query:"unfinished" doc:"Leave out the games that are over."`
}

func (s *server) practiceRoutes() {
	get(s, route{
		at: "GET /games", id: "listPracticeGames", tag: practiceTag, summary: "List practice games",
		about: "Newest first: an account's own and its links', or one practice link's.",
	}, func(r *request, p *practiceGamesParams) (Page[practice.ListedGame], error) {
		games, next, err := s.Practice.Games(r, r.caller, p.page(), p.Unfinished)
		return Page[practice.ListedGame]{Items: games, NextCursor: next}, err
	})

	send(s, route{
		at: "POST /games/{id}/computer", id: "moveComputer", tag: practiceTag, summary: "Let the computer act",
		about: "It challenges the latest turn, or else plays its own with the pending roll or dice of its own, or else does nothing. " +
			"Send the game's version, and a retry cannot make it act twice.",
		example: `{"version": 2}`,
	}, func(r *request, p *idParam, in play.Guard) (practice.ComputerMove, error) {
		return s.Practice.Computer(r, r.caller, p.ID, in)
	})

	get(s, route{
		at: "GET /games/{id}/best", id: "showBestSquare", tag: practiceTag, summary: "See the last turn's best square",
		about: "For a practice game: the latest turn that a child played, with the best squares of its roll and how to make them.",
	}, func(r *request, p *idParam) (coach.Hindsight, error) { return s.Coach.Hindsight(r, r.caller, p.ID) })

	get(s, route{
		at: "GET /children", id: "listChildren", tag: practiceTag, summary: "List the children you know",
		about: "From your rosters and practice games, each once, in no useful order. A practice link gets only those who have played through it.",
	}, func(r *request, p *Paging) (Page[play.KnownChild], error) {
		children, next, err := s.Practice.Children(r, r.caller, p.page())
		return Page[play.KnownChild]{Items: children, NextCursor: next}, err
	})

	send(s, route{
		at: "POST /children/{id}/join", id: "joinChild", tag: practiceTag, summary: "Say that two children are one",
		about:   "A merge that is refused for a child who is on a roster, and for two who have played each other.",
		example: `{"into": "` + exampleUUID + `"}`,
	}, func(r *request, p *idParam, in practice.SameChild) (play.KnownChild, error) {
		return s.Practice.Join(r, r.caller, p.ID, in)
	})

	send(s, route{
		at: "POST /children/{id}/erase", id: "eraseChild", tag: practiceTag, summary: "Erase a child everywhere",
		about: "From your practice games, races and tournaments. Scores stay, and the child leaves every round that has not started.",
	}, func(r *request, p *idParam, _ Empty) (Empty, error) {
		return Empty{}, s.Tournaments.EraseChild(r, r.caller, p.ID)
	})
}

func (s *server) explorerRoutes() {
	const tag = "Explorer"
	get(s, route{
		at: "GET /rules", id: "listVariants", tag: tag, summary: "List the presets and boards", about: "Each as a whole rule set, with its grid.",
	}, func(r *request, _ *noParams) (practice.Catalog, error) { return practice.Variants(r.caller) })

	send(s, route{
		at: "POST /rules/check", id: "checkRules", tag: tag, summary: "Check a rule set",
		about:   "Rules or a board that cannot be played are refused with the cause. Squares that no roll makes get a warning. Nothing is stored.",
		example: `{"rules": {"preset": "classic", "board": [[1, 2], [43, 200]]}}`,
	}, func(r *request, _ *noParams, in practice.Explored) (practice.CheckedRules, error) {
		return practice.Check(r.caller, in)
	})

	send(s, route{
		at: "POST /explorer/roll", id: "exploreRoll", tag: tag, summary: "Solve a roll",
		about: "Every way to make each square of the board, without those that only reorder or regroup another.", example: `{"dice": [3, 4, 2]}`,
	}, func(r *request, _ *noParams, in practice.ExploredRoll) (List[engine.Solution], error) {
		return list(practice.Solve(r.caller, in))
	})

	send(s, route{
		at: "POST /explorer/number", id: "exploreNumber", tag: tag, summary: "Find the rolls that make a number",
		about: "Each with its equations. For the largest number, and for one that no roll makes, it says why.", example: `{"number": 200}`,
	}, func(r *request, _ *noParams, in practice.ExploredNumber) (practice.NumberFacts, error) {
		return practice.Number(r.caller, in)
	})

	send(s, route{
		at: "POST /explorer/odds", id: "exploreOdds", tag: tag, summary: "Count each square's odds",
		about: "How many of the equally likely rolls can make each number on the board.", example: `{"rules": {"board": "d10"}}`,
	}, func(r *request, _ *noParams, in practice.Explored) (engine.BoardOdds, error) {
		return practice.Odds(r.caller, in)
	})
}

func (s *server) coachRoutes() {
	const tag = "Coach"
	get(s, route{
		at: "GET /games/{id}/replay", id: "replayGame", tag: tag, summary: "Replay a game",
		about: "For organizers: each turn with the best squares of its roll, and how to make them. A tournament's game is a 409 until it is over.",
	}, func(r *request, p *idParam) (coach.Replay, error) { return s.Coach.Replay(r, r.caller, p.ID) })

	get(s, route{
		at: "GET /children/{id}/report", id: "reportOnChild", tag: tag, summary: "Read a child's report",
		about: "From the turns and paper totals of your practice games and tournaments, joined by child_id. It is a 409 while the child is in a tournament's game.",
	}, func(r *request, p *reportParams) (coach.ChildReport, error) {
		return s.Coach.Report(r, r.caller, p.ID, coach.Span{Since: p.Since, Zone: p.Zone})
	})
}
