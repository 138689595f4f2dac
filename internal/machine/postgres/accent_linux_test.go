package postgres

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// ansiJose is José as Postgres on Windows sees it. Linux, unlike macOS, lets a folder have that name.
const ansiJose = "Jos\xe9"

// installedUnder is the installed Postgres, as if its whole tree were under root.
func installedUnder(t *testing.T, root string) (bin string) {
	t.Helper()
	actual := installed(t)
	output, err := exec.Command(actual.path("pg_config"), "--bindir", "--sharedir", "--pkglibdir").Output()
	must(t, err)
	folders := strings.Split(strings.TrimSpace(string(output)), "\n")
	bin = filepath.Join(root, folders[0])
	must(t, makeFolders(bin))
	// A program finds its files from where it really is, so these two cannot be links.
	for _, name := range []string{"postgres", "initdb"} {
		code, err := os.ReadFile(actual.path(name))
		must(t, err)
		writeProgram(t, filepath.Join(bin, name), string(code))
	}
	for _, dir := range folders[1:] {
		must(t, makeFolders(filepath.Dir(filepath.Join(root, dir))))
		must(t, os.Symlink(dir, filepath.Join(root, dir)))
	}
	return bin
}

func TestAFirstStartUnderAFolderThatIsNotUTF8(t *testing.T) {
	slow(t)
	t.Parallel()
	home := filepath.Join(tempDir(t), ansiJose)
	opts := Options{Dir: filepath.Join(home, "data"), BinDir: installedUnder(t, home), Throwaway: true}
	cluster := startWith(t, opts)

	for query, want := range map[string]string{
		"SELECT string_agg(DISTINCT pg_encoding_to_char(encoding), ',') FROM pg_database": "UTF8",
		"SELECT length('Zoë 李')": "5",
		// This proves that the programs took their files from the folder.
		"SELECT position('/Jos\\351/'::bytea IN textsend(setting)) > 0 FROM pg_config WHERE name = 'SHAREDIR'": "t",
	} {
		if got := ask(t, cluster.URL(), query); got != want {
			t.Errorf("%s: got %q, want %q", query, got, want)
		}
	}
	award(t, cluster.URL())

	attached, err := Attach(t.Context(), opts)
	must(t, err)
	wantAward(t, attached.URL())
	if p, ok := (folder{opts.Dir}).pidFile(); !ok || !p.isOf(folder{opts.Dir}) {
		t.Errorf("the pid file is not taken for the folder's own: %+v", p)
	}
	must(t, errors.Join(attached.Stop(), cluster.Stop()))
	wantAward(t, startWith(t, opts).URL())
}

func TestAPidFileInAnotherCodePageIsNotDeleted(t *testing.T) {
	slow(t)
	t.Parallel()
	f := folder{filepath.Join(tempDir(t), "José")}
	must(t, os.Rename(stoppedWithAward(t).dir, f.dir))
	_, url := startByHand(t, f)
	text, err := os.ReadFile(f.pidFilePath())
	must(t, err)
	text = bytes.ReplaceAll(text, []byte("José"), []byte(ansiJose))
	must(t, os.WriteFile(f.pidFilePath(), text, 0o600))

	_, err = Start(t.Context(), Options{Dir: f.dir})
	wantError(t, err, "did not start")
	if now, err := os.ReadFile(f.pidFilePath()); err != nil || !bytes.Equal(now, text) {
		t.Errorf("the pid file is now %q (%v)", now, err)
	}
	wantAward(t, url)
}
