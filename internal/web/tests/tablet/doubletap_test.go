package tablet_test

import (
	"slices"
	"testing"

	"contig/internal/testkit/browsertest"
)

func TestTheSecondHalfOfADoubleTapDoesNothing(t *testing.T) {
	t.Parallel()
	d := newDay(t, M{"rules": M{"turns": 2}}, children...)
	tab := open(t, browsertest.Start(t), d.address()+"#code="+d.pass(1).Code)
	tab.Resize(browsertest.Phone)
	wantTray := func(after string, dice int) {
		t.Helper()
		if got := browsertest.Eval[int](tab.Page, `document.querySelectorAll(".tray .face").length`); got != dice {
			t.Fatalf("after %s the tray has %d dice, want %d", after, got, dice)
		}
	}
	tab.DoubleTap("Yes, start the game")
	wantTray("starting", 0)

	tab.DoubleTap("Die 3")
	wantTray("two quick threes", 2)
	tab.roll(3)
	tab.DoubleTap("Undo")
	wantTray("one undo", 2)
	tab.roll(3)
	tab.mark(9)

	tab.DoubleTap("Challenge")
	tab.DoubleTap("It was right")
	tab.WaitText("Challenge failed: 9 was right")
	wantTray("a challenge", 0)
	tab.play(moves[0])
	tab.keys("Challenge", "It was right")
	tab.DoubleTap("Undo")
	tab.WaitText("The challenge is taken back")

	tab.play(moves[1:3]...)
	tab.DoubleTap("No challenge: finish")
	tab.DoubleTap("Confirm the scores")
	tab.DoubleTap("Next game")
	tab.WaitText("Round 2", "Are these your players?")
	const roomClock = `document.querySelector("input[type=checkbox]").checked`
	if browsertest.Eval[bool](tab.Page, roomClock) {
		t.Error("a double tap on Next game switched the clock off")
	}
	tab.DoubleTap("The room keeps one clock for all")
	tab.WaitFor(roomClock)

	tab.waitSaved()
	var kinds []string
	for _, entry := range d.log(d.wantGame(1, 9, 14, 15, 22)) {
		kinds = append(kinds, entry.Kind)
	}
	if want := []string{"turn", "challenge", "turn", "challenge", "undo", "turn", "turn"}; !slices.Equal(kinds, want) {
		t.Errorf("the log has %q, want %q", kinds, want)
	}
}
