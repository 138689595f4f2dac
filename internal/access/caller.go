package access

import (
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"contig/internal/store"
	"contig/internal/tools/problem"
)

// Role is what kind of caller someone is.
type Role string

// The roles. A public link has none: it reads through its own routes.
const (
	Admin       Role = "admin"
	Organizer   Role = "organizer"
	Scorekeeper Role = "scorekeeper"
	CheckIn     Role = "check_in" // a pass that reads the roster's names and checks children in
	Display     Role = "display"  // a pass that reads what the projector shows
	Practice    Role = "practice" // a child with a practice link
	School      Role = "school"   // through a regional's entry link, which has routes of its own and no session
)

// Caller is who sent a request. Each service method takes one, and asks it for
// permission (See, Organize, Score and so on) before it acts, so permissions do
// not depend on which route called the service. The zero Caller may do nothing.
type Caller struct {
	Role      Role
	ID        uuid.UUID // of the account, a pass or a practice link
	SessionID uuid.UUID // or the id of an API key

	ByKey    bool // a program, with one of the account's API keys
	ReadOnly bool // that key's

	TournamentID uuid.UUID // a pass's
	Tables       []int     // a scorekeeper's; empty for all
	ScoredBy     string    // a scorekeeper's: ByAdult or ByChildren
	OwnerID      uuid.UUID // the account that made a practice link
}

// NotFound is the one answer for what does not exist and what is someone else's.
func NotFound(what string) error {
	return problem.NotFound.Errorf("There is no such %s, or it belongs to someone else.", what)
}

// Found turns a query's missing row into NotFound.
func Found(what string, err error) error {
	switch {
	case err == nil:
		return nil
	case store.IsMissing(err):
		return NotFound(what)
	}
	return fmt.Errorf("reading the %s: %w", what, err)
}

// NeedAccount refuses the holder of a pass or a practice link.
func (c Caller) NeedAccount() error {
	switch c.Role {
	case Admin, Organizer:
		return nil
	case Practice:
		return problem.NotAllowed.Errorf("A practice link only plays practice games. Ask your coach to do this.")
	case CheckIn:
		return problem.NotAllowed.Errorf("This code is only for checking children in. Ask the organizer for another.")
	case Display:
		return problem.NotAllowed.Errorf("This code is only for the projector. Ask the organizer for another.")
	default:
		return problem.NotAllowed.Errorf("A table code only reads and scores games. Ask the organizer to do this.")
	}
}

// Holds reports whether the caller has a pass of this role for a tournament. See and
// Organize refuse the check-in and display roles, so each route that is for them asks this.
func (c Caller) Holds(role Role, tournament uuid.UUID) bool {
	return role != "" && c.Role == role && c.TournamentID == tournament
}

// NeedAdmin refuses all but an admin.
func (c Caller) NeedAdmin() error {
	if c.Role != Admin {
		return problem.NotAllowed.Errorf("Only this server's admin can do this.")
	}
	return nil
}

// See allows a tournament's organizers and its scorekeepers. What names the
// thing that was asked for, so that a refusal gives nothing else away.
func (c Caller) See(ctx context.Context, q *store.Queries, tournament uuid.UUID, what string) error {
	if c.Role == Scorekeeper {
		if c.TournamentID != tournament {
			return NotFound(what)
		}
		return nil
	}
	if c.Holds(CheckIn, tournament) || c.Holds(Display, tournament) {
		return c.NeedAccount()
	}
	if c.NeedAccount() != nil {
		return NotFound(what)
	}
	organizes, err := q.Organizes(ctx, c.ID, tournament)
	if err != nil {
		return Found(what, err)
	}
	if !organizes && c.Role != Admin {
		return NotFound(what)
	}
	return nil
}

// Organize allows a tournament's organizers.
func (c Caller) Organize(ctx context.Context, q *store.Queries, tournament uuid.UUID, what string) error {
	if err := c.See(ctx, q, tournament, what); err != nil {
		return err
	}
	return c.NeedAccount()
}

// Score allows those who may read and score a game.
func (c Caller) Score(ctx context.Context, q *store.Queries, game store.Game, what string) error {
	if game.TournamentID == nil {
		if c.Owns(*game.OwnerID, game.LinkID) {
			return nil
		}
		return NotFound(what)
	}
	if !c.AtTable(*game.TableNumber) {
		return NotFound(what)
	}
	return c.See(ctx, q, *game.TournamentID, what)
}

// AtTable reports whether the caller's tables include this one.
func (c Caller) AtTable(table int) bool {
	return len(c.Tables) == 0 || slices.Contains(c.Tables, table)
}
