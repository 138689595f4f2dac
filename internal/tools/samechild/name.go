package samechild

import (
	"slices"
	"strings"
	"unicode"

	"contig/internal/tools/names"
)

// name is a child's name in the forms that are compared.
type name struct {
	key            string
	words          []word // at least one
	joined, sorted string // the plain words run together, in their own order and in the alphabet's
	digits         string
}

type word struct {
	plain       string
	letters     []rune
	sound       []rune
	formal      string // the name that this is short for, or else itself
	hasAlphabet bool   // in other scripts, one character is a whole syllable or name
}

func parseName(text string) name {
	n := name{key: names.Key(text)}
	plain := names.PlainWords(text)
	if len(plain) == 0 {
		plain = []string{n.key}
	}
	for _, w := range plain {
		n.words = append(n.words, word{
			plain: w, letters: []rune(w), sound: slices.Compact([]rune(sounds.Replace(w))), formal: formalName(w),
			hasAlphabet: strings.ContainsFunc(text, func(r rune) bool {
				return unicode.IsLower(r) || unicode.IsUpper(r) || unicode.In(r, unicode.Arabic, unicode.Hebrew)
			}),
		})
	}
	n.joined = strings.Join(plain, "")
	slices.Sort(plain)
	n.sorted = strings.Join(plain, "")
	n.digits = strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsDigit(r) }), " ")
	return n
}

// sounds evens out the spellings that are heard alike, as in Sophia and Sofia, or Wu and Woo.
var sounds = strings.NewReplacer("ph", "f", "ck", "k", "ch", "k", "sh", "sh", "th", "t", "c", "k", "z", "s", "oo", "u", "ee", "i", "ie", "i", "ey", "i", "y", "i")

func (n name) given() string   { return n.words[0].plain }
func (n name) surname() string { return n.words[len(n.words)-1].plain }

// searchKeys are such that like names share one, and few others do.
func (n name) searchKeys() []string {
	start := func(w word, count int) string { return string(w.sound[:min(len(w.sound), count)]) }
	first, last := n.words[0], n.words[len(n.words)-1]
	keys := []string{
		n.joined, n.sorted, n.given() + " " + start(last, 1), start(first, 1) + " " + n.surname(), start(first, 2) + " " + start(last, 2), n.given(), n.surname(),
	}
	if len(n.words) == 1 {
		keys = append(keys, start(first, 1))
	}
	for i := range keys {
		keys[i] += n.digits
	}
	return keys
}

// nameStep is the cost of one step between names, which outweighs a grade or a result.
const nameStep = 10

// compareNames gives no reason for names that are not alike.
func compareNames(a, b name) (reason Reason, cost int) {
	if len(a.words) > len(b.words) {
		a, b = b, a
	}
	switch {
	case a.key == "" || a.digits != b.digits: // "Player 1" is not "Player 2"
		return "", 0
	case a.key == b.key:
		return SameName, 0
	case a.joined == b.joined:
		return Accents, nameStep
	case a.sorted == b.sorted:
		return Swapped, 2 * nameStep
	}
	given := compareWords(a.words[0], b.words[0])
	if given == unlike {
		return "", 0
	}
	if len(a.words) == 1 && len(b.words) > 1 {
		if given == initial {
			return "", 0
		}
		return FirstName, (8 + int(given)) * nameStep
	}
	// Each further word of the shorter name must be in the longer, in order.
	worst, steps, rest := given, int(given), b.words[1:]
	for _, w := range a.words[1:] {
		best, at := unlike, 0
		for i, other := range rest {
			if near := compareWords(w, other); near < best {
				best, at = near, i
			}
		}
		if best == unlike {
			return "", 0
		}
		worst, steps, rest = max(worst, best), steps+int(best), rest[at+1:]
	}
	switch {
	case steps > int(initial):
		return "", 0
	case worst >= shortForm || len(a.words) < len(b.words):
		return Shortened, (3 + steps) * nameStep
	}
	return Spelling, (2 + steps) * nameStep
}

// nearness is how far apart two words are. A name's words may be as far apart in all as one initial is.
type nearness int

const (
	equal nearness = iota
	soundAlike
	oneSlip
	shortForm
	initial
	unlike
)

func compareWords(a, b word) nearness {
	if len(a.letters) > len(b.letters) {
		a, b = b, a
	}
	begins := strings.HasPrefix(b.plain, a.plain)
	switch {
	case a.plain == b.plain:
		return equal
	case !a.hasAlphabet || !b.hasAlphabet:
		return unlike
	case len(a.letters) == 1 && begins:
		return initial
	case slices.Equal(a.sound, b.sound):
		return soundAlike
	case len(b.letters) >= 3 && isSlip(a.letters, b.letters), len(a.sound) >= 4 && isSlip(a.sound, b.sound):
		return oneSlip
	case begins || a.formal == b.formal:
		return shortForm
	}
	return unlike
}

// isSlip reports whether two words differ by one letter, or by two that changed places.
func isSlip(x, y []rune) bool {
	for len(x) > 0 && len(y) > 0 && x[0] == y[0] {
		x, y = x[1:], y[1:]
	}
	for len(x) > 0 && len(y) > 0 && x[len(x)-1] == y[len(y)-1] {
		x, y = x[:len(x)-1], y[:len(y)-1]
	}
	return len(x) <= 1 && len(y) <= 1 || len(x) == 2 && len(y) == 2 && x[0] == y[1] && x[1] == y[0]
}
