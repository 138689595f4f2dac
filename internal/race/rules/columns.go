package rules

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"contig/internal/files/spreadsheet"
	"contig/internal/tools/names"
)

// columns is where a worksheet keeps its cards.
type columns struct{ question, answer int }

// The headings, as heading spells them.
var (
	questionHeadings = strings.Fields("question questiontext q problem prompt front term clue fact sum text pregunta frage")
	answerHeadings   = strings.Fields("answer correctanswer rightanswer answerkey a ans solution result back definition product respuesta réponse antwort")
)

// heading drops case, punctuation, a plural's s, and anything in brackets.
func heading(text string) string {
	text, _, _ = strings.Cut(text, "(")
	if len(text) > names.MaxLength || strings.Contains(text, "#") || strings.ContainsFunc(text, unicode.IsDigit) {
		return ""
	}
	key := names.Key(text)
	if key == "ans" {
		return key
	}
	return strings.TrimSuffix(key, "s")
}

// headedColumns pairs a row's headings. A worksheet may have several tables side by
// side; in a single one, the best-named column of each kind counts.
func headedColumns(row spreadsheet.Row) (pairs []columns) {
	questions, answers := bestNamed(row, questionHeadings), bestNamed(row, answerHeadings)
	for i := range min(len(questions), len(answers)) {
		pairs = append(pairs, columns{questions[i], answers[i]})
	}
	return pairs
}

func bestNamed(row spreadsheet.Row, names []string) (found []int) {
	best := len(names)
	for _, value := range row.Values {
		rank := slices.Index(names, heading(value.Text))
		if rank >= 0 && rank < best {
			best, found = rank, nil
		}
		if rank == best {
			found = append(found, value.Column)
		}
	}
	return found
}

func isHeading(row spreadsheet.Row) bool { return len(headedColumns(row)) > 0 }

// guessColumns takes the two columns that most rows fill, after any that only numbers the rows.
func guessColumns(rows []spreadsheet.Row) (columns, bool) {
	filled := map[int]int{}
	for _, row := range rows {
		for _, value := range row.Values {
			filled[value.Column]++
		}
	}
	used := slices.Sorted(maps.Keys(filled))
	if len(used) > 2 {
		used = slices.DeleteFunc(used, func(column int) bool { return 2*filled[column] <= len(rows) })
	}
	if len(used) == 3 && numbersRows(rows, used[0]) {
		used = used[1:]
	}
	if len(used) != 2 {
		return columns{}, false
	}
	return columns{used[0], used[1]}, true
}

func numbersRows(rows []spreadsheet.Row, column int) bool {
	for i, row := range rows {
		if strings.TrimRight(row.At(column).Text, ".)") != strconv.Itoa(i+1) {
			return false
		}
	}
	return true
}
