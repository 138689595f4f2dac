package httpapi

import (
	"strconv"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"

	"contig/internal/tools/problem"
	"contig/internal/tournament"
)

type importParams struct {
	ID uuid.UUID `path:"id"`
	Care
	Columns []string `query:"columns" example:"name:2,grade:4" doc:"Overrules the guess: each field with its column, from 1, or 0 for none."`
	MatchAnswers
}

type rosterPreviewParams struct {
	ID      uuid.UUID `path:"id"`
	Columns []string  `query:"columns" example:"name:2,grade:4" doc:"As for an import."`
	MatchAnswers
}

// MatchAnswers answer what a preview asks. It is exported so that huma sees its fields.
type MatchAnswers struct {
	Same      []uuid.UUID `query:"same" doc:"Players who are the child of the row that is like them, and are corrected by it."`
	Another   []uuid.UUID `query:"another" doc:"Players who are not. The row adds a child, with no warning."`
	Likely    string      `query:"likely" enum:"same,another" doc:"The answer for every other likely match. With none, the row adds a child, with a warning."`
	NotComing []uuid.UUID `query:"not_coming" doc:"Players who are no longer listed, and are to be marked absent."`
}

func (a MatchAnswers) upload() tournament.Upload {
	return tournament.Upload{Answers: tournament.Answers{Same: a.Same, Another: a.Another, Rest: a.Likely, NotComing: a.NotComing}}
}

func readColumns(pairs []string) (map[string]int, error) {
	columns := map[string]int{}
	for _, pair := range pairs {
		field, number, _ := strings.Cut(pair, ":")
		n, err := strconv.Atoi(number)
		if err != nil {
			return nil, problem.InvalidInput.Errorf("The parameter columns takes fields with their column numbers, such as name:2,grade:4.").About("columns").ForProgrammers()
		}
		columns[field] = n
	}
	return columns, nil
}

func (s *server) playerRoutes() {
	const tag = "Roster"
	send(s, route{
		at: "POST /tournaments/{id}/players", id: "addPlayer", tag: tag, creates: true, summary: "Add a child",
		about: "A late child is seated in the rounds that have not started. In one that has, they take the place of a stand-in, " +
			"or join a child with a bye, if that game has no entries.",
		example: `{"name": "Ada Lindqvist", "grade": 4, "school": "Maple Co-op"}`,
	}, func(r *request, p *changeParams, in tournament.NewPlayer) (tournament.ChangedPlayer, error) {
		player, created, err := s.Tournaments.AddPlayer(r, r.caller, p.ID, in)
		r.created(created)
		return player, err
	})

	s.rosterRoutes()
	s.mergeRoutes()

	op := s.operation(route{
		at: "POST /tournaments/{id}/players/import", id: "importPlayers", tag: tag, summary: "Import a sign-up spreadsheet",
		about: "The body is the file itself: CSV, TSV or xlsx, told apart by content, up to 5 MB. With any problem, the reply is a 422 " +
			"that lists each by row, and nothing is stored. The same file twice adds nobody, " +
			"and a row with a known student id corrects that child. The file is not kept.",
	})
	op.RequestBody = &huma.RequestBody{Required: true, Content: spreadsheetContent("Name,Grade,School\nAda Lindqvist,4,Maple Co-op\n")}
	answer(s, op, func(r *request, p *importParams) (none tournament.Imported, err error) {
		upload := p.upload()
		if upload.Columns, err = readColumns(p.Columns); err != nil {
			return none, err
		}
		if upload.File, err = readFile(r, spreadsheetLimit); err != nil {
			return none, err
		}
		return s.Tournaments.Import(r, r.caller, p.ID, upload)
	})

	op = s.operation(route{
		at: "POST /tournaments/{id}/players/preview", id: "previewPlayers", tag: tag, summary: "Preview a sign-up spreadsheet",
		about: "The body is the file, as for an import. The reply has its cells, the guess at each column, the children, and the problems " +
			"by row, so that a spreadsheet can be mended and sent again. Problems do not make it a 422. Nothing is stored.",
	})
	op.RequestBody = &huma.RequestBody{Required: true, Content: spreadsheetContent("Name,Grade,School\nAda Lindqvist,4,Maple Co-op\n")}
	answer(s, op, func(r *request, p *rosterPreviewParams) (none tournament.RosterPreview, err error) {
		upload := p.upload()
		if upload.Columns, err = readColumns(p.Columns); err != nil {
			return none, err
		}
		if upload.File, err = readFile(r, spreadsheetLimit); err != nil {
			return none, err
		}
		return s.Tournaments.PreviewRoster(r, r.caller, p.ID, upload)
	})

	send(s, route{
		at: "POST /tournaments/{id}/players/check-in", id: "checkIn", tag: tag, summary: "Check children in",
		about: "Any who were absent, withdrawn or in reserve are seated again.", example: `{"player_ids": ["` + exampleUUID + `"]}`,
	}, func(r *request, p *changeParams, in tournament.CheckIn) (tournament.Attendance, error) {
		return s.Tournaments.CheckIn(r, r.caller, p.ID, in)
	})

	act(s, s.operation(route{
		at: "DELETE /players/{id}/check-in", id: "takeBackCheckIn", tag: tag, summary: "Take back a check-in",
		about: "A child who is checked in becomes registered, and nobody moves. A check-in pass may do it.",
	}), func(r *request, p *idParam) error { return s.Tournaments.TakeBackCheckIn(r, r.caller, p.ID) })

	send(s, route{
		at: "POST /tournaments/{id}/players/mark-absent", id: "markAbsent", tag: tag, summary: "Mark all who did not check in as absent",
		about: "Reserves stay reserves. It is refused while nobody at all has checked in.",
	}, func(r *request, p *changeParams, _ Empty) (tournament.Attendance, error) {
		return s.Tournaments.MarkAbsent(r, r.caller, p.ID)
	})

	get(s, route{
		at: "GET /players/{id}", id: "getPlayer", tag: tag, summary: "Read a child", about: "All that is stored about them in this tournament.",
	}, func(r *request, p *idParam) (tournament.Player, error) {
		return s.Tournaments.Player(r, r.caller, p.ID)
	})

	send(s, route{
		at: "PATCH /players/{id}", id: "updatePlayer", tag: tag, summary: "Change a child",
		about: "Rounds that have not started are reseated, moving few children, and the reply says who moved. A game that a withdrawn " +
			"child leaves ends with the points so far. A child who changes division takes their points along.",
		example: `{"status": "checked_in", "extra_seconds": 15}`,
	}, func(r *request, p *changeParams, in tournament.PlayerPatch) (tournament.ChangedPlayer, error) {
		return s.Tournaments.UpdatePlayer(r, r.caller, p.ID, in)
	})

	remove(s, route{
		at: "DELETE /players/{id}", id: "removePlayer", tag: tag, summary: "Take a child off the roster",
		about: "Only one who was never seated. Mark any other absent or withdrawn, or erase them.",
	}, func(r *request, p *changeParams) (tournament.Reseating, error) {
		return s.Tournaments.RemovePlayer(r, r.caller, p.ID)
	})

	send(s, route{
		at: "POST /players/{id}/substitute", id: "substitute", tag: tag, summary: "Put in a substitute for this child",
		about:   "The substitute joins the division, takes every seat whose game has no entries, and is the reply. This child becomes absent. Each keeps only their own points.",
		example: `{"player_id": "` + exampleUUID + `"}`,
	}, func(r *request, p *changeParams, in tournament.Substitution) (tournament.ChangedPlayer, error) {
		return s.Tournaments.Substitute(r, r.caller, p.ID, in)
	})

	send(s, route{
		at: "POST /players/{id}/erase", id: "erasePlayer", tag: tag, summary: "Erase a child",
		about: "Removes the name, grade, age, school and family for good, here and in your other tournaments that the child was copied into. " +
			"Scores stay. A child with rounds still to play is withdrawn from them, and gets no ribbon. It cannot reach backups, or files already sent.",
	}, func(r *request, p *changeParams, _ Empty) (tournament.Erased, error) {
		return s.Tournaments.Erase(r, r.caller, p.ID)
	})
}
