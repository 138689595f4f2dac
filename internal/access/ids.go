package access

import (
	"context"
	"fmt"

	"github.com/google/uuid"

	"contig/internal/store"
	"contig/internal/tools/problem"
)

// ClaimID returns the id that a client chose for something new, or a fresh one.
// It locks a chosen id, so that simultaneous retries take turns.
func ClaimID(ctx context.Context, q *store.Queries, chosen *uuid.UUID) (uuid.UUID, error) {
	id, err := chooseID(chosen)
	if err != nil || chosen == nil {
		return id, err
	}
	if err := q.LockNewID(ctx, id); err != nil {
		return uuid.Nil, fmt.Errorf("locking a new id: %w", err)
	}
	return id, nil
}

func chooseID(chosen *uuid.UUID) (uuid.UUID, error) {
	if chosen == nil {
		return uuid.New(), nil
	}
	if *chosen == uuid.Nil {
		return uuid.Nil, problem.InvalidInput.Errorf("An id cannot be all zeros. Send a random UUID, or leave the id out.")
	}
	return *chosen, nil
}

// IDReused refuses a chosen id that already names something else.
func IDReused(what string) error {
	return problem.IDReused.Errorf("That id was already used for a different %s. Send a new id.", what)
}
