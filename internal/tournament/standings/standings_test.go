package standings_test

import (
	"encoding/binary"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"

	"contig/internal/tournament/standings"
)

type score = standings.Score

func id(n int) uuid.UUID {
	var u uuid.UUID
	binary.BigEndian.PutUint32(u[12:], uint32(n))
	return u
}

func lost(points int) score    { return score{Kind: standings.Played, Points: points} }
func won(points int) score     { return score{Kind: standings.Played, Points: points, Won: true} }
func playing(points int) score { return score{Kind: standings.Playing, Points: points} }
func onPaper(points int) score { return score{Kind: standings.Played, Points: points, Paper: true} }

func withZeros(s score, zeros int) score {
	s.Zeros = zeros
	return s
}

var (
	bye     = score{Kind: standings.Bye}
	missed  = score{Kind: standings.Missed}
	waiting = score{Kind: standings.Waiting}
)

func child(letter rune, rounds ...score) standings.Child {
	return standings.Child{ID: id(int(letter)), Rounds: rounds}
}

func withdrawn(c standings.Child) standings.Child {
	c.Withdrawn = true
	return c
}

func playoff(letters, total string) standings.Playoff {
	p := standings.Playoff{Total: total}
	for _, letter := range letters {
		p.Order = append(p.Order, id(int(letter)))
	}
	return p
}

// board writes each row as its letter, then any place, ribbon and decider.
func board(rows []standings.Row) string {
	var lines []string
	for _, row := range rows {
		line := string(rune(row.PlayerID[15]))
		if row.Place != nil {
			line += fmt.Sprint(" ", *row.Place)
		}
		if row.Ribbon != nil {
			line += " " + *row.Ribbon
		}
		if row.DecidedBy != nil {
			line += " by " + *row.DecidedBy
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, ", ")
}

func TestPlaces(t *testing.T) {
	type (
		children = []standings.Child
		settings = standings.Settings
		playoffs = []standings.Playoff
	)
	tieAtTheTop := children{child('D', lost(10)), child('B', lost(30)), child('A', lost(30)), child('C', lost(20))}
	threeTied := children{child('A', won(30)), child('B', lost(30)), child('C', lost(30))}
	all := []string{"wins", "best_round", "fewest_zeros"}
	for _, c := range []struct {
		name     string
		children children
		settings settings
		playoffs playoffs
		want     string
	}{
		{"nobody", nil, settings{Places: 3}, nil, ""},
		{"skip", tieAtTheTop, settings{Places: 3, Ties: "skip"}, nil, "B 1 first, A 1 first, C 3 third, D 4"},
		{"dense", tieAtTheTop, settings{Places: 3, Ties: "dense"}, nil, "B 1 first, A 1 first, C 2 second, D 3 third"},
		{
			"participant ribbons go to all who played",
			children{child('A', bye), withdrawn(child('B', won(50))), child('C', playing(0)), child('D', lost(9)), child('E', missed, waiting)},
			settings{Places: 1, ParticipantRibbons: true}, nil, "D 1 first, C 2 participant, A, B participant, E",
		},
		{
			"totals that look alike are compared exactly", // 201.25 and 201.33 both show as 201.3
			children{child('A', lost(40), lost(40), lost(40), lost(41), bye), child('B', lost(50), lost(50), lost(51), bye)},
			settings{}, nil, "B 1, A 2",
		},
		{
			"each tiebreak splits what the one before left",
			children{
				child('A', withZeros(lost(30), 2), lost(30)), child('B', withZeros(lost(30), 1), lost(30)),
				child('C', lost(20), lost(40)), child('D', won(30), lost(30)), child('E', won(1), won(1)),
			},
			settings{Tiebreaks: all}, nil, "D 1 by wins, C 2 by best_round, B 3 by fewest_zeros, A 4 by fewest_zeros, E 5",
		},
		{"a tiebreak that splits nobody", tieAtTheTop, settings{Tiebreaks: all}, nil, "B 1, A 1, C 3, D 4"},
		{"a tiebreak that splits some", threeTied, settings{Tiebreaks: all}, nil, "A 1 by wins, B 2 by wins, C 2 by wins"},
		{
			"paper among the tied skips scoreless turns",
			children{child('A', withZeros(lost(30), 2)), child('B', lost(30)), child('C', onPaper(30))},
			settings{Tiebreaks: all}, nil, "A 1, B 1, C 1",
		},
		{
			"paper that is no longer among the tied does not",
			children{child('A', withZeros(won(30), 2)), child('B', won(30)), child('C', onPaper(30))},
			settings{Tiebreaks: all}, nil, "B 1 by fewest_zeros, A 2 by fewest_zeros, C 3 by wins",
		},
		{
			"a bye is no win, and a lead is not one yet",
			children{child('A', won(30), bye), child('B', won(30), score{Kind: standings.Playing, Points: 30, Won: true})},
			settings{Tiebreaks: all}, nil, "A 1, B 1",
		},
		{"a play-off", tieAtTheTop, settings{}, playoffs{playoff("AB", "30")}, "A 1 by playoff, B 2 by playoff, C 3, D 4"},
		{"it lapses when the total moves", tieAtTheTop, settings{}, playoffs{playoff("AB", "31")}, "B 1, A 1, C 3, D 4"},
		{"it lapses when another child joins the tie", threeTied, settings{}, playoffs{playoff("BA", "30")}, "A 1, B 1, C 1"},
		{
			"it holds for those left in the tie", threeTied, settings{Tiebreaks: all},
			playoffs{playoff("CBA", "30")}, "A 1 by wins, C 2 by playoff, B 3 by playoff",
		},
		{
			"the latest that applies wins", threeTied, settings{},
			playoffs{playoff("ABC", "30"), playoff("CAB", "30"), playoff("BC", "30")}, "C 1 by playoff, A 2 by playoff, B 3 by playoff",
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := board(standings.Rank(c.children, c.settings, c.playoffs)); got != c.want {
				t.Errorf("got  %s\nwant %s", got, c.want)
			}
		})
	}
}

func TestTotalsAndTheirNotes(t *testing.T) {
	for _, c := range []struct {
		rounds []score
		shown  []*float64
		total  float64
		exact  string
		notes  []string
	}{
		{
			[]score{won(40), bye, lost(60)}, []*float64{new(40.0), new(50.0), new(60.0)}, 150, "150",
			[]string{"Round 2 was a bye and counts as 50, the mean of 40 and 60."},
		},
		{
			[]score{lost(40), lost(41), bye}, []*float64{new(40.0), new(41.0), new(40.5)}, 121.5, "243/2",
			[]string{"Round 3 was a bye and counts as 40.5, the mean of 40 and 41."},
		},
		{
			[]score{bye, lost(30), lost(30), lost(32)}, []*float64{new(30.7), new(30.0), new(30.0), new(32.0)}, 122.7, "368/3",
			[]string{
				"Round 1 was a bye and counts as about 30.7, the mean of 30, 30 and 32.",
				"The total is rounded for showing; places use its exact value, 122 and 2/3.",
			},
		},
		{
			[]score{missed, lost(30), bye}, []*float64{new(0.0), new(30.0), new(30.0)}, 60, "60",
			[]string{"Round 1 was missed and counts as 0.", "Round 3 was a bye and counts as 30, the score of the only completed game."},
		},
		{
			[]score{bye, playing(12), waiting, {}}, []*float64{nil, new(12.0), nil, nil}, 12, "12",
			[]string{
				"Round 1 was a bye. It will count as the mean of the completed games, once there is one.",
				"Round 2 is still being played; its points so far count.",
			},
		},
		{[]score{waiting}, []*float64{nil}, 0, "0", []string{"Has played no game, and so has no place."}},
	} {
		row := standings.Rank([]standings.Child{child('A', c.rounds...)}, standings.Settings{}, nil)[0]
		if !reflect.DeepEqual(row.RoundScores, c.shown) || row.Total != c.total || row.Exact != c.exact || !slices.Equal(row.Notes, c.notes) {
			t.Errorf("%v: got %+v", c.rounds, row)
		}
	}
}

func TestNotesSayWhatDecided(t *testing.T) {
	rows := standings.Rank([]standings.Child{
		child('A', won(30)), child('B', onPaper(30)), child('C', lost(30)),
		child('D', lost(20)), child('E', lost(20)), withdrawn(child('F', lost(40))),
	}, standings.Settings{Tiebreaks: []string{"wins", "fewest_zeros"}}, []standings.Playoff{playoff("ED", "20")})
	sharing := []string{
		"The tie on 30 points was broken by games won: 0 against 1.",
		"Scoreless turns could not break the tie, because one of the tied children has a game scored on paper.",
		"Shares 2nd place with 1 other child.",
	}
	for i, want := range [][]string{
		{"The tie on 30 points was broken by games won: 1 against 0."},
		sharing,
		sharing,
		{"The tie on 20 points was settled by a play-off: 1st of 2."},
		{"The tie on 20 points was settled by a play-off: 2nd of 2."},
		{"Withdrew, and so has no place. Any points earned are kept."},
	} {
		if !slices.Equal(rows[i].Notes, want) {
			t.Errorf("row %d: got %q, want %q", i+1, rows[i].Notes, want)
		}
		if rows[i].Place == nil {
			want = nil
		}
		if !slices.Equal(rows[i].TieNotes, want) {
			t.Errorf("row %d: got the tie notes %q, want %q", i+1, rows[i].TieNotes, want)
		}
	}
}

func TestRibbon(t *testing.T) {
	for place, want := range map[int]string{0: "", 1: "first", 12: "twelfth", standings.MaxPlaces: "twentieth", 21: ""} {
		if got := standings.Ribbon(place); got != want {
			t.Errorf("place %d: got %q, want %q", place, got, want)
		}
	}
}

func TestARoundCutShortNeverCountsLessThanItsPoints(t *testing.T) {
	cut := score{Kind: standings.CutShort, Points: 25, Won: true}
	for _, c := range []struct {
		rounds []score
		total  float64
		note   string
	}{
		{[]score{cut}, 25, ". It counts as the 25 points scored, or as a bye does if a completed game makes that more."},
		{[]score{cut, lost(20), bye}, 65, ". It counts as the 25 points scored, since a bye would give no more."},
		{[]score{cut, lost(30), lost(35)}, 97.5, ", so it counts as a bye does: 32.5, the mean of 30 and 35."},
	} {
		row := standings.Rank([]standings.Child{child('A', c.rounds...)}, standings.Settings{}, nil)[0]
		if row.Total != c.total || row.Wins != 0 || row.Place == nil || row.Notes[0] != "Round 1 was cut short when a partner left"+c.note {
			t.Errorf("got %+v, want a total of %v and %q", row, c.total, c.note)
		}
	}
}
