//go:build unix

package postgres

import (
	"io/fs"
	"os"
	"os/user"
	"path/filepath"
	"runtime"
	"strconv"
	"syscall"
	"testing"
)

// asRoot returns the user whom root's Postgres runs as.
func asRoot(t *testing.T) account {
	t.Helper()
	if !isRoot() {
		t.Skip("this is about running as root")
	}
	runner, err := unprivileged()
	must(t, err)
	return runner
}

func stat(t *testing.T, path string) fs.FileInfo {
	t.Helper()
	info, err := os.Stat(path)
	must(t, err)
	return info
}

func TestOnlyItsOwnUserCanReachPostgres(t *testing.T) {
	slow(t)
	t.Parallel()
	f := folder{tempDir(t)}
	cluster := start(t, f.dir)
	if got := ask(t, cluster.URL(), "SHOW listen_addresses"); got != "" {
		t.Errorf("Postgres listens on %q", got)
	}
	addr, _ := f.address()
	for _, dir := range []string{addr.Host, f.path(clusterFolder)} {
		info := stat(t, dir)
		if uid, _ := owner(info); uid == 0 || info.Mode().Perm() != 0o700 {
			t.Errorf("%s has owner %d and mode %v", dir, uid, info.Mode())
		}
	}
}

func TestAStrictUmask(t *testing.T) {
	slow(t)
	defer syscall.Umask(syscall.Umask(0o077))
	cluster := start(t, filepath.Join(tempDir(t), "a", "b"))
	award(t, cluster.URL())
	wantAward(t, cluster.URL())
}

func TestALinkToAMissingDiskIsNotANewCluster(t *testing.T) {
	t.Parallel()
	f := folder{tempDir(t)}
	must(t, f.create())
	must(t, os.Symlink(filepath.Join(f.dir, "unplugged"), f.path(clusterFolder)))
	_, err := Start(t.Context(), Options{Dir: f.dir})
	wantError(t, err, "unplugged", "disk is connected")
}

func TestRootsClosedFolderStaysClosed(t *testing.T) {
	slow(t)
	t.Parallel()
	runner := asRoot(t)
	closed := tempDir(t)
	must(t, os.Chmod(closed, 0o700))

	for _, dir := range []string{closed, filepath.Join(closed, "deeper")} {
		if runtime.GOOS != "linux" {
			_, err := Start(t.Context(), Options{Dir: dir})
			wantError(t, err, runner.name, "chmod a+x")
			continue
		}
		owner := launchOwner(t, account{}, dir, orphaning(t))
		_, url := owner.ready(t)
		award(t, url)
		owner.kill(t)

		cluster := startWith(t, Options{Dir: dir})
		guest, err := Attach(t.Context(), Options{Dir: dir})
		must(t, err)
		wantAward(t, guest.URL())
		ask(t, cluster.URL(), "CREATE DATABASE another")
		ask(t, cluster.URL(), "CHECKPOINT")
		must(t, cluster.Stop())
	}
	if info := stat(t, closed); info.Mode().Perm() != 0o700 || !ownedByMe(info) {
		t.Errorf("the folder was changed: it has mode %v", info.Mode())
	}
}

func TestAClosedHomeIsExplained(t *testing.T) {
	t.Parallel()
	runner := asRoot(t)
	dir, err := filepath.EvalSymlinks(tempDir(t))
	must(t, err)
	f := folder{dir}
	must(t, os.Mkdir(f.path(), 0o700))
	_, err = Start(t.Context(), Options{Dir: f.dir})
	wantError(t, err, "user "+runner.name, "chmod a+x '"+f.path()+"'")
}

func TestProgramsInAClosedFolderAreExplained(t *testing.T) {
	t.Parallel()
	asRoot(t)
	bin, err := filepath.EvalSymlinks(wrapped(t, "postgres", `exec "$real" "$@"`))
	must(t, err)
	must(t, os.Chmod(bin, 0o700))
	_, err = Start(t.Context(), Options{Dir: tempDir(t), BinDir: bin})
	wantError(t, err, "cannot reach", "chmod a+x '"+bin+"'")
}

func TestAnOrdinaryUserAndRootShareAFolder(t *testing.T) {
	slow(t)
	t.Parallel()
	asRoot(t)
	nobody, err := user.Lookup("nobody")
	must(t, err)
	uid, _ := strconv.Atoi(nobody.Uid)
	gid, _ := strconv.Atoi(nobody.Gid)
	parent := account{nobody.Username, &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}}
	home := tempDir(t)
	must(t, parent.takeOwnership(home))
	bin := binVariable + "=" + installed(t).dir

	server := launchOwner(t, parent, filepath.Join(home, "data"), bin)
	f, url := server.ready(t)
	award(t, url)
	guest, err := Attach(t.Context(), Options{Dir: f.dir})
	must(t, err)
	wantAward(t, guest.URL())
	server.kill(t)

	must(t, os.Remove(f.path(logFile)))
	bySudo := start(t, f.dir)
	wantAward(t, bySudo.URL())
	must(t, bySudo.Stop())

	server = launchOwner(t, parent, f.dir, bin)
	_, url = server.ready(t)
	wantAward(t, url)
	server.stop(t)
}
