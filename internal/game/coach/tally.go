package coach

import (
	"slices"

	"contig/internal/game/engine"
)

// Tally sums up some of one child's own turns.
type Tally struct {
	Turns         int  `json:"turns" example:"10"`
	Points        int  `json:"points" example:"24" doc:"From valid turns. Challenges, mistakes that stood and tic_tac_toe are left out."`
	Offered       int  `json:"offered" example:"33" doc:"What the best square of each roll would have scored."`
	TurnsWithMove int  `json:"turns_with_move" example:"10" doc:"Turns whose roll could make a free square."`
	FoundBest     int  `json:"found_best" example:"4" doc:"Turns that took a best square."`
	Passes        int  `json:"passes" example:"1"`
	MissedPasses  int  `json:"missed_passes" example:"1" doc:"Passes where a move existed."`
	Timeouts      int  `json:"timeouts" example:"0"`
	Mistakes      int  `json:"mistakes" example:"0"`
	Equations     int  `json:"equations" example:"9" doc:"Valid turns whose equation was entered."`
	MedianMS      *int `json:"median_ms" example:"14200" doc:"The middle time of a turn, or null if none was timed."`

	times []int // ascending
}

func (t *Tally) add(rules engine.Rules, step ReplayStep) {
	turn, hadMove := step.Turn, len(step.Best) > 0
	valid := turn.Verdict == engine.VerdictValid
	count := func(n *int, happened bool) {
		if happened {
			*n++
		}
	}
	t.Turns++
	count(&t.TurnsWithMove, hadMove)
	count(&t.FoundBest, step.FoundBest)
	count(&t.Passes, turn.Verdict == engine.VerdictPass)
	count(&t.MissedPasses, turn.Verdict == engine.VerdictPass && hadMove)
	count(&t.Timeouts, turn.Verdict == engine.VerdictTimeout)
	count(&t.Mistakes, turn.Verdict == engine.VerdictMistake)
	count(&t.Equations, valid && turn.Equation != "")
	if hadMove && rules.Ends != engine.EndsAtLine {
		t.Offered += step.Best[0].Points
		if valid {
			t.Points += turn.Points
		}
	}
	if turn.ElapsedMS != nil {
		at, _ := slices.BinarySearch(t.times, *turn.ElapsedMS)
		t.times = slices.Insert(t.times, at, *turn.ElapsedMS)
		low, high := t.times[(len(t.times)-1)/2], t.times[len(t.times)/2]
		t.MedianMS = new(low + (high-low)/2)
	}
}

// OperationUse is how often a child used one operation.
type OperationUse struct {
	Operation engine.Operation `json:"operation" enum:"+,-,*,/" example:"+"`
	Turns     int              `json:"turns" example:"7" doc:"Valid turns whose equation had it or, with no equation, whose square cannot be made without it."`
}

// operationTally counts the uses of each operation that some game allowed.
type operationTally map[engine.Operation]int

func (o operationTally) add(rules engine.Rules, step ReplayStep) {
	for _, operation := range rules.Operations {
		uses := o[operation]
		if slices.Contains(step.operations, operation) {
			uses++
		}
		o[operation] = uses
	}
}

func (o operationTally) list() (uses []OperationUse, never []engine.Operation) {
	uses, never = []OperationUse{}, []engine.Operation{}
	for _, operation := range []engine.Operation{engine.Add, engine.Subtract, engine.Multiply, engine.Divide} {
		turns, allowed := o[operation]
		if allowed {
			uses = append(uses, OperationUse{operation, turns})
		}
		if allowed && turns == 0 {
			never = append(never, operation)
		}
	}
	return uses, never
}
