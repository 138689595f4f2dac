package engine

import (
	"fmt"

	"contig/internal/tools/problem"
)

// ChallengeInput is a challenge of the latest turn, as a scorekeeper enters it.
type ChallengeInput struct {
	Seat     int    `json:"seat" example:"2" doc:"The challenger's seat."`
	Wrong    bool   `json:"wrong,omitempty" doc:"The calculation that the scorekeeper heard was wrong: the player's, where only a square was entered, or the challenger's, on a passed turn."`
	Square   *int   `json:"square,omitempty" doc:"To take a passed turn: the challenger's square."`
	Cell     *Cell  `json:"cell,omitempty" doc:"That square's row and column, where its number is free more than once."`
	Equation string `json:"equation,omitempty" doc:"To take a passed turn: the challenger's calculation."`
	Answer   string `json:"answer,omitempty" doc:"Where only a square was entered: the calculation that the player gives when challenged. It becomes the turn's equation."`
}

// ReadChallenge reads a challenge of the latest turn. A move matters only where
// that turn was a pass or a timeout.
func (g *Game) ReadChallenge(in ChallengeInput) (Event, error) {
	if err := checkSeat(in.Seat, g.seats); err != nil {
		return Event{}, err
	}
	s := g.score()
	if err := g.checkChallenger(s, in.Seat); err != nil {
		return Event{}, err
	}
	return s.readChallenge(Event{Kind: KindChallenge}, s.turns[len(s.turns)-1], g.lastRecord().turn.Move, in, nil)
}

// readChallenge fills in e, as a challenge of a turn that was judged without one.
func (s *scorer) readChallenge(e Event, turn Turn, claimed *Move, in ChallengeInput, usual *Cell) (Event, error) {
	e.Seat, e.Wrong, e.Steal = in.Seat, in.Wrong, turn.Verdict.leavesDice()
	if in.Answer != "" {
		return s.readAnswer(e, claimed, in.Answer)
	}
	if !e.Steal {
		if in.Wrong && turn.Verdict == VerdictValid && turn.Equation != "" {
			return Event{}, problem.BadMove.Errorf("The equation entered for this turn is right. If the player said something else, correct the turn and then challenge it.")
		}
		return e, nil
	}
	move := moveInput{in.Square, in.Cell, in.Equation}
	if !move.given() && !in.Wrong {
		return Event{}, problem.BadMove.Errorf("To take a turn that was passed or timed out, give the challenger's square or equation.")
	}
	var err error
	if e.Move, err = s.readMove(move, usual); err != nil {
		return Event{}, err
	}
	return e, nil
}

// readAnswer adds to a challenge the calculation that the player gives for a square.
func (s *scorer) readAnswer(e Event, claimed *Move, answer string) (Event, error) {
	if e.Steal || e.Wrong || claimed == nil || claimed.Calculation != nil {
		return Event{}, problem.BadMove.Errorf("An answer is for a turn that has a square and no equation, and cannot go with wrong.")
	}
	var err error
	if e.Answer, err = s.readMove(moveInput{cell: &claimed.Cell, equation: answer}, nil); err != nil {
		return Event{}, err
	}
	return e, nil
}

// checkChallenger says why a seat may not challenge now, if it may not.
func (g *Game) checkChallenger(s *scorer, seat int) error {
	last := g.lastRecord()
	var why string
	switch {
	case g.paper != nil:
		why = "This game was scored on paper. Change its totals instead."
	case g.ended:
		why = "This game was ended early. Undo the ending first."
	case last == nil:
		why = "No turn has been played yet, so there is nothing to challenge."
	case last.challenge != nil:
		why = "This turn has been challenged already. If that was a slip, undo the challenge."
	case last.settled:
		why = "The time for a challenge ended with the next roll. If the turn was entered wrongly, correct it."
	case s.turns[len(s.turns)-1].Ignored:
		why = "The latest turn does not count, so there is nothing to challenge."
	default:
		return s.checkRival(s.turns[len(s.turns)-1], seat)
	}
	return problem.NotChallengeable.Errorf("%s", why)
}

// checkRival says why the rules do not let a seat challenge a turn, if they do not.
func (s *scorer) checkRival(turn Turn, seat int) error {
	var why string
	switch {
	case turn.Verdict.leavesDice() && !s.rules.Steal:
		why = "Under these rules a pass or a timeout cannot be challenged. Go on to the next turn."
	case seat == turn.Seat:
		why = "Players cannot challenge their own turns. Give the challenger's seat."
	case s.isOut(seat):
		why = "A player who is out cannot challenge."
	default:
		return nil
	}
	return problem.NotChallengeable.Errorf("%s", why)
}

// challengeFits reports whether a recorded challenge still makes sense, as it may not after a correction.
func (s *scorer) challengeFits(r record, verdict Verdict) bool {
	c := r.challenge
	return c != nil && c.Seat != r.turn.Seat && !s.isOut(c.Seat) &&
		c.Steal == verdict.leavesDice() && (s.rules.Steal || !c.Steal)
}

// calledOnChallenge reports whether the scorekeeper, asked by a challenger,
// ruled against a calculation that the engine has not heard.
func (s *scorer) calledOnChallenge(r record) bool {
	return s.challengeFits(r, VerdictMistake) && r.challenge.Wrong && r.turn.Move != nil && r.turn.Move.Calculation == nil
}

// settleChallenge decides a challenge that fits. The turn's own square is worth so many points.
func (s *scorer) settleChallenge(turn *Turn, challenge Event, worth int) {
	c := turn.Challenge
	c.Ignored = false
	switch turn.Verdict {
	case VerdictValid:
		c.Outcome, c.Points, c.AwardedTo = OutcomeFailed, bonusPoints, turn.Seat
		c.Explanation = "The turn was right, so the player gains a bonus point."
	case VerdictMistake:
		c.Outcome, c.Points, c.AwardedTo = OutcomeUpheld, worth, c.Seat
		c.Explanation = fmt.Sprintf("The turn was a mistake, so the challenger gains %s.", pointsInWords(worth))
	case VerdictPass, VerdictTimeout:
		if f := s.checkMove(challenge.Move, challenge.Wrong, turn.Dice); f.reason != "" {
			c.Outcome, c.Reason, c.Explanation = OutcomeFailed, f.reason, f.explanation
			return
		}
		move := challenge.Move
		c.Outcome, c.Points, c.AwardedTo = OutcomeUpheld, s.worth(move.Square, move.Cell), c.Seat
		c.Explanation = fmt.Sprintf("The challenger marks %d and gains %s.", move.Square, pointsInWords(c.Points))
		s.mark(move, c.Seat)
	}
	s.players[c.AwardedTo-1].total += c.Points
}
