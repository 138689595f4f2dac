package rules

import (
	"fmt"
	"slices"

	"contig/internal/tools/problem"
)

// Step is what a race is waiting for.
type Step string

// The steps of a turn.
const (
	AnswerStep Step = "answer"
	RollStep   Step = "roll"
)

// Verdict is how an answer was judged.
type Verdict string

// The verdicts.
const (
	Right    Verdict = "right"
	Wrong    Verdict = "wrong"
	Late     Verdict = "late"
	ByOracle Verdict = "oracle"
)

// Move is a judged answer or a die, as it is stored. Replay judges nothing
// again, so a later way of reading answers cannot change an old race.
type Move struct {
	Verdict Verdict `json:"verdict,omitempty"`
	Die     int     `json:"die,omitempty"`
}

// Racer is one seat's part of a race.
type Racer struct {
	Position     int
	MissesTurn   bool
	Asked, Right int            // an Oracle counts as right
	Missed       []QuestionCard // each once, in the order that they were missed
	oracles      []int
}

// Oracles counts those that the player holds.
func (r Racer) Oracles() int { return len(r.oracles) }

// Answered is what came of an answer.
type Answered struct {
	Seat    int
	Card    QuestionCard
	Verdict Verdict
}

// Rolled is what came of a roll.
type Rolled struct {
	Seat, Die    int
	Before       []int // every seat's position
	Landed       int   // before any special
	Bounced      bool
	SpecialDrawn *SpecialCard
}

// Race is a race after some moves. Seats count from 1.
type Race struct {
	Setup  Setup
	Racers []Racer
	Moves  int
	// Seat and Awaits are zero once there is a Winner.
	Seat   int
	Awaits Step
	Winner int
	// What the latest move was, and the seats whose turns were missed after it.
	Answered *Answered
	Rolled   *Rolled
	Skipped  []int

	questions, specials pack
}

// Replay shuffles the packs and makes the moves.
func Replay(setup Setup, moves ...Move) (*Race, error) {
	if err := setup.check(); err != nil {
		return nil, err
	}
	r := &Race{
		Setup: setup, Racers: make([]Racer, setup.Players),
		questions: shuffled(setup.Seed, questionStream, len(setup.Questions)),
		specials:  shuffled(setup.Seed, specialStream, len(setup.Specials)),
	}
	r.beginTurn(setup.FirstSeat)
	for i, move := range moves {
		if err := r.Apply(move); err != nil {
			return nil, fmt.Errorf("replaying move %d: %w", i+1, err)
		}
	}
	return r, nil
}

// Card is the question on top of the pack, which is the one being asked while an answer is awaited.
func (r *Race) Card() QuestionCard { return r.Setup.Questions[r.questions[0]] }

// Positions gives each seat's place on the track.
func (r *Race) Positions() []int {
	positions := make([]int, len(r.Racers))
	for i, racer := range r.Racers {
		positions[i] = racer.Position
	}
	return positions
}

// Die is what the seed rolls for the next move.
func (r *Race) Die() int { return 1 + chance(r.Setup.Seed, dieStream, r.Moves, dieFaces) }

// Apply makes a move. A refused move changes nothing.
func (r *Race) Apply(move Move) error {
	if err := r.allows(move); err != nil {
		return err
	}
	r.Moves++
	r.Answered, r.Rolled, r.Skipped = nil, nil, nil
	if move.Verdict != "" {
		r.answer(move.Verdict)
	} else {
		r.roll(move.Die)
	}
	return nil
}

func (r *Race) allows(move Move) error {
	switch {
	case r.Winner != 0:
		return problem.GameOver.Errorf("This race has been won. Start a new one.")
	case move.Verdict == ByOracle && (r.Awaits != AnswerStep || r.mover().Oracles() == 0):
		if a := r.Answered; a != nil && (a.Verdict == Wrong || a.Verdict == Late) && r.Racers[a.Seat-1].Oracles() > 0 {
			return problem.OracleTooLate.Errorf("The answer has been given, so it is too late for the Oracle. Keep it for another question.")
		}
		if r.Awaits == AnswerStep {
			return problem.NoOracle.Errorf("Seat %d has no Oracle, and must answer.", r.Seat)
		}
		fallthrough
	case move.Verdict != "" && r.Awaits != AnswerStep:
		return problem.OutOfStep.Errorf("No question is being asked. Seat %d rolls next.", r.Seat)
	case move.Verdict == "" && r.Awaits != RollStep:
		return problem.OutOfStep.Errorf("Seat %d must answer a question before rolling.", r.Seat)
	case move.Verdict == "" && (move.Die < 1 || move.Die > dieFaces):
		return problem.BadDice.Errorf("The die shows 1 to %d, not %d.", dieFaces, move.Die)
	}
	return nil
}

func (r *Race) mover() *Racer { return &r.Racers[r.Seat-1] }

func (r *Race) beginTurn(seat int) {
	r.Seat, r.Awaits = seat, RollStep
	if square := r.Setup.Track[r.mover().Position]; square == Question || square == Start && r.Setup.StartIsQuestion {
		r.Awaits = AnswerStep
	}
}

// endTurn finds the next player. Each player whom it skips has one turn fewer to
// miss, so the search ends even if everyone has a turn to miss.
func (r *Race) endTurn() {
	seat := r.Seat%len(r.Racers) + 1
	for ; r.Racers[seat-1].MissesTurn; seat = seat%len(r.Racers) + 1 {
		r.Racers[seat-1].MissesTurn = false
		r.Skipped = append(r.Skipped, seat)
	}
	r.beginTurn(seat)
}

func (r *Race) answer(verdict Verdict) {
	racer, card := r.mover(), r.Card()
	r.Answered = &Answered{Seat: r.Seat, Card: card, Verdict: verdict}
	r.questions.putUnder(r.questions.draw())
	racer.Asked++
	if verdict == ByOracle {
		r.specials.putUnder(racer.oracles[0])
		racer.oracles = racer.oracles[1:]
	}
	if verdict == Right || verdict == ByOracle {
		racer.Right++
		r.Awaits = RollStep
		return
	}
	if !slices.Contains(racer.Missed, card) {
		racer.Missed = append(racer.Missed, card)
	}
	r.endTurn()
}
