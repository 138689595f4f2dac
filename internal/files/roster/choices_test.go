package roster_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"contig/internal/files/roster"
	"contig/internal/files/spreadsheet"
	"contig/internal/testkit/filetest"
	"contig/internal/tools/problem"
)

func TestChosenColumns(t *testing.T) {
	for name, c := range map[string]struct {
		text    string
		columns map[string]int
		want    outcome
	}{
		"settles two names":   {"Name,Name,Grade\nPat Lind,Ada Lind,3", map[string]int{"name": 2}, gives(ada)},
		"settles two grades":  {"Name,Grade,Grade\nAda Lind,2,3", map[string]int{"grade": 3}, gives(ada)},
		"replaces name parts": {"First,Last,Who,Grade\nPat,Berg,Ada Lind,3", map[string]int{"name": 3}, gives(ada)},
		"turns columns off":   {"Name,Grade,School,Email\nAda Lind,3,Oak,p@example.org", map[string]int{"school": 0, "family": 0}, gives(ada)},
		"grades are ages":     {"Name,Grade\nAda Lind,9", map[string]int{"age": 2}, gives("Ada Lind age9")},
		"unknown headings":    {"Imię,Klasa\nAda Lind,3", map[string]int{"name": 1, "grade": 2}, gives(ada, "1 taken for the headings")},
		"no headings":         {"Pat Lind,Ada Lind,9", map[string]int{"name": 2, "age": 3}, gives("Ada Lind age9")},
		"a second child":      {"Name,Grade,Other,Theirs,Where\nAda Lind,3,Bo Lind,1,Oak", map[string]int{"name_2": 3, "grade_2": 4, "school": 5}, gives(ada + " @Oak f1; Bo Lind 1 @Oak f1")},
		"a column not there":  {"Name,Grade\nAda Lind,3", map[string]int{"grade": 9}, fails("", "2 no grade")},
	} {
		t.Run(name, func(t *testing.T) {
			opts := options
			opts.Columns = c.columns
			c.want.check(t, read(t, c.text, opts))
		})
	}
}

func TestConfirmingTheGuessChangesNothing(t *testing.T) {
	for _, c := range ordinaryRosters {
		guess := read(t, c.text, options)
		opts := options
		opts.Columns = map[string]int{}
		for _, column := range guess.Columns {
			if column.Field != "" {
				opts.Columns[column.Field] = column.Number
			}
		}
		if got := show(read(t, c.text, opts).Children); got != show(guess.Children) {
			t.Errorf("%s: %v gave %s; want %s", c.name, opts.Columns, got, show(guess.Children))
		}
	}
}

func TestChoicesThatMakeNoSense(t *testing.T) {
	for _, columns := range []map[string]int{{"allergy": 1}, {"name": -1}, {"name_99": 1}} {
		if _, err := roster.Read([]byte("Name,Grade\nAda,3"), roster.Options{Columns: columns}); !problem.InvalidInput.Is(err) {
			t.Errorf("%v gave %v", columns, err)
		}
	}
}

func TestABirthDateNeedsTheTournamentsDate(t *testing.T) {
	fails("Ben 4", "2 tournament's date").check(t, read(t, "Name,Grade,DOB\nAda,,2016-04-05\nBen,4,2016-04-05", roster.Options{}))
}

func TestOneAddressForAWholeClassIsNoFamily(t *testing.T) {
	text, want := "Name,Grade,Email\n", []string{}
	for letter := 'A'; letter <= 'M'; letter++ {
		text += fmt.Sprintf("Ada %c,3,teacher@example.org\n", letter)
		want = append(want, fmt.Sprintf("Ada %c 3", letter))
	}
	gives(strings.Join(want, "; "), "2 13 children share").check(t, read(t, text, options))
}

func TestWorksheets(t *testing.T) {
	for name, c := range map[string]struct {
		worksheets []string // a name, and then the rows, parted by slashes
		want       outcome
	}{
		"empty first":      {[]string{"Sheet1", "Sign-up/Name,Grade/Ada Lind,3"}, gives(ada)},
		"volunteers first": {[]string{"Helpers/Name,Phone/Pat Lind,555", "Kids/Name,Grade/Ada Lind,3"}, gives(ada, "1 “Helpers” was not")},
		"two rosters":      {[]string{"2027/Name,Grade/Ada Lind,3", "2026/Name,Grade/Ben Oka,2"}, gives(ada, "1 “2026” was not")},
		"one a grade":      {[]string{"Grade 3/Name/Ada Lind", "4th/Name/Ben Oka/42"}, fails(ada+"; Ben Oka 4", "3 Worksheet “4th”")},
		"hidden first":     {[]string{"hidden/Name,Grade/Ben Oka,2", "Now/Name,Grade/Ada Lind,3"}, gives(ada)},
		"hidden alone":     {[]string{"hidden/Name,Grade/Ada Lind,3", "Blank"}, gives(ada, "1 hidden")},
	} {
		t.Run(name, func(t *testing.T) { c.want.check(t, read(t, workbook(t, c.worksheets), options)) })
	}
}

// workbook hides the worksheet that is named "hidden".
func workbook(t *testing.T, worksheets []string) string {
	t.Helper()
	var tables []spreadsheet.Table
	for _, text := range worksheets {
		lines := strings.Split(text, "/")
		table := spreadsheet.Table{Name: lines[0], Rows: make([][]spreadsheet.Cell, len(lines)-1)}
		for i, line := range lines[1:] {
			for cell := range strings.SplitSeq(line, ",") {
				table.Rows[i] = append(table.Rows[i], spreadsheet.Text(cell))
			}
		}
		tables = append(tables, table)
	}
	data, err := filetest.XLSX(tables...)
	if err != nil {
		t.Fatal(err)
	}
	book, err := excelize.OpenReader(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	defer book.Close()
	book.SetActiveSheet(len(tables) - 1)
	if err := book.SetSheetVisible("hidden", false); err != nil && tables[0].Name == "hidden" {
		t.Fatal(err)
	}
	out, err := book.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	return out.String()
}
