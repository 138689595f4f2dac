package apitest

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
)

// Unchanged notes what every table holds, and returns a check that they still
// hold it. When a pass was last seen is left out, since any call may move that.
func (s *Server) Unchanged(t testing.TB) (check func()) {
	t.Helper()
	rows, _ := s.DB.Pool().Query(t.Context(), `
		SELECT format('SELECT %L, coalesce(md5(string_agg(r::text, '','' ORDER BY r::text)), '''') FROM (SELECT %s FROM %I) r',
		              c.relname, string_agg(quote_ident(a.attname), ', '), c.relname)
		FROM pg_class c JOIN pg_attribute a ON a.attrelid = c.oid
		WHERE c.relnamespace = 'public'::regnamespace AND c.relkind = 'r' AND a.attnum > 0 AND NOT a.attisdropped AND a.attname <> 'last_seen_at'
		GROUP BY c.relname ORDER BY c.relname`)
	selects, err := pgx.CollectRows(rows, pgx.RowTo[string])
	must(t, err)
	dump := func() map[string]string {
		digests := map[string]string{}
		var table, digest string
		rows, _ := s.DB.Pool().Query(t.Context(), strings.Join(selects, " UNION ALL "))
		_, err := pgx.ForEachRow(rows, []any{&table, &digest}, func() error { digests[table] = digest; return nil })
		must(t, err)
		return digests
	}
	before := dump()
	return func() {
		t.Helper()
		changed := dump()
		maps.DeleteFunc(changed, func(table, digest string) bool { return before[table] == digest })
		for table := range changed {
			t.Errorf("the table %s changed", table)
		}
	}
}

// Rewind copies every table, and returns a function that puts the copies back.
func (s *Server) Rewind(t testing.TB) (rewind func()) {
	t.Helper()
	type table struct{ Name, Columns string }
	rows, _ := s.DB.Pool().Query(t.Context(), `
		SELECT quote_ident(c.relname), string_agg(quote_ident(a.attname), ', ') FROM pg_class c JOIN pg_attribute a ON a.attrelid = c.oid
		WHERE c.relnamespace = 'public'::regnamespace AND c.relkind = 'r' AND a.attnum > 0 AND NOT a.attisdropped AND a.attgenerated = '' GROUP BY 1`)
	tables, err := pgx.CollectRows(rows, pgx.RowToStructByPos[table])
	must(t, err)
	copies := make([]string, len(tables))
	var read, write pgx.Batch
	for i, table := range tables {
		read.Queue("SELECT coalesce(array_agg(r), '{}')::text FROM " + table.Name + " r").QueryRow(func(row pgx.Row) error { return row.Scan(&copies[i]) })
	}
	must(t, s.DB.Pool().SendBatch(t.Context(), &read).Close())
	return func() {
		t.Helper()
		write.Queue("SELECT set_config('session_replication_role', 'replica', true)") // no triggers or foreign keys
		for i, table := range tables {
			write.Queue("DELETE FROM " + table.Name)
			write.Queue(fmt.Sprintf("INSERT INTO %s (%s) OVERRIDING SYSTEM VALUE SELECT %[2]s FROM unnest($1::text::%[1]s[])", table.Name, table.Columns), copies[i])
		}
		must(t, s.DB.Pool().SendBatch(t.Context(), &write).Close())
	}
}
