package room_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
)

// countNotes counts the notes that the page plays, and still plays them.
const countNotes = `window.notes = 0;
	const { start } = OscillatorNode.prototype;
	OscillatorNode.prototype.start = function (at) { window.notes++; start.call(this, at); }`

func expectNotes(t *testing.T, page *browsertest.Page, want int) {
	t.Helper()
	if got := browsertest.Eval[int](page, "window.notes"); got != want {
		t.Errorf("%d notes have sounded, want %d", got, want)
	}
}

func TestTheRoomsClock(t *testing.T) {
	t.Parallel()
	d := newDay(t, apitest.M{"rules": apitest.M{"turns": 2, "seconds": 20}}, roster(4))
	d.seat(1)
	page := project(t, d.link("/projector", ""))
	page.Click("Clock")
	page.WaitText("20 Ready", "Turn 1 of 2", "First player")
	page.Run(countNotes)
	checkStage(t, page, "clock-ready")

	page.Press(" ")
	page.WaitText("Pause")
	page.Advance(8 * time.Second)
	page.WaitText("12 seconds")
	page.Click("Pause")
	page.WaitText("12 Paused")
	page.Advance(time.Minute)
	page.Click("Resume")
	page.WaitText("12 seconds")
	expectNotes(t, page, 0)

	page.Advance(7 * time.Second)
	page.WaitText("5 Mark a square!")
	expectNotes(t, page, 1)
	checkStage(t, page, "clock-closing")
	page.Advance(5 * time.Second)
	page.WaitText("Time's up!")
	expectNotes(t, page, 4)
	checkStage(t, page, "clock-expired")

	page.Click("Next turn")
	page.WaitText("20 seconds", "Turn 1 of 2", "Second player")
	page.Advance(3 * time.Second)
	page.Click("Seating")
	page.WaitText("find your table", "17 s")
	page.Click("Clock")
	page.Reload()
	page.WaitText("17 seconds", "Second player")
	page.Click("Restart turn")
	page.WaitText("20 seconds", "Second player")

	page.Press(kb.PageDown)
	page.WaitText("Turn 2 of 2", "First player")
	page.Press(kb.ArrowLeft)
	page.WaitText("20 Ready", "Turn 1 of 2", "Second player")
	page.Click("Start")
	page.Click("Next turn")
	page.WaitText("Turn 2 of 2", "First player")
	page.Click("Next turn")
	page.Click("End the game")
	page.WaitText("Game over!")
	checkStage(t, page, "clock-over")
	page.Click("New game")
	page.WaitText("20 Ready", "Turn 1 of 2", "First player")
}

func TestTheClockGivesATableOfThreeItsTurn(t *testing.T) {
	t.Parallel()
	d := newDay(t, apitest.M{"odd_player": "trio"}, roster(5))
	d.seat(1)
	page := project(t, d.link("/projector", "view=clock"))
	page.Choose("Each turn", "45 seconds")
	page.Click("Chime is on")
	page.WaitText("45 Ready", "Chime is off")
	page.Run(countNotes)
	page.Click("Start")
	for _, seat := range []string{"First", "Second", "Third"} {
		page.WaitText("45 seconds Turn 1 of 10", fmt.Sprint(seat, " player"))
		page.Advance(45 * time.Second)
		page.WaitText("Time's up!")
		page.Click("Next turn")
	}
	page.WaitText("Turn 2 of 10", "First player")
	expectNotes(t, page, 0)
	checkStage(t, page, "clock-running")

	page.Click("Back to turn 1")
	page.WaitText("Start the game again?")
	page.Check("projector-clock-asking")
	page.Click("Start again")
	page.WaitText("45 Ready", "Turn 1 of 10")
}
