package play_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"

	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
)

var queued = M{"queued": true}

func squaresPlayed(game play.Game) []*int {
	squares := []*int{}
	for _, turn := range game.Turns {
		squares = append(squares, turn.Square)
	}
	return squares
}

func standingsOfLog(b apitest.Board) (standings []string) {
	for _, entry := range b.Log() {
		standings = append(standings, entry.Standing)
	}
	return standings
}

func TestTwoTabletsAreNeverInterleaved(t *testing.T) {
	_, admin := apitest.Serve(t)
	for keep, log := range map[string][]string{
		"recorded": {"applied", "applied", "applied", "dismissed", "dismissed"},
		"held":     {"applied", "replaced", "replaced", "applied", "applied"},
	} {
		d, b := admin.OnlyTable(nil)
		first := b.Tablet()
		b.Enter("turns", first.Next(apitest.Claim(1)))
		second := &apitest.Tablet{Head: first.Head}
		for _, squares := range [][2]int{{9, 5}, {10, 14}} {
			b.Enter("turns", first.Next(apitest.Claim(squares[0])))
			b.Hold("turns", second.Next(apitest.Claim(squares[1])), "not_after_head")
		}
		b.Post(b.At("turns"), (&apitest.Tablet{Head: second.Head}).Next(apitest.Claim(43))).Problem(422, "not_on_board")
		conflicts := d.Conflicts()
		apitest.Want(t, "conflicts", len(conflicts), 1)
		apitest.Want(t, "both versions", []any{squaresPlayed(conflicts[0].Recorded), squaresPlayed(conflicts[0].Held)}, [][]int{{1, 9, 10}, {1, 5, 14}})

		d.Keep(conflicts[0].ID, keep)
		apitest.Want(t, "the log after keeping "+keep, standingsOfLog(b), log)
		winner, loser, kept := first, second, conflicts[0].Recorded
		if keep == "held" {
			winner, loser, kept = second, first, conflicts[0].Held
		}
		apitest.Want(t, "the game after keeping "+keep, b.Game().Turns, kept.Turns)
		b.Hold("turns", loser.Next(apitest.PassTurn()), "not_after_head")
		b.Enter("turns", winner.Next(apitest.PassTurn()))
	}
}

func TestEntriesInAnyOrderComeOutAsTheyWereMade(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	_, admin := apitest.Serve(t)
	squares := []int{9, 10, 14, 5}
	var orders [][]int
	for n := range 256 {
		if order := []int{n % 4, n / 4 % 4, n / 16 % 4, n / 64}; 1<<order[0]|1<<order[1]|1<<order[2]|1<<order[3] == 15 {
			orders = append(orders, order)
		}
	}
	d := admin.Organize(nil, 2*len(orders))
	for i, game := range d.Seat(1).Games {
		b, order := admin.BoardOf(game.ID), orders[i]
		tab := b.Tablet()
		var entries []M
		for _, square := range squares {
			entries = append(entries, tab.Next(apitest.Claim(square), queued))
		}
		for _, i := range order {
			if reply := b.Post(b.At("turns"), entries[i]); reply.Status != 201 {
				apitest.Want(t, "held", reply.Problem(409, "not_after_head").Held, true)
			}
		}
		if conflicts := d.Conflicts(); !slices.IsSorted(order) {
			game := b.Game()
			apitest.Want(t, fmt.Sprint(order, " conflicts"), []int{len(conflicts), game.OpenConflicts}, []int{1, 1})
			apitest.Want(t, fmt.Sprint(order, " held entries"), conflicts[0].HeldEntries, 4-len(game.Turns))
			d.Keep(conflicts[0].ID, "held")
		}
		apitest.Want(t, fmt.Sprint(order), []any{squaresPlayed(b.Game()), b.Game().Head, b.Game().OpenConflicts}, []any{squares, tab.Head, 0})
	}
}

func TestEntriesForAClosedGameAreHeld(t *testing.T) {
	_, admin := apitest.Serve(t)
	for reason, closeGame := range map[string]func(apitest.Desk, apitest.Board){
		"game_void":    func(d apitest.Desk, b apitest.Board) { d.Post(b.At("void"), nil).Expect(200) },
		"paper_scored": func(d apitest.Desk, _ apitest.Board) { d.ScoreOnPaper(d.Round(1), nil) },
		"tournament_finished": func(d apitest.Desk, b apitest.Board) {
			d.ScoreOnPaper(d.Round(1), nil)
			d.Post(d.At("finish"), nil).Expect(200)
		},
	} {
		d, b := admin.OnlyTable(nil)
		closeGame(d, b)
		before, tab := b.Game(), b.Tablet()
		b.Hold("turns", tab.Next(apitest.Claim(9)), reason)
		b.Hold("challenges", tab.Next(M{"seat": 2}), reason)
		b.Hold("turns", apitest.Claim(10), reason)
		before.OpenConflicts = 1
		apitest.Want(t, reason+" game", b.Game(), before)

		d.Post(d.At("reopen"), nil).Expect(200)
		d.Keep(d.Conflicts()[0].ID, "held")
		apitest.Want(t, reason+" once it is kept", []any{b.Game().Status, b.Game().Totals}, []any{"playing", []int{2, 2}})
	}
}

func TestQueuedEntryIsHeldWhateverIsWrongWithIt(t *testing.T) {
	server, admin := apitest.Serve(t)
	raw := func(text string) json.RawMessage { return json.RawMessage(text) }
	many := M{}
	for i := range 2000 {
		many[fmt.Sprint("<", i)] = i
	}
	for name, c := range map[string]struct {
		kind string
		flaw M
	}{
		"a seven":             {"turns", M{"dice": []int{7, 1, 1}}},
		"no dice":             {"turns", M{"dice": nil}},
		"off the board":       {"turns", M{"square": 43}},
		"a wrong type":        {"turns", M{"square": "ten"}},
		"an unknown field":    {"turns", M{"color": "red"}},
		"a huge number":       {"turns", M{"elapsed_ms": raw("1e999")}},
		"a NUL":               {"turns", M{"equation": "3\x00"}},
		"a lone surrogate":    {"turns", M{"equation": raw(`"\ud800"`)}},
		"a long equation":     {"turns", M{"equation": strings.Repeat("1+", 400_000)}},
		"deep nesting":        {"turns", M{"cell": raw(strings.Repeat("[", 9000) + strings.Repeat("]", 9000))}},
		"some nesting":        {"turns", M{"cell": raw(strings.Repeat("[", 1900) + strings.Repeat("]", 1900))}},
		"many fields":         {"turns", many},
		"a bad id":            {"turns", M{"id": "turn-2"}},
		"a zero id":           {"turns", M{"id": uuid.Nil}},
		"a late start":        {"start", M{"first_seat": 2}},
		"a bad roll":          {"rolls", M{"dice": []int{1}}},
		"one's own challenge": {"challenges", M{"seat": 1}},
	} {
		t.Run(name, func(t *testing.T) {
			b := admin.Within(t).Practice(nil)
			tab := b.Tablet()
			b.Enter("turns", tab.Next(apitest.Claim(9), queued))
			bad, turns := apitest.Merge(tab.Next(), c.flaw), 2
			if c.kind == "turns" {
				bad, turns = apitest.Merge(apitest.Claim(10), bad), 3
			}
			apitest.Refused(t, "sent live", b.Post(b.At(c.kind), bad))

			id := b.Hold(c.kind, apitest.Merge(bad, queued), "unusable_entry").ConflictID
			unchanged := server.Unchanged(t)
			b.Hold(c.kind, apitest.Merge(bad, queued), "unusable_entry")
			b.Post(b.At(c.kind), apitest.Merge(bad, queued, M{"zone": strings.Repeat("z", 3000)})).Problem(409, "id_reused")
			unchanged()
			follower := apitest.Merge(tab.Next(apitest.Claim(14), queued), M{"after": bad["id"]})
			apitest.Want(t, "the next entry's conflict", b.Hold("turns", follower, "unusable_entry").ConflictID, id)
			apitest.Want(t, "the log", standingsOfLog(b), []string{"applied", "held", "held"})

			b.Keep(id, "held")
			game := b.Game()
			apitest.Want(t, "turns, and the last one's square", []any{len(game.Turns), game.Turns[len(game.Turns)-1].Square}, []int{turns, 14})
			b.Post(b.At(c.kind), apitest.Merge(bad, queued)).Expect(200)
			b.Enter("turns", tab.Next(apitest.PassTurn()))
		})
	}
}

func TestQueuedEntryIsHeldWhenTheGameCannotTakeIt(t *testing.T) {
	_, admin := apitest.Serve(t)
	b := admin.Practice(M{"turns": 1})
	b.Hold("undo", queued, "unusable_entry")
	b.Hold("turns", apitest.Claim(9, queued, M{"after": "the start"}), "not_after_head")
	b.Enter("turns", apitest.Claim(9))
	b.Enter("turns", apitest.Claim(10))
	b.Hold("turns", apitest.Claim(14, queued), "unusable_entry")
	for path, body := range map[string]M{"result": {"totals": []int{3, 4}}, "turns/9": apitest.Claim(14)} {
		apitest.Want(t, path+" is held", b.Put(b.At(path), apitest.Merge(body, queued)).Problem(409, "unusable_entry").Held, true)
	}
	apitest.Want(t, "totals", b.Game().Totals, []int{1, 2})
}

func TestHeldRollIsGivenNoDice(t *testing.T) {
	_, admin := apitest.Serve(t)
	d, b := admin.OnlyTable(nil)
	b.Enter("turns", apitest.Claim(9))
	tab := b.Tablet()
	b.Hold("rolls", tab.Next(), "not_after_head")
	apitest.Want(t, "the held version's roll", d.Conflicts()[0].Held.Roll, nil)
}
