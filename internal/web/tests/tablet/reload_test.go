package tablet_test

import (
	"fmt"
	"testing"

	"contig/internal/testkit/browsertest"
)

func TestOverPlainHTTPTheCardOpensThePageWithNoNetwork(t *testing.T) {
	t.Parallel()
	d := newDay(t, M{}, children...)
	card := d.address() + "#code=" + d.pass(1).Code
	browser := browsertest.Start(t)
	tab := open(t, browser, card)
	tab.Click("Yes, start the game")
	tab.play(moves[0])
	tab.waitSaved()
	if tab.Reload(); tab.AskedToStay() != 0 {
		t.Error("the browser asked before a reload that was safe")
	}

	d.network.Cut()
	tab.play(moves[1])
	tab.roll(6, 4)
	tab.WaitText("No connection: keep this page open")
	tab.inspect("keep-open")
	if tab.Reload(); tab.AskedToStay() != 1 {
		t.Errorf("the browser asked %d times before a reload with no network, want once", tab.AskedToStay())
	}

	tab = open(t, browser, card)
	tab.WaitText("1 waiting", "Tap the third die")
	tab.roll(2)
	tab.mark(22)
	d.network.Restore()
	tab.waitSaved()
	d.wantGame(1, squares(moves[:3])...)
}

func TestACachedPageGivesWayToANewRelease(t *testing.T) {
	t.Parallel()
	d := newDay(t, M{}, children...)
	card := d.address() + "#code=" + d.pass(1).Code
	tab := open(t, browsertest.Start(t), card)
	tab.WaitText("Are these your players?")
	tab.Go("about:blank")

	d.network.Serve(nextRelease(t, browsertest.Proxy(t, d.server.URL)))
	tab.Go(card)
	tab.WaitFor("window.nextRelease")
	tab.WaitText("Are these your players?")
	d.network.Cut()
	tab.Go(card)
	tab.WaitFor("window.nextRelease")
}

func TestAPullThatWouldRefreshThePageIsCancelled(t *testing.T) {
	t.Parallel()
	tab := newDay(t, M{}, children...).sit()
	tab.WaitText("Turn 1 of 10")
	for pixels, want := range map[int]bool{60: true, 3: false, -60: false} {
		cancelled := browsertest.Eval[bool](tab.Page, fmt.Sprintf(`{
			const target = document.querySelector(".board")
			const touch = (type, clientY) => target.dispatchEvent(new TouchEvent(type,
				{bubbles: true, cancelable: true, touches: [new Touch({identifier: 1, target, clientX: 200, clientY})]}))
			touch("touchstart", 300)
			!touch("touchmove", 300 + %d)
		}`, pixels))
		if cancelled != want {
			t.Errorf("a move of %d pixels down: cancelled is %t, want %t", pixels, cancelled, want)
		}
	}
}
