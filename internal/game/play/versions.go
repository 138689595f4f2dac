package play

import (
	"github.com/google/uuid"

	"contig/internal/game/engine"
	"contig/internal/store"
)

// versions works out the held versions of one log. It indexes the log once and
// keeps what it replays, so that each further conflict costs only as much as its
// own version is long. It is out of date once the log changes.
type versions struct {
	log      *Log
	held     map[uuid.UUID]*store.HeldEntry
	replayed map[int]*engine.Game // by seq
	// branchPoints says where in the log an entry that follows an id belongs. That is
	// after any corrections that the desk made while the id was the head, since the
	// table would have played on over those.
	branchPoints map[uuid.UUID]int
}

func (l *Log) versions() *versions {
	vs := &versions{
		log: l, held: make(map[uuid.UUID]*store.HeldEntry, len(l.Held)),
		replayed: map[int]*engine.Game{0: engine.Replay(l.Rules, len(l.Seats), nil)}, branchPoints: map[uuid.UUID]int{l.Game.ID: 0},
	}
	for i := range l.Held {
		vs.held[l.Held[i].ID] = &l.Held[i]
	}
	for _, entry := range l.Entries {
		vs.branchPoints[entry.Head], vs.branchPoints[entry.ID] = entry.Seq, entry.Seq
	}
	return vs
}

// replay is [Log.Replay], starting from the nearest entry that it was asked for before.
func (vs *versions) replay(seq int) (*engine.Game, error) {
	from, line, err := vs.log.lineBack(seq, func(seq int) bool { return vs.replayed[seq] != nil })
	if err != nil {
		return nil, err
	}
	game := vs.replayed[from].Clone()
	if err := vs.log.playOn(game, line); err != nil {
		return nil, err
	}
	vs.replayed[seq] = game
	return game.Clone(), nil
}
