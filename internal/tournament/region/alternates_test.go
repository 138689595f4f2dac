package region_test

import (
	"fmt"
	"testing"

	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
	"contig/internal/tournament/archive"
)

func TestASchoolNamesItsAlternates(t *testing.T) {
	t.Parallel()
	regional := newRegional(t)
	const want = "Al Finch qualified, Bo Marsh qualified, Cy Ray alternate"
	for _, c := range []struct {
		file any
		want string
	}{
		{"Name,Grade,Total,Alternate\nAl,4,90,\nCy,4,80,yes\nBo,4,70,\nDi,4,60,", "Al qualified, Bo qualified, Cy alternate, Di alternate"},
		{"Name,Grade,Place\nAl,4,1\nCy,4,Alternate", "Al qualified, Cy alternate"},
		{"Name,Grade,Total\nAl Finch,4,9\nBo Marsh,4,8\nAlternates\nCy Ray,4,20", want},
		{apitest.File(t, "../../files/roster/testdata/cases/alternate-as-a-place.csv"), want},
		{apitest.File(t, "../../files/roster/testdata/cases/alternate-column.csv"), want},
	} {
		regional.receive("Oak", c.file)
		same(t, "statuses", regional.statuses(), c.want)
	}

	id := apitest.As[archive.Restored](regional.Post("/archives", regional.archive()), 201).ID
	same(t, "after an archive", event{regional.Client, id, path("/tournaments", id)}.statuses(), want)

	regional.enrol()
	same(t, "the roster", regional.roster(), "Al Finch, Bo Marsh")
	regional.Post(path("/qualifiers", regional.qualifier("Al Finch").ID, "replace"), M{}).Expect(200)
	same(t, "after a replacement", regional.roster(), "Bo Marsh, Cy Ray")
}

func TestAnAlternateTakesAnEmptyPlaceOnlyByChoice(t *testing.T) {
	t.Parallel()
	regional := newRegional(t)
	regional.receive("Oak", "Name,Grade,Place\nAl,4,1\nCy,4,Alternate\nDi,4,Alternate")
	regional.Patch(path("/qualifiers", regional.qualifier("Cy").ID), M{"status": "qualified"}).Expect(200)
	same(t, "statuses", regional.statuses(), "Al qualified, Cy qualified, Di alternate")
}

func TestConsentAndExtraSecondsComeWithResults(t *testing.T) {
	t.Parallel()
	regional := newRegional(t)
	for _, c := range []struct{ rows, want string }{
		{"Al,4,no,\nBo,4,yes,15", "Al true 0, Bo false 15"},
		{"Al,4,no,20\nBo,4,no,15", "Al true 20, Bo true 15"},
	} {
		regional.receive("Oak", "Name,Grade,Photo consent,Extra seconds\n"+c.rows)
		regional.enrol()
		same(t, "the roster", join(apitest.Items[tournament.Player](regional.Get(regional.at+"/players")), func(p tournament.Player) string {
			return fmt.Sprintf("%s %t %d", p.Name, p.Hidden, p.ExtraSeconds)
		}), c.want)
	}
}
