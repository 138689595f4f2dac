package tournament_test

import (
	"fmt"
	"testing"

	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

func TestNotesKeepEveryOrganizersTicks(t *testing.T) {
	g := newSite(t).gym(t, nil, 2)
	notes := func() tournament.Notes { return apitest.As[tournament.Notes](g.Get(g.At("notes")), ok) }
	apitest.Want(t, "at first", notes(), tournament.Notes{Ticks: []string{}})
	apitest.AtOnce(4, func(i int) apitest.Reply {
		return g.Patch(g.At("notes"), M{"tick": []string{fmt.Sprint("shared:", i%3)}})
	})
	g.Patch(g.At("notes"), M{"printed_address": "http://10.0.0.5:8080", "untick": []string{"shared:1"}}).Expect(ok)
	for _, body := range []M{{"tick": []string{"shared:Ivy Lund"}}, {"printed_address": "the gym"}} {
		g.Patch(g.At("notes"), body).Problem(invalid, "invalid_input")
	}
	apitest.Want(t, "the notes", notes(), tournament.Notes{PrintedAddress: "http://10.0.0.5:8080", Ticks: []string{"shared:0", "shared:2"}})
	apitest.Want(t, "the settings' version", g.settings().Version, 1)
}
