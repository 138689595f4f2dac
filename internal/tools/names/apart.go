package names

import (
	"fmt"
	"strings"
	"unicode"
)

// Numbered is a child's whole name, and a number that is theirs alone.
type Numbered struct {
	Name   string
	Number int
}

// shortestToSpell is the fewest letters that a surname needs for two to be shown.
const shortestToSpell = 4

// Apart returns, in the children's order, a public name for each child whose
// Short name another shares, and "" for the rest. A second letter of the surname
// is added where that is enough, as in "Emma St.", and otherwise the child's
// number, as in "Emma S. #12". Names that differ only in accents count as alike.
func Apart(children []Numbered) []string {
	all := make([]forms, len(children))
	shorts, longers := map[string]int{}, map[string]int{}
	for i, child := range children {
		f := formsOf(child.Name)
		all[i] = f
		shorts[f.shortKey]++
		longers[f.longerKey]++
	}
	apart := make([]string, len(children))
	for i, f := range all {
		switch {
		case shorts[f.shortKey] == 1:
		case f.longer != "" && longers[f.longerKey] == 1:
			apart[i] = f.longer
		default:
			apart[i] = fmt.Sprintf("%s #%d", f.short, children[i].Number)
		}
	}
	return apart
}

// ApartKeys returns all that [Apart] compares of a name. What it gives a child depends
// only on whether some other child has the same first key, and some other the same second.
func ApartKeys(name string) (short, longer string) {
	f := formsOf(name)
	return f.shortKey, f.longerKey
}

type forms struct{ short, longer, shortKey, longerKey string }

func formsOf(name string) forms {
	short, surname := shorten(name)
	f := forms{short: short, shortKey: unaccented(Key(short))}
	letters := []rune(strings.Map(casedLetter, surname))
	if len(letters) >= 2 && strings.HasSuffix(short, " "+initial(string(letters))) {
		f.longerKey = f.shortKey + " " + unaccented(string(letters[1]))
		if len(letters) >= shortestToSpell {
			f.longer = strings.TrimSuffix(short, ".") + string(unicode.ToLower(letters[1])) + "."
		}
	}
	return f
}

// casedLetter drops all but the letters of alphabets that have capitals. In
// other scripts, two letters can be most of a name.
func casedLetter(r rune) rune {
	if unicode.IsLower(r) || unicode.IsUpper(r) {
		return r
	}
	return -1
}
