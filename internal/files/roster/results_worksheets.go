package roster

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"contig/internal/files/spreadsheet"
)

// maxResultsWorksheets leaves room for a worksheet from each school of a large region.
const maxResultsWorksheets = 1000

// resultsWorksheet is a worksheet of results, cut into a table at each row of headings.
type resultsWorksheet struct {
	spreadsheet.Worksheet
	tables     []table
	marks      map[int]string // the "1." or "2nd" taken off the start of a row
	inSections bool           // titles give the grades
}

var notResultsWords = vocabularyOf(`last previous old example sample instructions notes practice backup`)

func newResultsWorksheet(s spreadsheet.Worksheet) resultsWorksheet {
	w := resultsWorksheet{Worksheet: s}
	// Under headings, only the names can be numbered: "12 Oaks" may be a school.
	if at := slices.IndexFunc(s.Rows, isResultsHeading); at < 0 || readResultHeadings(s.Rows[at])[0].isName() {
		s.Rows, w.marks = cutNumbers(s.Rows)
	}
	s.Rows = splitResultList(s.Rows, w.marks)
	w.inSections = readBanner(s.Name).grade != nil || slices.ContainsFunc(s.Rows, func(row spreadsheet.Row) bool { return bannerOn(row).grade != nil })

	// Only the rows down to the first heading are searched, or a fuller one below would turn a whole table into titles.
	first := slices.IndexFunc(s.Rows, isResultsHeading)
	searched := s.Rows
	if first >= 0 {
		searched = s.Rows[:min(first+2, len(s.Rows))]
	}
	t := cutAtHeading(s, searched, func(row spreadsheet.Row) []heading {
		if isBanner(row) && !isResultsHeading(row) {
			return nil
		}
		return readResultHeadings(row)
	})
	rest := s.Rows[len(searched)-len(t.body):]
	for {
		next := slices.IndexFunc(rest, isResultsHeading)
		if next < 0 {
			t.body = rest
			w.tables = append(w.tables, t)
			return w
		}
		t.body = rest[:next]
		w.tables = append(w.tables, t)
		t = table{Worksheet: s, headings: readResultHeadings(rest[next]), headingRow: rest[next].Number}
		rest = rest[next+1:]
	}
}

// isResultsHeading needs a heading for names, and another that it knows.
func isResultsHeading(row spreadsheet.Row) bool {
	// This spares most children's rows the cost of being read as headings.
	numbers := 0
	for _, value := range row.Values {
		if isDigits(value.Text) {
			if numbers++; value.Text != points(float64(numbers)) {
				return false
			}
		}
	}
	headings := readResultHeadings(row)
	named := slices.ContainsFunc(headings, func(h heading) bool {
		return h.isName() && h.certainty == certain && (h.childNumber == 0 || saysPlace(h.text))
	})
	score := headingScore(headings)
	return named && (score > 1 || score == 1 && slices.ContainsFunc(headings, func(h heading) bool { return h.field == fieldTotal }))
}

// rank is 0 for a worksheet with no children, 1 for names alone, and 2 for names with results.
func (w resultsWorksheet) rank() int {
	t := w.tables[0]
	t.headings = slices.Clone(t.headings)
	l := chooseResultsLayout(&t, resultChoices{}, w.inSections)
	switch {
	case !l.children[0].hasName(), len(t.body) == 0 && len(w.tables) == 1, t.headings == nil && len(l.refusals) > 0 && len(w.marks) == 0 && !l.hasResults():
		return 0
	case l.hasResults(), !readBanner(w.Name).isEmpty():
		return 2
	}
	return 1
}

// chooseWorksheets picks the visible worksheets that have results, or failing those
// the ones that have names, or else any one, so that its problems are reported.
func (d *resultsDraft) chooseWorksheets(worksheets []spreadsheet.Worksheet) (chosen []resultsWorksheet) {
	worksheets = slices.DeleteFunc(worksheets, func(s spreadsheet.Worksheet) bool { return len(s.Rows) == 0 })
	if len(worksheets) > maxResultsWorksheets {
		d.fail(1, "The workbook has more than 1,000 worksheets. Send it in parts.")
		return nil
	}
	if slices.ContainsFunc(worksheets, func(s spreadsheet.Worksheet) bool { return !s.Hidden }) {
		worksheets = slices.DeleteFunc(worksheets, func(s spreadsheet.Worksheet) bool { return s.Hidden })
	}
	candidates, ranks := make([]resultsWorksheet, len(worksheets)), map[int]int{}
	for i, s := range worksheets {
		if candidates[i] = newResultsWorksheet(s); len(worksheets) > 1 && !(notResultsWords.anyOf(wordsOf(s.Name)) && !looksLikeSchool(s.Name)) {
			ranks[i] = candidates[i].rank()
		}
	}
	best := slices.Max(append(slices.Collect(maps.Values(ranks)), 0))
	for i, w := range candidates {
		if ranks[i] == best && (best > 0 || i == 0) {
			chosen = append(chosen, w)
		} else {
			d.warn(1, fmt.Sprintf("The worksheet %s was not read. If it has results, send it by itself.", quote(w.Name)))
		}
	}
	return chosen
}

func (d *resultsDraft) readWorksheet(w resultsWorksheet, several bool) error {
	if several {
		d.worksheet = fmt.Sprintf("Worksheet %s: ", quote(w.Name))
	}
	for _, warning := range w.Warnings {
		d.warn(warning.Row, warning.Message)
	}
	if w.Hidden {
		d.warn(1, fmt.Sprintf("The hidden worksheet %s was read, since no other has children in it.", quote(w.Name)))
	}
	r := resultsReader{resultsDraft: d, source: w, ranked: w.isRanked(), entered: map[string]bool{}}
	r.scope.enter(readBanner(w.Name))
	rows := w.tables[0].Rows
	namesSchool := slices.ContainsFunc(rows, func(row spreadsheet.Row) bool { return bannerOn(row).school != "" }) ||
		slices.ContainsFunc(w.tables[0].headings, func(h heading) bool { return h.field == fieldSchool })
	if name := bareTitle(w.Name); namesSchool {
		r.scope.school = ""
	} else if several && r.scope.isEmpty() && couldBeSchool(name) {
		r.scope.school = name
		d.warn(w.tables[0].headingRow, "The worksheet's name was taken for the school's. If it is not, add a line such as “School: Lincoln Elementary”.")
	}
	for i, t := range w.tables {
		if err := cmp.Or(r.readTable(t, i+1 < len(w.tables)), d.checkSize()); err != nil {
			return err
		}
	}
	return nil
}

// isRanked reports whether the marks of a numbered list are places.
func (w resultsWorksheet) isRanked() bool {
	var marks []string
	for _, row := range slices.Sorted(maps.Keys(w.marks)) {
		marks = append(marks, w.marks[row])
	}
	counts, ranks := numbering(marks)
	return ranks || counts && w.tables[0].saysRanking() || slices.ContainsFunc(marks, func(mark string) bool { return strings.Contains(strings.ToLower(mark), "place") })
}
