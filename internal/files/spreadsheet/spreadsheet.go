// Package spreadsheet turns the bytes of a spreadsheet into rows of text, and tables
// into CSV or xlsx. It does not know what the rows mean.
package spreadsheet

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"time"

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

const (
	maxColumns    = 16384 // Excel's column XFD
	byteOrderMark = "\ufeff"
)

// Worksheet is one tab of a workbook, or the whole of a text file.
type Worksheet struct {
	Name     string // "" for a text file
	Hidden   bool
	Rows     []Row         // in order, without the blank ones
	Warnings []problem.Row // where the file could be read in more than one way
	from1904 bool
}

// Row is a row with something in it.
type Row struct {
	Number int     // as a spreadsheet program shows it, from 1
	Values []Value // in order, without the blank ones
	Hidden bool
}

// Value is a cell with something in it.
type Value struct {
	Column int // from 1
	// Text is trimmed. A number is in plain decimal and a date is 2006-01-02,
	// whatever format a workbook shows them in; a formula is its saved result.
	// U+FFFD stands for a character that could not be decoded.
	Text         string
	Struck       bool // crossed out
	Uncalculated bool // a formula saved with no result; Text is "="
}

// At returns the cell in a column, or the zero Value if it is blank.
func (r Row) At(column int) Value {
	if i, found := r.find(column); found {
		return r.Values[i]
	}
	return Value{}
}

func (r Row) find(column int) (int, bool) {
	return slices.BinarySearchFunc(r.Values, column, func(v Value, column int) int { return cmp.Compare(v.Column, column) })
}

// Date returns the day that a serial number stands for in this worksheet, at
// midnight UTC. It is right from March 1900 on.
func (s Worksheet) Date(serial int) time.Time {
	if s.from1904 {
		return time.Date(1904, time.January, 1+serial, 0, 0, 0, 0, time.UTC)
	}
	return time.Date(1899, time.December, 30+serial, 0, 0, 0, 0, time.UTC)
}

// Read returns the worksheets of an xlsx file, or the one worksheet of a text file
// in any common encoding and with any common separator. It refuses other files
// with problem.UnreadableFile, those past a limit in bytes with
// problem.TooLarge, and those with too many rows or cells with
// problem.LimitReached.
func Read(data []byte) ([]Worksheet, error) {
	if len(data) > MaxBytes {
		return nil, problem.TooLarge.Errorf("The file is larger than the limit of %d MB. Copy just the rows that are needed into a new file.", MaxBytes>>20)
	}
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("PK\x05\x06")) {
		return readWorkbook(data)
	}
	if err := refuseBinary(data); err != nil {
		return nil, err
	}
	text, guessed := decode(data)
	if err := refuseText(text); err != nil {
		return nil, err
	}
	worksheet, err := readText(text)
	if err != nil {
		return nil, err
	}
	if guessed != "" {
		worksheet.Warnings = slices.Insert(worksheet.Warnings, 0, problem.Row{Row: 1, Message: "The file does not say how its letters are encoded, and was read as " +
			guessed + ". If accents look wrong, save it as “CSV UTF-8” or as .xlsx."})
	}
	return []Worksheet{worksheet}, nil
}

// tally holds a file to the limits while it is being read. Text is counted
// because a workbook can show one long string in any number of cells.
type tally struct{ rows, cells, text int }

func (t *tally) addRow() error {
	if t.rows++; t.rows > MaxRows {
		return problem.LimitReached.Errorf("The file has more than 100,000 rows, which is the limit.")
	}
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

func tooManyCells() error {
	return problem.LimitReached.Errorf("The file has more than 1,000,000 filled cells, which is the limit. Delete the columns that are not needed.")
}

func tooLargeUnzipped() error {
	return problem.TooLarge.Errorf("Unzipped, the workbook is larger than the limit of %d MB. Copy just the rows that are needed into a new file.", MaxUnzippedBytes>>20)
}

// trim also takes off the invisible characters that come with text copied from
// a web page, and the byte order marks left by joining two files.
func trim(text string) string {
	return strings.TrimSpace(strings.Trim(strings.TrimSpace(text), "\ufeff\u200b\u200e\u200f"))
}
