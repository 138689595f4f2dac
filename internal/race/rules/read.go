package rules

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"contig/internal/files/spreadsheet"
	"contig/internal/tools/names"
)

var (
	// A spreadsheet program makes 1/2 a date, and a CSV keeps what it then showed.
	likeADate    = regexp.MustCompile(`^(\d{4}-\d\d-\d\d|\d\d?-(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec))$`)
	formulaError = regexp.MustCompile(`^#(REF!|NAME\?|VALUE!|DIV/0!|N/A|NUM!|NULL!|ERROR!)$`)
	// likeAQuestion tells a card that lacks its answer from a title.
	likeAQuestion = regexp.MustCompile(`\?$|\d\s*[-+−×xX*÷/]\s*\d+\s*=?$`)
)

// ReadDeck reads the cards of a CSV, TSV or xlsx file, and refuses a deck as
// CheckDeck does. Where some worksheets have headings it reads all of those, and
// otherwise the first one that is visible. A plain list of words is a spelling deck.
func ReadDeck(file []byte) (Reading, error) {
	worksheets, err := spreadsheet.Read(file)
	if err != nil {
		return Reading{}, err
	}
	worksheets = slices.DeleteFunc(worksheets, func(s spreadsheet.Worksheet) bool { return s.Hidden || len(s.Rows) == 0 })
	anyHeaded := slices.ContainsFunc(worksheets, func(s spreadsheet.Worksheet) bool { return slices.ContainsFunc(s.Rows, isHeading) })
	// A first worksheet of notes is passed over for lists of words, but one of cards is not.
	onlyLists := slices.ContainsFunc(worksheets, hasWordHeading) &&
		!slices.ContainsFunc(worksheets[0].Rows, func(r spreadsheet.Row) bool { return len(r.Values) > 1 })
	var d draft
	for i, s := range worksheets {
		if len(worksheets) > 1 {
			d.where = fmt.Sprintf("Worksheet “%.31s”: ", s.Name)
		}
		for _, warning := range s.Warnings {
			d.warn(warning.Row, "%s", warning.Message)
		}
		switch heading := slices.IndexFunc(s.Rows, isHeading); {
		case heading >= 0:
			d.readHeaded(s.Rows, heading)
		case !anyHeaded && (i == 0 && !onlyLists || hasWordHeading(s)):
			d.readHeadless(s.Rows)
		default:
			d.warn(s.Rows[0].Number, "It has no Question and Answer headings, nor a Word heading, so it is left out.")
		}
	}
	return d.finish()
}

func (d *draft) readHeaded(rows []spreadsheet.Row, heading int) {
	for _, row := range rows[:heading] {
		if likeAQuestion.MatchString(row.Values[0].Text) {
			d.warn(row.Number, "This is above the headings, so it is left out.")
		}
	}
	var pairs []columns
	var width int
	for _, row := range rows[heading:] {
		switch {
		case isHeading(row):
			pairs, width = headedColumns(row), row.Values[len(row.Values)-1].Column
		case row.At(width+1).Text != "" && width == pairs[len(pairs)-1].answer:
			d.refuse(row.Number, "There is more after the answer. If a comma split a cell, put that cell in quotation marks. "+
				"If it is a note, give its column a heading.")
		default:
			for _, pair := range pairs {
				d.readCard(row, row.At(pair.question), row.At(pair.answer))
			}
		}
	}
}

func (d *draft) readHeadless(rows []spreadsheet.Row) {
	if d.readWords(rows) {
		return
	}
	if sums := splitAtEquals(rows); sums != nil {
		rows = sums
	}
	if !slices.ContainsFunc(rows, func(r spreadsheet.Row) bool { return len(r.Values) > 1 }) {
		d.refuse(rows[0].Number, "The spreadsheet has only one column. Put the questions in one, and their answers in the next. "+
			"For spelling, put one word on each line.")
		return
	}
	for len(rows[0].Values) == 1 && !likeAQuestion.MatchString(rows[0].Values[0].Text) {
		d.warn(rows[0].Number, "“%.100s” has no answer beside it, so it is taken for a title and left out.", rows[0].Values[0].Text)
		rows = rows[1:]
	}
	pair, ok := guessColumns(rows)
	if !ok {
		d.refuse(rows[0].Number, "It is not clear which columns to read. Add a first row with the headings Question and Answer.")
		return
	}
	if first := rows[0]; !likeAQuestion.MatchString(first.At(pair.question).Text) {
		d.warn(first.Number, "This row is read as a card. If it holds headings, name them Question and Answer.")
	}
	for _, row := range rows {
		if row.Values[len(row.Values)-1].Column > pair.answer {
			d.refuse(row.Number, "There is more here than a question and an answer. If a comma split a cell, put that cell in quotation marks.")
			continue
		}
		d.readCard(row, row.At(pair.question), row.At(pair.answer))
	}
}

func (d *draft) readCard(row spreadsheet.Row, question, answer spreadsheet.Value) {
	if question.Struck {
		d.warn(row.Number, "This is crossed out, so it is left out.")
		return
	}
	for _, value := range []spreadsheet.Value{question, answer} {
		switch {
		case value.Uncalculated:
			d.refuse(row.Number, "A formula here has no result. Open the file in a spreadsheet program, and save it again.")
			return
		case formulaError.MatchString(value.Text):
			d.refuse(row.Number, "A formula here gives %s. Type the text or the number instead.", value.Text)
			return
		case likeADate.MatchString(value.Text):
			d.warn(row.Number, "“%s” is a date. If you typed a fraction, format the column as text and type it again.", value.Text)
		}
	}
	if row.Hidden && names.Tidy(question.Text) != "" {
		d.warn(row.Number, "This row is hidden, and is read like the others.")
	}
	d.add(row.Number, QuestionCard{question.Text, answer.Text})
}

// splitAtEquals makes two columns of lines such as "6 × 7 = 42". It is nil unless most rows are such lines.
func splitAtEquals(rows []spreadsheet.Row) []spreadsheet.Row {
	split, count := slices.Clone(rows), 0
	for i, row := range rows {
		cell := row.Values[0]
		at := strings.LastIndex(cell.Text, "=")
		if len(row.Values) > 1 || at < 1 {
			continue
		}
		count++
		answer := spreadsheet.Value{Column: cell.Column + 1, Text: strings.TrimSpace(cell.Text[at+1:])}
		cell.Text = strings.TrimSpace(cell.Text[:at])
		split[i].Values = []spreadsheet.Value{cell, answer}
	}
	if 2*count < len(rows) {
		return nil
	}
	return split
}
