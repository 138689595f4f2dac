package practice_test

import (
	"fmt"
	"net/http"
	"slices"
	"testing"

	"contig/internal/game/play"
	"contig/internal/httpapi"
	"contig/internal/testkit/apitest"
)

// Small pages make the walk over the server's children give up for a caller who knows few of them.
func TestPagesOfChildrenAreTheSameHoweverTheyAreFound(t *testing.T) {
	server, admin := apitest.Serve(t)
	large, small := server.Organizer("large@example.org"), server.Organizer("small@example.org")
	large.Organize(nil, 300)
	small.Organize(nil, 2)
	shared := large.Organize(nil, 2)
	shared.Post(shared.At("organizers"), apitest.M{"email": "small@example.org"}).Expect(http.StatusCreated)
	club, _ := server.Practiser(small)
	small.Post("/games", apitest.M{"players": []string{"Ada", "Ben"}}).Expect(http.StatusCreated)
	club.Post("/games", apitest.M{"players": []string{"Cora", "Dev"}}).Expect(http.StatusCreated)

	walk := func(c *apitest.Client, limit int) (ids []string) {
		for cursor := ""; ; {
			page := apitest.As[httpapi.Page[play.KnownChild]](c.Get(fmt.Sprint("/children?limit=", limit, cursor)), http.StatusOK)
			for _, child := range page.Items {
				ids = append(ids, child.ChildID.String())
			}
			if cursor = "&cursor=" + page.NextCursor; page.NextCursor == "" {
				return ids
			}
		}
	}
	for _, caller := range []struct {
		*apitest.Client
		name         string
		knows, limit int
	}{{admin, "the admin", 308, 30}, {large, "a large organizer", 302, 30}, {small, "a small one", 8, 1}, {club, "a practice link", 2, 1}} {
		ids := walk(caller.Client, caller.limit)
		apitest.Want(t, caller.name+" knows", len(ids), caller.knows)
		apitest.Want(t, caller.name+" in order", slices.IsSorted(ids), true)
		apitest.Want(t, caller.name+" in large pages", walk(caller.Client, 100), ids)
	}
}
