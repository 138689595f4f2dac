package spreadsheet

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"
)

// rowLayout is what excelize's stream leaves out of a row.
type rowLayout struct {
	Number int          `xml:"r,attr"`
	Hidden bool         `xml:"hidden,attr"`
	Cells  []cellLayout `xml:"c"`
}

type cellLayout struct {
	Name    string    `xml:"r,attr"`
	Kind    string    `xml:"t,attr"`
	Style   uint      `xml:"s,attr"`
	Formula *struct{} `xml:"f"`
	Saved   *string   `xml:"v"`
}

// readRows fills in a worksheet from spareWorksheet, whose XML is content.
func (b *workbook) readRows(worksheet *Worksheet, content []byte) error {
	stream, err := b.file.Rows(spareWorksheet)
	if err != nil || len(content) == 0 {
		return damaged()
	}
	decoder := newDecoder(bytes.NewReader(content))
	for number := 0; err == nil; {
		var token xml.Token
		token, err = decoder.Token()
		switch element, _ := token.(xml.StartElement); element.Name.Local {
		case "row":
			// A row or a cell may leave out its place, and then follows the one before.
			row := rowLayout{Number: number + 1}
			if err := decoder.DecodeElement(&row, &element); err != nil || row.Number <= number || row.Number > excelize.TotalRows {
				return damaged()
			}
			err, number = b.readRow(worksheet, stream, row, row.Number-number), row.Number
		case "mergeCell":
			var merge struct {
				Range string `xml:"ref,attr"`
			}
			if err = decoder.DecodeElement(&merge, &element); err == nil {
				err = b.fillDown(worksheet.Rows, merge.Range)
			}
		}
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

// readRow takes the row that lies a number of steps further on in the stream.
func (b *workbook) readRow(worksheet *Worksheet, stream *excelize.Rows, row rowLayout, steps int) error {
	if err := b.countSharedStrings(row.Cells); err != nil {
		return err
	}
	for range steps {
		stream.Next()
	}
	texts, err := stream.Columns()
	if err := cmp.Or(err, b.count.addPadded(len(texts)+steps/20)); err != nil {
		return err
	}
	values, err := b.values(worksheet, row.Cells, texts)
	return cmp.Or(err, b.count.addRow(worksheet, Row{Number: row.Number, Values: values, Hidden: row.Hidden}))
}

// countSharedStrings comes before excelize reads the cells, since it copies a
// string for each cell that shows it, and takes a missing one for a blank.
func (b *workbook) countSharedStrings(cells []cellLayout) error {
	for _, cell := range cells {
		if cell.Kind != "s" || cell.Saved == nil || *cell.Saved == "" {
			continue
		}
		index, err := strconv.Atoi(strings.TrimSpace(*cell.Saved))
		if err != nil || index < 0 || index >= len(b.stringSizes) {
			return damaged()
		}
		if b.count.shared += b.stringSizes[index]; b.count.shared > MaxUnzippedBytes {
			return tooLargeUnzipped()
		}
	}
	return nil
}

// values pairs a row's cells with texts, which has one entry for each column.
func (b *workbook) values(worksheet *Worksheet, cells []cellLayout, texts []string) (values []Value, err error) {
	column := 0
	for _, cell := range cells {
		before := column
		if column++; cell.Name != "" {
			column, _, err = excelize.CellNameToCoordinates(cell.Name)
		}
		if err != nil || column <= before {
			return nil, damaged()
		}
		if column > len(texts) {
			continue
		}
		var format style
		if cell.Style < uint(len(b.styles)) {
			format = b.styles[cell.Style]
		}
		value := Value{Column: column, Text: trim(lineEnds.Replace(texts[column-1])), Struck: format.struck}
		switch {
		// A formula whose result is the empty string has it saved, and is of kind "str".
		case texts[column-1] == "" && cell.Formula != nil && (cell.Kind != "str" || cell.Saved == nil):
			value.Text, value.Uncalculated = "=", true
		case value.Text == "":
		case cell.Kind == "b":
			value.Text = strings.ToUpper(strconv.FormatBool(value.Text == "1" || value.Text == "true"))
		case cell.Kind == "d":
			value.Text, _, _ = strings.Cut(value.Text, "T")
		case cell.Kind == "str":
			value.Text = trim(lineEnds.Replace(unescape(texts[column-1])))
		case cell.Kind == "" || cell.Kind == "n":
			value.Text = worksheet.numberText(value.Text, format.date)
		}
		if value.Text != "" {
			values = append(values, value)
		}
	}
	return values, nil
}

// escaped is how xlsx writes a character that XML cannot hold. excelize leaves
// it as it is in a formula's result.
var escaped = regexp.MustCompile(`_x[0-9A-Fa-f]{4}_`)

func unescape(text string) string {
	return escaped.ReplaceAllStringFunc(text, func(escape string) string {
		code, _ := strconv.ParseUint(escape[2:6], 16, 16) // the pattern allows nothing else
		return string(rune(code))
	})
}

func (s Worksheet) numberText(raw string, isDate bool) string {
	const lastDate = 2957003 // near the end of the year 9999, in either date system
	number, err := strconv.ParseFloat(raw, 64)
	if err != nil {
		return raw
	}
	if isDate && number >= 1 && number <= lastDate {
		return s.Date(int(number)).Format(time.DateOnly)
	}
	// Excel shows 15 digits, which hides the error in a sum such as 3.0000000000000004.
	if shown, err := strconv.ParseFloat(strconv.FormatFloat(number, 'g', 15, 64), 64); err == nil {
		number = shown
	}
	return strconv.FormatFloat(number, 'f', -1, 64)
}

// fillDown gives each row the value of a cell that is merged down over it, as a
// grade is over the children in it. Blank rows stay blank.
func (b *workbook) fillDown(rows []Row, merged string) error {
	from, to, _ := strings.Cut(merged, ":")
	column, top, fromErr := excelize.CellNameToCoordinates(from)
	_, bottom, toErr := excelize.CellNameToCoordinates(to)
	first, found := slices.BinarySearchFunc(rows, top, func(r Row, number int) int { return cmp.Compare(r.Number, number) })
	if !found || fromErr != nil || toErr != nil {
		return nil
	}
	value := rows[first].At(column)
	for i := first + 1; value.Text != "" && i < len(rows) && rows[i].Number <= bottom; i++ {
		if err := b.count.addCell(value.Text); err != nil {
			return err
		}
		if at, filled := rows[i].find(column); !filled {
			rows[i].Values = slices.Insert(rows[i].Values, at, value)
		}
	}
	return nil
}
