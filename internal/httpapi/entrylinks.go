package httpapi

import (
	"context"

	"contig/internal/tournament"
	"contig/internal/tournament/region"
)

// EntryCode is the path of every route that a school's entry link opens.
type EntryCode struct {
	Code string `path:"code" example:"9t2wq6hz0c4kdm8xb3ra7kq4"`
}

// Rehearsal is the query of a request that can be tried first, and has nothing to say about the room.
type Rehearsal struct {
	DryRun bool `query:"dry_run" doc:"Say what would happen, and store nothing."`
}

func (p Rehearsal) take(r *request) error {
	r.Context = tournament.Care{DryRun: p.DryRun}.With(r.Context)
	return nil
}

type entryChangeParams struct {
	EntryCode
	Rehearsal
}

type entryDownloadParams struct {
	EntryCode
	Format string `query:"format" enum:"csv,xlsx" default:"csv"`
}

func (s *server) entryLinkRoutes() {
	const tag = "School entry link"
	get(s, route{
		at: "GET /school-entries/{code}", id: "getSchoolEntry", tag: tag, open: true, summary: "Read a school's own entry",
		about: "The regional's notice, the school's results and who of them qualifies, its children's tables, and after the finish, how they did. Nothing of any other school.",
	}, func(r *request, p *EntryCode) (region.SchoolEntry, error) { return s.Regions.Entry(r, p.Code) })

	op := s.operation(route{
		at: "POST /school-entries/{code}/file", id: "sendSchoolFile", tag: tag, open: true, summary: "Send a file of results",
		about: aboutResults + " Every child in it counts as this school's.",
	})
	op.RequestBody = resultsBody()
	answer(s, op, func(r *request, p *entryChangeParams) (none region.Received, err error) {
		if _, err := s.Regions.Entry(r, p.Code); err != nil {
			return none, err // before the file is read
		}
		file, err := spoolFile(r, resultsLimit)
		if err != nil {
			return none, err
		}
		return s.Regions.SendFile(r, p.Code, file)
	})

	send(s, route{
		at: "PUT /school-entries/{code}/winners", id: "sendSchoolWinners", tag: tag, open: true, summary: "Type in the winners",
		about: "They replace the school's old results.", example: winnersExample,
	}, func(r *request, p *entryChangeParams, in region.Winners) (region.Received, error) {
		return s.Regions.SendWinners(r, p.Code, in)
	})

	send(s, route{
		at: "POST /school-entries/{code}/tournament", id: "sendSchoolTournament", tag: tag, summary: "Send a tournament from this server",
		about:   "It must be finished, and yours. Its turns are replayed, and it is not changed. After a correction, send it again.",
		example: `{"tournament_id": "` + exampleUUID + `"}`,
	}, func(r *request, p *entryChangeParams, in region.Sending) (region.Received, error) {
		return s.Regions.SendTournament(r, r.caller, p.Code, in)
	})

	send(s, route{
		at: "POST /school-entries/{code}/substitute", id: "sendSchoolSubstitute", tag: tag, open: true, summary: "Send one child in place of another",
		about: "After the closing date too. If the first was enrolled, the second is, and takes their seats in the rounds that have not started. " +
			"No game of a started round is changed. The organizer is told.",
		example: `{"qualifier_id": "` + exampleUUID + `", "child": {"name": "Cy Ray"}}`,
	}, func(r *request, p *entryChangeParams, in region.SchoolSubstitution) (region.SchoolSubstituted, error) {
		return s.Regions.Substitute(r, p.Code, in)
	})

	download := func(rt route, example string, fetch func(*region.Service, context.Context, string) (tournament.Export, error)) {
		rt.tag, rt.open = tag, true
		write(s, rt, spreadsheetContent(example), func(r *request, p *entryDownloadParams) error {
			export, err := fetch(s.Regions, r, p.Code)
			if err != nil {
				return err
			}
			return sendSpreadsheet(r, p.Format, export)
		})
	}
	download(route{
		at: "GET /school-entries/{code}/template", id: "getSchoolTemplate", summary: "Download a blank results spreadsheet", about: "To fill in, and send as a file.",
	}, templateExample, (*region.Service).EntryTemplate)
	download(route{
		at: "GET /school-entries/{code}/regional-results", id: "getSchoolSheet", summary: "Download how the school's children did",
		about: "404 until the regional is finished, and while its results are held back.",
	}, "Division,Place,Name,School,Total,Ribbon,Results\nGrade 4,1,Ada Lindqvist,Maple Co-op,104,first,final\n", (*region.Service).ExportEntryResults)
}
