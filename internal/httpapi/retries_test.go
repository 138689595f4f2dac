package httpapi_test

import (
	"testing"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

func TestCreatingWithAnIDIsSafeToRetry(t *testing.T) {
	server, admin := apitest.Serve(t)
	d := admin.Organize(M{"round_count": 1}, 2)
	tied := []uuid.UUID{d.Players()[0].ID, d.Players()[1].ID}
	d.ScoreOnPaper(d.Seat(1), nil)
	late := apitest.As[tournament.Player](d.Post(d.At("players"), M{"name": "Late", "grade": 4}), 201).ID
	invitation := apitest.As[access.Invitation](admin.Post("/invitations", nil), 201).Code

	for _, c := range []struct {
		path        string
		body, other M
	}{
		{"/invitations", M{}, nil},
		{"/accounts", M{"invitation": invitation, "email": "new@example.org", "password": apitest.Password}, M{"password": "another password"}},
		{"/tournaments", M{"name": "Day"}, M{"name": "Another day"}},
		{"/games", M{"players": []string{"Ada", "Ben"}}, M{"rules": M{"preset": "classic"}}},
		{d.At("copy"), M{}, M{"name": "Another day"}},
		{d.At("passes"), M{"tables": []int{1}}, M{"tables": []int{2}}},
		{d.At("playoffs"), M{"player_ids": tied}, M{"player_ids": []uuid.UUID{tied[1], tied[0]}}},
		{d.At("rounds/1/games"), M{"player_ids": []uuid.UUID{late}}, M{"player_ids": tied}},
		{d.At("players"), M{"name": "Ada", "grade": 5}, M{"name": "Ben"}},
	} {
		body := apitest.Merge(c.body, M{"id": uuid.New()})
		replies := apitest.AtOnce(6, func(int) apitest.Reply { return admin.Post(c.path, body) })
		apitest.Want(t, c.path, apitest.CountStatuses(replies), map[int]int{201: 1, 200: 5})
		unchanged := server.Unchanged(t)
		again := apitest.As[M](admin.Post(c.path, body), 200)
		for _, reply := range replies {
			got := apitest.As[M](reply, reply.Status)
			apitest.Want(t, c.path, []any{got["id"], got["code"], got["created_at"], got["expires_at"]}, []any{body["id"], again["code"], again["created_at"], again["expires_at"]})
		}
		if c.other != nil {
			admin.Post(c.path, apitest.Merge(body, c.other)).Problem(409, "id_reused")
		}
		unchanged()
	}

	next := admin.Organize(nil, 4)
	for path, body := range map[string]M{next.At("rounds"): {"number": 1}, next.At("public-link"): {}, next.At("organizers"): {"email": "new@example.org"}} {
		apitest.Want(t, path, apitest.CountStatuses(apitest.AtOnce(6, func(int) apitest.Reply { return admin.Post(path, body) })), map[int]int{201: 1, 200: 5})
	}
}

func TestSomeoneElsesIDShowsNothingOfTheirs(t *testing.T) {
	w := newWorld(t)
	game := w.Seat(1).Games[0]
	pass := apitest.Items[access.Pass](w.Get(w.At("passes")))[0]
	child, own := w.Players()[0], w.Practice(nil)
	theirs := w.stranger.Organize(nil, 0)
	defer w.server.Unchanged(t)()
	for _, c := range []struct {
		path string
		body M
	}{
		{"/tournaments", M{"id": w.ID, "name": "Contig Day"}},
		{theirs.At("copy"), M{"id": w.ID}},
		{"/games", M{"id": own.ID, "players": []string{"Ada", "Ben"}}},
		{"/games", M{"id": game.ID, "players": []string{"Ada", "Ben"}}},
		{theirs.At("passes"), M{"id": pass.ID, "tables": pass.Tables}},
		{theirs.At("players"), M{"id": child.ID, "name": child.Name, "grade": 4}},
		{"/tournaments", M{"name": "Day", "divisions": []M{{"id": child.DivisionID, "name": "Grade 4"}}}},
	} {
		theirs.Post(c.path, c.body).Problem(409, "id_reused")
	}
}
