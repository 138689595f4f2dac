package postgres

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
)

// ownerVariable turns the test program into the owner of a data folder, so that
// a test can kill it. The value "temp" asks for a TempDir.
const ownerVariable = "CONTIG_TEST_OWNER"

func TestMain(m *testing.M) {
	if dir := os.Getenv(ownerVariable); dir != "" {
		if err := own(dir); err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
		return
	}
	os.Exit(m.Run())
}

// own acts as a server would: it prints its folder and URL, and when interrupted
// or when its input closes, makes a last query and stops.
func own(dir string) (err error) {
	ctx, finish := signal.NotifyContext(context.Background(), os.Interrupt)
	defer finish()
	if dir == "temp" {
		if dir, err = TempDir("contig-owner-"); err != nil {
			return err
		}
	}
	cluster, err := Start(ctx, Options{Dir: dir, Throwaway: true})
	if err != nil {
		return err
	}
	conn, err := pgx.Connect(ctx, cluster.URL())
	if err != nil {
		return err
	}
	fmt.Printf("%s\n%s\n", dir, cluster.URL())
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin)
		finish()
	}()
	<-ctx.Done()
	if _, err := conn.Exec(context.Background(), "SELECT pg_sleep(0.1)"); err != nil {
		return err
	}
	return cluster.Stop()
}

// slow marks a test that makes a cluster of its own, which takes a second or more.
// Under -short only the plain start, restart and attach make one.
func slow(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("slow")
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("no error, want one with %q", parts)
	}
	for _, part := range parts {
		if !strings.Contains(err.Error(), part) {
			t.Errorf("error %q lacks %q", err, part)
		}
	}
}

func tempDir(t *testing.T) string {
	t.Helper()
	dir, err := TempDir("contig-pg-")
	must(t, err)
	t.Cleanup(func() { must(t, os.RemoveAll(dir)) })
	return dir
}

func start(t *testing.T, dir string) *Cluster {
	t.Helper()
	return startWith(t, Options{Dir: dir, Throwaway: true})
}

func startWith(t *testing.T, opts Options) *Cluster {
	t.Helper()
	cluster, err := Start(t.Context(), opts)
	must(t, err)
	t.Cleanup(func() { must(t, cluster.Stop()) })
	return cluster
}

// run runs statements and returns the first value of the last, as text.
func run(t *testing.T, url, sql string) (string, error) {
	conn, err := pgx.Connect(t.Context(), url)
	if err != nil {
		return "", err
	}
	defer func() { _ = conn.Close(t.Context()) }()
	results, err := conn.PgConn().Exec(t.Context(), sql).ReadAll()
	if err != nil || len(results[len(results)-1].Rows) == 0 {
		return "", err
	}
	return string(results[len(results)-1].Rows[0][0]), nil
}

func ask(t *testing.T, url, sql string) string {
	t.Helper()
	value, err := run(t, url, sql)
	must(t, err)
	return value
}

const ribbon = "Zoë 李 first"

// award commits a row for wantAward to find, durably even in a throw-away cluster.
func award(t *testing.T, url string) {
	t.Helper()
	ask(t, url, "SET synchronous_commit = on; CREATE TABLE ribbons AS SELECT '"+ribbon+"'::text AS ribbon")
}

func wantAward(t *testing.T, url string) {
	t.Helper()
	if got := ask(t, url, "SELECT ribbon FROM ribbons"); got != ribbon {
		t.Errorf("the database holds %q, want %q", got, ribbon)
	}
}

// stoppedWithAward is a data folder with an award in it and nothing running.
func stoppedWithAward(t *testing.T) folder {
	t.Helper()
	f := folder{tempDir(t)}
	cluster := start(t, f.dir)
	award(t, cluster.URL())
	must(t, cluster.Stop())
	return f
}

func isRunning(t *testing.T, f folder) bool {
	t.Helper()
	running, err := f.running()
	must(t, err)
	return running
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
