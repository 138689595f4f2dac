package httpapi

import (
	"cmp"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/engine"
	"contig/internal/game/play"
	"contig/internal/tools/jsonbody"
	"contig/internal/tools/problem"
	"contig/internal/tournament"
)

type correctionParams struct {
	ID     uuid.UUID `path:"id"`
	Number int       `path:"number" minimum:"1" maximum:"1000000" example:"1" doc:"The turn."`
	DryRun bool      `query:"dry_run" doc:"Say what would change, and store nothing."`
}

const (
	entryTag    = "Entries"
	aboutMisfit = " An entry that does not fit the game is a 409 with held: true, and is kept for the organizer."
)

// entry registers a write to a game. Body only documents it: play reads the
// JSON itself, since a queued entry that is wrong must be held and not refused.
func entry[Body any](s *server, kind engine.Kind, rt route) {
	rt.recalls = true
	entryWith[Body](s, rt, func(p *idParam) (uuid.UUID, play.Request) { return p.ID, play.Request{Kind: kind} })
}

// mend registers a write that names one of the game's turns.
func mend[Body any](s *server, kind engine.Kind, rt route) {
	entryWith[Body](s, rt, func(p *correctionParams) (uuid.UUID, play.Request) {
		return p.ID, play.Request{Kind: kind, Turn: p.Number, DryRun: p.DryRun}
	})
}

func entryWith[Body, Params any](s *server, rt route, target func(*Params) (uuid.UUID, play.Request)) {
	rt.tag, rt.about = entryTag, rt.about+aboutMisfit
	op := s.operation(rt)
	takesJSON[Body](s, &op, rt.example)
	answer(s, op, func(r *request, params *Params) (outcome play.Outcome, err error) {
		game, req := target(params)
		req.Body, err = readBody(r, jsonLimit)
		outcome, err = s.enter(r, game, req, err)
		r.created(rt.creates && !outcome.Repeated)
		return outcome, err
	})
}

// enter tries the quick way, and then the whole one. Unread is the error from reading the body, if there was one.
func (s *server) enter(r *request, game uuid.UUID, req play.Request, unread error) (outcome play.Outcome, err error) {
	if unread == nil {
		if outcome, done, err := s.Play.EnterQuickly(r, r.caller, game, req); done || err != nil {
			return outcome, err
		}
	}
	if r.recalled {
		r.caller, err = s.Access.Authenticate(r, r.token)
	}
	if err := cmp.Or(err, unread); err != nil {
		return outcome, err
	}
	outcome, err = s.Play.Enter(r, r.caller, game, req)
	if problem.NotFound.Is(err) && r.caller.Role == access.Scorekeeper && req.IsQueued() {
		// The game may have been lost in a restore, and a queued entry must be held even so.
		if err := s.Tournaments.ReportUnknownGame(r, r.caller, r.caller.TournamentID, tournament.UnknownGame{ID: game}); err != nil {
			return outcome, err
		}
		return s.Play.Enter(r, r.caller, game, req)
	}
	return outcome, err
}

// identify finds the request's caller. It recalls one only for a request that is sure to reach its
// handler with a small body, so that an ended session is told so before anything else.
func (s *server) identify(r *request, rt route) (err error) {
	const smallBody = 4 << 10
	req := r.echo.Request()
	if rt.recalls && req.URL.RawQuery == "" && req.ContentLength >= 0 && req.ContentLength <= smallBody && isPlainUUID(r.echo.Param("id")) {
		if r.caller, r.recalled = s.Access.Recall(r.token); r.recalled {
			return nil
		}
	}
	r.caller, err = s.Access.Authenticate(r, r.token)
	return err
}

func isPlainUUID(text string) bool {
	return len(text) == len(jsonbody.SampleUUID) && uuid.Validate(text) == nil
}

func (s *server) entryRoutes() {
	entry[play.StartBody](s, engine.KindStart, route{
		at: "POST /games/{id}/start", id: "startGame", creates: true, summary: "Say who starts",
		about: "Before the first turn, where the dice chose. Otherwise seat 1 starts.", example: `{"first_seat": 2}`,
	})
	entry[play.RollBody](s, engine.KindRoll, route{
		at: "POST /games/{id}/rolls", id: "rollDice", creates: true, summary: "Roll the dice",
		about: "For a client with no clock of its own. It ends the time for challenges and starts the server's clock, " +
			"which times the next turn if that has no elapsed_ms and is not queued.",
		example: `{"dice": [3, 4, 2]}`,
	})
	entry[play.TurnBody](s, engine.KindTurn, route{
		at: "POST /games/{id}/turns", id: "playTurn", creates: true, summary: "Play a turn",
		about:   "A player's mistake is recorded, with its verdict. A scorekeeper's slip is a 422, and records nothing.",
		example: `{"dice": [3, 4, 2], "equation": "(3+4)×2=14", "elapsed_ms": 9100}`,
	})
	entry[play.ChallengeBody](s, engine.KindChallenge, route{
		at: "POST /games/{id}/challenges", id: "challengeTurn", creates: true, summary: "Challenge the latest turn",
		about: "Once, until the next roll. Where only the square was entered, wrong: true says that the calculation was wrong.", example: `{"seat": 2}`,
	})
	entry[play.Envelope](s, engine.KindUndo, route{
		at: "POST /games/{id}/undo", id: "undo", creates: true, summary: "Undo",
		about: "Takes back the latest turn, challenge or early end. The log keeps it.",
	})
	mend[play.CorrectionBody](s, engine.KindCorrection, route{
		at: "PUT /games/{id}/turns/{number}", id: "correctTurn", summary: "Correct a turn",
		about:   "Every verdict and challenge is judged again. Dice and time left out stay as they were. With no after, the head stays, so the table plays on.",
		example: `{"dice": [3, 4, 2], "square": 24}`,
	})
	mend[play.ChallengeCorrectionBody](s, engine.KindChallengeCorrection, route{
		at: "PUT /games/{id}/turns/{number}/challenge", id: "correctChallenge", summary: "Correct a turn's challenge",
		about: "It replaces the challenge of any turn, or adds one that was not entered. With no after, the head stays.", example: `{"seat": 2, "wrong": true}`,
	})
	mend[play.GuardedBody](s, engine.KindChallengeRemoval, route{
		at: "POST /games/{id}/turns/{number}/challenge/remove", id: "removeChallenge", creates: true, summary: "Take a turn's challenge away",
		about: "The log keeps it. With no after, the head stays.",
	})
	mend[play.CorrectionBody](s, engine.KindInsertion, route{
		at: "POST /games/{id}/turns/{number}/insert", id: "insertTurn", creates: true, summary: "Insert a forgotten turn",
		about:   "It takes this number. The turns from there on move down, and go to the players whose turns they then are.",
		example: `{"dice": [5, 3, 1], "square": 15}`,
	})
	mend[play.GuardedBody](s, engine.KindRemoval, route{
		at: "POST /games/{id}/turns/{number}/remove", id: "removeTurn", creates: true, summary: "Remove a doubled turn",
		about: "Its challenge goes with it, and the log keeps both. Later turns move up, and go to the players whose turns they then are.",
	})
	entry[play.ResultBody](s, engine.KindResult, route{
		at: "PUT /games/{id}/result", id: "enterResult", summary: "Enter totals from paper",
		about: "Over recorded turns or a different result, it needs the game's version. Totals that the rules cannot give are refused.", example: `{"totals": [31, 28]}`,
	})
	entry[play.GuardedBody](s, engine.KindClearResult, route{
		at: "POST /games/{id}/result/clear", id: "clearResult", creates: true, summary: "Take paper totals away",
		about: "For totals typed into the wrong game. Any recorded turns count again. It needs the game's version.", example: `{"version": 1}`,
	})
	entry[play.EndBody](s, engine.KindEnd, route{
		at: "POST /games/{id}/end", id: "endGame", creates: true, summary: "End a game early",
		about: "It counts with the points so far, or for a child whose partner left, as a bye does if that is more. An undo takes it back.",
	})
}
