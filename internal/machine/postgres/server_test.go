package postgres

import (
	"slices"
	"testing"
)

func TestACommitWaitsForTheDriveOnEverySystem(t *testing.T) {
	for system, want := range map[string][]string{
		"darwin":  {"wal_sync_method=fsync_writethrough"},
		"windows": {"wal_sync_method=fsync"}, // Postgres 17 would refuse to start with fsync_writethrough
		"linux":   nil,                       // the default, fdatasync, flushes the cache there
	} {
		if got := flushSettings(system); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", system, got, want)
		}
	}
}
