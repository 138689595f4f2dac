package engine

import (
	"cmp"
	"slices"

	"contig/internal/tools/problem"
)

// Each Read method checks an input against the game as it stands, and returns
// the event for it without applying it. The caller sets the event's ID. A
// player's mistake is an event like any other; a scorekeeper's slip is an error.

// TurnInput is a turn as a scorekeeper enters it.
type TurnInput struct {
	Dice      []int  `json:"dice,omitempty" example:"[3,4,2]" doc:"The three dice, in any order. They may be left out after a roll, and in a correction."`
	Pass      bool   `json:"pass,omitempty" doc:"The player found nothing."`
	Square    *int   `json:"square,omitempty" example:"14" doc:"The number claimed. Without it, the equation's result is claimed."`
	Cell      *Cell  `json:"cell,omitempty" doc:"The square's row and column, from 1. Needed only where its number is free more than once."`
	Equation  string `json:"equation,omitempty" example:"(3+4)×2" doc:"The calculation, as one expression or two steps, in up to 200 characters."`
	Wrong     bool   `json:"wrong,omitempty" doc:"The scorekeeper heard a wrong calculation."`
	ElapsedMS *int   `json:"elapsed_ms,omitempty" example:"9100" doc:"How long the turn took, in milliseconds."`
	Clock     string `json:"clock,omitempty" doc:"The scorekeeper's call, which overrules elapsed_ms: in_time, or expired, which needs no move."`
}

// ReadStart reads the choice of who starts, which can change until the first turn.
func (g *Game) ReadStart(firstSeat int) (Event, error) {
	if len(g.records) > 0 {
		return Event{}, problem.AlreadyStarted.Errorf("The first turn has been played. To change who starts, undo the turns first.")
	}
	if err := g.checkOpen(g.score()); err != nil {
		return Event{}, err
	}
	if err := checkSeat(firstSeat, g.seats); err != nil {
		return Event{}, err
	}
	return Event{Kind: KindStart, Seat: firstSeat}, nil
}

// ReadRoll reads the next player's roll, which ends the time for challenges and
// replaces any roll that is pending.
func (g *Game) ReadRoll(dice []int) (Event, error) {
	if err := g.checkOpen(g.score()); err != nil {
		return Event{}, err
	}
	if err := g.rules.checkDice(dice); err != nil {
		return Event{}, err
	}
	return Event{Kind: KindRoll, Dice: slices.Clone(dice)}, nil
}

// ReadTurn reads the next player's turn. Dice left out are the pending roll's.
// extraSeconds is each seat's time beyond the limit, and may be nil.
func (g *Game) ReadTurn(in TurnInput, extraSeconds []int) (Event, error) {
	s := g.score()
	if err := g.checkOpen(s); err != nil {
		return Event{}, err
	}
	e := Event{Kind: KindTurn, Seat: s.nextSeat(g.firstSeat), Dice: g.roll}
	e.ExtraSeconds = extraSecondsOf(e.Seat, extraSeconds)
	return s.readPlay(e, in, nil)
}

func extraSecondsOf(seat int, extraSeconds []int) int {
	if seat > len(extraSeconds) {
		return 0
	}
	return min(max(extraSeconds[seat-1], 0), maxExtraSeconds)
}

// readPlay fills in e, which holds the dice and time to use if the input has none.
func (s *scorer) readPlay(e Event, in TurnInput, usual *Cell) (Event, error) {
	if in.Dice != nil {
		e.Dice = in.Dice
	}
	e.Dice = slices.Clone(e.Dice)
	e.Pass, e.Wrong = in.Pass, in.Wrong
	e.ElapsedMS = copyOf(cmp.Or(in.ElapsedMS, e.ElapsedMS))
	e.Clock = cmp.Or(in.Clock, e.Clock)
	move := moveInput{in.Square, in.Cell, in.Equation}
	err := e.checkPlay(s.rules, move.given())
	if err != nil {
		return Event{}, err
	}
	if e.Move, err = s.readMove(move, usual); err != nil {
		return Event{}, err
	}
	return e, nil
}

// ReadUndo reads the taking back of an early end, or else of the latest challenge or turn.
func (g *Game) ReadUndo() (Event, error) {
	if g.paper != nil {
		return Event{}, scoredOnPaper()
	}
	if len(g.records) == 0 && !g.ended {
		return Event{}, problem.NothingToUndo.Errorf("This game has no turns, so there is nothing to undo.")
	}
	return Event{Kind: KindUndo}, nil
}

// ReadResult reads totals from a paper sheet, in seat order. They complete the
// game and override its turns, which stay listed.
func (g *Game) ReadResult(totals []int) (Event, error) {
	if err := g.rules.checkTotals(totals, g.seats); err != nil {
		return Event{}, err
	}
	return Event{Kind: KindResult, Totals: slices.Clone(totals)}, nil
}

// ReadClearResult reads the removal of paper totals, after which the turns count again.
func (g *Game) ReadClearResult() (Event, error) {
	if g.paper == nil {
		return Event{}, problem.NothingToUndo.Errorf("This game has no paper result, so there is nothing to clear.")
	}
	return Event{Kind: KindClearResult}, nil
}

// ReadEnd reads the ending of a game with the points so far. An undo takes it back.
func (g *Game) ReadEnd() (Event, error) {
	if err := g.checkOpen(g.score()); err != nil {
		return Event{}, err
	}
	return Event{Kind: KindEnd}, nil
}

// checkOpen refuses a game that is complete.
func (g *Game) checkOpen(s *scorer) error {
	switch {
	case g.paper != nil:
		return scoredOnPaper()
	case g.ended:
		return problem.GameOver.Errorf("This game was ended early. To play on, undo the ending.")
	case s.over():
		return problem.GameOver.Errorf("This game is over. To change it, undo or correct a turn.")
	}
	return nil
}

func scoredOnPaper() error {
	return problem.GameOver.Errorf("This game was scored on paper. Change its totals, or clear the paper result first.")
}
