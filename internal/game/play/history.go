package play

import (
	"context"
	"encoding/json"
	"time"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/store"
)

// Entry is one line of a game's own audit trail.
type Entry struct {
	ID         uuid.UUID       `json:"id"`
	Kind       string          `json:"kind" enum:"start,roll,turn,challenge,undo,correction,result,clear_result,end,challenge_correction,challenge_removal,insertion,removal" example:"turn"`
	Turn       int             `json:"turn,omitempty" example:"3" doc:"The turn that a correction, insertion or removal names."`
	Body       json.RawMessage `json:"body" doc:"As it was sent, without id and queued."`
	Standing   string          `json:"standing" enum:"applied,replaced,held,dismissed" example:"applied" doc:"Only applied entries count. A replaced one lost to a held version, and a dismissed one was held and lost to the recorded version."`
	ConflictID *uuid.UUID      `json:"conflict_id,omitempty" doc:"For an entry that was ever held."`
	Actor      access.Actor    `json:"actor"`
	Tablet     string          `json:"tablet,omitempty" example:"7F3A" doc:"The name of the tablet that sent it."`
	At         time.Time       `json:"at"`
}

// History lists everything ever entered for a game: the log in order, then what is held.
func (s *Service) History(ctx context.Context, caller access.Caller, gameID uuid.UUID) ([]Entry, error) {
	history := []Entry{}
	err := s.read(ctx, caller, gameID, func(q *store.Queries, l *Log) error {
		var actorIDs []*uuid.UUID
		held, logged, open := l.versions().held, map[uuid.UUID]bool{}, map[uuid.UUID]bool{}
		for _, conflict := range l.Conflicts {
			open[conflict.ID] = conflict.Kept == nil
		}
		add := func(entry Entry, role string, actor *uuid.UUID) {
			if h := held[entry.ID]; h != nil {
				entry.ConflictID = &h.ConflictID
			}
			entry.Actor = access.Actor{Role: role, ID: actor}
			history, actorIDs = append(history, entry), append(actorIDs, actor)
		}
		for _, e := range l.Entries {
			logged[e.ID] = true
			add(Entry{ID: e.ID, Kind: e.Kind, Turn: e.TurnNumber, Body: e.Raw, Standing: "replaced", Tablet: e.Tablet, At: e.CreatedAt}, e.ActorRole, e.ActorID)
		}
		line, err := l.line(l.Game.Tip)
		if err != nil {
			return err
		}
		for _, e := range line {
			history[e.Seq-1].Standing = "applied"
		}
		for _, h := range l.Held {
			if logged[h.ID] {
				continue
			}
			standing := "dismissed"
			if open[h.ConflictID] {
				standing = "held"
			}
			add(Entry{ID: h.ID, Kind: h.Kind, Turn: h.TurnNumber, Body: h.Raw, Standing: standing, Tablet: h.Tablet, At: h.CreatedAt}, h.ActorRole, h.ActorID)
		}

		actors, err := access.LoadActors(ctx, q, actorIDs)
		for i, entry := range history {
			history[i].Actor = actors.Actor(entry.Actor.Role, entry.Actor.ID)
		}
		return err
	})
	return history, err
}
