//go:build unix

package postgres

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	embeddedpostgres "github.com/fergusstrange/embedded-postgres/v2"
)

// pretend makes a folder of programs that only tell their version.
func pretend(t *testing.T, version string) string {
	t.Helper()
	dir, err := filepath.EvalSymlinks(t.TempDir())
	must(t, err)
	dir = filepath.Join(dir, "bin")
	must(t, os.Mkdir(dir, 0o755))
	for _, name := range []string{"postgres", "initdb"} {
		writeProgram(t, filepath.Join(dir, name), "#!/bin/sh\necho '"+name+" (PostgreSQL) "+version+"'\n")
	}
	return dir
}

// mirrored is a finder whose downloads come from the handler.
func mirrored(t *testing.T, handler http.HandlerFunc, places ...string) finder {
	t.Helper()
	mirror := httptest.NewServer(handler)
	t.Cleanup(mirror.Close)
	return finder{
		places:    places,
		downloads: []string{filepath.Join(t.TempDir(), downloadFolder)},
		source:    embeddedpostgres.DownloadProvider{BaseURL: mirror.URL},
		progress:  io.Discard,
	}
}

func TestProgramsAreChosenByTheDatasVersion(t *testing.T) {
	t.Parallel()
	v12, v16, v18 := pretend(t, "12.22"), pretend(t, "16.4 (Homebrew)"), pretend(t, "18beta1")
	broken := pretend(t, "17.0")
	writeProgram(t, filepath.Join(broken, "postgres"), "#!/bin/sh\nexit 127\n")
	links := t.TempDir()
	must(t, os.Symlink(filepath.Join(v16, "postgres"), filepath.Join(links, "postgres")))
	f := mirrored(t, http.NotFound, t.TempDir(), broken, v12, links, v18)

	for major, want := range map[int]string{0: v16, 12: v12, 16: v16, 18: v18} {
		if found, err := f.find(t.Context(), major); err != nil || found.dir != want {
			t.Errorf("for version %d: found %q (%v), want %q", major, found.dir, err, want)
		}
	}
	_, err := f.find(t.Context(), 15)
	wantError(t, err, "made by Postgres 15 and is untouched", v16+" holds Postgres 16", "does not run", "404", "Install it with: ")
}

func TestTheSettingIsTheOnlyPlaceLooked(t *testing.T) {
	t.Parallel()
	v15, v16 := pretend(t, "15.1"), pretend(t, "16.1")
	f := mirrored(t, http.NotFound, v15)
	for _, f.setting = range []string{v16, filepath.Dir(v16)} {
		if found, err := f.find(t.Context(), 0); err != nil || found.dir != v16 {
			t.Errorf("with %s: found %q (%v), want %q", f.setting, found.dir, err, v16)
		}
	}
	_, err := f.find(t.Context(), 15)
	wantError(t, err, binVariable, "needs Postgres 15")

	f.setting = t.TempDir()
	_, err = f.find(t.Context(), 0)
	wantError(t, err, binVariable, f.setting+" has no postgres")
}

func TestADownloadThatFailsItsChecksumIsNotKept(t *testing.T) {
	t.Parallel()
	const size = 1 << 20
	asked := make(chan string, 1)
	f := mirrored(t, func(w http.ResponseWriter, r *http.Request) {
		asked <- r.URL.Path
		w.Header().Set("Content-Length", strconv.Itoa(size))
		_, _ = w.Write(make([]byte, size))
	})
	var progress strings.Builder
	f.progress = &progress

	_, err := f.find(t.Context(), 0)
	wantError(t, err, "SHA-256 mismatch", "Install it with: ")
	if path, want := <-asked, "/"+string(releases[downloadMajor])+"/postgresql-"; !strings.HasPrefix(path, want) {
		t.Errorf("asked for %s, want %s…", path, want)
	}
	if line := progress.String(); !strings.HasPrefix(line, "Downloading Postgres 17") || !strings.HasSuffix(line, " 100%\n") {
		t.Errorf("the progress line is %q", line)
	}
	entries, err := os.ReadDir(f.downloads[0])
	must(t, err)
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) != ".lock" {
			t.Errorf("%s was kept", entry.Name())
		}
	}
}

func TestRootOpensADownloadToPostgresUser(t *testing.T) {
	t.Parallel()
	runner := asRoot(t)
	downloads := tempDir(t)
	installation := filepath.Join(downloads, "entry", "postgresql")
	bin := filepath.Join(installation, "bin")
	must(t, os.MkdirAll(bin, 0o700))
	for _, name := range []string{"postgres", "initdb"} {
		writeProgram(t, filepath.Join(bin, name), "#!/bin/sh\necho '(PostgreSQL) 17.1'\n")
		must(t, os.Chmod(filepath.Join(bin, name), 0o700))
	}

	must(t, openToAccount(downloads, installation))
	_, err := finder{account: runner}.inspect(t.Context(), bin, 17)
	must(t, err)
	if mode := stat(t, downloads).Mode().Perm(); mode != 0o711 {
		t.Errorf("the folder above the download now has mode %v", mode)
	}
}

func TestAnOldMacIsToldOfPostgresAppAndThenUsesIt(t *testing.T) {
	t.Parallel()
	bundled := pretend(t, "17.0")
	writeProgram(t, filepath.Join(bundled, "postgres"), "#!/bin/sh\necho 'dyld: Symbol not found' >&2\nexit 134\n")
	f := mirrored(t, http.NotFound, bundled)
	f.system = system{"darwin", "13.7"}

	_, err := f.find(t.Context(), 0)
	wantError(t, err, "Postgres.app", "Symbol not found")
	if !strings.HasPrefix(err.Error(), "this Mac has macOS 13.7") || strings.Contains(err.Error(), "Install it with") {
		t.Errorf("the one step does not come first and alone: %v", err)
	}

	app := pretend(t, "17.6 (Postgres.app)")
	f.places = append(f.places, app)
	if found, err := f.find(t.Context(), 0); err != nil || found.dir != app {
		t.Errorf("found %q (%v), want %q", found.dir, err, app)
	}
}
