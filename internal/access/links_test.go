package access_test

import (
	"strings"
	"testing"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
)

func TestAPracticeLinkReachesOnlyItsOwnGames(t *testing.T) {
	server, _ := apitest.Serve(t)
	coach := server.Organizer("coach@example.org")
	club, link := server.Practiser(coach)
	otherClub, otherLink := server.Practiser(coach)
	apitest.Want(t, "address", link.URL, server.URL+"/practice#code="+link.Code)
	apitest.Want(t, "identity", apitest.As[access.Identity](club.Get("/sessions/current"), 200),
		access.Identity{Role: access.Practice, Link: &access.SignedInLink{ID: link.ID, Name: "Practice"}})

	b := club.Practice(nil)
	b.Enter("turns", apitest.Claim(14))
	apitest.Want(t, "who played", b.Log()[0].Actor.Role, "practice")
	secondTablet := server.SignIn(M{"code": strings.ToLower(link.Code)})
	secondTablet.Get(b.At()).Expect(200)
	otherClub.Get(b.At()).Problem(404, "not_found")
	otherClub.Post("/games", M{"id": b.ID, "players": []string{"Ada", "Ben"}}).Problem(409, "id_reused")
	club.Get(coach.Practice(nil).At()).Problem(404, "not_found")
	club.Delete(b.At()).Problem(403, "forbidden")

	coach.Delete(apitest.Path("/practice-links", link.ID)).Expect(204)
	secondTablet.Get(b.At()).Problem(401, "unauthenticated")
	server.Anonymous().Post("/sessions", M{"code": link.Code}).Problem(401, "bad_credentials")
	apitest.Want(t, "the coach's copy", apitest.As[play.Game](coach.Get(b.At()), 200).Totals, []int{1, 0})
	apitest.Want(t, "links", apitest.Items[access.PracticeLink](coach.Get("/practice-links")), []access.PracticeLink{otherLink})
}

func TestMakingAPracticeLinkCanBeRetried(t *testing.T) {
	server, admin := apitest.Serve(t)
	body := M{"id": uuid.New(), "name": "Tuesday club"}
	first := apitest.As[access.PracticeLink](admin.Post("/practice-links", body), 201)
	apitest.Want(t, "retry", apitest.As[access.PracticeLink](admin.Post("/practice-links", body), 200), first)
	server.Organizer("coach@example.org").Post("/practice-links", body).Problem(409, "id_reused")
}
