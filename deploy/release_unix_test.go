//go:build unix

package deploy_test

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"contig/internal/testkit/apitest"
)

// pinnedStandIn writes a manifest whose Postgres only tells its version, and whose initdb fails with a known line.
func pinnedStandIn(t *testing.T, tamper bool) (manifest string) {
	t.Helper()
	for _, tool := range []string{"make", "curl", "jq"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skipf("it needs %s", tool)
		}
	}
	dir := t.TempDir()
	bin, packed := filepath.Join(dir, "postgresql", "bin"), filepath.Join(dir, "postgresql.tar.gz")
	apitest.NoError(t, os.MkdirAll(bin, 0o755))
	for name, script := range map[string]string{"postgres": "echo 'postgres (PostgreSQL) 17.1'", "initdb": "echo 'the packed initdb ran' >&2; exit 1"} {
		apitest.NoError(t, os.WriteFile(filepath.Join(bin, name), []byte("#!/bin/sh\n"+script+"\n"), 0o755))
	}
	apitest.NoError(t, exec.Command("tar", "-C", dir, "-czf", packed, "postgresql").Run())
	content := apitest.File(t, packed)
	if tamper {
		content = append(content, 0)
	}
	entries := apitest.M{}
	for _, target := range []string{"x86_64-unknown-linux-gnu", "aarch64-unknown-linux-gnu", "x86_64-apple-darwin", "aarch64-apple-darwin"} {
		entries["postgresql-17.9.0-"+target+".tar.gz"] = apitest.M{"url": "file:///superseded"}
		entries["postgresql-17.10.0-"+target+".tar.gz"] = apitest.M{"url": "file://" + packed, "sha256": fmt.Sprintf("%x", sha256.Sum256(content))}
	}
	manifest = filepath.Join(dir, "manifest.json")
	apitest.NoError(t, os.WriteFile(manifest, []byte(apitest.Encode(t, entries)), 0o644))
	return manifest
}

func TestMakeReleaseBuildsThePlatformAskedForWithItsPostgres(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds the real program")
	}
	out := t.TempDir()
	release := exec.Command("make", "-C", "..", "release")
	release.Env = append(os.Environ(), "PLATFORMS="+runtime.GOOS+"/"+runtime.GOARCH, "VERSION=v9", "RELEASE_DIR="+out,
		"POSTGRES=download", "POSTGRES_MANIFEST="+pinnedStandIn(t, false), "MAKEFLAGS=")
	if said, err := release.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, said)
	}
	name := "contig-v9-" + runtime.GOOS + "-" + runtime.GOARCH + ".tar.gz"
	built, err := filepath.Glob(filepath.Join(out, "*"))
	apitest.NoError(t, err)
	apitest.Want(t, "the files", built, []string{filepath.Join(out, "SHA256SUMS"), filepath.Join(out, name)})

	home := homeOfJose(t)
	folder := unpack(t, filepath.Join(out, name), home)
	if start := string(apitest.File(t, filepath.Join(folder, "Start here.txt"))); !strings.Contains(start, "Open Anyway") || strings.Contains(start, "](") {
		t.Errorf("the start page is not the plain text of docs/start.md:\n%s", start)
	}
	if said, _ := contig(folder, home, "serve").CombinedOutput(); !strings.Contains(string(said), "the packed initdb ran") {
		t.Errorf("the program did not choose the Postgres beside it: %s", said)
	}
}

func TestAPostgresWithAnotherChecksumIsNotPacked(t *testing.T) {
	into := filepath.Join(t.TempDir(), "postgres")
	fetch := exec.Command("./postgres.sh", "linux/amd64", into)
	fetch.Env = append(os.Environ(), "POSTGRES_MANIFEST="+pinnedStandIn(t, true))
	if said, err := fetch.CombinedOutput(); err == nil || !strings.Contains(string(said), "pinned SHA-256") {
		t.Errorf("got %v: %s", err, said)
	}
	if _, err := os.Stat(into); err == nil {
		t.Error("it was unpacked")
	}
}
