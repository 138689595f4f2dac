package spreadsheet

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"
)

const (
	narrowestColumn = 8
	widestColumn    = 60
	rowsMeasured    = 1000
	textFormat      = 49 // Excel's built-in "@": the cell stays text even after someone edits it
)

// WriteXLSX writes a workbook with a worksheet for each table. Rows past the last that
// Excel has go on in another, under the same heading. Names are changed as far as Excel
// demands: shortened, made distinct, and cleared of the characters that it forbids.
func WriteXLSX(w io.Writer, tables ...Table) error {
	return writeXLSX(w, excelize.TotalRows, tables...)
}

func writeXLSX(w io.Writer, worksheetRows int, tables ...Table) (err error) {
	blank := tableWriter{book: excelize.NewFile(), room: worksheetRows, taken: map[string]bool{"history": true}} // Excel keeps that name
	defer func() { err = errors.Join(err, blank.book.Close()) }()
	if blank.headingStyle, err = blank.book.NewStyle(&excelize.Style{NumFmt: textFormat, Font: &excelize.Font{Bold: true}}); err != nil {
		return fmt.Errorf("making the heading style: %w", err)
	}
	if blank.textStyle, err = blank.book.NewStyle(&excelize.Style{NumFmt: textFormat}); err != nil {
		return fmt.Errorf("making the text style: %w", err)
	}
	for _, table := range tables {
		out := blank
		out.name = table.Name
		if err := table.each(out.add); err != nil {
			return err
		}
		if err := out.finish(); err != nil {
			return err
		}
	}
	return blank.book.Write(w)
}

// tableWriter holds the first rows back, since the columns' widths come from
// them and must be written first. Every later row goes straight to excelize's stream.
type tableWriter struct {
	book                    *excelize.File
	name                    string
	taken                   map[string]bool
	headingStyle, textStyle int
	first                   [][]Cell
	stream                  *excelize.StreamWriter
	rows, room              int   // in this worksheet
	values                  []any // the type that excelize asks for
}

func (w *tableWriter) add(row []Cell) error {
	switch {
	case w.stream == nil:
		if w.first = append(w.first, row); len(w.first) < min(rowsMeasured, w.room) {
			return nil
		}
		return w.beginWorksheet(w.first)
	case w.rows == w.room:
		if err := w.stream.Flush(); err != nil {
			return err
		}
		return w.beginWorksheet([][]Cell{w.first[0], row})
	}
	return w.write(row)
}

func (w *tableWriter) finish() error {
	if w.stream == nil {
		if err := w.beginWorksheet(w.first); err != nil {
			return err
		}
	}
	return w.stream.Flush()
}

func (w *tableWriter) beginWorksheet(rows [][]Cell) (err error) {
	name := worksheetName(w.name, w.taken)
	if isFirst := len(w.taken) == 2; isFirst { // beside Excel's own name
		err = w.book.SetSheetName(w.book.GetSheetName(0), name)
	} else {
		_, err = w.book.NewSheet(name)
	}
	if err != nil {
		return fmt.Errorf("adding a worksheet: %w", err)
	}
	if w.stream, err = w.book.NewStreamWriter(name); err != nil {
		return err
	}
	for i, width := range columnWidths(w.first) {
		if err := w.stream.SetColWidth(i+1, i+1, float64(width)); err != nil {
			return err
		}
	}
	if err := w.stream.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}); err != nil {
		return err
	}
	w.rows = 0
	return Table{Rows: rows}.each(w.write)
}

func (w *tableWriter) write(row []Cell) error {
	style := w.textStyle
	if w.rows++; w.rows == 1 {
		style = w.headingStyle
	}
	w.values = w.values[:0]
	for _, cell := range row {
		switch {
		case cell.isNumber:
			w.values = append(w.values, cell.number)
		case cell.text == "":
			w.values = append(w.values, nil)
		default:
			w.values = append(w.values, excelize.Cell{StyleID: style, Value: cell.text})
		}
	}
	return w.stream.SetRow(fmt.Sprint("A", w.rows), w.values)
}

func columnWidths(rows [][]Cell) []int {
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, narrowestColumn)
			}
			// Characters of three bytes or more are mostly East Asian, and twice as wide.
			text := cell.String()
			width := (utf8.RuneCountInString(text) + len(text)) / 2
			widths[i] = min(max(widths[i], width+2), widestColumn)
		}
	}
	return widths
}

// worksheetName returns a name that Excel accepts, and adds it to taken.
func worksheetName(wanted string, taken map[string]bool) string {
	wanted = strings.Join(strings.FieldsFunc(strings.ToValidUTF8(wanted, " "), func(r rune) bool {
		return r <= ' ' || strings.ContainsRune(`:\/?*[]`, r)
	}), " ")
	if wanted = strings.Trim(wanted, "' "); wanted == "" {
		wanted = "Sheet"
	}
	for n, suffix := 2, ""; ; n, suffix = n+1, fmt.Sprintf(" (%d)", n) {
		name := strings.TrimRight(cutUTF16(wanted, excelize.MaxSheetNameLength-len(suffix)), "' ") + suffix
		if key := strings.ToLower(strings.ToUpper(name)); !taken[key] {
			taken[key] = true
			return name
		}
	}
}

// cutUTF16 shortens text to a length as Excel counts it.
func cutUTF16(text string, length int) string {
	for i, r := range text {
		if length -= utf16.RuneLen(r); length < 0 {
			return text[:i]
		}
	}
	return text
}
