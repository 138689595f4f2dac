package live

import (
	"context"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

const (
	// listenerName is the listening connection's name in pg_stat_activity.
	listenerName = "contig live"
	// quietLimit is how long the connection may be silent before it is pinged: a
	// dropped network says nothing by itself.
	quietLimit   = 15 * time.Second
	replyTimeout = 5 * time.Second
	firstBackoff = 50 * time.Millisecond
	maxBackoff   = 2 * time.Second
)

// listen receives other servers' notices until ctx ends, starting from the
// outcome of the first attempt to connect.
func (h *Hub) listen(ctx context.Context, conn *pgx.Conn, err error) {
	for {
		if err == nil {
			err = h.receive(ctx, conn)
			hangUp(ctx, conn)
		}
		if ctx.Err() != nil {
			return
		}
		h.log.Warn("not hearing of other servers' changes; reconnecting", "error", err)
		if conn, err = h.reconnect(ctx); err == nil {
			h.log.Info("hearing of other servers' changes again")
			// Postgres keeps no notices for a listener that is away.
			h.hintEveryone()
		}
	}
}

// reconnect fails only when ctx ends.
func (h *Hub) reconnect(ctx context.Context) (*pgx.Conn, error) {
	for backoff := firstBackoff; ; backoff = min(2*backoff, maxBackoff) {
		select {
		case <-time.After(backoff):
		case <-ctx.Done():
			return nil, ctx.Err()
		}
		if conn, err := h.connect(ctx); err == nil {
			return conn, nil
		}
	}
}

func (h *Hub) connect(ctx context.Context) (*pgx.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, replyTimeout)
	defer cancel()
	config := h.pool.Config().ConnConfig
	config.RuntimeParams["application_name"] = listenerName
	conn, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return nil, err
	}
	if _, err := conn.Exec(ctx, "LISTEN "+channel); err != nil {
		hangUp(ctx, conn)
		return nil, fmt.Errorf("listen: %w", err)
	}
	return conn, nil
}

// receive delivers notices until the connection fails or ctx ends.
func (h *Hub) receive(ctx context.Context, conn *pgx.Conn) error {
	for {
		notice, err := nextNotice(ctx, conn)
		if err != nil {
			return err
		}
		switch origin, news, err := decode(notice.Payload); {
		case err != nil:
			// A newer server may write what this one cannot read.
			h.log.Warn("unreadable notice of a change", "error", err)
			h.hintEveryone()
		case origin != h.origin:
			h.deliver(news, nil)
		}
	}
}

func nextNotice(ctx context.Context, conn *pgx.Conn) (*pgconn.Notification, error) {
	for {
		quiet, cancel := context.WithTimeout(ctx, quietLimit)
		notice, err := conn.WaitForNotification(quiet)
		cancel()
		if err == nil || ctx.Err() != nil || !pgconn.Timeout(err) {
			return notice, err
		}
		reply, cancel := context.WithTimeout(ctx, replyTimeout)
		err = conn.Ping(reply)
		cancel()
		if err != nil {
			return nil, err
		}
	}
}

func hangUp(ctx context.Context, conn *pgx.Conn) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), replyTimeout)
	defer cancel()
	_ = conn.Close(ctx) // the socket is closed whether or not the goodbye gets through
}
