package tournament

import (
	"bytes"
	"reflect"
	"slices"

	"contig/internal/store"
)

// grouping is the pools as they were last made, with what they were made from. A command
// asks for them many times, and comparing is far cheaper than making them again. It is
// a shallow copy, as found is, and the copies of a pool share its children.
type grouping struct {
	pools     []*pool
	row       store.Tournament
	divisions []store.Division
	players   []store.Player
}

func groupingOf(d *day, pools []*pool) grouping {
	g := grouping{pools: pools, row: d.row, divisions: slices.Clone(d.divisions), players: make([]store.Player, len(d.players))}
	for i, p := range d.players {
		g.players[i] = *p
	}
	return g
}

// fits reports whether the pools would come out the same now.
func (g *grouping) fits(d *day) bool {
	if g.players == nil || len(g.players) != len(d.players) || !bytes.Equal(g.row.Rules, d.row.Rules) ||
		g.row.OddPlayer != d.row.OddPlayer || g.row.FirstTurn != d.row.FirstTurn || !reflect.DeepEqual(g.divisions, d.divisions) {
		return false
	}
	for i, is := range d.players {
		if was := &g.players[i]; was.ID != is.ID || *was.DivisionID != *is.DivisionID || was.SchoolID != is.SchoolID || was.Family != is.Family ||
			was.FixedTable != is.FixedTable || seatable(was) != seatable(is) || !slices.Equal(was.MissedRounds, is.MissedRounds) {
			return false
		}
	}
	return true
}
