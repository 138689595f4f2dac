package httpapi_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/google/uuid"

	"contig/internal/game/play"
	season "contig/internal/game/practice"
	"contig/internal/httpapi"
	"contig/internal/testkit/apitest"
)

func newGame(c *apitest.Client, body M) board {
	return board{c, apitest.As[play.Game](c.Post("/games", body), 201).ID}
}

func knownChildren(c *apitest.Client) map[string]uuid.UUID {
	ids := map[string]uuid.UUID{}
	for _, child := range apitest.Items[play.KnownChild](c.Get("/children")) {
		ids[child.Name] = child.ChildID
	}
	return ids
}

func asChild(id uuid.UUID, name string) M {
	return M{"players": []string{name, "Zed"}, "children": []M{{"seat": 1, "child_id": id}}, "rules": M{"preset": "classic"}}
}

func TestTheComputerChallengesStealsAndPlays(t *testing.T) {
	server, admin := serve(t)
	club, _ := server.Practiser(admin)
	b := newGame(club, M{"players": []string{"Ada"}, "computer": "hard", "rules": M{"preset": "classic"}})
	act := func() season.ComputerMove { return apitest.As[season.ComputerMove](b.Post(b.at("computer"), nil), 200) }
	want(t, "its seat", b.game().Seats[1], play.Seat{Seat: 2, Name: "Computer", Computer: "hard"})
	want(t, "on Ada's turn", act().Did, "nothing")

	b.enter("turns", claim(216))
	caught := act()
	want(t, "after a mistake", []any{caught.Did, caught.Game.Totals, caught.Game.Marks}, []any{"challenge", []int{0, 1}, []any{}})
	b.enter("rolls", M{"dice": []int{6, 6, 6}})
	played := act().Game.Turns[1]
	want(t, "its turn", []any{played.Dice, played.Verdict, played.Equation != ""}, []any{[]int{6, 6, 6}, "valid", true})

	b.enter("turns", passTurn())
	stolen := act().Game
	want(t, "after a pass", []any{stolen.Turns[2].Challenge.Outcome, len(stolen.Marks)}, []any{"upheld", 2})

	replies := atOnce(4, func(int) apitest.Reply { return b.Post(b.at("computer"), M{"version": stolen.Version}) })
	want(t, "asked four times", []any{countStatuses(replies), len(b.game().Turns)}, []any{map[int]int{200: 1, 409: 3}, 4})

	club.Post(practice(club, nil).at("computer"), nil).Problem(409, "no_computer")
	wantWords(t, club.Post("/games", M{"players": []string{"Ada"}, "computer": "genius"}).Problem(422, "invalid_input"), "easy, medium or hard")
	club.Post("/games", M{"players": []string{"Ada", "Ben"}, "computer": "easy"}).Problem(422, "invalid_input")
}

func TestAPracticeLinkListsOnlyItsOwnGamesAndChildren(t *testing.T) {
	server, _ := serve(t)
	coach := server.Organizer(ownerEmail)
	club, _ := server.Practiser(coach)
	rostered := organize(coach, nil, 1).players()[0]
	private := newGame(coach, M{"players": []string{"Cy", "Dev"}})
	first := practice(club, nil)
	second := newGame(club, asChild(knownChildren(club)["Ada"], "Ada"))

	want(t, "the link's children", slices.Sorted(maps.Keys(knownChildren(club))), []string{"Ada", "Ben", "Zed"})
	want(t, "the coach's children", len(apitest.Items[play.KnownChild](coach.Get("/children"))), 6)
	club.Post("/games", asChild(rostered.ChildID, "Guess")).Problem(404, "not_found")

	// Even once the coach says who Ada is, the link sees only what it typed.
	coach.Post(apitest.Path("/children", knownChildren(club)["Ada"], "join"), M{"into": rostered.ChildID}).Expect(200)
	want(t, "the link's children", slices.Sorted(maps.Keys(knownChildren(club))), []string{"Ada", "Ben", "Zed"})

	pages := func(c *apitest.Client) (ids []uuid.UUID) {
		for cursor, more := "", true; more; more = cursor != "" {
			page := apitest.As[httpapi.Page[season.ListedGame]](c.Get("/games?limit=1&cursor="+cursor), 200)
			ids, cursor = append(ids, page.Items[0].ID), page.NextCursor
		}
		return ids
	}
	want(t, "the link's games", pages(club), []uuid.UUID{second.id, first.id})
	want(t, "the coach's games", pages(coach), []uuid.UUID{second.id, first.id, private.id})
}

func TestOnlyAChildFromPracticeCanBeJoinedToAnother(t *testing.T) {
	_, admin := serve(t)
	rostered := organize(admin, nil, 1).players()[0].ChildID
	practice(admin, nil)
	known := knownChildren(admin)
	for _, pair := range [][2]uuid.UUID{{known["Ada"], known["Ben"]}, {known["Ada"], known["Ada"]}, {rostered, known["Ada"]}} {
		admin.Post(apitest.Path("/children", pair[0], "join"), M{"into": pair[1]}).Problem(409, "cannot_join")
	}
	admin.Post("/games", merge(asChild(rostered, "Ada"), M{"children": []M{{"seat": 1, "child_id": rostered}, {"seat": 2, "child_id": rostered}}})).Problem(422, "invalid_input")
}

func TestErasingReachesPracticeGames(t *testing.T) {
	server, _ := serve(t)
	coach, helper := server.Organizer(ownerEmail), server.Organizer("helper@example.org")
	d := organize(coach, nil, 2)
	d.Post(d.at("organizers"), M{"email": "helper@example.org"}).Expect(201)
	one, two := d.players()[0], d.players()[1]
	club, _ := server.Practiser(coach)
	games := []board{
		newGame(coach, asChild(one.ChildID, one.Name)), newGame(helper, asChild(one.ChildID, one.Name)),
		newGame(coach, asChild(two.ChildID, two.Name)), newGame(club, M{"players": []string{"Wilhelmina", "Zed"}}),
	}
	coach.Post(apitest.Path("/players", one.ID, "erase"), nil).Expect(200)
	coach.Post(apitest.Path("/children", two.ChildID, "erase"), nil).Expect(200)
	coach.Post(apitest.Path("/children", knownChildren(coach)["Wilhelmina"], "erase"), nil).Expect(200)
	for _, b := range games {
		want(t, "names", []string{b.game().Seats[0].Name, b.game().Seats[1].Name}, []string{"Erased child", "Zed"})
	}
	want(t, "on the roster", d.players()[1].Name, "Erased child")
	want(t, "known children", slices.Collect(maps.Keys(knownChildren(coach))), []string{"Zed"})
}
