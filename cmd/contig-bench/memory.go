package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"
	"time"

	"golang.org/x/sync/errgroup"

	"contig/internal/testkit/load"
	"contig/internal/tournament/archive"
	"contig/internal/tournament/region"
)

// reportPeak does some work on a fresh process, and reports its time and the server's memory.
func (s *server) reportPeak(ctx context.Context, what string, work func() (outcome string, err error)) error {
	if _, err := s.restart(ctx); err != nil {
		return err
	}
	const resident = "process_resident_memory_bytes"
	idle, err := s.metric(ctx, resident)
	if err != nil {
		return err
	}
	var outcome string
	var took time.Duration
	done := make(chan error, 1)
	go func() {
		began := time.Now()
		said, err := work()
		outcome, took = said, time.Since(began)
		done <- err
	}()
	peak := idle
	for working := true; working; {
		select {
		case err := <-done:
			if working = false; err != nil {
				return err
			}
		case <-time.After(50 * time.Millisecond):
		}
		now, err := s.metric(ctx, resident)
		if peak = max(peak, now); err != nil {
			return err
		}
	}
	report(what, "%s in %v; memory from %.0f to %.0f MB", outcome, took.Round(time.Millisecond), idle/1e6, peak/1e6)
	return nil
}

// refused sends a body several times at once, and wants this status for each.
func (s *server) refused(ctx context.Context, times int, path string, body []byte, status int) (string, error) {
	var callers errgroup.Group
	for range times {
		callers.Go(func() error {
			reply, err := (&load.Client{Target: s.desk.Target}).Open(ctx, "POST", "/api/v1"+path, body)
			if err != nil {
				return err
			}
			defer reply.Body.Close()
			if text, _ := io.ReadAll(reply.Body); reply.StatusCode != status {
				return fmt.Errorf("%s: wanted %d, and got %s", path, status, text)
			}
			return nil
		})
	}
	return fmt.Sprint("refused with ", status), callers.Wait()
}

func measureBodies(ctx context.Context, s *server, _ options) error {
	regional, err := load.NewTournament(ctx, s.desk, 3)
	if err != nil {
		return err
	}
	school, err := load.Call[region.LinkedSchool](ctx, s.desk, "POST", regional.Path("/schools"), map[string]string{"name": "Maple"})
	if err != nil {
		return err
	}
	link := "/school-entries/" + school.EntryCode + "/file"
	for _, row := range []struct {
		what, path    string
		body          []byte
		times, status int
	}{
		{"1 MB of empty games", link, load.EmptyGames(1 << 20), 1, http.StatusUnprocessableEntity},
		{"8 MB of empty games", link, load.EmptyGames(8 << 20), 1, http.StatusUnprocessableEntity},
		{"16 sign-ins of 1 MB", "/sessions", load.Padded("[", "{}", "]", 1<<20), 16, http.StatusRequestEntityTooLarge},
	} {
		if err := s.reportPeak(ctx, row.what, func() (string, error) { return s.refused(ctx, row.times, row.path, row.body, row.status) }); err != nil {
			return err
		}
	}
	return nil
}

// measureFiles moves a tournament of twice opts.Children, with four played rounds, out and in.
func measureFiles(ctx context.Context, s *server, opts options) error {
	const rounds, turnsInAGame = 4, 20
	copies := opts.Children / load.TablesInACopy
	file, err := load.LargeArchive(ctx, s.desk, copies, rounds)
	if err != nil {
		return err
	}
	var restored archive.Restored
	importFile := func() (string, error) {
		restored, err = load.Call[archive.Restored](ctx, s.desk, "POST", "/archives", file)
		return fmt.Sprintf("%.0f MB", float64(len(file))/1e6), err
	}
	download := func(path string) func() (string, error) {
		return func() (string, error) {
			file, err = s.desk.Send(ctx, "GET", "/api/v1/tournaments/"+restored.ID.String()+path, nil)
			return fmt.Sprintf("%.0f MB", float64(len(file))/1e6), err
		}
	}
	if _, err := importFile(); err != nil {
		return err
	}
	children := 2 * copies * load.TablesInACopy
	for _, step := range []struct {
		what string
		work func() (string, error)
	}{
		{fmt.Sprint("archive of ", children), download("/archive")}, {"importing it", importFile},
		{"its turns as xlsx", download("/turns?format=xlsx")}, {"its turns as CSV", download("/turns?format=csv")},
	} {
		if err := s.reportPeak(ctx, step.what, step.work); err != nil {
			return err
		}
	}
	if got, want := bytes.Count(file, []byte("\n"))-1, children/2*rounds*turnsInAGame; got != want {
		return fmt.Errorf("%d turns came through the archive, of %d", got, want)
	}
	return nil
}
