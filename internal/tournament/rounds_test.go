package tournament_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

func namesByTable(round tournament.Round) (tables [][]string) {
	for _, game := range round.Games {
		var names []string
		for _, seat := range game.Seats {
			names = append(names, seat.Name)
		}
		tables = append(tables, names)
	}
	return tables
}

func TestRoundRobinSeatedOneRoundAtATime(t *testing.T) {
	_, admin := apitest.Serve(t)
	for children := 2; children <= 10; children++ {
		rounds := children - 1 + children%2
		d := admin.Organize(M{"round_count": rounds, "odd_player": "bye", "seed": children}, children)
		met := map[string]bool{}
		for number := 1; number <= rounds; number++ {
			for _, names := range namesByTable(d.Seat(number)) {
				met[fmt.Sprint(slices.Sorted(slices.Values(names)))] = true
			}
			d.Post(d.At("rounds", number, "start"), nil).Expect(200)
		}
		apitest.Want(t, fmt.Sprint("pairs of ", children), len(met), children*(children-1)/2)
	}
}

func TestSeedRepeatsTheDraw(t *testing.T) {
	_, admin := apitest.Serve(t)
	draw := func(seed int) string {
		d := admin.Organize(M{"seed": seed}, 12)
		return fmt.Sprint(namesByTable(d.Seat(1)), namesByTable(d.Seat(2)), namesByTable(d.Seat(3)))
	}
	first := draw(7)
	apitest.Want(t, "the same seed's draw", draw(7), first)
	apitest.Want(t, "another seed gives it too", draw(8) == first, false)
}

func TestRoundsAreSeatedInOrderAndOnce(t *testing.T) {
	_, admin := apitest.Serve(t)
	d := admin.Organize(nil, 0)
	d.Post(d.At("rounds"), M{"number": 1}).Problem(409, "no_players")
	d.Enroll(apitest.File(t, rosterCases+"one-row-per-family.csv"))
	d.Post(d.At("rounds"), M{"number": 2}).Problem(409, "round_out_of_order")
	d.Get(d.At("rounds/1")).Problem(404, "not_found")
	first := d.Seat(1)
	apitest.Want(t, "round 1 again", apitest.As[tournament.Round](d.Post(d.At("rounds"), M{"number": 1}), 200), first)
}

func TestOddChild(t *testing.T) {
	_, admin := apitest.Serve(t)
	for mode, sizes := range map[string][]int{"stand_in": {2, 2, 2}, "bye": {2, 2}, "trio": {2, 3}} {
		d := admin.Organize(M{"odd_player": mode}, 5)
		names := map[string]string{}
		for _, p := range d.Players() {
			names[p.ID.String()] = p.Name
		}
		odd := map[string]int{} // the round in which each was
		for number := 1; number <= 3; number++ {
			round, points := d.Seat(number), map[string]int{"Stand-in": 99}
			var got []int
			for _, table := range namesByTable(round) {
				if got = append(got, len(table)); slices.Contains(table, "Stand-in") {
					odd[slices.Min(table)] = number
				}
			}
			for _, id := range round.Byes {
				odd[names[id.String()]] = number
			}
			apitest.Want(t, mode+" tables", slices.Sorted(slices.Values(got)), sizes)
			for _, name := range names {
				points[name] = []int{10, 11, 20}[number-1]
			}
			d.ScoreOnPaper(round, points)
		}
		apitest.Want(t, mode+" different odd children", len(odd), map[string]int{"stand_in": 3, "bye": 3}[mode])
		rows := d.Standings().Divisions[0].Rows
		apitest.Want(t, mode+" children ranked", len(rows), 5)
		for _, row := range rows {
			scores := []float64{10, 11, 20}
			if number := odd[row.Name]; mode == "bye" && number > 0 {
				scores[number-1] = (41 - scores[number-1]) / 2
			}
			apitest.Want(t, mode+" "+row.Name, []any{row.RoundScores, row.Total}, []any{scores, scores[0] + scores[1] + scores[2]})
		}
	}
}

func TestTrioPlaysRoundTheTable(t *testing.T) {
	_, admin := apitest.Serve(t)
	b := admin.BoardOf(admin.Organize(M{"odd_player": "trio", "rules": M{"turns": 2}}, 3).Seat(1).Games[0].ID)
	var seats []int
	for range 6 {
		seats = append(seats, b.Enter("turns", apitest.PassTurn()).Turn.Seat)
	}
	apitest.Want(t, "seats and status", []any{seats, b.Game().Status}, []any{[]int{1, 2, 3, 1, 2, 3}, "complete"})
}

func TestPoolIsSeatedTogetherAndRankedApart(t *testing.T) {
	_, admin := apitest.Serve(t)
	third, fourth := M{"name": "Third", "grades": []int{3}, "pool": "Younger"}, M{"name": "Fourth", "grades": []int{4}, "pool": "Younger"}
	admin.Post("/tournaments", M{"name": "Day", "divisions": []M{third, apitest.Merge(fourth, M{"rules": M{"seconds": 45}})}}).Problem(422, "bad_divisions")

	d := admin.Organize(M{"divisions": []M{third, fourth}}, 0)
	d.Enroll("Name,Grade\nAda,3\nBen,3\nCy,4\nDev,4\n")
	met, compromises := map[string]bool{}, map[string]int{}
	for number := 1; number <= 3; number++ {
		round := d.Seat(number)
		for _, names := range namesByTable(round) {
			met[slices.Min(names)+slices.Max(names)] = true
		}
		for _, c := range round.Compromises {
			compromises[c.Kind]++
		}
		d.ScoreOnPaper(round, map[string]int{"Ada": 1, "Ben": 2, "Cy": 30, "Dev": 20})
	}
	apitest.Want(t, "pairs", len(met), 6)
	apitest.Want(t, "compromises", compromises, M{"other_division": 4})
	apitest.Want(t, "places", placings(d.Standings()), []string{"Ben 6 1 first", "Ada 3 2 second", "Cy 90 1 first", "Dev 60 2 second"})
}

func TestFamiliesSitApart(t *testing.T) {
	_, admin := apitest.Serve(t)
	d := admin.Organize(M{"round_count": 2}, 0)
	for _, name := range []string{"A1", "A2", "B1", "B2"} {
		d.Post(d.At("players"), M{"name": name, "grade": 4, "family": name[:1]}).Expect(201)
	}
	for _, names := range append(namesByTable(d.Seat(1)), namesByTable(d.Seat(2))...) {
		apitest.Want(t, fmt.Sprint(names, " are one family"), names[0][0] == names[1][0], false)
	}
}

func TestDivisionsByAgeWithRulesOfTheirOwn(t *testing.T) {
	_, admin := apitest.Serve(t)
	d := admin.Organize(M{"date": "2027-03-13", "rules": M{"seconds": 45}, "divisions": []M{
		{"name": "Younger", "ages": []int{8, 9}}, {"name": "Older", "ages": []int{10, 11}, "rules": M{"dice": []int{6, 6, 10}}},
	}}, 0)
	d.Post(d.At("players"), M{"name": "Teen", "age": 15}).Problem(422, "no_division")
	children := map[string]M{"Ada": {"age": 8}, "Ben": {"birth_date": "2017-03-14"}, "Cy": {"birth_date": "2017-03-13"}, "Dev": {"age": 11}}
	var divisions []string
	for _, name := range slices.Sorted(maps.Keys(children)) {
		divisions = append(divisions, apitest.As[tournament.Player](d.Post(d.At("players"), apitest.Merge(children[name], M{"name": name})), 201).Division)
	}
	apitest.Want(t, "divisions", divisions, []string{"Younger", "Younger", "Older", "Older"})

	games := d.Seat(1).Games
	younger, older := admin.BoardOf(games[0].ID), admin.BoardOf(games[1].ID)
	slowTen := M{"dice": []int{1, 2, 10}, "square": 30, "elapsed_ms": 45_000}
	younger.Post(younger.At("turns"), slowTen).Problem(422, "bad_dice")
	apitest.Want(t, "a ten in 45 seconds", older.Enter("turns", slowTen).Turn.Verdict, "valid")
}

func TestDiceMayChooseWhoStarts(t *testing.T) {
	server, admin := apitest.Serve(t)
	d, b := admin.OnlyTable(M{"first_turn": "roll"})
	b.Client, _ = server.Scorekeeper(admin, d.ID, 1)
	seats := b.Game().Seats
	b.Post(b.At("start"), M{"first_seat": 3}).Problem(422, "bad_seat")
	apitest.Want(t, "next", b.Enter("start", M{"first_seat": 2}).Next, M{"number": 1, "seat": 2})
	apitest.Want(t, "totals", b.Enter("turns", apitest.Claim(14)).Totals, []int{0, 1})
	b.Post(b.At("start"), M{"first_seat": 1}).Problem(409, "already_started")
	apitest.Want(t, "first seat and seats", []any{b.Game().FirstSeat, b.Game().Seats}, []any{2, seats})
}
