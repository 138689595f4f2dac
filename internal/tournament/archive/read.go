package archive

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"contig/internal/tools/problem"
)

// Read parses an archive's file. It does not yet say that the parts agree: see Verify.
func Read(file []byte) (*Archive, error) {
	// An editor or a shell may have added a byte-order mark, or made the file UTF-16.
	file, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), file)
	if err != nil || !utf8.Valid(file) || !bytes.HasPrefix(bytes.TrimSpace(file), []byte("{")) {
		return nil, notAnArchive()
	}

	var a Archive
	decoder := json.NewDecoder(bytes.NewReader(file))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(&a) // fills the fields that it can, even so
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, damaged("its JSON breaks off at byte %d", syntax.Offset)
	}
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, problem.BadArchive.Errorf("The archive stops short, as after a download that did not finish. Nothing was imported.")
	case a.Format == Format && a.Version > Version:
		return nil, problem.NewerArchive.Errorf("This archive is version %d, and this Contig reads up to version %d. Update Contig, then import it.", a.Version, Version)
	case a.Format != Format:
		return nil, notAnArchive()
	case err != nil:
		return nil, damaged("%.160s", describeDecoding(err)).ForProgrammers()
	case a.Version < 1:
		return nil, damaged("it has no version")
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return nil, damaged("something follows its end")
	}
	return &a, nil
}

func describeDecoding(err error) string {
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return mismatch.Field + " has the wrong kind of value"
	}
	return strings.TrimPrefix(err.Error(), "json: ")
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
