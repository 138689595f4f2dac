package access_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"contig/internal/access"
	"contig/internal/testkit/apitest"
)

const oneDay = 24 * time.Hour

func invite(admin *apitest.Client) string {
	return apitest.As[access.Invitation](admin.Post("/invitations", nil), 201).Code
}

func application(invitation, email string) M {
	return M{"invitation": invitation, "email": email, "password": apitest.Password}
}

func TestInvitationMakesOneOrganizer(t *testing.T) {
	server, admin := apitest.Serve(t)
	anyone, code := server.Anonymous(), invite(admin)
	anyone.Post("/accounts", application("GUESSED", "new@example.org")).Problem(422, "bad_invitation")
	anyone.Post("/accounts", application(code, "ADMIN@example.org")).Problem(409, "email_taken")
	anyone.Post("/accounts", apitest.Merge(application(code, "new@example.org"), M{"password": "short"})).Problem(422, "invalid_input")
	anyone.Post("/accounts", apitest.Merge(application(code, "new@example.org"), M{"role": "admin"})).Problem(422, "invalid_input")
	anyone.Post("/accounts", application(code, "new\u200b@example.org")).Problem(422, "invalid_input")

	replies := apitest.AtOnce(4, func(i int) apitest.Reply {
		return anyone.Post("/accounts", application(strings.ToLower(code), fmt.Sprint(strings.Repeat("n", 150), i, "@example.org")))
	})
	apitest.Want(t, "statuses", apitest.CountStatuses(replies), map[int]int{201: 1, 422: 3})
	accounts := apitest.Items[access.Account](admin.Get("/accounts"))
	apitest.Want(t, "accounts, and the new one", []any{len(accounts), accounts[1].Role, accounts[1].Name}, []any{2, "organizer", strings.Repeat("n", 100)})

	code = invite(admin)
	server.Advance(14 * oneDay)
	anyone.Post("/accounts", application(code, "late@example.org")).Problem(422, "bad_invitation")
}

func TestSignInDoesNotSayWhichPartWasWrong(t *testing.T) {
	server, _ := apitest.Serve(t)
	try := func(email, password string) apitest.Reply {
		return server.Anonymous().Post("/sessions", M{"email": email, "password": password})
	}
	apitest.Want(t, "an unknown address", try("nobody@example.org", apitest.Password).Problem(401, "bad_credentials"),
		try(apitest.AdminEmail, "a wrong password").Problem(401, "bad_credentials"))
	try(apitest.AdminEmail, "").Problem(422, "invalid_input")
	try(" Admin@Example.org ", apitest.Password).Expect(201)
}

func TestSessionEndsAtSignOutOrAfterThirtyDays(t *testing.T) {
	server, admin := apitest.Serve(t)
	other := server.Admin()
	other.Delete("/sessions/current").Expect(204)
	other.Get("/tournaments").Problem(401, "unauthenticated")
	server.Advance(30*oneDay - time.Hour)
	apitest.Want(t, "who it is", apitest.As[access.Identity](admin.Get("/sessions/current"), 200).Account.Email, apitest.AdminEmail)
	server.Advance(time.Hour)
	admin.Get("/tournaments").Problem(401, "unauthenticated")
}

func TestNewPasswordEndsOtherSessions(t *testing.T) {
	server, admin := apitest.Serve(t)
	other := server.Admin()
	const path, fresh = "/accounts/current/password", "a fresh board each round"
	admin.Put(path, M{"password": "a wrong password", "new_password": fresh}).Problem(422, "invalid_input")
	other.Get("/tournaments").Expect(200)
	admin.Put(path, M{"password": apitest.Password, "new_password": fresh}).Expect(204)
	other.Get("/tournaments").Problem(401, "unauthenticated")
	admin.Get("/tournaments").Expect(200)
	server.Anonymous().Post("/sessions", M{"email": apitest.AdminEmail, "password": apitest.Password}).Problem(401, "bad_credentials")
	server.SignIn(M{"email": apitest.AdminEmail, "password": fresh})
}

func TestPassLastsUntilSevenDaysAfterTheFinish(t *testing.T) {
	server, admin := apitest.Serve(t)
	d, b := admin.OnlyTable(nil)
	table, pass := server.Scorekeeper(admin, d.ID, 1)
	apitest.Want(t, "the link", pass.URL, server.URL+"/score#code="+pass.Code)
	server.Advance(20 * oneDay)
	table.DeskOf(d.ID).ScoreOnPaper(d.Round(1), nil)
	d.Post(d.At("finish"), nil).Expect(200)

	server.Advance(7*oneDay - time.Hour)
	typed := strings.NewReplacer("0", "o", "1", "l").Replace(strings.ToLower(pass.Code[:4] + " - " + pass.Code[4:]))
	late := server.SignIn(M{"code": typed}).BoardOf(b.ID)
	late.Hold("turns", apitest.Claim(14, M{"queued": true}), "tournament_finished")
	table.Get(b.At()).Expect(200)

	server.Advance(time.Hour)
	table.Get(b.At()).Problem(401, "unauthenticated")
	late.Get(b.At()).Problem(401, "unauthenticated")
	server.Anonymous().Post("/sessions", M{"code": pass.Code}).Problem(401, "bad_credentials")

	d.Post(d.At("reopen"), nil).Expect(200)
	table.Get(b.At()).Expect(200)
}

func TestRevokedPassStopsAndItsEntriesStay(t *testing.T) {
	server, admin := apitest.Serve(t)
	d, b := admin.OnlyTable(nil)
	table, pass := server.Scorekeeper(admin, d.ID, 1)
	table.BoardOf(b.ID).Enter("turns", apitest.Claim(14))
	replies := apitest.AtOnce(10, func(int) apitest.Reply { return admin.Delete(apitest.Path("/passes", pass.ID)) })
	apitest.Want(t, "statuses", apitest.CountStatuses(replies), map[int]int{204: 10})
	actions := map[any]int{}
	for _, line := range apitest.Items[M](d.Get(d.At("audit"))) {
		actions[line["action"]]++
	}
	apitest.Want(t, "times revoked", actions["pass_revoked"], 1)

	table.Get(b.At()).Problem(401, "unauthenticated")
	server.Anonymous().Post("/sessions", M{"code": pass.Code}).Problem(401, "bad_credentials")
	apitest.Want(t, "passes", apitest.Items[access.Pass](d.Get(d.At("passes"))), []any{})
	apitest.Want(t, "who entered the turn", b.Log()[0].Actor, access.Actor{Role: "scorekeeper", ID: &pass.ID, Tables: []int{1}})
}
