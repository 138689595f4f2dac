package tournament_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"

	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

func TestRegionalOf120ChildrenFromSheetToRibbons(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	server, _ := apitest.Serve(t)
	d := server.Organizer("regional@example.org").Organize(M{"participant_ribbons": true}, 0)
	var sheet strings.Builder
	sheet.WriteString("Name,Grade,School\n")
	for i := range 120 {
		fmt.Fprintf(&sheet, "Child %d,%d,School %d\n", i+1, 4+i/40, 1+i/2%21)
	}
	children := map[uuid.UUID]tournament.Player{}
	for _, p := range d.Enroll(sheet.String()).Players {
		children[p.ID] = p
	}
	scorekeeper, _ := server.Scorekeeper(d.Client, d.ID)
	known := slices.DeleteFunc(apitest.KnownGames(t, "../game/engine/testdata/games.jsonl"), func(g apitest.KnownGame) bool { return g.Preset != "tournament" })

	// The scores come from the known games' answers, and owe nothing to the server.
	scores, starts, met := map[uuid.UUID][]int{}, map[uuid.UUID]int{}, map[[2]uuid.UUID]bool{}
	for number := 1; number <= 3; number++ {
		round := d.Seat(number)
		apitest.Want(t, "tables, byes and compromises", []int{len(round.Games), len(round.Byes), len(round.Compromises)}, []int{60, 0, 0})
		for i, game := range round.Games {
			a, b := children[*game.Seats[0].PlayerID], children[*game.Seats[1].PlayerID]
			if met[[2]uuid.UUID{a.ID, b.ID}] || a.School == b.School || *a.Grade != *b.Grade || *game.Table != i+1 {
				t.Errorf("round %d seats %+v with %+v at table %d", number, a, b, *game.Table)
			}
			met[[2]uuid.UUID{a.ID, b.ID}], met[[2]uuid.UUID{b.ID, a.ID}] = true, true
			starts[a.ID]++
			script := known[(i*number+i/7)%len(known)]
			script.PlayThrough(scorekeeper.BoardOf(game.ID))
			scores[a.ID], scores[b.ID] = append(scores[a.ID], script.Totals[0]), append(scores[b.ID], script.Totals[1])
		}
	}
	for id, child := range children {
		if starts[id] < 1 || starts[id] > 2 || len(scores[id]) != 3 {
			t.Fatalf("%s starts %d of %d games", child.Name, starts[id], len(scores[id]))
		}
	}
	provisional := d.Standings()
	final := apitest.As[tournament.Standings](d.Post(d.At("finish"), nil), 200)
	apitest.Want(t, "final", []bool{provisional.Final, final.Final}, []bool{false, true})
	apitest.Want(t, "finishing moves nobody", final.Divisions, provisional.Divisions)
	wantRecount(t, final, children, scores)

	games := apitest.Items[play.Game](d.Get(d.At("games")))
	server.Stop()
	restarted := apitest.StartOn(t, server.DatabaseURL)
	d.Client = restarted.As(d.Token)
	apitest.Want(t, "standings after a restart", d.Standings(), final)
	apitest.Want(t, "games after a restart", apitest.Items[play.Game](restarted.As(scorekeeper.Token).Get(d.At("games"))), games)
	apitest.Want(t, "children after a restart", len(d.Players()), 120)
}

func wantRecount(t *testing.T, standings tournament.Standings, children map[uuid.UUID]tournament.Player, scores map[uuid.UUID][]int) {
	total := func(id uuid.UUID) int { return scores[id][0] + scores[id][1] + scores[id][2] }
	ribbons := map[int]string{1: "first", 2: "second", 3: "third"}
	apitest.Want(t, "divisions", len(standings.Divisions), 3)
	listed := map[uuid.UUID]bool{}
	for i, division := range standings.Divisions {
		apitest.Want(t, "best first", slices.IsSortedFunc(division.Rows, func(a, b tournament.Standing) int { return total(b.PlayerID) - total(a.PlayerID) }), true)
		for _, row := range division.Rows {
			child, place := children[row.PlayerID], 1
			for id, other := range children {
				if *other.Grade == *child.Grade && total(id) > total(child.ID) {
					place++
				}
			}
			ribbon, wins := ribbons[place]
			if !wins {
				ribbon = "participant"
			}
			apitest.Want(t, child.Name, []any{4 + i, row.Name, row.School, row.RoundScores, row.Total, row.Place, row.Ribbon},
				[]any{child.Grade, child.Name, child.School, scores[child.ID], total(child.ID), place, ribbon})
			listed[child.ID] = true
		}
	}
	apitest.Want(t, "children listed", len(listed), 120)
}
