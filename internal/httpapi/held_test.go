package httpapi_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"
)

var queued = M{"queued": true}

func (b board) standingsOfLog() (standings []string) {
	for _, entry := range b.log() {
		standings = append(standings, entry.Standing)
	}
	return standings
}

func TestTwoTabletsAreNeverInterleaved(t *testing.T) {
	_, admin := serve(t)
	for keep, log := range map[string][]string{
		"recorded": {"applied", "applied", "applied", "dismissed", "dismissed"},
		"held":     {"applied", "replaced", "replaced", "applied", "applied"},
	} {
		d, b := onlyTable(admin, nil)
		first := b.tablet()
		b.enter("turns", first.next(claim(1)))
		second := &tablet{first.head}
		for _, squares := range [][2]int{{9, 5}, {10, 14}} {
			b.enter("turns", first.next(claim(squares[0])))
			b.hold("turns", second.next(claim(squares[1])), "not_after_head")
		}
		b.Post(b.at("turns"), (&tablet{second.head}).next(claim(43))).Problem(422, "not_on_board")
		conflicts := d.conflicts()
		want(t, "conflicts", len(conflicts), 1)
		want(t, "both versions", []any{squaresPlayed(conflicts[0].Recorded), squaresPlayed(conflicts[0].Held)}, [][]int{{1, 9, 10}, {1, 5, 14}})

		d.keep(conflicts[0].ID, keep)
		want(t, "the log after keeping "+keep, b.standingsOfLog(), log)
		winner, loser, kept := first, second, conflicts[0].Recorded
		if keep == "held" {
			winner, loser, kept = second, first, conflicts[0].Held
		}
		want(t, "the game after keeping "+keep, b.game().Turns, kept.Turns)
		b.hold("turns", loser.next(passTurn()), "not_after_head")
		b.enter("turns", winner.next(passTurn()))
	}
}

func TestEntriesInAnyOrderComeOutAsTheyWereMade(t *testing.T) {
	_, admin := serve(t)
	squares := []int{9, 10, 14, 5}
	var orders [][]int
	for n := range 256 {
		if order := []int{n % 4, n / 4 % 4, n / 16 % 4, n / 64}; 1<<order[0]|1<<order[1]|1<<order[2]|1<<order[3] == 15 {
			orders = append(orders, order)
		}
	}
	d := organize(admin, nil, 2*len(orders))
	for i, game := range d.seat(1).Games {
		b, order := board{admin, game.ID}, orders[i]
		tab := b.tablet()
		var entries []M
		for _, square := range squares {
			entries = append(entries, tab.next(claim(square), queued))
		}
		for _, i := range order {
			if reply := b.Post(b.at("turns"), entries[i]); reply.Status != 201 {
				want(t, "held", reply.Problem(409, "not_after_head").Held, true)
			}
		}
		if conflicts := d.conflicts(); !slices.IsSorted(order) {
			game := b.game()
			want(t, fmt.Sprint(order, " conflicts"), []int{len(conflicts), game.OpenConflicts}, []int{1, 1})
			want(t, fmt.Sprint(order, " held entries"), conflicts[0].HeldEntries, 4-len(game.Turns))
			d.keep(conflicts[0].ID, "held")
		}
		want(t, fmt.Sprint(order), []any{squaresPlayed(b.game()), b.game().Head, b.game().OpenConflicts}, []any{squares, tab.head, 0})
	}
}

func TestEntriesForAClosedGameAreHeld(t *testing.T) {
	_, admin := serve(t)
	for reason, closeGame := range map[string]func(desk, board){
		"game_void":    func(d desk, b board) { d.Post(b.at("void"), nil).Expect(200) },
		"paper_scored": func(d desk, _ board) { d.scoreOnPaper(d.round(1), nil) },
		"tournament_finished": func(d desk, b board) {
			d.scoreOnPaper(d.round(1), nil)
			d.Post(d.at("finish"), nil).Expect(200)
		},
	} {
		d, b := onlyTable(admin, nil)
		closeGame(d, b)
		before, tab := b.game(), b.tablet()
		b.hold("turns", tab.next(claim(9)), reason)
		b.hold("challenges", tab.next(M{"seat": 2}), reason)
		b.hold("turns", claim(10), reason)
		before.OpenConflicts = 1
		want(t, reason+" game", b.game(), before)

		d.Post(d.at("reopen"), nil).Expect(200)
		d.keep(d.conflicts()[0].ID, "held")
		want(t, reason+" once it is kept", []any{b.game().Status, b.game().Totals}, []any{"playing", []int{2, 2}})
	}
}

func TestQueuedEntryIsHeldWhateverIsWrongWithIt(t *testing.T) {
	server, admin := serve(t)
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
			b := practice(within(t, admin), nil)
			tab := b.tablet()
			b.enter("turns", tab.next(claim(9), queued))
			bad, turns := merge(tab.next(), c.flaw), 2
			if c.kind == "turns" {
				bad, turns = merge(claim(10), bad), 3
			}
			refused(t, "sent live", b.Post(b.at(c.kind), bad))

			id := b.hold(c.kind, merge(bad, queued), "unusable_entry").ConflictID
			unchanged := server.Unchanged(t)
			b.hold(c.kind, merge(bad, queued), "unusable_entry")
			b.Post(b.at(c.kind), merge(bad, queued, M{"zone": strings.Repeat("z", 3000)})).Problem(409, "id_reused")
			unchanged()
			follower := merge(tab.next(claim(14), queued), M{"after": bad["id"]})
			want(t, "the next entry's conflict", b.hold("turns", follower, "unusable_entry").ConflictID, id)
			want(t, "the log", b.standingsOfLog(), []string{"applied", "held", "held"})

			desk{Client: b.Client}.keep(id, "held")
			game := b.game()
			want(t, "turns, and the last one's square", []any{len(game.Turns), game.Turns[len(game.Turns)-1].Square}, []int{turns, 14})
			b.Post(b.at(c.kind), merge(bad, queued)).Expect(200)
			b.enter("turns", tab.next(passTurn()))
		})
	}
}

func TestQueuedEntryIsHeldWhenTheGameCannotTakeIt(t *testing.T) {
	_, admin := serve(t)
	b := practice(admin, M{"turns": 1})
	b.hold("undo", queued, "unusable_entry")
	b.hold("turns", claim(9, queued, M{"after": "the start"}), "not_after_head")
	b.enter("turns", claim(9))
	b.enter("turns", claim(10))
	b.hold("turns", claim(14, queued), "unusable_entry")
	for path, body := range map[string]M{"result": {"totals": []int{3, 4}}, "turns/9": claim(14)} {
		want(t, path+" is held", b.Put(b.at(path), merge(body, queued)).Problem(409, "unusable_entry").Held, true)
	}
	want(t, "totals", b.game().Totals, []int{1, 2})
}

func TestHeldRollIsGivenNoDice(t *testing.T) {
	_, admin := serve(t)
	d, b := onlyTable(admin, nil)
	b.enter("turns", claim(9))
	tab := b.tablet()
	b.hold("rolls", tab.next(), "not_after_head")
	want(t, "the held version's roll", d.conflicts()[0].Held.Roll, nil)
}
