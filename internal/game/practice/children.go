package practice

import (
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/play"
	"contig/internal/store"
	"contig/internal/tools/paging"
	"contig/internal/tools/problem"
	"contig/internal/tournament"
)

// Children lists the children that the caller knows, and the next page's cursor if there is one.
func (s *Service) Children(ctx context.Context, caller access.Caller, page paging.Request) (children []play.KnownChild, next string, err error) {
	var after uuid.UUID
	if page.Cursor != "" && after.UnmarshalText([]byte(page.Cursor)) != nil {
		return nil, "", paging.BadCursor()
	}
	children, err = play.Children(ctx, s.db.Queries(), caller, after, page.Size+1)
	children, next = paging.Cut(children, page.Size, func(last play.KnownChild) string { return last.ChildID.String() })
	return children, next, err
}

// SameChild names who a child from practice really is.
type SameChild struct {
	Into uuid.UUID `json:"into" doc:"The child_id that is kept."`
}

// Join hands the practice games of a child who is on no roster to another child, and returns that one.
func (s *Service) Join(ctx context.Context, caller access.Caller, id uuid.UUID, in SameChild) (kept play.KnownChild, err error) {
	if err := caller.NeedAccount(); err != nil {
		return kept, err
	}
	err = s.db.Write(ctx, func(q *store.Queries) error {
		// One join at a time, or two could each put the same child into one game.
		if err := q.LockAlone(ctx, caller.ID); err != nil {
			return fmt.Errorf("locking the children: %w", err)
		}
		child, games, err := gamesOf(ctx, q, caller, id)
		if err != nil {
			return err
		}
		_, others, err := gamesOf(ctx, q, caller, in.Into)
		switch {
		case err != nil:
			return err
		case id == in.Into:
			return problem.CannotJoin.Errorf("That is the same child. Choose another to join them to.")
		case child.OnRoster:
			return problem.CannotJoin.Errorf("A child on a roster keeps their identity. Join the name from practice to them instead.")
		case slices.ContainsFunc(games, func(game uuid.UUID) bool { return slices.Contains(others, game) }):
			return problem.CannotJoin.Errorf("These two have played each other, so they are different children.")
		}
		if err := q.MovePracticePlayers(ctx, in.Into, id, games); err != nil {
			return fmt.Errorf("joining the children: %w", err)
		}
		kept, err = play.FindChild(ctx, q, caller, in.Into)
		return err
	})
	return kept, err
}

func gamesOf(ctx context.Context, q *store.Queries, caller access.Caller, id uuid.UUID) (child play.KnownChild, games []uuid.UUID, err error) {
	if child, err = play.FindChild(ctx, q, caller, id); err != nil {
		return child, nil, err
	}
	rows, err := q.GamesOfChild(ctx, id, caller.Role == access.Admin, caller.ID)
	if err != nil {
		return child, nil, fmt.Errorf("reading the child's games: %w", err)
	}
	for _, row := range rows {
		games = append(games, row.Game.ID)
	}
	return child, games, nil
}

// Erase removes a child's name from the caller's practice games and tournaments. Seats and scores stay.
func (s *Service) Erase(ctx context.Context, caller access.Caller, id uuid.UUID) error {
	if err := caller.NeedAccount(); err != nil {
		return err
	}
	q := s.db.Queries()
	if _, err := play.FindChild(ctx, q, caller, id); err != nil {
		return err
	}
	players, err := q.RosterRowsOfChild(ctx, id)
	if err != nil {
		return fmt.Errorf("finding the child's rosters: %w", err)
	}
	// Erasing from any one of the caller's rosters reaches all the rest, and the practice games.
	for _, player := range players {
		if _, err := s.tournaments.Erase(ctx, caller, player); !problem.NotFound.Is(err) {
			return err
		}
	}
	return tournament.EraseOffRosters(ctx, q, caller, id, nil, s.now())
}
