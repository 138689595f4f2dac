package spreadsheet

import (
	"bytes"
	"encoding/xml"
	"path"
	"regexp"
	"strings"

	"github.com/xuri/excelize/v2"

	"contig/internal/tools/problem"
)

// workbook is an xlsx file that is being read. excelize opens it and streams
// the text of its rows. Its calls for a cell's format or for merged cells are
// not used: they load the whole worksheet with every gap filled in, so a few
// kilobytes with cells in column XFD take gigabytes. readRows takes those
// facts from the XML instead.
type workbook struct {
	file        *excelize.File
	parts       map[string][]byte // by partKey
	stringSizes []int             // of the shared strings, in bytes
	styles      []style
	count       tally
}

// spareWorksheet is the name under which each worksheet is given to excelize in
// turn. It refuses a name of more than 31 letters, which other programs write.
const spareWorksheet = "Contig's spare worksheet"

// style is the part of a cell's format that changes what the cell means.
type style struct{ date, struck bool }

func readWorkbook(data []byte) (worksheets []Worksheet, err error) {
	defer func() {
		// excelize panics on some damaged files.
		panicked := recover() != nil
		if _, explained := problem.From(err); panicked || err != nil && !explained {
			worksheets, err = nil, damaged()
		}
	}()
	book := workbook{parts: map[string][]byte{}}
	if book.stringSizes, err = checkZip(data); err != nil {
		return nil, err
	}
	// With the two limits equal, excelize writes no child's name to a temporary file.
	book.file, err = excelize.OpenReader(bytes.NewReader(data), excelize.Options{
		UnzipSizeLimit: MaxUnzippedBytes, UnzipXMLSizeLimit: MaxUnzippedBytes, RawCellValue: true,
	})
	if err != nil {
		return nil, err
	}
	defer book.file.Close()
	for name, content := range book.file.Pkg.Range {
		book.parts[partKey(name.(string))] = content.([]byte)
	}
	book.readStyles()
	return book.readWorksheets()
}

func partKey(name string) string {
	return strings.ToLower(strings.TrimPrefix(strings.ReplaceAll(name, `\`, "/"), "/"))
}

func (b *workbook) readWorksheets() (worksheets []Worksheet, err error) {
	links := map[string]link{}
	for _, main := range b.linksFrom("") {
		if path.Base(main.Type) == "officeDocument" {
			links = b.linksFrom(main.Target)
			break
		}
	}
	tabs, properties := b.file.WorkBook.Sheets.Sheet, b.file.WorkBook.WorkbookPr
	if _, err := b.file.NewSheet(spareWorksheet); err != nil {
		return nil, err
	}
	var spare string
	for part := range b.file.Sheet.Range { // the new worksheet is the only one loaded
		spare = part.(string)
	}
	b.file.Sheet.Clear()
	for _, tab := range tabs {
		link, found := links[tab.ID]
		if found && path.Base(link.Type) != "worksheet" {
			continue // a chart on a tab of its own
		}
		content := b.parts[link.Target]
		delete(b.parts, link.Target) // so that many links to one large part cannot multiply the work
		b.file.Pkg.Store(spare, content)
		worksheet := Worksheet{Name: tab.Name, Hidden: tab.State == "hidden" || tab.State == "veryHidden", from1904: properties != nil && properties.Date1904}
		if err := b.readRows(&worksheet, content); err != nil {
			return nil, err
		}
		worksheets = append(worksheets, worksheet)
	}
	if len(worksheets) == 0 {
		return nil, damaged()
	}
	return worksheets, nil
}

// link leads from one part of the zip file to another.
type link struct {
	ID     string `xml:"Id,attr"`
	Type   string `xml:",attr"`
	Target string `xml:",attr"`
}

// linksFrom returns a part's links by ID, each with a partKey as its target.
// The part "" is the file itself.
func (b *workbook) linksFrom(part string) map[string]link {
	folder, name := path.Split(part)
	var list struct{ Relationship []link }
	if xml.Unmarshal(b.parts[folder+"_rels/"+name+".rels"], &list) != nil {
		return nil
	}
	links := map[string]link{}
	for _, link := range list.Relationship {
		if !strings.HasPrefix(link.Target, "/") {
			link.Target = path.Join(folder, link.Target)
		}
		link.Target = partKey(link.Target)
		links[link.ID] = link
	}
	return links
}

// readStyles looks at excelize's tables, since its GetStyle searches all of the
// number formats for each style.
func (b *workbook) readStyles() {
	tables := b.file.Styles
	if tables.CellXfs == nil {
		return
	}
	isDate := map[int]bool{}
	// The built-in date formats: the Western ones and, from 27 on, the East Asian.
	for _, id := range []int{14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 36, 50, 51, 52, 53, 54, 55, 56, 57, 58} {
		isDate[id] = true
	}
	if tables.NumFmts != nil {
		for _, format := range tables.NumFmts.NumFmt {
			isDate[format.NumFmtID] = showsDate(format.FormatCode)
		}
	}
	for _, format := range tables.CellXfs.Xf {
		font := format.FontID
		b.styles = append(b.styles, style{
			date:   format.NumFmtID != nil && isDate[*format.NumFmtID],
			struck: font != nil && tables.Fonts != nil && uint(*font) < uint(len(tables.Fonts.Font)) && tables.Fonts.Font[*font].Strike.Value(),
		})
	}
}

// formatLiterals are the parts of a number format whose letters mean nothing,
// such as the d in 0"rd" or in [Red].
var formatLiterals = regexp.MustCompile(`"[^"]*"|\[[^\]]*\]|[\\_*].`)

func showsDate(code string) bool {
	code = strings.ToLower(formatLiterals.ReplaceAllString(code, ""))
	return strings.Contains(code, "yy") || strings.Contains(code, "mmm") || strings.Contains(code, "d") && strings.Contains(code, "m")
}
