package practice_test

import (
	"testing"

	"contig/internal/game/practice"
	"contig/internal/testkit/apitest"
)

func TestATypedNameFindsOnlyChildrenWhomTheCallerKnows(t *testing.T) {
	server, coach := apitest.Serve(t)
	coach.Organize(nil, 0).Enroll("Name,Grade\nMia Wu,4\n")
	club, _ := server.Practiser(coach)
	match := func(c *apitest.Client, name string) (found []any) {
		for _, child := range apitest.Items[practice.MatchedChild](c.Post("/children/match", M{"name": name})) {
			found = append(found, child.Name, child.Same)
		}
		return found
	}
	apitest.Want(t, "the coach's", match(coach, "Mia"), []any{"Mia Wu", false})
	apitest.Want(t, "the link's, before she has played through it", len(match(club, "Mia Wu")), 0)
	club.NewGame(M{"players": []string{"Mia", "Zed"}})
	apitest.Want(t, "the link's", match(club, " mia "), []any{"Mia", true})
	apitest.Want(t, "the coach's now", match(coach, "Mia"), []any{"Mia", true, "Mia Wu", false})
}
