package tournament

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/store"
	"contig/internal/tools/optional"
	"contig/internal/tools/paging"
	"contig/internal/tools/problem"
)

// The kinds of row in the table of tournaments. A tournament proper stores none.
const (
	kindTournament  = "tournament"
	kindSeason      = "season"
	kindPracticeDay = "practice_day"
)

// Season is a club's year: its children, its practice days, and the tournaments that have joined it.
//
// It is stored as a tournament that is never seated, so its id opens the roster's routes, and its
// divisions and rules are those that its days start with. Each day is a tournament of its own, with
// its own player rows, and child_id ties a child's rows together. A command on any of them first
// takes the season's lock, and ends by bringing the others into line: see followSeason.
type Season struct {
	ID         uuid.UUID `json:"id" doc:"Also stands for a tournament's id in the routes for a roster, settings and organizers."`
	Name       string    `json:"name" example:"Maple Math Club, 2026–27"`
	School     string    `json:"school" example:"Maple Co-op"`
	ChildCount int       `json:"child_count" example:"12"`
	DayCount   int       `json:"day_count" example:"6" doc:"Its practice days."`
	OwnerID    uuid.UUID `json:"owner_id"`
	CreatedAt  time.Time `json:"created_at"`
}

// NewSeason asks for a season.
type NewSeason struct {
	ID     *uuid.UUID             `json:"id,omitempty" doc:"Makes a retry safe."`
	Name   string                 `json:"name"`
	School optional.Field[string] `json:"school,omitzero" doc:"The club's school or co-op."`
}

// SeasonPatch changes a season.
type SeasonPatch struct {
	Name   *string                `json:"name,omitempty"`
	School optional.Field[string] `json:"school,omitzero"`
}

func ofSeason(id uuid.UUID) subject {
	return subject{what: "season", find: func(ctx context.Context, q *store.Queries) (*uuid.UUID, error) {
		row, err := q.Tournament(ctx, id)
		if row.Kind != kindSeason {
			return nil, err
		}
		return &id, err
	}}
}

// CreateSeason makes a season with no children. Created is false for a retry.
func (s *Service) CreateSeason(ctx context.Context, caller access.Caller, in NewSeason) (season Season, created bool, err error) {
	t, created, err := s.createOfKind(ctx, caller, kindSeason, NewTournament{ID: in.ID, Name: in.Name, Settings: Settings{School: in.School}})
	if err != nil {
		return season, false, err
	}
	season, err = s.Season(ctx, caller, t.ID)
	return season, created, err
}

// Season shows one season.
func (s *Service) Season(ctx context.Context, caller access.Caller, id uuid.UUID) (Season, error) {
	return query(ctx, s, caller, ofSeason(id), func(d *day) (Season, error) { return viewSeason(ctx, d.q, d.row) })
}

func viewSeason(ctx context.Context, q *store.Queries, row store.Tournament) (Season, error) {
	size, err := q.SeasonSize(ctx, row.ID)
	if err != nil {
		return Season{}, fmt.Errorf("counting the season's children: %w", err)
	}
	return Season{
		ID: row.ID, Name: row.Name, School: row.School, ChildCount: size.Children, DayCount: size.Days, OwnerID: row.OwnerID, CreatedAt: row.CreatedAt,
	}, nil
}

// Seasons lists those that the caller organizes, newest first, and the next page's cursor if there is one.
func (s *Service) Seasons(ctx context.Context, caller access.Caller, page paging.Request) (list []Season, next string, err error) {
	if err := caller.NeedAccount(); err != nil {
		return nil, "", err
	}
	params := store.SeasonsParams{Admin: caller.Role == access.Admin, AccountID: caller.ID, PageSize: page.Size + 1}
	if params.BeforeTime, params.BeforeID, err = page.Before(); err != nil {
		return nil, "", err
	}
	err = s.db.Read(ctx, func(q *store.Queries) error {
		rows, err := q.Seasons(ctx, params)
		if err != nil {
			return fmt.Errorf("listing seasons: %w", err)
		}
		rows, next = paging.Cut(rows, page.Size, func(last store.Tournament) string { return paging.TimeCursor(last.CreatedAt, last.ID) })
		list = make([]Season, len(rows))
		for i, row := range rows {
			if list[i], err = viewSeason(ctx, q, row); err != nil {
				return err
			}
		}
		return nil
	})
	return list, next, err
}

// UpdateSeason renames a season, or its school.
func (s *Service) UpdateSeason(ctx context.Context, caller access.Caller, id uuid.UUID, in SeasonPatch) (Season, error) {
	if _, err := ofSeason(id).authorize(ctx, s.db.Queries(), caller); err != nil {
		return Season{}, err
	}
	if _, err := s.Update(ctx, caller, id, TournamentPatch{Name: in.Name, Settings: Settings{School: in.School}}); err != nil {
		return Season{}, err
	}
	return s.Season(ctx, caller, id)
}

// DeleteSeason removes a season with its practice days. Its tournaments stay, in no season.
func (s *Service) DeleteSeason(ctx context.Context, caller access.Caller, id uuid.UUID) error {
	if _, err := ofSeason(id).authorize(ctx, s.db.Queries(), caller); err != nil {
		return err
	}
	return s.Delete(ctx, caller, id)
}

// TournamentsOfSeason lists a season's practice days and tournaments, oldest first.
func (s *Service) TournamentsOfSeason(ctx context.Context, caller access.Caller, id uuid.UUID) ([]Tournament, error) {
	return query(ctx, s, caller, ofSeason(id), func(d *day) ([]Tournament, error) {
		rows, err := d.q.TournamentsOfSeason(ctx, id)
		if err != nil {
			return nil, fmt.Errorf("listing the season's days: %w", err)
		}
		list := make([]Tournament, len(rows))
		for i, row := range rows {
			if list[i], err = view(ctx, d.q, row); err != nil {
				return nil, err
			}
		}
		return list, nil
	})
}

// joinSeason puts a tournament's row in a season of the caller's, or in none.
func joinSeason(ctx context.Context, q *store.Queries, caller access.Caller, row *store.Tournament, season optional.Field[uuid.UUID]) error {
	if !season.Given || optional.Same(season.Value, row.SeasonID) {
		return nil
	}
	if row.Kind != "" {
		return problem.InvalidInput.Errorf("Only a tournament can join or leave a season. A practice day stays in its own.").About("season_id")
	}
	if row.SeasonID = season.Value; season.Value == nil {
		return nil
	}
	if _, err := ofSeason(*season.Value).authorize(ctx, q, caller); err != nil {
		return err
	}
	if err := q.LockAlone(ctx, *season.Value); err != nil {
		return fmt.Errorf("locking the season: %w", err)
	}
	// It may have been deleted while we waited.
	_, err := q.Tournament(ctx, *season.Value)
	return access.Found("season", err)
}

// StartTournament asks for a tournament of a season's children.
type StartTournament struct {
	ID       *uuid.UUID  `json:"id,omitempty" doc:"The new tournament's; makes a retry safe."`
	Name     string      `json:"name"`
	Date     *string     `json:"date,omitempty" doc:"A plain date."`
	ChildIDs []uuid.UUID `json:"child_ids,omitzero" maxItems:"10000" doc:"By default, all the season's children but those who are absent or have withdrawn."`
}

// StartTournament makes a tournament in a season, with the season's children, divisions and rules. Created is false for a retry.
func (s *Service) StartTournament(ctx context.Context, caller access.Caller, id uuid.UUID, in StartTournament) (t Tournament, created bool, err error) {
	t, err = command(ctx, s, caller, ofSeason(id), func(season *day) (t Tournament, err error) {
		row := season.rowOfItsOwn("")
		if row.Date, err = readDate("date", in.Date); err != nil {
			return t, err
		}
		t, created, err = s.create(ctx, season.q, caller, in.ID, in.Name, row, func(d *day) error {
			children, err := season.knownChildren(ctx, season, in.ChildIDs)
			if err != nil {
				return err
			}
			for _, p := range season.players {
				if in.ChildIDs == nil && p.ErasedAt == nil && p.Status != Absent && p.Status != Withdrawn {
					children = append(children, season.known(p))
				}
			}
			return d.startFrom(ctx, season, children, func(child knownChild) string {
				if child.Status == Reserve {
					return Reserve
				}
				return Registered
			})
		})
		return t, err
	})
	return t, created, err
}

// rowOfItsOwn is a season's settings, for a new day or tournament in it.
func (d *day) rowOfItsOwn(kind string) store.Tournament {
	row := freshRow(d.row)
	row.Kind, row.SeasonID = kind, &d.row.ID
	return row
}

// startFrom gives a season's new day or tournament its divisions, children and organizers.
func (d *day) startFrom(ctx context.Context, season *day, children []knownChild, status func(knownChild) string) error {
	d.inSeason = season
	if err := d.copyDivisions(ctx, season); err != nil {
		return err
	}
	players := make([]*store.Player, len(children))
	for i, child := range children {
		p, err := d.playerFor(ctx, child)
		if err != nil {
			return err
		}
		p.Status, players[i] = status(child), p
	}
	if err := d.addPlayers(ctx, players...); err != nil {
		return err
	}
	if err := d.dropUnused(ctx); err != nil {
		return err
	}
	if err := d.q.ShareLikeSeason(ctx, d.row.ID); err != nil {
		return fmt.Errorf("sharing with the season's organizers: %w", err)
	}
	return d.audit(ctx, access.Act{Action: "tournament_created"})
}
