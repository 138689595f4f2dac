package httpapi

import (
	"net/http"
	"strconv"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"

	"contig/internal/tools/problem"
	"contig/internal/tournament"
)

// Care is the query of every request that can move a child. A route has only to
// embed it in its parameters: register hands it on to the command.
type Care struct {
	DryRun    bool     `query:"dry_run" doc:"Say what would happen, and store nothing."`
	UnderWay  bool     `query:"under_way" doc:"Take every game of a started round to have begun, so that none is voided unless not_begun names it."`
	NotBegun  []string `query:"not_begun" doc:"The ids of games that someone has seen not to have begun."`
	LastRound int      `query:"last_round" minimum:"0" maximum:"30" doc:"The last round that a child who is leaving played, or 0 for none. That round and those before it stay as they are."`
}

// take puts the care into the request's context.
func (c Care) take(r *request) error {
	care := tournament.Care{DryRun: c.DryRun, UnderWay: c.UnderWay}
	for _, text := range c.NotBegun {
		id, err := uuid.Parse(text)
		if err != nil {
			return problem.InvalidInput.Errorf("The parameter not_begun takes games' ids, and %.40q is not one.", text).About("not_begun").ForProgrammers()
		}
		care.NotBegun = append(care.NotBegun, id)
	}
	if r.echo.QueryParam("last_round") != "" {
		care.LastRound = &c.LastRound
	}
	r.Context = care.With(r.Context)
	return nil
}

type (
	changeParams struct {
		ID uuid.UUID `path:"id"`
		Care
	}
	roundChangeParams struct {
		ID     uuid.UUID `path:"id"`
		Number int       `path:"number" example:"1" doc:"The round."`
		Care
	}
)

// remove registers a route that replies with nothing, except that a dry run says what would move.
func remove[Params any](s *server, rt route, handle func(*request, *Params) (tournament.Reseating, error)) {
	op := s.operation(rt)
	op.DefaultStatus = http.StatusNoContent
	op.Responses = map[string]*huma.Response{
		strconv.Itoa(http.StatusNoContent): {Description: "No Content"},
		strconv.Itoa(http.StatusOK): {
			Description: "What a dry run would do", Content: map[string]*huma.MediaType{jsonType: {Schema: schemaOf[tournament.Reseating](s)}},
		},
	}
	register(s, op, func(r *request, params *Params) (*huma.StreamResponse, error) {
		reseating, err := handle(r, params)
		if err == nil && tournament.CareOf(r).DryRun {
			err = r.echo.JSON(http.StatusOK, reseating)
		} else if err == nil {
			err = r.echo.NoContent(http.StatusNoContent)
		}
		return &huma.StreamResponse{Body: func(huma.Context) {}}, err
	})
}

func (s *server) roomRoutes() {
	const tag = "Rounds"
	send(s, route{
		at: "POST /tournaments/{id}/rounds/{number}/seat-waiting", id: "seatWaiting", tag: tag, summary: "Seat the children who are waiting",
		about: "They take a stand-in's seat, if not_begun names that game, or join a child with a bye. The rest get new tables, and the last a stand-in.",
	}, func(r *request, p *roundChangeParams, in tournament.SeatWaiting) (tournament.ChangedRound, error) {
		return s.Tournaments.SeatWaiting(r, r.caller, p.ID, p.Number, in)
	})

	send(s, route{
		at: "POST /games/{id}/restore", id: "restoreGame", tag: "Games", summary: "Restore a void game",
		about: "For organizers, when it was played after all. Its round starts, and the games that its children have had since are voided; " +
			"if one has entries, that needs confirm. If other children have its table, it takes a free number.",
	}, func(r *request, p *changeParams, in tournament.Restoration) (tournament.RestoredGame, error) {
		return s.Tournaments.RestoreGame(r, r.caller, p.ID, in)
	})

	get(s, route{
		at: "GET /tournaments/{id}/undo", id: "getUndo", tag: tag, summary: "Read what undo would take back",
		about: "The latest 50 changes are kept. Erasing a child, finishing and enrolling qualifiers leave none.",
	}, func(r *request, p *idParam) (tournament.Undoable, error) {
		return s.Tournaments.Undoable(r, r.caller, p.ID)
	})

	send(s, route{
		at: "POST /tournaments/{id}/undo", id: "undoChange", tag: tag, summary: "Take back the latest change to the roster or the seating",
		about: "The same games return, with their ids and sheet numbers. It is refused if a game that would go has entries.",
	}, func(r *request, p *changeParams, in tournament.Undo) (tournament.Undone, error) {
		return s.Tournaments.Undo(r, r.caller, p.ID, in)
	})

	get(s, route{
		at: "GET /tournaments/{id}/todo", id: "getTodo", tag: tag, summary: "Read the to-do list",
		about: "Who is waiting for a table, who must be told of a move, and what to print again. A change that is reversed leaves nothing on it.",
	}, func(r *request, p *idParam) (tournament.Todo, error) {
		return s.Tournaments.Todo(r, r.caller, p.ID)
	})

	send(s, route{
		at: "POST /tournaments/{id}/todo/done", id: "tickTodo", tag: tag, summary: "Tick items off the to-do list",
		about: "The reply is what is left. An item that has changed since it was read stays on the list.", example: `{"ids": []}`,
	}, func(r *request, p *idParam, in tournament.Ticks) (tournament.Todo, error) {
		return s.Tournaments.Tick(r, r.caller, p.ID, in)
	})
}
