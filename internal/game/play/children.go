package play

import (
	"context"
	"fmt"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/store"
	"contig/internal/tools/problem"
)

// KnownChild is one child, across all the games and rosters that the caller may see.
type KnownChild struct {
	ChildID   uuid.UUID `json:"child_id"`
	Name      string    `json:"name" example:"Ada Lindqvist"`
	OnRoster  bool      `json:"on_roster" example:"true" doc:"False for a child who is known only from practice games."`
	KnownFrom string    `json:"known_from" example:"Spring Contig Day" doc:"The latest tournament, or else the practice link, to tell namesakes apart. It may be empty."`
	Games     int       `json:"games" example:"6" doc:"Games with recorded play."`
}

// SeatedChild says that a seat of a new practice game is a child who is already known.
type SeatedChild struct {
	Seat    int       `json:"seat"`
	ChildID uuid.UUID `json:"child_id" doc:"From GET /children, or a roster."`
}

// Children lists up to so many of the children that the caller knows, in the order of their ids, from after one.
func Children(ctx context.Context, q *store.Queries, caller access.Caller, after uuid.UUID, most int) ([]KnownChild, error) {
	return children(ctx, q, caller, store.ChildrenParams{After: after, PageSize: most})
}

// FindChild looks up a child that the caller knows.
func FindChild(ctx context.Context, q *store.Queries, caller access.Caller, id uuid.UUID) (KnownChild, error) {
	found, err := children(ctx, q, caller, store.ChildrenParams{ChildID: &id, PageSize: 1})
	if err != nil {
		return KnownChild{}, err
	}
	if len(found) == 0 {
		return KnownChild{}, access.NotFound("child")
	}
	return found[0], nil
}

func children(ctx context.Context, q *store.Queries, caller access.Caller, which store.ChildrenParams) (known []KnownChild, err error) {
	if which.OwnerID, which.LinkID, err = caller.Practises(); err != nil {
		return nil, err
	}
	which.Admin = caller.Role == access.Admin
	rows, err := q.Children(ctx, which)
	if err != nil {
		return nil, fmt.Errorf("reading the children: %w", err)
	}
	known = make([]KnownChild, len(rows))
	for i, row := range rows {
		known[i] = KnownChild(row)
	}
	return known, nil
}

// identify gives new players the identities of the known children that they are.
func identify(ctx context.Context, q *store.Queries, caller access.Caller, players []store.CreatePlayersParams, known []SeatedChild) error {
	seats, ids := map[int]bool{}, map[uuid.UUID]bool{}
	for _, child := range known {
		if child.Seat < 1 || child.Seat > len(players) {
			return problem.BadSeat.Errorf("The players sit in seats 1 to %d, so no child has seat %d.", len(players), child.Seat)
		}
		if seats[child.Seat] || ids[child.ChildID] {
			return problem.InvalidInput.Errorf("Name each seat and each child once in children.")
		}
		seats[child.Seat], ids[child.ChildID] = true, true
		if _, err := FindChild(ctx, q, caller, child.ChildID); err != nil {
			return err
		}
		players[child.Seat-1].ChildID = child.ChildID
	}
	return nil
}
