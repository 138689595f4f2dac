// Package lan finds the address at which tablets can reach this machine, and
// draws it as a QR code for a terminal. It reads the network interfaces and
// sends nothing, so it works on a router with no internet.
package lan

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
	"strings"
)

// address is one IP address of one interface.
type address struct {
	ip    netip.Addr
	name  string
	flags net.Flags
}

// networks lists the ways in which other devices may reach a listener, the likeliest first.
func networks(listening netip.AddrPort, addresses []address) []Network {
	switch bound := listening.Addr().Unmap(); {
	case bound.IsLoopback():
		return nil
	case bound.IsUnspecified():
		addresses = likeliest(addresses)
	default:
		addresses = []address{{ip: bound}}
	}
	var found []Network
	for _, a := range addresses {
		found = append(found, Network{Name: a.name, URL: "http://" + netip.AddrPortFrom(a.ip, listening.Port()).String()})
	}
	return found
}

// interfaceAddresses leaves out what cannot be read: the server is of use without it.
func interfaceAddresses() []address {
	interfaces, _ := net.Interfaces()
	var found []address
	for _, in := range interfaces {
		addrs, _ := in.Addrs()
		for _, addr := range addrs {
			if prefix, err := netip.ParsePrefix(addr.String()); err == nil {
				found = append(found, address{ip: prefix.Addr().Unmap(), name: in.Name, flags: in.Flags})
			}
		}
	}
	return found
}

// likeliest keeps the addresses of the best tier, with private ones first. After them come the other
// IPv4 addresses of real interfaces, such as that of a cable to a switch with no router.
func likeliest(addresses []address) []address {
	usable := slices.DeleteFunc(slices.Clone(addresses), func(a address) bool { return !a.usable() })
	slices.SortStableFunc(usable, func(a, b address) int {
		return cmp.Or(cmp.Compare(a.tier(), b.tier()), cmp.Compare(count(!a.ip.IsPrivate()), count(!b.ip.IsPrivate())))
	})
	var kept []address
	for _, a := range usable {
		likely := a.tier() == usable[0].tier() || a.ip.Is4() && !a.virtual()
		if likely && !slices.ContainsFunc(kept, func(b address) bool { return b.ip == a.ip }) {
			kept = append(kept, a)
		}
	}
	return kept
}

func (a address) usable() bool {
	const live = net.FlagUp | net.FlagRunning
	// A link-local IPv6 address needs a zone, which browsers do not take.
	return a.flags&live == live && a.flags&net.FlagLoopback == 0 &&
		(a.ip.IsGlobalUnicast() || a.ip.Is4() && a.ip.IsLinkLocalUnicast())
}

// tier is lower for an address that a tablet in the same room is likelier to reach.
func (a address) tier() int {
	return 4*count(a.virtual()) + 2*count(a.ip.IsLinkLocalUnicast()) + count(!a.ip.Is4())
}

// Containers, virtual machines and VPNs have private addresses too, and only
// their interfaces' names tell them from the Wi-Fi.
var (
	virtualPrefixes = []string{
		"awdl", "br-", "cali", "cni", "docker", "flannel", "incusbr", "ipsec", "llw", "lxcbr", "lxdbr", "podman",
		"ppp", "tap", "tun", "utun", "vboxnet", "veth", "virbr", "vmenet", "vmnet", "vnic", "wg", "zt",
	}
	virtualWords = []string{"bluetooth", "tailscale", "virtualbox", "vmware", "vpn", "wireguard", "zerotier"}
)

func (a address) virtual() bool {
	name := strings.ToLower(a.name)
	return a.flags&net.FlagPointToPoint != 0 ||
		slices.ContainsFunc(virtualPrefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) }) ||
		slices.ContainsFunc(virtualWords, func(word string) bool { return strings.Contains(name, word) })
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}
