package httpapi_test

import (
	"strings"
	"testing"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
)

func TestAPracticeLinkReachesOnlyItsOwnGames(t *testing.T) {
	server, _ := serve(t)
	coach := server.Organizer(ownerEmail)
	club, link := server.Practiser(coach)
	otherClub, otherLink := server.Practiser(coach)
	want(t, "address", link.URL, server.URL+"/practice#code="+link.Code)
	want(t, "identity", apitest.As[access.Identity](club.Get("/sessions/current"), 200),
		access.Identity{Role: access.Practice, Link: &access.Club{ID: link.ID, Name: "Practice"}})

	b := practice(club, nil)
	b.enter("turns", claim(14))
	want(t, "who played", b.log()[0].Actor.Role, "practice")
	secondTablet := server.SignIn(M{"code": strings.ToLower(link.Code)})
	secondTablet.Get(b.at()).Expect(200)
	otherClub.Get(b.at()).Problem(404, "not_found")
	otherClub.Post("/games", M{"id": b.id, "players": []string{"Ada", "Ben"}}).Problem(409, "id_reused")
	club.Get(practice(coach, nil).at()).Problem(404, "not_found")
	club.Delete(b.at()).Problem(403, "forbidden")

	coach.Delete(apitest.Path("/practice-links", link.ID)).Expect(204)
	secondTablet.Get(b.at()).Problem(401, "unauthenticated")
	server.Anonymous().Post("/sessions", M{"code": link.Code}).Problem(401, "bad_credentials")
	want(t, "the coach's copy", apitest.As[play.Game](coach.Get(b.at()), 200).Totals, []int{1, 0})
	want(t, "links", apitest.Items[access.PracticeLink](coach.Get("/practice-links")), []access.PracticeLink{otherLink})
}

func TestMakingAPracticeLinkCanBeRetried(t *testing.T) {
	server, admin := serve(t)
	body := M{"id": uuid.New(), "name": "Tuesday club"}
	first := apitest.As[access.PracticeLink](admin.Post("/practice-links", body), 201)
	want(t, "retry", apitest.As[access.PracticeLink](admin.Post("/practice-links", body), 200), first)
	server.Organizer(ownerEmail).Post("/practice-links", body).Problem(409, "id_reused")
}
