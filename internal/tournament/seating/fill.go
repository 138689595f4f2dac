package seating

import (
	"slices"

	"github.com/google/uuid"
)

// Started is one pool's part of a round that is being played, after children
// have left or arrived. Plan would be free to move anyone, but here children are
// already sitting down, so Fill changes only the tables that have a gap.
type Started struct {
	// Children are the pool's children who attend the round now, in roster order.
	Children []Child
	// Others are children of other pools who attend the round, and may share a
	// table with a child who has changed division. Anyone at a table who is in
	// neither list has left.
	Others  []uuid.UUID
	History []Round // the rounds before this one
	Tables  []StartedTable
	Byes    []uuid.UUID
	Odd     Odd
	// Substitute takes Leaver's place, if Substitute has none yet.
	Leaver, Substitute uuid.UUID
	// NewTables seats those for whom there is no gap, who would otherwise wait.
	NewTables bool
}

// StartedTable is one game of a started round.
type StartedTable struct {
	Seats []uuid.UUID // as in Table
	Begun bool        // the game has been played in, so it stays as it is, whoever has left
	// MayHaveBegun keeps the game as Begun does, and lists it in Changes.Spared if it would have changed.
	MayHaveBegun bool
}

// Changes are what Fill does to a round. A table is never altered: it is
// removed, and another may be added in its place.
type Changes struct {
	Remove            []int // indexes in Started.Tables
	Add               []AddedTable
	DropByes, AddByes []uuid.UUID
	Spared            []int // the tables that it is worth asking about
}

// AddedTable is a new game in a started round.
type AddedTable struct {
	Seats []uuid.UUID
	// Replaces is the index of the removed table whose place this one takes. It
	// is nil for children who had no table, and so need one of their own.
	Replaces *int
}

// Fill takes children who have left out of the games that have not begun, and
// puts children who have no place into a leaver's seat, a stand-in's or a bye's.
// Those for whom there is no such seat are left waiting.
func Fill(round Started) Changes {
	past := newPool(Request{Children: round.Children, History: round.History}).newSchedule(nil)
	round.Tables = slices.Clone(round.Tables)
	var spared []int
	// Sparing one table may send a child to another, which must then be spared in turn.
	for {
		changes, known := fill(round, past), len(spared)
		for _, i := range changes.Remove {
			if round.Tables[i].MayHaveBegun {
				round.Tables[i].Begun, spared = true, append(spared, i)
			}
		}
		if len(spared) == known {
			slices.Sort(spared)
			changes.Spared = spared
			return changes
		}
	}
}

func fill(round Started, past *schedule) Changes {
	f := filler{Started: round, past: past}
	seated := map[uuid.UUID]bool{}
	for _, t := range round.Tables {
		for _, id := range t.Seats {
			seated[id] = true
		}
	}
	for _, id := range round.Byes {
		seated[id] = true
	}
	f.waiting = slices.DeleteFunc(slices.Clone(f.past.ids), func(id uuid.UUID) bool { return seated[id] })

	f.findOpenings()
	f.seatWaiting(true)
	f.seatWaiting(false)
	f.pairTheRest()
	if round.NewTables {
		f.addTables()
	}
	return f.changes
}

// filler is Fill's work in hand.
type filler struct {
	Started
	past    *schedule // knows who has met, and who shares a division, family or school
	changes Changes
	open    []opening
	waiting []uuid.UUID // attending, with no place
}

// opening is a child who could take a partner.
type opening struct {
	child       uuid.UUID
	table       *int        // the index of the child's table, or nil for a bye
	seats       []uuid.UUID // with uuid.Nil where the partner goes
	partnerLeft bool        // false for a child who has had a bye or a stand-in all along
}

func (f *filler) inPool(id uuid.UUID) bool {
	_, ok := f.past.index[id]
	return ok
}

// successor is who now holds a child's place: the same child, a substitute, or uuid.Nil for nobody.
func (f *filler) successor(id uuid.UUID) uuid.UUID {
	if id == uuid.Nil || f.inPool(id) || slices.Contains(f.Others, id) {
		return id
	}
	if i := slices.Index(f.waiting, f.Substitute); id == f.Leaver && i >= 0 {
		f.waiting = slices.Delete(f.waiting, i, i+1)
		return f.Substitute
	}
	return uuid.Nil
}

// findOpenings removes those who have left, and lists the children who are then alone.
func (f *filler) findOpenings() {
	for i, t := range f.Tables {
		if t.Begun {
			continue
		}
		seats := make([]uuid.UUID, len(t.Seats))
		for seat, id := range t.Seats {
			seats[seat] = f.successor(id)
		}
		changed, staying := !slices.Equal(seats, t.Seats), ChildrenAt(seats)
		switch {
		case len(staying) == 1:
			if len(seats) > 2 {
				seats = []uuid.UUID{staying[0], uuid.Nil}
			}
			if f.inPool(staying[0]) {
				f.open = append(f.open, opening{child: staying[0], table: &i, seats: seats, partnerLeft: changed})
			} else {
				// The leaver had changed division, so this pool has no partner for the child who stays.
				f.replace(i, seats)
			}
		case changed && len(staying) == 0:
			f.changes.Remove = append(f.changes.Remove, i)
		case changed:
			f.replace(i, staying)
		}
	}
	for _, id := range f.Byes {
		child := f.successor(id)
		if child != id {
			f.changes.DropByes = append(f.changes.DropByes, id)
		}
		if child == uuid.Nil {
			continue
		}
		if child != id {
			f.changes.AddByes = append(f.changes.AddByes, child)
		}
		f.open = append(f.open, opening{child: child, seats: []uuid.UUID{child, uuid.Nil}})
	}
}

// seatWaiting gives waiting children to those whose partner left, or else to the other openings.
func (f *filler) seatWaiting(partnerLeft bool) {
	f.open = slices.DeleteFunc(f.open, func(o opening) bool {
		if o.partnerLeft != partnerLeft || len(f.waiting) == 0 {
			return false
		}
		i := f.bestPartner(o.child, f.waiting)
		f.seat(o, f.waiting[i])
		f.waiting = slices.Delete(f.waiting, i, i+1)
		return true
	})
}

// pairTheRest finds those whose partner left a new one among themselves or the
// byes. The last of them gets a bye or a stand-in.
func (f *filler) pairTheRest() {
	for {
		first := slices.IndexFunc(f.open, func(o opening) bool { return o.partnerLeft })
		if first < 0 {
			return
		}
		o := f.open[first]
		f.open = slices.Delete(f.open, first, first+1)
		var free []uuid.UUID
		for _, other := range f.open {
			if other.partnerLeft || other.table == nil {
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
		case f.Odd == Bye && len(f.past.ids) > 1:
			f.giveUp(o)
			f.changes.AddByes = append(f.changes.AddByes, o.child)
		default:
			f.seat(o, uuid.Nil)
		}
	}
}

// addTables pairs those who are still waiting. The last of them gets a stand-in, since a bye would score without a game.
func (f *filler) addTables() {
	for len(f.waiting) > 0 {
		seats := []uuid.UUID{f.waiting[0], uuid.Nil}
		if f.waiting = f.waiting[1:]; len(f.waiting) > 0 {
			i := f.bestPartner(seats[0], f.waiting)
			seats[1] = f.waiting[i]
			f.waiting = slices.Delete(f.waiting, i, i+1)
		}
		f.changes.Add = append(f.changes.Add, AddedTable{Seats: seats})
	}
}

// partnersWeighed bounds the search for a partner, since there may be no perfect one to end it.
const partnersWeighed = 200

// bestPartner returns the index of the first candidate who costs least, by the same wishes as Plan.
func (f *filler) bestPartner(id uuid.UUID, candidates []uuid.UUID) int {
	best, least := 0, cost{}
	for i, candidate := range candidates {
		a, b := f.past.index[id], f.past.index[candidate]
		var c cost
		c[noRematch] = int32(min(f.past.met.count(a, b), 1))
		f.past.addCompany(&c, a, b, 1)
		if i == 0 || c.less(least) {
			best, least = i, c
		}
		if c.meetsAllWishes() || i >= partnersWeighed {
			break
		}
	}
	return best
}

// seat gives an opening its partner, at the same table if it has one.
func (f *filler) seat(o opening, partner uuid.UUID) {
	o.seats[slices.Index(o.seats, uuid.Nil)] = partner
	f.giveUp(o)
	f.changes.Add = append(f.changes.Add, AddedTable{Seats: o.seats, Replaces: o.table})
}

func (f *filler) replace(table int, seats []uuid.UUID) {
	f.changes.Remove = append(f.changes.Remove, table)
	f.changes.Add = append(f.changes.Add, AddedTable{Seats: seats, Replaces: &table})
}

// giveUp frees a child from the table or the bye that they have.
func (f *filler) giveUp(o opening) {
	if o.table != nil {
		f.changes.Remove = append(f.changes.Remove, *o.table)
		return
	}
	f.changes.DropByes = append(f.changes.DropByes, o.child)
	f.changes.AddByes = slices.DeleteFunc(f.changes.AddByes, func(id uuid.UUID) bool { return id == o.child })
}
