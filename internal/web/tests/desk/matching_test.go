package desk_test

import (
	"testing"

	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
)

func TestACorrectedListAsksWhoIsTheSameChild(t *testing.T) {
	t.Parallel()
	const cases = "../../../files/roster/testdata/cases/"
	d := organize(t, M{}, string(apitest.File(t, cases+"corrected-roster-1.csv"))).open("roster")
	cara := d.player("Cara Ruiz").ID
	d.Click("Add a list")
	d.Fill("Paste the children here", string(apitest.File(t, cases+"corrected-roster-2.csv")))
	d.Click("Check the list")
	d.WaitText("The same child, or another?", "1 child no longer listed", "Kara Ruiz may be Cara Ruiz", "Add 3 children")
	d.check("likely-matches")
	d.Click("Both are corrections")
	d.WaitText("Add 1 child and update 2")
	d.ClickIn(`[aria-label^="Kara Ruiz"]`, "Another child")
	d.WaitText("Add 2 children and update 1")
	d.ClickIn(`[aria-label^="Kara Ruiz"]`, "Same child")
	d.Click("Dev Rao is not coming")
	d.Reload()
	d.WaitText("Add 1 child and update 3")
	d.check("likely-matches-answered")
	d.DoubleTap("Add 1 child and update 3")
	d.WaitText("1 child added", "2 children corrected", "1 child marked absent")
	equal(t, "what the tab keeps of the list", browsertest.Eval[bool](d.Page, `JSON.stringify(sessionStorage).includes("Kara")`), false)
	equal(t, "children", len(d.players()), 5)
	equal(t, "Kara", d.player("Kara Ruiz").ID, cara)
	equal(t, "Ada's division", d.player("Ada Lind").Division, "Grade 4")

	d.Click("Kara Ruiz")
	d.Fill("Student id", "K-77")
	d.check("student-id")
	d.confirm("Save")
	d.Click("Add a list")
	d.Fill("Paste the children here", "Student ID,Name,Grade,School\nK-77,Kara Ruiz-Ortega,4,Oak")
	d.Click("Check the list")
	d.WaitText("1 correction")
	d.Click("Update 1 child")
	d.WaitText("1 child corrected")
	equal(t, "Kara", d.player("Kara Ruiz-Ortega").ID, cara)
}

func TestALateChildWhoIsOnTheRosterIsCheckedInAndNotAdded(t *testing.T) {
	t.Parallel()
	d := organize(t, M{}, "Name,Grade\nLou Smith,4\nMia Wu,4\nEli Stone,4").seat(1).open("check-in")
	typeLate := func(name string) {
		d.Click("Came late")
		d.Click("Someone who is not on the roster")
		d.Fill("Name", name)
		d.Choose("Grade", "Grade 4")
		d.Click("Add the child")
		d.WaitText("on the roster already?")
	}
	typeLate("Lou Smyth")
	d.check("late-child-alike")
	d.Click("Back")
	d.Click("Add the child")
	d.Click("Check in Lou Smith")
	d.WaitText("Check Lou Smith in?")
	d.confirm("Check in")
	equal(t, "children", len(d.players()), 3)
	equal(t, "Lou", d.player("Lou Smith").Status, "checked_in")

	typeLate("Lou Smith")
	d.WaitText("Yes, here already")
	d.Click("No, add another child")
	d.goAhead()
	d.WaitText("Lou Smith #1", "Lou Smith #4")

	d.goTo("Seating")
	d.Click("Lou Smith #1")
	d.WaitText("Now choose who swaps with Lou Smith #1.", "Lou Smith #4")
}
