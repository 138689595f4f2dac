package tournament

import (
	"context"
	"fmt"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/store"
)

// Copy asks for a new tournament like an earlier one.
type Copy struct {
	ID   *uuid.UUID `json:"id,omitempty" doc:"The new tournament's; makes a retry safe."`
	Name string     `json:"name,omitempty" doc:"By default, the same name."`
	Date *string    `json:"date,omitempty" doc:"The new tournament's plain date."`
}

// Copy makes a tournament with another's settings and roster, and a draw of its
// own. Everyone is registered afresh, reserves stay reserves, and erased
// children are left out. Created is false for a retry.
func (s *Service) Copy(ctx context.Context, caller access.Caller, id uuid.UUID, in Copy) (t Tournament, created bool, err error) {
	err = s.db.Write(ctx, func(q *store.Queries) error {
		if _, err := byID(id).authorize(ctx, q, caller); err != nil {
			return err
		}
		if in.ID != nil && *in.ID == id {
			return access.IDReused("tournament")
		}
		source, err := s.lock(ctx, q, caller, id)
		if err != nil {
			return err
		}
		row := source.row
		row.Seed, row.PublicSlug, row.FinishedAt, row.FinalStandings = newSeed(), nil, nil, nil
		if row.Date, err = readDate("date", in.Date); err != nil {
			return err
		}
		if in.Name == "" {
			in.Name = row.Name
		}
		t, created, err = s.create(ctx, q, caller, in.ID, in.Name, row, func(d *day) error { return d.copyRoster(ctx, source) })
		return err
	})
	return t, created, err
}

func (d *day) copyRoster(ctx context.Context, source *day) error {
	divisionIDs := map[uuid.UUID]uuid.UUID{}
	for _, division := range source.divisions {
		divisionIDs[division.ID] = uuid.New()
		division.ID, division.TournamentID = divisionIDs[division.ID], d.row.ID
		d.divisions = append(d.divisions, division)
	}
	if err := d.saveDivisions(ctx); err != nil {
		return err
	}
	var players []*store.Player
	for _, original := range source.players {
		if original.ErasedAt != nil {
			continue
		}
		p := *original
		p.ID, p.DivisionID, p.MissedRounds = uuid.New(), new(divisionIDs[*p.DivisionID]), []int{}
		if p.Status != Reserve {
			p.Status = Registered
		}
		var err error
		if p.SchoolID, err = d.school(ctx, source.schoolName(original)); err != nil {
			return fmt.Errorf("copying a school: %w", err)
		}
		players = append(players, &p)
	}
	if err := d.addPlayers(ctx, players...); err != nil {
		return err
	}
	if err := d.dropUnused(ctx); err != nil {
		return err
	}
	return d.audit(ctx, access.Act{Action: "tournament_copied", Changes: []access.Change{{Field: "tournament", From: source.row.ID.String()}}})
}
