package backup_test

import (
	"archive/zip"
	"bytes"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"contig/internal/machine/backup"
	"contig/internal/store"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/pgtest"
	"contig/internal/tournament"
	"contig/internal/tournament/verify"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Each backup in testdata was written at the schema in its name, and is never changed. Its standings are beside it.
var fixture = filepath.Join("testdata", "schema-2.zip")

func restore(t *testing.T, url, path string, overwrite bool) error {
	t.Helper()
	file, err := backup.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	db, err := store.Open(t.Context(), url)
	must(t, err)
	defer db.Close()
	return file.Restore(t.Context(), db, overwrite)
}

func TestAnEarlierReleasesBackupOpensWhole(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"schema-2", "schema-4"} {
		t.Run(name, func(t *testing.T) { opensWhole(t, filepath.Join("testdata", name)) })
	}
}

func opensWhole(t *testing.T, name string) {
	url := pgtest.EmptyURL(t)
	must(t, restore(t, url, name+".zip", false))
	server := apitest.StartOn(t, url)
	desk := server.Admin()
	at := apitest.Path("/tournaments", apitest.Items[tournament.Tournament](desk.Get("/tournaments"))[0].ID)
	want, err := os.ReadFile(name + ".standings.csv")
	must(t, err)
	// The releases that made these backups had no last column, Verified.
	if got := desk.Get(at + "/standings?format=csv").Body; !bytes.Equal(regexp.MustCompile(`,(Verified|yes|no)\r`).ReplaceAll(got, nil), want) {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	report, err := verify.Run(t.Context(), server.DB)
	must(t, err)
	if report.Games == 0 || len(report.Differences) > 0 {
		t.Errorf("the recount says %+v", report)
	}

	if strings.HasSuffix(name, "4") {
		races := apitest.Items[struct{ ID string }](desk.Get("/races"))
		if got := apitest.As[struct{ Positions []int }](desk.Get("/races/"+races[0].ID), 200).Positions; !slices.Equal(got, []int{2, 0}) {
			t.Errorf("the race's positions are %v", got)
		}
	}

	// Counters and triggers came too.
	desk.Post(at+"/players", apitest.M{"name": "Late Comer", "grade": 3}).Expect(201)
	if last := apitest.Items[tournament.AuditLine](desk.Get(at + "/audit?limit=1"))[0]; time.Since(last.At) > time.Hour {
		t.Errorf("the newest audit line is %+v", last)
	}
	if _, err := server.DB.Pool().Exec(t.Context(), "UPDATE entries SET kind = kind"); err == nil {
		t.Error("the log can be rewritten")
	}
}

// altered copies the fixture, with one of its files changed, or left out if change returns nil.
func altered(t *testing.T, name string, change func([]byte) []byte) string {
	t.Helper()
	original, err := zip.OpenReader(fixture)
	must(t, err)
	defer original.Close()
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, file := range original.File {
		part, err := file.Open()
		must(t, err)
		data, err := io.ReadAll(part)
		must(t, err)
		if file.Name == name {
			if data = change(data); data == nil {
				continue
			}
		}
		copied, err := w.Create(file.Name)
		must(t, err)
		_, err = copied.Write(data)
		must(t, err)
	}
	must(t, w.Close())
	return written(t, out.Bytes())
}

func written(t *testing.T, data []byte) string {
	path := filepath.Join(t.TempDir(), "backup.zip")
	must(t, os.WriteFile(path, data, 0o600))
	return path
}

func TestADamagedBackupChangesNothingEvenWhenForced(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	server.Admin().Post("/tournaments", apitest.M{"name": "Today's"}).Expect(201)
	server.Stop()
	whole, err := os.ReadFile(fixture)
	must(t, err)
	replace := func(old, new string) func([]byte) []byte {
		return func(data []byte) []byte { return bytes.Replace(data, []byte(old), []byte(new), 1) }
	}
	for says, path := range map[string]string{
		"cut short":             written(t, whole[:len(whole)/2]),
		"no manifest":           altered(t, "manifest.json", func([]byte) []byte { return nil }),
		"restore it with that":  altered(t, "manifest.json", replace(`"version":1`, `"version":2`)),
		"schema 9999":           altered(t, "manifest.json", replace(`"schema":2`, `"schema":9999`)),
		"lacks the table seats": altered(t, "manifest.json", replace(`"seats"`, `"seats; DROP TABLE games"`)),
		"table games":           altered(t, "tables/games.tsv", func([]byte) []byte { return nil }),
		"should have":           altered(t, "tables/entries.tsv", func(data []byte) []byte { return data[bytes.IndexByte(data, '\n')+1:] }),
		"table players":         altered(t, "tables/players.tsv", replace("\t", "x\t")),
	} {
		if err := restore(t, server.DatabaseURL, path, true); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want an error that says %q", err, says)
		}
	}
	if left := apitest.Items[tournament.Tournament](apitest.StartOn(t, server.DatabaseURL).Admin().Get("/tournaments")); len(left) != 1 || left[0].Name != "Today's" {
		t.Errorf("the tournaments are now %+v", left)
	}
}

func TestADatabaseFromANewerReleaseIsRefused(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	_, err := server.DB.Pool().Exec(t.Context(), "INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, true)")
	must(t, err)
	if _, err := store.Open(t.Context(), server.DatabaseURL); err == nil || !strings.Contains(err.Error(), "newer Contig") {
		t.Errorf("got %v", err)
	}
}

func TestRotateKeepsTheRecentAndOneADay(t *testing.T) {
	t.Parallel()
	dir, now := t.TempDir(), time.Date(2027, 3, 13, 15, 0, 0, 0, time.UTC)
	var want []string
	add := func(name string, kept bool) {
		must(t, os.WriteFile(filepath.Join(dir, name), nil, 0o600))
		if kept {
			want = append(want, name)
		}
	}
	for i := range 20 {
		add(backup.Name(now.Add(-time.Duration(i)*10*time.Minute)), i < 12)
	}
	add(backup.Name(now.AddDate(0, 0, -7)), true)
	add(backup.Name(now.AddDate(0, 0, -7).Add(-time.Hour)), false)
	add(backup.Name(now.AddDate(0, 0, -31)), false)
	// A burst of seating pushes out only its own kind.
	for i := range 20 {
		add(now.Add(time.Duration(-i)*time.Second).Format("contig-2006-01-02T150405Z-seated.zip"), i < 12)
	}
	add(".contig-partial-123", false)
	add("mine.zip", true)
	// These two are older than the data.
	add(backup.Name(now.AddDate(-1, 0, 0)), true)
	add(backup.Name(now.AddDate(-1, 0, 0).Add(-time.Hour)), true)
	must(t, backup.Rotate(dir, now.AddDate(0, -6, 0), now))
	files, err := os.ReadDir(dir)
	must(t, err)
	var got []string
	for _, file := range files {
		got = append(got, file.Name())
	}
	if slices.Sort(want); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
