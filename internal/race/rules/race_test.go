package rules

import (
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"contig/internal/tools/problem"
)

// Squares of the built-in track.
const (
	aQuestion = 1
	aPlain    = 2
	aSpecial  = 4
	goal      = 41
)

func noError(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func want[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func refused(t *testing.T, err error, code problem.Code) {
	t.Helper()
	if !code.Is(err) {
		t.Errorf("got %v, want %s", err, code.Name)
	}
}

var sixSevens = QuestionCard{"6 × 7", "42"}

// arrange puts tokens on the track and a card on top of the specials. Seat 1 is to play.
func arrange(t *testing.T, top SpecialCard, positions ...int) *Race {
	setup := NewSetup(1, len(positions), []QuestionCard{sixSevens})
	setup.Specials = []SpecialCard{top, {"Underneath", Back, 1}}
	r, err := Replay(setup)
	noError(t, err)
	r.specials = pack{0, 1}
	for i, position := range positions {
		r.Racers[i].Position = position
	}
	r.beginTurn(1)
	return r
}

// throw answers any question rightly, and rolls.
func throw(t *testing.T, r *Race, die int) {
	t.Helper()
	if r.Awaits == AnswerStep {
		noError(t, r.Apply(Move{Verdict: Right}))
	}
	noError(t, r.Apply(Move{Die: die}))
}

func try(r *Race, a Attempt) error {
	move, err := r.Judge(a)
	if err != nil {
		return err
	}
	return r.Apply(move)
}

var (
	backTwo = SpecialCard{"Slip", Back, 2}
	oracle  = SpecialCard{"The Oracle", Oracle, 0}
)

func TestASixFromTwoShortBouncesOntoASpecial(t *testing.T) {
	r := arrange(t, backTwo, goal-2, 0)
	throw(t, r, 6)
	want(t, "the roll", *r.Rolled, Rolled{Seat: 1, Die: 6, Before: []int{goal - 2, 0}, Landed: goal - 4, Bounced: true, SpecialDrawn: &backTwo})
	want(t, "positions", r.Positions(), []int{goal - 6, 0})
}

func TestOnlyAnExactRollWinsAndNoOtherBounceDraws(t *testing.T) {
	for short := 1; short <= 6; short++ {
		for die := short; die <= 6; die++ {
			r := arrange(t, backTwo, goal-short, 0)
			throw(t, r, die)
			want(t, "landed", r.Rolled.Landed, goal-(die-short))
			want(t, "won", r.Winner == 1, die == short)
			want(t, "drew", r.Rolled.SpecialDrawn != nil, die-short == 4)
			if die == short {
				refused(t, r.Apply(Move{Die: 1}), problem.GameOver)
			}
		}
	}
}

func TestAnAnswerHasOneTryAndExactlyTenSeconds(t *testing.T) {
	for name, c := range map[string]struct {
		seconds int
		attempt Attempt
		verdict Verdict
	}{
		"at ten seconds":    {10, Attempt{Answer: new("42"), ElapsedMS: new(int64(10_000))}, Right},
		"just after":        {10, Attempt{Answer: new("42"), ElapsedMS: new(int64(10_001))}, Late},
		"with fifteen":      {15, Attempt{Answer: new("42"), ElapsedMS: new(int64(15_000))}, Right},
		"not timed":         {10, Attempt{Answer: new(" 042 ")}, Right},
		"wrong":             {10, Attempt{Answer: new("48")}, Wrong},
		"judged right":      {10, Attempt{Correct: new(true)}, Right},
		"judged wrong":      {10, Attempt{Correct: new(false)}, Wrong},
		"judged right late": {10, Attempt{Correct: new(true), ElapsedMS: new(int64(10_001))}, Late},
	} {
		t.Run(name, func(t *testing.T) {
			r := arrange(t, backTwo, aQuestion, aPlain)
			r.Setup.Seconds = c.seconds
			noError(t, try(r, c.attempt))
			want(t, "verdict", r.Answered.Verdict, c.verdict)
			seat, missed := 2, []QuestionCard{sixSevens}
			if c.verdict == Right {
				seat, missed = 1, nil
			}
			want(t, "next", []any{r.Seat, r.Awaits}, []any{seat, RollStep})
			want(t, "missed", r.Racers[0].Missed, missed)
		})
	}
}

func TestMovesOutOfStepAreRefused(t *testing.T) {
	r := arrange(t, backTwo, aQuestion, 0)
	refused(t, r.Apply(Move{Die: 3}), problem.OutOfStep)
	refused(t, try(r, Attempt{}), problem.InvalidInput)
	refused(t, try(r, Attempt{Answer: new("42"), Correct: new(true)}), problem.InvalidInput)
	refused(t, try(r, Attempt{Oracle: true}), problem.NoOracle)
	noError(t, try(r, Attempt{Answer: new("42")}))
	refused(t, try(r, Attempt{Answer: new("42")}), problem.OutOfStep)
	refused(t, try(r, Attempt{Oracle: true}), problem.OutOfStep)
	refused(t, r.Apply(Move{Die: 7}), problem.BadDice)
	want(t, "moves", r.Moves, 1)
}

// withOracle has seat 1 draw the Oracle, and then face a question.
func withOracle(t *testing.T) *Race {
	r := arrange(t, oracle, 0, 0)
	for _, die := range []int{aSpecial, 1, 1, 1} {
		throw(t, r, die)
	}
	want(t, "next", []any{r.Seat, r.Awaits}, []any{1, AnswerStep})
	return r
}

func TestTheOracleIsKeptPlayedAndReturned(t *testing.T) {
	r := withOracle(t)
	want(t, "held", r.Racers[0].Oracles(), 1)
	want(t, "the pack without it", r.specials, pack{1})
	noError(t, try(r, Attempt{Oracle: true, ElapsedMS: new(int64(10_000))}))
	want(t, "next", []any{r.Seat, r.Awaits}, []any{1, RollStep})
	want(t, "held", r.Racers[0].Oracles(), 0)
	want(t, "the pack with it", r.specials, pack{1, 0})
}

func TestTheOracleIsRefusedWhenTooLate(t *testing.T) {
	r := withOracle(t)
	refused(t, try(r, Attempt{Oracle: true, ElapsedMS: new(int64(10_001))}), problem.OracleTooLate)
	noError(t, try(r, Attempt{Answer: new("41")}))
	refused(t, try(r, Attempt{Oracle: true}), problem.OracleTooLate)
	want(t, "still held", r.Racers[0].Oracles(), 1)
}

func TestStartCanCountAsAQuestion(t *testing.T) {
	for option, step := range map[bool]Step{false: RollStep, true: AnswerStep} {
		setup := NewSetup(1, 3, []QuestionCard{sixSevens})
		setup.StartIsQuestion, setup.FirstSeat = option, 3
		r, err := Replay(setup)
		noError(t, err)
		want(t, "first", []any{r.Seat, r.Awaits}, []any{3, step})
		throw(t, r, 2)
		want(t, "second", []any{r.Seat, r.Awaits}, []any{1, step})
	}
}

func TestEachSpecialIsObeyedAtOnceAndDrawsNoOther(t *testing.T) {
	for name, c := range map[string]struct {
		effect        Effect
		squares       int
		before, after []int // seat 1 rolls a 1 onto a special
		next          int
	}{
		"forward onto a special": {Forward, 7, []int{3, 0}, []int{11, 0}, 2},
		"forward to win":         {Forward, 4, []int{36, 0}, []int{goal, 0}, 0},
		"forward bounces":        {Forward, 8, []int{36, 0}, []int{37, 0}, 2},
		"back stops at Start":    {Back, 10, []int{3, 2}, []int{0, 2}, 2},
		"roll again":             {RollAgain, 0, []int{3, 0}, []int{4, 0}, 1},
		"swap ahead":             {SwapAhead, 0, []int{3, 20, 9, 9}, []int{9, 20, 4, 9}, 2},
		"swap with nobody":       {SwapAhead, 0, []int{3, 4, 1}, []int{4, 4, 1}, 2},
		"swap behind":            {SwapBehind, 0, []int{3, 0, 2}, []int{2, 0, 4}, 2},
		"catch up":               {CatchUp, 0, []int{3, 20, 9}, []int{9, 20, 9}, 2},
		"leaders back":           {LeaderBack, 4, []int{3, 20, 20}, []int{4, 16, 16}, 2},
	} {
		t.Run(name, func(t *testing.T) {
			r := arrange(t, SpecialCard{name, c.effect, c.squares}, c.before...)
			throw(t, r, 1)
			want(t, "positions", r.Positions(), c.after)
			want(t, "next", r.Seat, c.next)
			want(t, "the pack", r.specials, pack{1, 0})
		})
	}
}

func TestPlayGoesOnWhenEveryoneMissesATurn(t *testing.T) {
	r := arrange(t, SpecialCard{"Nap", MissTurn, 0}, 0, 0)
	r.specials = pack{0}
	throw(t, r, aSpecial)
	throw(t, r, aSpecial)
	want(t, "skipped", r.Skipped, []int{1, 2})
	want(t, "next", r.Seat, 1)
}

func TestEveryQuestionComesUpBeforeAnyComesAgain(t *testing.T) {
	setup := NewSetup(7, 2, Decks()[0].Questions)
	setup.StartIsQuestion = true
	r, err := Replay(setup)
	noError(t, err)
	var asked []QuestionCard
	for range setup.Questions {
		want(t, "asked before", slices.Contains(asked, r.Card()), false)
		asked = append(asked, r.Card())
		noError(t, r.Apply(Move{Verdict: Wrong}))
	}
	want(t, "back on top", r.Card(), asked[0])
}

func TestTheBuiltInCardsAreRight(t *testing.T) {
	for _, deck := range Decks() {
		reading, err := CheckDeck(deck.Questions)
		noError(t, err)
		want(t, deck.ID, reading.Questions, deck.Questions)
		want(t, "cards on a last page", len(deck.Questions)%18, 0)
		for _, card := range deck.Questions {
			parts := strings.Fields(card.Text)
			a, _ := strconv.Atoi(parts[0])
			b, _ := strconv.Atoi(parts[2])
			want(t, card.Text, card.Answer, strconv.Itoa(map[string]int{"×": a * b, "+": a + b}[parts[1]]))
		}
	}
}

// The file is a race as format 1 stores it. It must never be written again to make this pass.
func TestAStoredRaceReplaysTheSame(t *testing.T) {
	data, err := os.ReadFile("testdata/format1.json")
	noError(t, err)
	var stored struct {
		Setup Setup
		Moves []Move
		Seen  []string // after each move
	}
	noError(t, json.Unmarshal(data, &stored))
	r, err := Replay(stored.Setup)
	noError(t, err)
	for i, move := range stored.Moves {
		if move.Die != 0 {
			want(t, "the seed's die", r.Die(), move.Die)
		}
		noError(t, r.Apply(move))
		want(t, "after a move", fmt.Sprint(r.Positions(), r.Seat, " ", r.Card().Text), stored.Seen[i])
	}
	want(t, "won", r.Winner != 0, true)
}
