package httpapi

import (
	_ "embed"
	"encoding/json"
	"io"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"

	"contig/internal/tournament/archive"
)

var (
	archiveLimit = limit{archive.MaxBytes, "An archive may be at most 2 GB.", 15 * time.Minute}
	resultsLimit = limit{256 << 20, "A school's archive may be at most 256 MB. Send its standings as a spreadsheet instead.", 15 * time.Minute}
)

type archiveParams struct {
	ID uuid.UUID `query:"id" format:"uuid" doc:"The new tournament's; makes a retry safe."`
}

// exampleArchive is whole, so that it can be imported: a tournament with one child, not yet seated.
//
//go:embed example.contig.json
var exampleArchive string

// archiveContent describes only what marks a file as an archive. Its whole format is in docs/programmers/archive.md.
func archiveContent() map[string]*huma.MediaType {
	return map[string]*huma.MediaType{jsonType: {
		Schema: &huma.Schema{
			Type: huma.TypeObject, Required: []string{"format", "version"}, AdditionalProperties: true,
			Properties: map[string]*huma.Schema{"format": {Type: huma.TypeString}, "version": {Type: huma.TypeInteger}},
		},
		Example: json.RawMessage(exampleArchive),
	}}
}

func (s *server) archiveRoutes() {
	const tag = "Archives"
	write(s, route{
		at: "GET /tournaments/{id}/archive", id: "exportArchive", tag: tag, summary: "Download the archive",
		about: "The whole tournament as one versioned JSON file, at any moment of the day. It has children's full names, and no account, pass or link.",
	}, archiveContent(), func(r *request, p *idParam) error {
		return sendMade(r, jsonType, func(file io.Writer) (string, error) {
			name, err := s.Archives.Export(r, r.caller, p.ID, file)
			return name + ".contig.json", err
		})
	})

	op := s.operation(route{
		at: "POST /archives", id: "importArchive", tag: tag, creates: true, summary: "Import an archive",
		about: "The body is the file, up to 2 GB. It makes a new tournament of yours, where play can go on. Each game is replayed, and " +
			"an archive whose parts disagree is refused whole, naming the game. That finds damage, not forgery.",
	})
	op.RequestBody = &huma.RequestBody{Required: true, Content: archiveContent()}
	answer(s, op, func(r *request, p *archiveParams) (none archive.Restored, err error) {
		// A scorekeeper is refused before the file is read.
		if err := r.caller.NeedAccount(); err != nil {
			return none, err
		}
		file, err := spoolFile(r, archiveLimit)
		if err != nil {
			return none, err
		}
		var id *uuid.UUID
		if p.ID != uuid.Nil {
			id = &p.ID
		}
		restored, created, err := s.Archives.Import(r, r.caller, id, file)
		r.created(created)
		return restored, err
	})
}
