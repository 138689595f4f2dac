package spreadsheet

import (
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
	in := scanner{rest: text, separator: separator}
	for number := 1; in.rest != ""; number++ {
		row := Row{Number: number}
		columns := 0
		for more := true; more; {
			var cell string
			cell, more = in.cell()
			columns++
			if cell = cellText(cell); cell == "" {
				continue
			}
			if err := count.addCell(cell); err != nil {
				return Worksheet{}, err
			}
			row.Values = append(row.Values, Value{Column: columns, Text: cell})
		}
		if len(row.Values) == 0 {
			continue
		}
		if err := count.addRow(); err != nil {
			return Worksheet{}, err
		}
		if swallowsRows(row, columns, separator) {
			worksheet.Warnings = append(worksheet.Warnings, problem.Row{Row: number,
				Message: "A quotation mark on this row joins the lines after it into one cell. If they are rows of their own, remove the mark."})
		}
		worksheet.Rows = append(worksheet.Rows, row)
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
		in := scanner{rest: text, separator: separator}
		score := 0
		for rows := 0; rows < 200 && in.rest != ""; {
			blank := in.rest[0] == '\n'
			weight := 0
			for _, more := in.cell(); more; _, more = in.cell() {
				// A space after it marks the comma of "Lindqvist, Ada", or of a sentence.
				if separator != ',' || !strings.HasPrefix(in.rest, " ") {
					weight = 3
				} else if weight == 0 {
					weight = 2
				}
			}
			score += weight
			if !blank {
				rows++
			}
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

// scanner splits text into cells. encoding/csv will not do: it skips blank
// lines, which spreadsheets number, and after a stray quotation mark it either
// stops or takes the rest of the file for one cell.
type scanner struct {
	rest      string
	separator byte
	strays    int // quotation marks that opened a cell and did not close it
}

// cell returns the next cell, and whether its row goes on.
func (s *scanner) cell() (text string, more bool) {
	text, quoted := s.quoted()
	end := 0
	for end < len(s.rest) && s.rest[end] != s.separator && s.rest[end] != '\n' {
		end++
	}
	if !quoted {
		text = s.rest[:end]
		// A careless export quotes a cell without doubling the marks inside it.
		if len(text) > 2 && text[0] == '"' && text[len(text)-1] == '"' {
			text = text[1 : len(text)-1]
		}
	}
	more = end < len(s.rest) && s.rest[end] == s.separator
	s.rest = s.rest[min(end+1, len(s.rest)):]
	return text, more
}

// quoted consumes a properly quoted cell, if one comes next.
func (s *scanner) quoted() (string, bool) {
	body, opens := strings.CutPrefix(s.skipPadding(s.rest), `"`)
	if !opens {
		return "", false
	}
	for end := 0; ; end += 2 {
		next := strings.IndexByte(body[end:], '"')
		if next < 0 {
			break
		}
		end += next
		if strings.HasPrefix(body[end:], `""`) {
			continue
		}
		if after := s.skipPadding(body[end+1:]); after == "" || after[0] == s.separator || after[0] == '\n' {
			s.rest = after
			return strings.ReplaceAll(body[:end], `""`, `"`), true
		}
		break
	}
	s.strays++
	return "", false
}

func (s *scanner) skipPadding(text string) string {
	if s.separator == ' ' {
		return text
	}
	return strings.TrimLeft(text, " ")
}
