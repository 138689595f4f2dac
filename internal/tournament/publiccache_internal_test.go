package tournament

import (
	"container/list"
	"context"
	"fmt"
	"testing"

	"contig/internal/store"
)

// MakePublicView does all the reading that a public link needs, with nothing kept from before.
func (s *Service) MakePublicView(ctx context.Context, q *store.Queries, slug string) error {
	_, err := s.refreshPublic(ctx, q, slug, nil)
	return err
}

func TestThePublicCacheKeepsTheLinksInUseWithinItsBudget(t *testing.T) {
	c := publicCache{bySlug: map[string]*list.Element{}}
	busy := c.link("busy")
	for i := range 100 {
		c.weigh(c.link(fmt.Sprint(i)), publicBudget/10)
		if c.link("busy") != busy || c.bytes > publicBudget || len(c.bySlug) > 10 {
			t.Fatalf("after %d links it holds %d in %d bytes, or has lost the busy one", i, len(c.bySlug), c.bytes)
		}
	}
	c.weigh(busy, 2*publicBudget)
	if len(c.bySlug) != 1 || c.link("busy") != busy {
		t.Errorf("it holds %d links, and should hold only the one that is over the budget", len(c.bySlug))
	}
	if c.weigh(busy, 0); c.bytes != 0 || len(c.bySlug) != 0 {
		t.Errorf("an empty cache counts %d bytes", c.bytes)
	}
}
