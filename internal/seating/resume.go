package seating

import (
	"slices"

	"github.com/google/uuid"
)

func isFirstDraw(req Request) bool {
	return len(req.History) == 0 &&
		!slices.ContainsFunc(req.Upcoming, func(u Upcoming) bool { return u.Previous != nil })
}

// resumeFirstDraw repeats the draw of the whole tournament from the seed. If
// every round seated so far agrees with it, it returns the rest of that draw.
// So seating one round at a time gives the same rounds as seating all at once.
func resumeFirstDraw(req Request, p *pool) ([][]table, bool) {
	if isFirstDraw(req) || len(req.Upcoming) == 0 {
		return nil, false
	}
	whole := req
	whole.History, whole.Upcoming = nil, nil
	var seated [][]table
	for _, round := range req.History {
		tables, complete := p.readRound(round)
		if !complete {
			return nil, false
		}
		seated = append(seated, tables)
		whole.Upcoming = append(whole.Upcoming, Upcoming{Away: p.missingFrom(tables)})
	}
	for r, u := range req.Upcoming {
		var tables []table
		if u.Previous != nil {
			var complete bool
			tables, complete = p.readRound(*u.Previous)
			if !complete || len(p.ids)-len(p.missingFrom(tables)) != p.rounds[r].attending {
				return nil, false
			}
		}
		seated = append(seated, tables)
		whole.Upcoming = append(whole.Upcoming, Upcoming{Away: u.Away})
	}

	draw := newPool(whole).solve().tables
	for r, tables := range seated {
		if tables != nil && !p.sameTables(tables, draw[r]) {
			return nil, false
		}
	}
	return draw[len(req.History):], true
}

func (p *pool) missingFrom(tables []table) []uuid.UUID {
	seated := make([]bool, len(p.ids))
	for _, t := range tables {
		for c := range t.children {
			seated[c] = true
		}
	}
	var missing []uuid.UUID
	for c, id := range p.ids {
		if !seated[c] {
			missing = append(missing, id)
		}
	}
	return missing
}

// sameTables ignores the order of the tables, but not the order of their seats.
func (p *pool) sameTables(a, b []table) bool {
	if len(a) != len(b) {
		return false
	}
	byFirstChild := make([]table, len(p.ids))
	for _, t := range a {
		byFirstChild[t.firstChild()] = t
	}
	return !slices.ContainsFunc(b, func(t table) bool { return byFirstChild[t.firstChild()] != t })
}
