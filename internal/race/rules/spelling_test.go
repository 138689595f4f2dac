package rules

import (
	"os"
	"testing"

	"contig/internal/files/spreadsheet"
	"contig/internal/testkit/filetest"
)

func TestAListOfWordsIsASpellingDeck(t *testing.T) {
	plain, err := os.ReadFile("testdata/spelling-words.txt")
	noError(t, err)
	var cards []QuestionCard
	var cells [][]spreadsheet.Cell
	for _, word := range []string{"because", "friend", "through", "neighbor"} {
		cards, cells = append(cards, QuestionCard{"Spell " + word, word}), append(cells, []spreadsheet.Cell{spreadsheet.Text(word)})
	}
	workbook, err := filetest.XLSX(spreadsheet.Table{Name: "Words", Rows: cells})
	noError(t, err)
	weeks, err := filetest.XLSX(
		spreadsheet.Table{Name: "Read me", Rows: [][]spreadsheet.Cell{{spreadsheet.Text("Ten minutes a day is enough.")}}},
		spreadsheet.Table{Name: "Week 1", Rows: append([][]spreadsheet.Cell{{spreadsheet.Text("Word")}}, cells[:2]...)},
		spreadsheet.Table{Name: "Week 2", Rows: append([][]spreadsheet.Cell{{spreadsheet.Text("Word"), spreadsheet.Text("Remarks")}}, cells[2:]...)},
	)
	noError(t, err)
	for name, c := range map[string]struct {
		file     string
		warnings []int
	}{
		"plain":               {string(plain), nil},
		"a workbook":          {string(workbook), nil},
		"a worksheet a week":  {string(weeks), []int{1}},
		"a heading":           {"Week 3\n\nSpelling words:\n" + string(plain), nil},
		"a title":             {"Week 3 spelling\n" + string(plain), []int{1}},
		"a title apart":       {"Oak Hill School\n\n" + string(plain), []int{1}},
		"two weeks, a repeat": {"because\nfriend\nWeek 4\nthrough\nneighbor\nFriend\n", []int{3, 6}},
		"numbered":            {"1. because\n2) friend\n3 through\n4.neighbor\n", nil},
		"numbered in cells":   {"1.\tbecause\n2.\tfriend\n3.\tthrough\n4.\tneighbor\n", nil},
		"bullets":             {"• because\r\n- friend\r\n\r\n* through \r\nSpell neighbor", nil},
		"one line":            {"because, friend, through, neighbor\n", nil},
		"among other columns": {"#,Word,Sentence\n1,because,Just because.\n2,friend,\n3,through,\n4,neighbor,\n", nil},
	} {
		t.Run(name, func(t *testing.T) {
			reading, err := ReadDeck([]byte(c.file))
			noError(t, err)
			want(t, "cards", reading.Questions, cards)
			want(t, "warnings", rowsOf(reading.Warnings), c.warnings)
		})
	}
}

func TestWhatOnlyLooksLikeAHeadingOrAListOfWords(t *testing.T) {
	for file, answers := range map[string][]string{
		"ice cream\nword\nlist\ndon’t\nmother-in-law\ncafé\n": {"ice cream", "word", "list", "don’t", "mother-in-law", "café"},
		"Words\ndog,perro\ncat,gato\n":                        {"perro", "gato"},
		"1.,cat\n2.,word\n3.,dog\n":                           {"cat", "word", "dog"},
		"Word,Number\none,1\n":                                {"Number", "1"},
		"1,one\n2,two\n":                                      {"one", "two"},
	} {
		reading, err := ReadDeck([]byte(file))
		noError(t, err)
		var got []string
		for _, card := range reading.Questions {
			got = append(got, card.Answer)
		}
		want(t, file, got, answers)
	}
}

func TestWhichCardsAnOpponentMustReadOut(t *testing.T) {
	for card, spelling := range map[QuestionCard]bool{
		{"Spell because", "because"}:               true,
		{"How do you spell “color”?", "colour"}:    true,
		{"because", "B-E-C-A-U-S-E"}:               true,
		{"Deletrea: árbol", "árbol"}:               true,
		{"We had ice cream today.", "ice cream"}:   true,
		{"friend: a friend or a foe", "friend"}:    true,
		{"The capital of Peru?", "Lima"}:           false,
		{"What is the start of a planet?", "plan"}: false,
		{"Is a whale a fish or a mammal?", "fish"}: false,
		{"True or false: bats are blind.", "True"}: false,
		{"How many letters spell “because”?", "7"}: false,
		{"Which is more, 1/2 or 1/3?", "1/2"}:      false,
	} {
		want(t, card.Text, card.Spelling(), spelling)
	}
}

func TestOnlyDigitsThatADeckDoublesNeedTwoQuickTaps(t *testing.T) {
	var doubled []string
	for _, deck := range Decks() {
		doubled = append(doubled, DoubledDigits(deck.Questions))
	}
	want(t, "easy, hard, combined and addition", doubled, []string{"", "46789", "46789", "1"})
}
