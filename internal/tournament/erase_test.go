package tournament_test

import (
	"fmt"
	"testing"

	"github.com/google/uuid"

	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

func TestAnErasedChildIsInNoLaterRoundAndTakesNoRibbon(t *testing.T) {
	g := newSite(t).gym(t, M{"participant_ribbons": true}, 6)
	child := g.Players()[0]
	seatedNextWeek, unseatedNextWeek := g.copy(M{}).seat(3), g.copy(M{})
	g.seat(3).score(1, map[uuid.UUID]int{child.ID: 90})

	_, after := g.change("POST", path("/players", child.ID, "erase"), M{})
	equal(t, "a place in rounds 2 and 3", []place{after.placeOf(child.ID, 2), after.placeOf(child.ID, 3)}, []place{{}, {}})
	g.score(2, nil)
	g.score(3, nil)
	g.Post(g.At("finish"), M{}).Expect(ok)
	row := g.row(child.ID)
	equal(t, "the total, and no place or ribbon", []any{row.Total, row.Place == nil, row.Ribbon == nil}, []any{90.0, true, true})

	for _, next := range []*gym{seatedNextWeek, unseatedNextWeek.seat(3)} {
		erased := next.Players()[0]
		equal(t, "next week", []any{erased.Erased, next.look().placeOf(erased.ID, 1)}, []any{true, place{}})
		next.patch(erased.ID, M{"status": "checked_in"}).Expect(ok)
		equal(t, "a place once checked in by mistake", next.look().placeOf(erased.ID, 1), place{})
	}
}

func TestErasingAChildWhoHasPlayedEveryRoundMovesNoRibbon(t *testing.T) {
	g := newSite(t).gym(t, M{"round_count": 1}, 4)
	child := g.Players()[0].ID
	g.seat(1).score(1, map[uuid.UUID]int{child: 90})
	before := g.row(child).Rank
	g.Post(path("/players", child, "erase"), M{}).Expect(ok)
	equal(t, "the rank", g.row(child).Rank, before)

	g.Patch(g.At(), M{"round_count": 2}).Expect(ok)
	g.Seat(2)
	equal(t, "a place in a round that is added, and a ribbon", []any{g.look().placeOf(child, 2), g.row(child).Ribbon == nil}, []any{place{}, true})
}

func TestErasingWinsARaceWithMakingGamesAndRaces(t *testing.T) {
	s := newSite(t)
	g := s.gym(t, nil)
	for attempt := range 12 {
		name := fmt.Sprint("Ada ", marker, attempt)
		var child uuid.UUID
		if attempt%2 == 0 {
			child = g.player(g.add(M{"name": name})).ChildID
		} else {
			child = *g.NewGame(M{"players": []string{name, "Zed"}}).Game().Seats[0].ChildID
		}
		const eraser = 3
		for i, reply := range apitest.AtOnce(9, func(i int) apitest.Reply {
			if i == eraser {
				return g.Post(path("/children", child, "erase"), M{})
			}
			return g.Post([]string{"/games", "/races"}[i%2], M{"players": []string{name, "Zed"}, "children": []M{{"seat": 1, "child_id": child}}})
		}) {
			if i == eraser {
				reply.Expect(ok)
			} else if reply.Status != created {
				reply.Expect(notFound)
			}
		}
	}
	equal(t, "tables with the name", s.tablesWith(t, marker), []string{})
	equal(t, "the roster", g.Players()[0].Name, tournament.ErasedName)
}
