package httpapi

import (
	"errors"
	"net"
	"net/url"
	"strings"
	"time"

	"contig/internal/machine/lan"
	"contig/internal/tools/problem"
)

// Address is where other devices find the server.
type Address struct {
	URL       string        `json:"url" example:"http://192.168.1.20:8080" doc:"What every link starts with today. On a laptop it can change with the network."`
	LocalOnly bool          `json:"local_only" example:"false" doc:"No other device can open it."`
	Now       time.Time     `json:"now" doc:"The server's clock, to compare a pass's last_seen_at with."`
	Networks  []lan.Network `json:"networks,omitempty" doc:"Those that the server's computer is on, if the caller may choose among them."`
}

// AddressChoice names the network for tablets.
type AddressChoice struct {
	URL string `json:"url" maxLength:"200" doc:"That of one of the networks. Empty leaves the choice to the server."`
}

func (s *server) addressRoutes() {
	const tag = "Passes"
	get(s, route{
		at: "GET /address", id: "getAddress", tag: tag, summary: "Read today's address",
		about: "Where tablets find the server. A printed QR code works only while this stays the same; a pass's short code outlives it.",
	}, func(r *request, _ *noParams) (Address, error) { return s.address(r), r.caller.NeedAccount() })

	send(s, route{
		at: "PUT /address", id: "chooseAddress", tag: tag, summary: "Choose the address for tablets",
		about:   "For an admin, or any account at the server's own computer. Every link then starts with it, also after a restart.",
		example: `{"url": ""}`,
	}, func(r *request, _ *noParams, choice AddressChoice) (Address, error) {
		if err := r.caller.NeedAccount(); err != nil {
			return Address{}, err
		}
		err := s.chooseAddress(r, choice.URL)
		return s.address(r), err
	})
}

func (s *server) address(r *request) Address {
	address := Address{URL: s.link(r, ""), Now: time.Now().UTC()}
	if parsed, err := url.Parse(address.URL); err == nil {
		address.LocalOnly = isLocal(parsed.Hostname())
	}
	if s.hasAddressChoice() && s.mayChooseAddress(r) {
		address.Networks = s.Networks.List()
	}
	return address
}

func (s *server) hasAddressChoice() bool {
	return s.PublicURL == "" && s.Networks != nil && s.Networks.CanChoose()
}

func (s *server) mayChooseAddress(r *request) bool {
	return r.caller.NeedAdmin() == nil || s.atOwnComputer(r)
}

func (s *server) chooseAddress(r *request, url string) error {
	switch {
	case !s.mayChooseAddress(r):
		return problem.NotAllowed.Errorf("The address can be chosen only by an admin, or at the computer that runs Contig.")
	case !s.hasAddressChoice() && url == "":
		return nil
	case !s.hasAddressChoice():
		return problem.InvalidInput.Errorf("This server has no addresses to choose among.").About("url")
	}
	err := s.Networks.Choose(url)
	if errors.Is(err, lan.ErrNoSuchNetwork) {
		return problem.InvalidInput.Errorf("The computer that runs Contig is not on that network now. Join it, and choose again.").About("url")
	}
	return err
}

func isLocal(host string) bool { return host == "localhost" || net.ParseIP(host).IsLoopback() }

// link makes an address that another device can open.
func (s *server) link(r *request, path string) string {
	if r.linkStart == "" {
		r.linkStart = s.linkStart(r)
	}
	return r.linkStart + path
}

func (s *server) linkStart(r *request) string {
	if s.PublicURL != "" {
		return strings.TrimSuffix(s.PublicURL, "/")
	}
	host := r.echo.Request().Host
	name, _, err := net.SplitHostPort(host)
	if err != nil {
		name = host
	}
	if s.NetworkURL != nil && (isLocal(name) || s.Networks != nil && s.Networks.Chosen()) {
		if network := s.NetworkURL(); network != "" {
			return network
		}
	}
	if r.echo.Scheme() == "https" {
		return "https://" + host
	}
	return "http://" + host
}
