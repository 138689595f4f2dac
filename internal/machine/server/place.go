package server

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/netip"

	"contig/internal/machine/datafolder"
	"contig/internal/machine/lan"
	"contig/internal/machine/status"
)

// place is what a server takes before its slow work: its port and, if it has a data folder, the claim on that.
type place struct {
	listener *net.TCPListener
	bound    netip.AddrPort
	// notes is nil for the demo, and with a database URL.
	notes *datafolder.Folder
	// wanted is the port that was tried first, or 0 where a setting fixes the port.
	wanted uint16
}

// takePlace fails with errShown if it has opened the running server's page instead.
func takePlace(ctx context.Context, opts Options, out io.Writer, log *slog.Logger) (_ *place, err error) {
	p := &place{}
	defer func() {
		if err != nil {
			p.leave()
		}
	}()
	claim := func() error { return nil }
	if !opts.Demo && opts.URL == "" {
		cluster, err := opts.private(out)
		if err != nil {
			return nil, err
		}
		p.notes = datafolder.At(cluster.Dir)
		claim = func() error { return claimOrShow(ctx, p.notes, cluster.Dir, opts.OpenBrowser, out, log) }
	}
	// Otherwise the port comes first, so that a mistake in it makes no data folder.
	if opts.Addr == "" || opts.OpenBrowser {
		if err := claim(); err != nil {
			return nil, err
		}
	}
	// A proxy leads to one port, and would not follow the server to another.
	if opts.Addr != "" || opts.hosted() {
		p.listener, err = listen(ctx, cmp.Or(opts.Addr, fmt.Sprintf(":%d", usualPort)))
	} else {
		if p.wanted = usualPort; p.notes != nil {
			p.wanted = cmp.Or(p.notes.Port(), usualPort)
		}
		p.listener, err = listenFrom(ctx, p.wanted)
	}
	if err != nil {
		return nil, err
	}
	p.bound = p.listener.Addr().(*net.TCPAddr).AddrPort()
	return p, claim()
}

func (p *place) leave() {
	if p.listener != nil {
		_ = p.listener.Close() // the web server may have closed it
	}
	if p.notes != nil {
		p.notes.Release()
	}
}

// networks can be chosen among where the choice can be kept, and in the demo, which keeps nothing.
func (p *place) networks(opts Options) *lan.Networks {
	switch {
	case opts.Demo:
		return lan.NewNetworks(p.bound, lan.Network{}, func(lan.Network) error { return nil })
	case p.notes == nil:
		return lan.NewNetworks(p.bound, lan.Network{}, nil)
	}
	return lan.NewNetworks(p.bound, p.notes.Network(), p.notes.KeepNetwork)
}

// announce tells a second start where to go. The server is of use without that, as it must be on a full disk.
func (p *place) announce(running datafolder.Running, log *slog.Logger) {
	if p.notes == nil {
		return
	}
	if err := p.notes.Announce(running); err != nil {
		log.Warn("a second start will not find this one", "error", err)
	}
}

// busyPort is the port that the server wanted and could not have, or 0.
func (p *place) busyPort() uint16 {
	if p.wanted == p.bound.Port() {
		return 0
	}
	return p.wanted
}

// keepPort makes a new port the one to try first, and returns what the desk should say of it.
// It is for a start that has succeeded, so that one which fails moves nothing.
func (p *place) keepPort(firstStart bool, log *slog.Logger) []status.ServerNotice {
	if p.busyPort() == 0 {
		return nil
	}
	if err := p.notes.KeepPort(p.bound.Port()); err != nil {
		log.Warn("the next start may take another port", "error", err)
	}
	if firstStart {
		return nil
	}
	return []status.ServerNotice{{Code: "port_changed", Severity: status.News, Detail: fmt.Sprintf(
		"Contig's address now ends in %d, because another program had %d. If you have printed table cards, print them again.", p.bound.Port(), p.wanted)}}
}
