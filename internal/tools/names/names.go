// Package names tidies, compares and shortens the short texts that people
// type: the names of children, schools, divisions and tournaments. It knows
// nothing of where they come from or where they are kept.
package names

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"contig/internal/tools/problem"
)

// MaxLength is the most characters that a name may have once it is tidied.
const MaxLength = 100

// Clean returns text in the form in which it is stored: see Tidy. It refuses
// control characters, broken Unicode and more than MaxLength characters with
// problem.InvalidInput. what is the bare noun for that message, such as "name".
func Clean(what, text string) (string, error) {
	if strings.ContainsRune(text, utf8.RuneError) {
		return "", problem.InvalidInput.Errorf("The %s has a damaged character that is not valid UTF-8. Type it again.", what)
	}
	for _, r := range text {
		if r == 0 {
			return "", problem.InvalidInput.Errorf("The %s has a NUL control character in it. Type it again.", what)
		}
		if unicode.IsControl(r) && !unicode.IsSpace(r) {
			return "", problem.InvalidInput.Errorf("The %s has a control character (%U) in it. Type it again.", what, r)
		}
	}
	text = Tidy(text)
	if length := utf8.RuneCountInString(text); length > MaxLength {
		return "", problem.InvalidInput.Errorf("The %s is too long: it has %d characters, and the most is %d.", what, length, MaxLength)
	}
	return text, nil
}

// Required is Clean for a name that may not be empty.
func Required(what, text string) (string, error) {
	text, err := Clean(what, text)
	if err == nil && text == "" {
		return "", problem.InvalidInput.Errorf("The %s is required, and may not be empty.", what)
	}
	return text, err
}

// Tidy composes text (NFC), trims it, makes each run of white space one space,
// and drops invisible characters other than the joiners that its script is
// spelled with. Unlike Clean, it refuses nothing.
func Tidy(text string) string {
	var out strings.Builder
	out.Grow(len(text))
	var base rune // what a joiner would attach to
	gap := false
	for _, r := range text {
		switch {
		case unicode.IsSpace(r) || r == brailleBlank:
			gap, base = out.Len() > 0, 0
		case isJoiner(r) && takesJoiner(base):
			out.WriteRune(r)
			base = 0
		case isInvisible(r):
		default:
			if gap {
				out.WriteByte(' ')
				gap = false
			}
			out.WriteRune(r)
			if r < utf8.RuneSelf || !unicode.IsMark(r) {
				base = r
			}
		}
	}
	return norm.NFC.String(out.String())
}

const brailleBlank = '\u2800'

func isJoiner(r rune) bool { return r == '\u200c' || r == '\u200d' || r == '\u180e' }

// takesJoiner is true for emoji, and for scripts such as Persian and Sinhala in
// which a joiner changes the spelling.
func takesJoiner(base rune) bool {
	if unicode.IsLetter(base) {
		return !unicode.In(base, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Common) && !isEastAsian(base)
	}
	return base > unicode.MaxLatin1 && unicode.In(base, unicode.So, unicode.Sk)
}

func isInvisible(r rune) bool {
	return r >= utf8.RuneSelf && unicode.In(r, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point)
}

// Key returns the same string for names that differ only in case, spacing,
// punctuation or the width of their letters, such as "St. Mary’s" and
// "st marys". Accents count: Lê and Le are different names. A key is for
// comparing, never for showing, and is empty only for an empty name.
func Key(text string) string {
	// A spacing accent is a common stand-in for an apostrophe, and NFKC would make a mark of it.
	text = strings.ReplaceAll(Tidy(text), "´", "'")
	text = norm.NFKC.String(cases.Fold().String(norm.NFKC.String(text)))

	var key strings.Builder
	var last rune
	parted := false
	for _, r := range text {
		switch {
		case r == '&':
			key.WriteString("and")
			last = r
		case r == '@' || r == '-' && key.Len() == 0:
			key.WriteRune(r)
			last = r
		case r == 'ʼ' || r == 'ʻ' || r == '`' || isJoiner(r):
		case unicode.IsPunct(r) || unicode.IsSpace(r):
			parted = true
		default:
			// "Grades 1-2" is not "Grades 12".
			if parted && unicode.IsDigit(last) && unicode.IsDigit(r) {
				key.WriteByte(' ')
			}
			key.WriteRune(r)
			last, parted = r, false
		}
	}
	if key.Len() == 0 {
		return text
	}
	return key.String()
}
