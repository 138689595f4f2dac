package tablet_test

import (
	"slices"
	"testing"

	"contig/internal/game/engine"
)

func TestChallengesAndTurnsAreMendedWithNoNetwork(t *testing.T) {
	t.Parallel()
	d := newDay(t, M{}, children...)
	first, second := given(d.game(1))
	tab := d.sit()
	d.network.Cut()
	tab.play(moves[0])
	tab.keys("Challenge", "It was wrong")
	tab.play(moves[2], moves[3], moves[3]) // 15 is forgotten, and 23 is doubled
	tab.keys("Sheet", second+", turn 2", "Add or remove a turn")
	tab.inspect("add-or-remove")
	tab.Click("Remove it")
	tab.WaitText("The turn is removed", "No total changes.")

	tab.keys("Sheet", first+", turn 1", "Third die 1", "Save the fix")
	tab.WaitText("Saved, but its challenge still says wrong", "No total changes.")
	tab.keys("Sheet", first+", turn 1", "Third die 2", "Save the fix", "Sheet", first+", turn 1")
	tab.inspect("fix-challenged")
	tab.Click("Fix its challenge")
	tab.WaitText(second + " challenged, and the calculation was entered as wrong.")
	tab.inspect("fix-challenge")
	tab.keys("Enter it again", "It was right")
	tab.WaitText("The challenge is fixed", first+" gains 3", "mark 14")
	tab.inspect("challenge-fixed")

	tab.roll(2, 2)
	tab.keys("Sheet", second+", turn 1", "Add or remove a turn", "Add a forgotten turn before it")
	tab.WaitText("Add " + second + "'s turn 1")
	tab.keys("First die 5", "Second die 3")
	tab.inspect("insert")
	tab.Click("Third die 1")
	tab.mark(15)
	tab.Click("Add the turn")
	tab.WaitText(second+"'s turn is added", first+" to play", "Tap the third die")
	tab.roll(3)
	tab.mark(7)

	tab.keys("Sheet", second+", turn 1", "Add a challenge", "It was right")
	tab.keys("Sheet", first+", turn 1", "Fix its challenge", "Nobody challenged")
	tab.WaitText("The challenge is taken away", first+" loses 1.")
	tab.roll(1)
	tab.waitTotals(7, 7)

	d.network.Restore()
	tab.waitSaved()
	if game := d.wantGame(1, squares(moves[:5])...); !slices.Equal(game.Totals, []int{7, 7}) {
		t.Errorf("the server has %v, want the [7 7] that the table saw", game.Totals)
	}
}

func TestWrongStillHoldsAfterAnUndo(t *testing.T) {
	t.Parallel()
	d := newDay(t, M{}, children...)
	tab := d.sit()
	tab.roll(3, 4, 2)
	tab.Click("Wrong")
	tab.mark(13)
	tab.Click("Undo")
	tab.WaitText("Wrong: tap the square")
	tab.mark(14)
	tab.waitSaved()
	if turn := d.wantGame(1, 14).Turns[0]; turn.Reason != engine.ReasonCalled || turn.Points != 0 {
		t.Errorf("got %+v, want a called mistake with no points", turn)
	}
}
