package httpapi_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"contig/internal/testkit/apitest"
)

// secrets lists every code and link in the database. It finds them by their columns' names, so that a new table's are among them.
func (w *world) secrets(t *testing.T) []string {
	rows, _ := w.server.DB.Pool().Query(t.Context(), `
		SELECT format('SELECT %I FROM %I WHERE %1$I <> ''''', column_name, table_name) FROM information_schema.columns
		WHERE table_schema = 'public' AND data_type = 'text' AND column_name ~ '(^|_)(code|slug|token|secret|hash)$'`)
	selects, err := pgx.CollectRows(rows, pgx.RowTo[string])
	apitest.NoError(t, err)
	// Four digits turn up anywhere, so a PIN counts only as a whole JSON string.
	rows, _ = w.server.DB.Pool().Query(t.Context(), strings.Join(append(selects, `SELECT '"' || pin || '"' FROM judge_pins`), " UNION "))
	secrets, err := pgx.CollectRows(rows, pgx.RowTo[string])
	apitest.NoError(t, err)
	return secrets
}

func TestAReadOnlyKeyChangesNothingAndGetsNoSecret(t *testing.T) {
	withSecrets := []string{
		"GET /backup", "GET /practice-links", "GET /tournaments/{id}/passes", "GET /tournaments/{id}/judge-pin",
		"GET /tournaments/{id}/public-link", "GET /tournaments/{id}/schools",
	}
	w := newWorld(t)
	owners, _ := w.server.Program(w.Client, true)
	admins, _ := w.server.Program(w.admin, true)
	w.walk(t, func(t *testing.T, v visit) {
		if v.who == everyone {
			return // it ignores the token
		}
		if !strings.HasPrefix(v.route, "GET ") || slices.Contains(withSecrets, v.route) {
			v.send(t, owners, v.body).Problem(403, "forbidden")
			v.send(t, admins, v.body).Problem(403, "forbidden")
			return
		}
		own := owners
		if v.by == w.admin {
			own = admins
		}
		replies := slices.Concat(v.send(t, own, nil).Expect(200).Body, v.send(t, admins, nil).Body)
		for _, secret := range w.secrets(t) {
			if bytes.Contains(replies, []byte(secret)) {
				t.Errorf("the reply has the secret %s", secret)
			}
		}
	})
}

func TestAKeyDoesAllThatItsAccountDoesButTakeItOver(t *testing.T) {
	forPeople := []string{"POST /api-keys", "PUT /accounts/current/password", "PATCH /accounts/{id}", "DELETE /sessions/current",
		"POST /invitations", "POST /stop", "PUT /backups/second-folder"}
	w := newWorld(t)
	owners, _ := w.server.Program(w.Client, false)
	admins, _ := w.server.Program(w.admin, false)
	w.walk(t, func(t *testing.T, v visit) {
		key := owners
		if v.by == w.admin {
			key = admins
		}
		switch {
		case v.who == everyone || v.who == tablets:
		case slices.Contains(forPeople, v.route):
			apitest.WantWords(t, v.send(t, key, v.body).Problem(403, "forbidden"), "API key")
		default:
			if !strings.HasPrefix(v.route, "GET ") {
				defer w.server.Rewind(t)()
			}
			if reply := v.send(t, key, v.body); reply.Status >= 300 {
				t.Errorf("got %d: %s", reply.Status, reply.Body)
			}
		}
	})
}
