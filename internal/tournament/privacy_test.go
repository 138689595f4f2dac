package tournament_test

import (
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

// marker is a surname that nothing else contains.
const marker = "Zyzzogeton"

func mentions(reply apitest.Reply, text string) bool {
	return strings.Contains(strings.ToLower(string(reply.Expect(ok).Body)), strings.ToLower(text))
}

// tablesWith searches every column of every table.
func (s site) tablesWith(t *testing.T, text string) []string {
	t.Helper()
	pool := s.Services.DB.Pool()
	rows, _ := pool.Query(t.Context(), "SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1")
	tables, err := pgx.CollectRows(rows, pgx.RowTo[string])
	equal(t, "listing the tables", err, nil)
	found := []string{}
	for _, table := range tables {
		var has bool
		query := "SELECT EXISTS (SELECT FROM " + pgx.Identifier{table}.Sanitize() + " r WHERE r::text ILIKE '%' || $1 || '%')"
		equal(t, "searching "+table, pool.QueryRow(t.Context(), query, text).Scan(&has), nil)
		if has {
			found = append(found, table)
		}
	}
	return found
}

func TestPublicLink(t *testing.T) {
	s := newSite(t)
	pages := []string{"", "/standings", "/rounds/1", "/rounds/2", "/rounds/3"}
	for _, mode := range oddModes {
		s.run(t, "no surname, and no hidden child, "+mode, M{"odd_player": mode, "school": marker}, nil, func(t *testing.T, g *gym) {
			var children []uuid.UUID
			for _, name := range []string{"Ada " + marker, marker + ", Ben", "Hildegard " + marker} {
				children = append(children, g.add(M{"name": name, "school": marker + " Academy", "family": marker}))
			}
			g.add(M{"name": "Cyrus " + marker, "status": "reserve"})
			hidden := children[2]
			g.patch(hidden, M{"hidden": true}).Expect(ok)
			public, anyone := g.seat(3).publish(), g.as(s.Anonymous())
			wall := watch(t, anyone.Client, public+"/events")
			check := func() {
				for _, page := range pages {
					reply := anyone.Get(public + page)
					// The last three are the hidden child's score, wherever JSON can put a number.
					for _, secret := range []string{marker, "Hildegard", hidden.String(), "Cyrus", ":177", "[177", ",177"} {
						equal(t, page+" shows "+secret, mentions(reply, secret), false)
					}
				}
			}
			check()
			for round := 1; round <= 3; round++ {
				g.score(round, map[uuid.UUID]int{hidden: 177, children[0]: 20})
			}
			g.Post(g.At("finish"), M{}).Expect(ok)
			wall.hearsOfEverything()
			check()
			rows := apitest.As[tournament.PublicStandings](anyone.Get(public+"/standings"), ok).Divisions[0].Rows
			equal(t, "rows", each(rows, func(row tournament.PublicRow) []any { return []any{row.Name, *row.Place} }), [][]any{{"Ada Z.", 2}, {"Ben Z.", 3}})
		})
	}
	s.run(t, "it is off until switched on, and revoked for good", nil, []int{2}, func(t *testing.T, g *gym) {
		g.seat(3).Get(g.At("public-link")).Expect(notFound)
		anyone := g.as(s.Anonymous())
		anyone.Get(path("/public", g.ID, "standings")).Expect(notFound)
		old := g.publish()
		equal(t, "asking again", path("/public", apitest.As[tournament.PublicLink](g.Post(g.At("public-link"), M{}), ok).Slug), old)
		g.Delete(g.At("public-link")).Expect(done)
		fresh := g.publish()
		for _, page := range pages {
			anyone.Get(old+page).Problem(notFound, "not_found")
			anyone.Get(fresh + page).Expect(ok)
		}
	})
}

func TestErasingLeavesTheNameNowhere(t *testing.T) {
	s := newSite(t)
	g := s.gym(t, M{"round_count": 2, "odd_player": "bye"}, 3)
	g.Post(g.At("players/import"), "Name,Grade,School\nAda "+marker+",4,"+marker+" Homeschool\n").Expect(ok)
	child := g.Players()[3].ID
	g.patch(child, M{"name": "Adah " + marker, "family": marker, "age": 9, "extra_seconds": 10, "school": "The " + marker + "s"}).Expect(ok)
	sibling := g.add(M{"name": "Ben Okafor", "family": strings.ToUpper(marker)})
	copied := g.copy(M{})
	g.seat(2).Post(g.At("players/check-in"), M{"player_ids": ids(child)}).Expect(ok)
	for _, game := range g.Round(1).Games {
		g.tablet(game).mark(9, 10).send("end", nil).Expect(created)
		g.resolve(g.tablet(game).drain("not_after_head", 5), M{"keep": "recorded"}).Expect(ok)
	}
	g.score(2, map[uuid.UUID]int{child: 40})
	g.Post(g.At("finish"), M{}).Expect(ok)
	ranks := func() []tournament.Rank {
		return each(g.Standings().Divisions[0].Rows, func(row tournament.Standing) tournament.Rank { return row.Rank })
	}
	before := ranks()
	equal(t, "tables with the name before", s.tablesWith(t, marker), []string{"players", "schools"})

	erased := apitest.As[tournament.Erased](g.Post(path("/players", child, "erase"), M{}), ok)
	equal(t, "tables with the name after", s.tablesWith(t, marker), []string{})
	sameSet(t, "tournaments", erased.TournamentIDs, ids(g.ID, copied.ID))
	equal(t, "what is left", g.player(child), tournament.Player{
		ID: child, ChildID: erased.ChildID, TournamentID: g.ID, Name: "Erased child", DivisionID: erased.DivisionID, Division: "Grade 4",
		Status: "checked_in", MissedRounds: []int{}, Hidden: true, Erased: true,
	})
	equal(t, "scores and ribbons", ranks(), before)
	equal(t, "the audit trail", g.audit("?limit=1").Items[0].Players, []tournament.Named{{PlayerID: child, Name: "Erased child"}})
	g.Post(path("/players", child, "erase"), M{}).Expect(ok)
	g.patch(child, M{"name": "Ada " + marker}).Problem(conflict, "player_erased")
	g.patch(child, M{"hidden": false}).Problem(conflict, "player_erased")

	// The sibling keeps a key that still stands for the family.
	again := g.copy(M{})
	equal(t, "children in a new copy", len(again.Players()), 4)
	for _, p := range again.Players() {
		if p.ChildID != g.player(sibling).ChildID {
			again.patch(p.ID, M{"status": "absent"}).Expect(ok)
		}
	}
	again.add(M{"family": marker})
	equal(t, "the compromise", again.seat(1).Round(1).Compromises[0].Kind, "same_family")
}

func TestErasingStopsAtOtherOrganizersTournaments(t *testing.T) {
	s := newSite(t)
	owner, second := s.Organizer("owner@example.org"), s.Organizer("second@example.org")
	g := site{s.Server, owner.Token}.gym(t, nil)
	child := g.add(M{"name": "Ada " + marker})
	second.Post(path("/players", child, "erase"), M{}).Expect(notFound)
	g.Post(g.At("organizers"), M{"email": "second@example.org"}).Expect(created)
	theirs := g.as(second).copy(M{})

	equal(t, "tournaments", apitest.As[tournament.Erased](g.Post(path("/players", child, "erase"), M{}), ok).TournamentIDs, ids(g.ID))
	equal(t, "the other's copy", theirs.Players()[0].Name, "Ada "+marker)
	s.As(s.token).Post(path("/players", child, "erase"), M{}).Expect(ok)
	equal(t, "tables with the name once the admin has erased it", s.tablesWith(t, marker), []string{})
}
