//go:build unix

package main

import (
	"net/http"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/jackc/pgx/v5"

	"contig/internal/testkit/apitest"
	"contig/internal/testkit/pgtest"
)

func TestTheDemoPrintsWorkingLinksAndLeavesNothingBehind(t *testing.T) {
	t.Parallel()
	url, ownData := pgtest.EmptyURL(t), filepath.Join(t.TempDir(), "real")
	s := serve(t, append(env{"DATABASE_URL=" + url, "CONTIG_DATA=" + ownData}, adminEnv...), "--demo")

	id := s.printed(`/projector#tournament=([^&]+)&token=`)
	for _, token := range []string{s.printed(`/desk#token=(\S+)`), s.printed(`&token=(\S+)`), s.printed(`TOKEN=(\S+)`)} {
		s.as(token).Get(apitest.Path("/tournaments", id, "standings")).Expect(http.StatusOK)
	}
	s.signIn(s.printed(`Sign-in: +(\S+),`), s.printed(`, password (\S+)`)).Get("/tournaments/" + id).Expect(http.StatusOK)
	s.as("").Post("/sessions", apitest.M{"code": s.printed(`/score#code=(\S+)`)}).Expect(http.StatusCreated)
	s.as("").Get(apitest.Path("/public", s.printed(`/public/(\S+)`), "standings")).Expect(http.StatusOK)

	throwaway := s.printed(`Data: +(.*)`)
	_, err := os.Stat(filepath.Join(throwaway, "postgres/cluster"))
	must(t, err)
	s.signal(syscall.SIGINT).expect(t, 0)
	if _, err := os.Stat(throwaway); !os.IsNotExist(err) {
		t.Errorf("the demo left %s: %v", throwaway, err)
	}

	if _, err := os.Stat(ownData); !os.IsNotExist(err) {
		t.Errorf("the demo made the real data folder: %v", err)
	}
	conn, err := pgx.Connect(t.Context(), url)
	must(t, err)
	defer func() { _ = conn.Close(t.Context()) }()
	var tables int
	must(t, conn.QueryRow(t.Context(), "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'").Scan(&tables))
	if tables > 0 {
		t.Errorf("the demo made %d tables in the real database", tables)
	}
}
