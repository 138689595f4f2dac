package tournament

import (
	"slices"

	"github.com/google/uuid"

	"contig/internal/game/engine"
	"contig/internal/store"
	"contig/internal/tournament/standings"
)

// scores lists each division's children with their rounds. Unless byesAtOnce is
// set, a bye waits for its round, or its child would be a whole game ahead.
func (d *day) scores(byesAtOnce bool) map[uuid.UUID][]standings.Child {
	spots, reached := d.allSpots(), d.roundsReached()
	byDivision := map[uuid.UUID][]standings.Child{}
	for _, p := range d.players {
		child := standings.Child{ID: p.ID, Withdrawn: p.Status == Withdrawn, Guest: p.Guest, Rounds: make([]standings.Score, d.row.RoundCount)}
		for i := range spots {
			child.Rounds[i] = spots[i][p.ID].score()
			if spots[i][p.ID].bye && i >= reached[*p.DivisionID] && !byesAtOnce {
				child.Rounds[i].Kind = standings.ByeAhead
			}
		}
		byDivision[*p.DivisionID] = append(byDivision[*p.DivisionID], child)
	}
	return byDivision
}

// roundsReached gives the latest round that each division's scores have reached:
// one in which a child of its own has begun a game, or up to which every game of
// the tournament is over. So every bye counts by the time a tournament can finish.
func (d *day) roundsReached() map[uuid.UUID]int {
	over := slices.IndexFunc(d.rounds, func(r *round) bool {
		return slices.ContainsFunc(r.tables, func(t store.TablesRow) bool { return t.Status != engine.StatusComplete })
	})
	if over < 0 {
		over = len(d.rounds)
	}
	reached := map[uuid.UUID]int{}
	for _, division := range d.divisions {
		reached[division.ID] = over
	}
	for _, r := range d.rounds[over:] {
		for _, table := range r.tables {
			for _, id := range table.Seats {
				if id != uuid.Nil && table.Status != engine.StatusReady {
					reached[*d.byID[id].DivisionID] = table.Round
				}
			}
		}
	}
	return reached
}

func (d *day) allSpots() []map[uuid.UUID]spot {
	spots := make([]map[uuid.UUID]spot, len(d.rounds))
	for i, r := range d.rounds {
		spots[i] = r.spots()
	}
	return spots
}

func (s spot) score() standings.Score {
	switch {
	case s.bye:
		return standings.Score{Kind: standings.Bye}
	case s.table == nil || slices.Contains(s.table.DidNotPlay, s.seat+1):
		return standings.Score{Kind: standings.Missed}
	case s.table.Status == engine.StatusReady:
		return standings.Score{Kind: standings.Waiting}
	}
	table, left := s.table, slices.Contains(s.table.LeftEarly, s.seat+1)
	score := standings.Score{
		Kind: standings.Played, Points: table.Totals[s.seat], Zeros: table.Zeros[s.seat],
		Won: slices.Contains(table.Winners, s.seat+1) && !left, Paper: table.Paper,
	}
	switch {
	case table.Status != engine.StatusComplete:
		score.Kind = standings.Playing
	case len(table.DidNotPlay) == len(table.Seats)-1 && score.Points == 0:
		// Nobody came to play this child. One who has points played a stand-in instead.
		score.Kind = standings.Bye
	case len(table.LeftEarly) > 0 && !left:
		score.Kind = standings.CutShort
	}
	return score
}
