package desk_test

import (
	"fmt"
	"testing"
	"time"

	"contig/internal/testkit/browsertest"
	"contig/internal/tournament"
)

// The desk is quick in a large gym because no page draws more than a screenful or so, so that is what this holds it to.
// With -v it also says how long each step took.
func TestAThousandChildren(t *testing.T) {
	t.Parallel()
	const mostElements = 2500
	d := organize(t, nil, "").open("roster")
	step := func(name string, act func()) {
		t.Helper()
		began := time.Now()
		act()
		took, elements := time.Since(began), browsertest.Eval[int](d.Page, `document.querySelectorAll("*").length`)
		t.Logf("%-10s %5d ms, %4d elements", name, took.Milliseconds(), elements)
		if elements > mostElements {
			t.Errorf("%s draws %d elements", name, elements)
		}
	}
	d.WaitText("Who is playing?")
	step("preview", func() { d.upload("gym.csv", []byte(invented(1000, 4))); d.WaitText("1,000 children found") })
	step("import", func() { d.Click("Add 1,000 children"); d.WaitText("1,000 children added", "1–50 of 1,000 children") })
	d.Click("Next children")
	d.WaitText("51–100 of 1,000 children")
	last := d.players()[999]

	step("set-up", func() { d.goTo("Set-up"); d.WaitText("You need 500 tables") })
	step("check-in", func() { d.goTo("Check-in"); d.WaitText("0 of 1,000 here") })
	step("find", func() {
		d.Fill("Find a child or a school", last.Name)
		d.Click(last.Name)
		d.WaitText("1 of 1,000 here")
	})
	browsertest.Eventually(t, "the check-in", func() bool { return d.player(last.Name).Status == tournament.CheckedIn })
	step("draw", func() { d.goTo("Seating"); d.Click("Draw all rounds"); d.WaitText("1–48 of 500 tables") })
	step("play", func() { d.goTo("Play"); d.WaitText("0 of 500 games finished") })
	d.check("gym-play")

	sheet := d.sheets(1)[499]
	d.Fill("Find a child or a table", "500")
	step("a turn", func() { playTurns(d.api, sheet.GameID, 1, 3); d.WaitText("Table 500", "Turn 2 of 10") })
	step("paper", func() { d.Click("Type in paper sheets"); d.WaitText("1499 sheets still missing") })
	sheet = d.sheets(1)[498]
	step("a sheet", func() { d.typeSheet(sheet, 41, 28); d.waitSaved(1) })
	equal(t, "the sheet's totals", fmt.Sprint(d.game(sheet.GameID).Totals), "[41 28]")
	step("ribbons", func() { d.goTo("Ribbons"); d.WaitText("1–15 of 250 children", sheet.Seats[0].Name) })
	d.check("gym-ribbons")
	step("tablets", func() { d.goTo("Tablets"); d.WaitText("1–40 of 500 tables") })
}
