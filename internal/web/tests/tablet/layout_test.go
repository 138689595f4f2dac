package tablet_test

import (
	"slices"
	"strings"
	"testing"

	"contig/internal/game/engine"
	"contig/internal/testkit/browsertest"
)

func TestAChildsNameIsOnlyEverText(t *testing.T) {
	t.Parallel()
	const name = "<img src=x onerror=alert(1)>"
	d := newDay(t, M{"round_count": 1, "rules": M{"turns": 1}}, name, "Maximiliana Wolfeschlegelsteinhausen-Bergerdorff de la Cruz")
	tab := open(t, browsertest.Start(t), d.address()+"#code="+d.pass(1).Code)
	shows := func(state, text string) {
		t.Helper()
		tab.WaitText(text)
		tab.inspect(state)
		if images := browsertest.Eval[int](tab.Page, "document.images.length"); images != 0 {
			t.Errorf("%s: the name became an image", state)
		}
	}
	shows("long-names", name)
	tab.Click("Yes, start the game")
	tab.play(moves[0])
	tab.keys("Challenge", "It was wrong")
	tab.roll(5, 3, 1)
	shows("long-names-playing", "<img src=x")
	tab.mark(15)
	tab.Click("No challenge: finish")
	shows("long-names-sheet", "<img src=x")
	tab.Click("Confirm the scores")
	shows("long-names-handover", name)
}

func TestATrioStealsAPassWithATenSidedDie(t *testing.T) {
	t.Parallel()
	d := newDay(t, M{"round_count": 1, "odd_player": "trio", "rules": M{"preset": "classic", "dice": []int{6, 6, 10}}}, "Ada Lindqvist", "李明", "محمد")
	tab := d.sit()
	tab.roll(10, 2)
	tab.WaitFor(`document.querySelector("[aria-label='Die 7']").disabled`)
	tab.inspect("trio")
	tab.roll(3)
	tab.keys("No move", "Challenge")
	tab.inspect("who-challenges")
	tab.Click(strings.Fields(d.game(1).Seats[2].Name)[0])
	tab.mark(60)
	tab.inspect("steal")
	tab.Click("Said right")
	tab.WaitText("Challenge upheld")

	tab.play(move{[3]int{1, 1, 1}, 64})
	tab.roll(4)
	tab.WaitText("Nobody challenged, so 64 stands")
	tab.Click("Sheet")
	tab.inspect("trio-sheet")
	tab.waitSaved()
	game := d.wantGame(1, 0, 64)
	if game.Turns[0].Challenge.Outcome != engine.OutcomeUpheld || !slices.Equal(game.Totals, []int{0, 2, 1}) {
		t.Errorf("got totals %v, want [0 2 1]", game.Totals)
	}
}

func TestPlayFitsUnderABrowsersToolbars(t *testing.T) {
	t.Parallel()
	d := newDay(t, M{}, children...)
	tab := d.sit()
	tab.play(moves[:8]...)
	tab.keys("Challenge", "It was wrong")
	tab.roll(4, 3)
	for _, size := range []browsertest.Size{{Width: 1024, Height: 690}, {Width: 960, Height: 520}, {Width: 375, Height: 630}, {Width: 844, Height: 390}} {
		tab.Resize(size)
		tab.Screenshot("toolbars")
		tab.CheckFits("toolbars")
		tab.CheckTargets("toolbars", ".square")
	}
}

func TestTheLargestBuiltInBoardAndDiceFit(t *testing.T) {
	t.Parallel()
	d := newDay(t, M{"round_count": 1, "rules": M{"board": "large", "dice": []int{12, 12, 12}}}, children[:2]...)
	tab := d.sit()
	tab.play(move{[3]int{12, 11, 1}, 24})
	for _, size := range []browsertest.Size{browsertest.Phone, browsertest.Portrait, browsertest.Landscape} {
		tab.Resize(size)
		tab.Screenshot("large-board")
		tab.CheckFits("large-board")
		tab.CheckTargets("large-board", ".square")
	}
	tab.waitSaved()
	d.wantGame(1, 24)
}
