package httpapi_test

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
	server, admin := serve(t)
	anyone, code := server.Anonymous(), invite(admin)
	anyone.Post("/accounts", application("GUESSED", "new@example.org")).Problem(422, "bad_invitation")
	anyone.Post("/accounts", application(code, "ADMIN@example.org")).Problem(409, "email_taken")
	anyone.Post("/accounts", merge(application(code, "new@example.org"), M{"password": "short"})).Problem(422, "invalid_input")
	anyone.Post("/accounts", merge(application(code, "new@example.org"), M{"role": "admin"})).Problem(422, "invalid_input")
	anyone.Post("/accounts", application(code, "new\u200b@example.org")).Problem(422, "invalid_input")

	replies := atOnce(4, func(i int) apitest.Reply {
		return anyone.Post("/accounts", application(strings.ToLower(code), fmt.Sprint(strings.Repeat("n", 150), i, "@example.org")))
	})
	want(t, "statuses", countStatuses(replies), map[int]int{201: 1, 422: 3})
	accounts := apitest.Items[access.Account](admin.Get("/accounts"))
	want(t, "accounts, and the new one", []any{len(accounts), accounts[1].Role, accounts[1].Name}, []any{2, "organizer", strings.Repeat("n", 100)})

	code = invite(admin)
	server.Advance(14 * oneDay)
	anyone.Post("/accounts", application(code, "late@example.org")).Problem(422, "bad_invitation")
}

func TestSignInDoesNotSayWhichPartWasWrong(t *testing.T) {
	server, _ := serve(t)
	try := func(email, password string) apitest.Reply {
		return server.Anonymous().Post("/sessions", M{"email": email, "password": password})
	}
	want(t, "an unknown address", try("nobody@example.org", apitest.Password).Problem(401, "bad_credentials"),
		try(apitest.AdminEmail, "a wrong password").Problem(401, "bad_credentials"))
	try(apitest.AdminEmail, "").Problem(422, "invalid_input")
	try(" Admin@Example.org ", apitest.Password).Expect(201)
}

func TestSessionEndsAtSignOutOrAfterThirtyDays(t *testing.T) {
	server, admin := serve(t)
	other := server.Admin()
	other.Delete("/sessions/current").Expect(204)
	other.Get("/tournaments").Problem(401, "unauthenticated")
	server.Advance(30*oneDay - time.Hour)
	want(t, "who it is", apitest.As[access.Identity](admin.Get("/sessions/current"), 200).Account.Email, apitest.AdminEmail)
	server.Advance(time.Hour)
	admin.Get("/tournaments").Problem(401, "unauthenticated")
}

func TestNewPasswordEndsOtherSessions(t *testing.T) {
	server, admin := serve(t)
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
	server, admin := serve(t)
	d, b := onlyTable(admin, nil)
	table, pass := server.Scorekeeper(admin, d.id, 1)
	want(t, "the link", pass.URL, server.URL+"/score#code="+pass.Code)
	server.Advance(20 * oneDay)
	desk{table, d.id}.scoreOnPaper(d.round(1), nil)
	d.Post(d.at("finish"), nil).Expect(200)

	server.Advance(7*oneDay - time.Hour)
	typed := strings.NewReplacer("0", "o", "1", "l").Replace(strings.ToLower(pass.Code[:4] + " - " + pass.Code[4:]))
	late := board{server.SignIn(M{"code": typed}), b.id}
	late.hold("turns", claim(14, queued), "tournament_finished")
	table.Get(b.at()).Expect(200)

	server.Advance(time.Hour)
	table.Get(b.at()).Problem(401, "unauthenticated")
	late.Get(b.at()).Problem(401, "unauthenticated")
	server.Anonymous().Post("/sessions", M{"code": pass.Code}).Problem(401, "bad_credentials")

	d.Post(d.at("reopen"), nil).Expect(200)
	table.Get(b.at()).Expect(200)
}

func TestRevokedPassStopsAndItsEntriesStay(t *testing.T) {
	server, admin := serve(t)
	d, b := onlyTable(admin, nil)
	table, pass := server.Scorekeeper(admin, d.id, 1)
	board{table, b.id}.enter("turns", claim(14))
	replies := atOnce(10, func(int) apitest.Reply { return admin.Delete(apitest.Path("/passes", pass.ID)) })
	want(t, "statuses", countStatuses(replies), map[int]int{204: 10})
	actions := map[any]int{}
	for _, line := range apitest.Items[M](d.Get(d.at("audit"))) {
		actions[line["action"]]++
	}
	want(t, "times revoked", actions["pass_revoked"], 1)

	table.Get(b.at()).Problem(401, "unauthenticated")
	server.Anonymous().Post("/sessions", M{"code": pass.Code}).Problem(401, "bad_credentials")
	want(t, "passes", apitest.Items[access.Pass](d.Get(d.at("passes"))), []any{})
	want(t, "who entered the turn", b.log()[0].Actor, access.Actor{Role: "scorekeeper", ID: &pass.ID, Tables: []int{1}})
}
