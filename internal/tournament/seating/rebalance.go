package seating

import "slices"

// The three wishes that a choice of starters bears on, as path lengths.
const (
	finalWeight int64 = 1 << 44
	moveWeight  int64 = 1 << 22
	earlyWeight int64 = 1
)

// Effort is counted in visits explored.
const (
	rebalanceBase       = 20_000
	finalEffortPerVisit = 40
	earlyEffortPerVisit = 2
)

// rebalancer evens out starts by passing them along. A child with one too many
// hands a start to a partner, who hands on one from another game, until it
// reaches someone who can take it. This is cycle cancelling in a flow network
// whose nodes are visits, so the final counts end as even as the tables allow.
type rebalancer struct {
	*starters
	effort   int
	searches int
	nodes    []pathNode
	queue    pathQueue
	explored []int
}

type pathNode struct {
	search   int // the search that last reached the node
	distance int64
	from     int
	across   bool // reached across a table, not along one child's games
	// hopeless holds, for a surplus and for a shortage, a gain too small to pay
	// for any path from here to the exit.
	hopeless [2]int64
}

func (st *starters) rebalance() {
	b := rebalancer{starters: st}
	b.evenOut(true, rebalanceBase+finalEffortPerVisit*len(st.visits))
	b.evenOut(false, rebalanceBase+earlyEffortPerVisit*len(st.visits))
}

func (b *rebalancer) evenOut(final bool, effort int) {
	b.effort = effort
	for again := true; again; {
		again = false
		for v := range b.visits {
			if b.effort > 0 && b.visits[v].last == final && unevenness(b.visits[v].lead) > 0 && b.passOn(v) {
				again = true
			}
		}
	}
}

func (b *rebalancer) after(v int) int {
	if b.visits[v].last {
		return b.exit()
	}
	return v + 1
}

// shiftCost is the cost of giving the child that many more starts up to v.
func (b *rebalancer) shiftCost(v, starts int) int64 {
	at := &b.visits[v]
	change := int64(unevenness(at.lead+2*starts) - unevenness(at.lead))
	if at.last {
		return change * finalWeight
	}
	return change * earlyWeight
}

// passOn moves the lead at an uneven visit one start toward even, if a path
// costs less than that gains. What travels is a spare start (surplus 1) or the
// lack of one (surplus -1).
func (b *rebalancer) passOn(uneven int) bool {
	if b.nodes == nil {
		b.nodes = make([]pathNode, len(b.visits)+1)
	}
	surplus, side := 1, 0
	if b.visits[uneven].lead < 0 {
		surplus, side = -1, 1
	}
	goal, gain := b.after(uneven), -b.shiftCost(uneven, -surplus)
	if goal == b.exit() && gain <= b.nodes[uneven].hopeless[side] {
		return false
	}

	b.searches++
	b.queue, b.explored = b.queue[:0], b.explored[:0]
	b.nodes[uneven].search, b.nodes[uneven].distance = b.searches, 0
	b.queue.push(queued{uneven, 0})
	for len(b.queue) > 0 {
		next := b.queue.pop()
		if next.distance > b.nodes[next.node].distance {
			continue
		}
		if next.node == goal {
			b.follow(uneven, goal, surplus)
			return true
		}
		b.effort--
		b.explored = append(b.explored, next.node)
		b.expand(next.node, surplus, gain)
	}
	if goal == b.exit() {
		for _, v := range b.explored {
			if b.nodes[v].distance < finalWeight {
				b.nodes[v].hopeless[side] = gain
			}
		}
	}
	return false
}

func (b *rebalancer) expand(v, surplus int, limit int64) {
	if v != b.exit() {
		b.reach(v, b.after(v), b.shiftCost(v, surplus), limit, false)
		if !b.isFirst(v) {
			b.reach(v, v-1, b.shiftCost(v-1, -surplus), limit, false)
		}
		b.crossTable(&b.games[b.visits[v].game], v, surplus, limit)
		return
	}
	b.effort -= len(b.visits) / 4
	for other := range b.visits {
		if b.visits[other].last {
			b.reach(v, other, b.shiftCost(other, -surplus), limit, false)
		}
	}
	for g := range b.games {
		if b.games[g].seatOf(v) != nowhere {
			b.crossTable(&b.games[g], v, surplus, limit)
		}
	}
}

func (g *game) seatOf(v int) int { return slices.Index(g.visits[:g.table.size], v) }

// crossTable lets v hand its start to a partner, or take the partner's.
func (b *rebalancer) crossTable(g *game, v, surplus int, limit int64) {
	if g.pinned {
		return
	}
	var voiding int64
	if g.published && g.starter == 0 {
		voiding = moveWeight * int64(g.table.childCount())
	}
	starter := g.visits[g.starter]
	for _, other := range g.visits[:g.table.size] {
		if other != v && (surplus > 0 && v == starter || surplus < 0 && other == starter) {
			b.reach(v, other, voiding, limit, true)
		}
	}
}

// reach is the relaxation of Dijkstra's algorithm. A step that gains counts as
// free, which can only understate what a path is worth.
func (b *rebalancer) reach(from, to int, length, limit int64, across bool) {
	distance := b.nodes[from].distance + max(length, 0)
	node := &b.nodes[to]
	if distance >= limit || node.search == b.searches && node.distance <= distance {
		return
	}
	node.search, node.distance, node.from, node.across = b.searches, distance, from, across
	b.queue.push(queued{to, distance})
}

// follow makes the changes along the path that the last search found.
func (b *rebalancer) follow(uneven, goal, surplus int) {
	b.visits[uneven].lead -= 2 * surplus
	for to := goal; to != uneven; to = b.nodes[to].from {
		from := b.nodes[to].from
		switch {
		case b.nodes[to].across:
			// One end may be the exit, which has the highest index and no game.
			g := &b.games[b.visits[min(from, to)].game]
			g.starter = g.seatOf(from)
			if surplus > 0 {
				g.starter = g.seatOf(to)
			}
		case from < to:
			b.visits[from].lead += 2 * surplus
		default:
			b.visits[to].lead -= 2 * surplus
		}
	}
}

type queued struct {
	node     int
	distance int64
}

// pathQueue is a binary heap, nearest first. container/heap would allocate for
// every entry.
type pathQueue []queued

func (q *pathQueue) push(entry queued) {
	heap := append(*q, entry)
	for i := len(heap) - 1; i > 0 && heap[i].distance < heap[(i-1)/2].distance; i = (i - 1) / 2 {
		heap[i], heap[(i-1)/2] = heap[(i-1)/2], heap[i]
	}
	*q = heap
}

func (q *pathQueue) pop() queued {
	heap := *q
	nearest, size := heap[0], len(heap)-1
	heap[0] = heap[size]
	for i, below := 0, 1; below < size; i, below = below, 2*below+1 {
		if below+1 < size && heap[below+1].distance < heap[below].distance {
			below++
		}
		if heap[i].distance <= heap[below].distance {
			break
		}
		heap[i], heap[below] = heap[below], heap[i]
	}
	*q = heap[:size]
	return nearest
}
