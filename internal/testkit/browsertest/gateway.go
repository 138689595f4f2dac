package browsertest

import (
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync"
	"testing"
)

// gateway is a Tab's HTTP proxy, and so its whole network. It leads insecureHost to the servers that the test
// has opened. Any other request gets nowhere and fails the test, whether a page made it or the browser itself.
type gateway struct {
	address string
	ports   sync.Map
}

func newGateway(t testing.TB) *gateway {
	g := &gateway{}
	forward := &httputil.ReverseProxy{
		Rewrite:      func(r *httputil.ProxyRequest) { r.Out.URL.Host = "127.0.0.1:" + r.In.URL.Port() },
		Transport:    &http.Transport{DisableKeepAlives: true},
		ErrorLog:     log.New(io.Discard, "", 0),
		ErrorHandler: func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) }, // a cut stays a cut
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, opened := g.ports.Load(r.URL.Port()); !opened || r.URL.Hostname() != insecureHost {
			t.Errorf("the browser asked for %s %s", r.Method, r.RequestURI)
			w.WriteHeader(http.StatusForbidden)
			return
		}
		forward.ServeHTTP(w, r)
	}))
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	g.address = server.Listener.Addr().String()
	return g
}

func (g *gateway) admit(address string) error {
	to, err := url.Parse(address)
	if err == nil {
		g.ports.Store(to.Port(), true)
	}
	return err
}

// capability is how WebDriver tells a browser of its proxy.
func (g *gateway) capability() object {
	return object{"proxyType": "manual", "httpProxy": g.address, "sslProxy": g.address}
}
