package tournament

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/store"
)

// few is the children that a request is about, where it can move nobody. Such a request
// works on a partial day, which has the settings, the divisions, these children and the
// namesakes that decide what they are called. Its rounds are there, and empty. So the
// same code makes the change, the audit line, the way back and the reply as on a whole day.
type few struct {
	ids     []uuid.UUID
	newName *string
	// onlySeated is set for a change of status, which moves nobody only among those who have seats.
	onlySeated bool
}

// mostFew is where loading the whole tournament becomes as cheap.
const mostFew = 200

// errNeedsWhole says that a partial day will not do.
var errNeedsWhole = errors.New("the whole tournament is needed")

// few is nil unless the patch changes only what neither seating nor play depends on.
func (in PlayerPatch) few(id uuid.UUID) *few {
	rest := in
	rest.Name, rest.Hidden, rest.Status = nil, nil, nil
	if !reflect.ValueOf(rest).IsZero() || in.Status != nil && !seatable(&store.Player{Status: *in.Status}) {
		return nil
	}
	return &few{ids: []uuid.UUID{id}, newName: in.Name, onlySeated: in.Status != nil}
}

// about lets a command or a query try a partial day first.
func (s subject) about(children *few) subject {
	s.few = children
	return s
}

// lockFew is lock for a partial day. It shares the tournament's lock with the tables, so it stops none.
func (s *Service) lockFew(ctx context.Context, q *store.Queries, caller access.Caller, id uuid.UUID, children few) (*day, error) {
	if CareOf(ctx).LastRound != nil || len(children.ids) > mostFew {
		return nil, errNeedsWhole
	}
	if err := q.LockSeasonOf(ctx, id); err != nil {
		return nil, fmt.Errorf("locking the season: %w", err)
	}
	if err := q.LockRoster(ctx, id); err != nil {
		return nil, fmt.Errorf("locking the roster: %w", err)
	}
	d, err := loadFew(ctx, q, id, children)
	if err != nil {
		return nil, err
	}
	d.keysCurrent = true
	return d, d.begin(ctx, caller, s.now())
}

func loadFew(ctx context.Context, q *store.Queries, id uuid.UUID, children few) (*day, error) {
	settled, err := q.Settled(ctx, id)
	if store.IsMissing(err) || err == nil && !settled.SeatingHolds {
		return nil, errNeedsWhole
	} else if err != nil {
		return nil, fmt.Errorf("reading whether the seating holds: %w", err)
	}
	d, err := loadSettings(ctx, q, id)
	if err != nil {
		return nil, err
	}
	d.partial, d.neededStarted = true, settled.NeedsStarted
	for number := 1; number <= settled.Rounds; number++ {
		d.rounds = append(d.rounds, &round{number: number})
	}
	if err := d.needPlayers(ctx, children.ids); err != nil {
		return nil, err
	}
	if children.onlySeated && slices.ContainsFunc(d.players, func(p *store.Player) bool { return !seatable(p) }) {
		return nil, errNeedsWhole
	}
	if err := d.loadSchoolsOfPlayers(ctx); err != nil {
		return nil, err
	}
	return d, d.loadNamesakes(ctx, children.newName)
}

// glance is query for work that needs only the settings and the divisions, and asks for any children with needPlayers.
func glance[Reply any](ctx context.Context, s *Service, caller access.Caller, of subject, work func(*day) (Reply, error)) (reply Reply, err error) {
	err = s.db.Read(ctx, func(q *store.Queries) error {
		id, err := of.authorize(ctx, q, caller)
		if err != nil {
			return err
		}
		d, err := loadSettings(ctx, q, id)
		if err != nil {
			return err
		}
		d.caller, d.now, d.partial = caller, s.now(), true
		reply, err = work(d)
		return err
	})
	return reply, err
}

// needPlayers adds to a partial day those of these children who are on the roster. A whole day has them.
func (d *day) needPlayers(ctx context.Context, ids []uuid.UUID) error {
	if !d.partial || len(ids) == 0 {
		return nil
	}
	players, err := d.q.PlayersByID(ctx, ids)
	if err != nil {
		return fmt.Errorf("reading players: %w", err)
	}
	for i := range players {
		if p := &players[i]; p.TournamentID != nil && *p.TournamentID == d.row.ID && d.byID[p.ID] == nil {
			d.players, d.byID[p.ID] = append(d.players, p), p
		}
	}
	slices.SortFunc(d.players, func(a, b *store.Player) int { return a.Position - b.Position })
	return nil
}

func (d *day) loadSchoolsOfPlayers(ctx context.Context) error {
	var ids []uuid.UUID
	for _, p := range d.players {
		if p.SchoolID != nil {
			ids = append(ids, *p.SchoolID)
		}
	}
	if len(ids) == 0 {
		return nil
	}
	schools, err := d.q.SchoolsByID(ctx, ids)
	if err != nil {
		return fmt.Errorf("reading schools: %w", err)
	}
	for _, school := range schools {
		d.schools[school.ID], d.schoolIDs[school.Key] = school, school.ID
	}
	return nil
}
