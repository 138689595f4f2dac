package spreadsheet

import (
	"archive/zip"
	"bytes"
	"regexp"
	"strings"

	"contig/internal/tools/problem"
)

const (
	saveAs     = "Open it in its spreadsheet program, save or export it as .xlsx or CSV, and send that."
	pasteCells = "Send the spreadsheet that it came from as .xlsx or CSV, or copy the cells and paste them."
)

func unreadable(what, advice string) error {
	return problem.UnreadableFile.Errorf("This file is %s, which Contig cannot read. %s", what, advice)
}

func damaged() error {
	return problem.UnreadableFile.Errorf("This workbook is damaged or was cut short. Download it again, or open it and save it again as .xlsx or CSV.")
}

// refuseBinary names the kinds of file that are most often sent by mistake.
func refuseBinary(data []byte) error {
	at := func(offset int, magic string) bool {
		return bytes.HasPrefix(data[min(offset, len(data)):], []byte(magic))
	}
	switch {
	case at(0, "\xd0\xcf\x11\xe0"):
		// Office wraps an encrypted xlsx in the same container as an old .xls.
		if bytes.Contains(data, []byte("E\x00n\x00c\x00r\x00y\x00p\x00t\x00e\x00d\x00P\x00a\x00c\x00k\x00a\x00g\x00e\x00")) {
			return unreadable("a workbook locked with a password", "Open it, remove the password, and save it again as .xlsx or CSV.")
		}
		return unreadable("an old Excel (.xls) or other Office file", saveAs)
	case at(0, "%PDF-"):
		return unreadable("a PDF", pasteCells)
	case at(0, "\x89PNG"), at(0, "\xff\xd8\xff"), at(0, "GIF87a"), at(0, "GIF89a"), at(0, "II*\x00"), at(0, "MM\x00*"),
		at(0, "RIFF") && at(8, "WEBP"), at(0, "\x00") && at(4, "ftyp"):
		return unreadable("a picture", pasteCells)
	case at(0, "\x1f\x8b"), at(0, "7z\xbc\xaf"), at(0, "Rar!\x1a"):
		return unreadable("a compressed archive", "Unpack it, and send the .xlsx or CSV file inside.")
	}
	return nil
}

var (
	markup   = regexp.MustCompile(`(?i)^<(\?xml|!doctype|html|head|meta|body|table)\b`)
	jsonText = regexp.MustCompile(`^(\[\s*[\[{]\s*"|\{\s*")`)
)

func refuseText(text string) error {
	start := strings.TrimSpace(text[:min(len(text), 4096)])
	controls := 0
	for _, b := range []byte(start) {
		if b < '\t' || b > '\r' && b < ' ' {
			controls++
		}
	}
	switch {
	// A few control characters are left for the reader of the rows to report, by row.
	case controls > 3 && controls*25 > len(start):
		return unreadable("not a spreadsheet or text, but some other kind", saveAs)
	case markup.MatchString(start):
		return unreadable("a web page or XML", saveAs)
	case strings.HasPrefix(start, `{\rtf`):
		return unreadable("a rich text document", pasteCells)
	case jsonText.MatchString(start):
		return unreadable("JSON or a shortcut to an online sheet", "Download the sheet itself as .xlsx or CSV, and send that.")
	}
	return nil
}

// refuseZip says what a zip file with no xlsx workbook in it is.
func refuseZip(archive *zip.Reader) error {
	for _, file := range archive.File {
		switch name := file.Name; {
		case name == "content.xml":
			return unreadable("an OpenDocument file (.ods)", saveAs)
		case strings.HasSuffix(name, ".iwa"), strings.HasSuffix(name, "Index.zip"):
			return unreadable("an Apple Numbers file (.numbers)", "In Numbers, export it to Excel (.xlsx) or CSV, and send that.")
		case name == "xl/workbook.bin":
			return unreadable("a binary Excel workbook (.xlsb)", saveAs)
		case strings.HasPrefix(name, "word/"):
			return unreadable("a Word document", pasteCells)
		}
	}
	return unreadable("a zip archive", "Unpack it, and send the .xlsx or CSV file inside.")
}
