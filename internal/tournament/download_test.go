package tournament_test

import (
	"bytes"
	"encoding/csv"
	"mime"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

var formats = []string{"csv", "xlsx"}

// download reads a file as a spreadsheet program would, and returns its name and its rows by heading.
func (g *gym) download(what, format string) (name string, rows []map[string]string) {
	g.T.Helper()
	reply := g.Get(g.At(what + "?format=" + format)).Expect(ok)
	disposition, params, err := mime.ParseMediaType(reply.Header.Get("Content-Disposition"))
	equal(g.T, "the disposition", []any{disposition, len(params), err}, []any{"attachment", 1, nil})
	var cells [][]string
	if format == "csv" {
		cells, err = csv.NewReader(bytes.NewReader(bytes.TrimPrefix(reply.Body, []byte("\ufeff")))).ReadAll()
		equal(g.T, "reading the CSV", err, nil)
	} else {
		cells = workbookCells(g.T, reply.Body)
	}
	for _, line := range cells[1:] {
		row := map[string]string{}
		for i, cell := range line {
			row[cells[0][i]] = cell
		}
		rows = append(rows, row)
	}
	return params["filename"], rows
}

// workbookCells reads the first worksheet, which must hold no formula.
func workbookCells(t testing.TB, file []byte) [][]string {
	t.Helper()
	book, err := excelize.OpenReader(bytes.NewReader(file))
	equal(t, "opening the workbook", err, nil)
	cells, err := book.GetRows(book.GetSheetName(0))
	equal(t, "reading the workbook", err, nil)
	for y, line := range cells {
		for x := range line {
			cell, _ := excelize.CoordinatesToCellName(x+1, y+1)
			formula, err := book.GetCellFormula(book.GetSheetName(0), cell)
			equal(t, "the formula in "+cell, []any{formula, err}, []any{"", nil})
		}
	}
	return cells
}

func column(rows []map[string]string, heading string) []string {
	return each(rows, func(row map[string]string) string { return row[heading] })
}

func TestStandingsAreProvisionalInEveryFormat(t *testing.T) {
	s := newSite(t)
	g := s.gym(t, M{"round_count": 1}, 4)
	games, public := g.seat(1).Round(1).Games, g.publish()
	check := func(state, note string) {
		t.Helper()
		want := []any{state == "final", state != "final", note}
		own, open := g.Standings(), apitest.As[tournament.PublicStandings](s.Anonymous().Get(public+"/standings"), ok)
		equal(t, "JSON", []any{own.Final, own.Provisional, own.Note}, want)
		equal(t, "the public link", []any{open.Final, open.Provisional, open.Note}, want)
		for _, format := range formats {
			for _, what := range []string{"standings", "turns"} {
				name, rows := g.download(what, format)
				equal(t, "the file's name", name, "Spring Day "+what+" ("+state+")."+format)
				equal(t, name+" has rows", len(rows) > 0, true)
				equal(t, name+", rows that say otherwise", without(column(rows, "Results"), []string{state}), []string{})
			}
		}
	}
	g.paper(games[0], 31, 28)
	check("provisional", "Provisional: 1 game is not finished (round 1 table 2).")
	g.paper(games[1], 20, 10)
	g.Post(g.At("finish"), M{}).Expect(ok)
	check("final", "Final.")
}

func TestExports(t *testing.T) {
	s := newSite(t)
	s.run(t, "a formula stays text", M{"divisions": []M{{"name": "+cmd"}}}, nil, func(t *testing.T, g *gym) {
		g.add(M{"name": "=1+1", "school": "@SUM(A1)"})
		g.tablet(g.seat(1).Round(1).Games[0]).mark(9, 10)
		for format, guard := range map[string]string{"csv": "'", "xlsx": ""} {
			_, rows := g.download("standings", format)
			equal(t, format, []string{rows[0]["Name"], rows[0]["School"], rows[0]["Division"]}, []string{guard + "=1+1", guard + "@SUM(A1)", guard + "+cmd"})
			_, rows = g.download("turns", format)
			sameSet(t, format, column(rows, "Name"), []string{guard + "=1+1", "Stand-in"})
		}
	})
	s.run(t, "a tournament's name makes a safe file name", nil, nil, func(t *testing.T, g *gym) {
		for name, want := range map[string]string{
			`a"; filename="b.exe`: "a__ filename__b.exe", `../..\etc/x`: "_.._etc_x", "春の大会 École": "春の大会 École", "a%0d%0aX: y": "a_0d_0aX_ y",
		} {
			g.Patch(g.At(), M{"name": name}).Expect(ok)
			got, _ := g.download("standings", "csv")
			equal(t, name, got, want+" standings (provisional).csv")
		}
	})
	s.run(t, "the turns add up to the totals", M{"rules": M{"preset": "classic"}}, []int{6}, func(t *testing.T, g *gym) {
		games := g.seat(2).Round(1).Games
		b := g.tablet(games[0]).mark(9)
		b.send("challenges", M{"seat": 2}).Expect(created)
		b.mark(10).send("challenges", M{"seat": 1, "wrong": true}).Expect(created)
		b.send("turns", M{"dice": diceFor(17), "pass": true}).Expect(created)
		b.send("challenges", M{"seat": 2, "square": 17}).Expect(created)
		b.send("turns", M{"dice": diceFor(18), "pass": true}).Expect(created)
		g.tablet(games[1]).mark(3, 4)
		g.Put(path("/games", games[1].ID, "result"), M{"totals": []int{31, 28}, "version": 2}).Expect(ok)
		g.tablet(games[2]).mark(3, 4).Post(path("/games", games[2].ID, "void"), M{}).Expect(ok)
		g.score(2, nil)

		for _, format := range formats {
			sums := map[string]int{}
			_, turns := g.download("turns", format)
			for _, turn := range turns {
				if turn["Counts"] == "yes" {
					points, _ := strconv.Atoi(turn["Points"])
					bonus, _ := strconv.Atoi(turn["Challenge points"])
					sums[turn["Name"]] += points
					sums[turn["Awarded to"]] += bonus
				}
			}
			equal(t, "challenges", strings.Join(column(turns, "Challenge")[:4], " "), "failed upheld upheld ")
			_, rows := g.download("standings", format)
			equal(t, "rows", len(rows), 6)
			for i, row := range g.Standings().Divisions[0].Rows {
				equal(t, format, []string{rows[i]["Name"], rows[i]["Total"], rows[i]["Ribbon"]}, []string{row.Name, strconv.Itoa(sums[row.Name]), orZero(row.Ribbon)})
				equal(t, row.Name, float64(sums[row.Name]), row.Total)
			}
		}
	})
}
