package httpapi

import (
	"bytes"

	"github.com/danielgtaylor/huma/v2"

	"contig/internal/tournament/resultspage"
)

func (s *server) resultsPageRoutes() {
	const htmlType = "text/html"
	write(s, route{
		at: "GET /tournaments/{id}/results-page", id: "saveResultsPage", tag: "Standings", summary: "Download the results as a web page",
		about: "One file that fetches nothing, with what the public standings have: short names, and no hidden child. " +
			"The public link need not be on. It is a 409 while the results are held back.",
	}, map[string]*huma.MediaType{htmlType: {Schema: &huma.Schema{Type: huma.TypeString}, Example: "<!doctype html>\n<title>Spring Contig Day: results</title>\n"}},
		func(r *request, p *idParam) error {
			results, err := s.Tournaments.PublicResults(r, r.caller, p.ID)
			if err != nil {
				return err
			}
			file, err := resultspage.Write(results)
			if err != nil {
				return err
			}
			return sendFile(r, results.Tournament.Name+" results.html", htmlType+"; charset=utf-8", bytes.NewReader(file))
		})
}
