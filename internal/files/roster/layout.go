package roster

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"contig/internal/files/spreadsheet"
	"contig/internal/tools/names"
)

const maxChildrenOnRow = 20

// childColumns is the columns that describe one child on a row.
type childColumns struct {
	name    heading // the column that names the child
	columns map[field]int
}

// layout says which columns hold what.
type layout struct {
	children []childColumns
	emails   []int // the parents' addresses, likeliest first
	// sideBySide is for two lists on one worksheet, where a row is no family.
	sideBySide bool
	doubts     map[field]string // why a field's column is uncertain: a problem if it is essential, or else a warning
	warnings   []string
	inferred   string          // the warning that says how a table with no headings was read
	couldBe    map[int][]field // the columns that someone should be asked about

	moreConsent  []heading // besides each child's own
	surnameFirst *int      // the organizer's choice of a column, or 0 for none
}

// guessLayout reads a layout from the table's headings.
func guessLayout(t table) layout {
	l := layout{doubts: map[field]string{}, couldBe: map[int][]field{}}
	given, surnames := l.chooseNames(t)
	if len(given) > maxChildrenOnRow {
		l.doubts[fieldName] = fmt.Sprintf("More than %d columns look like children's names. Put each child on a row of their own.", maxChildrenOnRow)
		given = given[:1]
	}
	for _, name := range given {
		l.children = append(l.children, childColumns{name, map[field]int{name.field: name.column}})
	}
	if len(l.children) == 0 {
		l.children = []childColumns{{columns: map[field]int{}}}
	}

	l.assign(fieldLastName, surnames)
	for _, f := range fields[len(nameFields):] {
		if f != fieldConsent && f != fieldHidden {
			l.assign(f, t.candidates(f))
		}
	}
	l.assignConsent(t)
	l.settleSurnames(t)
	for _, rank := range []certainty{certain, likely} {
		for _, h := range t.headings {
			if h.field == fieldEmail && h.certainty == rank && len(l.emails) < 4 {
				l.emails = append(l.emails, h.column)
			}
		}
	}
	l.checkNameColumns(t)
	return l
}

// chooseNames returns a column for each child on a row, and the columns that
// may hold their surnames.
func (l *layout) chooseNames(t table) (given, surnames []heading) {
	all := t.where(heading.isName)
	// A "Sibling" column with no grade to go with it is a remark, not a sign-up.
	levels := t.where(heading.isLevel)
	all = slices.DeleteFunc(all, func(h heading) bool {
		return h.sibling && !slices.ContainsFunc(levels, func(level heading) bool { return level.sibling })
	})
	// "Children" over a column of numbers counts them.
	all = slices.DeleteFunc(all, func(h heading) bool {
		return len(all) > 1 && t.mostly(h.column, func(text string) bool { return isDigits(text) || isYes(text) || isNo(text) })
	})
	// Beside "Child's name", a plain "Name" is whoever filled in the form.
	namesChild := slices.ContainsFunc(all, func(h heading) bool { return h.child && h.childNumber <= 1 })
	given = surest(slices.DeleteFunc(slices.Clone(all), func(h heading) bool { return namesChild && !h.child && h.childNumber <= 1 }))
	if !slices.ContainsFunc(given, func(h heading) bool { return h.childNumber == 0 }) {
		slices.SortStableFunc(given, func(a, b heading) int { return cmp.Compare(a.childNumber, b.childNumber) })
	}

	surnames = t.where(func(h heading) bool { return h.field == fieldLastName })
	plainFirst := slices.ContainsFunc(all, func(h heading) bool { return !h.child && h.field == fieldFirstName })
	ownSurname := slices.ContainsFunc(surnames, func(h heading) bool { return h.child && h.childNumber <= 1 })
	surnames = slices.DeleteFunc(surnames, func(h heading) bool {
		before := t.headingOf(h.column - 1)
		adults := before.adult && firstWords.anyOf(wordsOf(before.text))
		return !h.child && h.childNumber <= 1 && (adults || namesChild && (plainFirst || ownSurname))
	})

	if len(given) == 2 && given[0].field != given[1].field && given[0].childNumber == given[1].childNumber {
		return l.pairNames(t, given, surnames)
	}
	return given, surnames
}

// pairNames settles a "Name" beside a "First name".
func (l *layout) pairNames(t table, given, surnames []heading) (_, _ []heading) {
	whole, first := given[0], given[1]
	if whole.field == fieldFirstName {
		whole, first = first, whole
	}
	repeatsFirst := t.mostRows(whole.column, func(row spreadsheet.Row) bool {
		return strings.Contains(names.Key(row.At(whole.column).Text), names.Key(row.At(first.column).Text))
	})
	switch {
	case repeatsFirst && len(surnames) == 0:
		return []heading{whole}, nil
	case repeatsFirst:
	case len(surnames) == 0 && t.mostly(whole.column, isOneWord):
		// In French and German, "Nom" and "Name" mean the surname.
		surnames = []heading{whole}
	default:
		l.doubt(fieldName, whole, first)
	}
	return []heading{first}, surnames
}

func (t table) where(test func(heading) bool) []heading {
	return slices.DeleteFunc(slices.Clone(t.headings), func(h heading) bool { return !test(h) })
}

// surest drops the headings that a more certain one for the same child beats.
func surest(headings []heading) []heading {
	best := map[int]certainty{}
	for _, h := range headings {
		best[h.childNumber] = max(best[h.childNumber], h.certainty)
	}
	return slices.DeleteFunc(headings, func(h heading) bool { return h.certainty < best[h.childNumber] })
}

// candidates returns the columns that hold a field. A heading that is not
// certain needs the cells below it to agree, unless the worksheet has nothing better.
func (t table) candidates(f field) []heading {
	hasLevel := slices.ContainsFunc(t.headings, func(h heading) bool { return h.isLevel() && h.certainty == certain })
	found := t.where(func(h heading) bool {
		// "Homeschool?" over yes and no names no school.
		if h.field != f || h.certainty == certain && f != fieldSchool {
			return h.field == f
		}
		switch f {
		case fieldGrade, fieldAge:
			return !hasLevel || t.mostly(h.column, looksLikeLevel)
		case fieldExternalID:
			return t.holdsIDs(h)
		case fieldDivision:
			if h.certainty == possible {
				return !hasLevel
			}
		}
		return !t.mostly(h.column, func(text string) bool { return isYes(text) || isNo(text) })
	})
	if f == fieldAge && slices.ContainsFunc(found, func(h heading) bool { return h.child }) && len(t.where(heading.isName)) == 1 {
		found = slices.DeleteFunc(found, func(h heading) bool { return !h.child })
	}
	return surest(found)
}

// assign gives each child on a row the column for one field.
func (l *layout) assign(f field, found []heading) {
	if len(found) == 1 && (len(l.children) == 1 && !found[0].sibling || l.isShared(f, found[0])) {
		for _, s := range l.children {
			s.columns[f] = found[0].column
		}
		return
	}
	for i, h := range found {
		at := slices.IndexFunc(l.children, func(s childColumns) bool {
			_, taken := s.columns[f]
			return h.childNumber > 0 && max(s.name.childNumber, 1) == h.childNumber && !taken
		})
		switch {
		case at >= 0:
		case len(found) == len(l.children):
			at = i
		default:
			at = l.childBefore(h.column)
		}
		if other, taken := l.children[at].columns[f]; taken {
			if at == 0 && other == found[0].column && l.doubts[f] == "" {
				l.doubt(f, found[0], h)
			}
		} else if !h.sibling || l.children[at].name.sibling {
			l.children[at].columns[f] = h.column
		}
	}
}

// isShared reports whether the only column for a field holds for every child on the row.
func (l *layout) isShared(f field, h heading) bool {
	switch {
	case h.childNumber > 0, f == fieldExternalID:
		return false
	case f == fieldGrade || f == fieldAge || f == fieldBirthDate:
		// "Grade, Player 1, Player 2" is a team; a grade after one child is that child's.
		return h.column < l.children[0].name.column && l.children[0].name.childNumber > 0
	}
	return true
}

func (l *layout) childBefore(column int) int {
	at := 0
	for i, s := range l.children {
		if nearest := l.children[at].name.column; s.name.column < column && (s.name.column > nearest || nearest > column) {
			at = i
		}
	}
	return at
}

// settleSurnames drops a surname column where the name is whole without it.
func (l *layout) settleSurnames(t table) {
	for _, s := range l.children {
		name, surname := s.columns[fieldName], s.columns[fieldLastName]
		if name == 0 || surname == 0 {
			continue
		}
		isFamily := familyWords.anyOf(wordsOf(t.headingOf(surname).text))
		if !t.mostly(name, isOneWord) && (isFamily || s.name.child && !t.headingOf(surname).child) {
			delete(s.columns, fieldLastName)
			if isFamily && s.columns[fieldFamily] == 0 {
				s.columns[fieldFamily] = surname
			}
		}
	}
}

// checkNameColumns looks for a name column that may be a parent's.
func (l *layout) checkNameColumns(t table) {
	first := l.children[0]
	if len(l.children) == 1 {
		asksParent := func(h heading) bool { return h.isLevel() && h.child && slices.Contains(wordsOf(h.text), "your") }
		if first.name.column > 0 && !first.name.child && slices.ContainsFunc(t.headings, asksParent) {
			l.warnings = append(l.warnings, fmt.Sprintf("%s was read as the children's names. Check that these are not the parents'.", describe(first.name)))
		}
		return
	}
	for _, s := range l.children {
		if s.name.childNumber == 0 && !s.hasLevel() {
			l.doubt(fieldName, first.name, l.children[1].name)
		}
	}
	l.sideBySide = l.children[1].name.childNumber == 0 && !l.children[1].name.child && len(l.emails) == 0 &&
		!slices.ContainsFunc(t.headings, func(h heading) bool { return h.adult })
}

func (s childColumns) hasName() bool {
	return s.columns[fieldName] > 0 || s.columns[fieldFirstName] > 0
}

func (s childColumns) hasLevel() bool {
	return slices.ContainsFunc(levelFields, func(f field) bool { return s.columns[f] > 0 })
}

func (l *layout) doubt(f field, a, b heading) {
	advice := "Choose one, or delete the other."
	if !f.essential() && f != fieldTotal && f != fieldPlace {
		advice = "The first was read."
	}
	l.doubts[f] = fmt.Sprintf("%s and %s could both be the child's %s. %s",
		describe(a), strings.Replace(describe(b), "Column", "column", 1), f.noun(), advice)
}

func describe(h heading) string { return fmt.Sprintf("Column %d (%s)", h.column, quote(h.text)) }
