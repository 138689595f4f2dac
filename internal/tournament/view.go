package tournament

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/engine"
	"contig/internal/store"
	"contig/internal/tools/problem"
)

// Tournament is a tournament's settings, and how far it has got.
type Tournament struct {
	ID                    uuid.UUID    `json:"id"`
	Name                  string       `json:"name" example:"Spring Contig Day"`
	Date                  *string      `json:"date" format:"date" example:"2027-03-13"`
	School                string       `json:"school" example:"Maple Co-op"`
	RoundCount            int          `json:"round_count" example:"3"`
	Places                int          `json:"places" example:"3"`
	ParticipantRibbons    bool         `json:"participant_ribbons" example:"false"`
	Rules                 engine.Rules `json:"rules"`
	Divisions             []Division   `json:"divisions"`
	AutomaticDivisions    bool         `json:"automatic_divisions" example:"true" doc:"The divisions follow the grades on the roster."`
	OddPlayer             string       `json:"odd_player" enum:"stand_in,trio,bye" example:"stand_in"`
	FirstTurn             string       `json:"first_turn" enum:"balanced,roll" example:"balanced"`
	Ties                  string       `json:"ties" enum:"skip,dense" example:"skip"`
	Tiebreaks             []string     `json:"tiebreaks" enum:"wins,best_round,fewest_zeros" example:"wins"`
	Seed                  int64        `json:"seed" example:"20270313"`
	QualifiersPerDivision int          `json:"qualifiers_per_division" example:"2"`
	PlayerCount           int          `json:"player_count" example:"12"`
	RoundsSeated          int          `json:"rounds_seated" example:"1"`
	Final                 bool         `json:"final" example:"false" doc:"It is finished, and its scores are locked."`
	FinishedAt            *time.Time   `json:"finished_at"`
	OwnerID               uuid.UUID    `json:"owner_id"`
	CreatedAt             time.Time    `json:"created_at"`
}

// Division is children who are ranked together.
type Division struct {
	ID       uuid.UUID    `json:"id"`
	Name     string       `json:"name" example:"Grade 4"`
	Grades   []int        `json:"grades" example:"[4]"`
	Ages     []int        `json:"ages" example:"[]"`
	Pool     string       `json:"pool" example:"Younger" doc:"Empty if the division is seated by itself."`
	Rules    engine.Rules `json:"rules" doc:"The tournament's, with the division's own laid over them."`
	OwnRules bool         `json:"own_rules" example:"false" doc:"The division has rules of its own."`
}

func view(ctx context.Context, q *store.Queries, row store.Tournament) (Tournament, error) {
	size, err := q.TournamentSize(ctx, row.ID)
	if err != nil {
		return Tournament{}, fmt.Errorf("counting players: %w", err)
	}
	t := Tournament{
		ID: row.ID, Name: row.Name, Date: showDate(row.Date), School: row.School, RoundCount: row.RoundCount, Places: row.Places,
		ParticipantRibbons: row.ParticipantRibbons, Divisions: []Division{}, AutomaticDivisions: row.AutomaticDivisions,
		OddPlayer: row.OddPlayer, FirstTurn: row.FirstTurn, Ties: row.Ties, Tiebreaks: row.Tiebreaks, Seed: row.Seed,
		PlayerCount: size.Players, RoundsSeated: size.Rounds, Final: row.FinishedAt != nil, FinishedAt: row.FinishedAt,
		QualifiersPerDivision: row.QualifiersPerDivision, OwnerID: row.OwnerID, CreatedAt: row.CreatedAt,
	}
	if t.Rules, _, err = resolveRules(row.Rules); err != nil {
		return t, err
	}
	divisions, err := q.Divisions(ctx, row.ID)
	if err != nil {
		return t, fmt.Errorf("reading divisions: %w", err)
	}
	for _, division := range divisions {
		rules, _, err := resolveRules(row.Rules, division.Rules)
		if err != nil {
			return t, err
		}
		t.Divisions = append(t.Divisions, Division{
			ID: division.ID, Name: division.Name, Grades: division.Grades, Ages: division.Ages, Pool: division.Pool,
			Rules: rules, OwnRules: division.Rules != nil,
		})
	}
	return t, nil
}

// Get shows one tournament.
func (s *Service) Get(ctx context.Context, caller access.Caller, id uuid.UUID) (t Tournament, err error) {
	err = s.db.Read(ctx, func(q *store.Queries) error {
		if _, err := byID(id).authorize(ctx, q, caller); err != nil {
			return err
		}
		row, err := q.Tournament(ctx, id)
		if err != nil {
			return access.Found("tournament", err)
		}
		t, err = view(ctx, q, row)
		return err
	})
	return t, err
}

// Page asks for part of a list that has no bound.
type Page struct {
	Cursor string // from the page before; empty for the first
	Size   int
}

func badCursor() error {
	return problem.InvalidInput.Errorf("The cursor must be the next_cursor of the page before, as it was given.")
}

// CursorAfter is the cursor of a newest-first list whose page ended with this row.
func CursorAfter(created time.Time, id uuid.UUID) string {
	return fmt.Sprint(created.UnixMicro(), "_", id)
}

// Before reads such a cursor. For the first page, it gives a time later than any row's.
func (p Page) Before() (created time.Time, id uuid.UUID, err error) {
	last := time.Date(9999, 1, 1, 0, 0, 0, 0, time.UTC)
	if p.Cursor == "" {
		return last, id, nil
	}
	at, text, _ := strings.Cut(p.Cursor, "_")
	micros, err := strconv.ParseInt(at, 10, 64)
	if err != nil || micros < 0 || micros > last.UnixMicro() || id.UnmarshalText([]byte(text)) != nil {
		return created, id, badCursor()
	}
	return time.UnixMicro(micros), id, nil
}

// List shows the tournaments that the caller organizes, newest first, and the next page's cursor if there is one.
func (s *Service) List(ctx context.Context, caller access.Caller, page Page) (list []Tournament, next string, err error) {
	if err := caller.NeedAccount(); err != nil {
		return nil, "", err
	}
	params := store.TournamentsParams{Admin: caller.Role == access.Admin, AccountID: caller.ID, PageSize: page.Size + 1}
	if params.BeforeTime, params.BeforeID, err = page.Before(); err != nil {
		return nil, "", err
	}
	list = []Tournament{}
	err = s.db.Read(ctx, func(q *store.Queries) error {
		rows, err := q.Tournaments(ctx, params)
		if err != nil {
			return fmt.Errorf("listing tournaments: %w", err)
		}
		if len(rows) > page.Size {
			rows = rows[:page.Size]
			next = CursorAfter(rows[page.Size-1].CreatedAt, rows[page.Size-1].ID)
		}
		for _, row := range rows {
			t, err := view(ctx, q, row)
			if err != nil {
				return err
			}
			list = append(list, t)
		}
		return nil
	})
	return list, next, err
}
