package names

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// particles join the word after them in a surname.
var particles = setOf(`de del della di da das do dos du la las le los van von der den ter ten bin bint binti ibn al el st st. mc mac y e`)

// SurnameLast turns round a name that is known to begin with the surname and has
// no comma: "Lind Ada", "de la Peña Gabriel", "GARCÍA LÓPEZ Ana María".
//
// "García López Ana" and "Lind Ada Marie" cannot be told apart, and sure is false
// for them. The last word is then taken for the given name, so that Short shows
// no surname. In a list that has middle names the last two are, but only if that
// still leaves room for a double surname before them.
func SurnameLast(name string, middleNames bool) (turned string, sure bool) {
	if allEastAsian(name) {
		return name, true
	}
	var words, after []string
	for i, word := range strings.Fields(strings.ReplaceAll(aside.ReplaceAllString(name, " "), ",", " ")) {
		if i > 0 && (len(word) > 2 && IsSuffix(word) || word == "Jr" || word == "II" || word == "IV" || !strings.ContainsFunc(word, unicode.IsLetter)) {
			after = append(after, word)
		} else {
			words = append(words, word)
		}
	}
	if len(words) < 2 {
		return name, false
	}
	// The given names begin somewhere from earliest to latest.
	earliest, latest := 1, len(words)-1
	for latest > 1 && utf8.RuneCountInString(strings.TrimSuffix(words[latest], ".")) == 1 {
		latest--
	}
	for earliest < latest && (particles[strings.ToLower(words[earliest-1])] || particles[words[earliest]]) {
		earliest++
	}
	at := latest
	switch capitals := slices.IndexFunc(words, func(word string) bool { return !inCapitals(word) }); {
	case capitals >= earliest && capitals <= latest:
		at, earliest, latest = capitals, capitals, capitals
	case middleNames && earliest+1 < latest && latest == len(words)-1:
		at--
	}
	return strings.Join(slices.Concat(words[at:], words[:at], after, aside.FindAllString(name, -1)), " "), earliest == latest
}

func inCapitals(word string) bool {
	return word == strings.ToUpper(word) && word != strings.ToLower(word)
}
