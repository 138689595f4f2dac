package live

import (
	"context"
	"time"
)

const (
	channel = "contig_live"
	// sendGap is the least time between two rounds of notices. NOTIFY takes a
	// database-wide lock at commit, so one for each write would queue them all.
	sendGap     = 50 * time.Millisecond
	resendGap   = time.Second
	sendTimeout = 5 * time.Second
)

// send announces what was published, until the hub closes. The first hint after
// a quiet spell goes at once; those that follow it are gathered for sendGap.
func (h *Hub) send(ctx context.Context) {
	unsent := changes{}
	var resend <-chan time.Time
	for closing := false; !closing; {
		select {
		case <-h.wake:
		case <-resend:
		case <-h.closing:
			closing = true
		}

		for tournament, hint := range h.announceHere() {
			unsent.add(tournament, hint.games)
		}
		wasFailing := resend != nil
		resend = nil
		if err := h.notify(ctx, unsent); err == nil {
			clear(unsent)
		} else if ctx.Err() == nil {
			if !wasFailing {
				h.log.Warn("cannot tell other servers of changes; will retry", "error", err)
			}
			resend = time.After(resendGap)
		}

		select {
		case <-time.After(sendGap):
		case <-h.closing:
		}
	}
}

// announceHere delivers what was published to this server's subscribers, and
// returns it.
func (h *Hub) announceHere() changes {
	h.publishing.Lock()
	news, by := h.published, h.authors
	h.published, h.authors = changes{}, authors{}
	h.publishing.Unlock()
	h.deliver(news, by)
	return news
}

func (h *Hub) notify(ctx context.Context, news changes) error {
	if len(news) == 0 {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), sendTimeout)
	defer cancel()
	_, err := h.pool.Exec(ctx,
		"SELECT pg_notify($1, payload) FROM unnest($2::text[]) AS payload",
		channel, news.encode(h.origin))
	return err
}
