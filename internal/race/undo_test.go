package race_test

import (
	"slices"
	"sync"
	"testing"

	"github.com/google/uuid"

	"contig/internal/race"
	"contig/internal/race/rules"
	"contig/internal/testkit/apitest"
)

func TestAWholeRaceIsUndoneAndPlaysTheSameAgain(t *testing.T) {
	c := apitest.Start(t).Admin()
	now, at := start(c, M{"seed": 5})
	step := func(n int) race.Race {
		if now.Next.Awaits == rules.AnswerStep {
			return apitest.As[race.Race](c.Post(at+"/answers", M{"correct": n%4 != 0}), 201)
		}
		return apitest.As[race.Race](c.Post(at+"/rolls", nil), 201)
	}
	history := []race.Race{now}
	for now.Winner == nil {
		now = step(len(history))
		history = append(history, now)
	}
	version := now.Version
	wantAgain := func(what string, earlier race.Race) {
		version++
		earlier.Version = version
		want(t, what, now, earlier)
	}
	finished := func() bool { return apitest.Items[race.RaceSummary](c.Get("/races"))[0].Finished }

	for _, earlier := range slices.Backward(history[:len(history)-1]) {
		now = apitest.As[race.Race](c.Post(at+"/undo", M{}), 200)
		wantAgain("undone", earlier)
		want(t, "listed as finished", finished(), false)
	}
	c.Post(at+"/undo", M{}).Problem(409, "nothing_to_undo")
	for n := 1; n < len(history); n++ {
		now = step(n)
		wantAgain("done again", history[n])
	}
	want(t, "read back", apitest.As[race.Race](c.Get(at), 200), now)
	want(t, "listed as finished", finished(), true)
}

func TestAnUndoThatNamesItsStepTakesBackOnlyThat(t *testing.T) {
	server := apitest.Start(t)
	c := server.Admin()
	_, at := start(c, M{})
	slip := M{"id": uuid.New(), "die": 5}
	for _, roll := range []M{{"die": 2}, {"die": 2}, slip} {
		c.Post(at+"/rolls", roll).Expect(201)
	}
	statuses := make([]int, 4)
	var screens sync.WaitGroup
	for i := range statuses {
		screens.Go(func() { statuses[i] = c.Post(at+"/undo", M{"version": 3}).Status })
	}
	screens.Wait()
	slices.Sort(statuses)
	want(t, "statuses", statuses, []int{200, 409, 409, 409})

	c.Post(at+"/rolls", M{"die": 1, "version": 4}).Expect(201)
	c.Post(at+"/undo", M{"version": 3}).Problem(409, "out_of_step") // three moves stand again, but not the same three
	undo := M{"id": uuid.New()}
	c.Post(at+"/undo", undo).Expect(200)

	defer server.Unchanged(t)()
	want(t, "after a retry", apitest.As[race.Race](c.Post(at+"/undo", undo), 200).Positions, []int{2, 2})
	want(t, "after a late retry of the roll", apitest.As[race.Race](c.Post(at+"/rolls", slip), 200).Positions, []int{2, 2})
	c.Post(at+"/undo", M{"id": slip["id"]}).Problem(409, "id_reused")
}
