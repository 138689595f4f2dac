package tournament_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"

	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

func TestSheetsByGameAreThoseOfTheWholeList(t *testing.T) {
	s := newSite(t)
	g := s.gym(t, nil, 6)
	games := g.seat(2).Round(1).Games
	g.tablet(games[0]).mark(9, 10)
	g.Post(path("/games", games[1].ID, "void"), M{}).Expect(ok)
	foreign, practice := s.gym(t, nil, 2).seat(1).Round(1).Games[0].ID, g.Practice(nil).ID
	keeper, _ := s.Scorekeeper(g.Client, g.ID, 1, 2)
	for who, desk := range map[string]*gym{"an organizer": g, "a scorekeeper": g.as(keeper), "a display": g.as(s.PassHolder(g.Client, g.ID, "display"))} {
		for _, asked := range [][]uuid.UUID{ids(games[2].ID, games[0].ID, games[0].ID), gameIDs(games), ids(foreign, practice, uuid.New())} {
			want := slices.DeleteFunc(desk.sheets(), func(sheet tournament.Sheet) bool { return !slices.Contains(asked, sheet.GameID) })
			got := apitest.Items[tournament.Sheet](desk.Get(g.At("sheets") + "?game_ids=" + strings.Join(uuid.UUIDs(asked).Strings(), ",")))
			equal(t, "the sheets of "+who, got, want)
		}
	}
	apitest.Refused(t, "101 games", g.Get(g.At("sheets")+"?game_ids="+strings.Repeat(foreign.String()+",", 100)+foreign.String()))
}
