package roster

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"contig/internal/files/spreadsheet"
)

const maxRounds = 50

// resultsLayout adds the columns that say how a child did. 0 is no column.
type resultsLayout struct {
	layout
	total, place, state int
	rounds              []int
	refusals            []string // what keeps any row from being read
}

// resultChoices is Options.Columns for a spreadsheet of results.
type resultChoices struct {
	child   []choice
	results map[field]int // the total and the place
	rounds  []int         // nil unless chosen
}

func readResultChoices(columns map[string]int) (c resultChoices, err error) {
	c.results = map[field]int{}
	rest := maps.Clone(columns)
	for key, column := range columns {
		suffix, isRound := strings.CutPrefix(key, "round_")
		number, _ := strconv.Atoi(suffix)
		switch f := field(key); {
		case column < 0:
			continue // readChoices refuses it
		case f == fieldTotal, f == fieldPlace:
			c.results[f] = column
		case isRound && number >= 1 && number <= maxRounds:
			c.rounds = append(c.rounds, column)
		default:
			continue
		}
		delete(rest, key)
	}
	slices.Sort(c.rounds)
	c.rounds = slices.Compact(c.rounds)
	c.child, err = readChoices(rest)
	return c, err
}

func (l resultsLayout) scoreColumns() []int { return append(slices.Clone(l.rounds), l.total) }

func (l resultsLayout) hasResults() bool { return l.total > 0 || l.place > 0 || len(l.rounds) > 0 }

// chooseResultsLayout may find a heading row that was not recognized. inSections
// says that titles give the grades.
func chooseResultsLayout(t *table, choices resultChoices, inSections bool) resultsLayout {
	var l resultsLayout
	if t.headings == nil {
		l = inferResultsLayout(*t, inSections, choices)
		if t.adoptHeading(l.children[0]) {
			t.headings = readResultHeadings(t.Rows[slices.IndexFunc(t.Rows, func(row spreadsheet.Row) bool { return row.Number == t.headingRow })])
		}
	}
	if t.headings != nil {
		t.settleResultHeadings()
		l = guessResultsLayout(*t)
		l.choose(choices)
	}
	for _, s := range l.children {
		delete(s.columns, fieldFamily)
	}
	delete(l.doubts, fieldFamily)
	l.emails = nil

	l.refusals = append(l.refusals, l.problems(*t, inSections)...)
	for _, f := range []field{fieldTotal, fieldPlace} {
		if l.doubts[f] != "" {
			l.refusals = append(l.refusals, l.doubts[f])
		}
	}
	if len(l.children) > 1 && (l.hasResults() || l.children[1].name.childNumber == 0) && l.doubts[fieldName] == "" {
		l.refusals = []string{"The sheet has several children on a row. Put each child on a row of their own, with one list below another."}
	}
	if len(l.rounds) > maxRounds {
		l.refusals = []string{fmt.Sprintf("More than %d columns look like rounds. Give each child's total alone.", maxRounds)}
	}
	return l
}

func guessResultsLayout(t table) resultsLayout {
	l := resultsLayout{layout: guessLayout(t)}
	only := func(f field) int {
		found := t.where(func(h heading) bool { return h.field == f })
		// An empty column is no rival, as in a form with room for more than the school filled in.
		if filled := slices.DeleteFunc(slices.Clone(found), func(h heading) bool { return t.isBlank(h.column) }); len(filled) > 0 {
			found = filled
		}
		if found = surest(found); len(found) == 0 {
			return 0
		}
		if len(found) > 1 && !t.isBlank(found[1].column) {
			l.doubt(f, found[0], found[1])
		}
		return found[0].column
	}
	l.total, l.place, l.state = only(fieldTotal), only(fieldPlace), only(fieldState)
	for _, h := range t.where(func(h heading) bool { return h.field == fieldRound }) {
		l.rounds = append(l.rounds, h.column)
	}
	return l
}

func (t table) isBlank(column int) bool {
	return !slices.ContainsFunc(t.body, func(row spreadsheet.Row) bool { return !isPlaceholder(row.At(column).Text) })
}

func (l *resultsLayout) choose(c resultChoices) {
	l.override(c.child)
	taken := slices.Concat(slices.Collect(maps.Values(c.results)), c.rounds)
	for _, s := range l.children {
		maps.DeleteFunc(s.columns, func(_ field, column int) bool { return slices.Contains(taken, column) })
	}
	for _, child := range c.child {
		taken = append(taken, child.column)
	}
	l.rounds = slices.DeleteFunc(l.rounds, func(column int) bool { return slices.Contains(taken, column) })
	if c.rounds != nil {
		l.rounds = slices.DeleteFunc(slices.Clone(c.rounds), func(column int) bool { return column == 0 })
	}
	for f, column := range map[field]*int{fieldTotal: &l.total, fieldPlace: &l.place} {
		if chosen, ok := c.results[f]; ok {
			*column = chosen
			delete(l.doubts, f)
		} else if slices.Contains(taken, *column) {
			*column = 0
		}
	}
}

func (l resultsLayout) columns(t table) []Column {
	used := map[int]string{l.total: string(fieldTotal), l.place: string(fieldPlace), l.state: string(fieldState)}
	for i, column := range l.rounds {
		used[column] = fmt.Sprintf("%s_%d", fieldRound, i+1)
	}
	columns := l.layout.columns(t)
	for i, column := range columns {
		if f := used[column.Number]; f != "" {
			columns[i].Field = f
		}
	}
	return columns
}

// cautions adds the numbers that may be scores under a heading that is not
// known, since the order of the rows would otherwise pass for the ranking.
func (l resultsLayout) cautions(t table) []string {
	cautions := l.layout.cautions(t)
	if l.hasResults() || t.headings == nil {
		return cautions
	}
	for _, column := range l.columns(t) {
		if column.Field == "" && t.headingOf(column.Number).field == "" && t.mostly(column.Number, looksLikeScore) && !t.numbersRows(column.Number) {
			cautions = append(cautions, describe(t.headingOf(column.Number))+
				" was not read, so the order of the rows is the ranking. If it has the scores, head it “Total”.")
		}
	}
	return cautions
}
