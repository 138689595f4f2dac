package roster

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"contig/internal/files/spreadsheet"
)

// decimalMarks is the set of marks that a table is seen to put before decimals.
type decimalMarks int

const (
	decimalPoint decimalMarks = 1 << iota
	decimalComma
)

var (
	scoreText    = regexp.MustCompile(`(?i)^([-−+]?)(\d[\d.,' ’]*|[.,]\d+)(?:(?:pts?|pkt|points?|puntos|punkte)\.?)?$`)
	groupedScore = regexp.MustCompile(`^([1-9]\d{0,2}(?:(?:,\d{3})+|(?:\.\d{3})+|(?:[ '’]\d{3})+))([.,]\d+)?$`)
	plainScore   = regexp.MustCompile(`^\d*[.,]?\d*$`)
	twoWayScore  = regexp.MustCompile(`^[1-9]\d{0,2}[.,]\d{3}$`)

	absenceWords = vocabularyOf(`a ab abs absent away sick ill x dns dnp dnf dq disqualified noshow didnotplay notplayed left
		leftearly late missed out wd withdrew withdrawn forfeit`)
	placeNoise = vocabularyOf(`st nd rd th t tie tied for joint equal eq shared place pl rank no o a e er re eme platz lugar prize ribbon medal`)
	placeNames = map[string]int{"winner": 1, "champion": 1, "gold": 1, "runnerup": 2, "silver": 2, "bronze": 3}
	medals     = []string{"🥇", "🥈", "🥉"}
	unplaced   = vocabularyOf(`participant participation participated hm honorablemention honourablemention unplaced`)
)

// scoreDigits returns the number in a score such as "93,5 pts" as it is written.
func scoreDigits(text string) (digits string, negative bool) {
	if len(text) > longestLevel {
		return "", false
	}
	parts := scoreText.FindStringSubmatch(strings.Replace(plainLevel(text), " 1/2", ".5", 1))
	if parts == nil {
		return "", false
	}
	return strings.TrimSpace(parts[2]), parts[1] != "" && parts[1] != "+"
}

// parse reads a score. Where only one mark could be meant by "1,234" or
// "1.234", it is the one in m. Otherwise it gives false, but for the likes of
// "66.667", which is too high for thousands of points.
func (m decimalMarks) parse(text string) (float64, bool) {
	digits, negative := scoreDigits(text)
	grouped := groupedScore.FindStringSubmatch(digits)
	if twoWayScore.MatchString(digits) {
		comma := strings.Contains(digits, ",")
		if (comma || digits[1] == '.') && m != decimalComma && m != decimalPoint {
			return 0, false
		}
		if comma == (m == decimalComma) {
			grouped = nil
		}
	}
	if grouped != nil {
		digits = strings.Join(wordsOf(grouped[1]), "") + grouped[2]
	}
	score, err := strconv.ParseFloat(strings.Replace(digits, ",", ".", 1), 64)
	if negative && score != 0 {
		score = -score
	}
	return score, err == nil
}

func looksLikeScore(text string) bool {
	_, ok := decimalPoint.parse(text)
	return ok
}

func marksIn(rows []spreadsheet.Row, columns []int) (m decimalMarks) {
	for _, row := range rows {
		for _, value := range row.Values {
			if !strings.ContainsAny(value.Text, ".,") || !slices.Contains(columns, value.Column) {
				continue
			}
			switch digits, _ := scoreDigits(value.Text); {
			case !plainScore.MatchString(digits), twoWayScore.MatchString(digits):
			case strings.Contains(digits, ","):
				m |= decimalComma
			case strings.Contains(digits, "."):
				m |= decimalPoint
			}
		}
	}
	return m
}

// readScore returns nil for a cell that gives no score, with a problem unless
// it is blank or says that the child did not play. what is the cell's name, such as "total".
func (n *remarks) readScore(what string, value spreadsheet.Value, marks decimalMarks) *float64 {
	score, ok := marks.parse(value.Text)
	digits, _ := scoreDigits(value.Text)
	switch {
	case value.Uncalculated:
		n.fail("The %s is a formula that was saved without its result. Open the workbook and save it again.", what)
	case ok && math.Abs(score) > MaxTotal:
		n.fail("The %s, %s, is more than 100,000 points. Check it.", what, quote(value.Text))
	case ok:
		return &score
	case saysNoScore(value.Text):
	case twoWayScore.MatchString(digits):
		whole, rest := digits[:len(digits)-4], digits[len(digits)-3:]
		n.fail("The %s, %s, could have thousands or decimals. Write %s%s, or %s.%s.", what, quote(value.Text), whole, rest, whole, rest[:2])
	default:
		n.fail("The %s, %s, is not a number of points. Write one number, such as 93 or 93.5.", what, quoteCell(value.Text))
	}
	return nil
}

// quoteCell is quote for a cell that may have slipped over from a private column.
func quoteCell(text string) string {
	switch {
	case strings.Contains(text, "@"):
		return "an e-mail address"
	case looksLikeDate(text):
		return "a date"
	}
	return quote(text)
}

func squeezed(text string) string {
	if len(text) > longestLevel {
		return ""
	}
	return strings.Join(wordsOf(text), "")
}

func isBye(text string) bool { return squeezed(text) == "bye" }

func saysNoScore(text string) bool {
	return isPlaceholder(text) || isBye(text) || absenceWords[squeezed(text)]
}

// parsePlace understands 1, 1., 1st, first, T2, =2, 2nd (tie) and Winner.
func parsePlace(text string) (int, bool) {
	if len(text) > longestLevel {
		return 0, false
	}
	if at := slices.Index(medals, text); at >= 0 {
		return at + 1, true
	}
	text = plainLevel(text)
	if number := wholeNumber.FindStringSubmatch(text); number != nil {
		return numberIn(number[1], 1, MaxChildren)
	}
	words := placeNoise.without(wordsOf(text))
	if place, named := placeNames[strings.Join(words, "")]; named {
		return place, true
	}
	if len(words) != 1 || strings.ContainsAny(text, "?+<>") || strings.IndexAny(text, "-−–.") == 0 {
		return 0, false
	}
	if place := slices.Index(ordinals, words[0]); place > 0 {
		return place, true
	}
	return numberIn(words[0], 1, MaxChildren)
}

func looksLikePlace(text string) bool {
	_, ok := parsePlace(text)
	return ok
}

// saysPlace is for a place that no row counter would write.
func saysPlace(text string) bool {
	return looksLikePlace(text) && !isDigits(strings.Trim(text, "#.()")) && !looksLikeScore(text)
}

func (n *remarks) readPlace(text string) *int {
	if place, ok := parsePlace(text); ok {
		return &place
	}
	if !saysNoScore(text) && !unplaced[squeezed(text)] || text == "=" {
		n.fail("The place, %s, is not one that can be read. Write one number from 1, such as 2 or 2nd; children who tie share a number.", quoteCell(text))
	}
	return nil
}

// tidyScore takes off the noise that adding binary fractions leaves.
func tidyScore(score float64) float64 { return math.Round(score*1e6)/1e6 + 0 }

func points(score float64) string { return strconv.FormatFloat(tidyScore(score), 'f', -1, 64) }
