package tournament_test

import (
	"slices"
	"testing"

	"github.com/google/uuid"

	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

func TestTodoList(t *testing.T) {
	s := newSite(t)
	swap := func(g *gym, round int, a, b uuid.UUID) {
		g.Post(g.At("rounds", round, "swap"), M{"player_ids": ids(a, b)}).Expect(ok)
	}
	// firstSeats gives the child who starts at each table.
	firstSeats := func(g *gym, round int) []uuid.UUID {
		return each(g.Round(round).Games, func(game play.Game) uuid.UUID { return seatsOf(game)[0] })
	}
	told := func(todo tournament.Todo, child uuid.UUID) []int {
		item := todo.Tell[slices.IndexFunc(todo.Tell, func(item tournament.TodoTell) bool { return item.PlayerID == child })]
		return []int{orZero(item.FromTable), orZero(item.ToTable)}
	}
	s.run(t, "a swap lists who to tell, and the sheets of both rounds", nil, []int{8}, func(t *testing.T, g *gym) {
		before := g.seat(3).look()
		equal(t, "after seating", itemIDs(g.todo()), []string{})
		at := firstSeats(g, 3)
		swap(g, 3, at[0], at[1])
		after, todo := g.look(), g.todo()
		equal(t, "told", [][]int{told(todo, at[0]), told(todo, at[1]), {len(todo.Tell)}}, [][]int{{1, 2}, {2, 1}, {2}})
		sameSet(t, "cards", each(todo.Cards, func(c tournament.TodoChild) uuid.UUID { return c.PlayerID }), at[:2])
		sameSet(t, "discard", each(todo.Discard, func(s tournament.TodoSheet) int { return s.Sheet }), []int{g.sheetOf(before.gameOf(at[0], 3).ID).Number, g.sheetOf(before.gameOf(at[1], 3).ID).Number})
		want := map[uuid.UUID]string{}
		for _, child := range at[:2] {
			want[after.gameOf(child, 2).ID], want[after.gameOf(child, 3).ID] = "next_round", "new"
		}
		got := map[uuid.UUID]string{}
		for _, item := range todo.Print {
			got[item.GameID] = item.Reason
		}
		equal(t, "print", got, want)
		equal(t, "it has a name", mentions(g.Get(g.At("todo")), "Kim"), false)

		swap(g, 3, at[0], at[1])
		equal(t, "after swapping back", itemIDs(g.todo()), []string{})
	})
	s.run(t, "a tick hides no later change", nil, []int{8}, func(t *testing.T, g *gym) {
		at := firstSeats(g.seat(1), 1)
		swap(g, 1, at[0], at[1])
		read := g.todo()
		swap(g, 1, at[0], at[2])
		equal(t, "before the tick", told(g.todo(), at[0]), []int{1, 3})
		left := g.tick(itemIDs(read))
		equal(t, "after it", told(left, at[0]), []int{2, 3})
		equal(t, "ticking twice", g.tick(itemIDs(read)), left)
		equal(t, "ticking the rest", itemIDs(g.tick(itemIDs(left))), []string{})
		equal(t, "taking that back", apitest.As[tournament.Todo](g.Post(g.At("todo/done"), M{"ids": itemIDs(left), "done": false}), ok), left)
	})
	s.run(t, "undoing what was ticked off must be told too", nil, []int{4}, func(t *testing.T, g *gym) {
		at, games := firstSeats(g.seat(1), 1), gameIDs(g.Round(1).Games)
		swap(g, 1, at[0], at[1])
		g.tick(itemIDs(g.todo()))
		g.undo().Expect(ok)
		equal(t, "told", told(g.todo(), at[0]), []int{2, 1})
		equal(t, "print", each(g.todo().Print, func(item tournament.TodoPrint) uuid.UUID { return item.GameID }), games)
	})
	s.run(t, "a wait that was ticked off shows again when it begins again", nil, []int{4}, func(t *testing.T, g *gym) {
		g.seat(1).start(1)
		late := g.add(nil)
		equal(t, "waiting", len(g.tick(itemIDs(g.todo())).Waiting), 0)
		g.Post(g.At("rounds/1/seat-waiting"), M{}).Expect(ok)
		g.undo().Expect(ok)
		equal(t, "waiting again", g.todo().Waiting[0].PlayerID, late)
	})
	s.run(t, "an id that it never gave is refused", nil, []int{2}, func(t *testing.T, g *gym) {
		child := g.seat(1).Players()[0].ID.String()
		for _, id := range []string{"", "told", "told.x.1..2", "told." + child + ".99..2", "waiting." + child + ".1..Ada", "other." + child + ".1..2"} {
			g.Post(g.At("todo/done"), M{"ids": []string{id}}).Problem(invalid, "invalid_input")
		}
	})
}
