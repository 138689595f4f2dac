package roster

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"contig/internal/files/spreadsheet"
	"contig/internal/tools/names"
)

const maxWorksheets = 100

// Read finds the children in a CSV, TSV or xlsx file. What is wrong with the
// spreadsheet's content is in the Roster's Problems. An error is for a file that
// spreadsheet.Read refuses, for more than MaxChildren (problem.LimitReached), or for
// Options.Columns that make no sense (problem.InvalidInput).
func Read(data []byte, opts Options) (Roster, error) {
	choices, err := readChoices(opts.Columns)
	if err != nil {
		return Roster{}, err
	}
	worksheets, err := spreadsheet.Read(data)
	if err != nil {
		return Roster{}, err
	}

	d := newDraft(opts.Salt)
	tables, passedOver := chooseTables(worksheets)
	for _, t := range passedOver {
		d.warn(tables[0].headingRow, fmt.Sprintf("The worksheet %s was read, and %s was not. If that has children to add, send it by itself.", quote(tables[0].Name), quote(t.Name)))
	}
	for _, t := range tables {
		if len(tables) > 1 {
			d.worksheet = fmt.Sprintf("Worksheet %s: ", quote(t.Name))
		}
		if err := d.readTable(t, choices, opts.On); err != nil {
			return Roster{}, err
		}
	}
	d.worksheet = ""
	if len(d.Children) == 0 && len(d.Problems) == 0 {
		d.fail(tables[0].headingRow, "The sheet has no children in it. It needs a row for each child, with a name and a grade or an age.")
	}
	return d.finish(), nil
}

// chooseTables picks the first of the worksheets that look most like a roster,
// since the others may be last year's or a waiting list. Worksheets named for
// grades are all one roster. There is always a table to read.
func chooseTables(worksheets []spreadsheet.Worksheet) (chosen, passedOver []table) {
	var tables []table
	best, bestRank := table{headingRow: 1}, 0
	for _, s := range worksheets {
		if len(s.Rows) == 0 || len(tables) == maxWorksheets {
			continue
		}
		t := findTable(s)
		tables = append(tables, t)
		if rank := t.rank(); rank > bestRank {
			best, bestRank = t, rank
		}
	}
	for _, t := range tables {
		switch {
		case t.Name == best.Name && len(chosen) == 0, !t.Hidden && len(t.body) > 0 && gradeTitle(t.Name) != nil && gradeTitle(best.Name) != nil:
			chosen = append(chosen, t)
		case !t.Hidden && len(t.body) > 0:
			passedOver = append(passedOver, t)
		}
	}
	if len(chosen) == 0 {
		chosen = []table{best}
	}
	return chosen, passedOver
}

// rank is higher the more a table looks like the roster, and at least 1.
func (t table) rank() int {
	score := headingScore(t.headings)
	switch {
	case len(t.body) == 0:
		return 1
	case score > 0 && gradeTitle(t.Name) != nil:
		score = completeHeading
	case score == 0 && inferLayout(t).children[0].hasLevel():
		score = completeHeading - 1
	}
	if score >= completeHeading-1 && !t.Hidden {
		score += completeHeading
	}
	return 2 + score
}

func (d *draft) readTable(t table, choices []choice, on time.Time) error {
	for _, warning := range t.Warnings {
		d.warn(warning.Row, warning.Message)
	}
	if len(t.Rows) == 0 {
		return nil
	}
	if t.Hidden {
		d.warn(t.headingRow, fmt.Sprintf("The hidden worksheet %s was read, since no other has children in it.", quote(t.Name)))
	}
	l := chooseLayout(&t, choices)
	if d.Columns == nil {
		d.Columns = l.columns(t)
	}
	for _, warning := range l.cautions(t) {
		d.warn(t.headingRow, warning)
	}
	if problems := l.problems(t, t.hasGradeTitles()); len(problems) > 0 {
		for _, message := range problems {
			d.fail(t.headingRow, message)
		}
		return nil
	}

	r := d.newReader(t, l, on)
	r.section.grade = gradeTitle(t.Name)
	return r.readRows()
}

func (d *draft) newReader(t table, l layout, on time.Time) *reader {
	var birthColumns []int
	for _, s := range l.children {
		if column := s.columns[fieldBirthDate]; column > 0 {
			birthColumns = append(birthColumns, column)
		}
	}
	return &reader{draft: d, table: t, layout: l, births: newBirthDates(t, birthColumns, on)}
}

// chooseLayout may find a heading row that findTable did not recognize.
func chooseLayout(t *table, choices []choice) layout {
	if t.headings != nil {
		l := guessLayout(*t)
		l.override(choices)
		return l
	}
	l := inferLayout(*t)
	l.override(choices)
	if t.adoptHeading(l.children[0]) {
		// Headings that are not understood may well say "parent", so the cells alone are not enough.
		l = guessLayout(*t)
		l.override(choices)
		l.warnings = append(l.warnings, "This row was taken for the headings.")
	}
	return l
}

// cautions lists what is worth a look in the choice of columns.
func (l layout) cautions(t table) []string {
	cautions, inferred := l.warnings, l.inferred
	if column := l.children[0].columns[fieldGrade]; l.couldBe[column] != nil {
		inferred += fmt.Sprintf(" The numbers in column %d could be ages. If they are, head the column “Age”.", column)
	}
	if inferred != "" {
		cautions = append(cautions, strings.TrimSpace(inferred))
	}
	for _, h := range t.where(func(h heading) bool { return slices.Contains(l.couldBe[h.column], fieldHidden) }) {
		cautions = append(cautions, describe(h)+" does not make clear whether a yes shows a child or hides them, so every child is hidden from the public page. Head it “Consent” or “Hidden”.")
	}
	for _, f := range fields {
		if doubt := l.doubts[f]; doubt != "" && !f.essential() {
			cautions = append(cautions, doubt)
		}
	}
	firstChild := map[int]string{} // by row
	for _, row := range t.body[:min(len(t.body), sampleRows)] {
		firstChild[row.Number] = names.Key(l.children[0].read(row).name())
	}
	for _, column := range l.columns(t) {
		h := t.headingOf(column.Number)
		if column.Field != "" || h.adult || !h.sibling && (!h.child || !h.isName() || l.doubts[fieldName] != "") {
			continue
		}
		namesOthers := t.mostRows(h.column, func(row spreadsheet.Row) bool {
			text, own := row.At(h.column).Text, firstChild[row.Number]
			return !isYes(text) && !isNo(text) && !isDigits(text) && (own == "" || !strings.Contains(names.Key(text), own))
		})
		if namesOthers {
			cautions = append(cautions, describe(h)+" was not read. If it lists children who are playing, give each a row of their own.")
		}
	}
	return cautions
}

func (t table) hasGradeTitles() bool {
	return gradeTitle(t.Name) != nil || slices.ContainsFunc(t.Rows, func(row spreadsheet.Row) bool {
		return len(row.Values) == 1 && gradeTitle(row.Values[0].Text) != nil
	})
}

// problems lists what keeps any row from being read. inSections says that
// titles give the grades, so that no column has to.
func (l layout) problems(t table, inSections bool) []string {
	var problems []string
	for _, f := range fields {
		if doubt := l.doubts[f]; doubt != "" && f.essential() {
			problems = append(problems, doubt)
		}
	}
	if !l.children[0].hasName() && l.doubts[fieldName] == "" {
		problems = append(problems, "No column is headed as the child's name. Head one “Child's name”, or choose the column.")
	}
	switch {
	case inSections || slices.ContainsFunc(l.children, childColumns.hasLevel):
	case t.headings == nil:
		problems = append(problems, "No heading says which column has the grades, or whether the numbers are grades or ages. "+addHeadings)
	default:
		problems = append(problems, "No column is headed as the grade, age, birth date or division. Add one headed “Grade” or “Age”, or choose the column.")
	}
	return problems
}
