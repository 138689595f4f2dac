// Package scoretest tests the scorekeeper's tablet in a real browser, against the real server.
package scoretest

import (
	"os"
	"testing"

	"contig/internal/pgtest"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }
