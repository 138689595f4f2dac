package tournament_test

import (
	"github.com/google/uuid"

	"contig/internal/game/engine"
	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
)

// tablet sends one game's entries as a chain, whatever the server says of them.
type tablet struct {
	*gym
	game  uuid.UUID
	chain apitest.Tablet
	sent  []uuid.UUID
}

func (g *gym) tablet(game play.Game) *tablet {
	return &tablet{gym: g, game: game.ID, chain: apitest.Tablet{Head: game.Head}}
}

// diceFor makes the squares 1 to 18, by adding or by multiplying.
func diceFor(square int) []int {
	if square < 3 {
		return []int{1, 1, square}
	}
	return []int{square / 3, (square + 1) / 3, (square + 2) / 3}
}

func claim(square int) M { return M{"dice": diceFor(square), "square": square} }

func (b *tablet) send(route string, fields M) apitest.Reply {
	reply := b.Post(path("/games", b.game, route), b.chain.Next(fields))
	b.sent = append(b.sent, b.chain.Head)
	return reply
}

// mark plays turns that must be applied.
func (b *tablet) mark(squares ...int) *tablet {
	b.T.Helper()
	for _, square := range squares {
		b.send("turns", claim(square)).Expect(created)
	}
	return b
}

// drain sends queued turns that must be held for this reason, and returns their conflict.
func (b *tablet) drain(reason string, squares ...int) (conflictID string) {
	b.T.Helper()
	for _, square := range squares {
		body := claim(square)
		body["queued"] = true
		refusal := b.send("turns", body).Problem(conflict, reason)
		equal(b.T, "held", refusal.Held, true)
		conflictID = refusal.ConflictID
	}
	return conflictID
}

func squaresOf(game play.Game) []int {
	return each(game.Turns, func(turn engine.Turn) int { return *turn.Square })
}

// log gives the standing of everything ever entered for a game.
func (g *gym) log(game uuid.UUID) map[uuid.UUID]string {
	g.T.Helper()
	standing := map[uuid.UUID]string{}
	for _, entry := range g.BoardOf(game).Log() {
		standing[entry.ID] = entry.Standing
	}
	return standing
}

// allAre checks the standing of every entry that the tablet sent.
func (b *tablet) allAre(want string) {
	b.T.Helper()
	log := b.log(b.game)
	for _, id := range b.sent {
		equal(b.T, "an entry's standing", log[id], want)
	}
}

func (g *gym) resolve(id any, body M) apitest.Reply {
	return g.Post(path("/conflicts", id, "resolve"), body)
}
