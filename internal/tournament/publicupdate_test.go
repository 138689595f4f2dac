package tournament_test

import (
	"net/http"
	"testing"
	"time"

	"contig/internal/httpapi"
	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

func (s screen) update() tournament.PublicUpdate {
	s.t.Helper()
	return apitest.Decode[tournament.PublicUpdate](s.t, s.data())
}

func TestAPhoneIsSentOnlyWhatItLacks(t *testing.T) {
	t.Parallel()
	s := signedIn(apitest.Start(t, noHeartbeat))
	phone := apitest.StartOn(t, s.DatabaseURL, noHeartbeat).Anonymous()
	s.Hub.Close() // so the phone's server is told of nothing
	g := s.gym(t, nil, 4)
	game := g.seat(1).Round(1).Games[0]
	public := g.publish()
	get := func(query string) tournament.PublicUpdate {
		return apitest.As[tournament.PublicUpdate](phone.Get(public+"/update"+query), http.StatusOK)
	}
	first := get("")
	equal(t, "for one who has it all", get("?have="+first.Version), tournament.PublicUpdate{Version: first.Version, Scores: first.Scores})
	equal(t, "the first event for one who has nothing", connect(t, phone, public+"/update/events").update(), first)

	stream := connect(t, phone, public+"/update/events?have="+first.Version)
	g.tablet(game).mark(9)
	second := stream.update()
	equal(t, "the event, against a fetch", second, get("?have="+first.Version))
	equal(t, "a turn sends no seating", second.Seating, nil)
	for i, row := range apitest.As[tournament.PublicStandings](phone.Get(public+"/standings"), http.StatusOK).Divisions[0].Rows {
		score := second.Scores.Divisions[0].Rows[i]
		child := first.Seating.Children[score.Child]
		apitest.Want(t, "a line", []any{child.PlayerID, child.Name, score.Total, score.Place, score.RoundScores}, []any{row.PlayerID, row.Name, row.Total, row.Place, row.RoundScores})
	}
	apitest.Want(t, "the game's totals", second.Scores.Rounds[0].Totals[0], g.game(game.ID).Totals)

	g.patch(seatsOf(game)[0], M{"hidden": true}).Expect(http.StatusOK)
	equal(t, "children after one is hidden", len(stream.update().Seating.Children), 3)
	g.Delete(g.At("public-link")).Expect(done)
	equal(t, "what follows the link's end", stream.data(), "")
}

func TestAPhoneWithNoNewsIsSentCommentsUntilTheServerStops(t *testing.T) {
	t.Parallel()
	s := signedIn(apitest.Start(t, func(c *httpapi.Config) { c.Heartbeat = time.Millisecond }))
	stream := connect(t, s.Anonymous(), s.gym(t, nil, 2).publish()+"/update/events")
	equal(t, "children", len(stream.update().Seating.Children), 2)
	for _, want := range []string{"", ":"} {
		stream.lines.Scan()
		equal(t, "the next line", stream.lines.Text(), want)
	}
	s.Stop()
	equal(t, "what follows", stream.data(), "")
}
