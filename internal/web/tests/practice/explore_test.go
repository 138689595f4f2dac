package practice_test

import (
	"regexp"
	"testing"

	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
)

var pdfPage = regexp.MustCompile(`/Type\s*/Page\b`)

func (c tab) expectOnePage(what string) {
	c.t.Helper()
	for _, paper := range []browsertest.Paper{browsertest.Letter, browsertest.A4} {
		want(c.t, "the pages of "+what, len(pdfPage.FindAll(c.PDF(paper), -1)), 1)
	}
}

func TestAChildTypesTheCodeAndExplores(t *testing.T) {
	t.Parallel()
	c := newTab(t, browsertest.Landscape)
	_, link := c.server.Practiser(c.coach)
	c.Go(c.server.URL + "/practice")
	c.Fill("Practice code", "0000000000")
	c.Click("Let's play")
	c.WaitText("No practice link has that code.")
	c.look("join")
	c.Fill("Practice code", link.Code)
	c.Click("Let's play")

	c.Click("Explore the numbers")
	c.WaitText("3, 4 and 2 make", "(3 + 4) × 2")
	c.look("explore-roll")
	c.tapDice(6, 6, 6)
	c.WaitText("6, 6 and 6 make")
	c.ClickIn(".board", "9")
	c.WaitText("cannot make 9")

	c.Click("See the odds")
	c.WaitText("1 of the 216 rolls makes 216", "nothing beats 6 × 6 × 6", "79%")
	c.Click("Why is 200 missing?")
	c.WaitText("No roll makes 200", "5 × 5 × 8")
	c.look("explore-why")
	c.ClickIn(".board", "2")
	c.WaitText("171 of the 216 rolls make 2")
	c.Screenshot("explore-number")

	c.Choose("Board", "Giant, for twelve-sided dice")
	c.WaitText("of the 1728 rolls")
	c.expectOnePage("the largest board")
	c.Choose("Board", "Standard")
	c.WaitText("of the 216 rolls")
	c.Choose("Board", "Make my own")
	c.Fill("Your numbers", "1 2\n3")
	c.WaitText("The board is ragged")
	c.Fill("Your numbers", "1 200\n43 .")
	c.WaitText("No roll can make these squares with these dice and operations: 43, 200.")
	c.look("own-board")

	c.coach.Delete(apitest.Path("/practice-links", link.ID)).Expect(204)
	c.Click("Menu")
	c.WaitText("Practice code")
}
