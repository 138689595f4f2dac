package seating

import "slices"

// Inside the package a child is an index into the roster.
const (
	standIn = -1 // the volunteer's seat
	nowhere = -1 // the index of something that does not exist
)

const maxSeats = 3

// table is a Table, or a bye when it has a single seat. Unused seats are zero,
// so that tables compare with ==.
type table struct {
	seats [maxSeats]int
	size  int
}

func pairOf(a, b int) table    { return table{[maxSeats]int{a, b}, 2} }
func trioOf(a, b, c int) table { return table{[maxSeats]int{a, b, c}, 3} }
func byeFor(c int) table       { return table{[maxSeats]int{c}, 1} }

// children yields the seats other than a stand-in's.
func (t *table) children(yield func(int) bool) {
	for _, c := range t.seats[:t.size] {
		if c != standIn && !yield(c) {
			return
		}
	}
}

func (t *table) childCount() int {
	n := 0
	for range t.children {
		n++
	}
	return n
}

func (t *table) firstChild() int {
	for c := range t.children {
		return c
	}
	return nowhere
}

func (t *table) isBye() bool { return t.size == 1 }

// isOdd reports whether the table's children count as the odd ones out.
func (t *table) isOdd() bool {
	return t.size != 2 || t.seats[0] == standIn || t.seats[1] == standIn
}

func (t *table) seatOf(c int) int { return slices.Index(t.seats[:t.size], c) }

// replacing returns a copy in which one child has taken another's seat.
func (t *table) replacing(leaves, arrives int) table {
	out := *t
	out.seats[t.seatOf(leaves)] = arrives
	return out
}

// startedBy returns a copy in which play begins at the given seat.
func (t *table) startedBy(seat int) table {
	out := table{size: t.size}
	for i := range t.size {
		out.seats[i] = t.seats[(seat+i)%t.size]
	}
	return out
}

// sameCompany reports whether two tables differ in seat order at most.
func (t *table) sameCompany(other *table) bool {
	if t.size != other.size {
		return false
	}
	for seat := range t.size {
		if other.seatOf(t.seats[seat]) == nowhere || t.seatOf(other.seats[seat]) == nowhere {
			return false
		}
	}
	return true
}

// meetings counts the games that each two children share. A small pool is
// searched hard and gets a grid; a grid for 10,000 children would take 200 MB,
// so a large pool gets a list of opponents for each child.
type meetings struct {
	children  int
	grid      []int16
	opponents [][]int32
}

const largestGrid = 256

func newMeetings(children, rounds int) meetings {
	m := meetings{children: children}
	if children <= largestGrid {
		m.grid = make([]int16, children*children)
		return m
	}
	m.opponents = make([][]int32, children)
	room := make([]int32, children*rounds)
	for c := range m.opponents {
		m.opponents[c] = room[c*rounds : c*rounds : (c+1)*rounds]
	}
	return m
}

func (m *meetings) count(a, b int) int {
	if m.opponents == nil {
		return int(m.grid[a*m.children+b])
	}
	n := 0
	for _, c := range m.opponents[a] {
		if int(c) == b {
			n++
		}
	}
	return n
}

func (m *meetings) add(a, b int) {
	if m.opponents == nil {
		m.grid[a*m.children+b]++
		m.grid[b*m.children+a]++
		return
	}
	m.opponents[a] = append(m.opponents[a], int32(b))
	m.opponents[b] = append(m.opponents[b], int32(a))
}

func (m *meetings) remove(a, b int) {
	if m.opponents == nil {
		m.grid[a*m.children+b]--
		m.grid[b*m.children+a]--
		return
	}
	m.opponents[a] = withoutOne(m.opponents[a], int32(b))
	m.opponents[b] = withoutOne(m.opponents[b], int32(a))
}

func withoutOne(list []int32, c int32) []int32 {
	last := len(list) - 1
	list[slices.Index(list, c)] = list[last]
	return list[:last]
}
