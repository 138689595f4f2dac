package tournament

import (
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"contig/internal/store"
	"contig/internal/tools/problem"
	"contig/internal/tournament/seating"
)

// floor is where each game may be played, as the settings and the roster now have it.
//
// A pool that names a room plays only at that room's tables. Any other pool plays
// at the tables that are left: those of the rooms that no pool names, and then the
// numbers outside every room. A child's fixed table decides where that game is, and
// other games take it only when their room has no other. numbering.go chooses
// among the tables that this allows.
type floor struct {
	d       *day
	pools   []*pool
	poolOf  map[uuid.UUID]*pool
	rooms   []store.Room
	claimed map[string]bool       // the rooms that a pool names
	keptFor map[int]*store.Player // by table
}

func (d *day) floorFor(pools []*pool) *floor {
	f := &floor{
		d: d, pools: pools, rooms: d.row.Rooms,
		poolOf: make(map[uuid.UUID]*pool, len(d.players)), claimed: map[string]bool{}, keptFor: map[int]*store.Player{},
	}
	for _, p := range pools {
		if p.room != "" {
			f.claimed[p.room] = true
		}
		for id := range p.members {
			f.poolOf[id] = p
		}
	}
	for _, child := range d.players {
		if keepsTable(child) {
			f.keptFor[*child.FixedTable] = child
		}
	}
	return f
}

// keepsTable is true of an absent child too, who may yet come.
func keepsTable(child *store.Player) bool {
	return child.FixedTable != nil && child.Status != Withdrawn
}

// floor is the floor for a command, which is refused if it leaves a fixed table that cannot be honored.
func (d *day) floor() (*floor, error) {
	pools, err := d.pools()
	if err != nil {
		return nil, err
	}
	f := d.floorFor(pools)
	for _, child := range d.players {
		if !keepsTable(child) {
			continue
		}
		table, p := *child.FixedTable, f.poolOf[child.ID]
		if other := f.keptFor[table]; other != child {
			return nil, problem.InvalidInput.Errorf("%s and %s cannot both keep table %d, or they would play each other all day. Give one of them another table.", child.Name, other.Name, table)
		}
		if p.room != "" && !f.allows(p, table) {
			return nil, problem.InvalidInput.Errorf("%s cannot keep table %d, because %s plays in %s. Choose one of that room's tables for the child, or none.",
				child.Name, table, d.division(*child.DivisionID).Name, describeRoom(f.room(p)))
		}
	}
	return f, nil
}

// room is the room that a pool names. It has no tables if the pool names none.
func (f *floor) room(p *pool) store.Room {
	if i := slices.IndexFunc(f.rooms, func(room store.Room) bool { return room.Name == p.room }); i >= 0 {
		return f.rooms[i]
	}
	return store.Room{}
}

func (f *floor) allows(p *pool, table int) bool {
	if p.room != "" {
		return store.RoomOf(f.rooms, table) == p.room
	}
	return !f.claimed[store.RoomOf(f.rooms, table)]
}

// suits reports whether any game of a pool may have a table.
func (f *floor) suits(p *pool, table int) bool { return f.allows(p, table) && f.keptFor[table] == nil }

// home is the pool whose game this is.
func (f *floor) home(seats []uuid.UUID) *pool { return f.poolOf[seating.ChildrenAt(seats)[0]] }

// fixedTables lists the tables that a game's children keep, lowest first.
func (f *floor) fixedTables(seats []uuid.UUID) []int {
	var tables []int
	for _, id := range seats {
		if child := f.d.byID[id]; child != nil && child.FixedTable != nil && f.keptFor[*child.FixedTable] == child {
			tables = append(tables, *child.FixedTable)
		}
	}
	slices.Sort(tables)
	return tables
}

// fits reports whether a table is as good as any for a game.
func (f *floor) fits(seats []uuid.UUID, table int) bool {
	if fixed := f.fixedTables(seats); len(fixed) > 0 {
		return table == fixed[0]
	}
	return f.suits(f.home(seats), table)
}

// keepToFloor follows a change of rooms or fixed tables, in the rounds after the first keptRounds.
func (d *day) keepToFloor(ctx context.Context, keptRounds int) error {
	f, err := d.floor()
	if err != nil {
		return err
	}
	for _, r := range d.rounds[keptRounds:] {
		if e := f.movingMisplaced(r, edit{}); len(e.void) > 0 {
			if err := d.apply(ctx, r, e); err != nil {
				return err
			}
		}
	}
	return nil
}

// movingMisplaced adds to an edit the move of each game that is outside its room, away
// from a child's fixed table, or at a fixed table that its child needs in this round.
func (f *floor) movingMisplaced(r *round, e edit) edit {
	if len(f.claimed)+len(f.keptFor) == 0 {
		return e
	}
	voided := setOf(e.void)
	staying := slices.DeleteFunc(slices.Clone(r.tables), func(t store.TablesRow) bool { return voided[t.ID] })
	needed := map[int]bool{}
	need := func(seats []uuid.UUID) {
		if fixed := f.fixedTables(seats); len(fixed) > 0 {
			needed[fixed[0]] = true
		}
	}
	for _, t := range e.seat {
		need(t.seats)
	}
	for _, t := range staying {
		need(t.Seats)
	}
	for _, t := range staying {
		inPlace := f.allows(f.home(t.Seats), t.Number) && !needed[t.Number]
		if fixed := f.fixedTables(t.Seats); len(fixed) > 0 {
			inPlace = slices.Contains(fixed, t.Number)
		}
		if !inPlace {
			e.void = append(e.void, t.ID)
			e.seat = append(e.seat, newTable{seats: t.Seats, like: t.ID, pinned: t.Pinned})
		}
	}
	return e
}

// needApart refuses to seat two children together by hand who each keep a table.
func (d *day) needApart(tables ...newTable) error {
	f, err := d.floor()
	if err != nil {
		return err
	}
	for _, t := range tables {
		if fixed := f.fixedTables(t.seats); len(fixed) > 1 {
			return problem.InvalidInput.Errorf("%s keeps table %d and %s keeps table %d, so they cannot play each other.",
				f.keptFor[fixed[0]].Name, fixed[0], f.keptFor[fixed[1]].Name, fixed[1])
		}
	}
	return nil
}

// shortage is a room with more games than tables.
type shortage struct {
	room    store.Room
	lacking int
}

func (s shortage) words(round int) string {
	return fmt.Sprintf("There are too few tables in %s: round %d needs %d there. Give the room more tables, or move a division to another room.",
		describeRoom(s.room), round, tableCount(s.room)+s.lacking)
}

func (s shortage) refusal(round int) error {
	if s.room.Name == "" {
		return problem.RoomFull.Errorf("The rooms take up every table number, so each division needs a room.")
	}
	return problem.RoomFull.Errorf("The room is full, so nothing was changed. %s", s.words(round))
}

func tableCount(room store.Room) int { return room.LastTable - room.FirstTable + 1 }

func describeRoom(room store.Room) string {
	if room.FirstTable == room.LastTable {
		return fmt.Sprintf("%s (table %d)", room.Name, room.FirstTable)
	}
	return fmt.Sprintf("%s (tables %d to %d)", room.Name, room.FirstTable, room.LastTable)
}
