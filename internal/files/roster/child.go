package roster

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"contig/internal/files/spreadsheet"
)

// remarks gathers what there is to say about one child's cells.
type remarks struct{ problems, warnings []string }

func (n *remarks) fail(format string, args ...any) {
	n.problems = append(n.problems, fmt.Sprintf(format, args...))
}

func (n *remarks) warn(format string, args ...any) {
	n.warnings = append(n.warnings, fmt.Sprintf(format, args...))
}

// entry is the text of one child's cells, without those that say nothing.
type entry map[field]string

func (s childColumns) read(row spreadsheet.Row) entry {
	e := entry{}
	for f, column := range s.columns {
		if text := row.At(column).Text; !isPlaceholder(text) {
			e[f] = mendText(text)
		}
	}
	return e
}

// name is the whole name, or the given name if the surname has its own column.
func (e entry) name() string { return e[fieldName] + e[fieldFirstName] }

var leftWords = vocabularyOf(`withdrawn withdrew cancelled canceled dropped declined removed refunded`)

// leftOut says why an entry is not to be imported, or returns "".
func (e entry) leftOut() string {
	for _, f := range []field{fieldRole, fieldStatus, fieldGrade, fieldAge} {
		if len(e[f]) > longestLevel || len(e[f]) < 3 {
			continue
		}
		words := wordsOf(e[f])
		if (parentWords.anyOf(words) || staffWords.anyOf(words)) && !childWords.anyOf(words) && !slices.ContainsFunc(words, isDigits) {
			return fmt.Sprintf("The %s is %s, so this is taken for an adult and not added.", f.noun(), quote(e[f]))
		}
		if f == fieldStatus && leftWords.anyOf(words) {
			return fmt.Sprintf("The status is %s, so the child is not added.", quote(e[f]))
		}
	}
	return ""
}

// split returns an entry for each child that the name cell lists. Each needs a
// grade or age of their own, in the same order.
func (e entry) split(n *remarks) []entry {
	names := splitNames(e.name())
	if len(names) == 1 {
		return []entry{e}
	}
	entries := make([]entry, len(names))
	for i, name := range names {
		entries[i] = maps.Clone(e)
		delete(entries[i], fieldFirstName)
		delete(entries[i], fieldBirthDate)
		delete(entries[i], fieldExternalID)
		entries[i][fieldName] = name
	}
	matched := false
	for _, f := range []field{fieldGrade, fieldAge} {
		if e[f] == "" {
			continue
		}
		levels := listMark.Split(e[f], maxChildrenOnRow+1)
		if matched = len(levels) == len(names); !matched {
			break
		}
		for i, level := range levels {
			entries[i][f] = level
		}
	}
	if !matched {
		n.fail("%s looks like more than one child. Put each child on a row of their own.", quote(e.name()))
		return nil
	}
	n.warn("%s was read as %d children, in the order of their grades or ages.", quote(e.name()), len(names))
	return entries
}

// readChild notes every problem with an entry. The child is of use only if there is none.
func (r *reader) readChild(e entry, s childColumns, n *remarks) Child {
	for _, f := range fields {
		if cellError.MatchString(e[f]) && f != fieldExternalID {
			n.fail("The %s is a formula's error, %s.", f.noun(), e[f])
			return Child{}
		}
	}
	var child Child
	for _, f := range nameFields {
		if rest, noted := cutReserveNote(e[f]); noted {
			e[f], child.Reserve = rest, true
		}
	}
	child.Name = r.readName(e, s, n)
	child.ExternalID = n.readID(e[fieldExternalID])
	child.School = n.cleanLabel("school", e[fieldSchool])
	child.Division = n.cleanLabel("division", e[fieldDivision])

	child.Grade = n.readGrade(e[fieldGrade])
	if child.Grade == nil && r.section.grade != nil && s.columns[fieldGrade] == 0 {
		child.Grade = new(*r.section.grade)
	}
	child.Age = n.readAge(e[fieldAge])
	if text := e[fieldBirthDate]; text != "" {
		if age := n.readBirthDate(text, r.births, child.Grade != nil || child.Age != nil); age != nil {
			child.Age = age
		}
	}
	if child.Grade == nil && !slices.ContainsFunc(levelFields, func(f field) bool { return e[f] != "" }) {
		n.fail("There is no %s.", s.levelNouns())
	}

	var ok bool
	if child.ExtraSeconds, ok = parseExtraSeconds(e[fieldExtraSeconds], r.table.headingOf(s.columns[fieldExtraSeconds]).text); !ok {
		n.fail("%s is not an amount of extra time. Write a number of seconds from 0 to %d.", quote(e[fieldExtraSeconds]), MaxExtraSeconds)
	}
	child.Reserve = n.readReserve(e) || r.section.reserve || child.Reserve
	return child
}

func (s childColumns) levelNouns() string {
	var nouns []string
	for _, f := range levelFields {
		if s.columns[f] > 0 {
			nouns = append(nouns, f.noun())
		}
	}
	if len(nouns) == 0 {
		return "grade"
	}
	return strings.Join(nouns, " or ")
}

func (n *remarks) readGrade(text string) *int {
	grade, ok := parseGrade(text)
	if !ok && !looksLikeDate(text) {
		var label string
		if grade, label, ok = parseClass(text); ok && len(label) > 2 {
			n.warn("%s was read as the grade and the name of a class.", quote(text))
		}
	}
	switch {
	case ok:
		return &grade
	case text == "":
	case looksLikeDate(text):
		n.fail("%s is not a grade: a spreadsheet turns an entry such as 4/5 into a date. Write one grade, such as 4.", quote(text))
	default:
		n.fail("%s is not a grade. Write one grade: Pre-K, K, or 1 to %d.", quote(text), MaxGrade)
	}
	return nil
}

func (n *remarks) readAge(text string) *int {
	age, ok := parseAge(text)
	if ok {
		return &age
	}
	if text != "" {
		n.fail("%s is not a child's age. Write one number from %d to %d.", quote(text), MinAge, MaxAge)
	}
	return nil
}

// readBirthDate never repeats the date in a remark. If the child can be placed
// without it, a date that gives no certain age is only a warning.
func (n *remarks) readBirthDate(text string, births birthDates, spare bool) *int {
	doubt := n.fail
	if spare {
		doubt = n.warn
	}
	switch ages := births.ages(text); {
	case births.on.IsZero():
		if !spare {
			n.fail("A birth date gives an age only on a known day. Set the tournament's date, or give the child's age or grade.")
		}
	case len(ages) == 0:
		doubt("The birth date is not a whole date, so it gives no age. Write it as year-month-day, such as 2016-04-25.")
	case len(ages) == 2:
		doubt("The birth date makes the child %d or %d, depending on whether the day or the month comes first. Write it as year-month-day, such as 2016-04-25.",
			slices.Min(ages), slices.Max(ages))
	case ages[0] < MinAge || ages[0] > MaxAge:
		n.fail("The birth date does not give an age from %d to %d on the tournament's date. Check its year.", MinAge, MaxAge)
	default:
		return &ages[0]
	}
	return nil
}
