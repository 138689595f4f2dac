package rules

import (
	"fmt"
	"strings"
	"testing"

	"contig/internal/files/spreadsheet"
	"contig/internal/testkit/filetest"
	"contig/internal/tools/problem"
)

func rowsOf(remarks []problem.Row) (rows []int) {
	for _, remark := range remarks {
		rows = append(rows, remark.Row)
	}
	return rows
}

func TestADeckIsReadHoweverItWasTyped(t *testing.T) {
	workbook, err := filetest.XLSX(spreadsheet.Table{Name: "Deck", Rows: [][]spreadsheet.Cell{
		{spreadsheet.Text("Question"), spreadsheet.Text("Answer")},
		{spreadsheet.Text("6 × 7"), spreadsheet.Number(42)}, {spreadsheet.Text("Capital of Peru?"), spreadsheet.Text("Lima")},
	}})
	noError(t, err)
	for name, c := range map[string]struct {
		file     string
		warnings []int
	}{
		"a workbook":        {string(workbook), nil},
		"a title, reversed": {"Week 3\n\nANSWERS:;Notes;Questions\n42;hard;6 × 7\nLima;;Capital of Peru?\n", nil},
		"numbered":          {"Question #,Question,Correct answer\n1,6 × 7,42\n2,Capital of Peru?,Lima\n", nil},
		"side by side":      {"Q,A,,Q,A\n6 × 7,42,,Capital of Peru?,Lima\n", nil},
		"headings twice":    {"Front,Back\n6 × 7,42\nFront,Back\nCapital of Peru?,Lima\n6×7,42.0\n", []int{5}},
		"no headings":       {"6 × 7\t42\nCapital of Peru?\tLima\n", nil},
		"only a title":      {"Week 3\n1.,6 × 7,42\n2.,Capital of Peru?,Lima\n", []int{1}},
		"equals signs":      {"6 × 7 = 42\nCapital of Peru? = Lima\n", nil},
	} {
		t.Run(name, func(t *testing.T) {
			reading, err := ReadDeck([]byte(c.file))
			noError(t, err)
			want(t, "cards", reading.Questions, []QuestionCard{sixSevens, {"Capital of Peru?", "Lima"}})
			want(t, "warnings", rowsOf(reading.Warnings), c.warnings)
		})
	}
}

func TestABadDeckListsItsProblemsByRow(t *testing.T) {
	var tooMany strings.Builder
	for i := range MaxQuestions + 2 {
		fmt.Fprintf(&tooMany, "%d + 1,%d\n", i, i+1)
	}
	for name, c := range map[string]struct {
		file string
		rows []int
	}{
		"each kind": {"Question,Answer\n6 × 7,42\n7 × 8,\n,9\n\n6 × 7,48\n9 × 9,#REF!\n10 × 100,1,000\n" + strings.Repeat("a", 101) + ",1\n",
			[]int{3, 4, 6, 7, 8, 9}},
		"no words":              {"Spelling words\n", []int{1}},
		"no cards":              {"Question,Answer\n", []int{1}},
		"first answer left out": {"6 × 7\n7 × 8,56\n", []int{1}},
		"one column":            {"Capital of Peru?\nChad\nMali\n", []int{1}},
		"sums with no answers":  {"6 × 7\n7 × 8\n", []int{1}},
		"three columns":         {"6,7,42\n7,8,56\n", []int{1}},
		"too many":              {tooMany.String(), []int{MaxQuestions + 1}},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := ReadDeck([]byte(c.file))
			p, ok := problem.From(err)
			if !ok || p.Code != problem.DeckInvalid {
				t.Fatalf("got %v", err)
			}
			want(t, "rows", rowsOf(p.Rows), c.rows)
		})
	}
}

func TestWhichAnswersAreTappedAndWhichAreTheSame(t *testing.T) {
	for _, c := range []struct {
		answer, same, other string
		judged              bool
	}{
		{"42", "４２", "4.2", false},
		{"0.50", ".5", "5", false},
		{"−3", "-3", "3", false},
		{"0", "-0", "", false},
		{"1/2", " 1/2", "1.2", true},
		{"1,250", "1,250", "1.250", true},
		{"St. John’s", "st johns", "John", true},
	} {
		card := QuestionCard{"?", c.answer}
		want(t, c.answer, []bool{card.Judged(), card.Accepts(c.same), card.Accepts(c.other)}, []bool{c.judged, true, false})
	}
}
