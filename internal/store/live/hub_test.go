package live

import (
	"context"
	"os"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"contig/internal/testkit/pgtest"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

func newPool(t *testing.T, url string) *pgxpool.Pool {
	t.Helper()
	pool, err := pgxpool.New(context.Background(), url)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(pool.Close)
	return pool
}

func newHub(t *testing.T, url string) *Hub {
	t.Helper()
	hub := Start(t.Context(), newPool(t, url), nil)
	t.Cleanup(hub.Close)
	return hub
}

// twoServers share a database.
func twoServers(t *testing.T) (here, there *Hub) {
	t.Helper()
	url := pgtest.EmptyURL(t)
	return newHub(t, url), newHub(t, url)
}

func exec(t *testing.T, pool *pgxpool.Pool, sql string, args ...any) {
	t.Helper()
	if _, err := pool.Exec(t.Context(), sql, args...); err != nil {
		t.Fatal(err)
	}
}

func next(t *testing.T, s *Subscription) []uuid.UUID {
	t.Helper()
	select {
	case <-s.Ready():
	case <-time.After(time.Minute):
		t.Fatal("no hint came")
	}
	return s.Take()
}

func wantNext(t *testing.T, s *Subscription, want ...uuid.UUID) {
	t.Helper()
	if got := next(t, s); !slices.Equal(got, want) {
		t.Errorf("the hint names %v, want %v", got, want)
	}
}

func wantNone(t *testing.T, s *Subscription) {
	t.Helper()
	if len(s.Ready()) > 0 {
		t.Errorf("an unwanted hint names %v", s.Take())
	}
}

// settle waits until all that one hub has published has reached another, or itself.
func settle(t *testing.T, from, to *Hub) {
	t.Helper()
	tournament := uuid.New()
	marker := to.Subscribe(tournament)
	defer marker.Close()
	// The first marker may overtake hints that are sent in the same round.
	for range 2 {
		from.Publish(tournament)
		next(t, marker)
	}
}

func TestAHintReachesItsTournamentOnEveryServerOnce(t *testing.T) {
	t.Parallel()
	here, there := twoServers(t)
	tournament, games := uuid.New(), newIDs(2)
	watching := []*Subscription{here.Subscribe(tournament), here.Subscribe(tournament), there.Subscribe(tournament)}
	elsewhere := there.Subscribe(uuid.New())

	here.Publish(tournament, games...)
	for _, s := range watching {
		wantNext(t, s, games...)
	}
	settle(t, here, there)
	settle(t, there, here)
	for _, s := range append(watching, elsewhere) {
		wantNone(t, s)
	}
}

func TestASlowSubscriberGetsOneMergedHint(t *testing.T) {
	t.Parallel()
	here, there := twoServers(t)
	tournament, games := uuid.New(), newIDs(3)
	slow, quick := there.Subscribe(tournament), there.Subscribe(tournament)
	for _, game := range games {
		here.Publish(tournament, game)
		wantNext(t, quick, game)
	}
	wantNext(t, slow, games...)
	wantNone(t, slow)

	here.Publish(tournament)
	wantNext(t, quick)
	here.Publish(tournament, games[0])
	wantNext(t, quick, games[0])
	wantNext(t, slow)
}

func TestTakeAlsoTakesAHintThatCameAfterReady(t *testing.T) {
	t.Parallel()
	hub := newHub(t, pgtest.EmptyURL(t))
	tournament, games := uuid.New(), newIDs(2)
	s := hub.Subscribe(tournament)
	hub.Publish(tournament, games[0])
	<-s.Ready()
	hub.Publish(tournament, games[1])
	settle(t, hub, hub)
	if got := s.Take(); !slices.Equal(got, games) {
		t.Errorf("took %v, want %v", got, games)
	}
	wantNone(t, s)
}

func TestAClosedSubscriptionIsForgotten(t *testing.T) {
	t.Parallel()
	hub := newHub(t, pgtest.EmptyURL(t))
	tournament := uuid.New()
	s := hub.Subscribe(tournament)
	s.Close()
	s.Close()
	hub.Publish(tournament)
	hub.Close()
	wantNone(t, s)
	if len(hub.subscribers) > 0 {
		t.Errorf("the hub still holds %v", hub.subscribers)
	}
}

func TestCloseSendsABurstFromManyTournaments(t *testing.T) {
	t.Parallel()
	here, there := twoServers(t)
	games := newIDs(maxGames)
	var subscriptions []*Subscription
	var publishers sync.WaitGroup
	for _, tournament := range newIDs(200) {
		subscriptions = append(subscriptions, there.Subscribe(tournament))
		publishers.Go(func() { here.Publish(tournament, games...) })
	}
	publishers.Wait()
	here.Close()
	for _, s := range subscriptions {
		wantNext(t, s, games...)
	}
}

func TestPublishingOutlivesTheContext(t *testing.T) {
	t.Parallel()
	url := pgtest.EmptyURL(t)
	ctx, shutDown := context.WithCancel(t.Context())
	draining := Start(ctx, newPool(t, url), nil)
	tournament, game := uuid.New(), uuid.New()
	s := newHub(t, url).Subscribe(tournament)
	shutDown()
	draining.Publish(tournament, game)
	draining.Close()
	wantNext(t, s, game)
}

func TestPublishDoesNotWaitForTheDatabase(t *testing.T) {
	t.Parallel()
	here, there := twoServers(t)
	var taken []*pgxpool.Conn
	for range here.pool.Config().MaxConns {
		conn, err := here.pool.Acquire(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		taken = append(taken, conn)
	}
	tournament, game := uuid.New(), uuid.New()
	local, remote := here.Subscribe(tournament), there.Subscribe(tournament)
	const writes = 10_000
	for range writes {
		here.Publish(tournament, game)
	}
	wantNext(t, local, game)
	wantNone(t, remote)

	for _, conn := range taken {
		conn.Release()
	}
	wantNext(t, remote, game)
}

func TestAnOutageLosesNothing(t *testing.T) {
	t.Parallel()
	here, there := twoServers(t)
	admin := newPool(t, pgtest.EmptyURL(t))
	database := here.pool.Config().ConnConfig.Database
	allow := "ALTER DATABASE " + pgx.Identifier{database}.Sanitize() + " ALLOW_CONNECTIONS "
	tournament, game := uuid.New(), uuid.New()
	local, remote, other := here.Subscribe(tournament), there.Subscribe(tournament), there.Subscribe(uuid.New())

	exec(t, admin, allow+"false")
	exec(t, admin, "SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE datname = $1", database)
	here.Publish(tournament, game)
	wantNext(t, local, game)
	wantNone(t, remote)

	exec(t, admin, allow+"true")
	wantNext(t, other)
	next(t, remote)
	settle(t, here, there)
}

func TestANoticeThatFailedIsSentAgain(t *testing.T) {
	t.Parallel()
	url := pgtest.EmptyURL(t)
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		t.Fatal(err)
	}
	var refusal sync.Once
	config.BeforeConnect = func(_ context.Context, conn *pgx.ConnConfig) error {
		refusal.Do(func() { conn.Database = "no_such_database" })
		return nil
	}
	pool, err := pgxpool.NewWithConfig(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	defer pool.Close()
	here := Start(t.Context(), pool, nil)
	defer here.Close()

	tournament, game := uuid.New(), uuid.New()
	remote := newHub(t, url).Subscribe(tournament)
	here.Publish(tournament, game)
	wantNext(t, remote, game)
}

func TestAnUnreadableNoticeMeansAnything(t *testing.T) {
	t.Parallel()
	hub := newHub(t, pgtest.EmptyURL(t))
	s := hub.Subscribe(uuid.New())
	for _, payload := range []string{"", `{"version": 2}`, uuid.NewString() + "\ntable four"} {
		exec(t, hub.pool, "SELECT pg_notify($1, $2)", channel, payload)
		wantNext(t, s)
	}
}
