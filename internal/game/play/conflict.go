package play

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/engine"
	"contig/internal/store"
)

// Conflict is a game with entries that did not fit it, shown both ways.
type Conflict struct {
	ID          uuid.UUID  `json:"id"`
	GameID      uuid.UUID  `json:"game_id"`
	Round       *int       `json:"round" example:"1"`
	Table       *int       `json:"table" example:"4"`
	Reason      string     `json:"reason" enum:"not_after_head,game_void,paper_scored,tournament_finished,unusable_entry" example:"not_after_head"`
	Explanation string     `json:"explanation" example:"The game has gone another way since the tablet last saw it, perhaps on a second tablet."`
	Recorded    Game       `json:"recorded" doc:"The game as it counts now."`
	Held        Game       `json:"held" doc:"The game as it would be with the held entries."`
	HeldEntries int        `json:"held_entries" example:"3"`
	Problems    []string   `json:"problems" example:"[]" doc:"What in the held entries could not be used as it was sent."`
	Kept        *string    `json:"kept" enum:"recorded,held" example:"held" doc:"Null until it is settled."`
	CreatedAt   time.Time  `json:"created_at"`
	ResolvedAt  *time.Time `json:"resolved_at"`
}

// The versions that an organizer can keep.
const (
	KeepRecorded = "recorded"
	KeepHeld     = "held"
)

// ViewConflict shows one of the game's conflicts.
func (l *Log) ViewConflict(ctx context.Context, row store.Conflict) (Conflict, error) {
	conflicts, err := l.ViewConflicts(ctx, []store.Conflict{row})
	if err != nil {
		return Conflict{}, err
	}
	return conflicts[0], nil
}

// ViewConflicts shows some of the game's conflicts, in the same order. It stops when ctx ends.
func (l *Log) ViewConflicts(ctx context.Context, rows []store.Conflict) ([]Conflict, error) {
	recorded, err := l.View()
	if err != nil {
		return nil, err
	}
	tips, heldEntries := make(map[uuid.UUID]uuid.UUID, len(l.Conflicts)), map[uuid.UUID]int{}
	for _, row := range l.Conflicts {
		tips[row.ID] = row.Tip
	}
	for _, entry := range l.Held {
		heldEntries[tips[entry.ConflictID]]++
	}
	versions, conflicts := l.versions(), make([]Conflict, len(rows))
	for i, row := range rows {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		version, err := versions.endingWith(row.Tip)
		if err != nil {
			return nil, err
		}
		state := version.game.State()
		held := l.view(state, recorded.OpenConflicts)
		held.Status, held.Head = state.Status, row.Tip
		_, why := explain(row.Reason)
		if recorded.Unknown {
			why = unknownReason
		}
		conflicts[i] = Conflict{
			ID: row.ID, GameID: row.GameID, Round: l.Game.Round, Table: l.Game.TableNumber, Reason: row.Reason, Explanation: why,
			Recorded: recorded, Held: held, HeldEntries: heldEntries[row.Tip], Problems: version.problems,
			Kept: row.Kept, CreatedAt: row.CreatedAt, ResolvedAt: row.ResolvedAt,
		}
	}
	return conflicts, nil
}

// Settle closes a conflict, and returns it. Keeping the held version appends it
// to the log as a new branch, and moves the tip there. The caller holds the
// game's lock, or its tournament's exclusive lock.
func (l *Log) Settle(ctx context.Context, q *store.Queries, caller access.Caller, now time.Time, row store.Conflict, keep string) (store.Conflict, error) {
	if keep == KeepHeld {
		if err := l.adopt(ctx, q, caller, now, row.Tip); err != nil {
			return row, err
		}
	}
	row.Kept, row.ResolvedAt = &keep, &now
	for i := range l.Conflicts {
		if c := &l.Conflicts[i]; c.Tip == row.Tip && c.Kept == nil {
			c.Kept, c.ResolvedAt = row.Kept, row.ResolvedAt
			if err := q.SaveConflict(ctx, store.SaveConflictParams(*c)); err != nil {
				return row, fmt.Errorf("settling a conflict: %w", err)
			}
		}
	}
	return row, nil
}

func (l *Log) adopt(ctx context.Context, q *store.Queries, caller access.Caller, now time.Time, tip uuid.UUID) error {
	version, err := l.versions().endingWith(tip)
	if err != nil {
		return err
	}
	l.Game.Tip, l.Game.Head = version.base, l.headAt(version.base)
	for _, s := range version.steps {
		id := uuid.New()
		entry := store.Entry{
			ID: id, Head: id, Kind: string(engine.KindClearResult), Raw: []byte("{}"),
			ActorRole: string(caller.Role), ActorID: &caller.ID, CreatedAt: now,
		}
		if h := s.held; h != nil {
			entry = store.Entry{
				ID: h.ID, Head: s.in.headAfter(h.ID, l.Game.Head), Kind: h.Kind, TurnNumber: h.TurnNumber, Raw: h.Raw,
				ActorRole: h.ActorRole, ActorID: h.ActorID, Tablet: h.Tablet, CreatedAt: h.CreatedAt,
			}
		}
		if err := l.add(ctx, q, entry, s.event); err != nil {
			return err
		}
	}
	return l.saveScore(ctx, q, version.game.State())
}

// Conflicts lists one game's conflicts, settled ones too, under every id that a tablet may have been given.
func (s *Service) Conflicts(ctx context.Context, caller access.Caller, gameID uuid.UUID) ([]Conflict, error) {
	var log *Log
	err := s.read(ctx, caller, gameID, func(_ *store.Queries, l *Log) error {
		log = l
		return nil
	})
	if err != nil {
		return nil, err
	}
	// The connection has been given back by now, so a long list keeps nobody waiting for one.
	return log.ViewConflicts(ctx, log.Conflicts)
}
