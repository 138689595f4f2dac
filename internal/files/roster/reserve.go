package roster

import (
	"slices"
	"strings"
)

var (
	reserveWords = vocabularyOf(`reserve reserves alternate alternates alt alts substitute substitutes waitlist waitlisted waiting wait standby
		ersatz suplente suplentes`)
	reserveNoise = vocabularyOf(`list the our st nd rd th no only`)
)

// parseReserve understands "Alternate", "Waiting list", "2nd alternate" and
// "Alt. 2". inLine is the number, or 0 if there is none.
func parseReserve(text string) (inLine int, ok bool) {
	if len(text) < 3 || len(text) > longestLevel {
		return 0, false
	}
	words := wordsOf(text)
	if !reserveWords.anyOf(words) || words[0] == "no" {
		return 0, false
	}
	rest := reserveWords.without(childWords.without(reserveNoise.without(words)))
	if len(rest) == 0 {
		return 0, true
	}
	return parsePlace(strings.Join(rest, " "))
}

func saysReserve(text string) bool {
	_, ok := parseReserve(text)
	return ok
}

// cutReserveNote takes the note off "Cy Ray (alternate)".
func cutReserveNote(name string) (rest string, found bool) {
	for _, note := range brackets.FindAllString(name, 2) {
		if saysReserve(note) {
			return strings.TrimSpace(strings.Replace(name, note, "", 1)), true
		}
	}
	return name, false
}

// cutReserveTitle takes the last word off "Alternates" and "Grade 4 alternates".
func cutReserveTitle(text string) (rest string, found bool) {
	if saysReserve(text) {
		return "", true
	}
	// "Western Reserve" may be a school.
	if at := strings.LastIndexByte(text, ' '); at > 0 && saysReserve(text[at:]) && (gradeTitle(text[:at]) != nil || looksLikeSchool(text[:at])) {
		return text[:at], true
	}
	return text, false
}

func (n *remarks) readReserve(e entry) bool {
	switch text := e[fieldReserve]; {
	case isYes(text), reserveWords.anyOf(wordsOf(text)):
		return true
	case text != "" && !isNo(text):
		n.fail("%s does not say whether the child is a reserve or an alternate. Write yes or no.", quote(text))
	}
	return reserveWords.anyOf(wordsOf(e[fieldStatus])) || reserveWords.anyOf(wordsOf(e[fieldRole]))
}

// orderAlternates puts a "1st alternate" before a "2nd alternate", and moves nobody else.
func orderAlternates(results []uncheckedResult) {
	numbered := slices.DeleteFunc(slices.Clone(results), func(result uncheckedResult) bool { return result.inLine == 0 })
	slices.SortStableFunc(numbered, func(a, b uncheckedResult) int { return a.inLine - b.inLine })
	for i, result := range results {
		if result.inLine > 0 {
			results[i], numbered = numbered[0], numbered[1:]
		}
	}
}
