//go:build unix

package main

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/jackc/pgx/v5"

	"contig/internal/httpapi"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/pgtest"
)

func TestUpkeepWorksWhetherOrNotTheServerRuns(t *testing.T) {
	t.Parallel()
	dir := dataFolder(t)
	s := serve(t, adminEnv, "--data", dir)
	desk := s.admin()
	playOneTurn(t, desk)
	const clean = "Recounted 1 game and 1 tournament (0 finished): no differences.\n"

	run(t, nil, "", "verify", "--data", dir).expect(t, 0, clean)
	run(t, nil, "a second pencil\n", "user", "add", "second@example.org", "--data", dir).expect(t, 0, "as an organizer")
	s.signIn("second@example.org", "a second pencil").Get("/tournaments").Expect(http.StatusOK)

	s.signal(syscall.SIGTERM).expect(t, 0)
	run(t, nil, "", "verify", "--data", dir).expect(t, 0, clean)
	run(t, env{"CONTIG_DATA=" + dir}, "", "user", "list").expect(t, 0, apitest.AdminEmail, "second@example.org", "2 accounts")
}

func TestUpkeepMakesNoDataFolder(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "mistyped")
	run(t, nil, "", "verify", "--data", dir).expect(t, exitFailed, "no Contig data", dir)
	if _, err := os.Stat(dir); !os.IsNotExist(err) {
		t.Errorf("the folder was made: %v", err)
	}
}

func TestVerifyFailsOnADamagedTotalAndLeavesIt(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	game := playOneTurn(t, s.Admin())
	conn, err := pgx.Connect(t.Context(), s.DatabaseURL)
	must(t, err)
	defer func() { _ = conn.Close(t.Context()) }()
	_, err = conn.Exec(t.Context(), "UPDATE games SET totals = '{9,0}'")
	must(t, err)

	for range 2 {
		report := run(t, nil, "", "verify", "--database-url", s.DatabaseURL).expect(t, exitFailed, "nothing was changed").stdout
		if !strings.Contains(report, game.ID.String()) || !strings.Contains(report, "totals stored as [9 0], but the log gives [1 0]") {
			t.Errorf("the report is:\n%s", report)
		}
	}
}

func TestUserCommands(t *testing.T) {
	t.Parallel()
	settings := env{"DATABASE_URL=" + pgtest.URL(t)}
	s := serve(t, settings)
	user := func(stdin string, args ...string) result {
		return run(t, settings, stdin, append([]string{"user"}, args...)...)
	}

	user("", "list").expect(t, 0, "no accounts")
	first := user("", "add", "First@example.org", "--name", "Front desk").expect(t, 0, "Added first@example.org as an admin.")
	desk := s.signIn("first@example.org", group(t, `Password: (\S+)`, first.stdout))
	if piped := user("a second pencil\r\n", "add", "second@example.org", "--admin").expect(t, 0, "as an admin"); strings.Contains(piped.stdout, "pencil") {
		t.Errorf("a piped password was shown: %s", piped.stdout)
	}
	s.signIn("second@example.org", "a second pencil")

	user("short\n", "add", "third@example.org").expect(t, exitFailed, "this one has 5")
	user("", "add", "second@example.org").expect(t, exitFailed, "already has an account")
	user("", "add", "third@example.org", "--password", "on the command line").expect(t, exitUsage, "unknown flag")
	user("", "reset-password", "third@example.org").expect(t, exitFailed, "has no account")
	user("", "list").expect(t, 0, "first@example.org   admin  Front desk\n", "2 accounts")

	reset := user("not to be read\n", "reset-password", "first@example.org", "--generate").expect(t, 0, "signed out everywhere")
	desk.Get("/tournaments").Problem(http.StatusUnauthorized, "unauthenticated")
	s.signIn("first@example.org", group(t, `Password: (\S+)`, reset.stdout))
}

func TestCommandsThatNeedNoDatabase(t *testing.T) {
	t.Parallel()
	document, err := httpapi.OpenAPI()
	must(t, err)
	if printed := run(t, nil, "", "openapi").expect(t, 0); printed.stdout != string(document) || printed.stderr != "" {
		t.Errorf("openapi printed more or less than the document; its errors: %s", printed.stderr)
	}
	run(t, nil, "", "version").expect(t, 0, "contig ", " go1.")
	run(t, nil, "", "help").expect(t, 0, "Usage: contig <command>")
	run(t, nil, "", "help", "serve").expect(t, 0, "CONTIG_ADMIN_EMAIL", "--demo")
	run(t, nil, "", "check", "3", "4", "2", "(3+4)x2=14").expect(t, 0, "valid")
	run(t, nil, "", "check", "3", "4", "2", "(3+4)x2=15").expect(t, exitFailed, "wrong_result")
	run(t, nil, "", "solve", "3", "4").expect(t, exitUsage, "die3")
}
