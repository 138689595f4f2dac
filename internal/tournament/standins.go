package tournament

import (
	"cmp"
	"slices"

	"github.com/google/uuid"

	"contig/internal/game/engine"
	"contig/internal/tournament/seating"
)

// How strong a pool's claim to a stand-in is, strongest first. Those that have
// one keep it, so that an absence in one pool does not reseat another.
const (
	claimAlone   = iota // a child who has nobody else to play
	claimSeated         // the pool has a stand-in in a game that is not over
	claimNew            // the pool has an odd number of children
	claimHasTrio        // it has an odd number, and a trio for them
	claimNone
)

// shareStandIns keeps to the number of stand-ins that the tournament has. A pool
// that gets none seats its odd child in a trio. A child who is alone has no trio
// to join, and gets a stand-in whatever the number.
func (d *day) shareStandIns(pools []*pool) {
	if d.row.StandIns == nil || d.row.OddPlayer != string(seating.StandIn) {
		return
	}
	claims := make(map[*pool]int, len(pools))
	for _, p := range pools {
		claims[p] = d.claimOf(p)
	}
	inOrder := slices.SortedStableFunc(slices.Values(pools), func(a, b *pool) int { return cmp.Compare(claims[a], claims[b]) })
	for i, p := range inOrder {
		claim := claims[p]
		// A stand-in who has come free is no reason to break up a trio whose sheets are printed.
		before := findPool(d.poolsBefore, p.key)
		settled := claim == claimHasTrio && before != nil && before.odd == seating.Trio && before.standIns == *d.row.StandIns
		if p.standIns = *d.row.StandIns; settled || i >= p.standIns && claim != claimAlone && claim != claimNone {
			p.odd = seating.Trio
		}
	}
}

// oddInPlay is what becomes of a child whose partner leaves a round that has started. It is too
// late for a trio, so where every stand-in is taken the child has a bye.
func (d *day) oddInPlay(p *pool) seating.Odd {
	if limit := d.row.StandIns; limit != nil && p.odd == seating.Trio && (*limit == 0 || d.row.OddPlayer == string(seating.StandIn)) {
		return seating.Bye
	}
	return p.odd
}

func (d *day) claimOf(p *pool) int {
	claim := claimNone
	for number := max(d.lastStarted(), 1); number <= d.row.RoundCount; number++ {
		if children := len(p.attending(number)); children == 1 {
			return claimAlone
		} else if children%2 == 1 {
			claim = claimNew
		}
	}
	for _, r := range d.rounds[max(d.lastStarted()-1, 0):] {
		for _, table := range r.tables {
			standIn, trio := slices.Contains(table.Seats, uuid.Nil), len(table.Seats) > 2
			switch {
			case !standIn && !trio || table.Status == engine.StatusComplete || !p.sitsAt(&table):
			case standIn && (claim != claimNone || r.number == d.lastStarted()):
				return claimSeated
			case trio && claim == claimNew:
				claim = claimHasTrio
			}
		}
	}
	return claim
}
