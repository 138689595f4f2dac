package tournament

import (
	"container/list"
	"context"
	"sync"
	"time"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/store"
	"contig/internal/tools/latest"
)

const (
	// publicBudget is about how many bytes a server spends on public replies.
	publicBudget = 96 << 20
	// linkBytes is what a link counts for before its tournament is loaded.
	linkBytes = 16 << 10
	// publicIdle is how long a link that nobody asks for may be kept.
	publicIdle = 10 * time.Minute
)

// publicCache keeps what each public link last showed, so that a reply is made once
// for each change and not once for each phone. It trusts no notice of a change:
// every caller waits for a look at the database that began after it came. So
// hiding a child or revoking a link acts at once, on every server.
type publicCache struct {
	mu     sync.Mutex
	bySlug map[string]*list.Element
	byUse  list.List // of *cachedLink, the last used first
	bytes  int
}

type cachedLink struct {
	slug       string
	tournament *latest.Value[uuid.UUID] // for event streams, which need only know that the link is on
	view       *latest.Value[*PublicView]

	usedAt time.Time // guarded by the cache's mu, as is bytes
	bytes  int
}

// link finds or adds a link's entry.
func (c *publicCache) link(slug string) *cachedLink {
	c.mu.Lock()
	defer c.mu.Unlock()
	element := c.bySlug[slug]
	if element == nil {
		element = c.byUse.PushFront(&cachedLink{slug: slug, tournament: latest.New[uuid.UUID](), view: latest.New[*PublicView](), bytes: linkBytes})
		c.bySlug[slug] = element
		c.bytes += linkBytes
	}
	c.byUse.MoveToFront(element)
	link := element.Value.(*cachedLink)
	link.usedAt = time.Now()
	c.trim()
	return link
}

// weigh records how much a link holds now. With 0, the link is forgotten.
func (c *publicCache) weigh(link *cachedLink, bytes int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	element := c.bySlug[link.slug]
	switch {
	case element == nil || element.Value != link:
	case bytes == 0:
		c.remove(element)
	default:
		c.bytes += bytes - link.bytes
		link.bytes = bytes
		c.trim()
	}
}

// trim always keeps the link that was used last, however large, since its callers would each need as much.
func (c *publicCache) trim() {
	for c.byUse.Len() > 1 && (c.bytes > publicBudget || time.Since(c.byUse.Back().Value.(*cachedLink).usedAt) > publicIdle) {
		c.remove(c.byUse.Back())
	}
}

func (c *publicCache) remove(element *list.Element) {
	link := c.byUse.Remove(element).(*cachedLink)
	delete(c.bySlug, link.slug)
	c.bytes -= link.bytes
}

// Public returns what a public link shows, as it stood at some moment after the call.
// A caller with patience may wait that long to share the work with others.
func (s *Service) Public(ctx context.Context, slug string, patience time.Duration) (*PublicView, error) {
	link := s.public.link(access.ReadLinkCode(slug))
	return link.view.Get(ctx, patience, func(last *PublicView) (view *PublicView, err error) {
		err = s.db.Read(ctx, func(q *store.Queries) error {
			view, err = s.refreshPublic(ctx, q, link.slug, last)
			return err
		})
		if err == nil {
			s.public.weigh(link, view.bytes())
		} else if ctx.Err() == nil {
			s.public.weigh(link, 0)
		}
		return view, err
	})
}

// WatchPublic returns the tournament that a live public link belongs to.
func (s *Service) WatchPublic(ctx context.Context, slug string) (uuid.UUID, error) {
	link := s.public.link(access.ReadLinkCode(slug))
	return link.tournament.Get(ctx, 0, func(uuid.UUID) (uuid.UUID, error) {
		id, err := s.db.Queries().TournamentBySlug(ctx, link.slug)
		if store.IsMissing(err) {
			s.public.weigh(link, 0)
		}
		return id, linkFound(err)
	})
}
