package tablet_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"contig/internal/access"
	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
)

const challengeIsOff = `[...document.querySelectorAll(".actions button")].find((button) => button.innerText.includes("Challenge")).disabled`

func TestOneTabletScoresTwoTablesWhileRequestsHang(t *testing.T) {
	t.Parallel()
	d := newDay(t, M{}, children...)
	tab := open(t, browsertest.Start(t), d.address()+"#code="+d.pass().Code)
	tab.keys("Table 1", "Yes, start the game")
	tab.WaitFor(`localStorage["contig.score.spare"]`)
	d.network.Hang()
	goTo := func(table int) {
		t.Helper()
		tab.keys("Menu", "Change table")
		if !browsertest.Eval[bool](tab.Page, `browsertest.painted().then(() => document.querySelectorAll(".tables button").length === 2)`) {
			t.Fatalf("the list of tables waits for the network: %s", tab.Text())
		}
		tab.Click(fmt.Sprint("Table ", table))
	}

	tab.play(moves[0])
	tab.roll(5, 3)
	tab.Advance(7 * time.Second)
	goTo(2)
	tab.Click("Yes, start the game")
	tab.play(moves[2])
	tab.roll(6)
	tab.Advance(time.Minute)

	goTo(1)
	tab.WaitText("Tap the third die", "14 was right", "23 paused")
	tab.Click("Reroll")
	tab.WaitFor(challengeIsOff)
	tab.roll(5, 3, 1)
	tab.Advance(4 * time.Second)
	goTo(2)
	tab.WaitText("Tap the second die", "22 was right")
	goTo(1)
	tab.mark(15)

	d.network.Restore()
	tab.waitSaved()
	other := apitest.Items[play.Game](d.organizer.Get(d.path("games?table=2&round=1")))[0]
	if took := *d.wantGame(1, 14, 15).Turns[1].ElapsedMS; took != 4000 || len(other.Turns) != 1 {
		t.Errorf("table 1's turn took %d ms and table 2 has %d turns, want 4000 and 1", took, len(other.Turns))
	}
}

func TestTheReleasesDraftAndShownVerdictAreKept(t *testing.T) {
	t.Parallel()
	d := newDay(t, M{}, children...)
	tab := d.sit()
	tab.play(moves[0])
	tab.waitSaved()
	game := d.game(1)
	tab.BeforeLoad(fmt.Sprintf(`localStorage["contig.score"] = JSON.stringify({...JSON.parse(localStorage["contig.score"]), revealed: %q})
		localStorage["contig.score.draft"] = '{"turn": "%s/2", "dice": [5, 3], "elapsedMs": 7000}'`, game.Turns[0].ID, game.ID))
	tab.Reload()
	tab.WaitText("Tap the third die", "14 was right", "23 paused")
}

func TestASecondTabletAndTheDeskKnowWhoIsScoring(t *testing.T) {
	t.Parallel()
	d := newDay(t, M{}, children...)
	d.server.Advance(-5*time.Minute - 10*time.Second) // the tablets are then last heard that long ago
	link := d.address() + "#code=" + d.pass().Code
	one := open(t, browsertest.Start(t), link)
	one.keys("Table 1", "Yes, start the game")
	var name string
	browsertest.Eventually(t, "the tablet to name its game", func() bool {
		tablets := apitest.Items[access.Pass](d.organizer.Get(d.path("passes")))[0].Tablets
		if len(tablets) == 1 && tablets[0].GameID != nil {
			name = tablets[0].Name
		}
		return name != ""
	})
	one.Click("Menu")
	one.WaitText("The desk knows this as tablet " + name)
	one.Go("about:blank")

	two := open(t, browsertest.Start(t), link)
	two.Click("Table 1")
	two.WaitText("Another tablet is already scoring this game. It is tablet " + name)
	two.inspect("second-tablet")
	two.Click("Yes, start the game")
	two.WaitText("Tablet " + name + " has this game open too.")
	two.inspect("second-tablet-playing")
	two.Click("Got it")
	two.WaitGone("has this game open too")
	two.Go("about:blank")

	desk := d.desk("play")
	desk.WaitText("Table 1 Last heard", "Table 2 Paper")
	desk.Click("Table 1")
	desk.Click("Void the game")
	desk.WaitText("Table 1 is out of contact.")
}

func TestAVisitorsPhoneDoesNotHideASilentTablet(t *testing.T) {
	t.Parallel()
	d := newDay(t, M{}, children...)
	d.server.Advance(-5 * time.Minute)
	own, _ := d.server.Scorekeeper(d.organizer, d.id, 1)
	own.Put("/sessions/current/table", M{"table": 1}).Expect(http.StatusOK)
	d.server.Advance(5 * time.Minute)
	visitor, _ := d.server.Scorekeeper(d.organizer, d.id)
	visitor.Put("/sessions/current/table", M{"table": 1}).Expect(http.StatusOK)

	desk := d.desk("play")
	desk.Click("Table 1")
	desk.Click("Void the game")
	desk.WaitText("Table 1 is out of contact.")
}

func TestTurnsHeldForAVoidedGameShowUntilTheDeskSettlesThem(t *testing.T) {
	t.Parallel()
	d := newDay(t, M{}, children...)
	first, _ := given(d.game(1))
	tab := d.sit()
	tab.play(moves[0])
	tab.waitSaved()
	voided := d.game(1)
	d.network.Cut()
	tab.play(moves[1:3]...)
	d.organizer.Post(apitest.Path("/games", voided.ID, "void"), M{}).Expect(http.StatusOK)
	d.network.Restore()
	tab.WaitText("2 held")
	tab.Click("Go to the new game")
	tab.WaitText("Round 2", "Are these your players?", "2 held")
	tab.Click("2 held")
	tab.WaitText("The desk is holding 2 entries from round 1 at table 1.")
	tab.inspect("held-elsewhere")
	tab.Click("Close")

	desk := d.desk("play")
	desk.Click("Settle it")
	desk.WaitText("on tablet "+d.log(voided)[0].Tablet+". The last entry arrived", "Turn 2 of 10", first)
	desk.WaitFor(`/, turn 1: 5·3·1.*, turn 2: 6·4·2/.test(browsertest.text())`)
	desk.Check("conflict")
	desk.Click("Keep what counts now")
	tab.WaitText("The organizer chose another version", "That game is called off.")
	tab.Click("OK")
	tab.waitSaved()
}

func TestTheDeskMendsChallengesAndTurns(t *testing.T) {
	t.Parallel()
	d := newDay(t, M{}, children...)
	game := d.game(1)
	b := d.organizer.BoardOf(game.ID)
	b.Enter("turns", apitest.Claim(1))
	b.Enter("challenges", M{"seat": 2, "wrong": true})
	b.Enter("turns", apitest.Claim(3))
	b.Enter("turns", apitest.Claim(3))

	desk := d.desk("play")
	desk.Click("Table 1")
	desk.Click("Change the challenge of turn 1")
	desk.Choose("The player's calculation was", "Right")
	desk.WaitText("The turn was right, so the player gains a bonus point.")
	desk.Check("desk-challenge")
	desk.Click("Save the challenge")
	desk.Click("Remove turn 3")
	desk.WaitText("The totals stay")
	desk.Click("Remove the turn")
	desk.Click("Insert a forgotten turn before turn 2")
	for label, value := range map[string]string{"Die 1": "1", "Die 2": "1", "Die 3": "1", "Square": "2"} {
		desk.Fill(label, value)
	}
	desk.WaitText(game.Seats[1].Name, "1 later turn changes too.")
	desk.Check("desk-insert")
	desk.Click("Save the turn")
	desk.WaitGone("Insert turn 2")
	desk.Check("desk-mended")
	apitest.Want(t, "totals", d.wantGame(1, 1, 2, 3).Totals, []int{4, 2})
}
