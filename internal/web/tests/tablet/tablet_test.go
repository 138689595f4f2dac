package tablet_test

import (
	"fmt"
	"strconv"
	"testing"
	"time"

	"contig/internal/testkit/browsertest"
)

// tablet is a tab of the scorekeeper's page, whose clock moves only when a test moves it.
type tablet struct {
	*browsertest.Page
	t *testing.T
}

func open(t *testing.T, browser *browsertest.Browser, address string) tablet {
	t.Helper()
	tab := tablet{browser.NewPage(browsertest.Landscape), t}
	tab.FreezeClock()
	tab.Go(address)
	return tab
}

// move is three dice, and a square that they make.
type move struct {
	dice   [3]int
	square int
}

// moves are right in any order, since no square comes twice.
var moves = []move{
	{[3]int{3, 4, 2}, 14}, {[3]int{5, 3, 1}, 15}, {[3]int{6, 4, 2}, 22}, {[3]int{5, 4, 3}, 23}, {[3]int{2, 2, 3}, 7},
	{[3]int{6, 5, 1}, 31}, {[3]int{6, 5, 1}, 30}, {[3]int{6, 3, 3}, 21}, {[3]int{4, 3, 1}, 13}, {[3]int{6, 5, 1}, 29},
	{[3]int{1, 2, 3}, 6}, {[3]int{6, 6, 2}, 38}, {[3]int{4, 4, 2}, 32}, {[3]int{6, 6, 3}, 39}, {[3]int{5, 4, 1}, 20},
	{[3]int{4, 4, 4}, 12}, {[3]int{6, 4, 4}, 28}, {[3]int{6, 6, 1}, 37}, {[3]int{6, 4, 2}, 48}, {[3]int{5, 5, 2}, 50},
}

func squares(moves []move) (numbers []int) {
	for _, m := range moves {
		numbers = append(numbers, m.square)
	}
	return numbers
}

func (tab tablet) roll(faces ...int) {
	tab.t.Helper()
	for _, face := range faces {
		tab.Click(fmt.Sprint("Die ", face))
	}
}

func (tab tablet) mark(square int) {
	tab.t.Helper()
	tab.ClickIn(".board", strconv.Itoa(square))
}

// play enters each move in four taps.
func (tab tablet) play(moves ...move) {
	tab.t.Helper()
	for _, m := range moves {
		tab.roll(m.dice[:]...)
		tab.mark(m.square)
	}
}

func (tab tablet) playIn(d time.Duration, m move) {
	tab.t.Helper()
	tab.roll(m.dice[:]...)
	tab.Advance(d)
	tab.mark(m.square)
}

func (tab tablet) keys(names ...string) {
	tab.t.Helper()
	for _, name := range names {
		tab.Click(name)
	}
}

// waitSaved waits for the corner, which says Saved only once the server has every entry.
func (tab tablet) waitSaved() {
	tab.t.Helper()
	tab.WaitFor(`document.querySelector(".bar-saved")?.innerText.trim() === "Saved"`)
}

func (tab tablet) waitTotals(totals ...int) {
	tab.t.Helper()
	tab.WaitFor(fmt.Sprintf(`JSON.stringify([...document.querySelectorAll(".player-total, .sheet thead strong")]
		.slice(0, %d).map((total) => Number(total.innerText))) === %q`, len(totals), browsertest.JS(totals)))
}

// outbox is what the browser's storage holds of it, by key.
func (tab tablet) outbox() map[string]string {
	tab.t.Helper()
	return browsertest.Eval[map[string]string](tab.Page,
		`Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith("contig.outbox.")))`)
}

// spilling lists the boxes whose contents do not fit, and so scroll or stick out.
const spilling = `[...document.querySelectorAll("main, .between, .dialog-body, .sheet, .news, .player, .prompt, .panel, .button")]
	.filter((box) => box.scrollHeight > box.clientHeight + 4 || box.scrollWidth > box.clientWidth + 2)
	.map((box) => box.className + ": " + box.innerText.slice(0, 40))`

// inspect holds the present state to the tablet's standards at each of its sizes.
func (tab tablet) inspect(state string) {
	tab.t.Helper()
	for _, size := range []browsertest.Size{browsertest.Phone, browsertest.Portrait, browsertest.Landscape} {
		tab.Resize(size)
		tab.Check(state)
		tab.CheckFits(state)
		if size == browsertest.Phone {
			tab.CheckTargets(state, ".square")
		} else {
			tab.CheckTargets(state, "")
		}
		if boxes := browsertest.Eval[[]string](tab.Page, spilling); len(boxes) > 0 {
			tab.t.Errorf("%s at %s: too much is in %q", state, size, boxes)
		}
	}
}
