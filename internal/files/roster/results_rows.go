package roster

import (
	"fmt"
	"slices"
	"strconv"

	"contig/internal/files/spreadsheet"
	"contig/internal/tools/names"
)

// resultsReader reads the tables of one worksheet into a draft.
type resultsReader struct {
	*resultsDraft
	source resultsWorksheet
	ranked bool // the worksheet's marks are places
	scope  scope
	// opening is a title that names the first school, if later lines turn out to name others.
	opening *spreadsheet.Row
	entered map[string]bool // the schools of the school column that have a child who is no alternate
	start   int             // the first of the worksheet's results

	// The rest is for the table being read.
	child      *reader
	layout     resultsLayout
	marks      decimalMarks
	scored     bool   // somebody has a total or a place
	fillDown   bool   // a school is written only beside its first child
	lastSchool string // in the school column
	lastFull   int    // the last row with more than one cell
	unfinished bool
}

func (r *resultsReader) readTable(t table, more bool) error {
	l := chooseResultsLayout(&t, r.choices, r.source.inSections)
	if r.Columns == nil {
		r.Columns = l.columns(t)
	}
	if len(l.refusals) > 0 {
		for _, message := range l.refusals {
			r.fail(t.headingRow, message)
		}
		return nil
	}
	for _, warning := range l.cautions(t) {
		r.warn(t.headingRow, warning)
	}
	if r.child == nil {
		r.start = len(r.results)
	}
	r.child, r.layout, r.marks = r.newReader(t, l.layout, r.on), l, marksIn(t.body, l.scoreColumns())
	r.fillDown, r.lastSchool = l.state == 0 && t.namesSchoolsOnce(l.children[0]), ""
	r.scored = slices.ContainsFunc(t.body, func(row spreadsheet.Row) bool { return l.children[0].read(row).name() != "" && r.hasResult(row) })

	for _, row := range t.body {
		if len(row.Values) > 1 {
			r.lastFull = row.Number
		}
	}

	for _, row := range t.titles {
		if !r.enterBanner(row) {
			r.child.readTitle(row)
			if len(row.Values) == 1 && couldBeSchool(bareTitle(row.Values[0].Text)) {
				r.opening = &row
			}
		}
	}
	first := len(r.results)
	for i, row := range t.body {
		switch {
		case isFiller(row, r.child.describesChild), r.enterBanner(row), r.child.repeatsHeading(row):
		case len(row.Values) == 1 && winnerWords.allOf(wordsOf(row.Values[0].Text)):
			r.scope.reserve = false
		case r.readLoneLine(i, more):
		case (r.source.marks[row.Number] == "" || !r.hasResult(row)) && r.child.isNote(i):
			r.warn(row.Number, "This row looks like a title, a note or a total, and was not read as a child.")
		default:
			r.readRow(row)
		}
		if err := r.checkSize(); err != nil {
			return err
		}
	}
	r.settleRounds(r.results[first:])
	return nil
}

func (r *resultsReader) hasResult(row spreadsheet.Row) bool {
	mark := r.source.marks[row.Number]
	return r.ranked && mark != "" && !saysReserve(mark) || slices.ContainsFunc(row.Values, func(v spreadsheet.Value) bool {
		return (v.Column == r.layout.place || v.Column == r.layout.total || slices.Contains(r.layout.rounds, v.Column)) &&
			!saysNoScore(v.Text) && !unplaced[squeezed(v.Text)] && !saysReserve(v.Text)
	})
}

func (r *resultsReader) enterBanner(row spreadsheet.Row) bool {
	b := bannerOn(row)
	if b.isEmpty() || r.source.marks[row.Number] != "" {
		return false
	}
	if b.school != "" && !b.labeled && r.layout.children[0].columns[fieldSchool] == 0 && r.scope.school == "" {
		r.warn(row.Number, fmt.Sprintf("%s was taken for the school of the children below it.", quote(b.school)))
	}
	if b.reserve {
		r.warn(row.Number, "The children below this row were taken for alternates.")
	}
	r.enter(b)
	return true
}

func (r *resultsReader) enter(b banner) {
	if b.school != "" && r.opening != nil && r.scope.school == "" && len(r.results) > r.start {
		r.scope.school = bareTitle(r.opening.Values[0].Text)
		r.warn(r.opening.Number, fmt.Sprintf("%s was taken for the school of the children below it.", quote(r.scope.school)))
		for i := r.start; i < len(r.results); i++ {
			if r.results[i].School == "" {
				r.results[i].School = excerpt(r.scope.school, names.MaxLength)
			}
		}
	}
	r.scope.enter(b)
}

// readLoneLine deals with a name alone on its row, which may be a school's or
// that of a child who did not play. more says that a row of headings follows the table.
func (r *resultsReader) readLoneLine(i int, more bool) bool {
	t, s := r.child.table, r.layout.children[0]
	row := t.body[i]
	if len(row.Values) != 1 || r.source.marks[row.Number] != "" || s.columns[fieldSchool] > 0 && row.Values[0].Column != s.columns[fieldSchool] && i+1 < len(t.body) {
		return false
	}
	text, last := bareTitle(mendText(row.Values[0].Text)), i+1 == len(t.body)
	// A grade's line can stand between a school's and its headings.
	beforeHeadings := more && (last || i+2 == len(t.body) && isBanner(t.body[i+1]))
	opensBlock := beforeHeadings || i == 0 && s.hasLevel() || i > 0 && t.body[i-1].Number+1 < row.Number || row.Values[0].Column == s.columns[fieldSchool]
	// A second school needs a first.
	schoolsNamed := len(r.results) == r.start || r.scope.school != "" || r.opening != nil || s.columns[fieldSchool] > 0
	switch {
	case !couldBeSchool(text) || looksLikeLevel(text) || looksLikePlace(text):
		if beforeHeadings {
			r.warn(row.Number, "This row looks like a title, a note or a total, and was not read as a child.")
		}
		return beforeHeadings
	case !more && row.Number >= r.lastFull, !beforeHeadings && !r.scored && !s.hasLevel():
		return false
	case opensBlock && schoolsNamed:
		r.warn(row.Number, fmt.Sprintf("%s was taken for the school of the children below it. If it is not one, delete the row.", quote(text)))
		r.enter(banner{school: text})
	case s.hasLevel(), beforeHeadings:
		r.fail(row.Number, fmt.Sprintf("%s could be a school or a child. Write “School:” before a school, or give a child a grade and a result.", quote(text)))
	default:
		return false
	}
	return true
}

// namesSchoolsOnce recognizes a column that names each school beside its first child alone.
func (t table) namesSchoolsOnce(s childColumns) bool {
	seen := map[string]bool{}
	for _, row := range t.body {
		e := s.read(row)
		key := names.Key(e[fieldSchool])
		if e.name() == "" {
			continue
		}
		if seen[key] || key == "" && len(seen) == 0 {
			return false
		}
		if key != "" {
			seen[key] = true
		}
	}
	return true
}

func (r *resultsReader) readRow(row spreadsheet.Row) {
	if isProvisional(row.At(r.layout.state).Text) && !r.unfinished {
		r.unfinished = true
		r.fail(row.Number, "These standings are provisional: the tournament is not finished. Finish it, and export the standings again.")
	}
	row, inLine, marked := r.cutAlternate(row)
	named := false
	for _, s := range r.layout.children {
		e := s.read(row)
		if e.name()+e[fieldLastName] == "" && (len(r.layout.children) > 1 || !r.child.hasValidLevel(row) || row.At(r.layout.total).Text == "") {
			continue
		}
		named = true
		alternate := marked || r.isAlternate(s, e)
		switch {
		case r.layout.state > 0 && r.layout.place > 0 && row.At(r.layout.place).Text == "":
			r.warn(row.Number, "This child has no place in the standings, and is left out.")
		case r.scored && !r.hasResult(row) && !alternate:
			r.warn(row.Number, noResult)
		default:
			r.readResult(row, s, r.complete(row, e), alternate, inLine)
		}
	}
	if !named {
		r.warn(row.Number, "This row has no child's name, and was not read.")
	}
}

// cutAlternate takes out of a row any cell that says "Alternate", wherever the
// school put it: for a place, for a total, or under "Notes".
func (r *resultsReader) cutAlternate(row spreadsheet.Row) (_ spreadsheet.Row, inLine int, found bool) {
	inLine, found = parseReserve(r.source.marks[row.Number])
	for i, v := range row.Values {
		if len(row.Values) == 1 || r.child.describesChild(v.Column) || v.Column == r.layout.children[0].columns[fieldSchool] {
			continue
		}
		if number, ok := parseReserve(v.Text); ok {
			row.Values = slices.Clone(row.Values)
			row.Values[i].Text, inLine, found = "", max(inLine, number), true
		}
	}
	return row, inLine, found
}

// isAlternate goes by the line above the child, the heading above their name, and their own cells.
func (r *resultsReader) isAlternate(s childColumns, e entry) bool {
	// In a column of schools, the next school's list ends the alternates of the last.
	if school := names.Key(e[fieldSchool]); school != "" {
		if r.scope.reserve && !r.scope.reserveEmpty && len(r.entered) > 0 && !r.entered[school] {
			r.scope.reserve = false
		}
		if !r.scope.reserve {
			r.entered[school] = true
		}
	}
	r.scope.reserveEmpty = false
	_, noted := cutReserveNote(e.name() + e[fieldLastName])
	return r.scope.reserve || noted || saysReserve(s.name.text) || new(remarks).readReserve(e)
}

// complete adds what the lines and rows above say of a child.
func (r *resultsReader) complete(row spreadsheet.Row, e entry) entry {
	switch {
	case e[fieldSchool] != "":
		r.lastSchool = e[fieldSchool]
	case r.scope.school != "":
		e[fieldSchool] = r.scope.school
	case r.fillDown && r.lastSchool != "":
		e[fieldSchool] = r.lastSchool
		r.warn(row.Number, fmt.Sprintf("The school is blank, and was taken to be %s, as above.", quote(r.lastSchool)))
	}
	if e[fieldDivision] == "" {
		e[fieldDivision] = r.scope.division
	}
	grade := gradeTitle(e[fieldDivision])
	if grade == nil {
		grade = r.scope.grade
	}
	if e[fieldGrade] == "" && grade != nil {
		e[fieldGrade] = strconv.Itoa(*grade)
	}
	if _, isAge := parseAge(e[fieldDivision]); isAge && e[fieldAge] == "" && ageWords.anyOf(wordsOf(e[fieldDivision])) {
		e[fieldAge] = e[fieldDivision]
	}
	return e
}

func (r *resultsReader) readResult(row spreadsheet.Row, s childColumns, e entry, alternate bool, inLine int) {
	children := r.child.readEntry(row, s, e, "")
	if e.leftOut() != "" {
		return
	}
	var n remarks
	result := r.readScores(row, &n)
	switch {
	case r.layout.place > 0:
		result.Place = n.readPlace(row.At(r.layout.place).Text)
	case saysPlace(s.name.text) && len(r.layout.children) > 1:
		result.Place = new(s.name.childNumber)
	case r.ranked && !saysReserve(r.source.marks[row.Number]):
		result.Place = n.readPlace(r.source.marks[row.Number])
	}
	if len(children) > 1 && result.Total != nil {
		n.fail("Several children share this row's total. Put each child on a row of their own.")
	}
	if len(children) > 0 && children[0].Grade == nil && children[0].Age == nil {
		n.fail("There is no grade or age, and the division does not give one.")
	}
	if row.Hidden {
		n.warn("This row is hidden in the spreadsheet, and was read all the same. Delete it if the child did not play.")
	}
	r.report(row.Number, "", n)
	if len(n.problems) > 0 {
		return
	}
	for _, child := range children {
		child.Reserve = alternate
		result.Child, result.worksheet, result.inLine = child, r.worksheet, inLine
		r.results, r.Children = append(r.results, result), append(r.Children, child)
	}
}
