package desk_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
	"contig/internal/tournament"
)

func TestOneSchoolIsCheckedInAtOnce(t *testing.T) {
	t.Parallel()
	d := organize(t, nil, "Name,Grade,School\nAda,4,Birch\nBen,4,Oak\nCy,5,Birch\nDi,5,Oak\nEd,5,Elm").open("check-in")
	d.Fill("Find a child or a school", "birch")
	d.WaitGone("Everyone is here")
	d.Click("Check in the 2 shown")
	d.confirm("Check them in")
	d.WaitText("2 of 5 here")
	for _, p := range d.players() {
		equal(t, p.Name+" is checked in", p.Status == tournament.CheckedIn, p.School == "Birch")
	}
}

func TestWaitingTotalsOutliveThePage(t *testing.T) {
	t.Parallel()
	d := organize(t, nil, invented(6, 1)).seat(1).start(1)
	network := browsertest.NewNetwork(t, d.server.URL)
	server := browsertest.Proxy(t, d.server.URL)
	// Pages still load, so that there can be a reload while the totals wait.
	network.Serve(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPut {
			w.WriteHeader(http.StatusBadGateway)
			return
		}
		server.ServeHTTP(w, r)
	}))
	d.openAt(browsertest.Insecure(network.URL), "paper").WaitText("3 sheets still missing")
	sheets := d.sheets(1)
	d.typeSheet(sheets[0], 31, 28)
	d.typeSheet(sheets[1], 22, 23)
	d.typeSheet(sheets[0], 28, 31)
	d.WaitText("already typed in, as 31–28")
	d.Press("y")
	d.typeSheet(sheets[2], 24, 25)
	d.Click("Back to the tables")
	d.WaitText("0 of 3 games finished", "4 sheets are waiting for the server")
	d.Reload()
	d.WaitText("0 of 3 games finished", "4 sheets are waiting for the server")

	d.api.Put(apitest.Path("/games", sheets[2].GameID, "result"), M{"totals": []int{40, 41}}).Expect(http.StatusOK)
	network.Serve(server)
	refused := fmt.Sprintf("Sheet %d was not saved as 24–25", sheets[2].Number)
	d.WaitText("3 of 3 games finished", refused)
	sheets = d.sheets(1)
	equal(t, "the totals", fmt.Sprint(sheets[0].Totals, sheets[1].Totals, sheets[2].Totals), "[28 31] [22 23] [40 41]")
	d.Reload()
	d.WaitText(refused)
	d.Click("Dismiss sheet")
	d.WaitGone(refused)
	equal(t, "sheets left in the browser", browsertest.Eval[int](d.Page, `Object.keys(localStorage).filter((key) => key.includes(".typed.")).length`), 0)
}

func TestAYesNeverReplacesTotalsThatItWasNotAskedAbout(t *testing.T) {
	t.Parallel()
	d := organize(t, nil, invented(4, 1)).seat(1).start(1).open("paper")
	sheet := d.sheets(1)[0]
	d.WaitText("2 sheets still missing")
	d.typeSheet(sheet, 3, 28)
	d.WaitText("Does the sheet say 3–28?")
	d.api.Put(apitest.Path("/games", sheet.GameID, "result"), M{"totals": []int{33, 28}}).Expect(http.StatusOK)
	d.WaitText("Someone else has just changed this game", "Already typed in: 33–28")
	d.Press("y" + kb.Enter)
	d.WaitText("already typed in, as 33–28", "Does the sheet say 3–28?")
	equal(t, "the other organizer's totals", fmt.Sprint(d.game(sheet.GameID).Totals), "[33 28]")
	d.Press("y")
	d.waitSaved(1)
	equal(t, "the totals after a second yes", fmt.Sprint(d.game(sheet.GameID).Totals), "[3 28]")
}
