// This package tests the projector, the public page, the printables and the
// API reference in a real browser, against the real server.
package room_test

import (
	"os"
	"testing"

	"contig/internal/testkit/browsertest"
)

func TestMain(m *testing.M) { os.Exit(browsertest.Main(m)) }
