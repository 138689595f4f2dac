package httpapi

import (
	"net"
	"net/url"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"

	"contig/internal/tournament"
)

type rosterPreviewParams struct {
	ID      uuid.UUID `path:"id"`
	Columns []string  `query:"columns" example:"name:2,grade:4" doc:"As for an import."`
}

// Address is where other devices find the server.
type Address struct {
	URL       string    `json:"url" example:"http://192.168.1.20:8080" doc:"What every link starts with today. On a laptop it can change with the network."`
	LocalOnly bool      `json:"local_only" example:"false" doc:"No other device can open it."`
	Now       time.Time `json:"now" doc:"The server's clock, to compare a pass's last_seen_at with."`
}

func (s *server) deskRoutes() {
	op := s.operation(route{
		at: "POST /tournaments/{id}/players/preview", id: "previewPlayers", tag: "Roster", summary: "Preview a sign-up sheet",
		about: "The body is the file, as for an import. The reply has its cells, the guess at each column, the children, and the problems " +
			"by row, so that a sheet can be mended and sent again. Problems do not make it a 422. Nothing is stored.",
	})
	op.RequestBody = &huma.RequestBody{Required: true, Content: spreadsheetContent("Name,Grade,School\nAda Lindqvist,4,Maple Co-op\n")}
	answer(s, op, func(r *request, p *rosterPreviewParams) (none tournament.RosterPreview, err error) {
		var upload tournament.Upload
		if upload.Columns, err = (&importParams{Columns: p.Columns}).columns(); err != nil {
			return none, err
		}
		if upload.File, err = readFile(r, sheetLimit); err != nil {
			return none, err
		}
		return s.Tournaments.PreviewRoster(r, r.caller, p.ID, upload)
	})

	send(s, route{
		at: "POST /tournaments/{id}/forecast", id: "forecastDraw", tag: "Rounds", summary: "Try settings before the draw",
		about: "The body is any settings to change. Every round is drawn afresh under them, and the reply counts the tables, " +
			"rematches and ribbons. Nothing is stored.",
		example: `{"odd_player": "trio", "divisions": [{"name": "Grades 1 to 3", "grades": [1, 2, 3]}, {"name": "Grades 4 to 6", "grades": [4, 5, 6]}]}`,
	}, func(r *request, p *idParam, in tournament.Settings) (tournament.Forecast, error) {
		return s.Tournaments.PreviewDraw(r, r.caller, p.ID, in)
	})

	get(s, route{
		at: "GET /address", id: "getAddress", tag: "Passes", summary: "Read today's address",
		about: "Where tablets find the server. A printed QR code works only while this stays the same; a pass's short code outlives it.",
	}, func(r *request, _ *noParams) (Address, error) {
		address := Address{URL: s.link(r, ""), Now: time.Now().UTC()}
		if parsed, err := url.Parse(address.URL); err == nil {
			address.LocalOnly = parsed.Hostname() == "localhost" || net.ParseIP(parsed.Hostname()).IsLoopback()
		}
		return address, r.caller.NeedAccount()
	})
}
