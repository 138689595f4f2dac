package spreadsheet_test

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"pgregory.net/rapid"

	"contig/internal/files/spreadsheet"
	"contig/internal/testkit/filetest"
)

func TestCSVKeepsTextAsText(t *testing.T) {
	data, err := filetest.CSV(spreadsheet.Table{Rows: [][]spreadsheet.Cell{
		{spreadsheet.Text("=1+1"), spreadsheet.Text("+x"), spreadsheet.Text("-x"), spreadsheet.Text("@x"), spreadsheet.Text("a;=1"), spreadsheet.Text(`"李"`)},
		{spreadsheet.Number(-1), spreadsheet.Number(29.5), {}, spreadsheet.Number(math.NaN())},
	}})
	if want := "\ufeff'=1+1,'+x,'-x,'@x,\"a;=1\",\"\"\"李\"\"\"\r\n-1,29.5,,\r\n"; string(data) != want || err != nil {
		t.Errorf("got %q, %v; want %q", data, err, want)
	}
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pieces := rapid.SampledFrom([]string{"a", "明", "'", `"`, "=", "-", "@", ",", ";", "|", "a\tb", "a\nb", "a b", "<&>", "_x0041_a", "007"})
		table := spreadsheet.Table{Rows: [][]spreadsheet.Cell{{spreadsheet.Text("Name"), spreadsheet.Text("Total")}}}
		for _, text := range rapid.SliceOfN(rapid.SliceOfN(pieces, 1, 5), 1, 5).Draw(t, "names") {
			table.Rows = append(table.Rows, []spreadsheet.Cell{spreadsheet.Text(strings.Join(text, "")), spreadsheet.Number(-1.5)})
		}
		csv, csvErr := filetest.CSV(table)
		xlsx, xlsxErr := filetest.XLSX(table)
		if csvErr != nil || xlsxErr != nil {
			t.Fatal(csvErr, xlsxErr)
		}
		for _, data := range [][]byte{csv, xlsx} {
			worksheets, err := spreadsheet.Read(data)
			if err != nil || len(worksheets[0].Rows) != len(table.Rows) {
				t.Fatalf("read %v, %v", worksheets, err)
			}
			for i, row := range table.Rows {
				for j, cell := range row {
					if got := worksheets[0].Rows[i].At(j + 1).Text; got != cell.String() {
						t.Fatalf("%q came back as %q", cell, got)
					}
				}
			}
		}
	})
}

func open(t *testing.T, tables ...spreadsheet.Table) *excelize.File {
	t.Helper()
	data, err := filetest.XLSX(tables...)
	if err != nil {
		t.Fatal(err)
	}
	book, err := excelize.OpenReader(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { must(t, book.Close()) })
	return book
}

func must(t *testing.T, errs ...error) {
	t.Helper()
	for _, err := range errs {
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestXLSXLayout(t *testing.T) {
	book := open(t, spreadsheet.Table{Name: "S", Rows: [][]spreadsheet.Cell{
		{spreadsheet.Text("Name"), spreadsheet.Text("Total")},
		{spreadsheet.Text("=1+1"), spreadsheet.Number(3)},
		{spreadsheet.Text("June Abbott-Reyes")},
	}})
	formula, formulaErr := book.GetCellFormula("S", "A2")
	kind, kindErr := book.GetCellType("S", "A2")
	panes, panesErr := book.GetPanes("S")
	width, widthErr := book.GetColWidth("S", "A")
	id, idErr := book.GetCellStyle("S", "A1")
	style, styleErr := book.GetStyle(id)
	must(t, formulaErr, kindErr, panesErr, widthErr, idErr, styleErr)
	if formula != "" || kind != excelize.CellTypeInlineString {
		t.Errorf("=1+1 is of kind %v, with the formula %q", kind, formula)
	}
	if !panes.Freeze || panes.YSplit != 1 || !style.Font.Bold || width < 17 {
		t.Errorf("panes %+v, heading font %+v, width %v", panes, style.Font, width)
	}
}

func TestWorksheetNamesAreMadeSafe(t *testing.T) {
	var tables []spreadsheet.Table
	for _, name := range []string{"Grades 3/4", "grades 3:4", "", "'History'", "Sheet1", strings.Repeat("🎲", 20), strings.Repeat("🎲", 21)} {
		tables = append(tables, spreadsheet.Table{Name: name})
	}
	want := []string{"Grades 3 4", "grades 3 4 (2)", "Sheet", "History (2)", "Sheet1", strings.Repeat("🎲", 15), strings.Repeat("🎲", 13) + " (2)"}
	if got := open(t, tables...).GetSheetList(); !slices.Equal(got, want) {
		t.Errorf("got %q; want %q", got, want)
	}
}

func BenchmarkWriteXLSX(b *testing.B) {
	table := spreadsheet.Table{Rows: make([][]spreadsheet.Cell, 300_000)}
	for i := range table.Rows {
		table.Rows[i] = []spreadsheet.Cell{spreadsheet.Number(float64(i)), spreadsheet.Text("Ada Lindqvist"), spreadsheet.Text("3 4 2"), spreadsheet.Text("(3+4)x2=14"), spreadsheet.Text("correct"), spreadsheet.Number(2)}
	}
	for b.Loop() {
		if _, err := filetest.XLSX(table); err != nil {
			b.Fatal(err)
		}
	}
}
