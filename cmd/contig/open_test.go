//go:build unix

package main

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"contig/internal/testkit/pgtest"
)

func TestWithNoArgumentsItServesAndOpensTheSetUpPage(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	opened := filepath.Join(dir, "opened")
	must(t, syscall.Mkfifo(opened, 0o600))
	for _, opener := range []string{"xdg-open", "open"} {
		// Links, because a script that was just written may be "busy" while another test forks.
		script, err := filepath.Abs(filepath.Join("testdata", "opener.sh"))
		must(t, err)
		must(t, os.Symlink(script, filepath.Join(dir, opener)))
	}
	server := start(t, program(t, env{"DATABASE_URL=" + pgtest.URL(t), "PATH=" + dir, "OPENED=" + opened}))
	url, err := os.ReadFile(opened)
	must(t, err)
	if want := server.printed(`(\S+#setup=\w+)`); strings.TrimSpace(string(url)) != want {
		t.Errorf("the browser was sent to %s, want %s", url, want)
	}
}
