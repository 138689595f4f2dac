package roster_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"contig/internal/files/roster"
	"contig/internal/files/spreadsheet"
	"contig/internal/testkit/filetest"
	"contig/internal/tools/names"
	"contig/internal/tools/problem"
)

func readResults(t *testing.T, data string, opts roster.Options) roster.Results {
	t.Helper()
	r, err := roster.ReadResults([]byte(data), opts)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// checkResults writes a result as its child, then "=93 #1 r3" for total, place and rounds.
func (want outcome) checkResults(t *testing.T, r roster.Results) {
	t.Helper()
	var shown []string
	for _, result := range r.Children {
		text := show([]roster.Child{result.Child})
		if result.Total != nil {
			text += fmt.Sprint(" =", *result.Total)
		}
		if result.Place != nil {
			text += fmt.Sprint(" #", *result.Place)
		}
		if result.Rounds > 0 {
			text += fmt.Sprint(" r", result.Rounds)
		}
		shown = append(shown, text)
	}
	if got := strings.Join(shown, "; "); got != want.children {
		t.Errorf("children\n got %s\nwant %s", got, want.children)
	}
	want.children = ""
	want.check(t, roster.Roster{Problems: r.Problems, Warnings: r.Warnings})
}

func cells(texts ...string) (row []spreadsheet.Cell) {
	for _, text := range texts {
		row = append(row, spreadsheet.Text(text))
	}
	return row
}

func TestTheTemplateReadsBack(t *testing.T) {
	for _, school := range []string{"", "St. Mary's, Upper Falls", "Grade School", "Student Name", "=Oak", "PS 12", "1st Academy", "Oak: East"} {
		table := roster.ResultsTemplate(school)
		row, want := cells("Ada Lind", "4", "", "30", "31", "", "", "1"), "Ada Lind 4 @"+school+" =61 #1 r2"
		if school == "" {
			row, want = slices.Insert(row, 3, spreadsheet.Text("Oak")), "Ada Lind 4 @Oak =61 #1 r2"
		}
		table.Rows = append(table.Rows, row)
		for _, write := range []func(spreadsheet.Table) ([]byte, error){filetest.CSV, func(t spreadsheet.Table) ([]byte, error) { return filetest.XLSX(t) }} {
			data, err := write(table)
			if err != nil {
				t.Fatal(err)
			}
			gives(want).checkResults(t, readResults(t, string(data), options))
		}
	}
}

func TestResultsOnWorksheets(t *testing.T) {
	for name, c := range map[string]struct {
		worksheets []string
		want       outcome
	}{
		"schools": {[]string{"Oak Academy/Name,Grade,Total/Ada,4,9", "Riverside/Name,Grade,Total/Ben,4,8", "Sheet3/School: Elm/Name,Grade,Total/Cy,4,7"},
			gives("Ada 4 @Oak Academy =9; Ben 4 @Riverside =8; Cy 4 @Elm =7", "1 taken for the school's")},
		"a school in rank order": {[]string{"Oak Academy/Name,Grade,Total/Ada,4,9", "Elm School/Name,Grade/Ben,4"},
			gives("Ada 4 @Oak Academy =9; Ben 4 @Elm School")},
		"grades": {[]string{"Grade 3/Name,Score/Ada,9", "4th grade/Name,Score/Ben,8"}, gives("Ada 3 =9; Ben 4 =8")},
		"others": {[]string{"Sign-up/Name,Grade/Cy,4", "Results/Name,Grade,Total/Ada,4,9", "Last year/Name,Grade,Total/Ben,4,8"},
			gives("Ada 4 =9", "1 Sign-up", "1 Last year")},
		"rounds": {[]string{"Round 1/Name,Grade,Total/Ada,4,9", "Round 2/Name,Grade,Total/Ada,4,8"}, fails("Ada 4 =9", "2 Worksheet “Round 2”: The same child")},
	} {
		t.Run(name, func(t *testing.T) {
			c.want.checkResults(t, readResults(t, workbook(t, c.worksheets), options))
		})
	}
}

func TestChosenResultColumns(t *testing.T) {
	r := readResults(t, "Name,Grade,Score,Tally,Ord\nAda,4,1,93,2", roster.Options{Columns: map[string]int{"total": 4, "place": 5}})
	gives("Ada 4 =93 #2").checkResults(t, r)
	want := []roster.Column{{Number: 1, Heading: "Name", Field: "name"}, {Number: 2, Heading: "Grade", Field: "grade"}, {Number: 3, Heading: "Score"},
		{Number: 4, Heading: "Tally", Field: "total"}, {Number: 5, Heading: "Ord", Field: "place"}}
	if !reflect.DeepEqual(r.Columns, want) {
		t.Errorf("columns %v, want %v", r.Columns, want)
	}
}

func TestBadResultsAreRefusedWithTheirRows(t *testing.T) {
	r := readResults(t, "Name,Grade,Total\nAda,4,pat@example.org\nBen,4,2016-04-25\nCy,4,", options)
	p, _ := problem.From(r.Err())
	if p == nil || p.Code != problem.ResultsInvalid || len(p.Rows) != 2 || len(p.Warnings) != 1 {
		t.Fatalf("got %+v", p)
	}
	if said := fmt.Sprint(p.Rows); strings.Contains(said, "pat@") || strings.Contains(said, "2016") {
		t.Errorf("an address or a date is repeated: %s", said)
	}
	if err := readResults(t, "Name,Grade,Total\nAda,4,9", options).Err(); err != nil {
		t.Error(err)
	}
}

func BenchmarkReadResults(b *testing.B) {
	data := []byte("Name,Grade,School,R1,R2,Total\n")
	for i := range roster.MaxChildren {
		data = fmt.Appendf(data, "Ada Lind%d,4,School %d,30,31.5,61.5\n", i, i/50)
	}
	for b.Loop() {
		if r, err := roster.ReadResults(data, options); err != nil || len(r.Children) != roster.MaxChildren {
			b.Fatal(len(r.Children), err)
		}
	}
}

func FuzzReadResults(f *testing.F) {
	for _, c := range resultsCases {
		f.Add([]byte(c.file))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := roster.ReadResults(data, options)
		if _, known := problem.From(err); err != nil && !known || err == nil && len(r.Children)+len(r.Problems) == 0 {
			t.Fatalf("neither results nor a reason: %v", err)
		}
		for _, c := range r.Children {
			name, nameErr := names.Required("name", c.Name)
			_, schoolErr := names.Clean("school", c.School)
			if nameErr != nil || schoolErr != nil || name != c.Name || c.Grade == nil && c.Age == nil || c.Family != "" || c.Row < 1 ||
				c.Total != nil && !(*c.Total >= 0 && *c.Total <= roster.MaxTotal) || c.Place != nil && *c.Place < 1 {
				t.Fatalf("an impossible result: %+v", c)
			}
		}
	})
}
