package pgtest

import (
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

func TestMain(m *testing.M) { os.Exit(Main(m)) }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func count(t *testing.T, url, rows string, args ...any) (n int) {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), url)
	must(t, err)
	defer func() { _ = conn.Close(t.Context()) }()
	must(t, conn.QueryRow(t.Context(), "SELECT count(*) FROM "+rows, args...).Scan(&n))
	return n
}

func databaseExists(t *testing.T, name string) bool {
	t.Helper()
	return count(t, sharedServer(t).url, "pg_database WHERE datname = $1", name) > 0
}

func TestParallelTestsGetTheirOwnMigratedDatabases(t *testing.T) {
	t.Parallel()
	for i := range 8 {
		t.Run(strconv.Itoa(i), func(t *testing.T) {
			t.Parallel()
			url := URL(t)
			if count(t, url, "goose_db_version WHERE version_id > 0") == 0 {
				t.Error("the database is not migrated")
			}
			conn, err := pgx.Connect(t.Context(), url)
			must(t, err)
			defer func() { _ = conn.Close(t.Context()) }()
			_, err = conn.Exec(t.Context(), "CREATE TABLE mine ()")
			must(t, err)
		})
	}
}

func TestAnEmptyDatabaseHasNoTables(t *testing.T) {
	t.Parallel()
	if n := count(t, EmptyURL(t), "pg_tables WHERE schemaname = 'public'"); n != 0 {
		t.Errorf("it has %d", n)
	}
}

func TestADatabaseIsDroppedDespiteAnOpenConnection(t *testing.T) {
	t.Parallel()
	var conn *pgx.Conn
	if !t.Run("careless", func(t *testing.T) {
		var err error
		conn, err = pgx.Connect(t.Context(), URL(t))
		must(t, err)
	}) {
		return
	}
	defer func() { _ = conn.Close(t.Context()) }()
	if databaseExists(t, conn.Config().Database) {
		t.Error("the database is still there")
	}
}

func TestOnASharedServerOnlyADeadRunsDatabasesAreSwept(t *testing.T) {
	t.Parallel()
	url := sharedServer(t).url
	run := func() (*server, string) {
		s, err := connect(t.Context(), url)
		must(t, err)
		name, err := s.create(emptyTemplate)
		must(t, err)
		return s, name
	}
	living, kept := run()
	killed, abandoned := run()
	killed.admin.Close()
	_, err := living.admin.Exec(t.Context(), "SELECT pg_terminate_backend($1, 60000)", killed.presence.PgConn().PID())
	must(t, err)

	later, own := run()
	must(t, later.close())
	for name, want := range map[string]bool{kept: true, abandoned: false, own: false} {
		if got := databaseExists(t, name); got != want {
			t.Errorf("%s exists: %v, want %v", name, got, want)
		}
	}
	must(t, living.close())
}

func TestTheEnvironmentChoosesTheServer(t *testing.T) {
	t.Parallel()
	// Another test process runs one test that needs a database.
	runWith := func(env ...string) (string, error) {
		cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.v", "-test.run=^TestAnEmptyDatabaseHasNoTables$")
		cmd.Env = append(append(os.Environ(), urlVariable+"=", kindVariable+"=", "CONTIG_POSTGRES_BIN="+t.TempDir()), env...)
		output, err := cmd.CombinedOutput()
		return string(output), err
	}
	url := sharedServer(t).url
	if output, err := runWith(urlVariable + "=" + url); err != nil || !strings.Contains(output, "--- PASS") {
		t.Errorf("with a named server: %v\n%s", err, output)
	}
	for env, want := range map[string]string{
		urlVariable + "=": "has no postgres",
		urlVariable + "=" + withDatabase(url, "absent"): `"absent" does not exist`,
		kindVariable + "=sqlite":                        "can only be docker",
	} {
		if output, err := runWith(env); err == nil || !strings.Contains(output, "pgtest: no database") || !strings.Contains(output, want) {
			t.Errorf("with %s, want a failure that says %q; got %v\n%s", env, want, err, output)
		}
	}
}

func TestWithDatabase(t *testing.T) {
	t.Parallel()
	for conn, host := range map[string]string{
		"postgres://ada:p%40ss@localhost:5433/old?sslmode=disable": "localhost",
		"postgresql://localhost":                                   "localhost",
		"postgres://ada@/old?host=%2Fa%20b&dbname=older":           "/a b",
		"postgres:///old?host=/run/pg":                             "/run/pg",
		"host=/run/pg dbname=old user=ada":                         "/run/pg",
	} {
		config, err := pgconn.ParseConfig(withDatabase(conn, "new"))
		if err != nil || config.Database != "new" || config.Host != host {
			t.Errorf("%s became %s (%v)", conn, withDatabase(conn, "new"), err)
		}
	}
}
