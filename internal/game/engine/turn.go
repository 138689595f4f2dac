package engine

import (
	"slices"
	"strings"
)

// Verdict is the ruling on a turn.
type Verdict string

// The verdicts, in the order that they are tried.
const (
	VerdictTimeout Verdict = "timeout"
	VerdictPass    Verdict = "pass"
	VerdictMistake Verdict = "mistake"
	VerdictValid   Verdict = "valid"
)

// leavesDice reports whether the roll went unused, for a challenger to steal.
func (v Verdict) leavesDice() bool { return v == VerdictPass || v == VerdictTimeout }

// Reason says what was wrong with a mistake.
type Reason string

// The reasons, in the order that they are tried.
const (
	ReasonCalled              Reason = "called"
	ReasonSquareTaken         Reason = "square_taken"
	ReasonWrongDice           Reason = "wrong_dice"
	ReasonOperationNotAllowed Reason = "operation_not_allowed"
	ReasonDivisionByZero      Reason = "division_by_zero"
	ReasonNegativeStep        Reason = "negative_step"
	ReasonFractionStep        Reason = "fraction_step"
	ReasonWrongResult         Reason = "wrong_result"
	ReasonUnreachable         Reason = "unreachable"
)

// Outcome is the ruling on a challenge.
type Outcome string

// The outcomes.
const (
	OutcomeUpheld  Outcome = "upheld"
	OutcomeFailed  Outcome = "failed"
	OutcomeIgnored Outcome = "ignored"
)

// Turn is a turn as it was entered and as it is now judged. A seat's total is
// the points of its turns, plus those of the challenges awarded to it.
type Turn struct {
	ID           string     `json:"id" example:"0b9f6c1e-5d0a-4c57-9a53-2f8e7d41c6b2" doc:"The id of the entry that recorded the turn."`
	Number       int        `json:"number" example:"1" doc:"The turn's place in the game, counting every player's turns from 1."`
	Seat         int        `json:"seat" example:"1" doc:"Who played it."`
	Dice         []int      `json:"dice" example:"[3,4,2]" doc:"The roll."`
	Square       *int       `json:"square,omitempty" example:"14" doc:"The number claimed."`
	Cell         *Cell      `json:"cell,omitempty" doc:"The claimed square's row and column, from 1."`
	Equation     string     `json:"equation,omitempty" example:"(3+4)×2" doc:"The calculation, as it was entered."`
	Pass         bool       `json:"pass,omitempty" doc:"The player found nothing."`
	Wrong        bool       `json:"wrong,omitempty" doc:"The scorekeeper entered the turn as a wrong calculation."`
	ElapsedMS    *int       `json:"elapsed_ms,omitempty" example:"9100" doc:"How long the turn took, in milliseconds."`
	Clock        string     `json:"clock,omitempty" enum:"in_time,expired" doc:"The scorekeeper's call on the time."`
	ExtraSeconds int        `json:"extra_seconds,omitempty" doc:"The time that this player had beyond the limit."`
	Verdict      Verdict    `json:"verdict" enum:"valid,mistake,pass,timeout" example:"valid" doc:"The ruling on the turn."`
	Reason       Reason     `json:"reason,omitempty" enum:"called,square_taken,wrong_dice,operation_not_allowed,division_by_zero,negative_step,fraction_step,wrong_result,unreachable" doc:"What was wrong with a mistake."`
	Explanation  string     `json:"explanation" example:"14 is right, and scores 1 point." doc:"The verdict in one plain sentence."`
	Mistake      string     `json:"mistake,omitempty" example:"(3+4)×2 is 14, not 15." doc:"For a mistake, a sentence that says only what was wrong, and not what became of the mark."`
	Points       int        `json:"points" example:"1" doc:"What the player's mark scores. A bonus for a failed challenge is in the challenge's points."`
	Marked       bool       `json:"marked" example:"true" doc:"The player's mark is on the board."`
	Ignored      bool       `json:"ignored,omitempty" doc:"After a correction the turn no longer fits the game, and scores nothing."`
	Corrected    bool       `json:"corrected,omitempty" doc:"The turn or its challenge was changed afterwards, or the turn was inserted."`
	Challenge    *Challenge `json:"challenge,omitempty" doc:"The challenge of this turn."`
}

// Challenge is a challenge as it was entered and as it is now judged.
type Challenge struct {
	ID          string  `json:"id,omitempty" doc:"The id of the entry that recorded the challenge."`
	Seat        int     `json:"seat" example:"2" doc:"Who challenged."`
	Square      *int    `json:"square,omitempty" doc:"The number that the challenger claimed from a passed turn."`
	Cell        *Cell   `json:"cell,omitempty" doc:"That square's row and column, from 1."`
	Equation    string  `json:"equation,omitempty" doc:"The challenger's calculation, as it was entered."`
	Wrong       bool    `json:"wrong,omitempty" doc:"The scorekeeper ruled that the calculation they heard was wrong."`
	Outcome     Outcome `json:"outcome" enum:"upheld,failed,ignored" example:"failed" doc:"The ruling on the challenge."`
	Reason      Reason  `json:"reason,omitempty" enum:"called,square_taken,wrong_dice,operation_not_allowed,division_by_zero,negative_step,fraction_step,wrong_result,unreachable" doc:"What was wrong with the challenger's own move."`
	Explanation string  `json:"explanation" example:"The turn was right, so the player gains a bonus point." doc:"The outcome in one plain sentence."`
	Points      int     `json:"points" example:"1" doc:"The challenger's gain if it is upheld, or the player's bonus if it fails."`
	AwardedTo   int     `json:"awarded_to,omitempty" example:"1" doc:"The seat that gains the points."`
	Ignored     bool    `json:"ignored,omitempty" doc:"After a correction the challenge no longer fits its turn, and scores nothing."`
}

// newTurn copies out what was entered. Its challenge is ignored until it is settled.
func newTurn(number int, r record) Turn {
	e := r.turn
	turn := Turn{
		ID: e.ID, Number: number, Seat: e.Seat, Dice: slices.Clone(e.Dice), Pass: e.Pass, Wrong: e.Wrong,
		ElapsedMS: copyOf(e.ElapsedMS), Clock: e.Clock, ExtraSeconds: e.ExtraSeconds, Corrected: r.corrected,
	}
	turn.Square, turn.Cell, turn.Equation = e.Move.asEntered()
	if c := r.challenge; c != nil {
		turn.Challenge = &Challenge{
			ID: c.ID, Seat: c.Seat, Wrong: c.Wrong, Outcome: OutcomeIgnored, Ignored: true,
			Explanation: "After a correction this challenge no longer fits, so it does not count.",
		}
		turn.Challenge.Square, turn.Challenge.Cell, turn.Challenge.Equation = c.Move.asEntered()
	}
	return turn
}

func (m *Move) asEntered() (square *int, cell *Cell, equation string) {
	if m == nil {
		return nil, nil, ""
	}
	return new(m.Square), new(m.Cell), m.Equation
}

func (t *Turn) ignore(because string) {
	t.Ignored, t.Explanation = true, "This turn does not count, because "+because+"."
}

// extend adds a clause to a sentence.
func extend(sentence, clause string) string {
	return strings.TrimSuffix(sentence, ".") + "; " + clause + "."
}

// Changed returns the turns of after that are ruled differently in before: in
// player, verdict, points, the ruling on their challenge, or being ignored. A turn that
// before lacks has changed.
func Changed(before, after []Turn) []Turn {
	changed := []Turn{}
	was := make(map[string]Turn, len(before))
	for _, turn := range before {
		was[turn.ID] = turn
	}
	for _, turn := range after {
		if old := was[turn.ID]; old.Seat != turn.Seat || old.ruling() != turn.ruling() {
			changed = append(changed, turn)
		}
	}
	return changed
}

type ruling struct {
	verdict         Verdict
	points          int
	ignored         bool
	challenger      int
	outcome         Outcome
	challengePoints int
}

func (t Turn) ruling() ruling {
	r := ruling{verdict: t.Verdict, points: t.Points, ignored: t.Ignored}
	if c := t.Challenge; c != nil {
		r.challenger, r.outcome, r.challengePoints = c.Seat, c.Outcome, c.Points
	}
	return r
}
