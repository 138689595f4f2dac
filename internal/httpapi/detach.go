package httpapi

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"os"
	"runtime/debug"
	"time"
)

const eventStreamType = "text/event-stream"

// detach answers with an event stream. It sends the headers and what begin writes, and leaves follow
// running on the bare connection until it returns.
//
// A request that waits keeps 40 KB of buffers and stack, and every screen has a stream open all day.
func (s *server) detach(r *request, begin func(io.Writer) error, follow func(context.Context, streamConn)) error {
	w := r.echo.Response()
	w.Header().Set("Content-Type", eventStreamType)
	w.Header().Set("X-Accel-Buffering", "no")       // or nginx holds the events back
	w.Header().Set("Transfer-Encoding", "identity") // no chunks: the body ends when the connection does
	w.WriteHeader(http.StatusOK)
	control := http.NewResponseController(w)
	if err := errors.Join(begin(w), control.Flush()); err != nil {
		return err
	}
	conn, _, err := control.Hijack()
	if err != nil {
		return err
	}

	ctx := context.WithoutCancel(r.Context)
	s.metrics.streams.Inc()
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				s.Log.Error("an event stream panicked", "cause", cause, "stack", string(debug.Stack()))
			}
			s.metrics.streams.Dec()
			_ = conn.Close()
		}()
		follow(ctx, streamConn{conn})
	}()
	return nil
}

// streamConn is the connection of an event stream.
type streamConn struct{ conn net.Conn }

// Write gives up on a listener who has stopped reading.
func (c streamConn) Write(data []byte) (int, error) {
	if err := c.conn.SetWriteDeadline(time.Now().Add(time.Minute)); err != nil {
		return 0, err
	}
	return c.conn.Write(data)
}

// staysUntil waits for that time, or with the zero time for ever. It reports false as soon as the listener
// leaves. A listener sends nothing after its request, so anything that ends a read is its leaving.
func (c streamConn) staysUntil(when time.Time) bool {
	err := c.conn.SetReadDeadline(when)
	if err == nil {
		_, err = c.conn.Read(make([]byte, 1))
	}
	return errors.Is(err, os.ErrDeadlineExceeded)
}
