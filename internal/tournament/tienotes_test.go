package tournament_test

import (
	"testing"

	"github.com/google/uuid"

	"contig/internal/tournament"
)

func TestTieNotesAreTheSameOnceFinished(t *testing.T) {
	s := newSite(t)
	g := s.gym(t, M{"round_count": 1, "odd_player": "bye"}, 5).seat(1)
	first, bye := seatsOf(g.Round(1).Games[0]), g.Round(1).Byes[0]
	g.score(1, map[uuid.UUID]int{first[0]: 30, first[1]: 5})
	tieNotes := func() [][]string {
		return each(g.Standings().Divisions[0].Rows, func(row tournament.Standing) []string { return row.TieNotes })
	}
	shared := []string{"Shares 2nd place with 1 other child."}
	equal(t, "while open", tieNotes(), [][]string{{}, shared, shared, {}, {}})
	equal(t, "the other notes of the bye", len(g.row(bye).Notes), 2)

	g.Post(g.At("finish"), M{}).Expect(ok)
	equal(t, "once finished", tieNotes(), [][]string{{}, shared, shared, {}, {}})

	// As if the release that finished it had placed one child differently.
	_, err := s.DB.Pool().Exec(t.Context(), `UPDATE tournaments SET final_standings = jsonb_set(final_standings, '{divisions,0,rows,2,place}', '3')`)
	equal(t, "changing the stored place", err, nil)
	equal(t, "the stored place", *g.Standings().Divisions[0].Rows[2].Place, 3)
	equal(t, "where a recount differs", tieNotes(), [][]string{{}, shared, {}, {}, {}})
}
