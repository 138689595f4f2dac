//go:build linux

package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/google/uuid"
	"golang.org/x/sys/unix"

	"contig/internal/files/spreadsheet"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/load"
	"contig/internal/testkit/pgtest"
	"contig/internal/tournament/archive"
	"contig/internal/tournament/region"
)

// cappedServer dies if it asks the system for more than 400 MB, of which an idle one has asked for about half.
func cappedServer(t *testing.T) *running {
	server := serve(t, append(env{"DATABASE_URL=" + pgtest.URL(t), "GOGC=100"}, adminEnv...))
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("%.300s", server.signal(unix.SIGTERM).stderr)
		}
	})
	must(t, unix.Prlimit(server.cmd.Process.Pid, unix.RLIMIT_DATA, &unix.Rlimit{Cur: 400 << 20, Max: 400 << 20}, nil))
	return server
}

func (s *running) peakMB() int {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.cmd.Process.Pid))
	must(s.t, err)
	peak, err := strconv.Atoi(group(s.t, `VmHWM:\s*(\d+) kB`, string(status)))
	must(s.t, err)
	return peak >> 10
}

// allocated counts garbage too, so it is more than was ever in use at once.
func allocated(t *testing.T, desk *apitest.Client, work func()) int {
	total := func() int {
		text, err := (&load.Client{Target: load.NewTarget(desk.URL), Token: desk.Token}).Send(t.Context(), "GET", "/metrics", nil)
		must(t, err)
		bytes, err := strconv.ParseFloat(group(t, `(?m)^go_memstats_alloc_bytes_total (\S+)$`, string(text)), 64)
		must(t, err)
		return int(bytes)
	}
	before := total()
	work()
	return total() - before
}

func entryLink(t *testing.T, desk *apitest.Client) (tournament, code string) {
	tournament = apitest.As[struct{ ID string }](desk.Post("/tournaments", apitest.M{"name": "Regional"}), 201).ID
	return tournament, apitest.As[region.LinkedSchool](desk.Post("/tournaments/"+tournament+"/schools", apitest.M{"name": "Maple"}), 201).EntryCode
}

func TestNoJSONCostsMoreThanTenTimesItsSize(t *testing.T) {
	t.Parallel()
	desk := cappedServer(t).admin()
	tournament, code := entryLink(t, desk)
	api, err := openapi3.NewLoader().LoadFromFile("../../api/openapi.yaml")
	must(t, err)
	const size = 1 << 20
	tried := 0
	for pattern, item := range api.Paths.Map() {
		path := strings.NewReplacer("/api/v1", "", "/tournaments/{id}", "/tournaments/"+tournament, "{code}", code, "{number}", "1").Replace(pattern)
		path = regexp.MustCompile(`\{\w+\}`).ReplaceAllString(path, uuid.NewString())
		for method, op := range item.Operations() {
			if op.RequestBody == nil || op.RequestBody.Value.Content["application/json"] == nil {
				continue
			}
			field := "games"
			for name, property := range op.RequestBody.Value.Content["application/json"].Schema.Value.Properties {
				if property.Value.Type.Includes("array") {
					field = name
				}
			}
			for _, item := range []string{"{}", "0"} {
				body := load.Padded(`{"`+field+`":[`, item, "]}", size)
				var reply apitest.Reply
				if cost := allocated(t, desk, func() { reply = desk.Do(method, path, body) }); cost > 10*size || reply.Status/100 != 4 {
					t.Errorf("%s %s with %.20s: status %d, after %d MB", method, pattern, body, reply.Status, cost>>20)
				}
				tried++
			}
		}
	}
	if tried < 100 {
		t.Errorf("only %d bodies were tried", tried)
	}
}

func TestNoFileCostsMoreThanTenTimesItsSize(t *testing.T) {
	t.Parallel()
	server := cappedServer(t)
	desk := server.admin()
	_, code := entryLink(t, desk)
	real, err := os.ReadFile("../../internal/tournament/archive/testdata/version-1-finished.contig.json")
	must(t, err)
	var compact bytes.Buffer
	must(t, json.Compact(&compact, real))

	const size = 2 << 20
	files := map[string][]byte{"empty games": load.EmptyGames(size), "commas": load.Padded("Name\n", "", "", spreadsheet.MaxBytes)}
	// Each list of a real archive is stuffed in turn.
	for _, at := range regexp.MustCompile(`"\w+":\[`).FindAllIndex(compact.Bytes(), -1) {
		for _, item := range []string{"{}", "null"} {
			if name := compact.String()[at[0]:at[1]] + item; files[name] == nil {
				files[name] = load.Padded(compact.String()[:at[1]], item, ","+strings.TrimPrefix(compact.String()[at[1]:], "]"), size)
			}
		}
	}
	for _, item := range []string{"0", "[]"} {
		files["a division's board of "+item] = load.Padded(`{"format":"contig-archive","version":1,"divisions":[{"rules":{"board":[`, item, "]}}]}", size)
	}
	for name, file := range files {
		var reply apitest.Reply
		if cost := allocated(t, desk, func() { reply = server.as("").Post("/school-entries/"+code+"/file", file) }); cost > 10*len(file) || reply.Status != 422 {
			t.Errorf("%s: status %d, after %d MB", name, reply.Status, cost>>20)
		}
	}
}

func TestLargeBodiesQueue(t *testing.T) {
	t.Parallel()
	server := cappedServer(t)
	tournament, code := entryLink(t, server.admin())
	desk, stranger := server.admin(), server.as("")
	cells := []byte("Name\n" + strings.Repeat(strings.Repeat("a,", 1000)+"\n", spreadsheet.MaxCells/1000+1))
	var callers sync.WaitGroup
	for range 16 {
		callers.Go(func() { stranger.Post("/sessions", load.Padded("[", "{}", "]", 1<<20)).Problem(413, "too_large") })
		callers.Go(func() {
			stranger.Post("/school-entries/"+code+"/file", load.EmptyGames(8<<20)).Problem(422, "bad_archive")
		})
		callers.Go(func() {
			stranger.Put("/school-entries/"+code+"/winners", load.Padded(`{"children":[`, "0", "]}", 99_000)).Problem(422, "invalid_input")
		})
	}
	for range 6 {
		callers.Go(func() { desk.Post("/tournaments/"+tournament+"/players/import", cells).Problem(422, "limit_reached") })
	}
	callers.Wait()
	if peak := server.peakMB(); peak > 300 {
		t.Errorf("the server's memory reached %d MB", peak)
	}
}

func TestALargeTournamentGoesOutAndInInLittleMemory(t *testing.T) {
	t.Parallel()
	server := cappedServer(t)
	desk := server.admin()
	const copies, rounds = 30, 4
	file, err := load.LargeArchive(t.Context(), &load.Client{Target: load.NewTarget(desk.URL), Token: desk.Token}, copies, rounds)
	must(t, err)
	before := server.peakMB()

	first := "/tournaments/" + apitest.As[archive.Restored](desk.Post("/archives", file), 201).ID.String()
	second := "/tournaments/" + apitest.As[archive.Restored](desk.Post("/archives", desk.Get(first+"/archive").Expect(200).Body), 201).ID.String()
	turns := desk.Get(first + "/turns?format=csv").Expect(200).Body
	if rows := bytes.Count(turns, []byte("\n")); rows != 1+copies*load.TablesInACopy*rounds*20 {
		t.Errorf("the spreadsheet of turns has %d rows", rows)
	}
	if !bytes.Equal(turns, desk.Get(second+"/turns?format=csv").Expect(200).Body) {
		t.Error("the turns changed on their way through the archive")
	}
	desk.Get(first + "/turns?format=xlsx").Expect(200)
	if peak := server.peakMB(); peak > max(before, 130) {
		t.Errorf("the server's memory rose from %d to %d MB", before, peak)
	}
}
