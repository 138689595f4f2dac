package archive

import (
	"context"

	"contig/internal/store"
	"contig/internal/tools/problem"
)

const (
	// rowsAtOnce is how many rows of a long list are read, or stored, together.
	rowsAtOnce = 5000
	// maxIDs is ten times what the largest tournament has. Each is in memory until the import ends.
	maxIDs = 2_000_000
)

// pending are rows that have been checked, and not yet stored.
type pending struct {
	games     []store.CopyGamesParams
	seats     []store.CreateSeatsParams
	entries   []store.CopyEntriesParams
	held      []store.HeldEntry
	conflicts []store.Conflict
	audit     []store.CopyAuditParams
	rows      int
}

// gathered notes that so many more rows are pending.
func (v *Verified) gathered(rows int) error {
	if len(v.ids) > maxIDs {
		return problem.LimitReached.Errorf("The archive names more than 2,000,000 children and games, which no tournament has.")
	}
	if v.rows += rows; v.rows < rowsAtOnce {
		return nil
	}
	return v.flush()
}

func (v *Verified) flush() error {
	err := v.handOn()
	v.pending = pending{}
	return err
}

func (p *pending) insert(ctx context.Context, q *store.Queries) error {
	return inOrder(
		all(ctx, p.games, q.CopyGames),
		all(ctx, p.seats, q.CreateSeats),
		all(ctx, p.entries, q.CopyEntries),
		each(p.conflicts, func(row store.Conflict) error { return q.SaveConflict(ctx, store.SaveConflictParams(row)) }),
		each(p.held, func(row store.HeldEntry) error { return q.AddHeldEntry(ctx, store.AddHeldEntryParams(row)) }),
		all(ctx, p.audit, q.CopyAudit),
	)
}
