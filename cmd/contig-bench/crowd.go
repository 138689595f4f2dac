package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"contig/internal/testkit/load"
)

const (
	crowdChildren = 500
	crowdPhones   = 300
	probeEvery    = 25 * time.Millisecond
)

// measureCrowd times the turns of one tournament, alone and then while parents follow another.
func measureCrowd(ctx context.Context, s *server, opts options) error {
	const rounds, turnsPerGame = 10, 20
	other, err := load.NewGym(ctx, s.desk, 1+int(3*opts.Duration/probeEvery)/(rounds*turnsPerGame), rounds)
	if err != nil {
		return err
	}
	sent := 0
	medianTurn := func(ctx context.Context, end time.Time) (time.Duration, error) {
		var times []time.Duration
		for ; len(times) == 0 || time.Now().Before(end); load.Pause(ctx, probeEvery) {
			began := time.Now()
			sent++
			if played, err := other.Tables[sent%len(other.Tables)].Turn(ctx); err != nil || !played {
				return 0, errors.Join(errors.New("the other tournament's turn was not played"), err)
			}
			times = append(times, time.Since(began))
		}
		return percentile(times, .5), nil
	}
	regional, err := newRoom(ctx, s, crowdChildren/2)
	if err != nil {
		return err
	}
	quiet, err := medianTurn(ctx, time.Now().Add(opts.Duration/2))
	if err != nil {
		return err
	}

	for _, crowd := range []struct {
		name   string
		follow func(context.Context) error
		timed  bool
	}{{"phones", regional.audience.Phone, true}, {"programs", regional.audience.Program, false}} {
		day := newSession(ctx, opts.TurnEvery, opts.TurnEvery, opts.Duration)
		day.open(regional, crowdPhones, crowd.follow)
		var busy time.Duration
		day.Go(func() (err error) {
			load.Pause(ctx, time.Until(day.begin))
			busy, err = medianTurn(ctx, day.end)
			return err
		})
		used, err := day.run(ctx, s)
		if err != nil {
			return err
		}
		report(fmt.Sprint(crowdPhones, " ", crowd.name, ", ", crowdChildren, " children"), "a turn elsewhere p50 %v, %.1f × the quiet %v; cores: server %.2f, this tool %.2f",
			busy, float64(busy)/float64(quiet), quiet, used.server, used.tool)
		if !crowd.timed {
			continue
		}
		delays, err := regional.audience.Delays(regional.played)
		if err != nil {
			return err
		}
		if len(delays) > 0 {
			report("", "a turn reaches a phone in p50 %v, p99 %v", percentile(delays, .5), percentile(delays, .99))
		}
	}
	for _, gym := range []*load.Gym{regional.Gym, other} {
		if _, err := gym.Check(ctx); err != nil {
			return err
		}
	}
	return nil
}
