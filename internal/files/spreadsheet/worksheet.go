package spreadsheet

import (
	"cmp"
	"encoding/xml"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"
)

const lastDateSerial = 2957003 // near the end of the year 9999, in either date system

// worksheet is the state of one pass over a worksheet's XML.
type worksheet struct {
	book   *workbook
	rows   []Row
	merges []merge
	row    Row
	column int
	cell   rawCell
	inline richText
}

type rawCell struct {
	kind                         string
	style                        style
	value                        []byte
	inValue, hasValue, isFormula bool
}

// merge is the first column of a merged range, which is where its value is.
type merge struct{ column, top, bottom int }

func (b *workbook) readWorksheet(part string) ([]Row, error) {
	w := worksheet{book: b}
	if err := b.walk(part, visitor{open: w.open, text: w.text, close: w.close}); err != nil {
		return nil, err
	}
	slices.SortStableFunc(w.rows, func(a, b Row) int { return cmp.Compare(a.Number, b.Number) })
	if err := w.fillMerges(); err != nil {
		return nil, err
	}
	return w.rows, nil
}

func (w *worksheet) open(e xml.StartElement) {
	switch e.Name.Local {
	case "row":
		// A row or a cell may leave out its place, and then follows the one before.
		number := numberAttribute(e, "r")
		if number == 0 {
			number = w.row.Number + 1
		}
		w.row, w.column = Row{Number: number, Hidden: isTrue(attribute(e, "hidden"))}, 0
	case "c":
		w.column++
		if column, _, err := excelize.CellNameToCoordinates(attribute(e, "r")); err == nil {
			w.column = column
		}
		w.cell = rawCell{kind: attribute(e, "t"), value: w.cell.value[:0]}
		if index := numberAttribute(e, "s"); index < len(w.book.styles) {
			w.cell.style = w.book.styles[index]
		}
	case "v":
		w.cell.inValue, w.cell.hasValue = true, true
	case "f":
		w.cell.isFormula = true
	case "mergeCell":
		from, to, _ := strings.Cut(attribute(e, "ref"), ":")
		column, top, fromErr := excelize.CellNameToCoordinates(from)
		_, bottom, toErr := excelize.CellNameToCoordinates(to)
		if fromErr == nil && toErr == nil && bottom > top {
			w.merges = append(w.merges, merge{column, top, bottom})
		}
	default:
		w.inline.open(e)
	}
}

func (w *worksheet) text(text []byte) {
	if w.cell.inValue {
		w.cell.value = append(w.cell.value, text...)
	}
	w.inline.add(text)
}

func (w *worksheet) close(name string) error {
	switch name {
	case "v":
		w.cell.inValue = false
	case "c":
		return w.closeCell()
	case "row":
		if len(w.row.Values) == 0 {
			return nil
		}
		if w.row.Number < 1 || w.row.Number > excelize.TotalRows {
			return damaged()
		}
		w.row.Values = inColumnOrder(w.row.Values)
		w.rows = append(w.rows, w.row)
		w.row.Values = nil
		return w.book.count.addRow()
	default:
		w.inline.close(name)
	}
	return nil
}

// inColumnOrder keeps the earlier of two values in one column.
func inColumnOrder(values []Value) []Value {
	slices.SortStableFunc(values, func(a, b Value) int { return cmp.Compare(a.Column, b.Column) })
	return slices.CompactFunc(values, func(a, b Value) bool { return a.Column == b.Column })
}

func (w *worksheet) closeCell() error {
	cell := w.cell
	w.cell = rawCell{value: cell.value[:0]}
	value := Value{Column: w.column, Struck: cell.style.struck, Text: w.inline.take()}
	raw := string(cell.value)
	switch {
	case value.Text != "":
	case raw == "":
		// A formula whose result is the empty string has a value, and is of kind "str".
		if cell.isFormula && (cell.kind != "str" || !cell.hasValue) {
			value.Text, value.Uncalculated = "=", true
		}
	case cell.kind == "s":
		index, err := strconv.Atoi(strings.TrimSpace(raw))
		if err != nil || index < 0 || index >= len(w.book.strings) {
			return damaged()
		}
		value.Text = w.book.strings[index]
	case cell.kind == "b":
		value.Text = strings.ToUpper(strconv.FormatBool(isTrue(raw)))
	case cell.kind == "d":
		value.Text, _, _ = strings.Cut(trim(raw), "T")
	case cell.kind == "" || cell.kind == "n":
		value.Text = w.numberText(trim(raw), cell.style)
	default:
		value.Text = unescape(raw)
	}
	if value.Text == "" {
		return nil
	}
	if value.Column < 1 {
		return damaged()
	}
	w.row.Values = append(w.row.Values, value)
	return w.book.count.addCell(value.Text)
}

func (w *worksheet) numberText(raw string, style style) string {
	number, err := strconv.ParseFloat(raw, 64)
	if err != nil {
		return raw
	}
	if style.date && number >= 1 && number <= lastDateSerial {
		return Worksheet{from1904: w.book.from1904}.Date(int(number)).Format(time.DateOnly)
	}
	// Excel shows 15 digits, which hides the error in a sum such as 3.0000000000000004.
	if shown, err := strconv.ParseFloat(strconv.FormatFloat(number, 'g', 15, 64), 64); err == nil {
		number = shown
	}
	return strconv.FormatFloat(number, 'f', -1, 64)
}

// fillMerges gives each row the value of a cell that is merged down over it, as
// a grade is over the children in it. Blank rows stay blank.
func (w *worksheet) fillMerges() error {
	added := map[int][]Value{}
	for _, merge := range w.merges {
		top, found := slices.BinarySearchFunc(w.rows, merge.top, func(r Row, number int) int { return cmp.Compare(r.Number, number) })
		if !found {
			continue
		}
		value := w.rows[top].At(merge.column)
		for i := top + 1; value.Text != "" && i < len(w.rows) && w.rows[i].Number <= merge.bottom; i++ {
			if err := w.book.count.addCell(value.Text); err != nil {
				return err
			}
			added[i] = append(added[i], value)
		}
	}
	for i, values := range added {
		w.rows[i].Values = inColumnOrder(append(w.rows[i].Values, values...))
	}
	return nil
}
