package postgres

import (
	"path/filepath"
	"testing"

	"golang.org/x/sys/windows"
)

func TestAPathIsReadInTheANSICodePage(t *testing.T) {
	if page := windows.GetACP(); page != 1252 {
		t.Skipf("the sample is in code page 1252, and this system's is %d", page)
	}
	if got := pathFromPostgres("C:/Users/Jos\xe9"); got != "C:/Users/José" {
		t.Errorf("got %q", got)
	}
}

func TestAClusterUnderAnAccentedFolderIsRecognized(t *testing.T) {
	slow(t)
	f := folder{filepath.Join(tempDir(t), "José")}
	award(t, start(t, f.dir).URL())
	if !isRunning(t, f) {
		t.Fatal("the running Postgres was not recognized")
	}
	attached, err := Attach(t.Context(), Options{Dir: f.dir})
	must(t, err)
	wantAward(t, attached.URL())
}
