package httpapi

import (
	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"

	"contig/internal/tournament"
)

type seasonTableParams struct {
	ID     uuid.UUID `path:"id"`
	Format string    `query:"format" enum:"json,csv,xlsx" default:"json"`
	By     string    `query:"by" enum:"mean,total" default:"mean" doc:"What the order and the places go by."`
}

type journalParams struct {
	ID     uuid.UUID `path:"id"`
	Format string    `query:"format" enum:"json,csv,xlsx" default:"json"`
}

const seasonTag = "Seasons"

func (s *server) seasonRoutes() {
	send(s, route{
		at: "POST /seasons", id: "createSeason", tag: seasonTag, creates: true, summary: "Make a season",
		about: "A club's year. A tournament joins it by its season_id, and its children are then the season's. " +
			"The season's id also stands for a tournament's in the routes for a roster, settings, organizers and a copy.",
		example: `{"name": "Maple Math Club, 2026–27"}`,
	}, func(r *request, _ *noParams, in tournament.NewSeason) (tournament.Season, error) {
		season, created, err := s.Tournaments.CreateSeason(r, r.caller, in)
		r.created(created)
		return season, err
	})

	get(s, route{
		at: "GET /seasons", id: "listSeasons", tag: seasonTag, summary: "List your seasons",
		about: "Your own and those shared with you, newest first. An admin sees all.",
	}, func(r *request, p *Paging) (Page[tournament.Season], error) {
		items, next, err := s.Tournaments.Seasons(r, r.caller, p.page())
		return Page[tournament.Season]{items, next}, err
	})

	get(s, route{
		at: "GET /seasons/{id}", id: "getSeason", tag: seasonTag, summary: "Read a season", about: "Its name, and how many children and days it has.",
	}, func(r *request, p *idParam) (tournament.Season, error) {
		return s.Tournaments.Season(r, r.caller, p.ID)
	})

	send(s, route{
		at: "PATCH /seasons/{id}", id: "updateSeason", tag: seasonTag, summary: "Rename a season",
		about: "Fields left out stay as they are.", example: `{"name": "Tuesday club"}`,
	}, func(r *request, p *idParam, in tournament.SeasonPatch) (tournament.Season, error) {
		return s.Tournaments.UpdateSeason(r, r.caller, p.ID, in)
	})

	act(s, s.operation(route{
		at: "DELETE /seasons/{id}", id: "deleteSeason", tag: seasonTag, summary: "Delete a season",
		about: "With its roster and practice days, for good. Its tournaments stay, in no season. For its owner or an admin.",
	}), func(r *request, p *idParam) error { return s.Tournaments.DeleteSeason(r, r.caller, p.ID) })

	send(s, route{
		at: "POST /seasons/{id}/days", id: "addPracticeDay", tag: seasonTag, creates: true, summary: "Start a practice day",
		about: "A tournament of the season with no ribbons, and every round seated. Children get the partners whom they have met least " +
			"in the season, and take turns at being left over.",
		example: `{"date": "2027-01-12", "child_ids": ["` + exampleUUID + `"], "round_count": 2}`,
	}, func(r *request, p *idParam, in tournament.NewDay) (tournament.Tournament, error) {
		t, created, err := s.Tournaments.AddDay(r, r.caller, p.ID, in)
		r.created(created)
		return t, err
	})

	send(s, route{
		at: "POST /seasons/{id}/tournaments", id: "startTournament", tag: seasonTag, creates: true, summary: "Start a tournament from a season",
		about: "It is in the season, and has its children, divisions and rules.", example: `{"name": "Spring Contig Day", "date": "2027-03-13"}`,
	}, func(r *request, p *idParam, in tournament.StartTournament) (tournament.Tournament, error) {
		t, created, err := s.Tournaments.StartTournament(r, r.caller, p.ID, in)
		r.created(created)
		return t, err
	})

	get(s, route{
		at: "GET /seasons/{id}/tournaments", id: "listTournamentsOfSeason", tag: seasonTag, summary: "List a season's days",
		about: "Its practice days and tournaments, oldest first.",
	}, func(r *request, p *idParam) (List[tournament.Tournament], error) {
		return list(s.Tournaments.TournamentsOfSeason(r, r.caller, p.ID))
	})

	send(s, route{
		at: "POST /tournaments/{id}/players/known", id: "addKnownChildren", tag: "Roster", summary: "Add children whom you know",
		about: "From any of your rosters or practice games, to a tournament, a practice day or a season. The reply has those who were " +
			"not there already. They are seated as a late child is.",
		example: `{"child_ids": ["` + exampleUUID + `"]}`,
	}, func(r *request, p *changeParams, in tournament.KnownChildren) (tournament.Attendance, error) {
		return s.Tournaments.AddKnownChildren(r, r.caller, p.ID, in)
	})

	s.seasonTableRoutes()
}

func (s *server) seasonTableRoutes() {
	content := spreadsheetContent("Division,Place,Name,Grade,Age,Games,Total,Mean,Wins\nGrade 4,1,Ada Lindqvist,4,,4,118,29.5,3\n")
	content[jsonType] = &huma.MediaType{Schema: schemaOf[tournament.SeasonStandings](s)}
	write(s, route{
		at: "GET /seasons/{id}/standings", id: "getSeasonStandings", tag: seasonTag, summary: "Read the season table",
		about: "Each child's finished games, from tablets or paper, in the season's days and tournaments. A missed week or a bye is no game.",
	}, content, func(r *request, p *seasonTableParams) error {
		return sendJSONOrSpreadsheet(r, p.Format,
			func() (tournament.SeasonStandings, error) {
				return s.Tournaments.SeasonStandings(r, r.caller, p.ID, p.By)
			},
			func() (tournament.Export, error) { return s.Tournaments.ExportSeasonStandings(r, r.caller, p.ID, p.By) })
	})

	content = spreadsheetContent("Division,Name,Date,Day,Round,Opponent,Score,Opponent's score,Running total\n" +
		"Grade 4,Ada Lindqvist,2027-01-12,\"Practice on January 12, 2027\",1,Ben Okafor,31,27,31\n")
	content[jsonType] = &huma.MediaType{Schema: schemaOf[List[tournament.Journal]](s)}
	write(s, route{
		at: "GET /seasons/{id}/journals", id: "listJournals", tag: seasonTag, summary: "Read the children's journals",
		about: "The games behind the season table, each with its date, opponents and scores.",
	}, content, func(r *request, p *journalParams) error {
		return sendJSONOrSpreadsheet(r, p.Format,
			func() (List[tournament.Journal], error) { return list(s.Tournaments.Journals(r, r.caller, p.ID)) },
			func() (tournament.Export, error) { return s.Tournaments.ExportJournals(r, r.caller, p.ID) })
	})
}
