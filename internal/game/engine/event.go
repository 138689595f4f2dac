package engine

import (
	"strings"
	"unicode/utf8"

	"contig/internal/tools/problem"
)

// EventFormat numbers the JSON of [Event] and [Rules]. Logs are kept for ever,
// so what a field of format 1 means never changes.
const EventFormat = 1

// Kind says what an event does.
type Kind string

// The kinds of event.
const (
	KindStart       Kind = "start"
	KindRoll        Kind = "roll"
	KindTurn        Kind = "turn"
	KindChallenge   Kind = "challenge"
	KindUndo        Kind = "undo"
	KindCorrection  Kind = "correction"
	KindResult      Kind = "result"
	KindClearResult Kind = "clear_result"
	KindEnd         Kind = "end"

	KindChallengeCorrection Kind = "challenge_correction"
	KindChallengeRemoval    Kind = "challenge_removal"
	KindInsertion           Kind = "insertion"
	KindRemoval             Kind = "removal"
)

// The scorekeeper's calls on the clock, which overrule the measured time.
const (
	ClockInTime  = "in_time"
	ClockExpired = "expired"
)

// maxExtraSeconds is a day, which is as good as no limit.
const maxExtraSeconds = 86_400

// Event is one parsed entry of a game's log. It holds what happened and no
// verdict, because a correction of an earlier turn can change the verdict.
type Event struct {
	ID           string `json:"-"`
	Kind         Kind   `json:"kind"`
	Number       int    `json:"number,omitempty"` // the turn that is mended, at this point of the log
	Seat         int    `json:"seat,omitempty"`   // who starts, plays or challenges
	Dice         []int  `json:"dice,omitempty"`
	Pass         bool   `json:"pass,omitempty"`
	Steal        bool   `json:"steal,omitempty"` // the challenge is a try at a turn that was passed or timed out
	Move         *Move  `json:"move,omitempty"`
	Answer       *Move  `json:"answer,omitempty"` // in a challenge, the turn's move with the calculation that the player then gave
	Wrong        bool   `json:"wrong,omitempty"`  // the scorekeeper heard a wrong calculation; in a steal, the challenger's
	ElapsedMS    *int   `json:"elapsed_ms,omitempty"`
	Clock        string `json:"clock,omitempty"`
	ExtraSeconds int    `json:"extra_seconds,omitempty"`
	Totals       []int  `json:"totals,omitempty"`
	Seats        []int  `json:"seats,omitempty"` // who plays each turn that follows an insertion or a removal
	Absences            // of a result or an end
}

// Validate checks an event that did not come from a Read method, and the rules
// and seats with it. Events that pass can be replayed in any order and number,
// in time proportional to their number.
func (e Event) Validate(rules Rules, seats int) error {
	if err := rules.Validate(); err != nil {
		return err
	}
	if seats < 1 || seats > maxSeats {
		return problem.BadSeat.Errorf("A game has from 1 to %d seats, not %d.", maxSeats, seats)
	}
	for _, move := range []*Move{e.Move, e.Answer} {
		if move == nil {
			continue
		}
		if err := move.validate(rules.Grid); err != nil {
			return err
		}
	}
	if err := e.checkAbsences(seats); err != nil {
		return err
	}
	if e.Kind.Mends() && e.Number < 1 {
		return problem.BadMove.Errorf("A correction must name a turn, counting from 1.")
	}
	for _, seat := range e.Seats {
		if err := checkSeat(seat, seats); err != nil {
			return err
		}
	}
	switch e.Kind {
	case KindStart:
		return checkSeat(e.Seat, seats)
	case KindRoll:
		return rules.checkDice(e.Dice)
	case KindTurn, KindInsertion:
		if err := checkSeat(e.Seat, seats); err != nil {
			return err
		}
		return e.checkPlay(rules, e.Move != nil)
	case KindCorrection:
		return e.checkPlay(rules, e.Move != nil)
	case KindChallenge, KindChallengeCorrection:
		if e.Steal != (e.Move != nil) && (!e.Steal || !e.Wrong) {
			return problem.BadMove.Errorf("A challenge has a move if it takes a passed turn, and not otherwise.")
		}
		return checkSeat(e.Seat, seats)
	case KindResult:
		return rules.checkTotals(e.Totals, seats)
	case KindUndo, KindClearResult, KindEnd, KindChallengeRemoval, KindRemoval:
		return nil
	default:
		return problem.BadMove.Errorf("There is no kind of entry called %.40q. It may come from a newer version of Contig.", e.Kind)
	}
}

// checkPlay checks all of a turn or a correction but its move.
func (e Event) checkPlay(rules Rules, hasMove bool) error {
	if err := rules.checkDice(e.Dice); err != nil {
		return err
	}
	switch {
	case e.Clock != "" && e.Clock != ClockInTime && e.Clock != ClockExpired:
		return problem.BadMove.Errorf("Set clock to in_time or expired, or leave it out.").About("clock").ForProgrammers()
	case e.ElapsedMS != nil && *e.ElapsedMS < 0:
		return problem.BadMove.Errorf("A turn cannot take less than no time.").About("elapsed_ms")
	case e.ExtraSeconds < 0 || e.ExtraSeconds > maxExtraSeconds:
		return problem.BadMove.Errorf("A player's extra seconds must be from 0 to %d.", maxExtraSeconds)
	case e.Pass && (hasMove || e.Wrong):
		return problem.BadMove.Errorf("A pass has no square, cell, equation or wrong calculation. Send either the pass or the move.").About("pass").ForProgrammers()
	case !e.Pass && !hasMove && !e.Wrong && e.Clock != ClockExpired:
		return problem.BadMove.Errorf("The turn has no move. Give a square or an equation, or say that it was a pass or was wrong.")
	}
	return nil
}

func (m Move) validate(grid Grid) error {
	if number, ok := grid.at(m.Cell); !ok || number != m.Square {
		return problem.NotOnBoard.Errorf("The board has no %d at row %d, column %d.", m.Square, m.Cell[0], m.Cell[1])
	}
	legible := utf8.ValidString(m.Equation) && utf8.RuneCountInString(m.Equation) <= maxEquationLength && !strings.ContainsRune(m.Equation, 0)
	if !legible || (m.Equation == "") != (m.Calculation == nil) || (m.Calculation != nil && !m.Calculation.wellFormed()) {
		return problem.UnreadableEquation.Errorf("The record of the equation for %d is damaged.", m.Square)
	}
	return nil
}

func checkSeat(seat, seats int) error {
	if seat < 1 || seat > seats {
		return problem.BadSeat.Errorf("This game has no seat %d. Choose a seat from 1 to %d.", seat, seats)
	}
	return nil
}

func (r Rules) checkTotals(totals []int, seats int) error {
	if len(totals) != seats {
		return problem.BadTotals.Errorf("This game has %d seats. Give one total for each, in seat order.", seats)
	}
	most := r.maxTotal(min(seats, r.MaxPlayers))
	for i, total := range totals {
		if total < 0 || total > most {
			return problem.BadTotals.Errorf("Seat %d cannot have scored %d: totals in this game run from 0 to %d. Check the score sheet.", i+1, total, most)
		}
	}
	return nil
}
