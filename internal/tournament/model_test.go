package tournament_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/google/uuid"

	"contig/internal/game/play"
	"contig/internal/httpapi"
	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

var seeds = flag.Int("seeds", 3, "how many random tournament days to run")

const movesInADay = 200

var oddModes = []string{"stand_in", "trio", "bye"}

// model is a tournament day of random moves. They choose by position and never by id, so a seed repeats a day.
type model struct {
	*gym
	random *rand.Rand
	now    scene
	seen   []play.Game               // every game that was ever live, as a tablet first loaded it
	acked  map[uuid.UUID][]uuid.UUID // the entries of each game that the server applied or held

	follower *tournament.Service // it keeps a live view all day
	slug     string
	lookedAt time.Time
}

// request is one move.
type request struct {
	method, at string
	body       any
	game       uuid.UUID // for an entry
	// mayVoid says which games with entries the move asks to void.
	mayVoid func(play.Game) bool
}

func TestRandomDays(t *testing.T) {
	if testing.Short() {
		t.Skip("a long simulation")
	}
	s := newSite(t)
	for seed := range *seeds {
		settings := M{"odd_player": oddModes[seed%3], "round_count": 4, "seed": seed, "rules": M{"turns": 2}, "divisions": divisions("")}
		s.run(t, fmt.Sprint("seed ", seed), settings, []int{5, 3, 1}, func(t *testing.T, g *gym) {
			m := &model{gym: g, random: rand.New(rand.NewPCG(uint64(seed), 1)), acked: map[uuid.UUID][]uuid.UUID{}}
			m.now = g.seat(2).look()
			var history []string
			defer func() {
				if t.Failed() {
					t.Logf("the moves were %q", history)
				}
			}()
			for succeeded := 0; succeeded < movesInADay; {
				move := m.draw()
				req := move.make(m)
				if req == nil {
					continue
				}
				history = append(history, move.name)
				if m.perform(*req) {
					succeeded++
				} else {
					history[len(history)-1] += " (refused)"
				}
			}
			for game, entries := range m.acked {
				log := g.log(game)
				for _, id := range entries {
					equal(t, "an acknowledged entry is in its game's log", log[id] != "", true)
				}
			}
		})
	}
}

func divisions(pool string) []M {
	return []M{{"name": "Four", "grades": []int{4}}, {"name": "Five", "grades": []int{5}, "pool": pool}, {"name": "Six", "grades": []int{6}, "pool": pool}}
}

// perform makes a move, checks everything, and reports whether the server took it.
func (m *model) perform(req request) bool {
	reply := m.Do(req.method, req.at, req.body)
	taken := reply.Status < http.StatusBadRequest
	if !taken {
		refusal := apitest.As[httpapi.Problem](reply, reply.Status)
		if !slices.Contains([]int{conflict, invalid}, reply.Status) {
			m.T.Fatalf("%s %s: %d %s", req.method, req.at, reply.Status, refusal.Detail)
		}
		if taken = refusal.Held; !taken {
			return false // whatever a refusal changed shows up in the next move's account
		}
	}
	if req.game != uuid.Nil {
		m.acked[req.game] = append(m.acked[req.game], req.body.(M)["id"].(uuid.UUID))
	}

	before := m.now
	m.now = m.look()
	m.now.checkStandings(m.T, m.Standings())
	m.checkLiveView()
	if len(before.rounds) == len(m.now.rounds) {
		checkMoved(m.T, before, m.now, apitest.As[tournament.Reseating](reply, reply.Status))
	}
	live := gameIDs(m.now.games())
	for _, game := range before.games() {
		if (len(game.Turns) > 0 || game.Paper) && !slices.Contains(live, game.ID) && (req.mayVoid == nil || !req.mayVoid(game)) {
			m.T.Fatalf("the play at round %d table %d has vanished", *game.Round, *game.Table)
		}
	}
	known := gameIDs(m.seen)
	for _, game := range m.now.games() {
		if !slices.Contains(known, game.ID) {
			m.seen = append(m.seen, game)
		}
	}
	return true
}

func (m *model) draw() move {
	for {
		if move := pick(m, moves); m.random.IntN(maxWeight) < move.weight {
			return move
		}
	}
}

func pick[T any](m *model, items []T) T { return items[m.random.IntN(len(items))] }

func (m *model) child() uuid.UUID { return pick(m, m.now.players).ID }

// inPlay is the first round with a game that is not over, or the last.
func (m *model) inPlay() int {
	for _, r := range m.now.rounds {
		if slices.ContainsFunc(r.Games, func(game play.Game) bool { return game.Status != "complete" }) {
			return r.Number
		}
	}
	return len(m.now.rounds)
}

// withGame makes a move about a live game that matches, of the rounds that play has reached.
func withGame(match func(play.Game) bool, make func(*model, play.Game) *request) func(*model) *request {
	return func(m *model) *request {
		reached := m.inPlay()
		games := slices.DeleteFunc(m.now.games(), func(game play.Game) bool { return *game.Round > reached || !match(game) })
		if len(games) == 0 {
			return nil
		}
		return make(m, pick(m, games))
	}
}

func withRound(make func(*model, tournament.Round) *request) func(*model) *request {
	return func(m *model) *request {
		if len(m.now.rounds) == 0 {
			return nil
		}
		return make(m, pick(m, m.now.rounds))
	}
}
