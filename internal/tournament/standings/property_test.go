package standings_test

import (
	"math/big"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/google/uuid"

	"contig/internal/tournament/standings"
)

// randomDivision draws points below spread; a small one makes many ties.
func randomDivision(random *rand.Rand, size, rounds, spread int) []standings.Child {
	children := make([]standings.Child, size)
	for i := range children {
		children[i] = standings.Child{ID: id(i), Withdrawn: random.IntN(10) == 0, Guest: random.IntN(10) == 0}
		for range rounds {
			s := score{Kind: standings.Played}
			if random.IntN(3) == 0 {
				s.Kind = standings.Kind(random.IntN(int(standings.ByeAhead) + 1))
			}
			s.Points, s.Zeros = random.IntN(spread), random.IntN(2)
			s.Won, s.Paper = random.IntN(2) == 0, random.IntN(12) == 0
			children[i].Rounds = append(children[i].Rounds, s)
		}
	}
	return children
}

func byPlayer(rows []standings.Row) map[uuid.UUID]standings.Row {
	out := map[uuid.UUID]standings.Row{}
	for _, row := range rows {
		out[row.PlayerID] = row
	}
	return out
}

func TestShufflingTheChildrenChangesNoRow(t *testing.T) {
	for seed := range uint64(500) {
		random := rand.New(rand.NewPCG(seed, 0))
		children := randomDivision(random, 2+random.IntN(20), 3, 3)
		settings := standings.Settings{Places: 3, ParticipantRibbons: true, Ties: []string{"skip", "dense"}[seed%2]}
		for _, i := range random.Perm(3)[:random.IntN(4)] {
			settings.Tiebreaks = append(settings.Tiebreaks, []string{"wins", "best_round", "fewest_zeros"}[i])
		}
		playoffs := []standings.Playoff{{Total: "3"}}
		for _, i := range random.Perm(len(children))[1:] {
			playoffs[0].Order = append(playoffs[0].Order, id(i))
		}
		want := byPlayer(standings.Rank(children, settings, playoffs))
		random.Shuffle(len(children), func(i, j int) { children[i], children[j] = children[j], children[i] })
		if got := byPlayer(standings.Rank(children, settings, playoffs)); !reflect.DeepEqual(got, want) {
			t.Errorf("seed %d: the order of the children changed a row", seed)
		}
	}
}

// recount returns a child's total, and whether the child gets a place.
func recount(child standings.Child) (*big.Rat, bool) {
	var points, games, complete, byes int64
	started := false
	for _, s := range child.Rounds {
		if s.Kind == standings.Playing || s.Kind == standings.Played {
			points, started = points+int64(s.Points), true
		}
		if s.Kind == standings.Played {
			complete, games = complete+int64(s.Points), games+1
		}
		if s.Kind == standings.Bye {
			byes++
		}
	}
	total := big.NewRat(byes*complete, max(games, 1))
	for _, s := range child.Rounds {
		if s.Kind == standings.CutShort {
			started = true
			total.Add(total, slices.MaxFunc([]*big.Rat{big.NewRat(complete, max(games, 1)), big.NewRat(int64(s.Points), 1)}, (*big.Rat).Cmp))
		}
	}
	return total.Add(total, big.NewRat(points, 1)), started && !child.Withdrawn && !child.Guest
}

func TestAPlaceIsOneMoreThanTheChildrenAhead(t *testing.T) {
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		children := randomDivision(random, 12, 1+random.IntN(7), 4)
		ranked := standings.Rank(children, standings.Settings{}, nil)
		rows := byPlayer(ranked)
		for _, child := range children {
			total, placed := recount(child)
			var wantPlace *int
			level := 0
			if placed {
				wantPlace = new(1)
				for _, other := range children {
					if theirs, counts := recount(other); counts && theirs.Cmp(total) > 0 {
						*wantPlace++
					} else if counts && theirs.Cmp(total) == 0 && other.ID != child.ID {
						level++
					}
				}
			}
			if row := rows[child.ID]; row.Exact != total.RatString() || !reflect.DeepEqual(row.Place, wantPlace) || row.TiedWith != level {
				t.Errorf("seed %d: got %+v, want a total of %s shared with %d", seed, row, total, level)
			}
		}
		placed := slices.DeleteFunc(slices.Clone(ranked), func(row standings.Row) bool { return row.Place == nil })
		if !reflect.DeepEqual(placed, ranked[:len(placed)]) || !slices.IsSortedFunc(placed, func(a, b standings.Row) int { return *a.Place - *b.Place }) {
			t.Errorf("seed %d: the rows are not best first", seed)
		}
	}
}

func BenchmarkRank(b *testing.B) {
	settings := standings.Settings{Places: 3, ParticipantRibbons: true, Tiebreaks: []string{"wins", "best_round", "fewest_zeros"}}
	for _, c := range []struct {
		name string
		size int
	}{{"500x3", 500}, {"5000x3", 5000}} {
		children := randomDivision(rand.New(rand.NewPCG(1, 0)), c.size, 3, 50)
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				standings.Rank(children, settings, nil)
			}
		})
	}
}
