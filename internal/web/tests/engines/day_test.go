package engines_test

import (
	"fmt"
	"net/http"
	"testing"

	"contig/internal/game/engine"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
	"contig/internal/tournament"
)

// TestADayIsRunFromTheDeskATabletAndAPhone uses one browser for all three, since starting one costs more than any step.
func TestADayIsRunFromTheDeskATabletAndAPhone(t *testing.T) {
	t.Parallel()
	inBoth(t, browsertest.WebKit, func(t *testing.T, server *apitest.Server, tab *browsertest.Tab) {
		desk := setUpAtTheDesk(server, tab)
		scoreWithNoNetwork(t, server, desk, tab)
		finishAtTheDesk(t, desk, tab)
		followOnAPhone(t, desk, tab)
		failToStart(t, server, tab)
	})
}

func setUpAtTheDesk(server *apitest.Server, tab *browsertest.Tab) apitest.Desk {
	tab.Go(server.URL + "/desk")
	tab.Resize(browsertest.Laptop)
	tab.Fill("E-mail address", apitest.AdminEmail)
	tab.Fill("Password", apitest.Password)
	tab.Click("Sign in")
	tab.Click("New tournament")
	tab.Fill("Name", "Maple Contig Day")
	tab.Screenshot("new-tournament")
	tab.Click("Make the tournament")
	tab.Fill("Paste the children here", roster())
	admin := server.Admin()
	desk := admin.DeskOf(apitest.Items[tournament.Tournament](admin.Get("/tournaments"))[0].ID)
	desk.Patch(desk.At(), M{"round_count": 1}).Expect(http.StatusOK)
	tab.Click("Check the list")
	tab.Click("Add 4 children")
	tab.Click("Next: set up the day")
	tab.Fill("How many tables?", "2")
	tab.Fill("How many tablets?", "1")
	tab.WaitText("1 with a tablet and 1 on paper")
	tab.Screenshot("set-up")
	tab.Click("Use this set-up")
	tab.Click("Everyone is here")
	tab.Click("Check them in")
	tab.WaitText("4 of 4 here")
	tab.Click("Next: seating")
	tab.Click("Draw")
	tab.Click("Next: play")
	tab.Click("Start round 1")
	tab.WaitGone("Start round 1")
	tab.Screenshot("play")
	return desk
}

// moves are three dice and a square that they make, for a whole game.
var moves = [][4]int{
	{3, 4, 2, 14}, {5, 3, 1, 15}, {6, 4, 2, 22}, {5, 4, 3, 23}, {2, 2, 3, 7}, {6, 5, 1, 31}, {6, 5, 1, 30}, {6, 3, 3, 21}, {4, 3, 1, 13}, {6, 5, 1, 29},
	{1, 2, 3, 6}, {6, 6, 2, 38}, {4, 4, 2, 32}, {6, 6, 3, 39}, {5, 4, 1, 20}, {4, 4, 4, 12}, {6, 4, 4, 28}, {6, 6, 1, 37}, {6, 4, 2, 48}, {5, 5, 2, 50},
}

func scoreWithNoNetwork(t *testing.T, server *apitest.Server, desk apitest.Desk, tab *browsertest.Tab) {
	network := browsertest.NewNetwork(t, server.URL)
	_, pass := server.Scorekeeper(desk.Client, desk.ID, 1)
	tab.Go(network.URL + "/score#code=" + pass.Code)
	tab.Resize(browsertest.Landscape)
	tab.WaitText("Are these your players?")
	network.Cut()
	// Only Safari has an audio session, so this shows what the page asks of one, and not that an iPad then sounds.
	tab.Run(`Object.defineProperty(navigator, "audioSession", { value: { type: "auto" } }) && true`)
	tab.Click("Yes, start the game")
	tab.WaitFor(`navigator.audioSession.type === "playback"`)
	for turn, move := range moves {
		if turn == len(moves)/2 {
			// The page is opened again, as when an iPad has dropped its tab. It comes from the browser's cache.
			tab.Go(network.URL + "/score")
			tab.WaitText("10 waiting", "Turn 6 of 10")
		}
		if turn == 0 || turn == len(moves)/2 {
			tab.Run("browsertest.freezeClock(Date.now())")
		}
		for _, face := range move[:3] {
			tab.Click(fmt.Sprint("Die ", face))
		}
		if turn == 3 {
			seeTheWarning(tab)
		}
		tab.ClickIn(".board", fmt.Sprint(move[3]))
	}
	tab.Click("No challenge: finish")
	tab.WaitText("Confirm the scores", "20 waiting")
	tab.CheckFits("tablet-confirm")
	var seen []int
	tab.Eval(`[...document.querySelectorAll(".sheet thead strong")].map((total) => Number(total.innerText))`, &seen)
	tab.Click("Confirm the scores")
	board := desk.BoardOf(desk.Round(1).Games[0].ID)
	apitest.Want(t, "turns that got through the cut", len(board.Game().Turns), 0)

	network.Restore()
	tab.WaitFor(`document.querySelector(".bar-saved")?.innerText.trim() === "Saved"`)
	game := board.Game()
	apitest.Want(t, "the game", []any{game.Status, game.Totals, len(game.Turns), game.OpenConflicts}, []any{engine.StatusComplete, seen, len(moves), 0})
	for i, turn := range game.Turns {
		apitest.Want(t, fmt.Sprint("the square of turn ", i+1), turn.Square, &moves[i][3])
	}
}

// seeTheWarning runs a turn's clock down to four seconds. An iPad may be muted, so the whole screen must show it.
func seeTheWarning(tab *browsertest.Tab) {
	const framed = `(({ position, borderTopWidth }) => position === "fixed" && parseFloat(borderTopWidth) >= 8)(
		getComputedStyle(document.querySelector("[role=timer]"), "::after"))`
	tab.WaitFor("!" + framed)
	tab.Run("browsertest.advance(26000)")
	tab.WaitText("4 hurry")
	tab.WaitFor(framed)
	tab.CheckFits("tablet-hurry")
}

func finishAtTheDesk(t *testing.T, desk apitest.Desk, tab *browsertest.Tab) {
	tab.Go(link(desk, "/desk", "page=play"))
	tab.Resize(browsertest.Laptop)
	tab.WaitText("1 of 2 games finished")
	tab.Click("Type in paper sheets")
	tab.WaitText("still missing")
	tab.WaitFor(`document.activeElement.matches("input")`)
	tab.Press("102\n19\n17\n")
	tab.WaitFor(`document.querySelector(".just-typed .tone-good")`)
	apitest.Want(t, "the typed totals", desk.Round(1).Games[1].Totals, []int{19, 17})
	tab.Screenshot("paper")
	tab.Go(link(desk, "/desk", "page=ribbons"))
	tab.Click("Finish the tournament")
	tab.ClickIn(".dialog", "Finish")
	tab.WaitText("These results are final", desk.Round(1).Games[1].Seats[0].Name)
	tab.Screenshot("ribbons")
}

func followOnAPhone(t *testing.T, desk apitest.Desk, tab *browsertest.Tab) {
	slug := apitest.As[tournament.PublicLink](desk.Post(desk.At("public-link"), M{}), http.StatusCreated).Slug
	tab.Go(desk.URL + "/public/" + slug)
	tab.Resize(browsertest.Size{Width: 500, Height: 844}) // Firefox has no narrower window
	tab.Fill("Child's first name", "ada")
	tab.Click("Ada L.")
	for _, row := range desk.Standings().Divisions[0].Rows {
		if row.Name == names[0] {
			tab.WaitText(fmt.Sprintf("%v points", row.Total), "Final")
		}
	}
	tab.Screenshot("public-child")
	tab.Click("Standings")
	tab.WaitText("1st", "19", "Ben O.")
	var faults []bool
	tab.Eval(`[document.documentElement.scrollWidth > innerWidth, document.body.innerText.includes("Okafor")]`, &faults)
	apitest.Want(t, "scrolling sideways, and a surname", faults, []bool{false, false})

	// The event stream brings a change with no reload.
	desk.Patch(desk.At(), M{"name": "Maple Spring Day"}).Expect(http.StatusOK)
	tab.WaitText("Maple Spring Day")
	tab.Screenshot("public-standings")
}
