package access_test

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/httpapi"
	"contig/internal/testkit/apitest"
)

// secondServer shares a database, and has no heartbeat that could end a stream.
func secondServer(t *testing.T, first *apitest.Server) *apitest.Server {
	return apitest.StartOn(t, first.DatabaseURL, func(c *httpapi.Config) { c.Heartbeat = time.Hour })
}

// listen opens a tournament's event stream, and returns a check that the server ends it.
func listen(t *testing.T, c *apitest.Client, tournament uuid.UUID) (ends func()) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, apitest.Path(c.URL, "api/v1/tournaments", tournament, "events"), nil)
	apitest.NoError(t, err)
	request.Header.Set("Authorization", "Bearer "+c.Token)
	response, err := http.DefaultClient.Do(request)
	apitest.NoError(t, err)
	t.Cleanup(func() { _ = response.Body.Close() })
	events := bufio.NewReader(response.Body)
	first, _ := events.ReadString('\n')
	apitest.Want(t, "the stream's first line", first, "event: changed\n")
	return func() {
		t.Helper()
		_, err := io.Copy(io.Discard, events)
		apitest.NoError(t, err)
	}
}

// playOn sends two turns, so that the server remembers both the token and the game.
func playOn(c *apitest.Client, game uuid.UUID) {
	c.BoardOf(game).Enter("turns", apitest.PassTurn())
	c.BoardOf(game).Enter("turns", apitest.Claim(14))
}

func TestAKeyLastsUntilItIsRevoked(t *testing.T) {
	server, admin := apitest.Serve(t)
	program, key := server.Program(admin, false)
	apitest.Want(t, "last used", apitest.Items[access.APIKey](admin.Get("/api-keys"))[0].LastSeenAt == nil, true)
	admin.Put("/accounts/current/password", M{"password": apitest.Password, "new_password": apitest.Password}).Expect(204)
	server.Advance(20 * 365 * 24 * time.Hour)
	admin = server.Admin() // which drops the sessions that have expired

	me := apitest.As[access.Identity](program.Get("/sessions/current"), 200)
	apitest.Want(t, "who", []any{me.Account.Email, me.Key.ID, me.Key.LastSeenAt != nil}, []any{apitest.AdminEmail, key.ID, true})
	var sessions int
	var stored string
	apitest.NoError(t, server.DB.Pool().QueryRow(t.Context(),
		"SELECT k::text || encode(token_hash, 'escape'), (SELECT count(*) FROM sessions WHERE key_id = k.id) FROM api_keys k").Scan(&stored, &sessions))
	apitest.Want(t, "sessions, which the quick way of a turn needs", sessions, 1)
	apitest.Want(t, "the token is kept", strings.Contains(stored+string(admin.Get("/api-keys").Body), program.Token), false)
	apitest.Want(t, "another's keys", len(apitest.Items[access.APIKey](server.Organizer("other@example.org").Get("/api-keys"))), 0)

	admin.Delete(apitest.Path("/api-keys", key.ID)).Expect(204)
	apitest.WantWords(t, program.Get("/tournaments").Problem(401, "unauthenticated"), "revoked")
	apitest.Want(t, "keys left", len(apitest.Items[access.APIKey](admin.Get("/api-keys"))), 0)
}

func TestKeysHaveNamesAndALimit(t *testing.T) {
	server, admin := apitest.Serve(t)
	admin.Post("/api-keys", M{"name": " "}).Problem(422, "invalid_input")
	for range 100 {
		server.Program(admin, true)
	}
	admin.Post("/api-keys", M{"name": "One more"}).Problem(422, "limit_reached")
}

func TestRevokingAKeyStopsItsTurnsAndStreamsOnEveryServer(t *testing.T) {
	server, admin := apitest.Serve(t)
	d, board := admin.OnlyTable(nil)
	program, key := server.Program(admin, false)
	program = secondServer(t, server).As(program.Token)
	playOn(program, board.ID)
	ends := listen(t, program, d.ID)
	revoke := func() { admin.Delete(apitest.Path("/api-keys", key.ID)).Expect(204) }
	revoke()
	ends()

	// With no stream open, only the turn itself can find that the remembered key has gone.
	first := program
	program, key = server.Program(admin, false)
	program.URL = first.URL
	program.BoardOf(board.ID).Enter("turns", apitest.Claim(9))
	revoke()
	defer server.Unchanged(t)()
	program.Post(board.At("turns"), apitest.PassTurn()).Problem(401, "unauthenticated")
}
