package spreadsheet_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"contig/internal/files/spreadsheet"
	"contig/internal/tools/problem"
)

func zipOf(t testing.TB, parts map[string]string) []byte {
	t.Helper()
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for name, content := range parts {
		part, err := archive.Create(name)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := io.WriteString(part, content); err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

const (
	linkTypes  = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	namespaces = `xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" xmlns:r="` + linkTypes + `"`
	oneTab     = `<sheets><sheet name="One" r:id="a"/></sheets>`
)

func relationships(links string) string {
	return `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">` + links + `</Relationships>`
}

func workbookXML(content string) string {
	return `<workbook ` + namespaces + `>` + content + `</workbook>`
}

func worksheetXML(rows, merges string) string {
	return `<worksheet ` + namespaces + `><sheetData>` + rows + `</sheetData><mergeCells>` + merges + `</mergeCells></worksheet>`
}

// workbook makes an xlsx file of one worksheet's XML. Style 1 is a built-in date,
// 2 a custom date, 3 an ordinal number and 4 crossed out.
func workbook(t testing.TB, rows string, replaced map[string]string) []byte {
	t.Helper()
	parts := map[string]string{
		"_rels/.rels":                relationships(`<Relationship Id="a" Type="` + linkTypes + `/officeDocument" Target="xl/workbook.xml"/>`),
		"xl/workbook.xml":            workbookXML(oneTab),
		"xl/_rels/workbook.xml.rels": relationships(`<Relationship Id="a" Type="x/worksheet" Target="worksheets/sheet1.xml"/>`),
		"xl/worksheets/sheet1.xml":   worksheetXML(rows, ""),
		"xl/sharedStrings.xml":       `<sst ` + namespaces + `><si><r><t>Ada </t></r><r><t>L_x0069_nd</t></r></si><si><t>花</t><rPh><t>ハナ</t></rPh></si></sst>`,
		"xl/styles.xml": `<styleSheet ` + namespaces + `><numFmts><numFmt numFmtId="164" formatCode="d\-mmm"/><numFmt numFmtId="165" formatCode="[Red]0&quot;rd form&quot;"/></numFmts>
			<fonts><font/><font><strike/></font></fonts><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>
			<cellXfs><xf/><xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="165"/><xf fontId="1"/></cellXfs></styleSheet>`,
	}
	maps.Copy(parts, replaced)
	return zipOf(t, parts)
}

const everyKindOfCell = `
	<row><c t="s"><v>0</v></c><c t="s"><v>1</v></c><c t="inlineStr"><is><t> Ben </t></is></c><c t="b"><v>1</v></c></row>
	<row><c><v>3.0000000000000004</v></c><c><v>4E0</v></c><c s="3"><v>3</v></c></row>
	<row><c s="1"><v>42465.75</v></c><c s="2"><v>42465</v></c><c t="d"><v>2016-04-05T00:00:00Z</v></c></row>
	<row><c><f>1+1</f><v>2</v></c><c t="str"><f>A1</f><v>Ada</v></c><c t="str"><f>""</f><v/></c><c t="e"><v>#REF!</v></c><c><f>A2</f></c></row>
	<row r="7" hidden="1"><c r="B7" s="4"><v>1</v></c></row>`

func TestEveryKindOfCell(t *testing.T) {
	s := wantRows(t, workbook(t, everyKindOfCell, nil),
		"1 1=Ada Lind 2=花 3=Ben 4=TRUE", "2 1=3 2=4 3=3", "3 1=2016-04-05 2=2016-04-05 3=2016-04-05", "4 1=2 2=Ada 4=#REF! 5==", "7 2=1")
	if !s.Rows[3].At(5).Uncalculated || !s.Rows[4].Hidden || !s.Rows[4].At(2).Struck || s.Rows[0].Hidden || s.Rows[0].At(1).Struck {
		t.Errorf("wrong flags in %+v", s.Rows)
	}
}

func TestAWorkbookAtTheRootOfItsZipFile(t *testing.T) {
	data, err := os.ReadFile("testdata/workbook-at-the-root.xlsx")
	must(t, err)
	wantRows(t, data, "1 1=Name 2=Grade", "2 1=Ada Lind 2=3", "3 1=Ben Oakes 2=4")
}

func TestTabsAsOtherProgramsWriteThem(t *testing.T) {
	const long = "Northside Homeschool Cooperative, grades 3/4"
	worksheets, err := spreadsheet.Read(workbook(t, `<row><c><v>1</v></c></row>`, map[string]string{
		"xl/workbook.xml": workbookXML(`<sheets><sheet name="Chart" r:id="c"/><sheet name="` + long + `" r:id="a"/><sheet name="Old" state="hidden" r:id="b"/></sheets>`),
		"xl/_rels/workbook.xml.rels": relationships(`<Relationship Id="a" Type="x/worksheet" Target="/xl/Worksheets/Sheet1.xml"/>
			<Relationship Id="b" Type="x/worksheet" Target="old.xml"/><Relationship Id="c" Type="x/chartsheet" Target="chart.xml"/>`),
		"xl/old.xml": worksheetXML(`<row r="2"><c><v>2</v></c></row>`, ""),
	}))
	must(t, err)
	var got []string
	for _, w := range worksheets {
		got = append(got, fmt.Sprint(w.Name, " ", w.Hidden, lines(w)))
	}
	if want := []string{long + " false [1 1=1]", "Old true [2 1=2]"}; !slices.Equal(got, want) {
		t.Errorf("got %q; want %q", got, want)
	}
}

func TestBlankRowsAndCellsKeepTheOthersInPlace(t *testing.T) {
	wantRows(t, workbook(t, `<row/><row><c s="1"/><c><v>1</v></c><c r="XFD2" s="1"/></row><row/><row/><row><c><v>2</v></c></row>
		<row r="8"/><row r="9"><c/></row><row r="12"><c t="str"><f>A1</f></c><c t="str"><f>A1</f><v>a_x000D_b</v></c></row><row r="1048576"/>`, nil),
		"2 2=1", "5 1=2", "12 1== 2=a\nb")
}

func TestDatesCountedFrom1904(t *testing.T) {
	wantRows(t, workbook(t, `<row><c s="1"><v>41003</v></c></row>`, map[string]string{
		"xl/workbook.xml": workbookXML(`<workbookPr date1904="1"/>` + oneTab),
	}), "1 1=2016-04-05")
}

func TestMergedCellsFillDownOverRowsInUse(t *testing.T) {
	const rows = `<row><c><v>3</v></c><c r="C1"><v>1</v></c></row><row><c r="C2"><v>2</v></c></row><row r="9"><c r="C9"><v>3</v></c></row>`
	wantRows(t, workbook(t, "", map[string]string{"xl/worksheets/sheet1.xml": worksheetXML(rows, `<mergeCell ref="A1:B1048576"/>`)}), "1 1=3 3=1", "2 1=3 3=2", "9 1=3 3=3")
}

func TestAFarCellCostsOneValue(t *testing.T) {
	wantRows(t, workbook(t, `<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>`, nil), "1048576 16384=1")
}

func TestOneLongStringInManyCellsCountsEachTime(t *testing.T) {
	data := workbook(t, strings.Repeat(`<row><c t="s"><v>0</v></c></row>`, 60), map[string]string{
		"xl/sharedStrings.xml": `<sst ` + namespaces + `><si><t>` + strings.Repeat("a", 1<<20) + `</t></si></sst>`,
	})
	if _, err := spreadsheet.Read(data); !problem.TooLarge.Is(err) {
		t.Errorf("got %v; want too_large", err)
	}
}

func TestAPartThatIsNotAsItsHeaderSaysIsRefused(t *testing.T) {
	data := workbook(t, strings.Repeat(" ", 1<<20), nil)
	for name, falsify := range map[string]func(*zip.File){
		"size":     func(file *zip.File) { file.UncompressedSize64 = min(file.UncompressedSize64, 1000) },
		"checksum": func(file *zip.File) { file.CRC32++ },
	} {
		honest, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
		must(t, err)
		var out bytes.Buffer
		archive := zip.NewWriter(&out)
		for _, file := range honest.File {
			falsify(file)
			must(t, archive.Copy(file))
		}
		must(t, archive.Close())
		if _, err := spreadsheet.Read(out.Bytes()); !problem.UnreadableFile.Is(err) {
			t.Errorf("with a wrong %s, got %v; want unreadable_file", name, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{"Name,Grade\nAda,3\n", "sep=;\r\"a\"\"b\";\"c\nd", "\xff\xfea\x00\t\x00", "Chlo\x8e|'=1", "a  b\nc  d"} {
		f.Add([]byte(seed))
	}
	f.Add(workbook(f, everyKindOfCell, nil))
	f.Fuzz(checkRead)
}

// FuzzWorksheet zips its input, since a change to a zip file's bytes seldom gets past the checksum.
func FuzzWorksheet(f *testing.F) {
	f.Add(everyKindOfCell, `<mergeCell ref="A1:A7"/>`)
	f.Fuzz(func(t *testing.T, rows, merges string) {
		checkRead(t, workbook(t, "", map[string]string{"xl/worksheets/sheet1.xml": worksheetXML(rows, merges)}))
	})
}

func checkRead(t *testing.T, data []byte) {
	worksheets, err := spreadsheet.Read(data)
	if _, explained := problem.From(err); err != nil && !explained || err == nil && len(worksheets) == 0 {
		t.Fatalf("got %d worksheets and the error %v", len(worksheets), err)
	}
	for _, s := range worksheets {
		number := 1
		for _, row := range s.Rows {
			if row.Number < number || len(row.Values) == 0 {
				t.Fatalf("row %+v is empty or out of order", row)
			}
			number = row.Number
			for _, value := range row.Values {
				if value.Text == "" || !utf8.ValidString(value.Text) || value.Column < 1 || row.At(value.Column) != value {
					t.Fatalf("row %d has the bad value %+v", row.Number, value)
				}
			}
		}
	}
}
