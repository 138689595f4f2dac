package tournament_test

import (
	"errors"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"contig/internal/store"
	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

var publicReplies = []string{"/standings", "/rounds/1", "/update"}

func publicTotal(c *apitest.Client, public string) (total float64) {
	for _, row := range apitest.As[tournament.PublicStandings](c.Get(public+"/standings"), http.StatusOK).Divisions[0].Rows {
		total += row.Total
	}
	return total
}

func TestPublicRepliesFollowAnotherServerThatAnnouncesNothing(t *testing.T) {
	t.Parallel()
	here := signedIn(apitest.Start(t))
	phone := apitest.StartOn(t, here.DatabaseURL, noHeartbeat).Anonymous()
	here.Hub.Close()
	g := here.gym(t, nil, 6)
	games := g.seat(1).Round(1).Games
	public := g.publish()
	// Each look also leaves the other server with replies that the next change must outdate.
	shown := func(text string) (in []string) {
		for _, reply := range publicReplies {
			if strings.Contains(string(phone.Get(public+reply).Expect(http.StatusOK).Body), text) {
				in = append(in, reply)
			}
		}
		return in
	}

	table := g.tablet(games[0])
	for _, square := range []int{9, 10, 11} {
		before := publicTotal(phone, public)
		table.mark(square)
		if now, want := publicTotal(phone, public), g.game(games[0].ID).Totals; now <= before || now != float64(want[0]+want[1]) {
			t.Errorf("the public total went from %v to %v, and the game has %v", before, now, want)
		}
	}

	hidden, erased, byHand := seatsOf(games[0])[0], seatsOf(games[1])[0], seatsOf(games[2])[0]
	equal(t, "before hiding", shown(hidden.String()), publicReplies)
	g.patch(hidden, M{"hidden": true}).Expect(http.StatusOK)
	equal(t, "replies with a hidden child", len(shown(hidden.String())), 0)

	g.patch(erased, M{"name": "Zebedee Quill"}).Expect(http.StatusOK)
	equal(t, "after renaming", shown("Zebedee"), publicReplies)
	g.Post(path("/players", erased, "erase"), M{}).Expect(http.StatusOK)
	equal(t, "replies with an erased child", len(shown("Zebedee")), 0)

	_, err := here.DB.Pool().Exec(t.Context(), "UPDATE players SET hidden = true WHERE id = $1", byHand)
	equal(t, "hiding in SQL", err, nil)
	equal(t, "replies with a child hidden by no command", len(shown(byHand.String())), 0)

	equal(t, "there are points to hold back", publicTotal(phone, public) > 0, true)
	g.Patch(g.At(), M{"hold_results": true}).Expect(http.StatusOK)
	equal(t, "points that are held back", publicTotal(phone, public), 0)
	equal(t, "replies with a place", len(shown(`"place":1`)), 0)

	tag := phone.Get(public + "/standings").Header.Get("ETag")
	g.Delete(g.At("public-link")).Expect(done)
	for _, reply := range append([]string{"", "/events", "/update/events"}, publicReplies...) {
		phone.Request("GET", "/api/v1"+public+reply, http.Header{"If-None-Match": {tag}}, nil).Expect(notFound)
	}
}

func TestTheStampsCoverEveryTableThatIsRead(t *testing.T) {
	t.Parallel()
	s := signedIn(apitest.Start(t))
	g := s.gym(t, M{"odd_player": "bye"}, 5)
	g.tablet(g.seat(1).Round(1).Games[0]).mark(9)
	tablesReadBy := func(work func(*store.Queries) error) []string {
		conn, err := pgx.Connect(t.Context(), s.DatabaseURL)
		equal(t, "connecting", err, nil)
		defer func() { _ = conn.Close(t.Context()) }()
		tx, err := conn.Begin(t.Context())
		equal(t, "beginning", err, nil)
		equal(t, "reading", work(store.New(tx)), nil)
		rows, _ := tx.Query(t.Context(), "SELECT relname::text FROM pg_stat_xact_user_tables WHERE seq_scan + idx_scan > 0 ORDER BY 1")
		tables, err := pgx.CollectRows(rows, pgx.RowTo[string])
		equal(t, "listing the tables", err, nil)
		return tables
	}
	stamped := tablesReadBy(func(q *store.Queries) error {
		_, roster := q.TournamentStamp(t.Context(), g.ID)
		_, games := q.ChangedTables(t.Context(), g.ID, nil)
		return errors.Join(roster, games)
	})
	read := tablesReadBy(func(q *store.Queries) error { return tournament.LoadView(t.Context(), q, g.ID) })
	equal(t, "reads are counted", slices.Contains(read, "players"), true)
	equal(t, "the tables behind a live view, against those that are looked at for changes", read, stamped)
}

func TestPublicRepliesAreMadeOnceAndHaveETags(t *testing.T) {
	t.Parallel()
	s := signedIn(apitest.Start(t))
	other := apitest.StartOn(t, s.DatabaseURL).Anonymous()
	g := s.gym(t, nil, 20)
	table := g.tablet(g.seat(2).Round(1).Games[0])
	public := g.publish()
	view := func() *tournament.PublicView {
		v, err := s.Tournaments.Public(t.Context(), strings.TrimPrefix(public, "/public/"), 0)
		equal(t, "reading", err, nil)
		return v
	}
	earlier := view()
	equal(t, "with no change, the view is the same one", view() == earlier, true)

	tags := map[string]string{}
	unchanged := func(reply string) bool {
		got := other.Request("GET", "/api/v1"+public+reply, http.Header{"If-None-Match": {`"another", ` + tags[reply]}}, nil)
		equal(t, "only a 304 is empty", len(got.Body) == 0, got.Status == http.StatusNotModified)
		return got.Status == http.StatusNotModified
	}
	all := []string{"", "/standings", "/rounds/1", "/rounds/2", "/update"}
	for _, reply := range all {
		tags[reply] = s.Anonymous().Get(public + reply).Header.Get("ETag")
	}
	equal(t, "unchanged on another server", each(all, unchanged), []bool{true, true, true, true, true})
	table.mark(9)
	equal(t, "unchanged after a turn", each(all, unchanged), []bool{true, false, false, true, false})

	for _, encoding := range []string{"gzip", "identity"} {
		got := other.Request("GET", "/api/v1"+public+"/standings", http.Header{"Accept-Encoding": {encoding}}, nil)
		equal(t, "compressed for "+encoding, []bool{got.Header.Get("Content-Encoding") == "gzip", got.Body[0] != '{'}, slices.Repeat([]bool{encoding == "gzip"}, 2))
	}
}

func TestASecretVerdictRunsOutWithNoWrite(t *testing.T) {
	t.Parallel()
	s := signedIn(apitest.Start(t))
	g := s.gym(t, M{"rules": M{"turns": 1}}, 2)
	game := g.seat(1).Round(1).Games[0]
	public := g.publish()
	g.tablet(game).mark(9).send("turns", M{"dice": []int{1, 1, 1}, "square": 10}).Expect(created)
	trusting := publicTotal(s.Anonymous(), public)
	s.Advance(2 * time.Minute)
	judged := g.game(game.ID).Totals
	equal(t, "the total a minute later", publicTotal(s.Anonymous(), public), float64(judged[0]+judged[1]))
	equal(t, "the mistake had counted until then", trusting > float64(judged[0]+judged[1]), true)
}

// checkLiveView compares a view that has followed every move with one that is loaded now.
func (m *model) checkLiveView() {
	ctx := m.T.Context()
	caller, err := m.site.Access.Authenticate(ctx, m.Token)
	equal(m.T, "signing in", err, nil)
	clock := func() time.Time { return m.lookedAt }
	if m.lookedAt = m.site.Now(); m.follower == nil {
		m.follower, m.slug = tournament.New(m.site.DB, m.site.Hub, clock), strings.TrimPrefix(m.publish(), "/public/")
	}
	shown := func(s *tournament.Service) []string {
		standings, err := s.LiveStandings(ctx, caller, m.ID)
		equal(m.T, "reading the standings", err, nil)
		view, err := s.Public(ctx, m.slug, 0)
		equal(m.T, "reading the public view", err, nil)
		update, err := view.Update("")
		equal(m.T, "making the update", err, nil)
		return []string{string(standings.Plain), string(update.JSON.Plain)}
	}
	equal(m.T, "the view that followed", shown(m.follower), shown(tournament.New(m.site.DB, m.site.Hub, clock)))
}
