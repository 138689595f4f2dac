package access

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/google/uuid"

	"contig/internal/store"
)

// Act is one line of a tournament's audit trail. It holds ids, numbers and
// fixed words, and never text that a user typed, which might be a name.
type Act struct {
	Action  string
	Players []uuid.UUID
	Game    *uuid.UUID
	Round   *int
	Changes []Change
}

// Change is one field that an act changed.
type Change struct {
	Field string `json:"field" example:"status"`
	From  string `json:"from,omitempty" example:"registered" doc:"Left out for names and other typed text."`
	To    string `json:"to,omitempty" example:"withdrawn"`
}

// Audit records an act of the caller, in the transaction that does it.
func (c Caller) Audit(ctx context.Context, q *store.Queries, tournament uuid.UUID, at time.Time, act Act) error {
	changes, err := json.Marshal(append([]Change{}, act.Changes...))
	if err != nil {
		return fmt.Errorf("encoding an audit line: %w", err)
	}
	err = q.AddAudit(ctx, store.AddAuditParams{
		TournamentID: tournament, Action: act.Action, PlayerIDs: append([]uuid.UUID{}, act.Players...),
		GameID: act.Game, Round: act.Round, Changes: changes,
		ActorRole: string(c.Role), ActorID: &c.ID, CreatedAt: at,
	})
	if err != nil {
		return fmt.Errorf("writing the audit trail: %w", err)
	}
	return nil
}

// Actor is who did something.
type Actor struct {
	Role   string     `json:"role" enum:"admin,organizer,scorekeeper,school,practice,check_in" example:"organizer"`
	ID     *uuid.UUID `json:"id,omitempty" doc:"The account, the pass, the school or the practice link. Left out for what came from an archive."`
	Name   string     `json:"name,omitempty" example:"Room 4 desk" doc:"The name of an account, a school or a practice link."`
	Tables []int      `json:"tables,omitempty" example:"[4]" doc:"A pass's tables."`
}

// Actors names the accounts and passes that a log mentions.
type Actors map[uuid.UUID]store.ActorsRow

// LoadActors looks up ids, some of which may be nil.
func LoadActors(ctx context.Context, q *store.Queries, ids []*uuid.UUID) (Actors, error) {
	var known []uuid.UUID
	for _, id := range ids {
		if id != nil {
			known = append(known, *id)
		}
	}
	rows, err := q.Actors(ctx, known)
	if err != nil {
		return nil, fmt.Errorf("reading who acted: %w", err)
	}
	actors := Actors{}
	for _, row := range rows {
		actors[row.ID] = row
	}
	return actors, nil
}

// Actor describes one of them.
func (a Actors) Actor(role string, id *uuid.UUID) Actor {
	if id == nil {
		return Actor{Role: role}
	}
	return Actor{Role: role, ID: id, Name: a[*id].Name, Tables: a[*id].Tables}
}
