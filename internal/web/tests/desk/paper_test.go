package desk_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
	"contig/internal/tournament"
)

func (d *desk) missing() string {
	return browsertest.Eval[string](d.Page, `[...document.querySelectorAll(".sheet-chips b")].map((b) => b.innerText).join(" ")`)
}

func TestSixtySheetsGoInWithoutTheMouse(t *testing.T) {
	t.Parallel()
	d := organize(t, nil, invented(42, 3)).seat(3).start(3).open("paper")
	sheets := slices.Concat(d.sheets(1), d.sheets(2), d.sheets(3))
	d.WaitText("63 sheets still missing")
	d.Run(`for (const type of ["pointerdown", "click"]) addEventListener(type, () => { window.pointed = true }, true)`)

	lost := []tournament.Sheet{sheets[4], sheets[30], sheets[62]}
	totalsOf := func(s tournament.Sheet) []int { return []int{20 + s.Table, 45 - s.Table - s.Round} }
	// A pile of sheets comes in no order.
	for i := range sheets {
		if sheet := sheets[i*10%len(sheets)]; !slices.ContainsFunc(lost, func(s tournament.Sheet) bool { return s.Number == sheet.Number }) {
			d.typeSheet(sheet, totalsOf(sheet)...)
		}
	}
	d.WaitText("3 sheets still missing", "60 of 63 games are in")
	d.waitSaved(60)
	equal(t, "the missing sheets", d.missing(), fmt.Sprint(lost[0].Number, lost[1].Number, lost[2].Number))
	equal(t, "the mouse was used", browsertest.Eval[bool](d.Page, "Boolean(window.pointed)"), false)
	saved := 0
	for _, sheet := range slices.Concat(d.sheets(1), d.sheets(2), d.sheets(3)) {
		if sheet.Paper && slices.Equal(sheet.Totals, totalsOf(sheet)) {
			saved++
		}
	}
	equal(t, "sheets saved as they were typed", saved, 60)

	d.Press(fmt.Sprint(lost[0].Number, kb.Enter, "31", kb.Enter))
	d.WaitText("Round 1, table 5", lost[0].Seats[0].Name, lost[0].Seats[1].Name)
	d.check("paper")
}

func TestSlipsOnPaperAreQueried(t *testing.T) {
	t.Parallel()
	d := organize(t, nil, invented(10, 1)).seat(1)
	stale := d.sheets(1)[4]
	d.api.Post(d.at("rounds/1/swap"), M{"player_ids": []any{stale.Seats[0].PlayerID, stale.Seats[1].PlayerID}}).Expect(http.StatusOK)
	sheets := d.sheets(1)
	playTurns(d.api, sheets[1].GameID, 1, 3)
	d.open("paper").WaitText("still missing")
	totals := func(sheet tournament.Sheet) string { return fmt.Sprint(d.game(sheet.GameID).Totals) }

	d.Press("999" + kb.Enter)
	d.WaitText("There is no sheet 999")

	d.typeSheet(sheets[0], 3, 28)
	d.WaitText("3 is an unusual total", "Does the sheet say 3–28?")
	d.check("paper-query")
	// Someone who types on without looking must not confirm it.
	d.typeSheet(sheets[2], 30, 30)
	d.Press("n31" + kb.Enter + kb.Enter)
	d.waitSaved(1)
	equal(t, "the retyped sheet", totals(sheets[0]), "[31 28]")
	equal(t, "the sheet typed during the query", totals(sheets[2]), "[0 0]")

	d.typeSheet(sheets[0], 28, 31)
	d.WaitText("already typed in, as 31–28")
	d.Press("y")
	d.typeSheet(sheets[1], 35, 33)
	d.WaitText("A tablet has this game at")
	d.Press("y")
	d.waitSaved(3)
	equal(t, "the changed sheet", totals(sheets[0]), "[28 31]")
	equal(t, "a dead tablet's game", totals(sheets[1]), "[35 33]")

	d.typeSheet(sheets[2], 300, 30)
	d.Press("y")
	d.WaitText(fmt.Sprintf("Sheet %d was not saved", sheets[2].Number), "cannot have scored 300")

	d.typeSheet(stale, 30, 25)
	d.confirm("Keep the totals, and decide later")
	d.WaitText("Held to settle")
	d.check("paper-refused")
	equal(t, "conflicts", len(apitest.Items[play.Conflict](d.api.Get(d.at("conflicts")))), 1)

	// Restoring the stale sheet's game would void a replacement that has begun, so the desk asks twice.
	playTurns(d.api, sheets[4].GameID, 1, 1)
	d.goTo("Play")
	d.Click("Settle it")
	d.Click("Use the held version")
	d.WaitText(fmt.Sprintf("Sheet %d has a score, which would stop counting", sheets[4].Number))
	d.goAhead()
	equal(t, "the restored game", fmt.Sprint(d.sheets(1)[4].Number, d.sheets(1)[4].Totals), fmt.Sprint(stale.Number, []int{30, 25}))
}

func TestTypingGoesOnThroughALostConnection(t *testing.T) {
	t.Parallel()
	d := organize(t, nil, invented(6, 1)).seat(1).start(1)
	network := browsertest.NewNetwork(t, d.server.URL)
	d.openAt(browsertest.Insecure(network.URL), "paper").WaitText("3 sheets still missing")
	sheets := d.sheets(1)

	network.LoseReply(func(r *http.Request) bool { return r.Method == http.MethodPut })
	d.typeSheet(sheets[0], 31, 28)
	d.waitSaved(1)
	equal(t, "replies lost", network.Lost(), 1)
	equal(t, "entries after a lost reply", len(apitest.Items[play.Entry](d.api.Get(apitest.Path("/games", sheets[0].GameID, "log")))), 1)

	network.Cut()
	d.typeSheet(sheets[1], 22, 23)
	d.typeSheet(sheets[2], 24, 25)
	d.WaitText("2 sheets are waiting for the server", "The server cannot be reached")
	d.check("offline")
	network.Restore()
	d.waitSaved(3)
	d.WaitGone("The server cannot be reached")
	equal(t, "the last sheet", fmt.Sprint(d.sheets(1)[2].Totals), "[24 25]")
}

func TestAHelperSharesTheTyping(t *testing.T) {
	t.Parallel()
	d := organize(t, nil, invented(6, 1)).seat(1).start(1).open("paper")
	sheets := d.sheets(1)
	d.Click("Share the typing")
	link := strings.Replace(d.copyField(), lanAddress, d.server.URL, 1)
	d.check("share-the-typing")
	d.confirm("Close")

	helper := *d
	helper.Page = browsertest.Start(t).Open(link, browsertest.Laptop)
	helper.WaitText("Spring Contig Day", "3 sheets still missing")
	equal(t, "the helper's address", browsertest.Eval[string](helper.Page, "location.hash"), "#page=typing")
	helper.typeSheet(sheets[1], 31, 28)
	d.WaitText("2 sheets still missing")
	d.Click(fmt.Sprint(sheets[0].Number))
	d.Press(kb.Enter + "20 21" + kb.Enter)
	helper.WaitText("1 sheet still missing")
	equal(t, "the helper's list", helper.missing(), fmt.Sprint(sheets[2].Number))
	helper.check("helper")

	helper.Click("Sign out")
	_, code, _ := strings.Cut(link, "code=")
	helper.Fill("Short code", code[:4]+" "+code[4:])
	helper.check("helper-code")
	helper.Click("Start typing")
	helper.WaitText("1 sheet still missing")

	d.Click("Share the typing")
	d.Click("End this code")
	d.confirm("End the code")
	helper.typeSheet(sheets[2], 30, 30)
	helper.WaitText("That code has ended")
	equal(t, "a sheet typed with an ended code", d.sheets(1)[2].Paper, false)
}
