package main

import (
	"context"
	"fmt"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"contig/internal/access"
	"contig/internal/game/play"
	"contig/internal/testkit/load"
)

// measureChildren times a page of GET /children as one organizer's tournaments grow a hundredfold: for that
// organizer, and for another who keeps five.
func measureChildren(ctx context.Context, s *server, _ options) error {
	const children, few, many, page = 40, 5, 500, 50
	var organizers [2]*load.Client
	grow := func(organizer *load.Client, tournaments int) error {
		var making errgroup.Group
		making.SetLimit(4)
		for range tournaments {
			making.Go(func() error {
				gym, err := load.NewTournament(ctx, organizer, 1)
				if err == nil {
					_, err = load.Call[struct{}](ctx, organizer, "POST", gym.Path("/players/import"), load.Roster(children, 4))
				}
				if err == nil {
					_, err = load.Call[struct{}](ctx, organizer, "POST", gym.Path("/rounds"), struct{}{})
				}
				return err
			})
		}
		return making.Wait()
	}
	median := func(organizer *load.Client) (time.Duration, error) {
		times := make([]time.Duration, 21)
		for i := range times {
			began := time.Now()
			got, err := load.Get[struct{ Items []play.KnownChild }](ctx, organizer, fmt.Sprint("/children?limit=", page))
			times[i] = time.Since(began)
			inOrder := slices.IsSortedFunc(got.Items, func(a, b play.KnownChild) int { return slices.Compare(a.ChildID[:], b.ChildID[:]) })
			if err != nil || len(got.Items) != page || !inOrder {
				return 0, fmt.Errorf("a page has %d children, in order: %t: %w", len(got.Items), inOrder, err)
			}
		}
		return percentile(times, .5), nil
	}

	for i := range organizers {
		invitation, err := load.Call[access.Invitation](ctx, s.desk, "POST", "/invitations", struct{}{})
		if err != nil {
			return err
		}
		own := access.Credentials{Email: fmt.Sprintf("coach%d@example.org", i), Password: s.admin.Password}
		account := map[string]string{"invitation": invitation.Code, "email": own.Email, "password": own.Password}
		if _, err := load.Call[struct{}](ctx, s.desk, "POST", "/accounts", account); err != nil {
			return err
		}
		if organizers[i], err = s.desk.SignIn(ctx, own); err != nil {
			return err
		}
		if err := grow(organizers[i], few); err != nil {
			return err
		}
	}
	before, err := median(organizers[0])
	if err != nil {
		return err
	}
	if err := grow(organizers[0], many-few); err != nil {
		return err
	}
	after, err := median(organizers[0])
	if err != nil {
		return err
	}
	beside, err := median(organizers[1])
	if err == nil {
		report("a page of children", "%v with %d tournaments, %v with %d, and %v with %d beside those", before, few, after, many, beside, few)
	}
	return err
}
