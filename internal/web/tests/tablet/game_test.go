package tablet_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"contig/internal/game/engine"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
)

func TestATableJoinsByItsLinkAndPlaysAWholeGame(t *testing.T) {
	t.Parallel()
	d := newDay(t, M{}, children...)
	first, second := given(d.game(1))
	tab := open(t, browsertest.Start(t), d.address()+"#code="+d.pass(1).Code)
	tab.WaitText("Table 1", "Round 1", d.game(1).Seats[0].Name, d.game(1).Seats[1].Name)
	if hash := browsertest.Eval[string](tab.Page, "location.hash"); hash != "" {
		t.Errorf("the address still ends in %s", hash)
	}
	tab.inspect("names")
	tab.Click("Yes, start the game")
	tab.WaitText("Turn 1 of 10")
	tab.inspect("first-turn")
	if log := d.log(d.game(1)); len(log) != 0 {
		t.Fatalf("confirming the names sent %v, which would fix the round's seating", log)
	}

	tab.playIn(9100*time.Millisecond, moves[0])

	tab.Run(`window.notes = 0
		const start = OscillatorNode.prototype.start
		OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at) }`)
	tab.roll(5, 3, 1)
	tab.Advance(26 * time.Second)
	tab.WaitText("14 was right", "hurry")
	tab.WaitFor("notes === 1")
	tab.Screenshot("warning")
	tab.Advance(5 * time.Second)
	tab.WaitFor("notes === 4")
	tab.WaitText("Marked in time")
	tab.inspect("overtime")
	tab.Click("Time's up")
	tab.WaitText(second + " ran out of time")

	tab.playIn(31*time.Second, moves[2])
	tab.WaitText("Did " + first + " mark 22 in time?")
	tab.Click("Marked in time")

	tab.roll(1, 1, 1)
	tab.Click("No move")
	tab.WaitText(second + " had no move")

	tab.roll(2, 2, 3)
	tab.keys("Equation", "2", "times", "2")
	tab.inspect("keypad")
	tab.keys("plus", "3", "Done")
	tab.mark(7)

	tab.playIn(4*time.Second, move{moves[5].dice, 35})
	tab.Click("Undo")
	tab.WaitText(second + "'s turn is taken back")
	tab.inspect("undone")
	tab.mark(31)

	tab.play(move{moves[6].dice, 36})
	tab.play(moves[7:13]...)
	tab.Click("Sheet")
	tab.inspect("sheet")
	tab.Click(first + ", turn 4")
	tab.mark(30)
	tab.inspect("fix")
	tab.Click("Save the fix")
	tab.WaitText("On the paper board, take the mark off 36, and mark 30.")
	tab.inspect("fixed")

	tab.roll(6, 6)
	tab.Advance(7 * time.Second)
	tab.WaitFor(`document.querySelector("[role=timer]").innerText === "23"`)
	tab.waitSaved()
	tab.inspect("mid-turn")
	tab.roll(3)
	tab.mark(39)
	tab.play(moves[14:]...)
	if fields := browsertest.Eval[int](tab.Page, `document.querySelectorAll("input, textarea").length`); fields != 0 {
		t.Errorf("%d fields could open the system keyboard", fields)
	}
	tab.inspect("last-turn")
	tab.Click("No challenge: finish")
	tab.waitSaved()

	want := squares(moves)
	want[1], want[3] = 0, 0
	game := d.wantGame(1, want...)
	tab.waitTotals(game.Totals...)
	tab.inspect("final-sheet")
	turns := game.Turns
	for what, holds := range map[string]bool{
		"the game is complete":        game.Status == engine.StatusComplete,
		"turn 1 took 9.1 seconds":     *turns[0].ElapsedMS == 9100,
		"turn 2 is a timeout":         turns[1].Verdict == engine.VerdictTimeout,
		"turn 3 is late, but in time": turns[2].Verdict == engine.VerdictValid && *turns[2].ElapsedMS == 31_000,
		"turn 4 is a pass":            turns[3].Verdict == engine.VerdictPass,
		"turn 5 has its equation":     turns[4].Equation == "(2×2)+3",
		"turn 6 kept its time":        *turns[5].ElapsedMS == 4000,
		"turn 7 is corrected":         turns[6].Corrected,
		"every later turn scores":     !slices.ContainsFunc(turns[4:], func(turn engine.Turn) bool { return turn.Points == 0 }),
	} {
		if !holds {
			t.Errorf("it is not so that %s: %s", what, browsertest.JS(turns[:7]))
		}
	}

	tab.Click("Confirm the scores")
	for _, seat := range game.Seats {
		where := map[bool]string{true: "Stay at table 1", false: "Go to table 2"}[seat.NextTable == 1]
		tab.WaitText(fmt.Sprintf("%s %d points %s", seat.Name, game.Totals[seat.Seat-1], where))
	}
	tab.inspect("handover")
	tab.Click("Next game")
	tab.WaitText("Round 2", "Are these your players?", d.game(2).Seats[0].Name, d.game(2).Seats[1].Name)
}

func TestAWrongCalculationIsChallengedAndTheOpponentGetsThePoints(t *testing.T) {
	t.Parallel()
	d := newDay(t, M{}, children...)
	first, second := given(d.game(1))
	tab := d.sit()
	tab.play(moves[1], moves[3])

	tab.play(move{[3]int{3, 4, 2}, 24})
	tab.WaitText(first+" marked 24", "worth 3 points")
	tab.waitTotals(1, 2)
	tab.inspect("open-to-challenge")
	tab.Click("Challenge")
	tab.WaitText("Was " + first + "'s calculation right?")
	tab.inspect("challenge")
	tab.Click("It was wrong")
	tab.WaitText("Challenge upheld: "+second+" gains 3 points", "Take the mark off 24 on the paper board.")
	tab.waitTotals(1, 5)
	tab.inspect("upheld")

	tab.play(moves[0])
	tab.keys("Challenge", "It was right")
	tab.WaitText("Challenge failed: 14 was right")
	tab.waitSaved()
	game := d.wantGame(1, 15, 23, 24, 14)
	if turn := game.Turns[2]; turn.Reason != engine.ReasonCalled || turn.Marked || !slices.Equal(game.Totals, []int{1, 9}) {
		t.Errorf("got totals %v and the turn %+v, want [1 9] and a called mistake", game.Totals, turn)
	}
}

func TestAMisTappedDieIsCaughtBeforeItCostsTheChild(t *testing.T) {
	t.Parallel()
	d := newDay(t, M{}, children...)
	first, second := given(d.game(1))
	tab := d.sit()

	tab.play(move{[3]int{3, 4, 2}, 24})
	right := tab.markup()
	tab.keys("Undo", "Take back the 2")
	tab.roll(1)
	tab.mark(24)
	if wrong := tab.markup(); wrong != strings.ReplaceAll(right, "3·4·2", "3·4·1") {
		t.Errorf("the screen gives away that 24 cannot be made:\n%s\nand where it can:\n%s", wrong, right)
	}

	tab.roll(5)
	tab.WaitText("Were the dice 3·4·1, and the square 24?")
	tab.Advance(time.Minute)
	tab.inspect("check-taps")
	tab.Click("Third die 2")
	tab.WaitText("Were the dice 3·4·2, and the square 24?")
	tab.Click("Yes, that is what happened")
	tab.WaitText("24 was right", first+" scores 1 point")

	tab.roll(5, 5)
	tab.Advance(2 * time.Second)
	tab.mark(14)
	tab.keys("Challenge", "It was right")
	tab.WaitText("Were the dice 5·5·5, and the square 14?")
	tab.mark(15)
	tab.Click("Yes, that is what happened")
	tab.WaitText("Challenge failed: 15 was right", second+" scores 2 points")

	tab.play(move{[3]int{1, 1, 1}, 216})
	tab.roll(2)
	tab.Click("Yes, that is what happened")
	tab.WaitText("No points for "+first, "1·1·1 cannot make 216.", "Take the mark off 216")
	tab.inspect("mistake")
	tab.waitSaved()
	game := d.wantGame(1, 24, 15, 216)
	if took := *game.Turns[1].ElapsedMS; took != 2000 || !slices.Equal(game.Totals, []int{1, 3}) {
		t.Errorf("got totals %v and %d ms for the next turn, want [1 3] and 2000: its clock waits for the question", game.Totals, took)
	}
}

// markup is all that the screen holds once the turn is saved, seen or not.
func (tab tablet) markup() string {
	tab.t.Helper()
	tab.waitSaved()
	return browsertest.Eval[string](tab.Page, `document.querySelector("main").innerHTML`)
}

func TestTheClockPausesRestartsAndAllowsExtraTime(t *testing.T) {
	t.Parallel()
	d := newDay(t, M{}, children...)
	slow := d.game(1).Seats[1].PlayerID
	d.organizer.Patch(apitest.Path("/players", slow), M{"extra_seconds": 15}).Expect(http.StatusOK)
	tab := d.sit()

	tab.mark(14)
	tab.WaitText("Tap the three dice first")
	tab.roll(1, 1)
	tab.Advance(20 * time.Second)
	tab.Click("Reroll")
	tab.roll(3, 4, 2)
	tab.Advance(10 * time.Second)
	tab.Click("Pause")
	tab.Advance(time.Hour)
	tab.Click("Resume")
	tab.Advance(5 * time.Second)
	tab.Reload()
	tab.Advance(time.Minute)
	tab.Click("Resume")
	tab.Advance(15 * time.Second)
	tab.mark(14)

	tab.playIn(45*time.Second, moves[1])

	tab.Click("Menu")
	tab.inspect("menu")
	tab.keys("The room keeps one clock for all", "Close")
	tab.playIn(time.Hour, moves[2])
	tab.roll(1, 2, 3)
	tab.inspect("room-clock")
	tab.Click("Time's up")
	tab.waitSaved()

	var got []string
	for _, turn := range d.wantGame(1, 14, 15, 22, 0).Turns {
		got = append(got, fmt.Sprint(turn.Verdict, " ", browsertest.JS(turn.ElapsedMS)))
	}
	if want := []string{"valid 30000", "valid 45000", "valid null", "timeout null"}; !slices.Equal(got, want) {
		t.Errorf("got the turns %q, want %q", got, want)
	}
}

func TestWrongAndEquationWorkBeforeOrAfterTheSquare(t *testing.T) {
	t.Parallel()
	d := newDay(t, M{}, children...)
	tab := d.sit()

	tab.play(moves[0])
	tab.keys("Equation", "3", "plus", "4", "times", "2")
	tab.inspect("keypad-two-readings")
	tab.Click("(3+4)×2")

	tab.play(moves[1])
	tab.Click("Wrong")
	tab.inspect("wrong-after-all")
	tab.Click("It was wrong")

	tab.roll(6, 4, 2)
	tab.Click("Wrong")
	tab.inspect("wrong-armed")
	tab.mark(22)

	tab.roll(1, 1, 2)
	tab.keys("Wrong", "No square was claimed")

	tab.play(moves[4], moves[5])
	tab.keys("Undo", "Undo")
	tab.inspect("undo-again")
	tab.Click("Take it back")
	tab.waitSaved()

	var got []string
	for _, turn := range d.wantGame(1, 14, 15, 22, 0).Turns {
		got = append(got, turn.Equation+string(turn.Reason))
	}
	if want := []string{"(3+4)×2", "called", "called", "called"}; !slices.Equal(got, want) {
		t.Errorf("got the turns %q, want %q", got, want)
	}
}

func TestAnEquationIsTypedOnARealKeyboard(t *testing.T) {
	d := newDay(t, M{}, children...)
	tab := d.sit()

	tab.roll(2, 2, 5)
	tab.Click("Equation")
	tab.WaitText("Use each die once.")
	tab.Press("5-\b2*52+2(") // a die in a sign's blank, and a die that is used, do nothing
	tab.Click("Done")
	tab.mark(20)
	tab.waitSaved()

	if turn := d.wantGame(1, 20).Turns[0]; turn.Equation != "5×(2+2)" || turn.Verdict != "valid" {
		t.Errorf("got %q, %s; want 5×(2+2), valid", turn.Equation, turn.Verdict)
	}
}
