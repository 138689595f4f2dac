package spreadsheet

import (
	"bytes"
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Cell is one value to write. The zero Cell is empty.
type Cell struct {
	text     string
	number   float64
	isNumber bool
}

// Text makes a cell that no spreadsheet program will run as a formula.
func Text(text string) Cell { return Cell{text: text} }

// Number makes a cell that can be summed. NaN and the infinities, which no
// spreadsheet can hold, make an empty cell.
func Number(number float64) Cell {
	if math.IsNaN(number) || math.IsInf(number, 0) {
		return Cell{}
	}
	return Cell{number: number, isNumber: true}
}

// String returns the cell as Read would give it back.
func (c Cell) String() string {
	if c.isNumber {
		return strconv.FormatFloat(c.number, 'f', -1, 64)
	}
	return c.text
}

// Table is one worksheet to write. Its first row is the heading.
type Table struct {
	Name string
	Rows [][]Cell
}

// WriteCSV returns the table as UTF-8 with a byte order mark, without which
// Excel assumes a legacy code page. Text that would be run as a formula gets a
// leading apostrophe, which Read takes off again.
func WriteCSV(t Table) ([]byte, error) {
	out := bytes.NewBufferString(byteOrderMark)
	for i, row := range t.Rows {
		if len(row) > maxColumns {
			return nil, fmt.Errorf("row %d has %d cells, and a spreadsheet holds %d", i+1, len(row), maxColumns)
		}
		for j, cell := range row {
			if j > 0 {
				out.WriteByte(',')
			}
			text := cell.String()
			if !cell.isNumber && looksLikeFormula(text) {
				text = "'" + text
			}
			// encoding/csv leaves a semicolon or a tab bare, and where Excel takes
			// one for the separator, what follows it would start a cell unguarded.
			if strings.ContainsAny(text, ",;|\t\"\r\n") || text != strings.TrimSpace(text) {
				text = `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
			}
			out.WriteString(text)
		}
		out.WriteString("\r\n")
	}
	return out.Bytes(), nil
}

// looksLikeFormula looks past apostrophes, so that text which begins with the
// guard gets a second one and still reads back unchanged.
func looksLikeFormula(text string) bool {
	for _, r := range text {
		if r != '\'' && r != ' ' {
			return strings.ContainsRune("=+-@\t\r\n＝＋－＠", r)
		}
	}
	return false
}

// unguard undoes WriteCSV's apostrophe.
func unguard(text string) string {
	if rest, ok := strings.CutPrefix(text, "'"); ok && looksLikeFormula(rest) {
		return rest
	}
	return text
}
