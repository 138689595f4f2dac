package desk_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
	"contig/internal/tournament"
)

func TestThePaperFormSaysWhoWasMissing(t *testing.T) {
	t.Parallel()
	d := organize(t, M{"round_count": 1}, invented(6, 1)).seat(1)
	d.api.Post(d.at("rounds/1/start"), M{}).Expect(http.StatusOK)
	sheets := d.sheets(1)
	noShow, leaver := sheets[0].Seats[0].Name, sheets[1].Seats[1].Name
	d.open("paper").WaitText("3 sheets still missing")

	d.typeSheet(sheets[0], 0, 31)
	d.WaitText("a total of 0 can win a ribbon")
	d.Press("nx" + kb.Enter)
	d.WaitText("did not play", "played a stand-in, type that total")
	d.check("paper-did-not-play")
	d.Press(kb.Enter)
	d.waitSaved(1)

	d.typeSheet(sheets[1], 5, 3)
	d.WaitText("If a child left the game")
	d.Click("Left early L: " + leaver)
	d.WaitText("the round counts as a bye does")
	d.Press(kb.Enter)
	d.waitSaved(2)
	saved := d.sheets(1)
	equal(t, "the no-show's sheet", fmt.Sprint(saved[0].Totals, saved[0].DidNotPlay), "[0 31] [1]")
	equal(t, "the leaver's sheet", fmt.Sprint(saved[1].Totals, saved[1].LeftEarly), "[5 3] [2]")

	// Correcting a total keeps the mark.
	d.goTo("Play")
	d.Click("Table 1")
	d.Click("Change the totals")
	d.Fill(sheets[0].Seats[1].Name, "33")
	d.check("totals-did-not-play")
	d.confirm("Save the totals")
	equal(t, "the corrected sheet", fmt.Sprint(d.sheets(1)[0].Totals, d.sheets(1)[0].DidNotPlay), "[0 33] [1]")
	for _, row := range d.standings().Divisions[0].Rows {
		if row.Name == noShow && row.Place != nil {
			t.Errorf("the no-show has place %d", *row.Place)
		}
	}
}

func TestTheDeskEndsAGameWithoutGivingAwayAVerdict(t *testing.T) {
	t.Parallel()
	d := organize(t, M{"round_count": 1}, invented(2, 1)).seat(1)
	sheet := d.sheets(1)[0]
	d.api.BoardOf(sheet.GameID).Enter("turns", apitest.Claim(14, M{"equation": "3+4+2"}))
	shown := func(selector, want string) {
		t.Helper()
		d.WaitFor(fmt.Sprintf(`[...document.querySelectorAll(%q)].map((e) => e.innerText).join() === %q`, selector, want))
	}
	d.open("ribbons")
	shown(".standing-total", "1,0")
	d.goTo("Play")
	shown(".tile-seat > b", "1,0")
	d.api.BoardOf(sheet.GameID).Enter("rolls", M{})
	shown(".tile-seat > b", "0,0")

	d.api.Patch(apitest.Path("/players", *sheet.Seats[1].PlayerID), M{"status": "absent"}).Expect(http.StatusOK)
	d.WaitText("A child has left: end it early")
	d.check("tile-left")
	d.Click("Table 1")
	d.Click("End early")
	d.WaitText("the round counts as a bye does")
	d.check("end-early")
	d.confirm("End the game")
	equal(t, "who left", fmt.Sprint(d.game(sheet.GameID).LeftEarly), "[2]")
}

func TestResultsAreHeldBackUntilTheCeremony(t *testing.T) {
	t.Parallel()
	d := organize(t, M{"round_count": 1}, invented(4, 1)).seat(1)
	sheets := d.sheets(1)
	result := func(sheet tournament.Sheet, body M) {
		d.api.Put(apitest.Path("/games", sheet.GameID, "result"), body).Expect(http.StatusOK)
	}
	winner, guest := sheets[0].Seats[0], sheets[1].Seats[0]
	d.api.Patch(apitest.Path("/players", *guest.PlayerID), M{"guest": true}).Expect(http.StatusOK)
	result(sheets[0], M{"totals": []int{47, 47}})
	result(sheets[1], M{"totals": []int{59, 23}})
	d.api.Post(d.at("playoffs"), M{"player_ids": []any{sheets[0].Seats[1].PlayerID, winner.PlayerID}}).Expect(http.StatusCreated)
	slug := apitest.As[tournament.PublicLink](d.api.Post(d.at("public-link"), M{}), http.StatusCreated).Slug

	d.open("ribbons").WaitText("Played off:", "Guest", "Results are on show")
	result(sheets[0], M{"totals": []int{48, 47}, "version": 1})
	d.WaitText("No longer counts:")
	d.WaitGone("Played off:")

	phone := browsertest.Start(t).Open(d.server.URL+"/public/"+slug+"#view=standings", tallPhone)
	projector := browsertest.Start(t).Open(fmt.Sprintf("%s/projector#tournament=%s&token=%s&view=standings", d.server.URL, d.id, d.api.Token), browsertest.Laptop)
	phone.WaitText("48", "Guest")
	projector.WaitText("48", "guest")
	projector.Check("projector-guest")
	noScore := func(page *browsertest.Page, texts ...string) {
		t.Helper()
		page.WaitText(texts...)
		for _, secret := range []string{"48", "47", "59", "1st"} {
			if strings.Contains(page.Text(), secret) {
				t.Errorf("%q is on show: %s", secret, page.Text())
			}
		}
	}

	d.Click("Hold results back")
	d.WaitText("Results are held back")
	d.Click("Finish the tournament")
	d.confirm("Finish")
	d.check("ribbons-held")
	noScore(projector, "The results come at the ceremony")
	projector.Check("projector-held")
	noScore(phone, "The results come at the ceremony")
	phone.Click("Tables")
	noScore(phone, "Table 2")
	phone.Click("Find a child")
	phone.Click(strings.Fields(winner.Name)[0])
	noScore(phone, "Table 1", "Scores and places come at the ceremony")
	phone.Check("public-held")

	projector.Click("Ceremony")
	projector.Click("Begin")
	projector.WaitText("The ribbons for Grade 4")
	projector.Press(kb.PageDown + kb.PageDown + kb.PageDown)
	projector.WaitText("First place", winner.Name, "48 points")

	d.Click("Release the results")
	d.confirm("Release them")
	phone.WaitText("1st place", "48 points in all")
	projector.Click("Standings")
	projector.WaitText("Final results")
}
