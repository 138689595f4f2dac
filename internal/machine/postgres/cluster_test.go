package postgres

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestDataSurvivesARestart(t *testing.T) {
	t.Parallel()
	f := folder{filepath.Join(tempDir(t), "new", "data")}
	var progress strings.Builder
	first := startWith(t, Options{Dir: f.dir, Progress: &progress})
	award(t, first.URL())
	for setting, want := range map[string]string{"fsync": "on", "data_checksums": "on", "server_encoding": "UTF8", "timezone": "UTC"} {
		if got := ask(t, first.URL(), "SHOW "+setting); got != want {
			t.Errorf("%s is %q, want %q", setting, got, want)
		}
	}
	must(t, first.Stop())
	if isRunning(t, f) || exists(f.pidFilePath()) {
		t.Error("Postgres did not shut down cleanly")
	}
	if want := "Making a new database in " + f.dir + "\n"; !strings.HasSuffix(progress.String(), want) {
		t.Errorf("progress is %q, want %q", progress.String(), want)
	}
	select {
	case <-first.Done():
		t.Errorf("Stop closed Done: %v", first.Err())
	default:
	}

	second := start(t, f.dir)
	wantAward(t, second.URL())
	if got := ask(t, second.URL(), "SHOW fsync"); got != "off" {
		t.Errorf("a throw-away cluster has fsync %s", got)
	}
}

func TestOneOwnerAtATime(t *testing.T) {
	slow(t)
	t.Parallel()
	dir := tempDir(t)
	first := start(t, dir)
	award(t, first.URL())

	_, err := Start(t.Context(), Options{Dir: dir})
	if !errors.Is(err, ErrBusy) {
		t.Fatalf("a second Start gave %v, want ErrBusy", err)
	}
	wantError(t, err, dir)
	wantAward(t, first.URL())
}

func TestStartWaitsForTheLock(t *testing.T) {
	slow(t)
	t.Parallel()
	f := stoppedWithAward(t)
	lock := f.ownerLock()
	must(t, lock.Lock())
	ctx, cancel := context.WithTimeout(t.Context(), 5*pollInterval)
	defer cancel()
	if _, err := Start(ctx, Options{Dir: f.dir}); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("Start gave %v, want it to wait until its context ended", err)
	}
	must(t, lock.Unlock())
	wantAward(t, start(t, f.dir).URL())
}

func TestClusterOutlivesTheContextOfStart(t *testing.T) {
	slow(t)
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	cluster, err := Start(ctx, Options{Dir: tempDir(t), Throwaway: true})
	cancel()
	must(t, err)
	defer func() { must(t, cluster.Stop()) }()
	award(t, cluster.URL())
	wantAward(t, cluster.URL())
}

func TestAttach(t *testing.T) {
	t.Parallel()
	f := stoppedWithAward(t)

	alone, err := Attach(t.Context(), Options{Dir: f.dir})
	must(t, err)
	wantAward(t, alone.URL())
	must(t, alone.Stop())
	if isRunning(t, f) {
		t.Error("Stop left running a cluster that Attach started")
	}

	server := start(t, f.dir)
	guest, err := Attach(t.Context(), Options{Dir: f.dir})
	must(t, err)
	wantAward(t, guest.URL())
	must(t, guest.Stop())
	wantAward(t, server.URL())
}

func TestAttachMakesNothingInAFolderWithNoData(t *testing.T) {
	t.Parallel()
	empty := t.TempDir()
	for _, dir := range []string{empty, filepath.Join(empty, "mistyped")} {
		if _, err := Attach(t.Context(), Options{Dir: dir}); !errors.Is(err, ErrNoData) {
			t.Errorf("Attach(%s) gave %v, want ErrNoData", dir, err)
		}
	}
	if entries, _ := os.ReadDir(empty); len(entries) > 0 {
		t.Errorf("Attach made %v", entries)
	}
}

func TestDataThatCannotBeUsedIsLeftAlone(t *testing.T) {
	slow(t)
	t.Parallel()
	f := stoppedWithAward(t)
	versionFile := f.path(clusterFolder, "PG_VERSION")
	version, err := os.ReadFile(versionFile)
	must(t, err)

	for text, want := range map[string]string{"99\n": "Postgres 99", "": "holds no version"} {
		must(t, os.WriteFile(versionFile, []byte(text), 0o600))
		_, err = Start(t.Context(), Options{Dir: f.dir})
		wantError(t, err, want)
	}
	must(t, os.WriteFile(versionFile, version, 0o600))

	for file, want := range map[string]string{versionFile: "is missing", f.path(clusterFolder, "global", "pg_control"): "pg_control"} {
		must(t, os.Rename(file, file+".aside"))
		_, err = Start(t.Context(), Options{Dir: f.dir})
		wantError(t, err, want)
		must(t, os.Rename(file+".aside", file))
	}
	wantAward(t, start(t, f.dir).URL())
}

func TestAFileIsNotADataFolder(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "roster.csv")
	must(t, os.WriteFile(file, nil, 0o600))
	_, err := Start(t.Context(), Options{Dir: file})
	wantError(t, err, file+" is a file, not a folder")
}

func TestAwkwardPaths(t *testing.T) {
	slow(t)
	t.Parallel()
	for name, path := range map[string]string{
		"spaces":      "Zoë's 100% a+b&c",
		"long":        filepath.Join(strings.Repeat("long", 20), strings.Repeat("path", 10)),
		"punctuation": "3,4 $HOME #1;",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := folder{filepath.Join(tempDir(t), path)}
			cluster := start(t, f.dir)
			award(t, cluster.URL())
			guest, err := Attach(t.Context(), Options{Dir: f.dir})
			must(t, err)
			wantAward(t, guest.URL())

			addr, _ := f.address()
			must(t, cluster.Stop())
			if !strings.HasPrefix(addr.Host, f.dir) && exists(addr.Host) {
				t.Errorf("%s was left behind", addr.Host)
			}
		})
	}
}

func TestRelativePath(t *testing.T) {
	slow(t)
	dir := tempDir(t)
	t.Chdir(dir)
	cluster := start(t, "data")
	award(t, cluster.URL())
	guest, err := Attach(t.Context(), Options{Dir: filepath.Join(dir, "data")})
	must(t, err)
	wantAward(t, guest.URL())
}

func TestEnvironmentMeantForOtherProgramsIsIgnored(t *testing.T) {
	slow(t)
	dir := tempDir(t)
	nowhere := filepath.Join(dir, "nowhere")
	for variable, value := range map[string]string{
		"LANG": "xx_XX.ISO-8859-15", "LC_ALL": "tr_TR.nonsense", "LC_CTYPE": "UTF-8", "TZ": "Pacific/Auckland",
		"PGDATA": nowhere, "PGHOST": nowhere, "PGPORT": "1", "PGUSER": "ada", "PGDATABASE": "other", "PGPASSWORD": "wrong",
		"PGSERVICE": "work", "PGSERVICEFILE": nowhere, "PGOPTIONS": "-c default_transaction_read_only=on",
		"PGTZ": "Pacific/Honolulu", "PGDATESTYLE": "German", "PGCLIENTENCODING": "LATIN1", "PGCONNECT_TIMEOUT": "soon",
		"PGSSLMODE": "verify-full", "PGSSLROOTCERT": nowhere, "PGSSLNEGOTIATION": "direct", "PGSSLCERTMODE": "require",
		"PGCHANNELBINDING": "require", "PGREQUIREAUTH": "md5", "PGTARGETSESSIONATTRS": "standby",
		"PGMINPROTOCOLVERSION": "3.2", "PGMAXPROTOCOLVERSION": "3.2",
	} {
		t.Setenv(variable, value)
	}
	cluster := start(t, dir)
	award(t, cluster.URL())
	wantAward(t, cluster.URL())
	got := ask(t, cluster.URL(), "SELECT concat_ws(' ', current_user, length('李'), timestamptz '2026-03-14 12:00Z')")
	if want := "contig 1 2026-03-14 12:00:00+00"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if exists(nowhere) {
		t.Error("PGDATA was used")
	}
}

func TestTheLogHoldsNoRows(t *testing.T) {
	slow(t)
	t.Parallel()
	f := folder{tempDir(t)}
	cluster := start(t, f.dir)
	ask(t, cluster.URL(), "CREATE TABLE players (name text PRIMARY KEY)")
	if _, err := run(t, cluster.URL(), "INSERT INTO players VALUES ('Lindqvist'), ('Lindqvist')"); err == nil {
		t.Fatal("a duplicate was accepted")
	}
	log, err := os.ReadFile(f.path(logFile))
	must(t, err)
	if text := string(log); !strings.Contains(text, "players_pkey") || strings.Contains(text, "Lindqvist") {
		t.Errorf("the log should name the constraint and not the child:\n%s", text)
	}
}
