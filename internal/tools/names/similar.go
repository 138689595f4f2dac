package names

import (
	"slices"
	"strings"
	"unicode"
)

var (
	shortForms = map[string]string{
		"st": "saint", "ste": "saint", "sainte": "saint", "mt": "mount", "ft": "fort", "elem": "elementary", "el": "elementary",
		"es": "elementary", "ms": "middle", "hs": "high", "acad": "academy", "sch": "school", "jr": "junior", "sr": "senior",
		"cooperative": "coop", "preparatory": "prep", "homeschoolers": "homeschool", "homeschools": "homeschool",
		"n": "north", "s": "south", "e": "east", "w": "west",
	}
	unpunctuated = strings.NewReplacer("'", "", "’", "", "´", "", "`", "", "co-op", "coop", "co op", "coop")
	joiningWords = setOf(`the of and at for no number`)
	// stages tell apart the schools of one name, though people leave them out.
	stages = setOf(`elementary primary middle intermediate high junior senior upper lower`)
	// kinds say little about which school is meant.
	kinds = setOf(`school schools academy coop homeschool home group prep charter public catholic christian lutheran montessori
		classical community day magnet campus college parish`)
	// opposites are near in spelling and never slips for each other.
	opposites = setOf(`north south east west northeast northwest southeast southwest northern southern eastern western
		northside southside eastside westside mary mark marys marks ii iii iv vi vii`)
)

// schoolName is a school's name in the parts that Similar compares.
type schoolName struct {
	words   []string // all but the joining words
	own     []string // those that are no stage and no kind
	stages  []string
	numbers []string
}

// Similar reports whether two names with different Keys may be one school's:
// "St Mary" and "Saint Mary's School", a slip in typing, a missing
// "Elementary", or initials. It is for asking a person, never for merging. The
// order of a and b does not matter.
func Similar(a, b string) bool {
	x, y := parseSchool(a), parseSchool(b)
	return x.resembles(y) && Key(a) != Key(b)
}

func (x schoolName) resembles(y schoolName) bool {
	switch {
	case len(x.words) == 0 || len(y.words) == 0 || !slices.Equal(x.numbers, y.numbers):
		return false
	case x.abbreviates(y) || y.abbreviates(x):
		return true
	case len(x.stages) > 0 && len(y.stages) > 0 && !slices.Equal(x.stages, y.stages):
		return false
	case len(x.own) == 0 || len(y.own) == 0:
		return slices.EqualFunc(x.words, y.words, isSlip)
	}
	return strings.Join(x.own, "") == strings.Join(y.own, "") || slices.EqualFunc(x.own, y.own, isSlip) || x.shortens(y) || y.shortens(x)
}

func parseSchool(text string) (name schoolName) {
	if strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
		text = unaccented(Tidy(text))
	}
	text = unpunctuated.Replace(strings.ToLower(text))
	words := make([]string, 0, 8)
	spelled := false // the last word is single letters, as in "J. F. K."
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		if at := strings.IndexFunc(word, unicode.IsDigit); at >= 0 {
			name.numbers = append(name.numbers, strings.TrimLeft(strings.TrimRightFunc(word[at:], unicode.IsLetter), "0"))
			word = word[:at]
		}
		if len(word) == 1 && spelled {
			words[len(words)-1] += word
		} else if spelled = len(word) == 1; word != "" {
			words = append(words, word)
		}
	}
	for _, word := range words {
		if long, ok := shortForms[word]; ok {
			word = long
		}
		word = respelled(word)
		switch {
		case joiningWords[word]:
			continue
		case stages[word]:
			name.stages = append(name.stages, word)
		case !kinds[word]:
			name.own = append(name.own, word)
		}
		name.words = append(name.words, word)
	}
	return name
}

// respelled mends a slip in the words that most schools' names have.
func respelled(word string) string {
	for _, common := range []string{"elementary", "school", "academy"} {
		if word[0] == common[0] && isSlip(word, common) {
			return common
		}
	}
	return word
}

// abbreviates recognizes "LES" for "Lincoln Elementary School", and "JFK
// Elementary" for "John F. Kennedy Elementary".
func (x schoolName) abbreviates(y schoolName) bool {
	if len(x.own) != 1 || len(x.own[0]) < 2 || len(x.own[0]) > 6 {
		return false
	}
	initials := func(words []string) (letters string) {
		for _, word := range words {
			letters += string([]rune(word)[0])
		}
		return letters
	}
	if len(x.words) > 1 {
		return x.own[0] == initials(y.own) && (len(x.stages) == 0 || len(y.stages) == 0 || slices.Equal(x.stages, y.stages))
	}
	all := initials(y.words)
	return len(y.words) > 1 && (x.own[0] == all || x.own[0] == all+"s" || x.own[0] == initials(y.own))
}

// shortens recognizes "Kennedy" for "John F. Kennedy". A direction or a saint
// makes another school.
func (x schoolName) shortens(y schoolName) bool {
	extra := len(y.own) - len(x.own)
	return extra > 0 && len(x.own[len(x.own)-1]) > 4 && slices.Equal(x.own, y.own[extra:]) && !commonEndings[x.own[0]] &&
		!slices.ContainsFunc(y.own[:extra], func(word string) bool { return opposites[word] || word == "saint" || word == "new" })
}

var commonEndings = setOf(`valley creek ridge grove hills heights river street north south`)

// isSlip reports whether two words are the same but for a final s or one slip
// of the fingers. Short words are too often one letter from each other.
func isSlip(a, b string) bool {
	if a == b || len(a) > 2 && len(b) > 2 && (a == b+"s" || b == a+"s") {
		return true
	}
	if len(a)-len(b) > 3 || len(b)-len(a) > 3 || opposites[a] && opposites[b] {
		return false
	}
	if strings.HasSuffix(a, "s") && strings.HasSuffix(b, "s") {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	x, y := []rune(a), []rune(b)
	shorter, longer := min(len(x), len(y)), max(len(x), len(y))
	for len(x) > 0 && len(y) > 0 && x[0] == y[0] {
		x, y = x[1:], y[1:]
	}
	for len(x) > 0 && len(y) > 0 && x[len(x)-1] == y[len(y)-1] {
		x, y = x[:len(x)-1], y[:len(y)-1]
	}
	swapped := len(x) == 2 && len(y) == 2 && x[0] == y[1] && x[1] == y[0]
	return swapped && shorter >= 4 || len(x) <= 1 && len(y) <= 1 && longer >= 5
}
