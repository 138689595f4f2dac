//go:build unix

package main

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"

	"contig/internal/access"
	"contig/internal/machine/postgres"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
	"contig/internal/testkit/pgtest"
)

// buildDir holds the program that the tests run.
var buildDir string

func TestMain(m *testing.M) {
	var err error
	if buildDir, err = os.MkdirTemp("", "contig-program-"); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	// The browser's Main would run none of the short tests.
	main := browsertest.Main
	if flag.Parse(); testing.Short() {
		main = pgtest.Main
	}
	status := main(m)
	_ = os.RemoveAll(buildDir)
	os.Exit(status)
}

var build = sync.OnceValues(func() ([]byte, error) {
	return exec.Command("go", "build", "-buildvcs=false", "-o", buildDir, ".").CombinedOutput()
})

// env is settings for the program, each NAME=value.
type env []string

var adminEnv = env{"CONTIG_ADMIN_EMAIL=" + apitest.AdminEmail, "CONTIG_ADMIN_PASSWORD=" + apitest.Password}

// program prepares the real binary. It inherits none of the developer's own
// settings, and has a data folder of its own unless it is given another.
func program(t *testing.T, settings env, args ...string) *exec.Cmd {
	t.Helper()
	if testing.Short() {
		t.Skip("it runs the real program")
	}
	if output, err := build(); err != nil {
		t.Fatalf("building: %v\n%s", err, output)
	}
	inherited := slices.DeleteFunc(os.Environ(), func(v string) bool {
		return strings.HasPrefix(v, "DATABASE_URL=") || strings.HasPrefix(v, "CONTIG_") && !strings.HasPrefix(v, "CONTIG_POSTGRES_BIN=")
	})
	cmd := exec.Command(filepath.Join(buildDir, "contig"), args...)
	cmd.Env = slices.Concat(inherited, env{"CONTIG_ADDR=127.0.0.1:0", "CONTIG_DATA=" + filepath.Join(t.TempDir(), "data")}, settings)
	return cmd
}

// result is how a command ended.
type result struct {
	stdout, stderr string
	status         int
}

func run(t *testing.T, settings env, stdin string, args ...string) result {
	t.Helper()
	cmd := program(t, settings, args...)
	var stdout, stderr strings.Builder
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(stdin), &stdout, &stderr
	err := cmd.Run()
	if _, exited := errors.AsType[*exec.ExitError](err); err != nil && !exited {
		t.Fatal(err)
	}
	return result{stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()}
}

// expect checks the exit status, and that a success printed each part, or that a failure's error has it.
func (r result) expect(t *testing.T, status int, parts ...string) result {
	t.Helper()
	said := r.stdout
	if status != 0 {
		said = r.stderr
	}
	if r.status != status || slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(said, part) }) {
		t.Fatalf("want status %d and %q, got status %d and:\n%s%s", status, parts, r.status, r.stdout, r.stderr)
	}
	return r
}

// running is a server that has printed its banner, or the link to its recovery page.
type running struct {
	t      *testing.T
	cmd    *exec.Cmd
	banner string
	url    string
	// wait returns once the server has ended, with all that it logged.
	wait func() result
}

func serve(t *testing.T, settings env, flags ...string) *running {
	t.Helper()
	return start(t, program(t, settings, append([]string{"serve"}, flags...)...))
}

func start(t *testing.T, cmd *exec.Cmd) *running {
	t.Helper()
	var stderr strings.Builder
	cmd.Stderr = &stderr
	stdout, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())

	s := &running{t: t, cmd: cmd}
	s.wait = sync.OnceValue(func() result {
		_ = cmd.Wait() // the status says how it went
		return result{s.banner, stderr.String(), cmd.ProcessState.ExitCode()}
	})
	t.Cleanup(func() { s.signal(syscall.SIGTERM) })
	for lines := bufio.NewScanner(stdout); lines.Scan(); {
		if s.banner += lines.Text() + "\n"; strings.Contains(lines.Text(), "Ctrl+C") {
			s.url = "http://127.0.0.1:" + s.printed(`http://localhost:(\d+)`)
			return s
		}
	}
	t.Fatalf("the server did not start: %+v", s.wait())
	return nil
}

// signal sends one, and waits for the server to end.
func (s *running) signal(signal os.Signal) result {
	_ = s.cmd.Process.Signal(signal) // it may have ended already
	return s.wait()
}

// printed is the pattern's group in the banner.
func (s *running) printed(pattern string) string {
	s.t.Helper()
	return group(s.t, pattern, s.banner)
}

func (s *running) as(token string) *apitest.Client {
	return &apitest.Client{T: s.t, URL: s.url, Token: token}
}

func (s *running) signIn(email, password string) *apitest.Client {
	s.t.Helper()
	reply := s.as("").Post("/sessions", apitest.M{"email": email, "password": password})
	return s.as(apitest.As[access.Session](reply, http.StatusCreated).Token)
}

func (s *running) admin() *apitest.Client { return s.signIn(apitest.AdminEmail, apitest.Password) }

// dataFolder is an empty one that Postgres's user can reach.
func dataFolder(t *testing.T) string {
	t.Helper()
	dir, err := postgres.TempDir("contig-data-")
	must(t, err)
	t.Cleanup(func() { must(t, os.RemoveAll(dir)) })
	return dir
}

func group(t *testing.T, pattern, text string) string {
	t.Helper()
	match := regexp.MustCompile(pattern).FindStringSubmatch(text)
	if match == nil {
		t.Fatalf("no %s in:\n%s", pattern, text)
	}
	return match[1]
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
