package access_test

import (
	"testing"

	"contig/internal/access"
	"contig/internal/testkit/apitest"
)

func accountPath(c *apitest.Client) string {
	return apitest.Path("/accounts", apitest.As[access.Identity](c.Get("/sessions/current"), 200).Account.ID)
}

func TestADisabledAccountStopsAndItsTournamentsGoOn(t *testing.T) {
	server, admin := apitest.Serve(t)
	other := secondServer(t, server)
	credentials := M{"email": "owner@example.org", "password": apitest.Password}
	owner, helper := other.Organizer("owner@example.org"), server.Organizer("helper@example.org")
	account := accountPath(owner)
	d, board := owner.OnlyTable(nil)
	d.Post(d.At("organizers"), M{"email": "helper@example.org"}).Expect(201)
	slug := apitest.As[struct{ Slug string }](d.Post(d.At("public-link"), nil), 201).Slug
	table, _ := server.Scorekeeper(owner, d.ID)
	child, link := other.Practiser(owner)
	practice := child.Practice(nil)
	program, _ := other.Program(owner, false)
	reader, _ := other.Program(owner, true)
	playOn(child, practice.ID)
	playOn(program, board.ID)
	sessionEnds, keyEnds := listen(t, other.SignIn(credentials), d.ID), listen(t, reader, d.ID)

	apitest.Want(t, "disabled", apitest.As[access.Account](admin.Patch(account, M{"disabled": true}), 200).Disabled, true)
	sessionEnds()
	keyEnds()
	owner.Post(board.At("turns"), apitest.PassTurn()).Problem(401, "unauthenticated")
	program.Post(board.At("turns"), apitest.PassTurn()).Problem(401, "unauthenticated")
	child.Post(practice.At("turns"), apitest.PassTurn()).Problem(401, "unauthenticated")
	reader.Get(d.At()).Problem(401, "unauthenticated")
	apitest.WantWords(t, server.Anonymous().Post("/sessions", credentials).Problem(401, "bad_credentials"), "disabled")
	apitest.WantWords(t, server.Anonymous().Post("/sessions", apitest.Merge(credentials, M{"password": "a wrong guess"})).Problem(401, "bad_credentials"), "do not match")
	server.Anonymous().Post("/sessions", M{"code": link.Code}).Problem(401, "bad_credentials")
	admin.Get(d.At()).Expect(200)
	helper.Patch(d.At(), M{"places": 2}).Expect(200)
	table.BoardOf(board.ID).Enter("turns", apitest.Claim(9))
	server.Anonymous().Get("/public/" + slug).Expect(200)

	admin.Patch(account, M{"disabled": false}).Expect(200)
	owner.Get(d.At()).Problem(401, "unauthenticated")
	server.SignIn(credentials).Get(d.At()).Expect(200)
	server.SignIn(M{"code": link.Code}).Get(practice.At()).Expect(200)
	program.BoardOf(board.ID).Enter("turns", apitest.Claim(10))
	reader.Get(d.At()).Expect(200)
}

func TestAnAdminIsMadeAndUnmade(t *testing.T) {
	server, admin := apitest.Serve(t)
	d, board := admin.OnlyTable(nil)
	second := secondServer(t, server).Organizer("second@example.org")
	for _, change := range []M{{"disabled": true}, {"role": "organizer"}} {
		admin.Patch(accountPath(admin), change).Problem(409, "last_admin")
	}
	account := accountPath(second)
	admin.Patch(account, M{"role": "admin"}).Expect(200)
	invitation := apitest.As[access.Invitation](second.Post("/invitations", nil), 201)
	playOn(second, board.ID)

	admin.Patch(account, M{"role": "organizer"}).Expect(200)
	second.Post(board.At("turns"), apitest.PassTurn()).Problem(404, "not_found")
	server.Anonymous().Post("/accounts", M{"invitation": invitation.Code, "email": "third@example.org", "password": apitest.Password}).Problem(422, "bad_invitation")

	admin.Patch(account, M{"role": "admin"}).Expect(200)
	ends := listen(t, second, d.ID)
	admin.Patch(account, M{"disabled": true}).Expect(200)
	ends()
	admin.Patch(accountPath(admin), M{"role": "organizer"}).Problem(409, "last_admin") // a disabled admin does not count
}

func TestTwoAdminsAtOnceLeaveOne(t *testing.T) {
	server, _ := apitest.Serve(t)
	server.Organizer("second@example.org")
	for round := range 20 {
		_, err := server.DB.Pool().Exec(t.Context(), "UPDATE accounts SET role = 'admin', disabled = false")
		apitest.NoError(t, err)
		admins := []*apitest.Client{server.Admin(), server.SignIn(M{"email": "second@example.org", "password": apitest.Password})}
		accounts := []string{accountPath(admins[0]), accountPath(admins[1])}
		// Each acts on the other, or on themselves.
		change, across := []M{{"disabled": true}, {"role": "organizer"}}[round%2], round/2%2
		replies := apitest.AtOnce(2, func(i int) apitest.Reply { return admins[i].Patch(accounts[i^across], change) })
		apitest.Want(t, "changes made", apitest.CountStatuses(replies)[200], 1)
		left, err := server.DB.Queries().AnyWorkingAdmin(t.Context())
		apitest.NoError(t, err)
		apitest.Want(t, "an admin is left", left, true)
	}
}
