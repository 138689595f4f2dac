// This package tests the organizer's desk in a real browser, against the real server.
package desk_test

import (
	"os"
	"testing"

	"contig/internal/testkit/browsertest"
)

func TestMain(m *testing.M) { os.Exit(browsertest.Main(m)) }
