// Package server runs one Contig process from start to stop: the port, the
// database, the services and the start-up banner. It knows nothing of flags,
// the environment or signals.
package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"time"

	"contig/internal/httpapi"
	"contig/internal/machine/backup"
	"contig/internal/machine/lan"
	"contig/internal/machine/status"
	"contig/internal/store/live"
)

const (
	headerTimeout = 10 * time.Second
	idleTimeout   = 2 * time.Minute
	// drainTimeout is how long a stop waits for the requests under way. It leaves
	// Postgres time to stop within the ten seconds that Docker allows.
	drainTimeout = 5 * time.Second
)

// Run serves until ctx ends, which is no error, or until the server cannot go on.
// The banner, which holds links that sign people in, goes to out and never to the log.
func Run(ctx context.Context, opts Options, out io.Writer, log *slog.Logger) (err error) {
	if err := opts.check(); err != nil {
		return err
	}
	// The port comes first, so that a clash is reported before the slow work.
	listener, err := listen(ctx, opts.Addr)
	if err != nil {
		return err
	}
	defer listener.Close()

	bound := listener.Addr().(*net.TCPAddr).AddrPort()
	b := banner{bound: bound, network: lan.URLs(bound), publicURL: opts.PublicURL, color: opts.Color}

	var db *Database
	var folder *recovery
	if opts.Demo || opts.URL != "" {
		db, err = opts.open(ctx, out)
	} else if folder, err = newRecovery(opts, out); err == nil {
		db, err = folder.open(ctx, func() { folder.servePage(ctx, listener, b.local(), opts.OpenBrowser, log) })
	}
	if err != nil {
		return unlessStopped(ctx, err)
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	hub := live.Start(ctx, db.Pool(), log)
	defer hub.Close()
	services, err := httpapi.NewServices(ctx, db.DB, hub, time.Now, []byte(opts.JWTKey))
	if err != nil {
		return unlessStopped(ctx, err)
	}

	b.data = db.Where
	if err := prepare(ctx, opts, services, &b); err != nil {
		return unlessStopped(ctx, err)
	}
	machine := &status.Monitor{}
	if folder != nil {
		backups, err := backup.Start(ctx, db.DB, folder.backups, folder.second, log)
		if err != nil {
			return unlessStopped(ctx, err)
		}
		defer backups.Stop()
		machine = &status.Monitor{Dir: db.Where, Backups: backups, News: folder.news}
		b.secondFolder = folder.second.State().Folder
	}
	closing := make(chan struct{})
	handler := httpapi.New(httpapi.Config{
		Services: services, Log: log, PublicURL: opts.PublicURL, NetworkURL: networkURL(bound), Closing: closing, Machine: machine,
	})
	log.Info("serving", "addr", bound.String())
	fmt.Fprint(out, b.String())
	// The recovery page is open already, and leads on to the desk.
	if opts.OpenBrowser && (folder == nil || !folder.needed || b.setupCode != "") {
		openBrowser(b.firstPage(), log)
	}
	return serve(ctx, listener, handler, closing, db, log)
}

// serve answers requests until there is a reason to stop, and then lets those under way finish.
func serve(ctx context.Context, listener net.Listener, handler http.Handler, closing chan<- struct{}, db *Database, log *slog.Logger) (err error) {
	web := newWebServer(handler, log)
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(listener) }()

	select {
	case <-ctx.Done():
	case cause := <-failed:
		err = fmt.Errorf("taking connections: %w", cause)
	case <-db.died():
		err = fmt.Errorf("the private Postgres stopped and could not be started again: %w", db.cluster.Err())
	}

	log.Info("stopping")
	close(closing)
	draining, cancel := context.WithTimeout(context.WithoutCancel(ctx), drainTimeout)
	defer cancel()
	if web.Shutdown(draining) != nil {
		log.Warn("cutting off the requests that have not finished")
		_ = web.Close() // its only error is from the listener, which is closed already
	}
	return err
}

// newWebServer sets no write timeout, because an event stream stays open all day.
func newWebServer(handler http.Handler, log *slog.Logger) *http.Server {
	return &http.Server{
		Handler: handler, ReadHeaderTimeout: headerTimeout, IdleTimeout: idleTimeout,
		ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
}

// unlessStopped drops the error of a start that was interrupted on purpose.
func unlessStopped(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return nil
	}
	return err
}

func networkURL(bound netip.AddrPort) func() string {
	return func() string {
		if urls := lan.URLs(bound); len(urls) > 0 {
			return urls[0]
		}
		return ""
	}
}
