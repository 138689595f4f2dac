package access_test

import (
	"testing"

	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

func TestListsHoldOnlyWhatTheCallerMaySee(t *testing.T) {
	server, admin := apitest.Serve(t)
	d, stranger := server.Organizer("owner@example.org").Organize(nil, 3), server.Organizer("stranger@example.org")
	stranger.Organize(nil, 0)
	table2, _ := server.Scorekeeper(d.Client, d.ID, 2)
	games := d.Seat(1).Games
	apitest.Want(t, "table 2's games", apitest.Items[play.Game](table2.Get(d.At("games"))), games[1:])
	apitest.Want(t, "table 2's round", table2.DeskOf(d.ID).Round(1).Games, games[1:])
	table2.Get(d.At("games?table=1")).Problem(404, "not_found")
	everyTable, _ := server.Scorekeeper(d.Client, d.ID)
	apitest.Want(t, "every table's games", apitest.Items[play.Game](everyTable.Get(d.At("games"))), games)

	count := func(c *apitest.Client) int { return len(apitest.Items[tournament.Tournament](c.Get("/tournaments"))) }
	apitest.Want(t, "tournaments", []int{count(d.Client), count(stranger), count(admin)}, []int{1, 1, 2})
}

func TestSharingLetsAnOrganizerRunATournamentButNotOwnIt(t *testing.T) {
	server, _ := apitest.Serve(t)
	d, stranger := server.Organizer("owner@example.org").Organize(nil, 3), server.Organizer("stranger@example.org")
	second := apitest.As[tournament.Organizer](d.Post(d.At("organizers"), M{"email": "Stranger@example.org"}), 201)
	game := stranger.DeskOf(d.ID).Seat(1).Games[0]
	stranger.BoardOf(game.ID).Enter("turns", apitest.Claim(14))
	stranger.Delete(d.At()).Problem(403, "forbidden")
	stranger.Post(d.At("organizers"), M{"email": apitest.AdminEmail}).Problem(403, "forbidden")

	d.Delete(d.At("organizers", second.ID)).Expect(204)
	stranger.Get(d.At()).Problem(404, "not_found")
	stranger.Get(apitest.Path("/games", game.ID)).Problem(404, "not_found")
}
