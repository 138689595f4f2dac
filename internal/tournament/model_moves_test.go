package tournament_test

import (
	"fmt"
	"net/http"
	"slices"

	"github.com/google/uuid"

	"contig/internal/game/play"
	"contig/internal/tournament"
)

// move is one kind of thing that happens on the day. Make returns nil where it cannot.
type move struct {
	name   string
	weight int
	make   func(*model) *request
}

const maxWeight = 16

func post(at string, body any) *request { return &request{method: http.MethodPost, at: at, body: body} }

func (m *model) edit(fields M) *request {
	return &request{method: http.MethodPatch, at: path("/players", m.child()), body: fields}
}

func (m *model) configure(fields M) *request {
	return &request{method: http.MethodPatch, at: m.At(), body: fields}
}

func entry(method string, game play.Game, route string, body M) *request {
	body["id"] = uuid.New()
	return &request{method: method, at: path("/games", game.ID, route), body: body, game: game.ID}
}

func (m *model) turn() M { return claim(1 + m.random.IntN(18)) }

func anyGame(play.Game) bool       { return true }
func isOpen(game play.Game) bool   { return game.Status != "complete" }
func hasTurns(game play.Game) bool { return len(game.Turns) > 0 && !game.Paper }

var moves = slices.Concat(rosterMoves, seatingMoves, scoringMoves)

var rosterMoves = []move{
	{"arrive", 2, func(m *model) *request {
		return post(m.At("players"), M{
			"name": m.nextName(), "grade": 4 + m.random.IntN(3), "status": pick(m, []string{"registered", "checked_in", "reserve"}),
			"school": pick(m, []string{"Maple", "Oak"}), "family": pick(m, []string{"", "", "blue van"}),
		})
	}},
	{"import", 1, func(m *model) *request {
		return post(m.At("players/import"), fmt.Sprintf("Name,Grade\n%s,4\n%s,%d\n", m.nextName(), m.nextName(), 4+m.random.IntN(3)))
	}},
	{"leave", 5, func(m *model) *request {
		return m.edit(M{"status": pick(m, []string{"withdrawn", "absent", "reserve"})})
	}},
	{"check in", 5, func(m *model) *request {
		return post(m.At("players/check-in"), M{"player_ids": ids(m.child(), m.child())})
	}},
	{"mark absent", 1, func(m *model) *request { return post(m.At("players/mark-absent"), M{}) }},
	{"miss a round", 3, func(m *model) *request { return m.edit(M{"missed_rounds": []int{1 + m.random.IntN(5)}}) }},
	{"change grade", 3, func(m *model) *request { return m.edit(M{"grade": 4 + m.random.IntN(3)}) }},
	{"extra seconds", 1, func(m *model) *request { return m.edit(M{"extra_seconds": m.random.IntN(60)}) }},
	{"substitute", 4, func(m *model) *request {
		return post(path("/players", m.child(), "substitute"), M{"player_id": m.child()})
	}},
	{"erase", 1, func(m *model) *request { return post(path("/players", m.child(), "erase"), M{}) }},
	{"change rules", 1, func(m *model) *request { return m.configure(M{"rules": M{"turns": 1 + m.random.IntN(2)}}) }},
	{"change pools", 1, func(m *model) *request { return m.configure(M{"divisions": divisions(pick(m, []string{"", "Older"}))}) }},
	{"change the odd place", 1, func(m *model) *request { return m.configure(M{"odd_player": pick(m, oddModes)}) }},
	{"add a round", 1, func(m *model) *request { return m.configure(M{"round_count": min(len(m.now.rounds)+2, 6)}) }},
}

var seatingMoves = []move{
	{"seat", 4, func(m *model) *request { return post(m.At("rounds"), M{}) }},
	{"unseat", 2, withRound(func(m *model, _ tournament.Round) *request {
		return &request{method: http.MethodDelete, at: m.At("rounds", len(m.now.rounds))}
	})},
	{"start", 1, withRound(func(m *model, _ tournament.Round) *request { return post(m.At("rounds", m.inPlay(), "start"), M{}) })},
	{"unstart", 4, withRound(func(m *model, r tournament.Round) *request {
		return &request{method: http.MethodDelete, at: m.At("rounds", r.Number, "start")}
	})},
	{"swap", 10, withRound(func(m *model, r tournament.Round) *request {
		first := pick(m, m.now.players)
		others := slices.DeleteFunc(playerIDs(m.now.players), func(id uuid.UUID) bool {
			p := m.now.player(id)
			return id == first.ID || p.DivisionID != first.DivisionID || !attends(p, r.Number)
		})
		if len(others) == 0 || !attends(first, r.Number) {
			return nil
		}
		return post(m.At("rounds", r.Number, "swap"), M{"player_ids": ids(first.ID, pick(m, others))})
	})},
	{"add a table", 3, withRound(func(m *model, r tournament.Round) *request {
		free := slices.Concat(r.Waiting, r.Byes)
		if len(free) == 0 {
			return nil
		}
		return post(m.At("rounds", r.Number, "games"), M{"player_ids": slices.Compact(ids(pick(m, free), pick(m, free)))})
	})},
	{"void", 2, withRound(func(m *model, r tournament.Round) *request {
		if len(r.Games) == 0 {
			return nil
		}
		id := pick(m, r.Games).ID
		req := post(path("/games", id, "void"), M{})
		req.mayVoid = func(game play.Game) bool { return game.ID == id }
		return req
	})},
}

var scoringMoves = []move{
	{"turn", 16, withGame(isOpen, func(m *model, game play.Game) *request { return entry(http.MethodPost, game, "turns", m.turn()) })},
	{"choose who starts", 1, withGame(isOpen, func(_ *model, game play.Game) *request {
		return entry(http.MethodPost, game, "start", M{"first_seat": 2})
	})},
	{"challenge", 2, withGame(hasTurns, func(m *model, game play.Game) *request {
		return entry(http.MethodPost, game, "challenges", M{"seat": 1 + m.random.IntN(2), "wrong": m.random.IntN(2) == 0})
	})},
	{"undo", 1, withGame(hasTurns, func(_ *model, game play.Game) *request { return entry(http.MethodPost, game, "undo", M{}) })},
	{"correct", 3, withGame(hasTurns, func(m *model, game play.Game) *request {
		return entry(http.MethodPut, game, path("turns", pick(m, game.Turns).Number), m.turn())
	})},
	{"paper", 10, withGame(isOpen, func(m *model, game play.Game) *request {
		totals := each(game.Seats, func(play.Seat) int { return m.random.IntN(4) })
		return entry(http.MethodPut, game, "result", M{"totals": totals, "version": game.Version})
	})},
	{"end early", 1, withGame(isOpen, func(_ *model, game play.Game) *request { return entry(http.MethodPost, game, "end", M{}) })},
	{"offline tablet", 5, withGame(anyGame, func(m *model, game play.Game) *request {
		stale := pick(m, slices.DeleteFunc(slices.Concat(m.seen, []play.Game{game}), func(old play.Game) bool { return *old.Round > *game.Round }))
		body := m.turn()
		body["after"], body["queued"] = stale.ID, true
		return entry(http.MethodPost, stale, "turns", body)
	})},
	{"resolve", 5, func(m *model) *request {
		open := m.Conflicts()
		if len(open) == 0 {
			return nil
		}
		c, confirm := pick(m, open), m.random.IntN(2) == 0
		req := post(path("/conflicts", c.ID, "resolve"), M{"keep": pick(m, []string{"recorded", "held", "held"}), "confirm": confirm})
		req.mayVoid = func(game play.Game) bool { return confirm && *game.Round == *c.Round }
		return req
	}},
	{"finish", 1, func(m *model) *request { return post(m.At("finish"), M{}) }},
	{"reopen", 1, func(m *model) *request { return post(m.At("reopen"), M{}) }},
}
