package spreadsheet

import (
	"archive/zip"
	"bytes"
	"strings"

	"github.com/gabriel-vasile/mimetype"

	"contig/internal/tools/problem"
)

const (
	saveAs     = "Open it in its spreadsheet program, save or export it as .xlsx or CSV, and send that."
	pasteCells = "Send the spreadsheet that it came from as .xlsx or CSV, or copy the cells and paste them."
	unpack     = "Unpack it, and send the .xlsx or CSV file inside."
)

func unreadable(what, advice string) error {
	return problem.UnreadableFile.Errorf("This file is %s, which Contig cannot read. %s", what, advice)
}

func damaged() error {
	return problem.UnreadableFile.Errorf("This workbook is damaged or was cut short. Download it again, or open it and save it again as .xlsx or CSV.")
}

// refuseKind names the kinds of file that are most often sent by mistake. It
// lets the others pass, since a CSV file can begin as a rarer kind does.
func refuseKind(kind *mimetype.MIME, data []byte) error {
	for ; kind != nil; kind = kind.Parent() {
		if kind.Is("application/x-ole-storage") {
			// Office wraps an encrypted xlsx in the same container as an old .xls.
			if bytes.Contains(data, []byte("E\x00n\x00c\x00r\x00y\x00p\x00t\x00e\x00d\x00P\x00a\x00c\x00k\x00a\x00g\x00e\x00")) {
				return unreadable("a workbook locked with a password", "Open it, remove the password, and save it again as .xlsx or CSV.")
			}
			return unreadable("an old Excel (.xls) or other Office file", saveAs)
		}
		switch kind.Extension() {
		case ".pdf":
			return unreadable("a PDF", pasteCells)
		case ".png", ".jpg", ".gif", ".tiff", ".webp", ".heic", ".heif", ".avif":
			return unreadable("a picture", pasteCells)
		case ".gz", ".7z", ".rar":
			return unreadable("a compressed archive", unpack)
		case ".html", ".xml":
			return unreadable("a web page or XML", saveAs)
		case ".rtf":
			return unreadable("a rich text document", pasteCells)
		case ".json", ".ndjson":
			return unreadable("JSON or a shortcut to an online spreadsheet", "Download the spreadsheet itself as .xlsx or CSV, and send that.")
		}
	}
	return nil
}

// refuseText looks again once the file is decoded, since a web page may be in UTF-16.
func refuseText(text string) error {
	start := []byte(strings.TrimSpace(text[:min(len(text), 4096)]))
	controls := 0
	for _, b := range start {
		if b < '\t' || b > '\r' && b < ' ' {
			controls++
		}
	}
	// A few control characters are left for the reader of the rows to report, by row.
	if controls > 3 && controls*25 > len(start) {
		return unreadable("not a spreadsheet or text, but some other kind", saveAs)
	}
	return refuseKind(mimetype.Detect(start), start)
}

// refuseZip says what a zip file is, unless it may be an xlsx workbook. It goes
// by the list of parts, since mimetype knows neither Numbers nor xlsb.
func refuseZip(archive *zip.Reader) error {
	refusal := unreadable("a zip archive", unpack)
	for _, file := range archive.File {
		switch name := partKey(file.Name); {
		case name == "content.xml":
			return unreadable("an OpenDocument file (.ods)", saveAs)
		case strings.HasSuffix(name, ".iwa"), strings.HasSuffix(name, "index.zip"):
			return unreadable("an Apple Numbers file (.numbers)", "In Numbers, export it to Excel (.xlsx) or CSV, and send that.")
		case name == "xl/workbook.bin":
			return unreadable("a binary Excel workbook (.xlsb)", saveAs)
		case strings.HasPrefix(name, "word/"), strings.HasPrefix(name, "ppt/"):
			return unreadable("a Word or PowerPoint document", pasteCells)
		case name == "_rels/.rels":
			refusal = nil
		}
	}
	return refusal
}
