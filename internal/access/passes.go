package access

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"contig/internal/store"
	"contig/internal/tools/problem"
)

const (
	passLength = 8
	// MaxTable is the highest table number: one for each child of the largest tournament.
	MaxTable = 10_000
)

// Pass lets a volunteer with no account score some tables of one tournament.
type Pass struct {
	ID         uuid.UUID  `json:"id"`
	Code       string     `json:"code" example:"7KQ4M2XD"`
	URL        string     `json:"url" example:"http://192.168.1.20:8080/score#code=7KQ4M2XD" doc:"Opens the tablet's page, signed in. The code is in the fragment, which browsers do not send."`
	Tables     []int      `json:"tables" example:"[4]" doc:"Empty for all tables."`
	LastSeenAt *time.Time `json:"last_seen_at" doc:"When it was last used, to within ten seconds."`
}

// NewPass asks for one.
type NewPass struct {
	ID     *uuid.UUID `json:"id,omitempty" doc:"Makes a retry safe."`
	Tables []int      `json:"tables,omitempty" doc:"Leave it out for all tables."`
}

// passOf leaves URL for the caller, which knows the server's address.
func passOf(row store.Pass) Pass {
	return Pass{ID: row.ID, Code: row.Code, Tables: row.Tables, LastSeenAt: row.LastSeenAt}
}

// CreatePass makes a pass. Created is false for a retry.
func (s *Service) CreatePass(ctx context.Context, caller Caller, tournament uuid.UUID, in NewPass) (pass Pass, created bool, err error) {
	err = s.db.Write(ctx, func(q *store.Queries) error {
		if err := q.LockAlone(ctx, tournament); err != nil {
			return fmt.Errorf("locking the tournament: %w", err)
		}
		if err := caller.Organize(ctx, q, tournament, "tournament"); err != nil {
			return err
		}
		tables := append([]int{}, in.Tables...)
		slices.Sort(tables)
		tables = slices.Compact(tables)
		if len(tables) > 0 && (tables[0] < 1 || tables[len(tables)-1] > MaxTable) {
			return problem.InvalidInput.Errorf("The tables are numbered from 1 to %d.", MaxTable)
		}
		id, err := ClaimID(ctx, q, in.ID)
		if err != nil {
			return err
		}
		row, err := q.Pass(ctx, id)
		if !store.IsMissing(err) {
			if err == nil && (row.TournamentID != tournament || !slices.Equal(row.Tables, tables)) {
				return IDReused("pass")
			}
			pass = passOf(row)
			return err
		}
		row, err = q.CreatePass(ctx, store.CreatePassParams{
			ID: id, TournamentID: tournament, Code: NewCode(passLength), Tables: tables, CreatedAt: s.now(),
		})
		if err != nil {
			return fmt.Errorf("creating the pass: %w", err)
		}
		pass, created = passOf(row), true
		return caller.Audit(ctx, q, tournament, s.now(), Act{Action: "pass_created", Changes: []Change{{Field: "tables", To: describeTables(tables)}}})
	})
	return pass, created, err
}

// Passes lists a tournament's passes that are not revoked.
func (s *Service) Passes(ctx context.Context, caller Caller, tournament uuid.UUID) ([]Pass, error) {
	q := s.db.Queries()
	if err := caller.Organize(ctx, q, tournament, "tournament"); err != nil {
		return nil, err
	}
	rows, err := q.Passes(ctx, tournament)
	if err != nil {
		return nil, fmt.Errorf("listing passes: %w", err)
	}
	passes := make([]Pass, len(rows))
	for i, row := range rows {
		passes[i] = passOf(row)
	}
	return passes, nil
}

// RevokePass ends a pass and every session made from it.
func (s *Service) RevokePass(ctx context.Context, caller Caller, id uuid.UUID) error {
	return s.db.Write(ctx, func(q *store.Queries) error {
		row, err := q.Pass(ctx, id)
		if err != nil {
			return Found("pass", err)
		}
		if err := q.LockAlone(ctx, row.TournamentID); err != nil {
			return fmt.Errorf("locking the tournament: %w", err)
		}
		if err := caller.Organize(ctx, q, row.TournamentID, "pass"); err != nil {
			return err
		}
		// It may have been revoked during the wait for the lock.
		if row, err = q.Pass(ctx, id); err != nil || row.RevokedAt != nil {
			return Found("pass", err)
		}
		now := s.now()
		if err := q.RevokePass(ctx, id, &now); err != nil {
			return fmt.Errorf("revoking the pass: %w", err)
		}
		return caller.Audit(ctx, q, row.TournamentID, now, Act{Action: "pass_revoked", Changes: []Change{{Field: "tables", From: describeTables(row.Tables)}}})
	})
}

func describeTables(tables []int) string {
	if len(tables) == 0 {
		return "all"
	}
	return fmt.Sprint(tables)
}
