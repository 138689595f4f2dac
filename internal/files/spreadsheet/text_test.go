package spreadsheet_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"contig/internal/files/spreadsheet"
	"contig/internal/tools/problem"
)

// lines shows each row as its number and its cells, such as "2 1=Ada 2=3".
func lines(s spreadsheet.Worksheet) []string {
	var lines []string
	for _, row := range s.Rows {
		line := fmt.Sprint(row.Number)
		for _, value := range row.Values {
			line += fmt.Sprintf(" %d=%s", value.Column, value.Text)
		}
		lines = append(lines, line)
	}
	return lines
}

func wantRows(t *testing.T, data []byte, want ...string) spreadsheet.Worksheet {
	t.Helper()
	worksheets, err := spreadsheet.Read(data)
	if err != nil {
		t.Fatal(err)
	}
	if got := lines(worksheets[0]); !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
	return worksheets[0]
}

func TestSeparatorsAndLineEnds(t *testing.T) {
	for name, text := range map[string]string{
		"commas":        "Name,Grade\n\"Okafor, Ben\",3\n",
		"semicolons":    "Name;Grade\r\nOkafor, Ben;3",
		"tabs and CR":   "Name\tGrade\rOkafor, Ben\t3\r",
		"pipes":         "Name | Grade\nOkafor, Ben | 3\n",
		"sep line":      "sep=:\r\nName:Grade\r\nOkafor, Ben:3\r\n",
		"padded quotes": "\"Name\", \"Grade\"\n \"Okafor, Ben\" , \"3\"\n",
		"doubled CR":    "Name,Grade\r\r\n\"Okafor, Ben\",3\r\r\n",
		"kept as text":  "Name,Grade\n\"Okafor, Ben\",=\"3\"\n\x1a",
	} {
		t.Run(name, func(t *testing.T) { wantRows(t, []byte(text), "1 1=Name 2=Grade", "2 1=Okafor, Ben 2=3") })
	}
}

func TestColumnsAlignedWithSpaces(t *testing.T) {
	wantRows(t, []byte("Name        Grade\nBen Okafor  3\n"), "1 1=Name 2=Grade", "2 1=Ben Okafor 2=3")
}

func TestRowsAreNumberedAsASpreadsheetShowsThem(t *testing.T) {
	wantRows(t, []byte("\na,\"two\nlines\"\n,,\n\n,b,,c\n"), "2 1=a 2=two\nlines", "5 2=b 4=c")
}

func TestStrayQuotesSwallowNothing(t *testing.T) {
	wantRows(t, []byte("\"Ada,3\n\"Okafor, Ben\",4\nCleo \"C\" Diaz,5\n\"Dev \"D\" Raman\",6\n"),
		`1 1="Ada 2=3`, "2 1=Okafor, Ben 2=4", `3 1=Cleo "C" Diaz 2=5`, `4 1=Dev "D" Raman 2=6`)

	s := wantRows(t, []byte("Ada,3,\"nuts\nBen,4,height 52\"\n"), "1 1=Ada 2=3 3=nuts\nBen,4,height 52")
	if len(s.Warnings) != 1 || s.Warnings[0].Row != 1 {
		t.Errorf("two marks that pair up by chance gave the warnings %v", s.Warnings)
	}
}

func encode(t *testing.T, in encoding.Encoding, text string) []byte {
	t.Helper()
	data, err := in.NewEncoder().Bytes([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestEncodings(t *testing.T) {
	western := []string{"Chloé Müller", "Peña", "María", "Zoë", "José", "Émile", "François", "Søren", "Eli O’Connor", "Seán"}
	for name, c := range map[string]struct {
		in    encoding.Encoding
		names []string
	}{
		"UTF-8 with a mark":  {unicode.UTF8BOM, []string{"李明"}},
		"UTF-16LE":           {unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), []string{"李明"}},
		"UTF-16BE":           {unicode.UTF16(unicode.BigEndian, unicode.UseBOM), []string{"李明"}},
		"UTF-16LE, unmarked": {unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), []string{"李明", "Ada"}},
		"UTF-16BE, unmarked": {unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), []string{"李明", "Ada"}},
		"UTF-32":             {utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), []string{"李明"}},
		"Windows-1252":       {charmap.Windows1252, append([]string{"Åsa Öberg", "Þóra", "João", "ZOË", "Niccolò", "Šimon"}, western...)},
		"Mac Roman":          {charmap.Macintosh, western},
		"DOS":                {charmap.CodePage850, []string{"Chloé Müller"}},
		"Windows-1250":       {charmap.Windows1250, []string{"Łukasz Wałęsa"}},
	} {
		for _, child := range c.names {
			t.Run(name+"/"+child, func(t *testing.T) {
				wantRows(t, encode(t, c.in, "Name,Grade\n"+child+",3\n"), "1 1=Name 2=Grade", "2 1="+child+" 2=3")
			})
		}
	}
}

func TestEncodingsCanDifferByLine(t *testing.T) {
	wantRows(t, []byte("李明,3\nChlo\xe9,4\n"), "1 1=李明 2=3", "2 1=Chloé 2=4")
}

func TestUnknownEncodingsAreMarkedAndNotGuessed(t *testing.T) {
	wantRows(t, encode(t, charmap.Windows1251, "Ada,3\nАнна,4\n"), "1 1=Ada 2=3", "2 1=\ufffd 2=4")
	wantRows(t, encode(t, simplifiedchinese.GBK, "Ada,3\n李明,4\n"), "1 1=Ada 2=3", "2 1=\ufffd 2=4")
}

type refusals map[string]struct {
	data string
	code problem.Code
	says string
}

func (r refusals) check(t *testing.T) {
	t.Helper()
	for name, c := range r {
		if _, err := spreadsheet.Read([]byte(c.data)); !c.code.Is(err) || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%s: got %v; want %s saying %q", name, err, c.code.Name, c.says)
		}
	}
}

func TestRefusals(t *testing.T) {
	refusals{
		"xls":                {"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", problem.UnreadableFile, ".xls)"},
		"encrypted":          {"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + string(encode(t, unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), "EncryptedPackage")), problem.UnreadableFile, "password"},
		"PDF":                {"%PDF-1.7", problem.UnreadableFile, "PDF"},
		"PNG":                {"\x89PNG\r\n\x1a\n", problem.UnreadableFile, "picture"},
		"HEIC":               {"\x00\x00\x00\x18ftypheic", problem.UnreadableFile, "picture"},
		"web page":           {"<!DOCTYPE html><title>Sign in</title>", problem.UnreadableFile, "web page"},
		"binary":             {strings.Repeat("\x01\x02abc", 50), problem.UnreadableFile, "save or export"},
		"ods":                {string(zipOf(t, map[string]string{"content.xml": ""})), problem.UnreadableFile, ".ods"},
		"numbers":            {string(zipOf(t, map[string]string{"Index/Document.iwa": ""})), problem.UnreadableFile, "Numbers"},
		"cut short":          {string(workbook(t, "", nil)[:200]), problem.UnreadableFile, "damaged"},
		"bad string":         {string(workbook(t, `<row><c t="s"><v>7</v></c></row>`, nil)), problem.UnreadableFile, "damaged"},
		"UTF-16 page":        {string(encode(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "<html><table>")), problem.UnreadableFile, "web page"},
		"shortcut":           {`{"doc_id": "1"}`, problem.UnreadableFile, "shortcut"},
		"zip":                {string(zipOf(t, map[string]string{"roster.csv": "Ada,3"})), problem.UnreadableFile, "Unpack"},
		"broken XML":         {string(workbook(t, `<row><c><v>1</v></row>`, nil)), problem.UnreadableFile, "damaged"},
		"no links":           {string(workbook(t, "", map[string]string{"xl/_rels/workbook.xml.rels": ""})), problem.UnreadableFile, "damaged"},
		"rows out of order":  {string(workbook(t, `<row r="2"><c><v>1</v></c></row><row r="1"><c><v>2</v></c></row>`, nil)), problem.UnreadableFile, "damaged"},
		"cells out of order": {string(workbook(t, `<row><c r="B1"><v>1</v></c><c r="A1"><v>2</v></c></row>`, nil)), problem.UnreadableFile, "damaged"},
	}.check(t)
}

func TestLimits(t *testing.T) {
	if testing.Short() {
		t.Skip("it makes and reads files as large as the limits")
	}
	refusals{
		"large":        {strings.Repeat("a", spreadsheet.MaxBytes+1), problem.TooLarge, "5 MB"},
		"zip bomb":     {string(workbook(t, strings.Repeat(" ", spreadsheet.MaxUnzippedBytes), nil)), problem.TooLarge, "50 MB"},
		"many rows":    {strings.Repeat("a\n", spreadsheet.MaxRows+1), problem.LimitReached, "100,000 rows"},
		"many cells":   {strings.Repeat(strings.Repeat("a,", 1000)+"\n", 1001), problem.LimitReached, "1,000,000"},
		"long row":     {"Name\n" + strings.Repeat(",", spreadsheet.MaxBytes-5), problem.LimitReached, "Row 2 has more than 16,384 cells"},
		"far cells":    {string(workbook(t, strings.Repeat(`<row><c r="XFD1"><v>1</v></c></row>`, 3100), nil)), problem.LimitReached, "far to the right"},
		"many formats": {string(workbook(t, "", map[string]string{"xl/styles.xml": strings.Repeat(`<xf/>`, 800_000)})), problem.LimitReached, "more cells, formats"},
		"many escapes": {string(workbook(t, `<row><c t="inlineStr"><is><t>`+strings.Repeat("_x0041_", 3000)+`</t></is></c></row>`, nil)), problem.LimitReached, "more cells, formats"},
		"wide row":     {string(workbook(t, "<row>"+strings.Repeat("<c/>", 16385)+"</row>", nil)), problem.LimitReached, "more cells, formats"},
		"many tabs": {string(workbook(t, "", map[string]string{
			"xl/workbook.xml": workbookXML(strings.Repeat(oneTab, 6000)), "xl/_rels/workbook.xml.rels": relationships(strings.Repeat("<Relationship/>", 6000)),
		})), problem.LimitReached, "worksheets"},
	}.check(t)
}

func TestALongCellKeepsItsCommas(t *testing.T) {
	note := strings.Repeat("a,", 50_000) + "z"
	wantRows(t, []byte("Name,Note\nAda,\""+note+"\"\nBen,b\n"), "1 1=Name 2=Note", "2 1=Ada 2="+note, "3 1=Ben 2=b")
}

func TestTextThatBeginsLikeAnotherKindOfFile(t *testing.T) {
	for _, first := range []string{"BMI", "MZ", "ID3", "P1", "[1]", "<5", "GIF", "FWS"} {
		wantRows(t, []byte(first+",Name\n1,Ada\n"), "1 1="+first+" 2=Name", "2 1=1 2=Ada")
	}
}
