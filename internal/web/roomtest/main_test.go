// Package roomtest tests the projector, the public page, the printables and the
// API reference in a real browser, against the real server.
package roomtest

import (
	"os"
	"testing"

	"contig/internal/pgtest"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }
