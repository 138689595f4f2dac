package region_test

import (
	"testing"

	"github.com/google/uuid"

	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
)

func (e event) set(name, status string) {
	e.T.Helper()
	e.Patch(path("/qualifiers", e.qualifier(name).ID), M{"status": status}).Expect(200)
}

func (e event) merge(from, into uuid.UUID) {
	e.T.Helper()
	e.Post(path("/schools", from, "merge"), M{"into": into}).Expect(200)
}

func TestChoiceInATieNeverPutsAChildBeforeABetterOne(t *testing.T) {
	t.Parallel()
	const tie = "Name,Grade,Total\nAda,4,100\nBen,4,90\nCy,4,90\n"
	const adaAlone = "Ada qualified, Ben alternate, Cy alternate"
	desk := apitest.Start(t).Admin()
	for _, c := range []struct {
		what   string
		change func(e event, school uuid.UUID)
		want   string
	}{
		{"a better child", func(e event, _ uuid.UUID) { e.receive("Maple", tie+"Di,4,110\n") }, "Di qualified, " + adaAlone},
		{"a third in the tie", func(e event, _ uuid.UUID) { e.receive("Maple", tie+"Di,4,90\n") }, "Ada qualified, Ben tied, Cy tied, Di tied"},
		{"a worse child", func(e event, _ uuid.UUID) { e.receive("Maple", tie+"Di,4,10\n") }, "Ada qualified, Ben alternate, Cy qualified, Di alternate"},
		{"a merge", func(e event, school uuid.UUID) {
			e.merge(e.receive("Mapel", "Name,Grade,Total\nDi,4,110\n").Items[0].ID, school)
		}, "Di qualified, " + adaAlone},
		{"a child who comes back", func(e event, _ uuid.UUID) {
			e.set("Ada", "declined")
			e.set("Ben", "qualified")
			e.set("Ada", "tied")
		}, "Ada qualified, Ben tied, Cy tied"},
		{"the school's quota", func(e event, school uuid.UUID) { e.Patch(path("/schools", school), M{"quota": 1}).Expect(200) }, adaAlone},
		{"the usual quota", func(e event, _ uuid.UUID) { e.Patch(e.at, M{"qualifiers_per_division": 1}).Expect(200) }, adaAlone},
	} {
		regional := create(desk, M{"name": "Regional"})
		school := regional.receive("Maple", tie).Items[0].ID
		regional.set("Cy", "qualified")
		c.change(regional, school)
		same(t, "after "+c.what, regional.statuses(), c.want)
	}
}

func TestMergingLeavesAChildEnrolledTwiceOnTheRosterOnce(t *testing.T) {
	t.Parallel()
	regional := newRegional(t)
	first, second := regional.receive("Maple", maple).Items[0].ID, regional.receive("Mapel", maple).Items[0].ID
	regional.enrol()
	regional.merge(second, first)
	regional.enrol()
	same(t, "the roster", join(apitest.Items[tournament.Player](regional.Get(regional.at+"/players")), func(p tournament.Player) string {
		return p.Name + " of " + p.School
	}), "Ada of Maple, Ben of Maple")
	same(t, "the results", names(regional.qualifiers()), "Ada, Ben, Cy, Di, Ed, Fay")
}

func TestMergingAMisspelledRowKeepsItsOrderAndItsNamesake(t *testing.T) {
	t.Parallel()
	regional := newRegional(t)
	schools := regional.receive("", "Name,Grade,School\nAda,4,Maple\nBen,4,Maple\nCy,4,Mapel\nAda,5,Mapel\nDi,4,Maple\n").Items
	regional.merge(schools[1].ID, schools[0].ID)
	same(t, "merged", regional.statuses(), "Ada qualified, Ben qualified, Cy alternate, Di alternate, Ada qualified")
}

func TestRespellingASchoolReachesTheRoster(t *testing.T) {
	t.Parallel()
	regional := newRegional(t)
	school := regional.receive("st marys", oak).Items[0].ID
	regional.enrol()
	regional.Patch(path("/schools", school), M{"name": "St. Mary's"}).Expect(200)
	same(t, "the school", apitest.Items[tournament.Player](regional.Get(regional.at + "/players"))[0].School, "St. Mary's")
}

func TestDroppedChildWhoIsDeletedByHandLeavesTheResults(t *testing.T) {
	t.Parallel()
	regional := twoSchools(t)
	regional.receive("Maple", "Name,Grade,Total\nAda,4,100\n")
	regional.Delete(path("/players", regional.qualifier("Ben").PlayerID)).Expect(204)
	regional.enrol()
	same(t, "the results", names(regional.qualifiers()), "Ada, Ola, Pia")
}
