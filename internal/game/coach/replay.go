// Package coach reads recorded turns for what they teach: a game's replay, and a
// child's report over a season. It writes nothing, and knows nothing of standings.
package coach

import (
	"context"
	"fmt"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/computer"
	"contig/internal/game/engine"
	"contig/internal/game/play"
	"contig/internal/store"
	"contig/internal/tools/problem"
)

// Service makes replays and reports.
type Service struct{ db *store.DB }

// New makes the service.
func New(db *store.DB) *Service { return &Service{db: db} }

// Replay is a game, with what each turn could have been.
type Replay struct {
	Game  play.Game    `json:"game"`
	Steps []ReplayStep `json:"steps" doc:"One for each turn that counts."`
}

// ReplayStep is one turn beside the best that its roll allowed.
type ReplayStep struct {
	Turn        engine.Turn     `json:"turn"`
	MarksBefore int             `json:"marks_before" example:"0" doc:"So many of the game's marks were on the board when the turn began."`
	Best        []engine.Choice `json:"best" doc:"The equally best squares: by points or, in tic_tac_toe, by lines made and blocked. Empty if the roll had no move."`
	FoundBest   bool            `json:"found_best" example:"true"`

	operations []engine.Operation
}

// Replay goes through a game. It refuses a tournament's game until that is over.
func (s *Service) Replay(ctx context.Context, caller access.Caller, id uuid.UUID) (replay Replay, err error) {
	err = s.db.Read(ctx, func(q *store.Queries) error {
		if replay.Game, err = play.ViewGame(ctx, q, caller, id); err != nil {
			return err
		}
		if err := caller.NeedAccount(); err != nil {
			return err
		}
		if status := replay.Game.Status; replay.Game.TournamentID != nil && status != engine.StatusComplete && status != play.StatusVoid {
			return problem.GameInPlay.Errorf("A tournament's game has no replay until it is over.")
		}
		row, err := q.Game(ctx, id)
		if err != nil {
			return fmt.Errorf("reading the game: %w", err)
		}
		l, err := play.LoadOne(ctx, q, row)
		if err == nil {
			replay.Steps, err = review(l)
		}
		return err
	})
	return replay, err
}

func review(l *play.Log) ([]ReplayStep, error) {
	game, err := l.Replay(l.Game.Tip)
	if err != nil {
		return nil, err
	}
	positions, err := game.Review()
	if err != nil {
		return nil, fmt.Errorf("reviewing game %s: %w", l.Game.ID, err)
	}
	marks := game.State().Marks
	steps := make([]ReplayStep, len(positions))
	for i, p := range positions {
		step := ReplayStep{Turn: p.Turn, MarksBefore: p.Marks, operations: p.Operations}
		step.Best = computer.Best(l.Rules, marks[:p.Marks], p.Turn.Seat, p.Choices)
		for _, choice := range step.Best {
			step.FoundBest = step.FoundBest || p.Turn.Verdict == engine.VerdictValid && choice.Cell == *p.Turn.Cell
		}
		steps[i] = step
	}
	return steps, nil
}
