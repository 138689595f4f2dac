// Package region gathers schools' results for a regional, works out who
// qualifies, and enrolls them. It only ever reads a school's own tournament.
// It knows nothing of HTTP, and leaves the roster's rules to package tournament.
package region

import (
	"context"
	"fmt"
	"time"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/store"
	"contig/internal/store/live"
	"contig/internal/tournament"
)

// The limits of one regional.
const (
	MaxSchools = 1000
	MaxResults = 50_000
)

// Service runs regionals.
type Service struct {
	db          *store.DB
	hub         *live.Hub
	tournaments *tournament.Service
	now         func() time.Time
}

// New makes the service.
func New(db *store.DB, hub *live.Hub, tournaments *tournament.Service, now func() time.Time) *Service {
	return &Service{db: db, hub: hub, tournaments: tournaments, now: now}
}

// regional is one tournament and the schools that report to it, in memory for
// the length of one transaction.
//
// Only the schools' results and an organizer's choices are stored. Who qualifies
// is worked out from them at each load, so a corrected result or a new quota
// leaves no stale status behind. The roster follows only when someone enrolls.
type regional struct {
	*tournament.Roster
	q       *store.Queries
	now     time.Time
	schools []*school
	usual   map[string]conditions // by division, once every school is loaded
}

// school is one that reports to the regional, with its results once they are
// loaded. Its table is called entrants, since schools is the table of a roster's schools.
type school struct {
	store.Entrant
	results []*result
}

// result is how one child did at school, and where that leaves them.
type result struct {
	store.Result
	child store.Player

	// What judge works out.
	division      string // the regional's; empty if none takes the child
	divisionOrder int
	rank          int // among the school's children in that division
	lastRank      int // the rank of the last child who is level with this one
	status        string
}

// accessCheck checks a request's access, and returns who is acting on which tournament.
type accessCheck func(context.Context, *store.Queries) (access.Caller, uuid.UUID, error)

func asOrganizer(caller access.Caller, id uuid.UUID) accessCheck {
	return func(ctx context.Context, q *store.Queries) (access.Caller, uuid.UUID, error) {
		return caller, id, caller.Organize(ctx, q, id, "tournament")
	}
}

// MayOrganize checks the caller before costly work, such as reading a file. The command that follows checks again.
func (s *Service) MayOrganize(ctx context.Context, caller access.Caller, id uuid.UUID) error {
	return caller.Organize(ctx, s.db.Queries(), id, "tournament")
}

// asOrganizerOfSchool allows the organizers of the regional that a school reports to.
// find looks the school up by id, which may be its own or one of its results'.
func asOrganizerOfSchool(caller access.Caller, what string, id uuid.UUID, find func(*store.Queries, context.Context, uuid.UUID) (store.Entrant, error), found *uuid.UUID) accessCheck {
	return func(ctx context.Context, q *store.Queries) (access.Caller, uuid.UUID, error) {
		row, err := find(q, ctx, id)
		if err != nil {
			return caller, uuid.Nil, access.Found(what, err)
		}
		*found = row.ID
		return caller, row.TournamentID, caller.Organize(ctx, q, row.TournamentID, what)
	}
}

// command changes a regional under its tournament's lock.
func command[Reply any](ctx context.Context, s *Service, check accessCheck, work func(*regional) (Reply, error)) (reply Reply, err error) {
	var id uuid.UUID
	err = s.db.Write(ctx, func(q *store.Queries) error {
		var caller access.Caller
		if caller, id, err = check(ctx, q); err != nil {
			return err
		}
		roster, err := s.tournaments.LockRoster(ctx, q, caller, id)
		if err != nil {
			return err
		}
		// The school, or its link, may have gone while we waited for the lock.
		if _, _, err := check(ctx, q); err != nil {
			return err
		}
		r, err := s.open(ctx, q, roster)
		if err != nil {
			return err
		}
		reply, err = work(r)
		return store.RollBackIf(tournament.CareOf(ctx).DryRun, err)
	})
	if err == nil {
		s.hub.Publish(id)
	}
	return store.DryRunReply(reply, err)
}

// query reads one snapshot of a regional.
func query[Reply any](ctx context.Context, s *Service, check accessCheck, work func(*regional) (Reply, error)) (reply Reply, err error) {
	err = s.db.Read(ctx, func(q *store.Queries) error {
		_, id, err := check(ctx, q)
		if err != nil {
			return err
		}
		roster, err := tournament.ReadRoster(ctx, q, id)
		if err != nil {
			return err
		}
		r, err := s.open(ctx, q, roster)
		if err != nil {
			return err
		}
		reply, err = work(r)
		return err
	})
	return reply, err
}

func (s *Service) open(ctx context.Context, q *store.Queries, roster *tournament.Roster) (*regional, error) {
	rows, err := q.Entrants(ctx, roster.Row().ID)
	if err != nil {
		return nil, fmt.Errorf("reading schools: %w", err)
	}
	r := &regional{Roster: roster, q: q, now: s.now().UTC().Truncate(time.Microsecond)}
	for _, row := range rows {
		r.schools = append(r.schools, &school{Entrant: row})
	}
	return r, nil
}

func (r *regional) school(id uuid.UUID) *school {
	for _, s := range r.schools {
		if s.ID == id {
			return s
		}
	}
	return nil
}

// load reads and judges the results of these schools.
func (r *regional) load(ctx context.Context, schools ...*school) error {
	ids, byID := make([]uuid.UUID, len(schools)), map[uuid.UUID]*school{}
	for i, s := range schools {
		ids[i], byID[s.ID], s.results = s.ID, s, nil
	}
	rows, err := r.q.Results(ctx, ids)
	if err != nil {
		return fmt.Errorf("reading results: %w", err)
	}
	for _, row := range rows {
		s := byID[row.Result.EntrantID]
		s.results = append(s.results, &result{Result: row.Result, child: row.Player})
	}
	for _, s := range schools {
		r.judge(s)
	}
	return nil
}

func (r *regional) saveSchool(ctx context.Context, s *school) error {
	if err := r.q.SaveEntrant(ctx, store.SaveEntrantParams(s.Entrant)); err != nil {
		return fmt.Errorf("saving a school: %w", err)
	}
	return nil
}

func (r *regional) saveResult(ctx context.Context, x *result) error {
	err := r.q.SaveStanding(ctx, store.SaveStandingParams{
		ID: x.ID, Choice: x.Choice, EnrolledID: x.EnrolledID, OffRoster: x.OffRoster, Corrected: x.Corrected, WithdrawnAt: x.WithdrawnAt, SubstituteID: x.SubstituteID,
	})
	if err != nil {
		return fmt.Errorf("saving a qualifier: %w", err)
	}
	return nil
}

// auditSchool names the school by id, since its name may be a family's.
func (r *regional) auditSchool(ctx context.Context, action string, s *school, changes ...access.Change) error {
	return r.Audit(ctx, access.Act{Action: action, Changes: append([]access.Change{{Field: "school", To: s.ID.String()}}, changes...)})
}
