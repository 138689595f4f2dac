package rules

import (
	"contig/internal/tools/names"
	"contig/internal/tools/problem"
)

// Attempt is a player's one try at a question. It has exactly one of Answer, Correct and Oracle.
type Attempt struct {
	Answer    *string `json:"answer,omitempty" example:"42" doc:"What the player tapped or typed."`
	Correct   *bool   `json:"correct,omitempty" doc:"An opponent's ruling. Send false when no answer came."`
	Oracle    bool    `json:"oracle,omitempty" doc:"Plays the Oracle in place of an answer."`
	ElapsedMS *int64  `json:"elapsed_ms,omitempty" minimum:"0" doc:"Since the question was shown. Exactly the limit is in time. Without it, the answer is not timed."`
}

// Judge makes an attempt into a move for Apply. A wrong or late answer is a move; a late Oracle is refused.
func (r *Race) Judge(a Attempt) (Move, error) {
	if err := a.check(); err != nil {
		return Move{}, err
	}
	late := a.ElapsedMS != nil && *a.ElapsedMS > int64(r.Setup.Seconds)*1000
	move := Move{Verdict: Wrong}
	switch {
	case a.Oracle:
		move.Verdict = ByOracle
	case late:
		move.Verdict = Late
	case a.Correct != nil && *a.Correct, a.Answer != nil && r.Card().Accepts(*a.Answer):
		move.Verdict = Right
	}
	if err := r.allows(move); err != nil {
		return Move{}, err
	}
	if a.Oracle && late {
		return Move{}, problem.OracleTooLate.Errorf("Time is up, so it is too late for the Oracle. Keep it for another question.")
	}
	return move, nil
}

func (a Attempt) check() error {
	given := 0
	for _, present := range []bool{a.Answer != nil, a.Correct != nil, a.Oracle} {
		if present {
			given++
		}
	}
	switch {
	case given != 1:
		return problem.InvalidInput.Errorf("Send exactly one of answer, correct and oracle.").About("answer", "correct", "oracle").ForProgrammers()
	case a.ElapsedMS != nil && *a.ElapsedMS < 0:
		return problem.InvalidInput.Errorf("An answer cannot take less than no time.").About("elapsed_ms")
	case a.Answer != nil:
		_, err := names.Clean("answer", *a.Answer)
		return err
	}
	return nil
}
