package play

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/engine"
	"contig/internal/store"
	"contig/internal/tools/problem"
)

// quickKinds are the entries of ordinary play. None is audited or guarded by a version, and each becomes the head.
var quickKinds = []engine.Kind{engine.KindStart, engine.KindRoll, engine.KindTurn, engine.KindChallenge, engine.KindUndo}

// EnterQuickly applies an ordinary entry in one round trip, by judging it against the
// game in memory. The write checks the game and the caller again, so both may be out of date.
//
// It only ever says yes. Where done is false nothing was stored, and it is for Enter,
// with a caller who is freshly authenticated, to repeat, hold, refuse or apply the entry.
func (s *Service) EnterQuickly(ctx context.Context, caller access.Caller, gameID uuid.UUID, req Request) (outcome Outcome, done bool, err error) {
	if !slices.Contains(quickKinds, req.Kind) || req.DryRun || req.Decide != nil || len(req.Body) > maxKeptBytes {
		return Outcome{}, false, nil
	}
	in, unreadable := readInput(req.Kind, req.Turn, req.Body)
	if unreadable != nil {
		return Outcome{}, false, nil //nolint:nilerr // Enter refuses it, once it knows who is asking
	}
	game := s.memory.take(gameID)
	if game == nil {
		if game, err = s.readGame(ctx, caller, gameID); game == nil {
			return Outcome{}, false, err
		}
	}

	l := game.log
	w := write{caller: caller, now: s.now(), log: l, in: in}
	id, event, fits := w.fits()
	if !fits {
		s.memory.put(game)
		return Outcome{}, false, nil
	}
	change := store.Append{Stamp: game.stamp, Head: l.Game.Head, Session: caller.SessionID, SeenBefore: w.now.Add(-access.SeenEvery)}
	if in.kind == engine.KindTurn {
		change.Seat, change.ExtraSeconds = event.Seat, l.Seats[event.Seat-1].ExtraSeconds
	}
	l.atTip.Apply(event)
	after := l.atTip.State()
	if change.Entry, err = l.push(w.entry(id), &event); err != nil {
		return Outcome{}, false, err
	}
	if err := l.count(after); err != nil {
		return Outcome{}, false, err
	}
	change.Game = l.Game
	// After an error the entry may have been committed, so it is not for Enter to try again.
	if game.stamp, done, err = s.db.AppendEntry(ctx, change); !done {
		return Outcome{}, false, err
	}

	if tournament := l.Game.TournamentID; tournament != nil {
		s.hub.PublishAs(caller.SessionID, *tournament, gameID)
	}
	outcome = l.outcome(in.kind, id, 0, engine.State{}, after, after)
	if after.Status != engine.StatusComplete {
		l.Entries[len(l.Entries)-1].CreatedAt = w.now.UTC().Truncate(time.Microsecond) // as it would be read back
		s.memory.put(game)
	}
	return outcome, true, nil
}

// fits reads the input as a new move at the head of the game in memory, if that is what it is.
func (w *write) fits() (id uuid.UUID, event engine.Event, fits bool) {
	l, id := w.log, w.in.id()
	if _, known := l.entry(id); known || id == l.Game.ID || len(l.Entries) >= MaxEntries || w.reasonToHold() != nil {
		return id, event, false
	}
	event, err := w.in.read(w.situation(l.atTip))
	event.ID = id.String()
	return id, event, err == nil
}

// readGame readies a game for memory. It returns nil for one that only Enter can deal with.
func (s *Service) readGame(ctx context.Context, caller access.Caller, id uuid.UUID) (*remembered, error) {
	read, stamp, err := s.db.ReadGame(ctx, id)
	if err == nil {
		err = caller.Score(ctx, s.db.Queries(), read.Game, "game")
	}
	if _, refused := problem.From(err); refused || store.IsMissing(err) || read.HasConflicts || read.Finished {
		return nil, nil
	} else if err != nil {
		return nil, fmt.Errorf("reading the game: %w", err)
	}
	l := &Log{Game: read.Game, Entries: read.Entries}
	for _, seat := range read.Seats {
		l.Seats = append(l.Seats, store.SeatsRow{Seat: seat.Seat, ExtraSeconds: seat.ExtraSeconds})
	}
	if l.Rules, err = RulesOf(l.Game); err != nil {
		return nil, err
	}
	if l.atTip, err = l.Replay(l.Game.Tip); err != nil {
		return nil, err
	}
	l.atTip.KeepVerdicts()
	return &remembered{log: l, stamp: stamp}, nil
}
