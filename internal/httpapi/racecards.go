package httpapi

import (
	"cmp"

	"github.com/danielgtaylor/huma/v2"

	"contig/internal/race"
)

type deckImportParams struct {
	Name   string `query:"name" example:"Capitals" doc:"The deck's name; My deck by default."`
	DryRun bool   `query:"dry_run" doc:"Read the file, and store nothing."`
}

func (s *server) raceDeckRoutes() {
	const example = `{"name": "Capitals", "questions": [{"text": "The capital of Peru?", "answer": "Lima"}]}`
	send(s, route{
		at: "POST /race-decks", id: "createRaceDeck", tag: raceTag, creates: true, summary: "Add a deck of your own",
		about: "With any problem, the reply is a 422 that lists each by row, and nothing is stored.", example: example,
	}, func(r *request, _ *noParams, in race.NewRaceDeck) (race.RaceDeck, error) {
		deck, created, err := s.Races.CreateDeck(r, r.caller, in)
		r.created(created)
		return deck, err
	})

	op := s.operation(route{
		at: "POST /race-decks/import", id: "importRaceDeck", tag: raceTag, creates: true, summary: "Add a deck from a spreadsheet",
		about: "The body is the file itself: CSV, TSV or xlsx, with a question and its answer on each row, " +
			"or a list of words to spell. Problems are listed as for a typed deck.",
	})
	op.RequestBody = &huma.RequestBody{Required: true, Content: spreadsheetContent("Question,Answer\nThe capital of Peru?,Lima\n")}
	answer(s, op, func(r *request, p *deckImportParams) (race.RaceDeck, error) {
		file, err := readFile(r, spreadsheetLimit)
		if err != nil {
			return race.RaceDeck{}, err
		}
		r.created(!p.DryRun)
		return s.Races.ImportDeck(r, r.caller, cmp.Or(p.Name, "My deck"), file, p.DryRun)
	})

	get(s, route{
		at: "GET /race-decks", id: "listRaceDecks", tag: raceTag, summary: "List your own decks",
		about: "Without their cards. A practice link gets its owner's.",
	}, func(r *request, _ *noParams) (List[race.RaceDeckSummary], error) {
		return list(s.Races.Decks(r, r.caller))
	})

	get(s, route{
		at: "GET /race-decks/{id}", id: "getRaceDeck", tag: raceTag, summary: "Read a deck", about: "With its answers, so only for its owner's account.",
	}, func(r *request, p *idParam) (race.RaceDeck, error) { return s.Races.Deck(r, r.caller, p.ID) })

	send(s, route{
		at: "PUT /race-decks/{id}", id: "replaceRaceDeck", tag: raceTag, summary: "Change a deck",
		about: "Races already started keep the old cards.", example: example,
	}, func(r *request, p *idParam, in race.RaceDeckBody) (race.RaceDeck, error) {
		return s.Races.ReplaceDeck(r, r.caller, p.ID, in)
	})

	act(s, s.operation(route{
		at: "DELETE /race-decks/{id}", id: "deleteRaceDeck", tag: raceTag, summary: "Delete a deck", about: "Races already started keep its cards.",
	}), func(r *request, p *idParam) error { return s.Races.DeleteDeck(r, r.caller, p.ID) })
}

func (s *server) raceSpecialRoutes() {
	const example = `{"text": "The dog ate your shoe.", "effect": "back", "squares": 2}`
	send(s, route{
		at: "POST /race-specials", id: "createRaceSpecial", tag: raceTag, creates: true, summary: "Add a special of your own",
		about: "It joins the built-in pack in your new races, and in those of your practice links.", example: example,
	}, func(r *request, _ *noParams, in race.NewRaceSpecial) (race.RaceSpecial, error) {
		special, created, err := s.Races.CreateSpecial(r, r.caller, in)
		r.created(created)
		return special, err
	})

	get(s, route{
		at: "GET /race-specials", id: "listRaceSpecials", tag: raceTag, summary: "List your own specials", about: "In the order that they were added.",
	}, func(r *request, _ *noParams) (List[race.RaceSpecial], error) {
		return list(s.Races.Specials(r, r.caller))
	})

	send(s, route{
		at: "PUT /race-specials/{id}", id: "replaceRaceSpecial", tag: raceTag, summary: "Change a special",
		about: "Races already started keep the old card.", example: example,
	}, func(r *request, p *idParam, in race.RaceSpecialBody) (race.RaceSpecial, error) {
		return s.Races.ReplaceSpecial(r, r.caller, p.ID, in)
	})

	act(s, s.operation(route{
		at: "DELETE /race-specials/{id}", id: "deleteRaceSpecial", tag: raceTag, summary: "Delete a special", about: "Races already started keep it.",
	}), func(r *request, p *idParam) error { return s.Races.DeleteSpecial(r, r.caller, p.ID) })
}
