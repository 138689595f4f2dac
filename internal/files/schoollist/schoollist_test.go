package schoollist_test

import (
	"fmt"
	"strings"
	"testing"

	"contig/internal/files/schoollist"
	"contig/internal/files/spreadsheet"
	"contig/internal/tools/problem"
)

func show(t *testing.T, file string) string {
	t.Helper()
	list, err := schoollist.Read([]byte(file), 10)
	if err != nil {
		t.Fatal(err)
	}
	var lines []string
	for _, s := range list.Schools {
		quota := ""
		if s.Quota != nil {
			quota = fmt.Sprint(*s.Quota)
		}
		lines = append(lines, strings.TrimRight(strings.Join([]string{s.Name, s.Contact, s.Email, quota, s.Phone}, "|"), "|"))
	}
	for _, row := range list.Problems {
		lines = append(lines, fmt.Sprint("bad row ", row.Row))
	}
	return strings.Join(lines, " / ")
}

func TestRead(t *testing.T) {
	t.Parallel()
	const oak = "Oak Hill|R. Vale|vale@example.org|2"
	text := spreadsheet.Text
	var workbook strings.Builder
	err := spreadsheet.WriteXLSX(&workbook,
		spreadsheet.Table{Name: "Notes", Rows: [][]spreadsheet.Cell{{text("Ask about parking")}}},
		spreadsheet.Table{Name: "List", Rows: [][]spreadsheet.Cell{
			{text("School"), text("Coach"), text("Email"), text("Quota")}, {text("Oak Hill"), text("R. Vale"), text("vale@example.org"), spreadsheet.Number(2)},
		}})
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ what, file, want string }{
		{"names", "Oak Hill\n\nFirst Baptist School\nSchool 12\n", "Oak Hill / First Baptist School / School 12"},
		{"names under a heading", "Schools\nOak Hill", "Oak Hill"},
		{"names with commas", "St. Mary's, Springfield\nSt. Mary's, Salem", "St. Mary's, Springfield / St. Mary's, Salem"},
		{"no headings", "Oak Hill\tR. Vale\tvale@example.org\t2\nElm\t\t\t", oak + " / Elm"},
		{"no headings, and numbered rows", "1,Oak Hill,2,vale@example.org,R. Vale,555-010-0199", oak + "|555-010-0199"},
		{"only a contact", "Oak Hill\tR. Vale", "Oak Hill|R. Vale"},
		{"a title, other columns and a sum", "Schools\nPlaces;School district;Coach's e-mail;Name of school;Contact name\n2.0;North;vale@example.org;Oak Hill;R. Vale\n2;;;Total;", oak},
		{"a name in two columns", "Co-op,First name,Last name,E-mail address,Slots\nOak Hill,R.,Vale,vale@example.org,2 per grade", oak},
		{"Name for the school", "Name,Contact,Quota\nOak Hill,R. Vale <vale@example.org>,2", oak},
		{"Name for the contact", "Name,SchoolName,Email,Quota\nR. Vale,Oak Hill,vale@example.org,2", oak},
		{"blanks in words, and headings again", "School,Email,Quota\nOak,n/a,-\nSchool,Email,Quota\nElm,,0", "Oak / Elm|||0"},
		{"a workbook", workbook.String(), oak},
		{"bad rows", "School,Coach,Quota\nOak,,two\n,T. Moss,1\nElm,,2.5\nAsh,,-1", "bad row 2 / bad row 3 / bad row 4 / bad row 5"},
		{"quotas in a spreadsheet's scientific format", "School,Max students\nOak,2E+00\nElm,1.20E+01\nAsh,2.50E+00", "Oak|||2 / Elm|||12 / bad row 4"},
		{"a ruled line", "Oak\n-----\nElm", "Oak / Elm"},
		{"no column of schools", "Coach,Email\nR. Vale,vale@example.org", "bad row 1"},
		{"only headings", "School,Coach", "bad row 1"},
	} {
		if got := show(t, c.file); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.what, got, c.want)
		}
	}
	if _, err := schoollist.Read([]byte(strings.Repeat("Oak\n", 11)), 10); !problem.LimitReached.Is(err) {
		t.Errorf("a long list gave %v", err)
	}
}
