package httpapi

import (
	"github.com/google/uuid"

	"contig/internal/race"
)

const raceTag = "Race game"

type racesParams struct {
	Cursor uuid.UUID `query:"cursor" doc:"The next_cursor of the page before."`
}

func (s *server) raceRoutes() {
	get(s, route{
		at: "GET /race-kit", id: "getRaceKit", tag: raceTag, open: true, summary: "Read the built-in track and cards",
		about: "All that is needed to print the game.",
	}, func(*request, *noParams) (race.RaceKit, error) { return race.Kit(), nil })

	send(s, route{
		at: "POST /races", id: "createRace", tag: raceTag, creates: true, summary: "Start a race",
		about:   "For an account or a practice link. The race keeps its own copy of the track and both packs.",
		example: `{"players": ["Ada", "Ben"], "deck": "easy"}`,
	}, func(r *request, _ *noParams, in race.NewRace) (race.Race, error) {
		return r.raced(s.Races.Create(r, r.caller, in))
	})

	get(s, route{
		at: "GET /races", id: "listRaces", tag: raceTag, summary: "List your races",
		about: "The latest played first. A practice link gets those made through it.",
	}, func(r *request, p *racesParams) (page Page[race.RaceSummary], err error) {
		var after *uuid.UUID
		if p.Cursor != uuid.Nil {
			after = &p.Cursor
		}
		page.Items, page.NextCursor, err = s.Races.Races(r, r.caller, after)
		return page, err
	})

	get(s, route{
		at: "GET /races/{id}", id: "getRace", tag: raceTag, summary: "Read a race",
		about: "A question comes without its answer, unless an opponent must judge it.",
	}, func(r *request, p *idParam) (race.Race, error) { return s.Races.Race(r, r.caller, p.ID) })

	act(s, s.operation(route{
		at: "DELETE /races/{id}", id: "deleteRace", tag: raceTag, summary: "Delete a race", about: "With its players' names. For its owner's account.",
	}), func(r *request, p *idParam) error { return s.Races.Delete(r, r.caller, p.ID) })

	send(s, route{
		at: "POST /races/{id}/answers", id: "answerRace", tag: raceTag, creates: true, summary: "Answer the question",
		about:   "With one of answer, correct and oracle. A wrong or late answer is recorded, and ends the turn.",
		example: `{"answer": "42", "elapsed_ms": 4100}`,
	}, func(r *request, p *idParam, in race.RaceAnswer) (race.Race, error) {
		return r.raced(s.Races.Answer(r, r.caller, p.ID, in))
	})

	send(s, route{
		at: "POST /races/{id}/rolls", id: "rollRace", tag: raceTag, creates: true, summary: "Roll and move",
		about: "Any special is drawn and obeyed in the same step, and last says what happened.", example: `{"die": 4}`,
	}, func(r *request, p *idParam, in race.RaceRoll) (race.Race, error) {
		return r.raced(s.Races.Roll(r, r.caller, p.ID, in))
	})

	send(s, route{
		at: "POST /races/{id}/undo", id: "undoRace", tag: raceTag, summary: "Take back the latest answer or roll",
		about: "A winning one too. Done again, the step draws the same cards and the same roll from the server. " +
			"Send id or version, so that a retry or a second screen cannot take back two steps.",
		example: `{"version": 7}`,
	}, func(r *request, p *idParam, in race.RaceUndo) (race.Race, error) {
		return s.Races.Undo(r, r.caller, p.ID, in)
	})

	s.raceDeckRoutes()
	s.raceSpecialRoutes()
}

func (r *request) raced(race race.Race, created bool, err error) (race.Race, error) {
	r.created(created)
	return race, err
}
