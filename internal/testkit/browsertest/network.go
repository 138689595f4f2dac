package browsertest

import (
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync"
	"testing"
)

// Network stands between a browser and a server, and fails as a gym's Wi-Fi
// does: the browser is not told, and its connections simply break.
type Network struct {
	// URL is the server's address as the browser should know it.
	URL string

	t        testing.TB
	listener *httptest.Server

	mu     sync.Mutex
	server http.Handler
	down   bool
	hung   chan struct{} // closed when requests stop hanging
	lose   func(*http.Request) bool
	lost   int
}

// NewNetwork leads to the server at an address.
func NewNetwork(t testing.TB, serverURL string) *Network {
	t.Helper()
	n := &Network{t: t}
	n.LeadTo(serverURL)
	n.listener = httptest.NewServer(http.HandlerFunc(n.serve))
	n.URL = n.listener.URL
	t.Cleanup(func() {
		n.set(n.release)
		n.Cut()
		n.listener.Close()
	})
	return n
}

// Proxy passes requests on to the server at an address.
func Proxy(t testing.TB, serverURL string) http.Handler {
	t.Helper()
	target, err := url.Parse(serverURL)
	if err != nil {
		t.Fatal(err)
	}
	proxy := httputil.NewSingleHostReverseProxy(target)
	proxy.ErrorLog = log.New(io.Discard, "", 0)
	return proxy
}

// LeadTo puts another server at the same address, as a restart does.
func (n *Network) LeadTo(serverURL string) {
	n.t.Helper()
	n.Serve(Proxy(n.t, serverURL))
}

// Serve puts a handler at the address.
func (n *Network) Serve(server http.Handler) { n.set(func() { n.server = server }) }

// Cut breaks every connection, and all new ones until Restore.
func (n *Network) Cut() {
	n.set(func() { n.down = true })
	n.listener.CloseClientConnections()
}

// Hang is a Cut in which new requests get no answer at all, until the browser gives up.
func (n *Network) Hang() {
	n.set(func() { n.hung = make(chan struct{}) })
	n.Cut()
}

// Restore ends a Cut or a Hang.
func (n *Network) Restore() {
	n.set(func() {
		n.down = false
		n.release()
	})
}

func (n *Network) release() {
	if n.hung != nil {
		close(n.hung)
		n.hung = nil
	}
}

// LoseReply lets the next request that matches reach the server, and breaks off its reply.
func (n *Network) LoseReply(match func(*http.Request) bool) { n.set(func() { n.lose = match }) }

// Lost counts the replies that LoseReply has broken off.
func (n *Network) Lost() int {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.lost
}

func (n *Network) set(change func()) {
	n.mu.Lock()
	defer n.mu.Unlock()
	change()
}

func (n *Network) serve(w http.ResponseWriter, r *http.Request) {
	n.mu.Lock()
	server, down, hung := n.server, n.down, n.hung
	lose := !down && n.lose != nil && n.lose(r)
	if lose {
		n.lose = nil
		n.lost++
	}
	n.mu.Unlock()

	switch {
	case down:
		if hung != nil {
			select {
			case <-hung:
			case <-r.Context().Done():
			}
		}
		panic(http.ErrAbortHandler)
	case lose:
		server.ServeHTTP(httptest.NewRecorder(), r)
		// With no bytes at all Chromium would send the request again by itself, and the page would never know.
		fmt.Fprint(w, "{")
		_ = http.NewResponseController(w).Flush() // the reply is meant to fail
		panic(http.ErrAbortHandler)
	default:
		server.ServeHTTP(w, r)
	}
}
