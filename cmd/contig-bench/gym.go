package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"golang.org/x/sync/errgroup"
)

const tablesPerTournament = 50

// measureGym is a state's Saturday: many tournaments at once, each table at its own pace, with every screen open.
func measureGym(ctx context.Context, s *server, opts options) error {
	rooms := make([]*room, (opts.Tables+tablesPerTournament-1)/tablesPerTournament)
	var setUp errgroup.Group
	setUp.SetLimit(8)
	for i := range rooms {
		setUp.Go(func() (err error) {
			rooms[i], err = newRoom(ctx, s, min(tablesPerTournament, opts.Tables-i*tablesPerTournament))
			return err
		})
	}
	if err := setUp.Wait(); err != nil {
		return err
	}

	// Screens open over 30 seconds, so that the events which repeat every 15 are spread evenly.
	day := newSession(ctx, opts.TurnEvery, 30*time.Second, 2*opts.Duration)
	for i, r := range rooms {
		day.open(r, (opts.Phones+i)/len(rooms), r.audience.Phone)
	}
	used, err := day.run(ctx, s)
	if err != nil {
		return err
	}

	var times, delays []time.Duration
	checked := 0
	for _, r := range rooms {
		turns, err := r.Check(ctx)
		if err != nil {
			return err
		}
		own, err := r.audience.Delays(r.played)
		if err != nil {
			return err
		}
		checked, delays = checked+turns, append(delays, own...)
		for _, turn := range r.played {
			times = append(times, turn.Took)
		}
	}
	if len(delays) == 0 {
		return errors.New("no turn scored while it was measured: give it a longer duration")
	}
	report(fmt.Sprint(opts.Tables, " tables"), "a turn p50 %v, p99 %v; no errors, %.0f MB at most; all %d turns checked",
		percentile(times, .5), percentile(times, .99), used.memory/1e6, checked)
	report(fmt.Sprint("  with ", opts.Phones, " phones"), "a turn reaches one in p50 %v, p99 %v, at worst %v",
		percentile(delays, .5), percentile(delays, .99), percentile(delays, 1))
	report("  cores kept busy", "%.2f by the server, %.2f by this tool", used.server, used.tool)
	return nil
}
