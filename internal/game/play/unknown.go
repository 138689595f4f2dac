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

const unknownReason = "This computer has no record of seating this game, as happens after a backup is restored."

// IsUnknown reports whether a game is one that the server did not seat. It was
// made on a tablet's word, to hold that tablet's entries, and is void until the organizer keeps it.
func IsUnknown(game store.Game) bool {
	return game.TournamentID != nil && game.Sheet == nil && game.VoidedAt != nil
}

// IsQueued reports whether an entry waited in an outbox, and so must be held if it cannot be applied.
func (r Request) IsQueued() bool {
	in, err := readInput(r.Kind, r.Turn, r.Body)
	return err == nil && in.Queued && !r.DryRun
}

// withoutChildren shows the seats of an unknown game. Its tablet chose their ids, and must not learn by that who they are.
func withoutChildren(seats []Seat) []Seat {
	for i, seat := range seats {
		seats[i] = Seat{Seat: seat.Seat, PlayerID: seat.PlayerID, Name: fmt.Sprint("Seat ", seat.Seat)}
	}
	return seats
}

// IsUnsettled reports whether the organizer has yet to decide anything about the game's held entries.
func (l *Log) IsUnsettled() bool {
	return !slices.ContainsFunc(l.Conflicts, func(c store.Conflict) bool { return c.Kept != nil })
}

// TakeEntriesOf enters what an unknown game holds, as its tablets would have: each entry
// is applied, known already, or held here. The caller holds the tournament's exclusive lock.
func (l *Log) TakeEntriesOf(ctx context.Context, q *store.Queries, unknown *Log, now time.Time) error {
	dismissed := map[uuid.UUID]bool{}
	for _, c := range unknown.Conflicts {
		dismissed[c.ID] = c.Kept != nil && *c.Kept == KeepRecorded
	}
	for _, held := range unknown.Held {
		if dismissed[held.ConflictID] {
			continue
		}
		in, err := readInput(engine.Kind(held.Kind), held.TurnNumber, held.Raw)
		if err != nil {
			return fmt.Errorf("held entry %d of game %s is damaged: %s", held.Seq, held.GameID, err.Error())
		}
		if in.ID, in.Queued = &held.ID, true; in.After != nil && *in.After == unknown.Game.ID {
			in.After = &l.Game.ID
		}
		w := write{q: q, caller: access.Caller{Role: access.Role(held.ActorRole)}, tablet: held.Tablet, now: now, log: l, in: in}
		if held.ActorID != nil {
			w.caller.ID = *held.ActorID
		}
		if _, err := w.enter(ctx); err != nil {
			return err
		}
		if w.held != nil {
			// Holding writes to the database, and not to the log in memory.
			fresh, err := LoadOne(ctx, q, l.Game)
			if err != nil {
				return err
			}
			*l = *fresh
		}
	}
	return nil
}

// HandOver settles an unknown game's conflicts by entering all that it holds in another game.
func (l *Log) HandOver(ctx context.Context, q *store.Queries, to *Log, now time.Time) error {
	if guessed := len(l.Players()) == 0 && len(l.Seats) == 2; len(to.Seats) != len(l.Seats) && !guessed {
		return problem.InvalidInput.Errorf("These turns were played by %d, and that game seats %d.", len(l.Seats), len(to.Seats)).About("game_id")
	}
	if err := to.TakeEntriesOf(ctx, q, l, now); err != nil {
		return err
	}
	for i := range l.Conflicts {
		if c := &l.Conflicts[i]; c.Kept == nil {
			c.Kept, c.ResolvedAt = new(KeepHeld), &now
			if err := q.SaveConflict(ctx, store.SaveConflictParams(*c)); err != nil {
				return fmt.Errorf("settling a conflict: %w", err)
			}
		}
	}
	return nil
}
