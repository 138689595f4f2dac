package tournament

import (
	"cmp"
	"slices"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/store"
)

// numbering is one round's tables while its new games are being given theirs.
type numbering struct {
	*floor
	taken map[int]bool
	// owner is the pool at each table. A game at a fixed table has none, since it says nothing of where its pool sits.
	owner map[int]*pool
}

// number gives each new game a table: a child's fixed one, or else the one that it
// asks for, or else one where a child of it already sat, or else the free one that
// best keeps its pool together. It moves no game that is staying, since that would
// void the sheets of children who had no part in the change.
func (f *floor) number(games []newTable, staying []store.TablesRow, were map[uuid.UUID]spot) []shortage {
	n := numbering{floor: f, taken: map[int]bool{0: true}, owner: map[int]*pool{}}
	for _, t := range staying {
		n.take(t.Number, t.Seats)
	}
	asked := make([]int, len(games))
	for i := range games {
		asked[i], games[i].number = games[i].number, 0
	}
	for i := range games {
		n.try(&games[i], f.fixedTables(games[i].seats)...)
	}
	for i := range games {
		if f.suits(f.home(games[i].seats), asked[i]) {
			n.try(&games[i], asked[i])
		}
	}
	waiting := map[*pool][]*newTable{}
	for i := range games {
		n.try(&games[i], f.formerTables(games[i].seats, were)...)
		if p := f.home(games[i].seats); games[i].number == 0 {
			waiting[p] = append(waiting[p], &games[i])
		}
	}

	var short []shortage
	for _, p := range f.pools {
		if len(waiting[p]) == 0 {
			continue
		}
		lacking := n.place(p, waiting[p])
		if i := slices.IndexFunc(short, func(s shortage) bool { return s.room.Name == p.room }); i >= 0 {
			short[i].lacking += lacking
		} else if lacking > 0 {
			short = append(short, shortage{f.room(p), lacking})
		}
	}
	return short
}

func (n numbering) take(table int, seats []uuid.UUID) {
	n.taken[table] = true
	if !slices.Contains(n.fixedTables(seats), table) {
		n.owner[table] = n.home(seats)
	}
}

// try gives a game that has no table the first of these that is free.
func (n numbering) try(game *newTable, tables ...int) {
	for _, table := range tables {
		if game.number == 0 && !n.taken[table] {
			game.number = table
			n.take(table, game.seats)
		}
	}
}

// formerTables lists where a game's children sat before the edit, and may sit again.
// A child who has moved to another pool does not bring a table from among the old one's.
func (f *floor) formerTables(seats []uuid.UUID, were map[uuid.UUID]spot) []int {
	var tables []int
	for _, id := range seats {
		was := were[id].table
		if was == nil || !f.suits(f.poolOf[id], was.Number) {
			continue
		}
		left := func(old *pool) bool {
			return old.key != f.poolOf[id].key && old.members[id] && findPool(f.pools, old.key) != nil
		}
		if !slices.ContainsFunc(f.d.poolsBefore, left) {
			tables = append(tables, was.Number)
		}
	}
	return tables
}

// place gives a pool's games free tables, a division at a time, and returns how many are left without.
func (n numbering) place(p *pool, games []*newTable) int {
	position := func(game *newTable) int { return n.firstDivision(game.seats) }
	if len(p.divisions) > 1 {
		slices.SortStableFunc(games, func(a, b *newTable) int { return cmp.Compare(position(a), position(b)) })
	}
	gaps, kept := n.gaps(p, len(games))
	slices.SortStableFunc(gaps, func(a, b gap) int { return slices.Compare(a.rank(p, len(games)), b.rank(p, len(games))) })
	var free []int
	for _, g := range gaps {
		if g.above == p && g.below != p {
			slices.Reverse(g.tables)
		}
		free = append(free, g.tables...)
	}
	free = append(free, kept...)
	free = free[:min(len(free), len(games))]
	slices.Sort(free)
	for i, table := range free {
		n.try(games[i], table)
	}
	return len(games) - len(free)
}

// firstDivision is the position of the earliest division that has a child in these seats.
func (f *floor) firstDivision(seats []uuid.UUID) int {
	first := MaxDivisions
	for _, id := range seats {
		if child := f.d.byID[id]; child != nil {
			first = min(first, f.d.division(*child.DivisionID).Position)
		}
	}
	return first
}

// gap is a run of free tables in one room.
type gap struct {
	tables       []int
	room         string
	below, above *pool // whose games are next to it in that room, if anyone's
}

// rank orders the gaps for a pool that needs so many tables, the best lowest.
func (g gap) rank(p *pool, need int) []int {
	var place, nowhere, small int
	switch {
	case g.above == p && (g.below == p || g.below == nil): // no other pool is next to it
	case g.below == p:
		place = 1
	case g.above == p:
		place = 2
	case g.below == nil || g.below != g.above:
		place = 3
		if len(g.tables) < need {
			small = 1
		}
	default: // in the midst of another pool
		place = 4
	}
	// Where there are rooms, a number outside them all may have no table behind it.
	if g.room == "" {
		nowhere = 1
	}
	return []int{nowhere, place, small}
}

// gaps lists the free tables that a pool may use, and apart from them the fixed ones whose children are not using them.
func (n numbering) gaps(p *pool, need int) (gaps []gap, kept []int) {
	first, last := n.room(p).FirstTable, n.room(p).LastTable
	if p.room == "" {
		first = 1
		for table := range n.taken {
			last = max(last, table)
		}
		for _, room := range n.rooms {
			last = max(last, room.LastTable)
		}
		last = min(last+need+len(n.keptFor), access.MaxTable)
	}
	var g gap
	end := func(above *pool, nextRoom string) {
		if g.above = above; len(g.tables) > 0 {
			gaps = append(gaps, g)
		}
		g = gap{room: nextRoom, below: above}
	}
	for table := first; table <= last; table++ {
		room := store.RoomOf(n.rooms, table)
		if room != g.room {
			end(nil, room)
		}
		switch {
		case n.owner[table] != nil:
			end(n.owner[table], room)
		case n.taken[table] || p.room == "" && n.claimed[room]:
		case n.keptFor[table] != nil:
			kept = append(kept, table)
		default:
			g.tables = append(g.tables, table)
		}
	}
	end(nil, "")
	return gaps, kept
}
