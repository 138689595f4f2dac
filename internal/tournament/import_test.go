package tournament_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"mime/multipart"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"contig/internal/testkit/apitest"
	"contig/internal/tools/problem"
	"contig/internal/tournament"
)

const rosterCases = "../files/roster/testdata/rosters/"

func cleanRows(t *testing.T) [][]string {
	rows, err := csv.NewReader(bytes.NewReader(apitest.File(t, rosterCases+"clean.csv"))).ReadAll()
	apitest.NoError(t, err)
	return rows
}

func wantCleanChildren(t *testing.T, players []tournament.Player) {
	t.Helper()
	var got [][]string
	for _, p := range players {
		got = append(got, []string{p.Name, fmt.Sprint(*p.Grade)})
	}
	slices.SortFunc(got, slices.Compare)
	apitest.Want(t, "children", got, cleanRows(t)[1:])
}

func TestEveryOrdinarySheetGivesTheSameChildren(t *testing.T) {
	server, admin := apitest.Serve(t)
	book := excelize.NewFile()
	for i, row := range cleanRows(t) {
		apitest.NoError(t, book.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &row))
	}
	workbook, err := book.WriteToBuffer()
	apitest.NoError(t, err)
	files := map[string][]byte{"workbook": workbook.Bytes()}
	names, err := filepath.Glob(rosterCases + "*")
	apitest.NoError(t, err)
	for _, name := range names {
		files[filepath.Base(name)] = apitest.File(t, name)
	}
	delete(files, "problems.csv")

	for name, file := range files {
		t.Run(name, func(t *testing.T) {
			d := admin.Within(t).Organize(nil, 0)
			unchanged := server.Unchanged(t)
			preview := apitest.As[tournament.Imported](d.Post(d.At("players/import?dry_run=true"), file), 200)
			unchanged()
			wantCleanChildren(t, preview.Players)

			first := d.Enroll(file)
			wantCleanChildren(t, d.Players())
			unchanged = server.Unchanged(t)
			second := d.Enroll(file)
			unchanged()
			apitest.Want(t, "added and unchanged", [][]int{{preview.Added, preview.Unchanged}, {first.Added, first.Unchanged}, {second.Added, second.Unchanged}}, [][]int{{12, 0}, {12, 0}, {0, 12}})
			apitest.Want(t, "the second import's children", second.Players, first.Players)

			var stored string
			apitest.NoError(t, server.DB.Pool().QueryRow(t.Context(), `SELECT string_agg(p::text, ' ') FROM players p`).Scan(&stored))
			apitest.Want(t, "a parent's name or address is stored", strings.Contains(stored, "@") || strings.Contains(stored, "Pat "), false)
		})
	}
}

func TestSheetWithProblemsListsThemAllAndStoresNothing(t *testing.T) {
	server, admin := apitest.Serve(t)
	d := admin.Organize(nil, 0)
	file := apitest.File(t, rosterCases+"problems.csv")
	numbers := func(rows []problem.Row) (numbers []int) {
		for _, row := range rows {
			numbers = append(numbers, row.Row)
		}
		return numbers
	}
	unchanged := server.Unchanged(t)
	for _, query := range []string{"", "?dry_run=true"} {
		p := d.Post(d.At("players/import"+query), file).Problem(422, "roster_invalid")
		apitest.Want(t, "rows with errors", numbers(p.Rows), []int{6, 7, 8})
		apitest.Want(t, "rows with warnings", numbers(p.Warnings), []int{5})
	}
	unchanged()

	mended := strings.Join(slices.Delete(strings.Split(string(file), "\n"), 5, 8), "\n")
	var got []string
	for _, p := range d.Enroll(mended).Players {
		got = append(got, fmt.Sprint(p.Name, "/", *p.Grade, "/", p.School))
	}
	apitest.Want(t, "children", got, []string{"Emma Smith/4/Oak Hill", "Emma Smith/4/Riverside", "Noah Park/4/Oak Hill", "=1+1/3/Riverside", "Nguyễn Thị Ánh/0/Oak Hill", "李明/-1/Riverside"})
}

func TestSheetCanComeInAForm(t *testing.T) {
	_, admin := apitest.Serve(t)
	d := admin.Organize(nil, 0)
	upload := func(file []byte, cut int) apitest.Reply {
		var body bytes.Buffer
		form := multipart.NewWriter(&body)
		apitest.NoError(t, form.WriteField("note", "from the office"))
		if file != nil {
			part, err := form.CreateFormFile("file", "sign-ups.txt")
			apitest.NoError(t, err)
			_, err = part.Write(file)
			apitest.NoError(t, err)
		}
		apitest.NoError(t, form.Close())
		return d.Request("POST", "/api/v1"+d.At("players/import"), http.Header{"Content-Type": {form.FormDataContentType()}}, body.Bytes()[:body.Len()-cut])
	}
	file := apitest.File(t, rosterCases+"utf-16-tabs.txt")
	upload(nil, 0).Problem(422, "unreadable_file")
	upload(file, 200).Problem(422, "unreadable_file")
	upload(file, 0).Expect(200)
	wantCleanChildren(t, d.Players())
}

func TestOneSheetSentAtOnceAddsEachChildOnce(t *testing.T) {
	_, admin := apitest.Serve(t)
	d := admin.Organize(nil, 0)
	file := apitest.File(t, rosterCases+"clean.csv")
	apitest.Want(t, "statuses", apitest.CountStatuses(apitest.AtOnce(5, func(int) apitest.Reply { return d.Post(d.At("players/import"), file) })), map[int]int{200: 5})
	wantCleanChildren(t, d.Players())
}
