package tournament_test

import (
	"strings"
	"testing"

	"github.com/google/uuid"

	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

func (g *gym) progress(games ...uuid.UUID) apitest.Reply {
	return g.Get(g.At("progress") + "?game_ids=" + strings.Join(uuid.UUIDs(games).Strings(), ","))
}

func TestProgressSaysWhatTheSheetsConflictsAndHandsDo(t *testing.T) {
	s := newSite(t)
	g := s.gym(t, nil, 10)
	games := g.seat(1).Round(1).Games
	g.tablet(games[0]).mark(9, 10, 11).send("turns", M{"dice": []int{1, 1, 1}, "square": 12}).Expect(created)
	g.tablet(games[1]).mark(9)
	g.tablet(games[1]).drain("not_after_head", 10)
	g.Put(path("/games", games[2].ID, "hand"), M{"id": uuid.New(), "raised": true}).Expect(ok)
	g.paper(games[3], 20, 21)
	g.Post(path("/games", games[4].ID, "void"), M{}).Expect(ok)
	foreign, practice := s.gym(t, nil, 2).seat(1).Round(1).Games[0].ID, g.Practice(nil).ID

	var want []tournament.Progress
	for i, game := range games {
		want = append(want, tournament.Progress{GameID: game.ID, Score: g.sheetOf(game.ID).SheetScore, InConflict: i == 1, HandRaised: i == 2})
	}
	equal(t, "the progress", apitest.Items[tournament.Progress](g.progress(append(gameIDs(games), games[0].ID, foreign, practice, uuid.New())...)), want)
	apitest.Want(t, "the next turns", each(want, func(p tournament.Progress) *int { return p.Score.NextTurn }), []any{5, 2, nil, nil, nil})
	equal(t, "a mistake that can be challenged is kept secret", want[0].Score.Live != nil, true)
	apitest.Refused(t, "101 games", g.progress(make([]uuid.UUID, 101)...))
}
