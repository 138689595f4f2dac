package play

import (
	"container/list"
	"sync"

	"github.com/google/uuid"

	"contig/internal/store"
)

const (
	// memoryBytes bounds the games that a server remembers. It holds 2,000 that are half played.
	memoryBytes = 48 << 20
	// What a game and each of its entries take, replayed and judged, besides their JSON.
	gameBytes, entryBytes = 3000, 1200
)

// remembered is a game as this server last left it: its log, replayed to the tip, and with no child's name.
type remembered struct {
	log   *Log
	stamp store.Stamp
	bytes int
}

// memory keeps the games that were played on most recently. A request takes its game
// out, and puts it back if it is still good, so no two requests ever share one.
// Nothing here is trusted: it only saves reading what a write then checks.
type memory struct {
	mu    sync.Mutex
	games map[uuid.UUID]*list.Element
	order list.List // of *remembered, the oldest first
	bytes int
	limit int
}

func newMemory(limit int) *memory { return &memory{games: map[uuid.UUID]*list.Element{}, limit: limit} }

// take removes a game, and returns it or nil.
func (m *memory) take(id uuid.UUID) *remembered {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.remove(id)
}

func (m *memory) put(game *remembered) {
	// What was sent is needed only to tell a repeat, which is never done from memory.
	game.bytes, game.log.Game.Rules = gameBytes, nil
	for i := range game.log.Entries {
		game.log.Entries[i].Raw = nil
		game.bytes += entryBytes + len(game.log.Entries[i].Move)
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.remove(game.log.Game.ID)
	m.games[game.log.Game.ID] = m.order.PushBack(game)
	for m.bytes += game.bytes; m.bytes > m.limit; {
		m.remove(m.order.Front().Value.(*remembered).log.Game.ID)
	}
}

func (m *memory) remove(id uuid.UUID) *remembered {
	element, ok := m.games[id]
	if !ok {
		return nil
	}
	delete(m.games, id)
	game := m.order.Remove(element).(*remembered)
	m.bytes -= game.bytes
	return game
}
