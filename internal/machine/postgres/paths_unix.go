//go:build unix

package postgres

// On Unix a path is the same bytes to Postgres as to Go.

func pathForPostgres(path string) string { return path }

func pathFromPostgres(raw string) string { return raw }
