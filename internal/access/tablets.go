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
	Name   string        `json:"name" example:"7F3A" doc:"This tablet's name."`
	Tables []int         `json:"tables" example:"[1,2,3,4]" doc:"The pass's tables that have a game."`
	Others []Tablet      `json:"others" doc:"The other tablets at this table, the latest heard first."`
	Games  []GameVersion `json:"games" doc:"This table's, void ones too. A tablet that has these versions need not fetch them."`
	Now    time.Time     `json:"now" doc:"The server's time, since a tablet's own clock may be wrong."`
}

// GameVersion says how far a game has got.
type GameVersion struct {
	ID      uuid.UUID `json:"id"`
	Version int       `json:"version" example:"1"`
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
	around := Surroundings{Name: caller.TabletName(), Tables: []int{}, Others: []Tablet{}, Games: []GameVersion{}, Now: s.now()}
	var here []store.TabletsRow
	var games []store.GamesOfTablesRow
	var err error
	if at.Table != nil {
		place := store.PlaceTabletParams{SessionID: caller.SessionID, TableNumber: *at.Table, GameID: at.GameID, SeenAt: around.Now}
		here, games, err = s.db.PlaceTablet(ctx, place, caller.TournamentID, append([]int{*at.Table}, caller.Tables...))
	} else if err = q.UnplaceTablet(ctx, caller.SessionID); err == nil {
		games, err = q.GamesOfTables(ctx, caller.TournamentID, caller.Tables)
	}
	if err != nil {
		return around, fmt.Errorf("noting the tablet's table: %w", err)
	}
	for _, row := range here {
		if row.SessionID != caller.SessionID {
			around.Others = append(around.Others, tabletOf(row))
		}
	}
	for _, game := range games {
		if at.Table != nil && game.TableNumber == *at.Table {
			around.Games = append(around.Games, GameVersion{ID: game.ID, Version: game.Version})
		}
		if !game.Void {
			around.Tables = append(around.Tables, game.TableNumber)
		}
	}
	if len(caller.Tables) == 0 {
		all, err := q.SeatedTables(ctx, &caller.TournamentID)
		if err != nil {
			return around, fmt.Errorf("listing the tables: %w", err)
		}
		around.Tables = append(around.Tables, all...)
	}
	slices.Sort(around.Tables)
	around.Tables = slices.Compact(around.Tables)
	return around, nil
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
