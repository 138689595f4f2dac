package tournament_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/uuid"

	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

func (g *gym) merge(double, kept uuid.UUID, more ...M) tournament.MergedPlayer {
	g.T.Helper()
	return apitest.As[tournament.MergedPlayer](g.Post(path("/players", double, "merge"), apitest.Merge(append(more, M{"into": kept})...)), ok)
}

func (g *gym) takeBack(merge uuid.UUID) apitest.Reply {
	return g.Post(path("/merges", merge, "undo"), M{})
}

func (g *gym) merges() []tournament.RecordedMerge {
	return apitest.Items[tournament.RecordedMerge](g.Get(g.At("merges")))
}

func (g *gym) totals() map[uuid.UUID]float64 {
	totals := map[uuid.UUID]float64{}
	for _, division := range g.Standings().Divisions {
		for _, row := range division.Rows {
			totals[row.PlayerID] = row.Total
		}
	}
	return totals
}

// seatingOf says who sits in which game, and who has a bye.
func seatingOf(s scene) (lines []string) {
	for _, r := range s.rounds {
		lines = append(lines, fmt.Sprint(r.Byes, each(r.Games, func(game play.Game) string { return fmt.Sprint(game.ID, seatsOf(game)) })))
	}
	return lines
}

func (g *gym) reopenArchive() *gym {
	g.T.Helper()
	restored := apitest.As[tournament.Tournament](g.Post("/archives", g.Get(g.At("archive")).Expect(ok).Body), created)
	return &gym{Desk: g.DeskOf(restored.ID), site: g.site}
}

func TestAMergeLeavesOneChildWithTheSettingsOfBoth(t *testing.T) {
	s := newSite(t)
	for _, seated := range []int{0, 3} {
		s.run(t, fmt.Sprint(seated, " rounds seated"), nil, []int{5}, func(t *testing.T, g *gym) {
			kept := g.add(M{"name": "Ana Márquez", "extra_seconds": 5})
			double := g.add(M{"name": "Ana Marquez", "hidden": true, "extra_seconds": 20, "school": "Maple", "external_id": "77", "table": 2, "status": "checked_in"})
			before := g.seat(seated).look()
			doubles := apitest.Items[tournament.Double](g.Get(g.At("doubles")))
			equal(t, "the likeliest double", doubles[0].PlayerIDs, ids(kept, double))

			dry := apitest.As[tournament.MergedPlayer](g.Post(path("/players", double, "merge?dry_run=true"), M{"into": kept}), ok)
			equal(t, "the roster after a dry run", g.Players(), before.players)
			merged := g.merge(double, kept)
			equal(t, "what the dry run said", dry.Moved, merged.Moved)
			checkMoved(t, before, g.look(), merged.Reseating)
			p := g.player(kept)
			equal(t, "the child", []any{p.Name, p.Hidden, p.ExtraSeconds, p.School, p.ExternalID, *p.Table, p.Status}, []any{"Ana Márquez", true, 20, "Maple", "77", 2, "checked_in"})
			g.Get(path("/players", double)).Expect(notFound)
			g.Post(path("/players", double, "merge"), M{"into": kept}).Expect(notFound)
			equal(t, "the record", g.merges()[0].MergedName, "Ana Marquez")

			g.Post(g.At("undo"), M{}).Expect(ok)
			equal(t, "the roster after undo", g.Players(), before.players)
			equal(t, "the seating after undo", seatingOf(g.look()), seatingOf(before))
			equal(t, "merges after undo", len(g.merges()), 0)
		})
	}
}

func TestAMergeKeepsTheScoresOfBoth(t *testing.T) {
	g := newSite(t).gym(t, nil, 5)
	double := g.add(M{"name": "Lou Smith"})
	g.seat(3).score(1, map[uuid.UUID]int{double: 30})
	kept := g.add(M{"name": "Lou Smyth", "missed_rounds": []int{1}})
	g.add(M{"missed_rounds": []int{1}})
	if slices.Contains(seatsOf(*g.look().gameOf(kept, 2)), double) {
		other := without(seatsOf(g.Round(2).Games[0]), ids(kept, double))
		other = append(other, without(seatsOf(g.Round(2).Games[1]), ids(kept, double))...)
		g.Post(g.At("rounds/2/swap"), M{"player_ids": ids(kept, other[0])}).Expect(ok)
	}
	g.score(2, map[uuid.UUID]int{double: 25, kept: 7})
	before, totals := g.look(), g.totals()

	byDefault := apitest.As[tournament.MergedPlayer](g.Post(path("/players", double, "merge?dry_run=true"), M{"into": kept}), ok).Rounds
	equal(t, "the points that would count", []int{*byDefault[0].Counts.Points, *byDefault[1].Counts.Points, *byDefault[1].Dropped.Points}, []int{30, 7, 25})
	g.Post(path("/players", double, "merge"), M{"into": kept, "counts": []M{{"round": 2, "player_id": uuid.New()}}}).Problem(invalid, "invalid_input")
	merged := g.merge(double, kept, M{"counts": []M{{"round": 2, "player_id": double}}})
	want := g.totals()
	equal(t, "the child's total", want[kept], 55.0)
	for id, total := range want {
		equal(t, "a partner's total", total == totals[id] || id == kept, true)
	}
	equal(t, "the game that no longer counts for the child", slices.Contains(seatsOf(g.game(before.gameOf(kept, 2).ID)), uuid.Nil), true)
	equal(t, "children in the archive", len(g.reopenArchive().Players()), 7)

	g.score(3, map[uuid.UUID]int{kept: 2})
	g.patch(kept, M{"name": "Lou Smythe"}).Expect(ok)
	g.Post(g.At("finish"), M{}).Expect(ok)
	g.takeBack(merged.MergeID).Problem(conflict, "tournament_finished")
	g.Post(g.At("reopen"), M{}).Expect(ok)
	g.takeBack(merged.MergeID).Expect(ok)
	equal(t, "the totals once parted", []float64{g.totals()[double], g.totals()[kept]}, []float64{55, 9})
	equal(t, "the later edit, and the earlier missed round", []any{g.player(kept).Name, g.player(kept).MissedRounds}, []any{"Lou Smythe", []int{1}})
	g.takeBack(merged.MergeID).Expect(notFound)
}

func TestMergesAtRandomMomentsCanBeTakenBack(t *testing.T) {
	s := newSite(t)
	for seed := range 18 {
		s.run(t, fmt.Sprint("seed ", seed), M{"odd_player": oddModes[seed%3], "seed": seed}, []int{3 + seed%4, 1 + seed%2}, func(t *testing.T, g *gym) {
			random := rand.New(rand.NewPCG(uint64(seed), 2))
			players := g.seat(3).Players()
			random.Shuffle(len(players), func(i, j int) { players[i], players[j] = players[j], players[i] })
			kept, double := players[0].ID, players[1].ID
			played := random.IntN(3)
			for round := range played {
				g.score(round+1, map[uuid.UUID]int{kept: random.IntN(2) * 5, double: 20})
			}
			if random.IntN(2) == 0 {
				g.start(played + 1)
			}
			if random.IntN(3) == 0 {
				g.patch(players[random.IntN(2)].ID, M{"status": "absent"}).Expect(ok)
			}
			before, totals := g.look(), g.totals()
			query := []string{"", "?under_way=true"}[random.IntN(2)]
			merge := func() uuid.UUID {
				merged := apitest.As[tournament.MergedPlayer](g.Post(path("/players", double, "merge"+query), M{"into": kept}), ok)
				checkMoved(t, before, g.look(), merged.Reseating)
				g.Get(g.At("todo")).Expect(ok)
				return merged.MergeID
			}
			g.takeBack(merge()).Expect(ok)
			equal(t, "the roster", g.Players(), before.players)
			equal(t, "the seating", seatingOf(g.look()), seatingOf(before))

			id := merge()
			equal(t, "children in the archive", len(g.reopenArchive().Players()), len(players)-1)
			g.patch(players[2].ID, M{"extra_seconds": 9}).Expect(ok)
			g.takeBack(id).Expect(ok)
			after := g.look()
			equal(t, "the totals", g.totals(), totals)
			back := after.player(double)
			back.DivisionID = before.player(double).DivisionID // a division that the merge emptied is made afresh
			equal(t, "the double", back, before.player(double))
			equal(t, "the kept child", after.player(kept), before.player(kept))
			g.reopenArchive()
		})
	}
}

func TestAMergeMovesNoRibbonOfAFinishedTournament(t *testing.T) {
	g := newSite(t).gym(t, M{"round_count": 1}, 2)
	kept, double := g.add(M{"name": "Lou Smith"}), g.add(M{"name": "Lou Smith", "hidden": true})
	g.seat(1).score(1, map[uuid.UUID]int{kept: 30, double: 40})
	g.Post(g.At("finish"), M{}).Expect(ok)
	standings, players := g.Standings(), g.Players()

	merged := g.merge(double, kept)
	equal(t, "the standings", g.Standings(), standings)
	equal(t, "one child, hidden", []any{g.player(double).ChildID, g.player(kept).Hidden}, []any{g.player(kept).ChildID, true})
	g.Post(path("/players", double, "merge"), M{"into": kept}).Problem(conflict, "tournament_finished")
	equal(t, "children in a copy", len(g.copy(M{}).Players()), 3)
	g.takeBack(merged.MergeID).Expect(ok)
	equal(t, "the roster once parted", g.Players(), players)
}

func TestChildrenAreMergedAcrossTournamentsAndPractice(t *testing.T) {
	s := newSite(t)
	spring, fall := s.gym(t, M{"name": "Spring", "date": "2027-03-13"}, 1), s.gym(t, M{"name": "Fall"}, 1)
	mia, miah := spring.player(spring.add(M{"name": "Mia Wu", "school": "Oak"})), fall.player(fall.add(M{"name": "Mia Woo", "hidden": true, "extra_seconds": 10}))
	game := spring.NewGame(apitest.AsChild(miah.ChildID, miah.Name))
	offered := apitest.Items[tournament.ChildDouble](spring.Get("/children/doubles"))
	equal(t, "offered", slices.ContainsFunc(offered, func(d tournament.ChildDouble) bool {
		return len(without(ids(mia.ChildID, miah.ChildID), ids(d.Children[0].ChildID, d.Children[1].ChildID))) == 0
	}), true)
	known := apitest.As[tournament.ChildDetails](spring.Get(path("/children", mia.ChildID)), ok).Known[0]
	equal(t, "what tells her apart", []any{known.KnownFrom, known.School, *known.Grade, known.FirstDate}, []any{"Spring", "Oak", 4, "2027-03-13"})

	spring.Post(path("/children", miah.ChildID, "join"), M{"into": mia.ChildID}).Problem(conflict, "cannot_join")
	spring.seat(1).Post(path("/children", mia.ChildID, "merge"), M{"into": spring.Players()[0].ChildID}).Problem(conflict, "cannot_join")
	s.Organizer("other@example.org").Post(path("/children", miah.ChildID, "merge"), M{"into": mia.ChildID}).Expect(notFound)
	merged := apitest.As[tournament.MergedChild](spring.Post(path("/children", miah.ChildID, "merge"), M{"into": mia.ChildID}), ok)
	equal(t, "one child", ids(fall.player(miah.ID).ChildID, *game.Game().Seats[0].ChildID), ids(mia.ChildID, mia.ChildID))
	equal(t, "her privacy and time", []any{spring.player(mia.ID).Hidden, spring.player(mia.ID).ExtraSeconds}, []any{true, 10})
	record := apitest.As[tournament.ChildDetails](spring.Get(path("/children", mia.ChildID)), ok).Merges[0]
	equal(t, "the record", []string{record.Name, record.MergedName}, []string{"Mia Wu", "Mia Woo"})

	zed := spring.KnownChildren()["Zed"]
	later := apitest.As[tournament.MergedChild](spring.Post(path("/children", mia.ChildID, "merge"), M{"into": zed}), ok)
	spring.takeBack(merged.MergeID).Problem(conflict, "cannot_join")
	spring.takeBack(later.MergeID).Expect(ok)
	spring.takeBack(merged.MergeID).Expect(ok)
	equal(t, "both as they were", []tournament.Player{spring.player(mia.ID), fall.player(miah.ID)}, []tournament.Player{mia, miah})
	equal(t, "the practice game", *game.Game().Seats[0].ChildID, miah.ChildID)
}

func TestErasingReachesAllThatAMergeKept(t *testing.T) {
	s := newSite(t)
	g := s.gym(t, nil, 2)
	kept, double := g.add(M{"name": "Ada Lind"}), g.add(M{"name": "Ada " + marker, "external_id": marker})
	archive := g.Get(g.At("archive")).Expect(ok).Body
	g.NewGame(apitest.AsChild(g.player(double).ChildID, "Ada "+marker))
	g.merge(double, kept)
	g.Post("/archives", archive).Expect(created)
	equal(t, "tables with the name before", s.tablesWith(t, marker), []string{"merges", "players", "undo_steps"})
	g.Post(path("/players", kept, "erase"), M{}).Expect(ok)
	equal(t, "tables with the name after", s.tablesWith(t, marker), []string{})
}

func TestEnrollingDoesNotAddAMergedQualifierAgain(t *testing.T) {
	g := newSite(t).gym(t, nil)
	g.Post(g.At("school-results"), "Name,Grade,School,Total\nRex Dunn,4,Pine,40\nRex Dunne,4,Oak,40\nOla Berg,4,Oak,30\n").Expect(ok)
	g.Post(g.At("qualifiers/enroll"), M{}).Expect(ok)
	named := map[string]uuid.UUID{}
	for _, p := range g.Players() {
		named[p.Name] = p.ID
	}
	merged := g.merge(named["Rex Dunne"], named["Rex Dunn"])
	g.Post(g.At("qualifiers/enroll"), M{}).Expect(ok)
	equal(t, "children once merged", len(g.Players()), 2)
	g.takeBack(merged.MergeID).Expect(ok)
	g.Post(g.At("qualifiers/enroll"), M{}).Expect(ok)
	sameSet(t, "children once parted", each(g.Players(), func(p tournament.Player) uuid.UUID { return p.ID }), ids(named["Rex Dunn"], named["Rex Dunne"], named["Ola Berg"]))
}

func TestAMergeLeavesOneChildInTheWholeSeason(t *testing.T) {
	s := newSite(t)
	admin := s.As(s.token)
	season := &gym{Desk: admin.DeskOf(apitest.As[tournament.Tournament](admin.Post("/seasons", M{"name": "Club"}), created).ID), site: s}
	mia, miah, zed := season.player(season.add(M{"name": "Mia Wu"})), season.player(season.add(M{"name": "Miah Wu"})), season.player(season.add(nil))
	day := func(date string, children ...uuid.UUID) *gym {
		made := apitest.As[tournament.Tournament](admin.Post(path("/seasons", season.ID, "days"), M{"date": date, "child_ids": children, "round_count": 1}), created)
		g := &gym{Desk: admin.DeskOf(made.ID), site: s}
		g.score(1, nil)
		return g
	}
	games := func() map[uuid.UUID]int {
		type row struct {
			ChildID uuid.UUID `json:"child_id"`
			Games   int
		}
		found := map[uuid.UUID]int{}
		for _, row := range apitest.Decode[struct{ Divisions []struct{ Rows []row } }](t, string(admin.Get(path("/seasons", season.ID, "standings")).Body)).Divisions[0].Rows {
			found[row.ChildID] = row.Games
		}
		return found
	}
	day("2027-01-05", mia.ChildID, zed.ChildID)
	day("2027-01-12", miah.ChildID, zed.ChildID)
	merged := apitest.As[tournament.MergedChild](admin.Post(path("/children", miah.ChildID, "merge"), M{"into": mia.ChildID}), ok)
	equal(t, "games once merged", games(), map[uuid.UUID]int{mia.ChildID: 2, zed.ChildID: 2})
	equal(t, "the season's roster", len(season.Players()), 2)
	season.takeBack(merged.MergeID).Expect(ok)
	equal(t, "games once parted", games(), map[uuid.UUID]int{mia.ChildID: 1, miah.ChildID: 1, zed.ChildID: 2})

	both := day("2027-01-19", mia.ChildID, miah.ChildID)
	rows := map[uuid.UUID]uuid.UUID{}
	for _, p := range both.Players() {
		rows[p.ChildID] = p.ID
	}
	both.merge(rows[miah.ChildID], rows[mia.ChildID])
	equal(t, "games once merged on a day", games(), map[uuid.UUID]int{mia.ChildID: 3, zed.ChildID: 2})
	equal(t, "the season's roster", len(season.Players()), 2)
	both.Post(both.At("undo"), M{}).Expect(ok)
	equal(t, "games after undo", games(), map[uuid.UUID]int{mia.ChildID: 2, miah.ChildID: 2, zed.ChildID: 2})
	equal(t, "the season's roster", len(season.Players()), 3)

	admin.Post(path("/children", mia.ChildID, "erase"), M{}).Expect(ok)
	equal(t, "next week's day with an erased child is refused",
		admin.Post(path("/seasons", season.ID, "days"), M{"date": "2027-01-26", "child_ids": ids(mia.ChildID, zed.ChildID)}).Status >= 400, true)
}

func TestACorrectedListAddsNoMergedChildAgain(t *testing.T) {
	g := newSite(t).gym(t, nil)
	const first, second = "Name,Grade\nPeg Olsen,4\n", "Name,Grade\nGreta Holm,4\n"
	kept, double := g.Enroll(first).Players[0].ID, g.Enroll(second).Players[0].ID
	g.merge(double, kept)
	for _, list := range []string{first, second} {
		equal(t, "children added", g.Enroll(list).Added, 0)
	}
	equal(t, "the child", g.player(kept).Name, "Peg Olsen")
}
