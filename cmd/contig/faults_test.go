//go:build unix

package main

import (
	"bufio"
	"context"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"contig/internal/access"
	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/load"
	"contig/internal/testkit/pgtest"
)

const kills = 20

// busyGym is tablets that play on, and retry, whatever happens to the servers.
type busyGym struct {
	*load.Gym
	t      *testing.T
	target *load.Target
	// allowed is how many more turns may begin, so that the games last through every fault.
	allowed, played atomic.Int64
	ctx             context.Context
	stop            func() error
}

func playAgainst(t *testing.T, urls ...string) *busyGym {
	t.Helper()
	g := &busyGym{t: t, target: load.NewTarget(urls...)}
	desk, err := g.target.SignIn(t.Context(), access.Credentials{Email: apitest.AdminEmail, Password: apitest.Password})
	must(t, err)
	g.Gym, err = load.NewGym(t.Context(), desk, 8, 10)
	must(t, err)
	g.target.Retry = true

	var tablets *errgroup.Group
	var stopped atomic.Bool
	// The tablets retry for ever, so without a limit a server that never came back would hang the test.
	patience, cancel := context.WithTimeout(t.Context(), 8*time.Minute)
	t.Cleanup(cancel)
	tablets, g.ctx = errgroup.WithContext(patience)
	for _, table := range g.Tables {
		tablets.Go(func() error {
			for !stopped.Load() && g.ctx.Err() == nil {
				if g.played.Load() >= g.allowed.Load() {
					time.Sleep(time.Millisecond)
				} else if played, err := table.Turn(g.ctx); err != nil || !played {
					return err
				} else {
					g.played.Add(1)
				}
			}
			return nil
		})
	}
	g.stop = sync.OnceValue(func() error { stopped.Store(true); return tablets.Wait() })
	t.Cleanup(func() { _ = g.stop() }) // check has reported it
	return g
}

// midStride returns once more turns have been acknowledged, while the tablets still have others to send.
func (g *busyGym) midStride() {
	g.t.Helper()
	from := g.played.Load()
	g.allowed.Store(from + 50)
	for g.played.Load() < from+10 {
		if g.ctx.Err() != nil {
			g.t.Fatal(g.stop())
		}
		time.Sleep(time.Millisecond)
	}
}

// check ends play, and compares the server with what it acknowledged.
func (g *busyGym) check(settings env) {
	g.t.Helper()
	g.finish()
	g.compare()
	run(g.t, settings, "", "verify").expect(g.t, 0, "no differences")
}

// finish ends play, once the server has shown that it takes turns again.
func (g *busyGym) finish() {
	g.t.Helper()
	g.midStride()
	must(g.t, g.stop())
}

// compare looks for each acknowledged turn, once and in its place.
func (g *busyGym) compare() {
	g.t.Helper()
	turns, err := g.Check(g.t.Context())
	must(g.t, err)
	if int64(turns) != g.played.Load() {
		g.t.Errorf("%d turns were acknowledged, and %d are stored", g.played.Load(), turns)
	}
}

func privateData(t *testing.T) (settings env, dir string) {
	dir = dataFolder(t)
	return append(env{"CONTIG_DATA=" + dir}, adminEnv...), dir
}

func TestKillingTheServerUnderLoadLosesNoTurn(t *testing.T) {
	t.Parallel()
	settings, _ := privateData(t)
	server := serve(t, settings)
	gym := playAgainst(t, server.url)
	for range kills {
		gym.midStride()
		server.signal(syscall.SIGKILL)
		server = serve(t, settings)
		gym.target.MoveTo(server.url)
	}
	gym.check(settings)
	if gym.target.Retries.Load() == 0 {
		t.Error("no kill met a turn on its way")
	}
}

func TestKillingPostgresUnderLoadLosesNoTurn(t *testing.T) {
	t.Parallel()
	settings, dir := privateData(t)
	gym := playAgainst(t, serve(t, settings).url)
	pid := gym.postmaster(dir, 0)
	for range kills {
		gym.midStride()
		must(t, syscall.Kill(pid, syscall.SIGKILL))
		pid = gym.postmaster(dir, pid)
	}
	gym.check(settings)
	// The tablets take any error but a 503 with Retry-After as a failure.
	if gym.target.Unavailable.Load() == 0 {
		t.Error("the server never answered 503")
	}
}

var readyPostmaster = regexp.MustCompile(`(?s)^(\d+)\n.*\nready`)

// postmaster waits until one other than the last is ready, and returns its process id.
func (g *busyGym) postmaster(dir string, last int) int {
	for ; g.ctx.Err() == nil; time.Sleep(5 * time.Millisecond) {
		file, _ := os.ReadFile(filepath.Join(dir, "postgres/cluster/postmaster.pid")) // missing between two of them
		if match := readyPostmaster.FindSubmatch(file); match != nil && string(match[1]) != strconv.Itoa(last) {
			pid, err := strconv.Atoi(string(match[1]))
			must(g.t, err)
			return pid
		}
	}
	g.t.Fatal(g.stop())
	return 0
}

func TestTwoServersStartTogetherAndShareEveryGame(t *testing.T) {
	t.Parallel()
	settings := append(env{"DATABASE_URL=" + pgtest.EmptyURL(t)}, adminEnv...)
	var servers [2]*running
	var starting sync.WaitGroup
	for i := range servers {
		starting.Go(func() { servers[i] = serve(t, settings) })
	}
	if starting.Wait(); t.Failed() || t.Skipped() {
		return
	}
	gym := playAgainst(t, servers[0].url, servers[1].url)
	for range 10 {
		gym.midStride()
	}
	gym.check(settings)

	patience, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	screen, err := (&load.Client{Target: load.NewTarget(servers[0].url), Token: gym.Desk.Token}).Open(patience, "GET", "/api/v1"+gym.Path("/events"), nil)
	must(t, err)
	defer screen.Body.Close()
	other := servers[1].admin()
	game := apitest.Items[play.Game](other.Get(gym.Path("/games?round=10")))[0].ID.String()
	other.Post("/games/"+game+"/turns", apitest.M{"dice": []int{3, 4, 2}, "square": 14}).Expect(201)
	for events := bufio.NewScanner(screen.Body); !strings.Contains(events.Text(), game); {
		if !events.Scan() {
			t.Fatal("the screen on one server never heard of the turn sent to the other")
		}
	}
}

func TestBackupUnderLoadRestoresToTheSameStandings(t *testing.T) {
	t.Parallel()
	settings, dir := privateData(t)
	server := serve(t, settings)
	gym, files := playAgainst(t, server.url), t.TempDir()
	busy, quiet := filepath.Join(files, "busy.zip"), filepath.Join(files, "quiet.zip")
	gym.midStride()
	before := gym.played.Load()
	gym.allowed.Store(before + 1200)
	run(t, settings, "", "backup", busy).expect(t, 0, "1 account, 1 tournament and 80 games")
	must(t, gym.stop())
	must(t, os.WriteFile(quiet, server.admin().Get("/backup").Expect(200).Body, 0o600))
	standings := string(server.admin().Get(gym.Path("/standings")).Body)
	run(t, settings, "", "backup", busy).expect(t, 1, "exists already")

	// The busy backup is one moment of the day: sound in itself, and a start for every game as it went on.
	elsewhere := env{"DATABASE_URL=" + pgtest.EmptyURL(t)}
	run(t, elsewhere, "", "restore", busy).expect(t, 0, "80 games")
	run(t, elsewhere, "", "verify").expect(t, 0, "no differences")
	restored := serve(t, elsewhere)
	final, turns := apitest.Items[play.Game](server.admin().Get(gym.Path("/games"))), 0
	for i, game := range apitest.Items[play.Game](restored.as(gym.Desk.Token).Get(gym.Path("/games"))) {
		if turns += len(game.Turns); !reflect.DeepEqual(game.Turns, final[i].Turns[:len(game.Turns)]) {
			t.Errorf("game %s was restored with other turns", game.ID)
		}
	}
	if int64(turns) < before {
		t.Errorf("%d turns were acknowledged before the backup, which has %d", before, turns)
	}

	run(t, elsewhere, "", "restore", quiet, "--force").expect(t, 1, "stop it first")
	restored.signal(syscall.SIGTERM)
	run(t, elsewhere, "", "restore", quiet).expect(t, 1, "already has data", "--force")
	run(t, elsewhere, "", "restore", quiet, "--force").expect(t, 0)
	if got := string(serve(t, elsewhere).admin().Get(gym.Path("/standings")).Body); got != standings {
		t.Errorf("got the standings %s, want %s", got, standings)
	}

	// Stopping leaves an automatic backup, which restores into a new data folder.
	server.signal(syscall.SIGTERM)
	automatic, _ := filepath.Glob(filepath.Join(dir, "backups", "contig-*.zip"))
	if len(automatic) == 0 {
		t.Fatalf("the automatic backups are %q: %s", automatic, server.wait().stderr)
	}
	fresh, _ := privateData(t)
	run(t, fresh, "", "restore", automatic[len(automatic)-1]).expect(t, 0)
	if got := string(serve(t, fresh).admin().Get(gym.Path("/standings")).Body); got != standings {
		t.Errorf("got the standings %s, want %s", got, standings)
	}
}
