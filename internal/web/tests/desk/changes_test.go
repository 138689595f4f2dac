package desk_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
	"contig/internal/tournament"
)

func (d *desk) round(number int) tournament.Round {
	return apitest.As[tournament.Round](d.api.Get(d.at("rounds", number)), http.StatusOK)
}

// tableOf is where a child sits in a round, or 0.
func (d *desk) tableOf(name string, round int) int {
	for _, sheet := range d.sheets(round) {
		if slices.ContainsFunc(sheet.Seats, func(s tournament.SheetSeat) bool { return s.Name == name }) {
			return sheet.Table
		}
	}
	return 0
}

func TestAWorkbookIsMendedInPlace(t *testing.T) {
	t.Parallel()
	book := excelize.NewFile()
	defer book.Close()
	_, err := book.NewSheet("Sign-ups")
	if err == nil {
		err = book.SetCellValue("Sheet1", "A1", "Bring a packed lunch")
	}
	for cell, row := range map[string][]any{
		"A1": {"Name", "Grade", "Where from"},
		"A2": {`Ada "Addie" Lindqvist`, 4, "Maple, East"},
		"A5": {hostile, "soon", "Birch"},
		"A6": {"Cy Marsh", "later", "Birch"},
	} {
		if err == nil {
			err = book.SetSheetRow("Sign-ups", cell, &row)
		}
	}
	file, writeErr := book.WriteToBuffer()
	if err != nil || writeErr != nil {
		t.Fatal(err, writeErr)
	}

	d := organize(t, nil, "").open("roster")
	d.upload("sign-ups.xlsx", file.Bytes())
	d.WaitText("2 rows need mending", "Row 5:", "Row 6:")
	d.Fill("Grade", "5")
	d.Click("Mend the row")
	d.WaitText("1 row needs mending", "Row 6:", hostile)
	d.Click("Leave it out")
	d.Choose("C: Where from", "School")
	d.WaitText("Grade 5 Birch")
	d.Click("Add 2 children")
	d.WaitText("2 children added")
	var got []string
	for _, p := range d.players() {
		got = append(got, fmt.Sprint(p.Name, "|", *p.Grade, "|", p.School))
	}
	equal(t, "the roster", strings.Join(got, "\n"), "Ada \"Addie\" Lindqvist|4|Maple, East\n"+hostile+"|5|Birch")

	d.Click("Add a list")
	d.WaitText("Or drop a file here")
	d.Run(`const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File(["Name,Grade,School\n" + ` + fmt.Sprintf("%q", hostile) + ` + ",5,Birch"], "again.csv"));
		document.querySelector(".import").dispatchEvent(new DragEvent("drop", { dataTransfer }))`)
	d.WaitText("Everyone on this list is on the roster already")
}

func TestAChildIsChangedHiddenRemovedAndErased(t *testing.T) {
	t.Parallel()
	d := organize(t, nil, invented(6, 2)).open("roster")
	d.Click("Ada Abara")
	d.Fill("Name", "Ada Abara-Lund")
	d.Click("Division, family")
	d.Choose("Division", "Grade 5")
	d.Fill("Extra seconds for each turn", "15")
	d.Click("Round 3")
	d.Click("Hide from the public page")
	d.check("child")
	d.confirm("Save")
	ada := d.player("Ada Abara-Lund")
	equal(t, "the child", fmt.Sprintln(ada.Division, ada.ExtraSeconds, ada.MissedRounds, ada.Hidden), "Grade 5 15 [3] true\n")
	d.Click("Ada Abara-Lund")
	d.Click("Division, family")
	d.Choose("Division", "Go by grade or age")
	d.confirm("Save")
	equal(t, "the division by grade", d.player(ada.Name).Division, "Grade 4")

	d.Click("Ben Berg")
	d.Click("Remove")
	d.WaitText("off the roster?")
	d.confirm("Remove")
	d.Click("Chloe Castillo")
	d.Click("Erase")
	d.confirm("Erase for good")
	d.WaitText("5 children", tournament.ErasedName)
	equal(t, "the erased child", d.players()[1].Erased, true)

	d.goTo("Check-in")
	d.Click("Dev Dunn")
	browsertest.Eventually(t, "the check-in", func() bool { return d.player("Dev Dunn").Status == tournament.CheckedIn })
	d.Click("The rest are absent")
	d.confirm("Mark absent")
	d.Click("Esme Eze")
	d.confirm("Check in")
	d.WaitText("2 of 2 here")
	equal(t, "a child who never came", d.player("Finn Farrow").Status, tournament.Absent)
}

func TestSeatingIsChangedByHand(t *testing.T) {
	t.Parallel()
	d := organize(t, nil, invented(8, 1)).seat(3)
	d.api.Post(d.at("players"), M{"name": hostile, "grade": 4, "status": "reserve"}).Expect(http.StatusCreated)
	first, second := d.sheets(1)[0].Seats[0].Name, d.sheets(1)[1].Seats[0].Name
	d.open("seating").Click(first)
	d.WaitText("Now choose who swaps with " + first)
	d.Click(second)
	d.WaitText(first + " moves from table 1 to table 2 in round 1")
	d.confirm("Swap them")
	d.WaitText("Tell these children", first+" moves from table 1 to table 2 in round 1")
	equal(t, "the other child's table", d.tableOf(second, 1), 1)
	d.Click("Hide the list")

	d.Click("Put in a substitute")
	d.Choose("Who cannot play?", first+" · Grade 4")
	d.Choose("Who takes their place?", hostile+" · Grade 4 (reserve)")
	d.check("substitute")
	d.Click("Put the substitute in")
	d.WaitText(first+" leaves table 2", hostile+" joins table 2")
	d.goAhead()
	d.Click("Hide the list")

	d.Click("Start round 1")
	d.Click("Take back the start")
	d.confirm("Take it back")
	equal(t, "started", d.round(1).Started, false)
	d.Click("Start round 1")
	d.WaitText("Round 1 has started")
	d.api.Post(d.at("players"), M{"name": "Zoe Late", "grade": 4}).Expect(http.StatusCreated)
	d.WaitText("Zoe Late is waiting")
	d.check("waiting")
	d.Click("Add a table")
	d.Click("Zoe Late")
	d.Click("Add the table")
	d.goAhead()
	equal(t, "the late child's table", d.tableOf("Zoe Late", 1), 5)

	d.Click("Hide the list")
	d.Click("Round 3")
	d.Click("Unseat round 3")
	d.confirm("Unseat it")
	equal(t, "rounds seated", d.tournament().RoundsSeated, 2)
	d.Click("Draw round 3")
	d.WaitGone("Draw round 3")
	equal(t, "rounds seated again", d.tournament().RoundsSeated, 3)
}

func TestTheDeskCanScoreAGameItself(t *testing.T) {
	t.Parallel()
	d := organize(t, nil, invented(4, 1)).seat(1).open("play")
	id := d.sheets(1)[0].GameID
	totals := func() string { return fmt.Sprint(d.game(id).Totals) }
	d.Click("Table 1")
	d.Click("Who starts")
	d.Choose("First turn", d.game(id).Seats[1].Name)
	d.confirm("Save")
	d.Click("Add a turn")
	for i, face := range []string{"3", "4", "2"} {
		d.Fill(fmt.Sprint("Die ", i+1), face)
	}
	d.Fill("Square", "14")
	d.confirm("Save the turn")
	equal(t, "after a turn by seat 2", totals(), "[0 1]")
	d.Click("Challenge")
	d.confirm("Save the challenge")
	equal(t, "after a failed challenge", totals(), "[0 2]")
	d.Click("Replay")
	d.Click("Next turn")
	d.WaitFor(`document.querySelector(".square-marked")?.innerText.trim() === "14"`)
	d.check("replay")
	d.Click("Turns")
	d.Click("Undo")
	d.confirm("Undo it")
	equal(t, "after the undo", totals(), "[0 1]")

	d.Click("End early")
	d.WaitText("End this game early?")
	playTurns(d.api, id, 1, 1)
	d.Click("End the game")
	d.WaitText("The game changed while this was open")
	d.confirm("End the game")
	equal(t, "ended early", d.game(id).EndedEarly, true)

	before := totals()
	d.Click("Type the totals")
	d.WaitText("Totals from paper")
	for i, total := range []string{"31", "28"} {
		d.Fill(d.game(id).Seats[i].Name, total)
	}
	d.confirm("Save the totals")
	equal(t, "the paper totals", totals(), "[31 28]")
	d.Click("Take the totals away")
	d.confirm("Take them away")
	equal(t, "without them", totals(), before)
	d.Click("Who entered what")
	d.WaitText("An undo", "Paper totals 31–28")
	d.Click("Turns")
	d.Click("Void the game")
	d.confirm("Void it")
	equal(t, "the status", d.game(id).Status, "void")
}
