package lan

import (
	"context"
	"net"
	"net/http"
	"net/http/httptest"
	"testing"
)

func TestOnlyThisComputersOwnRequestsAreFromIt(t *testing.T) {
	ctx := context.WithValue(t.Context(), http.LocalAddrContextKey, &net.TCPAddr{IP: net.ParseIP("192.0.2.20"), Port: 8080})
	for remote, want := range map[string]bool{
		"127.0.0.1:1": true, "[::1]:1": true, "192.0.2.20:1": true, "192.0.2.21:1": false, "[2001:db8::1]:1": false, "": false,
	} {
		request := httptest.NewRequestWithContext(ctx, "GET", "/", nil)
		if request.RemoteAddr = remote; FromThisComputer(request) != want {
			t.Errorf("%q: want %v", remote, want)
		}
		if request.Header.Set("Forwarded", "for=192.0.2.7"); FromThisComputer(request) {
			t.Errorf("%q counts through a proxy", remote)
		}
	}
}
