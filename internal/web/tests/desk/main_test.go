// This package tests the organizer's desk in a real browser, against the real server.
package desk_test

import (
	"os"
	"testing"

	"contig/internal/testkit/pgtest"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }
