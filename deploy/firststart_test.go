// Package deploy_test tries the release's scripts and archives.
package deploy_test

import (
	"archive/zip"
	"bufio"
	"flag"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"contig/internal/machine/postgres"
	"contig/internal/testkit/apitest"
)

var archive = flag.String("archive", "", "a release's archive for this system, with Postgres inside")

// Unlike the tests in cmd/contig, this one needs no signals, and so runs on Windows too.
func TestAFirstStartFromTheArchive(t *testing.T) {
	if *archive == "" {
		t.Skip("it needs -archive")
	}
	home := homeOfJose(t)
	folder := unpack(t, *archive, home)

	banner, kill := serve(t, folder, home)
	options, err := os.ReadFile(filepath.Join(home, "data", "postgres", "cluster", "postmaster.opts"))
	apitest.NoError(t, err)
	running, _, _ := strings.Cut(string(options), ` "-`)
	if !sameFile(running, filepath.Join(folder, "postgres", "bin", executable("postgres"))) {
		t.Errorf("%s is running, and not the archive's Postgres", running)
	}
	account := apitest.M{"email": "jose@example.org", "password": apitest.Password}
	setup := apitest.M{"invitation": find(t, `#setup=(\w+)`, banner)}
	client(t, banner).Post("/accounts", apitest.Merge(account, setup)).Expect(http.StatusCreated)
	if said, err := contig(folder, home, "user", "list").CombinedOutput(); err != nil || !strings.Contains(string(said), "jose@example.org") {
		t.Errorf("a command beside the running server failed (%v): %s", err, said)
	}

	// Closing the window is the usual way to stop, and may leave Postgres running.
	kill()
	banner, kill = serve(t, folder, home)
	client(t, banner).Post("/sessions", account).Expect(http.StatusCreated)
	kill()
	// This also stops whatever Postgres was left.
	if said, err := contig(folder, home, "verify").CombinedOutput(); err != nil {
		t.Errorf("verify failed (%v): %s", err, said)
	}
}

// homeOfJose is a folder that Postgres's user can reach, with a space and a letter beyond ASCII in its name.
func homeOfJose(t *testing.T) string {
	t.Helper()
	dir, err := postgres.TempDir("contig-home-")
	apitest.NoError(t, err)
	t.Cleanup(func() { apitest.NoError(t, os.RemoveAll(dir)) })
	home := filepath.Join(dir, "José Núñez")
	apitest.NoError(t, os.Mkdir(home, 0o755))
	return home
}

// unpack returns the archive's one folder.
func unpack(t *testing.T, archive, into string) string {
	t.Helper()
	name, zipped := strings.CutSuffix(filepath.Base(archive), ".zip")
	if zipped {
		files, err := zip.OpenReader(archive)
		apitest.NoError(t, err)
		defer files.Close()
		apitest.NoError(t, os.CopyFS(into, files))
	} else if said, err := exec.Command("tar", "-C", into, "-xzf", archive).CombinedOutput(); err != nil {
		t.Fatalf("tar: %v: %s", err, said)
	}
	return filepath.Join(into, strings.TrimSuffix(name, ".tar.gz"))
}

func executable(name string) string {
	if runtime.GOOS == "windows" {
		return name + ".exe"
	}
	return name
}

// contig prepares the archive's program, with none of the developer's own settings.
func contig(folder, home string, args ...string) *exec.Cmd {
	cmd := exec.Command(filepath.Join(folder, executable("contig")), args...)
	cmd.Env = append(slices.DeleteFunc(os.Environ(), func(v string) bool {
		return strings.HasPrefix(v, "CONTIG_") || strings.HasPrefix(v, "DATABASE_URL=")
	}), "CONTIG_ADDR=127.0.0.1:0", "CONTIG_DATA="+filepath.Join(home, "data"))
	return cmd
}

func serve(t *testing.T, folder, home string) (banner string, kill func()) {
	t.Helper()
	cmd := contig(folder, home, "serve")
	cmd.Stderr = os.Stderr
	stdout, err := cmd.StdoutPipe()
	apitest.NoError(t, err)
	apitest.NoError(t, cmd.Start())
	kill = sync.OnceFunc(func() {
		_ = cmd.Process.Kill() // it may have ended already
		_ = cmd.Wait()
	})
	t.Cleanup(kill)
	for lines := bufio.NewScanner(stdout); lines.Scan(); {
		if banner += lines.Text() + "\n"; strings.Contains(lines.Text(), "Ctrl+C") {
			return banner, kill
		}
	}
	t.Fatalf("the server did not start:\n%s", banner)
	return "", nil
}

func client(t *testing.T, banner string) *apitest.Client {
	return &apitest.Client{T: t, URL: "http://127.0.0.1:" + find(t, `http://localhost:(\d+)`, banner)}
}

func find(t *testing.T, pattern, text string) string {
	t.Helper()
	match := regexp.MustCompile(pattern).FindStringSubmatch(text)
	if match == nil {
		t.Fatalf("no %s in:\n%s", pattern, text)
	}
	return match[1]
}

func sameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}
