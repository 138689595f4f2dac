package tablet_test

import (
	"context"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"contig/internal/access"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
	"contig/internal/testkit/load"
)

// requests notes the kinds of request that pass through it, without their ids and values.
type requests struct {
	mu    sync.Mutex
	kinds map[string]bool
}

var particular = regexp.MustCompile(`[0-9a-f-]{36}|[0-9a-z]{24}|=[^&]*`)

func record(t *testing.T, server *apitest.Server) (*requests, string) {
	seen, network, proxy := &requests{kinds: map[string]bool{}}, browsertest.NewNetwork(t, server.URL), browsertest.Proxy(t, server.URL)
	network.Serve(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasPrefix(r.URL.Path, "/api/") {
			seen.mu.Lock()
			seen.kinds[r.Method+" "+particular.ReplaceAllString(r.URL.Path+"?"+r.URL.Query().Encode(), "")] = true
			seen.mu.Unlock()
		}
		proxy.ServeHTTP(w, r)
	}))
	return seen, network.URL
}

func (r *requests) list() []string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Sorted(maps.Keys(r.kinds))
}

// forget leaves only the streams, which stay open.
func (r *requests) forget() {
	r.mu.Lock()
	defer r.mu.Unlock()
	maps.DeleteFunc(r.kinds, func(kind string, _ bool) bool { return !strings.Contains(kind, "/events?") })
}

func waitUntil(done func() bool) {
	for limit := time.Now().Add(30 * time.Second); !done() && time.Now().Before(limit); {
		time.Sleep(50 * time.Millisecond)
	}
}

func TestTheBenchmarksClientsAskForWhatTheScreensDo(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	signIn := func(url string) *load.Client {
		desk, err := load.NewTarget(url).SignIn(t.Context(), access.Credentials{Email: apitest.AdminEmail, Password: apitest.Password})
		apitest.NoError(t, err)
		return desk
	}
	gym, err := load.NewGym(t.Context(), signIn(server.URL), 2, 1)
	apitest.NoError(t, err)
	audience, err := gym.Publish(t.Context())
	apitest.NoError(t, err)
	admin := server.Admin()
	code := func(pass M) string {
		return apitest.As[access.Pass](admin.Post(gym.Path("/passes"), pass), http.StatusCreated).Code
	}

	screens, address := record(t, server)
	tab := open(t, browsertest.Start(t), address+"/score#code="+code(M{"tables": []int{1}}))
	tab.Click("Yes, start the game")
	browsertest.Start(t).Open(address+audience.Page(), browsertest.Phone).WaitText("4 children")
	browsertest.Start(t).Open(address+"/projector#view=standings&code="+code(M{"role": "display"}), browsertest.Laptop).WaitText("Robin")
	browsertest.Start(t).Open(address+"/desk#token="+admin.Token+"&page=play&tournament="+gym.ID.String(), browsertest.Laptop).WaitText("Robin")

	copied, copyAddress := record(t, server)
	gym.Desk.MoveTo(copyAddress)
	playing, stop := context.WithCancel(t.Context())
	var clients sync.WaitGroup
	defer clients.Wait()
	defer stop()
	for _, client := range []func(context.Context) error{gym.Organize, gym.Project, audience.Phone, func(ctx context.Context) error {
		_, err := gym.Tables[1].Score(ctx, gym, time.Second, time.Now().Add(time.Hour))
		return err
	}} {
		clients.Go(func() {
			if err := client(playing); err != nil && playing.Err() == nil {
				t.Error(err)
			}
		})
	}
	// Opening a page is left out. What counts is all that a turn and a change at the desk then cause.
	waitUntil(func() bool {
		return slices.Contains(copied.list(), "GET /api/v1/tournaments//progress?game_ids") && slices.Contains(copied.list(), "GET /api/v1/tournaments//public-link?")
	})
	screens.forget()
	copied.forget()
	tab.play(moves[0])
	tab.waitSaved()
	admin.Patch(gym.Path(""), M{"name": "Renamed"}).Expect(http.StatusOK)
	time.Sleep(3 * time.Second) // the longest that any screen rests
	waitUntil(func() bool { return slices.Equal(screens.list(), copied.list()) })
	if !slices.Equal(screens.list(), copied.list()) {
		t.Errorf("the screens ask for\n%s\nbut testkit/load asks for\n%s", strings.Join(screens.list(), "\n"), strings.Join(copied.list(), "\n"))
	}
}
