package rules

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"contig/internal/files/spreadsheet"
	"contig/internal/tools/names"
)

// Spelling reports whether a card shows the word that it asks for, as "Spell because"
// does, so that an opponent must read it out. It goes by the card's own words, and
// so holds for a deck however and whenever it was made.
func (c QuestionCard) Spelling() bool {
	if !c.Judged() {
		return false
	}
	words := strings.FieldsFunc(strings.ToLower(c.Text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) })
	answer := names.Key(c.Answer)
	switch {
	case slices.Contains(words, "spell"), slices.Contains(words, "spelling"), answer == names.Key(c.Text):
		return true
	case slices.Contains(words, "or") && answer != names.Key(words[0]), strings.HasPrefix(names.Key(c.Text), "trueorfalse"):
		// A choice shows its answer among others, and gives nothing away.
		return false
	}
	for from := range words {
		for to := from + 1; to <= min(from+maxWordParts, len(words)); to++ {
			if names.Key(strings.Join(words[from:to], " ")) == answer {
				return true
			}
		}
	}
	return false
}

// maxWordParts allows for "ice cream" and "mother-in-law".
const maxWordParts = 3

var (
	// listedWord is a line of a spelling list, after any number, bullet or "Spell".
	listedWord = regexp.MustCompile(`^(?:\d+[.):]\s*|\d+\s+(?:[-–]\s+)?|[-–*•·]\s*)?(?i:spell:?\s+)?(\pL[\pL\pM'’.-]*(?: [\pL\pM'’.-]+){0,2})[,;*]?$`)
	likeATitle = regexp.MustCompile(`(?i)\b(spelling|words|list|week|lesson|unit|grade)\b`)

	// As heading spells them.
	wordHeadings   = strings.Fields("word spelling spellingword spellinglist wordlist")
	besideHeadings = strings.Fields("week list lesson unit grade level date note remark comment sentence example examplesentence")
)

// wordColumn finds the column that a row heads as words to spell. Word beside Meaning is another kind of deck.
func wordColumn(row spreadsheet.Row) (column int, found bool) {
	for _, value := range row.Values {
		switch name := heading(value.Text); {
		case slices.Contains(wordHeadings, name) && !found:
			column, found = value.Column, true
		case name == "no", strings.Contains(value.Text, "#"), name == "number" && !found: // numbers the rows
		case !slices.Contains(besideHeadings, name):
			return 0, false
		}
	}
	return column, found
}

// hasWordHeading reports whether a worksheet is a list of words under a heading.
func hasWordHeading(s spreadsheet.Worksheet) bool {
	cells, headed := wordCells(s.Rows)
	return headed != nil && areWords(cells)
}

// areWords reports whether most cells are words, and none is a question that lacks its answer.
func areWords(cells []spreadsheet.Row) bool {
	words := 0
	for _, cell := range cells {
		if wordOf(cell) != "" {
			words++
		} else if strings.HasSuffix(cell.Values[0].Text, "?") {
			return false
		}
	}
	return 2*words > len(cells)
}

// wordCells gives each cell that may hold a word to spell as a row of its own, and any row taken for their heading.
// They are under a heading, in the only column, after numbers such as "1.", or along the only row.
func wordCells(rows []spreadsheet.Row) (cells []spreadsheet.Row, headed *spreadsheet.Row) {
	only := func(row spreadsheet.Row, value spreadsheet.Value) {
		row.Values = []spreadsheet.Value{value}
		cells = append(cells, row)
	}
	for i, row := range rows {
		// Further down a bare list, "word" is a word like any other.
		first := row.Values[0].Text
		listed := func(above spreadsheet.Row) bool {
			return isOneWord(above) || wordOf(above) != "" && first == strings.ToLower(first)
		}
		if column, ok := wordColumn(row); ok && (len(row.Values) > 1 || !slices.ContainsFunc(rows[:i], listed)) {
			if i == len(rows)-1 {
				return nil, &row
			}
			for _, below := range rows[i+1:] {
				if len(row.Values) == 1 && len(below.Values) > 1 && below.Values[0].Column == column {
					cells = nil // it was the title of a wider table
					break
				}
				if value := below.At(column); value.Text != "" && value.Text != row.At(column).Text {
					only(below, value)
				}
			}
			if cells != nil {
				return cells, &row
			}
		}
	}
	if len(rows) == 1 && len(rows[0].Values) > 2 {
		for _, value := range rows[0].Values {
			only(rows[0], value)
		}
		return cells, nil
	}
	for _, row := range rows {
		if len(row.Values) > 2 || len(row.Values) == 2 && !rowNumber.MatchString(row.Values[0].Text) {
			return nil, nil
		}
		only(row, row.Values[len(row.Values)-1])
	}
	return cells, nil
}

var rowNumber = regexp.MustCompile(`^\d+[.)]$`)

func isOneWord(row spreadsheet.Row) bool {
	word := wordOf(row)
	return word != "" && !strings.Contains(word, " ")
}

// wordOf is the word in a row's first cell. It is empty for a title or a sentence.
func wordOf(row spreadsheet.Row) string {
	parts := listedWord.FindStringSubmatch(names.Tidy(row.Values[0].Text))
	if parts == nil || strings.Contains(parts[1], " ") && likeATitle.MatchString(parts[1]) {
		return ""
	}
	return parts[1]
}

// readWords reads a plain list of words as a spelling deck. It reads nothing, and
// reports false, unless the rows are such a list.
func (d *draft) readWords(rows []spreadsheet.Row) bool {
	cells, headed := wordCells(rows)
	if !areWords(cells) {
		return false
	}
	if headed != nil && len(headed.Values) == 1 && slices.Contains(wordHeadings, wordOf(*headed)) {
		d.warn(headed.Number, "“%s” is taken for a heading and left out.", wordOf(*headed))
	}
	for i, cell := range cells {
		answer := cell.Values[0]
		// A first line that stands apart is a title, unless it is a single word.
		apart := i == 0 && headed == nil && len(cells) > 2 && cells[1].Number > cell.Number+1 && !isOneWord(cell)
		if word := wordOf(cell); word != "" && !apart {
			question := answer
			question.Text, answer.Text = "Spell "+word, word
			d.readCard(cell, question, answer)
		} else {
			d.warn(cell.Number, "“%.100s” does not look like a word to spell, so it is left out.", answer.Text)
		}
	}
	return true
}
