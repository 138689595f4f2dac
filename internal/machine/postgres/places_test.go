package postgres

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestDefaultDir(t *testing.T) {
	t.Parallel()
	home, xdg := t.TempDir(), t.TempDir()
	for _, c := range []struct {
		system string
		root   bool
		env    map[string]string
		want   string
	}{
		{"linux", true, map[string]string{"HOME": home, "XDG_DATA_HOME": xdg}, "/var/lib/contig"},
		{"linux", false, map[string]string{"HOME": home, "XDG_DATA_HOME": xdg}, filepath.Join(xdg, "contig")},
		{"linux", false, map[string]string{"HOME": home, "XDG_DATA_HOME": "relative"}, filepath.Join(home, ".local", "share", "contig")},
		{"darwin", false, map[string]string{"HOME": home}, filepath.Join(home, "Library", "Application Support", "Contig")},
		{"windows", false, map[string]string{"LOCALAPPDATA": home}, filepath.Join(home, "Contig")},
		{"linux", false, nil, ""},
	} {
		got, err := defaultDir(c.system, c.root, func(name string) string { return c.env[name] })
		if got != c.want || (err != nil) != (c.want == "") {
			t.Errorf("%s, root %v, %v: got %q (%v), want %q", c.system, c.root, c.env, got, err, c.want)
		}
	}
}

func TestSweepTakesOnlyAbandonedThrowaways(t *testing.T) {
	t.Parallel()
	base := t.TempDir()
	cases := []struct {
		name              string
		old, locked, kept bool
	}{
		{name: "demo-1.throwaway", old: true},
		{name: "demo-2.throwaway", kept: true},
		{name: "demo-3.throwaway", old: true, locked: true, kept: true},
		{name: "demo-4", old: true, kept: true},
		{name: "other-5.throwaway", old: true, kept: true},
	}
	for _, c := range cases {
		f := folder{filepath.Join(base, c.name)}
		must(t, f.create())
		if c.locked {
			lock := f.ownerLock()
			must(t, lock.Lock())
			t.Cleanup(func() { must(t, lock.Unlock()) })
		}
		if c.old {
			then := time.Now().Add(-2 * abandonedAfter)
			must(t, os.Chtimes(f.dir, then, then))
		}
	}
	removeAbandoned(base, "demo-")
	for _, c := range cases {
		if kept := exists(filepath.Join(base, c.name)); kept != c.kept {
			t.Errorf("%s: kept is %v, want %v", c.name, kept, c.kept)
		}
	}
}

func TestInstallCommand(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		system, tool string
		major        int
		want         string
	}{
		{"linux", "apt-get", 0, "sudo apt-get install postgresql"},
		{"linux", "apt-get", 15, "sudo apt-get install postgresql-15"},
		{"linux", "dnf", 0, "sudo dnf install postgresql-server"},
		{"linux", "apk", 16, "sudo apk add postgresql16"},
		{"darwin", "", 0, "brew install postgresql@17"},
		{"windows", "", 16, "winget install PostgreSQL.PostgreSQL.16"},
	} {
		if got := installCommand(c.system, c.major, func(tool string) bool { return tool == c.tool }); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
