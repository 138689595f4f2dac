package verify

import (
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"

	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/pgtest"
	"contig/internal/tournament"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

// finishedDay has a game ended at 1 to 0 at table 1, and paper totals of 31 and 28 at table 2.
func finishedDay(t *testing.T) *apitest.Server {
	s := apitest.Start(t)
	desk := s.Admin()
	day := apitest.As[tournament.Tournament](desk.Post("/tournaments", apitest.M{"name": "Spring", "round_count": 1}), http.StatusCreated)
	path := apitest.Path("/tournaments", day.ID)
	desk.Post(path+"/players/import", "Name,Grade\nAda Marker,4\nBen Marker,4\nCy Marker,4\nDee Marker,4\n").Expect(http.StatusOK)
	games := apitest.As[tournament.Round](desk.Post(path+"/rounds", apitest.M{}), http.StatusCreated).Games
	desk.Post(apitest.Path("/games", games[0].ID, "turns"), apitest.M{"dice": []int{3, 4, 2}, "square": 14}).Expect(http.StatusCreated)
	desk.Post(apitest.Path("/games", games[0].ID, "end"), apitest.M{})
	desk.Put(apitest.Path("/games", games[1].ID, "result"), apitest.M{"totals": []int{31, 28}})
	desk.Post(path+"/finish", apitest.M{}).Expect(http.StatusOK)
	return s
}

func TestDamageIsReportedAndLeftAsItIs(t *testing.T) {
	for name, c := range map[string]struct {
		damage string
		want   []string // a part of each difference, in any order
	}{
		"none": {damage: "SELECT 1"},
		"a cached total": {
			"UPDATE games SET totals = '{32,28}' WHERE table_number = 2",
			[]string{"round 1, table 2): totals stored as [32 28], but the log gives [31 28]", "round scores stored as [31], but the games give [32]", "total stored as 31, but the games give 32"},
		},
		"a stored ribbon": {
			`UPDATE tournaments SET final_standings = jsonb_set(final_standings, '{divisions,0,rows,0,ribbon}', '"second"')`,
			[]string{"ribbon stored as second, but the games give first"},
		},
		"another child in the stored standings": {
			`UPDATE tournaments SET final_standings = jsonb_set(final_standings, '{divisions,0,rows,0,player_id}', to_jsonb(gen_random_uuid()))`,
			[]string{"in the final standings, but not on the roster", "on the roster, but not in the final standings"},
		},
		"only the wording of a note": {
			damage: `UPDATE tournaments SET final_standings = jsonb_set(final_standings, '{divisions,0,rows,0,notes}', '["Other words."]')`,
		},
		"a lost entry": {
			"DELETE FROM entries WHERE kind = 'turn'",
			[]string{"table 1): cannot be recounted: the log of game"},
		},
		"unreadable rules beside a wrong count": {
			`UPDATE games SET rules = '[]' WHERE table_number = 1; UPDATE games SET zeros = '{7,7}' WHERE table_number = 2`,
			[]string{"table 1): cannot be recounted: reading the rules", "table 2): scoreless turns stored as [7 7]"},
		},
		"totals too short to rank": {
			"UPDATE games SET totals = '{}' WHERE table_number = 2",
			[]string{"totals stored as [], but the log gives [31 28]", "cannot be recounted"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := finishedDay(t)
			if _, err := s.DB.Pool().Exec(t.Context(), c.damage); err != nil {
				t.Fatal(err)
			}
			report, err := Run(t.Context(), s.DB)
			if err != nil || report.Games != 2 || report.Tournaments != 1 {
				t.Fatalf("got %+v, %v", report, err)
			}
			text := strings.Join(report.Differences, "\n")
			missing := slices.ContainsFunc(c.want, func(part string) bool { return !strings.Contains(text, part) })
			if missing || len(report.Differences) != len(c.want) || strings.Contains(text, "Marker") {
				t.Errorf("want %q and no names, got:\n%s", c.want, text)
			}
			if again, err := Run(t.Context(), s.DB); err != nil || !slices.Equal(again.Differences, report.Differences) {
				t.Errorf("a second run gives %q, %v", again.Differences, err)
			}
		})
	}
}

func TestEveryPageOfGamesIsRecounted(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	desk := s.Admin()
	const games = pageSize + 1
	for range games {
		apitest.As[play.Game](desk.Post("/games", apitest.M{"players": []string{"Ada", "Ben"}}), http.StatusCreated)
	}
	if _, err := s.DB.Pool().Exec(t.Context(), "UPDATE games SET totals = '{1,1}'"); err != nil {
		t.Fatal(err)
	}
	report, err := Run(t.Context(), s.DB)
	if distinct := len(slices.Compact(report.Differences)); err != nil || report.Games != games || distinct != games {
		t.Errorf("of %d damaged games, %d were recounted and %d reported: %v", games, report.Games, distinct, err)
	}
}

func TestADatabaseThatCannotBeReadIsAnErrorAndNotADifference(t *testing.T) {
	t.Parallel()
	s := finishedDay(t)
	if _, err := s.DB.Pool().Exec(t.Context(), "ALTER TABLE entries RENAME TO gone"); err != nil {
		t.Fatal(err)
	}
	if report, err := Run(t.Context(), s.DB); err == nil {
		t.Errorf("got %+v and no error", report)
	}
}
