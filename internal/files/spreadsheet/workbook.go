package spreadsheet

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"regexp"
	"strconv"
	"strings"

	"contig/internal/tools/problem"
)

// workbook reads an xlsx file in one pass over its XML. excelize is not used
// for this: it pads every row out to its last cell, so a file of a few kilobytes
// with cells in column XFD takes gigabytes, and its streaming reader does not
// tell a date from a number.
type workbook struct {
	parts    map[string]*zip.File // by lower-case path
	strings  []string
	styles   []style
	from1904 bool
	count    tally
}

type worksheetLink struct {
	name, id string
	hidden   bool
}

type relation struct{ kind, target string }

func readWorkbook(data []byte) ([]Worksheet, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, damaged()
	}
	// archive/zip fails a part that runs past its stated size, so the sizes can be trusted.
	book := workbook{parts: map[string]*zip.File{}}
	room := uint64(MaxUnzippedBytes)
	for _, file := range archive.File {
		if file.UncompressedSize64 > room {
			return nil, tooLargeUnzipped()
		}
		room -= file.UncompressedSize64
		book.parts[partKey(file.Name)] = file
	}

	main := "xl/workbook.xml"
	if book.parts[main] == nil {
		return nil, refuseZip(archive)
	}
	sheets, err := book.read(main)
	if _, explained := problem.From(err); err != nil && !explained {
		return nil, damaged()
	}
	return sheets, err
}

func partKey(name string) string {
	return strings.ToLower(strings.TrimPrefix(strings.ReplaceAll(name, `\`, "/"), "/"))
}

func (b *workbook) read(main string) ([]Worksheet, error) {
	links, err := b.readLinks(main)
	if err != nil {
		return nil, err
	}
	relations, err := b.readRelations("xl/_rels/workbook.xml.rels")
	if err != nil {
		return nil, err
	}
	if err := errors.Join(b.readStrings("xl/sharedStrings.xml"), b.readStyles("xl/styles.xml")); err != nil {
		return nil, err
	}

	var sheets []Worksheet
	for _, link := range links {
		relation, found := relations[link.id]
		if !found {
			return nil, damaged()
		}
		if relation.kind != "worksheet" {
			continue
		}
		sheet := Worksheet{Name: link.name, Hidden: link.hidden, from1904: b.from1904}
		if sheet.Rows, err = b.readWorksheet(relation.target); err != nil {
			return nil, err
		}
		sheets = append(sheets, sheet)
	}
	if len(sheets) == 0 {
		return nil, damaged()
	}
	return sheets, nil
}

func (b *workbook) readLinks(part string) (links []worksheetLink, err error) {
	err = b.walk(part, visitor{open: func(e xml.StartElement) {
		switch e.Name.Local {
		case "workbookPr":
			b.from1904 = b.from1904 || isTrue(attribute(e, "date1904"))
		case "sheet":
			state := attribute(e, "state")
			links = append(links, worksheetLink{attribute(e, "name"), attribute(e, "id"), state == "hidden" || state == "veryHidden"})
		}
	}})
	return links, err
}

func (b *workbook) readRelations(part string) (map[string]relation, error) {
	relations := map[string]relation{}
	return relations, b.walk(part, visitor{open: func(e xml.StartElement) {
		if e.Name.Local != "Relationship" {
			return
		}
		target := attribute(e, "Target")
		if !strings.HasPrefix(target, "/") {
			target = path.Join("xl", target)
		}
		relations[attribute(e, "Id")] = relation{path.Base(attribute(e, "Type")), target}
	}})
}

func (b *workbook) readStrings(part string) error {
	if b.parts[partKey(part)] == nil {
		return nil
	}
	var text richText
	return b.walk(part, visitor{open: text.open, text: text.add, close: func(name string) error {
		text.close(name)
		if name == "si" {
			b.strings = append(b.strings, text.take())
		}
		if len(b.strings) > MaxCells {
			return tooManyCells()
		}
		return nil
	}})
}

// visitor receives a part's XML. Only open is required.
type visitor struct {
	open  func(xml.StartElement)
	text  func([]byte)
	close func(name string) error
}

// walk reads a part once only, so that many links to one large part cannot
// multiply the work.
func (b *workbook) walk(part string, visit visitor) error {
	file := b.parts[partKey(part)]
	if file == nil {
		return damaged()
	}
	delete(b.parts, partKey(part))
	in, err := file.Open()
	if err != nil {
		return err
	}
	defer in.Close()

	// RawToken keeps no stack, so deep nesting costs no memory.
	decoder := xml.NewDecoder(in)
	for depth := 0; ; {
		token, err := decoder.RawToken()
		if errors.Is(err, io.EOF) && depth == 0 {
			return nil
		}
		if err != nil {
			return err
		}
		switch token := token.(type) {
		case xml.StartElement:
			depth++
			visit.open(token)
		case xml.CharData:
			if visit.text != nil {
				visit.text(token)
			}
		case xml.EndElement:
			depth--
			if visit.close == nil {
				continue
			}
			if err := visit.close(token.Name.Local); err != nil {
				return err
			}
		}
	}
}

func attribute(e xml.StartElement, name string) string {
	for _, attr := range e.Attr {
		if attr.Name.Local == name {
			return attr.Value
		}
	}
	return ""
}

func isTrue(attribute string) bool { return attribute == "1" || attribute == "true" }

// richText gathers the runs of one string, without the pronunciation guide that
// Japanese Excel stores beside them.
type richText struct {
	text              []byte
	inText, inReading bool
}

func (t *richText) open(e xml.StartElement) { t.mark(e.Name.Local, true) }
func (t *richText) close(name string)       { t.mark(name, false) }

func (t *richText) mark(name string, inside bool) {
	switch name {
	case "t":
		t.inText = inside
	case "rPh":
		t.inReading = inside
	}
}

func (t *richText) add(text []byte) {
	if t.inText && !t.inReading {
		t.text = append(t.text, text...)
	}
}

func (t *richText) take() string {
	text := unescape(string(t.text))
	t.text = t.text[:0]
	return text
}

// escaped is how xlsx writes a character that XML cannot hold.
var escaped = regexp.MustCompile(`_x[0-9A-Fa-f]{4}_`)

func unescape(text string) string {
	if strings.Contains(text, "_x") {
		text = escaped.ReplaceAllStringFunc(text, func(escape string) string {
			code, _ := strconv.ParseUint(escape[2:6], 16, 16) // the pattern allows nothing else
			return string(rune(code))
		})
	}
	return trim(lineEnds.Replace(text))
}
