package tournament

import (
	"context"
	"testing"
	"time"

	"github.com/google/uuid"

	"contig/internal/store"
)

// LoadView does all the reading that a live view needs, with nothing kept from before.
func LoadView(ctx context.Context, q *store.Queries, id uuid.UUID) error {
	_, err := loadView(ctx, q, id, time.Now())
	return err
}

func TestTheViewsInUseAreKeptWithinTheBudget(t *testing.T) {
	c := newLiveViews()
	busy := c.watch(uuid.New())
	for i := range 100 {
		c.note(c.watch(uuid.New()), viewsBudget/10, uuid.NewString())
		if c.watch(busy.id) != busy || c.bytes > viewsBudget || len(c.byID) > 10 || len(c.bySlug) >= len(c.byID) {
			t.Fatalf("after %d it holds %d views and %d links in %d bytes, or has lost the busy one", i, len(c.byID), len(c.bySlug), c.bytes)
		}
	}
	c.note(busy, 2*viewsBudget, "busy")
	if len(c.byID) != 1 || c.watch(busy.id) != busy {
		t.Errorf("it holds %d views, and should hold only the one that is over the budget", len(c.byID))
	}
	if c.note(busy, 0, ""); c.bytes != 0 || len(c.byID)+len(c.bySlug) != 0 {
		t.Errorf("with no view it counts %d bytes and %d links", c.bytes, len(c.bySlug))
	}
}
