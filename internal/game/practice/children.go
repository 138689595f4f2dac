package practice

import (
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/play"
	"contig/internal/store"
	"contig/internal/tools/names"
	"contig/internal/tools/paging"
	"contig/internal/tools/problem"
	"contig/internal/tools/samechild"
)

// Children lists the children that the caller knows, and the next page's cursor if there is one.
func (s *Service) Children(ctx context.Context, caller access.Caller, page paging.Request) (children []play.KnownChild, next string, err error) {
	var after uuid.UUID
	if page.Cursor != "" && after.UnmarshalText([]byte(page.Cursor)) != nil {
		return nil, "", paging.BadCursor()
	}
	err = s.db.ReadFew(ctx, func(q *store.Queries) error {
		children, err = play.Children(ctx, q, caller, after, page.Size+1)
		return err
	})
	children, next = paging.Cut(children, page.Size, func(last play.KnownChild) string { return last.ChildID.String() })
	return children, next, err
}

// TypedName is what someone typed for a player.
type TypedName struct {
	Name string `json:"name"`
}

// MatchedChild is a known child whom a typed name may mean.
type MatchedChild struct {
	play.KnownChild
	Same bool `json:"same" example:"true" doc:"This child alone has just that name."`
}

// mostMatched is as many as someone can be asked to choose among.
const mostMatched = 8

// Match finds who a typed name may be, among the children whom the caller could list anyway.
func (s *Service) Match(ctx context.Context, caller access.Caller, in TypedName) ([]MatchedChild, error) {
	known, described, err := play.AllChildren(ctx, s.db.Queries(), caller)
	if err != nil {
		return nil, err
	}
	name, err := names.Required("name", in.Name)
	if err != nil {
		return nil, err
	}
	found, matches := []MatchedChild{}, samechild.Find(described, samechild.Child{Name: name})
	for _, match := range matches[:min(len(matches), mostMatched)] {
		found = append(found, MatchedChild{known[match.Known], match.Verdict == samechild.Same})
	}
	return found, nil
}

// SameChild names who a child really is.
type SameChild struct {
	Into uuid.UUID `json:"into" doc:"The child_id that is kept."`
}

// Join merges a child who is on no roster into another whom they have never played, and returns that one.
func (s *Service) Join(ctx context.Context, caller access.Caller, id uuid.UUID, in SameChild) (play.KnownChild, error) {
	merged, err := s.tournaments.MergeChildren(ctx, caller, id, in.Into, func(q *store.Queries) error {
		child, games, err := gamesOf(ctx, q, caller, id)
		if err != nil {
			return err
		}
		_, others, err := gamesOf(ctx, q, caller, in.Into)
		switch {
		case err != nil:
			return err
		case child.OnRoster:
			return problem.CannotJoin.Errorf("A child on a roster keeps their identity. Join the name from practice to them instead.")
		case slices.ContainsFunc(games, func(game uuid.UUID) bool { return slices.Contains(others, game) }):
			return problem.CannotJoin.Errorf("These two have played each other, so they are different children.")
		}
		return nil
	})
	return merged.KnownChild, err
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
