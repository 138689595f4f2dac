package archive_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"
	"golang.org/x/text/encoding/unicode"

	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
	"contig/internal/tournament/archive"
)

func restore(desk *apitest.Client, file []byte) string {
	desk.T.Helper()
	return path("/tournaments", apitest.As[archive.Restored](desk.Post("/archives", file), 201).ID)
}

func TestMidRoundArchiveGivesTheSameTournamentAndPlayGoesOn(t *testing.T) {
	t.Parallel()
	desk := apitest.Start(t).Admin()
	original := untidyDay(t, desk)
	file := desk.Get(original + "/archive").Expect(200).Body
	want := picture(t, desk, original)

	elsewhere := apitest.Start(t).Organizer("elsewhere@example.org")
	here, there := restore(desk, file), restore(elsewhere, file)
	samePicture(t, picture(t, desk, here), want)
	samePicture(t, picture(t, elsewhere, there), want)

	finalHere, finalThere := results(playOut(desk, here)), results(playOut(elsewhere, there))
	samePicture(t, picture(t, desk, original), want)
	if final := results(playOut(desk, original)); !slices.Equal(finalHere, final) || !slices.Equal(finalThere, final) {
		t.Errorf("the same play gave different results:\n%v\n%v\nwant %v", finalHere, finalThere, final)
	}

	// A finished one comes back finished, and so does an archive of an import.
	again := restore(desk, elsewhere.Get(there+"/archive").Expect(200).Body)
	samePicture(t, picture(t, desk, again), picture(t, elsewhere, there))
	desk.Post(again+"/players", M{"name": "Late", "grade": 3}).Problem(409, "tournament_finished")
}

func TestImportKeepsFamiliesAndTheAuditTrail(t *testing.T) {
	t.Parallel()
	desk := apitest.Start(t).Admin()
	original := untidyDay(t, desk)
	desk.Post(original+"/players/import", "Name,Grade,Family\nMo Ito,3,Ito\nNed Bell,3,Bell\nOla Bell,4,Bell\n").Expect(200)
	copied := restore(desk, desk.Get(original+"/archive").Expect(200).Body)

	family := map[string]string{}
	for _, p := range apitest.Items[tournament.Player](desk.Get(copied + "/players")) {
		family[p.Name] = p.Family
	}
	if family["Fay Ito"] != "Ito" || family["Gus Ito"] != "Ito" || family["Mo Ito"] != "Ito" ||
		family["Ned Bell"] == "" || family["Ned Bell"] != family["Ola Bell"] || family["Hal Roy"] != "" {
		t.Errorf("the families are %q", family)
	}

	trail := func(at string) (lines []string) {
		for _, line := range apitest.Items[tournament.AuditLine](desk.Get(at + "/audit")) {
			text := line.Action + " by " + line.Actor.Role
			for _, p := range line.Players {
				text += ", " + p.Name
			}
			lines = append(lines, text)
		}
		return lines
	}
	if got, want := trail(copied), append([]string{"archive_imported by admin"}, trail(original)...); !slices.Equal(got, want) {
		t.Errorf("got the audit trail %q, want %q", got, want)
	}
}

func TestArchiveHoldsNoSecrets(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	desk := server.Admin()
	at := untidyDay(t, desk)
	me := apitest.As[tournament.Tournament](desk.Get(at), 200)
	_, pass := server.Scorekeeper(desk, me.ID)
	link := apitest.As[tournament.PublicLink](desk.Post(at+"/public-link", nil), 201)

	file := desk.Get(at + "/archive").Expect(200).Body
	for _, secret := range []string{pass.Code, pass.ID.String(), link.Slug, apitest.AdminEmail, me.OwnerID.String(), "argon2", "salt", "Okafor"} {
		if bytes.Contains(file, []byte(secret)) {
			t.Errorf("the archive contains %q", secret)
		}
	}
	desk.Get(restore(desk, file)+"/public-link").Problem(404, "not_found")
}

func TestImportWithAnIDIsSafeToRetry(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	desk, file, at := server.Admin(), fixture(t), "/archives?id="+uuid.NewString()
	first := apitest.As[archive.Restored](desk.Post(at, file), 201)
	if again := apitest.As[archive.Restored](desk.Post(at, file), 200); again != first {
		t.Errorf("got %v, then %v", first, again)
	}
	server.Organizer("other@example.org").Post(at, file).Problem(409, "id_reused")
	if n := len(apitest.Items[tournament.Tournament](desk.Get("/tournaments"))); n != 1 {
		t.Errorf("there are %d tournaments", n)
	}
}

func fixture(t testing.TB) []byte {
	t.Helper()
	file, err := os.ReadFile(filepath.Join("testdata", "version-1.contig.json"))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// Stored standings do not say which of their notes are about ties, and version 1 has no field for it.
func TestAFinishedVersion1ArchiveHasItsTieNotes(t *testing.T) {
	t.Parallel()
	desk := apitest.Start(t).Admin()
	original := restore(desk, fixture(t))
	playOut(desk, original)
	file := desk.Get(original + "/archive").Expect(200).Body
	if bytes.Contains(file, []byte("tie_notes")) {
		t.Error("the archive has a field that version 1 lacks")
	}
	standings := apitest.As[tournament.Standings](desk.Get(restore(desk, file)+"/standings"), 200)
	tied := 0
	for _, division := range standings.Divisions {
		for _, row := range division.Rows {
			want := slices.DeleteFunc(row.Notes, func(note string) bool {
				return !strings.HasPrefix(note, "The tie") && !strings.HasPrefix(note, "Shares")
			})
			if tied += len(want); !slices.Equal(row.TieNotes, want) {
				t.Errorf("%s has the tie notes %q, want %q", row.Name, row.TieNotes, want)
			}
		}
	}
	if !standings.Final || tied == 0 {
		t.Errorf("final is %t, with %d notes about ties", standings.Final, tied)
	}
}

// The fixture was written by the release that made version 1, and is never changed.
func TestVersion1OpensHoweverItWasSaved(t *testing.T) {
	t.Parallel()
	desk := apitest.Start(t).Admin()
	want, err := os.ReadFile(filepath.Join("testdata", "version-1.results.txt"))
	if err != nil {
		t.Fatal(err)
	}
	var indented bytes.Buffer
	if err := json.Indent(&indented, fixture(t), "", "\t"); err != nil {
		t.Fatal(err)
	}
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(fixture(t))
	if err != nil {
		t.Fatal(err)
	}
	for name, file := range map[string][]byte{
		"as it is":           fixture(t),
		"with a BOM":         append([]byte("\xef\xbb\xbf"), fixture(t)...),
		"indented with CRLF": bytes.ReplaceAll(indented.Bytes(), []byte("\n"), []byte("\r\n")),
		"as UTF-16":          utf16,
	} {
		if got := results(playOut(desk, restore(desk, file))); !slices.Equal(got, strings.Split(strings.TrimSpace(string(want)), "\n")) {
			t.Errorf("%s: got\n%s\nwant\n%s", name, strings.Join(got, "\n"), want)
		}
	}
}

func TestWhateverWasHeldCanBeImported(t *testing.T) {
	t.Parallel()
	desk := apitest.Start(t).Admin()
	at := restore(desk, fixture(t))
	turns := path("/games", apitest.Items[tournament.Sheet](desk.Get(at + "/sheets"))[0].GameID, "turns")
	for _, flaw := range []string{`"ID":"t1"`, `"id":7`, `"after":"x"`, `"Queued":"yes"`, `"square":1e999`, `"equation":"` + strings.Repeat("1", 20_000) + `"`} {
		desk.Post(turns, `{"queued":true,"dice":[1,2,3],`+flaw+`}`).Expect(409)
	}
	copied := restore(desk, desk.Get(at+"/archive").Expect(200).Body)
	desk.Get(copied + "/conflicts").Expect(200)
}
