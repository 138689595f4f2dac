package main

import (
	"bufio"
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"contig/internal/testkit/load"
)

const (
	tablesPerTournament = 50
	tablesPerScreen     = 10
	turnEvery           = 5 * time.Second
)

// measureGym is a state's Saturday: many tournaments at once, each table at its own pace, with screens listening.
func measureGym(ctx context.Context, s *server, opts options) error {
	var gyms []*load.Gym
	var tables []*load.Table
	for left := opts.Tables; left > 0; left -= tablesPerTournament {
		gym, err := load.NewGym(ctx, s.desk, min(left, tablesPerTournament), 3)
		if err != nil {
			return err
		}
		gyms, tables = append(gyms, gym), append(tables, gym.Tables...)
	}

	listening, stopListening := context.WithCancel(ctx)
	defer stopListening()
	var screens errgroup.Group
	var events atomic.Int64
	for i := range opts.Tables / tablesPerScreen {
		screens.Go(func() error { return listen(listening, gyms[i%len(gyms)], &events) })
	}

	all, playing := errgroup.WithContext(ctx)
	began, duration := time.Now(), 3*opts.Duration
	times := make([][]time.Duration, len(tables))
	for i, table := range tables {
		all.Go(func() error {
			// A turn is timed from when it was due, so a stall counts against every turn that it delays.
			for due := began.Add(rand.N(min(turnEvery, duration))); due.Sub(began) < duration; due = due.Add(turnEvery) {
				time.Sleep(time.Until(due))
				if played, err := table.Turn(playing); err != nil || !played {
					return err
				}
				times[i] = append(times[i], time.Since(due))
			}
			return nil
		})
	}
	var memory float64
	all.Go(func() error {
		for ; time.Since(began) < duration; time.Sleep(time.Second) {
			now, err := s.metric(playing, "process_resident_memory_bytes")
			if memory = max(memory, now); err != nil {
				return err
			}
		}
		return nil
	})
	if err := all.Wait(); err != nil {
		return err
	}
	stopListening()
	if err := screens.Wait(); err != nil {
		return err
	}

	checked := 0
	for _, gym := range gyms {
		turns, err := gym.Check(ctx)
		if checked += turns; err != nil {
			return err
		}
	}
	every := slices.Concat(times...)
	report(fmt.Sprint(opts.Tables, " tables"), "p50 %v, p99 %v, no errors, %.0f MB; %d screens heard %d events; all %d turns checked",
		percentile(every, .5), percentile(every, .99), memory/1e6, opts.Tables/tablesPerScreen, events.Load(), checked)
	return nil
}

func listen(ctx context.Context, gym *load.Gym, events *atomic.Int64) error {
	response, err := gym.Desk.Open(ctx, "GET", "/api/v1"+gym.Path("/events"), nil)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	for lines := bufio.NewScanner(response.Body); lines.Scan(); {
		if strings.HasPrefix(lines.Text(), "event:") {
			events.Add(1)
		}
	}
	if ctx.Err() == nil || response.StatusCode != http.StatusOK {
		return fmt.Errorf("an event stream ended early, with %s", response.Status)
	}
	return nil
}
