package main

import (
	"context"
	"fmt"
	"time"

	"golang.org/x/sync/errgroup"

	"contig/internal/game/play"
	"contig/internal/testkit/load"
	"contig/internal/tournament"
)

// cost is the median time of a request, and the bytes that the server allocated for each.
type cost struct {
	time  time.Duration
	bytes float64
}

// repeat sends a request to each path.
func (s *server) repeat(ctx context.Context, method string, body []byte, paths ...string) (cost, error) {
	return s.costOf(ctx, len(paths), func(i int) error {
		_, err := s.desk.Send(ctx, method, "/api/v1"+paths[i], body)
		return err
	})
}

// costOf makes a call so many times.
func (s *server) costOf(ctx context.Context, calls int, call func(i int) error) (cost, error) {
	const allocated = "go_memstats_alloc_bytes_total"
	before, err := s.metric(ctx, allocated)
	if err != nil {
		return cost{}, err
	}
	times := make([]time.Duration, calls)
	for i := range times {
		began := time.Now()
		if err := call(i); err != nil {
			return cost{}, err
		}
		times[i] = time.Since(began)
	}
	after, err := s.metric(ctx, allocated)
	return cost{percentile(times, .5), (after - before) / float64(calls)}, err
}

func measureSizes(ctx context.Context, s *server, opts options) error {
	small, err := costsAt(ctx, s, opts.Children/10)
	if err != nil {
		return err
	}
	full, err := costsAt(ctx, s, opts.Children)
	if err != nil {
		return err
	}
	for i, what := range []string{fmt.Sprint("importing ", 2*opts.Children), fmt.Sprint("seating ", opts.Children), fmt.Sprint("standings of ", opts.Children)} {
		report(what, "%v; from a tenth the size, %.1f × the time and %.1f × the memory",
			full[i].time, float64(full[i].time)/float64(small[i].time), full[i].bytes/small[i].bytes)
	}
	return nil
}

// costsAt measures an import, the seating of a round, and the standings after three.
func costsAt(ctx context.Context, s *server, children int) (costs [3]cost, err error) {
	schools := children / 25
	var gym *load.Gym
	var imports []string
	for range 4 {
		if gym, err = load.NewTournament(ctx, s.desk, 3); err != nil {
			return costs, err
		}
		imports = append(imports, gym.Path("/players/import"))
	}
	if costs[0], err = s.repeat(ctx, "POST", load.Roster(2*children, max(1, schools)), imports[:3]...); err != nil {
		return costs, err
	}
	if _, err := s.repeat(ctx, "POST", load.Roster(children, max(1, schools)), imports[3]); err != nil {
		return costs, err
	}
	rounds, standings := gym.Path("/rounds"), gym.Path("/standings")
	if costs[1], err = s.repeat(ctx, "POST", nil, rounds, rounds, rounds); err != nil {
		return costs, err
	}

	sheets, err := load.Get[struct{ Items []tournament.Sheet }](ctx, s.desk, gym.Path("/sheets"))
	if err != nil {
		return costs, err
	}
	var typists errgroup.Group
	typists.SetLimit(8)
	for i, sheet := range sheets.Items {
		typists.Go(func() error {
			_, err := load.Call[struct{}](ctx, s.desk, "PUT", "/games/"+sheet.GameID.String()+"/result", play.ResultBody{Totals: []int{15 + i%29, 15 + i%31}})
			return err
		})
	}
	if err := typists.Wait(); err != nil {
		return costs, err
	}
	costs[2], err = s.repeat(ctx, "GET", nil, standings, standings, standings, standings, standings)
	return costs, err
}
