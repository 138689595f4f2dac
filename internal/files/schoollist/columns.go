package schoollist

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"contig/internal/files/spreadsheet"
	"contig/internal/tools/wording"
)

type field int

const (
	unused field = iota
	fieldSchool
	fieldName // the school's, unless another column is that
	fieldContact
	fieldEmail
	fieldPhone
	fieldQuota
)

// layout gives each field's columns. There is always one for the school.
type layout map[field][]int

func wordSet(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

// headingWords are tried in order, so that "Coach's e-mail" is an address and "School contact" a person.
var headingWords = []struct {
	field field
	words map[string]bool
}{
	{fieldEmail, wordSet("email emails mail")},
	{fieldPhone, wordSet("phone telephone tel mobile cell")},
	{fieldQuota, wordSet("quota quotas places slots spots seats qualifiers entries limit allocation allowed max maximum")},
	{fieldContact, wordSet("contact coach teacher coordinator leader sponsor advisor adviser organizer organiser principal parent first last surname")},
}

var (
	schoolWords = wordSet("school schools coop club team campus organization organisation group institution")
	fillerWords = wordSet("name names of the or your s full participating")
	partWords   = wordSet("first last surname given family")
)

func wordsOf(heading string) []string {
	heading = strings.ReplaceAll(strings.ToLower(camelHump.ReplaceAllString(heading, "$1 $2")), "co-op", "coop")
	return strings.FieldsFunc(heading, func(r rune) bool { return !unicode.IsLetter(r) })
}

var camelHump = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)

func anyIn(set map[string]bool, words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return set[word] })
}

func fieldOf(heading string) field {
	const longestHeading = 200
	if len(heading) > longestHeading || strings.Contains(heading, "@") {
		return unused
	}
	words := wordsOf(heading)
	for _, kind := range headingWords {
		if anyIn(kind.words, words) {
			return kind.field
		}
	}
	switch {
	// Any other word or a number makes it a school's name, as in "Oak School" and "School 12", or another column, as in "School district".
	case slices.ContainsFunc(words, func(word string) bool { return !schoolWords[word] && !fillerWords[word] }), strings.ContainsFunc(heading, unicode.IsDigit):
		return unused
	case anyIn(schoolWords, words):
		return fieldSchool
	case slices.Contains(words, "name") || slices.Contains(words, "names"):
		return fieldName
	}
	return unused
}

func isHeading(row spreadsheet.Row) bool {
	return slices.ContainsFunc(row.Values, func(v spreadsheet.Value) bool { f := fieldOf(v.Text); return f == fieldSchool || f == fieldName }) &&
		!slices.ContainsFunc(row.Values, func(v spreadsheet.Value) bool { return looksLike(v.Text) == fieldEmail })
}

// findHeading gives the index of the row of headings, or -1. A wider one wins over a title such as "Schools".
func findHeading(rows []spreadsheet.Row) int {
	const mostTitleRows = 20
	best := -1
	for i, row := range rows[:min(len(rows), mostTitleRows)] {
		if isHeading(row) && (best < 0 || len(rows[best].Values) == 1 && len(row.Values) > 1) {
			best = i
		}
	}
	return best
}

// layOut finds the columns, and returns them with the rows that list schools.
func (l *List) layOut(rows []spreadsheet.Row, commasMayBeText bool) (layout, []spreadsheet.Row) {
	at := findHeading(rows)
	for _, row := range rows[:max(at, 0)] {
		l.Warn(row.Number, "This row is above the headings, and is left out.")
	}
	if at >= 0 && len(rows[at].Values) > 1 {
		return l.byHeadings(rows[at]), rows[at+1:]
	}
	if first := rows[0].Values; at < 0 && len(first) > 1 && !slices.ContainsFunc(first, func(v spreadsheet.Value) bool { return fieldOf(v.Text) == unused }) {
		l.Fail(rows[0].Number, "No column is headed School.")
		return nil, nil
	}
	rows = rows[at+1:]
	columns := byContents(rows)
	switch {
	case commasMayBeText && len(columns[fieldEmail])+len(columns[fieldPhone])+len(columns[fieldQuota]) == 0:
		return layout{fieldSchool: {1}}, l.wholeLines(rows)
	case len(columns) > 1:
		l.Warn(0, "The columns have no headings, so they were told apart by what is in them. To be sure, head them School, Contact, Email and Quota.")
	}
	return columns, rows
}

func (l *List) byHeadings(row spreadsheet.Row) layout {
	columns, hasSchool := layout{}, slices.ContainsFunc(row.Values, func(v spreadsheet.Value) bool { return fieldOf(v.Text) == fieldSchool })
	var left []string
	for _, v := range row.Values {
		f := fieldOf(v.Text)
		if f == fieldName {
			if f = fieldSchool; hasSchool {
				f = fieldContact
			}
		}
		if f != unused && (len(columns[f]) == 0 || f == fieldContact && len(columns[f]) == 1 && anyIn(partWords, wordsOf(v.Text))) {
			columns[f] = append(columns[f], v.Column)
		} else if len(left) < 10 {
			left = append(left, "“"+string([]rune(v.Text)[:min(len([]rune(v.Text)), 40)])+"”")
		}
	}
	if len(left) > 0 {
		l.Warn(row.Number, "Nothing is kept from %s.", wording.List(left))
	}
	return columns
}

var phoneForm = regexp.MustCompile(`^[+(]?(\d[ ()./-]{0,2}){7,15}$`)

// looksLike guesses a cell's field. Any plain text is a name.
func looksLike(text string) field {
	switch {
	case strings.Contains(text, "@") && (!strings.Contains(text, " @") || namedAddress.MatchString(text)):
		return fieldEmail
	case phoneForm.MatchString(text):
		return fieldPhone
	case len(text) <= 3 && quotaForm.MatchString(text):
		return fieldQuota
	}
	return fieldName
}

// byContents takes the first column of names for the school's, and the next for the contact's. Numbers before the school only count the rows.
func byContents(rows []spreadsheet.Row) layout {
	counts := map[int]*[fieldQuota + 1]int{}
	for _, row := range rows {
		for _, v := range row.Values {
			if counts[v.Column] == nil {
				counts[v.Column] = new([fieldQuota + 1]int)
			}
			counts[v.Column][looksLike(v.Text)]++
		}
	}
	columns, order := layout{}, slices.Sorted(maps.Keys(counts))
	for _, column := range order {
		f := field(slices.Index(counts[column][:], slices.Max(counts[column][:])))
		named := len(columns[fieldSchool]) > 0
		if f == fieldName {
			if f = fieldSchool; named {
				f = fieldContact
			}
		}
		if len(columns[f]) == 0 && (named || f != fieldQuota) {
			columns[f] = []int{column}
		}
	}
	if len(columns[fieldSchool]) == 0 {
		return layout{fieldSchool: append(order, 1)[:1]}
	}
	return columns
}

// wholeLines makes each row one name again.
func (l *List) wholeLines(rows []spreadsheet.Row) []spreadsheet.Row {
	lines, warned := make([]spreadsheet.Row, len(rows)), false
	for i, row := range rows {
		parts := make([]string, len(row.Values))
		for n, v := range row.Values {
			parts[n] = v.Text
		}
		if len(parts) > 1 && !warned {
			warned = true
			l.Warn(row.Number, "Each whole line is taken for a school's name. To give contacts too, begin with a line of headings: School, Contact, Email, Quota.")
		}
		lines[i] = spreadsheet.Row{Number: row.Number, Values: []spreadsheet.Value{{Column: 1, Text: strings.Join(parts, ", ")}}}
	}
	return lines
}
