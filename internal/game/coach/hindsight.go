package coach

import (
	"context"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/play"
	"contig/internal/store"
	"contig/internal/tools/problem"
)

// Hindsight is what a child at practice may ask about the turn just played.
type Hindsight struct {
	Step *ReplayStep `json:"step,omitempty" doc:"The latest turn that was not the computer's. Left out until there is one."`
}

// Hindsight shows a practice game's latest turn by a child beside the best of its roll. It says nothing of a roll
// that is still to be played, and nothing of a tournament's game, whose table gets no hints.
func (s *Service) Hindsight(ctx context.Context, caller access.Caller, id uuid.UUID) (hindsight Hindsight, err error) {
	err = s.db.Read(ctx, func(q *store.Queries) error {
		row, err := play.GameFor(ctx, q, caller, id)
		if err != nil {
			return err
		}
		if row.TournamentID != nil {
			return problem.NotAllowed.Errorf("Only a practice game shows its best squares. A tournament's game has a replay once it is over.")
		}
		l, err := play.LoadOne(ctx, q, row)
		if err != nil {
			return err
		}
		steps, err := review(l)
		for i, step := range steps {
			if l.Seats[step.Turn.Seat-1].Computer == nil {
				hindsight.Step = &steps[i]
			}
		}
		return err
	})
	return hindsight, err
}
