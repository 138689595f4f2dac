package play_test

import (
	"context"
	"errors"
	"testing"

	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
)

// contested is a game that so many other tablets have each taken another way, from one of its first three turns.
func contested(t *testing.T, server *apitest.Server, b apitest.Board, conflicts int) *play.Log {
	tablet := b.Tablet()
	var others []apitest.Tablet
	for _, square := range []int{1, 9, 10} {
		others = append(others, *tablet)
		b.Enter("turns", tablet.Next(apitest.Claim(square)))
	}
	for i := range conflicts {
		other := others[i%len(others)]
		b.Hold("turns", other.Next(apitest.Claim(14), queued), "not_after_head")
	}
	row, err := server.DB.Queries().Game(t.Context(), b.ID)
	apitest.NoError(t, err)
	log, err := play.LoadOne(t.Context(), server.DB.Queries(), row)
	apitest.NoError(t, err)
	return log
}

func TestConflictsThatAreListedTogetherKeepTheirOwnVersions(t *testing.T) {
	server, admin := apitest.Serve(t)
	d, b := admin.OnlyTable(nil)
	contested(t, server, b, 6)
	listed := d.Conflicts()
	apitest.Want(t, "the game's own list", apitest.Items[play.Conflict](b.Get(b.At("conflicts"))), listed)
	var got []any
	for _, conflict := range listed {
		got = append(got, squaresPlayed(conflict.Held))
		apitest.Want(t, "held entries and open conflicts", []int{conflict.HeldEntries, conflict.Held.OpenConflicts}, []int{1, 6})
	}
	apitest.Want(t, "held versions", got, [][]int{{14}, {1, 14}, {1, 9, 14}, {14}, {1, 14}, {1, 9, 14}})
}

func TestListingConflictsStopsWhenTheCallerLeaves(t *testing.T) {
	server, admin := apitest.Serve(t)
	log := contested(t, server, admin.Practice(nil), 2)
	ctx, leave := context.WithCancel(t.Context())
	leave()
	if _, err := log.ViewConflicts(ctx, log.Conflicts); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want it cancelled", err)
	}
}
