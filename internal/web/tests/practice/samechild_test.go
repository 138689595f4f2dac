package practice_test

import (
	"testing"

	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
)

func TestTypingAKnownNameMakesNoSecondChild(t *testing.T) {
	t.Parallel()
	c := newTab(t, browsertest.Landscape)
	c.coach.Organize(nil, 0).Enroll("Name,Grade,School\nBen Oakes,4,Maple\nSofia Lind,4,Maple\n")
	c.coach.NewGame(M{"players": []string{"Mia", "Sofia"}})
	known := c.coach.KnownChildren()

	c.asCoach(c.server.URL + "/coach")
	c.Click("1 child may be listed twice")
	c.look("coach-doubles")
	c.Click("Compare Sofia Lind and Sofia")
	c.WaitText("Grade 4", "Maple")
	c.Click("Merge them")
	c.Click("Merged children (1)")
	want(t, "children once merged", len(c.coach.KnownChildren()), 3)
	c.look("report-merged")
	c.Click("Take back")
	c.Click("Make them two")
	c.WaitGone("Merged children")
	want(t, "children once parted", c.coach.KnownChildren(), known)

	c.Go(c.server.URL + "/practice")
	c.Click("Play with friends")
	c.seat("mia", "Ben")
	c.WaitText("played before?", "A different Mia?")
	c.look("played-before")
	c.Click("Yes, Ben Oakes")
	c.Click("Start")
	c.WaitFor(`location.hash.startsWith("#game=")`)
	seats := c.game().Seats
	want(t, "who plays", []any{*seats[0].ChildID, *seats[1].ChildID}, []any{known["Mia"], known["Ben Oakes"]})

	c.Go(c.server.URL + "/race")
	c.Fill("Player 1", "Mia")
	c.Click("Start the race")
	c.WaitFor(`location.hash.startsWith("#race=")`)
	want(t, "children in the end", len(apitest.Items[play.KnownChild](c.coach.Get("/children"))), 4)
	c.coach.Post(apitest.Path("/children", known["Mia"], "erase"), nil).Expect(200)
	c.Reload()
	c.WaitText("Erased child")
}
