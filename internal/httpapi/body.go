package httpapi

import (
	"bytes"
	"errors"
	"io"
	"maps"
	"mime"
	"mime/multipart"
	"net/http"
	"slices"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/google/uuid"

	"contig/internal/files/spreadsheet"
	"contig/internal/tools/jsonbody"
	"contig/internal/tools/problem"
)

// limit is the most that one kind of body may hold.
type limit struct {
	bytes   int64
	refusal string
	within  time.Duration
}

var (
	jsonLimit        = limit{1 << 20, "A request's JSON may be at most 1 MB.", time.Minute}
	spreadsheetLimit = limit{spreadsheet.MaxBytes, "A spreadsheet may be at most 5 MB. Save only the worksheet of names, or save it as CSV.", 5 * time.Minute}
)

// readBody reads a body whatever its Content-Type says, since curl and browsers often say something else.
func readBody(r *request, l limit) ([]byte, error) {
	req := r.echo.Request()
	control := http.NewResponseController(r.echo.Response())
	var body []byte
	if req.ContentLength <= l.bytes {
		_ = control.SetReadDeadline(time.Now().Add(l.within)) // without one, only a slow client's own request waits
		var err error
		if body, err = io.ReadAll(io.LimitReader(req.Body, l.bytes+1)); err != nil {
			return nil, problem.BadJSON.Errorf("The request's body stopped before its end. Send it again.")
		}
		if int64(len(body)) <= l.bytes {
			_ = control.SetReadDeadline(time.Time{})
			return body, nil
		}
	}
	// Many clients read no reply until they have sent everything, and would see only a broken connection.
	if req.Header.Get("Expect") == "" && control.SetReadDeadline(time.Now().Add(time.Second)) == nil {
		_, _ = io.Copy(io.Discard, req.Body)
	}
	r.echo.Response().Header().Set("Connection", "close")
	return nil, problem.TooLarge.Errorf("%s", l.refusal)
}

func readJSON[Body any](s *server, r *request, schema *huma.Schema) (body Body, err error) {
	data, err := readBody(r, jsonLimit)
	if err != nil {
		return body, err
	}
	fields, err := jsonbody.Object(data)
	if err != nil {
		return body, err
	}
	var result huma.ValidateResult
	path := huma.NewPathBuffer(nil, 0)
	path.Push("body")
	if huma.Validate(s.schemas(), schema, path, huma.ModeWriteToServer, fields, &result); len(result.Errors) > 0 {
		return body, invalid(result.Errors)
	}
	if hasZeroID(fields) {
		return body, problem.InvalidInput.Errorf("An id cannot be all zeros. Send a random UUID, or leave the id out.")
	}
	return body, jsonbody.Decode(data, &body)
}

// hasZeroID finds, at any depth, the id that a client sends when it forgot to make one.
func hasZeroID(value any) bool {
	switch value := value.(type) {
	case []any:
		return slices.ContainsFunc(value, hasZeroID)
	case map[string]any:
		return value["id"] == uuid.Nil.String() || slices.ContainsFunc(slices.Collect(maps.Values(value)), hasZeroID)
	}
	return false
}

// readFile reads a file that is the whole body, or the first file of a form.
func readFile(r *request, l limit) ([]byte, error) {
	body, err := readBody(r, l)
	if err != nil {
		return nil, err
	}
	mediaType, params, _ := mime.ParseMediaType(r.echo.Request().Header.Get("Content-Type"))
	if mediaType != "multipart/form-data" {
		return body, nil
	}
	form := multipart.NewReader(bytes.NewReader(body), params["boundary"])
	for {
		part, err := form.NextPart()
		if err == nil && part.FileName() == "" {
			continue
		}
		if err == nil {
			if body, err = io.ReadAll(part); err == nil {
				return body, nil
			}
		}
		if errors.Is(err, io.EOF) {
			return nil, problem.UnreadableFile.Errorf("The form has no file in it. Send the file itself as the body.")
		}
		return nil, problem.UnreadableFile.Errorf("The form is damaged. Send the file itself as the body.")
	}
}
