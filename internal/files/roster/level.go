package roster

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

var (
	gradeNoise  = vocabularyOf(`grade grader gr grd g year yr y class level in the st nd rd th o a e er eme grado klasse`)
	kinderWords = vocabularyOf(`k kg kn kinder kindergarten kindergarden kindergartener kindergartner kindy`) //nolint:misspell // parents do write it that way
	preKWords   = vocabularyOf(`pk prek pk3 pk4 prek3 prek4 k3 k4 tk jk prekinder prekindergarten preschool
		transitionalkindergarten juniorkindergarten`)
	namedGrades = map[string]int{"k5": 0, "freshman": 9, "sophomore": 10, "junior": 11, "senior": 12}
	ageNoise    = vocabularyOf(`age aged years year yrs yr y o yo old ans anos jahre`)

	wholeNumber = regexp.MustCompile(`^\+?(\d{1,2})(?:[.,]0*)?$`)
	scientific  = regexp.MustCompile(`^-?\d(\.\d+)?[eE][+-]?\d\d?$`)
	// classLetter is the B of "4B". "4K" is left alone: in places it is kindergarten for four-year-olds.
	classLetter = regexp.MustCompile(`(?i)(\d(?:st|nd|rd|th)?)[ ./(-]{0,3}[a-jl-z]\)?$`)
	className   = regexp.MustCompile(`(?i)^(\D*\d+(?:st|nd|rd|th)?(?: grade)?|(?:pre-?|p)?k)([ ./(,:–-]*)(\pL[\pL .'’]*)\)?$`)
	// notClasses make something else of the number before them.
	notClasses = vocabularyOf(`or to and through thru going rising next last maybe half ish years yrs yo old months`)
	minusOne   = regexp.MustCompile(`^[-−–]0?1(?:[.,]0+)?$`)
	// ageFraction is the part of "9.5", "9 1/2", "9½" or "9 years 3 months" that does not count.
	ageFraction = regexp.MustCompile(`(?i)(\d)\.\d+\b|\s*[13]⁄[24]|\s+[13]/[24]|\s+and a half|,?\s+(?:and )?\d+ ?(?:months?|mos?|m)\b`)
	timeSpan    = regexp.MustCompile(`(?i)^\+?(\d{1,4})(?:\.0*)?\s*(?:(s|secs?|seconds?)|(m|mins?|minutes?))?\.?$`)
)

const longestLevel = 40

// plainLevel drops the apostrophe that keeps a number as text, makes wide digits
// plain, and writes out a number such as 3.00E+00.
func plainLevel(text string) string {
	text = strings.TrimSpace(norm.NFKC.String(strings.TrimPrefix(strings.ReplaceAll(text, "½", " 1/2"), "'")))
	if scientific.MatchString(text) {
		number, _ := strconv.ParseFloat(text, 64) // the pattern allows nothing else
		return strconv.FormatFloat(number, 'f', -1, 64)
	}
	return text
}

// parseGrade understands 4, 04, 4.0, 4th, fourth, Grade 4, 4B, K and Pre-K. It
// never picks one of two grades, as in "4/5".
func parseGrade(text string) (int, bool) {
	if text == "" || len(text) > longestLevel {
		return 0, false
	}
	if text = plainLevel(text); len(text) > 1 {
		text = classLetter.ReplaceAllString(text, "$1")
	}
	if number := wholeNumber.FindStringSubmatch(text); number != nil {
		return numberIn(number[1], 0, MaxGrade)
	}
	if minusOne.MatchString(text) {
		return MinGrade, true
	}
	if strings.ContainsAny(text, "?+<>/") || strings.IndexAny(text, "-−–") == 0 || strings.Contains(text, " -1") {
		return 0, false
	}
	words := gradeNoise.without(wordsOf(strings.TrimSuffix(text, ".0")))
	joined := strings.Join(words, "")
	if grade, named := namedGrades[joined]; named || preKWords[joined] {
		// "K-5" and "K-4" are ranges; "K5" and "K4" are classes for those ages.
		if joined[0] == 'k' && strings.ContainsAny(text, "-–") {
			return 0, false
		}
		if named {
			return grade, true
		}
		return MinGrade, true
	}
	switch {
	case len(words) != 1:
		return 0, false
	case kinderWords[joined]:
		return 0, true
	case slices.Contains(ordinals, joined):
		return slices.Index(ordinals, joined), true
	}
	return numberIn(joined, 0, MaxGrade)
}

// parseClass understands a grade with its class, as in "4JS", "KB" and "4 - Mrs. Lee".
// Too much else looks like that, so it is only for a column that is known to hold grades.
func parseClass(text string) (grade int, label string, ok bool) {
	if len(text) > longestLevel {
		return 0, "", false
	}
	parts := className.FindStringSubmatch(plainLevel(text))
	if parts == nil {
		return 0, "", false
	}
	label = parts[3]
	words := wordsOf(label)
	// "Kate" is no class of the kindergarten.
	runsOn := parts[2] == "" && len(label) > 1 && !strings.ContainsAny(parts[1], "0123456789")
	if runsOn || notClasses.anyOf(words) || slices.ContainsFunc(words, func(word string) bool { _, isGrade := parseGrade(word); return isGrade }) {
		return 0, "", false
	}
	grade, ok = parseGrade(parts[1])
	return grade, label, ok
}

// parseAge understands 9, nine, 9 years old and 9½.
func parseAge(text string) (int, bool) {
	if text == "" || len(text) > longestLevel {
		return 0, false
	}
	text = plainLevel(text)
	if number := wholeNumber.FindStringSubmatch(text); number != nil {
		return numberIn(number[1], MinAge, MaxAge)
	}
	words := ageNoise.without(wordsOf(ageFraction.ReplaceAllString(text, "$1")))
	if len(words) != 1 || strings.ContainsAny(text, "?+<>") || text[0] == '-' {
		return 0, false
	}
	return numberIn(words[0], MinAge, MaxAge)
}

func numberIn(word string, lowest, highest int) (int, bool) {
	number, err := strconv.Atoi(word)
	if err != nil {
		number = slices.Index(cardinals, word)
	}
	return number, number >= lowest && number <= highest
}

// looksLikeLevel reports whether text is a grade or an age. "First" alone is
// more often the heading over first names.
func looksLikeLevel(text string) bool {
	if _, ok := parseGrade(text); ok {
		return !strings.EqualFold(text, "first")
	}
	_, ok := parseAge(text)
	return ok
}

// parseExtraSeconds takes a bare number for seconds, unless its heading says minutes.
func parseExtraSeconds(text, heading string) (int, bool) {
	if text == "" || isNo(text) {
		return 0, true
	}
	span := timeSpan.FindStringSubmatch(plainLevel(text))
	if span == nil {
		return 0, false
	}
	seconds, err := strconv.Atoi(span[1])
	if span[3] != "" || span[2] == "" && countsMinutes(heading) {
		seconds *= 60
	}
	return seconds, err == nil && seconds <= MaxExtraSeconds
}

func countsMinutes(heading string) bool {
	words := wordsOf(heading)
	return minuteWords.anyOf(words) && !strings.Contains(strings.ToLower(heading), "sec")
}

var (
	yesWords = vocabularyOf(`yes y true x 1 ✓ ✔ ☑ checked si sí oui ja`)
	noWords  = vocabularyOf(`no n false 0 ☐ unchecked non nein`)
)

func isYes(text string) bool { return yesWords[strings.ToLower(text)] }
func isNo(text string) bool  { return noWords[strings.ToLower(text)] }
