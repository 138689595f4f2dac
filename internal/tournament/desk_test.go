package tournament_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/google/uuid"

	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

// withQuery adds parameters to an address that may have some.
func withQuery(at string, parameters ...string) string {
	for _, parameter := range parameters {
		if strings.Contains(at, "?") {
			at += "&" + parameter
		} else {
			at += "?" + parameter
		}
	}
	return at
}

// carefully is an address as the desk sends it, with the games that were seen not to have begun.
func carefully(at string, notBegun ...uuid.UUID) string {
	if at = withQuery(at, "under_way=true"); len(notBegun) > 0 {
		at = withQuery(at, "not_begun="+strings.Join(uuid.UUIDs(notBegun).Strings(), ","))
	}
	return at
}

func reseating(reply apitest.Reply) tournament.Reseating {
	if reply.Status != created {
		reply.Expect(ok)
	}
	return apitest.As[tournament.Reseating](reply, reply.Status)
}

func asked(r tournament.Reseating) []uuid.UUID {
	return each(r.AssumedBegun, func(q tournament.TableInRound) uuid.UUID { return q.GameID })
}

func (g *gym) sheets() []tournament.Sheet {
	g.T.Helper()
	return apitest.Items[tournament.Sheet](g.Get(g.At("sheets")))
}

func (g *gym) sheetOf(game uuid.UUID) tournament.Sheet {
	g.T.Helper()
	sheets := g.sheets()
	return sheets[slices.IndexFunc(sheets, func(s tournament.Sheet) bool { return s.GameID == game })]
}

// liveSheets is all that is printed on the sheets that count.
func (g *gym) liveSheets() []string {
	g.T.Helper()
	lines := []string{}
	for _, s := range g.sheets() {
		if s.Status != "void" {
			names := each(s.Seats, func(seat tournament.SheetSeat) string { return seat.Name })
			lines = append(lines, fmt.Sprintf("sheet %d, game %s, round %d, table %d: %q", s.Number, s.GameID, s.Round, s.Table, names))
		}
	}
	return lines
}

func (g *gym) todo() tournament.Todo {
	g.T.Helper()
	return apitest.As[tournament.Todo](g.Get(g.At("todo")), ok)
}

func itemIDs(todo tournament.Todo) []string {
	list := each(todo.Waiting, func(item tournament.TodoWaiting) string { return item.ID })
	list = append(list, each(todo.Tell, func(item tournament.TodoTell) string { return item.ID })...)
	list = append(list, each(todo.Print, func(item tournament.TodoPrint) string { return item.ID })...)
	list = append(list, each(todo.Discard, func(item tournament.TodoSheet) string { return item.ID })...)
	return append(list, each(todo.Cards, func(item tournament.TodoChild) string { return item.ID })...)
}

func (g *gym) tick(items []string) tournament.Todo {
	g.T.Helper()
	return apitest.As[tournament.Todo](g.Post(g.At("todo/done"), M{"ids": items}), ok)
}

func (g *gym) undo() apitest.Reply { return g.Post(g.At("undo"), M{}) }

func (g *gym) undoable() tournament.Undoable {
	g.T.Helper()
	return apitest.As[tournament.Undoable](g.Get(g.At("undo")), ok)
}

func (g *gym) checkIn(children ...uuid.UUID) tournament.Reseating {
	return reseating(g.Post(carefully(g.At("players/check-in")), M{"player_ids": children}))
}

func (g *gym) goHome(child uuid.UUID, lastRound int, notBegun ...uuid.UUID) tournament.Reseating {
	at := withQuery(path("/players", child), fmt.Sprint("last_round=", lastRound))
	return reseating(g.Do(http.MethodPatch, carefully(at, notBegun...), M{"status": "absent"}))
}
