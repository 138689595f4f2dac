// This package tests the scorekeeper's tablet in a real browser, against the real server.
package tablet_test

import (
	"os"
	"testing"

	"contig/internal/testkit/browsertest"
)

func TestMain(m *testing.M) { os.Exit(browsertest.Main(m)) }
