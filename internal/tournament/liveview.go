package tournament

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/uuid"

	"contig/internal/store"
	"contig/internal/tools/encoded"
)

// liveView is a tournament at one moment, as the projector and the public may see it:
// with no verdict on a move that can still be challenged. It never changes, so any
// number of callers can share it. Each reply is made when it is first asked for.
//
// After turns, the next view is this one with only their games read again. Any other
// change loads the tournament afresh.
type liveView struct {
	*viewBase
	day    *day
	stamps []store.Stamp // of its games, by round and table
	// until is when a verdict that is being kept secret may be shown, which no write announces.
	until *time.Time

	// standings has every score, and withheld is for a display pass while the results are held back.
	standings, withheld func() (*encoded.JSON[Standings], error)
	public              func() (*PublicView, error)
}

// viewBase is what a turn leaves as it was, which views hand on from one to the next.
type viewBase struct {
	stamp   string
	rulings rulings
	names   func() publicNames
	seating atomic.Pointer[seatingOnce]
}

func (v *liveView) slug() string {
	if v.day.row.PublicSlug == nil {
		return ""
	}
	return *v.day.row.PublicSlug
}

// bytes estimates the view's size with every reply encoded.
func (v *liveView) bytes() int {
	const perChild, perGame = 2500, 2000
	return emptyViewBytes + perChild*len(v.day.players) + perGame*len(v.stamps) + len(v.day.row.FinalStandings)
}

// refreshView returns last, which may be nil, if it is still right, and otherwise a new view.
func (s *Service) refreshView(ctx context.Context, id uuid.UUID, last *liveView) (view *liveView, err error) {
	now := s.now()
	if last != nil {
		known := last.stampsAt(now)
		changed, stamp, err := s.db.Changes(ctx, id, known)
		if err != nil {
			return nil, fmt.Errorf("looking for changes: %w", err)
		}
		if stamp == last.stamp && last.seatsAlike(changed) {
			return last.with(changed, known, now)
		}
	}
	err = s.db.Read(ctx, func(q *store.Queries) error {
		view, err = loadView(ctx, q, id, now)
		return err
	})
	return view, err
}

// loadView may read only what the stamps sum up. A test sees to that.
func loadView(ctx context.Context, q *store.Queries, id uuid.UUID, now time.Time) (*liveView, error) {
	d, err := load(ctx, q, id)
	if err != nil {
		return nil, err
	}
	base := &viewBase{names: sync.OnceValue(d.publicNames)}
	if base.rulings, err = d.rulings(ctx); err != nil {
		return nil, err
	}
	if base.stamp, err = q.TournamentStamp(ctx, id); err != nil {
		return nil, fmt.Errorf("reading the tournament's stamp: %w", err)
	}
	stamps, err := q.GameStamps(ctx, id)
	if err != nil {
		return nil, fmt.Errorf("reading the games' stamps: %w", err)
	}
	d.q, d.now = nil, now // its transaction is about to end
	return base.view(d, stamps)
}

func (b *viewBase) view(d *day, stamps []store.Stamp) (v *liveView, err error) {
	v = &liveView{viewBase: b, day: d, stamps: stamps}
	if v.until, err = d.hideVerdicts(); err != nil {
		return nil, err
	}
	standings := sync.OnceValues(func() (Standings, error) { return d.standingsWith(b.rulings) })
	encode := func(shown func(Standings) Standings) func() (*encoded.JSON[Standings], error) {
		return sync.OnceValues(func() (*encoded.JSON[Standings], error) {
			full, err := standings()
			if err != nil {
				return nil, err
			}
			return encoded.New(shown(full))
		})
	}
	v.standings, v.withheld = encode(func(full Standings) Standings { return full }), encode(withhold)
	v.public = sync.OnceValues(func() (*PublicView, error) {
		full, err := standings()
		if err != nil {
			return nil, err
		}
		return b.publicView(d, full), nil
	})
	return v, nil
}

// stampsAt leaves out the games with a secret verdict, once one has run out, so that they are read again.
func (v *liveView) stampsAt(now time.Time) []store.Stamp {
	if v.until == nil || !now.After(*v.until) {
		return v.stamps
	}
	stamps := slices.Clone(v.stamps)
	for i := range stamps {
		if v.day.tableAt(i).LiveScore != nil {
			stamps[i] = store.NoStamp
		}
	}
	return stamps
}

// seatsAlike reports whether the changed games, which end with the last, are the ones that the view has in those places.
func (v *liveView) seatsAlike(changed []store.ChangedTable) bool {
	if len(changed) == 0 || changed[len(changed)-1].Place != len(v.stamps) {
		return len(changed) == 0 && len(v.stamps) == 0
	}
	return !slices.ContainsFunc(changed, func(now store.ChangedTable) bool {
		was := v.day.tableAt(now.Place - 1)
		return was.ID != now.ID || was.Round != now.Round || was.Number != now.Number || !slices.Equal(was.Seats, now.Seats)
	})
}

// with is the view once these games have changed.
func (v *liveView) with(changed []store.ChangedTable, known []store.Stamp, now time.Time) (*liveView, error) {
	if !slices.ContainsFunc(changed, func(table store.ChangedTable) bool { return table.Stamp != known[table.Place-1] }) {
		return v, nil
	}
	d, stamps := new(*v.day), slices.Clone(known)
	d.now, d.rounds = now, nil
	for _, r := range v.day.rounds {
		d.rounds = append(d.rounds, &round{number: r.number, startedAt: r.startedAt, tables: slices.Clone(r.tables), byes: r.byes})
	}
	for _, table := range changed {
		*d.tableAt(table.Place - 1), stamps[table.Place-1] = table.TablesRow, table.Stamp
	}
	for _, r := range d.rounds {
		r.hasEntries = slices.ContainsFunc(r.tables, func(table store.TablesRow) bool { return hasEntries(&table) })
	}
	return v.view(d, stamps)
}

// tableAt counts through the rounds' tables, from 0.
func (d *day) tableAt(i int) *store.TablesRow {
	rounds := d.rounds
	for ; i >= len(rounds[0].tables); rounds = rounds[1:] {
		i -= len(rounds[0].tables)
	}
	return &rounds[0].tables[i]
}
