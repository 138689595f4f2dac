package roster

import (
	"regexp"
	"slices"
	"strings"

	"contig/internal/tools/names"
)

// surnameThenGiven matches the words of "Student (Last First)", "Name, surname
// first" and their like. In French and German, "Nom" and "Name" mean the surname.
var surnameThenGiven = regexp.MustCompile(`\b(?:(?:last|surname|lastname|lname|family)(?: names?)?(?: and| then| comma)? (?:first|given|firstname|forename|fname|christian)` +
	`|(?:nom|name|nachname|familienname|achternaam)(?: de famille)?(?: et| und| en)? (?:prenom|vorname|voornaam)|apellidos?(?: y)? nombre)s?\b`)

func saysSurnameFirst(headingWords []string) bool {
	words, _ := cutChildNumber(headingWords)
	return surnameThenGiven.MatchString(strings.Join(words, " "))
}

// isSurnameFirst goes by the organizer's word, or else by the heading.
func (l layout) isSurnameFirst(h heading) bool {
	if l.surnameFirst != nil {
		return *l.surnameFirst > 0 && (*l.surnameFirst == h.column || len(l.children) > 1)
	}
	return h.surnameFirst
}

// readName returns the child's name as it is stored, with the given name first.
func (r *reader) readName(e entry, s childColumns, n *remarks) string {
	if e.name() == "" && e[fieldLastName] != "" {
		n.fail("There is no first name.")
		return ""
	}
	name := n.cleanName(joinName(e.name(), e[fieldLastName]))
	h := r.table.headingOf(s.columns[fieldName])
	// A name with a comma has been turned round already.
	if name == "" || !r.layout.isSurnameFirst(h) || e[fieldLastName] != "" || looksLikeName(e.name()) && names.GivenFirst(e.name()) != e.name() {
		return name
	}
	turned, sure := names.SurnameLast(name, slices.Contains(wordsOf(h.text), "middle"))
	if !sure {
		n.warn("%s does not show where the last name ends, and was read as %s. To be sure, write it as “Lindqvist, Ada”.", quote(name), quote(turned))
	}
	return turned
}
