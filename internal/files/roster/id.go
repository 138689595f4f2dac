package roster

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"contig/internal/tools/names"
	"contig/internal/tools/samechild"
)

var (
	idWords      = vocabularyOf(`id ids studentid identifier sid ssid upn matricula`)
	numberWords  = vocabularyOf(`number no num nr nbr code`)
	idCompanions = vocabularyOf(`external local state district school sis unique member roll admission`)
	// formattedNumber is an id that a spreadsheet shows as an amount, as in 1001.0 or 1,001.
	formattedNumber = regexp.MustCompile(`^(\d+|\d{1,3}(?:,\d{3})+)(?:[.,]00?)?$`)
	// roundedNumber is what a spreadsheet makes of a long id, as in 1.23457E+11.
	roundedNumber = regexp.MustCompile(`^\d([.,]\d+)?[eE]\+\d+$`)
)

// idCertainty ranks a heading as that of the school's own ids, or is 0. An id
// overrules a name, so a heading that may be over something else is only possible.
func idCertainty(h heading, words []string) certainty {
	words, _ = cutChildNumber(words)
	rest := numberWords.without(idWords.without(childWords.without(fillerWords.without(words))))
	switch {
	case len(idCompanions.without(rest)) > 0, slices.Contains(words, "of"):
		return 0
	case slices.Contains(rest, "school") && !h.child, slices.Contains(rest, "district") && !h.child: // the school's own number
		return 0
	case !idWords.anyOf(words):
		if (h.child || slices.Contains(rest, "admission")) && (numberWords.anyOf(words) || h.text[len(h.text)-1] == '#') {
			return possible
		}
		return 0
	case h.child || slices.Contains(rest, "external") || slices.Contains(words, "studentid"):
		return certain
	}
	return possible
}

// holdsIDs tells ids from the numbers that a form gives its answers, or a teacher
// her list. Those start again from 1 in the next file, with other children.
func (t table) holdsIDs(h heading) bool {
	return !t.mostly(h.column, func(text string) bool { return isDigits(text) && len(text) <= 2 || isYes(text) || isNo(text) }) && !t.numbersRows(h.column)
}

func (n *remarks) readID(text string) string {
	if roundedNumber.MatchString(text) || cellError.MatchString(text) {
		n.warn("A spreadsheet has made %s of the student id, so it is not used. Format its column as text, and type it again.", quote(text))
		return ""
	}
	if number := formattedNumber.FindStringSubmatch(text); number != nil {
		return strings.ReplaceAll(number[1], ",", "")
	}
	return n.cleanLabel("student id", text)
}

// dropSharedIDs takes an id from all the children of a school who share it, since it tells none of them apart.
func (d *draft) dropSharedIDs() {
	first := map[[2]string]int{}
	for i, child := range d.Children {
		if child.ExternalID == "" {
			continue
		}
		key := [2]string{names.Key(child.School), samechild.IDKey(child.ExternalID)}
		if at, shared := first[key]; shared {
			d.warn(child.Row, fmt.Sprintf("Row %d has the same student id, so the id is not used for either. If this is one child, delete a row.", d.Children[at].Row))
			d.Children[at].ExternalID, d.Children[i].ExternalID = "", ""
		} else {
			first[key] = i
		}
	}
}
