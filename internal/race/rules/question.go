package rules

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"contig/internal/tools/names"
)

// QuestionCard is one card of a deck.
type QuestionCard struct {
	Text   string `json:"text" example:"6 × 7"`
	Answer string `json:"answer" example:"42" doc:"A whole or decimal number is tapped on a keypad. An opponent judges any other answer."`
}

// maxKeys is the length of the longest number that a child is asked to tap.
const maxKeys = 12

var (
	plainNumber = regexp.MustCompile(`^([+-]?)(\d*)(?:\.(\d+))?$`)
	minusSigns  = strings.NewReplacer("−", "-", "–", "-")
)

// number spells a number in one way, so that 0.50 is .5. Text with a comma is
// not a number, since 1,250 means two things.
func number(text string) (string, bool) {
	parts := plainNumber.FindStringSubmatch(minusSigns.Replace(width.Fold.String(strings.TrimSpace(text))))
	if parts == nil || parts[2]+parts[3] == "" {
		return "", false
	}
	digits := cmp.Or(strings.TrimLeft(parts[2], "0"), "0")
	if fraction := strings.TrimRight(parts[3], "0"); fraction != "" {
		digits += "." + fraction
	}
	if parts[1] == "-" && digits != "0" {
		digits = "-" + digits
	}
	return digits, len(digits) <= maxKeys
}

// Judged reports whether an opponent must judge the answer, because no keypad can give it.
func (c QuestionCard) Judged() bool {
	_, tappable := number(c.Answer)
	return !tappable
}

// Accepts reports whether an answer is this card's: the same number, or the same
// words. Punctuation counts only among digits, where 1/2 is not 1.2.
func (c QuestionCard) Accepts(given string) bool {
	if want, ok := number(c.Answer); ok {
		got, _ := number(given)
		return got == want
	}
	if strings.ContainsAny(c.Answer, "0123456789") {
		return strings.EqualFold(names.Tidy(given), c.Answer)
	}
	return names.Key(given) == names.Key(c.Answer)
}

// NeedsSigns reports whether a deck's keypad needs a minus and a decimal point.
// It holds for the whole deck, so that the keys give no answer away.
func NeedsSigns(cards []QuestionCard) bool {
	return slices.ContainsFunc(cards, func(c QuestionCard) bool {
		digits, ok := number(c.Answer)
		return ok && strings.ContainsAny(digits, "-.")
	})
}

// DoubledDigits lists the digits that some answer has twice running, as 144 has 4. Only
// their keys need take two quick taps. Like NeedsSigns, it holds for the whole deck.
func DoubledDigits(cards []QuestionCard) (doubled string) {
	var tapped []string
	for _, card := range cards {
		if !card.Judged() {
			tapped = append(tapped, width.Fold.String(card.Answer))
		}
	}
	all := strings.Join(tapped, " ")
	for _, digit := range strings.Split("0123456789", "") {
		if strings.Contains(all, digit+digit) {
			doubled += digit
		}
	}
	return doubled
}

// BuiltInDeck is a deck that every server has.
type BuiltInDeck struct {
	ID        string         `json:"id" example:"easy"`
	Name      string         `json:"name" example:"Easy times tables"`
	About     string         `json:"about" example:"2, 3, 4 and 5 times"`
	Questions []QuestionCard `json:"questions"`
}

// Decks returns the built-in decks. Each fills its printed pages of 18 cards.
func Decks() []BuiltInDeck {
	easy := products([]int{2, 3, 4, 5}, []int{2, 3, 4, 5, 6, 7, 8, 9, 10})
	hard := append(products([]int{6, 7, 8, 9}, []int{3, 4, 6, 7, 8, 9, 11, 12}), products([]int{11, 12}, []int{11, 12})...)
	return []BuiltInDeck{
		{"easy", "Easy times tables", "2, 3, 4 and 5 times", easy},
		{"hard", "Hard times tables", "6, 7, 8 and 9 times, and up to 12 × 12", hard},
		{"combined", "All the times tables", "Easy and hard, shuffled together", slices.Concat(easy, hard)},
		{"addition", "Addition", "Sums up to 9 + 9, for younger children", sums()},
	}
}

func products(tables, factors []int) (cards []QuestionCard) {
	for _, a := range tables {
		for _, b := range factors {
			cards = append(cards, QuestionCard{fmt.Sprintf("%d × %d", a, b), strconv.Itoa(a * b)})
		}
	}
	return cards
}

// sums has each pair once, about half of them with the larger number first.
func sums() (cards []QuestionCard) {
	for low := 2; low <= 9; low++ {
		for high := low; high <= 9; high++ {
			a, b := low, high
			if (a+b)%2 == 1 {
				a, b = b, a
			}
			cards = append(cards, QuestionCard{fmt.Sprintf("%d + %d", a, b), strconv.Itoa(a + b)})
		}
	}
	return cards
}
