//go:build unix

package main

import (
	"bufio"
	"errors"
	"net/http"
	"net/url"
	"path/filepath"
	"reflect"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgconn"

	"contig/internal/store"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/pgtest"
)

func TestAWholeDayBehindPgBouncer(t *testing.T) {
	t.Parallel()
	settings := env{"DATABASE_URL=" + pgtest.Bouncer(t, pgtest.EmptyURL(t), "session")}
	first := serve(t, append(settings, adminEnv...))
	desk, board := first.admin().OnlyTable(nil)

	// A screen on a second server hears of the turn only by LISTEN.
	second := serve(t, settings)
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, second.url+"/api/v1"+desk.At("events"), nil)
	must(t, err)
	request.Header.Set("Authorization", "Bearer "+desk.Token)
	stream, err := (&http.Client{Timeout: time.Minute}).Do(request)
	must(t, err)
	defer stream.Body.Close()
	board.Enter("turns", apitest.Claim(14))
	for lines := bufio.NewScanner(stream.Body); !strings.Contains(lines.Text(), board.ID.String()); {
		if !lines.Scan() {
			t.Fatalf("the second server never told of the turn (status %d): %v", stream.StatusCode, lines.Err())
		}
	}
	must(t, stream.Body.Close())
	second.signal(syscall.SIGTERM).expect(t, 0)

	saved, file := board.Game(), filepath.Join(t.TempDir(), "backup.zip")
	run(t, settings, "", "backup", file).expect(t, 0)
	board.Enter("turns", apitest.PassTurn())
	run(t, settings, "", "restore", file, "--force").expect(t, exitFailed, "stop it first")
	first.signal(syscall.SIGTERM).expect(t, 0)
	run(t, settings, "", "restore", file, "--force").expect(t, 0)
	run(t, settings, "", "verify").expect(t, 0, "no differences")
	if got := readGame(serve(t, settings).admin(), board.ID); !reflect.DeepEqual(got, saved) {
		t.Errorf("the restored game is %+v, want %+v", got, saved)
	}
}

func TestSettingsHoldWithAndWithoutPgBouncer(t *testing.T) {
	t.Parallel()
	for _, route := range []string{"direct", "pgbouncer"} {
		t.Run(route, func(t *testing.T) {
			address := pgtest.URL(t)
			if route == "pgbouncer" {
				address = pgtest.Bouncer(t, address, "session")
			}
			open := func(query string) *store.DB {
				db, err := store.Open(t.Context(), address+query)
				must(t, err)
				t.Cleanup(db.Close)
				return db
			}
			options := strings.ReplaceAll(url.QueryEscape(`-c work_mem=7MB --lock-timeout=3s -c contig.note=a\ b`), "+", "%20")
			for query, settings := range map[string]map[string]string{
				"": {"statement_timeout": "1min", "idle_in_transaction_session_timeout": "1min", "search_path": `"$user", public`},
				"&statement_timeout=5min&search_path=public&timezone=Asia/Tokyo&application_name=gym&options=" + options: {
					"statement_timeout": "5min", "idle_in_transaction_session_timeout": "1min", "search_path": "public",
					"TimeZone": "Asia/Tokyo", "application_name": "gym", "work_mem": "7MB", "lock_timeout": "3s", "contig.note": "a b",
				},
			} {
				db := open(query)
				for name, want := range settings {
					var got string
					must(t, db.Pool().QueryRow(t.Context(), "SELECT current_setting($1)", name).Scan(&got))
					apitest.Want(t, name, got, want)
				}
				db.Close()
			}
			_, err := open("&statement_timeout=1s").Pool().Exec(t.Context(), "SELECT pg_sleep(30)")
			if stopped, ok := errors.AsType[*pgconn.PgError](err); !ok || stopped.Code != "57014" {
				t.Errorf("a stuck statement ended with %v", err)
			}
		})
	}
}

func TestEveryConnectionFitsPgBouncersDefaultPool(t *testing.T) {
	t.Parallel()
	db, err := store.Open(t.Context(), pgtest.Bouncer(t, pgtest.URL(t), "session"))
	must(t, err)
	defer db.Close()
	// Pool is the half that is not kept for turns, and one more connection listens.
	if most := 2*db.Pool().Config().MaxConns + 1; most >= 20 {
		t.Errorf("a server may open %d connections, which leaves none of PgBouncer's 20 for a backup", most)
	}
}

func TestPgBouncerInTransactionModeIsRefusedBeforeAnythingIsWritten(t *testing.T) {
	t.Parallel()
	direct := pgtest.EmptyURL(t)
	settings := env{"DATABASE_URL=" + pgtest.Bouncer(t, direct, "transaction")}
	for _, command := range [][]string{{"serve"}, {"verify"}, {"backup", filepath.Join(t.TempDir(), "backup.zip")}} {
		run(t, settings, "", command...).expect(t, exitFailed, "transaction mode", "pool_mode = session")
	}
	db, err := store.OpenAsItIs(t.Context(), direct)
	must(t, err)
	defer db.Close()
	var tables int
	must(t, db.Pool().QueryRow(t.Context(), "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'").Scan(&tables))
	apitest.Want(t, "tables", tables, 0)
}
