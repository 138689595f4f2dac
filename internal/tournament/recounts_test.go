package tournament_test

import (
	"math/rand/v2"
	"testing"

	"github.com/google/uuid"

	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

// Twenty children play three rounds of known games on paper, and a third of their totals are a point out.
func TestRecountingTheListedSheetsGivesTheTrueRibbons(t *testing.T) {
	_, admin := apitest.Serve(t)
	var known []apitest.KnownGame
	for _, game := range apitest.KnownGames(t, "../game/engine/testdata/games.jsonl") {
		if game.Preset == "tournament" {
			known = append(known, game)
		}
	}
	ribbons := func(d apitest.Desk) (won map[uuid.UUID]string, allVerified bool) {
		won, allVerified = map[uuid.UUID]string{}, true
		for _, row := range d.Standings().Divisions[0].Rows {
			if row.Ribbon != nil && *row.Ribbon != "participant" {
				won[row.PlayerID], allVerified = *row.Ribbon, allVerified && row.Verified
			}
		}
		return won, allVerified
	}

	wrongDays := 0
	for seed := range uint64(4) {
		random := rand.New(rand.NewPCG(seed, 1))
		d := admin.Organize(M{"round_count": 3, "places": 5, "seed": seed + 1}, 20)
		played := map[uuid.UUID]apitest.KnownGame{}
		var games []play.Game
		for round := range 3 {
			for _, game := range d.Seat(round + 1).Games {
				played[game.ID], games = known[random.IntN(len(known))], append(games, game)
				d.Put(d.BoardOf(game.ID).At("result"), M{"totals": played[game.ID].Totals}).Expect(200)
			}
		}
		truth, _ := ribbons(d)
		for _, game := range games {
			slip := func(seat int) int { return played[game.ID].Totals[seat] + []int{-1, 1, 0, 0, 0, 0}[random.IntN(6)] }
			d.Put(d.BoardOf(game.ID).At("result"), M{"totals": []int{slip(0), slip(1)}, "version": 1}).Expect(200)
		}
		miscounted, verified := ribbons(d)
		apitest.Want(t, "verified before any recount", verified, false)
		if apitest.Encode(t, miscounted) != apitest.Encode(t, truth) {
			wrongDays++
		}
		listed := func(query string) []tournament.SheetToRecount {
			return apitest.Items[tournament.SheetToRecount](d.Get(d.At("recounts") + query))
		}
		apitest.Want(t, "the list with a wide margin", len(listed("?margin=1000")), len(games))

		recounted := 0
		for sheets := listed(""); len(sheets) > 0; sheets = listed("") {
			for _, sheet := range sheets {
				var turns []M
				for _, turn := range played[sheet.GameID].Turns {
					if turns = append(turns, apitest.Merge(turn.Request)); turn.Challenge != nil {
						turns[len(turns)-1]["challenge"] = turn.Challenge.Request
					}
				}
				d.Put(d.BoardOf(sheet.GameID).At("sheet"), M{"turns": turns, "version": sheet.Version}).Expect(200)
				recounted++
			}
		}
		got, verified := ribbons(d)
		apitest.Want(t, "the ribbons", got, truth)
		apitest.Want(t, "all verified, and not every sheet needed", []bool{verified, recounted < len(games)}, []bool{true, true})
	}
	if wrongDays == 0 {
		t.Error("no miscount moved a ribbon, so the recounts showed nothing")
	}
}

func TestAPartnerWhoNeverCameLeavesATotalVerified(t *testing.T) {
	_, admin := apitest.Serve(t)
	d := admin.Organize(M{"round_count": 2, "rules": M{"turns": 1}}, 2)
	first := d.BoardOf(d.Seat(1).Games[0].ID)
	first.Put(first.At("sheet"), M{"turns": []M{apitest.Claim(9), apitest.Claim(10)}}).Expect(200)
	second := d.BoardOf(d.Seat(2).Games[0].ID)
	verified := func() (n int) {
		for _, row := range d.Standings().Divisions[0].Rows {
			if row.Verified {
				n++
			}
		}
		return n
	}
	second.Put(second.At("result"), M{"totals": []int{0, 0}, "did_not_play": []int{2}}).Expect(200)
	apitest.Want(t, "verified after a bye", verified(), 2)
	d.Post(d.At("finish"), M{}).Expect(200)
	regional := admin.Organize(nil, 0)
	regional.Post(regional.At("school-results")+"?school=Maple", d.Get(d.At("archive")).Body).Expect(200)
	apitest.Want(t, "at a regional", apitest.Items[struct{ Verification string }](regional.Get(regional.At("school-results")))[0].Verification, "verified")
	d.Post(d.At("reopen"), M{}).Expect(200)
	second.Put(second.At("result"), M{"totals": []int{7, 0}, "did_not_play": []int{2}, "version": 1}).Expect(200)
	apitest.Want(t, "verified after a game on paper with a stand-in", verified(), 1)
}
