package practice_test

import (
	"fmt"
	"sync"
	"testing"

	"github.com/google/uuid"

	"contig/internal/game/play"
	"contig/internal/game/practice"
	"contig/internal/testkit/apitest"
)

func named(name string) apitest.M {
	return apitest.M{"name": name, "grid": [][]any{{2, 4}, {6, nil}}, "dice": []int{4, 6, 8}, "operations": []string{"add", "*"}}
}

func boardNames(c *apitest.Client) (names []string) {
	for _, board := range apitest.Items[practice.SavedBoard](c.Get("/boards")) {
		names = append(names, board.Name)
	}
	return names
}

func TestBoardsAreAnAccountsAndItsLinksCanAddToThem(t *testing.T) {
	server, coach := apitest.Serve(t)
	club, link := server.Practiser(coach)
	otherClub, _ := server.Practiser(coach)
	first := apitest.Merge(named("  Evens "), apitest.M{"id": uuid.New()})
	evens := apitest.As[practice.SavedBoard](coach.Post("/boards", first), 201)
	apitest.Want(t, "a retry", apitest.As[practice.SavedBoard](coach.Post("/boards", first), 200), evens)
	club.Post("/boards", first).Problem(409, "id_reused")
	club.Post("/boards", named("EVENS")).Problem(409, "board_exists")
	mias := apitest.Path("/boards", apitest.As[practice.SavedBoard](club.Post("/boards", named("Mia's")), 201).ID)

	apitest.Want(t, "the link's", boardNames(club), []string{"Evens", "Mia's"})
	apitest.Want(t, "another link's", boardNames(otherClub), []string{"Evens"})
	apitest.Want(t, "a stranger's", boardNames(server.Organizer("stranger@example.org")), nil)
	apitest.Want(t, "who saved it", apitest.Items[practice.SavedBoard](coach.Get("/boards"))[1].LinkName, link.Name)

	game := apitest.As[play.Game](club.Post("/games", apitest.M{"players": []string{"Ada", "Ben"}, "rules": evens.BoardLayout}), 201)
	coach.Delete(apitest.Path("/boards", evens.ID)).Expect(204)
	rules := apitest.As[play.Game](club.Get(apitest.Path("/games", game.ID)), 200).Rules
	apitest.Want(t, "the game's copy", []any{rules.Grid, rules.Dice, rules.Operations}, []any{first["grid"], first["dice"], []string{"+", "*"}})

	club.Delete(mias).Problem(404, "not_found")
	coach.Post("/boards", named("Odds")).Expect(201)
	coach.Put(mias, named("odds")).Problem(409, "board_exists")
	coach.Put(mias, named("Stars")).Expect(200)
	coach.Delete(apitest.Path("/practice-links", link.ID)).Expect(204)
	apitest.Want(t, "after the link has ended", boardNames(coach), []string{"Odds", "Stars"})
}

func TestABoardThatCannotBePlayedOnIsNotSaved(t *testing.T) {
	_, coach := apitest.Serve(t)
	for words, change := range map[string]apitest.M{
		"ragged":       {"grid": [][]int{{1, 2}, {3}}},
		"empty":        {"grid": [][]int{}},
		"board's name": {"name": " "},
		"no operation": {"operations": []string{"^"}},
	} {
		apitest.WantWords(t, apitest.Refused(t, words, coach.Post("/boards", apitest.Merge(named("Bad"), change))), words)
	}
	apitest.Want(t, "boards", boardNames(coach), nil)
}

func TestALinkFillsOnlyItsOwnRoomForBoards(t *testing.T) {
	server, coach := apitest.Serve(t)
	club, _ := server.Practiser(coach)
	var tablets sync.WaitGroup
	for i := range 34 {
		tablets.Go(func() { club.Post("/boards", named(fmt.Sprint("Club ", i))) })
	}
	tablets.Wait()
	apitest.Want(t, "boards saved at once", len(boardNames(club)), 30)
	club.Post("/boards", named("One more")).Problem(422, "limit_reached")
	for i := range 100 {
		coach.Post("/boards", named(fmt.Sprint("Coach ", i))).Expect(201)
	}
	coach.Post("/boards", named("One more")).Problem(422, "limit_reached")
}
