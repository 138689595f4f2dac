package tournament

import (
	"context"
	"fmt"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/files/roster"
	"contig/internal/store"
	"contig/internal/tools/problem"
)

// Copy asks for a new tournament, or season, like an earlier one.
type Copy struct {
	ID           *uuid.UUID `json:"id,omitempty" doc:"The copy's; makes a retry safe."`
	Name         string     `json:"name,omitempty" doc:"By default, the same name."`
	Date         *string    `json:"date,omitempty" doc:"The copy's plain date."`
	MoveUp       bool       `json:"move_up,omitempty" doc:"Everyone is a grade higher and a year older, and goes to the division for that. A child who outgrows the divisions, or grade 12, is left out."`
	DropChildren bool       `json:"drop_children,omitempty" doc:"The copy has no children."`
	KeepSchools  *bool      `json:"keep_schools,omitempty" doc:"Keeps a regional's schools, each with its contact and quota, a new entry link and no results. By default, true with move_up or drop_children."`
}

// Copied is a new tournament, with the children whom it has no place for.
type Copied struct {
	Tournament
	LeftOut []Named `json:"left_out,omitempty" doc:"The children whom move_up took past the top, with their ids in the original."`
}

// Copy makes a tournament with another's settings and roster, and a draw of its
// own, in no season. Everyone is registered afresh, reserves stay reserves, and erased
// children are left out. A season's copy is a season. Created is false for a retry.
func (s *Service) Copy(ctx context.Context, caller access.Caller, id uuid.UUID, in Copy) (copied Copied, created bool, err error) {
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
		row := freshRow(source.row)
		if row.Date, err = readDate("date", in.Date); err != nil {
			return err
		}
		if in.Name == "" {
			in.Name = row.Name
		}
		copied.Tournament, created, err = s.create(ctx, q, caller, in.ID, in.Name, row, func(d *day) (err error) {
			copied.LeftOut, err = d.copyFrom(ctx, source, in)
			return err
		})
		return store.RollBackIf(CareOf(ctx).DryRun, err)
	})
	copied, err = store.DryRunReply(copied, err)
	return copied, created, err
}

// freshRow is a row's settings, without what belongs to the one day.
func freshRow(row store.Tournament) store.Tournament {
	row.Seed, row.PublicSlug, row.FinishedAt, row.FinalStandings, row.SeasonID = newSeed(), nil, nil, nil, nil
	if row.Kind == kindPracticeDay {
		row.Kind = ""
	}
	return row
}

func (d *day) copyFrom(ctx context.Context, source *day, in Copy) (leftOut []Named, err error) {
	if err := d.copyDivisions(ctx, source); err != nil {
		return nil, err
	}
	var players []*store.Player
	copied := map[uuid.UUID]bool{} // a finished tournament keeps both rows of a merged child
	for _, original := range source.players {
		if original.ErasedAt != nil || in.DropChildren || copied[original.ChildID] {
			continue
		}
		copied[original.ChildID] = true
		p := *original
		p.ID, p.DivisionID, p.MissedRounds = uuid.New(), new(d.divisionNamed(source.division(*p.DivisionID).Name).ID), []int{}
		if p.Status != Reserve {
			p.Status = Registered
		}
		if in.MoveUp {
			if err := d.moveUp(ctx, &p); problem.NoDivision.Is(err) {
				leftOut = append(leftOut, Named{PlayerID: original.ID, Name: original.Name})
				continue
			} else if err != nil {
				return nil, err
			}
		}
		if p.SchoolID, err = d.school(ctx, source.schoolName(original)); err != nil {
			return nil, fmt.Errorf("copying a school: %w", err)
		}
		players = append(players, &p)
	}
	if err := d.addPlayers(ctx, players...); err != nil {
		return nil, err
	}
	if err := d.dropUnused(ctx); err != nil {
		return nil, err
	}
	keepSchools := in.MoveUp || in.DropChildren
	if set(&keepSchools, in.KeepSchools); keepSchools {
		if err := d.copySchools(ctx, source); err != nil {
			return nil, err
		}
	}
	return leftOut, d.audit(ctx, access.Act{Action: "tournament_copied", Changes: []access.Change{{Field: "tournament", From: source.row.ID.String()}}})
}

func (d *day) copyDivisions(ctx context.Context, source *day) error {
	for _, division := range source.divisions {
		division.ID, division.TournamentID = uuid.New(), d.row.ID
		d.divisions = append(d.divisions, division)
	}
	return d.saveDivisions(ctx)
}

// moveUp makes a child a year older, and finds their division. It refuses with NoDivision for one who is now too old.
func (d *day) moveUp(ctx context.Context, p *store.Player) error {
	was, division := *p, d.division(*p.DivisionID)
	if p.Grade != nil {
		p.Grade = new(*p.Grade + 1)
	}
	if p.Age != nil {
		p.Age = new(*p.Age + 1)
	}
	if p.AgeOn != nil {
		p.AgeOn = new(p.AgeOn.AddDate(1, 0, 0))
	}
	if p.Grade != nil && *p.Grade > roster.MaxGrade || p.Age != nil && *p.Age > roster.MaxAge {
		return problem.NoDivision.Errorf("%s has left school.", p.Name)
	}
	// No grade or age put the child in that division, so a new one does not take them out of it.
	chosen := p.PlacedByHand && (len(division.Grades)+len(division.Ages) == 0 || d.divisionFor(&was) == nil && d.divisionFor(p) == nil && !d.row.AutomaticDivisions)
	if chosen || p.Grade == nil && p.Age == nil {
		return nil
	}
	return d.assign(ctx, p)
}

// copySchools gives a regional's copy the schools that reported to it, as if none had been heard from.
func (d *day) copySchools(ctx context.Context, source *day) error {
	schools, err := d.q.Entrants(ctx, source.row.ID)
	if err != nil {
		return fmt.Errorf("reading the schools: %w", err)
	}
	for _, school := range schools {
		school.ID, school.TournamentID, school.EntryCode = uuid.New(), d.row.ID, access.NewLinkCode()
		school.Source, school.ReportedAt = nil, nil
		if err := d.q.SaveEntrant(ctx, store.SaveEntrantParams(school)); err != nil {
			return fmt.Errorf("copying a school: %w", err)
		}
	}
	return nil
}
