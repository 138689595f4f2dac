package tournament

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"time"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/store"
	"contig/internal/tools/names"
	"contig/internal/tools/problem"
	"contig/internal/tournament/seating"
	"contig/internal/tournament/standings"
)

// NewTournament asks for a tournament.
type NewTournament struct {
	ID   *uuid.UUID `json:"id,omitempty" doc:"Makes a retry safe."`
	Name string     `json:"name"`
	Settings
}

// TournamentPatch changes a tournament.
type TournamentPatch struct {
	Name    *string `json:"name,omitempty"`
	Version *int    `json:"version,omitempty" doc:"The version that was read. If the settings have changed since, this change is refused."`
	Settings
}

// ChangedTournament is a tournament after a change, with what that did to the seating.
type ChangedTournament struct {
	Tournament
	Reseating
}

// NewSalt makes the secret under which a tournament's opaque keys are made.
func NewSalt() []byte { return access.RandomBytes(32) }

// newSeed is small enough for any client's numbers, and for a person to type.
func newSeed() int64 { return 1 + rand.Int64N(math.MaxInt32-1) }

// Create makes a tournament. Created is false for a retry.
func (s *Service) Create(ctx context.Context, caller access.Caller, in NewTournament) (t Tournament, created bool, err error) {
	return s.createOfKind(ctx, caller, "", in)
}

func (s *Service) createOfKind(ctx context.Context, caller access.Caller, kind string, in NewTournament) (t Tournament, created bool, err error) {
	if err := caller.NeedAccount(); err != nil {
		return Tournament{}, false, err
	}
	err = s.db.Write(ctx, func(q *store.Queries) error {
		row := store.Tournament{
			Kind: kind, RoundCount: 3, Places: 3, QualifiersPerDivision: 2, AutomaticDivisions: true, OddPlayer: string(seating.StandIn), FirstTurn: firstTurnBalanced,
			Ties: standings.Skip, Tiebreaks: []string{}, Seed: newSeed(), Salt: NewSalt(), Rooms: []store.Room{}, RoundTimes: []string{},
		}
		if err := in.applyTo(&row); err != nil {
			return err
		}
		if err := joinSeason(ctx, q, caller, &row, in.SeasonID); err != nil {
			return err
		}
		t, created, err = s.create(ctx, q, caller, in.ID, in.Name, row, func(d *day) error {
			if err := d.setDivisions(ctx, in.Divisions); err != nil {
				return err
			}
			return d.audit(ctx, access.Act{Action: "tournament_created"})
		})
		return err
	})
	return t, created, err
}

// create stores row as a new tournament of the caller's and fills it, unless this is a retry.
func (s *Service) create(ctx context.Context, q *store.Queries, caller access.Caller, id *uuid.UUID, name string, row store.Tournament, fill func(*day) error) (t Tournament, created bool, err error) {
	if row.Name, err = names.Required("name", name); err != nil {
		return t, false, err
	}
	if row.ID, err = access.ClaimID(ctx, q, id); err != nil {
		return t, false, err
	}
	if earlier, err := q.Tournament(ctx, row.ID); err == nil {
		if earlier.OwnerID != caller.ID || earlier.Name != row.Name || earlier.Kind != row.Kind {
			return t, false, access.IDReused("tournament")
		}
		t, err = view(ctx, q, earlier)
		return t, false, err
	} else if !store.IsMissing(err) {
		return t, false, fmt.Errorf("reading the tournament: %w", err)
	}

	row.Version, row.OwnerID, row.CreatedAt = 1, caller.ID, s.now().UTC().Truncate(time.Microsecond)
	d := newDay(q, row)
	d.caller, d.now = caller, row.CreatedAt
	if err := d.save(ctx); err != nil {
		return t, false, err
	}
	if err := fill(d); err != nil {
		return t, false, err
	}
	if err := d.followSeason(ctx); err != nil {
		return t, false, err
	}
	t, err = view(ctx, q, d.row)
	return t, true, err
}

// Update changes a tournament's settings, and reseats the rounds that have not started to suit them.
func (s *Service) Update(ctx context.Context, caller access.Caller, id uuid.UUID, in TournamentPatch) (ChangedTournament, error) {
	return command(ctx, s, caller, byID(id), func(d *day) (changed ChangedTournament, err error) {
		if in.Version != nil && *in.Version != d.row.Version {
			return changed, problem.StaleVersion.Errorf("Someone else has changed the settings since you read them. Look at their change, then save again.")
		}
		if !in.onlyLabels() {
			if err := d.needOpen(); err != nil {
				return changed, err
			}
		}
		before := d.row
		if in.Name != nil {
			if d.row.Name, err = names.Required("name", *in.Name); err != nil {
				return changed, err
			}
		}
		if err := in.applyTo(&d.row); err != nil {
			return changed, err
		}
		if err := d.moveToSeason(ctx, in.SeasonID); err != nil {
			return changed, err
		}
		if d.row.RoundCount < len(d.rounds) {
			return changed, problem.InvalidInput.Errorf("%d rounds are drawn already. Take the last one back before cutting the rounds to %d.", len(d.rounds), d.row.RoundCount).About("round_count")
		}
		if d.row.QualifiersPerDivision < before.QualifiersPerDivision {
			if err := d.q.ForgetChoicesUnderUsualQuota(ctx, id); err != nil {
				return changed, fmt.Errorf("taking back choices of qualifiers: %w", err)
			}
		}
		if err := d.awardSchoolsLate(ctx, before.SchoolAwards); err != nil {
			return changed, err
		}
		changes, err := settingsChanges(before, d.row)
		if err != nil {
			return changed, err
		}
		if differ, err := d.changeDivisions(ctx, in.Settings); err != nil {
			return changed, err
		} else if differ {
			changes = append(changes, access.Change{Field: "divisions"})
		}
		if err := d.needNoRibbons(); err != nil {
			return changed, err
		}
		if len(changes) > 0 {
			d.row.Version++
		}
		if err := d.save(ctx); err != nil {
			return changed, err
		}
		if len(changes) > 0 {
			if err := d.audit(ctx, access.Act{Action: "tournament_changed", Changes: changes}); err != nil {
				return changed, err
			}
		}
		if changed.Reseating, err = d.reseat(ctx, reseatOptions{}); err != nil {
			return changed, err
		}
		changed.Tournament, err = view(ctx, d.q, d.row)
		return changed, err
	})
}

// Delete removes a tournament and all that is in it.
func (s *Service) Delete(ctx context.Context, caller access.Caller, id uuid.UUID) error {
	_, err := command(ctx, s, caller, byID(id), func(d *day) (none struct{}, err error) {
		if err := d.needOwner("delete it"); err != nil {
			return none, err
		}
		return none, d.q.DeleteTournament(ctx, id)
	})
	return err
}

func (d *day) needOwner(to string) error {
	if d.caller.Role != access.Admin && d.caller.ID != d.row.OwnerID {
		return problem.NotAllowed.Errorf("Only the organizer who made this tournament, or an admin, can %s.", to)
	}
	return nil
}
