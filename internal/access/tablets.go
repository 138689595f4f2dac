package access

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"contig/internal/store"
	"contig/internal/tools/problem"
)

// Tablet is one device that is signed in with a pass, and where it last said that
// it was. It locks nothing: a tablet with no network must be able to score, so
// this only lets the desk and other tablets be warned.
type Tablet struct {
	Name       string     `json:"name" example:"7F3A" doc:"The tablet shows it in its menu."`
	Table      int        `json:"table" example:"4"`
	GameID     *uuid.UUID `json:"game_id,omitempty" doc:"The game that it is scoring."`
	LastSeenAt time.Time  `json:"last_seen_at"`
}

// Whereabouts is where a tablet says that it is.
type Whereabouts struct {
	Table  *int       `json:"table,omitempty" example:"4" doc:"Left out, the tablet is at no table."`
	GameID *uuid.UUID `json:"game_id,omitempty" doc:"The game that it is scoring. One that is not this table's counts as none."`
}

// Surroundings is what a tablet learns by saying where it is.
type Surroundings struct {
	Name   string    `json:"name" example:"7F3A" doc:"This tablet's name."`
	Tables []int     `json:"tables" example:"[1,2,3,4]" doc:"The pass's tables that have a game."`
	Others []Tablet  `json:"others" doc:"The other tablets at this table, the latest heard first."`
	Now    time.Time `json:"now" doc:"The server's time, since a tablet's own clock may be wrong."`
}

// TabletName tells apart the devices that share a pass. It is empty for a caller who has no pass.
func (c Caller) TabletName() string {
	if c.Role != Scorekeeper {
		return ""
	}
	return tabletName(c.SessionID)
}

func tabletName(session uuid.UUID) string {
	return strings.ToUpper(fmt.Sprintf("%x", session[len(session)-2:]))
}

func tabletOf(row store.TabletsRow) Tablet {
	return Tablet{Name: tabletName(row.SessionID), Table: row.TableNumber, GameID: row.GameID, LastSeenAt: row.SeenAt}
}

// PlaceTablet notes where the caller's tablet is.
func (s *Service) PlaceTablet(ctx context.Context, caller Caller, at Whereabouts) (Surroundings, error) {
	if caller.Role != Scorekeeper {
		return Surroundings{}, problem.NotAllowed.Errorf("Only a tablet that is signed in with a scorekeeper's pass has a table.")
	}
	if at.Table != nil && (*at.Table < 1 || *at.Table > MaxTable || !caller.AtTable(*at.Table)) {
		return Surroundings{}, NotFound("table")
	}
	if at.GameID != nil && at.Table == nil {
		return Surroundings{}, problem.InvalidInput.Errorf("The field game_id needs its table too.").About("table").ForProgrammers()
	}
	q := s.db.Queries()
	tables, err := seatedTables(ctx, q, caller)
	if err != nil {
		return Surroundings{}, fmt.Errorf("listing the tables: %w", err)
	}
	around := Surroundings{Name: caller.TabletName(), Tables: append([]int{}, tables...), Others: []Tablet{}, Now: s.now()}
	if at.Table == nil {
		if err := q.UnplaceTablet(ctx, caller.SessionID); err != nil {
			return around, fmt.Errorf("noting that the tablet has no table: %w", err)
		}
		return around, nil
	}

	err = q.PlaceTablet(ctx, store.PlaceTabletParams{SessionID: caller.SessionID, TableNumber: *at.Table, GameID: at.GameID, SeenAt: around.Now})
	if err != nil {
		return around, fmt.Errorf("noting the tablet's table: %w", err)
	}
	rows, err := q.Tablets(ctx, caller.TournamentID, *at.Table, *at.Table)
	if err != nil {
		return around, fmt.Errorf("listing the table's tablets: %w", err)
	}
	for _, row := range rows {
		if row.SessionID != caller.SessionID {
			around.Others = append(around.Others, tabletOf(row))
		}
	}
	return around, nil
}

// seatedTables lists, in order, those of the caller's tables that have a game.
func seatedTables(ctx context.Context, q *store.Queries, caller Caller) (tables []int, err error) {
	if len(caller.Tables) == 0 {
		return q.SeatedTables(ctx, &caller.TournamentID)
	}
	games, err := q.GamesOfTables(ctx, caller.TournamentID, caller.Tables)
	for _, game := range games {
		if !game.Void {
			tables = append(tables, game.TableNumber)
		}
	}
	slices.Sort(tables)
	return slices.Compact(tables), err
}

// tabletsByPass lists a tournament's tablets under the ids of their passes.
func tabletsByPass(ctx context.Context, q *store.Queries, tournament uuid.UUID) (map[uuid.UUID][]Tablet, error) {
	rows, err := q.Tablets(ctx, tournament, 1, MaxTable)
	if err != nil {
		return nil, fmt.Errorf("listing tablets: %w", err)
	}
	tablets := map[uuid.UUID][]Tablet{}
	for _, row := range rows {
		tablets[row.PassID] = append(tablets[row.PassID], tabletOf(row))
	}
	return tablets, nil
}
