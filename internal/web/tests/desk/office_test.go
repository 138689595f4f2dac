package desk_test

import (
	"bytes"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/google/uuid"

	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
	"contig/internal/tournament"
)

func TestSettingsAreChanged(t *testing.T) {
	t.Parallel()
	d := organize(t, nil, invented(12, 3)).open("settings")
	d.Fill("Name", hostile)
	d.Click("Save the name and date")
	d.WaitText(hostile)
	d.Fill("Rounds", "4")
	d.Choose("A child left without a partner", "Sits out, and gets their average")
	d.Click("Save the rounds")
	d.Click("Everyone else gets a ribbon for taking part")
	d.Choose("Equal totals go first by", "Most games won")
	d.Choose("Then by", "Best single round")
	d.Click("Save the ribbons")
	d.WaitFor(`browsertest.text().split("✓ Saved").length === 4`)

	d.Click("Change the rules")
	d.Fill("Seconds a turn", "45")
	d.check("rules")
	d.confirm("Save the rules")
	d.Click("Change the divisions")
	d.Click("Remove division 2")
	d.Fill("Name", "Younger")
	d.Fill("Grades", "K-5")
	d.check("divisions")
	d.confirm("Save the divisions")
	d.Click("Own rules for Grade 6")
	d.Fill("Die 3 sides", "10")
	d.confirm("Save the rules")
	d.check("settings")

	got := d.tournament()
	equal(t, "the settings", fmt.Sprintln(got.RoundCount, got.OddPlayer, got.ParticipantRibbons, got.Tiebreaks, *got.Rules.Seconds), "4 bye true [wins best_round] 45\n")
	younger, sixth := got.Divisions[0], got.Divisions[1]
	equal(t, "the divisions", fmt.Sprintln(younger.Name, younger.Grades, younger.Rules.Dice, sixth.Rules.Dice), "Younger [0 1 2 3 4 5] [6 6 6] [6 6 10]\n")

	d.goTo("History")
	d.WaitText("Settings changed", "rounds: 3 → 4", "List added")
	d.check("history")
}

func TestATournamentIsSharedCopiedAndDeleted(t *testing.T) {
	t.Parallel()
	d := organize(t, M{"round_count": 1}, invented(4, 1)).seat(1)
	for _, sheet := range d.sheets(1) {
		d.api.Put(apitest.Path("/games", sheet.GameID, "result"), M{"totals": []int{30, 20 + sheet.Table}}).Expect(http.StatusOK)
	}
	tournaments := func() int { return len(apitest.Items[tournament.Tournament](d.api.Get("/tournaments"))) }
	d.open("ribbons").Click("Play it off")
	d.Click(d.sheets(1)[0].Seats[0].Name)
	d.confirm("Save the play-off")
	d.Click("Take back")
	d.confirm("Take it back")
	d.Click("Share the ribbon")
	d.WaitText("They share it", "1st place × 2", "2nd place × 0", "one of these 2 sheets")
	d.Click("Finish the tournament")
	d.confirm("Finish")
	d.Click("Reopen")
	d.confirm("Reopen it")
	equal(t, "final after reopening", d.tournament().Final, false)

	second := d.server.Organizer("second@example.org")
	d.goTo("Share")
	d.WaitText("Owner")
	d.Fill("Their e-mail address", "second@example.org")
	d.Click("Add the organizer")
	d.WaitText("✓ Shared")
	second.Get(d.at("players")).Expect(http.StatusOK)
	d.Click("Switch the page on")
	public := strings.TrimPrefix(d.copyField(), lanAddress)
	d.server.Anonymous().Get(public).Expect(http.StatusOK)
	d.check("share")
	d.Click("Switch off")
	d.confirm("Switch it off")
	d.server.Anonymous().Get(public).Expect(http.StatusNotFound)
	d.Click("Take off")
	d.confirm("Take them off")
	second.Get(d.at("players")).Expect(http.StatusNotFound)

	for _, file := range []struct{ button, name, holds string }{
		{"Standings: CSV", "*standings.csv", "Ada Abara"},
		{"Every turn: Excel", "*turns.xlsx", "xl/worksheets"},
		{"The whole tournament: Archive", "*.contig.json", "Ada Abara"},
	} {
		d.Click(file.button)
		equal(t, file.name+" holds "+file.holds, bytes.Contains(d.Downloaded(file.name), []byte(file.holds)), true)
	}

	d.goTo("Settings")
	d.Click("Copy this tournament")
	d.Fill("Name", "Week 2")
	d.Click("Make the copy")
	d.WaitText("Week 2", "Ada Abara")
	d.goTo("Settings")
	d.Click("Delete it")
	d.Click("I understand that this cannot be undone")
	d.Click("Delete for good")
	d.WaitText("Your tournaments", "Under way")
	equal(t, "tournaments after the copy was deleted", tournaments(), 1)
	d.check("home")

	d.upload("day.contig.json", d.Downloaded("*.contig.json"))
	d.WaitText("Check-in", "Spring Contig Day")
	d.goTo("Play")
	d.WaitText("2 of 2 games finished")
	equal(t, "tournaments after the archive was opened", tournaments(), 2)
}

func TestAnOrganizerIsInvited(t *testing.T) {
	t.Parallel()
	d := organize(t, nil, "").open("roster")
	d.goTo("Account")
	d.Click("Invite an organizer")
	invitation := strings.Replace(d.copyField(), lanAddress, d.server.URL, 1)
	d.check("account")
	d.Click("Save a backup")
	equal(t, "the backup is a zip", bytes.HasPrefix(d.Downloaded("contig-backup-*.zip"), []byte("PK")), true)
	d.Click("Sign out")
	d.WaitText("Sign in to run your tournament")
	d.api.Get("/tournaments").Expect(http.StatusUnauthorized)
	d.check("sign-in")

	d.Go(invitation)
	d.Fill("Your name", hostile)
	equal(t, "the fragment", browsertest.Eval[string](d.Page, "location.hash"), "")
	d.Fill("E-mail address", "new@example.org")
	d.Fill("Password", apitest.Password)
	d.Click("Make my account")
	d.WaitText("No tournaments yet")

	const fresh = "a fresh board each round"
	d.goTo("Account")
	d.Fill("Present password", apitest.Password)
	d.Fill("New password", fresh)
	d.Click("Change password")
	d.WaitText("Password changed", hostile)
	d.Click("Sign out")
	d.Go(fmt.Sprintf("%s/#tournament=%s", d.server.URL, d.id))
	d.Fill("E-mail address", "new@example.org")
	d.Fill("Password", apitest.Password)
	d.Click("Sign in")
	d.WaitFor(`document.querySelector("[role=alert]")`)
	d.Fill("Password", fresh)
	d.Click("Sign in")
	d.WaitText("This tournament is not here")
}

func TestAReleasesLinkToAPracticeGameOpensIt(t *testing.T) {
	t.Parallel()
	d := organize(t, nil, "").open("roster")
	id := uuid.New()
	game := apitest.Path("/games", id)
	d.api.Post("/games", M{"id": id, "players": []string{"Ada", "Ben"}}).Expect(http.StatusCreated)
	playTurns(d.api, id, 1, 2)
	d.Go(fmt.Sprintf("%s/desk#practice=%s", d.server.URL, id))
	d.WaitText("Replay", "Ada", "Ben")
	d.Click("Delete")
	d.confirm("Delete it")
	d.api.Get(game).Expect(http.StatusNotFound)
}
