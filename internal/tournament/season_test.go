package tournament_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"

	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

// club is a season's organizer. Its Desk is at the season's own roster.
type club struct {
	apitest.Desk
	weeks int
}

const sixChildren = "Name,Grade\nAda Lind,4\nBen Okafor,4\nCy Patel,4\nDev Rao,4\nEva Moss,4\nFay Chen,4\n"

func newClub(c *apitest.Client, roster string) *club {
	c.T.Helper()
	s := &club{Desk: c.DeskOf(apitest.As[tournament.Season](c.Post("/seasons", M{"name": "Math club"}), created).ID)}
	if roster != "" {
		s.Enroll(roster)
	}
	return s
}

func (s *club) season(parts ...any) string { return path(append([]any{"/seasons", s.ID}, parts...)...) }

func playerCalled(d apitest.Desk, first string) tournament.Player {
	d.T.Helper()
	for _, p := range d.Players() {
		if strings.HasPrefix(p.Name, first) {
			return p
		}
	}
	d.T.Fatalf("nobody is called %s", first)
	return tournament.Player{}
}

func childIDs(players []tournament.Player) []uuid.UUID {
	return each(players, func(p tournament.Player) uuid.UUID { return p.ChildID })
}

func namesOn(d apitest.Desk) []string {
	return each(d.Players(), func(p tournament.Player) string { return p.Name })
}

// week asks for the next week's day, with all but the absent.
func (s *club) week(absent ...string) M {
	s.weeks++
	came := slices.DeleteFunc(s.Players(), func(p tournament.Player) bool { return p.Erased || slices.Contains(absent, p.Name) })
	return M{"date": fmt.Sprintf("2027-%02d-%02d", 1+s.weeks/28, 1+s.weeks%28), "child_ids": childIDs(came)}
}

func (s *club) day(body M) apitest.Desk {
	s.T.Helper()
	return s.DeskOf(apitest.As[tournament.Tournament](s.Post(s.season("days"), body), created).ID)
}

func (s *club) table(query string) (lines []string) {
	s.T.Helper()
	for _, division := range apitest.As[tournament.SeasonStandings](s.Get(s.season("standings")+query), ok).Divisions {
		for _, row := range division.Rows {
			lines = append(lines, fmt.Sprint(division.Name, ": ", apitest.Encode(s.T, row.Place), " ", row.Name, " ", row.Games, " ", row.Total, " ", apitest.Encode(s.T, row.Mean)))
		}
	}
	return lines
}

func sittingOut(day apitest.Desk) []string {
	return each(day.Round(1).Byes, func(id uuid.UUID) string {
		return apitest.As[tournament.Player](day.Get(path("/players", id)), ok).Name
	})
}

func pairOf(game play.Game) string {
	return strings.Join(slices.Sorted(slices.Values(each(game.Seats, func(s play.Seat) string { return s.Name }))), " and ")
}

func TestASeasonIsARoundRobin(t *testing.T) {
	_, admin := apitest.Serve(t)
	for _, roster := range []string{sixChildren, sixChildren + "Gus Bell,5\n", sixChildren + "Gus Bell,4\nHal Wu,4\n"} {
		s := newClub(admin, roster)
		n := len(s.Players())
		met, byes := map[string]int{}, map[string]int{}
		for range n - 1 + n%2 {
			day := s.day(s.week())
			round := day.Round(1)
			for _, game := range round.Games {
				met[pairOf(game)]++
			}
			for _, bye := range sittingOut(day) {
				byes[bye]++
			}
		}
		equal(t, fmt.Sprint("pairs of ", n, " children who met"), len(met), n*(n-1)/2)
		equal(t, "children who sat out", len(byes), n*(n%2))
	}
}

// fewestMeetings tries every pairing of the children.
func fewestMeetings(children []string, met map[string]int) int {
	if len(children) == 0 {
		return 0
	}
	least := 1 << 30
	for i := 1; i < len(children); i++ {
		least = min(least, met[children[0]+" and "+children[i]]+fewestMeetings(slices.Concat(children[1:i], children[i+1:]), met))
	}
	return least
}

func TestWhoeverComesMeetsThoseTheyHaveMetLeast(t *testing.T) {
	_, admin := apitest.Serve(t)
	s, random := newClub(admin, sixChildren+"Gus Bell,5\nHal Wu,3\nIvy Fox,5\n"), rand.New(rand.NewPCG(15, 3))
	all, met, byes := namesOn(s.Desk), map[string]int{}, map[string]int{}
	for week := range 14 {
		absent := slices.DeleteFunc(slices.Clone(all[1:]), func(string) bool { return random.IntN(4) > 0 })
		day := s.day(s.week(absent...))
		round, playing := day.Round(1), namesOn(day)
		for _, bye := range sittingOut(day) {
			equal(t, "earlier byes of the child who sits out", byes[bye], slices.Min(each(playing, func(name string) int { return byes[name] })))
			playing = slices.DeleteFunc(playing, func(name string) bool { return name == bye })
			byes[bye]++
		}
		want, got := fewestMeetings(playing, met), 0
		for _, game := range round.Games {
			got += met[pairOf(game)]
			met[pairOf(game)]++
		}
		equal(t, fmt.Sprint("earlier meetings in week ", week), got, want)
	}
}

func TestTheSeasonTable(t *testing.T) {
	_, admin := apitest.Serve(t)
	s := newClub(admin, "Name,Grade\nAda Lind,4\nBen Okafor,4\nCy Patel,4\nDev Rao,5\n")
	first := s.day(s.week("Cy Patel", "Dev Rao"))
	first.ScoreOnPaper(first.Round(1), map[string]int{"Ada Lind": 30, "Ben Okafor": 20})
	second := s.day(apitest.Merge(s.week("Ada Lind", "Dev Rao"), M{"round_count": 2}))
	second.ScoreOnPaper(second.Round(1), map[string]int{"Ben Okafor": 25, "Cy Patel": 30})
	third := s.day(s.week("Cy Patel", "Dev Rao"))
	third.ScoreOnPaper(third.Round(1), map[string]int{"Ada Lind": 99})
	admin.Post(path("/games", third.Round(1).Games[0].ID, "void"), M{}).Expect(ok)

	equal(t, "by mean", s.table(""), []string{
		"Grade 4: 1 Ada Lind 1 30 30", "Grade 4: 1 Cy Patel 1 30 30", "Grade 4: 3 Ben Okafor 2 45 22.5", "Grade 5: null Dev Rao 0 0 null",
	})
	equal(t, "by total", s.table("?by=total")[0], "Grade 4: 1 Ben Okafor 2 45 22.5")
	for line, at := range map[string]string{
		`Grade 4,Ben Okafor,2027-01-03,"Practice on January 3, 2027",1,Cy Patel,25,30,45`: "journals", "Grade 4,3,Ben Okafor,4,,2,45,22.5,0": "standings",
	} {
		if file := string(s.Get(s.season(at) + "?format=csv").Expect(ok).Body); !strings.Contains(file, line) {
			t.Errorf("the %s lack %s:\n%s", at, line, file)
		}
	}

	first.Post(first.At("finish"), M{}).Expect(ok)
	for _, row := range first.Standings().Divisions[0].Rows {
		equal(t, "a ribbon at practice", row.Ribbon, nil)
	}
	second.Patch(second.At(), M{"places": 3}).Problem(invalid, "invalid_input")
	second.Patch(second.At(), M{"season_id": nil}).Problem(invalid, "invalid_input")
	s.Post(s.At("rounds"), M{}).Problem(invalid, "invalid_input")

	// A bye is no game either.
	s = newClub(admin, "Name,Grade\nAda Lind,4\nBen Okafor,4\nCy Patel,4\n")
	day := s.day(s.week())
	day.ScoreOnPaper(day.Round(1), map[string]int{"Ada Lind": 9, "Ben Okafor": 9, "Cy Patel": 9})
	equal(t, "the child who sat out", s.table("")[2], "Grade 4: null "+sittingOut(day)[0]+" 0 0 null")
}

func TestOneDayHoweverOftenItIsAskedFor(t *testing.T) {
	_, admin := apitest.Serve(t)
	s := newClub(admin, sixChildren)
	for _, body := range []M{s.week(), apitest.Merge(s.week(), M{"id": uuid.New()})} {
		replies := apitest.AtOnce(4, func(int) apitest.Reply { return s.Post(s.season("days"), body) })
		equal(t, "replies", apitest.CountStatuses(replies), map[int]int{created: 1, ok: 3})
	}
	days := apitest.Items[tournament.Tournament](s.Get(s.season("tournaments")))
	equal(t, "days", len(days), 2)

	first := s.DeskOf(days[0].ID)
	first.ScoreOnPaper(first.Round(1), nil)
	s.day(M{"date": days[0].Date, "child_ids": childIDs(s.Players())}) // a second practice on the same date
	equal(t, "all tournaments", len(apitest.Items[tournament.Tournament](admin.Get("/tournaments"))), 3)
	equal(t, "without the days", len(apitest.Items[tournament.Tournament](admin.Get("/tournaments?without_days=true"))), 0)
}

func TestADayTakesAnyChildTheOrganizerKnows(t *testing.T) {
	server, _ := apitest.Serve(t)
	coach, stranger := server.Organizer("coach@example.org"), server.Organizer("stranger@example.org")
	other := coach.Organize(nil, 2)
	coach.Patch(path("/players", other.Players()[0].ID), M{"hidden": true, "extra_seconds": 20}).Expect(ok)
	coach.Post("/games", M{"players": []string{"Mia", "Noor"}}).Expect(created)
	s := newClub(coach, "")

	theirs := stranger.Organize(nil, 2)
	unchanged := server.Unchanged(t)
	s.Post(s.season("days"), M{"date": "2027-01-05", "child_ids": childIDs(slices.Concat(other.Players(), theirs.Players()))}).Problem(notFound, "not_found")
	theirs.Patch(theirs.At(), M{"season_id": s.ID}).Problem(notFound, "not_found")
	other.Patch(other.At(), M{"season_id": other.ID}).Problem(notFound, "not_found")
	unchanged()

	day := s.day(M{"date": "2027-01-05", "child_ids": append(childIDs(other.Players()), coach.KnownChildren()["Mia"])})
	first := day.Players()[0]
	equal(t, "what came with a child", []any{first.Hidden, first.ExtraSeconds, first.Status}, []any{true, 20, "checked_in"})
	equal(t, "the season's children", childIDs(s.Players()), childIDs(day.Players()))
	equal(t, "the table", s.table(""), []string{"Grade 4: null Child 1 0 0 null", "Grade 4: null Child 2 0 0 null", "Other: null Mia 0 0 null"})

	// A latecomer plays the child who was sitting out, though the others have their totals.
	day.ScoreOnPaper(day.Round(1), nil)
	late := M{"child_ids": []uuid.UUID{coach.KnownChildren()["Noor"]}}
	for _, added := range []int{1, 0} {
		equal(t, "children added", len(apitest.As[tournament.Attendance](day.Post(day.At("players/known"), late), ok).Players), added)
	}
	equal(t, "games and byes", []int{len(day.Round(1).Games), len(day.Round(1).Byes)}, []int{2, 0})
	equal(t, "the season's children", len(s.Players()), 4)
}

func TestATournamentsChildrenAreItsSeasons(t *testing.T) {
	_, admin := apitest.Serve(t)
	s := newClub(admin, "")
	autumn := admin.Organize(M{"season_id": s.ID, "divisions": []M{{"name": "Juniors", "grades": []int{3, 4}}}}, 2)
	autumn.ScoreOnPaper(autumn.Seat(1), map[string]int{"Child 1": 10, "Child 2": 20})
	admin.Patch(path("/players", s.Players()[0].ID), M{"hidden": true}).Expect(ok)

	// The same names, typed into a tournament before it joins and after.
	winter, spring := admin.Organize(nil, 3), admin.Organize(M{"season_id": s.ID}, 2)
	winter.Patch(winter.At(), M{"season_id": s.ID}).Expect(ok)
	spring.ScoreOnPaper(spring.Seat(1), map[string]int{"Child 1": 31, "Child 2": 20})
	equal(t, "the table", s.table(""), []string{"Juniors: 1 Child 1 2 41 20.5", "Juniors: 2 Child 2 2 40 20", "Juniors: null Child 3 0 0 null"})
	equal(t, "one child each", childIDs(winter.Players()), childIDs(s.Players()))
	equal(t, "hidden everywhere", []bool{autumn.Players()[0].Hidden, winter.Players()[0].Hidden, spring.Players()[0].Hidden}, []bool{true, true, true})

	s.Post(s.At("players/known"), M{"child_ids": childIDs(admin.Organize(nil, 4).Players())}).Expect(ok)
	equal(t, "taken from a tournament", namesOn(s.Desk), []string{"Child 1", "Child 2", "Child 3", "Child 4"})

	admin.Patch(path("/players", s.Players()[2].ID), M{"status": "withdrawn"}).Expect(ok)
	body := M{"id": uuid.New(), "name": "Finals"}
	finals := apitest.As[tournament.Tournament](s.Post(s.season("tournaments"), body), created)
	s.Post(s.season("tournaments"), body).Expect(ok)
	equal(t, "a tournament from the season", []any{*finals.SeasonID, finals.Places, finals.Divisions[0].Name, namesOn(s.DeskOf(finals.ID))},
		[]any{s.ID, 3, "Juniors", []string{"Child 1", "Child 2", "Child 4"}})

	spring.Patch(spring.At(), M{"season_id": nil}).Expect(ok)
	equal(t, "after a tournament leaves", s.table("")[0], "Juniors: 1 Child 2 1 20 20")

	day := s.day(s.week())
	equal(t, "renamed", apitest.As[tournament.Season](s.Patch(s.season(), M{"name": "Old club"}), ok).Name, "Old club")
	s.Delete(s.season()).Expect(done)
	day.Get(day.At()).Expect(notFound)
	equal(t, "a tournament outlives its season", apitest.As[tournament.Tournament](autumn.Get(autumn.At()), ok).SeasonID, nil)
	equal(t, "seasons", len(apitest.Items[tournament.Season](admin.Get("/seasons"))), 0)
}

func TestCorrectionsFollowAChild(t *testing.T) {
	_, admin := apitest.Serve(t)
	s := newClub(admin, sixChildren)
	past := s.day(s.week())
	past.ScoreOnPaper(past.Round(1), nil)
	past.Post(past.At("finish"), M{}).Expect(ok)
	today, other := s.day(s.week()), s.day(s.week())
	admin.Patch(path("/players", playerCalled(other, "Ada").ID), M{"status": "absent"}).Expect(ok)

	admin.Patch(path("/players", playerCalled(today, "Ada").ID), M{"name": "Ada Lindé", "extra_seconds": 15, "grade": 5}).Expect(ok)
	admin.Patch(path("/players", playerCalled(s.Desk, "Ada").ID), M{"hidden": true}).Expect(ok)
	other.Post(other.At("undo"), M{}).Problem(409, "nothing_to_undo")
	for where, want := range map[apitest.Desk]string{
		s.Desk: "Ada Lindé true 15 5", past: "Ada Lindé true 0 4", today: "Ada Lindé true 15 5", other: "Ada Lindé true 15 4", s.day(s.week()): "Ada Lindé true 15 5",
	} {
		p := playerCalled(where, "Ada")
		equal(t, "the child", fmt.Sprint(p.Name, " ", p.Hidden, p.ExtraSeconds, *p.Grade), want)
	}
}

func TestAnErasedChildIsNeverDrawnAgain(t *testing.T) {
	_, admin := apitest.Serve(t)
	s := newClub(admin, sixChildren)
	first := s.day(s.week())
	first.ScoreOnPaper(first.Round(1), nil)
	ada, again := playerCalled(first, "Ada"), s.week()
	replies := apitest.AtOnce(2, func(i int) apitest.Reply {
		if i == 0 {
			return admin.Post(path("/players", ada.ID, "erase"), M{})
		}
		return s.Post(s.season("days"), again)
	})
	replies[0].Expect(ok)
	again["date"] = "2027-06-01"
	s.Post(s.season("days"), again).Problem(409, "player_erased")
	equal(t, "a tournament's children", apitest.As[tournament.Tournament](s.Post(s.season("tournaments"), M{"name": "Finals"}), created).PlayerCount, 5)
	equal(t, "rows of the table", len(s.table("")), 5)
	pages := []string{s.At("players"), s.season("journals")}
	for _, day := range apitest.Items[tournament.Tournament](s.Get(s.season("tournaments"))) {
		pages = append(pages, path("/tournaments", day.ID, "players"))
	}
	for _, page := range pages {
		equal(t, "the name in "+page, strings.Contains(string(s.Get(page).Expect(ok).Body), "Lind"), false)
	}
}

func TestErasingWinsARaceWithAChildsFirstDayInASeason(t *testing.T) {
	_, admin := apitest.Serve(t)
	s := newClub(admin, "Name,Grade\nAda Lind,4\n")
	for i := range 8 {
		name := fmt.Sprint("Visitor ", strings.Repeat(string(rune('a'+i)), 6))
		admin.Post("/games", M{"players": []string{name}, "computer": "easy"}).Expect(created)
		visitor := admin.KnownChildren()[name]
		week := apitest.Merge(s.week(), M{"child_ids": []uuid.UUID{s.Players()[0].ChildID, visitor}})
		apitest.AtOnce(2, func(i int) apitest.Reply {
			if i == 0 {
				return admin.Post(path("/children", visitor, "erase"), M{})
			}
			return s.Post(s.season("days"), week)
		})[0].Expect(ok)
		equal(t, "the children who are known", slices.Collect(maps.Keys(admin.KnownChildren())), []string{"Ada Lind"})
	}
}

func TestASeasonIsSharedWithItsDays(t *testing.T) {
	server, _ := apitest.Serve(t)
	s, second := newClub(server.Organizer("coach@example.org"), sixChildren), server.Organizer("second@example.org")
	s.Post(s.At("organizers"), M{"email": "second@example.org"}).Expect(created)
	second.Get(s.day(s.week()).At()).Expect(ok)
	theirs := apitest.As[tournament.Tournament](second.Post(s.season("days"), s.week()), created)
	s.Get(path("/tournaments", theirs.ID)).Expect(ok)
	second.Delete(s.season()).Expect(denied)
}

func TestNextYearsCopy(t *testing.T) {
	server, admin := apitest.Serve(t)
	levels := func(id uuid.UUID) map[string]string {
		found := map[string]string{}
		for _, p := range admin.DeskOf(id).Players() {
			found[p.Name] = apitest.Encode(t, []any{p.Grade, p.Age, p.Division})
		}
		return found
	}
	const roster = "Name,Grade,Age\nAda Lind,4,9\nBen Okafor,5,\nCy Patel,6,12\n"
	fixed := admin.Organize(M{"divisions": []M{{"name": "Younger", "grades": []int{3, 4}}, {"name": "Older", "grades": []int{5, 6}}}}, 0)
	fixed.Enroll(roster)
	unchanged := server.Unchanged(t)
	equal(t, "who would be left out", apitest.As[tournament.Copied](fixed.Post(fixed.At("copy?dry_run=true"), M{"move_up": true}), ok).LeftOut[0].Name, "Cy Patel")
	unchanged()
	next := apitest.As[tournament.Copied](fixed.Post(fixed.At("copy"), M{"move_up": true}), created)
	equal(t, "set divisions", levels(next.ID), map[string]string{"Ada Lind": `[5,10,"Older"]`, "Ben Okafor": `[6,null,"Older"]`})

	s := newClub(admin, roster+"Dev Rao,12,\n")
	s.day(s.week())
	next = apitest.As[tournament.Copied](s.Post(s.At("copy"), M{"move_up": true, "name": "Next year"}), created)
	equal(t, "a division a grade", levels(next.ID), map[string]string{"Ada Lind": `[5,10,"Grade 5"]`, "Ben Okafor": `[6,null,"Grade 6"]`, "Cy Patel": `[7,13,"Grade 7"]`})
	equal(t, "the divisions", each(next.Divisions, func(v tournament.Division) string { return v.Name }), []string{"Grade 5", "Grade 6", "Grade 7"})
	season := apitest.As[tournament.Season](admin.Get(path("/seasons", next.ID)), ok)
	equal(t, "next year's season", []int{season.ChildCount, season.DayCount}, []int{3, 0})
	equal(t, "this year's", slices.Sorted(maps.Values(levels(s.ID)))[1], `[4,9,"Grade 4"]`)
}

func TestNamesakesKeepTheirNumbersAllSeason(t *testing.T) {
	_, admin := apitest.Serve(t)
	s := newClub(admin, "Student ID,Name,Grade\n1001,Ada Lind,4\n1002,Jo Garza,4\n1003,Jo Garza,4\n")
	ids := childIDs(s.Players())
	numbers := func(day apitest.Desk) []string {
		return slices.Sorted(slices.Values(each(day.Players(), func(p tournament.Player) string { return fmt.Sprint(p.ExternalID, " #", p.Namesake) })))
	}
	first := s.day(M{"date": "2027-01-05", "child_ids": []uuid.UUID{ids[2], ids[1]}})
	apitest.Want(t, "with Ada away", numbers(first), []string{"1002 #2", "1003 #3"})
	first.ScoreOnPaper(first.Round(1), map[string]int{"Jo Garza": 30})

	second := s.day(M{"date": "2027-01-12", "child_ids": []uuid.UUID{ids[0], ids[2]}})
	second.Post(second.At("players/known"), M{"child_ids": ids[1:2]}).Expect(ok)
	apitest.Want(t, "with one of them late", numbers(second), []string{"1001 #0", "1002 #2", "1003 #3"})

	rows := apitest.As[tournament.SeasonStandings](s.Get(s.season("standings")), ok).Divisions[0].Rows
	apitest.Want(t, "in the table", each(rows, func(row tournament.SeasonRow) int { return row.Namesake }), []int{2, 3, 0})
	journal := apitest.Items[tournament.Journal](s.Get(s.season("journals")))[0]
	apitest.Want(t, "in a journal", []int{journal.Namesake, journal.Games[0].Opponents[0].Namesake}, []int{2, 3})
	for _, file := range []string{"standings", "journals"} {
		if text := string(s.Get(s.season(file) + "?format=csv").Body); !strings.Contains(text, "Jo Garza #2") || !strings.Contains(text, "Jo Garza #3") {
			t.Errorf("the %s do not tell the two apart: %s", file, text)
		}
	}
}
