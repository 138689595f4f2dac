package desk_test

import (
	"testing"

	"contig/internal/testkit/browsertest"
)

func TestThePreviewAsksWhatTheListDoesNotSay(t *testing.T) {
	t.Parallel()
	d := organize(t, M{}, "").open("roster")
	d.Fill("Paste the children here", "Lind Ada,6\nOakes Ben,7\nRay Cy,8\nSunde Di,7")
	d.Click("Check the list")
	d.WaitText("Are these grades or ages?", "6, 7, 8, 7")
	d.check("grades-or-ages")
	equal(t, "adding is held back", browsertest.Eval[bool](d.Page,
		`[...document.querySelectorAll("button")].find((button) => button.textContent.includes("Add the children")).disabled`), true)
	d.Click("They are ages")
	d.WaitText("Every row is ready")
	d.Click("The last name comes first")
	d.WaitText("Ada Lind")
	d.Click("Add 4 children")
	d.WaitText("4 children added")
	equal(t, "the age", *d.player("Ada Lind").Age, 6)

	d.Click("Add a list")
	d.Fill("Paste the children here", "Name,Age,Photo consent (tick to opt out),Extra seconds\nAda Lind,6,yes,\nBen Oakes,7,no,30\nCy Ray,8,no,")
	d.Click("Check the list")
	d.Click("Yes means hide the child")
	d.WaitText("Every row is ready", "Hidden from the public", "30 extra seconds")
	d.check("consent")
	d.Click("Update 2 children")
	d.WaitText("2 children now hidden, or given extra seconds")
	equal(t, "Ada is hidden", d.player("Ada Lind").Hidden, true)
	equal(t, "Ben is hidden", d.player("Ben Oakes").Hidden, false)
	equal(t, "Ben's seconds", d.player("Ben Oakes").ExtraSeconds, 30)
}
