package desk_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
	"contig/internal/tournament"
)

func (d *desk) start(round int) *desk {
	d.api.Post(d.at("rounds", round, "start"), M{}).Expect(http.StatusOK)
	return d
}

// printed is what the sheets of some rounds say, to compare before and after a change.
func (d *desk) printed(rounds ...int) string {
	var lines []string
	for _, round := range rounds {
		for _, sheet := range d.sheets(round) {
			line := fmt.Sprint("sheet ", sheet.Number, " at table ", sheet.Table)
			for _, seat := range sheet.Seats {
				line += ", " + seat.Name
			}
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n")
}

// goAhead answers the dialog that shows who would move, and waits for it and the form under it to close.
func (d *desk) goAhead() {
	d.t.Helper()
	d.Click("Go ahead")
	d.WaitFor(`!document.querySelector(".dialog")`)
}

// wantToDoInView holds the to-do list to the window, however the page is scrolled.
func (d *desk) wantToDoInView(words ...string) {
	d.t.Helper()
	d.WaitText(append(words, "To do")...)
	for _, top := range []int{0, 100_000} {
		d.WaitFor(fmt.Sprintf(`(() => {
			scrollTo(0, %d);
			const { top, bottom } = document.querySelector(".todo").getBoundingClientRect();
			return top >= 0 && bottom <= innerHeight;
		})()`, top))
	}
}

func TestAChildGoesHomeBeforeHerSheetIsIn(t *testing.T) {
	t.Parallel()
	d := organize(t, nil, invented(24, 1)).seat(3).open("play")
	d.Click("Start round 1")
	d.Click("Start round 2")
	d.WaitText("12 earlier games are not in yet")
	d.confirm("Yes, start it")
	d.WaitText("Start round 3")
	played, before := d.printed(1, 2), d.printed(3)
	hers := d.sheets(2)[3]
	ivy, partner := hers.Seats[0].Name, hers.Seats[1].Name
	d.WaitText(fmt.Sprint("Waiting for sheet ", hers.Number))
	d.check("play-on-paper")

	d.Click("Went home")
	d.Fill("Find a child", ivy)
	d.Click(ivy)
	d.WaitText("Which was the last round "+ivy+" played?", "Table 4, with "+partner)
	d.Click("Round 2")
	d.check("went-home")
	d.Click("Next")
	d.WaitText("Before anything changes", ivy+" leaves table", "would be out of date")
	d.check("who-would-move")
	d.confirm("Cancel")
	equal(t, "round 3 after saying no", d.printed(3), before)
	equal(t, "her status after saying no", d.player(ivy).Status, tournament.Registered)
	d.Click("Next")
	d.goAhead()
	equal(t, "the rounds that were played", d.printed(1, 2), played)
	equal(t, "her table in round 3", d.tableOf(ivy, 3), 0)
	d.wantToDoInView("Print these sheets", "Stand-in", "Take these sheets back")
	d.check("to-do")

	// The list is the server's, so a second organizer has it on every step, and sees it ticked off.
	other := *d
	other.open("roster").wantToDoInView()
	for _, page := range []string{"Check-in", "Seating", "Ribbons", "Host a regional"} {
		other.goTo(page)
		other.wantToDoInView("Take back sheet")
	}
	_, reprints, _ := strings.Cut(other.ownLink(".todo-head"), "&games=")
	for _, sheet := range d.sheets(3) {
		if !strings.Contains(before, fmt.Sprint("sheet ", sheet.Number)) && !strings.Contains(reprints, sheet.GameID.String()) {
			t.Errorf("sheet %d is new, and is not among the reprints", sheet.Number)
		}
	}
	d.Reload()
	d.Click("Show the list")
	d.tickAll()
	other.WaitGone("To do")
	d.Run(`document.querySelector(".todo-discard input").click()`)
	other.WaitText("Take back sheet")

	d.Click("Type in paper sheets")
	d.WaitText("still missing")
	d.typeSheet(hers, 31, 28)
	d.waitSaved(1)
	equal(t, "her game", fmt.Sprint(d.game(hers.GameID).Status, d.game(hers.GameID).Totals), "complete[31 28]")

	d.Click("Undo")
	d.WaitText("Take this change back?", ivy+" joins table")
	d.check("undo")
	d.confirm("Take it back")
	equal(t, "round 3 after the undo", d.printed(3), before)
}

// ownLink is where the first link inside a part of the page leads.
func (d *desk) ownLink(part string) string {
	d.t.Helper()
	find := fmt.Sprintf(`document.querySelector(%s)`, browsertest.JS(part+" a"))
	d.WaitFor(find)
	return browsertest.Eval[string](d.Page, find+".href")
}

// tickAll ticks off the whole of the unfolded to-do list.
func (d *desk) tickAll() {
	d.t.Helper()
	d.WaitFor(`document.querySelector(".todo-list")`)
	d.Run(`for (const part of document.querySelectorAll(".todo-part")) part.querySelector(".spread button, input:not(:checked)")?.click()`)
	d.WaitText("All done")
}

func TestALateChildNeverStopsAGameThatHasBegun(t *testing.T) {
	t.Parallel()
	d := organize(t, nil, invented(7, 1)).seat(2).start(1).open("check-in")
	before := d.printed(1)
	standIn := d.sheets(1)[slices.IndexFunc(d.sheets(1), func(s tournament.Sheet) bool { return s.Seats[0].PlayerID == nil || s.Seats[1].PlayerID == nil })]
	question := fmt.Sprintf("Has table %d begun?", standIn.Table)

	d.Click("Came late")
	d.Click("Someone who is not on the roster")
	d.Fill("Name", "Zoe Late")
	d.Choose("Grade", "Grade 4")
	d.Click("Add the child")
	d.WaitText(question)
	d.WaitFor(`document.querySelector(".reseat .button-primary").disabled`)
	d.Click("No, not yet")
	d.WaitText(fmt.Sprintf("Zoe Late joins table %d in round 1", standIn.Table))
	d.Click("Yes, begun or finished")
	d.WaitText("Zoe Late would have no table in round 1")
	d.check("has-it-begun")
	d.goAhead()
	equal(t, "the round that had begun", d.printed(1), before)

	const waiting = "Zoe Late is waiting for a table in round 1"
	d.Click("Hide the list")
	d.WaitFor(`document.querySelector(".name-tag .badge")?.innerText.includes("Waiting for a table")`)
	d.check("waiting-at-check-in")
	d.goTo("Play")
	d.WaitText("0 of 4 games finished", waiting)
	d.ClickIn(".notice", "Find a table")
	d.WaitText(question)
	d.Click("Yes, begun or finished")
	d.WaitText("Zoe Late joins table 5 in round 1")
	d.confirm("Seat them")
	d.WaitGone(waiting)
	equal(t, "her table", d.tableOf("Zoe Late", 1), 5)
	equal(t, "the stand-in's game", d.game(standIn.GameID).Status, "ready")
}

func TestAFormOutlivesTheStartOfARound(t *testing.T) {
	t.Parallel()
	d := organize(t, nil, invented(4, 1)).seat(3).start(1).open("play")
	d.Click("Came late")
	d.Click("Someone who is not on the roster")
	d.Fill("Name", "Zoe Late")
	d.start(2)
	d.WaitText("Round 2 has started. Is there still time to play it?")
	equal(t, "the name", browsertest.Eval[string](d.Page, `document.querySelector(".dialog input").value`), "Zoe Late")
}

func TestTheRestAreAbsentTooEarly(t *testing.T) {
	t.Parallel()
	d := organize(t, nil, invented(20, 1)).seat(3).open("check-in")
	before := d.printed(1, 2, 3)
	for _, name := range []string{"Ada Abara", "Ben Berg", "Chloe Castillo", "Dev Dunn"} {
		d.Click(name)
	}
	browsertest.Eventually(t, "the check-ins", func() bool { return d.player("Dev Dunn").Status == tournament.CheckedIn })
	tooEarly := func() {
		d.Click("The rest are absent")
		d.WaitText("Mark 16 children absent?", "This changes the seating for", "would be out of date")
		// The way to keep a round's games is in view, however many children would move.
		d.WaitFor(`[...document.querySelectorAll(".reseat button")].find((b) => b.innerText.includes("Start round 1"))
			.getBoundingClientRect().bottom <= document.querySelector(".reseat .dialog-body").getBoundingClientRect().bottom`)
		d.confirm("Mark absent")
		d.WaitText("4 of 4 here", "To do")
	}

	tooEarly()
	d.Click("Undo")
	d.WaitText("would count again")
	d.confirm("Take it back")
	d.WaitText("4 of 20 here")
	equal(t, "the sheets after the undo", d.printed(1, 2, 3), before)

	tooEarly()
	d.Click("Hide the list")
	d.Click("Esme Eze")
	d.confirm("Check in")
	d.Click("Hide the list")
	d.Click("Absent (15)")
	d.Click("Check in the 15 shown")
	d.confirm("Check them in")
	d.WaitText("20 of 20 here")
	d.WaitGone("To do")
	equal(t, "the sheets once everyone is checked in", d.printed(1, 2, 3), before)
}

func TestNoShowsAreAskedAboutOnceTheRoundHasStarted(t *testing.T) {
	t.Parallel()
	d := organize(t, nil, invented(8, 1)).seat(2).start(1)
	sheets := d.sheets(1)
	here := []any{sheets[0].Seats[0].PlayerID, sheets[0].Seats[1].PlayerID}
	d.api.Post(d.at("players/check-in"), M{"player_ids": here}).Expect(http.StatusOK)
	d.open("check-in").Click("The rest are absent")
	d.WaitText("Has table 2 begun?", "Has table 3 begun?", "Has table 4 begun?")
	d.Click("None has begun")
	d.WaitText("Sheets 102, 103, 104")
	d.Click("Yes, begun or finished")
	d.WaitText("Sheets 103, 104")
	d.confirm("Mark absent")
	equal(t, "the games of round 1", len(d.sheets(1)), 2)
	equal(t, "the game that had begun", d.game(sheets[1].GameID).Status, "ready")

	late := sheets[3].Seats[0].Name
	d.Click("Hide the list")
	d.Click("Came late")
	d.Click(late)
	d.Click("No, begin with round 2")
	d.Click("Check in")
	d.WaitText(late + " joins table")
	d.goAhead()
	equal(t, "the late child has a table in each round", fmt.Sprint(d.tableOf(late, 1) > 0, d.tableOf(late, 2) > 0), "false true")
	equal(t, "children who wait", len(d.round(1).Waiting), 0)
}

func TestASheetOfALaterRoundIsQueried(t *testing.T) {
	t.Parallel()
	d := organize(t, nil, invented(16, 1)).seat(3).start(1).open("paper")
	wrong := d.sheets(3)[0]
	d.WaitText("24 sheets still missing")
	d.typeSheet(wrong, 31, 28)
	d.WaitText("Round 3 has not started", "Is this really sheet 117, with "+wrong.Seats[0].Name)
	d.check("round-not-started")
	equal(t, "saved before the answer", d.game(wrong.GameID).Paper, false)
	d.WaitText("Does the sheet say 117 at the top?")
	d.Press("n107")
	d.WaitText("Round 1, table 7")
	d.Press(kb.Escape)
	d.typeSheet(wrong, 31, 28)
	d.WaitText("Round 3 has not started")
	d.Press("y")
	d.waitSaved(1)

	d.Click("Back to the tables")
	d.Click("Round 3")
	d.Click("Table 1")
	d.Click("Take the totals away")
	d.confirm("Take them away")
	d.confirm("Close")
	d.WaitText("Start round 2")
	equal(t, "the rounds that have started", fmt.Sprint(d.round(1).Started, d.round(2).Started, d.round(3).Started), "true false false")
}

func TestAVoidSheetLeadsToItsGame(t *testing.T) {
	t.Parallel()
	d := organize(t, nil, invented(8, 1)).seat(1).start(1)
	before, played := d.printed(1), d.sheets(1)[1]
	// A program that does not say that games are under way voids this one.
	d.api.Patch(apitest.Path("/players", *played.Seats[0].PlayerID), M{"status": "absent"}).Expect(http.StatusOK)
	d.open("paper").WaitText("still missing")
	d.typeSheet(played, 31, 28)
	d.WaitText(fmt.Sprintf("Was sheet %d really played?", played.Number), "replaced by sheet 105", "Has table 2 begun its new sheet, 105?")
	d.Click("Yes, begun or finished")
	d.WaitText("that game plays on")
	d.Click("No, not yet")
	d.WaitText("Sheet 105 would be out of date")
	d.check("restore")
	d.confirm("Yes, count it as 31–28")
	d.waitSaved(1)
	equal(t, "the round", d.printed(1), before)
	equal(t, "the restored game", fmt.Sprint(d.game(played.GameID).Totals), "[31 28]")

	// The typist's hands need not leave the keys afterwards.
	d.Press("105" + kb.Enter + "20 21" + kb.Enter)
	d.WaitText("has a score, which would stop counting")
	d.confirm("Keep the totals, and decide later")
	d.WaitText("Held to settle")
	equal(t, "the round with totals held", d.printed(1), before)
}
