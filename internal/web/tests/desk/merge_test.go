package desk_test

import (
	"strings"
	"testing"

	"contig/internal/testkit/apitest"
)

func TestTheRosterIsMergedChangedAndSaved(t *testing.T) {
	t.Parallel()
	d := organize(t, nil, "Name,Grade,School,Student ID\nAna Marquez,4,Maple,\nAna Márquez,4,Maple,77\nBen Berg,4,Oak,\nCy Dunn,4,Oak,\nDev Eze,4,Oak,\nEli Fox,4,Oak,\n").seat(3)
	d.api.Patch(apitest.Path("/players", d.player("Ana Marquez").ID), M{"hidden": true}).Expect(200)
	atDesk := d.api.DeskOf(d.id)
	atDesk.ScoreOnPaper(atDesk.Round(1), map[string]int{"Ana Marquez": 31, "Ana Márquez": 12})
	d.open("roster")

	d.Click("1 child may be listed twice")
	d.check("doubles")
	d.Click("Compare Ana Marquez and Ana Márquez")
	d.Click("Keep Ana Márquez")
	d.WaitText("Student id 77", "1 game", "Both have a place in round 1", "One child remains: Ana Márquez")
	d.Run(`[...document.querySelectorAll(".dialog label")].find((label) => label.innerText.includes("31 points")).click()`)
	d.check("merge")
	d.Click("Merge them")
	d.WaitText("Before anything changes")
	d.DoubleTap("Go ahead")
	d.WaitText("5 children", "is now one child")
	equal(t, "hidden", d.player("Ana Márquez").Hidden, true)
	equal(t, "her total", d.standings().Divisions[0].Rows[0].Total, 31)

	d.Click("Tick Ben Berg")
	d.Click("Tick Cy Dunn")
	d.Reload()
	d.WaitText("2 children ticked")
	d.check("ticked")
	d.Click("Change…")
	d.Fill("School", "Birch")
	d.Fill("Extra seconds for each turn", "15")
	d.check("several")
	d.Click("Change them")
	d.WaitFor(`document.body.innerText.includes("2 children changed") || [...document.querySelectorAll("button")].find((button) => button.innerText === "Go ahead" && !button.disabled)?.click()`)
	equal(t, "a school", d.player("Cy Dunn").School, "Birch")
	equal(t, "extra seconds", d.player("Ben Berg").ExtraSeconds, 15)

	d.Click("CSV: roster")
	equal(t, "the file has the id", strings.Contains(string(d.Downloaded("*roster.csv")), "Ana Márquez,4,,Maple,Grade 4,77,"), true)

	d.Click("Merged children (1)")
	d.Click("Take back")
	d.confirm("Make them two")
	d.WaitText("6 children")
	equal(t, "hidden once parted", d.player("Ana Márquez").Hidden, false)

	d.Click("Eli Fox")
	d.Click("Erase")
	d.WaitText("Erasing does not reach", "Backups", "tablet", "regional")
	d.check("erase")
}
