package names

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Short returns the form of a child's name that public pages show: "Ada L." for
// "Ada Lindqvist" or "Lindqvist, Ada". It keeps one given name and one initial.
// Where the surname may be the first word, as in "Nguyễn Thị Ánh", it keeps
// initials alone, and of a Chinese, Japanese or Korean name the last character:
// "*明". A name of one word is taken for a given name.
func Short(name string) string {
	short, _ := shorten(name)
	return short
}

// shorten also returns the word whose initial follows the given name, if one does.
func shorten(name string) (short, surname string) {
	name = Tidy(name)
	if bare := Tidy(aside.ReplaceAllString(name, " ")); bare != "" {
		name = bare
	}
	name, _, _ = strings.Cut(name, "@")
	name = GivenFirst(name)
	if allEastAsian(name) {
		return shortEastAsian(name), ""
	}

	words := nameWords(name)
	for len(words) > 1 && IsSuffix(words[len(words)-1]) && (len(words) > 2 || len(words[1]) > 1) {
		words = words[:len(words)-1]
	}
	if len(words) == 0 {
		return "", ""
	}
	first, last := words[0], words[len(words)-1]
	switch {
	case allEastAsian(first):
		return shortEastAsian(first), ""
	case len(words) == 1:
		return first, ""
	case mayBeSurname(words):
		return strings.TrimSpace(initial(first) + " " + initial(last)), ""
	}
	return strings.TrimSpace(first + " " + initial(last)), last
}

// aside matches a nickname or a note inside a name.
var aside = regexp.MustCompile(`\([^)]*\)|（[^）]*）|\[[^\]]*\]|"[^"]*"|“[^”]*”`)

// GivenFirst turns "Lindqvist, Ada" into "Ada Lindqvist", and "Okafor, Ben, Jr."
// into "Ben Okafor Jr.". It returns any other name as it is.
func GivenFirst(name string) string {
	var parts, suffixes []string
	for part := range strings.FieldsFuncSeq(name, func(r rune) bool { return r == ',' || r == '，' || r == '،' }) {
		switch part = strings.TrimSpace(part); {
		case part == "":
		case len(parts) > 0 && len(part) > 1 && IsSuffix(part):
			suffixes = append(suffixes, part)
		default:
			parts = append(parts, part)
		}
	}
	if len(parts) < 2 {
		return name
	}
	given := strings.Fields(strings.Join(parts[1:], " "))
	if last := given[len(given)-1]; len(given) > 1 && len(last) > 1 && IsSuffix(last) {
		given, suffixes = given[:len(given)-1], append(suffixes, last)
	}
	return strings.Join(append([]string{FullName(strings.Join(given, " "), parts[0])}, suffixes...), " ")
}

// FullName joins a given name and a surname in the order that their script uses.
func FullName(given, surname string) string {
	if allEastAsian(given) && allEastAsian(surname) {
		return surname + given
	}
	return strings.TrimSpace(given + " " + surname)
}

// allEastAsian reports whether name is written wholly in Chinese, Japanese or
// Korean characters, and so begins with the surname. A foreign name, whose words
// are parted by a middle dot, is not.
func allEastAsian(name string) bool {
	return name != "" && !strings.ContainsFunc(name, func(r rune) bool {
		return r != ' ' && !isEastAsian(r) && !unicode.Is(unicode.Variation_Selector, r)
	})
}

func isEastAsian(r rune) bool {
	return r == 'ー' || r >= 0x1100 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul)
}

// shortEastAsian keeps one character because a surname can have up to four, and
// nothing marks where it ends.
func shortEastAsian(name string) string {
	name = strings.TrimRightFunc(name, unicode.IsMark)
	last, size := utf8.DecodeLastRuneInString(name)
	rest := name[:len(name)-size]
	if rest == "" || strings.ContainsRune(rest, last) || strings.HasSuffix(rest, " ") && strings.ContainsRune(oneCharacterSurnames, last) {
		return "*"
	}
	return "*" + string(last)
}

// nameWords also parts words that were typed with no space: "ada.lindqvist",
// "AdaLindqvist", "Ada李".
func nameWords(name string) []string {
	var spaced strings.Builder
	var last rune
	length := 0
	for _, r := range name {
		inWord := unicode.In(r, unicode.L, unicode.M, unicode.N, unicode.Pd) || isJoiner(r) || strings.ContainsRune("'’", r)
		if !inWord {
			r, length = ' ', -1
		}
		hump := length >= 3 && unicode.IsLower(last) && unicode.IsUpper(r)
		if hump || unicode.IsLetter(r) && unicode.IsLetter(last) && isEastAsian(r) != isEastAsian(last) {
			spaced.WriteByte(' ')
			length = 0
		}
		spaced.WriteRune(r)
		last = r
		length++
	}
	words := slices.DeleteFunc(strings.Fields(spaced.String()), func(word string) bool {
		return !strings.ContainsFunc(word, unicode.IsLetter)
	})
	if len(words) == 0 {
		return slices.DeleteFunc([]string{name}, func(name string) bool { return name == "" })
	}
	return words
}

// mayBeSurname reports whether the first of several words is unsafe to show.
func mayBeSurname(words []string) bool {
	first := words[0]
	if utf8.RuneCountInString(first) == 1 || leadingSurnames[unaccented(first)] {
		return true
	}
	// Lists in much of Europe and Asia put the surname first, in capitals.
	if len(first) > 2 && inCapitals(first) && !inCapitals(words[len(words)-1]) {
		return true
	}
	return slices.ContainsFunc(words[1:], func(word string) bool {
		return slices.ContainsFunc(strings.Split(word, "-"), func(part string) bool { return strings.EqualFold(part, first) })
	})
}

// initial is empty where one character would be a whole surname.
func initial(word string) string {
	for _, r := range word {
		if isEastAsian(r) && !unicode.Is(unicode.Katakana, r) {
			break
		}
		if unicode.IsLetter(r) {
			return string(unicode.ToTitle(r)) + "."
		}
	}
	return ""
}

// IsSuffix reports whether word is one that follows a surname, such as "Jr." or "III".
func IsSuffix(word string) bool {
	word = strings.TrimSuffix(strings.TrimSpace(word), ".")
	return slices.Contains([]string{"jr", "jnr", "sr", "snr", "ii", "iii", "iv", "2nd", "3rd", "4th"}, strings.ToLower(word)) || word == "V"
}
