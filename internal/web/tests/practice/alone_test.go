package practice_test

import (
	"fmt"
	"testing"
	"time"

	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
)

func TestAloneAWrongSumFallsAndNoTapLosesATurn(t *testing.T) {
	atBothSizes(t, func(t *testing.T, size browsertest.Size) {
		c := newTab(t, size)
		network := browsertest.NewNetwork(t, c.server.URL)
		game := apitest.As[play.Game](c.coach.Post("/games", M{"players": []string{"Ada"}, "computer": "easy", "rules": M{"preset": "tic_tac_toe", "seconds": 30}}), 201)
		c.coach.Post(apitest.Path("/games", game.ID, "start"), M{"first_seat": 1}).Expect(201)
		c.coach.Post(apitest.Path("/games", game.ID, "rolls"), M{"dice": []int{3, 2, 3}}).Expect(201)
		c.FreezeClock()
		c.asCoach(fmt.Sprint(network.URL, "/practice#game=", game.ID))

		c.mark(216, "(3+2)+3")
		c.WaitText("Ada tried 216. (3+2)+3 is 8, not 216.", "Roll the dice")
		want(t, "marked, and scrolled", []any{c.game().Turns[0].Marked, browsertest.Eval[float64](c.Page, "scrollY")}, []any{false, 0.0})
		c.look("alone-wrong")
		c.Click("Show the best square")
		c.WaitText("Ada had 3, 2 and 3. The best square was")
		c.look("alone-best")
		c.Click("Back to the game")

		c.Click("Roll the dice")
		c.WaitText("Tap the square")
		rolled := c.game()
		c.Advance(10 * time.Second)
		c.DoubleTap("Undo")
		c.Click("Roll the dice")
		c.WaitFor(`document.querySelector("[role=timer]")?.innerText === "20"`)
		want(t, "the game after undoing a roll", c.game(), rolled)

		network.Cut()
		c.Advance(21 * time.Second)
		c.WaitText("Time is up.", "cannot be reached")
		c.look("alone-offline")
		network.Restore()
		c.WaitText("Ada ran out of time.", "Roll the dice")
		want(t, "the turn", fmt.Sprint(len(c.game().Turns), " ", c.game().Turns[2].Verdict), "4 timeout")

		c.Click("Rules and options")
		c.look("how-to-play")
		c.DoubleTap("End the game now")
		c.WaitText("End the game now?")
		c.Click("Cancel")
		c.Click("Back to the game")
		want(t, "the game", c.game().Status, "playing")
	})
}

func TestTheWarmUpAloneAndOnTheProjector(t *testing.T) {
	atBothSizes(t, func(t *testing.T, size browsertest.Size) {
		c := byLink(t, size)
		c.FreezeClock()
		c.Click("Two-minute warm-up")
		c.WaitText("Roll and start")
		c.look("warm-up")
		c.tapDice(6, 6, 6)
		c.WaitText("You found 0 of 9 squares")
		c.ClickIn(".board", "42")
		c.build("(6×6)−6")
		c.WaitText("That makes 30, not 42.")
		c.look("warm-up-wrong")
		c.Click("Try again")
		c.build("(6×6)+6")
		c.DoubleTap("Mark 42")
		c.Advance(119 * time.Second)
		c.Reload()
		c.WaitText("You found 1 of 9 squares", "Find as many")
		c.Advance(time.Second)
		c.WaitText("Here they all are", "(6 × 6) × 6 = 216")
		c.look("warm-up-over")

		c.Click("Play again")
		c.Click("Little kids")
		c.Click("On the projector")
		c.WaitFor(`document.querySelector(".dice-pad .faces:not([data-repeats])")`)
		c.tapDice(3, 4, 2)
		c.WaitText("We found 0 of 4 squares")
		c.look("warm-up-projector")
		c.Advance(2 * time.Minute)
		c.WaitText("Pencils down!")
		c.ClickIn(".board", "8")
		c.WaitText("These dice cannot make 8.")
		c.ClickIn(".board", "9")
		c.Click("Show the answers")
		c.WaitText("We found 1 of 4 squares", "= 5")
		c.look("warm-up-answers")
	})
}
