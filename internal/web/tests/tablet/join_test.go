package tablet_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
)

func TestATableJoinsByItsTypedCodeAndChangesTable(t *testing.T) {
	t.Parallel()
	d := newDay(t, M{}, children...)
	tab := open(t, browsertest.Start(t), d.address())
	tab.WaitText("Keep score at a table")
	tab.inspect("join")
	tab.Fill("Table code", "AAAA-AAAA")
	tab.Click("Start scoring")
	tab.WaitText("There is no such code.")
	tab.inspect("join-refused")

	code := strings.ToLower(d.pass().Code)
	tab.Fill("Table code", code[:4]+" "+code[4:])
	tab.Click("Start scoring")
	tab.WaitText("Which table are you at?", "Table 2")
	tab.inspect("tables")
	tab.Click("Table 2")
	tab.WaitText("Table 2", "Are these your players?")

	tab.keys("Menu", "Change table", "Table 1", "No, someone else is here")
	tab.inspect("rounds")
	tab.keys("Round 2", "Yes, start the game")
	tab.play(moves[0])
	tab.waitSaved()
	d.wantGame(2, 14)

	tab.keys("Menu", "Sign out", "Sign out")
	tab.WaitText("Keep score at a table")
	if stored := browsertest.Eval[string](tab.Page, "JSON.stringify(localStorage)"); strings.Contains(stored, d.game(2).Seats[0].Name) {
		t.Errorf("a child's name is still on the tablet: %s", stored)
	}
}

func TestARevokedPassKeepsTheOutboxAndAsksForANewCode(t *testing.T) {
	t.Parallel()
	d := newDay(t, M{}, children...)
	pass := d.pass(1)
	tab := open(t, browsertest.Start(t), d.address()+"#code="+pass.Code)
	tab.Click("Yes, start the game")
	d.network.Cut()
	tab.play(moves[:2]...)
	d.organizer.Delete(apitest.Path("/passes", pass.ID)).Expect(http.StatusNoContent)
	d.network.Restore()

	tab.WaitText("This tablet needs a new code", "2 entries waiting")
	tab.inspect("revoked")
	tab.Click("Keep scoring for now")
	tab.play(moves[2])
	tab.WaitText("3 waiting")
	tab.inspect("revoked-playing")
	tab.Click("Enter a new code")
	tab.Fill("Table code", d.pass(1).Code)
	tab.Click("Start scoring")
	tab.waitSaved()
	d.wantGame(1, squares(moves[:3])...)
}

func TestWhoStartsIsSentOnlyWithTheFirstTurn(t *testing.T) {
	t.Parallel()
	d := newDay(t, M{"first_turn": "roll"}, children...)
	first, second := given(d.game(1))
	tab := open(t, browsertest.Start(t), d.address()+"#code="+d.pass(1).Code)
	tab.WaitText("the lowest starts")
	tab.inspect("who-starts")
	tab.keys(first+" starts", "Undo", second+" starts")
	tab.WaitText("Tap " + second + "'s three dice")
	tab.roll(3, 4, 2)
	tab.waitSaved()
	if log := d.log(d.game(1)); len(log) != 0 {
		t.Fatalf("before the first turn the tablet sent %v", log)
	}
	tab.mark(14)
	tab.waitSaved()
	if game := d.wantGame(1, 14); game.Turns[0].Seat != 2 {
		t.Errorf("seat %d played first, want 2", game.Turns[0].Seat)
	}
}

func TestALateChildTakesTheStandInsPlaceOnAnOpenTablet(t *testing.T) {
	t.Parallel()
	d := newDay(t, M{"round_count": 1}, children[:3]...)
	games := apitest.Items[play.Game](d.organizer.Get(d.path("games")))
	short := games[slices.IndexFunc(games, func(game play.Game) bool {
		return len(game.Seats) == 2 && (game.Seats[0].StandIn || game.Seats[1].StandIn)
	})]
	tab := open(t, browsertest.Start(t), d.address()+"#code="+d.pass(*short.Table).Code)
	tab.WaitText("An adult stand-in plays")
	tab.Click("Yes, start the game")
	tab.WaitText("Turn 1 of 10")

	d.organizer.Post(d.path("players"), M{"name": "Dev Raman", "grade": 4}).Expect(http.StatusCreated)
	tab.WaitText("The organizer has changed the seating", "Dev Raman")
	tab.inspect("reseated")
}
