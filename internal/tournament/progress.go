package tournament

import (
	"context"
	"fmt"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/play"
)

// Progress is all that the desk needs to know when an event names a game.
type Progress struct {
	GameID     uuid.UUID  `json:"game_id"`
	Score      SheetScore `json:"score" doc:"These fields of its sheet."`
	InConflict bool       `json:"in_conflict" example:"false" doc:"It has entries that wait to be settled."`
	HandRaised bool       `json:"hand_raised" example:"false"`
}

// Progress reads some games in one statement, since a desk asks every second. It leaves out those with no sheet in the tournament.
func (s *Service) Progress(ctx context.Context, caller access.Caller, id uuid.UUID, games []uuid.UUID) ([]Progress, error) {
	if _, err := byID(id).authorize(ctx, s.db.Queries(), caller); err != nil {
		return nil, err
	}
	rows, err := s.db.Queries().Progress(ctx, id, games)
	if err != nil {
		return nil, fmt.Errorf("reading the games: %w", err)
	}
	progress := make([]Progress, 0, len(rows))
	for _, row := range rows {
		if play.IsUnknown(row.Game) {
			continue
		}
		score, err := s.sheetScore(&row.Game, row.Finished)
		if err != nil {
			return nil, err
		}
		progress = append(progress, Progress{GameID: row.Game.ID, Score: score, InConflict: row.InConflict, HandRaised: row.HandRaised})
	}
	return progress, nil
}
