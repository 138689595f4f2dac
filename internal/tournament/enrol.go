package tournament

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/files/spreadsheet"
	"contig/internal/store"
	"contig/internal/tools/names"
)

// Roster is a tournament's children, for a package above this one, such as
// region, to read and change within its own transaction. That way results and
// roster are stored together or not at all, and the roster's rules stay here.
// It checks no permission: the package that uses it must.
type Roster struct {
	d       *day
	options reseatOptions
	played  map[uuid.UUID]bool
	arrived []*store.Player // enrolled, and not yet stored
}

// ReadRoster loads a tournament from a snapshot.
func ReadRoster(ctx context.Context, q *store.Queries, id uuid.UUID) (*Roster, error) {
	d, err := load(ctx, q, id)
	return &Roster{d: d}, err
}

// LockRoster takes a tournament's exclusive lock, and loads it.
func (s *Service) LockRoster(ctx context.Context, q *store.Queries, caller access.Caller, id uuid.UUID) (*Roster, error) {
	d, err := s.lock(ctx, q, caller, id)
	return &Roster{d: d}, err
}

// Row is the tournament's own row.
func (r *Roster) Row() store.Tournament { return r.d.row }

// AgeDate is the day on which the tournament counts ages.
func (r *Roster) AgeDate(now time.Time) time.Time { return (&day{row: r.d.row, now: now}).ageDate() }

// NeedOpen refuses a finished tournament.
func (r *Roster) NeedOpen() error { return r.d.needOpen() }

// Audit records an act of the caller who holds the lock.
func (r *Roster) Audit(ctx context.Context, act access.Act) error { return r.d.audit(ctx, act) }

// Standings shows the standings as they are now.
func (r *Roster) Standings(ctx context.Context) (Standings, error) { return r.d.standings(ctx) }

// DivisionFor names the division that would take a child, with a number to sort
// divisions by. The name is empty if none would.
func (r *Roster) DivisionFor(grade, age *int) (name string, order int) {
	fit := r.d.divisionFor(&store.Player{Grade: grade, Age: age})
	switch {
	case !r.d.row.AutomaticDivisions && fit != nil:
		return fit.Name, fit.Position
	case !r.d.row.AutomaticDivisions:
		return "", 0
	case grade != nil:
		name, order = gradeName(*grade), *grade
	case age != nil:
		name, order = fmt.Sprint("Age ", *age), 100+*age
	}
	if fit != nil {
		name = fit.Name
	}
	return name, order
}

// HasPlayed reports whether a child has a place in a round that has started.
// The server cannot see a game on paper, so a start is the best sign that it has.
func (r *Roster) HasPlayed(id uuid.UUID) bool {
	if r.played == nil {
		r.played = r.d.whoHasPlayed()
	}
	return r.played[id]
}

func (d *day) whoHasPlayed() map[uuid.UUID]bool {
	played := map[uuid.UUID]bool{}
	for _, round := range d.rounds[:d.lastStarted()] {
		for child := range round.spots() {
			played[child] = true
		}
	}
	return played
}

// Enrol puts a child of this school on the roster, and returns the player's id.
// Known is the player, for one who is there already.
func (r *Roster) Enrol(ctx context.Context, child store.Player, school string, known *uuid.UUID) (uuid.UUID, error) {
	if known != nil {
		p := r.d.byID[*known]
		if !seatable(p) {
			p.Status = Registered
		}
		return p.ID, r.Correct(ctx, p.ID, child, school)
	}
	p := blankPlayer(child.Name)
	p.ChildID, p.ExtraSeconds, p.Hidden = child.ChildID, child.ExtraSeconds, child.Hidden
	r.arrived = append(r.arrived, p)
	return p.ID, r.describe(ctx, p, child, school)
}

// Correct gives a player the name, grade, age and school that their school now reports.
func (r *Roster) Correct(ctx context.Context, id uuid.UUID, child store.Player, school string) error {
	p := r.d.byID[id]
	if p.ErasedAt != nil {
		return nil
	}
	provide(p, child.Hidden, child.ExtraSeconds)
	if err := r.describe(ctx, p, child, school); err != nil {
		return err
	}
	return r.d.savePlayer(ctx, p)
}

func (r *Roster) describe(ctx context.Context, p *store.Player, child store.Player, school string) (err error) {
	p.Name, p.Grade, p.Age, p.AgeOn = child.Name, child.Grade, child.Age, child.AgeOn
	p.ExternalID = cmp.Or(child.ExternalID, p.ExternalID)
	if names.Key(r.d.schoolName(p)) != names.Key(school) {
		if p.SchoolID, err = r.d.school(ctx, school); err != nil {
			return err
		}
	}
	if p.PlacedByHand || r.HasPlayed(p.ID) {
		return nil
	}
	return r.d.assign(ctx, p)
}

// Remove takes a child off the roster. One who was ever seated stays as absent, and gone is false.
func (r *Roster) Remove(ctx context.Context, id uuid.UUID) (gone bool, err error) {
	d, p := r.d, r.d.byID[id]
	seated, err := d.everSeated(ctx, id)
	if err != nil {
		return false, err
	}
	if !seated {
		return true, d.deletePlayers(ctx, id)
	}
	if p.Status != Withdrawn {
		p.Status = Absent
	}
	return false, d.savePlayer(ctx, p)
}

// HandOver gives the seats of a child who is about to be removed to one just enrolled, who
// counts as checked in if an organizer is seating them. A school may name one days before.
func (r *Roster) HandOver(ctx context.Context, leaver, substitute uuid.UUID) error {
	if err := r.Store(ctx); err != nil || len(r.d.rounds) == 0 {
		return err
	}
	r.options.leaver, r.options.substitute = leaver, substitute
	p := r.d.byID[substitute]
	if r.d.caller.Role != access.School {
		p.Status = CheckedIn
	}
	r.d.assignTo(p, *r.d.byID[leaver].DivisionID)
	return r.d.savePlayer(ctx, p)
}

// Store writes the children enrolled so far.
func (r *Roster) Store(ctx context.Context) error {
	arrived := slices.Clone(r.arrived)
	if r.arrived = nil; len(arrived) == 0 {
		return nil
	}
	return r.d.addPlayers(ctx, arrived...)
}

// Reseat ends a change: it stores who was enrolled, and brings the seating into line. Undo
// knows nothing of the caller's own rows, so neither this change nor any before it can be taken back.
func (r *Roster) Reseat(ctx context.Context) (Reseating, error) {
	if err := r.Store(ctx); err != nil {
		return Reseating{}, err
	}
	r.d.unrecorded = true
	reseating, err := r.d.reseat(ctx, r.options)
	if err != nil {
		return reseating, err
	}
	if back, err := r.d.wayBack(); err != nil || back == nil {
		return reseating, err
	}
	if err := r.d.forgetChanges(ctx); err != nil {
		return reseating, err
	}
	return reseating, r.d.conclude(ctx)
}

// Export makes a download that says whether the tournament is finished.
func (r *Roster) Export(name string, headings []string, rows [][]spreadsheet.Cell) Export {
	return r.d.export(name, headings, rows)
}

// ExportSchool lays out the standings of the children whose school has one of these keys.
func (r *Roster) ExportSchool(ctx context.Context, school string, keys ...string) (Export, error) {
	export, err := r.d.exportStandings(ctx, func(row Standing) bool { return slices.Contains(keys, names.Key(row.School)) })
	export.Title = school + " at " + export.Title
	return export, err
}
