// Package pgtest gives each test a real Postgres database of its own. A package
// that uses it needs:
//
//	func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }
//
// The databases live in a private cluster, unless CONTIG_TEST_DATABASE_URL names
// a server or CONTIG_TEST_DB=docker asks for a container. Having no database
// fails a test; it never skips one.
package pgtest

import (
	"context"
	"fmt"
	"os"
	"runtime/debug"
	"sync"
	"testing"
	"time"
)

// patience bounds each step, so that a stuck server fails a test with a reason.
const patience = 5 * time.Minute

// shared is the package's server, from its first use until Main ends.
var shared struct {
	sync.Mutex
	inMain bool
	server *server
	err    error
}

// Main runs the tests, and then removes whatever they needed. It starts nothing
// itself, so tests that use no database pay nothing.
func Main(m *testing.M) int {
	shared.Lock()
	shared.inMain = true
	shared.Unlock()

	// A test's server has so small a heap that it would be collected many times a second.
	debug.SetGCPercent(400)
	code := m.Run()

	shared.Lock()
	defer shared.Unlock()
	shared.inMain = false
	if shared.server != nil {
		if err := shared.server.close(); err != nil {
			fmt.Fprintln(os.Stderr, "pgtest: clear up:", err)
			return max(code, 1)
		}
	}
	return code
}

// URL makes a fresh database with every migration applied, and drops it when
// the test ends. Parallel tests may call it, any number of times.
func URL(t testing.TB) string {
	t.Helper()
	s := sharedServer(t)
	template, err := s.template()
	if err != nil {
		t.Fatalf("pgtest: migrate the template database: %v", err)
	}
	return s.databaseFor(t, template)
}

// EmptyURL is URL with no migration applied.
func EmptyURL(t testing.TB) string {
	t.Helper()
	return sharedServer(t).databaseFor(t, emptyTemplate)
}

func sharedServer(t testing.TB) *server {
	t.Helper()
	shared.Lock()
	defer shared.Unlock()
	if !shared.inMain {
		t.Fatal("pgtest: this package needs func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }")
	}
	if shared.server == nil && shared.err == nil {
		ctx, cancel := context.WithTimeout(context.Background(), patience)
		defer cancel()
		shared.server, shared.err = openServer(ctx)
	}
	if shared.err != nil {
		t.Fatalf("pgtest: no database: %v", shared.err)
	}
	return shared.server
}

func (s *server) databaseFor(t testing.TB, template string) string {
	t.Helper()
	name, err := s.create(template)
	if err != nil {
		t.Fatalf("pgtest: %v", err)
	}
	t.Cleanup(func() {
		if err := s.drop(name); err != nil {
			t.Errorf("pgtest: %v", err)
		}
	})
	return withDatabase(s.url, name)
}
