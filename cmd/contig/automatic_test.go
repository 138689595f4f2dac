//go:build unix

package main

import (
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"

	"contig/internal/httpapi"
	"contig/internal/machine/backup"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
)

// waitForBackup waits until the folder's newest backup has so many rows in a table.
func waitForBackup(t *testing.T, dir, table string, rows int64) {
	t.Helper()
	browsertest.Eventually(t, "a backup of the "+table+" in "+dir, func() bool {
		found := backup.Find(dir)
		if len(found) == 0 {
			return false
		}
		manifest, err := found[0].Check()
		return err == nil && manifest.Rows(table) == rows
	})
}

func TestSeatingAndPassesAreBackedUpAtOnceAndToAStick(t *testing.T) {
	t.Parallel()
	settings, dir := privateData(t)
	own, drive := filepath.Join(dir, "backups"), t.TempDir()
	stick := filepath.Join(drive, "stick")
	server := serve(t, settings)
	desk := server.admin().Organize(nil, 4)
	desk.Seat(1)
	waitForBackup(t, own, "games", 2)
	const passes = 20
	for range passes {
		desk.Post(desk.At("passes"), nil).Expect(http.StatusCreated)
	}
	waitForBackup(t, own, "passes", passes)
	if made := backupsIn(own); len(made) > passes/2 {
		t.Errorf("a run of passes made the backups %q", made)
	}

	const choose = "/backups/second-folder"
	for _, bad := range []string{"stick", own, filepath.Join(drive, "not plugged in", "stick")} {
		desk.Put(choose, apitest.M{"folder": bad}).Problem(http.StatusUnprocessableEntity, "invalid_input")
	}
	desk.Request("PUT", "/api/v1"+choose, http.Header{"X-Forwarded-For": {"192.0.2.7"}}, apitest.M{"folder": stick}).Expect(http.StatusForbidden)

	page := browsertest.Start(t).Open(server.url+"/desk#page=account&token="+desk.Token, browsertest.Laptop)
	page.Click("Choose a second folder")
	page.Fill("Folder", filepath.Join(drive, "misspelt", "stick"))
	page.Click("Use this folder")
	page.WaitText("the folder cannot be found")
	page.Check("second-folder-dialog")
	page.Fill("Folder", stick)
	page.DoubleTap("Use this folder")
	page.WaitText("Second folder: the newest is from")
	waitForBackup(t, stick, "passes", passes)

	// The stick is pulled out, and play and the first folder go on.
	must(t, os.Rename(stick, stick+".out"))
	desk.Seat(2)
	waitForBackup(t, own, "games", 4)
	page.WaitText("Backups are not reaching the second folder", "Not working")
	page.Check("stick-pulled-out")
	must(t, os.Rename(stick+".out", stick))
	waitForBackup(t, stick, "games", 4)

	// The first folder fails, and the stick still gets the backup.
	must(t, os.Rename(own, own+".away"))
	must(t, os.WriteFile(own, nil, 0o600))
	desk.Seat(3)
	waitForBackup(t, stick, "games", 6)
	page.WaitText("The automatic backup failed")
	page.WaitGone("Backups are not reaching")
	must(t, os.Remove(own))
	waitForBackup(t, own, "games", 6)
	page.WaitGone("The automatic backup failed")

	// The choice outlives the database, which is when it is needed.
	server.signal(syscall.SIGTERM).expect(t, 0)
	must(t, os.RemoveAll(own))
	must(t, os.RemoveAll(filepath.Join(dir, "postgres")))
	if got := serve(t, settings).diagnosis(); got.Backup == nil || got.Backup.Path != slices.Max(backupsIn(stick)) {
		t.Errorf("the recovery page is told %+v", got)
	}
}

func TestASecondFolderFromASettingCannotBeChangedAtTheDesk(t *testing.T) {
	t.Parallel()
	settings, _ := privateData(t)
	stick := filepath.Join(t.TempDir(), "plugged in late", "stick")
	server := serve(t, append(settings, "CONTIG_SECOND_BACKUP_FOLDER="+stick))
	admin := server.admin()
	playOneTurn(t, admin)
	browsertest.Eventually(t, "the stick to be missed", func() bool { return slices.Contains(noticeCodes(admin), "second_folder_failed") })
	must(t, os.Mkdir(filepath.Dir(stick), 0o700))
	waitForBackup(t, stick, "games", 1)
	admin.Put("/backups/second-folder", apitest.M{"folder": ""}).Expect(http.StatusForbidden)

	run(t, settings, "a second pencil\n", "user", "add", "second@example.org").expect(t, 0)
	for client, want := range map[*apitest.Client]string{admin: stick, server.signIn("second@example.org", "a second pencil"): ""} {
		got := apitest.As[httpapi.ServerStatus](client.Get("/status"), http.StatusOK).Backups
		if got.CanChoose || got.Second.Folder != want || (got.Folder == "") != (want == "") {
			t.Errorf("want the folder %q, got %+v and %+v", want, got, got.Second)
		}
	}
	server.signal(syscall.SIGTERM).expect(t, 0)
	waitForBackup(t, stick, "accounts", 2)
}
