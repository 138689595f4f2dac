package httpapi

import (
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
	"contig/internal/tools/spool"
)

// limit is the most that one kind of body may hold.
type limit struct {
	bytes   int64
	refusal string
	within  time.Duration
}

var (
	smallLimit       = limit{64 << 10, "This request's JSON may be at most 64 KB. Only one that holds a list may have 1 MB.", time.Minute}
	jsonLimit        = limit{1 << 20, "A request's JSON may be at most 1 MB.", time.Minute}
	spreadsheetLimit = limit{spreadsheet.MaxBytes, "A spreadsheet may be at most 5 MB. Save only the worksheet of names, or save it as CSV.", 5 * time.Minute}
)

// unqueuedBytes is more than any turn or sign-in has, so those never wait.
const unqueuedBytes = 8 << 10

// limitFor gives the large limit only to a body that has a list in it.
func (s *server) limitFor(schema *huma.Schema) limit {
	if schema.Ref != "" {
		schema = s.schemas().SchemaFromRef(schema.Ref)
	}
	if schema.Type == huma.TypeArray {
		return jsonLimit
	}
	for _, field := range schema.Properties {
		if s.limitFor(field) == jsonLimit {
			return jsonLimit
		}
	}
	return smallLimit
}

// receive hands a body to read, whatever its Content-Type says, since curl and browsers often say something else.
func receive(r *request, l limit, read func(io.Reader) error) error {
	req := r.echo.Request()
	control := http.NewResponseController(r.echo.Response())
	if req.ContentLength <= l.bytes {
		_ = control.SetReadDeadline(time.Now().Add(l.within)) // without one, only a slow client's own request waits
		body := &watchedReader{Reader: http.MaxBytesReader(nil, req.Body, l.bytes)}
		err := read(body)
		if body.err == nil {
			_ = control.SetReadDeadline(time.Time{})
			return err
		}
		if _, tooLarge := errors.AsType[*http.MaxBytesError](body.err); !tooLarge {
			return problem.BadJSON.Errorf("The request's body stopped before its end. Send it again.")
		}
	}
	// Many clients read no reply until they have sent everything, and would see only a broken connection.
	if req.Header.Get("Expect") == "" && control.SetReadDeadline(time.Now().Add(time.Second)) == nil {
		_, _ = io.Copy(io.Discard, req.Body)
	}
	r.echo.Response().Header().Set("Connection", "close")
	return problem.TooLarge.Errorf("%s", l.refusal)
}

// watchedReader tells the network's faults from those of whatever reads it.
type watchedReader struct {
	io.Reader
	err error
}

func (w *watchedReader) Read(p []byte) (int, error) {
	n, err := w.Reader.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		w.err = err
	}
	return n, err
}

// readBody reads JSON that is still to be parsed. A large one then waits its turn.
func readBody(r *request, l limit) (body []byte, err error) {
	err = receive(r, l, func(in io.Reader) error {
		body, err = io.ReadAll(in)
		return err
	})
	if err == nil && len(body) > unqueuedBytes {
		err = r.wait(r.queues.json)
	}
	return body, err
}

func readJSON[Body any](s *server, r *request, schema *huma.Schema) (body Body, err error) {
	defer r.end() // parsing is what costs memory, and the handler may wait long for a lock
	data, err := readBody(r, s.limitFor(schema))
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

// spoolFile takes in a file that is the whole body, or the first file of a form,
// and waits for its turn. The file can be read until the handler ends.
func spoolFile(r *request, l limit) (*io.SectionReader, error) {
	var file spool.File
	r.atEnd = append(r.atEnd, func() { _ = file.Close() }) // nothing is lost with it
	mediaType, params, _ := mime.ParseMediaType(r.echo.Request().Header.Get("Content-Type"))
	err := receive(r, l, func(in io.Reader) error {
		if mediaType == "multipart/form-data" {
			return copyFirstFile(&file, multipart.NewReader(in, params["boundary"]))
		}
		_, err := io.Copy(&file, in)
		return err
	})
	if err != nil {
		return nil, err
	}
	if file.Reader().Size() > spreadsheet.MaxBytes {
		return file.Reader(), r.wait(r.queues.archives)
	}
	return file.Reader(), r.wait(r.queues.files)
}

// readFile is spoolFile for a file that is small enough to hold.
func readFile(r *request, l limit) ([]byte, error) {
	file, err := spoolFile(r, l)
	if err != nil {
		return nil, err
	}
	data := make([]byte, file.Size())
	_, err = io.ReadFull(file, data)
	return data, err
}

func copyFirstFile(to io.Writer, form *multipart.Reader) error {
	damaged := problem.UnreadableFile.Errorf("The form is damaged. Send the file itself as the body.")
	for {
		switch part, err := form.NextPart(); {
		case errors.Is(err, io.EOF):
			return problem.UnreadableFile.Errorf("The form has no file in it. Send the file itself as the body.")
		case err != nil:
			return damaged
		case part.FileName() != "":
			in := &watchedReader{Reader: part}
			if _, err := io.Copy(to, in); in.err == nil {
				return err
			}
			return damaged
		}
	}
}
