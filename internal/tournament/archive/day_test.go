package archive_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"testing"

	"github.com/google/uuid"

	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

type M = apitest.M

var path = apitest.Path

// untidyDay stops a tournament in the middle of round 2, with one of everything that an archive must carry.
func untidyDay(t testing.TB, desk *apitest.Client) string {
	t.Helper()
	at := path("/tournaments", apitest.As[tournament.Tournament](desk.Post("/tournaments", M{
		"name": "Spring Contig Day", "date": "2027-03-13", "odd_player": "bye", "seed": 7, "tiebreaks": []string{"best_round"},
		"divisions": []M{{"name": "Younger", "grades": []int{3, 4}}, {"name": "Older", "ages": []int{11, 12}, "rules": M{"dice": []int{6, 6, 10}}}},
	}), 201).ID)
	var children []tournament.Player
	for i, name := range []string{"Ada Lindqvist", "Ben Okafor", "李明", "Nguyễn Thị Ánh", "=1+1", "Fay Ito", "Gus Ito", "Hal Roy", "Ida Wu", "Jo Pike", "Kit Vale"} {
		child := M{"name": name, "grade": 3 + i%2, "school": fmt.Sprint("School ", i%4), "family": map[int]string{5: "Ito", 6: "ito"}[i]}
		if i >= 7 {
			child = M{"name": name, "age": 11, "extra_seconds": 5, "hidden": i == 7}
		}
		children = append(children, apitest.As[tournament.Player](desk.Post(at+"/players", child), 201))
	}
	for range 3 {
		desk.Post(at+"/rounds", nil).Expect(201)
	}
	games := func(round int) []play.Game {
		return apitest.As[tournament.Round](desk.Get(path(at, "rounds", round)), 200).Games
	}

	first := games(1)
	game := path("/games", first[0].ID)
	desk.Post(game+"/start", M{"first_seat": 2}).Expect(201)
	desk.Post(game+"/rolls", M{"dice": []int{3, 4, 2}}).Expect(201)
	desk.Post(game+"/turns", M{"equation": "3+4=7, 7×2=14", "elapsed_ms": 9100}).Expect(201)
	desk.Post(game+"/challenges", M{"seat": 1}).Expect(201)
	desk.Post(game+"/turns", M{"dice": []int{5, 3, 1}, "square": 15}).Expect(201)
	desk.Post(game+"/turns", M{"dice": []int{1, 1, 1}, "pass": true}).Expect(201)
	desk.Post(game+"/undo", nil).Expect(201)
	desk.Put(game+"/turns/2", M{"square": 16}).Expect(200)
	desk.Post(game+"/end", nil).Expect(201)

	// A conflict that the held version won, with a turn that could not be read.
	game, heldID := path("/games", first[1].ID), uuid.New()
	desk.Post(game+"/turns", M{"dice": []int{2, 2, 2}, "square": 8}).Expect(201)
	held := desk.Post(game+"/turns", M{"id": heldID, "after": first[1].ID, "dice": []int{2, 2, 2}, "square": 6}).Problem(409, "not_after_head")
	desk.Post(game+"/turns", M{"after": heldID, "queued": true, "dice": []int{1, 2, 4}, "square": 7, "equation": "1+\x00"}).Expect(409)
	desk.Post(path("/conflicts", held.ConflictID, "resolve"), M{"keep": "held"}).Expect(200)
	desk.Post(game+"/end", nil).Expect(201)

	for _, g := range first[2:] {
		desk.Put(path("/games", g.ID, "result"), M{"totals": []int{30, 20 + g.Seats[0].ExtraSeconds}}).Expect(200)
	}
	tied := slices.DeleteFunc(slices.Clone(first), func(g play.Game) bool { return g.Seats[0].ExtraSeconds == 0 })
	desk.Post(at+"/playoffs", M{"player_ids": []*uuid.UUID{tied[1].Seats[0].PlayerID, tied[0].Seats[0].PlayerID}}).Expect(201)
	desk.Patch(path("/players", children[0].ID), M{"missed_rounds": []int{3}}).Expect(200)
	desk.Post(path("/players", children[1].ID, "erase"), nil).Expect(200)

	// Round 2 has one game in play, with a conflict still open.
	second := games(2)[0]
	game = path("/games", second.ID)
	desk.Post(game+"/turns", M{"dice": []int{6, 6, 6}, "square": 18}).Expect(201)
	desk.Put(game+"/turns/1", M{"square": 42}).Expect(200)
	desk.Post(game+"/turns", M{"after": second.ID, "dice": []int{6, 6, 6}, "square": 30}).Expect(409)
	return at
}

var (
	anyID = regexp.MustCompile(`[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}`)
	// What is new in any import, and so not compared.
	localFields = regexp.MustCompile(`"(owner_id|created_at)":"[^"]*",?|"family":"[^"]*",|"actor":\{[^}]*\},|"after":"[^"]*",?`)
)

// picture is all that the API says about a tournament, with each id replaced by
// the order in which it first appears, so that two copies look the same.
func picture(t testing.TB, desk *apitest.Client, at string) []string {
	t.Helper()
	paths := []string{at, at + "/players", at + "/standings", at + "/games?void=true", at + "/conflicts?resolved=true", at + "/playoffs", at + "/sheets"}
	for round := range apitest.As[tournament.Tournament](desk.Get(at), 200).RoundsSeated {
		paths = append(paths, path(at, "rounds", round+1))
	}
	for _, game := range apitest.Items[play.Game](desk.Get(at + "/games")) {
		paths = append(paths, path("/games", game.ID, "log"))
	}
	numbers := map[string]int{}
	views := make([]string, len(paths))
	for i, p := range paths {
		views[i] = anyID.ReplaceAllStringFunc(localFields.ReplaceAllString(string(desk.Get(p).Expect(200).Body), ""), func(id string) string {
			if numbers[id] == 0 {
				numbers[id] = len(numbers) + 1
			}
			return fmt.Sprint("id", numbers[id])
		})
	}
	return views
}

func samePicture(t *testing.T, got, want []string) {
	t.Helper()
	if len(got) != len(want) {
		t.Fatalf("got %d views, want %d", len(got), len(want))
	}
	for i := range want {
		if got[i] != want[i] {
			t.Errorf("view %d differs:\n got %s\nwant %s", i, got[i], want[i])
		}
	}
}

// playOut settles every conflict by its held version, ends every game, and finishes.
func playOut(desk *apitest.Client, at string) tournament.Standings {
	desk.T.Helper()
	for _, conflict := range apitest.Items[play.Conflict](desk.Get(at + "/conflicts")) {
		desk.Post(path("/conflicts", conflict.ID, "resolve"), M{"keep": "held"}).Expect(200)
	}
	for _, game := range apitest.Items[play.Game](desk.Get(at + "/games")) {
		if game.Status != "complete" {
			desk.Post(path("/games", game.ID, "turns"), M{"after": game.Head, "dice": []int{6, 5, 1}, "square": 31}).Expect(201)
			desk.Post(path("/games", game.ID, "end"), nil).Expect(201)
		}
	}
	return apitest.As[tournament.Standings](desk.Post(at+"/finish", nil), 200)
}

// results lists each child's line without ids.
func results(standings tournament.Standings) []string {
	var lines []string
	for _, division := range standings.Divisions {
		for _, row := range division.Rows {
			line, _ := json.Marshal([]any{division.Name, row.Name, row.RoundScores, row.Total, row.Place, row.Ribbon, row.DecidedBy})
			lines = append(lines, string(line))
		}
	}
	return lines
}
