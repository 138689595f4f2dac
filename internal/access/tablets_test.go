package access_test

import (
	"testing"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/testkit/apitest"
)

func TestTabletsThatShareAPassAreToldApart(t *testing.T) {
	server, admin := apitest.Serve(t)
	d := admin.Organize(nil, 4)
	d.Seat(1)
	game := apitest.Items[struct{ ID uuid.UUID }](admin.Get(d.At("games?table=1")))[0].ID
	one, pass := server.Scorekeeper(admin, d.ID)
	two := server.SignIn(apitest.M{"code": pass.Code})
	const path = "/sessions/current/table"
	place := func(tablet *apitest.Client, at apitest.M) access.Surroundings {
		t.Helper()
		return apitest.As[access.Surroundings](tablet.Put(path, at), 200)
	}
	atDesk := func() []access.Tablet { return apitest.Items[access.Pass](admin.Get(d.At("passes")))[0].Tablets }

	first := place(one, apitest.M{"table": 1, "game_id": game})
	apitest.Want(t, "alone", []any{first.Tables, first.Others}, []any{[]int{1, 2}, []int{}})
	admin.BoardOf(game).Enter("turns", apitest.PassTurn())
	apitest.Want(t, "its game before and after a turn", append(first.Games, place(one, apitest.M{"table": 1, "game_id": game}).Games...),
		[]access.GameVersion{{ID: game}, {ID: game, Version: 1}})
	others := place(two, apitest.M{"table": 1, "game_id": uuid.New()}).Others
	apitest.Want(t, "the other", []any{len(others), others[0].Name, others[0].GameID}, []any{1, first.Name, game})
	apitest.Want(t, "at another table", len(place(two, apitest.M{"table": 2, "game_id": game}).Others), 0)
	apitest.Want(t, "at the desk", []any{len(atDesk()), atDesk()[0].Table, atDesk()[0].GameID}, []any{2, 2, nil})

	place(two, apitest.M{})
	one.Delete("/sessions/current").Expect(204)
	apitest.Want(t, "once both have gone", len(atDesk()), 0)

	own, _ := server.Scorekeeper(admin, d.ID, 2)
	apitest.Want(t, "one table's pass", place(own, apitest.M{}).Tables, []int{2})
	own.Put(path, apitest.M{"table": 1}).Problem(404, "not_found")
	two.Put(path, apitest.M{"table": 0}).Problem(404, "not_found")
	admin.Put(path, apitest.M{"table": 1}).Problem(403, "forbidden")
}
