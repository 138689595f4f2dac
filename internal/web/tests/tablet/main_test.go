// This package tests the scorekeeper's tablet in a real browser, against the real server.
package tablet_test

import (
	"os"
	"testing"

	"contig/internal/testkit/pgtest"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }
