package tournament_test

import (
	"fmt"
	"strings"
	"testing"

	"contig/internal/testkit/apitest"
)

// bigSheet lists children spread over so many divisions and schools, two to a family.
func bigSheet(children, divisions, schools int) string {
	var sheet strings.Builder
	sheet.WriteString("Name,Division,School,Family\n")
	for i := range children {
		fmt.Fprintf(&sheet, "%s,Hall %d,School %d,van %d\n", childName(i), i%divisions, i/divisions%schools, i/2)
	}
	return sheet.String()
}

// atScale times some work on a new tournament that prepare has set up, with few divisions and with many.
func atScale(b *testing.B, children int, prepare func(g *gym, sheet string), work func(g *gym, sheet string)) {
	for _, shape := range []struct{ divisions, schools int }{{1, 1}, {3, 200}, {200, 20}} {
		b.Run(fmt.Sprintf("%d divisions, %d schools", shape.divisions, shape.schools), func(b *testing.B) {
			s, sheet := signedIn(apitest.Start(b)), bigSheet(children, shape.divisions, shape.schools)
			for b.Loop() {
				b.StopTimer()
				g := s.gym(b, nil)
				prepare(g, sheet)
				b.StartTimer()
				work(g, sheet)
			}
		})
	}
}

func importing(g *gym, sheet string) { g.Post(g.At("players/import"), sheet).Expect(ok) }

func seated(g *gym, sheet string) {
	importing(g, sheet)
	g.seat(3)
}

func BenchmarkImport10000(b *testing.B) { atScale(b, 10_000, func(*gym, string) {}, importing) }

func BenchmarkSeat5000(b *testing.B) {
	atScale(b, 5000, importing, func(g *gym, _ string) { g.seat(1) })
}

func BenchmarkStandings5000(b *testing.B) {
	atScale(b, 5000, func(g *gym, sheet string) {
		seated(g, sheet)
		// Standings read only the games' cached totals, and 7,500 requests would dwarf what is measured.
		_, err := g.site.Services.DB.Pool().Exec(b.Context(), `UPDATE games SET status = 'complete', paper = true, tip = 1,
			totals = ARRAY[20 + table_number * round % 23, 20 + table_number % 19] WHERE tournament_id = $1`, g.ID)
		equal(b, "scoring the games", err, nil)
	}, func(g *gym, _ string) { g.Get(g.At("standings")).Expect(ok) })
}

func BenchmarkLateArrival5000(b *testing.B) {
	atScale(b, 5000, seated, func(g *gym, _ string) {
		g.add(M{"division_id": g.settings().Divisions[0].ID})
	})
}

func BenchmarkHalfAbsent5000(b *testing.B) {
	atScale(b, 5000, func(g *gym, sheet string) {
		seated(g, sheet)
		g.start(1)
		g.Post(g.At("players/check-in"), M{"player_ids": playerIDs(g.Players()[:2500])}).Expect(ok)
	}, func(g *gym, _ string) { g.Post(g.At("players/mark-absent"), M{}).Expect(ok) })
}
