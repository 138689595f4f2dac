package spreadsheet

import (
	"encoding/xml"
	"regexp"
	"strconv"
	"strings"
)

// style is the part of a cell's format that changes what the cell means.
type style struct{ date, struck bool }

func (b *workbook) readStyles(part string) error {
	if b.parts[partKey(part)] == nil {
		return nil
	}
	var struckFonts []bool
	dateFormats := map[int]bool{}
	section := "" // the same elements appear in other sections, with other meanings
	return b.walk(part, visitor{open: func(e xml.StartElement) {
		switch name := e.Name.Local; {
		case name == "numFmts", name == "fonts", name == "cellXfs", name == "cellStyleXfs", name == "dxfs":
			section = name
		case section == "numFmts" && name == "numFmt":
			dateFormats[numberAttribute(e, "numFmtId")] = showsDate(attribute(e, "formatCode"))
		case section == "fonts" && name == "font":
			struckFonts = append(struckFonts, false)
		case section == "fonts" && name == "strike" && len(struckFonts) > 0:
			value := attribute(e, "val")
			struckFonts[len(struckFonts)-1] = value == "" || isTrue(value)
		case section == "cellXfs" && name == "xf":
			format, font := numberAttribute(e, "numFmtId"), numberAttribute(e, "fontId")
			date, custom := dateFormats[format]
			b.styles = append(b.styles, style{
				date:   date || !custom && isBuiltInDate(format),
				struck: font < len(struckFonts) && struckFonts[font],
			})
		}
	}})
}

// numberAttribute is 0 for one that is missing, negative or not a number.
func numberAttribute(e xml.StartElement, name string) int {
	number, err := strconv.Atoi(attribute(e, name))
	if err != nil {
		return 0
	}
	return max(number, 0)
}

// isBuiltInDate covers the Western formats and, from 27 on, the East Asian ones.
func isBuiltInDate(id int) bool {
	return id >= 14 && id <= 17 || id == 22 || id >= 27 && id <= 31 || id == 36 || id >= 50 && id <= 58
}

// formatLiterals are the parts of a number format whose letters mean nothing,
// such as the d in 0"rd" or in [Red].
var formatLiterals = regexp.MustCompile(`"[^"]*"|\[[^\]]*\]|[\\_*].`)

func showsDate(code string) bool {
	code = strings.ToLower(formatLiterals.ReplaceAllString(code, ""))
	return strings.Contains(code, "yy") || strings.Contains(code, "mmm") || strings.Contains(code, "d") && strings.Contains(code, "m")
}
