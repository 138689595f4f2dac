package roster

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"contig/internal/tools/names"
)

// vocabulary is a set of lower-case words with no accents.
type vocabulary map[string]bool

func vocabularyOf(words string) vocabulary {
	set := vocabulary{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

func (v vocabulary) anyOf(words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return v[word] })
}

func (v vocabulary) allOf(words []string) bool {
	return len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool { return !v[word] })
}

func (v vocabulary) without(words []string) []string {
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool { return v[word] })
}

// wordsOf returns the words and numbers of text, in lower case and with no
// accents. "Child2FirstName" has four.
func wordsOf(text string) []string {
	var out strings.Builder
	last := ' '
	for _, r := range norm.NFKD.String(names.Tidy(text)) {
		switch {
		case unicode.IsMark(r):
			continue
		case !unicode.IsLetter(r) && !unicode.IsDigit(r):
			r = ' '
		case unicode.IsDigit(r) != unicode.IsDigit(last), unicode.IsLower(last) && unicode.IsUpper(r):
			out.WriteByte(' ')
		}
		out.WriteRune(unicode.ToLower(r))
		last = r
	}
	return strings.Fields(out.String())
}

var (
	cardinals = strings.Fields(`zero one two three four five six seven eight nine ten eleven twelve
		thirteen fourteen fifteen sixteen seventeen eighteen nineteen`)
	ordinals = strings.Fields(`zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth`)
)

// isPlaceholder reports whether text is what people type for "nothing".
func isPlaceholder(text string) bool {
	// Na and Null are also names.
	if text == "NA" || text == "na" || text == "NULL" || text == "null" || strings.Trim(text, "-–—_. ") == "" {
		return true
	}
	return len(text) <= 14 && slices.Contains([]string{"n/a", "n.a.", "none", "tbd", "tba", "not applicable"}, strings.ToLower(text))
}

// excerpt makes a cell's text short and safe enough to go into a reply.
func excerpt(text string, length int) string {
	if utf8.RuneCountInString(text) > length {
		text = string([]rune(text)[:length-1]) + "…"
	}
	return names.Tidy(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text))
}

func quote(text string) string { return "“" + excerpt(text, 40) + "”" }
