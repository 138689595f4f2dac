package practice_test

import (
	"testing"
	"time"

	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
)

func TestACoachHandsOutALinkReadsAReportAndReplaysAGame(t *testing.T) {
	t.Parallel()
	c := newTab(t, browsertest.Landscape)
	const name = "Adalheid Lindqvist-Okonkwo"
	body := M{"players": []string{name, "Ben"}, "rules": M{"preset": "classic"}}
	for day := range 12 {
		game := apitest.As[play.Game](c.coach.Post("/games", body), 201)
		body["children"] = []M{{"seat": 1, "child_id": game.Seats[0].ChildID}, {"seat": 2, "child_id": game.Seats[1].ChildID}}
		third := []M{{"pass": true}, {"square": 24}, {"equation": "3×4−2"}}[day/4]
		for _, turn := range []M{{"equation": "3+4+2"}, {"square": 1}, third} {
			turn["dice"], turn["elapsed_ms"] = []int{3, 4, 2}, 26_000-1000*day
			c.coach.Post(apitest.Path("/games", game.ID, "turns"), turn).Expect(201)
		}
		c.server.Advance(48 * time.Hour)
	}
	c.coach.Post("/games", M{"players": []string{"Addie", "Cy"}}).Expect(201)

	c.asCoach(c.server.URL + "/coach")
	c.WaitText("Earlier games", name)
	c.WaitGone("Finding")
	c.Fill("Club's name", "Tuesday club")
	c.Click("Make a link")
	c.WaitText("Scan this")
	c.look("link")
	c.Click("Close")
	c.WaitText("Turn off", "Earlier games")
	c.look("coach")
	want(t, "the section", browsertest.Eval[string](c.Page, `document.querySelector("nav [aria-current]").innerText`), "Practice")
	c.Click("Turn off")
	c.Click("Turn it off")
	c.WaitGone("Tuesday club")

	c.Click("Addie")
	c.WaitText("No turns yet for Addie")
	c.Click("Same child as…")
	c.Click(name)
	c.WaitText("Are these one child?", "12 games", "0 games")
	c.look("merge-children")
	c.Click("Merge them")

	c.WaitText(name, "12 games", "of the points on offer: 28 of 48", "4 of 4 passes had a move", "Next to try: dividing.")
	c.look("report")
	c.expectOnePage("the report")

	c.Run(`[...document.querySelectorAll(".listing a")].pop().click()`)
	c.Click("Next turn")
	c.WaitText("turn 2 of 3", "Found it")
	c.Click("Next turn")
	c.WaitText("passed.", "The best square was 2, for 3 points", "Just as good: 10.")
	c.look("replay")
}

func TestTheCoachsReleasedAddressesOpenTheDesk(t *testing.T) {
	t.Parallel()
	c := newTab(t, browsertest.Landscape)
	game := apitest.As[play.Game](c.coach.Post("/games", M{"players": []string{"Ada", "Ben"}}), 201)
	c.coach.Post(apitest.Path("/games", game.ID, "turns"), M{"dice": []int{3, 4, 2}, "square": 14}).Expect(201)

	c.asCoach(c.server.URL + "/coach#child=" + game.Seats[0].ChildID.String())
	c.WaitText("Tournaments", "Report", "Ada", "1 game")
	c.Go(c.server.URL + "/coach#replay=" + game.ID.String())
	c.WaitText("Tournaments", "Ada marked 14", "turn 1 of 1")
	c.Click("Delete")
	c.Click("Delete it")
	c.WaitText("Practice links", "see the best move of every turn here")
	c.Click("Tournaments")
	c.WaitText("Your tournaments")
	c.Click("Practice")
	c.Click("Play the race")
	c.WaitText("Make your own cards")
	c.Click("Desk")
	c.Click("Play a practice game")
	c.WaitText("Play with friends")
}

func TestAPracticeLinkDoesNotOpenTheCoachsPage(t *testing.T) {
	t.Parallel()
	c := byLink(t, browsertest.Phone)
	c.Go(browsertest.Insecure(c.server.URL) + "/coach")
	c.WaitText("Sign in to run your tournament.")
	c.look("coach-signed-out")
}
