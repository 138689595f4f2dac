package tournament_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"

	"contig/internal/game/play"
	"contig/internal/httpapi"
	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

// inRooms has grade 4 in the gym, at tables 1 to 4, and grade 5 in the library, at 11 to 13.
func inRooms(more M) M {
	return apitest.Merge(M{
		"rooms":     []M{roomOf("Gym", 1, 4), roomOf("Library", 11, 13)},
		"divisions": roomed("Gym", "Library"),
	}, more)
}

func roomed(fourth, fifth string) []M {
	return []M{{"name": "Four", "grades": []int{4}, "room": fourth}, {"name": "Five", "grades": []int{5}, "room": fifth}}
}

// gradesAt draws a round as "1:4 2:4 11:5": each table, and the grade that plays there.
func (s scene) gradesAt(round int) string {
	return strings.Join(each(s.rounds[round-1].Games, func(game play.Game) string {
		return fmt.Sprintf("%d:%d", *game.Table, *s.player(slices.DeleteFunc(seatsOf(game), isStandIn)[0]).Grade)
	}), " ")
}

// refusedWhole checks that a request is refused in these words, and leaves nothing changed.
func (g *gym) refusedWhole(request func() apitest.Reply, status int, words string) {
	g.T.Helper()
	before, settings := g.look(), g.settings()
	if detail := apitest.As[httpapi.Problem](request(), status).Detail; !strings.Contains(detail, words) {
		g.T.Fatalf("the refusal says %q, want %q in it", detail, words)
	}
	after := g.look()
	equal(g.T, "the roster", after.players, before.players)
	equal(g.T, "the rounds", after.rounds, before.rounds)
	equal(g.T, "the settings", g.settings(), settings)
}

func TestADivisionsTablesStayTogether(t *testing.T) {
	s := newSite(t)
	one := M{"round_count": 1}

	s.run(t, "late sixth-graders leave grade 4's empty table to late fourth-graders", one, []int{6, 4, 4}, func(t *testing.T, g *gym) {
		for _, id := range seatsOf(g.Seat(1).Games[1]) {
			g.patch(id, M{"status": "absent"}).Expect(ok)
		}
		equal(t, "after two absences", g.look().gradesAt(1), "1:4 3:4 4:5 5:5 6:6 7:6")
		g.add(M{"grade": 6})
		g.add(M{"grade": 6})
		equal(t, "with late sixth-graders", g.look().gradesAt(1), "1:4 3:4 4:5 5:5 6:6 7:6 8:6")
		g.add(nil)
		g.add(nil)
		equal(t, "with late fourth-graders", g.look().gradesAt(1), "1:4 2:4 3:4 4:5 5:5 6:6 7:6 8:6")
		equal(t, "notes", g.Round(1).TableNotes, []string{})
	})

	s.run(t, "a table added by hand", one, []int{6, 4}, func(t *testing.T, g *gym) {
		games := g.Seat(1).Games
		g.start(1)
		g.Post(path("/games", games[1].ID, "void"), M{}).Expect(ok)
		g.Post(g.At("rounds/1/games"), M{"player_ids": ids(g.add(M{"grade": 5}), g.add(M{"grade": 5}))}).Expect(created)
		equal(t, "tables", g.look().gradesAt(1), "1:4 3:4 4:5 5:5 6:5")
	})

	s.run(t, "with no table free nearby, nobody else moves, and the round says so", one, []int{4, 4}, func(t *testing.T, g *gym) {
		before := g.Seat(1).Games
		g.add(nil)
		equal(t, "tables", g.look().gradesAt(1), "1:4 2:4 3:5 4:5 5:4")
		equal(t, "grade 5's games", gameIDs(g.Round(1).Games[2:4]), gameIDs(before[2:]))
		equal(t, "notes", g.Round(1).TableNotes, []string{"Table 5 is away from the other tables of Grade 4, because none nearer was free."})
	})

	s.run(t, "a child who changes division brings no table along", M{"round_count": 1, "divisions": []M{
		{"name": "Four", "grades": []int{4}}, {"name": "Five", "grades": []int{5}, "rules": M{"turns": 5}},
	}}, []int{6, 2}, func(t *testing.T, g *gym) {
		pair := seatsOf(g.Seat(1).Games[1])
		g.patch(pair[0], M{"status": "absent"}).Expect(ok)
		g.patch(pair[1], M{"grade": 5}).Expect(ok)
		equal(t, "tables", g.look().gradesAt(1), "1:4 3:4 4:5 5:5")
	})
}

func TestADivisionPlaysInItsRoom(t *testing.T) {
	s := newSite(t)

	s.run(t, "games, sheets and the public name it", inRooms(M{"round_times": []string{"09:00", "09:25", "09:50"}}), []int{4, 4}, func(t *testing.T, g *gym) {
		games, want := g.Seat(1).Games, []string{"Gym", "Gym", "Library", "Library"}
		equal(t, "tables", g.look().gradesAt(1), "1:4 2:4 11:5 12:5")
		equal(t, "games", each(games, func(game play.Game) string { return game.Room }), want)
		equal(t, "one game", g.game(games[3].ID).Room, "Library")
		equal(t, "sheets", each(apitest.Items[tournament.Sheet](g.Get(g.At("sheets"))), func(s tournament.Sheet) string { return s.Room }), want)
		slug := apitest.As[tournament.PublicLink](g.Post(g.At("public-link"), M{}), created).Slug
		public := apitest.As[tournament.PublicRound](g.Get(path("/public", slug, "rounds/1")), ok)
		equal(t, "public games", each(public.Games, func(game tournament.PublicGame) string { return game.Room }), want)
		equal(t, "public times", apitest.As[tournament.PublicTournament](g.Get(path("/public", slug)), ok).RoundTimes, []string{"09:00", "09:25", "09:50"})
	})

	s.run(t, "a full room refuses a late child, a table by hand and a smaller room", inRooms(nil), []int{2, 6}, func(t *testing.T, g *gym) {
		g.seat(2)
		const full = "too few tables in Library (tables 11 to 13): round %d needs 4 there"
		late := func() apitest.Reply { return g.Post(g.At("players"), M{"name": "Late Lee", "grade": 5}) }
		g.refusedWhole(late, conflict, fmt.Sprintf(full, 1))
		equal(t, "the code", apitest.As[httpapi.Problem](late(), conflict).Code, "room_full")
		g.refusedWhole(func() apitest.Reply {
			return g.Patch(g.At(), M{"rooms": []M{roomOf("Gym", 1, 4), roomOf("Library", 11, 11)}})
		}, conflict, "Library (table 11): round 1 needs 3 there")

		g.start(1)
		waiting := g.add(M{"grade": 5, "missed_rounds": []int{2, 3}})
		g.refusedWhole(func() apitest.Reply { return g.Post(g.At("rounds/1/games"), M{"player_ids": ids(waiting)}) }, conflict, fmt.Sprintf(full, 1))
	})

	s.run(t, "the forecast warns of what the draw refuses", inRooms(nil), []int{2, 7}, func(t *testing.T, g *gym) {
		forecast := apitest.As[tournament.Forecast](g.Post(g.At("forecast"), M{}), ok)
		equal(t, "rooms", forecast.Rooms, []tournament.ForecastRoom{{Name: "Gym", Tables: 4, Needed: 1}, {Name: "Library", Tables: 3, Needed: 4}})
		equal(t, "warnings", len(forecast.Warnings), 1)
		g.refusedWhole(func() apitest.Reply { return g.Post(g.At("rounds"), M{}) }, conflict, forecast.Warnings[0])
		equal(t, "with a trio", apitest.As[tournament.Forecast](g.Post(g.At("forecast"), M{"odd_player": "trio"}), ok).Warnings, nil)
	})

	s.run(t, "a change of rooms moves the rounds that have not started, with the same partners", inRooms(nil), []int{6, 6}, func(t *testing.T, g *gym) {
		g.seat(2).start(1)
		before, after := g.change("PATCH", g.At(), M{"divisions": roomed("Library", "Gym")})
		equal(t, "round 1", gameIDs(after.rounds[0].Games), gameIDs(before.rounds[0].Games))
		equal(t, "round 2", after.gradesAt(2), "1:5 2:5 3:5 11:4 12:4 13:4")
		sameSet(t, "partners", each(after.rounds[1].Games, seatsOf), each(before.rounds[1].Games, seatsOf))

		g.Do("DELETE", g.At("rounds/1/start"), nil).Expect(ok)
		equal(t, "round 1, once its start is taken back", g.look().gradesAt(1), after.gradesAt(2))
	})

	s.run(t, "children who come back do not get their old game in another room", inRooms(nil), []int{4, 2}, func(t *testing.T, g *gym) {
		child := seatsOf(g.Seat(1).Games[0])[0]
		g.patch(child, M{"status": "absent"}).Expect(ok)
		g.Patch(g.At(), M{"rooms": []M{roomOf("Gym", 21, 24), roomOf("Library", 11, 13)}}).Expect(ok)
		g.patch(child, M{"status": "checked_in"}).Expect(ok)
		equal(t, "tables", g.look().gradesAt(1), "11:5 21:4 22:4")
	})

	s.run(t, "undo takes back a change of rooms, with the same games", inRooms(nil), []int{4, 4}, func(t *testing.T, g *gym) {
		before := g.seat(2).look()
		g.Patch(g.At(), M{"divisions": roomed("Library", "Gym")}).Expect(ok)
		g.Post(g.At("undo"), M{}).Expect(ok)
		equal(t, "games", gameIDs(g.look().games()), gameIDs(before.games()))
		equal(t, "tables", g.look().gradesAt(2), before.gradesAt(2))
	})

	s.run(t, "a sheet that is restored after its table was taken gets another in its room", inRooms(nil), []int{2, 2}, func(t *testing.T, g *gym) {
		old := g.Seat(1).Games[1]
		g.start(1)
		g.Post(path("/games", old.ID, "void"), M{}).Expect(ok)
		g.Post(g.At("rounds/1/games"), M{"player_ids": ids(g.add(M{"grade": 5}), g.add(M{"grade": 5}))}).Expect(created)
		g.Post(path("/games", old.ID, "restore"), M{}).Expect(ok)
		equal(t, "its table", *g.game(old.ID).Table, 12)
	})

	s.run(t, "a division with no room keeps out of another's", inRooms(M{
		"rooms": []M{roomOf("Gym", 1, 4), roomOf("Library", 11, 13)}, "divisions": roomed("", "Gym"),
	}), []int{8, 2}, func(t *testing.T, g *gym) {
		equal(t, "warnings", apitest.As[tournament.Forecast](g.Post(g.At("forecast"), M{}), ok).Warnings,
			[]string{"Some games would be at tables that are in no room: 1 in round 1. Give every division a room, or add tables."})
		equal(t, "tables", g.seat(1).look().gradesAt(1), "1:5 5:4 11:4 12:4 13:4")
	})

	s.run(t, "divisions that sit together need one room", inRooms(nil), []int{2, 2}, func(_ *testing.T, g *gym) {
		pooled := each(roomed("Gym", "Library"), func(division M) M { return apitest.Merge(division, M{"pool": "All"}) })
		g.refusedWhole(func() apitest.Reply { return g.Patch(g.At(), M{"divisions": pooled}) }, invalid, "same room")
	})

	s.run(t, "restoring a game moves those at its table within their room", inRooms(nil), []int{2, 2}, func(t *testing.T, g *gym) {
		old := g.Seat(1).Games[1]
		g.start(1)
		g.Post(path("/games", old.ID, "void"), M{}).Expect(ok)
		late := ids(g.add(M{"grade": 5}), g.add(M{"grade": 5}))
		g.Post(g.At("rounds/1/games"), M{"player_ids": late}).Expect(created)
		equal(t, "the late children's table", g.look().placeOf(late[0], 1).table, 11)
		g.Post(path("/games", old.ID, "turns"), M{"id": uuid.New(), "after": old.Head, "dice": []int{3, 4, 2}, "square": 14}).Expect(conflict)
		g.Keep(g.Conflicts()[0].ID, "held")
		equal(t, "their table afterwards", g.look().placeOf(late[0], 1).table, 12)
	})
}

func TestAChildKeepsATable(t *testing.T) {
	s := newSite(t)
	tablesOf := func(g *gym, child uuid.UUID) []int {
		now := g.look()
		return each(now.rounds, func(r tournament.Round) int { return now.placeOf(child, r.Number).table })
	}

	s.run(t, "a table that is taken is cleared, except in a started round", inRooms(nil), []int{8, 2}, func(t *testing.T, g *gym) {
		child := seatsOf(g.seat(3).Round(1).Games[3])[0]
		g.start(1)
		before, after := g.change("PATCH", path("/players", child), M{"table": 1})
		equal(t, "the child's tables", tablesOf(g, child), []int{4, 1, 1})
		equal(t, "notes", after.rounds[0].TableNotes, []string{after.player(child).Name + " keeps table 1, but plays at table 4 in this round."})
		for i := range after.rounds {
			sameSet(t, "partners", each(after.rounds[i].Games, seatsOf), each(before.rounds[i].Games, seatsOf))
			equal(t, "tables", after.gradesAt(i+1), "1:4 2:4 3:4 4:4 11:5")
		}

		other := seatsOf(after.rounds[1].Games[2])[0]
		g.change("POST", g.At("rounds/2/swap"), M{"player_ids": ids(child, other)})
		equal(t, "after a swap", tablesOf(g, child), []int{4, 1, 1})
	})

	s.run(t, "two such children never meet, even at the price of a rematch", nil, []int{4}, func(t *testing.T, g *gym) {
		a, b := g.Players()[0].ID, g.Players()[1].ID
		g.patch(a, M{"table": 1}).Expect(ok)
		g.patch(b, M{"table": 7}).Expect(ok)
		g.seat(3)
		equal(t, "their tables", [][]int{tablesOf(g, a), tablesOf(g, b)}, [][]int{{1, 1, 1}, {7, 7, 7}})
		partner := without(seatsOf(*g.look().gameOf(a, 1)), ids(a))[0]
		g.refusedWhole(func() apitest.Reply { return g.Post(g.At("rounds/1/swap"), M{"player_ids": ids(partner, b)}) }, invalid, "cannot play each other")
	})

	s.run(t, "it waits for a child who comes late", nil, []int{5}, func(t *testing.T, g *gym) {
		child := g.add(M{"table": 2, "status": "absent"})
		equal(t, "tables", g.seat(2).look().gradesAt(1), "1:4 3:4 4:4")
		g.start(1)
		g.patch(child, M{"status": "checked_in"}).Expect(ok)
		equal(t, "the child's tables", tablesOf(g, child), []int{2, 2})
	})

	s.run(t, "one that cannot be kept is refused", inRooms(nil), []int{2, 2}, func(_ *testing.T, g *gym) {
		children := g.Players()
		g.patch(children[0].ID, M{"table": 3}).Expect(ok)
		g.refusedWhole(func() apitest.Reply { return g.patch(children[1].ID, M{"table": 3}) }, invalid, "cannot both keep table 3")
		g.refusedWhole(func() apitest.Reply { return g.patch(children[1].ID, M{"table": 11}) }, invalid, "Four plays in Gym (tables 1 to 4)")
		g.refusedWhole(func() apitest.Reply { return g.patch(children[0].ID, M{"grade": 5}) }, invalid, "Five plays in Library")
		g.refusedWhole(func() apitest.Reply { return g.Patch(g.At(), M{"divisions": roomed("Library", "Gym")}) }, invalid, "cannot keep table 3")
	})
}

func TestNoChangeTakesAChildFromARoomOrAFixedTable(t *testing.T) {
	s := newSite(t)
	for seed := range *seeds {
		rooms := []M{roomOf("Gym", 1, 6), roomOf("Library", 11, 16)}
		s.run(t, fmt.Sprint("seed ", seed), inRooms(M{"rooms": rooms, "odd_player": oddModes[seed%3], "seed": seed}), []int{12, 12}, func(t *testing.T, g *gym) {
			m := &model{gym: g, random: rand.New(rand.NewPCG(uint64(seed), 2))}
			for i, table := range map[int]int{0: 1, 1: 4, 12: 16} {
				g.patch(g.Players()[i].ID, M{"table": table}).Expect(ok)
			}
			m.now = g.seat(3).look()
			for step := range 40 {
				if step == 20 {
					g.start(1)
				}
				if m.random.IntN(3) > 0 {
					g.patch(m.child(), M{"status": pick(m, []string{"absent", "checked_in"})}).Expect(ok)
				} else if reply := g.Post(g.At("rounds", 1+m.random.IntN(3), "swap"), M{"player_ids": ids(m.child(), m.child())}); reply.Status != invalid {
					reply.Expect(ok)
				}
				m.now = g.look()
				for _, game := range m.now.games() {
					for _, id := range slices.DeleteFunc(seatsOf(game), isStandIn) {
						child := m.now.player(id)
						equal(t, child.Name+"'s room", game.Room, []string{"Gym", "Library"}[*child.Grade-4])
						if child.Table != nil && !m.now.rounds[*game.Round-1].Started {
							equal(t, child.Name+"'s table", *game.Table, *child.Table)
						}
					}
				}
			}
		})
	}
}
