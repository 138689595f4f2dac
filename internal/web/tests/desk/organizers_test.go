package desk_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"contig/internal/access"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
	"contig/internal/tournament"
)

func (d *desk) notes() tournament.Notes {
	return apitest.As[tournament.Notes](d.api.Get(d.at("notes")), http.StatusOK)
}

// changeSettings is another organizer at work.
func (d *desk) changeSettings(changes M) {
	d.api.Patch(apitest.Path("/tournaments", d.id), changes).Expect(http.StatusOK)
}

func (d *desk) waitValue(label, value string) {
	d.t.Helper()
	d.WaitFor(fmt.Sprintf(`[...document.querySelectorAll("label")].find((l) => l.innerText === %s).control.value === %s`,
		browsertest.JS(label), browsertest.JS(value)))
}

func TestTwoOrganizersDoNotUndoEachOthersSettings(t *testing.T) {
	t.Parallel()
	d := organize(t, nil, invented(12, 2))
	network := browsertest.NewNetwork(t, d.server.URL)
	d.openAt(network.URL, "settings")

	d.Fill("Rounds", "4")
	d.changeSettings(M{"first_turn": "roll"})
	d.waitValue("Who starts a game", "roll")
	d.changeSettings(M{"round_count": 5})
	d.WaitText("Another organizer has changed this too", "rounds: 5")
	d.Reload()
	d.waitValue("Rounds", "4")
	d.Click("Save the rounds")
	d.WaitText("First say whose change stands")
	d.check("settings-clash")
	d.Click("Keep mine")
	d.Click("Save the rounds")
	d.WaitText("✓ Saved")
	equal(t, "both changes", fmt.Sprintln(d.tournament().RoundCount, d.tournament().FirstTurn), "4 roll\n")

	// The other's change gets in between the tap and its arrival.
	proxy, first := browsertest.Proxy(t, d.server.URL), make(chan M, 1)
	first <- M{"ties": "dense"}
	network.Serve(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPatch && len(first) > 0 {
			d.changeSettings(<-first)
		}
		proxy.ServeHTTP(w, r)
	}))
	d.Fill("Places with a ribbon", "6")
	d.Click("Save the ribbons")
	d.WaitText("Not saved, because another organizer")
	d.waitValue("After a shared 1st comes", "dense")
	equal(t, "places after the refusal", d.tournament().Places, 3)
	d.Click("Save the ribbons")
	browsertest.Eventually(t, "six places", func() bool { return d.tournament().Places == 6 })

	// Text cannot be pasted into a time field.
	d.Run(`["09:00", "09:25"].forEach((time, i) => {
		const input = document.querySelectorAll(".round-times input")[i];
		input.value = time;
		input.dispatchEvent(new Event("input"));
	})`)
	d.Click("Save the times")
	browsertest.Eventually(t, "the times", func() bool { return fmt.Sprint(d.tournament().RoundTimes) == "[09:00 09:25]" })
	d.Fill("Draw number", "99999999999999999999")
	d.Click("Save the rounds")
	d.WaitText("Check that each number is whole and not too large")
	d.Click("Add a room")
	d.Fill("Room", "Jim")
	d.Fill("Last table", "10")
	d.Click("Save the rooms")
	d.WaitFor(`browsertest.text().split("✓ Saved").length === 4`)

	d.Click("Change the divisions")
	d.Fill("Places", "5")
	d.Choose("Room", "Jim")
	theirs := d.tournament().Divisions
	theirs[1].Name = "Seniors"
	d.changeSettings(M{"divisions": theirs})
	d.WaitFor(`[...document.querySelectorAll(".dialog input")].some((input) => input.value === "Seniors")`)
	d.check("divisions-with-rooms")
	d.confirm("Save the divisions")
	d.Fill("Room", "Gym")
	d.Click("Save the rooms")
	d.WaitText("Gym · 5 places")
	d.Click("Hold results back")
	d.WaitText("Results are held back")
	got := d.tournament()
	equal(t, "the settings", fmt.Sprintln(got.Divisions[0].Room, *got.Divisions[0].Places, got.Divisions[1].Name, got.Ties, got.HoldResults), "Gym 5 Seniors dense true\n")

	d.goTo("Roster")
	d.Click("Ada Abara")
	d.Run(`document.querySelector(".dialog details").open = true`)
	d.Fill("Keeps one table all day", "2")
	d.Click("A guest")
	d.confirm("Save")
	equal(t, "Ada", fmt.Sprintln(*d.player("Ada Abara").Table, d.player("Ada Abara").Guest), "2 true\n")
}

func TestSetUpPlansForThreeAdultsAtFourteenTables(t *testing.T) {
	t.Parallel()
	d := organize(t, nil, invented(28, 1)).open("set-up")
	d.Fill("How many tablets?", "5")
	d.Fill("How many adults can keep score?", "3")
	d.WaitText("You need 14 tables: 5 with a tablet and 9 on paper")
	d.WaitFor(`document.querySelector(".choices input:checked").parentElement.innerText.startsWith("No, the children")`)
	d.Click("Yes, at every table")
	d.WaitText("You have 3 adults keeping score for 14 tables")
	d.Click("No, the children check each other")
	d.Choose("Table 2", "Paper")
	d.Choose("Table 9", "Children score")
	d.changeSettings(M{"table_count": 15, "rules": M{"seconds": 45}})
	d.waitValue("How many tables?", "15")
	d.Reload()
	d.waitValue("Table 9", "children")
	d.check("set-up-tables")
	d.Click("Use this set-up")
	d.WaitText("0 of 28 here")

	scoring := func() (all string) {
		for _, pass := range apitest.Items[access.Pass](d.api.Get(d.at("passes"))) {
			all += fmt.Sprint(pass.Tables, pass.ScoredBy, " ")
		}
		return all
	}
	equal(t, "who scores", scoring(), "[1]adult [3]adult [4]children [5]children [9]children ")
	got := d.tournament()
	equal(t, "the answers", fmt.Sprintln(*got.TableCount, *got.Scorekeepers, *got.StandIns, got.Rules.Mistakes, *got.Rules.Seconds), "15 3 1 stand 45\n")

	d.goTo("Tablets")
	d.Choose("Table 4", "An adult scores")
	d.Choose("Table 9", "Paper")
	d.confirm("End the code")
	browsertest.Eventually(t, "the changed tables", func() bool { return scoring() == "[1]adult [3]adult [4]adult [5]children " })
}

func TestTheReleasesNotesMoveToTheServer(t *testing.T) {
	t.Parallel()
	d := organize(t, nil, invented(10, 2)).seat(1)
	d.server.Scorekeeper(d.api, d.id, 1)
	sheets := apitest.Encode(t, d.sheets(1))
	d.open("roster").WaitText("Ada Abara")
	for name, value := range (M{
		"room": M{"tables": "6", "adults": "1"}, "printed": "http://10.0.0.5:8080",
		"shared": []string{d.id.String() + ":31.5"}, "apart": []string{d.id.String()},
	}) {
		d.Run(fmt.Sprintf(`localStorage.setItem("contig.desk.%s.%s", %s)`, name, d.id, browsertest.JS(apitest.Encode(t, value))))
	}
	d.Reload()
	d.WaitFor(fmt.Sprintf(`!Object.keys(localStorage).some((key) => key.endsWith("%s"))`, d.id))
	equal(t, "the ticks", fmt.Sprint(d.notes().Ticks), fmt.Sprintf("[apart:%s shared:%[1]s:31.5]", d.id))
	equal(t, "the seating, with its two stand-ins", apitest.Encode(t, d.sheets(1)), sheets)

	d.open("tablets").WaitText("They lead to http://10.0.0.5:8080")
	d.goTo("Set-up")
	d.waitValue("How many tables?", "6")
}

func TestHelpersCheckInAndProjectWithTheirOwnCodes(t *testing.T) {
	t.Parallel()
	d := organize(t, nil, invented(6, 1)).seat(1).open("tablets")
	link := func(button string) string {
		d.Click(button)
		defer d.confirm("Close")
		return strings.Replace(d.copyField(), lanAddress, d.server.URL, 1)
	}
	door, screen := link("Share the check-in"), link("Projector on another computer")
	equal(t, "the link, asked for again", link("Share the check-in"), door)
	_, screenCode, _ := strings.Cut(screen, "#code=")

	helper := browsertest.Start(t).Open(d.server.URL+"/check-in", tallPhone)
	helper.Fill("Short code", screenCode)
	helper.Click("Use the code")
	helper.WaitText("That code is not for check-in")
	helper.Check("check-in-code")
	helper.Go(door)
	helper.Click("Check in Ben Berg")
	helper.Click("Check in Ada Abara")
	helper.WaitText("2 of 6 here")
	helper.Reload()
	helper.Click("Here: Ben Berg")
	helper.Click("Take it back")
	helper.WaitText("1 of 6 here")
	d.api.Patch(apitest.Path("/players", d.player("Dev Dunn").ID), M{"status": "checked_in"}).Expect(http.StatusOK)
	helper.WaitText("2 of 6 here")
	helper.Check("check-in-helper")
	equal(t, "Ada and Ben", d.player("Ada Abara").Status+" "+d.player("Ben Berg").Status, "checked_in registered")

	helper.Resize(browsertest.Projector)
	helper.Go(screen)
	helper.WaitText("Round 1: find your table", "Ada Abara")
	equal(t, "what the room can read in the address", browsertest.Eval[string](helper, "location.hash"), "")
	helper.Reload()
	helper.WaitText("Ada Abara")
	d.Click("Projector on another computer")
	d.Click("End this code")
	d.confirm("End the code")
	helper.Reload()
	helper.WaitText("That code has ended")
	helper.Check("projector-code")
}
