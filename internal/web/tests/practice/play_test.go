package practice_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"contig/internal/game/engine"
	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
)

func TestFourChildrenPlayAGameWithAStolenTurn(t *testing.T) {
	t.Parallel()
	c := byLink(t, browsertest.Landscape)
	c.look("menu")
	c.Click("Play with friends")
	c.seat("Ada", "Ben", "Cy", "Dev")
	c.Click("Real dice")
	c.Click("Change the rules")
	c.Choose("Turns each", "3 turns")
	c.look("set-up")
	c.Click("Start")
	c.WaitText("Who was lowest?")
	c.look("real-starter")
	c.Click("Ben")

	c.tapDice(3, 4, 2)
	c.WaitText("Tap the square")
	c.look("rolled")
	c.ClickIn(".board", "14")
	c.build("(3+4)×2")
	c.look("building")
	c.CheckFits("building")
	c.Click("Mark 14")
	c.WaitText("Cy's turn", "Ben marked (3 + 4) × 2 = 14 for 1 point.")

	c.tapDice(5, 5, 3)
	c.Click("Pass")
	c.Click("Steal that turn")
	c.look("who-steals")
	c.Click("Ada")
	c.mark(13, "(5+5)+3")
	c.WaitText("Ada stole the turn with (5 + 5) + 3 = 13 for 2 points!", "Dev's turn")
	c.look("stolen")
	c.CheckFits("stolen")

	c.tapDice(1, 1, 1)
	c.mark(22, "")
	c.WaitText("Dev marked 22 for 3 points.") // nothing gives the mistake away
	c.Click("Challenge")
	c.Click("Cy")
	c.WaitText("How did you make 22?")
	c.Click("It was wrong")
	c.WaitText("Cy caught it for 3 points!")
	c.Click("Undo")
	c.WaitText("Dev marked 22")

	// The other nine turns reach the same log from elsewhere, and the page picks the game up again.
	id := c.game().ID
	for range 9 {
		c.coach.Post(apitest.Path("/games", id, "turns"), M{"dice": []int{1, 1, 1}, "pass": true}).Expect(201)
	}
	c.Reload()
	c.Click("See who won")
	c.WaitText("Dev wins!")
	c.look("finish")
	first := c.game()
	want(t, "the game", []any{first.Status, first.Totals, first.Marks[1].Seat}, []any{"complete", []int{2, 1, 0, 3}, 1})

	c.Click("Play again")
	c.WaitText("Who starts?")
	want(t, "who plays again", c.game().Seats[3].ChildID, first.Seats[3].ChildID)
}

func TestTwoChildrenPlayTicTacToeOnAPhone(t *testing.T) {
	t.Parallel()
	c := byLink(t, browsertest.Phone)
	c.Click("Play with friends")
	c.seat("Ada", "Ben")
	c.Click("Real dice")
	c.Click("Tic-tac-toe")
	c.Click("Start")
	c.WaitText("Who starts?")
	c.Click("Ada")
	for i, square := range []int{1, 9, 2, 10, 3} {
		c.WaitText([]string{"Ada's turn", "Ben's turn"}[i%2], "tap your three dice")
		c.tapDice(3, 4, 2)
		c.mark(square, "")
	}
	c.WaitText("That was the last turn")
	c.look("last-turn")
	c.Click("See who won")
	c.WaitText("Ada wins!")
	c.look("tic-tac-toe")
	want(t, "winners", c.game().Winners, []int{1})
}

func TestAChildPlaysTheComputerToTheEnd(t *testing.T) {
	t.Parallel()
	c := byLink(t, browsertest.Portrait)
	c.Click("Play the computer")
	c.seat("Ada")
	c.Click("Hard")
	c.Click("Change the rules")
	c.Choose("Turns each", "3 turns")
	c.look("computer-set-up")
	c.Click("Start")
	c.Click("Roll to start")
	for c.WaitFor(`/starts!|tied/.test(browsertest.text())`); strings.Contains(c.Text(), "tied"); {
		c.Click("Roll again")
	}
	c.look("starter")
	c.Click("Let's go")

	for turn := 1; turn <= 3; turn++ {
		c.WaitText(fmt.Sprintf("Turn %d of 3", turn))
		if turn == 3 {
			c.look("computer-played")
		}
		c.Click("Roll the dice")
		c.WaitText("Tap the square")
		game := c.game()
		free := slices.DeleteFunc(apitest.Items[engine.Solution](c.coach.Post("/explorer/roll", M{"dice": game.Roll})), func(s engine.Solution) bool {
			return slices.ContainsFunc(game.Marks, func(m engine.Mark) bool { return m.Square == s.Square })
		})
		if len(free) == 0 {
			c.Click("Pass")
		} else {
			c.mark(free[0].Square, free[0].Equations[0])
		}
	}
	c.WaitFor(`/Play again|See who won/.test(browsertest.text())`)
	if strings.Contains(c.Text(), "See who won") { // the computer's last roll had no move
		c.Click("See who won")
	}
	c.WaitText("Well played")
	c.look("computer-finish")
	game := c.game()
	want(t, "the game", []any{game.Status, len(game.Turns), game.Seats[1].Computer}, []any{"complete", 6, "hard"})
	for _, turn := range game.Turns {
		want(t, fmt.Sprint("what is wrong with turn ", turn.Number), turn.Reason, engine.Reason(""))
	}
}

func TestALostReplyTheClockAndUndoAgainstTheComputer(t *testing.T) {
	t.Parallel()
	c := newTab(t, browsertest.Landscape)
	network := browsertest.NewNetwork(t, c.server.URL)
	game := apitest.As[play.Game](c.coach.Post("/games", M{"players": []string{"Ada"}, "computer": "easy", "rules": M{"board": "large"}}), 201)
	c.coach.Post(apitest.Path("/games", game.ID, "start"), M{"first_seat": 1}).Expect(201)
	c.FreezeClock()
	c.asCoach(fmt.Sprint(network.URL, "/practice#game=", game.ID))

	c.Click("Roll the dice")
	c.WaitFor(`document.querySelector("[role=timer]")?.innerText === "30"`)
	c.look("large-board")
	c.CheckFits("large-board")
	c.Advance(31 * time.Second)
	c.WaitText("Ada ran out of time.", "Turn 2 of 10")
	c.Click("Undo")
	c.WaitText("Turn 1 of 10")
	want(t, "turns after the undo", len(c.game().Turns), 0)

	c.Click("Roll the dice")
	network.LoseReply(func(r *http.Request) bool { return strings.HasSuffix(r.URL.Path, "/turns") })
	c.Click("Pass")
	c.WaitText("Ada passed.", "Turn 2 of 10")
	want(t, "turns after the lost reply", len(c.game().Turns), 2)
	c.Click("Rules and options")
	c.look("help")
	c.Click("End the game now")
	c.Click("Yes, end it")
	c.WaitText("Well played")
}

func TestAMistakeIsToldOnlyOnceNobodyCanChallengeIt(t *testing.T) {
	c := newTab(t, browsertest.Phone)
	game := apitest.As[play.Game](c.coach.Post("/games", M{"players": []string{"Ada", "Ben"}, "rules": M{"preset": "classic"}}), 201)
	c.coach.Post(apitest.Path("/games", game.ID, "start"), M{"first_seat": 1}).Expect(201)
	c.coach.Post(apitest.Path("/games", game.ID, "rolls"), M{"dice": []int{3, 4, 2}}).Expect(201)
	c.asCoach(fmt.Sprint(c.server.URL, "/practice#game=", game.ID))

	c.mark(15, "(3+4)×2")
	c.WaitText("Ada marked (3 + 4) × 2 = 15 for 1 point.")
	c.Click("Roll the dice")
	c.WaitText("Ada tried 15. (3+4)×2 is 14, not 15. Nobody caught it, so it stands.")
}
