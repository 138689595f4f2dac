package standings

import (
	"cmp"
	"slices"

	"github.com/google/uuid"
)

// A tiebreak reads one figure from a row.
type tiebreak struct {
	label      string // as it reads in a note
	figure     func(*Row) int
	fewestWins bool
	needsTurns bool // a game scored on paper does not have the figure
}

var tiebreaks = map[string]tiebreak{
	ByWins:      {label: "games won", figure: func(r *Row) int { return r.Wins }},
	ByBestRound: {label: "best round", figure: func(r *Row) int { return r.BestRound }},
	ByFewestZeros: {
		label: "fewest scoreless turns", figure: func(r *Row) int { return r.Zeros },
		fewestWins: true, needsTurns: true,
	},
}

type tiebreaker struct {
	names    []string
	playoffs []Playoff
}

// settle splits children on one total into the groups that share a place, best
// first. Each tiebreak looks only at those whom the earlier ones left together.
func (t tiebreaker) settle(level []*entry) [][]*entry {
	groups := [][]*entry{level}
	for i, name := range t.names {
		if rule, known := tiebreaks[name]; known && !slices.Contains(t.names[:i], name) {
			groups = splitTies(groups, func(tied []*entry) [][]*entry { return rule.split(name, tied) })
		}
	}
	return splitTies(groups, t.playOff)
}

func splitTies(groups [][]*entry, split func(tied []*entry) [][]*entry) [][]*entry {
	var out [][]*entry
	for _, group := range groups {
		if len(group) == 1 {
			out = append(out, group)
		} else {
			out = append(out, split(group)...)
		}
	}
	return out
}

func (rule tiebreak) split(name string, tied []*entry) [][]*entry {
	if rule.needsTurns && slices.ContainsFunc(tied, func(e *entry) bool { return e.paper }) {
		for _, e := range tied {
			e.noteTie(paperNote)
		}
		return [][]*entry{tied}
	}
	groups := splitBy(tied, func(a, b *entry) int {
		if rule.fewestWins {
			a, b = b, a
		}
		return cmp.Compare(rule.figure(&b.row), rule.figure(&a.row))
	})
	if len(groups) == 1 {
		return groups
	}
	figures := make([]int, len(groups))
	for i, group := range groups {
		figures[i] = rule.figure(&group[0].row)
	}
	for i, group := range groups {
		sentence := tiebreakNote(group[0].total, rule.label, figures[i], slices.Concat(figures[:i], figures[i+1:]))
		for _, e := range group {
			e.row.DecidedBy = new(name)
			e.noteTie(sentence)
		}
	}
	return groups
}

// playOff applies the latest play-off that was held at this total and that all
// the tied children took part in.
func (t tiebreaker) playOff(tied []*entry) [][]*entry {
	for index, playoff := range slices.Backward(t.playoffs) {
		if playoff.Total != tied[0].row.Exact {
			continue
		}
		finished := make(map[uuid.UUID]int, len(playoff.Order))
		for i, id := range slices.Backward(playoff.Order) {
			finished[id] = i + 1
		}
		if slices.ContainsFunc(tied, func(e *entry) bool { return finished[e.row.PlayerID] == 0 }) {
			continue
		}
		for _, e := range tied {
			e.row.DecidedBy, e.row.Playoff = new(ByPlayoff), index
			e.noteTie(playoffNote(e.total, finished[e.row.PlayerID], len(playoff.Order)))
		}
		return splitBy(tied, func(a, b *entry) int {
			return cmp.Compare(finished[a.row.PlayerID], finished[b.row.PlayerID])
		})
	}
	return [][]*entry{tied}
}
