package roster

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"contig/internal/files/spreadsheet"
)

var (
	leadingPlace  = regexp.MustCompile(`(?i)^((?:(?:1st|2nd|3rd|first|second|third) )?(?:alternate|alt\.?|reserve)(?: #?\d)?(?::| [-–—])|(?:t-?|=|#)?\d{1,4}(?:[.):=]|(?:st|nd|rd|th)(?: place)?(?: \(tied?\))?[.):]?)?|(?:first|second|third|fourth|fifth) place:?|winner:|runner[- ]up:)(?:\s*[-–—:]\s*|\s+)(\pL.*)$`)
	tightNumber   = regexp.MustCompile(`^(\d{1,4}[.)])(\pL.*)$`)
	trailingScore = regexp.MustCompile(`(?i)^(.*?[^-–—:,(\s])(?:\s*[-–—:,]\s+|\s*\(|\s+)(-?\d+(?:[.,]\d+)?)\s*(pts?\.?|points?)?\)?$`)
)

// cutNumbers takes the "1." or "2nd place:" off the start of each row of a
// numbered list, and returns those marks by row.
func cutNumbers(rows []spreadsheet.Row) ([]spreadsheet.Row, map[int]string) {
	rows, marks := slices.Clone(rows), map[int]string{}
	for i, row := range rows {
		text := row.Values[0].Text
		if len(text) > longestHeading || !strings.Contains(text, " ") {
			continue
		}
		parts := leadingPlace.FindStringSubmatch(text)
		if parts == nil {
			parts = tightNumber.FindStringSubmatch(text)
		}
		// "21st Century Academy" is a school.
		if parts == nil || numbersNobody(text) || looksLikeSchool(text) && !strings.ContainsAny(parts[1], ".):") {
			continue
		}
		rows[i].Values = slices.Clone(row.Values)
		rows[i].Values[0].Text, marks[row.Number] = parts[2], strings.TrimRight(parts[1], ".): -–—")
	}
	return rows, marks
}

// numbersNobody recognizes "4th grade winners", "1st place", "2nd round" and "12 children".
func numbersNobody(text string) bool {
	opening, _ := cutReserveTitle(bannerParts.Split(text, 2)[0])
	return looksLikeLevel(text) || looksLikePlace(text) || looksLikeScore(text) || saysReserve(text) || isTotal(text) || isRound(wordsOf(text)) ||
		gradeTitle(bareTitle(opening)) != nil && !looksLikePlace(opening)
}

// splitResultList makes columns of lines such as "Ada Lindqvist - 3rd grade - 93",
// and returns any other rows as they are.
func splitResultList(rows []spreadsheet.Row, marks map[int]string) []spreadsheet.Row {
	isChild := func(row spreadsheet.Row) bool {
		return marks[row.Number] != "" || !isBanner(row) && !isProse(row.Values[0].Text)
	}
	if slices.ContainsFunc(rows, func(row spreadsheet.Row) bool { return len(row.Values) > 1 && isChild(row) }) {
		return rows
	}
	rows = slices.Clone(rows)
	for i, row := range rows {
		value := row.Values[0]
		if len(row.Values) > 1 || len(value.Text) > longestHeading || marks[row.Number] == "" && isBanner(row) {
			continue
		}
		name, total := bullet.ReplaceAllString(value.Text, ""), ""
		if parts := trailingScore.FindStringSubmatch(name); parts != nil {
			_, level, hasLevel := cutLevel(parts[1])
			if parts[3] != "" || !looksLikeLevel(parts[2]) || hasLevel && looksLikeLevel(level) {
				name, total = parts[1], parts[2]
			}
		}
		given, level, hasLevel := cutLevel(name)
		if hasLevel {
			name = given
		}
		if isProse(name) {
			continue
		}
		value.Text = name
		rows[i].Values = slices.DeleteFunc([]spreadsheet.Value{value, {Column: value.Column + 1, Text: level}, {Column: value.Column + 2, Text: total}},
			func(v spreadsheet.Value) bool { return v.Text == "" })
		if len(rows[i].Values) == 0 {
			rows[i] = row
		}
	}
	return rows
}

// numbering says whether marks count up from 1, perhaps with ties and fresh
// starts, and whether they are plainly places and not a count of the rows.
func numbering(marks []string) (counts, ranks bool) {
	last, run := 0, 0
	marks = slices.DeleteFunc(slices.Clone(marks), saysReserve)
	for _, mark := range marks {
		place, ok := parsePlace(mark)
		if run++; place == 1 && last != 1 {
			run = 1
		}
		if !ok || place != 1 && place != last && place != last+1 && place != run {
			return false, false
		}
		ranks = ranks || saysPlace(mark) || place == last && place > 1
		last = place
	}
	return len(marks) > 0, ranks
}

func (t table) texts(column int) (texts []string) {
	for _, row := range t.body[:min(len(t.body), sampleRows)] {
		if text := row.At(column).Text; text != "" && len(row.Values) > 1 && !isBanner(row) {
			texts = append(texts, text)
		}
	}
	return texts
}

func (t table) numbersRows(column int) bool {
	counts, _ := numbering(t.texts(column))
	return counts
}

// inferResultsLayout reads a table with no headings: perhaps a place, a name,
// perhaps a grade and a school, and then a total or rounds that add up to one.
func inferResultsLayout(t table, inSections bool, choices resultChoices) resultsLayout {
	t.body = slices.DeleteFunc(slices.Clone(t.body[:min(len(t.body), sampleRows)]), isBanner)
	var l resultsLayout
	var levels, scores, hidden, unread []int
	name, school := 0, 0
	for _, column := range t.filledColumns() {
		switch {
		case t.mostly(column, looksLikeSchool) && school == 0:
			school, hidden = column, append(hidden, column)
		case name == 0 && t.mostly(column, looksLikeName) && !t.mostly(column, looksLikeLevel) && !t.mostly(column, looksLikePlace):
			name = column
		case t.mostly(column, looksLikeLevel) && (name == 0 || !inSections), name == 0 && t.mostly(column, looksLikePlace):
			levels = append(levels, column)
		case t.mostly(column, looksLikeScore):
			scores = append(scores, column)
		default:
			unread = append(unread, column)
		}
	}
	if len(levels) > 0 && levels[0] < name {
		texts := t.texts(levels[0])
		counts, ranks := numbering(texts)
		// With no other grades, 1, 1, 2, 2 are grades, while 1, 2, 3 cannot be trusted to be.
		if counts && (inSections || len(levels) > 1 || len(slices.Compact(texts)) == len(t.body) && len(t.body) > 1) {
			if ranks || t.saysRanking() {
				l.place = levels[0]
			}
			hidden = append(hidden, levels[0])
		}
	}
	hidden = append(hidden, scores...)
	if len(scores) == 1 || len(scores) > 2 && t.addsUp(scores) {
		l.rounds, l.total = scores[:len(scores)-1], scores[len(scores)-1]
	}

	l.layout = inferLayout(t.without(hidden))
	if school > 0 {
		l.children[0].columns[fieldSchool] = school
	}
	l.choose(choices)
	var said []string
	for _, column := range l.columns(t) {
		switch {
		case column.Field != "":
			said = append(said, fmt.Sprintf("column %d as the %s", column.Number, field(column.Field).noun()))
		case slices.Contains(scores, column.Number) && l.total == 0 && l.rounds == nil && len(choices.results) == 0:
			l.refusals = []string{"No heading says which numbers are rounds and which is the total. Add a first row with headings such as Name, Grade and Total."}
		case slices.Contains(unread, column.Number) && school == 0 && len(choices.child) == 0 && t.mostly(column.Number, couldBeSchool):
			l.refusals = []string{fmt.Sprintf("No heading says whether column %d has the schools. Add a first row with headings such as Name, Grade, School and Total.", column.Number)}
		case slices.Contains(unread, column.Number):
			said = append(said, fmt.Sprintf("nothing from column %d", column.Number))
		}
	}
	if l.inferred = ""; len(said) > 1 {
		l.inferred = "The sheet has no headings, so Contig read " + strings.Join(said, ", ") + ". If that is wrong, add headings."
	}
	return l
}

func (t table) addsUp(columns []int) bool {
	last := len(columns) - 1
	return t.mostRows(columns[last], func(row spreadsheet.Row) bool {
		rest, _ := decimalPoint.parse(row.At(columns[last]).Text)
		for _, column := range columns[:last] {
			score, _ := decimalPoint.parse(row.At(column).Text)
			rest -= score
		}
		return math.Abs(rest) <= roundingAllowed(last)
	})
}

func (t table) without(columns []int) table {
	t.body = slices.Clone(t.body)
	for i, row := range t.body {
		t.body[i].Values = slices.DeleteFunc(slices.Clone(row.Values), func(v spreadsheet.Value) bool { return slices.Contains(columns, v.Column) })
	}
	return t
}

var rankingWords = vocabularyOf(`ranking rankings ranked rank standings winners places placings top`)

// saysRanking reports whether a title calls the list a ranking.
func (t table) saysRanking() bool {
	return slices.ContainsFunc(t.Rows[:min(len(t.Rows), 5)], func(row spreadsheet.Row) bool {
		return len(row.Values) == 1 && len(row.Values[0].Text) <= longestHeading && rankingWords.anyOf(wordsOf(row.Values[0].Text))
	})
}
