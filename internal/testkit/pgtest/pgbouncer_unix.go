//go:build unix

package pgtest

import (
	"bufio"
	"fmt"
	"io"
	"net/url"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"

	"contig/internal/machine/postgres"
)

// Bouncer puts a real PgBouncer in front of a database until the test ends, and returns the URL that goes
// through it. Its settings are the defaults, but for the pool mode. Without PgBouncer the test is
// skipped, unless CONTIG_TEST_PGBOUNCER is "required".
func Bouncer(t testing.TB, databaseURL, poolMode string) string {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatalf("pgtest: PgBouncer: %v", err)
		}
	}
	program, err := exec.LookPath("pgbouncer")
	if err != nil {
		program, err = exec.LookPath("/usr/sbin/pgbouncer")
	}
	if err != nil && os.Getenv("CONTIG_TEST_PGBOUNCER") != "required" {
		t.Skip("PgBouncer is not installed")
	}
	must(err)
	target, err := pgconn.ParseConfig(databaseURL)
	must(err)
	dir, err := postgres.TempDir("contig-bouncer-")
	must(err)
	t.Cleanup(func() { must(os.RemoveAll(dir)) })

	settings := filepath.Join(dir, "pgbouncer.ini")
	login := "user=" + target.User
	if target.Password != "" {
		login += " password=" + target.Password
	}
	must(os.WriteFile(settings, fmt.Appendf(nil, "[databases]\ncontig = host=%s port=%d dbname=%s %s\n"+
		"[pgbouncer]\nunix_socket_dir = %s\nlisten_port = 6432\nauth_type = any\npool_mode = %s\n",
		target.Host, target.Port, target.Database, login, dir, poolMode), 0o600))
	cmd := exec.CommandContext(t.Context(), program, settings)
	if os.Geteuid() == 0 {
		// PgBouncer refuses root, and only Postgres's user can reach a private cluster's socket.
		runner, err := user.Lookup("postgres")
		if err != nil {
			runner, err = user.Lookup("nobody")
		}
		must(err)
		uid, err := strconv.Atoi(runner.Uid)
		must(err)
		must(os.Chown(dir, uid, -1))
		must(os.Chown(settings, uid, -1))
		cmd.Args = append(cmd.Args, "--user", runner.Username)
	}
	log, err := cmd.StderrPipe()
	must(err)
	must(cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() }) // the end of the test's context has killed it

	var said strings.Builder
	for lines := bufio.NewScanner(log); lines.Scan(); {
		if said.WriteString(lines.Text() + "\n"); strings.Contains(lines.Text(), "process up") {
			go func() { _, _ = io.Copy(io.Discard, log) }()
			return "postgres://" + target.User + "@/contig?port=6432&sslmode=disable&host=" + url.QueryEscape(dir)
		}
	}
	t.Fatalf("pgtest: PgBouncer did not start:\n%s", &said)
	return ""
}
