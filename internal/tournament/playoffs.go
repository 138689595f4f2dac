package tournament

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/store"
	"contig/internal/tools/problem"
	"contig/internal/tournament/standings"
)

// NewPlayoff records how tied children finished a play-off.
type NewPlayoff struct {
	ID        *uuid.UUID  `json:"id,omitempty" doc:"Makes a retry safe."`
	PlayerIDs []uuid.UUID `json:"player_ids" doc:"Every child who shares the place, best first."`
}

// Playoff settles a tie for as long as the tie lasts. Totals stay as they are.
type Playoff struct {
	ID        uuid.UUID   `json:"id"`
	PlayerIDs []uuid.UUID `json:"player_ids" doc:"Best first."`
	CreatedAt time.Time   `json:"created_at"`
	Lapsed    bool        `json:"lapsed" example:"false" doc:"It decides no place now, because its tie has changed or a later play-off replaced it."`
}

func playoffOf(row store.Playoff) Playoff {
	return Playoff{ID: row.ID, PlayerIDs: row.PlayerIDs, CreatedAt: row.CreatedAt.UTC()}
}

func (d *day) recordedPlayoffs(ctx context.Context) ([]store.Playoff, error) {
	rows, err := d.q.Playoffs(ctx, d.row.ID)
	if err != nil {
		return nil, fmt.Errorf("reading play-offs: %w", err)
	}
	return rows, nil
}

// playoffs lists those recorded, oldest first, and says of each whether it has lapsed.
func (d *day) playoffs(ctx context.Context) ([]Playoff, error) {
	rows, err := d.recordedPlayoffs(ctx)
	if err != nil {
		return nil, err
	}
	playoffs := make([]Playoff, len(rows))
	if len(rows) == 0 {
		return playoffs, nil
	}
	deciding := map[uuid.UUID]bool{}
	for _, division := range d.rankWith(d.scores(false), rows).Divisions {
		for _, rank := range division.Rows {
			deciding[rank.playoff] = true
		}
	}
	for i, row := range rows {
		playoffs[i] = playoffOf(row)
		playoffs[i].Lapsed = !deciding[row.ID]
	}
	return playoffs, nil
}

// RecordPlayoff orders a tie. A later play-off of the same children wins. Created is false for a retry.
func (s *Service) RecordPlayoff(ctx context.Context, caller access.Caller, id uuid.UUID, in NewPlayoff) (playoff Playoff, created bool, err error) {
	playoff, err = command(ctx, s, caller, byID(id), func(d *day) (none Playoff, err error) {
		row := store.Playoff{TournamentID: id, Position: 1, PlayerIDs: in.PlayerIDs, CreatedAt: d.now.Truncate(time.Microsecond)}
		if row.ID, err = access.ClaimID(ctx, d.q, in.ID); err != nil {
			return none, err
		}
		if earlier, err := d.q.Playoff(ctx, row.ID); err == nil {
			if earlier.TournamentID != id || !slices.Equal(earlier.PlayerIDs, in.PlayerIDs) {
				return none, access.IDReused("play-off")
			}
			all, err := d.playoffs(ctx)
			if err != nil {
				return none, err
			}
			return all[slices.IndexFunc(all, func(p Playoff) bool { return p.ID == earlier.ID })], nil
		} else if !store.IsMissing(err) {
			return none, fmt.Errorf("reading the play-off: %w", err)
		}
		if err := d.needOpen(); err != nil {
			return none, err
		}
		if row.Total, err = d.tiedTotal(in.PlayerIDs); err != nil {
			return none, err
		}
		recorded, err := d.recordedPlayoffs(ctx)
		if err != nil {
			return none, err
		}
		if n := len(recorded); n > 0 {
			row.Position = recorded[n-1].Position + 1
		}
		if err := d.q.CreatePlayoff(ctx, store.CreatePlayoffParams(row)); err != nil {
			return none, fmt.Errorf("recording the play-off: %w", err)
		}
		created = true
		return playoffOf(row), d.audit(ctx, access.Act{Action: "playoff_recorded", Players: in.PlayerIDs})
	})
	return playoff, created, err
}

// tiedTotal checks that the children are exactly those who share a place once the tiebreaks are applied.
func (d *day) tiedTotal(ids []uuid.UUID) (string, error) {
	named := setOf(ids)
	if len(ids) < 2 || len(named) != len(ids) {
		return "", problem.InvalidInput.Errorf("A play-off needs two or more children, each once.").About("player_ids")
	}
	for _, id := range ids {
		if _, err := d.child(id); err != nil {
			return "", err
		}
	}
	first := d.byID[ids[0]]
	rows := standings.Rank(d.scores(false)[*first.DivisionID], d.rankSettings(d.division(*first.DivisionID)), nil)
	own := rows[slices.IndexFunc(rows, func(row standings.Row) bool { return row.PlayerID == first.ID })]
	var tied []uuid.UUID
	for _, row := range rows {
		if own.Place != nil && row.Place != nil && *row.Place == *own.Place {
			tied = append(tied, row.PlayerID)
		}
	}
	if len(tied) < 2 {
		return "", problem.NotTied.Errorf("%s does not share a place with anyone.", first.Name)
	}
	if len(tied) != len(ids) || slices.ContainsFunc(tied, func(id uuid.UUID) bool { return !named[id] }) {
		return "", problem.NotTied.Errorf("The tie for place %d is between %s. A play-off orders all of them, and nobody else.", *own.Place, d.names(tied)).
			With(problem.Facts{PlayerIDs: idStrings(tied)})
	}
	return own.Exact, nil
}

// Playoffs lists those recorded, oldest first, lapsed ones too.
func (s *Service) Playoffs(ctx context.Context, caller access.Caller, id uuid.UUID) ([]Playoff, error) {
	return query(ctx, s, caller, byID(id), func(d *day) ([]Playoff, error) { return d.playoffs(ctx) })
}

// DeletePlayoff takes a play-off back.
func (s *Service) DeletePlayoff(ctx context.Context, caller access.Caller, id uuid.UUID) error {
	var row store.Playoff
	of := subject{what: "play-off", find: func(ctx context.Context, q *store.Queries) (_ *uuid.UUID, err error) {
		row, err = q.Playoff(ctx, id)
		return &row.TournamentID, err
	}}
	_, err := command(ctx, s, caller, of, func(d *day) (none struct{}, err error) {
		if err := d.needOpen(); err != nil {
			return none, err
		}
		if err := d.q.DeletePlayoff(ctx, id); err != nil {
			return none, fmt.Errorf("deleting the play-off: %w", err)
		}
		return none, d.audit(ctx, access.Act{Action: "playoff_deleted", Players: row.PlayerIDs})
	})
	return err
}
