package httpapi

import (
	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"

	"contig/internal/tournament"
	"contig/internal/tournament/region"
)

const (
	regionTag       = "Regional"
	resultsExample  = "Name,Grade,School,Total\nAda Lindqvist,4,Maple Co-op,98\n"
	templateExample = "Name,Grade,School,Total\n"
	winnersExample  = `{"children": [{"name": "Ada Lindqvist", "grade": 4, "total": 98}, {"name": "Ben Okafor", "grade": 4, "total": 91}], "round_count": 3}`
	aboutResults    = "The body is the file: a finished tournament's archive, whose turns are all replayed, or a spreadsheet of names and grades with " +
		"totals, a column a round, places, or just in rank order. A school's new results replace its old, and the roster does not change until you enroll."
)

type resultsParams struct {
	ID     uuid.UUID `path:"id"`
	School string    `query:"school" doc:"Names the school where the file does not."`
	Rehearsal
}

type rehearsalParams struct {
	ID uuid.UUID `path:"id"`
	Rehearsal
}

type schoolStandingsParams struct {
	ID     uuid.UUID `path:"id"`
	Format string    `query:"format" enum:"json,csv,xlsx" default:"json"`
	School string    `query:"school" doc:"Only this school. With csv or xlsx, that gives a spreadsheet of its children."`
}

func resultsBody() *huma.RequestBody {
	content := spreadsheetContent(resultsExample)
	content[jsonType] = &huma.MediaType{Schema: archiveContent()[jsonType].Schema} // whose example is not finished, and so has no results
	return &huma.RequestBody{Required: true, Content: content}
}

func (s *server) regionRoutes() {
	op := s.operation(route{
		at: "POST /tournaments/{id}/school-results", id: "receiveSchoolResults", tag: regionTag, summary: "Take in schools' results", about: aboutResults,
	})
	op.RequestBody = resultsBody()
	answer(s, op, func(r *request, p *resultsParams) (none region.Received, err error) {
		if err := s.Tournaments.Watch(r, r.caller, p.ID); err != nil {
			return none, err // before the file is read
		}
		upload := region.Upload{School: p.School}
		if upload.File, err = spoolFile(r, resultsLimit); err != nil {
			return none, err
		}
		return s.Regions.Receive(r, r.caller, p.ID, upload)
	})

	get(s, route{
		at: "GET /tournaments/{id}/school-results", id: "getSchoolResults", tag: regionTag, summary: "See the whole region",
		about: "Every school's results by school and by division, which were verified from turns, who has not reported, and schools that may be one.",
	}, func(r *request, p *idParam) (region.Overview, error) { return s.Regions.Overview(r, r.caller, p.ID) })

	write(s, route{
		at: "GET /tournaments/{id}/school-results/template", id: "getResultsTemplate", tag: regionTag, summary: "Download a blank results spreadsheet",
		about: "To hand out to schools that play on paper.",
	}, spreadsheetContent(templateExample), func(r *request, p *downloadParams) error {
		export, err := s.Regions.Template(r, r.caller, p.ID)
		if err != nil {
			return err
		}
		return sendSpreadsheet(r, p.Format, export)
	})

	content := spreadsheetContent("Place,School,Children,Total,Mean,Ribbons,Results\n1,Maple Co-op,6,561,93.5,2,final\n")
	content[jsonType] = &huma.MediaType{Schema: schemaOf[region.SchoolStandings](s)}
	write(s, route{
		at: "GET /tournaments/{id}/school-standings", id: "getSchoolStandings", tag: regionTag, summary: "Read the standings by school",
		about: "Schools are ranked by their children's mean total, since quotas differ. Where there are school awards, they are ranked as those are.",
	}, content, func(r *request, p *schoolStandingsParams) error {
		return sendJSONOrSpreadsheet(r, p.Format,
			func() (region.SchoolStandings, error) { return s.Regions.Standings(r, r.caller, p.ID, p.School) },
			func() (tournament.Export, error) { return s.Regions.ExportStandings(r, r.caller, p.ID, p.School) })
	})

	s.noticeRoutes()
	s.schoolRoutes()
	s.qualifierRoutes()
	s.entryLinkRoutes()
}

func (s *server) noticeRoutes() {
	get(s, route{
		at: "GET /tournaments/{id}/notice", id: "getNotice", tag: regionTag, summary: "Read the notice to schools", about: "Every school's entry link shows it.",
	}, func(r *request, p *idParam) (region.Notice, error) { return s.Regions.Notice(r, r.caller, p.ID) })

	send(s, route{
		at: "PATCH /tournaments/{id}/notice", id: "updateNotice", tag: regionTag, summary: "Change the notice to schools",
		about:   "After the closing date, the schools' links take substitutes but no results. An organizer can still take results in, or move the date.",
		example: `{"venue": "Valley Hall", "closes_on": "2099-04-03"}`,
	}, func(r *request, p *idParam, in region.NoticePatch) (region.Notice, error) {
		return s.Regions.UpdateNotice(r, r.caller, p.ID, in)
	})

	get(s, route{
		at: "GET /tournaments/{id}/school-news", id: "getSchoolNews", tag: regionTag, summary: "See what needs an organizer's eye",
		about: "The substitutes that schools have named through their links, children who are not coming but still have seats, and the schools that are over their quotas.",
	}, func(r *request, p *idParam) (region.SchoolNews, error) { return s.Regions.News(r, r.caller, p.ID) })
}

func (s *server) schoolRoutes() {
	withURL := func(r *request, school region.LinkedSchool) region.LinkedSchool {
		school.EntryURL = s.link(r, "/entry#code="+school.EntryCode)
		return school
	}
	send(s, route{
		at: "POST /tournaments/{id}/schools", id: "addSchool", tag: regionTag, creates: true, summary: "Add a school",
		about: "It gets an entry link, and is listed as waiting until it reports. Results from a school that is not listed add it.", example: `{"name": "Maple Co-op", "quota": 4}`,
	}, func(r *request, p *idParam, in region.NewSchool) (region.LinkedSchool, error) {
		school, created, err := s.Regions.AddSchool(r, r.caller, p.ID, in)
		r.created(created)
		return withURL(r, school), err
	})

	op := s.operation(route{
		at: "POST /tournaments/{id}/schools/import", id: "importSchools", tag: regionTag, summary: "Add schools from a list",
		about: "The body is a spreadsheet, or pasted text: a name on each line, or columns for the school, a contact, an e-mail address, a phone number and a quota. " +
			"A school that is there already takes whatever its row fills in. With any bad row, nothing is stored.",
	})
	op.RequestBody = &huma.RequestBody{Required: true, Content: spreadsheetContent("School,Contact,Email,Quota\nMaple Co-op,R. Vale,vale@example.org,4\n")}
	answer(s, op, func(r *request, p *rehearsalParams) (none region.ImportedSchools, err error) {
		if err := s.Regions.MayOrganize(r, r.caller, p.ID); err != nil {
			return none, err // before the file is read
		}
		file, err := readFile(r, spreadsheetLimit)
		if err != nil {
			return none, err
		}
		return s.Regions.ImportSchools(r, r.caller, p.ID, file)
	})

	get(s, route{
		at: "GET /tournaments/{id}/schools", id: "listSchools", tag: regionTag, summary: "List the schools", about: "By name, with their contacts and entry links.",
	}, func(r *request, p *idParam) (List[region.LinkedSchool], error) {
		schools, err := s.Regions.Schools(r, r.caller, p.ID)
		for i, school := range schools {
			schools[i] = withURL(r, school)
		}
		return list(schools, err)
	})

	send(s, route{
		at: "PATCH /schools/{id}", id: "updateSchool", tag: regionTag, summary: "Rename a school, or set its quota or contact",
		about: "The roster follows when you next enroll.", example: `{"quota": 8}`,
	}, func(r *request, p *idParam, in region.SchoolPatch) (region.LinkedSchool, error) {
		school, err := s.Regions.UpdateSchool(r, r.caller, p.ID, in)
		return withURL(r, school), err
	})

	act(s, s.operation(route{
		at: "DELETE /schools/{id}", id: "removeSchool", tag: regionTag, summary: "Remove a school",
		about: "With its results and its link. Any of its children who are on the roster stay there.",
	}), func(r *request, p *idParam) error { return s.Regions.RemoveSchool(r, r.caller, p.ID) })

	send(s, route{
		at: "POST /schools/{id}/entry-link", id: "replaceEntryLink", tag: regionTag, summary: "Give a school a new link", about: "The old one stops working.",
	}, func(r *request, p *idParam, _ Empty) (region.LinkedSchool, error) {
		school, err := s.Regions.NewLink(r, r.caller, p.ID)
		return withURL(r, school), err
	})

	send(s, route{
		at: "POST /schools/{id}/merge", id: "mergeSchool", tag: regionTag, summary: "Merge a school into another",
		about:   "The one that remains has the children of both, and results under either name reach it. Where both list a child, the later results count.",
		example: `{"into": "` + exampleUUID + `"}`,
	}, func(r *request, p *idParam, in region.Merge) (region.SchoolResults, error) {
		return s.Regions.MergeSchool(r, r.caller, p.ID, in)
	})

	send(s, route{
		at: "PUT /schools/{id}/winners", id: "typeSchoolWinners", tag: regionTag, summary: "Type in a school's winners",
		about: "For a school that sends them by phone or in a message. They replace its old results.", example: winnersExample,
	}, func(r *request, p *rehearsalParams, in region.Winners) (region.Received, error) {
		return s.Regions.TypeIn(r, r.caller, p.ID, in)
	})
}

func (s *server) qualifierRoutes() {
	get(s, route{
		at: "GET /tournaments/{id}/qualifiers", id: "listQualifiers", tag: regionTag, summary: "List the qualifiers",
		about: "By division, school and rank, so each school's alternates are in order.",
	}, func(r *request, p *idParam) (List[region.Qualifier], error) {
		return list(s.Regions.Qualifiers(r, r.caller, p.ID))
	})

	send(s, route{
		at: "POST /tournaments/{id}/qualifiers/enroll", id: "enrollQualifiers", tag: regionTag, summary: "Put the qualified on the roster",
		about: "Doing it again applies only what has changed. A child who has a place in a round that has started is removed only if they have declined.",
	}, func(r *request, p *changeParams, _ Empty) (region.Enrolled, error) {
		return s.Regions.Enrol(r, r.caller, p.ID)
	})

	send(s, route{
		at: "PATCH /qualifiers/{id}", id: "chooseQualifier", tag: regionTag, summary: "Set a qualifier's status",
		about: "The school's other children in the division move up or down to fill its quota. The roster follows when you next enroll.", example: `{"status": "declined"}`,
	}, func(r *request, p *idParam, in region.StatusChoice) (region.Qualifier, error) {
		return s.Regions.Choose(r, r.caller, p.ID, in)
	})

	send(s, route{
		at: "POST /qualifiers/{id}/replace", id: "replaceQualifier", tag: regionTag, summary: "Put in the school's next alternate",
		about: "In one step, for a child who declines or is absent. If the child was enrolled, the alternate is too, and takes their remaining seats.",
	}, func(r *request, p *changeParams, in region.Replacement) (region.Replaced, error) {
		return s.Regions.Replace(r, r.caller, p.ID, in)
	})

	act(s, s.operation(route{
		at: "DELETE /qualifiers/{id}", id: "eraseQualifier", tag: regionTag, summary: "Erase a child from a school's results",
		about: "One who was enrolled is erased from the roster too. The school's next results bring the child back if they list them.",
	}), func(r *request, p *idParam) error { return s.Regions.Erase(r, r.caller, p.ID) })
}
