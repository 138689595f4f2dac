//go:build unix

package main

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"contig/internal/httpapi"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
	"contig/internal/testkit/pgtest"
)

// standIn puts a script of testdata first on the program's path, under each system's name for it.
// It returns the settings, and the file in which the script reports.
func standIn(t *testing.T, script, variable string, names ...string) (env, string) {
	t.Helper()
	dir := t.TempDir()
	path, err := filepath.Abs(filepath.Join("testdata", script))
	must(t, err)
	for _, name := range names {
		// Links, because a script that was just written may be "busy" while another test forks.
		must(t, os.Symlink(path, filepath.Join(dir, name)))
	}
	report := filepath.Join(dir, "report")
	return env{"PATH=" + dir + ":" + os.Getenv("PATH"), variable + "=" + report}, report
}

// withBrowser adds a browser to the settings. The function waits for the one page that it is asked to open.
func withBrowser(t *testing.T, settings env) (env, func() string) {
	t.Helper()
	browser, report := standIn(t, "opener.sh", "OPENED", "xdg-open", "open")
	return append(browser, settings...), func() string {
		t.Helper()
		var url []byte
		browsertest.Eventually(t, "a page to be opened", func() bool {
			url, _ = os.ReadFile(report) // missing until then
			return len(url) > 0
		})
		return strings.TrimSpace(string(url))
	}
}

// clickAgain starts the program with no arguments while it is running, and returns the page that it opens.
func clickAgain(t *testing.T, settings env) string {
	t.Helper()
	settings, opened := withBrowser(t, settings)
	run(t, settings, "").expect(t, 0, "Contig is already running")
	return opened()
}

func TestWithNoArgumentsItServesAndOpensTheSetUpPage(t *testing.T) {
	t.Parallel()
	settings, opened := withBrowser(t, env{"DATABASE_URL=" + pgtest.URL(t)})
	server := start(t, program(t, settings))
	if got, want := opened(), server.printed(`(\S+#setup=\w+)`); got != want {
		t.Errorf("the browser was sent to %s, want %s", got, want)
	}
}

func TestTwoDoubleClicksAtOnceMakeOneServerAndOpenIt(t *testing.T) {
	t.Parallel()
	dir := dataFolder(t)
	settings := env{"CONTIG_DATA=" + dir}
	second, opened := withBrowser(t, settings)
	impatient := program(t, second)
	var said strings.Builder
	impatient.Stdout = &said
	ended := make(chan error)
	go func() {
		browsertest.Eventually(t, "the first to begin", func() bool {
			_, err := os.Stat(filepath.Join(dir, "postgres"))
			return err == nil
		})
		ended <- impatient.Run()
	}()
	server := serve(t, settings)
	must(t, <-ended)
	if got, want := opened(), server.printed(`(\S+#setup=\w+)`); got != want || !strings.Contains(said.String(), want) {
		t.Errorf("the second opened %s and said %q, want %s", got, said.String(), want)
	}
	// A supervisor or a script that asks for a server must hear that it got none.
	run(t, settings, "", "serve").expect(t, exitFailed, "another Contig is using the data folder", server.printed(`running at (\S+)`))

	// What a killed server leaves behind is not taken for a running one.
	server.signal(syscall.SIGKILL)
	third, opened := withBrowser(t, settings)
	next := start(t, program(t, third))
	if got, want := opened(), next.printed(`(\S+#setup=\w+)`); got != want {
		t.Errorf("after a kill, the browser was sent to %s, want %s", got, want)
	}
}

func TestASecondDoubleClickOpensTheRecoveryPage(t *testing.T) {
	t.Parallel()
	day := newStoppedDay(t)
	day.emptyControl()
	server := serve(t, day.settings)
	if got, want := clickAgain(t, day.settings), server.printed(`(\S+/recovery#code=\w+)`); got != want {
		t.Errorf("it opened %s, want %s", got, want)
	}
}

// The test's browser opens only loopback's own address.
func (s *running) at(link string) string {
	return s.url + link[strings.Index(link, "/desk"):]
}

func TestALostPasswordIsResetAndTheServerStoppedWithNoTerminal(t *testing.T) {
	t.Parallel()
	settings, dir := privateData(t)
	server := serve(t, settings)
	earlier := server.admin()
	game := playOneTurn(t, earlier)
	earlier.Request("POST", "/api/v1/stop", http.Header{"X-Forwarded-For": {"192.0.2.7"}}, nil).Problem(http.StatusForbidden, "forbidden")

	page := browsertest.Start(t).Open(server.url+"/desk", browsertest.Laptop)
	page.Click("No account, or no password?")
	page.WaitText("double-click it again")
	page.Check("lost-password")
	if strings.Contains(page.Text(), "I forgot my password") {
		t.Error("being at the laptop's browser is enough for a reset")
	}
	link := server.at(clickAgain(t, settings))
	page.Go(link)
	page.WaitText("I forgot my password")
	page.Reload()
	page.Click("I forgot my password")
	page.WaitText(apitest.AdminEmail)
	page.Fill("New password", "a fresh board each round")
	page.Check("reset-password")
	page.DoubleTap("Save it and sign in")
	page.WaitText("Spring")
	earlier.Get("/tournaments").Problem(http.StatusUnauthorized, "unauthenticated")

	page.Click("Account")
	page.Click("Sign out")
	page.WaitText("Sign in to run")
	page.Go(link)
	page.Click("I forgot my password")
	page.WaitText("This link has been used")
	page.Click("Back to signing in")
	page.Fill("E-mail address", apitest.AdminEmail)
	page.Fill("Password", "a fresh board each round")
	page.Click("Sign in")

	page.Click("Account")
	page.Click("Stop Contig")
	page.WaitText("A round is under way")
	page.Check("stop-dialog")
	page.DoubleTap("Stop it now")
	page.WaitText("Contig has stopped")
	page.Check("stopped")
	server.wait().expect(t, 0)
	waitForBackup(t, filepath.Join(dir, "backups"), "entries", int64(len(game.Turns)))
}

func TestAHostedServerCannotBeStoppedFromTheDesk(t *testing.T) {
	t.Parallel()
	admin := serve(t, append(env{"DATABASE_URL=" + pgtest.URL(t)}, adminEnv...)).admin()
	admin.Post("/stop", nil).Problem(http.StatusForbidden, "forbidden")
	if got := apitest.As[httpapi.ServerStatus](admin.Get("/status"), http.StatusOK); got.CanStop || got.StaysAwake != nil {
		t.Errorf("its status is %+v", got)
	}
}

func TestAFailedStartWithNoWindowIsShownInTheBrowser(t *testing.T) {
	t.Parallel()
	settings, opened := withBrowser(t, env{"CONTIG_LOG_LEVEL=<b>loud</b>"})
	browser := browsertest.Start(t)
	cmd := program(t, settings)
	must(t, cmd.Start())
	page := browser.Open(opened(), browsertest.Laptop)
	if _ = cmd.Wait(); cmd.ProcessState.ExitCode() != exitFailed {
		t.Errorf("it ended with %v", cmd.ProcessState)
	}
	page.WaitText("Contig is not running", "<b>loud</b>")
	page.Check("failed-start")
}

func TestTheComputerIsKeptAwakeOnlyDuringPlay(t *testing.T) {
	t.Parallel()
	settings, _ := privateData(t)
	system, report := standIn(t, "awake.sh", "AWAKE", "systemd-inhibit", "caffeinate")
	isAwake := func() bool { _, err := os.Stat(report); return err == nil }
	maySleep := func() bool { return !isAwake() }
	server := serve(t, append(settings, system...))
	desk := server.admin().Organize(nil, 2)

	round := desk.Seat(1)
	desk.Post(desk.At("rounds", 1, "start"), nil).Expect(http.StatusOK)
	browsertest.Eventually(t, "a hold for round 1", isAwake)
	desk.ScoreOnPaper(round, nil)
	browsertest.Eventually(t, "its release", maySleep)

	desk.Seat(2)
	browsertest.Eventually(t, "a hold for round 2", isAwake)
	server.signal(syscall.SIGKILL)
	browsertest.Eventually(t, "its release after a kill", maySleep)
	serve(t, settings) // clears up after the killed one
}
