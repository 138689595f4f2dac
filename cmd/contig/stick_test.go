//go:build unix

package main

import (
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// stickWith makes a memory stick with a day's backups, and the setting that plugs it in.
func stickWith(t *testing.T, d stoppedDay) (folder, setting string) {
	if _, err := os.Stat("/media"); err != nil {
		t.Skip("this system puts no memory sticks under /media")
	}
	drives := t.TempDir()
	folder = filepath.Join(drives, "STICK", "Contig backups")
	must(t, os.Mkdir(filepath.Dir(folder), 0o700))
	must(t, exec.Command("cp", "-R", filepath.Join(d.dir, "backups"), folder).Run())
	return folder, "USER=.." + drives // sticks are looked for in /media/$USER
}

func TestANewLaptopOffersTheBackupOnAStickAndGoesOnUsingIt(t *testing.T) {
	t.Parallel()
	lost := newStoppedDay(t)
	stick, pluggedIn := stickWith(t, lost)

	settings, _ := privateData(t)
	server := serve(t, append(settings, pluggedIn))
	if got := server.diagnosis(); got.Fault != "missing" || got.Backup == nil || filepath.Dir(got.Backup.Path) != stick || !got.Backup.Stray {
		t.Fatalf("the page is told %+v", got)
	}
	server.rescuer().Post("/recovery/restore", nil).Expect(http.StatusOK)
	server.waitUntilReady()
	lost.wantTheTurn(server)

	playOneTurn(t, server.as(lost.token))
	waitForBackup(t, stick, "games", 2)
}

func TestALaptopsOwnBackupComesBeforeANewerOneOnAFriendsStick(t *testing.T) {
	t.Parallel()
	own := newStoppedDay(t)
	friend := newStoppedDay(t)
	stick, pluggedIn := stickWith(t, friend)
	later := filepath.Join(stick, "contig-2099-01-01T000000Z.zip")
	must(t, exec.Command("cp", friend.newestBackup(), later).Run())

	own.emptyControl()
	server := serve(t, append(own.settings, pluggedIn))
	if got := server.diagnosis(); got.Backup == nil || filepath.Dir(got.Backup.Path) != filepath.Join(own.dir, "backups") || got.Backup.Stray {
		t.Fatalf("the page is offered %+v", got.Backup)
	}
	server.rescuer().Post("/recovery/restore", nil).Expect(http.StatusOK)
	server.waitUntilReady()
	own.wantTheTurn(server)
}
