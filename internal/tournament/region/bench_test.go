package region_test

import (
	"fmt"
	"testing"

	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
)

// BenchmarkTwoHundredSchools sends 200 archives over HTTP, each of 50 children and 1,500 turns.
func BenchmarkTwoHundredSchools(b *testing.B) {
	desk := apitest.Start(b).Admin()
	school := create(desk, M{"name": "School day"})
	for n := range 50 {
		school.Post(school.at+"/players", M{"name": childName("Bench", 4+n/26, n%26), "grade": 4 + n/26}).Expect(201)
	}
	school.playAll()
	school.finish()
	if games := apitest.Items[play.Game](school.Get(school.at + "/games")); len(games) != 75 || len(games[0].Turns) != 20 {
		b.Fatalf("the school played %d games", len(games))
	}
	file := school.archive()

	for b.Loop() {
		regional := create(desk, M{"name": "Regional"})
		for n := range 200 {
			if got := regional.receive(fmt.Sprint("School ", n), file).Items[0]; got.Verification != "verified" || len(got.Results) != 50 {
				b.Fatalf("school %d is %s, with %d children", n, got.Verification, len(got.Results))
			}
		}
		if n := len(regional.qualifiers()); n != 10_000 {
			b.Fatalf("%d children are listed", n)
		}
	}
}
