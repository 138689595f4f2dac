package server

import (
	"fmt"
	"net/netip"
	"strings"

	"contig/internal/machine/datafolder"
	"contig/internal/machine/lan"
	"contig/internal/tournament/demo"
)

// banner is what the person who starts the server reads. What they must do
// next comes last, where a short terminal still shows it.
type banner struct {
	bound     netip.AddrPort
	network   []string // the addresses on the local network, the tablets' first
	busyPort  uint16   // the port that the server would have taken, if another program has it
	publicURL string
	data      string
	color     bool
	// secondFolder also gets the automatic backups.
	secondFolder string

	setupCode string
	// suggestedPassword is random, so that the curl line is safe to paste as it stands.
	suggestedPassword string
	adminMade         bool
	demo              *demo.Day
}

func (b banner) String() string {
	var text strings.Builder
	line := func(format string, args ...any) { fmt.Fprintf(&text, format+"\n", args...) }

	line("")
	line("Contig is running at %s", b.local())
	if b.busyPort != 0 {
		line("Another program has port %d, so Contig took %d.", b.busyPort, b.bound.Port())
	}
	b.tablets(line)
	line("")
	if b.demo != nil {
		b.demoLinks(line)
	} else {
		b.signIn(line)
	}
	line("")
	line("Leave this window open. Press Ctrl+C to stop.")
	return text.String()
}

type printer func(format string, args ...any)

// local is the server's address from this machine.
func (b banner) local() string {
	host := b.bound.Addr().Unmap()
	if host.IsUnspecified() || host == netip.AddrFrom4([4]byte{127, 0, 0, 1}) || host == netip.IPv6Loopback() {
		return fmt.Sprintf("http://localhost:%d", b.bound.Port())
	}
	return "http://" + netip.AddrPortFrom(host, b.bound.Port()).String()
}

// desk is the address for whoever started the server, who is elsewhere if it has a public one.
func (b banner) desk() string {
	if b.publicURL != "" {
		return strings.TrimSuffix(b.publicURL, "/")
	}
	return b.local()
}

// shared is the address for other devices, and whether they can reach it.
func (b banner) shared() (string, bool) {
	if b.publicURL == "" && len(b.network) > 0 {
		return b.network[0], true
	}
	return b.desk(), b.publicURL != ""
}

func (b banner) tablets(line printer) {
	base, reachable := b.shared()
	link := base + "/score"
	if b.demo != nil {
		link += "#code=" + b.demo.PassCode
	}
	line("")
	if reachable {
		// A link too long for a QR code can still be typed.
		rows, _ := lan.QR(link, b.color)
		for _, row := range rows {
			line("  %s", row)
		}
		line("")
	}
	line("  Tablets:    %s", link)
	switch {
	case b.publicURL != "":
	case reachable:
		for _, other := range b.network[1:] {
			line("              or, on this computer's other network, %s/score", other)
		}
	case b.bound.Addr().Unmap().IsLoopback():
		line("              Only this computer can open it. For tablets, use --addr :%d.", b.bound.Port())
	default:
		line("              This computer is on no network. Join the tablets' Wi-Fi before making passes.")
	}
}

func (b banner) signIn(line printer) {
	line("  Desk:       %s/desk", b.desk())
	line("  Data:       %s", b.data)
	if b.secondFolder != "" {
		line("  Backups:    there, and in %s", b.secondFolder)
	}
	switch {
	case b.adminMade:
		line("")
		line("The first account has been made. Sign in with CONTIG_ADMIN_EMAIL and its password.")
	case b.setupCode != "":
		line("")
		line("This server has no account yet. Open this link to make the first; it works once:")
		line("")
		line("  %s", b.firstPage())
		line("")
		line("Or with curl, putting in your own e-mail address:")
		line("")
		line(`  curl %s/api/v1/accounts -H 'Content-Type: application/json' -d '{"invitation": "%s", "email": "you@example.org", "password": "%s"}'`,
			b.desk(), b.setupCode, b.suggestedPassword)
	}
}

func (b banner) demoLinks(line printer) {
	day := b.demo
	shared, _ := b.shared()
	line("This is a demo: the children are invented, and all of it is removed when you stop.")
	line("")
	line("  Desk:       %s", b.firstPage())
	line("  Projector:  %s/projector#tournament=%s&token=%s", b.desk(), day.TournamentID, day.Token)
	line("  Public:     %s/public/%s", shared, day.Slug)
	line("  A school:   %s/entry#code=%s", shared, day.EntryCode)
	line("  Sign-in:    %s, password %s", day.Email, day.Password)
	line("  Data:       %s", b.data)
	line("")
	line("Once the desk's link has signed you in:")
	line("")
	line("  Paper:      %s/print#tournament=%s", b.desk(), day.TournamentID)
	line("  Regional:   %s/region#tournament=%s", b.desk(), day.RegionalID)
	line("  Practice:   %s/practice, and beside it /race, /coach and the API's /reference", b.desk())
	line("")
	line("For curl:")
	line("")
	line("  TOKEN=%s", day.Token)
	line(`  curl -H "Authorization: Bearer $TOKEN" %s/api/v1/tournaments/%s/standings`, b.desk(), day.TournamentID)
}

// firstPage is where someone at this computer should begin.
func (b banner) firstPage() string {
	switch {
	case b.demo != nil:
		return b.desk() + "/desk#token=" + b.demo.Token
	case b.setupCode != "":
		return b.desk() + "/desk#setup=" + b.setupCode
	}
	return b.desk() + "/desk"
}

// running is what a second start needs to know.
func (b banner) running() datafolder.Running {
	running := datafolder.Running{URL: b.local()}
	if b.setupCode != "" {
		running.SetupLink = b.firstPage()
	}
	return running
}
