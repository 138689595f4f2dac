package tournament

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/google/uuid"

	"contig/internal/game/engine"
	"contig/internal/store"
	"contig/internal/tools/names"
	"contig/internal/tools/problem"
	"contig/internal/tournament/seating"
)

// pool is the children who are seated together: one division, or several that
// name the same pool. It is a copy, so a command can compare before with after.
type pool struct {
	key           string
	divisions     []string // their names
	rules         engine.Rules
	rulesJSON     []byte
	odd           seating.Odd
	standIns      int // how many the whole tournament has, where it says
	balanceStarts bool
	room          string // where it plays, if that is set

	members  map[uuid.UUID]bool // whatever their status
	children []seating.Child    // those to seat, in roster order
	missed   map[uuid.UUID][]int
}

// pools groups the roster, in the order of the divisions.
func (d *day) pools() (pools []*pool, err error) {
	if !d.grouped.fits(d) {
		if pools, err = d.group(); err != nil {
			return nil, err
		}
		d.grouped = groupingOf(d, pools)
	}
	pools = make([]*pool, len(d.grouped.pools))
	for i, p := range d.grouped.pools {
		pools[i] = new(*p)
	}
	d.shareStandIns(pools)
	return pools, nil
}

// group makes the pools from the settings and the roster alone. Whatever it reads, grouping.fits must compare.
func (d *day) group() ([]*pool, error) {
	var pools []*pool
	ofDivision := map[uuid.UUID]*pool{}
	for _, division := range d.divisions {
		rules, rulesJSON, err := resolveRules(d.row.Rules, division.Rules)
		if err != nil {
			return nil, err
		}
		key := division.ID.String()
		if division.Pool != "" {
			key = "pool " + names.Key(division.Pool)
		}
		p := findPool(pools, key)
		if p == nil {
			p = &pool{
				key: key, rules: rules, rulesJSON: rulesJSON,
				odd: seating.Odd(d.row.OddPlayer), balanceStarts: d.row.FirstTurn == firstTurnBalanced,
				members: map[uuid.UUID]bool{}, missed: map[uuid.UUID][]int{},
			}
			pools = append(pools, p)
		} else if !p.rules.Equal(rules) {
			return nil, problem.BadDivisions.Errorf("The divisions in the pool %q sit together, so they need the same rules, and those of %q differ.", division.Pool, division.Name)
		}
		if p.room = cmp.Or(p.room, division.Room); division.Room != "" && division.Room != p.room {
			return nil, problem.BadDivisions.Errorf("The divisions in the pool %q sit together, so they need the same room, and that of %q differs.", division.Pool, division.Name)
		}
		ofDivision[division.ID], p.divisions = p, append(p.divisions, division.Name)
	}
	for _, player := range d.players {
		p := ofDivision[*player.DivisionID]
		p.members[player.ID] = true
		if seatable(player) {
			p.children = append(p.children, d.seatingChild(player))
			p.missed[player.ID] = player.MissedRounds
		}
	}
	return pools, nil
}

func findPool(pools []*pool, key string) *pool {
	if i := slices.IndexFunc(pools, func(p *pool) bool { return p.key == key }); i >= 0 {
		return pools[i]
	}
	return nil
}

func poolOf(pools []*pool, player uuid.UUID) *pool {
	return pools[slices.IndexFunc(pools, func(p *pool) bool { return p.members[player] })]
}

func (d *day) seatingChild(p *store.Player) seating.Child {
	child := seating.Child{ID: p.ID, Division: p.DivisionID.String(), Fixed: p.FixedTable != nil}
	if p.Family != "" {
		child.Family = FamilyKey(d.row.Salt, p.Family)
	}
	if p.SchoolID != nil {
		child.School = p.SchoolID.String()
	}
	return child
}

// attending lists the children to seat in a round.
func (p *pool) attending(round int) []uuid.UUID {
	if p == nil {
		return nil
	}
	var ids []uuid.UUID
	for _, child := range p.children {
		if !slices.Contains(p.missed[child.ID], round) {
			ids = append(ids, child.ID)
		}
	}
	return ids
}

// sameAs reports whether nothing that the seating depends on differs.
func (p *pool) sameAs(other *pool) bool {
	return other != nil && p.odd == other.odd && p.balanceStarts == other.balanceStarts && bytes.Equal(p.rulesJSON, other.rulesJSON) &&
		slices.EqualFunc(p.children, other.children, func(a, b seating.Child) bool {
			return a == b && slices.Equal(p.missed[a.ID], other.missed[b.ID])
		})
}

func (p *pool) sitsAt(table *store.TablesRow) bool {
	return slices.ContainsFunc(table.Seats, func(id uuid.UUID) bool { return p.members[id] })
}

// partOf is the tables and byes of a round that have any of the pool's children.
func (p *pool) partOf(r *round) seating.Round {
	var part seating.Round
	for i, table := range r.tables {
		if p.sitsAt(&r.tables[i]) {
			part.Tables = append(part.Tables, seating.Table{Seats: slices.Clone(table.Seats), Pinned: table.Pinned})
		}
	}
	for _, id := range r.byes {
		if p.members[id] {
			part.Byes = append(part.Byes, id)
		}
	}
	return part
}

// request asks for the seating of every round after the first keptRounds.
func (d *day) request(p *pool, keptRounds int) seating.Request {
	req := seating.Request{Children: p.children, Odd: p.odd, BalanceStarts: p.balanceStarts, Seed: d.row.Seed}
	req.Season, req.History = d.row.Kind == kindPracticeDay, d.seasonHistory(p)
	for _, r := range d.rounds[:keptRounds] {
		req.History = append(req.History, p.partOf(r))
	}
	for number := keptRounds + 1; number <= d.row.RoundCount; number++ {
		var upcoming seating.Upcoming
		for _, child := range p.children {
			if slices.Contains(p.missed[child.ID], number) {
				upcoming.Away = append(upcoming.Away, child.ID)
			}
		}
		if number <= len(d.rounds) {
			upcoming.Previous = new(p.partOf(d.rounds[number-1]))
			d.unpinFixed(upcoming.Previous)
		}
		req.Upcoming = append(req.Upcoming, upcoming)
	}
	return req
}

// unpinFixed frees a table made by hand whose children have since been given two fixed tables.
func (d *day) unpinFixed(r *seating.Round) {
	for i, table := range r.Tables {
		fixed := 0
		for _, id := range table.Seats {
			if child := d.byID[id]; child != nil && child.FixedTable != nil {
				fixed++
			}
		}
		r.Tables[i].Pinned = table.Pinned && fixed < 2
	}
}
