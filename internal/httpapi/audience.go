package httpapi

import (
	"context"
	"io"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"contig/internal/access"
	"contig/internal/tools/encoded"
	"contig/internal/tournament"
)

// Together these bound how long a turn takes to reach a phone.
const (
	// updateRest is the least time between two updates.
	updateRest = 1500 * time.Millisecond
	// updatePatience is how long an audience waits to share another's look at the database.
	// It is a little over eventGap, so that in a busy gym it shares the projector's.
	updatePatience = 1100 * time.Millisecond
)

// stillHere is a comment, which tells a listener that the connection is alive.
var stillHere = encoded.NewPiece([]byte(":\n\n"))

// audiences are the phones that follow each public link. One goroutine serves all of a link's, and a phone
// has one of its own only while it is being written to. So a phone that has left is found when a write fails.
type audiences struct {
	mu     sync.Mutex
	bySlug map[string][]*phone // a link is here for as long as its goroutine runs
}

type phone struct {
	conn *streamConn
	gone atomic.Bool

	writing sync.Mutex // guards the rest
	have    string
	stream  encoded.Stream
	sentAt  time.Time
}

// follow sends the caller what it lacks, and adds it to the link's audience.
func (s *server) follow(r *request, slug, have string) error {
	view, err := s.Tournaments.Public(r, slug, 0)
	if err != nil {
		return err
	}
	p := &phone{have: have, stream: encoded.Stream{Gzip: useGzip(r.echo)}}
	if p.conn, err = s.detach(r, func(w io.Writer) error { return p.send(w, view, 0) }); err != nil {
		return err
	}
	if slug = access.ReadLinkCode(slug); s.audiences.join(slug, p) {
		go s.serveAudience(context.WithoutCancel(r.Context), slug)
	}
	return nil
}

// serveAudience looks again and again, and so needs no notice of a change.
func (s *server) serveAudience(ctx context.Context, slug string) {
	for more := true; more; {
		_, rested := s.waitFor(ctx, nil, time.After(updateRest))
		// They are listed before the look, which is then no older than what any of them has.
		phones := s.audiences.list(slug)
		if !rested || !s.update(ctx, slug, phones) {
			for _, p := range phones {
				p.end()
			}
		}
		more = s.audiences.prune(slug)
	}
}

// update begins to send each phone what it lacks. It reports false if the link cannot be read.
func (s *server) update(ctx context.Context, slug string, phones []*phone) bool {
	defer s.survive()
	view, err := s.Tournaments.Public(ctx, slug, updatePatience)
	if err != nil {
		return false
	}
	for _, p := range phones {
		// One that is still taking the last update skips this.
		if p.writing.TryLock() {
			go func() {
				defer s.survive()
				defer p.writing.Unlock()
				if p.send(p.conn, view, s.Heartbeat) != nil {
					p.gone.Store(true)
					p.conn.close()
				}
			}()
		}
	}
	return true
}

// send sends what the phone lacks. If that is nothing, it stays silent for up to quiet.
func (p *phone) send(w io.Writer, view *tournament.PublicView, quiet time.Duration) error {
	update, err := view.Update(p.have)
	if err != nil {
		return err
	}
	piece := stillHere
	if update.Version != p.have {
		p.have, piece = update.Version, update.Event()
	} else if time.Since(p.sentAt) < quiet {
		return nil
	}
	p.sentAt = time.Now()
	return p.stream.Write(w, piece)
}

func (p *phone) end() {
	p.gone.Store(true)
	go func() {
		p.writing.Lock()
		defer p.writing.Unlock()
		_ = p.stream.End(p.conn) // fails only if the listener has gone
		p.conn.close()
	}()
}

// join reports whether the phone is the link's first.
func (a *audiences) join(slug string, p *phone) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.bySlug == nil {
		a.bySlug = map[string][]*phone{}
	}
	a.bySlug[slug] = append(a.bySlug[slug], p)
	return len(a.bySlug[slug]) == 1
}

func (a *audiences) list(slug string) []*phone {
	a.mu.Lock()
	defer a.mu.Unlock()
	return slices.Clone(a.bySlug[slug])
}

// prune forgets the phones that have gone, and reports whether the link has any left.
func (a *audiences) prune(slug string) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	left := slices.DeleteFunc(a.bySlug[slug], func(p *phone) bool { return p.gone.Load() })
	if a.bySlug[slug] = left; len(left) == 0 {
		delete(a.bySlug, slug)
	}
	return len(left) > 0
}
