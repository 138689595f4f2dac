package tournament

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"contig/internal/store"
)

// notes says which of a round's games are not where an organizer would look for them.
func (f *floor) notes(tables []store.TablesRow) []string {
	notes := []string{}
	runs := map[*pool][][]string{} // each pool's tables, split wherever another pool's come between
	var previous *pool
	for _, t := range tables {
		p, fixed := f.home(t.Seats), f.fixedTables(t.Seats)
		for _, table := range fixed {
			if table != t.Number {
				notes = append(notes, fmt.Sprintf("%s keeps table %d, but plays at table %d in this round.", f.keptFor[table].Name, table, t.Number))
			}
		}
		if slices.Contains(fixed, t.Number) {
			continue
		}
		if p != previous {
			runs[p], previous = append(runs[p], nil), p
		}
		run := &runs[p][len(runs[p])-1]
		*run = append(*run, strconv.Itoa(t.Number))
	}
	for _, p := range f.pools {
		if len(runs[p]) < 2 || p.room != "" {
			continue
		}
		slices.SortStableFunc(runs[p], func(a, b []string) int { return cmp.Compare(len(b), len(a)) })
		strays, subject := slices.Concat(runs[p][1:]...), "Table %s is"
		if len(strays) > 1 {
			subject = "Tables %s are"
		}
		notes = append(notes, fmt.Sprintf(subject+" away from the other tables of %s, because none nearer was free.", inWords(strays), inWords(p.divisions)))
	}
	return notes
}
