package engine

import (
	"slices"

	"contig/internal/tools/problem"
)

// Absences says who was missing from a game that is over. It belongs to the
// entry that completed the game, a paper result or an early end, and goes when
// that entry is taken back. It changes no total: the standings decide what it
// means for each child's round.
type Absences struct {
	DidNotPlay []int `json:"did_not_play,omitempty" example:"[2]" doc:"The seats whose children never came to the table. Each has a total of 0, and the round counts as missed."`
	LeftEarly  []int `json:"left_early,omitempty" example:"[2]" doc:"The seats whose players left before the end. For the others the round counts as a bye does, and never as less than their points."`
}

// SameSeats reports whether both name the same seats.
func (a Absences) SameSeats(other Absences) bool {
	return slices.Equal(a.DidNotPlay, other.DidNotPlay) && slices.Equal(a.LeftEarly, other.LeftEarly)
}

// sorted returns a copy with each list in order.
func (a Absences) sorted() Absences {
	return Absences{slices.Sorted(slices.Values(a.DidNotPlay)), slices.Sorted(slices.Values(a.LeftEarly))}
}

// ReadAbsences adds who was missing to a paper result or an early end.
func (g *Game) ReadAbsences(e Event, absences Absences) (Event, error) {
	e.Absences = absences.sorted()
	if err := e.checkAbsences(g.seats); err != nil {
		return Event{}, err
	}
	return e, nil
}

func (e Event) checkAbsences(seats int) error {
	named := slices.Concat(e.DidNotPlay, e.LeftEarly)
	for i, seat := range named {
		if err := checkSeat(seat, seats); err != nil {
			return err
		}
		if slices.Contains(named[:i], seat) {
			return problem.BadSeat.Errorf("Seat %d is named twice. A child either did not play or left early.", seat)
		}
	}
	for _, seat := range e.DidNotPlay {
		if seat > len(e.Totals) || e.Totals[seat-1] != 0 {
			return problem.BadTotals.Errorf("Seat %d did not play, so its total must be 0.", seat)
		}
	}
	return nil
}

// absences are those of the entry that decides the game: a paper result overrides an early end.
func (g *Game) absences() Absences {
	switch {
	case g.paper != nil:
		return g.paperAbsences.sorted()
	case g.ended:
		return g.endAbsences.sorted()
	}
	return Absences{}
}
