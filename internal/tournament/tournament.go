// Package tournament runs a tournament's roster, rounds, conflicts, standings
// and audit trail. Each command is one transaction under the tournament's lock.
// It knows nothing of HTTP, and leaves a game's log to package play.
package tournament

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/store"
	"contig/internal/store/live"
)

// The limits of one tournament.
const (
	MaxPlayers   = 10_000
	MaxRounds    = 30
	MaxDivisions = 200
)

// Service runs tournaments. Most methods go through command or query, which check
// the caller and load the tournament as a day. It keeps only live views, and
// checks those against the database, so any number of servers can share one.
type Service struct {
	db  *store.DB
	hub *live.Hub
	now func() time.Time

	views *liveViews
}

// New makes the service.
func New(db *store.DB, hub *live.Hub, now func() time.Time) *Service {
	return &Service{db: db, hub: hub, now: now, views: newLiveViews()}
}

// subject finds the tournament that a request is about.
type subject struct {
	what string // for a refusal: "tournament", "player" and so on
	find func(context.Context, *store.Queries) (*uuid.UUID, error)
	pass access.Role // a kind of pass that may ask too
	few  *few        // set where a partial day may do
}

// orPass lets the tournament's passes of one role in, besides its organizers.
func (s subject) orPass(role access.Role) subject {
	s.pass = role
	return s
}

func byID(id uuid.UUID) subject {
	return subject{what: "tournament", find: func(context.Context, *store.Queries) (*uuid.UUID, error) { return &id, nil }}
}

func ofPlayer(id uuid.UUID) subject {
	return subject{what: "player", find: func(ctx context.Context, q *store.Queries) (*uuid.UUID, error) {
		row, err := q.Player(ctx, id)
		return row.TournamentID, err
	}}
}

// authorize returns the subject's tournament, if the caller organizes it.
func (s subject) authorize(ctx context.Context, q *store.Queries, caller access.Caller) (uuid.UUID, error) {
	id, err := s.find(ctx, q)
	if err != nil {
		return uuid.Nil, access.Found(s.what, err)
	}
	if id == nil {
		return uuid.Nil, access.NotFound(s.what)
	}
	if caller.Holds(s.pass, *id) {
		return *id, nil
	}
	return *id, caller.Organize(ctx, q, *id, s.what)
}

// command changes a tournament under its lock, and tells open screens once that is
// committed. A dry run does all the same work, and is then rolled back.
func command[Reply any](ctx context.Context, s *Service, caller access.Caller, of subject, work func(*day) (Reply, error)) (Reply, error) {
	var reply Reply
	var id uuid.UUID
	var others []uuid.UUID
	err := s.db.Write(ctx, func(q *store.Queries) (err error) {
		if id, err = of.authorize(ctx, q, caller); err != nil {
			return err
		}
		var d *day
		if of.few != nil {
			d, err = s.lockFew(ctx, q, caller, id, *of.few)
		} else {
			d, err = s.lock(ctx, q, caller, id)
		}
		if err != nil {
			return err
		}
		if reply, err = work(d); err != nil {
			return err
		}
		err = d.conclude(ctx)
		others = d.alsoChanged
		return store.RollBackIf(d.care.DryRun, err)
	})
	if errors.Is(err, errNeedsWhole) {
		return command(ctx, s, caller, of.about(nil), work)
	}
	if err == nil {
		for _, changed := range append(others, id) {
			s.hub.Publish(changed)
		}
	}
	return store.DryRunReply(reply, err)
}

// lock waits for the games' writes to end, keeps new ones out, and only then reads.
// The lock of its season comes first, since a command may change the rest of the season too.
func (s *Service) lock(ctx context.Context, q *store.Queries, caller access.Caller, id uuid.UUID) (*day, error) {
	return lockDay(ctx, q, caller, id, s.now)
}

func lockTournament(ctx context.Context, q *store.Queries, id uuid.UUID) error {
	if err := q.LockSeasonOf(ctx, id); err != nil {
		return fmt.Errorf("locking the season: %w", err)
	}
	if err := q.LockAlone(ctx, id); err != nil {
		return fmt.Errorf("locking the tournament: %w", err)
	}
	return nil
}

func lockDay(ctx context.Context, q *store.Queries, caller access.Caller, id uuid.UUID, now func() time.Time) (*day, error) {
	if err := lockTournament(ctx, q, id); err != nil {
		return nil, err
	}
	d, err := load(ctx, q, id)
	if err != nil {
		return nil, err
	}
	settled, err := q.Unsettle(ctx, id)
	if err != nil {
		return nil, fmt.Errorf("noting that the tournament is changing: %w", err)
	}
	d.keysCurrent = settled > 0
	return d, d.begin(ctx, caller, now())
}

// begin readies a day that was loaded under a lock for a command.
func (d *day) begin(ctx context.Context, caller access.Caller, now time.Time) (err error) {
	d.caller, d.now, d.care = caller, now, CareOf(ctx)
	d.found, d.changeID, d.earlier = d.asFound(), uuid.New(), map[string][]*earlierSeating{}
	if err := d.loadSeasonSoFar(ctx); err != nil {
		return err
	}
	d.poolsBefore, err = d.pools()
	return err
}

// query reads one snapshot of a tournament, for its organizers.
func query[Reply any](ctx context.Context, s *Service, caller access.Caller, of subject, work func(*day) (Reply, error)) (Reply, error) {
	var reply Reply
	err := s.db.Read(ctx, func(q *store.Queries) error {
		id, err := of.authorize(ctx, q, caller)
		if err != nil {
			return err
		}
		var d *day
		if of.few != nil {
			d, err = loadFew(ctx, q, id, *of.few)
		}
		if of.few == nil || errors.Is(err, errNeedsWhole) {
			d, err = load(ctx, q, id)
		}
		if err != nil {
			return err
		}
		d.caller, d.now = caller, s.now()
		reply, err = work(d)
		return err
	})
	return reply, err
}

// Watch checks that the caller may hear of a tournament's changes.
func (s *Service) Watch(ctx context.Context, caller access.Caller, id uuid.UUID) error {
	if caller.Holds(access.CheckIn, id) || caller.Holds(access.Display, id) {
		return nil
	}
	return caller.See(ctx, s.db.Queries(), id, "tournament")
}

// GamesOfPass lists the games of a pass that has only some tables. For any other caller it returns nil.
func (s *Service) GamesOfPass(ctx context.Context, caller access.Caller) (ids map[uuid.UUID]bool, err error) {
	if len(caller.Tables) == 0 {
		return ids, nil
	}
	games, err := s.db.Queries().GamesOfTables(ctx, caller.TournamentID, caller.Tables)
	if err != nil {
		return nil, fmt.Errorf("listing the pass's games: %w", err)
	}
	ids = make(map[uuid.UUID]bool, len(games))
	for _, game := range games {
		ids[game.ID] = true
	}
	return ids, nil
}
