package roster

import (
	"slices"
	"strings"

	"contig/internal/files/spreadsheet"
)

// A spreadsheet says who may be shown in one of two ways: a consent column, in
// which a child needs a yes, or a hidden column, in which a yes hides the child.
// Any doubt hides, since that is the mistake that can be taken back.

var (
	publicityWords = vocabularyOf(`photo photos photograph photographs photography photographed picture pictures image images media video
		publicity public publicly publish published publication publishing website web online internet post posted foto fotos`)
	permitWords = vocabularyOf(`consent consents permission permissions authorization authorisation einwilligung permiso autorisation`)
	agreeWords  = vocabularyOf(`ok okay may can allow allowed agree agreed approve approved accept accepted grant granted give given signed release waiver`)
	hideWords   = vocabularyOf(`hide hidden private unlisted anonymous withhold withheld optout`)
	refuseWords = vocabularyOf(`no not don t dont never out without deny denied decline declined refuse refused disagree non nein
		restriction restrictions restricted`)
	consentNoise = vocabularyOf(`parental form received name names show list listed page results standings from keep opt y n yes`)
	// paperwork is a column about the consent form, with no answer in it.
	paperwork = vocabularyOf(`date signature by upload`)

	yesOrNo = strings.NewReplacer(" yes no ", " ", " yes or no ", " ")
)

// consentField recognizes both kinds of column. all includes what the heading has
// in brackets. A heading that speaks both of consent and of refusing it, as in
// "Photo consent (tick to opt out)", is only likely, and its sense has to be asked.
func consentField(topic, all []string) (field, certainty) {
	refuses := hideWords.anyOf(all) || refuseWords.anyOf(strings.Fields(yesOrNo.Replace(" "+strings.Join(all, " ")+" ")))
	permits, publicity := permitWords.anyOf(topic) || agreeWords.anyOf(topic), publicityWords.anyOf(topic)
	rest := topic
	for _, known := range []vocabulary{publicityWords, permitWords, agreeWords, hideWords, refuseWords, consentNoise, parentWords} {
		rest = known.without(rest)
	}
	switch plain := len(rest) == 0; {
	case paperwork.anyOf(topic) && len(topic) <= 4, schoolWords.anyOf(topic) && !permits:
	case nameWords.anyOf(topic) && slices.Contains(all, "as") && !permitWords.anyOf(topic): // "Name as it may appear online"
	case permits && (publicity || plain && permitWords.anyOf(topic)):
		if refuses {
			return fieldConsent, likely
		}
		return fieldConsent, certain
	case refuses && (publicity && (plain || !nameWords.anyOf(topic)) || plain && (hideWords.anyOf(topic) || slices.Contains(topic, "opt"))):
		return fieldHidden, certain
	case publicity && plain && !slices.Equal(topic, []string{"online"}):
		return fieldConsent, possible
	}
	return "", 0
}

// parseConsent understands "yes", "I agree" and "No, please do not".
func parseConsent(text string) (given, ok bool) {
	words := wordsOf(excerpt(text, longestHeading))
	switch {
	case isNo(text), refuseWords.anyOf(words), hideWords.anyOf(words):
		return false, true
	case isYes(text), len(words) > 0 && len(words[0]) > 1 && isYes(words[0]), agreeWords.allOf(words), permitWords.allOf(words),
		len(words) > 1 && (words[0] == "i" || words[0] == "we" || permitWords[words[0]]) && (agreeWords[words[1]] || permitWords[words[1]]):
		return true, true
	}
	return false, false
}

// assignConsent gives each child a column of each kind. Further questions, such
// as one for photos and one for the website, hold for every child on the row.
func (l *layout) assignConsent(t table) {
	for _, f := range []field{fieldConsent, fieldHidden} {
		var own []heading
		for _, h := range t.where(func(h heading) bool { return h.field == f }) {
			switch {
			// "Photo" may be over the names of files.
			case h.certainty == possible && !t.mostly(h.column, func(text string) bool { return isYes(text) || isNo(text) }):
				continue
			case len(own) == 0 || len(l.children) > 1 && (h.childNumber > 0 || h.text == own[0].text):
				own = append(own, h)
			default:
				l.moreConsent = append(l.moreConsent, h)
			}
			if h.certainty == likely {
				l.couldBe[h.column] = []field{fieldConsent, fieldHidden}
			}
		}
		l.assign(f, own)
	}
}

// readHidden reports whether any of a child's columns keeps them from the public.
func (r *reader) readHidden(row spreadsheet.Row, s childColumns, n *remarks) (hidden bool) {
	own := []heading{{column: s.columns[fieldConsent], field: fieldConsent}, {column: s.columns[fieldHidden], field: fieldHidden}}
	for _, h := range append(own, r.layout.moreConsent...) {
		text := row.At(h.column).Text
		switch {
		case h.column == 0:
		case r.layout.couldBe[h.column] != nil:
			hidden = true
		case h.field == fieldHidden:
			hidden = hidden || !isPlaceholder(text) && !isNo(text)
		default:
			given, ok := parseConsent(text)
			if !ok && !hidden {
				n.warn("%s has no clear yes or no, so the child is hidden from the public page.", describe(r.table.headingOf(h.column)))
			}
			hidden = hidden || !given
		}
	}
	return hidden
}

// answerConsent takes a choice about a column in doubt for the answer, which
// holds for every such column and displaces no other. It reports whether c was one.
func (l *layout) answerConsent(c choice) bool {
	if rivals := l.couldBe[c.column]; !slices.Contains(rivals, fieldHidden) || !slices.Contains(rivals, c.field) {
		return false
	}
	for i, h := range l.moreConsent {
		if l.couldBe[h.column] != nil {
			l.moreConsent[i].field = c.field
		}
	}
	for _, s := range l.children {
		if column := s.columns[fieldConsent]; l.couldBe[column] != nil {
			delete(s.columns, fieldConsent)
			if other := s.columns[c.field]; other > 0 {
				l.moreConsent = append(l.moreConsent, heading{column: other, field: c.field})
			}
			s.columns[c.field] = column
		}
	}
	clear(l.couldBe)
	return true
}
