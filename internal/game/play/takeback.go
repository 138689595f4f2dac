package play

import (
	"context"
	"time"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/engine"
	"contig/internal/store"
)

// TakeBack enters an undo. The caller holds the tournament's exclusive lock.
func (l *Log) TakeBack(ctx context.Context, q *store.Queries, caller access.Caller, now time.Time) error {
	w := write{q: q, caller: caller, now: now, log: l, in: input{kind: engine.KindUndo, raw: []byte("{}")}}
	_, err := w.apply(ctx, uuid.New())
	return err
}
