package names

import (
	"strings"
	"unicode"
)

// plainLetters are those that Unicode does not take apart into a letter and an accent.
var plainLetters = strings.NewReplacer("ø", "o", "æ", "ae", "œ", "oe", "ł", "l", "ð", "d", "þ", "th", "ı", "i", "ħ", "h")

// PlainWords returns the words of a child's name as someone with an English
// keyboard might type them: given name first, in lower case, and with no accents,
// punctuation, nickname in brackets or "Jr.". They are for finding likely matches.
func PlainWords(name string) []string {
	if bare := Tidy(aside.ReplaceAllString(name, " ")); bare != "" {
		name = bare
	}
	var words []string
	for word := range strings.FieldsFuncSeq(GivenFirst(name), func(r rune) bool { return unicode.IsSpace(r) || r == '.' || unicode.Is(unicode.Pd, r) }) {
		if len(words) < 2 || len(word) == 1 || !IsSuffix(word) {
			words = append(words, plainLetters.Replace(unaccented(Key(word))))
		}
	}
	return words
}
