package practice_test

import (
	"os"
	"testing"

	"contig/internal/testkit/apitest"
	"contig/internal/testkit/pgtest"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

type M = apitest.M
