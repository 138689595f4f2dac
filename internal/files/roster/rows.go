package roster

import (
	"fmt"
	"slices"
	"strings"

	"contig/internal/files/spreadsheet"
	"contig/internal/tools/names"
)

// reader reads the rows of one table into a draft.
type reader struct {
	*draft
	table   table
	layout  layout
	births  birthDates
	section section
}

func (r *reader) readRows() error {
	for _, row := range r.table.titles {
		r.readTitle(row)
	}
	for i, row := range r.table.body {
		switch {
		case isFiller(row, r.describesChild), r.repeatsHeading(row):
		case r.isOtherHeading(row):
			r.fail(row.Number, "A second table with other columns starts here. Give the sheet one set of headings, or send each table by itself.")
			return nil
		case r.startsSection(row):
		case r.isNote(i):
			r.warn(row.Number, "This row looks like a title, a note or a total, and was not read as a child.")
		default:
			r.readRow(row)
		}
		if err := r.checkSize(); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) readTitle(row spreadsheet.Row) {
	if len(row.Values) == 1 {
		if grade := gradeTitle(row.Values[0].Text); grade != nil {
			r.section.grade = grade
		}
	}
	if name := r.layout.children[0].read(row).name(); r.hasValidLevel(row) && name != "" && !isProse(name) && !isTotal(name) {
		r.warn(row.Number, "This row is above the headings, and was not read. If it is a child, move it below them.")
	}
}

// describesChild reports whether a value in a column means that a child is there.
func (r *reader) describesChild(column int) bool {
	return slices.ContainsFunc(r.layout.children, func(s childColumns) bool {
		return slices.ContainsFunc(essentialFields, func(f field) bool { return s.columns[f] == column })
	})
}

func (r *reader) hasValidLevel(row spreadsheet.Row) bool {
	return slices.ContainsFunc(r.layout.children, func(s childColumns) bool {
		_, isGrade := parseGrade(row.At(s.columns[fieldGrade]).Text)
		return isGrade || looksLikeLevel(row.At(s.columns[fieldAge]).Text) || len(r.births.ages(row.At(s.columns[fieldBirthDate]).Text)) > 0
	})
}

// repeatsHeading recognizes the headings at the top of another page or list.
func (r *reader) repeatsHeading(row spreadsheet.Row) bool {
	matches := 0
	for f, column := range r.layout.children[0].columns {
		text, first := row.At(column).Text, r.table.headingOf(column)
		if column == 0 || !f.essential() {
			continue
		}
		if !strings.EqualFold(text, first.text) && (looksLikeLevel(text) || readHeading(column, text).field != f || strings.ContainsAny(text, "0123456789")) {
			return false
		}
		if text != "" {
			matches++
		}
	}
	return matches > 0
}

func (r *reader) isOtherHeading(row spreadsheet.Row) bool {
	if len(row.Values) < 2 || r.hasValidLevel(row) {
		return false
	}
	sure := slices.DeleteFunc(readHeadings(row), func(h heading) bool { return h.certainty != certain || h.childNumber > 0 })
	return headingScore(sure) == completeHeading
}

func (r *reader) startsSection(row spreadsheet.Row) bool {
	if len(row.Values) != 1 {
		return false
	}
	value := row.Values[0]
	if saysReserve(value.Text) {
		r.section.reserve = true
		r.warn(row.Number, "The children below this row are added as reserves.")
		return true
	}
	// In the grade column, "Grade 4" is a child with no name.
	grade := gradeTitle(value.Text)
	if grade == nil || value.Column == r.layout.children[0].columns[fieldGrade] {
		return false
	}
	r.section = section{grade: grade}
	return true
}

func (r *reader) isNote(i int) bool {
	body := r.table.body
	row, first := body[i], body[i].Values[0]
	name := r.layout.children[0].read(row).name()
	switch {
	case isTotal(name), name == "" && isTotal(first.Text):
		return true
	case r.hasValidLevel(row):
		return false
	case len(row.Values) == 1 && i+1 < len(body) && r.repeatsHeading(body[i+1]):
		return true
	case name == "":
		// A sum under the grades has no label.
		return i == len(body)-1 && i > 0 && len(row.Values) == 1 && isDigits(strings.ReplaceAll(first.Text, ".", ""))
	}
	return len(row.Values) <= 3 && r.layout.children[0].read(row)[fieldDivision] == "" && isProse(name)
}

func (r *reader) readRow(row spreadsheet.Row) {
	var children []Child
	entries := 0
	for i, s := range r.layout.children {
		e := s.read(row)
		if r.isEmpty(e, i) {
			continue
		}
		entries++
		prefix := ""
		if len(r.layout.children) > 1 {
			prefix = fmt.Sprintf("Child %d: ", i+1)
		}
		children = append(children, r.readEntry(row, s, e, prefix)...)
	}
	if entries == 0 {
		r.warn(row.Number, "This row has no child's name or grade, and was not read.")
	}
	if row.Hidden && len(children) > 0 {
		r.warn(row.Number, "This row is hidden in the spreadsheet, and was read all the same. Delete it if the child is not coming.")
	}
	if r.overflows(row) {
		r.warn(row.Number, "This row goes on past the last heading, with what may be another grade or child. That part was not read.")
	}
	family, byEmail := r.familyOf(row, children)
	for _, child := range children {
		if child.Family == "" {
			child.Family = family
		}
		r.add(child, byEmail && child.Family == family)
	}
}

// isEmpty ignores what a child shares with the others on its row, and the "No"
// that answers a form's question about another child.
func (r *reader) isEmpty(e entry, at int) bool {
	children := r.layout.children
	for _, f := range essentialFields {
		shared := len(children) > 1 && children[0].columns[f] == children[len(children)-1].columns[f]
		if e[f] != "" && !shared && (at == 0 || !isNo(e[f])) {
			return false
		}
	}
	return true
}

// readEntry returns the good children in one child's columns, and reports on the others.
func (r *reader) readEntry(row spreadsheet.Row, s childColumns, e entry, prefix string) (children []Child) {
	if reason := e.leftOut(); reason != "" {
		r.warn(row.Number, prefix+reason)
		return nil
	}
	var whole remarks
	for _, f := range fields {
		if row.At(s.columns[f]).Uncalculated && f != fieldExternalID {
			whole.fail("The %s is a formula that was saved without its result. Open the workbook and save it again.", f.noun())
		}
	}
	if row.At(s.columns[fieldName]).Struck || row.At(s.columns[fieldFirstName]).Struck {
		whole.warn("The name is crossed out, and was read all the same. Delete it if the child is not coming.")
	}
	var entries []entry
	if len(whole.problems) == 0 {
		entries = e.split(&whole)
	}
	r.report(row.Number, prefix, whole)

	for _, e := range entries {
		var n remarks
		child := r.readChild(e, s, &n)
		child.Hidden = r.readHidden(row, s, &n)
		r.report(row.Number, prefix, n)
		if len(n.problems) == 0 {
			child.Row, child.Family = row.Number, FamilyKey(r.salt, e[fieldFamily])
			children = append(children, child)
		}
	}
	return children
}

func (r *reader) overflows(row spreadsheet.Row) bool {
	if len(r.table.headings) == 0 {
		return false
	}
	last := r.table.headings[len(r.table.headings)-1].column
	return slices.ContainsFunc(row.Values, func(v spreadsheet.Value) bool {
		return v.Column > last && !r.describesChild(v.Column) && looksLikeLevel(v.Text)
	})
}

// familyOf keys a family by a parent's address, or else by the children who
// share the row: unlike the row's number, they are the same in a sorted copy of
// the file and differ in another file.
func (r *reader) familyOf(row spreadsheet.Row, children []Child) (key string, byEmail bool) {
	for _, column := range r.layout.emails {
		if email := address.FindString(row.At(column).Text); email != "" {
			return FamilyKey(r.salt, email), true
		}
	}
	if len(children) < 2 || r.layout.sideBySide {
		return "", false
	}
	var keys []string
	for _, child := range children {
		keys = append(keys, names.Key(child.Name)+"\x00"+names.Key(child.School))
	}
	slices.Sort(keys)
	return keyOf(r.salt, strings.Join(keys, "\x00")), false
}
