package load_test

import (
	"os"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"

	"contig/internal/access"
	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/load"
	"contig/internal/testkit/pgtest"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

func newGym(t testing.TB, tables, rounds int) (*apitest.Server, *load.Gym) {
	server := apitest.Start(t)
	desk, err := load.NewTarget(server.URL).SignIn(t.Context(), access.Credentials{Email: apitest.AdminEmail, Password: apitest.Password})
	if err != nil {
		t.Fatal(err)
	}
	gym, err := load.NewGym(t.Context(), desk, tables, rounds)
	if err != nil {
		t.Fatal(err)
	}
	return server, gym
}

func TestCheckFindsALostTurn(t *testing.T) {
	server, gym := newGym(t, 2, 1)
	for range 3 {
		if _, err := gym.Tables[0].Turn(t.Context()); err != nil {
			t.Fatal(err)
		}
	}
	if turns, err := gym.Check(t.Context()); turns != 3 || err != nil {
		t.Fatalf("got %d turns, and %v", turns, err)
	}
	desk := server.Admin()
	game := apitest.Items[play.Game](desk.Get(gym.Path("/games")))[0]
	desk.Post(apitest.Path("/games", game.ID, "undo"), nil).Expect(201)
	if _, err := gym.Check(t.Context()); err == nil || !strings.Contains(err.Error(), game.ID.String()) {
		t.Errorf("got %v, want an error that names the game", err)
	}
}

// BenchmarkTurns has the server in this process, so that -cpuprofile shows where a turn's time goes.
func BenchmarkTurns(b *testing.B) {
	const clients, rounds, turnsPerGame = 16, 10, 20
	_, gym := newGym(b, max(clients, runtime.GOMAXPROCS(0))+1+b.N/(rounds*turnsPerGame), rounds)
	var taken atomic.Int64
	b.SetParallelism(max(1, clients/runtime.GOMAXPROCS(0)))
	b.ReportAllocs()
	b.ResetTimer()
	b.RunParallel(func(pb *testing.PB) {
		for table := gym.Tables[taken.Add(1)-1]; pb.Next(); {
			played, err := table.Turn(b.Context())
			if err != nil {
				b.Error(err)
				return
			}
			if !played {
				table = gym.Tables[taken.Add(1)-1]
			}
		}
	})
}
