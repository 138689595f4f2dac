package standings_test

import (
	"fmt"
	"math/big"
	"strings"
	"testing"

	"github.com/google/uuid"

	"contig/internal/tournament/standings"
)

func TestRankSchools(t *testing.T) {
	best := func(n int) standings.SchoolSettings {
		return standings.SchoolSettings{By: standings.ByBest, Children: n}
	}
	mean := func(n int) standings.SchoolSettings {
		return standings.SchoolSettings{By: standings.ByMean, Children: n}
	}
	for name, c := range map[string]struct {
		settings standings.SchoolSettings
		schools  []string // each one's totals; they are called A, B and so on
		want     string
	}{
		"a weak child does not count among the best": {best(2), []string{"1 50 40", "44 45"}, "A 1 90 []; B 2 89 []"},
		"and does in a mean":                         {mean(1), []string{"1 50 40", "44 45"}, "B 1 44.5 []; A 2 30.3 []"},
		"too few for the best":                       {best(3), []string{"70", "20 20 20"}, "A 1 70 [Has only 1 child, where the best 3 count.]; B 2 60 []"},
		"too few for a mean":                         {mean(2), []string{"70", "20 20"}, "B 1 20 []; A - 70 [Has 1 child, and needs 2 for a place.]"},
		"thirds that add up to a tie": {best(3), []string{"100/3 100/3 100/3", "30 30 40", "1 1 1"},
			"A 1 100 [Shares 1st place with 1 other school.]; B 1 100 [Shares 1st place with 1 other school.]; C 3 3 []"},
		"dense places": {standings.SchoolSettings{By: standings.ByMean, Children: 1, Ties: standings.Dense}, []string{"5", "9 1", "4"},
			"A 1 5 [Shares 1st place with 1 other school.]; B 1 5 [Shares 1st place with 1 other school.]; C 2 4 []"},
		"rounding makes no tie": {mean(1), []string{"10 10 10 11", "10 10 11"},
			"B 1 10.3 [Only looks level with another school: its score is nearer 10.3333.]; A 2 10.3 [Only looks level with another school: its score is nearer 10.2500.]"},
		"no schools": {mean(1), nil, ""},
	} {
		var members []standings.Member
		for i, totals := range c.schools {
			for text := range strings.FieldsSeq(totals) {
				total, _ := new(big.Rat).SetString(text)
				members = append(members, standings.Member{ID: uuid.New(), School: uuid.UUID{byte('A' + i)}, Total: total})
			}
		}
		var got []string
		for _, row := range standings.RankSchools(members, c.settings) {
			place := "-"
			if row.Place != nil {
				place = fmt.Sprint(*row.Place)
			}
			got = append(got, fmt.Sprintf("%c %s %v %v", row.School[0], place, row.Score, row.Notes))
		}
		if got := strings.Join(got, "; "); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, c.want)
		}
	}
}
