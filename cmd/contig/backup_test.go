//go:build unix

package main

import (
	"path/filepath"
	"testing"

	"github.com/jackc/pgx/v5"

	"contig/internal/machine/backup"
	"contig/internal/store"
	"contig/internal/testkit/pgtest"
)

func TestABackupBeforeAnUpgradeLeavesTheOldSchema(t *testing.T) {
	t.Parallel()
	url, path := pgtest.EmptyURL(t), filepath.Join(t.TempDir(), "before.zip")
	config, err := pgx.ParseConfig(url)
	must(t, err)
	must(t, store.MigrateTo(t.Context(), config, 1))
	run(t, env{"DATABASE_URL=" + url}, "", "backup", path).expect(t, 0)
	file, err := backup.Open(path)
	must(t, err)
	defer file.Close()
	if file.Schema != 1 {
		t.Errorf("the backup has schema %d", file.Schema)
	}
}
