package lan

import (
	"errors"
	"net/netip"
	"slices"
	"sync"
)

// Network is one way in which other devices may reach the server.
type Network struct {
	Name string `json:"name" example:"Wi-Fi" doc:"The system's name for the connection."`
	URL  string `json:"url" example:"http://192.168.1.20:8080"`
}

// ErrNoSuchNetwork means that the computer does not have an address now.
var ErrNoSuchNetwork = errors.New("this computer has no such address")

// Networks are a listener's, with the one that an organizer chose for the tablets.
//
// The choice is a connection as well as an address, so it follows the Wi-Fi to a new address on another day.
// While that connection is down the likeliest stands in, and the choice is kept.
type Networks struct {
	listening netip.AddrPort
	keep      func(Network) error

	mu     sync.Mutex
	chosen Network
}

// NewNetworks starts from an earlier choice, which may be the zero value, and hands each new one to keep.
// With no keep, nothing can be chosen.
func NewNetworks(listening netip.AddrPort, chosen Network, keep func(Network) error) *Networks {
	return &Networks{listening: listening, chosen: chosen, keep: keep}
}

// List puts the network for tablets first. It is empty for a listener on loopback, and for a
// machine on no network. Each call looks again, since a laptop changes networks.
func (n *Networks) List() []Network {
	found, _ := chosenFirst(networks(n.listening, interfaceAddresses()), n.choice())
	return found
}

// URL is the address for tablets, or "".
func (n *Networks) URL() string {
	if found := n.List(); len(found) > 0 {
		return found[0].URL
	}
	return ""
}

// Chosen reports whether an organizer has chosen a network, and the computer is on it.
func (n *Networks) Chosen() bool {
	choice := n.choice()
	if choice.URL == "" {
		return false
	}
	_, there := chosenFirst(networks(n.listening, interfaceAddresses()), choice)
	return there
}

func (n *Networks) choice() Network {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.chosen
}

func chosenFirst(found []Network, choice Network) ([]Network, bool) {
	at := slices.IndexFunc(found, func(n Network) bool { return n.URL == choice.URL })
	if at < 0 && choice.Name != "" {
		at = slices.IndexFunc(found, func(n Network) bool { return n.Name == choice.Name })
	}
	if at < 0 {
		return found, false
	}
	return slices.Concat(found[at:at+1], found[:at], found[at+1:]), true
}

// CanChoose reports whether a choice would be kept.
func (n *Networks) CanChoose() bool { return n.keep != nil }

// Choose takes one of List's URLs, or "" to go back to the likeliest.
func (n *Networks) Choose(url string) error {
	var choice Network
	if url != "" {
		found, there := chosenFirst(networks(n.listening, interfaceAddresses()), Network{URL: url})
		if !there {
			return ErrNoSuchNetwork
		}
		choice = found[0]
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	if err := n.keep(choice); err != nil {
		return err
	}
	n.chosen = choice
	return nil
}
