package tournament_test

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"testing"

	"github.com/google/uuid"

	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

// scene is the roster and the seating at one moment.
type scene struct {
	players []tournament.Player
	rounds  []tournament.Round
}

// place is where a child is in a round. The zero place is nowhere.
type place struct {
	game  uuid.UUID
	table int
	bye   bool
}

// look reads the scene, and checks what must hold of any.
func (g *gym) look() scene {
	g.T.Helper()
	s := scene{players: g.Players()}
	for n := range g.settings().RoundsSeated {
		s.rounds = append(s.rounds, g.Round(n+1))
		s.checkRound(g.T, s.rounds[n])
	}
	return s
}

func attends(p tournament.Player, round int) bool {
	return (p.Status == tournament.Registered || p.Status == tournament.CheckedIn) && !slices.Contains(p.MissedRounds, round)
}

func (s scene) checkRound(t testing.TB, r tournament.Round) {
	t.Helper()
	places, tables := map[uuid.UUID]int{}, map[int]bool{}
	for _, id := range r.Byes {
		places[id]++
	}
	for _, game := range r.Games {
		equal(t, fmt.Sprintf("round %d repeats table %d", r.Number, *game.Table), tables[*game.Table], false)
		tables[*game.Table] = true
		for _, id := range seatsOf(game) {
			places[id]++
		}
		if !r.Started {
			divisions := slices.Compact(each(slices.DeleteFunc(seatsOf(game), isStandIn), func(id uuid.UUID) uuid.UUID { return s.player(id).DivisionID }))
			if len(divisions) > 1 && !slices.ContainsFunc(r.Compromises, func(c tournament.Compromise) bool { return c.Kind == "other_division" }) {
				t.Fatalf("round %d table %d mixes divisions, and does not say so", r.Number, *game.Table)
			}
		}
	}
	for _, p := range s.players {
		if n := places[p.ID]; n > 1 || !r.Started && (n == 1) != attends(p, r.Number) {
			t.Fatalf("%s (%s, missing %v) has %d places in round %d", p.Name, p.Status, p.MissedRounds, n, r.Number)
		}
		equal(t, p.Name+" is listed as waiting", slices.Contains(r.Waiting, p.ID), attends(p, r.Number) && places[p.ID] == 0)
	}
}

func isStandIn(id uuid.UUID) bool { return id == uuid.Nil }

func (s scene) player(id uuid.UUID) tournament.Player {
	return s.players[slices.IndexFunc(s.players, func(p tournament.Player) bool { return p.ID == id })]
}

// gameOf finds a child's game in a round, or nil.
func (s scene) gameOf(child uuid.UUID, round int) *play.Game {
	for _, game := range s.rounds[round-1].Games {
		if slices.Contains(seatsOf(game), child) {
			return &game
		}
	}
	return nil
}

func (s scene) placeOf(child uuid.UUID, round int) place {
	if game := s.gameOf(child, round); game != nil {
		return place{game: game.ID, table: *game.Table}
	}
	return place{bye: slices.Contains(s.rounds[round-1].Byes, child)}
}

func (s scene) games() []play.Game {
	return slices.Concat(each(s.rounds, func(r tournament.Round) []play.Game { return r.Games })...)
}

func gameIDs(games []play.Game) []uuid.UUID {
	return each(games, func(game play.Game) uuid.UUID { return game.ID })
}

func without[T comparable](all, some []T) []T {
	return slices.DeleteFunc(slices.Clone(all), func(item T) bool { return slices.Contains(some, item) })
}

// change makes a request that must succeed, and checks its account of the reseating.
func (g *gym) change(method, at string, body any) (before, after scene) {
	g.T.Helper()
	before = g.look()
	reply := g.Do(method, at, body)
	if reply.Status != created {
		reply.Expect(ok)
	}
	after = g.look()
	checkMoved(g.T, before, after, apitest.As[tournament.Reseating](reply, reply.Status))
	return before, after
}

func checkMoved(t testing.TB, before, after scene, said tournament.Reseating) {
	t.Helper()
	line := func(name string, round, from, to int, bye bool) string {
		return fmt.Sprintf("%s in round %d: %d to %d, bye %t", name, round, from, to, bye)
	}
	var moved []string
	for _, r := range after.rounds {
		for _, p := range after.players {
			if was, is := before.placeOf(p.ID, r.Number), after.placeOf(p.ID, r.Number); was != is {
				moved = append(moved, line(p.Name, r.Number, was.table, is.table, is.bye))
			}
		}
	}
	sameSet(t, "moved", each(said.Moved, func(m tournament.Move) string {
		return line(m.Name, m.Round, orZero(m.FromTable), orZero(m.ToTable), m.Bye)
	}), moved)
	were, are := gameIDs(before.games()), gameIDs(after.games())
	sameSet(t, "voided_game_ids", said.VoidedGameIDs, without(were, are))
	sameSet(t, "new_game_ids", said.NewGameIDs, without(are, were))
}

func orZero[T any](value *T) (zero T) {
	if value == nil {
		return zero
	}
	return *value
}

// countUp adds up a seat's turns and challenges, unless a paper result overrides them.
func countUp(game play.Game, seat int) (points int) {
	if game.Paper {
		return game.Totals[seat-1]
	}
	for _, turn := range game.Turns {
		if turn.Seat == seat {
			points += turn.Points
		}
		if turn.Challenge != nil && turn.Challenge.AwardedTo == seat {
			points += turn.Challenge.Points
		}
	}
	return points
}

// recount gives a child's exact total, and whether they have played.
func (s scene) recount(child uuid.UUID) (total *big.Rat, played bool) {
	var points, completePoints, complete, byes int64
	var cutShort []int64
	for _, r := range s.rounds {
		if slices.Contains(r.Byes, child) && s.reached(child, r.Number) {
			byes++
		}
		if game := s.gameOf(child, r.Number); game != nil && game.Status != "ready" {
			seat := slices.Index(seatsOf(*game), child) + 1
			n := int64(countUp(*game, seat))
			if played = true; len(game.LeftEarly) > 0 && !slices.Contains(game.LeftEarly, seat) {
				cutShort = append(cutShort, n)
				continue
			}
			points += n
			if game.Status == "complete" {
				completePoints, complete = completePoints+n, complete+1
			}
		}
	}
	complete = max(complete, 1)
	total = big.NewRat(points*complete+byes*completePoints, complete)
	for _, n := range cutShort {
		total.Add(total, big.NewRat(max(n*complete, completePoints), complete))
	}
	return total, played
}

// reached reports whether the child's division has begun this round or a later one, or all games up to it are over.
func (s scene) reached(child uuid.UUID, round int) bool {
	rival := func(id uuid.UUID) bool {
		return id != uuid.Nil && s.player(id).DivisionID == s.player(child).DivisionID
	}
	over := true
	for _, game := range s.games() {
		if *game.Round >= round && game.Status != "ready" && slices.ContainsFunc(seatsOf(game), rival) {
			return true
		}
		over = over && (*game.Round > round || game.Status == "complete")
	}
	return over
}

// checkStandings compares totals and places with a recount, where no tiebreak or play-off applies.
func (s scene) checkStandings(t testing.TB, standings tournament.Standings) {
	t.Helper()
	rows := 0
	for _, division := range standings.Divisions {
		totals := map[uuid.UUID]*big.Rat{} // of those who get a place
		for _, row := range division.Rows {
			total, played := s.recount(row.PlayerID)
			if exact, _ := total.Float64(); math.Abs(exact-row.Total) > 0.0501 {
				t.Fatalf("%s has %v, and a recount gives %v", row.Name, row.Total, total)
			}
			equal(t, row.Name+"'s division", division.ID, s.player(row.PlayerID).DivisionID)
			if rows++; played && s.player(row.PlayerID).Status != tournament.Withdrawn && !row.Guest {
				totals[row.PlayerID] = total
			}
		}
		for _, row := range division.Rows {
			want := 0
			if own := totals[row.PlayerID]; own != nil {
				want = 1
				for _, other := range totals {
					want += max(other.Cmp(own), 0)
				}
			}
			equal(t, row.Name+"'s place", orZero(row.Place), want)
		}
	}
	equal(t, "rows in the standings", rows, len(s.players))
}
