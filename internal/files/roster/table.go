package roster

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"contig/internal/files/spreadsheet"
)

const (
	maxTitleRows = 100
	maxHeadings  = 500
	sampleRows   = 200
)

// table is a worksheet cut at its heading row.
type table struct {
	spreadsheet.Worksheet
	headings   []heading // nil if no heading row was recognized
	headingRow int
	titles     []spreadsheet.Row // above the heading
	body       []spreadsheet.Row
}

func findTable(s spreadsheet.Worksheet) table {
	return cutAtHeading(s, splitList(s.Rows), readHeadings)
}

// cutAtHeading looks for the heading row among rows, which stand for those of s.
func cutAtHeading(s spreadsheet.Worksheet, rows []spreadsheet.Row, read func(spreadsheet.Row) []heading) table {
	t := table{Worksheet: s, body: rows, headingRow: 1}
	if len(rows) > 0 {
		t.headingRow = rows[0].Number
	}
	at, best := -1, 0
	for i, row := range rows[:min(len(rows), maxTitleRows)] {
		headings := read(row)
		if score := headingScore(headings); score > best {
			at, best, t.headings = i, score, headings
		}
		if best == completeHeading {
			break
		}
	}
	if at < 0 {
		return t
	}

	top, bottom := at, at
	if at > 0 && isUpperTier(rows[at-1], rows[at]) {
		top--
	} else if at+1 < len(rows) && isUpperTier(rows[at], rows[at+1]) && isLowerTier(rows[at+1]) {
		bottom++
	}
	if top != bottom {
		t.headings = read(joinTiers(rows[top], rows[bottom]))
	}
	t.titles, t.headingRow, t.body = rows[:top], rows[bottom].Number, rows[bottom+1:]
	return t
}

func readHeadings(row spreadsheet.Row) []heading {
	values := row.Values[:min(len(row.Values), maxHeadings)]
	headings := make([]heading, len(values))
	for i, value := range values {
		headings[i] = readHeading(value.Column, value.Text)
	}
	return headings
}

const completeHeading = 4

// headingScore is 0 for a row that is no heading, and completeHeading for one
// with a name and a grade or the like.
func headingScore(headings []heading) int {
	names, levels, values, others := 0, 0, 0, 0
	for _, h := range headings {
		switch {
		case h.field != fieldRound && looksLikeLevel(h.text):
			values++
		case h.isName() && (h.certainty == certain || len(headings) > 1):
			names++
		case h.isLevel() && len(headings) > 1:
			levels++
		case h.field != "" && h.certainty == certain, h.adult:
			others++
		}
	}
	switch {
	// "Grade 1" is a heading beside "Child 1" and "Child 2", and otherwise a child's grade.
	case names > 0 && levels > 0, names > 1 && slices.ContainsFunc(headings, heading.isLevel):
		return completeHeading
	case values > 0:
		return 0
	case names+levels > 0:
		return min(names+levels+others, completeHeading-1)
	}
	return 0
}

// isUpperTier recognizes "Parent, Child 1, Child 2" above "Name, Name, Grade…".
func isUpperTier(upper, lower spreadsheet.Row) bool {
	if len(upper.Values) < 2 || upper.Number+1 != lower.Number {
		return false
	}
	children := 0
	for _, h := range readHeadings(upper) {
		below := lower.At(h.column).Text
		switch {
		case below == "" || below == h.text:
		case !isPerson(h.text) && h.field != fieldName:
			return false
		case !h.adult:
			children++
		}
	}
	return children > 0
}

func isLowerTier(row spreadsheet.Row) bool {
	known := 0
	for _, h := range readHeadings(row) {
		if looksLikeLevel(h.text) {
			return false
		}
		if h.certainty == certain {
			known++
		}
	}
	return known >= 2
}

func isPerson(text string) bool {
	words, _ := cutChildNumber(wordsOf(text))
	words = fillerWords.without(words)
	return len(words) > 0 && len(senderWords.without(staffWords.without(parentWords.without(childWords.without(words))))) == 0
}

// joinTiers puts each upper heading before the lower ones that it spans.
func joinTiers(upper, lower spreadsheet.Row) spreadsheet.Row {
	joined := spreadsheet.Row{Number: lower.Number}
	for _, value := range upper.Values {
		if lower.At(value.Column).Text == "" {
			joined.Values = append(joined.Values, value)
		}
	}
	span, next := "", 0
	for _, value := range lower.Values {
		for ; next < len(upper.Values) && upper.Values[next].Column <= value.Column; next++ {
			span = excerpt(upper.Values[next].Text, longestHeading/4)
		}
		if span != value.Text {
			value.Text = strings.TrimSpace(span + " " + value.Text)
		}
		joined.Values = append(joined.Values, value)
	}
	slices.SortFunc(joined.Values, func(a, b spreadsheet.Value) int { return cmp.Compare(a.Column, b.Column) })
	return joined
}

var bullet = regexp.MustCompile(`^(\d+[.)]|[-*•])\s+`)

// splitList makes two columns of a list such as "1. Ada Lindqvist - 3rd grade",
// and returns any other rows as they are.
func splitList(rows []spreadsheet.Row) []spreadsheet.Row {
	if slices.ContainsFunc(rows, func(row spreadsheet.Row) bool { return len(row.Values) > 1 }) {
		return rows
	}
	split := slices.Clone(rows)
	count := 0
	for i, row := range rows {
		value := row.Values[0]
		if name, level, ok := cutLevel(bullet.ReplaceAllString(value.Text, "")); ok {
			value.Text = name
			split[i].Values = []spreadsheet.Value{value, {Column: value.Column + 1, Text: level}}
			count++
		}
	}
	if count*2 <= len(rows) {
		return rows
	}
	return split
}

func cutLevel(line string) (name, level string, ok bool) {
	const punctuation = " -–—:,()"
	if len(line) > longestHeading || looksLikeLevel(line) {
		return "", "", false
	}
	words := strings.Fields(line)
	for i := max(1, len(words)-3); i < len(words); i++ {
		name = strings.Trim(strings.Join(words[:i], " "), punctuation)
		level = strings.Trim(strings.Join(words[i:], " "), punctuation)
		if name != "" && (looksLikeLevel(level) || strings.EqualFold(level, "grade") || strings.EqualFold(level, "age")) {
			return name, level, true
		}
	}
	return "", "", false
}

// mostly reports whether most of the first filled cells of a column pass a test.
func (t table) mostly(column int, test func(text string) bool) bool {
	return t.mostRows(column, func(row spreadsheet.Row) bool { return test(row.At(column).Text) })
}

func (t table) mostRows(column int, test func(spreadsheet.Row) bool) bool {
	balance := 0
	for _, row := range t.body[:min(len(t.body), sampleRows)] {
		switch {
		case isPlaceholder(row.At(column).Text):
		case test(row):
			balance++
		default:
			balance--
		}
	}
	return balance > 0
}

// filledColumns lists, in order, the columns that the first rows use.
func (t table) filledColumns() []int {
	var columns []int
	for _, row := range t.body[:min(len(t.body), sampleRows)] {
		for _, value := range row.Values {
			columns = append(columns, value.Column)
		}
	}
	slices.Sort(columns)
	columns = slices.Compact(columns)
	return columns[:min(len(columns), maxHeadings)]
}

func (t table) headingOf(column int) heading {
	if i, found := slices.BinarySearchFunc(t.headings, column, func(h heading, column int) int { return cmp.Compare(h.column, column) }); found {
		return t.headings[i]
	}
	return heading{column: column}
}
