package rules

import (
	"cmp"
	"fmt"
	"strings"

	"contig/internal/tools/names"
	"contig/internal/tools/problem"
)

// MaxQuestions is the most cards that a deck may have.
const MaxQuestions = 500

// maxRemarks bounds a list of problems or warnings.
const maxRemarks = MaxQuestions

// Reading is a user's deck once it is tidied.
type Reading struct {
	Questions []QuestionCard
	Warnings  []problem.Row
}

// CheckDeck tidies typed cards, whose rows count from 1. It refuses a deck with
// problem.DeckInvalid, which lists every problem by row.
func CheckDeck(cards []QuestionCard) (Reading, error) {
	var d draft
	for i, card := range cards {
		d.add(i+1, card)
	}
	return d.finish()
}

// draft gathers cards, and what is wrong with them.
type draft struct {
	Reading
	problems []problem.Row
	seen     map[string]firstSeen // by question, without case or spaces
	where    string               // starts each remark, in a workbook of several worksheets
}

type firstSeen struct {
	row  int
	card QuestionCard
}

func (d *draft) remark(list *[]problem.Row, row int, format string, args ...any) {
	if len(*list) < maxRemarks {
		*list = append(*list, problem.Row{Row: row, Message: d.where + fmt.Sprintf(format, args...)})
	}
}

func (d *draft) refuse(row int, format string, args ...any) {
	d.remark(&d.problems, row, format, args...)
}
func (d *draft) warn(row int, format string, args ...any) {
	d.remark(&d.Warnings, row, format, args...)
}

func (d *draft) add(row int, typed QuestionCard) {
	text, textErr := names.Clean("question", typed.Text)
	answer, answerErr := names.Clean("answer", typed.Answer)
	card := QuestionCard{text, answer}
	// names.Key would take 6-2 and 6/2 for one question.
	key := strings.ToLower(strings.ReplaceAll(text, " ", ""))
	first, repeated := d.seen[key]
	switch err := cmp.Or(textErr, answerErr); {
	case err != nil:
		d.refuse(row, "%s", err)
	case text == "" && answer == "":
	case text == "":
		d.refuse(row, "The answer “%s” has no question. Add one, or delete the row.", answer)
	case answer == "":
		d.refuse(row, "“%s” has no answer. Add one, or delete the row.", text)
	case repeated && first.card.Accepts(answer):
		d.warn(row, "This repeats row %d, so the card is added once.", first.row)
	case repeated:
		d.refuse(row, "Row %d asks this too, and its answer is “%s”, not “%s”. Keep one of them.", first.row, first.card.Answer, answer)
	default:
		if d.seen == nil {
			d.seen = map[string]firstSeen{}
		}
		d.seen[key] = firstSeen{row, card}
		if d.Questions = append(d.Questions, card); len(d.Questions) == MaxQuestions+1 {
			d.refuse(row, "A deck holds at most %d questions, and this is one more. Split it into several decks.", MaxQuestions)
		}
	}
}

func (d *draft) finish() (Reading, error) {
	if d.where = ""; len(d.Questions) == 0 && len(d.problems) == 0 {
		d.refuse(1, "There are no questions. Give each row a question and its answer.")
	}
	if len(d.problems) > 0 {
		return Reading{}, problem.DeckInvalid.Errorf("The deck was not saved. Mend the rows that are listed, and try again.").
			With(problem.Facts{Rows: d.problems, Warnings: d.Warnings})
	}
	if d.Warnings == nil {
		d.Warnings = []problem.Row{}
	}
	return d.Reading, nil
}
