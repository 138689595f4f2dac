package seating_test

import (
	"reflect"
	"testing"

	"contig/internal/tournament/seating"
)

func TestCompromises(t *testing.T) {
	t.Parallel()
	mixed := []seating.Child{
		{ID: id(0), Division: "4", Family: "Lind", School: "Oak"},
		{ID: id(1), Division: "5", Family: "Lind", School: "Oak"},
		{ID: id(2), Division: "4", School: "Elm"},
		{ID: id(3), Division: "4", School: "Elm"},
	}
	for _, c := range []struct {
		name     string
		children []seating.Child
		earlier  []seating.Round
		round    seating.Round
		starts   bool
		want     []seating.Compromise
	}{
		{name: "empty keys match nothing", children: roster(4), round: roundOf(at(0, 1), at(2, 3)), starts: true},
		{name: "a school's own tournament", children: fromSchools(4, 1), round: roundOf(at(0, 1), at(2, 3))},
		{
			name: "heaviest kind first", children: mixed, round: roundOf(at(2, 3), at(0, 1)),
			want: []seating.Compromise{
				{Kind: "other_division", PlayerIDs: ids(0, 1)}, {Kind: "same_family", PlayerIDs: ids(0, 1)}, {Kind: "same_school", PlayerIDs: ids(2, 3)}, {Kind: "same_school", PlayerIDs: ids(0, 1)},
			},
		},
		{
			name: "all of a trio have met, and were odd", children: roster(5),
			earlier: []seating.Round{roundOf(at(0, 1, 2), at(3, 4))},
			round:   seating.Round{Tables: []seating.Table{at(2, 0), at(3, volunteer)}, Byes: ids(1)},
			want:    []seating.Compromise{{Kind: "rematch", PlayerIDs: ids(2, 0)}, {Kind: "odd_again", PlayerIDs: ids(1)}},
		},
		{
			name: "a stand-in twice is no rematch", children: roster(3),
			earlier: []seating.Round{roundOf(at(0, volunteer))}, round: roundOf(at(volunteer, 0), at(1, 2)), starts: true,
			want: []seating.Compromise{{Kind: "odd_again", PlayerIDs: ids(0)}},
		},
		{
			name: "the same seat twice", children: roster(4),
			earlier: []seating.Round{roundOf(at(0, 1), at(2, 3))}, round: roundOf(at(0, 2), at(1, 3)), starts: true,
			want: []seating.Compromise{{Kind: "uneven_starts", PlayerIDs: ids(0)}, {Kind: "uneven_starts", PlayerIDs: ids(3)}},
		},
		{
			name: "the dice choose who starts", children: roster(4),
			earlier: []seating.Round{roundOf(at(0, 1), at(2, 3))}, round: roundOf(at(0, 2), at(1, 3)),
		},
		{
			name: "alone", children: roster(1),
			earlier: []seating.Round{roundOf(at(0, volunteer))}, round: roundOf(at(volunteer, 0)), starts: true,
			want: []seating.Compromise{{Kind: "alone", PlayerIDs: ids(0)}},
		},
		{
			name: "a child who has since left", children: roster(1),
			earlier: []seating.Round{roundOf(at(0, 7))}, round: roundOf(at(7, 0)),
			want: []seating.Compromise{{Kind: "rematch", PlayerIDs: ids(7, 0)}},
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			got := seating.Compromises(c.children, c.earlier, c.round, c.starts)
			if want := append([]seating.Compromise{}, c.want...); !reflect.DeepEqual(got, want) {
				t.Errorf("got %v, want %v", got, want)
			}
		})
	}
}
