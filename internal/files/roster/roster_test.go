package roster_test

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"contig/internal/files/roster"
	"contig/internal/files/spreadsheet"
	"contig/internal/testkit/filetest"
	"contig/internal/tools/names"
	"contig/internal/tools/problem"
)

var options = roster.Options{On: time.Date(2027, time.March, 13, 0, 0, 0, 0, time.UTC), Salt: []byte("salt")}

func read(t *testing.T, data string, opts roster.Options) roster.Roster {
	t.Helper()
	r, err := roster.Read([]byte(data), opts)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func fixture(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", "rosters", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// show writes children as "Ada Lindqvist 3 age9 @School /Division f1 +15s reserve",
// with families numbered as they appear.
func show(children []roster.Child) string {
	var shown, families []string
	for _, c := range children {
		text := c.Name
		if c.Grade != nil {
			text += fmt.Sprint(" ", *c.Grade)
		}
		if c.Age != nil {
			text += fmt.Sprint(" age", *c.Age)
		}
		if c.School != "" {
			text += " @" + c.School
		}
		if c.Division != "" {
			text += " /" + c.Division
		}
		if c.Family != "" {
			if !slices.Contains(families, c.Family) {
				families = append(families, c.Family)
			}
			text += fmt.Sprint(" f", slices.Index(families, c.Family)+1)
		}
		if c.ExtraSeconds > 0 {
			text += fmt.Sprintf(" +%ds", c.ExtraSeconds)
		}
		if c.Reserve {
			text += " reserve"
		}
		if c.Hidden {
			text += " hidden"
		}
		shown = append(shown, text)
	}
	return strings.Join(shown, "; ")
}

// outcome is what a file should give. A remark is its row, a space, and some of its words.
type outcome struct {
	children           string
	problems, warnings []string
}

func (want outcome) check(t *testing.T, r roster.Roster) {
	t.Helper()
	if got := show(r.Children); got != want.children {
		t.Errorf("children\n got %s\nwant %s", got, want.children)
	}
	matches := func(got problem.Row, want string) bool {
		row, words, _ := strings.Cut(want, " ")
		return fmt.Sprint(got.Row) == row && strings.Contains(got.Message, words)
	}
	if !slices.EqualFunc(r.Problems, want.problems, matches) {
		t.Errorf("problems\n got %v\nwant %q", r.Problems, want.problems)
	}
	if !slices.EqualFunc(r.Warnings, want.warnings, matches) {
		t.Errorf("warnings\n got %v\nwant %q", r.Warnings, want.warnings)
	}
}

func TestEverySavedFormGivesTheSameChildren(t *testing.T) {
	const want = "Ada Lindqvist 3; Ben Okafor 3; Chloé Müller 3; Dev Raman 3; Eli O'Connor 4; Faith Okafor 4; " +
		"Gabriel de la Peña 4; Hana Sato 4; Isaac Whitfield 4; June Abbott-Reyes 5; Kofi Mensah 5; Lena Novak 5"
	for _, name := range []string{"clean.csv", "excel-bom-crlf.csv", "form-responses.csv", "last-comma-first.csv",
		"one-row-per-family.csv", "title-and-spellings.csv", "utf-16-tabs.txt", "windows-1252-semicolons.csv"} {
		t.Run(name, func(t *testing.T) {
			r := read(t, fixture(t, name), options)
			slices.SortFunc(r.Children, func(a, b roster.Child) int { return strings.Compare(a.Name, b.Name) })
			for i := range r.Children {
				r.Children[i].Family = ""
			}
			outcome{children: want}.check(t, r)
			if err := r.Err(); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestEveryProblemIsListedByRow(t *testing.T) {
	r := read(t, fixture(t, "problems.csv"), options)
	outcome{
		"Emma Smith 4 @Oak Hill; Emma Smith 4 @Riverside; Noah Park 4 @Oak Hill; =1+1 3 @Riverside; Nguyễn Thị Ánh 0 @Oak Hill; 李明 -1 @Riverside",
		[]string{"6 no grade", "7 “5-Apr” is not a grade: a spreadsheet", "8 no name"},
		[]string{"5 repeats row 4"},
	}.check(t, r)
	p, _ := problem.From(r.Err())
	if p == nil || p.Code != problem.RosterInvalid || !slices.Equal(p.Rows, r.Problems) || !slices.Equal(p.Warnings, r.Warnings) {
		t.Errorf("Err() = %+v", p)
	}
}

func TestUnneededColumnsAreNeverReturned(t *testing.T) {
	r := read(t, fixture(t, "form-responses.csv"), options)
	for _, private := range []string{"Pat", "example.org", "2027"} {
		if all := fmt.Sprintf("%+v", r); strings.Contains(all, private) {
			t.Errorf("%q is in %s", private, all)
		}
	}
	var fields []string
	for _, column := range r.Columns {
		fields = append(fields, column.Field)
	}
	if want := []string{"", "family", "", "first_name", "last_name", "grade"}; !slices.Equal(fields, want) {
		t.Errorf("columns %v; want the fields %q", r.Columns, want)
	}
}

func TestFamilyKeys(t *testing.T) {
	key := read(t, "Name,Grade,Family\nAda,3,the  O’Connors\n", options).Children[0].Family
	if key != roster.FamilyKey(options.Salt, "The O'Connors") || len(key) != 64 {
		t.Errorf("a Family column gave %q, which is not FamilyKey's", key)
	}
	if key == roster.FamilyKey([]byte("other"), "The O'Connors") || roster.FamilyKey(options.Salt, " ") != "" {
		t.Error("a key must depend on the salt, and no label must give no key")
	}
	const heading = "Child 1,Grade,Child 2,Grade\n"
	first := read(t, heading+"Ben,3,Faith,4\n", options).Children[0].Family
	moved := read(t, heading+"Ada,3,Ivy,5\nFaith,4,Ben,3\n", options).Children
	if moved[0].Family == first || moved[2].Family != first {
		t.Error("a row's family must follow its children, not its row number")
	}
}

func TestABirthdayGivesOneAgeInEveryTimeZone(t *testing.T) {
	for _, zone := range []*time.Location{time.UTC, time.FixedZone("Auckland", 13*3600), time.FixedZone("Honolulu", -10*3600)} {
		for _, hour := range []int{0, 23} {
			r := read(t, "Name,DOB\nAda,2018-03-13\nBen,2018-03-14\nCleo,2018-03-13T23:30:00-10:00\n",
				roster.Options{On: time.Date(2027, time.March, 13, hour, 0, 0, 0, zone)})
			outcome{children: "Ada age9; Ben age8; Cleo age9"}.check(t, r)
		}
	}
}

func TestAnExportImportsAgain(t *testing.T) {
	table := spreadsheet.Table{Rows: [][]spreadsheet.Cell{{spreadsheet.Text("Name"), spreadsheet.Text("Grade")}}}
	names := []string{"=1+1", "+x", "-x", "@x", `=HYPERLINK("http://example.org","a, b")`, "<b>Al</b> & Co; --", "'t Hart", "Child 1"}
	for _, name := range names {
		table.Rows = append(table.Rows, []spreadsheet.Cell{spreadsheet.Text(name), spreadsheet.Number(-1)})
	}
	csv, csvErr := filetest.CSV(table)
	xlsx, xlsxErr := filetest.XLSX(table)
	if csvErr != nil || xlsxErr != nil {
		t.Fatal(csvErr, xlsxErr)
	}
	for _, data := range [][]byte{csv, xlsx} {
		outcome{children: strings.Join(names, " -1; ") + " -1"}.check(t, read(t, string(data), options))
	}
}

func manyChildren(count int) []byte {
	data := []byte("Timestamp,Parent e-mail,Student name,Grade,School\n")
	for i := range count {
		data = fmt.Appendf(data, "2/1/2027 9:10:00,family%d@example.org,Chloé Müller %d,%dth,School %d\n", i/2, i, 4+i%3, i%200)
	}
	return data
}

func TestTheLimitOnChildren(t *testing.T) {
	if testing.Short() {
		t.Skip("it reads rosters as large as the limit")
	}
	if r := read(t, string(manyChildren(roster.MaxChildren)), options); len(r.Children) != roster.MaxChildren {
		t.Errorf("got %d children", len(r.Children))
	}
	if _, err := roster.Read(manyChildren(roster.MaxChildren+1), options); !problem.LimitReached.Is(err) {
		t.Errorf("one more gave %v", err)
	}
}

func BenchmarkRead(b *testing.B) {
	data := manyChildren(roster.MaxChildren)
	for b.Loop() {
		if _, err := roster.Read(data, options); err != nil {
			b.Fatal(err)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(fixture(f, "problems.csv")), uint8(0))
	for _, c := range slices.Concat(ordinaryRosters, doubtfulRosters) {
		f.Add([]byte(c.text), uint8(0))
		f.Add([]byte(c.text), uint8(len(c.text)))
	}
	f.Fuzz(func(t *testing.T, data []byte, choice uint8) {
		opts := options
		if fields := roster.Fields(); choice > 0 {
			opts.Columns = map[string]int{fields[int(choice/4)%len(fields)]: int(choice % 4)}
		}
		r, err := roster.Read(data, opts)
		if _, explained := problem.From(err); err != nil && !explained {
			t.Fatal(err)
		}
		if err == nil && len(r.Children)+len(r.Problems) == 0 {
			t.Fatal("no children, and no problem to say why")
		}
		for _, c := range r.Children {
			name, err := names.Required("name", c.Name)
			if err != nil || name != c.Name || c.Row < 1 || c.Grade == nil && c.Age == nil && c.Division == "" ||
				c.Grade != nil && (*c.Grade < roster.MinGrade || *c.Grade > roster.MaxGrade) ||
				c.Age != nil && (*c.Age < roster.MinAge || *c.Age > roster.MaxAge) {
				t.Fatalf("bad child %q on row %d", show([]roster.Child{c}), c.Row)
			}
		}
		if again, _ := roster.Read(data, opts); !reflect.DeepEqual(r, again) {
			t.Fatalf("two readings differ:\n%+v\n%+v", r, again)
		}
	})
}
