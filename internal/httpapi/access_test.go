package httpapi_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"contig/internal/access"
	"contig/internal/testkit/apitest"
)

// deadTokens must all be refused. The forged ones name the owner's real session.
func deadTokens(t *testing.T, w *world) map[string]string {
	key, err := w.server.DB.Queries().ServerKey(t.Context(), "jwt", []byte("unused"))
	apitest.NoError(t, err)
	var real jwt.RegisteredClaims
	_, _, err = jwt.NewParser().ParseUnverified(w.Token, &real)
	apitest.NoError(t, err)
	sign := func(method jwt.SigningMethod, key any, expires *jwt.NumericDate) string {
		token, err := jwt.NewWithClaims(method, jwt.RegisteredClaims{ID: real.ID, ExpiresAt: expires}).SignedString(key)
		apitest.NoError(t, err)
		return token
	}
	// Each forgery differs in one way from this token, which works.
	w.server.As(sign(jwt.SigningMethodHS256, key, real.ExpiresAt)).Get("/sessions/current").Expect(200)

	revoked, pass := w.server.Scorekeeper(w.Client, w.ID)
	w.Delete(apitest.Path("/passes", pass.ID)).Expect(204)
	turnedOff, link := w.server.Practiser(w.Client)
	w.Delete(apitest.Path("/practice-links", link.ID)).Expect(204)
	signedOut := w.server.Admin()
	signedOut.Delete("/sessions/current").Expect(204)
	revokedKey, apiKey := w.server.Program(w.Client, false)
	revokedKey.Get("/sessions/current").Expect(200)
	w.Delete(apitest.Path("/api-keys", apiKey.ID)).Expect(204)
	disabled := w.server.Organizer("disabled@example.org")
	disabledKey, _ := w.server.Program(disabled, false)
	w.admin.Patch(apitest.Path("/accounts", apitest.As[access.Identity](disabledKey.Get("/sessions/current"), 200).Account.ID), M{"disabled": true}).Expect(200)
	return map[string]string{
		"a revoked key":     revokedKey.Token,
		"disabled":          disabled.Token,
		"a disabled key":    disabledKey.Token,
		"no token":          "",
		"nonsense":          "not.a.token",
		"a revoked pass":    revoked.Token,
		"a revoked link":    turnedOff.Token,
		"signed out":        signedOut.Token,
		"expired":           sign(jwt.SigningMethodHS256, key, jwt.NewNumericDate(time.Now().Add(-time.Minute))),
		"no expiry":         sign(jwt.SigningMethodHS256, key, nil),
		"another key":       sign(jwt.SigningMethodHS256, access.RandomBytes(32), real.ExpiresAt),
		"another algorithm": sign(jwt.SigningMethodHS512, key, real.ExpiresAt),
		"no algorithm":      sign(jwt.SigningMethodNone, jwt.UnsafeAllowNoneSignatureType, real.ExpiresAt),
	}
}

func TestEveryRouteRefusesThoseItIsNotFor(t *testing.T) {
	// For another organizer, another tournament's pass, another table's pass, the table's own and a practice link. 0 may call.
	refusals := map[audience][5]int{
		signedIn:          {0, 0, 0, 0, 0},
		accounts:          {0, 403, 403, 403, 403},
		practisers:        {0, 403, 403, 403, 0},
		coaches:           {404, 403, 403, 403, 403},
		admins:            {403, 403, 403, 403, 403},
		owner:             {404, 404, 404, 404, 404},
		organizers:        {404, 404, 403, 403, 404},
		anyTable:          {404, 404, 0, 0, 404},
		ownTable:          {404, 404, 404, 0, 404},
		organizersOfTable: {404, 404, 404, 403, 404},
		tablets:           {403, 0, 0, 0, 403},
	}
	codes := map[int]string{403: "forbidden", 404: "not_found"}
	w := newWorld(t)
	dead := deadTokens(t, w)
	strangersKey, _ := w.server.Program(w.stranger, false)
	// All that the other two kinds of pass may call, besides the routes for any token.
	const events = "GET /tournaments/{id}/events"
	allowed := map[string][]string{
		"check_in": {events, "GET /tournaments/{id}/players", "POST /tournaments/{id}/players/check-in", "DELETE /players/{id}/check-in"},
		"display":  {events, "GET /tournaments/{id}", "GET /tournaments/{id}/standings", "GET /tournaments/{id}/sheets", "GET /tournaments/{id}/public-link"},
	}
	own, far := map[string]*apitest.Client{}, map[string]*apitest.Client{}
	for role := range allowed {
		own[role], far[role] = w.server.PassHolder(w.Client, w.ID, role), w.server.PassHolder(w.stranger, w.stranger.Organize(nil, 0).ID, role)
	}
	w.walk(t, func(t *testing.T, v visit) {
		apitest.Want(t, "the document says that it needs no token", len(v.op.Security) == 0, v.who == everyone)
		if v.who == everyone {
			return
		}
		for name, token := range dead {
			t.Run(name, func(t *testing.T) {
				reply := v.send(t, w.server.As(token), v.body)
				reply.Problem(401, "unauthenticated")
				apitest.Want(t, "challenge", reply.Header.Get("WWW-Authenticate"), "Bearer")
			})
		}
		for i, caller := range []*apitest.Client{w.stranger, w.farTable, w.table2, w.table1, w.club} {
			if status := refusals[v.who][i]; status != 0 {
				v.send(t, caller, v.body).Problem(status, codes[status])
			}
		}
		if status := refusals[v.who][0]; status != 0 {
			v.send(t, strangersKey, v.body).Problem(status, codes[status])
		}
		if v.who == signedIn {
			return
		}
		for role, routes := range allowed {
			// Another tournament's pass is refused as its scorekeepers are, and also where they are not.
			status := cmp.Or(refusals[v.who][1], 403)
			v.send(t, far[role], v.body).Problem(status, codes[status])
			if !slices.Contains(routes, v.route) {
				if status := v.send(t, own[role], v.body).Status; codes[status] == "" {
					t.Errorf("a %s pass got %d", role, status)
				}
			} else if strings.HasPrefix(v.route, "GET ") {
				v.send(t, own[role], v.body).Expect(200)
			}
		}
	})
}
