package seating

import (
	"slices"

	"github.com/google/uuid"
)

// The search is not exhaustive, so asking it twice could give two answers. This
// file keeps a later call from overturning what an earlier one published.

func (p *pool) plan(req Request) [][]table {
	if isFirstDraw(req) {
		return p.solve().tables
	}
	if tables, ok := p.resumeFirstDraw(req); ok {
		return tables
	}
	return p.sparePublished(req, p.lookAgain(req, p.solve()))
}

const maxSecondLooks = 6

// lookAgain treats a result as published and searches from it, until that finds
// nothing better. A later call with nothing changed repeats the last search.
func (p *pool) lookAgain(req Request, best outcome) [][]table {
	for range maxSecondLooks {
		if best.cost.meetsAllWishes() {
			break
		}
		again := req
		again.Upcoming = slices.Clone(req.Upcoming)
		for r, round := range p.publish(best.tables, req.Upcoming) {
			again.Upcoming[r].Previous = &round
		}
		next := newPool(again).solve()
		if !next.cost.beforeMoves().less(best.cost.beforeMoves()) {
			break
		}
		best = next
	}
	return best.tables
}

// sparePublished applies when the published rounds still seat everyone and
// undrawn rounds follow. Changing them must then avoid a rematch or a second
// odd place, or else improve both the whole plan and those rounds themselves.
// Otherwise a luckier draw of a later round could void printed games.
func (p *pool) sparePublished(req Request, found [][]table) [][]table {
	drawn := slices.IndexFunc(p.rounds, func(st roundToSeat) bool { return !st.drawn })
	if drawn < 1 || slices.ContainsFunc(p.rounds[drawn:], func(st roundToSeat) bool { return st.drawn }) {
		return found
	}
	var published [][]table
	changed := false
	for r := range drawn {
		if !p.rounds[r].isIntact() {
			return found
		}
		published = append(published, p.rounds[r].published)
		changed = changed || !p.sameTables(published[r], found[r])
	}
	if !changed {
		return found
	}

	rest := req
	rest.History = slices.Concat(req.History, p.publish(published, req.Upcoming))
	rest.Upcoming = req.Upcoming[drawn:]
	spared := slices.Concat(published, newPool(rest).solve().tables)
	ifChanged, ifSpared := p.fullCost(found), p.fullCost(spared)
	if ifChanged.before(ownDivision).less(ifSpared.before(ownDivision)) ||
		ifChanged.less(ifSpared) && p.fullCost(found[:drawn]).less(p.fullCost(published)) {
		return found
	}
	return spared
}

// isIntact reports whether the published tables are a whole seating of the round.
func (st *roundToSeat) isIntact() bool {
	seated, odd := 0, 0
	for _, t := range st.published {
		seated += t.childCount()
		if t.isOdd() && st.isFree[t.firstChild()] {
			if odd++; odd > 1 || !st.takesOdd(&t) {
				return false
			}
		}
	}
	return seated == st.attending
}

func isFirstDraw(req Request) bool {
	return len(req.History) == 0 &&
		!slices.ContainsFunc(req.Upcoming, func(u Upcoming) bool { return u.Previous != nil })
}

// resumeFirstDraw repeats the draw of the whole tournament from the seed. If
// every round seated so far agrees with it, it returns the rest of that draw.
// So seating one round at a time gives the same rounds as seating all at once.
func (p *pool) resumeFirstDraw(req Request) ([][]table, bool) {
	if len(req.Upcoming) == 0 {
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
