//go:build linux

package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"net"
	"strings"
	"sync"
	"testing"

	"contig/internal/testkit/apitest"
	"contig/internal/testkit/pgtest"
)

func zipBomb(t *testing.T) []byte {
	var file bytes.Buffer
	workbook := zip.NewWriter(&file)
	for _, name := range []string{"[Content_Types].xml", "xl/workbook.xml", "xl/worksheets/sheet1.xml"} {
		part, err := workbook.Create(name)
		must(t, err)
		for range 40 {
			_, err = part.Write(make([]byte, 1<<20))
			must(t, err)
		}
	}
	must(t, workbook.Close())
	return file.Bytes()
}

func TestNuisancesCostLittleMemoryAndStopNobody(t *testing.T) {
	t.Parallel()
	settings := append(env{"DATABASE_URL=" + pgtest.URL(t)}, adminEnv...)
	server := serve(t, settings)
	gym, desk := playAgainst(t, server.url), server.admin()

	// More of each than the server has database connections, and all left hanging.
	for range 50 {
		for _, request := range []string{
			"GET /api/v1" + gym.Path("/events") + " HTTP/1.1\r\nHost: gym\r\nAuthorization: Bearer " + desk.Token + "\r\n\r\n",
			"POST /api/v1" + gym.Path("/players") + " HTTP/1.1\r\nHost: gym\r\nAuthorization: Bearer " + desk.Token + "\r\nContent-Length: 1000000\r\n\r\n{",
			"POST /api/v1/archives HTTP/1.1\r\nHost: gym\r\nAuthorization: Bearer " + desk.Token + "\r\nContent-Length: 100000000\r\n\r\n{",
			"POST /api/v1/sessions HTTP/1.1\r\nHo",
		} {
			conn, err := net.Dial("tcp", strings.TrimPrefix(server.url, "http://"))
			must(t, err)
			defer conn.Close()
			_, err = conn.Write([]byte(request))
			must(t, err)
		}
	}
	gym.midStride()

	var nuisances sync.WaitGroup
	bomb, nested := zipBomb(t), strings.Repeat(`{"a":[`, 170_000)
	refused := func(reply apitest.Reply, status int) {
		if reply.Status != status {
			t.Errorf("got %d, want %d: %.200s", reply.Status, status, reply.Body)
		}
	}
	for i := range 40 {
		nuisances.Go(func() { refused(server.as("").Post("/sessions", apitest.M{"code": fmt.Sprintf("%08d", i)}), 401) })
		if i < 8 {
			nuisances.Go(func() { refused(desk.Post(gym.Path("/players/import"), bomb), 413) })
			nuisances.Go(func() { refused(desk.Post(gym.Path("/players"), nested), 400) })
		}
	}
	gym.midStride()
	nuisances.Wait()
	server.admin() // from the same address as the guesses
	gym.check(settings)

	if peak := server.peakMB(); peak > 200 {
		t.Errorf("the server's memory reached %d MB", peak)
	}
}
