// Package schoollist reads a regional's list of schools from a spreadsheet, or
// from pasted text: names alone, or with a contact and a quota each. It knows
// nothing of the database, or of which schools a regional has already.
package schoollist

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"contig/internal/files/spreadsheet"
	"contig/internal/tools/names"
	"contig/internal/tools/problem"
)

// School is one row. Its texts are as written, for the caller to check.
type School struct {
	Row                         int
	Name, Contact, Email, Phone string
	Quota                       *int
}

// List is what a file says. It can be used only if it has no problems.
type List struct {
	Schools            []School
	Problems, Warnings []problem.Row
}

// Warn adds a warning about a row, or with 0, about the whole file.
func (l *List) Warn(row int, format string, args ...any) {
	l.Warnings = append(l.Warnings, problem.Row{Row: row, Message: fmt.Sprintf(format, args...)})
}

// Fail adds a problem with a row.
func (l *List) Fail(row int, format string, args ...any) {
	l.Problems = append(l.Problems, problem.Row{Row: row, Message: fmt.Sprintf(format, args...)})
}

// Err refuses a list that has problems, and gives them by row.
func (l *List) Err() error {
	if len(l.Problems) == 0 {
		return nil
	}
	slices.SortStableFunc(l.Problems, func(a, b problem.Row) int { return cmp.Compare(a.Row, b.Row) })
	return problem.SchoolsInvalid.Errorf("No school was added or changed, because of row %d: %s", l.Problems[0].Row, l.Problems[0].Message).
		With(problem.Facts{Rows: l.Problems, Warnings: l.Warnings})
}

// Read finds the schools in a CSV, TSV or xlsx file, and refuses one that lists more than most.
func Read(data []byte, most int) (List, error) {
	var list List
	worksheets, err := spreadsheet.Read(data)
	if err != nil {
		return list, err
	}
	worksheets = slices.DeleteFunc(worksheets, func(w spreadsheet.Worksheet) bool { return w.Hidden || len(w.Rows) == 0 })
	if len(worksheets) > 0 {
		chosen := worksheets[max(0, slices.IndexFunc(worksheets, func(w spreadsheet.Worksheet) bool { return findHeading(w.Rows) >= 0 }))]
		if len(worksheets) > 1 {
			list.Warn(0, "Only the worksheet %q was read.", chosen.Name)
		}
		list.Warnings = append(list.Warnings, chosen.Warnings...)
		// In text with no tabs, what looks like a column may be only a comma in a name.
		columns, rows := list.layOut(chosen.Rows, chosen.Name == "" && !bytes.ContainsRune(data, '\t'))
		for _, row := range rows {
			if list.add(row, columns); len(list.Schools)+len(list.Problems) > most {
				return list, problem.LimitReached.Errorf("A list has at most %d schools.", most)
			}
		}
	}
	if len(list.Schools) == 0 && len(list.Problems) == 0 {
		list.Fail(1, "There is no school in the list. Put one on each line.")
	}
	return list, nil
}

var (
	quotaForm    = regexp.MustCompile(`^(\d{1,6}(?:[.,]0+|(?:[.,]\d+)?[eE]\+0?[0-5])?)(?: +\pL[\pL ]*)?$`) // 2, 2.0, 2E+00, "2 per grade"
	namedAddress = regexp.MustCompile(`^"?([^<>@]*?)"?\s*[<(]([^<>()]+@[^<>()]+)[>)]$`)
	nothing      = wordSet("na none tbd tba unknown default usual")
	sums         = wordSet("total totals sum grandtotal")
)

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }

// cell is the text of a field, which may be spread over columns, as a first and a last name are.
func cell(row spreadsheet.Row, columns []int) string {
	var parts []string
	for _, column := range columns {
		if text := row.At(column).Text; strings.Trim(text, "-–—?") != "" && !nothing[names.Key(text)] {
			parts = append(parts, text)
		}
	}
	return strings.Join(parts, " ")
}

func (l *List) add(row spreadsheet.Row, columns layout) {
	name := row.At(columns[fieldSchool][0])
	school := School{Row: row.Number, Name: name.Text, Contact: cell(row, columns[fieldContact]), Email: cell(row, columns[fieldEmail]), Phone: cell(row, columns[fieldPhone])}
	switch {
	case name.Struck:
		l.Warn(row.Number, "%s is crossed out, and is left out.", name.Text)
		return
	case name.Uncalculated:
		l.Fail(row.Number, "The school's name is a formula with no saved result. Open the file, and save it again.")
		return
	case fieldOf(name.Text) == fieldSchool && isHeading(row):
		return // as at the top of each printed page
	case (!strings.ContainsFunc(name.Text, isAlphanumeric) || sums[names.Key(name.Text)]) && school.Contact+school.Email+school.Phone == "":
		l.Warn(row.Number, "This row names no school, and is left out.")
		return
	case name.Text == "":
		l.Fail(row.Number, "This row has a contact, but no school.")
		return
	}
	if school.Email == "" && strings.Contains(school.Contact, "@") {
		school.Contact, school.Email = "", school.Contact
	}
	if parts := namedAddress.FindStringSubmatch(school.Email); parts != nil {
		school.Contact, school.Email = cmp.Or(school.Contact, parts[1]), parts[2]
	}
	if text := cell(row, columns[fieldQuota]); text != "" {
		quota, whole := readQuota(text)
		if !whole {
			l.Fail(row.Number, "The quota %.30q is not a whole number. Leave it empty for the usual one.", text)
			return
		}
		school.Quota = &quota
	}
	l.Schools = append(l.Schools, school)
}

func readQuota(text string) (quota int, whole bool) {
	parts := quotaForm.FindStringSubmatch(text)
	if parts == nil {
		return 0, false
	}
	number, err := strconv.ParseFloat(strings.Replace(parts[1], ",", ".", 1), 64)
	return int(number), err == nil && number == float64(int(number))
}
