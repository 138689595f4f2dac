package practice_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/google/uuid"

	"contig/internal/game/play"
	"contig/internal/game/practice"
	"contig/internal/httpapi"
	"contig/internal/testkit/apitest"
)

func TestTheComputerChallengesStealsAndPlays(t *testing.T) {
	server, admin := apitest.Serve(t)
	club, _ := server.Practiser(admin)
	b := club.NewGame(M{"players": []string{"Ada"}, "computer": "hard", "rules": M{"preset": "classic"}})
	act := func() practice.ComputerMove {
		return apitest.As[practice.ComputerMove](b.Post(b.At("computer"), nil), 200)
	}
	apitest.Want(t, "its seat", b.Game().Seats[1], play.Seat{Seat: 2, Name: "Computer", Computer: "hard"})
	apitest.Want(t, "on Ada's turn", act().Did, "nothing")

	b.Enter("turns", apitest.Claim(216))
	caught := act()
	apitest.Want(t, "after a mistake", []any{caught.Did, caught.Game.Totals, caught.Game.Marks}, []any{"challenge", []int{0, 1}, []any{}})
	b.Enter("rolls", M{"dice": []int{6, 6, 6}})
	played := act().Game.Turns[1]
	apitest.Want(t, "its turn", []any{played.Dice, played.Verdict, played.Equation != ""}, []any{[]int{6, 6, 6}, "valid", true})

	b.Enter("turns", apitest.PassTurn())
	stolen := act().Game
	apitest.Want(t, "after a pass", []any{stolen.Turns[2].Challenge.Outcome, len(stolen.Marks)}, []any{"upheld", 2})

	replies := apitest.AtOnce(4, func(int) apitest.Reply { return b.Post(b.At("computer"), M{"version": stolen.Version}) })
	apitest.Want(t, "asked four times", []any{apitest.CountStatuses(replies), len(b.Game().Turns)}, []any{map[int]int{200: 1, 409: 3}, 4})

	club.Post(club.Practice(nil).At("computer"), nil).Problem(409, "no_computer")
	apitest.WantWords(t, club.Post("/games", M{"players": []string{"Ada"}, "computer": "genius"}).Problem(422, "invalid_input"), "easy, medium or hard")
	club.Post("/games", M{"players": []string{"Ada", "Ben"}, "computer": "easy"}).Problem(422, "invalid_input")
}

func TestAPracticeLinkListsOnlyItsOwnGamesAndChildren(t *testing.T) {
	server, _ := apitest.Serve(t)
	coach := server.Organizer("coach@example.org")
	club, _ := server.Practiser(coach)
	rostered := coach.Organize(nil, 1).Players()[0]
	private := coach.NewGame(M{"players": []string{"Cy", "Dev"}})
	first := club.Practice(nil)
	second := club.NewGame(apitest.AsChild(club.KnownChildren()["Ada"], "Ada"))

	apitest.Want(t, "the link's children", slices.Sorted(maps.Keys(club.KnownChildren())), []string{"Ada", "Ben", "Zed"})
	apitest.Want(t, "the coach's children", len(apitest.Items[play.KnownChild](coach.Get("/children"))), 6)
	club.Post("/games", apitest.AsChild(rostered.ChildID, "Guess")).Problem(404, "not_found")

	// Even once the coach says who Ada is, the link sees only what it typed.
	coach.Post(apitest.Path("/children", club.KnownChildren()["Ada"], "join"), M{"into": rostered.ChildID}).Expect(200)
	apitest.Want(t, "the link's children", slices.Sorted(maps.Keys(club.KnownChildren())), []string{"Ada", "Ben", "Zed"})

	pages := func(c *apitest.Client) (ids []uuid.UUID) {
		for cursor, more := "", true; more; more = cursor != "" {
			page := apitest.As[httpapi.Page[practice.ListedGame]](c.Get("/games?limit=1&cursor="+cursor), 200)
			ids, cursor = append(ids, page.Items[0].ID), page.NextCursor
		}
		return ids
	}
	apitest.Want(t, "the link's games", pages(club), []uuid.UUID{second.ID, first.ID})
	apitest.Want(t, "the coach's games", pages(coach), []uuid.UUID{second.ID, first.ID, private.ID})
}

func TestOnlyAChildFromPracticeCanBeJoinedToAnother(t *testing.T) {
	_, admin := apitest.Serve(t)
	rostered := admin.Organize(nil, 1).Players()[0].ChildID
	admin.Practice(nil)
	known := admin.KnownChildren()
	for _, pair := range [][2]uuid.UUID{{known["Ada"], known["Ben"]}, {known["Ada"], known["Ada"]}, {rostered, known["Ada"]}} {
		admin.Post(apitest.Path("/children", pair[0], "join"), M{"into": pair[1]}).Problem(409, "cannot_join")
	}
	admin.Post("/games", apitest.Merge(apitest.AsChild(rostered, "Ada"), M{"children": []M{{"seat": 1, "child_id": rostered}, {"seat": 2, "child_id": rostered}}})).Problem(422, "invalid_input")
}

func TestErasingReachesPracticeGames(t *testing.T) {
	server, _ := apitest.Serve(t)
	coach, helper := server.Organizer("coach@example.org"), server.Organizer("helper@example.org")
	d := coach.Organize(nil, 2)
	d.Post(d.At("organizers"), M{"email": "helper@example.org"}).Expect(201)
	one, two := d.Players()[0], d.Players()[1]
	club, _ := server.Practiser(coach)
	games := []apitest.Board{
		coach.NewGame(apitest.AsChild(one.ChildID, one.Name)), helper.NewGame(apitest.AsChild(one.ChildID, one.Name)),
		coach.NewGame(apitest.AsChild(two.ChildID, two.Name)), club.NewGame(M{"players": []string{"Wilhelmina", "Zed"}}),
	}
	coach.Post(apitest.Path("/players", one.ID, "erase"), nil).Expect(200)
	coach.Post(apitest.Path("/children", two.ChildID, "erase"), nil).Expect(200)
	coach.Post(apitest.Path("/children", coach.KnownChildren()["Wilhelmina"], "erase"), nil).Expect(200)
	for _, b := range games {
		apitest.Want(t, "names", []string{b.Game().Seats[0].Name, b.Game().Seats[1].Name}, []string{"Erased child", "Zed"})
	}
	apitest.Want(t, "on the roster", d.Players()[1].Name, "Erased child")
	apitest.Want(t, "known children", slices.Collect(maps.Keys(coach.KnownChildren())), []string{"Zed"})
}

func TestUndoBringsBackNoChildWhoWasErasedFromPractice(t *testing.T) {
	server, _ := apitest.Serve(t)
	coach := server.Organizer("coach@example.org")
	d := coach.Organize(nil, 2)
	child := d.Players()[0]
	coach.NewGame(apitest.AsChild(child.ChildID, child.Name))
	coach.Delete(apitest.Path("/players", child.ID)).Expect(204)
	coach.Post(apitest.Path("/children", child.ChildID, "erase"), nil).Expect(200)
	d.Post(d.At("undo"), M{}).Problem(409, "nothing_to_undo")
}
