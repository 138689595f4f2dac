package httpapi

import (
	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"

	"contig/internal/tools/names"
	"contig/internal/tournament"
	"contig/internal/tournament/region"
)

type ourWinnersParams struct {
	ID       uuid.UUID   `path:"id"`
	Format   string      `query:"format" enum:"json,csv,xlsx" default:"json"`
	Best     int         `query:"best" minimum:"1" maximum:"1000" default:"4" doc:"How many of each grade, or of each age. Those level with the last go too."`
	By       string      `query:"by" enum:"total,mean" default:"total" doc:"What a season's table is ranked by."`
	LeaveOut []uuid.UUID `query:"leave_out" doc:"The player ids of children who are not to be sent. The next best go instead."`
	School   string      `query:"school" doc:"The school that a spreadsheet names; by default, the tournament's own."`
}

func (s *server) ourWinnersRoutes() {
	content := spreadsheetContent("Name,Grade,School,Division,Place,Total\nAda Lindqvist,4,Maple Co-op,Grade 4,1,98\n")
	content[jsonType] = &huma.MediaType{Schema: schemaOf[region.OurWinners](s)}
	write(s, route{
		at: "GET /tournaments/{id}/winners", id: "getOurWinners", tag: regionTag, summary: "List the winners to send to a regional",
		about: "Of a finished tournament, or of a season, whose id it takes too. Any regional reads the spreadsheet as a school's results.",
	}, content, func(r *request, p *ourWinnersParams) error {
		school, err := names.Clean("school", p.School)
		if err != nil {
			return err
		}
		pick := region.Pick{Best: p.Best, By: p.By, LeaveOut: p.LeaveOut}
		return sendJSONOrSpreadsheet(r, p.Format,
			func() (region.OurWinners, error) { return s.Regions.OurWinners(r, r.caller, p.ID, pick) },
			func() (tournament.Export, error) {
				return s.Regions.ExportOurWinners(r, r.caller, p.ID, pick, school)
			})
	})

	send(s, route{
		at: "POST /school-entries/{code}/our-winners", id: "sendOurWinners", tag: "School entry link", summary: "Send the winners of a tournament or a season on this server",
		about:   "Only they are sent, and they replace the school's old results. Your own tournament is not changed.",
		example: `{"from_id": "` + exampleUUID + `", "best": 4}`,
	}, func(r *request, p *entryChangeParams, in region.SendingWinners) (region.Received, error) {
		return s.Regions.SendOurWinners(r, r.caller, p.Code, in)
	})
}
