package backup_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/uuid"

	"contig/internal/machine/backup"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/pgtest"
	"contig/internal/tournament"
)

// A tournament's row can come before that of its season, in the same table.
func TestABackupHoldsASeason(t *testing.T) {
	server, admin := apitest.Serve(t)
	d := admin.Organize(nil, 2)
	d.ScoreOnPaper(d.Seat(1), map[string]int{"Child 1": 30})
	season := apitest.As[tournament.Season](admin.Post("/seasons", apitest.M{"name": "Club"}), 201).ID
	d.Patch(d.At(), apitest.M{"season_id": season}).Expect(200)
	came := []uuid.UUID{d.Players()[0].ChildID, d.Players()[1].ChildID}
	day := admin.DeskOf(apitest.As[tournament.Tournament](admin.Post(apitest.Path("/seasons", season, "days"), apitest.M{"date": "2027-01-05", "child_ids": came}), 201).ID)
	day.ScoreOnPaper(day.Round(1), map[string]int{"Child 1": 20})
	admin.Patch(apitest.Path("/seasons", season), apitest.M{"name": "Math club"}).Expect(200)

	var file bytes.Buffer
	_, err := backup.Write(t.Context(), server.DB, &file)
	must(t, err)
	path, url := filepath.Join(t.TempDir(), "backup.zip"), pgtest.EmptyURL(t)
	must(t, os.WriteFile(path, file.Bytes(), 0o600))
	must(t, restore(t, url, path, false))
	best := apitest.As[tournament.SeasonStandings](apitest.StartOn(t, url).Admin().Get(apitest.Path("/seasons", season, "standings")), 200).Divisions[0].Rows[0]
	apitest.Want(t, "the top of the table", []any{best.Name, best.Games, best.Total}, []any{"Child 1", 2, 50})
}
