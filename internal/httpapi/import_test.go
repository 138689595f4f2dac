package httpapi_test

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
	rows, err := csv.NewReader(bytes.NewReader(fileAt(t, rosterCases+"clean.csv"))).ReadAll()
	noError(t, err)
	return rows
}

func wantCleanChildren(t *testing.T, players []tournament.Player) {
	t.Helper()
	var got [][]string
	for _, p := range players {
		got = append(got, []string{p.Name, fmt.Sprint(*p.Grade)})
	}
	slices.SortFunc(got, slices.Compare)
	want(t, "children", got, cleanRows(t)[1:])
}

func TestEveryOrdinarySheetGivesTheSameChildren(t *testing.T) {
	server, admin := serve(t)
	book := excelize.NewFile()
	for i, row := range cleanRows(t) {
		noError(t, book.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &row))
	}
	workbook, err := book.WriteToBuffer()
	noError(t, err)
	files := map[string][]byte{"workbook": workbook.Bytes()}
	names, err := filepath.Glob(rosterCases + "*")
	noError(t, err)
	for _, name := range names {
		files[filepath.Base(name)] = fileAt(t, name)
	}
	delete(files, "problems.csv")

	for name, file := range files {
		t.Run(name, func(t *testing.T) {
			d := organize(within(t, admin), nil, 0)
			unchanged := server.Unchanged(t)
			preview := apitest.As[tournament.Imported](d.Post(d.at("players/import?dry_run=true"), file), 200)
			unchanged()
			wantCleanChildren(t, preview.Players)

			first := d.enroll(file)
			wantCleanChildren(t, d.players())
			unchanged = server.Unchanged(t)
			second := d.enroll(file)
			unchanged()
			want(t, "added and unchanged", [][]int{{preview.Added, preview.Unchanged}, {first.Added, first.Unchanged}, {second.Added, second.Unchanged}}, [][]int{{12, 0}, {12, 0}, {0, 12}})
			want(t, "the second import's children", second.Players, first.Players)

			var stored string
			noError(t, server.DB.Pool().QueryRow(t.Context(), `SELECT string_agg(p::text, ' ') FROM players p`).Scan(&stored))
			want(t, "a parent's name or address is stored", strings.Contains(stored, "@") || strings.Contains(stored, "Pat "), false)
		})
	}
}

func TestSheetWithProblemsListsThemAllAndStoresNothing(t *testing.T) {
	server, admin := serve(t)
	d := organize(admin, nil, 0)
	file := fileAt(t, rosterCases+"problems.csv")
	numbers := func(rows []problem.Row) (numbers []int) {
		for _, row := range rows {
			numbers = append(numbers, row.Row)
		}
		return numbers
	}
	unchanged := server.Unchanged(t)
	for _, query := range []string{"", "?dry_run=true"} {
		p := d.Post(d.at("players/import"+query), file).Problem(422, "roster_invalid")
		want(t, "rows with errors", numbers(p.Rows), []int{6, 7, 8})
		want(t, "rows with warnings", numbers(p.Warnings), []int{5})
	}
	unchanged()

	mended := strings.Join(slices.Delete(strings.Split(string(file), "\n"), 5, 8), "\n")
	var got []string
	for _, p := range d.enroll(mended).Players {
		got = append(got, fmt.Sprint(p.Name, "/", *p.Grade, "/", p.School))
	}
	want(t, "children", got, []string{"Emma Smith/4/Oak Hill", "Emma Smith/4/Riverside", "Noah Park/4/Oak Hill", "=1+1/3/Riverside", "Nguyễn Thị Ánh/0/Oak Hill", "李明/-1/Riverside"})
}

func TestSheetCanComeInAForm(t *testing.T) {
	_, admin := serve(t)
	d := organize(admin, nil, 0)
	upload := func(file []byte, cut int) apitest.Reply {
		var body bytes.Buffer
		form := multipart.NewWriter(&body)
		noError(t, form.WriteField("note", "from the office"))
		if file != nil {
			part, err := form.CreateFormFile("file", "sign-ups.txt")
			noError(t, err)
			_, err = part.Write(file)
			noError(t, err)
		}
		noError(t, form.Close())
		return d.Request("POST", "/api/v1"+d.at("players/import"), http.Header{"Content-Type": {form.FormDataContentType()}}, body.Bytes()[:body.Len()-cut])
	}
	file := fileAt(t, rosterCases+"utf-16-tabs.txt")
	upload(nil, 0).Problem(422, "unreadable_file")
	upload(file, 200).Problem(422, "unreadable_file")
	upload(file, 0).Expect(200)
	wantCleanChildren(t, d.players())
}

func TestOneSheetSentAtOnceAddsEachChildOnce(t *testing.T) {
	_, admin := serve(t)
	d := organize(admin, nil, 0)
	file := fileAt(t, rosterCases+"clean.csv")
	want(t, "statuses", countStatuses(atOnce(5, func(int) apitest.Reply { return d.Post(d.at("players/import"), file) })), map[int]int{200: 5})
	wantCleanChildren(t, d.players())
}
