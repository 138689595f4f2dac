package httpapi

import (
	"net"
	"net/url"
	"time"
)

// Address is where other devices find the server.
type Address struct {
	URL       string    `json:"url" example:"http://192.168.1.20:8080" doc:"What every link starts with today. On a laptop it can change with the network."`
	LocalOnly bool      `json:"local_only" example:"false" doc:"No other device can open it."`
	Now       time.Time `json:"now" doc:"The server's clock, to compare a pass's last_seen_at with."`
}

func (s *server) addressRoutes() {
	get(s, route{
		at: "GET /address", id: "getAddress", tag: "Passes", summary: "Read today's address",
		about: "Where tablets find the server. A printed QR code works only while this stays the same; a pass's short code outlives it.",
	}, func(r *request, _ *noParams) (Address, error) {
		address := Address{URL: s.link(r, ""), Now: time.Now().UTC()}
		if parsed, err := url.Parse(address.URL); err == nil {
			address.LocalOnly = parsed.Hostname() == "localhost" || net.ParseIP(parsed.Hostname()).IsLoopback()
		}
		return address, r.caller.NeedAccount()
	})
}
