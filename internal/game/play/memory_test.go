package play

import (
	"testing"

	"github.com/google/uuid"

	"contig/internal/store"
)

func TestMemoryForgetsTheGamesThatHaveWaitedLongest(t *testing.T) {
	m := newMemory(2 * (gameBytes + entryBytes))
	game := func(entries int) *remembered {
		return &remembered{log: &Log{Game: store.Game{ID: uuid.New()}, Entries: make([]store.Entry, entries)}}
	}
	first, second, third := game(1), game(1), game(1)
	m.put(first)
	m.put(second)
	m.put(m.take(first.log.Game.ID))
	m.put(third)
	if m.take(second.log.Game.ID) != nil || m.take(first.log.Game.ID) != first || m.take(first.log.Game.ID) != nil {
		t.Error("want the second forgotten, and the first given out once")
	}
	if m.put(game(100)); m.bytes > m.limit {
		t.Errorf("it holds %d bytes", m.bytes)
	}
}
