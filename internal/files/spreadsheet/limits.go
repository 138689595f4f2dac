package spreadsheet

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"

	"golang.org/x/net/html/charset"

	"contig/internal/tools/problem"
)

// The limits on a file that Read takes. Only rows and cells with something in
// them count.
const (
	MaxBytes         = 5 << 20
	MaxUnzippedBytes = 50 << 20
	MaxRows          = 100_000
	MaxCells         = 1_000_000
)

// These bound the work that a small workbook can make for excelize.
const (
	maxPaddedCells = 50_000_000 // it pads each row out to its last cell; twenty missing rows count as one cell
	maxElements    = 4_000_000  // of XML; one outside a row or a string counts five times, as it takes more memory
	maxTabLinks    = 25_000_000 // tabs times links, since it compares each with each
	maxEscapeBytes = 50_000_000 // a string's length times its escapes, since it copies the string for each
)

// tally holds a file to the limits while it is being read. Text is counted
// because a workbook can show one long string in any number of cells.
type tally struct{ rows, cells, text, shared, padded int }

// addRow adds a row to a worksheet, unless the row is blank.
func (t *tally) addRow(worksheet *Worksheet, row Row) error {
	if len(row.Values) == 0 {
		return nil
	}
	for _, value := range row.Values {
		if err := t.addCell(value.Text); err != nil {
			return err
		}
	}
	if t.rows++; t.rows > MaxRows {
		return problem.LimitReached.Errorf("The file has more than 100,000 rows, which is the limit.")
	}
	worksheet.Rows = append(worksheet.Rows, row)
	return nil
}

func (t *tally) addCell(text string) error {
	if t.cells++; t.cells > MaxCells {
		return tooManyCells()
	}
	if t.text += len(text); t.text > MaxUnzippedBytes {
		return tooLargeUnzipped()
	}
	return nil
}

func (t *tally) addPadded(cells int) error {
	if t.padded += cells; t.padded > maxPaddedCells {
		return problem.LimitReached.Errorf("The workbook spreads over more than 50,000,000 cells, blank ones included. Delete the cells that lie far to the right or far below.")
	}
	return nil
}

func tooManyCells() error {
	return problem.LimitReached.Errorf("The file has more than 1,000,000 filled cells, which is the limit. Delete the columns that are not needed.")
}

func tooLargeUnzipped() error {
	return problem.TooLarge.Errorf("Unzipped, the workbook is larger than the limit of %d MB. Copy just the rows that are needed into a new file.", MaxUnzippedBytes>>20)
}

// checkZip refuses what excelize should not be given, and returns the size of
// each shared string. It also finds a wrong checksum, which excelize ignores.
func checkZip(data []byte) (stringSizes []int, err error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, err
	}
	// archive/zip fails a part that runs past its stated size, so the sizes can be trusted.
	room := uint64(MaxUnzippedBytes)
	for _, file := range archive.File {
		if file.UncompressedSize64 > room {
			return nil, tooLargeUnzipped()
		}
		room -= file.UncompressedSize64
	}
	if err := refuseZip(archive); err != nil {
		return nil, err
	}
	var count xmlTally
	for _, file := range archive.File {
		if err := count.addPart(file); err != nil {
			return nil, err
		}
	}
	return count.stringSizes, nil
}

// xmlTally counts what is in a workbook's parts before excelize loads any.
type xmlTally struct {
	elements, tabs, links int
	stringSizes           []int
}

func (t *xmlTally) addPart(file *zip.File) error {
	in, err := file.Open()
	if err != nil {
		return err
	}
	defer in.Close()
	isStrings := partKey(file.Name) == "xl/sharedstrings.xml"
	var inside bool              // a row or a shared string
	var cells, size, escapes int // of that row, and of the latest string
	for decoder := newDecoder(in); ; {
		token, err := decoder.RawToken()
		if errors.Is(err, zip.ErrChecksum) || errors.Is(err, zip.ErrFormat) {
			return err
		}
		switch token := token.(type) {
		case nil:
			return nil // the end, or a part such as a picture that is not XML
		case xml.StartElement:
			switch token.Name.Local {
			case "sheet":
				t.tabs++
			case "Relationship":
				t.links++
			case "row", "si":
				inside, cells, size, escapes = true, 0, 0, 0
			case "c":
				cells, size, escapes = cells+1, 0, 0
			}
			if t.elements++; !inside {
				t.elements += 4
			}
		case xml.CharData:
			size, escapes = size+len(token), escapes+bytes.Count(token, []byte("_x"))
		case xml.EndElement:
			if token.Name.Local == "si" && isStrings {
				t.stringSizes = append(t.stringSizes, size)
			}
			inside = inside && token.Name.Local != "row" && token.Name.Local != "si"
		}
		if len(t.stringSizes) > MaxCells {
			return tooManyCells()
		}
		if t.elements > maxElements || t.tabs*t.links > maxTabLinks || inside && (cells > maxColumns || size*escapes > maxEscapeBytes) {
			return problem.LimitReached.Errorf("The workbook has more cells, formats or worksheets than Contig can read. Copy just the rows that are needed into a new file.")
		}
	}
}

// newDecoder reads the same encodings as excelize, so that both see the same XML.
func newDecoder(in io.Reader) *xml.Decoder {
	decoder := xml.NewDecoder(in)
	decoder.CharsetReader = charset.NewReaderLabel
	return decoder
}
