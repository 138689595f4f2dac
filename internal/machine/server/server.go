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
	"time"

	"contig/internal/httpapi"
	"contig/internal/machine/awake"
	"contig/internal/machine/backup"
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

// Run serves until ctx ends or the desk stops it, which is no error, or until the server cannot go on.
// The banner, which holds links that sign people in, goes to out and never to the log.
func Run(ctx context.Context, opts Options, out io.Writer, log *slog.Logger) (err error) {
	if err := opts.check(); err != nil {
		return err
	}
	at, err := takePlace(ctx, opts, out, log)
	if errors.Is(err, errShown) {
		return nil
	} else if err != nil {
		return unlessStopped(ctx, err)
	}
	defer at.leave()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	b := banner{bound: at.bound, busyPort: at.busyPort(), publicURL: opts.PublicURL, color: opts.Color}

	var db *Database
	var folder *recovery
	if opts.Demo || opts.URL != "" {
		db, err = opts.open(ctx, out)
	} else if folder, err = newRecovery(opts, out); err == nil {
		db, err = folder.open(ctx, func() { folder.servePage(ctx, at, b.local(), opts.OpenBrowser, log) })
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
		machine = &status.Monitor{Dir: db.Where, Backups: backups, News: append(folder.news, at.keepPort(b.setupCode != "" || b.adminMade, log)...)}
		b.secondFolder = folder.second.State().Folder
	}
	closing := make(chan struct{})
	networks := at.networks(opts)
	config := httpapi.Config{
		Services: services, Log: log, PublicURL: opts.PublicURL, NetworkURL: networks.URL, Networks: networks,
		DataFolder: at.notes, Closing: closing, Machine: machine,
	}
	if !opts.hosted() {
		config.Stop, machine.Awake = stop, awake.Start(ctx, services.Tournaments.PlayUnderWay, log)
		defer machine.Awake.Stop()
	}
	handler := httpapi.New(config)
	for _, network := range networks.List() {
		b.network = append(b.network, network.URL)
	}
	at.announce(b.running(), log)
	log.Info("serving", "addr", at.bound.String())
	fmt.Fprint(out, b.String())
	// The recovery page is open already, and leads on to the desk.
	if opts.OpenBrowser && (folder == nil || !folder.needed || b.setupCode != "") {
		openBrowser(b.firstPage(), log)
	}
	return serve(ctx, at.listener, handler, closing, db, log)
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
