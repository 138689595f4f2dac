package room_test

import (
	"net/http"
	"testing"

	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
)

func TestTheRoomSeesNoVerdictAndWhyARoundCountsMore(t *testing.T) {
	t.Parallel()
	names := roster(2)
	d := newDay(t, apitest.M{"round_count": 2}, names)
	d.seat(2)
	d.score(1, func(string) int { return 38 })
	game := d.games(2)[0]
	child := game.Seats[0]
	d.BoardOf(game.ID).Enter("turns", apitest.Claim(14, apitest.M{"equation": "3+4+2"}))

	projector := project(t, d.link("/projector", "view=standings"))
	totals := func(want string) {
		t.Helper()
		projector.WaitFor(textsOf("td.standings-total") + ".join() === " + browsertest.JS(want))
	}
	phone := browsertest.Start(t).Open(d.URL+"/public/"+d.publish().Slug+"#child="+child.PlayerID.String(), browsertest.Phone)
	totals("39,38")
	phone.WaitText("39 points in all")

	d.Patch(apitest.Path("/players", *game.Seats[1].PlayerID), apitest.M{"status": "withdrawn"}).Expect(http.StatusOK)
	totals("76,38")
	phone.WaitText("76 points in all", "The game was not played out")
}
