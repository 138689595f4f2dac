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

	db, err := opts.open(ctx, out)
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

	bound := listener.Addr().(*net.TCPAddr).AddrPort()
	b := banner{bound: bound, network: lan.URLs(bound), publicURL: opts.PublicURL, data: db.Where, color: opts.Color}
	if err := prepare(ctx, opts, services, &b); err != nil {
		return unlessStopped(ctx, err)
	}
	if db.backups != "" {
		defer backup.Schedule(db.DB, db.backups, log)()
	}
	closing := make(chan struct{})
	handler := httpapi.New(httpapi.Config{
		Services: services, Log: log, PublicURL: opts.PublicURL, NetworkURL: networkURL(bound), Closing: closing,
	})
	log.Info("serving", "addr", bound.String())
	fmt.Fprint(out, b.String())
	if opts.OpenBrowser {
		openBrowser(b.firstPage(), log)
	}
	return serve(ctx, listener, handler, closing, db, log)
}

// serve answers requests until there is a reason to stop, and then lets those under way finish.
func serve(ctx context.Context, listener net.Listener, handler http.Handler, closing chan<- struct{}, db *Database, log *slog.Logger) (err error) {
	// There is no write timeout, because an event stream stays open all day.
	web := &http.Server{
		Handler: handler, ReadHeaderTimeout: headerTimeout, IdleTimeout: idleTimeout,
		ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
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
