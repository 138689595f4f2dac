package load

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/google/uuid"
)

// wire is one browser connection, for one request at a time. The server must pay for
// each device's own connection, and the tool must not pay for http.Transport's two goroutines on each.
type wire struct {
	life context.Context // ending it closes the connection
	conn net.Conn
	in   *bufio.Reader
	out  bytes.Buffer
}

func (w *wire) RoundTrip(request *http.Request) (*http.Response, error) {
	if w.conn == nil {
		conn, err := new(net.Dialer).DialContext(w.life, "tcp", request.URL.Host)
		if err != nil {
			return nil, err
		}
		context.AfterFunc(w.life, func() { _ = conn.Close() })
		w.conn, w.in = conn, bufio.NewReader(conn)
	}
	request.Header.Set("Accept-Encoding", "gzip") // the server does the compressing, and the tool spares itself the reverse
	w.out.Reset()
	if err := request.Write(&w.out); err != nil {
		return nil, err
	}
	if _, err := w.conn.Write(w.out.Bytes()); err != nil {
		return nil, err
	}
	return http.ReadResponse(w.in, request)
}

// device is the client with a connection of its own, to its first server, until ctx ends.
func (c *Client) device(ctx context.Context) *Client {
	target := &Target{http: &http.Client{Transport: &wire{life: ctx}}}
	target.MoveTo((*c.urls.Load())[0])
	return &Client{Target: target, Token: c.Token}
}

// fetch gets each path under /api/v1, and drops the replies.
func (c *Client) fetch(ctx context.Context, paths ...string) error {
	for _, path := range paths {
		if err := c.drop(ctx, "GET", "/api/v1"+path); err != nil {
			return err
		}
	}
	return nil
}

func (c *Client) drop(ctx context.Context, method, path string) error {
	response, err := c.Open(ctx, method, path, nil)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if _, err := io.Copy(io.Discard, response.Body); err != nil || response.StatusCode == http.StatusOK {
		return err
	}
	return fmt.Errorf("%s %s: %s", method, path, response.Status)
}

// news gathers a stream's events until a screen is ready for them, as shared/data/live.ts does.
type news struct {
	ready chan struct{}

	mu        sync.Mutex
	anything  bool
	heartbeat bool
	games     map[uuid.UUID]bool
	err       error
}

// listen opens an event stream on a connection of its own, until ctx ends.
func (c *Client) listen(ctx context.Context, path string) *news {
	n := &news{ready: make(chan struct{}, 1), games: map[uuid.UUID]bool{}}
	go func() {
		n.add(nil, false, fmt.Errorf("the events of %s ended: %w", path, n.read(ctx, c.device(ctx), path)))
	}()
	return n
}

func (n *news) read(ctx context.Context, c *Client, path string) error {
	response, err := c.Open(ctx, "GET", "/api/v1"+path, nil)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	for lines := bufio.NewScanner(response.Body); lines.Scan(); {
		if data, ok := bytes.CutPrefix(lines.Bytes(), []byte("data: ")); ok {
			var hint struct {
				GameIDs   []uuid.UUID `json:"game_ids"`
				Heartbeat bool
			}
			if err := json.Unmarshal(data, &hint); err != nil {
				return err
			}
			n.add(hint.GameIDs, hint.Heartbeat, nil)
		}
	}
	return fmt.Errorf("its status was %s", response.Status)
}

func (n *news) add(games []uuid.UUID, heartbeat bool, err error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.anything, n.heartbeat, n.err = n.anything || len(games) == 0 && !heartbeat, n.heartbeat || heartbeat, err
	for _, id := range games {
		n.games[id] = true
	}
	select {
	case n.ready <- struct{}{}:
	default:
	}
}

// take returns what has been heard since the last take.
func (n *news) take() (anything, heartbeat bool, games map[uuid.UUID]bool, err error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	select {
	case <-n.ready:
	default:
	}
	anything, heartbeat, games = n.anything, n.heartbeat, n.games
	n.anything, n.heartbeat, n.games = false, false, map[uuid.UUID]bool{}
	return anything, heartbeat, games, n.err
}

// follow fetches everything, and then calls catchUp for each lot of news, with a rest after each, until ctx ends.
func (c *Client) follow(ctx context.Context, events string, rest time.Duration, catchUp func(anything bool, games map[uuid.UUID]bool) error) error {
	heard := c.listen(ctx, events)
	err := catchUp(true, nil)
	for err == nil && ctx.Err() == nil {
		select {
		case <-ctx.Done():
		case <-heard.ready:
			anything, _, games, ended := heard.take()
			if err = ended; err == nil {
				err = catchUp(anything, games)
			}
			Pause(ctx, jitter(rest))
		}
	}
	return unlessEnded(ctx, err)
}

// jitter is that of shared/api/events.ts.
func jitter(d time.Duration) time.Duration { return d - rand.N(d/4) }

// Pause waits so long, or until ctx ends.
func Pause(ctx context.Context, d time.Duration) {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
}

// unlessEnded drops the error of a screen that was closed on purpose.
func unlessEnded(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return nil
	}
	return err
}
