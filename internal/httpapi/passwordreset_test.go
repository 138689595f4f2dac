package httpapi_test

import (
	"net/http"
	"testing"
	"time"

	"contig/internal/machine/datafolder"
	"contig/internal/testkit/apitest"
)

func (w *world) resetCode() string {
	code, err := w.folder.NewResetCode(time.Now())
	apitest.NoError(w.T, err)
	return code
}

func TestOnlyAFreshCodeFromTheDataFolderResetsAPasswordAndOnlyOnce(t *testing.T) {
	w := newWorld(t)
	const password = "a fresh board each round"
	anyone := w.server.Anonymous()
	reset := func(code string) M { return M{"code": code, "email": ownerEmail, "new_password": password} }
	refused := func(code string, header http.Header) {
		t.Helper()
		defer w.server.Unchanged(t)()
		anyone.Request("POST", "/api/v1/password-resets", header, reset(code)).Problem(422, "bad_reset_code")
		anyone.Request("POST", "/api/v1/password-resets/accounts", header, M{"code": code}).Problem(422, "bad_reset_code")
	}
	refused("", nil) // every request here comes from the server's own computer
	old, err := w.folder.NewResetCode(time.Now().Add(-datafolder.ResetLife))
	apitest.NoError(t, err)
	refused(old, nil)
	replaced, code := w.resetCode(), w.resetCode()
	refused(replaced, nil)
	refused(code, http.Header{"X-Forwarded-For": {"192.0.2.7"}})

	anyone.Post("/password-resets", apitest.Merge(reset(code), M{"new_password": "short"})).Problem(422, "invalid_input")
	replies := apitest.AtOnce(4, func(int) apitest.Reply { return anyone.Post("/password-resets", reset(code)) })
	apitest.Want(t, "statuses", apitest.CountStatuses(replies), map[int]int{204: 1, 422: 3})

	w.Get("/tournaments").Problem(401, "unauthenticated")
	w.admin.Get("/tournaments").Expect(200)
	w.server.SignIn(M{"email": ownerEmail, "password": password})
}

func TestPlayIsUnderWayFromARoundsStartUntilItLapses(t *testing.T) {
	server, admin := apitest.Serve(t)
	want := func(when string, wanted bool) {
		t.Helper()
		got, err := server.Tournaments.PlayUnderWay(t.Context())
		apitest.NoError(t, err)
		apitest.Want(t, when, got, wanted)
	}
	desk := admin.Organize(nil, 4)
	round := desk.Seat(1)
	want("seated the night before", false)
	desk.Post(desk.At("rounds", 1, "start"), M{})
	want("started, on paper", true)
	server.Advance(3 * time.Hour)
	want("left for hours", false)
	admin.BoardOf(round.Games[0].ID).Enter("turns", apitest.PassTurn())
	want("a turn", true)
}
