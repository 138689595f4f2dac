// Package spreadsheet turns the bytes of a CSV or xlsx file into rows of text,
// and tables into such files. It may not know what the rows mean, or anything
// of the database, HTTP or the clock.
package spreadsheet

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/gabriel-vasile/mimetype"

	"contig/internal/tools/problem"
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
	kind := mimetype.Detect(data)
	if err := refuseKind(kind, data); err != nil {
		return nil, err
	}
	if kind.Is("application/zip") || kind.Parent() != nil && kind.Parent().Is("application/zip") {
		return readWorkbook(data)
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

// trim also takes off the invisible characters that come with text copied from
// a web page, and the byte order marks left by joining two files.
func trim(text string) string {
	return strings.TrimSpace(strings.Trim(strings.TrimSpace(text), "\ufeff\u200b\u200e\u200f"))
}
