package httpapi

import (
	"errors"
	"io"
	"net"
	"net/http"
	"runtime/debug"
	"sync"
	"time"
)

const eventStreamType = "text/event-stream"

// detach answers with an event stream. It sends the headers and what begin writes, and returns the
// bare connection, so that the request can end. The caller must close it.
//
// A request that waits keeps 40 KB of buffers and stack, and every screen has a stream open all day.
func (s *server) detach(r *request, begin func(io.Writer) error) (*streamConn, error) {
	w := r.echo.Response()
	w.Header().Set("Content-Type", eventStreamType)
	w.Header().Set("X-Accel-Buffering", "no")       // or nginx holds the events back
	w.Header().Set("Transfer-Encoding", "identity") // no chunks: the body ends when the connection does
	w.WriteHeader(http.StatusOK)
	control := http.NewResponseController(w)
	if err := errors.Join(begin(w), control.Flush()); err != nil {
		return nil, err
	}
	conn, _, err := control.Hijack()
	if err != nil {
		return nil, err
	}
	s.metrics.streams.Inc()
	return &streamConn{conn: conn, close: sync.OnceFunc(func() {
		s.metrics.streams.Dec()
		_ = conn.Close()
	})}, nil
}

// survive is deferred in the goroutines that serve streams, where no request is left to catch a panic.
func (s *server) survive() {
	if cause := recover(); cause != nil {
		s.Log.Error("an event stream panicked", "cause", cause, "stack", string(debug.Stack()))
	}
}

// streamConn is the connection of an event stream.
type streamConn struct {
	conn  net.Conn
	close func()
}

// Write gives up on a listener who has stopped reading.
func (c *streamConn) Write(data []byte) (int, error) {
	if err := c.conn.SetWriteDeadline(time.Now().Add(time.Minute)); err != nil {
		return 0, err
	}
	return c.conn.Write(data)
}

// awaitLeaving returns once either end has closed. A listener sends nothing after its request.
func (c *streamConn) awaitLeaving() {
	_, _ = c.conn.Read(make([]byte, 1))
}
