//go:build unix

package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"contig/internal/access"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
	"contig/internal/tools/disk"
)

// smallDisk mounts a file system of its own, in memory.
func smallDisk(t *testing.T) string {
	t.Helper()
	dir := dataFolder(t)
	if said, err := exec.Command("mount", "-t", "tmpfs", "-o", "size=160m,mode=755", "contig-test", dir).CombinedOutput(); err != nil {
		t.Skipf("filling a disk needs the right to mount a tmpfs: %v: %s", err, said)
	}
	t.Cleanup(func() { must(t, exec.Command("umount", "-l", dir).Run()) })
	return dir
}

// fill takes all of a disk's room, and returns what gives it back.
func fill(t *testing.T, dir string) (makeRoom func()) {
	t.Helper()
	file, err := os.Create(filepath.Join(dir, "holiday.mp4"))
	must(t, err)
	for block := make([]byte, 1<<20); err == nil; {
		_, err = file.Write(block)
	}
	if !disk.RanOut(err) {
		t.Fatal(err)
	}
	must(t, file.Close())
	return func() { must(t, os.Remove(file.Name())) }
}

// useUpTheLog moves Postgres on through its write-ahead log, as hours of play would, until it dies for want of a new file.
func useUpTheLog(t *testing.T, dir string) {
	t.Helper()
	var address struct{ Host string }
	text, err := os.ReadFile(filepath.Join(dir, "postgres/address.json"))
	must(t, err)
	must(t, json.Unmarshal(text, &address))
	conn, err := pgx.Connect(t.Context(), fmt.Sprintf("host=%s port=5432 user=contig dbname=postgres sslmode=disable", address.Host))
	must(t, err)
	defer func() { _ = conn.Close(t.Context()) }()
	for range 20 {
		if _, err := conn.Exec(t.Context(), "SELECT pg_logical_emit_message(true, 'filler', ''), pg_switch_wal()"); err != nil {
			return
		}
	}
	t.Fatal("Postgres found room for its log")
}

func TestAFullDiskIsNamedAndLosesNoTurn(t *testing.T) {
	t.Parallel()
	mount := smallDisk(t)
	dir := filepath.Join(mount, "data")
	settings := append(env{"CONTIG_DATA=" + dir}, adminEnv...)
	server := serve(t, settings)
	gym, desk := playAgainst(t, server.url), server.admin()
	notReady := func() {
		t.Helper()
		desk.Request("GET", "/readyz", nil, nil).Problem(http.StatusServiceUnavailable, "disk_full")
	}
	page := browsertest.Start(t).Open(server.url+"/desk#token="+desk.Token, browsertest.Laptop)
	page.WaitText("MB of room left")
	page.Check("disk-low")
	server.waitUntilReady()
	day := desk.Organize(nil, 2)
	game := day.Seat(1).Games[0].ID
	pass := apitest.As[access.Pass](desk.Post(day.At("passes"), apitest.M{"tables": []int{1}}), http.StatusCreated)
	tablet := browsertest.Start(t).Open(server.url+"/score#code="+pass.Code, browsertest.Landscape)
	tablet.Click("Yes, start the game")
	page.Go(server.url + "/desk#page=ready&tournament=" + day.ID.String())
	page.WaitText("One has reached this computer", "such as videos, and empty its trash")
	page.Click("Tournaments")

	// First a table cannot grow, and Postgres says why.
	makeRoom := fill(t, mount)
	notReady()
	gym.allowed.Store(gym.played.Load() + 400)
	browsertest.Eventually(t, "a turn to be refused", func() bool { return gym.target.Unavailable.Load() > 0 })
	var reply apitest.Reply
	browsertest.Eventually(t, "a command to be refused", func() bool {
		reply = desk.Post("/tournaments", apitest.M{"name": "Autumn"})
		return reply.Status != http.StatusCreated
	})
	reply.Problem(http.StatusServiceUnavailable, "disk_full")
	page.WaitText("The disk is full")
	page.Check("disk-full")

	// Then it dies, and stays dead through more restarts than any other cause is given.
	postmaster := gym.postmaster(dir, 0)
	useUpTheLog(t, dir)
	browsertest.Eventually(t, "Postgres to be gone", func() bool { return syscall.Kill(postmaster, 0) != nil })
	page.Reload()
	page.WaitText("The disk is full")
	for _, die := range []string{"Die 3", "Die 4", "Die 2"} {
		tablet.Click(die)
	}
	tablet.ClickIn(".board", "14")
	tablet.Click("1 waiting")
	tablet.WaitText("disk is full")
	tablet.Check("tablet-disk-full")
	for sent := gym.target.Unavailable.Load(); gym.target.Unavailable.Load() < sent+2000; {
		desk.Get("/status").Problem(http.StatusServiceUnavailable, "disk_full")
		if notReady(); t.Failed() {
			return
		}
		time.Sleep(100 * time.Millisecond)
	}
	makeRoom()
	server.waitUntilReady()
	gym.midStride()
	page.WaitText("Load", "MB of room left")
	tablet.WaitText("Everything is saved")
	if turns := readGame(desk, game).Turns; len(turns) != 1 {
		t.Errorf("the tablet's one turn was stored as %+v", turns)
	}

	// A start on a full disk waits for room, and offers no backup.
	server.signal(syscall.SIGKILL)
	browsertest.Eventually(t, "Postgres to stop", func() bool {
		_, err := os.Stat(filepath.Join(dir, "postgres/cluster/postmaster.pid"))
		return err != nil
	})
	makeRoom = fill(t, mount)
	server = serve(t, settings)
	gym.target.MoveTo(server.url)
	desk = server.as(desk.Token)
	notReady()
	server.rescuer().Post("/recovery/restore", nil).Problem(http.StatusServiceUnavailable, "disk_full")
	page.Go(server.url + "/recovery#code=" + server.rescuer().Token)
	page.WaitText("This computer's disk is full")
	page.Check("recovery-disk-full")
	makeRoom()
	page.WaitText("Sign in")
	gym.check(settings)
}

func TestARestoreThatDoesNotFitAsksForRoom(t *testing.T) {
	t.Parallel()
	mount, d := smallDisk(t), newStoppedDay(t)
	must(t, exec.Command("cp", "-Rp", filepath.Join(d.dir, "backups"), mount).Run())
	makeRoom := fill(t, mount)
	video, err := os.Stat(filepath.Join(mount, "holiday.mp4"))
	must(t, err)
	must(t, os.Truncate(filepath.Join(mount, video.Name()), video.Size()-20<<20))

	server := serve(t, env{"CONTIG_DATA=" + mount})
	apitest.WantWords(t, server.rescuer().Post("/recovery/restore", nil).Problem(http.StatusServiceUnavailable, "disk_full"), "MB of room left")
	makeRoom()
	server.rescuer().Post("/recovery/restore", nil).Expect(http.StatusOK)
	server.waitUntilReady()
	d.wantTheTurn(server)
}
