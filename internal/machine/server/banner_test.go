package server

import (
	"net/netip"
	"strings"
	"testing"
)

func TestTheBannerGivesEachDeviceAnAddressThatItCanOpen(t *testing.T) {
	at := netip.MustParseAddrPort
	wifi := []string{"http://192.168.1.20:8080"}
	for name, c := range map[string]struct {
		banner  banner
		tablets string
		desk    string
		remark  string
		qr      bool
	}{
		"on Wi-Fi": {
			banner: banner{bound: at("[::]:8080"), network: wifi}, tablets: wifi[0], desk: "http://localhost:8080", qr: true,
		},
		"on two networks": {
			banner:  banner{bound: at("[::]:8080"), network: append(wifi, "http://10.0.0.5:8080")},
			tablets: wifi[0], desk: "http://localhost:8080", remark: "other network, http://10.0.0.5:8080/score", qr: true,
		},
		"bound to one host": {
			banner: banner{bound: at("192.168.1.20:8080"), network: wifi}, tablets: wifi[0], desk: wifi[0], qr: true,
		},
		"behind a proxy": {
			banner:  banner{bound: at("127.0.0.1:8080"), publicURL: "https://contig.example.org/"},
			tablets: "https://contig.example.org", desk: "https://contig.example.org", qr: true,
		},
		"on loopback": {
			banner: banner{bound: at("127.0.0.1:9000")}, tablets: "http://localhost:9000", desk: "http://localhost:9000", remark: "use --addr :9000",
		},
		"on no network": {
			banner: banner{bound: at("[::]:8080")}, tablets: "http://localhost:8080", desk: "http://localhost:8080", remark: "on no network",
		},
	} {
		c.banner.setupCode = "CODE"
		text := c.banner.String()
		for _, want := range []string{"Tablets:    " + c.tablets + "/score\n", " " + c.desk + "/desk#setup=CODE\n", c.remark} {
			if !strings.Contains(text, want) {
				t.Errorf("%s: no %q in:%s", name, want, text)
			}
		}
		if strings.Contains(text, "█") != c.qr {
			t.Errorf("%s: want a QR code to be %v in:%s", name, c.qr, text)
		}
	}
}
