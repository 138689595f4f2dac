package spreadsheet

import (
	"bufio"
	"encoding/csv"
	"fmt"
	"regexp"
	"strings"

	"contig/internal/tools/problem"
)

// separators are in the order in which they win a tie: the rarer a character is
// inside a cell, the more it says.
const separators = "\t;|,"

var (
	lineEnds      = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n", "\u0085", "\n")
	separatorLine = regexp.MustCompile(`(?i)^"?sep=([\t -~])"?[\t;|,]*(\n|$)`)
	wideGap       = regexp.MustCompile(` {2,}`)
	keptAsText    = regexp.MustCompile(`^="([^"]*)"$`)
)

func readText(text string) (Worksheet, error) {
	text = lineEnds.Replace(text)
	var separator byte
	// Excel obeys a first line of "sep=;" and does not show it, so it is no row.
	if line := separatorLine.FindStringSubmatch(text); line != nil {
		text, separator = text[len(line[0]):], line[1][0]
	} else if separator = likeliestSeparator(text); separator == 0 {
		separator = '\t'
		if alignedWithSpaces(text) {
			text = wideGap.ReplaceAllString(text, "\t")
		}
	}

	var worksheet Worksheet
	var count tally
	in := newRowReader(text, separator)
	for number := 1; in.rest != ""; number++ {
		row := Row{Number: number}
		cells := in.next()
		if len(cells) > maxColumns {
			return Worksheet{}, problem.LimitReached.Errorf("Row %d has more than 16,384 cells, which is more than a spreadsheet can have.", number)
		}
		for i, cell := range cells {
			if cell = cellText(cell); cell != "" {
				row.Values = append(row.Values, Value{Column: i + 1, Text: cell})
			}
		}
		if err := count.addRow(&worksheet, row); err != nil {
			return Worksheet{}, err
		}
		if swallowsRows(row, len(cells), separator) {
			worksheet.Warnings = append(worksheet.Warnings, problem.Row{Row: number,
				Message: "A quotation mark on this row joins the lines after it into one cell. If they are rows of their own, remove the mark."})
		}
	}
	return worksheet, nil
}

// cellText undoes the two ways in which exports stop Excel from interpreting a
// cell: '=1+1 and ="007".
func cellText(cell string) string {
	cell = trim(cell)
	if strings.HasPrefix(cell, `="`) {
		cell = keptAsText.ReplaceAllString(cell, "$1")
	}
	return trim(unguard(cell))
}

// swallowsRows reports whether a cell of several lines would, without its
// quotation marks, make whole rows.
func swallowsRows(row Row, columns int, separator byte) bool {
	for _, value := range row.Values {
		first, _, several := strings.Cut(value.Text, "\n")
		if !several || columns == 1 {
			continue
		}
		last := value.Text[strings.LastIndexByte(value.Text, '\n'):]
		if strings.Count(first, string(separator)) == columns-value.Column && strings.Count(last, string(separator)) == value.Column-1 {
			return true
		}
	}
	return false
}

// likeliestSeparator returns the character that splits the most of the first
// rows, or 0 if none splits any.
func likeliestSeparator(text string) byte {
	var best byte
	bestScore := 0
	for _, separator := range []byte(separators) {
		in := newRowReader(text, separator)
		score := 0
		for rows := 0; rows < 200 && in.rest != ""; {
			cells := in.next()
			if len(cells) == 0 {
				continue
			}
			if len(cells) > maxColumns {
				return separator // and the file is refused
			}
			weight := 0
			for _, cell := range cells[1:] {
				// A space after it marks the comma of "Lindqvist, Ada", or of a sentence.
				if separator != ',' || !strings.HasPrefix(cell, " ") {
					weight = 3
				} else if weight == 0 {
					weight = 2
				}
			}
			score += weight
			rows++
		}
		if score -= 2 * in.strays; score > bestScore {
			best, bestScore = separator, score
		}
	}
	if best == 0 && strings.Contains(text, ",") {
		return ','
	}
	return best
}

// alignedWithSpaces reports whether most lines have a gap wider than one space.
func alignedWithSpaces(text string) bool {
	lines, aligned := 0, 0
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line != "" {
			lines++
		}
		if strings.Contains(line, "  ") {
			aligned++
		}
	}
	return aligned*2 > lines
}

// rowReader gives encoding/csv one row at a time. Left to itself it skips blank
// lines, which spreadsheets number, and after a stray quotation mark it either
// stops or takes the rest of the file for one cell.
type rowReader struct {
	rest      string
	separator byte
	buffer    *bufio.Reader  // shared, or encoding/csv would make one for each row
	looseCell *regexp.Regexp // padding and the text in quotes, or else bare text; then what ends the cell
	strays    int            // quotation marks that opened a cell and did not close it
}

func newRowReader(text string, separator byte) *rowReader {
	padding := " *"
	if separator == ' ' {
		padding = ""
	}
	return &rowReader{rest: text, separator: separator, buffer: bufio.NewReader(nil),
		looseCell: regexp.MustCompile(fmt.Sprintf(`^(?:(%[1]s)"((?:[^"]|"")*)"%[1]s|([^\x%02[2]x\n]*))(\x%02[2]x|\n|$)`, padding, separator))}
}

// longestStrictRow bounds what encoding/csv is given, since it spends forty bytes on each cell of a row, however many.
const longestStrictRow = maxColumns

// next returns the cells of the next row, and none for a blank line. It gives up on a row once that has too many.
func (r *rowReader) next() (cells []string) {
	if r.rest[0] == '\n' {
		r.rest = r.rest[1:]
		return nil
	}
	r.buffer.Reset(strings.NewReader(r.rest[:min(len(r.rest), longestStrictRow)]))
	in := csv.NewReader(r.buffer)
	in.Comma = rune(r.separator)
	if cells, err := in.Read(); err == nil && in.InputOffset() < longestStrictRow {
		r.rest = r.rest[in.InputOffset():]
		return cells
	}

	// The row is very long, or its quotation marks break the rules, as in a file that was typed by hand.
	for {
		match := r.looseCell.FindStringSubmatch(r.rest)
		r.rest = r.rest[len(match[0]):]
		bare := match[3]
		if strings.HasPrefix(strings.TrimLeft(bare, " "), `"`) {
			r.strays++
		}
		// A careless export quotes a cell without doubling the marks inside it.
		if len(bare) > 2 && bare[0] == '"' && bare[len(bare)-1] == '"' {
			bare = bare[1 : len(bare)-1]
		}
		cells = append(cells, match[1]+strings.ReplaceAll(match[2], `""`, `"`)+bare)
		if match[4] != string(r.separator) || len(cells) > maxColumns {
			return cells
		}
	}
}
