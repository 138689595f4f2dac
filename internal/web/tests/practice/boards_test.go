package practice_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"contig/internal/game/play"
	"contig/internal/game/practice"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
	"contig/internal/tournament"
)

func onPhoneAndTablet(t *testing.T, walk func(*testing.T, browsertest.Size)) {
	t.Parallel()
	for name, size := range map[string]browsertest.Size{"phone": browsertest.Phone, "tablet": browsertest.Landscape} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			walk(t, size)
		})
	}
}

func (c tab) waitTyped(numbers string) {
	c.t.Helper()
	c.WaitFor(`document.querySelector("textarea")?.value === ` + browsertest.JS(numbers))
}

// waitPaper waits until the printer would get these words, run together.
func (c tab) waitPaper(begins string) {
	c.t.Helper()
	c.WaitFor(`document.querySelector(".paper-only")?.textContent.startsWith(` + browsertest.JS(begins) + `)`)
}

func (c tab) countSince(date string) {
	c.WaitText("Count games since")
	c.Run(`{ const box = document.querySelector("[type=date]"); box.value = "` + date + `"; box.dispatchEvent(new Event("input")) }`)
}

const (
	evens     = "2 4 6\n8 . 10\n12 14 16"
	evensGrid = "[[2,4,6],[8,null,10],[12,14,16]]"
)

func TestABoardOfOnesOwnIsKeptSavedAndPlayedOn(t *testing.T) {
	onPhoneAndTablet(t, func(t *testing.T, size browsertest.Size) {
		c := byLink(t, size)
		want(t, "a child's own tablet speaks to coaches", strings.Contains(c.Text(), "Coaches"), false)
		c.Click("Explore the numbers")
		c.Choose("Board", "Make my own")
		c.Fill("Your numbers", "1 2\n3 4")
		c.waitPaper("Contig1234")

		// A slip prints nothing, and outlives a reload to be mended.
		c.Fill("Your numbers", "2 4 6\n8 10")
		for range 2 {
			c.WaitText("row 2 has 2", "with a dot where there is no square")
			c.waitPaper("This board is not ready to print.")
			c.WaitFor(`[...document.querySelectorAll("button")].find((b) => b.textContent.includes("Print the board")).disabled`)
			c.Reload()
		}
		c.waitTyped("2 4 6\n8 10")
		c.look("board-with-a-slip")
		c.Fill("Your numbers", evens)
		c.Choose("Board", "Spiral")
		c.WaitGone("Your numbers")
		c.Choose("Board", "Make my own")
		c.waitTyped(evens)

		c.Click("Play on it with friends")
		c.seat("Ada", "Ben")
		for _, game := range []string{"Junior", "Hybrid"} {
			c.Run(`[...document.querySelectorAll(".cards strong")].find((name) => name.innerText === "` + game + `").click()`)
			c.WaitFor(`[...document.querySelectorAll(".cards .picked strong")].some((name) => name.innerText === "` + game + `")`)
			c.waitTyped(evens)
		}
		c.Click("Save this board")
		c.Fill("Board's name", "Evens")
		c.look("save-board")
		c.DoubleTap("Save it")
		c.WaitText("Change a copy")
		c.look("saved-board")
		c.Click("Start")
		c.WaitFor(`location.hash.startsWith("#game=")`)
		rules := c.game().Rules
		want(t, "the game", fmt.Sprint(rules.Preset, " ", apitest.Encode(t, rules.Grid), rules.Operations), "hybrid "+evensGrid+"[+ - * /]")
		want(t, "saved boards", len(apitest.Items[practice.SavedBoard](c.coach.Get("/boards"))), 1)

		// The coach, on another device, prints it and gives it to a tournament.
		coach := c
		coach.Page = browsertest.Start(t).NewPage(size)
		coach.asCoach(c.server.URL + "/practice#explore")
		coach.Choose("Board", "Saved: Evens")
		coach.waitPaper("Contig246810121416")
		coach.expectOnePage("a saved board")

		day := c.coach.Organize(nil, 2)
		coach.Go(fmt.Sprintf("%s/desk#tournament=%s&page=settings", c.server.URL, day.ID))
		coach.Click("Change the rules")
		coach.Choose("Board", "My own")
		coach.Fill("Your board", "1 3\n5 7")
		coach.Choose("Board", "Saved: Evens")
		coach.waitTyped(evens)
		coach.Choose("Board", "My own")
		coach.waitTyped("1 3\n5 7")
		coach.Click("Save this board")
		coach.Fill("Board's name", "evens")
		coach.WaitText("Its numbers will be lost")
		coach.Fill("Board's name", "Odds")
		coach.Check("save-board-at-the-desk")
		coach.Click("Save it")
		coach.WaitGone("Board's name")
		coach.Choose("Board", "Saved: Evens")
		coach.Check("tournament-board")
		coach.Choose("Game", "Classic Contig")
		coach.Click("Save the rules")
		coach.WaitText("board: my own")
		rules = apitest.As[tournament.Tournament](day.Get(day.At()), 200).Rules
		want(t, "the tournament", rules.Preset+apitest.Encode(t, rules.Grid), "classic"+evensGrid)

		coach.Go(c.server.URL + "/desk#page=practice")
		coach.Click("Rename Odds")
		coach.Fill("Board's name", "Little odds")
		coach.Click("Save it")
		coach.WaitText("Little odds", "3 by 3 · from")
		coach.look("saved-boards")
		coach.Click("Delete Evens")
		coach.Click("Delete it")
		coach.WaitGone("Evens")
	})
}

func TestACoachFindsTheWayBackToGamesAndReports(t *testing.T) {
	onPhoneAndTablet(t, func(t *testing.T, size browsertest.Size) {
		c := newTab(t, size)
		first := apitest.As[play.Game](c.coach.Post("/games", M{"players": []string{"Zelda", "Yusuf"}}), 201)
		c.coach.Post(apitest.Path("/games", first.ID, "turns"), M{"dice": []int{3, 4, 2}, "square": 14}).Expect(201)
		c.server.Advance(time.Minute)
		over := apitest.As[play.Game](c.coach.Post("/games", M{"players": []string{"Over", "Done"}, "rules": M{"turns": 1}}), 201)
		for range 2 {
			c.coach.Post(apitest.Path("/games", over.ID, "turns"), M{"dice": []int{3, 4, 2}, "pass": true}).Expect(201)
		}
		c.server.Advance(time.Minute)
		for range 27 {
			c.coach.Post("/games", M{"players": []string{"Ada", "Ben"}}).Expect(201)
		}

		_, link := c.server.Practiser(c.coach)
		c.asCoach(link.URL)
		c.WaitText("A practice link was opened in this browser", "None yet")
		c.look("own-link")
		c.Click("Play as myself")
		c.Click("Yes, leave the link")
		c.Click("More games to finish")
		c.WaitText("Zelda and Yusuf")
		want(t, "a finished game is among those to finish", strings.Contains(c.Text(), "Over and Done"), false)
		c.Click("Zelda and Yusuf")
		c.WaitFor(`location.hash === "#game=` + first.ID.String() + `"`)

		c.Go(link.URL)
		c.Click("Hide this from children")
		c.Reload()
		c.WaitText("None yet")
		want(t, "the hidden notice shows", strings.Contains(c.Text(), "Play as myself"), false)

		c.Go(c.server.URL + "/desk#child=" + first.Seats[0].ChildID.String())
		c.countSince("2099-01-01")
		c.WaitText("No games since", "2099", "That date leaves out every game.")
		c.look("report-with-no-games")
		c.Click("Count every game")
		c.WaitText("Replay a game")
		c.countSince("2020-01-01")
		c.Run(`document.querySelector(".listing a").click()`)
		c.WaitText("Zelda marked 14")
		c.look("replay-from-a-report")
		c.Click("Back to the report")
		c.WaitText("Replay a game")
		want(t, "the report's date", browsertest.Eval[string](c.Page, `document.querySelector("[type=date]").value`), "2020-01-01")
	})
}
