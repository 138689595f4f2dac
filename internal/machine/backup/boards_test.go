package backup_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"contig/internal/game/practice"
	"contig/internal/machine/backup"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/pgtest"
)

func TestABackupHoldsSavedBoards(t *testing.T) {
	server, admin := apitest.Serve(t)
	club, _ := server.Practiser(admin)
	admin.Post("/boards", apitest.M{"name": "Evens", "grid": [][]any{{2, nil}, {4, 6}}}).Expect(201)
	club.Post("/boards", apitest.M{"name": "Odds", "grid": [][]int{{1, 3}}, "dice": []int{4, 4, 8}}).Expect(201)

	var file bytes.Buffer
	_, err := backup.Write(t.Context(), server.DB, &file)
	must(t, err)
	path, url := filepath.Join(t.TempDir(), "backup.zip"), pgtest.EmptyURL(t)
	must(t, os.WriteFile(path, file.Bytes(), 0o600))
	must(t, restore(t, url, path, false))
	restored := apitest.Items[practice.SavedBoard](apitest.StartOn(t, url).Admin().Get("/boards"))
	apitest.Want(t, "how many", len(restored), 2)
	apitest.Want(t, "the boards", restored, apitest.Items[practice.SavedBoard](admin.Get("/boards")))
}
