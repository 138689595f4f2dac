package tournament

import (
	"slices"

	"github.com/google/uuid"

	"contig/internal/game/engine"
	"contig/internal/store"
	"contig/internal/tournament/seating"
)

// attendanceChanged reports whether the command changed who in the pool attends a round.
func (d *day) attendanceChanged(p *pool, round int) bool {
	return !slices.Equal(p.attending(round), findPool(d.poolsBefore, p.key).attending(round))
}

// underWay reports whether a pool is still playing a round that has started, or
// has yet to reach it. Once the pool has moved on, a game with no entries is
// more likely a paper sheet that nobody has typed in than an empty table.
func (d *day) underWay(p *pool, r *round) bool {
	has := func(r *round, match func(store.TablesRow) bool) bool {
		return slices.ContainsFunc(r.tables, func(t store.TablesRow) bool { return match(t) && p.sitsAt(&t) })
	}
	for _, later := range d.rounds[r.number:] {
		if later.startedAt != nil || has(later, func(t store.TablesRow) bool { return !untouched(&t) }) {
			return false
		}
	}
	return has(r, func(t store.TablesRow) bool { return t.Status != engine.StatusComplete }) ||
		!has(r, func(store.TablesRow) bool { return true })
}

// opening is a child in a started round who could take a partner.
type opening struct {
	child uuid.UUID
	table *store.TablesRow // nil for a bye
	seats []uuid.UUID      // with uuid.Nil where the partner goes
	left  bool             // the partner has just left
}

// filling works out the few changes that a started round allows.
type filling struct {
	d       *day
	pool    *pool
	round   *round
	edit    edit
	open    []opening
	waiting []uuid.UUID // attending, with no place
	met     map[[2]uuid.UUID]bool
	known   map[uuid.UUID]seating.Child // the pool's children
}

// fill takes children who have left out of the games that have no entries, and
// puts children who have no place into theirs, a stand-in's or a bye's.
// Every other table stays as it is.
func (d *day) fill(p *pool, r *round, options reseatOptions) edit {
	f := &filling{d: d, pool: p, round: r, met: map[[2]uuid.UUID]bool{}, known: map[uuid.UUID]seating.Child{}}
	for _, child := range p.children {
		f.known[child.ID] = child
	}
	for _, other := range d.rounds[:r.number-1] {
		for _, table := range p.partOf(other).Tables {
			for _, a := range table.Seats {
				for _, b := range table.Seats {
					f.met[[2]uuid.UUID{a, b}] = true
				}
			}
		}
	}
	spots := r.spots()
	f.waiting = slices.DeleteFunc(p.attending(r.number), func(id uuid.UUID) bool { return spots[id].seated() })
	f.vacate(options)

	// Those whose partner left are served first.
	for _, left := range []bool{true, false} {
		f.open = slices.DeleteFunc(f.open, func(o opening) bool {
			if o.left != left || len(f.waiting) == 0 {
				return false
			}
			i := f.bestPartner(o.child, f.waiting)
			f.seat(o, f.waiting[i])
			f.waiting = slices.Delete(f.waiting, i, i+1)
			return true
		})
	}
	f.pairTheRest()
	return f.edit
}

// vacate removes those who no longer attend, and finds the openings.
func (f *filling) vacate(options reseatOptions) {
	replacement := func(id uuid.UUID) uuid.UUID {
		if id == uuid.Nil || attends(f.d.byID[id], f.round.number) {
			return id
		}
		if i := slices.Index(f.waiting, options.substitute); id == options.leaver && i >= 0 {
			f.waiting = slices.Delete(f.waiting, i, i+1)
			return options.substitute
		}
		return uuid.Nil
	}
	for i := range f.round.tables {
		table := &f.round.tables[i]
		if !untouched(table) && !options.unplayed[table.ID] || !f.pool.sitsAt(table) {
			continue
		}
		seats := make([]uuid.UUID, len(table.Seats))
		for seat, id := range table.Seats {
			seats[seat] = replacement(id)
		}
		changed, staying := !slices.Equal(seats, table.Seats), childrenAt(seats)
		switch {
		case len(staying) == 1:
			if len(seats) > 2 {
				seats = []uuid.UUID{staying[0], uuid.Nil}
			}
			if f.pool.members[staying[0]] {
				f.open = append(f.open, opening{child: staying[0], table: table, seats: seats, left: changed})
			} else {
				// The leaver had changed division, so this pool has no partner for the child who stays.
				f.replace(table, seats)
			}
		case changed && len(staying) == 0:
			f.edit.void = append(f.edit.void, table.ID)
		case changed:
			f.replace(table, staying)
		}
	}
	for _, id := range f.round.byes {
		if !f.pool.members[id] {
			continue
		}
		child := replacement(id)
		if child != id {
			f.edit.dropByes = append(f.edit.dropByes, id)
		}
		if child == uuid.Nil {
			continue
		}
		if child != id {
			f.edit.addByes = append(f.edit.addByes, child)
		}
		f.open = append(f.open, opening{child: child, seats: []uuid.UUID{child, uuid.Nil}})
	}
}

// pairTheRest finds those whose partner left a new one among themselves or the
// byes. The last of them gets a bye or a stand-in.
func (f *filling) pairTheRest() {
	for {
		first := slices.IndexFunc(f.open, func(o opening) bool { return o.left })
		if first < 0 {
			return
		}
		o := f.open[first]
		f.open = slices.Delete(f.open, first, first+1)
		var free []uuid.UUID
		for _, other := range f.open {
			if other.left || other.table == nil {
				free = append(free, other.child)
			}
		}
		switch {
		case len(free) > 0:
			partner := free[f.bestPartner(o.child, free)]
			i := slices.IndexFunc(f.open, func(other opening) bool { return other.child == partner })
			f.giveUp(f.open[i])
			f.open = slices.Delete(f.open, i, i+1)
			f.seat(o, partner)
		case f.pool.odd == seating.Bye && len(f.pool.attending(f.round.number)) > 1:
			f.giveUp(o)
			f.edit.addByes = append(f.edit.addByes, o.child)
		default:
			f.seat(o, uuid.Nil)
		}
	}
}

// partnersWeighed bounds the search for a partner, which finds no perfect one where all share a school.
const partnersWeighed = 200

// bestPartner picks by the seating's own wishes, in their order of weight.
func (f *filling) bestPartner(id uuid.UUID, candidates []uuid.UUID) int {
	child := f.known[id]
	best, least := 0, -1
	for i, otherID := range candidates {
		other, cost := f.known[otherID], 0
		for _, unmet := range []bool{
			f.met[[2]uuid.UUID{id, otherID}],
			child.Division != other.Division,
			child.Family != "" && child.Family == other.Family,
			child.School != "" && child.School == other.School,
		} {
			if cost *= 2; unmet {
				cost++
			}
		}
		if least < 0 || cost < least {
			best, least = i, cost
		}
		if cost == 0 || i >= partnersWeighed {
			break
		}
	}
	return best
}

// seat gives an opening its partner, at the same table if it has one.
func (f *filling) seat(o opening, partner uuid.UUID) {
	o.seats[slices.Index(o.seats, uuid.Nil)] = partner
	if o.table != nil {
		f.replace(o.table, o.seats)
		return
	}
	f.giveUp(o)
	table := newTable{seats: o.seats, rules: f.pool.rulesJSON}
	if i := slices.IndexFunc(f.round.tables, func(t store.TablesRow) bool {
		return !slices.ContainsFunc(childrenAt(t.Seats), func(id uuid.UUID) bool { return !f.pool.members[id] })
	}); i >= 0 {
		table.like = f.round.tables[i].ID
	}
	f.edit.seat = append(f.edit.seat, table)
}

func (f *filling) replace(table *store.TablesRow, seats []uuid.UUID) {
	f.edit.void = append(f.edit.void, table.ID)
	f.edit.seat = append(f.edit.seat, newTable{seats: seats, like: table.ID, number: table.Number})
}

// giveUp frees a child from the table or the bye that they have.
func (f *filling) giveUp(o opening) {
	if o.table != nil {
		f.edit.void = append(f.edit.void, o.table.ID)
		return
	}
	f.edit.dropByes = append(f.edit.dropByes, o.child)
	f.edit.addByes = slices.DeleteFunc(f.edit.addByes, func(id uuid.UUID) bool { return id == o.child })
}
