package spreadsheet

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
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
	// More, if it is set, gives the rows that follow, where they are too many to hold.
	More func(add func([]Cell) error) error
}

func (t Table) each(add func([]Cell) error) error {
	for _, row := range t.Rows {
		if err := add(row); err != nil {
			return err
		}
	}
	if t.More == nil {
		return nil
	}
	return t.More(add)
}

// WriteCSV writes the table as UTF-8 with a byte order mark, without which
// Excel assumes a legacy code page. Text that would be run as a formula gets a
// leading apostrophe, which Read takes off again.
func WriteCSV(w io.Writer, t Table) error {
	out := bufio.NewWriter(w)
	_, _ = out.WriteString(byteOrderMark) // Flush gives any error again
	var texts []string
	err := t.each(func(row []Cell) error {
		if len(row) > maxColumns {
			return fmt.Errorf("a row has %d cells, and a spreadsheet holds %d", len(row), maxColumns)
		}
		texts = texts[:0]
		for _, cell := range row {
			texts = append(texts, cell.csv())
		}
		_, err := out.WriteString(strings.Join(texts, ",") + "\r\n")
		return err
	})
	return cmp.Or(err, out.Flush())
}

func (c Cell) csv() string {
	text := c.String()
	if !c.isNumber && looksLikeFormula(text) {
		text = "'" + text
	}
	// encoding/csv leaves a semicolon or a tab bare, and where Excel takes
	// one for the separator, what follows it would start a cell unguarded.
	if strings.ContainsAny(text, ",;|\t\"\r\n") || text != strings.TrimSpace(text) {
		text = `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
	}
	return text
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
