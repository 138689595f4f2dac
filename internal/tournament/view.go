package tournament

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/engine"
	"contig/internal/store"
	"contig/internal/tools/paging"
)

// Tournament is a tournament's settings, and how far it has got.
type Tournament struct {
	ID                    uuid.UUID    `json:"id"`
	Name                  string       `json:"name" example:"Spring Contig Day"`
	Date                  *string      `json:"date" format:"date" example:"2027-03-13"`
	School                string       `json:"school" example:"Maple Co-op"`
	Kind                  string       `json:"kind" enum:"tournament,practice_day,season" example:"tournament" doc:"A season is read here for its settings, and is in no list of tournaments."`
	SeasonID              *uuid.UUID   `json:"season_id" doc:"The season that it is in, or null."`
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
	Rooms                 []store.Room `json:"rooms"`
	RoundTimes            []string     `json:"round_times" example:"09:00" doc:"When each round starts, on the venue's clock. The last rounds may have no time."`
	HoldResults           bool         `json:"hold_results" example:"false" doc:"Public replies have the seating and no score, place or ribbon."`
	TableCount            *int         `json:"table_count" example:"14" doc:"How many tables there are, or null."`
	Scorekeepers          *int         `json:"scorekeepers" example:"3" doc:"How many adults can keep score, or null."`
	StandIns              *int         `json:"stand_ins" example:"1" doc:"The most stand-ins that a round may have, or null for no limit."`
	Version               int          `json:"version" example:"1" doc:"Rises when the settings change."`
	PlayerCount           int          `json:"player_count" example:"12"`
	RoundsSeated          int          `json:"rounds_seated" example:"1"`
	Final                 bool         `json:"final" example:"false" doc:"It is finished, and its scores are locked."`
	FinishedAt            *time.Time   `json:"finished_at"`
	OwnerID               uuid.UUID    `json:"owner_id"`
	CreatedAt             time.Time    `json:"created_at"`

	SchoolAwards store.SchoolAwardRule `json:"school_awards"`
}

// Division is children who are ranked together.
type Division struct {
	ID       uuid.UUID    `json:"id"`
	Name     string       `json:"name" example:"Grade 4"`
	Grades   []int        `json:"grades" example:"[4]"`
	Ages     []int        `json:"ages" example:"[]"`
	Pool     string       `json:"pool" example:"Younger" doc:"Empty if the division is seated by itself."`
	Room     string       `json:"room" example:"Library" doc:"Empty if it has none."`
	Places   *int         `json:"places" example:"5" doc:"Null if it has the tournament's number."`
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
		Kind: cmp.Or(row.Kind, kindTournament), SeasonID: row.SeasonID,
		Rooms: row.Rooms, RoundTimes: row.RoundTimes, HoldResults: row.HoldResults, Version: row.Version,
		TableCount: row.TableCount, Scorekeepers: row.Scorekeepers, StandIns: row.StandIns,
	}
	t.SchoolAwards = showSchoolAwardRule(row.SchoolAwards)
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
			Room: division.Room, Places: division.Places, Rules: rules, OwnRules: division.Rules != nil,
		})
	}
	return t, nil
}

// Get shows one tournament.
func (s *Service) Get(ctx context.Context, caller access.Caller, id uuid.UUID) (t Tournament, err error) {
	err = s.db.Read(ctx, func(q *store.Queries) error {
		if _, err := byID(id).orPass(access.Display).authorize(ctx, q, caller); err != nil {
			return err
		}
		row, err := q.Tournament(ctx, id)
		if err != nil {
			return access.Found("tournament", err)
		}
		if t, err = view(ctx, q, row); caller.Role == access.Display {
			t.Seed, t.OwnerID = 0, uuid.Nil
		}
		return err
	})
	return t, err
}

// List shows the tournaments that the caller organizes, newest first, and the next page's cursor if there is one.
func (s *Service) List(ctx context.Context, caller access.Caller, page paging.Request, withoutDays bool) (list []Tournament, next string, err error) {
	if err := caller.NeedAccount(); err != nil {
		return nil, "", err
	}
	params := store.TournamentsParams{Admin: caller.Role == access.Admin, AccountID: caller.ID, WithoutDays: withoutDays, PageSize: page.Size + 1}
	if params.BeforeTime, params.BeforeID, err = page.Before(); err != nil {
		return nil, "", err
	}
	list = []Tournament{}
	err = s.db.Read(ctx, func(q *store.Queries) error {
		rows, err := q.Tournaments(ctx, params)
		if err != nil {
			return fmt.Errorf("listing tournaments: %w", err)
		}
		rows, next = paging.Cut(rows, page.Size, func(last store.Tournament) string { return paging.TimeCursor(last.CreatedAt, last.ID) })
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
