package tablet_test

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
	"contig/internal/tournament"
)

func (d *day) hands() []tournament.Hand {
	d.t.Helper()
	return apitest.Items[tournament.Hand](d.organizer.Get(d.path("hands")))
}

func (d *day) lower(hand tournament.Hand) {
	d.t.Helper()
	d.organizer.Put(apitest.Path("/games", hand.GameID, "hand"), M{"id": hand.ID, "raised": false}).Expect(http.StatusOK)
}

func TestAJudgeMendsFromAPhoneAndTheChildrenPlayOn(t *testing.T) {
	t.Parallel()
	d := newDay(t, M{}, children...)
	// The table's own way to the server, on which its games can be held up.
	var gamesHeldUp atomic.Bool
	server := browsertest.Proxy(t, d.server.URL)
	d.network.Serve(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if gamesHeldUp.Load() && strings.HasSuffix(r.URL.Path, "/games") {
			w.WriteHeader(http.StatusBadGateway)
			return
		}
		server.ServeHTTP(w, r)
	}))
	p := d.seatChildren(browsertest.Landscape)
	phone := open(t, browsertest.Start(t), browsertest.Insecure(d.server.URL)+"/score#code="+d.pass().Code)
	phone.Resize(browsertest.Phone)
	phone.Click("Menu")
	phone.WaitText("children's tables is " + d.judgePin())
	phone.Click("Close")

	p.agree(1, 2)
	p.Click("Skip")
	firstDice := p.rollOnScreen()
	p.keys("No move", "Pass")
	secondDice := p.rollOnScreen()
	p.DoubleTap("Call a judge")
	p.WaitText("A judge is coming")
	p.Reload()
	p.WaitText("A judge is coming")
	apitest.Want(t, "hands", len(d.hands()), 1)

	gamesHeldUp.Store(true)
	phone.WaitText("A judge, please!")
	phone.Check("judge-called")
	phone.Click("Go to table 1")
	phone.WaitText("had no move")
	phone.Check("judge-at-the-game")
	phone.CheckFits("judge-at-the-game")
	phone.keys("Undo", "Lower the hand")
	phone.WaitText("Which table are you at?")
	apitest.Want(t, "hands", len(d.hands()), 0)

	// The table hears that the hand is down, but must not play on from the game as it was.
	p.Run(`performance.clearResourceTimings()`)
	p.WaitFor(`performance.getEntriesByType("resource").filter(({ name }) => name.endsWith("/hand")).length >= 2 || !document.querySelector(".hand-up")`)
	p.WaitText("Put your hand up!")
	gamesHeldUp.Store(false)

	apitest.Want(t, "the dice of the turn taken back", p.rollOnScreen(), firstDice)
	square := firstDice[0] + firstDice[1] + firstDice[2]
	p.claim(square)
	apitest.Want(t, "the partner's dice", p.rollOnScreen(), secondDice)
	p.waitSaved()
	d.wantGame(1, square)
}

func TestTheDeskSeesAHandOnEveryStepAndThePinLocksAgain(t *testing.T) {
	t.Parallel()
	d := newDay(t, M{}, children...)
	p := d.seatChildren(browsertest.Phone)
	desk := open(t, browsertest.Start(t), d.server.URL+"/#tournament="+d.id.String()+"&page=tablets")
	desk.Fill("E-mail", apitest.AdminEmail)
	desk.Fill("Password", apitest.Password)
	desk.Click("Sign in")
	desk.WaitText("The judge's PIN", d.judgePin())

	desk.keys("Settings", "Change the rules", "Ask for the calculation on every turn", "Save the rules", "Go ahead")
	desk.WaitGone("Save the rules")
	desk.WaitText("the calculation on every turn")
	p.WaitFor(`localStorage["contig.score"].includes('"always_calculate":true')`)

	p.Click("Call a judge")
	for _, step := range []string{"Roster", "Check-in", "Seating", "Ribbons", "Play"} {
		desk.ClickIn(".steps", step)
		desk.WaitText("Table 1 calls a judge.")
	}
	desk.Check("desk-hand")
	desk.Click("Open the game at table 1")
	desk.WaitText("Round 1, table 1")
	desk.Click("Close")
	desk.Click("Lower the hand at table 1")
	desk.WaitGone("calls a judge")
	p.agree(1, 2)
	p.Click("Skip")

	p.rollOnScreen()
	p.Advance(10 * time.Second)
	p.keys("Call a judge", "I'm the judge")
	for range 3 {
		p.typePin("0000")
	}
	p.Reload()
	p.Click("I'm the judge")
	p.WaitText("Too many tries")
	p.Advance(30 * time.Second)
	p.typePin(d.judgePin())
	p.keys("Start the turn again", "Fix the game")
	p.WaitText("Unlocked for the judge")
	p.Advance(3 * time.Minute)
	p.WaitText("A judge is coming")
	p.Click("I'm the judge")
	p.typePin(d.judgePin())
	p.Click("Play on")
	p.agree(1, 2)
	p.waitClock(30)
	desk.WaitGone("calls a judge")
}
