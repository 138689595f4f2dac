package main

import (
	"context"
	"fmt"

	"github.com/google/uuid"

	"contig/internal/testkit/load"
	"contig/internal/tournament"
)

// measureCheckIn times one check-in and one change of name, with three rounds seated.
func measureCheckIn(ctx context.Context, s *server, opts options) error {
	small, err := checkInCosts(ctx, s, opts.Children/10)
	if err != nil {
		return err
	}
	full, err := checkInCosts(ctx, s, opts.Children)
	if err != nil {
		return err
	}
	for i, what := range []string{"one check-in", "one change of name"} {
		report(what, "%v among %d and %v among %d; %.1f × the memory",
			small[i].time, opts.Children/10, full[i].time, opts.Children, full[i].bytes/small[i].bytes)
	}
	return nil
}

func checkInCosts(ctx context.Context, s *server, children int) (costs [2]cost, err error) {
	const rounds = 3
	gym, err := load.NewTournament(ctx, s.desk, rounds)
	if err != nil {
		return costs, err
	}
	if _, err := load.Call[struct{}](ctx, s.desk, "POST", gym.Path("/players/import"), load.Roster(children, 1+children/25)); err != nil {
		return costs, err
	}
	for range rounds {
		if _, err := load.Call[struct{}](ctx, s.desk, "POST", gym.Path("/rounds"), tournament.NewRound{}); err != nil {
			return costs, err
		}
	}
	roster, err := load.Get[struct{ Items []tournament.Player }](ctx, s.desk, gym.Path("/players"))
	if err != nil {
		return costs, err
	}
	line := roster.Items[:min(children, 100)]
	costs[0], err = s.costOf(ctx, len(line), func(i int) error {
		_, err := load.Call[struct{}](ctx, s.desk, "POST", gym.Path("/players/check-in"), tournament.CheckIn{PlayerIDs: []uuid.UUID{line[i].ID}})
		return err
	})
	if err != nil {
		return costs, err
	}
	costs[1], err = s.costOf(ctx, len(line), func(i int) error {
		name := "Robyn" + line[i].Name[len("Robin"):]
		child, err := load.Call[tournament.Player](ctx, s.desk, "PATCH", "/players/"+line[i].ID.String(), tournament.PlayerPatch{Name: &name})
		if err == nil && (child.Name != name || child.Status != tournament.CheckedIn) {
			return fmt.Errorf("%s was checked in and renamed %s, but is %s and %s", line[i].Name, name, child.Status, child.Name)
		}
		return err
	})
	return costs, err
}
