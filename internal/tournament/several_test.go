package tournament_test

import (
	"bytes"
	"testing"

	"github.com/google/uuid"

	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

func TestSeveralChildrenAreChangedAsOneChange(t *testing.T) {
	g := newSite(t).gym(t, nil, 6, 2).seat(3)
	players := g.Players()
	three := ids(players[0].ID, players[1].ID, players[2].ID)
	depth := func() int { return apitest.As[tournament.Undoable](g.Get(g.At("undo")), ok).Depth }
	steps := depth()

	g.Patch(g.At("players"), M{"player_ids": append(three, uuid.New()), "hidden": true}).Problem(invalid, "invalid_input")
	refusal := g.Patch(g.At("players"), M{"player_ids": three, "external_id": "7"}).Problem(invalid, "invalid_input")
	equal(t, "the child at fault", refusal.PlayerIDs, []string{three[1].String()})
	equal(t, "the roster after refusals", g.Players(), players)

	before, after := g.change("PATCH", g.At("players"), M{"player_ids": three, "grade": 5, "school": "Maple", "hidden": true, "extra_seconds": 15})
	for _, id := range three {
		p := after.player(id)
		equal(t, "the child", []any{p.Division, p.School, p.Hidden, p.ExtraSeconds}, []any{"Grade 5", "Maple", true, 15})
	}
	equal(t, "the others", after.players[3:], players[3:])
	equal(t, "steps to undo", depth(), steps+1)
	g.Post(g.At("undo"), M{}).Expect(ok)
	equal(t, "the roster after undo", g.Players(), players)
	equal(t, "the seating after undo", seatingOf(g.look()), seatingOf(before))
}

func TestImportingTheExportedRosterChangesNothing(t *testing.T) {
	s := newSite(t)
	g := s.gym(t, nil)
	g.Enroll("Name,Grade,Parent email\nBo Lind,3,lind@example.org\nCy Lind,K,lind@example.org\n")
	for _, child := range []M{
		{"name": "=SUM(A1)", "external_id": "00123", "school": "+Maple, \"East\"", "family": "blue van"},
		{"name": "Jo Garza", "external_id": "1e5", "hidden": true, "extra_seconds": 15, "status": "reserve"},
		{"name": "Jo Garza", "external_id": "1002", "guest": true, "table": 3, "missed_rounds": []int{1, 2}, "status": "checked_in"},
		{"name": "Lou Smith", "status": "absent"},
		{"name": "Søren Ødegård", "grade": nil, "age": 9}, {"name": "Pia", "grade": -1},
		{"name": "Sam Ray, Jr.", "age": 10}, {"name": "Kit (Katherine) Moss"}, {"name": "ANN LEE"},
		{"name": "No Level", "grade": nil, "division_id": g.Players()[0].DivisionID},
	} {
		g.add(child)
	}
	g.add(M{"name": "Lou Smyth", "status": "withdrawn"}) // an import passes over such a row
	g.Post(path("/players", g.add(nil), "erase"), M{}).Expect(ok)
	players := g.Players()
	for _, format := range []string{"csv", "xlsx"} {
		file := g.Get(g.At("players?format=" + format)).Expect(ok).Body
		imported := g.Enroll(file)
		name := func(p tournament.Player) string { return p.Name }
		equal(t, format+": the children read", each(imported.Players, name), each(players[:len(players)-2], name))
		equal(t, format+": added, unchanged and updated", []int{imported.Added, imported.Unchanged, imported.Updated}, []int{0, len(players) - 2, 0})
		equal(t, format+": the roster", g.Players(), players)
		elsewhere := s.gym(t, nil).Enroll(file).Players
		equal(t, format+": in another tournament", []any{elsewhere[2].Name, elsewhere[2].ExternalID, elsewhere[3].Hidden}, []any{"=SUM(A1)", "00123", true})
	}
	equal(t, "a formula stays text", bytes.Contains(g.Get(g.At("players?format=csv")).Body, []byte("\n'=SUM(A1),")), true)
	equal(t, "a check-in helper is refused", s.PassHolder(g.Client, g.ID, "check_in").Get(g.At("players?format=csv")).Status >= denied, true)
}
