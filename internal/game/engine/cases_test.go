package engine

import (
	"cmp"
	"fmt"
	"os"
	"strings"
	"testing"
)

// The answers in these files were computed by a separate program.

func linesOf(tb testing.TB, name string) []string {
	tb.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		tb.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(string(data)), "\n")
}

type equationCase struct {
	Request                  TurnInput
	Verdict, Reason, Refused string
	Square                   int
}

func TestKnownEquations(t *testing.T) {
	game := sit(t, 2, `{}`).Game
	for _, line := range linesOf(t, "equations.jsonl") {
		c := decode[equationCase](t, line)
		want(t, line, answer(game, c.Request), cmp.Or(c.Refused, fmt.Sprint(cmp.Or(c.Reason, c.Verdict), " ", c.Square)))
	}
}

type gameCase struct {
	Preset                  string
	Seats                   int
	Totals, Winners, Marked []int
	Turns                   []struct {
		Request      TurnInput
		Seat, Points int
		Verdict      Verdict
		Reason       Reason
		Totals       []int
		Challenge    *struct {
			Request ChallengeInput
			Outcome Outcome
		}
	}
}

func TestKnownGames(t *testing.T) {
	for i, line := range linesOf(t, "games.jsonl") {
		c := decode[gameCase](t, line)
		t.Run(fmt.Sprint(i+1, " ", c.Preset), func(t *testing.T) {
			game := sit(t, c.Seats, fmt.Sprintf(`{"preset": %q}`, c.Preset))
			for n, known := range c.Turns {
				turn, at := game.play(known.Request), fmt.Sprint("turn ", n+1)
				want(t, at+" seat", turn.Seat, known.Seat)
				want(t, at+" verdict", turn.Verdict, known.Verdict)
				want(t, at+" reason", turn.Reason, known.Reason)
				want(t, at+" points", turn.Points, known.Points)
				if known.Challenge != nil {
					want(t, at+" outcome", game.challenge(known.Challenge.Request).Challenge.Outcome, known.Challenge.Outcome)
				}
				want(t, at+" totals", game.State().Totals, known.Totals)
			}
			game.wantTotals(c.Totals...)
			game.wantWinners(c.Winners...)
			var marked []int
			for _, mark := range game.State().Marks {
				marked = append(marked, mark.Square)
			}
			want(t, "marked", sorted(marked), c.Marked)
		})
	}
}

func TestKnownReach(t *testing.T) {
	rules := rulesOf(t, `{}`)
	numbers := func(text string) []int { return decode[[]int](t, "["+strings.ReplaceAll(text, " ", ",")+"]") }
	for _, line := range linesOf(t, "reach.tsv")[1:] {
		dice, squares, _ := strings.Cut(line, "\t")
		want(t, "squares of "+dice, squaresOf(solved(t, rules, numbers(dice))), numbers(squares))
	}
}

func TestKnownOdds(t *testing.T) {
	odds := Odds(rulesOf(t, `{}`))
	var lines []string
	for _, square := range odds.Squares {
		lines = append(lines, fmt.Sprintf("%d\t%d", square.Square, square.Rolls))
	}
	want(t, "rolls", odds.Rolls, 216)
	want(t, "odds", lines, linesOf(t, "odds.tsv")[1:])
}
