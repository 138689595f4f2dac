//go:build unix

package main

import (
	"encoding/json"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/pgtest"
	"contig/internal/tournament"
)

// playOneTurn makes a tournament of two children, and returns its game after one turn.
func playOneTurn(t *testing.T, desk *apitest.Client) play.Game {
	t.Helper()
	day := apitest.As[tournament.Tournament](desk.Post("/tournaments", apitest.M{"name": "Spring"}), http.StatusCreated)
	desk.Post(apitest.Path("/tournaments", day.ID, "players/import"), "Name,Grade\nAda Lindqvist,4\nBen Okafor,4\n").Expect(http.StatusOK)
	round := apitest.As[tournament.Round](desk.Post(apitest.Path("/tournaments", day.ID, "rounds"), apitest.M{"number": 1}), http.StatusCreated)
	game := round.Games[0].ID
	desk.Post(apitest.Path("/games", game, "turns"), apitest.M{"dice": []int{3, 4, 2}, "square": 14}).Expect(http.StatusCreated)
	return readGame(desk, game)
}

func readGame(c *apitest.Client, id uuid.UUID) play.Game {
	return apitest.As[play.Game](c.Get(apitest.Path("/games", id)), http.StatusOK)
}

func TestThePrivatePostgresKeepsEverythingHoweverTheServerEnds(t *testing.T) {
	t.Parallel()
	dir := dataFolder(t)
	s := serve(t, adminEnv, "--data", dir)
	if got := s.printed(`Data: +(.*)`); got != dir {
		t.Errorf("the banner puts the data in %s, want %s", got, dir)
	}
	token := s.admin().Token

	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGKILL, syscall.SIGTERM} {
		before := playOneTurn(t, s.as(token))
		ended := s.signal(signal)
		if signal != syscall.SIGKILL {
			ended.expect(t, 0)
			if _, err := os.Stat(filepath.Join(dir, "postgres/cluster/postmaster.pid")); !os.IsNotExist(err) {
				t.Errorf("Postgres outlived the signal %q: %v", signal, err)
			}
		}
		s = serve(t, env{"CONTIG_DATA=" + dir})
		if after := readGame(s.as(token), before.ID); !reflect.DeepEqual(after, before) {
			t.Errorf("after the signal %q the game is %+v, want %+v", signal, after, before)
		}
	}
}

func TestTheServerEndsWhenItsPostgresCannotComeBack(t *testing.T) {
	t.Parallel()
	dir := dataFolder(t)
	s := serve(t, nil, "--data", dir)
	cluster := filepath.Join(dir, "postgres/cluster")
	must(t, os.WriteFile(filepath.Join(cluster, "postgresql.auto.conf"), []byte("not a setting at all\n"), 0o600))
	pidFile, err := os.ReadFile(filepath.Join(cluster, "postmaster.pid"))
	must(t, err)
	pid, err := strconv.Atoi(group(t, `^(\d+)`, string(pidFile)))
	must(t, err)
	must(t, syscall.Kill(pid, syscall.SIGQUIT))

	s.wait().expect(t, exitFailed, "the private Postgres stopped and could not be started again")
}

func TestServersOnOneDatabaseURLShareItAndMakeNoFolder(t *testing.T) {
	t.Parallel()
	url, dir := pgtest.EmptyURL(t), filepath.Join(t.TempDir(), "unused")
	first := serve(t, append(env{"DATABASE_URL=" + url, "CONTIG_DATA=" + dir}, adminEnv...))
	second := serve(t, nil, "--database-url", url)
	ownKey := serve(t, env{"DATABASE_URL=" + url, "CONTIG_JWT_KEY=" + strings.Repeat("k", access.MinKeyBytes)})

	desk := first.admin()
	game := playOneTurn(t, desk)
	if got := readGame(second.as(desk.Token), game.ID).Totals; !slices.Equal(got, []int{1, 0}) {
		t.Errorf("the second server has the totals %v", got)
	}
	ownKey.as(desk.Token).Get("/tournaments").Problem(http.StatusUnauthorized, "unauthenticated")
	ownKey.admin().Get("/tournaments").Expect(http.StatusOK)
	if _, err := os.Stat(dir); !os.IsNotExist(err) {
		t.Errorf("the data folder was made: %v", err)
	}
}

func TestTheSetUpCodeWorksOnce(t *testing.T) {
	t.Parallel()
	settings := env{"DATABASE_URL=" + pgtest.URL(t)}
	s := serve(t, settings)
	code := s.printed(`http://localhost:\d+/desk#setup=(\w+)`)

	var pasted access.NewAccount
	must(t, json.Unmarshal([]byte(s.printed(`curl http://localhost:\d+/api/v1/accounts .* -d '(.*)'`)), &pasted))
	if account := apitest.As[access.Account](s.as("").Post("/accounts", pasted), http.StatusCreated); account.Role != access.Admin {
		t.Errorf("the first account is an %s", account.Role)
	}
	s.as("").Post("/accounts", apitest.M{"invitation": code, "email": "second@example.org", "password": apitest.Password}).
		Problem(http.StatusUnprocessableEntity, "bad_invitation")
	s.signal(syscall.SIGTERM)

	if again := serve(t, settings); strings.Contains(again.banner, "#setup=") {
		t.Errorf("a server with an account still offers set-up:\n%s", again.banner)
	}
	serve(t, append(settings, adminEnv...)).as("").Post("/sessions", apitest.M{"email": apitest.AdminEmail, "password": apitest.Password}).
		Problem(http.StatusUnauthorized, "bad_credentials")
}

func TestAStopEndsEventStreamsAndTheLogKeepsSecrets(t *testing.T) {
	t.Parallel()
	s := serve(t, append(env{"DATABASE_URL=" + pgtest.URL(t), "CONTIG_LOG_LEVEL=debug", "CONTIG_PUBLIC_URL=https://contig.example.org/"}, adminEnv...))
	desk := s.admin()
	id := *playOneTurn(t, desk).TournamentID
	pass := apitest.As[access.Pass](desk.Post(apitest.Path("/tournaments", id, "passes"), apitest.M{}), http.StatusCreated)
	link := apitest.As[tournament.PublicLink](desk.Post(apitest.Path("/tournaments", id, "public-link"), apitest.M{}), http.StatusCreated)
	if tablets := s.printed(`Tablets: +(\S+)`); tablets != "https://contig.example.org/score" || pass.URL != tablets+"#code="+pass.Code {
		t.Errorf("with a public URL, the banner has %s and a pass has %s", tablets, pass.URL)
	}

	s.as("").Get("/public/" + link.Slug + "/standings").Expect(http.StatusOK)
	stream, err := http.Get(s.url + "/api/v1/public/" + link.Slug + "/events")
	must(t, err)
	defer stream.Body.Close()
	log := s.signal(syscall.SIGTERM).expect(t, 0).stderr
	if events, err := io.ReadAll(stream.Body); err != nil || !strings.HasPrefix(string(events), "event: changed") {
		t.Errorf("the stream ended with %q and %v", events, err)
	}

	if !strings.Contains(log, "/api/v1/public/:slug/standings") {
		t.Errorf("the debug log lacks a request:\n%s", log)
	}
	for _, secret := range []string{"Lindqvist", apitest.AdminEmail, apitest.Password, desk.Token, pass.Code, link.Slug} {
		if strings.Contains(log, secret) {
			t.Errorf("the log holds %q:\n%s", secret, log)
		}
	}
}

func TestABadSettingIsRefusedBeforeTheDataFolderIsMade(t *testing.T) {
	t.Parallel()
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer taken.Close()

	for setting, want := range map[string]string{
		"CONTIG_ADDR=" + taken.Addr().String():   taken.Addr().String() + " is already in use",
		"CONTIG_ADDR=8080":                       "--addr must be a port after a colon",
		"CONTIG_PUBLIC_URL=contig.example.org":   "--public-url must be",
		"CONTIG_LOG_LEVEL=loud":                  "--log-level must be",
		"CONTIG_JWT_KEY=short":                   "CONTIG_JWT_KEY has 5 bytes",
		"CONTIG_ADMIN_EMAIL=admin@example.org":   "set both CONTIG_ADMIN_EMAIL and CONTIG_ADMIN_PASSWORD",
		"DATABASE_URL=postgres://me:hush@[bad/x": "DATABASE_URL",
	} {
		dir := filepath.Join(t.TempDir(), "data")
		refused := run(t, env{setting}, "", "serve", "--data", dir).expect(t, exitFailed, want)
		if _, err := os.Stat(dir); !os.IsNotExist(err) || strings.Contains(refused.stderr, "hush") {
			t.Errorf("%s made the data folder, or showed a password: %v, %s", setting, err, refused.stderr)
		}
	}
}
