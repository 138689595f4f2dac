package seating

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// A proposal suggests tables for a round. It need not be complete or possible:
// draw takes what fits and seats everyone else.
type proposal func(round int) []table

func (p *pool) publishedTables(r int) []table { return p.rounds[r].published }

func noTables(int) []table { return nil }

// roundRobin proposes a round robin within each group, by the circle method:
// one seat stays put and the others turn a step each round.
func roundRobin(groups [][]int, random *rand.Rand) proposal {
	var circles [][]int
	for _, group := range groups {
		if len(group) < 2 {
			continue
		}
		circle := slices.Clone(group)
		shuffle(circle, random)
		if len(circle)%2 == 1 {
			circle = append(circle, nowhere)
		}
		circles = append(circles, circle)
	}
	return func(r int) []table {
		var tables []table
		for _, circle := range circles {
			turning := len(circle) - 1
			step := r % turning
			if still := circle[turning]; still != nowhere {
				tables = append(tables, pairOf(circle[step], still))
			}
			for i := 1; i <= turning/2; i++ {
				tables = append(tables, pairOf(circle[(step+i)%turning], circle[(step+turning-i)%turning]))
			}
		}
		return tables
	}
}

func (p *pool) everyone() [][]int { return [][]int{slices.Concat(p.divisions...)} }

// draw makes a complete schedule that follows a proposal where it can.
func (p *pool) draw(propose proposal, random *rand.Rand) *schedule {
	s := p.newSchedule(random)
	if p.settled > 0 {
		opening := roundRobin(p.everyone(), random)
		for r := range p.settled {
			s.addRound(s.complete(r, opening(r)))
		}
	}
	for r := p.settled; r < len(p.rounds); r++ {
		proposed := propose(r)
		s.addRound(s.complete(r, proposed))
		if len(proposed) == 0 {
			s.mix(r)
		}
	}
	return s
}

func (s *schedule) complete(r int, proposed []table) []table {
	st := &s.rounds[r]
	tables := append(make([]table, 0, len(st.pinned)+len(st.free)/2+1), st.pinned...)
	waiting := slices.Clone(st.isFree)
	var odd []table
	for _, t := range proposed {
		fits := !t.isOdd() || len(odd) == 0 && st.takesOdd(&t)
		for c := range t.children {
			fits = fits && waiting[c]
		}
		if !fits {
			continue
		}
		for c := range t.children {
			waiting[c] = false
		}
		if t.isOdd() {
			odd = append(odd, t)
		} else {
			tables = append(tables, t)
		}
	}

	loose := slices.DeleteFunc(slices.Clone(st.free), func(c int) bool { return !waiting[c] })
	tables, left := s.pairUp(tables, loose)
	switch {
	case left == nowhere:
		return append(tables, odd...)
	case st.odd == Bye:
		return append(tables, byeFor(left))
	case st.odd == Trio:
		last := &tables[len(tables)-1]
		*last = trioOf(last.seats[0], last.seats[1], left)
		return tables
	default:
		return append(tables, pairOf(left, standIn))
	}
}

// takesOdd reports whether the round needs an odd table of this kind.
func (st *roundToSeat) takesOdd(t *table) bool {
	switch {
	case len(st.free)%2 == 0:
		return false
	case st.odd == Bye:
		return t.isBye()
	case st.odd == Trio:
		return t.childCount() == 3
	default:
		return t.size == 2
	}
}

// pairUp appends tables for the loose children, and returns who is left over.
//
// It lines up each division by school and family, and pairs the first half of
// the line with the second. That splits every school that can be split, which
// a search would be slow to do where one school has half the children.
func (s *schedule) pairUp(tables []table, loose []int) ([]table, int) {
	shuffle(loose, s.random)
	turn := s.random.Uint64() | 1
	scatter := func(group int) uint64 { return uint64(group) * turn }
	slices.SortStableFunc(loose, func(a, b int) int {
		if s.division[a] != s.division[b] {
			return s.division[a] - s.division[b]
		}
		if s.school[a] != s.school[b] {
			return cmp.Compare(scatter(s.school[a]), scatter(s.school[b]))
		}
		return cmp.Compare(scatter(s.family[a]), scatter(s.family[b]))
	})

	var over []int
	for len(loose) > 0 {
		size := 1
		for size < len(loose) && s.division[loose[size]] == s.division[loose[0]] {
			size++
		}
		line := loose[:size]
		loose = loose[size:]
		if size%2 == 1 {
			i := s.leastOftenOdd(line)
			over = append(over, line[i])
			line = slices.Delete(line, i, i+1)
		}
		half := len(line) / 2
		for i := range half {
			tables = append(tables, pairOf(line[i], line[half+i]))
		}
	}
	shuffle(over, s.random)
	for ; len(over) > 1; over = over[2:] {
		tables = append(tables, pairOf(over[0], over[1]))
	}
	if len(over) == 0 {
		return tables, nowhere
	}
	return tables, over[0]
}

// leastOftenOdd returns an index into line, at random among equals.
func (s *schedule) leastOftenOdd(line []int) int {
	from := s.random.IntN(len(line))
	best := from
	for step := range line {
		if i := (from + step) % len(line); s.timesOdd[line[i]] < s.timesOdd[line[best]] {
			best = i
		}
	}
	return best
}

// mix makes random swaps that cost nothing. Without it, pairUp would have all
// of one school face all of another.
func (s *schedule) mix(r int) {
	for _, a := range s.rounds[r].free {
		b := pick(s.divisions[s.division[a]], s.random)
		if s.canSwap(r, a, b) && !(cost{}).less(s.swapCost(r, a, b)) {
			s.swap(r, a, b)
		}
	}
}

func shuffle[T any](list []T, random *rand.Rand) {
	random.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
}

func pick(list []int, random *rand.Rand) int { return list[random.IntN(len(list))] }
