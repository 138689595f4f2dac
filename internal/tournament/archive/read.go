package archive

import (
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/encoding"

	"contig/internal/tools/problem"
)

// Read parses all of an archive but its games and audit trail, which Verify reads
// from the same file. It does not yet say that the parts agree.
func Read(file *io.SectionReader) (*Archive, error) {
	a, p := &Archive{file: file}, newPass(file)
	if p.decoder.PeekKind() != '{' {
		return nil, notAnArchive()
	}
	if err := p.decode(a, true, skipped[Game](p), skipped[AuditLine](p)); err != nil {
		// Another kind of file, or a newer archive, is not a damaged one. What it is may be said after the fault.
		var mark struct {
			Format  string `json:"format"`
			Version int    `json:"version"`
			lists
		}
		p = newPass(file)
		markErr := p.decode(&mark, false, skipped[Game](p), skipped[AuditLine](p))
		if _, misfit := errors.AsType[*json.SemanticError](markErr); markErr != nil && !misfit {
			return nil, explain(markErr)
		}
		return nil, cmp.Or(checkMark(mark.Format, mark.Version), explain(err))
	}
	if err := checkMark(a.Format, a.Version); err != nil {
		return nil, err
	}
	if a.Version < 1 {
		return nil, damaged("it has no version")
	}
	if _, err := p.decoder.ReadToken(); !errors.Is(err, io.EOF) {
		return nil, damaged("something follows its end")
	}
	return a, nil
}

func checkMark(format string, version int) error {
	switch {
	case format != Format:
		return notAnArchive()
	case version > Version:
		return problem.NewerArchive.Errorf("This archive is version %d, and this Contig reads up to version %d. Update Contig, then import it.", version, Version)
	}
	return nil
}

// explain says why a file could not be decoded.
func explain(err error) error {
	if problem.TooLarge.Is(err) {
		return err
	}
	if errors.Is(err, encoding.ErrInvalidUTF8) {
		return notAnArchive()
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return problem.BadArchive.Errorf("The archive stops short, as after a download that did not finish. Nothing was imported.")
	}
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		return damaged("its JSON breaks off at byte %d", syntax.ByteOffset)
	}
	misfit, ok := errors.AsType[*json.SemanticError](err)
	if !ok {
		return err
	}
	field := strings.Join(slices.Collect(misfit.JSONPointer.Tokens()), ".")
	switch {
	case errors.Is(err, errTooMuch):
		return damaged("%s", errTooMuch)
	case errors.Is(err, json.ErrUnknownName):
		return damaged("it has an unknown field, %.160q", field).ForProgrammers()
	}
	return damaged("%.160s has the wrong kind of value", field).ForProgrammers()
}

func notAnArchive() error {
	return problem.BadArchive.Errorf("This file is not a Contig archive. An archive is the .json file that a tournament's export gives.")
}

func damaged(format string, args ...any) *problem.Error {
	return problem.BadArchive.Errorf("The archive is damaged, so nothing was imported: "+format+".", args...)
}

// damagedIn says where in an archive another package found a fault.
func damagedIn(part string, err error) error {
	if err == nil {
		return nil
	}
	refusal := problem.BadArchive.Errorf("The archive is damaged in %s, so nothing was imported. %s", part, err)
	if cause, ok := problem.From(err); ok {
		refusal.Fields, refusal.Technical = cause.Fields, cause.Technical
	}
	return refusal
}
