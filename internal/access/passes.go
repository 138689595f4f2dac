package access

import (
	"cmp"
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

// Who holds the tablet that a scorekeeper's pass is for.
const (
	ByAdult    = "adult"
	ByChildren = "children"
)

// Pass lets a volunteer with no account do one job at one tournament: score
// some tables, check children in, or run the projector.
type Pass struct {
	ID           uuid.UUID  `json:"id"`
	TournamentID uuid.UUID  `json:"tournament_id"`
	Code         string     `json:"code" example:"7KQ4M2XD"`
	URL          string     `json:"url" example:"http://192.168.1.20:8080/score#code=7KQ4M2XD" doc:"Opens the page for its role, signed in. The code is in the fragment, which browsers do not send."`
	Tables       []int      `json:"tables" example:"[4]" doc:"Empty for all tables."`
	Role         Role       `json:"role" enum:"scorekeeper,check_in,display" example:"scorekeeper"`
	ScoredBy     string     `json:"scored_by" enum:"adult,children" example:"adult" doc:"Who holds the tablet."`
	LastSeenAt   *time.Time `json:"last_seen_at" doc:"When it was last used, to within ten seconds."`
	Tablets      []Tablet   `json:"tablets,omitempty" doc:"In a list of passes: the tablets that use it and have said where they are."`
}

// NewPass asks for one.
type NewPass struct {
	ID       *uuid.UUID `json:"id,omitempty" doc:"Makes a retry safe."`
	Tables   []int      `json:"tables,omitempty" doc:"Leave it out for all tables."`
	Role     Role       `json:"role,omitempty" enum:"scorekeeper,check_in,display" doc:"By default scorekeeper, the only role that has tables. With check_in it reads the roster's names and checks children in. With display it reads what the projector shows."`
	ScoredBy string     `json:"scored_by,omitempty" enum:"adult,children" doc:"By default adult. Children can score with a pass for one table."`
}

// PassPatch changes a pass, and keeps its code.
type PassPatch struct {
	ScoredBy string `json:"scored_by,omitempty" enum:"adult,children" doc:"Children can score with a pass for one table."`
}

func checkPass(role Role, scoredBy string, tables []int) error {
	switch {
	case role != Scorekeeper && role != CheckIn && role != Display:
		return problem.InvalidInput.Errorf("A pass is for scoring, for check-in or for the projector.")
	case scoredBy != ByAdult && scoredBy != ByChildren:
		return problem.InvalidInput.Errorf("A table is scored by an adult or by the children.")
	case len(tables) > 0 && (tables[0] < 1 || tables[len(tables)-1] > MaxTable):
		return problem.InvalidInput.Errorf("The tables are numbered from 1 to %d.", MaxTable)
	case len(tables) > 0 && role != Scorekeeper:
		return problem.InvalidInput.Errorf("Only a pass for scoring has tables.")
	case scoredBy == ByChildren && len(tables) != 1:
		return problem.InvalidInput.Errorf("Children score only their own table, so their pass must be for exactly one.")
	}
	return nil
}

// passOf leaves URL for the caller, which knows the server's address.
func passOf(row store.Pass) Pass {
	return Pass{ID: row.ID, TournamentID: row.TournamentID, Code: row.Code, Tables: row.Tables, Role: Role(row.Role), ScoredBy: row.ScoredBy, LastSeenAt: row.LastSeenAt}
}

// CreatePass makes a pass. Created is false for a retry.
func (s *Service) CreatePass(ctx context.Context, caller Caller, tournament uuid.UUID, in NewPass) (pass Pass, created bool, err error) {
	err = s.db.Write(ctx, func(q *store.Queries) error {
		if err := lockAsOrganizer(ctx, q, caller, tournament, "tournament"); err != nil {
			return err
		}
		tables := append([]int{}, in.Tables...)
		slices.Sort(tables)
		tables = slices.Compact(tables)
		role, scoredBy := cmp.Or(in.Role, Scorekeeper), cmp.Or(in.ScoredBy, ByAdult)
		if err := checkPass(role, scoredBy, tables); err != nil {
			return err
		}
		id, err := ClaimID(ctx, q, in.ID)
		if err != nil {
			return err
		}
		row, err := q.Pass(ctx, id)
		if !store.IsMissing(err) {
			if err == nil && (row.TournamentID != tournament || Role(row.Role) != role || !slices.Equal(row.Tables, tables)) {
				return IDReused("pass")
			}
			pass = passOf(row)
			return err
		}
		row, err = q.CreatePass(ctx, store.CreatePassParams{
			ID: id, TournamentID: tournament, Code: s.passCode(tournament, id), Tables: tables, CreatedAt: s.now(), Role: string(role), ScoredBy: scoredBy,
		})
		if err != nil {
			return fmt.Errorf("creating the pass: %w", err)
		}
		pass, created = passOf(row), true
		return caller.Audit(ctx, q, tournament, s.now(), Act{Action: "pass_created", Changes: []Change{describePass(row)}})
	})
	return pass, created, err
}

// Passes lists a tournament's passes that are not revoked.
func (s *Service) Passes(ctx context.Context, caller Caller, tournament uuid.UUID) ([]Pass, error) {
	q := s.db.Queries()
	if err := cmp.Or(caller.Organize(ctx, q, tournament, "tournament"), caller.SeeSecrets()); err != nil {
		return nil, err
	}
	rows, err := q.Passes(ctx, tournament)
	if err != nil {
		return nil, fmt.Errorf("listing passes: %w", err)
	}
	tablets, err := tabletsByPass(ctx, q, tournament)
	if err != nil {
		return nil, err
	}
	passes := make([]Pass, len(rows))
	for i, row := range rows {
		passes[i] = passOf(row)
		passes[i].Tablets = tablets[row.ID]
	}
	return passes, nil
}

// lockAsOrganizer takes a tournament's lock. It asks first, so that a stranger cannot stop
// the tables by waiting for it, and again after, since the tournament may have gone meanwhile.
func lockAsOrganizer(ctx context.Context, q *store.Queries, caller Caller, tournament uuid.UUID, what string) error {
	if err := caller.Organize(ctx, q, tournament, what); err != nil {
		return err
	}
	if err := q.LockAlone(ctx, tournament); err != nil {
		return fmt.Errorf("locking the tournament: %w", err)
	}
	return caller.Organize(ctx, q, tournament, what)
}

// lockPass reads a pass of the caller's, under its tournament's lock.
func lockPass(ctx context.Context, q *store.Queries, caller Caller, id uuid.UUID) (store.Pass, error) {
	row, err := q.Pass(ctx, id)
	if err != nil {
		return row, Found("pass", err)
	}
	if err := lockAsOrganizer(ctx, q, caller, row.TournamentID, "pass"); err != nil {
		return row, err
	}
	// It may have changed during the wait for the lock.
	row, err = q.Pass(ctx, id)
	return row, Found("pass", err)
}

// UpdatePass changes who holds a table's tablet. Its card and its sessions go on working.
func (s *Service) UpdatePass(ctx context.Context, caller Caller, id uuid.UUID, in PassPatch) (pass Pass, err error) {
	err = s.db.Write(ctx, func(q *store.Queries) error {
		row, err := lockPass(ctx, q, caller, id)
		if err != nil {
			return err
		}
		if row.RevokedAt != nil {
			return NotFound("pass")
		}
		pass = passOf(row)
		if pass.ScoredBy = cmp.Or(in.ScoredBy, row.ScoredBy); pass.ScoredBy == row.ScoredBy {
			return nil
		}
		if err := checkPass(pass.Role, pass.ScoredBy, pass.Tables); err != nil {
			return err
		}
		if err := q.SetScoredBy(ctx, id, pass.ScoredBy); err != nil {
			return fmt.Errorf("changing the pass: %w", err)
		}
		changes := []Change{describePass(row), {Field: "scored_by", From: row.ScoredBy, To: pass.ScoredBy}}
		return caller.Audit(ctx, q, row.TournamentID, s.now(), Act{Action: "pass_changed", Changes: changes})
	})
	return pass, err
}

// RevokePass ends a pass and every session made from it.
func (s *Service) RevokePass(ctx context.Context, caller Caller, id uuid.UUID) (pass Pass, err error) {
	err = s.db.Write(ctx, func(q *store.Queries) error {
		row, err := lockPass(ctx, q, caller, id)
		if pass = passOf(row); err != nil || row.RevokedAt != nil {
			return err
		}
		now := s.now()
		if err := q.RevokePass(ctx, id, &now); err != nil {
			return fmt.Errorf("revoking the pass: %w", err)
		}
		was := describePass(row)
		return caller.Audit(ctx, q, row.TournamentID, now, Act{Action: "pass_revoked", Changes: []Change{{Field: was.Field, From: was.To}}})
	})
	return pass, err
}

// describePass tells the audit trail which pass a line is about.
func describePass(row store.Pass) Change {
	switch {
	case Role(row.Role) != Scorekeeper:
		return Change{Field: "role", To: row.Role}
	case len(row.Tables) == 0:
		return Change{Field: "tables", To: "all"}
	}
	return Change{Field: "tables", To: fmt.Sprint(row.Tables)}
}
