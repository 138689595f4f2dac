package roster

import (
	"fmt"
	"slices"
	"strings"
)

const addHeadings = "Add a first row with headings such as Name and Grade, or choose the columns."

// inferLayout reads a layout from the cells of a table with no heading row. It
// takes a name and a level at most, and says so.
func inferLayout(t table) layout {
	columns := map[field]int{}
	l := layout{children: []childColumns{{columns: columns}}, doubts: map[field]string{}, couldBe: map[int][]field{}}
	var texts, levels []int
	for _, column := range t.filledColumns() {
		switch {
		case t.countsRows(column):
		case t.mostly(column, looksLikeLevel):
			levels = append(levels, column)
		case t.mostly(column, func(text string) bool { return looksLikeName(text) && !isYes(text) && !isNo(text) }):
			texts = append(texts, column)
		}
	}
	// What follows the grade is a school or a note; two names before it may be parent and child.
	if len(levels) > 0 && len(texts) > 0 && texts[0] < levels[0] {
		texts = slices.DeleteFunc(texts, func(column int) bool { return column > levels[0] })
	}

	var said []string
	switch {
	case len(texts) == 1:
		columns[fieldName] = texts[0]
		said = append(said, fmt.Sprintf("column %d as names", texts[0]))
	case len(texts) == 2 && t.mostly(texts[0], isOneWord) && t.mostly(texts[1], isOneWord):
		columns[fieldFirstName], columns[fieldLastName] = texts[0], texts[1]
		said = append(said, fmt.Sprintf("columns %d and %d as first and last names", texts[0], texts[1]))
	default:
		l.doubts[fieldName] = "No heading says which column has the children's names. " + addHeadings
	}
	if len(levels) == 1 {
		f, sure := t.gradeOrAge(levels[0])
		if !sure {
			l.couldBe[levels[0]] = []field{fieldGrade, fieldAge}
		}
		if f != "" {
			columns[f] = levels[0]
			said = append(said, fmt.Sprintf("column %d as %ss", levels[0], f))
		}
	}
	if len(said) == 2 {
		l.inferred = "The sheet has no headings, so Contig read " + strings.Join(said, " and ") + ". If that is wrong, choose the columns."
	}
	return l
}

// countsRows recognizes a column of 1, 2, 3 and so on.
func (t table) countsRows(column int) bool {
	if len(t.body) < 3 || len(t.body[len(t.body)-1].Values) < 3 {
		return false
	}
	for i, row := range t.body[:min(len(t.body), sampleRows)] {
		if row.At(column).Text != fmt.Sprint(i+1) {
			return false
		}
	}
	return true
}

// gradeOrAge returns "" for numbers that would make sense as either, such as 7 to 12.
// Lower ones, such as 6 to 8, are more often grades, but that is not sure.
func (t table) gradeOrAge(column int) (f field, sure bool) {
	lowest, highest := MaxAge, 0
	for _, row := range t.body {
		text := row.At(column).Text
		grade, isGrade := parseGrade(text)
		age, isAge := parseAge(text)
		switch {
		case isGrade && !isAge:
			return fieldGrade, true
		case isAge && !isGrade && age <= MaxGrade:
			return fieldAge, true
		case isAge:
			lowest, highest = min(lowest, age), max(highest, age, grade)
		}
	}
	switch {
	case highest > MaxGrade && lowest > 4:
		return fieldAge, true
	case lowest <= 4 || highest <= 8:
		return fieldGrade, highest <= 4
	}
	return "", false
}

// adoptHeading takes the first row for headings that were not recognized, if it
// has words where the rows below have grades.
func (t *table) adoptHeading(s childColumns) bool {
	for i, row := range t.body[:min(len(t.body), maxTitleRows)] {
		if len(row.Values) < 2 {
			continue
		}
		for _, f := range []field{fieldGrade, fieldAge, fieldBirthDate} {
			if text := row.At(s.columns[f]).Text; text != "" && !looksLikeLevel(text) && !strings.ContainsAny(text, "0123456789") {
				t.titles, t.headings, t.headingRow, t.body = t.body[:i], readHeadings(row), row.Number, t.body[i+1:]
				return true
			}
		}
		break
	}
	return false
}
