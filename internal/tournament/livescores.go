package tournament

import (
	"bytes"
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/play"
	"contig/internal/tools/encoded"
)

// hideVerdicts gives each game its [play.LiveScore], for a reply that children
// may see. It is for queries only: no command may decide anything on these scores.
// It returns when the first of them runs out, if any will.
func (d *day) hideVerdicts() (until *time.Time, err error) {
	if d.row.FinishedAt != nil {
		return until, nil
	}
	for _, r := range d.rounds {
		for i := range r.tables {
			table := &r.tables[i]
			live, err := play.ReadLiveScore(table.LiveScore, d.now)
			if err != nil {
				return nil, err
			}
			if live != nil {
				table.Status, table.Totals, table.Winners, table.Zeros = live.Status, live.Totals, live.Winners, live.Zeros
				if live.Until != nil && (until == nil || live.Until.Before(*until)) {
					until = live.Until
				}
			}
		}
	}
	return until, nil
}

// LiveStandings shows the standings with no verdict on a move that can still be challenged.
func (s *Service) LiveStandings(ctx context.Context, caller access.Caller, id uuid.UUID) (*encoded.JSON[Standings], error) {
	if _, err := byID(id).orPass(access.Display).authorize(ctx, s.db.Queries(), caller); err != nil {
		return nil, err
	}
	view, err := s.liveView(ctx, id, 0)
	if err != nil {
		return nil, err
	}
	if row := view.day.row; caller.Role == access.Display && row.HoldResults && row.FinishedAt == nil {
		return view.withheld()
	}
	return view.standings()
}

// withhold leaves a display pass what the seating needs: who is there, and which rounds have begun.
func withhold(view Standings) Standings {
	view.Schools, view.Divisions = []SchoolAward{}, slices.Clone(view.Divisions)
	for i := range view.Divisions {
		view.Divisions[i].Rows = withoutScores(view.Divisions[i].Rows)
	}
	return view
}

func withoutScores(rows []Standing) []Standing {
	rows = slices.Clone(rows)
	for i, row := range rows {
		scores := make([]*float64, len(row.RoundScores))
		for round, score := range row.RoundScores {
			if score != nil {
				scores[round] = new(0.0)
			}
		}
		rows[i].Rank, rows[i].TieNotes = Rank{PlayerID: row.PlayerID, RoundScores: scores, Notes: []string{}}, []string{}
	}
	slices.SortFunc(rows, func(a, b Standing) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), bytes.Compare(a.PlayerID[:], b.PlayerID[:]))
	})
	return rows
}
