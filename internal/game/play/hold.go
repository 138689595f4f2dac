package play

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"contig/internal/store"
	"contig/internal/tools/problem"
)

// Held is the outcome of an entry that was stored beside the game, with the game as it counts now.
type Held struct {
	Problem *problem.Error
	Totals  []int
	Head    uuid.UUID
	Version int
}

func (h *Held) Error() string { return h.Problem.Detail }

func (h *Held) Unwrap() error { return h.Problem }

// holdReasons says in words why an entry was held.
var holdReasons = map[problem.Code]string{
	problem.NotAfterHead:       "The game has gone another way since the tablet last saw it, perhaps on a second tablet.",
	problem.GameVoid:           "This game was voided, because its seating changed.",
	problem.PaperScored:        "This game already has a result from paper.",
	problem.TournamentFinished: "The tournament is finished, so its scores are locked.",
	problem.UnusableEntry:      "An entry that waited in a tablet's outbox could not be applied as it was sent.",
}

// explain finds a stored reason's code and its sentence.
func explain(reason string) (problem.Code, string) {
	for code, why := range holdReasons {
		if code.Name == reason {
			return code, why
		}
	}
	return problem.UnusableEntry, holdReasons[problem.UnusableEntry]
}

func (l *Log) heldProblem(held store.HeldEntry) *problem.Error {
	code, why := explain(held.Reason)
	if IsUnknown(l.Game) {
		why = unknownReason
	}
	return code.Errorf("%s The entry is kept, and the organizer will choose which version counts.", why).
		With(problem.Facts{Held: true, ConflictID: held.ConflictID.String()})
}

// hold stores the entry beside the game, in the conflict that it continues or in a new one.
func (w *write) hold(ctx context.Context, id uuid.UUID, why problem.Code) error {
	if w.dryRun {
		return why.Errorf("%s", holdReasons[why])
	}
	l := w.log
	after := w.heldAfter()
	if !w.in.Queued {
		if err := w.refuseSlip(after); err != nil {
			return err
		}
	}

	conflict, err := w.conflictFor(ctx, id, after, why)
	if err != nil {
		return err
	}
	held := store.HeldEntry{
		GameID: l.Game.ID, Seq: len(l.Held) + 1, ID: id, ConflictID: conflict.ID, After: after, Reason: conflict.Reason,
		Kind: string(w.in.kind), TurnNumber: w.in.turn, Format: Format, Raw: w.in.kept,
		ActorRole: string(w.caller.Role), ActorID: &w.caller.ID, Tablet: cmp.Or(w.tablet, w.caller.TabletName()), CreatedAt: w.now,
	}
	if why != problem.NotAfterHead {
		held.Reason = why.Name
	}
	if err := w.q.AddHeldEntry(ctx, store.AddHeldEntryParams(held)); err != nil {
		return fmt.Errorf("holding an entry: %w", err)
	}
	if err := w.q.TouchGame(ctx, l.Game.ID); err != nil {
		return fmt.Errorf("holding an entry: %w", err)
	}
	w.stored, w.held = true, l.heldProblem(held)
	return nil
}

// conflictFor saves the conflict that a held entry joins, or opens one. An entry
// that arrives late may be the missing link between two. They then share a tip,
// which makes them one conflict under two ids, since held entries are never rewritten.
func (w *write) conflictFor(ctx context.Context, id, after uuid.UUID, why problem.Code) (store.Conflict, error) {
	l := w.log
	continued, tip := l.openAt(after), id
	if waiting, found := l.conflictWaitingFor(id); found && len(continued) == 0 {
		return waiting, nil
	} else if found && waiting.Tip != after {
		tip = waiting.Tip
	}
	if len(continued) == 0 {
		continued = []store.Conflict{{ID: uuid.New(), GameID: l.Game.ID, TournamentID: l.Game.TournamentID, Reason: why.Name, CreatedAt: w.now}}
	}
	for _, conflict := range continued {
		conflict.Tip = tip
		if err := w.q.SaveConflict(ctx, store.SaveConflictParams(conflict)); err != nil {
			return conflict, fmt.Errorf("saving a conflict: %w", err)
		}
	}
	return continued[0], nil
}

// openAt lists the open conflicts that end with the entry tip.
func (l *Log) openAt(tip uuid.UUID) []store.Conflict {
	return slices.DeleteFunc(slices.Clone(l.Conflicts), func(c store.Conflict) bool { return c.Kept != nil || c.Tip != tip })
}

// heldAfter is the entry that a held one follows. One that names none follows
// the same caller's last held entry, so that a client with no ids of its own
// still builds one version and not many.
func (w *write) heldAfter() uuid.UUID {
	if w.in.After != nil {
		return *w.in.After
	}
	held := w.log.versions().held
	for _, conflict := range slices.Backward(w.log.Conflicts) {
		if tip := held[conflict.Tip]; tip != nil && conflict.Kept == nil && tip.ActorID != nil && *tip.ActorID == w.caller.ID {
			return tip.ID
		}
	}
	return w.log.Game.Head
}

// refuseSlip refuses an entry that was mistyped, instead of holding it. The entry
// was not queued, so its scorekeeper is still there to put it right.
func (w *write) refuseSlip(after uuid.UUID) error {
	version, err := w.log.versions().endingWith(after)
	if err != nil {
		return err
	}
	version.makeRoomFor(w.in.kind)
	_, err = w.in.read(version.situation)
	if p, ok := problem.From(err); ok && p.Code.Kind == problem.Invalid {
		return err
	}
	return nil
}

// conflictWaitingFor finds the open conflict of an entry that overtook this one on the way.
func (l *Log) conflictWaitingFor(id uuid.UUID) (store.Conflict, bool) {
	waiting := map[uuid.UUID]bool{}
	for _, held := range l.Held {
		if held.After == id {
			waiting[held.ConflictID] = true
		}
	}
	return find(l.Conflicts, func(c store.Conflict) bool { return c.Kept == nil && waiting[c.ID] })
}
