// Package desktest tests the organizer's desk in a real browser, against the real server.
package desktest

import (
	"os"
	"testing"

	"contig/internal/pgtest"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }
