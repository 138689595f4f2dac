package tournament

import (
	"container/list"
	"context"
	"sync"
	"time"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/tools/latest"
	"contig/internal/tools/problem"
)

const (
	// viewsBudget is about how many bytes a server spends on live views.
	viewsBudget = 96 << 20
	// emptyViewBytes is what a tournament counts for before it is loaded.
	emptyViewBytes = 16 << 10
	// viewIdle is how long a view that nobody asks for may be kept.
	viewIdle = 10 * time.Minute
)

// liveViews keeps each watched tournament's latest view, so that a reply is made once
// for each change and not once for each screen. It trusts no notice of a change:
// every caller waits for a look at the database that began after it came. So
// hiding a child or revoking a link acts at once, on every server.
type liveViews struct {
	mu     sync.Mutex
	byID   map[uuid.UUID]*list.Element
	bySlug map[string]uuid.UUID // whose each public link was at the last look
	byUse  list.List            // of *watched, the last used first
	bytes  int
}

type watched struct {
	id   uuid.UUID
	view *latest.Value[*liveView]

	usedAt time.Time // guarded by liveViews.mu, as are bytes and slug
	bytes  int
	slug   string
}

func newLiveViews() *liveViews {
	return &liveViews{byID: map[uuid.UUID]*list.Element{}, bySlug: map[string]uuid.UUID{}}
}

// watch finds or adds a tournament's entry.
func (c *liveViews) watch(id uuid.UUID) *watched {
	c.mu.Lock()
	defer c.mu.Unlock()
	element := c.byID[id]
	if element == nil {
		element = c.byUse.PushFront(&watched{id: id, view: latest.New[*liveView](), bytes: emptyViewBytes})
		c.byID[id] = element
		c.bytes += emptyViewBytes
	}
	c.byUse.MoveToFront(element)
	w := element.Value.(*watched)
	w.usedAt = time.Now()
	c.trim()
	return w
}

func (c *liveViews) lastHad(slug string) (id uuid.UUID, known bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	id, known = c.bySlug[slug]
	return id, known
}

// note records how much an entry holds now, and its public link. With 0 bytes, it is forgotten.
func (c *liveViews) note(w *watched, bytes int, slug string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	element := c.byID[w.id]
	switch {
	case element == nil || element.Value != w:
	case bytes == 0:
		c.remove(element)
	default:
		delete(c.bySlug, w.slug)
		if slug != "" {
			c.bySlug[slug] = w.id
		}
		c.bytes += bytes - w.bytes
		w.bytes, w.slug = bytes, slug
		c.trim()
	}
}

// trim always keeps the view that was used last, however large, since its callers would each need as much.
func (c *liveViews) trim() {
	for c.byUse.Len() > 1 && (c.bytes > viewsBudget || time.Since(c.byUse.Back().Value.(*watched).usedAt) > viewIdle) {
		c.remove(c.byUse.Back())
	}
}

func (c *liveViews) remove(element *list.Element) {
	w := c.byUse.Remove(element).(*watched)
	delete(c.byID, w.id)
	delete(c.bySlug, w.slug)
	c.bytes -= w.bytes
}

// liveView returns a tournament as it stood at some moment after the call.
// A caller with patience may wait that long to share the work with others.
func (s *Service) liveView(ctx context.Context, id uuid.UUID, patience time.Duration) (*liveView, error) {
	w := s.views.watch(id)
	return w.view.Get(ctx, patience, func(last *liveView) (*liveView, error) {
		view, err := s.refreshView(ctx, id, last)
		if err == nil {
			s.views.note(w, view.bytes(), view.slug())
		} else if ctx.Err() == nil {
			s.views.note(w, 0, "")
		}
		return view, err
	})
}

// linkedView is liveView for the tournament that has this public link.
func (s *Service) linkedView(ctx context.Context, slug string, patience time.Duration) (*liveView, error) {
	slug = access.ReadLinkCode(slug)
	id, known := s.views.lastHad(slug)
	for ; ; known = false {
		if !known {
			var err error
			if id, err = s.db.Queries().TournamentBySlug(ctx, slug); err != nil {
				return nil, linkFound(err)
			}
		}
		// Where the link has gone meanwhile, the next query says so.
		if view, err := s.liveView(ctx, id, patience); err == nil && view.slug() == slug || err != nil && !problem.NotFound.Is(err) {
			return view, err
		}
	}
}

// Public returns what a public link shows, as liveView does.
func (s *Service) Public(ctx context.Context, slug string, patience time.Duration) (*PublicView, error) {
	view, err := s.linkedView(ctx, slug, patience)
	if err != nil {
		return nil, err
	}
	return view.public()
}

// WatchPublic returns the tournament that a live public link belongs to.
func (s *Service) WatchPublic(ctx context.Context, slug string) (uuid.UUID, error) {
	view, err := s.linkedView(ctx, slug, 0)
	if err != nil {
		return uuid.Nil, err
	}
	return view.day.row.ID, nil
}
