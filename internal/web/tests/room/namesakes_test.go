package room_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
	"contig/internal/tournament"
)

func TestAlikeNamesAreToldApartAndFound(t *testing.T) {
	t.Parallel()
	d := newDay(t, apitest.M{"round_count": 1})
	add := func(file any) []tournament.Player {
		return apitest.As[tournament.Imported](d.Post(d.path("players/import"), file), http.StatusOK).Players
	}
	const files = "../../../files/roster/testdata/cases/"
	children := add(apitest.File(t, files+"alike-names.csv"))
	add(apitest.File(t, files+"surname-first.csv"))
	add("Name,Grade,Photo permission\nMary-Jane Quill,4,yes\nAda Lopez,4,no")
	d.seat(1)
	public := "/public/" + d.publish().Slug
	replies := string(d.Get(public+"/standings").Expect(http.StatusOK).Body) + string(d.Get(public+"/rounds/1").Expect(http.StatusOK).Body)
	for _, surname := range strings.Fields("Smith Stone Jones Hill Berg Lind Oakes Quill Lopez") {
		if strings.Contains(replies, surname) {
			t.Errorf("the public sees %s", surname)
		}
	}

	page := browsertest.Start(t).Open(d.URL+public, browsertest.Phone)
	page.WaitText("9 children")
	checkPhone(t, page, "alike")
	finds := func(typed string, want ...string) {
		page.Fill("Child's first name", typed)
		page.WaitFor(fmt.Sprintf("String(%s) === String(%s)", textsOf(".line bdi"), browsertest.JS(want)))
	}
	finds("Emma", "Emma S. #1", "Emma S. #2", "Emma St.")
	finds("Emma Stone", "Emma St.")
	finds("Emma Smith", "Emma S. #1", "Emma S. #2")
	finds("Emma S. #2", "Emma S. #2")
	finds("AnnaBelle Jones", "Anna J.")
	finds("D’Andre", "D'Andre H.")
	finds("Soren", "Søren B.")
	finds("dandre hill", "D'Andre H.")
	finds("Soeren Berg", "Søren B.")
	finds("Mary Jane", "Mary-Jane Q.")
	finds("Anna Belle Jones", "Anna J.")
	finds("maryjanequill", "Mary-Jane Q.")
	finds("Ada", "Ada L.") // her hidden namesake leaves no trace

	// The number on a card stays right when a namesake is hidden.
	d.Patch(apitest.Path("/players", children[0].ID), apitest.M{"hidden": true}).Expect(http.StatusOK)
	add("Name,Grade\nEmma Small,4")
	page.Reload()
	finds("Emma", "Emma S. #2", "Emma S. #11", "Emma St.")

	page.Resize(browsertest.Laptop)
	page.Go(d.link("/print", "what=child-cards"))
	page.WaitText("Online: Emma S. #2", "Online: Emma St.")
	page.Screenshot("alike-cards")

	// Whole names need the number too, where two are the same.
	for _, address := range []string{d.link("/print", "what=name-tags"), d.link("/print", "what=sheets"), d.link("/projector", "view=seating"), d.link("/projector", "view=standings")} {
		page = browsertest.Start(t).Open(address, browsertest.Laptop)
		page.WaitText("Emma Smith #1", "Emma Smith #2")
	}
}
