package engine

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// TestMain fixes rapid's seed, so that every run tries the same games. The flags
// -rapid.seed and -rapid.checks try others.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1970", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

// randomGame draws rules, and then entries for them.
type randomGame struct {
	*Game
	t   *rapid.T
	log []Event
}

func oneOf[T any](t *rapid.T, label string, choices ...T) T {
	return rapid.SampledFrom(choices).Draw(t, label)
}

func newRandomGame(t *rapid.T) *randomGame {
	small := &BoardChoice{Grid: drawGrid("1 2 3\n4 . 2\n0 6 99")}
	rules, err := Resolve(Overrides{
		Preset:        oneOf(t, "preset", PresetNames()...),
		Board:         oneOf(t, "board", nil, small, &BoardChoice{Name: "junior"}, &BoardChoice{Name: "tic_tac_toe_math"}),
		Turns:         oneOf(t, "turns", nil, new(4)),
		Steal:         oneOf(t, "steal", nil, new(true)),
		Mistakes:      oneOf(t, "mistakes", "", MistakesZero, MistakesStand),
		NegativeSteps: oneOf(t, "negative", nil, new(false)),
	})
	if err != nil {
		t.Fatal(err)
	}
	return &randomGame{Game: Replay(rules, rapid.IntRange(2, max(3, rules.MaxPlayers)).Draw(t, "seats"), nil), t: t}
}

func (g *randomGame) dice() []int {
	return rapid.SliceOfN(rapid.IntRange(1, 6), 3, 3).Draw(g.t, "dice")
}
func (g *randomGame) seat() int { return rapid.IntRange(1, g.seats).Draw(g.t, "seat") }
func (g *randomGame) number() int {
	return rapid.IntRange(1, max(len(g.records), 1)).Draw(g.t, "number")
}

// move draws a valid move or a mistake, but never a slip.
func (g *randomGame) move(dice []int) (cell *Cell, equation string) {
	choices, _ := g.Choices(dice)
	if len(choices) > 0 && oneOf(g.t, "valid", true, true, false) {
		choice := oneOf(g.t, "choice", choices...)
		return &choice.Cell, oneOf(g.t, "equation", "", choice.Equation)
	}
	var cells []Cell
	for cell := range g.rules.Grid.squares() {
		cells = append(cells, cell)
	}
	return new(oneOf(g.t, "cell", cells...)), oneOf(g.t, "equation", "", fmt.Sprintf("(%d-%d)×%d", dice[0], dice[1], dice[2]))
}

func (g *randomGame) turn() TurnInput {
	in := TurnInput{Dice: g.dice(), ElapsedMS: oneOf(g.t, "elapsed", nil, new(9000), new(30_000), new(30_001))}
	if in.Pass = oneOf(g.t, "pass", false, false, true); !in.Pass {
		in.Cell, in.Equation = g.move(in.Dice)
		in.Wrong = oneOf(g.t, "wrong", false, false, false, true)
	}
	return in
}

// challenge draws a challenge of a turn, which the game may not have.
func (g *randomGame) challenge(number int) ChallengeInput {
	in := ChallengeInput{Seat: g.seat()}
	if number <= len(g.records) {
		turn := g.records[number-1].turn
		in.Cell, in.Equation = g.move(turn.Dice)
		in.Wrong = turn.Move != nil && turn.Move.Equation == "" && rapid.Bool().Draw(g.t, "wrong")
	}
	return in
}

// step draws an entry and applies it. It returns the entry's kind, or "" if the game did not allow it.
func (g *randomGame) step() Kind {
	var e Event
	var err error
	kinds := slices.Concat(slices.Repeat([]Kind{KindTurn, KindTurn, KindTurn, KindChallenge}, 4),
		[]Kind{KindCorrection, KindCorrection, KindUndo, KindUndo, KindRoll, KindStart, KindClearResult, KindEnd, KindResult},
		[]Kind{KindChallengeCorrection, KindChallengeRemoval, KindInsertion, KindRemoval})
	switch turns := len(g.records); oneOf(g.t, "kind", kinds...) {
	case KindTurn:
		e, err = g.ReadTurn(g.turn(), []int{0, 5})
	case KindChallenge:
		e, err = g.ReadChallenge(g.challenge(max(turns, 1)))
	case KindCorrection:
		e, err = g.ReadCorrection(g.number(), g.turn())
		if err != nil && turns > 0 && g.paper == nil {
			g.t.Fatalf("a correction was refused: %v", err)
		}
	case KindChallengeCorrection:
		number := g.number()
		e, err = g.ReadChallengeCorrection(number, g.challenge(number))
	case KindChallengeRemoval:
		e, err = g.ReadChallengeRemoval(g.number())
	case KindInsertion:
		e, err = g.ReadInsertion(g.number(), g.turn(), []int{0, 5})
	case KindRemoval:
		e, err = g.ReadRemoval(g.number())
	case KindUndo:
		e, err = g.ReadUndo()
	case KindRoll:
		e, err = g.ReadRoll(g.dice())
	case KindStart:
		e, err = g.ReadStart(g.seat())
	case KindEnd:
		e, err = g.ReadEnd()
	case KindResult:
		e, err = g.ReadResult(rapid.SliceOfN(rapid.IntRange(0, 20), g.seats, g.seats).Draw(g.t, "totals"))
	case KindClearResult:
		e, err = g.ReadClearResult()
	}
	if err != nil {
		if !slices.Contains([]string{"game_over", "not_challengeable", "nothing_to_undo", "already_started", "no_such_turn"}, codeOf(err)) {
			g.t.Fatalf("refused with %s: %v", codeOf(err), err)
		}
		return ""
	}
	e.ID = fmt.Sprint(len(g.log))
	g.log = append(g.log, e)
	g.Apply(e)
	return e.Kind
}

const randomSteps = 50

// checkBooks recounts a state from its own turns.
func checkBooks(t *rapid.T, rules Rules, state State) {
	totals, marks, marked := make([]int, len(state.Totals)), 0, map[Cell]bool{}
	for _, turn := range state.Turns {
		totals[turn.Seat-1] += turn.Points
		if turn.Marked {
			marks++
		}
		if (turn.Points != 0 && !turn.Marked) || (turn.Marked && (turn.Ignored || turn.Verdict.leavesDice())) || turn.Explanation == "" {
			t.Fatalf("impossible turn %s", encode(t, turn))
		}
		if c := turn.Challenge; c != nil && c.AwardedTo != 0 {
			totals[c.AwardedTo-1] += c.Points
			if turn.Verdict.leavesDice() {
				marks++
			}
		}
	}
	for _, mark := range state.Marks {
		marked[mark.Cell] = true
	}
	if !state.Paper {
		want(t, "totals", state.Totals, totals)
	}
	want(t, "marks", len(state.Marks), marks)
	want(t, "different cells marked", len(marked), marks)
	want(t, "there is a next turn", state.Next != nil, state.Status != StatusComplete)
	want(t, "the next player is out", state.Next != nil && slices.Contains(state.Out, state.Next.Seat), false)
	want(t, "a total is above the ceiling", slices.Max(totals) > rules.maxTotal(len(totals)), false)
}

func TestTotalsAreTheSumOfThePointsAndCorrectionsNeverFail(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := newRandomGame(t)
		for range randomSteps {
			g.step()
			checkBooks(t, g.rules, g.State())
		}
	})
}

func TestAnUndoRestoresTheGame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := newRandomGame(t)
		for range randomSteps {
			before := g.State()
			kind := g.step()
			if kind != KindTurn && kind != KindChallenge && kind != KindEnd {
				continue
			}
			// The roll is not given back, and a turn has closed the one before it to challenges.
			before.Roll = nil
			if kind == KindTurn {
				before.Status, before.Challengeable = StatusPlaying, false
			}
			want(t, "after the undo", Replay(g.rules, g.seats, append(slices.Clone(g.log), Event{Kind: KindUndo})).State(), before)
		}
	})
}

func TestAStoredLogReplaysToTheSameGame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := newRandomGame(t)
		for range randomSteps {
			g.step()
		}
		rules, log := decode[Rules](t, encode(t, g.rules)), decode[[]Event](t, encode(t, g.log))
		for i := range log {
			log[i].ID = g.log[i].ID
			want(t, "validation", log[i].Validate(rules, g.seats), nil)
		}
		want(t, "log", log, g.log)
		want(t, "state", Replay(rules, g.seats, log).State(), g.State())
	})
}

func TestValidEventsReplayInAnyOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := newRandomGame(t)
		for range randomSteps {
			g.step()
		}
		shuffled := Replay(g.rules, g.seats, nil)
		for _, e := range rapid.Permutation(slices.Concat(g.log, g.log)).Draw(t, "order") {
			shuffled.Apply(e)
			checkBooks(t, g.rules, shuffled.State())
		}
	})
}

func TestKeptVerdictsAreThoseOfAReplay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := newRandomGame(t)
		g.KeepVerdicts()
		for range randomSteps {
			before, wanted := g.State(), Replay(g.rules, g.seats, g.log).State()
			g.step()
			want(t, "a state, once the game has gone on", before, wanted)
		}
	})
}
