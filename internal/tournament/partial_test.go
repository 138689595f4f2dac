package tournament_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"regexp"
	"testing"
	"time"

	"github.com/google/uuid"

	"contig/internal/store"
	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

// wholeDay makes a request load the whole tournament. It changes nothing else where nobody is leaving.
const wholeDay = "last_round=0"

var alikeNames = []string{"Emma Smith", "Emma Smith", "Emma Stone", "EMMA STARK", "Émma Sun", "Emma Lind", "Ada Lind"}

func TestAPartialDayAnswersAsTheWholeOneDoes(t *testing.T) {
	s := newSite(t)
	newIDs := regexp.MustCompile(`"(change_id":"|new_game_ids":\[)[-0-9a-f",]+`)
	for seed := range 2 {
		settings := M{"odd_player": oddModes[seed], "stand_ins": 1, "round_count": 3, "seed": seed, "rules": M{"turns": 2}, "divisions": divisions("")}
		s.run(t, fmt.Sprint("seed ", seed), settings, []int{5, 3, 1}, func(t *testing.T, g *gym) {
			m := &model{gym: g, random: rand.New(rand.NewPCG(uint64(seed), 2)), acked: map[uuid.UUID][]uuid.UUID{}}
			m.now = g.seat(2).look()
			for range 50 {
				if req := m.draw().make(m); req != nil {
					m.perform(*req)
				}
				req := pick(m, []*request{
					post(m.At("players/check-in"), M{"player_ids": ids(m.child(), m.child())}),
					m.edit(M{"name": pick(m, alikeNames)}),
					m.edit(M{"name": pick(m, alikeNames)}),
					m.edit(M{"hidden": m.random.IntN(2) == 0}),
					m.edit(M{"status": "registered"}),
				})
				whole, partial := m.Do(req.method, req.at+"?dry_run=true&"+wholeDay, req.body), m.Do(req.method, req.at, req.body)
				equal(t, fmt.Sprint("the reply to ", req.body), newIDs.ReplaceAllString(string(partial.Body), "$1"), newIDs.ReplaceAllString(string(whole.Body), "$1"))
				m.now = m.look()
				child := pick(m, m.now.players)
				equal(t, "one child", m.player(child.ID), child)
			}
		})
	}
}

func TestAPartialDayStoresWhatTheWholeOneDoes(t *testing.T) {
	s := newSite(t)
	g := s.gym(t, nil, 4)
	child := g.add(M{"grade": 4, "school": "Maple"})
	g.seat(2)
	for _, req := range []request{
		{method: http.MethodPost, at: g.At("players/check-in"), body: M{"player_ids": ids(child)}},
		{method: http.MethodPatch, at: path("/players", child), body: M{"name": "Ada Lind"}},
	} {
		before, todo := g.player(child), g.Get(g.At("todo")).Body
		var stored [2]string
		for i, query := range []string{"", "?" + wholeDay} {
			changed := apitest.As[tournament.Reseating](g.Do(req.method, req.at+query, req.body), ok)
			apitest.NoError(t, s.DB.Pool().QueryRow(t.Context(), `SELECT concat(
				(SELECT to_jsonb(u) - 'seq' - 'id' - 'created_at' FROM undo_steps u ORDER BY seq DESC LIMIT 1),
				(SELECT to_jsonb(a) - 'seq' - 'created_at' FROM audit a ORDER BY seq DESC LIMIT 1))`).Scan(&stored[i]))
			equal(t, "the to-do list", g.Get(g.At("todo")).Body, todo)
			g.Post(g.At("undo"), M{"change_id": changed.ChangeID}).Expect(ok)
			equal(t, "the child after undoing", g.player(child), before)
		}
		equal(t, "the way back and the audit line", stored[0], stored[1])
	}
}

func TestCheckInAndRenamingGoAheadDuringATurn(t *testing.T) {
	s := newSite(t)
	g := s.gym(t, nil, 4).seat(2)
	g.start(1)
	late := g.add(M{"grade": 4}) // who leaves the started round out of step with the roster
	game := g.Round(1).Games[0].ID
	caller, err := s.Access.Authenticate(t.Context(), g.Token)
	apitest.NoError(t, err)
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	apitest.NoError(t, s.DB.Write(ctx, func(q *store.Queries) error {
		apitest.NoError(t, q.ShareTournamentLockOfGame(ctx, game))
		_, err := s.Tournaments.CheckIn(ctx, caller, g.ID, tournament.CheckIn{PlayerIDs: ids(late)})
		apitest.NoError(t, err)
		apitest.NoError(t, s.Tournaments.TakeBackCheckIn(ctx, caller, late))
		_, err = s.Tournaments.UpdatePlayer(ctx, caller, late, tournament.PlayerPatch{Name: new("Ada Lind")})
		return err
	}))
	equal(t, "the child", []string{g.player(late).Name, g.player(late).Status}, []string{"Ada Lind", "registered"})
}

func TestACheckInReseatsARoundWhoseTotalsWereCleared(t *testing.T) {
	g := newSite(t).gym(t, nil, 4).seat(2)
	wrong := g.Round(2).Games[0]
	g.paper(wrong, 20, 21)
	late := g.add(M{"grade": 4})
	g.Post(path("/games", wrong.ID, "result/clear"), M{"version": g.game(wrong.ID).Version}).Expect(http.StatusCreated)
	reply := apitest.As[tournament.Attendance](g.Post(g.At("players/check-in"), M{"player_ids": ids(late)}), ok)
	equal(t, "somebody moved", len(reply.Moved) > 0, true)
	equal(t, "waiting in round 1", len(g.Round(1).Waiting), 0)
}

func TestErasingLeavesNoHashOfAName(t *testing.T) {
	s := newSite(t)
	g := s.gym(t, nil, 2)
	g.Post(path("/players", g.Players()[0].ID, "erase"), M{}).Expect(ok)
	var left []uuid.UUID
	apitest.NoError(t, s.DB.Pool().QueryRow(t.Context(), "SELECT array_agg(player_id) FROM name_keys").Scan(&left))
	equal(t, "children with name keys", left, ids(g.Players()[1].ID))
}

func TestANameChangedFromOutsideIsStillToldApart(t *testing.T) {
	s := newSite(t)
	g := s.gym(t, nil)
	smith, other := g.add(M{"name": "Emma Smith", "grade": 4}), g.add(M{"name": "Ada Lind", "grade": 4})
	_, err := s.DB.Pool().Exec(t.Context(), "UPDATE players SET name = 'Emma Stone' WHERE id = $1", other)
	apitest.NoError(t, err)
	equal(t, "the public name", g.player(smith).PublicName, "Emma Sm.")
}

func TestThePublicPageFollowsTheShortCuts(t *testing.T) {
	s := newSite(t)
	g := s.gym(t, nil, 2).seat(1)
	link := apitest.As[tournament.PublicLink](g.Post(g.At("public-link"), M{}), http.StatusCreated)
	phone := apitest.StartOn(t, s.DatabaseURL).Anonymous()
	page := func() string { return string(phone.Get(path("/public", link.Slug, "standings")).Expect(ok).Body) }
	game := g.Round(1).Games[0]
	child := *game.Seats[0].PlayerID
	for i, change := range []func(){
		func() { g.BoardOf(game.ID).Enter("turns", claim(9)) },
		func() { g.BoardOf(game.ID).Enter("turns", claim(10)) },
		func() { g.patch(child, M{"name": "Zelda Quill"}).Expect(ok) },
		func() { g.patch(child, M{"hidden": true}).Expect(ok) },
	} {
		before := page()
		change()
		equal(t, fmt.Sprint("another server's page shows change ", i), page() != before, true)
	}
}
