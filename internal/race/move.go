package race

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/race/rules"
	"contig/internal/store"
	"contig/internal/tools/names"
	"contig/internal/tools/problem"
)

// Guards make a move safe to send twice, and from a screen that may be behind.
type Guards struct {
	ID      *uuid.UUID `json:"id,omitempty" doc:"Makes a retry safe. Unique within the race."`
	Version *int       `json:"version,omitempty" minimum:"0" doc:"Refuses the move unless the race is still at this version."`
}

// RaceAnswer is a try at the question being asked.
type RaceAnswer struct {
	Guards
	rules.Attempt
}

// RaceRoll is a roll of the die.
type RaceRoll struct {
	Guards
	Die *int `json:"die,omitempty" doc:"What a real die shows. Without it, the server rolls."`
}

// RaceUndo takes back the latest answer or roll.
type RaceUndo struct{ Guards }

// Answer records an answer. Created is false for a retry.
func (s *Service) Answer(ctx context.Context, caller access.Caller, id uuid.UUID, in RaceAnswer) (view Race, created bool, err error) {
	// Checked before it is judged, because the search for an earlier try hands it to Postgres.
	if in.Answer != nil {
		if _, err := names.Clean("answer", *in.Answer); err != nil {
			return Race{}, false, err
		}
	}
	input := map[string]any{"answer": in.Attempt}
	return s.move(ctx, caller, id, in.Guards, input, func(state *rules.Race) (rules.Move, error) { return state.Judge(in.Attempt) })
}

// Roll records a roll. Created is false for a retry.
func (s *Service) Roll(ctx context.Context, caller access.Caller, id uuid.UUID, in RaceRoll) (view Race, created bool, err error) {
	return s.move(ctx, caller, id, in.Guards, map[string]any{"die": in.Die}, func(state *rules.Race) (rules.Move, error) {
		if in.Die != nil {
			return rules.Move{Die: *in.Die}, nil
		}
		return rules.Move{Die: state.Die()}, nil
	})
}

// Undo takes back the latest answer or roll that still stands, even one that won the race.
func (s *Service) Undo(ctx context.Context, caller access.Caller, id uuid.UUID, in RaceUndo) (Race, error) {
	view, _, err := s.move(ctx, caller, id, in.Guards, map[string]any{"undo": true}, func(*rules.Race) (rules.Move, error) { return undone, nil })
	return view, err
}

func (s *Service) move(
	ctx context.Context, caller access.Caller, id uuid.UUID, guards Guards, input any, choose func(*rules.Race) (rules.Move, error),
) (view Race, created bool, err error) {
	entry := store.CreateRaceMoveParams{RaceID: id, ID: uuid.New(), CreatedAt: s.now()}
	if guards.ID != nil {
		entry.ID = *guards.ID
	}
	if entry.Input, err = json.Marshal(input); err != nil {
		return Race{}, false, fmt.Errorf("encoding a move: %w", err)
	}
	err = s.db.Write(ctx, func(q *store.Queries) error {
		row, err := raceFor(ctx, q.LockRace, caller, id)
		if err != nil {
			return err
		}
		log, err := readLog(ctx, q, row)
		if err != nil {
			return err
		}
		same, err := q.RaceMoveHasInput(ctx, entry.Input, id, entry.ID)
		switch created = store.IsMissing(err); {
		case created:
			if err := appendMove(ctx, q, log, entry, guards.Version, choose); err != nil {
				return err
			}
		case err != nil:
			return fmt.Errorf("looking for an earlier try: %w", err)
		case !same:
			return access.IDReused("move")
		}
		view, err = viewRace(ctx, q, row, log)
		return err
	})
	return view, created, err
}

func appendMove(
	ctx context.Context, q *store.Queries, log *raceLog, entry store.CreateRaceMoveParams, version *int, choose func(*rules.Race) (rules.Move, error),
) error {
	if version != nil && *version != log.version {
		return problem.OutOfStep.Errorf("The race has moved on, perhaps on another screen. Look at it again.")
	}
	move, err := choose(log.state)
	if err != nil {
		return err
	}
	if err := log.add(move); err != nil {
		return err
	}
	entry.Number, entry.Verdict, entry.Die = log.version, string(move.Verdict), move.Die
	if err := q.CreateRaceMove(ctx, entry); err != nil {
		return fmt.Errorf("storing a move: %w", err)
	}
	return q.TouchRace(ctx, entry.RaceID, log.state.Winner != 0, entry.CreatedAt)
}
