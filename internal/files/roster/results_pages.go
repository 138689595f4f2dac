package roster

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"contig/internal/files/spreadsheet"
)

// maxPages leaves room for a worksheet from each school of a large region.
const maxPages = 1000

// page is a worksheet of results, cut into a table at each row of headings.
type page struct {
	spreadsheet.Sheet
	tables     []table
	marks      map[int]string // the "1." or "2nd" taken off the start of a row
	inSections bool           // titles give the grades
}

var asideWords = vocabularyOf(`last previous old example sample instructions notes practice backup`)

func newPage(s spreadsheet.Sheet) page {
	p := page{Sheet: s}
	// Under headings, only the names can be numbered: "12 Oaks" may be a school.
	if at := slices.IndexFunc(s.Rows, isResultsHeading); at < 0 || readResultHeadings(s.Rows[at])[0].isName() {
		s.Rows, p.marks = cutNumbers(s.Rows)
	}
	s.Rows = splitResultList(s.Rows, p.marks)
	p.inSections = readBanner(s.Name).grade != nil || slices.ContainsFunc(s.Rows, func(row spreadsheet.Row) bool { return bannerOn(row).grade != nil })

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
			p.tables = append(p.tables, t)
			return p
		}
		t.body = rest[:next]
		p.tables = append(p.tables, t)
		t = table{Sheet: s, headings: readResultHeadings(rest[next]), headingRow: rest[next].Number}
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
		return h.isName() && h.certainty == certain && (h.slot == 0 || saysPlace(h.text))
	})
	score := headingScore(headings)
	return named && (score > 1 || score == 1 && slices.ContainsFunc(headings, func(h heading) bool { return h.field == fieldTotal }))
}

// rank is 0 for a page with no children, 1 for names alone, and 2 for names with results.
func (p page) rank() int {
	t := p.tables[0]
	t.headings = slices.Clone(t.headings)
	l := chooseResultsLayout(&t, resultChoices{}, p.inSections)
	switch {
	case !l.slots[0].hasName(), len(t.body) == 0 && len(p.tables) == 1, t.headings == nil && len(l.obstacles) > 0 && len(p.marks) == 0 && !l.hasResults():
		return 0
	case l.hasResults(), !readBanner(p.Name).isEmpty():
		return 2
	}
	return 1
}

// choosePages picks the visible worksheets that have results, or failing those
// the ones that have names, or else any one, so that its problems are reported.
func (d *resultsDraft) choosePages(sheets []spreadsheet.Sheet) (chosen []page) {
	sheets = slices.DeleteFunc(sheets, func(s spreadsheet.Sheet) bool { return len(s.Rows) == 0 })
	if len(sheets) > maxPages {
		d.fail(1, "The workbook has more than 1,000 worksheets. Send it in parts.")
		return nil
	}
	if slices.ContainsFunc(sheets, func(s spreadsheet.Sheet) bool { return !s.Hidden }) {
		sheets = slices.DeleteFunc(sheets, func(s spreadsheet.Sheet) bool { return s.Hidden })
	}
	pages, ranks := make([]page, len(sheets)), map[int]int{}
	for i, s := range sheets {
		if pages[i] = newPage(s); len(sheets) > 1 && !(asideWords.anyOf(wordsOf(s.Name)) && !looksLikeSchool(s.Name)) {
			ranks[i] = pages[i].rank()
		}
	}
	best := slices.Max(append(slices.Collect(maps.Values(ranks)), 0))
	for i, p := range pages {
		if ranks[i] == best && (best > 0 || i == 0) {
			chosen = append(chosen, p)
		} else {
			d.warn(1, fmt.Sprintf("The worksheet %s was not read. If it has results, send it by itself.", quote(p.Name)))
		}
	}
	return chosen
}

func (d *resultsDraft) readPage(p page, several bool) error {
	if several {
		d.worksheet = fmt.Sprintf("Worksheet %s: ", quote(p.Name))
	}
	for _, warning := range p.Warnings {
		d.warn(warning.Row, warning.Message)
	}
	if p.Hidden {
		d.warn(1, fmt.Sprintf("The hidden worksheet %s was read, since no other has children in it.", quote(p.Name)))
	}
	r := resultsReader{resultsDraft: d, page: p, ranked: p.isRanked()}
	r.scope.enter(readBanner(p.Name))
	rows := p.tables[0].Rows
	namesSchool := slices.ContainsFunc(rows, func(row spreadsheet.Row) bool { return bannerOn(row).school != "" }) ||
		slices.ContainsFunc(p.tables[0].headings, func(h heading) bool { return h.field == fieldSchool })
	if name := bareTitle(p.Name); namesSchool {
		r.scope.school = ""
	} else if several && r.scope.isEmpty() && couldBeSchool(name) {
		r.scope.school = name
		d.warn(p.tables[0].headingRow, "The worksheet's name was taken for the school's. If it is not, add a line such as “School: Lincoln Elementary”.")
	}
	for i, t := range p.tables {
		if err := cmp.Or(r.readTable(t, i+1 < len(p.tables)), d.checkSize()); err != nil {
			return err
		}
	}
	return nil
}

// isRanked reports whether the marks of a numbered list are places.
func (p page) isRanked() bool {
	var marks []string
	for _, row := range slices.Sorted(maps.Keys(p.marks)) {
		marks = append(marks, p.marks[row])
	}
	counts, ranks := numbering(marks)
	return ranks || counts && p.tables[0].saysRanking() || slices.ContainsFunc(marks, func(mark string) bool { return strings.Contains(strings.ToLower(mark), "place") })
}
