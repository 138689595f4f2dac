package desk_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"contig/internal/testkit/browsertest"
)

func TestASheetIsTypedTurnByTurnWithKeysAlone(t *testing.T) {
	t.Parallel()
	d := organize(t, M{"round_count": 1}, invented(4, 1)).seat(1)
	sheet, other := d.sheets(1)[0], d.sheets(1)[1]
	result := "/games/" + sheet.GameID.String() + "/result"
	d.api.Put(result, M{"totals": []int{25, 19}}).Expect(200)
	d.api.Put("/games/"+other.GameID.String()+"/result", M{"totals": []int{3, 4}}).Expect(200)
	d.open("ribbons")
	d.WaitText("Sheets to recount", "one of these 2 sheets")
	d.Click(fmt.Sprint("Sheet ", other.Number))
	d.WaitText("Dice and square")
	lines := func(text string) { d.Press(strings.ReplaceAll(text, "|", kb.Enter)) }

	d.Press(kb.Escape)
	d.WaitText("Open the sheet")
	lines("999|")
	d.WaitText("There is no sheet 999")
	lines(fmt.Sprint(sheet.Number, "|"))
	d.WaitText("Dice and square", sheet.Seats[0].Name)

	// A misread square is queried at once, and the turn typed blindly after it answers nothing.
	lines("111 1|1122|111.3 3|112 17|")
	d.WaitText("1, 1 and 2 cannot make 17.", "Does the sheet really say 112 17?")
	lines("113 5|")
	d.check("recount-query")
	lines("n112 4|113 5+|123 6*|124-|124t|")
	d.Press("124 ")
	d.Reload()
	d.WaitText("The sheet says 3", "Challenged: +1")
	// Enter in a form sends its button a click too, so only a press tells of the mouse.
	d.Run(`addEventListener("pointerdown", () => { window.pointed = true }, true)`)
	lines("7|124 8|135 9|145 10|111 11|")
	d.WaitText("1, 1 and 1 cannot make 11.")
	// One turn is typed twice, and the next is forgotten. Both are put right from the end of the sheet.
	lines("y156 12|166 13|166 13|")
	d.WaitText("13 is already marked.")
	lines("n" + kb.Backspace + "|366 15|466 16*+|-|")
	lines(kb.ArrowUp + kb.ArrowUp + kb.ArrowUp + "i266 14|")
	lines("666 18|")
	d.WaitText("That is the whole game", "has 22, not 25", "has 22, not 19", "1 turn was miscounted.")
	d.check("recount-whole")

	// Someone else corrects the totals meanwhile.
	d.api.Put(result, M{"totals": []int{25, 20}, "version": 1}).Expect(200)
	d.WaitText("has 22, not 20")
	lines("|")
	d.WaitText("Someone changed this game while you typed")
	lines("||")
	d.WaitText(fmt.Sprint("Sheet ", sheet.Number, " is saved."), "A miscount on this sheet")
	equal(t, "the mouse was used", browsertest.Eval[bool](d.Page, "Boolean(window.pointed)"), false)
	game := d.game(sheet.GameID)
	equal(t, "the game", fmt.Sprint(game.Totals, game.Paper, len(game.Turns), game.Version), "[22 22] false 20 3")
	equal(t, "what the browser still keeps", browsertest.Eval[int](d.Page, `Object.keys(localStorage).filter((key) => key.includes(".turns.")).length`), 0)

	d.goTo("Ribbons")
	d.WaitText("verified")
	equal(t, "children verified", strings.Count(d.Text(), "✓ verified"), 2)
	d.check("recount-ribbons")
}

func TestATriosSheetQueriesAStolenSquareAndLearnsLateWhoStarted(t *testing.T) {
	t.Parallel()
	d := organize(t, M{"round_count": 1, "odd_player": "trio", "rules": M{"turns": 1, "steal": true}}, invented(3, 1)).seat(1)
	sheet := d.sheets(1)[0]
	result := "/games/" + sheet.GameID.String() + "/result"
	d.api.Put(result, M{"totals": []int{2, 3, 0}, "did_not_play": []int{3}}).Expect(200)
	d.open("ribbons")
	d.WaitText(fmt.Sprint("check sheet ", sheet.Number, " by hand"))
	d.api.Put(result, M{"totals": []int{2, 3, 1}, "version": 1}).Expect(200)
	d.WaitGone("by hand")
	d.Click(fmt.Sprint("Sheet ", sheet.Number))
	d.WaitText("Dice and square", "the challenger won")
	lines := func(text string) { d.Press(strings.ReplaceAll(text, "|", kb.Enter)) }

	lines("342 14|531 15|642-++23|")
	d.WaitText("6, 4 and 2 cannot make 23.")
	lines("n642-++14|")
	d.WaitText("14 is already marked.")
	lines("n642-++22|")
	d.WaitText("That is the whole game")
	lines(strings.Repeat(kb.ArrowUp, 3) + "3|")
	d.WaitText("That is the whole game")
	d.check("recount-trio")
	lines("|")
	d.WaitText("is saved.")
	game := d.game(sheet.GameID)
	equal(t, "the totals, starter and turns", fmt.Sprint(game.Totals, game.FirstSeat, len(game.Turns)), "[5 0 1] 3 3")
}
