package tournament

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/store"
	"contig/internal/tournament/standings"
)

// SheetToRecount is a game known by its totals alone, in which a miscount could move a ribbon.
type SheetToRecount struct {
	GameID    uuid.UUID   `json:"game_id"`
	Sheet     int         `json:"sheet" example:"104" doc:"The number printed on it."`
	Round     int         `json:"round" example:"1"`
	Table     int         `json:"table" example:"4"`
	Totals    []int       `json:"totals" example:"[31,28]"`
	Version   int         `json:"version" example:"1"`
	PlayerIDs []uuid.UUID `json:"player_ids" doc:"Those of its children who have a place ribbon, or are close to one."`
}

// SheetsToRecount lists, by number, the paper games of each child who has a place
// ribbon or is within margin points of one. A recount can bring another child
// within the margin, so the ribbons are checked only once the list is empty.
func (s *Service) SheetsToRecount(ctx context.Context, caller access.Caller, id uuid.UUID, margin int) ([]SheetToRecount, error) {
	return query(ctx, s, caller, byID(id), func(d *day) ([]SheetToRecount, error) {
		ranking, err := d.ranking(ctx)
		if err != nil {
			return nil, err
		}
		contenders := ranking.nearRibbons(margin)
		concerned := map[uuid.UUID][]uuid.UUID{}
		for _, r := range d.rounds {
			for _, table := range r.tables {
				// Turns cannot say that a seat was empty, so they would count the missing child as having played.
				if table.Paper && len(table.DidNotPlay) == 0 {
					concerned[table.ID] = slices.DeleteFunc(slices.Clone(table.Seats), func(id uuid.UUID) bool { return !contenders[id] })
				}
			}
		}
		games, err := d.q.Games(ctx, store.GamesParams{TournamentID: id})
		if err != nil {
			return nil, fmt.Errorf("listing games: %w", err)
		}
		sheets := []SheetToRecount{}
		for _, g := range games {
			if children := concerned[g.ID]; len(children) > 0 {
				sheets = append(sheets, SheetToRecount{
					GameID: g.ID, Sheet: *g.Sheet, Round: *g.Round, Table: *g.TableNumber, Totals: g.Totals, Version: g.Version, PlayerIDs: children,
				})
			}
		}
		slices.SortFunc(sheets, func(a, b SheetToRecount) int { return cmp.Compare(a.Sheet, b.Sheet) })
		return sheets, nil
	})
}

// nearRibbons finds the placed children whose totals are at most margin below their division's last place ribbon.
func (r Ranking) nearRibbons(margin int) map[uuid.UUID]bool {
	const rounding = 0.01 // totals are shown to one decimal
	near := map[uuid.UUID]bool{}
	for _, division := range r.Divisions {
		var last *Rank
		for _, row := range division.Rows {
			if row.Ribbon != nil && *row.Ribbon != standings.Participant {
				last = &row
			}
			if row.Place != nil && last != nil && row.Total+float64(margin)+rounding >= last.Total {
				near[row.PlayerID] = true
			}
		}
	}
	return near
}

// verified reports whether a child has played, and the engine has scored every turn.
func verified(child uuid.UUID, rounds []map[uuid.UUID]spot) (played bool) {
	for _, spots := range rounds {
		switch score := spots[child].score(); {
		case score.Kind == standings.Bye, score.Kind == standings.Missed, score.Kind == standings.Waiting:
			// There were no turns to score, even if a sheet says that the partner never came.
		case score.Paper:
			return false
		default:
			played = true
		}
	}
	return played
}
