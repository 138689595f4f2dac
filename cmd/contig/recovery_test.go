//go:build unix

package main

import (
	"archive/zip"
	"bytes"
	"errors"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"contig/internal/game/play"
	"contig/internal/httpapi"
	"contig/internal/machine/backup"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
)

// stoppedDay is a data folder whose server has stopped after one turn, leaving a backup.
type stoppedDay struct {
	t        *testing.T
	settings env
	dir      string
	token    string
	game     play.Game
}

func newStoppedDay(t *testing.T) stoppedDay {
	d := stoppedDay{t: t}
	d.settings, d.dir = privateData(t)
	server := serve(t, d.settings)
	desk := server.admin()
	d.token, d.game = desk.Token, playOneTurn(t, desk)
	server.signal(syscall.SIGTERM).expect(t, 0)
	return d
}

// copyFor is the same day in another folder, which costs less than making a database.
func (d stoppedDay) copyFor(t *testing.T) stoppedDay {
	from := d.dir
	d.t = t
	d.settings, d.dir = privateData(t)
	must(t, exec.Command("cp", "-Rp", from+"/postgres", from+"/backups", d.dir).Run())
	return d
}

func (d stoppedDay) inCluster(name string) string {
	return filepath.Join(d.dir, "postgres/cluster", name)
}

func backupsIn(dir string) []string {
	found, _ := filepath.Glob(filepath.Join(dir, "contig-*.zip")) // the pattern is sound
	return found
}

func (d stoppedDay) newestBackup() string {
	return slices.Max(backupsIn(filepath.Join(d.dir, "backups")))
}

func (d stoppedDay) emptyControl() { must(d.t, os.Truncate(d.inCluster("global/pg_control"), 0)) }

// spoilPage changes the tournament's name in its table's file, as a failing disk might, so that the page fails its checksum.
func (d stoppedDay) spoilPage() {
	files, _ := filepath.Glob(d.inCluster("base/*/*")) // the pattern is sound
	for _, file := range files {
		content, err := os.ReadFile(file)
		if must(d.t, err); bytes.Contains(content, []byte("Spring")) {
			must(d.t, os.WriteFile(file, bytes.ReplaceAll(content, []byte("Spring"), []byte("Sprung")), 0o600))
		}
	}
}

// dropEmpty leaves out the empty folders or the empty files, as some ways of copying do.
func (d stoppedDay) dropEmpty(folders bool) {
	var paths []string
	must(d.t, filepath.Walk(d.inCluster(""), func(path string, info fs.FileInfo, err error) error {
		if err == nil && (folders && info.IsDir() || !folders && !info.IsDir() && info.Size() == 0) {
			paths = append(paths, path)
		}
		return err
	}))
	for _, path := range slices.Backward(paths) {
		_ = os.Remove(path) // it refuses a folder with anything in it
	}
}

func (d stoppedDay) wantTheTurn(server *running) {
	d.t.Helper()
	if got := readGame(server.as(d.token), d.game.ID); len(got.Turns) != 1 || got.Turns[0].ID != d.game.Turns[0].ID {
		d.t.Errorf("the game came back with the turns %+v", got.Turns)
	}
}

// wantSetAside counts the damaged clusters that are kept, with their tables.
func (d stoppedDay) wantSetAside(want int) {
	d.t.Helper()
	if kept, _ := filepath.Glob(filepath.Join(d.dir, "damaged-*/postgres/cluster/base")); len(kept) != want {
		d.t.Errorf("want %d set aside, got %q", want, kept)
	}
}

// rescuer holds the code of the link that the server printed.
func (s *running) rescuer() *apitest.Client { return s.as(s.printed(`/recovery#code=(\w+)`)) }

type diagnosis struct {
	Fault  string
	Backup *struct {
		Path  string
		Stray bool
	}
	Skipped int
}

func (s *running) diagnosis() diagnosis {
	return apitest.As[diagnosis](s.rescuer().Get("/recovery"), http.StatusOK)
}

func (s *running) waitUntilReady() {
	s.t.Helper()
	browsertest.Eventually(s.t, "the server to be ready", func() bool {
		response, err := http.Get(s.url + "/readyz")
		return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
	})
}

func noticeCodes(desk *apitest.Client) (codes []string) {
	for _, notice := range apitest.As[httpapi.ServerStatus](desk.Get("/status"), http.StatusOK).Notices {
		codes = append(codes, notice.Code)
	}
	return codes
}

func TestADamagedDataFolder(t *testing.T) {
	t.Parallel()
	whole := newStoppedDay(t)
	try := func(name string, test func(*testing.T, stoppedDay)) {
		t.Run(name, func(t *testing.T) { t.Parallel(); test(t, whole.copyFor(t)) })
	}

	for _, c := range []struct {
		name, fault string
		setAside    int
		damage      func(stoppedDay)
	}{
		{"pg_control emptied", "damaged", 1, stoppedDay.emptyControl},
		{"empty files dropped", "damaged", 1, func(d stoppedDay) { d.dropEmpty(false) }},
		{"postgres gone", "missing", 0, func(d stoppedDay) { must(d.t, os.RemoveAll(filepath.Join(d.dir, "postgres"))) }},
		// Contig downloads no Postgres so old.
		{"version gone", "version_gone", 1, func(d stoppedDay) { must(d.t, os.WriteFile(d.inCluster("PG_VERSION"), []byte("9\n"), 0o600)) }},
	} {
		try(c.name+" is restored once by two clicks", func(t *testing.T, d stoppedDay) {
			c.damage(d)
			server := serve(t, d.settings)
			if got := server.diagnosis(); got.Fault != c.fault || got.Backup == nil || got.Backup.Path != d.newestBackup() {
				t.Fatalf("the page is told %+v", got)
			}
			var clicks sync.WaitGroup
			for range 2 {
				clicks.Go(func() { server.rescuer().Post("/recovery/restore", nil).Expect(http.StatusOK) })
			}
			clicks.Wait()
			server.waitUntilReady()
			d.wantTheTurn(server)
			d.wantSetAside(c.setAside)
			server.rescuer().Post("/recovery/restore", nil).Expect(http.StatusNotFound)
			server.signal(syscall.SIGTERM).expect(t, 0)
		})
		try(c.name+" is restored by the command", func(t *testing.T, d stoppedDay) {
			if c.damage(d); c.setAside > 0 {
				run(t, d.settings, "", "restore", d.newestBackup()).expect(t, exitFailed, "left as it is", "--force")
			}
			run(t, d.settings, "", "restore", d.newestBackup(), "--force").expect(t, 0, "1 game")
			d.wantTheTurn(serve(t, d.settings))
			d.wantSetAside(c.setAside)
		})
	}

	try("empty folders are mended with no backup", func(t *testing.T, d stoppedDay) {
		d.dropEmpty(true)
		must(t, os.RemoveAll(filepath.Join(d.dir, "backups")))
		server := serve(t, d.settings)
		server.printed(`(nothing was lost)`)
		d.wantTheTurn(server)
		playOneTurn(t, server.as(d.token))
		if got := noticeCodes(server.as(d.token)); !slices.Contains(got, "data_mended") {
			t.Errorf("the desk is told %q", got)
		}
		// Stopping writes a checkpoint, which needs folders that starting does not.
		server.signal(syscall.SIGTERM).expect(t, 0)
		if log, _ := os.ReadFile(filepath.Join(d.dir, "postgres/postgres.log")); strings.Contains(string(log), "No such file") {
			t.Errorf("Postgres still lacks something:\n%s", log)
		}
	})

	try("the command keeps data that lacked only folders", func(t *testing.T, d stoppedDay) {
		d.dropEmpty(true)
		said := run(t, d.settings, "", "restore", d.newestBackup(), "--force").expect(t, 0).stdout
		run(t, nil, "", "verify", "--data", group(t, `kept in (.*)\.`, said)).expect(t, 0, "1 game", "no differences")
	})

	try("a backup that will not load changes nothing, and is passed over", func(t *testing.T, d stoppedDay) {
		d.emptyControl()
		cutShort, unsound := filepath.Join(d.dir, "backups", backup.Name(time.Now().Add(2*time.Hour))), filepath.Join(d.dir, "backups", backup.Name(time.Now().Add(time.Hour)))
		writeUnsound(t, d.newestBackup(), unsound)
		must(t, os.WriteFile(cutShort, []byte("PK"), 0o600))
		run(t, d.settings, "", "restore", unsound, "--force").expect(t, exitFailed, "nothing was changed")
		d.wantSetAside(0)

		server := serve(t, d.settings)
		if got := server.diagnosis(); got.Skipped != 1 {
			t.Errorf("the page is told %+v", got)
		}
		server.rescuer().Post("/recovery/restore", nil).Expect(http.StatusOK)
		server.waitUntilReady()
		d.wantTheTurn(server)
	})

	try("only the link works, and only on this computer", func(t *testing.T, d stoppedDay) {
		d.emptyControl()
		server := serve(t, d.settings)
		for _, step := range []string{"restore", "start-empty", "open-anyway", "retry"} {
			server.as("").Post("/recovery/"+step, nil).Problem(http.StatusForbidden, "forbidden")
			server.as(d.token).Post("/recovery/"+step, nil).Problem(http.StatusForbidden, "forbidden")
			server.rescuer().Request("POST", "/api/v1/recovery/"+step, http.Header{"X-Forwarded-For": {"192.0.2.7"}}, nil).Problem(http.StatusServiceUnavailable, "unavailable")
		}
		turn := server.as(d.token).Post(apitest.Path("/games", d.game.ID, "turns"), apitest.M{"pass": true})
		if turn.Problem(http.StatusServiceUnavailable, "unavailable"); turn.Header.Get("Retry-After") == "" {
			t.Error("a tablet is not told to try again")
		}
		for path, status := range map[string]int{"/healthz": 200, "/score": 200, "/readyz": 503, "/": 503, "/public/abc": 503} {
			server.as("").Request("GET", path, nil, nil).Expect(status)
		}
		server.signal(syscall.SIGTERM).expect(t, 0)
		d.wantSetAside(0)
	})

	try("data that was put right meanwhile is not replaced", func(t *testing.T, d stoppedDay) {
		control := d.inCluster("global/pg_control")
		must(t, os.Rename(control, control+".away"))
		server := serve(t, d.settings)
		must(t, os.Rename(control+".away", control))
		server.rescuer().Post("/recovery/restore", nil).Expect(http.StatusOK)
		server.waitUntilReady()
		d.wantTheTurn(server)
		d.wantSetAside(0)
	})

	try("with no backup it can start empty", func(t *testing.T, d stoppedDay) {
		d.emptyControl()
		must(t, os.RemoveAll(filepath.Join(d.dir, "backups")))
		server := serve(t, d.settings)
		server.rescuer().Post("/recovery/restore", nil).Expect(http.StatusServiceUnavailable)
		server.rescuer().Post("/recovery/start-empty", nil).Expect(http.StatusOK)
		server.waitUntilReady()
		playOneTurn(t, server.admin())
		d.wantSetAside(1)
	})

	try("a spoiled page is restored, by the page or the command", func(t *testing.T, d stoppedDay) {
		d.spoilPage()
		byCommand := d.copyFor(t)
		server := serve(t, d.settings)
		server.rescuer().Post("/recovery/restore", nil).Expect(http.StatusOK)
		server.waitUntilReady()
		d.wantTheTurn(server)
		d.wantSetAside(1)
		run(t, byCommand.settings, "", "restore", byCommand.newestBackup(), "--force").expect(t, 0, "1 game")
		byCommand.wantSetAside(1)
	})

	try("a spoiled page can be opened anyway", func(t *testing.T, d stoppedDay) {
		d.spoilPage()
		server := serve(t, d.settings)
		page := browsertest.Start(t).Open(server.url+"/recovery#code="+server.rescuer().Token, browsertest.Laptop)
		page.WaitText("There is a good backup", strconv.Itoa(time.Now().Year()))
		page.Click("Open it anyway")
		page.Check("recovery-open-anyway")
		page.DoubleTap("Open it")
		page.WaitText("Sign in")
		notices := apitest.As[httpapi.ServerStatus](server.admin().Post("/backups", apitest.M{}), http.StatusOK).Notices
		if said := apitest.Encode(t, notices); !strings.Contains(said, "start it again") {
			t.Errorf("the desk is told %s", said)
		}
		d.wantSetAside(0)
	})

	try("a backup that was cut short does not spoil its twin on the stick", func(t *testing.T, d stoppedDay) {
		d.emptyControl()
		stick, newest := t.TempDir(), d.newestBackup()
		must(t, exec.Command("cp", newest, stick).Run())
		must(t, os.Truncate(newest, 500))
		server := serve(t, d.settings, "--second-backup-folder", stick)
		server.rescuer().Post("/recovery/restore", nil).Expect(http.StatusOK)
		server.waitUntilReady()
		browsertest.Eventually(t, "a look at the stick", func() bool {
			return apitest.As[httpapi.ServerStatus](server.as(d.token).Get("/status"), http.StatusOK).Backups.Second.SameDisk
		})
		if _, err := (backup.Found{Path: filepath.Join(stick, filepath.Base(newest))}).Check(); err != nil {
			t.Error(err)
		}
	})

	try("starting empty keeps last year's backups", func(t *testing.T, d stoppedDay) {
		must(t, os.RemoveAll(filepath.Join(d.dir, "postgres")))
		stick, name := t.TempDir(), backup.Name(time.Now().AddDate(-1, 0, 0))
		old := []string{filepath.Join(d.dir, "backups", name), filepath.Join(stick, name)}
		for _, path := range old {
			must(t, exec.Command("cp", d.newestBackup(), path).Run())
		}
		server := serve(t, d.settings, "--second-backup-folder", stick)
		server.rescuer().Post("/recovery/start-empty", nil).Expect(http.StatusOK)
		server.waitUntilReady()
		server.admin().Organize(nil, 4).Seat(1)
		waitForBackup(t, stick, "games", 2)
		server.signal(syscall.SIGTERM).expect(t, 0)
		for _, path := range old {
			if _, err := os.Stat(path); err != nil {
				t.Error(err)
			}
		}
	})

	try("in a browser", func(t *testing.T, d stoppedDay) {
		d.emptyControl()
		stick := filepath.Join(t.TempDir(), "stick")
		must(t, exec.Command("mv", filepath.Join(d.dir, "backups"), stick+".out").Run())
		server := serve(t, d.settings, "--second-backup-folder", stick)

		phone := browsertest.NewNetwork(t, server.url)
		proxy := browsertest.Proxy(t, server.url)
		phone.Serve(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			r.Header.Set("X-Real-Ip", "192.0.2.7")
			proxy.ServeHTTP(w, r)
		}))
		other := browsertest.Start(t).Open(phone.URL+"/check-in", browsertest.Phone)
		other.WaitText("Please wait")
		other.Check("recovery-wait")

		page := browsertest.Start(t).Open(server.url+"/desk#token="+d.token, browsertest.Laptop)
		page.WaitText("data is damaged", "open the link")
		page.Check("recovery-without-link")
		page.Go(server.url + "/recovery#code=" + server.rescuer().Token)
		page.WaitText("No good backup was found", stick)
		page.Check("recovery-no-backup")
		page.Click("Look again")
		page.WaitText("still cannot open")

		must(t, os.Rename(stick+".out", stick))
		page.Click("Look again")
		page.WaitText("There is a good backup", "1 tournament and 1 game")
		page.Reload()
		page.WaitText("There is a good backup")
		page.Check("recovery-offer")
		page.DoubleTap("Restore this backup")
		page.Reload()
		page.WaitText("Sign in")
		page.Fill("E-mail", apitest.AdminEmail)
		page.Fill("Password", apitest.Password)
		page.Click("Sign in")
		page.WaitText("Contig restored the backup of", "Spring")
		page.Check("desk-restored")
		page.Click("Got it")
		page.WaitGone("Contig restored the backup of")
		other.WaitText("Check children in")
		d.wantSetAside(1)
	})
}

// writeUnsound copies a backup but for the rows of its games. Its checksums are right, and only loading shows the fault.
func writeUnsound(t *testing.T, from, to string) {
	t.Helper()
	good, err := zip.OpenReader(from)
	must(t, err)
	file, err := os.Create(to)
	must(t, err)
	bad := zip.NewWriter(file)
	for _, part := range good.File {
		if part.Name == "tables/games.tsv" {
			_, err = bad.Create(part.Name)
		} else {
			err = bad.Copy(part)
		}
		must(t, err)
	}
	must(t, errors.Join(bad.Close(), file.Close(), good.Close()))
}
