package roster

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"contig/internal/tools/names"
	"contig/internal/tools/problem"
)

// choice is one entry of Options.Columns.
type choice struct {
	field  field
	child  int // from 0
	column int
}

func readChoices(columns map[string]int) ([]choice, error) {
	var choices []choice
	for _, key := range slices.Sorted(maps.Keys(columns)) {
		c := choice{field: field(key), column: columns[key]}
		if at := strings.LastIndexByte(key, '_'); at > 0 {
			if number, err := strconv.Atoi(key[at+1:]); err == nil && number >= 2 && number <= maxChildrenOnRow {
				c.field, c.child = field(key[:at]), number-1
			}
		}
		if !slices.Contains(fields, c.field) && field(key) != fieldSurnameFirst {
			return nil, problem.InvalidInput.Errorf("A column cannot be read as %s. The fields are: %s.", quote(key), strings.Join(Fields(), ", ")).About("columns").ForProgrammers()
		}
		if c.column < 0 {
			return nil, problem.InvalidInput.Errorf("The column for %s must be a number from 1, or 0 for none.", key)
		}
		choices = append(choices, c)
	}
	return choices, nil
}

// Fields lists the keys of Options.Columns. For a second or later child on a
// row, a key takes a suffix, as in "grade_2".
func Fields() []string {
	names := make([]string, len(fields))
	for i, f := range fields {
		names[i] = string(f)
	}
	return append(names, string(fieldSurnameFirst))
}

// override replaces guesses with the organizer's choices. All that they
// displace goes first, so that their order does not matter.
func (l *layout) override(choices []choice) {
	if at := slices.IndexFunc(choices, func(c choice) bool { return c.field == fieldSurnameFirst }); at >= 0 {
		l.surnameFirst, choices = new(choices[at].column), slices.Delete(slices.Clone(choices), at, at+1)
	}
	if choices = slices.DeleteFunc(slices.Clone(choices), l.answerConsent); len(choices) == 0 {
		return
	}
	shared := map[field]bool{}
	for _, c := range choices {
		guess := l.children[0].columns[c.field]
		perChild := slices.Contains(nameFields, c.field) && guess == 0 || c.field != fieldDivision && slices.Contains(levelFields, c.field)
		shared[c.field] = !perChild && l.children[len(l.children)-1].columns[c.field] == guess
	}
	for _, c := range choices {
		l.displace(c)
	}
	for _, c := range choices {
		for len(l.children) <= c.child {
			l.children = append(l.children, childColumns{columns: map[field]int{}})
		}
		for i, s := range l.children {
			if i == c.child || c.child == 0 && shared[c.field] {
				s.columns[c.field] = c.column
			}
		}
	}
	l.children = append(l.children[:1], slices.DeleteFunc(l.children[1:], func(s childColumns) bool { return !s.hasName() })...)
}

func (l *layout) displace(c choice) {
	maps.DeleteFunc(l.couldBe, func(column int, rivals []field) bool {
		return column == c.column || slices.Contains(rivals, c.field) && l.children[0].columns[c.field] == column
	})
	if c.field == fieldGrade || c.field == fieldAge {
		l.inferred = ""
	}
	l.moreConsent = slices.DeleteFunc(l.moreConsent, func(h heading) bool { return h.column == c.column || h.field == c.field && c.column == 0 })
	for _, s := range l.children {
		maps.DeleteFunc(s.columns, func(_ field, column int) bool { return column == c.column })
	}
	l.emails = slices.DeleteFunc(l.emails, func(column int) bool { return column == c.column || c.field == fieldFamily })
	if c.child == 0 && (c.field == fieldName || c.field == fieldFirstName) && c.column > 0 {
		if l.doubts[fieldName] != "" {
			l.keepOneChild()
		}
		delete(l.doubts, fieldName)
		l.warnings, l.inferred = nil, ""
	}
	delete(l.doubts, c.field)
	if c.child >= len(l.children) || c.column == 0 {
		return
	}
	switch columns := l.children[c.child].columns; c.field {
	case fieldName:
		delete(columns, fieldFirstName)
		delete(columns, fieldLastName)
	case fieldFirstName:
		delete(columns, fieldName)
	}
}

// keepOneChild is for columns that were rivals for one child's name.
func (l *layout) keepOneChild() {
	for _, s := range l.children[1:] {
		for f, column := range s.columns {
			if l.children[0].columns[f] == 0 && !slices.Contains(nameFields, f) {
				l.children[0].columns[f] = column
			}
		}
	}
	l.children = l.children[:1]
}

// columns describes every column that has a heading or a value.
func (l layout) columns(t table) []Column {
	used := map[int]string{}
	for _, column := range l.emails {
		used[column] = string(fieldFamily)
	}
	for _, h := range l.moreConsent {
		used[h.column] = string(h.field)
	}
	for i, s := range slices.Backward(l.children) {
		for _, f := range fields {
			if column := s.columns[f]; column > 0 && i == 0 {
				used[column] = string(f)
			} else if column > 0 {
				used[column] = fmt.Sprintf("%s_%d", f, i+1)
			}
		}
	}
	numbers := t.filledColumns()
	for _, h := range t.headings {
		numbers = append(numbers, h.column)
	}
	slices.Sort(numbers)
	var columns []Column
	for _, number := range slices.Compact(numbers) {
		h := t.headingOf(number)
		column := Column{Number: number, Heading: excerpt(h.text, names.MaxLength), Field: used[number]}
		column.SurnameFirst = strings.HasPrefix(column.Field, string(fieldName)) && l.isSurnameFirst(h)
		for _, f := range l.couldBe[number] {
			column.CouldBe = append(column.CouldBe, string(f))
		}
		columns = append(columns, column)
	}
	return columns
}
