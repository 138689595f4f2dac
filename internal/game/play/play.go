// Package play keeps a game's log: it applies each entry exactly once, or holds
// it for the organizer. It knows nothing of rosters, seating or standings.
package play

import (
	"time"

	"contig/internal/game/engine"
	"contig/internal/store"
	"contig/internal/store/live"
)

// Format numbers the shape of an entry's raw input and parsed move.
const Format = engine.EventFormat

// MaxEntries bounds a game's log, held entries included, and so the cost of replaying it.
const MaxEntries = 5000

// Service reads and scores games. Enter locks one game, replays its Log, and appends to
// it. EnterQuickly is a short cut to the same result. Tables never wait for one another.
type Service struct {
	db     *store.DB
	hub    *live.Hub
	now    func() time.Time
	memory *memory
}

// New makes the service.
func New(db *store.DB, hub *live.Hub, now func() time.Time) *Service {
	return &Service{db: db, hub: hub, now: now, memory: newMemory(memoryBytes)}
}
