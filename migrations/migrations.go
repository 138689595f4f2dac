// Package migrations holds the database's schema as goose SQL. A released
// migration is never edited: a change is a new file.
package migrations

import "embed"

// FS holds every migration.
//
//go:embed *.sql
var FS embed.FS
