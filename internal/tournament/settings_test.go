package tournament_test

import (
	"testing"

	"contig/internal/access"
	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

func roomOf(name string, first, last int) M {
	return M{"name": name, "first_table": first, "last_table": last}
}

func TestRoomsTimesAndGuestsAreCopiedAndArchived(t *testing.T) {
	g := newSite(t).gym(t, M{
		"rooms": []M{roomOf(" Gym ", 1, 10), roomOf("Library", 11, 20)}, "round_times": []string{"9:00", "09:25", "13:05"}, "hold_results": true,
		"table_count": 14, "scorekeepers": 3, "stand_ins": 0,
		"divisions": []M{{"name": "Younger", "grades": []int{4}, "room": "gym", "places": 5}, {"name": "Older", "grades": []int{5}}},
	}, 2, 2)
	g.add(M{"table": 3, "guest": true})
	g.Patch(g.At(), M{"rooms": []M{roomOf("GYM", 1, 10)}, "round_count": 2, "round_times": []string{"9:00", "09:25"}}).Expect(ok)
	g.Patch(g.At(), M{"round_count": 1}).Expect(ok)

	imported := g.as(g.Client)
	imported.ID = apitest.As[tournament.Tournament](g.Post("/archives", g.Get(g.At("archive")).Expect(ok).Body), created).ID
	for name, each := range map[string]*gym{"the original": g, "a copy": g.copy(M{}), "an archive": imported} {
		got, child := each.settings(), each.Players()[4]
		apitest.Want(t, name, []any{got.Rooms[0].Name, got.Rooms[0].LastTable, got.RoundTimes, got.HoldResults}, []any{"GYM", 10, []string{"09:00"}, true})
		apitest.Want(t, name+"'s divisions", []any{got.Divisions[0].Room, got.Divisions[0].Places, got.Divisions[1].Room, got.Divisions[1].Places}, []any{"GYM", 5, "", nil})
		apitest.Want(t, name+"'s room", []any{got.TableCount, got.Scorekeepers, got.StandIns}, []int{14, 3, 0})
		apitest.Want(t, name+"'s guest", []any{child.Table, child.Guest}, []any{3, true})
	}

	// A fixed table can tell of a disability. Being a guest decides other children's ribbons.
	erased := apitest.As[tournament.Erased](g.Post(path("/players", g.Players()[4].ID, "erase"), M{}), ok)
	apitest.Want(t, "an erased child", []any{erased.Table, erased.Guest}, []any{nil, true})
}

func TestSettingsThatCannotBeAreRefusedInWords(t *testing.T) {
	g := newSite(t).gym(t, M{"rooms": []M{roomOf("Gym", 1, 10)}, "divisions": []M{{"name": "All", "room": "Gym"}}}, 2)
	before := g.settings()
	for words, body := range map[string]M{
		`Table 10 is in both "Gym" and "Hall"`: {"rooms": []M{roomOf("Gym", 1, 10), roomOf("Hall", 10, 12)}},
		"listed twice":                         {"rooms": []M{roomOf("Gym", 1, 10), roomOf("gym", 11, 12)}},
		"comes before the first":               {"rooms": []M{roomOf("Gym", 5, 4)}},
		"numbered from 1":                      {"rooms": []M{roomOf("Gym", 0, 4)}},
		`"All" plays in "Gym"`:                 {"rooms": []M{}},
		`"All" plays in "Jim"`:                 {"divisions": []M{{"name": "All", "room": "Jim"}}},
		"number of stand-ins":                  {"stand_ins": -1},
		"not 21":                               {"divisions": []M{{"name": "All", "places": 21}}},
		"Round 2 needs a starting time":        {"round_times": []string{"09:00", "25:00"}},
		"Round 2 must start after round 1":     {"round_times": []string{"12:30", "1:00"}},
		"more starting times (4)":              {"round_times": []string{"09:00", "10:00", "11:00", "12:00"}},
	} {
		apitest.WantWords(t, apitest.Refused(t, words, g.Patch(g.At(), body)), words)
	}
	apitest.Want(t, "the settings", g.settings(), before)
	g.patch(g.Players()[0].ID, M{"table": 0}).Problem(invalid, "invalid_input")
}

func TestAStaleVersionIsRefused(t *testing.T) {
	divisions := []M{{"name": "All", "rules": M{"seconds": 45}}}
	g := newSite(t).gym(t, M{"divisions": divisions}, 4)
	g.seat(1)
	g.Patch(g.At(), M{"version": 1, "places": 3, "divisions": divisions}).Expect(ok)
	apitest.Want(t, "the version while no setting has changed", g.settings().Version, 1)

	replies := apitest.AtOnce(4, func(i int) apitest.Reply { return g.Patch(g.At(), M{"version": 1, "places": 4 + i}) })
	apitest.Want(t, "four organizers at once", apitest.CountStatuses(replies), map[int]int{200: 1, 409: 3})
	g.Patch(g.At(), M{"version": 1, "name": "Late"}).Problem(409, "stale_version")
	g.Patch(g.At(), M{"divisions": []M{{"name": "All"}}}).Expect(ok)
	apitest.Want(t, "the version after two changes", g.settings().Version, 3)
}

func TestWhoScoresWithAPassCanChange(t *testing.T) {
	s := newSite(t)
	g := s.gym(t, nil, 2)
	tablet, pass := s.Scorekeeper(g.Client, g.ID, 1)
	apitest.Want(t, "by default", []any{pass.Role, pass.ScoredBy}, []any{"scorekeeper", "adult"})
	changed := apitest.As[access.Pass](g.Patch(path("/passes", pass.ID), M{"scored_by": "children"}), ok)
	apitest.Want(t, "the code", changed.Code, pass.Code)
	apitest.Want(t, "what the tablet is told", apitest.As[access.Identity](tablet.Get("/sessions/current"), ok).Pass.ScoredBy, "children")
	for _, body := range []M{{"scored_by": "children"}, {"scored_by": "children", "tables": []int{1, 2}}, {"role": "display", "tables": []int{1}}, {"role": "admin"}} {
		g.Post(g.At("passes"), body).Problem(invalid, "invalid_input")
	}
}
