package tournament_test

import (
	"testing"

	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

func TestManyOpenGamesAreCountedByRound(t *testing.T) {
	t.Parallel()
	desk := apitest.Start(t).Admin()
	at := path("/tournaments", apitest.As[tournament.Tournament](desk.Post("/tournaments", M{"name": "Day"}), 201).ID)
	desk.Post(at+"/players/import", "Name,Grade\nAda,4\nBen,4\nCy,4\nDi,4\n").Expect(200)
	for _, want := range []string{
		"Provisional: 2 games are not finished (round 1 table 1 and round 1 table 2).",
		"Provisional: 4 games are not finished (2 in round 1 and 2 in round 2).",
	} {
		desk.Post(at+"/rounds", nil).Expect(201)
		equal(t, "the note", apitest.As[tournament.Standings](desk.Get(at+"/standings"), 200).Note, want)
	}
}
