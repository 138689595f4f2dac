package play

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/store"
	"contig/internal/tools/problem"
	"contig/internal/tools/samechild"
)

// KnownChild is one child, across all the games and rosters that the caller may see.
type KnownChild struct {
	ChildID   uuid.UUID `json:"child_id"`
	Name      string    `json:"name" example:"Ada Lindqvist"`
	OnRoster  bool      `json:"on_roster" example:"true" doc:"False for a child who is known only from practice games."`
	KnownFrom string    `json:"known_from" example:"Spring Contig Day" doc:"The latest tournament, or else the practice link, to tell namesakes apart. It may be empty."`
	Games     int       `json:"games" example:"6" doc:"Games with recorded turns, or with totals from paper."`
}

// SeatedChild says that a seat of a new practice game or race is a child who is already known.
type SeatedChild struct {
	Seat    int       `json:"seat"`
	ChildID uuid.UUID `json:"child_id" doc:"From GET /children, or a roster."`
}

// Children lists up to so many of the children that the caller knows, in the order of their ids, from after one.
func Children(ctx context.Context, q *store.Queries, caller access.Caller, after uuid.UUID, most int) ([]KnownChild, error) {
	owner, link, err := caller.Practises()
	if err != nil {
		return nil, err
	}
	ids, err := childIDs(ctx, q, store.OwnChildIDsParams{OwnerID: owner, LinkID: link, Admin: caller.Role == access.Admin, After: after, PageSize: most})
	if err != nil {
		return nil, fmt.Errorf("listing the children: %w", err)
	}
	return children(ctx, q, caller, ids)
}

// childIDs chooses a page before anything is counted. Walking all the server's children in order
// fills a page at once for a caller who knows many of them. For one who knows few it
// would take long, so the walk has a limit, and then the caller's own rows are sorted.
func childIDs(ctx context.Context, q *store.Queries, page store.OwnChildIDsParams) ([]uuid.UUID, error) {
	const rowsPerChild = 20
	if page.PageSize <= math.MaxInt32/rowsPerChild {
		reach := rowsPerChild * page.PageSize
		ids, err := q.NearChildIDs(ctx, store.NearChildIDsParams{
			OwnerID: page.OwnerID, LinkID: page.LinkID, Admin: page.Admin, After: page.After, PageSize: page.PageSize, Reach: reach,
		})
		if err != nil || len(ids) == page.PageSize {
			return ids, err
		}
		if more, err := q.PlayersBeyond(ctx, page.After, reach); err != nil || !more {
			return ids, err
		}
	}
	return q.OwnChildIDs(ctx, page)
}

// AllChildren lists every child that the caller knows, and each again in the form that the matcher compares.
func AllChildren(ctx context.Context, q *store.Queries, caller access.Caller) (known []KnownChild, described []samechild.Child, err error) {
	known, err = Children(ctx, q, caller, uuid.Nil, math.MaxInt32)
	for _, child := range known {
		described = append(described, samechild.Child{Name: child.Name})
	}
	return known, described, err
}

// FindChild looks up a child that the caller knows.
func FindChild(ctx context.Context, q *store.Queries, caller access.Caller, id uuid.UUID) (KnownChild, error) {
	found, err := children(ctx, q, caller, []uuid.UUID{id})
	if err != nil {
		return KnownChild{}, err
	}
	if len(found) == 0 {
		return KnownChild{}, access.NotFound("child")
	}
	return found[0], nil
}

func children(ctx context.Context, q *store.Queries, caller access.Caller, ids []uuid.UUID) (known []KnownChild, err error) {
	which := store.ChildrenParams{ChildIDs: ids}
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

// LockChildren makes erasing or merging these children wait for this transaction, and waits
// for one that is under way. So whatever is read of them afterwards stays true until the commit.
func LockChildren(ctx context.Context, q *store.Queries, ids ...uuid.UUID) error {
	for _, id := range slices.SortedFunc(slices.Values(ids), func(a, b uuid.UUID) int { return bytes.Compare(a[:], b[:]) }) {
		if err := q.LockAlone(ctx, id); err != nil {
			return fmt.Errorf("locking a child: %w", err)
		}
	}
	return nil
}

// Identify gives new players the identities of the known children that they are.
func Identify(ctx context.Context, q *store.Queries, caller access.Caller, players []store.CreatePlayersParams, known []SeatedChild) error {
	seats, ids := map[int]bool{}, map[uuid.UUID]bool{}
	for _, child := range known {
		if child.Seat < 1 || child.Seat > len(players) {
			return problem.BadSeat.Errorf("The players sit in seats 1 to %d, so no child has seat %d.", len(players), child.Seat)
		}
		if seats[child.Seat] || ids[child.ChildID] {
			return problem.InvalidInput.Errorf("Name each seat and each child once in children.")
		}
		seats[child.Seat], ids[child.ChildID] = true, true
	}
	if err := LockChildren(ctx, q, slices.Collect(maps.Keys(ids))...); err != nil {
		return err
	}
	for _, child := range known {
		if _, err := FindChild(ctx, q, caller, child.ChildID); err != nil {
			return err
		}
		players[child.Seat-1].ChildID = child.ChildID
	}
	return nil
}
