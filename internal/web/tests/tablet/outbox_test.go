package tablet_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/jackc/pgx/v5"

	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
	"contig/internal/testkit/pgtest"
	"contig/internal/web"
)

// outboxFile is the saved file. Each of its entries is also, as it stands, a value in the browser's storage.
type outboxFile struct {
	Format  int    `json:"contig_outbox"`
	SavedAt string `json:"saved_at"`
	Entries []M    `json:"entries"`
}

// fixture is format 1, with this day's ids. Tablets and files outlive a release, so the fixture never changes.
func (d *day) fixture() string {
	d.t.Helper()
	text, err := os.ReadFile("testdata/outbox-1.json")
	must(d.t, err)
	return strings.NewReplacer(
		"77777777-7777-4777-8777-777777777777", d.id.String(),
		"99999999-9999-4999-8999-999999999999", d.game(1).ID.String(),
	).Replace(string(text))
}

func decode[T any](t *testing.T, text string) (value T) {
	t.Helper()
	must(t, json.Unmarshal([]byte(text), &value))
	return value
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (tab tablet) store(key string, value any) {
	tab.t.Helper()
	tab.Run(fmt.Sprintf("localStorage.setItem(%q, %s)", key, browsertest.JS(browsertest.JS(value))))
}

func TestTheOutboxIsStoredAndSavedInFormat1(t *testing.T) {
	t.Parallel()
	d := newDay(t, M{"first_turn": "roll"}, children...)
	_, second := given(d.game(1))
	tab := open(t, browsertest.Start(t), d.address()+"#code="+d.pass(1).Code)
	tab.Click(second + " starts")
	d.network.Cut()
	tab.playIn(9100*time.Millisecond, moves[0])
	tab.keys("Challenge", "It was wrong", "Undo", "Fix the last turn")
	tab.mark(24)
	tab.keys("Save the fix", "5 waiting", "Save as a file")
	saved := string(tab.Downloaded("contig-outbox-table-1.json"))

	stored := tab.outbox()
	for i, entry := range decode[outboxFile](t, saved).Entries {
		id := entry["id"].(string)
		if got := decode[M](t, stored["contig.outbox."+id]); !reflect.DeepEqual(got, entry) {
			t.Errorf("the storage has %v where the file has %v", got, entry)
		}
		saved = strings.ReplaceAll(saved, id, fmt.Sprint("00000000-0000-4000-8000-00000000000", i+1))
	}
	saved = regexp.MustCompile(`\d{4}-\d\d-\d\dT[\d:.]+Z`).ReplaceAllString(saved, "2027-03-06T10:15:00.000Z")
	if !reflect.DeepEqual(decode[M](t, saved), decode[M](t, d.fixture())) {
		t.Errorf("the file is no longer format 1:\n%s", saved)
	}
}

func TestAStoredOutboxOfFormat1IsSentAndALaterFormatIsLeftAlone(t *testing.T) {
	t.Parallel()
	d := newDay(t, M{}, children...)
	tab := open(t, browsertest.Start(t), d.address())
	for _, entry := range decode[outboxFile](t, d.fixture()).Entries {
		tab.store(fmt.Sprint("contig.outbox.", entry["id"]), entry)
	}
	tab.store("contig.outbox.later", M{"format": 2})
	tab.Go(d.address() + "#code=" + d.pass(1).Code)
	tab.waitSaved()
	if game := d.wantGame(1, 24); !slices.Equal(game.Totals, []int{0, 1}) {
		t.Errorf("got the totals %v, want [0 1]", game.Totals)
	}
	if later := tab.outbox()["contig.outbox.later"]; later != `{"format":2}` {
		t.Errorf("the entry of a later format is now %q", later)
	}
}

func TestTheDeskTakesASavedFileOfFormat1InOnce(t *testing.T) {
	t.Parallel()
	d := newDay(t, M{}, children...)
	desk := d.desk("tablets")
	for _, file := range []struct{ text, says string }{
		{"name,grade", "This is not a file saved by a Contig tablet."},
		{`{"contig_outbox": 2}`, "saved by a newer Contig"},
		{`{"contig_outbox": 1, "entries": [{}]}`, "This file is damaged."},
		{d.fixture(), "5 entries added"},
		{d.fixture(), "5 already here"},
	} {
		path := filepath.Join(t.TempDir(), "contig-outbox-table-1.json")
		must(t, os.WriteFile(path, []byte(file.text), 0o600))
		desk.Upload("input[type=file]:enabled", path)
		desk.WaitText(file.says)
	}
	if entries := len(d.log(d.wantGame(1, 24))); entries != 5 {
		t.Errorf("the log has %d entries, want 5", entries)
	}
}

func TestATabletWithNoStorageScoresFromMemoryAndSaysSo(t *testing.T) {
	t.Parallel()
	d := newDay(t, M{}, children...)
	tab := tablet{browsertest.Start(t).NewPage(browsertest.Landscape), t}
	tab.BeforeLoad(`Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError") }`)
	tab.FreezeClock()
	tab.Go(d.address() + "#code=" + d.pass(1).Code)
	tab.Click("Yes, start the game")
	tab.play(moves[:2]...)
	tab.WaitText("This browser is not keeping anything.")
	tab.waitSaved()
	d.wantGame(1, 14, 15)
}

// backUp copies the database, which needs its server stopped for a moment, and returns the copy's address.
func (d *day) backUp() string {
	d.t.Helper()
	ctx, backup := d.t.Context(), pgtest.EmptyURL(d.t)
	name := func(url string) string {
		config, err := pgx.ParseConfig(url)
		must(d.t, err)
		return pgx.Identifier{config.Database}.Sanitize()
	}
	conn, err := pgx.Connect(ctx, pgtest.EmptyURL(d.t))
	must(d.t, err)
	defer func() { must(d.t, conn.Close(ctx)) }()

	d.server.Stop()
	_, err = conn.Exec(ctx, "DROP DATABASE "+name(backup))
	must(d.t, err)
	_, err = conn.Exec(ctx, "CREATE DATABASE "+name(backup)+" TEMPLATE "+name(d.server.DatabaseURL))
	must(d.t, err)
	d.restartOn(d.server.DatabaseURL)
	return backup
}

func (d *day) restartOn(databaseURL string) {
	d.t.Helper()
	d.server.Stop()
	d.server = apitest.StartOn(d.t, databaseURL)
	d.organizer = d.server.As(d.organizer.Token)
	d.network.LeadTo(d.server.URL)
}

func TestARestoredServerIsSentWhatItLacksInOrder(t *testing.T) {
	t.Parallel()
	d := newDay(t, M{}, children...)
	pass := d.pass(1)
	backup := d.backUp()
	tab := open(t, browsertest.Start(t), d.address()+"#code="+pass.Code)
	tab.Click("Yes, start the game")
	tab.play(moves[:3]...)
	tab.waitSaved()

	d.network.Cut()
	tab.play(moves[3])
	d.restartOn(backup)
	d.wantGame(1)
	d.network.Restore()
	tab.waitSaved()
	d.wantGame(1, squares(moves[:4])...)
}

// nextRelease serves the tablet as a later build would, with a script that says so.
func nextRelease(t *testing.T, api http.Handler) http.Handler {
	t.Helper()
	files := fstest.MapFS{}
	for _, name := range []string{"dist/score.js", "dist/score.css", "dist/score.worker.js", "static/icon.svg"} {
		data, err := os.ReadFile("../../" + name)
		must(t, err)
		files[name] = &fstest.MapFile{Data: data}
	}
	files["dist/score.js"].Data = append(files["dist/score.js"].Data, "window.nextRelease = true"...)
	routes, err := web.RoutesFrom(files)
	must(t, err)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if route, ok := routes[r.URL.Path]; ok {
			route.ServeHTTP(w, r)
		} else {
			api.ServeHTTP(w, r)
		}
	})
}

func TestANewReleaseReachesAnOpenTabletWithoutTouchingItsOutbox(t *testing.T) {
	t.Parallel()
	for _, context := range []string{"insecure", "secure"} {
		t.Run(context, func(t *testing.T) {
			d := newDay(t, M{"rules": M{"turns": 1}}, children...)
			address := map[string]string{"insecure": d.address(), "secure": d.network.URL + "/score"}[context]
			tab := open(t, browsertest.Start(t), address+"#code="+d.pass(1).Code)
			tab.Click("Yes, start the game")
			tab.WaitFor("!isSecureContext || navigator.serviceWorker.controller")

			d.network.Serve(nextRelease(t, withoutAPI(t, d)))
			tab.play(moves[:2]...)
			tab.Click("No challenge: finish")
			tab.WaitText("Confirm the scores", "2 waiting")
			before := tab.outbox()
			if browsertest.Eval[bool](tab.Page, "Boolean(window.nextRelease)") {
				t.Error("the tablet reloaded in the middle of a game")
			}

			tab.Click("Confirm the scores")
			tab.WaitFor("window.nextRelease")
			tab.WaitText("Next game", "2 waiting")
			if after := tab.outbox(); len(before) != 2 || !maps.Equal(before, after) {
				t.Errorf("the outbox was %v, and is now %v", before, after)
			}
			d.network.Serve(nextRelease(t, browsertest.Proxy(t, d.server.URL)))
			tab.waitSaved()
			d.wantGame(1, 14, 15)
		})
	}
}

func TestTheFirstLoadIsSmallAndUnderAStrictPolicy(t *testing.T) {
	t.Parallel()
	d := newDay(t, M{}, children...)
	tab := d.sit()
	tab.WaitText("Turn 1 of 10")
	sent := browsertest.Eval[int](tab.Page, `performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)`)
	t.Logf("the first load, with the table's games, is %d bytes on the wire", sent)
	if sent < 10_000 || sent > 100_000 {
		t.Errorf("the first load is %d bytes, want it measured and under 100 KB", sent)
	}

	policy := browsertest.Eval[string](tab.Page, `fetch("/score").then((reply) => reply.headers.get("Content-Security-Policy"))`)
	for directive := range strings.SplitSeq(policy, "; ") {
		name, sources, _ := strings.Cut(directive, " ")
		if sources != "'self'" && sources != "'none'" && directive != "img-src 'self' data: blob:" {
			t.Errorf("the policy lets %s come from %s", name, sources)
		}
	}
	if !strings.HasPrefix(policy, "default-src 'none'") {
		t.Errorf("the policy is %q, want it to forbid all that it does not list", policy)
	}
}
