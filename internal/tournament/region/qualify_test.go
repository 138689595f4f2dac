package region_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
	"contig/internal/tournament/archive"
	"contig/internal/tournament/region"
)

const (
	oak       = "Name,Grade,Total\nOla,4,60\nPia,4,50\n"
	corrected = "Name,Grade,Total\nAda,4,100\nBen,4,59\nCy,4,90\nDi,4,85\nEd,4,80\nFay,4,75\n"
)

// twoSchools has Ada and Ben of Maple, and Ola and Pia of Oak, on the roster.
func twoSchools(t *testing.T) event {
	regional := newRegional(t)
	regional.receive("Maple", maple)
	regional.receive("Oak", oak)
	regional.enrol()
	return regional
}

func (e event) seatAll() {
	for range 3 {
		e.Post(e.at+"/rounds", nil).Expect(201)
	}
}

// seating lists every game by round and table.
func (e event) seating() string {
	return join(apitest.Items[play.Game](e.Get(e.at+"/games")), func(g play.Game) string {
		return fmt.Sprint(*g.Round, "/", *g.Table, " ", g.Seats[0].Name, "-", g.Seats[1].Name)
	})
}

func TestCorrectionOffersTheFormerThirdBeforeTheRosterChanges(t *testing.T) {
	t.Parallel()
	regional := twoSchools(t)
	ada := regional.qualifier("Ada")
	same(t, "changes from the same file", len(regional.receive("maple", maple).Changes), 0)

	changes := regional.receive("Maple", corrected).Changes
	same(t, "changes", join(changes, func(c region.StatusChange) string { return c.Name + " " + c.From + ">" + c.To }), "Cy alternate>qualified, Ben qualified>alternate")
	same(t, "schools", len(regional.overview().Items), 2)
	ben, cy := regional.qualifier("Ben"), regional.qualifier("Cy")
	same(t, "Ben and Cy", fmt.Sprint(ben.SchoolPlace, " ", *ben.Pending, " ", cy.SchoolPlace, " ", *cy.Pending), "6 remove 2 add")
	preview := apitest.As[region.Enrolled](regional.Post(regional.at+"/qualifiers/enroll?dry_run=true", nil), 200)
	same(t, "the preview", names(preview.Added)+" for "+names(preview.Removed), "Cy for Ben")
	same(t, "the roster so far", regional.roster(), "Ada, Ben, Ola, Pia")

	regional.enrol()
	same(t, "the roster", regional.roster(), "Ada, Ola, Pia, Cy")
	now := regional.qualifier("Ada")
	same(t, "Ada's ids", now.ID.String()+now.PlayerID.String(), ada.ID.String()+ada.PlayerID.String())
}

func TestSeatedChildStepsAsideAndOneWhoHasPlayedIsNeverRemoved(t *testing.T) {
	t.Parallel()
	regional := twoSchools(t)
	regional.seatAll()
	regional.receive("Maple", corrected)
	regional.enrol()
	same(t, "the roster", regional.roster(), "Ada, Ben absent, Ola, Pia, Cy")
	regional.receive("Maple", maple)
	regional.enrol()
	same(t, "the roster, corrected back", regional.roster(), "Ada, Ben, Ola, Pia, Cy absent")

	for _, game := range apitest.Items[play.Game](regional.Get(regional.at + "/games?round=1")) {
		regional.Put(path("/games", game.ID, "result"), M{"totals": []int{30, 30}}).Expect(200)
	}
	regional.receive("Maple", "Name,Grade,Total\nAda,4,100\n")
	enrolled := regional.enrol()
	same(t, "kept and removed", names(enrolled.Kept)+";"+names(enrolled.Removed), "Ben;")
	same(t, "Ben's status", regional.qualifier("Ben").Status, "dropped")
	same(t, "the roster, once play has begun", regional.roster(), "Ada, Ben, Ola, Pia, Cy absent")
}

func TestTieAtTheCutIsPutToAPerson(t *testing.T) {
	t.Parallel()
	regional := newRegional(t)
	const tie = "Name,Grade,Total\nAda,4,100\nBen,4,90\nCy,4,90\nDi,4,90\nEd,4,80\n"
	school := regional.receive("Maple", tie).Items[0]
	same(t, "at first", regional.statuses(), "Ada qualified, Ben tied, Cy tied, Di tied, Ed alternate")
	same(t, "still to choose", names(regional.enrol().Tied), "Ben, Cy, Di")
	same(t, "the roster", regional.roster(), "Ada")

	set := func(name, status string) apitest.Reply {
		return regional.Patch(path("/qualifiers", regional.qualifier(name).ID), M{"status": status})
	}
	set("Cy", "qualified").Expect(200)
	regional.receive("Maple", tie)
	same(t, "chosen, and sent again", regional.statuses(), "Ada qualified, Ben alternate, Cy qualified, Di alternate, Ed alternate")
	set("Ada", "qualified").Expect(200)
	set("Ed", "qualified").Problem(409, "quota_full")
	regional.Post(path("/qualifiers", regional.qualifier("Ada").ID, "replace"), nil).Problem(409, "choice_needed")
	set("Ada", "declined").Expect(200)
	set("Cy", "tied").Expect(200)
	same(t, "with Ada out", regional.statuses(), "Ada declined, Ben tied, Cy tied, Di tied, Ed alternate")
	regional.Patch(path("/schools", school.ID), M{"quota": 3}).Expect(200)
	regional.enrol()
	same(t, "with a larger quota", regional.roster(), "Ben, Cy, Di")
}

func TestNextAlternateTakesThePlaceInOneStep(t *testing.T) {
	t.Parallel()
	regional := twoSchools(t)
	replace := func(name string, body M) apitest.Reply {
		return regional.Post(path("/qualifiers", regional.qualifier(name).ID, "replace"), body)
	}
	replace("Ada", M{}).Expect(200)
	same(t, "before the day", regional.roster(), "Ben, Ola, Pia, Cy")

	regional.seatAll()
	regional.Post(regional.at+"/rounds/1/start", nil).Expect(200)
	before := regional.seating()
	same(t, "who came in", apitest.As[region.Replaced](replace("Ben", M{}), 200).Alternate.Name, "Di")
	same(t, "a retry", apitest.As[region.Replaced](replace("Ben", M{}), 200).Alternate, nil)
	same(t, "the seating", regional.seating(), strings.ReplaceAll(before, "Ben", "Di"))
	replace("Cy", M{"alternate_id": regional.qualifier("Ola").ID}).Problem(422, "invalid_input")
	replace("Cy", M{"alternate_id": regional.qualifier("Fay").ID}).Expect(200)
	replace("Ola", M{}).Problem(409, "no_alternate")
	same(t, "on the day", regional.roster(), "Ben absent, Ola, Pia, Cy absent, Di checked_in, Fay checked_in")
	enrolled := regional.enrol()
	same(t, "left to enroll", len(enrolled.Added)+len(enrolled.Removed), 0)
}

func TestEnrollingFindsAChildAddedByHandAndFollowsCorrections(t *testing.T) {
	t.Parallel()
	regional := newRegional(t)
	regional.Post(regional.at+"/players", M{"name": "ada", "grade": 4, "school": "maple"}).Expect(201)
	regional.receive("Maple", "Name,Grade,Total\nAda,4,100\nBen,4,95\n")
	regional.enrol()
	regional.receive("Maple", "Name,Grade,Total\nAda,4,100\nBen,5,95\n")
	same(t, "updated", names(regional.enrol().Updated), "Ben")
	same(t, "the roster", join(apitest.Items[tournament.Player](regional.Get(regional.at+"/players")), func(p tournament.Player) string {
		return p.Name + " " + p.Division
	}), "Ada Grade 4, Ben Grade 5")
}

func TestErasingAndDeletingReachTheResults(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	regional := create(server.Admin(), M{"name": "Regional"})
	regional.receive("Maple", "Name,Grade\nAda Markone,4\nBen Marktwo,4\nCy Markthree,4\nDi Markfour,4\n")
	regional.enrol()
	left := func() string {
		var names string
		err := server.DB.Pool().QueryRow(t.Context(), "SELECT coalesce(string_agg(DISTINCT name, ', '), '') FROM players").Scan(&names)
		same(t, "the error", err, nil)
		return names
	}
	regional.Post(path("/players", regional.qualifier("Ada Markone").PlayerID, "erase"), nil).Expect(200)
	regional.Delete(path("/qualifiers", regional.qualifier("Ben Marktwo").ID)).Expect(204)
	regional.Delete(path("/qualifiers", regional.qualifier("Cy Markthree").ID)).Expect(204)
	same(t, "names after erasing", left(), "Di Markfour, Erased child")
	regional.Delete(regional.at).Expect(204)
	same(t, "names after deleting", left(), "")
}

func TestUndoBringsBackNoErasedQualifier(t *testing.T) {
	t.Parallel()
	regional := newRegional(t)
	regional.receive("Maple", "Name,Grade\nAda,4\nBen,4\n")
	regional.enrol()
	ada := regional.qualifier("Ada")
	regional.Delete(path("/players", ada.PlayerID)).Expect(204)
	regional.Delete(path("/qualifiers", ada.ID)).Expect(204)
	regional.Post(regional.at+"/undo", M{}).Problem(409, "nothing_to_undo")
}

func TestRegionalsArchiveKeepsItsSchoolsButNotTheirLinks(t *testing.T) {
	t.Parallel()
	regional := twoSchools(t)
	waiting := regional.addSchool(M{"name": "Pine", "quota": 5})
	regional.Patch(path("/qualifiers", regional.qualifier("Cy").ID), M{"status": "declined"}).Expect(200)
	regional.receive("Maple", corrected)
	file := regional.archive()
	same(t, "the link is in the file", strings.Contains(string(file), waiting.EntryCode), false)

	id := apitest.As[archive.Restored](regional.Post("/archives", file), 201).ID
	moved := event{regional.Client, id, path("/tournaments", id)}
	view := func(e event) string {
		return regexp.MustCompile(`[0-9a-f-]{36}`).ReplaceAllString(string(e.Get(e.at+"/school-results").Body), "id")
	}
	same(t, "the region", view(moved), view(regional))
	moved.enrol()
	same(t, "the roster", moved.roster(), "Ada, Ola, Pia, Di")
}

func TestAnArchiveKeepsTheOrderThatAMergeNeeds(t *testing.T) {
	t.Parallel()
	regional := newRegional(t)
	regional.receive("", "Name,Grade,School\nAda,4,St. Mary's\nBen,4,St. Mary's\nCy,4,Saint Mary's School\n")
	id := apitest.As[archive.Restored](regional.Post("/archives", regional.archive()), 201).ID
	moved := event{regional.Client, id, path("/tournaments", id)}
	schools := moved.overview().Items
	moved.Post(path("/schools", schools[0].ID, "merge"), M{"into": schools[1].ID}).Expect(200)
	same(t, "after merging", moved.statuses(), "Ada qualified, Ben qualified, Cy alternate")
}
