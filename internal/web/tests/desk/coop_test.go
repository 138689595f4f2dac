package desk_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
	"contig/internal/tournament"
)

const coopList = "Child's name\tGrade\tParent's e-mail\n" +
	"Ada Lindqvist\t1\tlindqvist@example.org\n" +
	"Ben Okafor\t1\tokafor@example.org\n" +
	"李明\t2\tli@example.org\n" +
	"Nguyễn Thị Ánh\tsecnod\tnguyen@example.org\n" +
	"محمد\t3\tsaleh@example.org\n" +
	"Clara Lindqvist\t4\tlindqvist@example.org\n" +
	"Dev Raman\t4\traman@example.org\n" +
	"Esme Castillo\t5\tcastillo@example.org\n" +
	"Finn Walsh\t5\twalsh@example.org\n" +
	"Gita Rao\t6\trao@example.org\n" +
	"Hugo Moreau\t6\tmoreau@example.org\n"

// coop is a day that is run by clicks alone. The API only stands in for the two tablets, and checks.
type coop struct {
	*desk
	tablets map[int]*apitest.Client
}

func TestACoopsWholeDay(t *testing.T) {
	t.Parallel()
	c := coop{desk: &desk{t: t, server: apitest.Start(t, onLAN)}, tablets: map[int]*apitest.Client{}}
	c.makeFirstAccount()
	c.pasteRoster()
	c.setUp()
	c.checkIn()
	c.draw()

	c.playOnTablets(1)
	c.correctTurn()
	c.typeSheets(1, c.sheets(1)[2:])
	c.addLateChild()
	c.settleConflict()
	c.playOnTablets(2)
	c.typeSheets(2, c.sheets(2)[2:])
	c.playOnTablets(3)
	c.typeSheets(3, c.sheets(3)[2:5])
	winner, runnerUp := c.endInTie(c.sheets(3)[5])
	c.wantNoRematch()

	c.playOff(winner)
	c.finish(winner, runnerUp)

	c.Go(c.link("Print the certificates"))
	c.WaitText(winner, runnerUp, "Maple Co-op Contig Day")
}

func (c *coop) makeFirstAccount() {
	if _, err := c.server.DB.Pool().Exec(c.t.Context(), "DELETE FROM accounts"); err != nil {
		c.t.Fatal(err)
	}
	code, err := c.server.Access.SetupCode(c.t.Context())
	if err != nil {
		c.t.Fatal(err)
	}
	c.Page = browsertest.Start(c.t).Open(c.server.URL+"/desk#setup="+code, browsertest.Laptop)
	c.WaitText("Welcome to Contig")
	equal(c.t, "the address", browsertest.Eval[string](c.Page, "location.href"), c.server.URL+"/desk")
	c.check("first-account")
	c.Fill("Your name", "Maria Lindqvist")
	c.Fill("E-mail address", "maria@example.org")
	c.Fill("Password", apitest.Password)
	c.Click("Make my account")
	c.WaitText("No tournaments yet")
	c.check("no-tournaments")
	c.api = c.server.As(browsertest.Eval[string](c.Page, `localStorage.getItem("contig.desk.token")`))

	c.Click("New tournament")
	c.Fill("Name", "Maple Co-op Contig Day")
	c.check("new-tournament")
	c.Click("Make the tournament")
	c.WaitText("Who is playing?")
	c.id = apitest.Items[tournament.Tournament](c.api.Get("/tournaments"))[0].ID
	c.api.Patch(apitest.Path("/tournaments", c.id), M{"seed": 7}).Expect(http.StatusOK)
}

func (c *coop) pasteRoster() {
	c.check("no-roster")
	c.Fill("Paste the children here", coopList)
	c.Click("Check the list")
	c.WaitText("1 row needs mending", "Row 5:", "10 children found")
	c.check("bad-row")
	c.Fill("Grade", "2")
	c.Click("Mend the row")
	c.WaitText("Every row is ready")
	equal(c.t, "children stored by a preview", len(c.players()), 0)
	c.Click("Add 11 children")
	c.WaitText("11 children added")
	c.check("roster")
	equal(c.t, "the mended grade", *c.player("Nguyễn Thị Ánh").Grade, 2)
	equal(c.t, "the sisters' family", c.player("Ada Lindqvist").Family, c.player("Clara Lindqvist").Family)
}

func (c *coop) setUp() {
	c.Click("Next: set up the day")
	c.Fill("How many tables?", "6")
	c.Fill("How many tablets?", "2")
	c.WaitText("Age bands Suggested", "No rematches 6 place ribbons Grades 1–3: 5 Grades 4–6: 6", "No rematches 11 place ribbons",
		"10 rematches 11 place ribbons 1 child alone", "You need 6 tables: 2 with a tablet and 4 on paper")
	c.check("set-up")
	equal(c.t, "divisions before the choice", len(c.tournament().Divisions), 6)
	c.Click("Use this set-up")
	c.WaitText("0 of 11 here")
	equal(c.t, "divisions", len(c.tournament().Divisions), 2)
	for _, pass := range apitest.Items[access.Pass](c.api.Get(c.at("passes"))) {
		c.tablets[pass.Tables[0]] = c.server.SignIn(M{"code": pass.Code})
	}
	equal(c.t, "tablets", len(c.tablets), 2)
}

func (c *coop) checkIn() {
	for _, name := range []string{"Ada Lindqvist", "李明", "Finn Walsh"} {
		c.Click(name)
	}
	c.WaitText("3 of 11 here")
	c.check("check-in")
	c.Click("Everyone is here")
	c.confirm("Check them in")
	browsertest.Eventually(c.t, "everyone to be checked in", func() bool {
		return !slices.ContainsFunc(c.players(), func(p tournament.Player) bool { return p.Status != tournament.CheckedIn })
	})
}

func (c *coop) draw() {
	c.Click("Next: seating")
	c.WaitText("11 children at 6 tables, for 3 rounds", "No rematches")
	c.check("before-the-draw")
	c.Click("Draw all rounds")
	c.WaitText("Round 3", "A stand-in", "Paper", "Table 6")
	c.check("seating")
	c.Click("Next: play")
	c.Click("Start round 1")
	c.WaitGone("Start round 1")
	equal(c.t, "round 1 started", c.round(1).Started, true)
}

func (c *coop) playOnTablets(round int) {
	for _, sheet := range c.sheets(round)[:2] {
		playTurns(c.tablets[sheet.Table], sheet.GameID, len(c.game(sheet.GameID).Turns)+1, 13)
	}
	c.WaitText("Turn 7 of 10")
	for _, sheet := range c.sheets(round)[:2] {
		playTurns(c.tablets[sheet.Table], sheet.GameID, 14, 20)
	}
	c.WaitText("2 of 6 games finished")
}

func (c *coop) correctTurn() {
	id := c.sheets(1)[0].GameID
	before := c.game(id).Totals
	c.Click("Table 1")
	c.WaitText("Round 1, table 1", "Scored turn by turn", "+1")
	c.check("score-sheet")
	c.Click("Correct turn 2")
	c.Fill("Square", "36")
	c.Fill("Die 3", "2")
	c.WaitText("36 is right", fmt.Sprintf("The totals go from %d–%d to", before[0], before[1]))
	c.check("correction")
	equal(c.t, "the square during the preview", *c.game(id).Turns[1].Square, 20)
	c.confirm("Save the correction")
	c.WaitText("Corrected")
	equal(c.t, "the corrected square", *c.game(id).Turns[1].Square, 36)
	c.confirm("Close")
}

func (c *coop) typeSheets(round int, sheets []tournament.Sheet) {
	c.Click("Type in paper sheets")
	c.WaitText("still missing")
	for _, sheet := range sheets {
		c.typeSheet(sheet, 20+2*sheet.Table+round, 19+sheet.Table)
	}
	c.waitSaved(len(sheets))
	c.Click("Back to the tables")
}

func (c *coop) addLateChild() {
	c.goTo("Seating")
	c.Click("Came late")
	c.Click("Someone who is not on the roster")
	c.Fill("Name", hostile)
	c.Choose("Grade", "Grade 3")
	c.check("late-child")
	c.Click("Add the child")
	c.WaitText(hostile+" joins table", "in round 2 and joins table", "would be out of date")
	c.goAhead()
	c.WaitText("Tell these children", "Take these sheets back")
	c.check("who-moved")
	_, reprinted, _ := strings.Cut(c.ownLink(".todo-head"), "&games=")
	for _, sheet := range slices.Concat(c.sheets(2), c.sheets(3)) {
		hasLateChild := slices.ContainsFunc(sheet.Seats, func(s tournament.SheetSeat) bool { return s.Name == hostile })
		if hasLateChild && !strings.Contains(reprinted, sheet.GameID.String()) {
			c.t.Errorf("sheet %d has the late child, and is not among the reprints", sheet.Number)
		}
	}
	c.tickAll()
	c.goTo("Play")
}

func (c *coop) settleConflict() {
	id := c.sheets(2)[0].GameID
	playTurns(c.tablets[1], id, 1, 4)
	playTurns(c.tablets[2], c.sheets(2)[1].GameID, 1, 9)
	fromSecondTablet := M{"id": uuid.New(), "after": id, "dice": []int{6, 6, 6}, "square": 216}
	c.tablets[1].Post(apitest.Path("/games", id, "turns"), fromSecondTablet).Problem(http.StatusConflict, "not_after_head")
	c.WaitText("1 game has two versions", "Entries to settle", "Turn 3 of 10")
	c.check("play")
	c.Click("Settle it")
	c.WaitText("What counts now", "6·6·6, 216")
	c.check("conflict")
	c.confirm("Use the held version")
	c.WaitGone("two versions")
	game := c.game(id)
	equal(c.t, "turns of the held version", len(game.Turns), 1)
	equal(c.t, "its square", *game.Turns[0].Square, 216)
}

// endInTie types a last sheet that puts its two children level, ahead of all others.
func (c *coop) endInTie(sheet tournament.Sheet) (winner, runnerUp string) {
	soFar, best := map[string]int{}, 0
	for _, row := range c.standings().Divisions[1].Rows {
		soFar[row.Name], best = int(row.Total), max(best, int(row.Total))
	}
	runnerUp, winner = sheet.Seats[0].Name, sheet.Seats[1].Name
	c.Click("Type in paper sheets")
	c.WaitText("1 sheet still missing")
	c.typeSheet(sheet, best+1-soFar[runnerUp], best+1-soFar[winner])
	if strings.Contains(c.Text(), "unusual") {
		c.Press("y")
	}
	c.waitSaved(1)
	return winner, runnerUp
}

func (c *coop) wantNoRematch() {
	met := map[[2]string]bool{}
	for _, sheet := range slices.Concat(c.sheets(1), c.sheets(2), c.sheets(3)) {
		a, b := sheet.Seats[0].Name, sheet.Seats[1].Name
		if pair := [2]string{min(a, b), max(a, b)}; met[pair] {
			c.t.Errorf("%s and %s met twice", a, b)
		} else {
			met[pair] = true
		}
	}
	equal(c.t, "games", len(met), 18)
}

func (c *coop) playOff(winner string) {
	c.Click("Next: ribbons")
	c.WaitText("Ribbons (provisional)", "Grades 4–6, 1st place:", "Sheets to recount", "Shares 1st place")
	c.check("ribbons-provisional")
	c.Run(`[...document.querySelectorAll("li")].find((li) => li.innerText.startsWith("Grades 4–6, 1st")).id = "the-tie"`)
	c.ClickIn("#the-tie", "Play it off")
	c.Click(winner)
	c.check("play-off")
	c.confirm("Save the play-off")
	c.WaitText("Played off: "+winner, "settled by a play-off")
}

func (c *coop) finish(winner, runnerUp string) {
	c.Click("Finish the tournament")
	c.confirm("Finish")
	c.WaitText("These results are final", "1st place × 2")
	rows := c.standings().Divisions[1].Rows
	equal(c.t, "first", rows[0].Name+" "+*rows[0].Ribbon, winner+" first")
	equal(c.t, "second", rows[1].Name+" "+*rows[1].Ribbon, runnerUp+" second")
	c.Click(fmt.Sprintf("%v points for %s", rows[0].Total, winner))
	c.WaitText("Round 3, table 6 with " + runnerUp)
	c.check("ribbons-final")
	if strings.Contains(c.Text(), "rovisional") {
		c.t.Error("a finished tournament still says provisional")
	}
}

// typeSheet uses the keyboard alone, and does not wait for the page.
func (d *desk) typeSheet(sheet tournament.Sheet, totals ...int) {
	keys := fmt.Sprint(sheet.Number, kb.Enter)
	for _, total := range totals {
		keys += fmt.Sprint(total, kb.Enter)
	}
	d.Press(keys)
}

// waitSaved waits until the latest sheets that were typed have all reached the server.
func (d *desk) waitSaved(sheets int) {
	d.t.Helper()
	d.WaitFor(fmt.Sprintf(`document.querySelectorAll(".just-typed .tone-good").length >= %d && !document.querySelector(".just-typed .tone-info")`, min(sheets, 5)))
}
