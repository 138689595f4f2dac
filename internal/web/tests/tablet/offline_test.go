package tablet_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"contig/internal/game/engine"
	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
)

func TestElevenTurnsSurviveAFailedReloadAndALostReply(t *testing.T) {
	t.Parallel()
	d := newDay(t, M{}, children...)
	tab := d.sit()
	if browsertest.Eval[bool](tab.Page, `isSecureContext || "randomUUID" in crypto || "serviceWorker" in navigator`) {
		t.Fatal("the page is a secure context, which a laptop on a LAN is not")
	}
	took := func(turn int) time.Duration { return time.Duration(1500*turn+1234) * time.Millisecond }

	d.network.Cut()
	for i, m := range moves[:11] {
		tab.playIn(took(i), m)
	}
	tab.WaitText("11 waiting")
	tab.inspect("offline")
	tab.Click("11 waiting")
	tab.inspect("offline-explained")
	if tab.Reload() {
		t.Fatal("the page reloaded with no network")
	}

	sent := 0
	d.network.LoseReply(func(r *http.Request) bool {
		if strings.HasSuffix(r.URL.Path, "/turns") {
			sent++
		}
		return sent == 5
	})
	d.network.Restore()
	tab.Reload()
	tab.waitSaved()

	game := d.wantGame(1, squares(moves[:11])...)
	if entries, lost := len(d.log(game)), d.network.Lost(); entries != 11 || lost != 1 {
		t.Errorf("the log has %d entries after %d lost replies, want 11 after 1", entries, lost)
	}
	for i, turn := range game.Turns {
		if got := time.Duration(*turn.ElapsedMS) * time.Millisecond; got != took(i) {
			t.Errorf("turn %d took %v, want the %v measured at the table", i+1, got, took(i))
		}
	}
	tab.WaitText("Turn 6 of 10")
}

func TestThreeRoundsArePlayedWithNoNetworkAndArriveWhole(t *testing.T) {
	t.Parallel()
	d := newDay(t, M{}, children...)
	tab := open(t, browsertest.Start(t), d.address()+"#code="+d.pass(1).Code)
	tab.WaitText("Are these your players?")
	d.network.Cut()

	var previewed [][]int
	for round, leave := range []string{"Next game", "Next game", "Finish"} {
		tab.WaitText(d.game(round + 1).Seats[1].Name)
		tab.Click("Yes, start the game")
		tab.play(moves[round:]...)
		tab.play(moves[:round]...)
		tab.Click("No challenge: finish")
		tab.WaitText("Confirm the scores")
		previewed = append(previewed, browsertest.Eval[[]int](tab.Page,
			`[...document.querySelectorAll(".sheet thead strong")].map((total) => Number(total.innerText))`))
		tab.keys("Confirm the scores", leave)
	}
	tab.WaitText("That's every game", "60 waiting")
	tab.inspect("done-offline")

	d.network.Restore()
	tab.waitSaved()
	tab.WaitText("All the scores are with the organizer.")
	for round, totals := range previewed {
		game := d.wantGame(round+1, append(squares(moves[round:]), squares(moves[:round])...)...)
		if game.Status != engine.StatusComplete || browsertest.JS(game.Totals) != browsertest.JS(totals) {
			t.Errorf("round %d is %s at %v, want complete at the %v that the table saw", round+1, game.Status, game.Totals, totals)
		}
	}
}

func TestTwoTabsOnOneTabletDoNotConflict(t *testing.T) {
	t.Parallel()
	d := newDay(t, M{}, children...)
	browser, link := browsertest.Start(t), d.address()+"#code="+d.pass(1).Code
	one := open(t, browser, link)
	one.Click("Yes, start the game")
	d.network.Serve(withoutAPI(t, d))
	one.play(moves[:2]...)

	two := open(t, browser, link)
	one.WaitText("Scoring has moved to another tab")
	one.inspect("other-tab")
	two.play(moves[2])
	one.Click("Score in this tab")
	two.WaitText("Scoring has moved to another tab")
	one.play(moves[3])
	one.WaitText("4 waiting")

	d.network.LeadTo(d.server.URL)
	one.Go("about:blank")
	two.play(moves[4])
	two.waitSaved()
	if entries := len(d.log(d.wantGame(1, squares(moves[:5])...))); entries != 5 {
		t.Errorf("the log has %d entries, want 5", entries)
	}
}

// withoutAPI serves the pages, and answers for the API as a proxy does when its server is down.
func withoutAPI(t *testing.T, d *day) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/", browsertest.Proxy(t, d.server.URL))
	mux.HandleFunc("/api/", func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadGateway) })
	return mux
}

func TestASecureContextReloadsOfflineAndCarriesOn(t *testing.T) {
	t.Parallel()
	d := newDay(t, M{}, children...)
	tab := open(t, browsertest.Start(t), d.network.URL+"/score#code="+d.pass(1).Code)
	tab.Click("Yes, start the game")
	tab.WaitFor("navigator.serviceWorker.controller")
	tab.play(moves[0])

	d.network.Cut()
	tab.play(moves[1])
	if !tab.Reload() {
		t.Fatal("the page did not reload with no network")
	}
	tab.play(moves[2:4]...)
	d.network.Restore()
	tab.waitSaved()
	d.wantGame(1, squares(moves[:4])...)
}

func TestHeldEntriesLetTheTablePlayOnUntilTheOrganizerChooses(t *testing.T) {
	t.Parallel()
	for keep, want := range map[string][]int{"held": {14, 15, 22, 23}, "recorded": {14, 3, 23}} {
		t.Run(keep, func(t *testing.T) {
			d := newDay(t, M{}, children...)
			tab := d.sit()
			tab.play(moves[0])
			tab.waitSaved()
			d.network.Cut()
			tab.play(moves[1])
			d.organizer.Post(apitest.Path("/games", d.game(1).ID, "turns"), M{"dice": []int{1, 1, 1}, "square": 3}).Expect(http.StatusCreated)
			d.network.Restore()

			tab.WaitText("Please tell the organizer.")
			tab.play(moves[2])
			tab.WaitText("2 held")
			conflicts := d.conflicts()
			if len(conflicts) != 1 || conflicts[0].HeldEntries != 2 {
				t.Fatalf("got the conflicts %s, want one of two entries", browsertest.JS(conflicts))
			}
			if keep == "held" {
				tab.inspect("held")
			}

			d.organizer.Post(apitest.Path("/conflicts", conflicts[0].ID, "resolve"), M{"keep": keep}).Expect(http.StatusOK)
			if keep == "recorded" {
				tab.WaitText("The organizer chose another version", "take the mark off 15 and 22, and mark 3.")
				tab.inspect("overruled")
				tab.Click("OK")
			}
			tab.WaitGone("Please tell the organizer.")
			tab.play(moves[3])
			tab.waitSaved()
			d.wantGame(1, want...)
		})
	}
}

func TestATabletIsToldOnceWhenItsRecordedTurnsAreReplaced(t *testing.T) {
	t.Parallel()
	d := newDay(t, M{}, children...)
	tab := d.sit()
	tab.play(moves[:2]...)
	tab.waitSaved()
	b := d.organizer.BoardOf(d.game(1).ID)
	b.Hold("turns", b.Tablet().Next(apitest.Claim(3)), "not_after_head")
	d.organizer.Keep(d.conflicts()[0].ID, "held")

	_, second := given(d.game(1))
	tab.WaitText("The organizer chose another version", second+" plays next.", "take the mark off 14 and 15, and mark 3.")
	tab.Click("OK")
	tab.Reload()
	tab.play(moves[2])
	tab.waitSaved()
	tab.play(moves[3])
	tab.waitSaved()
	d.wantGame(1, 3, 22, 23)
}

func TestTheDesksChangesReachTheTable(t *testing.T) {
	t.Parallel()
	d := newDay(t, M{"round_count": 1}, children[:2]...)
	tab := d.sit()
	tab.play(moves[:2]...)
	tab.waitSaved()
	game := apitest.Path("/games", d.game(1).ID)

	d.organizer.Put(game+"/turns/1", M{"pass": true}).Expect(http.StatusOK)
	tab.waitTotals(0, 0)
	tab.play(moves[2])
	tab.waitSaved()
	played := d.wantGame(1, 0, 15, 22)

	d.organizer.Put(game+"/result", M{"totals": []int{31, 28}, "version": played.Version}).Expect(http.StatusOK)
	tab.WaitText("The organizer entered this game from paper")
	tab.inspect("paper")
	if kept := len(tab.outbox()); kept != 3 {
		t.Errorf("before the finish the outbox keeps %d entries, want 3", kept)
	}
	d.organizer.Post(d.path("finish"), M{}).Expect(http.StatusOK)
	browsertest.Eventually(t, "the finish to empty the outbox", func() bool { return len(tab.outbox()) == 0 })
}

func TestAVoidedGameIsCalledOff(t *testing.T) {
	t.Parallel()
	d := newDay(t, M{}, children...)
	tab := d.sit()
	tab.play(moves[0])
	tab.waitSaved()
	voided := d.game(1)
	d.organizer.Post(apitest.Path("/games", voided.ID, "void"), M{}).Expect(http.StatusOK)
	tab.WaitText("The organizer has called this game off")
	tab.inspect("called-off")
	tab.Click("Next game")
	tab.WaitText("Round 2", "Are these your players?")
	if game := apitest.As[play.Game](d.organizer.Get(apitest.Path("/games", voided.ID)), http.StatusOK); len(game.Turns) != 1 {
		t.Errorf("the void game has %d turns, want its 1", len(game.Turns))
	}
}
