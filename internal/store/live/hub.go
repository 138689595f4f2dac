// Package live tells open screens that something changed, on every server that
// shares the database. A hint carries ids and never content: a screen that gets
// one fetches again. The package knows nothing of who may see what, and imports
// no other part of Contig.
package live

import (
	"context"
	"log/slog"
	"sync"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5/pgxpool"
)

// Hub passes hints from this server's commands to the subscribers of every
// server. It is safe for concurrent use.
type Hub struct {
	pool *pgxpool.Pool
	log  *slog.Logger
	// origin marks this hub's notices. Its own subscribers are told directly,
	// so they do not depend on the listening connection.
	origin uuid.UUID

	mu          sync.Mutex
	subscribers map[uuid.UUID]map[*Subscription]struct{}

	// publishing is apart from mu, so that a turn never waits while thousands of subscribers are told.
	publishing sync.Mutex
	published  changes
	authors    authors

	wake       chan struct{}
	closing    chan struct{}
	stopListen context.CancelFunc
	closeOnce  sync.Once
	workers    sync.WaitGroup
}

// Start opens one listening connection outside the pool. If the database is
// reachable, the hub is listening by the time Start returns; if not, it keeps
// trying. It listens until ctx ends, and publishes until Close, so that commands
// which finish during a shutdown are still announced.
func Start(ctx context.Context, pool *pgxpool.Pool, log *slog.Logger) *Hub {
	if log == nil {
		log = slog.New(slog.DiscardHandler)
	}
	ctx, cancel := context.WithCancel(ctx)
	h := &Hub{
		pool:        pool,
		log:         log,
		origin:      uuid.New(),
		subscribers: map[uuid.UUID]map[*Subscription]struct{}{},
		published:   changes{},
		authors:     authors{},
		wake:        make(chan struct{}, 1),
		closing:     make(chan struct{}),
		stopListen:  cancel,
	}
	conn, err := h.connect(ctx)
	h.workers.Go(func() { h.listen(ctx, conn, err) })
	h.workers.Go(func() { h.send(ctx) })
	return h
}

// Publish announces that these games of the tournament changed; with no games,
// anything in it may have. Call it after the commit. It never blocks, and does
// nothing that anyone will see after Close.
func (h *Hub) Publish(tournament uuid.UUID, games ...uuid.UUID) {
	h.PublishAs(uuid.Nil, tournament, games...)
}

// PublishAs is Publish for a change that its author knows of. See [Subscription.Except].
func (h *Hub) PublishAs(author, tournament uuid.UUID, games ...uuid.UUID) {
	h.publishing.Lock()
	h.published.add(tournament, games)
	h.authors.add(author, games)
	h.publishing.Unlock()
	signal(h.wake)
}

// Close sends the notices that are still waiting, and stops the hub. Call it
// before closing the pool. Calling it again does nothing.
func (h *Hub) Close() {
	h.closeOnce.Do(func() {
		h.stopListen()
		close(h.closing)
	})
	h.workers.Wait()
}

// deliver hands the changes to this server's subscribers.
func (h *Hub) deliver(news changes, by authors) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for tournament, hint := range news {
		for s := range h.subscribers[tournament] {
			s.add(hint.games, by)
		}
	}
}

// hintEveryone tells each subscriber that anything may have changed.
func (h *Hub) hintEveryone() {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, subscribers := range h.subscribers {
		for s := range subscribers {
			s.add(nil, nil)
		}
	}
}

// signal leaves a token in a channel of capacity one, unless one is waiting.
func signal(c chan struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
