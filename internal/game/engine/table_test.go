package engine

import (
	"encoding/json"
	"fmt"
	"reflect"
	"testing"

	"contig/internal/tools/problem"
)

// table plays a game as a scorekeeper would, and keeps its log.
type table struct {
	*Game
	t     *testing.T
	log   []Event
	extra []int
}

// rulesOf resolves rules that are written as a client sends them.
func rulesOf(tb testing.TB, overrides string) Rules {
	tb.Helper()
	rules, err := Resolve(decode[Overrides](tb, overrides))
	if err != nil {
		tb.Fatalf("rules %s: %v", overrides, err)
	}
	return rules
}

func sit(t *testing.T, seats int, overrides string) *table {
	t.Helper()
	return &table{Game: Replay(rulesOf(t, overrides), seats, nil), t: t}
}

// enter records what a Read method returned, which must not be a refusal.
func (tb *table) enter(e Event, err error) State {
	tb.t.Helper()
	if err != nil {
		tb.t.Fatalf("entry %d was refused: %v", len(tb.log)+1, err)
	}
	if err := e.Validate(tb.rules, tb.seats); err != nil {
		tb.t.Fatalf("entry %d would not pass from an archive: %v", len(tb.log)+1, err)
	}
	e.ID = fmt.Sprint("entry-", len(tb.log)+1)
	tb.log = append(tb.log, e)
	tb.Apply(e)
	return tb.State()
}

// play enters turns, and returns the last as it was judged.
func (tb *table) play(turns ...TurnInput) Turn {
	tb.t.Helper()
	for _, in := range turns {
		tb.enter(tb.ReadTurn(in, tb.extra))
	}
	return tb.lastTurn()
}

func (tb *table) challenge(in ChallengeInput) Turn {
	tb.t.Helper()
	tb.enter(tb.ReadChallenge(in))
	return tb.lastTurn()
}

func (tb *table) lastTurn() Turn {
	turns := tb.State().Turns
	return turns[len(turns)-1]
}

func (tb *table) wantTotals(totals ...int) {
	tb.t.Helper()
	want(tb.t, "totals", tb.State().Totals, totals)
}

func (tb *table) wantNext(seat int) {
	tb.t.Helper()
	if next := tb.State().Next; next == nil || next.Seat != seat {
		tb.t.Errorf("next = %+v, want seat %d", next, seat)
	}
}

func (tb *table) wantWinners(seats ...int) {
	tb.t.Helper()
	state := tb.State()
	want(tb.t, "status", state.Status, StatusComplete)
	want(tb.t, "winners", state.Winners, append([]int{}, seats...))
}

// pass is a turn in which the player found nothing in 3, 4 and 2.
var pass = TurnInput{Dice: []int{3, 4, 2}, Pass: true}

// right is a valid turn for a square of the standard board, with no equation.
func right(square int) TurnInput {
	rules, _ := Resolve()
	return TurnInput{Dice: RollsFor(rules, square)[0].Dice[:], Square: &square}
}

// unreachable claims a square above 3 from three ones.
func unreachable(square int) TurnInput { return TurnInput{Dice: []int{1, 1, 1}, Square: &square} }

func says(a, b, c int, equation string) TurnInput {
	return TurnInput{Dice: []int{a, b, c}, Equation: equation}
}

func timed(in TurnInput, elapsedMS int) TurnInput {
	in.ElapsedMS = &elapsedMS
	return in
}

func clocked(in TurnInput, clock string) TurnInput {
	in.Clock = clock
	return in
}

// answer sums up how the next turn would be received: a refusal's code, a
// verdict with no square, or such as "valid 14" and "wrong_dice 27".
func answer(g *Game, in TurnInput) string {
	e, err := g.ReadTurn(in, nil)
	if err != nil {
		return codeOf(err)
	}
	turn := g.score().judge(record{turn: e})
	ruling := string(turn.Verdict)
	if turn.Reason != "" {
		ruling = string(turn.Reason)
	}
	if turn.Square == nil {
		return ruling
	}
	return fmt.Sprint(ruling, " ", *turn.Square)
}

func codeOf(err error) string {
	if p, ok := problem.From(err); ok {
		return p.Code.Name
	}
	return fmt.Sprint("no refusal: ", err)
}

// refusal is the code that a Read method refused with.
func refusal(_ Event, err error) string { return codeOf(err) }

// reporter is a *testing.T or a *rapid.T.
type reporter interface {
	Helper()
	Errorf(format string, args ...any)
	Fatalf(format string, args ...any)
}

func want[T any](t reporter, what string, got, wanted T) {
	t.Helper()
	if !reflect.DeepEqual(got, wanted) {
		t.Errorf("%s = %s, want %s", what, encode(t, got), encode(t, wanted))
	}
}

func encode[T any](t reporter, value T) string {
	t.Helper()
	data, err := json.Marshal(value)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return string(data)
}

func decode[T any](t reporter, text string) T {
	t.Helper()
	var value T
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return value
}
