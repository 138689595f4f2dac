package seating_test

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"

	"contig/internal/tournament/seating"
)

func ready(numbers ...int) seating.StartedTable { return seating.StartedTable{Seats: ids(numbers...)} }

func begun(numbers ...int) seating.StartedTable {
	return seating.StartedTable{Seats: ids(numbers...), Begun: true}
}

func here(numbers ...int) []seating.Child {
	var children []seating.Child
	for _, n := range numbers {
		children = append(children, seating.Child{ID: id(n)})
	}
	return children
}

// fill returns the round after Fill's changes. A removed table leaves a nil, and further tables come last.
func fill(round seating.Started) (tables [][]uuid.UUID, byes []uuid.UUID) {
	changes := seating.Fill(round)
	for _, t := range round.Tables {
		tables = append(tables, t.Seats)
	}
	for _, i := range changes.Remove {
		tables[i] = nil
	}
	for _, t := range changes.Add {
		if t.Replaces != nil {
			tables[*t.Replaces] = t.Seats
		} else {
			tables = append(tables, t.Seats)
		}
	}
	byes = slices.DeleteFunc(slices.Clone(round.Byes), func(id uuid.UUID) bool { return slices.Contains(changes.DropByes, id) })
	return tables, append(byes, changes.AddByes...)
}

// showFilled writes "0 1 | 2 * | - | bye 4", where * is a stand-in and - a table that has gone.
func showFilled(tables [][]uuid.UUID, byes []uuid.UUID) string {
	numbers := func(ids []uuid.UUID) string {
		if ids == nil {
			return "-"
		}
		words := slices.Repeat([]string{"*"}, len(ids))
		for i, id := range ids {
			if id != uuid.Nil {
				words[i] = fmt.Sprint(binary.BigEndian.Uint32(id[12:]))
			}
		}
		return strings.Join(words, " ")
	}
	var parts []string
	for _, seats := range tables {
		parts = append(parts, numbers(seats))
	}
	if len(byes) > 0 {
		parts = append(parts, "bye "+numbers(byes))
	}
	return strings.Join(parts, " | ")
}

func TestFillSparesTablesThatMayHaveBegun(t *testing.T) {
	unseen := func(seats ...uuid.UUID) seating.StartedTable {
		return seating.StartedTable{Seats: seats, MayHaveBegun: true}
	}
	round := seating.Started{
		Children: here(0, 1, 2, 3, 4, 5, 6),
		Tables:   []seating.StartedTable{unseen(id(0), uuid.Nil), unseen(id(1), id(2)), unseen(id(3), uuid.Nil)},
	}
	if got := seating.Fill(round).Spared; !slices.Equal(got, []int{0, 2}) {
		t.Errorf("spared %v, want the stand-ins' tables", got)
	}
	for newTables, want := range map[bool]string{false: "0 * | 1 2 | 3 *", true: "0 * | 1 2 | 3 * | 4 5 | 6 *"} {
		if round.NewTables = newTables; showFilled(fill(round)) != want {
			t.Errorf("got %q, want %q", showFilled(fill(round)), want)
		}
	}
}

func TestFill(t *testing.T) {
	type round = seating.Started
	type tables = []seating.StartedTable
	two := tables{ready(0, 1), ready(2, 3)}
	for name, c := range map[string]struct {
		round round
		want  string
	}{
		"a stand-in takes a leaver's seat": {round{Children: here(1, 2, 3), Tables: two}, "* 1 | 2 3"},
		"or the partner has a bye":         {round{Children: here(1, 2, 3), Tables: two, Odd: seating.Bye}, "- | 2 3 | bye 1"},
		"but not the only child":           {round{Children: here(1), Tables: two, Odd: seating.Bye}, "* 1 | -"},
		"two who are left alone meet":      {round{Children: here(1, 2), Tables: two}, "2 1 | -"},
		"a bye becomes the partner":        {round{Children: here(1, 2, 3, 4), Tables: two, Byes: ids(4)}, "4 1 | 2 3"},
		"a trio becomes a pair":            {round{Children: here(0, 2), Tables: tables{ready(0, 1, 2)}}, "0 2"},
		"a game that has begun stays":      {round{Children: here(1, 2), Tables: tables{begun(0, 1)}}, "0 1"},
		"a latecomer replaces a stand-in":  {round{Children: here(0, 1), Tables: tables{ready(volunteer, 0)}}, "1 0"},
		"a latecomer joins a bye":          {round{Children: here(0, 1, 2, 3), Tables: two[:1], Byes: ids(2)}, "0 1 | 2 3"},
		"a latecomer with no seat waits":   {round{Children: here(0, 1, 2, 3, 4), Tables: two}, "0 1 | 2 3"},
		"a leaver's seat is filled first": {
			round{Children: here(0, 2, 3), Tables: tables{ready(0, volunteer), ready(1, 2)}}, "0 * | 3 2",
		},
		"a substitute takes the leaver's own seat": {
			round{Children: here(1, 3, 4), Tables: two, Leaver: id(2), Substitute: id(4)}, "* 1 | 4 3",
		},
		"a substitute takes the leaver's bye": {
			round{Children: here(0, 1, 3), Tables: two[:1], Byes: ids(2), Leaver: id(2), Substitute: id(3)}, "0 1 | bye 3",
		},
		"a child of another pool gets no partner from this one": {round{Children: here(2), Others: ids(1), Tables: two[:1]}, "* 1"},
	} {
		if got := showFilled(fill(c.round)); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestFillWeighsPartnersAsPlanDoes(t *testing.T) {
	children := []seating.Child{
		{ID: id(0), Division: "4", Family: "Lee", School: "Oak"},
		{ID: id(1), Division: "4"}, // has met child 0
		{ID: id(2), Division: "5"},
		{ID: id(3), Division: "4", Family: "Lee"},
		{ID: id(4), Division: "4", School: "Oak"},
		{ID: id(5), Division: "4"},
	}
	// Each candidate is better than all before it.
	for last := 1; last < len(children); last++ {
		got := showFilled(fill(seating.Started{
			Children: children[:last+1], History: []seating.Round{roundOf(at(0, 1))}, Tables: []seating.StartedTable{ready(0, 9)},
		}))
		if want := fmt.Sprint("0 ", last); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestFillLosesNobodyAndLeavesWholeTablesAlone(t *testing.T) {
	for seed := range scale(300) {
		random := seeded(seed)
		all := fromSchools(4+random.IntN(14), 3)
		round := seating.Started{Odd: oddModes[seed%len(oddModes)]}
		drawn := seating.Plan(request(all[:len(all)-2], 2, round.Odd, seed))
		round.History, round.Byes = drawn[:1], drawn[1].Byes
		attends := map[uuid.UUID]bool{}
		for _, child := range all {
			if attends[child.ID] = random.IntN(4) > 0; attends[child.ID] {
				round.Children = append(round.Children, child)
			}
		}
		for _, table := range drawn[1].Tables {
			round.Tables = append(round.Tables, seating.StartedTable{Seats: table.Seats, Begun: random.IntN(4) == 0})
		}

		tables, byes := fill(round)
		places := map[uuid.UUID]int{}
		for _, id := range slices.Concat(slices.Concat(tables...), byes) {
			places[id]++
		}
		inBegunGame := map[uuid.UUID]bool{}
		for i, was := range round.Tables {
			whole := !slices.ContainsFunc(was.Seats, func(id uuid.UUID) bool { return !attends[id] })
			if (whole || was.Begun) && !slices.Equal(tables[i], was.Seats) {
				t.Fatalf("seed %d: table %d changed in %s", seed, i, showFilled(tables, byes))
			}
			for _, id := range was.Seats {
				inBegunGame[id] = was.Begun
			}
		}
		for n, child := range all {
			want, mayWait := count(attends[child.ID] || inBegunGame[child.ID]), n >= len(all)-2
			if got := places[child.ID]; got > want || got < want && !mayWait {
				t.Fatalf("seed %d: child %d has %d places in %s", seed, n, got, showFilled(tables, byes))
			}
		}
	}
}
