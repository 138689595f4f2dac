package store_test

import (
	"context"
	"os"
	"testing"

	"github.com/google/uuid"

	"contig/internal/store"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/load"
	"contig/internal/testkit/pgtest"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

// On the morning of an import, Postgres has no statistics.
func TestSmallReadsStaySmallWithNoStatistics(t *testing.T) {
	const children, mostRows = 2000, 1500
	server, admin := apitest.Serve(t)
	ctx := t.Context()
	for _, table := range []string{"players", "games", "seats"} {
		_, err := server.DB.Pool().Exec(ctx, "ALTER TABLE "+table+" SET (autovacuum_enabled = off)")
		apitest.NoError(t, err)
	}
	desk := admin.Organize(nil, 0)
	desk.Enroll(string(load.Roster(children, 20)))
	games := []uuid.UUID{desk.Seat(1).Games[0].ID}
	desk.Seat(2)

	_, err := server.DB.Pool().Exec(ctx, `INSERT INTO players (id, position, child_id, placed_by_hand, name, family, import_key, status, extra_seconds, missed_rounds, hidden)
		SELECT gen_random_uuid(), 1, gen_random_uuid(), false, 'Robin', '', '', 'registered', 0, '{}', false FROM generate_series(1, 80000)`)
	apitest.NoError(t, err)

	for name, c := range map[string]struct {
		in   func(context.Context, func(*store.Queries) error) error
		read func(*store.Queries) (int, error)
	}{
		"a game's seats":    {server.DB.Read, func(q *store.Queries) (int, error) { return count(q.Seats(ctx, games)) }},
		"their next tables": {server.DB.Read, func(q *store.Queries) (int, error) { return count(q.NextTables(ctx, games)) }},
		"a page of children": {server.DB.ReadFew, func(q *store.Queries) (int, error) {
			return count(q.NearChildIDs(ctx, store.NearChildIDsParams{Admin: true, PageSize: 10, Reach: 500}))
		}},
	} {
		apitest.NoError(t, c.in(ctx, func(q *store.Queries) error {
			rowsRead := func() (n int) {
				const sum = "SELECT sum(seq_tup_read + idx_tup_fetch)::integer FROM pg_stat_xact_user_tables"
				apitest.NoError(t, q.Raw().QueryRow(ctx, sum).Scan(&n))
				return n
			}
			before := rowsRead()
			found, err := c.read(q)
			if read := rowsRead() - before; found == 0 || read < found || read > mostRows {
				t.Errorf("%s: Postgres read %d rows to find %d", name, read, found)
			}
			return err
		}))
	}
}

func count[T any](rows []T, err error) (int, error) { return len(rows), err }
