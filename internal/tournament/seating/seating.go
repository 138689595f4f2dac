// Package seating decides who sits with whom in one pool, and who starts.
// Plan seats the rounds that are still to come, and Fill mends one that is being played.
//
// It takes values and returns values. It knows nothing of scores, table
// numbers, storage or the clock, and its only source of chance is the seed.
package seating

import (
	"slices"

	"github.com/google/uuid"
)

// Odd says what happens to the child left over in a round.
type Odd string

// The ways to seat an odd number of children. Any other value means StandIn.
const (
	StandIn Odd = "stand_in" // an unranked volunteer fills the seat
	Trio    Odd = "trio"     // one table has three children
	Bye     Odd = "bye"      // one child sits the round out
)

// Child is someone to seat. Division, Family and School are opaque keys that
// are only compared for equality; "" means none.
type Child struct {
	ID                       uuid.UUID
	Division, Family, School string
	// Fixed marks a child who keeps one table all day, and so cannot go to another such child's.
	Fixed bool
}

// Table is one game.
type Table struct {
	// Seats is in playing order, starter first. uuid.Nil is a stand-in.
	Seats []uuid.UUID
	// Pinned marks a table set by hand. Plan keeps it as it is for as long as
	// all its children attend the round.
	Pinned bool
}

// ChildrenAt lists the children in a table's seats, without a stand-in.
func ChildrenAt(seats []uuid.UUID) []uuid.UUID {
	return slices.DeleteFunc(slices.Clone(seats), func(id uuid.UUID) bool { return id == uuid.Nil })
}

// Round is the seating of one round.
type Round struct {
	Tables []Table
	Byes   []uuid.UUID
}

// Upcoming is a round whose seating may still change.
type Upcoming struct {
	// Away lists the children who miss only this round.
	Away []uuid.UUID
	// Previous is the seating already published, or nil if there is none.
	Previous *Round
}

// Request describes one pool.
type Request struct {
	// Children are those to seat. The draw depends on their order and never on
	// the values of their ids, so a roster and a seed repeat a draw anywhere.
	// A nil or repeated id is ignored.
	Children []Child
	// History holds the fixed rounds. It may name children who have left, and
	// lack children who came late.
	History []Round
	// Upcoming holds all the remaining rounds. Leaving some out can lead to a
	// seating that forces rematches in them.
	Upcoming []Upcoming
	Odd      Odd
	// BalanceStarts makes the seat order matter: see Table.Seats.
	BalanceStarts bool
	Seed          int64
	// Season says that History spans a season. Taking turns at being the odd one out then comes before
	// avoiding rematches, or the child who never misses a week, and so has met everyone, would always sit out.
	Season bool
}

// Plan seats every upcoming round, and returns one Round for each. It never
// fails: a wish that cannot be met is given up, and Compromises names it.
//
// A table of Previous is changed only when one of its children is gone, when
// the odd place has to move, or for the sake of a heavier wish. A table that is
// kept also keeps its index, as far as the number of tables allows.
func Plan(req Request) []Round {
	p := newPool(req)
	return p.publish(p.plan(req), req.Upcoming)
}
