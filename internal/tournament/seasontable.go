package tournament

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/files/spreadsheet"
	"contig/internal/game/play"
	"contig/internal/tools/names"
	"contig/internal/tools/wording"
	"contig/internal/tournament/standings"
)

// The orders of a season's table.
const (
	ByMean  = "mean"
	ByTotal = "total"
)

// SeasonStandings is a season's table. It is worked out from the games at each reading, and never stored.
type SeasonStandings struct {
	Divisions []SeasonDivision `json:"divisions"`
}

// SeasonDivision is one division's children, best first.
type SeasonDivision struct {
	Name string      `json:"name" example:"Grade 4"`
	Rows []SeasonRow `json:"rows"`
}

// SeasonRow adds up one child's finished games. A missed week and a bye are no games, so neither lowers the mean.
type SeasonRow struct {
	ChildID  uuid.UUID `json:"child_id"`
	PlayerID uuid.UUID `json:"player_id" doc:"On the season's own roster."`
	Name     string    `json:"name" example:"Ada Lindqvist"`
	Namesake int       `json:"namesake,omitempty" example:"12" doc:"The child's number on the season's roster, to show after a name that another there shares."`
	Games    int       `json:"games" example:"4"`
	Total    int       `json:"total" example:"118"`
	Mean     *float64  `json:"mean" example:"29.5" doc:"Points a game, or null with no games."`
	Wins     int       `json:"wins" example:"3"`
	Place    *int      `json:"place" example:"1" doc:"Equals share one. Null for a guest, and for a child who has no games or has withdrawn."`

	journal []JournalGame
}

// Journal is one child's finished games in a season, oldest first.
type Journal struct {
	ChildID  uuid.UUID     `json:"child_id"`
	Name     string        `json:"name" example:"Ada Lindqvist"`
	Namesake int           `json:"namesake,omitempty" example:"12" doc:"The child's number on the season's roster, to show after a name that another there shares."`
	Games    []JournalGame `json:"games"`
}

// JournalGame is one line of a journal.
type JournalGame struct {
	GameID       uuid.UUID  `json:"game_id"`
	TournamentID uuid.UUID  `json:"tournament_id"`
	Tournament   string     `json:"tournament" example:"Practice on January 12, 2027"`
	Date         string     `json:"date" format:"date" example:"2027-01-12"`
	Round        int        `json:"round" example:"1"`
	Score        int        `json:"score" example:"31"`
	Won          bool       `json:"won" example:"true"`
	Opponents    []Opponent `json:"opponents"`
}

// Opponent is someone else at a game's table.
type Opponent struct {
	Name     string `json:"name" example:"Ben Okafor"`
	Namesake int    `json:"namesake,omitempty" example:"12" doc:"The child's number on the season's roster, to show after a name that another there shares."`
	Score    int    `json:"score" example:"27"`
}

// SeasonStandings shows a season's table, in the order ByMean or ByTotal.
func (s *Service) SeasonStandings(ctx context.Context, caller access.Caller, id uuid.UUID, by string) (SeasonStandings, error) {
	return query(ctx, s, caller, ofSeason(id), func(d *day) (SeasonStandings, error) { return d.seasonStandings(ctx, by) })
}

// IsSeason reports whether the roster is a season's.
func (r *Roster) IsSeason() bool { return r.d.row.Kind == kindSeason }

// SeasonStandings shows the table of the season whose roster this is.
func (r *Roster) SeasonStandings(ctx context.Context, by string) (SeasonStandings, error) {
	return r.d.seasonStandings(ctx, by)
}

func (d *day) seasonStandings(ctx context.Context, by string) (SeasonStandings, error) {
	table := SeasonStandings{Divisions: []SeasonDivision{}}
	children, namesakes := d.byChild(), map[uuid.UUID]int{}
	for id, number := range d.namesakes() {
		namesakes[d.byID[id].ChildID] = number
	}
	journals, err := d.journals(ctx, namesakes)
	if err != nil {
		return table, err
	}
	rows := map[uuid.UUID][]SeasonRow{}
	for _, p := range d.players {
		if p.ErasedAt != nil || children[p.ChildID] != p {
			continue
		}
		row := SeasonRow{ChildID: p.ChildID, PlayerID: p.ID, Name: p.Name, Namesake: namesakes[p.ChildID], journal: journals[p.ChildID]}
		for _, game := range row.journal {
			if row.Games, row.Total = row.Games+1, row.Total+game.Score; game.Won {
				row.Wins++
			}
		}
		if row.Games > 0 {
			row.Mean = new(float64(row.Total) / float64(row.Games))
		}
		rows[*p.DivisionID] = append(rows[*p.DivisionID], row)
	}
	for _, division := range d.divisions {
		if own := rows[division.ID]; len(own) > 0 {
			d.placeInSeason(own, by)
			table.Divisions = append(table.Divisions, SeasonDivision{division.Name, own})
		}
	}
	return table, nil
}

func (d *day) placeInSeason(rows []SeasonRow, by string) {
	better := func(a, b SeasonRow) int {
		if by == ByTotal || a.Games == 0 || b.Games == 0 {
			return cmp.Or(cmp.Compare(b.Total, a.Total), cmp.Compare(min(b.Games, 1), min(a.Games, 1)))
		}
		return cmp.Compare(b.Total*a.Games, a.Total*b.Games)
	}
	slices.SortStableFunc(rows, func(a, b SeasonRow) int {
		if order := better(a, b); order != 0 {
			return order
		}
		return strings.Compare(names.Key(a.Name), names.Key(b.Name))
	})
	var above *SeasonRow
	placed := 0
	for i := range rows {
		row := &rows[i]
		if p := d.byID[row.PlayerID]; row.Games == 0 || p.Guest || p.Status == Withdrawn {
			continue
		}
		placed++
		if row.Place = new(placed); above != nil && better(*above, *row) == 0 {
			row.Place = above.Place
		}
		above = row
	}
}

// journals lists a season's finished games by child_id, which is also the key of namesakes.
func (d *day) journals(ctx context.Context, namesakes map[uuid.UUID]int) (map[uuid.UUID][]JournalGame, error) {
	days, players, err := seasonDays(ctx, d.q, d.row.ID)
	if err != nil {
		return nil, err
	}
	journals := map[uuid.UUID][]JournalGame{}
	for _, one := range days {
		date := cmp.Or(one.row.Date, new(one.row.CreatedAt.UTC())).Format(time.DateOnly)
		for _, r := range one.rounds {
			for id, at := range r.spots() {
				score := at.score()
				if score.Kind != standings.Played && score.Kind != standings.CutShort {
					continue
				}
				game := JournalGame{
					GameID: at.table.ID, TournamentID: one.row.ID, Tournament: one.row.Name, Date: date, Round: r.number,
					Score: score.Points, Won: score.Won, Opponents: []Opponent{},
				}
				for seat, other := range at.table.Seats {
					if seat != at.seat && !slices.Contains(at.table.DidNotPlay, seat+1) {
						game.Opponents = append(game.Opponents, Opponent{cmp.Or(players[other].Name, play.StandInName), namesakes[players[other].ChildID], at.table.Totals[seat]})
					}
				}
				journals[players[id].ChildID] = append(journals[players[id].ChildID], game)
			}
		}
	}
	return journals, nil
}

// Journals lists the journal of each of a season's children, in the order of its table.
func (s *Service) Journals(ctx context.Context, caller access.Caller, id uuid.UUID) ([]Journal, error) {
	table, err := s.SeasonStandings(ctx, caller, id, ByMean)
	journals := []Journal{}
	for _, division := range table.Divisions {
		for _, row := range division.Rows {
			journals = append(journals, Journal{row.ChildID, row.Name, row.Namesake, append([]JournalGame{}, row.journal...)})
		}
	}
	return journals, err
}

// ExportSeasonStandings lays a season's table out as one row a child.
func (s *Service) ExportSeasonStandings(ctx context.Context, caller access.Caller, id uuid.UUID, by string) (Export, error) {
	headings := []string{"Division", "Place", "Name", "Grade", "Age", "Games", "Total", "Mean", "Wins"}
	return s.exportSeason(ctx, caller, id, by, "Season table", headings, func(d *day, division string, row SeasonRow) [][]spreadsheet.Cell {
		p := d.byID[row.PlayerID]
		if row.Mean != nil {
			row.Mean = new(math.Round(*row.Mean*100) / 100)
		}
		return [][]spreadsheet.Cell{slices.Concat(
			texts(division), numbers(row.Place), texts(withNumber(row.Name, row.Namesake)), numbers(p.Grade, p.Age, &row.Games, &row.Total), numbers(row.Mean), numbers(&row.Wins),
		)}
	})
}

// ExportJournals lays the journals out as one row for each game of each child.
func (s *Service) ExportJournals(ctx context.Context, caller access.Caller, id uuid.UUID) (Export, error) {
	headings := []string{"Division", "Name", "Date", "Day", "Round", "Opponent", "Score", "Opponent's score", "Running total"}
	return s.exportSeason(ctx, caller, id, ByMean, "Journals", headings, func(_ *day, division string, row SeasonRow) (rows [][]spreadsheet.Cell) {
		total := 0
		for _, game := range row.journal {
			var opponents []string
			var best *int // in a trio, the score to beat
			for _, other := range game.Opponents {
				if opponents = append(opponents, withNumber(other.Name, other.Namesake)); best == nil || other.Score > *best {
					best = &other.Score
				}
			}
			total += game.Score
			rows = append(rows, slices.Concat(
				texts(division, withNumber(row.Name, row.Namesake), game.Date, game.Tournament), numbers(&game.Round), texts(wording.List(opponents)), numbers(&game.Score, best, &total),
			))
		}
		return rows
	})
}

func (s *Service) exportSeason(ctx context.Context, caller access.Caller, id uuid.UUID, by, name string, headings []string, rowsOf func(*day, string, SeasonRow) [][]spreadsheet.Cell) (Export, error) {
	return query(ctx, s, caller, ofSeason(id), func(d *day) (Export, error) {
		table, err := d.seasonStandings(ctx, by)
		rows := [][]spreadsheet.Cell{texts(headings...)}
		for _, division := range table.Divisions {
			for _, row := range division.Rows {
				rows = append(rows, rowsOf(d, division.Name, row)...)
			}
		}
		return Export{Title: d.row.Name + " " + strings.ToLower(name), Table: spreadsheet.Table{Name: name, Rows: rows}}, err
	})
}
