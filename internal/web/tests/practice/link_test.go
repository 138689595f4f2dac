package practice_test

import (
	"strings"
	"testing"

	"contig/internal/access"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
)

const linkEnded = "This practice link has ended. Ask your coach for a new code."

// onTheCoachsTablet opens a link in a browser where the organizer is signed in, and has a game of Zelda's.
func onTheCoachsTablet(t *testing.T) (tab, access.PracticeLink) {
	c := newTab(t, browsertest.Landscape)
	c.coach.Post("/games", M{"players": []string{"Zelda", "Yusuf"}}).Expect(201)
	_, link := c.server.Practiser(c.coach)
	c.asCoach(link.URL)
	c.WaitText("Latest games", "None yet")
	return c, link
}

// playAsOrganizer takes the one way back, and finds the organizer's own games.
func (c tab) playAsOrganizer() {
	c.t.Helper()
	c.Go(c.server.URL + "/coach")
	c.WaitText("Play as myself", "Zelda and Yusuf")
	c.look("kept-for-children")
	c.Click("Play as myself")
	c.WaitGone("Play as myself")
	c.Click("Play a practice game")
	c.WaitText("Latest games", "Zelda and Yusuf")
}

func TestARevokedLinkDoesNotFallBackToTheOrganizer(t *testing.T) {
	t.Parallel()
	c, link := onTheCoachsTablet(t)
	race := c.browser.Open(c.server.URL+"/race", c.size)
	race.WaitText("Who is racing?", "None yet")

	c.coach.Delete(apitest.Path("/practice-links", link.ID)).Expect(204)
	c.Click("Play with friends")
	c.WaitText(linkEnded, "Practice code")
	c.look("link-ended")
	race.WaitText(linkEnded, "Practice code")
	race.Screenshot("race-link-ended")
	for _, page := range []*browsertest.Page{c.Page, race, c.browser.Open(c.server.URL+"/race#cards", c.size)} {
		page.Reload()
		page.WaitText(linkEnded)
	}

	// A new code, typed in one tab, lets the children into both.
	_, next := c.server.Practiser(c.coach)
	race.Fill("Practice code", next.Code)
	race.Click("Let's play")
	race.WaitText("Who is racing?")
	want(t, "the organizer's cards are offered", strings.Contains(race.Text(), "Make your own cards"), false)
	c.WaitText("Who is playing?", "Print the board")

	// This time the race is the first to hear.
	c.coach.Delete(apitest.Path("/practice-links", next.ID)).Expect(204)
	race.Click("Start the race")
	race.WaitText(linkEnded)
	c.WaitText(linkEnded)
	want(t, "races", len(apitest.Items[struct{}](c.coach.Get("/races"))), 0)

	c.playAsOrganizer()
	race.WaitText("Make your own cards")
}

func TestLeavingALinkDoesNotFallBackToTheOrganizer(t *testing.T) {
	t.Parallel()
	c, _ := onTheCoachsTablet(t)
	c.Click("Leave")
	c.Click("Yes, leave")
	c.WaitText("Practice code")
	c.Reload()
	c.WaitText("Practice code")
	want(t, "it says that the link ended", strings.Contains(c.Text(), linkEnded), false)
	other := c.browser.Open(c.server.URL+"/practice", c.size)
	other.WaitText("Practice code")
	c.playAsOrganizer()
	other.WaitText("Zelda and Yusuf")
}

func TestAnOrganizerTakesATabletBackFromALink(t *testing.T) {
	t.Parallel()
	c, link := onTheCoachsTablet(t)
	c.playAsOrganizer()
	c.Go(link.URL)
	c.WaitText("Leave", "None yet")
}
