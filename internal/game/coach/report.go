package coach

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"
	_ "time/tzdata" // Windows has no zone files

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/engine"
	"contig/internal/game/play"
	"contig/internal/store"
	"contig/internal/tools/problem"
)

const mostExamples = 3

// ChildReport is one child's season.
type ChildReport struct {
	Child      play.KnownChild    `json:"child"`
	Season     Tally              `json:"season"`
	Operations []OperationUse     `json:"operations" doc:"Each operation that any of the games allowed."`
	NeverUsed  []engine.Operation `json:"never_used" enum:"+,-,*,/" doc:"Those that no turn is known to have used."`
	Days       []ReportDay        `json:"days" doc:"Each day with a game, oldest first."`
	Games      []ReportGame       `json:"games" doc:"Oldest first."`
	Examples   []MissedSquare     `json:"examples" doc:"The latest few turns that had a better square, newest first."`
}

// ReportDay is one practice, or one day of a tournament.
type ReportDay struct {
	Date  string `json:"date" example:"2027-03-02"`
	Tally Tally  `json:"tally"`
}

// ReportGame is the child's part in one game.
type ReportGame struct {
	ID         uuid.UUID `json:"id"`
	Date       string    `json:"date" example:"2027-03-02"`
	Tournament string    `json:"tournament,omitempty" example:"Spring Contig Day" doc:"Left out for a practice game."`
	Preset     string    `json:"preset" example:"classic"`
	Seat       int       `json:"seat" example:"1"`
	Tally      Tally     `json:"tally"`
	Score      *int      `json:"score" example:"31" doc:"The child's total, or null for a game that is not over."`
	Paper      bool      `json:"paper" example:"false" doc:"The score was typed in from a sheet, with no turns."`
}

// MissedSquare is a roll to try again at home.
type MissedSquare struct {
	Turn engine.Turn   `json:"turn"`
	Best engine.Choice `json:"best"`
}

// Span is the part of the season to report on.
type Span struct {
	Since string // a date, or empty for all
	Zone  string // the time zone that days begin in, or empty for UTC
}

func (s Span) zone() (*time.Location, error) {
	if _, err := time.Parse(time.DateOnly, s.Since); s.Since != "" && err != nil {
		return nil, problem.InvalidInput.Errorf("Give since as a date, such as 2027-01-15.").About("since").ForProgrammers()
	}
	zone, err := time.LoadLocation(s.Zone)
	if err != nil {
		return nil, problem.InvalidInput.Errorf("Give zone as a time zone's name, such as America/Chicago.").About("zone").ForProgrammers()
	}
	return zone, nil
}

// played is a game in which the child had a seat.
type played struct {
	store.GamesOfChildRow
	log *play.Log
}

// date is the day on which a game was played. Sheets may be typed in days later, so those go by their tournament's.
func (p played) date(zone *time.Location) string {
	if p.Date != nil && (p.Game.Paper || p.PracticeDay) {
		return p.Date.Format(time.DateOnly)
	}
	return p.log.Entries[0].CreatedAt.In(zone).Format(time.DateOnly)
}

// score is the child's total in a finished game. It is nil for one that the child, or everyone else, did not come to.
func (p played) score() *int {
	game := p.Game
	if game.Status != engine.StatusComplete || slices.Contains(game.DidNotPlay, p.Seat) {
		return nil
	}
	total := game.Totals[p.Seat-1]
	if total == 0 && len(game.DidNotPlay) > 0 && len(game.DidNotPlay) == len(game.Totals)-1 {
		return nil
	}
	return &total
}

// Report sums up a child's scores and recorded turns in all the games that the caller may
// see. It refuses while the child is in a tournament's game.
func (s *Service) Report(ctx context.Context, caller access.Caller, id uuid.UUID, span Span) (ChildReport, error) {
	report := ChildReport{Days: []ReportDay{}, Games: []ReportGame{}, Examples: []MissedSquare{}}
	if err := caller.NeedAccount(); err != nil {
		return report, err
	}
	zone, err := span.zone()
	if err != nil {
		return report, err
	}
	var games []played
	err = s.db.Read(ctx, func(q *store.Queries) error {
		if report.Child, err = play.FindChild(ctx, q, caller, id); err != nil {
			return err
		}
		games, err = loadSeason(ctx, q, caller, id)
		return err
	})
	if err != nil {
		return report, err
	}
	operations := operationTally{}
	slices.SortStableFunc(games, func(a, b played) int { return strings.Compare(a.date(zone), b.date(zone)) })
	for _, game := range games {
		if date := game.date(zone); date >= span.Since {
			if err := report.add(game, date, operations); err != nil {
				return report, err
			}
		}
	}
	report.Operations, report.NeverUsed = operations.list()
	return report, nil
}

// loadSeason returns the child's games that have entries, in the order that they began.
func loadSeason(ctx context.Context, q *store.Queries, caller access.Caller, child uuid.UUID) ([]played, error) {
	seated, err := q.GamesOfChild(ctx, child, caller.Role == access.Admin, caller.ID)
	if err != nil {
		return nil, fmt.Errorf("reading the child's games: %w", err)
	}
	rows, ids := make([]store.Game, len(seated)), make([]uuid.UUID, len(seated))
	for i, row := range seated {
		rows[i], ids[i] = row.Game, row.Game.ID
	}
	inPlay, err := q.GamesInPlay(ctx, ids)
	if err != nil {
		return nil, fmt.Errorf("looking for a game in play: %w", err)
	}
	if i := slices.IndexFunc(ids, func(id uuid.UUID) bool { return slices.Contains(inPlay, id) }); i >= 0 {
		return nil, problem.GameInPlay.Errorf("This child is playing in round %d of %s. The report opens again once that game is over or void.",
			*rows[i].Round, seated[i].Tournament)
	}
	logs, err := play.Load(ctx, q, rows...)
	if err != nil {
		return nil, err
	}
	var games []played
	for i, l := range logs {
		// An archive imported beside its original holds the same games again.
		if len(l.Entries) > 0 && !slices.ContainsFunc(games, func(g played) bool { return sameStart(g.log, l) }) {
			games = append(games, played{seated[i], l})
		}
	}
	slices.SortStableFunc(games, func(a, b played) int { return a.log.Entries[0].CreatedAt.Compare(b.log.Entries[0].CreatedAt) })
	return games, nil
}

func sameStart(a, b *play.Log) bool {
	return a.Entries[0].ID == b.Entries[0].ID && a.Entries[0].CreatedAt.Equal(b.Entries[0].CreatedAt)
}

// add takes games in order of date.
func (r *ChildReport) add(game played, date string, operations operationTally) error {
	steps, err := review(game.log)
	steps = slices.DeleteFunc(steps, func(step ReplayStep) bool { return step.Turn.Seat != game.Seat })
	if err != nil || len(steps) == 0 && (!game.Game.Paper || game.score() == nil) {
		return err
	}
	if len(r.Days) == 0 || r.Days[len(r.Days)-1].Date != date {
		r.Days = append(r.Days, ReportDay{Date: date})
	}
	rules := game.log.Rules
	r.Games = append(r.Games, ReportGame{
		ID: game.Game.ID, Date: date, Tournament: game.Tournament, Preset: rules.Preset, Seat: game.Seat, Score: game.score(), Paper: game.Game.Paper,
	})
	for _, step := range steps {
		for _, tally := range []*Tally{&r.Season, &r.Days[len(r.Days)-1].Tally, &r.Games[len(r.Games)-1].Tally} {
			tally.add(rules, step)
		}
		operations.add(rules, step)
		if len(step.Best) > 0 && !step.FoundBest && rules.Ends != engine.EndsAtLine {
			r.Examples = slices.Insert(r.Examples[:min(len(r.Examples), mostExamples-1)], 0, MissedSquare{step.Turn, step.Best[0]})
		}
	}
	return nil
}
