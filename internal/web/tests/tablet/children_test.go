package tablet_test

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"contig/internal/access"
	"contig/internal/game/engine"
	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
)

// pair is the screen that children share at a table which they score themselves.
type pair struct {
	tablet
	size browsertest.Size
}

// seatChildren opens table 1 for its children, and waits until it can do without the network.
func (d *day) seatChildren(size browsertest.Size) pair {
	d.t.Helper()
	pass := apitest.As[access.Pass](d.organizer.Post(d.path("passes"), M{"tables": []int{1}, "scored_by": "children"}), http.StatusCreated)
	p := pair{open(d.t, browsertest.Start(d.t), d.address()+"#code="+pass.Code), size}
	p.Resize(size)
	p.WaitText("Tap your name")
	p.WaitFor(`localStorage["contig.score.pin"]`)
	return p
}

func (d *day) judgePin() string {
	return apitest.As[struct{ Pin string }](d.organizer.Get(d.path("judge-pin")), http.StatusOK).Pin
}

// look holds the present state to the tablet's standards, at the table's own size.
func (p pair) look(state string) {
	p.t.Helper()
	state = "children-" + state
	p.Check(state)
	p.CheckFits(state)
	p.CheckTargets(state, ".square")
	spills := strings.Replace(spilling, `"main,`, `".step, .turn-card, .calculate, .agree-child, .bar-button, main,`, 1)
	if boxes := browsertest.Eval[[]string](p.Page, spills); len(boxes) > 0 {
		p.t.Errorf("%s at %s: too much is in %q", state, p.size, boxes)
	}
}

func (p pair) agree(seats ...int) {
	p.t.Helper()
	for _, seat := range seats {
		p.tapOwn(".agree-child", seat)
	}
}

// tapOwn taps the button that bears a seat's name.
func (p pair) tapOwn(class string, seat int) {
	p.t.Helper()
	button := fmt.Sprintf("%s.seat-%d", class, seat)
	p.WaitFor(fmt.Sprintf("document.querySelector(%q)", button))
	name := browsertest.Eval[string](p.Page, fmt.Sprintf(`document.querySelector(%q).innerText.replace(/[\u2066-\u2069]/g, "")`, button))
	p.ClickIn(button, strings.Fields(name)[0])
}

// lookOver lets the moment pass in which the last move is looked at.
func (p pair) lookOver() { p.Advance(2 * time.Second) }

func (p pair) tapDice(faces ...int) {
	p.t.Helper()
	p.lookOver()
	p.roll(faces...)
	p.Click("Go")
}

// shownDice are those of the turn whose clock is running.
func (p pair) shownDice() []int {
	p.t.Helper()
	p.WaitFor(`document.querySelector(".step-dice .die")`)
	return browsertest.Eval[[]int](p.Page, `[...document.querySelectorAll(".step-dice .die")].map((die) => Number(die.ariaLabel))`)
}

func (p pair) rollOnScreen() []int {
	p.t.Helper()
	p.lookOver()
	p.Click("Roll")
	return p.shownDice()
}

func (p pair) claim(square int) {
	p.t.Helper()
	p.mark(square)
	p.Click(fmt.Sprint("Mark ", square))
}

func (p pair) take(moves ...move) {
	p.t.Helper()
	for _, m := range moves {
		p.tapDice(m.dice[:]...)
		p.claim(m.square)
	}
}

// build fills the keypad's blanks from words such as "3 plus 4 times 2".
func (p pair) build(words string) {
	p.t.Helper()
	for word := range strings.FieldsSeq(words) {
		p.ClickIn(".keypad", word)
	}
}

func (p pair) typePin(pin string) {
	p.t.Helper()
	for _, digit := range pin {
		p.ClickIn(".keypad", string(digit))
	}
}

func (p pair) waitClock(seconds int) {
	p.t.Helper()
	p.WaitFor(fmt.Sprintf(`document.querySelector("[role=timer]")?.innerText === "%d"`, seconds))
}

// confirmSheet returns the totals that the children agreed to.
func (p pair) confirmSheet() []int {
	p.t.Helper()
	p.lookOver()
	p.Click("No challenge")
	p.agree(1)
	totals := browsertest.Eval[[]int](p.Page, `[...document.querySelectorAll(".agree-detail")].map((total) => Number(total.innerText))`)
	p.look("sheet")
	p.agree(2)
	return totals
}

func TestTwoChildrenPlayThreeRoundsWithNoNetwork(t *testing.T) {
	t.Parallel()
	for _, size := range []browsertest.Size{browsertest.Landscape, browsertest.Phone} {
		t.Run(size.String(), func(t *testing.T) {
			t.Parallel()
			d := newDay(t, M{"rules": M{"turns": 3, "steal": true}}, children...)
			p := d.seatChildren(size)
			d.network.Cut()

			agreed := [][]int{challengesAndATimeout(d, p)}
			p.Click("Next game")
			agreed = append(agreed, aCallForAJudge(d, p))
			p.Click("Next game")
			totals, rolls := diceOnTheScreen(p)
			agreed = append(agreed, totals)
			p.Click("Finish")
			p.WaitText("That's every game")

			d.network.Restore()
			p.waitSaved()
			for round, totals := range agreed {
				if game := d.game(round + 1); game.Status != engine.StatusComplete || game.OpenConflicts > 0 || !slices.Equal(game.Totals, totals) {
					t.Errorf("round %d is %s at %v with %d conflicts, want complete at the %v agreed", round+1, game.Status, game.Totals, game.OpenConflicts, totals)
				}
			}
			first := d.wantGame(1, 14, 15, 0, 23, 7, 0)
			apitest.Want(t, "round 1", first.Totals, []int{1 + 1 + 2 + 2, 2 + 3})
			apitest.Want(t, "its rulings", rulings(first), []string{"valid failed", "mistake upheld", "timeout upheld", "valid", "valid", "pass"})
			apitest.Want(t, "the time of the turn that the call stopped", d.wantGame(2, 9, 15, 22, 23, 7, 31).Turns[1].ElapsedMS, 12_000)
			for i, turn := range d.game(3).Turns {
				apitest.Want(t, "a roll of round 3", turn.Dice, rolls[i])
			}
			apitest.Want(t, "hands still up", len(d.hands()), 0)
		})
	}
}

func rulings(game play.Game) (words []string) {
	for _, turn := range game.Turns {
		word := string(turn.Verdict)
		if turn.Challenge != nil {
			word += " " + string(turn.Challenge.Outcome)
		}
		words = append(words, word)
	}
	return words
}

func challengesAndATimeout(d *day, p pair) []int {
	first, second := given(d.game(1))
	p.Click("Real dice")
	p.agree(1)
	p.look("names")
	p.agree(2)

	p.look("practice")
	p.take(moves[0])
	p.build("3 plus 4 times 2")
	p.Click("Done")
	p.WaitText("That was just practice", "Right!")
	p.look("practice-done")
	apitest.Want(p.t, "entries after the practice", len(p.outbox()), 0)
	p.Click("Start the game")

	p.tapDice(3, 4, 2)
	p.mark(14)
	p.look("picked")
	p.Click("Mark 14")
	p.lookOver()
	p.roll(5, 3)
	p.look("open")
	p.Click("Challenge")
	p.look("who-challenges")
	p.ClickIn(".step", second)
	p.build("3 plus 4")
	p.look("calculate")
	p.build("times 2")
	p.Click("Done")
	p.WaitText("Right!", first+" +2")
	p.Click("OK")

	p.tapDice(1)
	p.claim(15)
	p.Click("Challenge")
	p.ClickIn(".step", first)
	p.build("5 plus 3 times 1")
	p.Click("Done")
	p.WaitText("Not quite", first+" +2")
	p.look("upheld")
	p.Click("OK")

	p.tapDice(6, 4, 2)
	p.Advance(26 * time.Second)
	p.waitClock(4)
	p.look("hurry")
	p.Advance(4 * time.Second)
	p.WaitText("Time's up")
	p.Click("Steal")
	p.ClickIn(".step", second)
	p.mark(22)
	p.look("steal")
	p.Click("Take 22")
	p.build("6 times 4 minus 2")
	p.keys("Done", "OK")

	p.take(moves[3])
	// A square that is picked when the time runs out counts.
	p.tapDice(2, 2, 3)
	p.mark(7)
	p.Advance(time.Minute)
	p.WaitText(second + " tap your dice")
	p.tapDice(1, 1, 1)
	p.keys("No move", "Pass")
	return p.confirmSheet()
}

func aCallForAJudge(d *day, p pair) []int {
	first, _ := given(d.game(2))
	p.agree(1, 2)
	p.Click("Skip")
	p.take(moves[0])
	p.tapDice(5, 3, 1)
	p.Advance(12 * time.Second)
	p.Click("Call a judge")
	p.WaitText("Put your hand up!", "The clock has stopped", "No Wi-Fi")
	p.look("hand")
	p.Advance(time.Minute)
	p.WaitGone("Oops")

	p.Click("I'm the judge")
	p.typePin("0000")
	p.WaitText("That is not the PIN")
	p.look("pin")
	p.typePin(d.judgePin())
	p.WaitText("12 seconds used")
	p.look("judge")
	p.Click("Fix the game")
	p.Screenshot("children-unlocked")
	p.keys("Sheet", first+", turn 1")
	p.ClickIn(".editor", "9")
	p.keys("Save the fix", "I'm done", "Play on")
	p.WaitText("Ready to play on?")
	p.look("ready")
	p.agree(1, 2)
	p.waitClock(18)
	p.claim(15)
	p.take(moves[2:6]...)
	return p.confirmSheet()
}

func diceOnTheScreen(p pair) (totals []int, rolls [][]int) {
	p.Click("Screen dice")
	p.agree(1, 2)
	p.Click("Skip")
	p.look("roll")
	marked := map[int]bool{}
	for range 6 {
		dice := p.rollOnScreen()
		rolls = append(rolls, dice)
		if sum := dice[0] + dice[1] + dice[2]; marked[sum] {
			p.keys("No move", "Pass")
		} else {
			marked[sum] = true
			p.claim(sum)
		}
	}
	return p.confirmSheet(), rolls
}

func TestARightMoveAndAWrongOneLookAlikeToTheChildren(t *testing.T) {
	t.Parallel()
	var screens [2][]string
	for i, third := range []int{2, 6} { // 3, 4 and 6 cannot make 11
		d := newDay(t, M{"round_count": 1}, children[:2]...)
		p := d.seatChildren(browsertest.Phone)
		note := func() {
			p.waitSaved()
			screens[i] = append(screens[i], browsertest.Eval[string](p.Page, `{
				const screen = document.querySelector("main").cloneNode(true);
				for (const dice of screen.querySelectorAll(".dice, .keypad .button-sunny")) dice.remove();
				screen.innerHTML;
			}`))
		}
		p.Click("Real dice")
		p.agree(1, 2)
		p.Click("Skip")
		p.tapDice(3, 4, third)
		p.mark(11)
		note()
		p.Click("Mark 11")
		note()
		_, second := given(d.game(1))
		p.Click("Challenge")
		p.ClickIn(".step", second)
		note()
		apitest.Want(t, "the verdict", d.game(1).Turns[0].Verdict, []string{"valid", "mistake"}[i])
	}
	apitest.Want(t, "the screens of the wrong move", screens[1], screens[0])
}

func TestATrioRollsToStartAndCalculatesEveryTurn(t *testing.T) {
	t.Parallel()
	settings := M{"round_count": 1, "odd_player": "trio", "first_turn": "roll", "rules": M{"turns": 1, "always_calculate": true}}
	d := newDay(t, settings, "Maximiliana Wolfeschlegelsteinhausen-Bergerdorff de la Cruz", "李明", "محمد")
	for _, seat := range d.game(1).Seats {
		d.organizer.Patch(apitest.Path("/players", *seat.PlayerID), M{"extra_seconds": 10 * seat.Seat}).Expect(http.StatusOK)
	}
	p := d.seatChildren(browsertest.Phone)
	p.Click("Real dice")
	p.agree(1, 2)
	p.look("trio-names")
	p.agree(3)
	p.Click("Skip")
	p.WaitText("Lowest starts!")
	p.look("trio-start")
	startDice := browsertest.Eval[[]int](p.Page, `[...document.querySelectorAll(".start-roll .die")].map((die) => Number(die.ariaLabel))`)
	starter := 1 + slices.Index(startDice, slices.Min(startDice))

	p.tapDice(3, 4, 2)
	p.waitClock(30 + 10*starter)
	p.Advance(35 * time.Second)
	p.claim(14)
	p.build("3 plus")
	p.look("trio-calculate")
	p.Advance(time.Minute)
	p.Reload()
	p.build("4 times 2")
	p.Click("Done")

	p.take(moves[1])
	p.build("5 plus 3 plus 1")
	p.Click("Done")
	p.look("trio-open")
	p.Click("Challenge")
	p.look("trio-who-challenges")
	p.tapOwn(".step-go", starter)
	p.WaitText("Not quite")
	p.Click("OK")

	p.take(moves[2])
	p.keys("I can't", "Give up")
	p.lookOver()
	p.Click("No challenge")
	p.agree(1, 2)
	p.look("trio-sheet")
	p.agree(3)
	p.WaitText("Well played!")
	p.waitSaved()
	game := d.wantGame(1, 14, 15, 22)
	apitest.Want(t, "rulings", rulings(game), []string{"valid", "mistake upheld", "mistake"})
	apitest.Want(t, "the starter's seat, time and total", []any{game.FirstSeat, game.Turns[0].ElapsedMS, game.Totals[starter-1]}, []int{starter, 35_000, 3})
}

func TestAStandInTakesASeatAndAReloadGainsNeitherDiceNorTime(t *testing.T) {
	t.Parallel()
	d := newDay(t, M{"round_count": 1, "odd_player": "stand_in", "rules": M{"turns": 1}}, children[0])
	p := d.seatChildren(browsertest.Portrait)
	p.WaitText("Stand-in")
	p.agree(1, 2)
	p.Click("Skip")
	dice := p.rollOnScreen()
	p.Advance(10 * time.Second)
	p.Reload()
	p.waitClock(20)
	apitest.Want(t, "the dice after a reload", p.shownDice(), dice)
	p.look("portrait")

	p.Click("Call a judge")
	p.Advance(3 * time.Second)
	p.Click("Oops, no judge")
	p.waitClock(17)

	p.Run(fmt.Sprintf("location.hash = %q", "code="+d.pass().Code))
	p.WaitText("The judge's PIN")
	p.Click("Close")
	square := dice[0] + dice[1] + dice[2]
	p.DoubleTapIn(".board", strconv.Itoa(square))
	p.DoubleTap("Mark")
	p.rollOnScreen()
	p.keys("No move", "Pass")
	p.agree(1, 2)
	p.WaitText("Thanks for standing in")
	p.waitSaved()
	d.wantGame(1, square, 0)
}

func TestTheChildrensTableFitsUnderToolbarsWithLargeDiceAndAWholeSheet(t *testing.T) {
	t.Parallel()
	d := newDay(t, M{"round_count": 1, "rules": M{"dice": []int{6, 6, 12}}}, children[:2]...)
	p := d.seatChildren(browsertest.Landscape)
	fits := func(state string) {
		t.Helper()
		for _, p.size = range []browsertest.Size{{Width: 375, Height: 630}, {Width: 844, Height: 390}, {Width: 960, Height: 520}, browsertest.Landscape} {
			p.Resize(p.size)
			p.Screenshot("children-small-" + state)
			p.CheckFits(state)
			p.CheckTargets(state, ".square")
		}
	}
	p.Click("Real dice")
	p.agree(1, 2)
	p.Click("Skip")
	board := d.organizer.BoardOf(d.game(1).ID)
	for _, m := range moves[:19] {
		board.Enter("turns", M{"dice": m.dice, "square": m.square})
	}
	p.WaitText("Turn 10 of 10")
	fits("dice")
	p.tapDice(5, 5, 2)
	p.mark(50)
	fits("picked")
	p.keys("Mark 50", "Challenge")
	p.tapOwn(".step-go", 1)
	p.build("5 times 5 times 2")
	fits("calculate")
	p.keys("Done", "OK")
	p.WaitText("I agree")
	fits("sheet")
}
