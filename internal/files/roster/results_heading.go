package roster

import (
	"slices"
	"strings"

	"contig/internal/files/spreadsheet"
)

var (
	sumWords   = vocabularyOf(`total totals tot ttl sum gesamt summe gesamtpunkte cumulative combined`)
	pointWords = vocabularyOf(`score scores points point pts pt marks punkte punktzahl puntos puntaje puntuacion`)
	finalWords = vocabularyOf(`final grand overall`)
	roundWords = vocabularyOf(`round rnd r rd game gm g match heat ronda runde manche spiel partie juego`)
	placeWords = vocabularyOf(`place placing placement pl rank ranking position pos standing finish finishing platz rang lugar puesto classement`)
	prizeWords = vocabularyOf(`ribbon award medal prize`)
	stateWords = vocabularyOf(`result results`)
	scopeWords = vocabularyOf(`school grade class division group age level tournament contig all rounds games earned scored`)
	// winnerWords head a column of names.
	winnerWords = vocabularyOf(`winner winners qualifier qualifiers finalist finalists`)
	numerals    = strings.Fields(`i ii iii iv v vi vii viii`)
)

// readResultHeadings is readHeadings for a spreadsheet of results, where "Place in
// grade" is no grade. A heading such as "2nd place" is over names, and its childNumber
// is the place.
func readResultHeadings(row spreadsheet.Row) []heading {
	headings := readHeadings(row)
	podium := 0
	for i, h := range headings {
		if f, rank := resultField(h.text); f != "" && h.field != fieldEmail {
			headings[i] = heading{column: h.column, text: h.text, field: f, certainty: rank}
		}
		if saysPlace(h.text) {
			podium++
		}
	}
	named := slices.ContainsFunc(headings, func(h heading) bool { return h.isName() && h.certainty == certain && !saysPlace(h.text) })
	// A child's row can have two ordinals too, but no heading beside them.
	isPodium := !named && podium > 1 && !slices.ContainsFunc(headings, func(h heading) bool { return h.field == "" && !saysPlace(h.text) })
	for i, h := range headings {
		switch {
		case isPodium && saysPlace(h.text):
			place, _ := parsePlace(h.text)
			headings[i] = heading{column: h.column, text: h.text, field: fieldName, certainty: certain, childNumber: place, child: true}
		case isPodium && h.field == fieldReserve:
			headings[i] = heading{column: h.column, text: h.text, field: fieldName, certainty: certain, childNumber: len(headings) + i, child: true}
		case named && isDigits(h.text) && len(h.text) == 1 && (h.text == "1" && i+1 < len(headings) && headings[i+1].text == "2" ||
			i > 0 && headings[i-1].field == fieldRound && isDigits(headings[i-1].text)):
			headings[i].field, headings[i].certainty = fieldRound, certain
		case !named && len(headings) > 1 && winnerWords.allOf(nameWords.without(fillerWords.without(wordsOf(h.text)))):
			headings[i].field, headings[i].certainty = fieldName, certain
		}
	}
	return headings
}

func resultField(text string) (field, certainty) {
	if len(text) > longestHeading {
		return "", 0
	}
	words := wordsOf(brackets.ReplaceAllString(text, " "))
	if isRound(words) || isRound(wordsOf(text)) {
		return fieldRound, certain
	}
	topic := slices.DeleteFunc(childWords.without(fillerWords.without(words)), isDigits)
	rest := finalWords.without(scopeWords.without(topic))
	countsGames := len(topic) == 2 && (slices.Contains(topic, "games") || slices.Contains(topic, "rounds"))
	switch {
	case sumWords.anyOf(rest) && len(sumWords.without(pointWords.without(rest))) == 0 && !countsGames,
		pointWords.allOf(rest) && finalWords.anyOf(topic):
		return fieldTotal, certain
	case pointWords.allOf(rest) && !slices.Contains(topic, "grade"):
		return fieldTotal, likely
	case placeWords.allOf(rest) && !looksLikePlace(text):
		return fieldPlace, certain
	case prizeWords.allOf(topic) && !looksLikePlace(text):
		return fieldPlace, possible
	case stateWords.allOf(finalWords.without(topic)):
		return fieldState, possible
	case finalWords.allOf(topic):
		return fieldTotal, possible
	}
	return "", 0
}

// isRound recognizes "Round 1", "R2", "Third game" and "Score 2", and not "Round 1 table".
func isRound(words []string) bool {
	number := func(word string) bool {
		return isDigits(word) && len(word) <= 2 || slices.Contains(cardinals, word) || slices.Contains(ordinals, word) || slices.Contains(numerals, word)
	}
	at := slices.IndexFunc(words, number)
	if at < 0 || !roundWords.anyOf(words) && (len(words) != 2 || at != 1 || !pointWords[words[0]]) {
		return false
	}
	// "3rd" and a lone "G3" are grades.
	if len(words) == 2 && (words[1] == "rd" || words[0] == "g") {
		return false
	}
	rest := slices.Delete(slices.Clone(words), at, at+1)
	return len(sumWords.without(pointWords.without(roundWords.without(fillerWords.without(rest))))) == 0
}

// settleResultHeadings uses the cells, and the other headings, to decide what
// a heading cannot say alone.
func (t *table) settleResultHeadings() {
	t.joinRoundTier()
	has := func(f field, rank certainty) int {
		return len(t.where(func(h heading) bool { return h.field == f && h.certainty == rank }))
	}
	rounds, totals, scores := has(fieldRound, certain), has(fieldTotal, certain), has(fieldTotal, likely)
	games := t.where(func(h heading) bool { return len(h.text) == 2 && h.text[0]|' ' == 'g' && isDigits(h.text[1:]) })
	for i := range t.headings {
		h := &t.headings[i]
		switch {
		case h.field == fieldState && t.mostly(h.column, func(text string) bool { return isProvisional(text) || strings.EqualFold(text, "final") }):
		case h.field == fieldState, h.field == fieldTotal && h.certainty == possible && !t.mostly(h.column, looksLikeScore):
			h.field = ""
			if t.mostly(h.column, saysPlace) {
				h.field = fieldPlace
			} else if t.mostly(h.column, looksLikeScore) {
				h.field = fieldTotal
			}
		case h.field == fieldPlace && h.certainty == possible && !t.mostly(h.column, func(text string) bool { return looksLikePlace(text) || unplaced[squeezed(text)] }):
			h.field = ""
		case h.field == fieldTotal && h.certainty == possible && rounds > 0 && totals > 0 && squeezed(h.text) == "final",
			h.field == fieldTotal && h.certainty == likely && rounds == 0 && scores > 1 && t.repeats(*h),
			len(games) > 1 && slices.Contains(games, *h):
			h.field = fieldRound
		}
	}
}

func (t table) repeats(h heading) bool {
	return slices.ContainsFunc(t.headings, func(other heading) bool { return other.column != h.column && strings.EqualFold(other.text, h.text) })
}

// joinRoundTier takes in a second row of headings that numbers the rounds under "Scores".
func (t *table) joinRoundTier() {
	if len(t.body) == 0 || len(t.body[0].Values) < 2 || len(t.body[0].Values) > maxHeadings {
		return
	}
	row := t.body[0]
	for i, value := range row.Values {
		f, _ := resultField(value.Text)
		if above := t.headingOf(value.Column); above.field.essential() || f == "" && value.Text != points(float64(i+1)) {
			return
		}
	}
	t.headings = t.where(func(h heading) bool { return row.At(h.column).Text == "" })
	for _, value := range row.Values {
		h := heading{column: value.Column, text: value.Text}
		if h.field, h.certainty = resultField(value.Text); h.field == "" {
			h.field, h.certainty = fieldRound, certain
		}
		t.headings = append(t.headings, h)
	}
	slices.SortFunc(t.headings, func(a, b heading) int { return a.column - b.column })
	t.body = t.body[1:]
}

func isProvisional(text string) bool { return strings.EqualFold(text, "provisional") }
