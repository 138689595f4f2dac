//go:build unix

package postgres

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

func TestStartAfterTheOwnerIsKilled(t *testing.T) {
	slow(t)
	t.Parallel()
	owner := launchOwner(t, account{}, tempDir(t))
	f, url := owner.ready(t)
	award(t, url)
	owner.kill(t)
	wantAward(t, start(t, f.dir).URL())
}

func TestAnOrphanIsStopped(t *testing.T) {
	slow(t)
	t.Parallel()
	for name, open := range map[string]func(context.Context, Options) (*Cluster, error){"Start": Start, "Attach": Attach} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			// The comma puts the socket in a temporary folder, which must not be left behind.
			owner := launchOwner(t, account{}, filepath.Join(tempDir(t), "a,b"), orphaning(t))
			f, url := owner.ready(t)
			orphan := postmasterOf(t, f)
			old, _ := f.address()
			owner.kill(t)
			award(t, url)

			cluster, err := open(t.Context(), Options{Dir: f.dir})
			must(t, err)
			wantAward(t, cluster.URL())
			if postmasterOf(t, f) == orphan {
				t.Error("the orphan is still the postmaster")
			}
			must(t, cluster.Stop())
			if isRunning(t, f) || exists(old.Host) {
				t.Errorf("running: %v, old socket folder: %v; want neither", isRunning(t, f), exists(old.Host))
			}
		})
	}
}

func TestAPidThatWasReusedIsLeftInPeace(t *testing.T) {
	slow(t)
	t.Parallel()
	owner := launchOwner(t, account{}, tempDir(t), orphaning(t))
	f, url := owner.ready(t)
	award(t, url)
	owner.kill(t)
	must(t, syscall.Kill(postmasterOf(t, f), syscall.SIGKILL))
	eventually(t, "Postgres is gone", func() bool { return !isRunning(t, f) })

	// Postgres honours a lock file only if the process in it is its own user's.
	runner, err := accountFor(f)
	must(t, err)
	bystander, err := startProcess(runner.command(t.Context(), "sleep", "600"))
	must(t, err)
	addr, _ := f.address()
	for _, file := range []string{f.pidFilePath(), filepath.Join(addr.Host, socketName+".lock")} {
		text, err := os.ReadFile(file)
		must(t, err)
		_, rest, _ := strings.Cut(string(text), "\n")
		must(t, os.WriteFile(file, []byte(strconv.Itoa(bystander.Pid)+"\n"+rest), 0o600))
	}

	wantAward(t, start(t, f.dir).URL())
	if bystander.endsWithin(0) {
		t.Errorf("the bystander ended: %s", bystander.outcome)
	}
}

func TestAnEmptyPidFileIsCleared(t *testing.T) {
	slow(t)
	t.Parallel()
	f := stoppedWithAward(t)
	must(t, os.WriteFile(f.pidFilePath(), nil, 0o600))
	wantAward(t, start(t, f.dir).URL())
}

func TestStartAfterAKillDuringInitdb(t *testing.T) {
	slow(t)
	t.Parallel()
	f := folder{tempDir(t)}
	staged := func() []string {
		found, _ := filepath.Glob(f.path(stagingPrefix+"*", "PG_VERSION"))
		return found
	}
	// This initdb outlives its owner, and reports no success while the owner lives.
	bin := wrapped(t, "initdb", `"$real" "$@" & while kill -0 $PPID 2>/dev/null || [ -d /proc/$PPID ]; do sleep 0.1; done`)
	owner := launchOwner(t, account{}, f.dir, binVariable+"="+bin)
	eventually(t, "initdb is under way", func() bool { return len(staged()) > 0 })
	owner.kill(t)

	cluster := start(t, f.dir)
	award(t, cluster.URL())
	wantAward(t, cluster.URL())
	if left := staged(); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}

func TestAFailedOrCancelledInitdbLeavesNothing(t *testing.T) {
	t.Parallel()
	f := folder{tempDir(t)}
	staged := func() []string {
		found, _ := filepath.Glob(f.path(clusterFolder + "*"))
		return found
	}
	_, err := Start(t.Context(), Options{Dir: f.dir, BinDir: wrapped(t, "initdb", "echo the disk is full >&2; exit 1")})
	wantError(t, err, "initdb failed", "the disk is full")

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	stuck, result := wrapped(t, "initdb", "sleep 600"), make(chan error)
	go func() {
		_, err := Start(ctx, Options{Dir: f.dir, BinDir: stuck})
		result <- err
	}()
	eventually(t, "initdb is running", func() bool { return isRunning(t, f) })
	cancel()
	if err := <-result; !errors.Is(err, context.Canceled) {
		t.Errorf("Start gave %v, want it cancelled", err)
	}
	eventually(t, "initdb is gone", func() bool { return !isRunning(t, f) })
	if left := staged(); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}

func TestCtrlCLetsTheOwnerFinish(t *testing.T) {
	slow(t)
	t.Parallel()
	owner := launchOwner(t, account{}, tempDir(t))
	f, _ := owner.ready(t)
	// A terminal signals the whole group. The owner then needs its connection once more.
	must(t, syscall.Kill(-owner.Process.Pid, syscall.SIGINT))
	must(t, owner.Wait())
	if isRunning(t, f) {
		t.Error("Postgres is still running")
	}
}

func TestATempDirGoesWithItsProcess(t *testing.T) {
	slow(t)
	t.Parallel()
	owner := launchOwner(t, account{}, "temp")
	f, _ := owner.ready(t)
	lock, err := os.Open(f.path(runningFile))
	must(t, err)
	defer lock.Close()
	owner.kill(t)

	eventually(t, "the folder is gone", func() bool { return !exists(f.dir) })
	if runtime.GOOS == "linux" {
		eventually(t, "Postgres is gone", func() bool {
			free, _ := tryLock(lock, syscall.LOCK_SH)
			return free
		})
	}
}

func TestADeadPostmasterIsReplacedUntilItCannotStart(t *testing.T) {
	slow(t)
	t.Parallel()
	f := folder{tempDir(t)}
	cluster := start(t, f.dir)
	award(t, cluster.URL())
	for range maxRestarts + 1 {
		victim := postmasterOf(t, f)
		must(t, syscall.Kill(victim, syscall.SIGKILL))
		eventually(t, "another postmaster answers", func() bool {
			must(t, cluster.Err())
			p, ok := f.pidFile()
			up, _ := accepting(t.Context(), cluster.URL())
			return ok && p.pid != victim && up
		})
		wantAward(t, cluster.URL())
	}

	settings := f.path("cluster/postgresql.conf")
	must(t, os.Rename(settings, settings+".away"))
	must(t, syscall.Kill(postmasterOf(t, f), syscall.SIGKILL))
	<-cluster.Done()
	must(t, os.Rename(settings+".away", settings))
	wantError(t, cluster.Err(), "keeps stopping", f.path(logFile))
	must(t, cluster.Stop())
	wantAward(t, start(t, f.dir).URL())
}

func TestARestartThatFailsIsTriedAgain(t *testing.T) {
	slow(t)
	t.Parallel()
	f, flags := folder{tempDir(t)}, tempDir(t)
	must(t, os.Chmod(flags, 0o777))
	failOnce := filepath.Join(flags, "fail")
	bin := wrapped(t, "postgres", `rm '`+failOnce+`' 2>/dev/null && exit 1; exec "$real" "$@"`)
	cluster := startWith(t, Options{Dir: f.dir, BinDir: bin, Throwaway: true})
	award(t, cluster.URL())

	must(t, os.WriteFile(failOnce, nil, 0o666))
	must(t, syscall.Kill(postmasterOf(t, f), syscall.SIGKILL))
	eventually(t, "Postgres answers after the failure", func() bool {
		must(t, cluster.Err())
		if exists(failOnce) {
			return false
		}
		up, _ := accepting(t.Context(), cluster.URL())
		return up
	})
	wantAward(t, cluster.URL())
}

func TestACopyOfARunningFolderIsItsOwnCluster(t *testing.T) {
	slow(t)
	t.Parallel()
	f := stoppedWithAward(t)
	copied := folder{filepath.Join(tempDir(t), "copy")}
	// As root, cp also makes root the owner of the copy.
	must(t, exec.Command("cp", "-R", f.dir, copied.dir).Run())
	must(t, os.Chmod(copied.path(clusterFolder), 0o755))
	original := start(t, f.dir)
	postmaster := postmasterOf(t, f)
	must(t, exec.Command("cp", f.pidFilePath(), copied.pidFilePath()).Run())
	must(t, exec.Command("cp", f.path(addressFile), copied.path(addressFile)).Run())

	twin, err := Attach(t.Context(), Options{Dir: copied.dir})
	must(t, err)
	defer func() { must(t, twin.Stop()) }()
	wantAward(t, twin.URL())
	ask(t, twin.URL(), "DROP TABLE ribbons")
	wantAward(t, original.URL())
	if postmasterOf(t, f) != postmaster {
		t.Error("the original was restarted")
	}
}

// startByHand runs the folder's cluster without Contig's locks, until the test ends.
func startByHand(t *testing.T, f folder) (*process, string) {
	t.Helper()
	runner, err := accountFor(f)
	must(t, err)
	addr := address{Host: tempDir(t), Port: socketPort}
	must(t, runner.takeOwnership(addr.Host))
	byHand, err := startProcess(runner.command(context.Background(), installed(t).path("postgres"),
		"-D", f.path(clusterFolder), "-k", addr.Host, "-h", "", "-p", strconv.Itoa(addr.Port)))
	must(t, err)
	t.Cleanup(func() { must(t, new(server).shutDown(byHand)) })
	url, err := f.url(addr)
	must(t, err)
	eventually(t, "it answers", func() bool {
		up, _ := accepting(t.Context(), url)
		return up
	})
	return byHand, url
}

func TestAPostgresStartedByHandIsLeftInPeace(t *testing.T) {
	slow(t)
	t.Parallel()
	f := stoppedWithAward(t)
	byHand, url := startByHand(t, f)

	_, err := Start(t.Context(), Options{Dir: f.dir})
	wantError(t, err, "did not start", "kill -INT "+strconv.Itoa(byHand.Pid))
	wantAward(t, url)
}
