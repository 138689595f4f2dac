package seating_test

import (
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/uuid"

	"contig/internal/tournament/seating"
)

// This file judges seatings from the outside, and shares no code with the planner.

var oddModes = []seating.Odd{seating.StandIn, seating.Trio, seating.Bye}

func id(n int) uuid.UUID {
	u := uuid.UUID{0: 1}
	binary.BigEndian.PutUint32(u[12:], uint32(n))
	return u
}

func ids(numbers ...int) []uuid.UUID {
	out := make([]uuid.UUID, len(numbers))
	for i, n := range numbers {
		if n != volunteer {
			out[i] = id(n)
		}
	}
	return out
}

const volunteer = -1

func at(numbers ...int) seating.Table { return seating.Table{Seats: ids(numbers...)} }

func roundOf(tables ...seating.Table) seating.Round { return seating.Round{Tables: tables} }

func roster(n int) []seating.Child {
	children := make([]seating.Child, n)
	for i := range children {
		children[i].ID = id(i)
	}
	return children
}

// fromSchools deals the children out among that many schools.
func fromSchools(n, schools int) []seating.Child {
	children := roster(n)
	for i := range children {
		children[i].School = fmt.Sprint("school ", i%schools)
	}
	return children
}

func request(children []seating.Child, rounds int, odd seating.Odd, seed int) seating.Request {
	return seating.Request{
		Children: children, Upcoming: make([]seating.Upcoming, rounds),
		Odd: odd, BalanceStarts: true, Seed: int64(seed),
	}
}

// after returns req once the first fixed of rounds are history and the rest are published.
func after(req seating.Request, rounds []seating.Round, fixed int) seating.Request {
	req.Children = slices.Clone(req.Children)
	req.History = slices.Concat(req.History, rounds[:fixed])
	req.Upcoming = slices.Clone(req.Upcoming[fixed:])
	for r := range req.Upcoming {
		req.Upcoming[r].Previous = &rounds[fixed+r]
	}
	return req
}

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

func attending(req seating.Request, r int) []uuid.UUID {
	var here []uuid.UUID
	for _, child := range req.Children {
		if !slices.Contains(req.Upcoming[r].Away, child.ID) {
			here = append(here, child.ID)
		}
	}
	return here
}

// plan calls Plan and checks that every round seats exactly those who attend.
func plan(t *testing.T, req seating.Request) []seating.Round {
	t.Helper()
	rounds := seating.Plan(req)
	if len(rounds) != len(req.Upcoming) {
		t.Fatalf("got %d rounds, want %d", len(rounds), len(req.Upcoming))
	}
	for r, round := range rounds {
		times := map[uuid.UUID]int{}
		odd, pinned := len(round.Byes), false
		for _, child := range round.Byes {
			times[child]++
		}
		for _, table := range round.Tables {
			for _, child := range table.Seats {
				times[child]++
			}
			pinned = pinned || table.Pinned
			if len(table.Seats) != 2 || slices.Contains(table.Seats, uuid.Nil) {
				odd++
			}
		}
		standIns := times[uuid.Nil]
		delete(times, uuid.Nil)
		here := attending(req, r)
		if len(times) != len(here) || slices.ContainsFunc(here, func(c uuid.UUID) bool { return times[c] != 1 }) {
			t.Fatalf("seed %d: round %d does not seat each child once: %s", req.Seed, r+1, show(rounds))
		}
		want := [3]int{len(here) % 2, 0, 0}
		switch {
		case len(here) == 1 || req.Odd == seating.StandIn:
			want[1] = want[0]
		case req.Odd == seating.Bye:
			want[2] = want[0]
		}
		if got := [3]int{odd, standIns, len(round.Byes)}; got != want && !pinned {
			t.Fatalf("seed %d: round %d has %v odd places, stand-ins and byes, want %v", req.Seed, r+1, got, want)
		}
	}
	return rounds
}

func show(rounds []seating.Round) string {
	number := func(u uuid.UUID) string {
		if u == uuid.Nil {
			return " *"
		}
		return fmt.Sprint(" ", binary.BigEndian.Uint32(u[12:]))
	}
	text := ""
	for _, round := range rounds {
		text += "\n"
		for _, table := range round.Tables {
			for _, child := range table.Seats {
				text += number(child)
			}
			text += " |"
		}
		for _, child := range round.Byes {
			text += " bye" + number(child)
		}
	}
	return text
}

// faults counts what a whole tournament gets wrong, heaviest first.
type faults struct{ rematches, oddAgain, otherDivision, sameFamily, sameSchool, unevenStarts int }

func (f faults) list() []int {
	return []int{f.rematches, f.oddAgain, f.otherDivision, f.sameFamily, f.sameSchool, f.unevenStarts}
}

func pairKey(a, b uuid.UUID) [2]uuid.UUID {
	if slices.Compare(a[:], b[:]) > 0 {
		a, b = b, a
	}
	return [2]uuid.UUID{a, b}
}

func judge(children []seating.Child, rounds []seating.Round) faults {
	byID := map[uuid.UUID]seating.Child{}
	for _, child := range children {
		byID[child.ID] = child
	}
	var f faults
	met, odd, lead := map[[2]uuid.UUID]int{}, map[uuid.UUID]int{}, map[uuid.UUID]int{}
	for _, round := range rounds {
		for _, child := range round.Byes {
			f.oddAgain += odd[child]
			odd[child]++
		}
		for _, table := range round.Tables {
			for seat, child := range table.Seats {
				if child == uuid.Nil {
					continue
				}
				lead[child] += 2*count(seat == 0) - 1
				if len(table.Seats) == 3 || slices.Contains(table.Seats, uuid.Nil) {
					f.oddAgain += odd[child]
					odd[child]++
				}
				for _, mate := range table.Seats[:seat] {
					if mate == uuid.Nil {
						continue
					}
					f.rematches += met[pairKey(child, mate)]
					met[pairKey(child, mate)]++
					a, b := byID[child], byID[mate]
					f.otherDivision += count(a.Division != b.Division && a.Division != "" && b.Division != "")
					f.sameFamily += count(a.Family == b.Family && a.Family != "")
					f.sameSchool += count(a.School == b.School && a.School != "")
				}
			}
		}
	}
	for _, child := range children {
		f.unevenStarts += lead[child.ID] * lead[child.ID] / 4
	}
	return f
}

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

// changedTables counts the games and byes of after that before does not have.
func changedTables(before, after []seating.Round) int {
	changed := 0
	for r := range after {
		for _, table := range after[r].Tables {
			changed += count(!slices.ContainsFunc(before[r].Tables, func(old seating.Table) bool {
				return slices.Equal(old.Seats, table.Seats)
			}))
		}
		for _, child := range after[r].Byes {
			changed += count(!slices.Contains(before[r].Byes, child))
		}
	}
	return changed
}

// everyRound lists all the ways to seat these children, up to the order of
// seats, at tables whose every pair is allowed.
func everyRound(children []uuid.UUID, odd seating.Odd, allowed func(a, b uuid.UUID) bool) []seating.Round {
	if len(children) == 1 {
		return []seating.Round{roundOf(seating.Table{Seats: []uuid.UUID{children[0], uuid.Nil}})}
	}
	var all []seating.Round
	var seat func(waiting []uuid.UUID, round seating.Round)
	seat = func(waiting []uuid.UUID, round seating.Round) {
		if len(waiting) == 0 {
			all = append(all, round)
			return
		}
		with := func(seats ...uuid.UUID) {
			rest := slices.DeleteFunc(slices.Clone(waiting), func(c uuid.UUID) bool { return slices.Contains(seats, c) })
			seat(rest, seating.Round{Tables: append(slices.Clip(round.Tables), seating.Table{Seats: seats}), Byes: round.Byes})
		}
		first, isOdd := waiting[0], len(waiting)%2 == 1
		for i, second := range waiting[1:] {
			if !allowed(first, second) {
				continue
			}
			with(first, second)
			for _, third := range waiting[i+2:] {
				if isOdd && odd == seating.Trio && allowed(first, third) && allowed(second, third) {
					with(first, second, third)
				}
			}
		}
		if isOdd && odd == seating.StandIn {
			with(first, uuid.Nil)
		}
		if isOdd && odd == seating.Bye {
			seat(waiting[1:], seating.Round{Tables: round.Tables, Byes: waiting[:1]})
		}
	}
	seat(children, seating.Round{})
	return all
}

func pairsIn(round seating.Round) [][2]uuid.UUID {
	var pairs [][2]uuid.UUID
	for _, table := range round.Tables {
		for i, a := range table.Seats {
			for _, b := range table.Seats[:i] {
				if a != uuid.Nil && b != uuid.Nil {
					pairs = append(pairs, pairKey(a, b))
				}
			}
		}
	}
	return pairs
}
