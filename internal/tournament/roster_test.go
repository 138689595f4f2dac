package tournament_test

import (
	"fmt"
	"net/http"
	"slices"
	"testing"

	"github.com/google/uuid"

	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

// gamesOfGrade lists a round's games that have a child who was in this grade.
func (s scene) gamesOfGrade(grade, round int) []uuid.UUID {
	return gameIDs(slices.DeleteFunc(slices.Clone(s.rounds[round-1].Games), func(game play.Game) bool {
		return !slices.ContainsFunc(seatsOf(game), func(id uuid.UUID) bool { return !isStandIn(id) && *s.player(id).Grade == grade })
	}))
}

// pairIn finds a round's first table of two children.
func (s scene) pairIn(round int) (game play.Game, a, b uuid.UUID) {
	games := s.rounds[round-1].Games
	game = games[slices.IndexFunc(games, func(game play.Game) bool {
		return len(game.Seats) == 2 && !slices.Contains(seatsOf(game), uuid.Nil)
	})]
	return game, seatsOf(game)[0], seatsOf(game)[1]
}

// oddOnes lists a round's children who have a bye, a stand-in or a trio.
func (s scene) oddOnes(round int) []uuid.UUID {
	odd := slices.Clone(s.rounds[round-1].Byes)
	for _, game := range s.rounds[round-1].Games {
		if children := slices.DeleteFunc(seatsOf(game), isStandIn); len(children) != 2 {
			odd = append(odd, children...)
		}
	}
	return odd
}

func (s scene) checkNoRematch(t *testing.T) {
	t.Helper()
	met := map[[2]uuid.UUID]bool{}
	for _, game := range s.games() {
		children := slices.DeleteFunc(seatsOf(game), isStandIn)
		for _, a := range children {
			for _, b := range without(children, ids(a)) {
				equal(t, fmt.Sprintf("a rematch in round %d", *game.Round), met[[2]uuid.UUID{a, b}], false)
				met[[2]uuid.UUID{a, b}] = true
			}
		}
	}
}

// upset is a change to grade 4, which has 11 children and a reserve. Child is at a table of two in round 1.
type upset struct {
	name    string
	request func(g *gym, child, reserve uuid.UUID) (method, at string, body any)
	// check sees what the change did to a round 1 that had started.
	check func(t *testing.T, mode string, before, after scene, child, reserve uuid.UUID)
}

func patching(fields M) func(*gym, uuid.UUID, uuid.UUID) (string, string, any) {
	return func(_ *gym, child, _ uuid.UUID) (string, string, any) {
		return http.MethodPatch, path("/players", child), fields
	}
}

func partnerPlaysOn(t *testing.T, mode string, before, after scene, child, _ uuid.UUID) {
	old := before.gameOf(child, 1)
	partner, newcomer := without(seatsOf(*old), ids(child))[0], uuid.Nil
	if mode == "bye" {
		newcomer = before.rounds[0].Byes[0]
	}
	equal(t, "the leaver's place", after.placeOf(child, 1), place{})
	equal(t, "the partner's table", after.placeOf(partner, 1).table, *old.Table)
	sameSet(t, "its seats", seatsOf(*after.gameOf(partner, 1)), ids(partner, newcomer))
	equal(t, "games voided", without(gameIDs(before.rounds[0].Games), gameIDs(after.rounds[0].Games)), ids(old.ID))
}

func joinsTheOddOne(t *testing.T, mode string, before, after scene, child uuid.UUID) {
	if mode == "trio" {
		equal(t, "waiting", after.rounds[0].Waiting, ids(child))
		equal(t, "games", gameIDs(after.rounds[0].Games), gameIDs(before.rounds[0].Games))
		return
	}
	odd := before.oddOnes(1)[0]
	sameSet(t, "the late child's table", seatsOf(*after.gameOf(child, 1)), ids(odd, child))
	sameSet(t, "the other games", without(gameIDs(after.rounds[0].Games), ids(after.placeOf(odd, 1).game)),
		without(gameIDs(before.rounds[0].Games), ids(before.placeOf(odd, 1).game)))
}

func nothingMoves(t *testing.T, _ string, before, after scene, _, _ uuid.UUID) {
	equal(t, "games", gameIDs(after.rounds[0].Games), gameIDs(before.rounds[0].Games))
	equal(t, "byes", after.rounds[0].Byes, before.rounds[0].Byes)
}

var upsets = []upset{
	{"late arrival", func(g *gym, _, _ uuid.UUID) (string, string, any) {
		return http.MethodPost, g.At("players"), M{"name": "Lena Late", "grade": 4}
	}, func(t *testing.T, mode string, before, after scene, _, _ uuid.UUID) {
		joinsTheOddOne(t, mode, before, after, after.players[len(after.players)-1].ID)
	}},
	{"reserve called up", func(g *gym, _, reserve uuid.UUID) (string, string, any) {
		return http.MethodPost, g.At("players/check-in"), M{"player_ids": ids(reserve)}
	}, func(t *testing.T, mode string, before, after scene, _, reserve uuid.UUID) {
		joinsTheOddOne(t, mode, before, after, reserve)
	}},
	{"withdrawal", patching(M{"status": "withdrawn"}), partnerPlaysOn},
	{"absence", patching(M{"status": "absent"}), partnerPlaysOn},
	{"misses round 1", patching(M{"missed_rounds": []int{1}}), partnerPlaysOn},
	{"misses round 2", patching(M{"missed_rounds": []int{2}}), nothingMoves},
	{"wrong division", patching(M{"grade": 6}), nothingMoves},
	{"extra seconds", patching(M{"extra_seconds": 15}), func(t *testing.T, _ string, before, after scene, _, _ uuid.UUID) {
		equal(t, "games", gameIDs(after.games()), gameIDs(before.games()))
	}},
	{"substitute", func(_ *gym, child, reserve uuid.UUID) (string, string, any) {
		return http.MethodPost, path("/players", child, "substitute"), M{"player_id": reserve}
	}, func(t *testing.T, _ string, before, after scene, child, reserve uuid.UUID) {
		for round := 1; round <= 3; round++ {
			for _, p := range before.players {
				heir := p.ID
				if p.ID == child {
					heir = reserve
				}
				if was, is := before.placeOf(p.ID, round), after.placeOf(heir, round); p.ID != reserve {
					equal(t, "table and bye", []any{is.table, is.bye}, []any{was.table, was.bye})
				}
			}
		}
	}},
}

func TestRosterChanges(t *testing.T) {
	s := newSite(t)
	for _, mode := range oddModes {
		for _, u := range upsets {
			for _, started := range []bool{false, true} {
				s.run(t, fmt.Sprintf("%s, %s, started %t", u.name, mode, started), M{"odd_player": mode}, []int{11, 4}, func(t *testing.T, g *gym) {
					reserve := g.add(M{"status": "reserve"})
					_, child, _ := scene{rounds: []tournament.Round{g.seat(3).Round(1)}}.pairIn(1)
					if started {
						g.start(1)
					}
					before, after := g.change(u.request(g, child, reserve))
					after.checkNoRematch(t)
					for round := 1; round <= 3; round++ {
						equal(t, "grade 5's games", after.gamesOfGrade(5, round), before.gamesOfGrade(5, round))
					}
					if started {
						u.check(t, mode, before, after, child, reserve)
					}
				})
			}
		}
	}
}

func TestOneLeavesAndAnotherArrivesInRoundOne(t *testing.T) {
	s := newSite(t)
	for _, mode := range oddModes {
		s.run(t, mode, M{"odd_player": mode}, []int{8}, func(t *testing.T, g *gym) {
			g.tablet(g.seat(3).Round(1).Games[3]).mark(9, 10)
			first := g.look()
			old, leaver, partner := first.pairIn(1)
			g.change(http.MethodPatch, path("/players", leaver), M{"status": "withdrawn"})
			_, after := g.change(http.MethodPost, g.At("players"), M{"name": "Lena Late", "grade": 4})
			late := after.players[8].ID

			sameSet(t, "table 1", seatsOf(after.rounds[0].Games[0]), ids(late, partner))
			equal(t, "the old game", g.game(old.ID).Status, "void")
			for i, game := range after.rounds[0].Games[1:] {
				was := first.rounds[0].Games[i+1]
				equal(t, "another table", []any{game.ID, game.Version, game.Turns}, []any{was.ID, was.Version, was.Turns})
			}
			after.checkNoRematch(t)
			for round := 1; round <= 3; round++ {
				equal(t, "odd ones out", after.oddOnes(round), []uuid.UUID{})
			}
		})
	}
}

func TestReseatingThatRacesAFirstTurnLosesNothing(t *testing.T) {
	s := newSite(t)
	for i := range 12 {
		s.run(t, fmt.Sprint(i), nil, []int{4}, func(t *testing.T, g *gym) {
			game, leaver, _ := g.seat(2).look().pairIn(1)
			b := g.tablet(game)
			left := make(chan apitest.Reply)
			go func() { left <- g.patch(leaver, M{"status": "absent"}) }()
			for range i % 3 {
				g.game(game.ID) // gives the desk a head start
			}
			turn := b.send("turns", claim(9))
			(<-left).Expect(ok)
			if turn.Status != created {
				g.resolve(turn.Problem(conflict, "game_void").ConflictID, M{"keep": "held"}).Expect(ok)
			}
			b.allAre("applied")
			after := g.look()
			equal(t, "the leaver's game", after.placeOf(leaver, 1).game, game.ID)
			equal(t, "the leaver's total", g.row(leaver).Total, 1)
			equal(t, "the leaver's place in round 2", after.placeOf(leaver, 2), place{})
		})
	}
}
