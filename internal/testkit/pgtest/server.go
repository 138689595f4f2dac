package pgtest

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"contig/internal/store"
)

const (
	emptyTemplate = "template0"
	// A database is named contig_test_RUN_N, after the test process that made it.
	namePrefix  = "contig_test_"
	namePattern = `^(contig_test_[0-9a-f]{16})_[0-9]+$`
)

// server makes and drops one test process's databases, on a Postgres that other
// processes may be using too.
type server struct {
	url   string
	admin *pgxpool.Pool
	// run begins the names of this process's databases.
	run string
	// presence is a connection named run. While it is open, other processes leave
	// the run's databases alone; once it is gone, they drop them.
	presence *pgx.Conn
	made     atomic.Int64
	// template names the migrated database, making it on first use.
	template func() (string, error)
	// stop ends a Postgres that was started for this process.
	stop func() error
}

func openServer(ctx context.Context) (*server, error) {
	url, stop, err := provide(ctx)
	if err != nil {
		return nil, err
	}
	s, err := connect(ctx, url)
	if err != nil {
		return nil, errors.Join(err, stop())
	}
	s.stop = stop
	return s, nil
}

func connect(ctx context.Context, url string) (*server, error) {
	s := &server{url: url, run: fmt.Sprintf("%s%016x", namePrefix, rand.Uint64()), stop: func() error { return nil }}
	s.template = sync.OnceValues(s.migrateTemplate)
	var err error
	if s.admin, err = pgxpool.New(context.WithoutCancel(ctx), url); err != nil {
		return nil, err
	}
	config := s.admin.Config().ConnConfig
	config.RuntimeParams["application_name"] = s.run
	if s.presence, err = pgx.ConnectConfig(ctx, config); err != nil {
		s.admin.Close()
		return nil, err
	}
	// Another user's leftovers, or ones that a second sweeper got to first, are
	// no reason to fail these tests.
	_ = s.sweep(ctx)
	return s, nil
}

func (s *server) close() error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	err := s.dropListed(ctx, "SELECT datname FROM pg_database WHERE starts_with(datname, $1)", s.run)
	s.admin.Close()
	_ = s.presence.Close(ctx) // a test may have ended it from the server's side
	return errors.Join(err, s.stop())
}

func (s *server) migrateTemplate() (string, error) {
	name, err := s.create(emptyTemplate)
	if err != nil {
		return "", err
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	return name, store.Migrate(ctx, withDatabase(s.url, name))
}

func (s *server) create(template string) (string, error) {
	name := fmt.Sprintf("%s_%d", s.run, s.made.Add(1))
	return name, s.exec("CREATE DATABASE " + name + " TEMPLATE " + template + " ENCODING 'UTF8'")
}

// drop ends any connections that the test left open.
func (s *server) drop(name string) error {
	return s.exec("DROP DATABASE IF EXISTS " + name + " WITH (FORCE)")
}

// sweep drops the databases of runs that were killed before they could do it.
func (s *server) sweep(ctx context.Context) error {
	return s.dropListed(ctx, `
		SELECT datname FROM pg_database
		WHERE datname ~ $1 AND NOT EXISTS (
			SELECT FROM pg_stat_activity WHERE application_name = substring(pg_database.datname FROM $1))`,
		namePattern)
}

func (s *server) dropListed(ctx context.Context, query string, args ...any) error {
	rows, _ := s.admin.Query(ctx, query, args...)
	names, err := pgx.CollectRows(rows, pgx.RowTo[string])
	for _, name := range names {
		err = errors.Join(err, s.drop(name))
	}
	return err
}

func (s *server) exec(statement string) error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	if _, err := s.admin.Exec(ctx, statement); err != nil {
		return fmt.Errorf("%s: %w", statement, err)
	}
	return nil
}

// withDatabase points a connection string, in either of its forms, at another database.
func withDatabase(conn, name string) string {
	u, err := url.Parse(conn)
	if err != nil || (u.Scheme != "postgres" && u.Scheme != "postgresql") {
		// Of two values for a keyword, the later wins.
		return conn + " dbname=" + name
	}
	u.Path, u.RawPath = "/"+name, ""
	// The query is not decoded, since Postgres and net/url disagree about plus signs.
	u.RawQuery = strings.Join(slices.DeleteFunc(strings.Split(u.RawQuery, "&"), func(pair string) bool {
		return strings.HasPrefix(pair, "dbname=") || strings.HasPrefix(pair, "database=")
	}), "&")
	return u.String()
}
