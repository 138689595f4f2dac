package roster

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"contig/internal/files/spreadsheet"
)

var (
	totalWords = vocabularyOf(`total totals subtotal count sum average headcount gesamt summe`)
	// totalCompanions leave "Count Olaf" and "Sum Yee Wong" to be children.
	totalCompanions = vocabularyOf(`grand sub of number all signed up registered grade rows records entries responses so far`)
	noteWords       = vocabularyOf(`please note notes updated exported generated printed created downloaded source contig tournament
		signup roster deadline questions thanks thank reminder confidential`)
	particles = vocabularyOf(`de del della di da das do dos du la las le los van von der den ter ten bin bint binti ibn al el y e and`)
	countLine = regexp.MustCompile(`(?i)^\(?\d+ (children|kids|students|players|rows|records|entries|responses|total)\b|^page \d`)
)

// isTotal recognizes the label of a row of totals.
func isTotal(text string) bool {
	if len(text) > longestLevel {
		return false
	}
	words := slices.DeleteFunc(wordsOf(text), isDigits)
	if !totalWords.anyOf(words) && !slices.Contains(words, "number") {
		return countLine.MatchString(text)
	}
	return len(childWords.without(totalCompanions.without(totalWords.without(words)))) == 0
}

// isProse recognizes a title or a note. In doubt it says no: a child taken for
// a note gets only a warning, while a note taken for a child gets a problem.
func isProse(text string) bool {
	if strings.Contains(text, ":") || strings.IndexAny(text, "#*") == 0 && !cellError.MatchString(text) || strings.HasSuffix(text, "!") && !cellError.MatchString(text) {
		return true
	}
	text = brackets.ReplaceAllString(text, "")
	if words := wordsOf(text); noteWords.anyOf(words) || strings.Contains(strings.Join(words, " "), "sign up") {
		return true
	}
	words := strings.Fields(text)
	lower := 0
	for _, word := range words {
		if unicode.IsLower([]rune(word)[0]) && !particles[word] {
			lower++
		}
	}
	return lower >= 3 && (lower < len(words) || lower >= 6)
}

// isFiller recognizes a rule of dashes, a Markdown fence, and a row that was
// numbered or given a tick box and never filled in.
func isFiller(row spreadsheet.Row, used func(column int) bool) bool {
	return !slices.ContainsFunc(row.Values, func(v spreadsheet.Value) bool {
		blank := strings.Trim(v.Text, "-–—_=:+|. ") == "" && !v.Uncalculated || strings.HasPrefix(v.Text, "```")
		return !blank && (used(v.Column) || !isDigits(strings.TrimSuffix(v.Text, ".")) && !isNo(v.Text))
	})
}

// section is what a line such as "Grade 4" or "Waitlist" says of the children below it.
type section struct {
	grade   *int
	reserve bool
}

// gradeTitle returns the grade in a title. It needs the word, since "4" or
// "Junior" alone could be anything.
func gradeTitle(text string) *int {
	text = strings.TrimSuffix(strings.TrimSuffix(text, ":"), "s")
	grade, ok := parseGrade(text)
	words := wordsOf(text)
	if !ok || grade > 0 && !gradeWords.anyOf(words) && !slices.Contains(words, "grader") && (len(words) != 2 || !isDigits(words[0])) || isDigits(text) {
		return nil
	}
	return &grade
}
