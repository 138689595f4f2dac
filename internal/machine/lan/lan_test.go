package lan

import (
	"image"
	"image/color"
	"net"
	"net/netip"
	"slices"
	"strings"
	"testing"

	qr "github.com/piglig/go-qr"
)

func up(name, ip string) address {
	return address{ip: netip.MustParseAddr(ip), name: name, flags: net.FlagUp | net.FlagRunning}
}

func (a address) with(flags net.Flags) address {
	a.flags ^= flags
	return a
}

func TestTheAddressForTablets(t *testing.T) {
	var (
		loopback  = up("lo", "127.0.0.1").with(net.FlagLoopback)
		wifi      = up("wlan0", "192.168.1.20")
		docker    = up("docker0", "172.17.0.1")
		unplugged = up("eth0", "10.0.0.5").with(net.FlagRunning)
	)
	for name, c := range map[string]struct {
		listening string
		have      []address
		want      string
	}{
		"Wi-Fi before a container's bridge": {"[::]:8080", []address{loopback, docker, wifi}, "192.168.1.20:8080"},
		"Wi-Fi before a VPN":                {"0.0.0.0:80", []address{up("corp", "10.8.0.2").with(net.FlagPointToPoint), wifi}, "192.168.1.20:80"},
		"Windows's names":                   {"[::]:80", []address{up("vEthernet (WSL)", "172.20.0.1"), up("VMware Network Adapter", "192.168.56.1"), up("Wi-Fi", "10.1.1.7")}, "10.1.1.7:80"},
		"no unplugged cable":                {"[::]:80", []address{unplugged, wifi}, "192.168.1.20:80"},
		"two networks, the private first":   {"[::]:80", []address{up("eth0", "203.0.113.9"), wifi}, "192.168.1.20:80 203.0.113.9:80"},
		"IPv4 before IPv6":                  {"[::]:80", []address{up("wlan0", "fd00::20"), wifi}, "192.168.1.20:80"},
		"IPv6 alone":                        {"[::]:80", []address{up("wlan0", "fe80::1"), up("wlan0", "fd00::20")}, "[fd00::20]:80"},
		"a switch with no router":           {"[::]:80", []address{docker, up("en0", "169.254.3.4")}, "169.254.3.4:80"},
		"Wi-Fi, and then such a switch":     {"[::]:80", []address{up("en0", "169.254.3.4"), wifi}, "192.168.1.20:80 169.254.3.4:80"},
		"only a virtual interface":          {"[::]:80", []address{docker}, "172.17.0.1:80"},
		"no network":                        {"[::]:80", []address{loopback, unplugged}, ""},
		"bound to one host":                 {"[::ffff:10.0.0.9]:80", []address{wifi}, "10.0.0.9:80"},
		"bound to loopback":                 {"127.0.0.1:80", []address{wifi}, ""},
	} {
		var want []string
		for host := range strings.FieldsSeq(c.want) {
			want = append(want, "http://"+host)
		}
		if got := urls(networks(netip.MustParseAddrPort(c.listening), c.have)); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
}

func urls(found []Network) (urls []string) {
	for _, network := range found {
		urls = append(urls, network.URL)
	}
	return urls
}

func TestAChoiceFollowsItsAddressOrElseItsConnection(t *testing.T) {
	cable, wifi := Network{"eth0", "http://10.0.0.5:80"}, Network{"wlan0", "http://192.168.1.20:80"}
	for name, c := range map[string]struct {
		choice, first Network
		chosen        bool
	}{
		"none":                            {Network{}, cable, false},
		"as it was":                       {wifi, wifi, true},
		"a new address on another day":    {Network{"wlan0", "http://192.168.1.99:80"}, wifi, true},
		"the address, by another adapter": {Network{"eth0", wifi.URL}, wifi, true},
		"unplugged":                       {Network{"eth1", "http://10.9.9.9:80"}, cable, false},
	} {
		if got, chosen := chosenFirst([]Network{cable, wifi}, c.choice); len(got) != 2 || got[0] != c.first || got[1] == c.first || chosen != c.chosen {
			t.Errorf("%s: got %v, %v", name, got, chosen)
		}
	}
}

// photograph is how the lines look in light ink on a dark terminal.
func photograph(lines []string) image.Image {
	const scale = 6
	picture := image.NewGray(image.Rect(0, 0, scale*len([]rune(lines[0])), scale*2*len(lines)))
	for y := range picture.Rect.Dy() {
		row, inked := []rune(lines[y/scale/2]), []string{"█▀", "█▄"}[y/scale%2]
		for x := range picture.Rect.Dx() {
			if strings.ContainsRune(inked, row[x/scale]) {
				picture.SetGray(x, y, color.Gray{Y: 255})
			}
		}
	}
	return picture
}

func TestTheQRCodeScans(t *testing.T) {
	const link = "http://192.168.1.20:8080/score#code=7KQ4M2XD"
	lines, err := QR(link, false)
	if err != nil {
		t.Fatal(err)
	}
	if got, err := qr.Decode(photograph(lines)); err != nil || got != link {
		t.Errorf("it scans as %q, %v", got, err)
	}
	colored, err := QR(link, true)
	if err != nil || !slices.EqualFunc(colored, lines, func(c, l string) bool { return c == whiteOnBlack+l+plain }) {
		t.Errorf("in color it is %q, %v", colored, err)
	}
}
