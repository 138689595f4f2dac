package spreadsheet

import (
	"errors"
	"fmt"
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

// WriteXLSX returns a workbook with a worksheet for each table. Names are
// changed as far as Excel demands: shortened, made distinct, and cleared of
// the characters that it forbids.
func WriteXLSX(tables ...Table) (data []byte, err error) {
	book := excelize.NewFile()
	defer func() { err = errors.Join(err, book.Close()) }()

	heading, err := book.NewStyle(&excelize.Style{NumFmt: textFormat, Font: &excelize.Font{Bold: true}})
	if err != nil {
		return nil, fmt.Errorf("make the heading style: %w", err)
	}
	text, err := book.NewStyle(&excelize.Style{NumFmt: textFormat})
	if err != nil {
		return nil, fmt.Errorf("make the text style: %w", err)
	}

	taken := map[string]bool{"history": true} // Excel keeps this name for itself
	for i, table := range tables {
		name := worksheetName(table.Name, taken)
		if i == 0 {
			err = book.SetSheetName(book.GetSheetName(0), name)
		} else {
			_, err = book.NewSheet(name)
		}
		if err != nil {
			return nil, fmt.Errorf("add worksheet %d: %w", i+1, err)
		}
		if err := writeWorksheet(book, name, table.Rows, heading, text); err != nil {
			return nil, fmt.Errorf("write worksheet %d: %w", i+1, err)
		}
	}
	out, err := book.WriteToBuffer()
	if err != nil {
		return nil, fmt.Errorf("zip the workbook: %w", err)
	}
	return out.Bytes(), nil
}

func writeWorksheet(book *excelize.File, name string, rows [][]Cell, headingStyle, textStyle int) error {
	stream, err := book.NewStreamWriter(name)
	if err != nil {
		return err
	}
	for i, width := range columnWidths(rows) {
		if err := stream.SetColWidth(i+1, i+1, float64(width)); err != nil {
			return err
		}
	}
	if err := stream.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}); err != nil {
		return err
	}

	var values []any // the type that excelize asks for
	for i, row := range rows {
		style := textStyle
		if i == 0 {
			style = headingStyle
		}
		values = values[:0]
		for _, cell := range row {
			switch {
			case cell.isNumber:
				values = append(values, cell.number)
			case cell.text == "":
				values = append(values, nil)
			default:
				values = append(values, excelize.Cell{StyleID: style, Value: cell.text})
			}
		}
		if err := stream.SetRow(fmt.Sprintf("A%d", i+1), values); err != nil {
			return err
		}
	}
	return stream.Flush()
}

func columnWidths(rows [][]Cell) []int {
	var widths []int
	for _, row := range rows[:min(len(rows), rowsMeasured)] {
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
