package tablet_test

import (
	"net/http"
	"testing"
)

// loseRound scores round 1 on a tablet, and then restores a backup from before the round and the tablet's code.
func loseRound(t *testing.T) (*day, tablet) {
	t.Parallel()
	d := newDay(t, M{"round_count": 1}, children...)
	d.organizer.Delete(d.path("rounds/1")).Expect(http.StatusNoContent)
	backup := d.backUp()
	d.organizer.Post(d.path("rounds"), M{}).Expect(http.StatusCreated)
	tab := d.sit()
	tab.play(moves[:3]...)
	tab.waitSaved()
	first, second := given(d.game(1))

	d.network.Cut()
	d.restartOn(backup)
	d.network.Restore()
	tab.WaitText("3 held", first, second)
	tab.WaitGone("Go to the new game")
	tab.play(moves[3])
	tab.WaitText("4 held")
	return d, tab
}

func TestALostRoundCountsOnceItIsSeatedAgain(t *testing.T) {
	d, tab := loseRound(t)
	desk := d.desk("play")
	desk.WaitText("Tablets have 1 game that this computer has not seated", "seat round 1 again", "4 turns")
	desk.Check("a game that a restore lost")

	d.organizer.Post(d.path("rounds"), M{}).Expect(http.StatusCreated)
	desk.WaitGone("has not seated")
	tab.waitSaved()
	tab.play(moves[4])
	tab.waitSaved()
	d.wantGame(1, squares(moves[:5])...)
}

func TestALostGameCanBeCountedAfterAnotherSeating(t *testing.T) {
	d, tab := loseRound(t)
	d.organizer.Patch("/tournaments/"+d.id.String(), M{"rules": M{"seconds": 45}}).Expect(http.StatusOK)
	d.organizer.Post(d.path("rounds"), M{}).Expect(http.StatusCreated)
	tab.WaitText("Go to the new game")
	desk := d.desk("play")
	desk.Click("Look at it")
	desk.WaitText("does this game count?")
	desk.Check("counting a game that a restore lost")
	desk.DoubleTap("Count these turns")
	desk.Click("No, not yet")
	desk.Click("Go ahead")
	desk.WaitGone("has not seated")

	tab.waitSaved()
	tab.play(moves[4])
	tab.waitSaved()
	d.wantGame(1, squares(moves[:5])...)
}
