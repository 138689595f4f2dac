// Package apitest runs the real API on a real database for tests, and calls it as a client would.
package apitest

import (
	"context"
	"log/slog"
	"net/http/httptest"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"contig/internal/httpapi"
	"contig/internal/store"
	"contig/internal/store/live"
	"contig/internal/testkit/pgtest"
)

// The first account of every test server.
const (
	AdminEmail = "admin@example.org"
	Password   = "three dice and a pencil"
)

// Server is one running server.
type Server struct {
	httpapi.Services
	URL         string
	DatabaseURL string
	// Stop shuts the server down. The end of the test also does.
	Stop func()

	t     testing.TB
	ahead atomic.Int64
}

// Option changes how a server is set up.
type Option func(*httpapi.Config)

// Start runs a server on a new database. The package's TestMain must call pgtest.Main.
func Start(t testing.TB, options ...Option) *Server { return StartOn(t, pgtest.URL(t), options...) }

// StartOn runs a server on a database that another uses, or used. Anything that it logs as an error fails the test.
func StartOn(t testing.TB, databaseURL string, options ...Option) *Server {
	t.Helper()
	ctx, cancel := context.WithCancel(context.Background())
	t.Cleanup(cancel)
	db, err := store.Open(ctx, databaseURL)
	must(t, err)
	log := slog.New(slog.NewTextHandler(failWriter{t}, &slog.HandlerOptions{Level: slog.LevelError}))
	hub := live.Start(ctx, db.Pool(), log)

	s := &Server{DatabaseURL: databaseURL, t: t}
	s.Services, err = httpapi.NewServices(ctx, db, hub, s.Now, nil)
	must(t, err)
	s.Access.HashCheaply()
	_, err = s.Access.CreateFirstAdmin(ctx, AdminEmail, Password)
	must(t, err)
	config := httpapi.Config{Services: s.Services, Log: log, Closing: ctx.Done()}
	for _, option := range options {
		option(&config)
	}
	listener := httptest.NewServer(httpapi.New(config))
	s.URL = listener.URL
	s.Stop = sync.OnceFunc(func() {
		cancel()
		listener.Close()
		hub.Close()
		db.Close()
	})
	t.Cleanup(s.Stop)
	return s
}

// Now is the server's clock.
func (s *Server) Now() time.Time { return time.Now().Add(time.Duration(s.ahead.Load())) }

// Advance moves the server's clock on.
func (s *Server) Advance(d time.Duration) { s.ahead.Add(int64(d)) }

type failWriter struct{ t testing.TB }

func (w failWriter) Write(line []byte) (int, error) {
	w.t.Errorf("the server logged: %s", line)
	return len(line), nil
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
