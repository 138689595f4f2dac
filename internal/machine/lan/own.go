package lan

import (
	"net"
	"net/http"
	"net/netip"
)

// FromThisComputer reports whether a request came from the machine that serves it, and through no proxy
// that says so. It proves nothing by itself, since any web site open in that machine's browser can send one.
func FromThisComputer(r *http.Request) bool {
	for _, header := range []string{"Forwarded", "X-Forwarded-For", "X-Real-Ip"} {
		if r.Header.Get(header) != "" {
			return false
		}
	}
	remote, err := netip.ParseAddrPort(r.RemoteAddr)
	local, ok := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	if err != nil || !ok {
		return false
	}
	from := remote.Addr().Unmap()
	return from.IsLoopback() || from == local.AddrPort().Addr().Unmap()
}
