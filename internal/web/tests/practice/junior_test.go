package practice_test

import (
	"fmt"
	"strings"
	"testing"

	"contig/internal/testkit/browsertest"
)

// atBothSizes runs a test on a phone and on a tablet.
func atBothSizes(t *testing.T, test func(*testing.T, browsertest.Size)) {
	t.Parallel()
	for name, size := range map[string]browsertest.Size{"phone": browsertest.Phone, "tablet": browsertest.Landscape} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, size)
		})
	}
}

func TestAJuniorGameEndsTheSameWithEveryTapDoubled(t *testing.T) {
	atBothSizes(t, func(t *testing.T, size browsertest.Size) {
		single, double := byLink(t, size), byLink(t, size)
		ending := playJunior(single, single.ClickIn, single.look)
		want(t, "the end with doubled taps", playJunior(double, double.DoubleTapIn, func(string) {}), ending)
	})
}

// playJunior plays from the menu to the ribbon, and says how the game ended, on the server and on the screen.
func playJunior(c tab, tapIn func(selector, name string), look func(state string)) string {
	tap := func(names ...string) {
		for _, name := range names {
			tapIn("", name)
		}
	}
	roll := func(player, dice string) {
		c.WaitText(player+"'s turn", "tap your three dice")
		for _, die := range dice {
			tap("Die " + string(die))
		}
		c.WaitText("Tap the square")
	}
	build := func(sum string) {
		for _, key := range sum {
			tapIn(".builder", signNames.Replace(string(key)))
		}
	}
	mark := func(square, sum string) {
		tapIn(".board", square)
		build(sum)
		tap("Mark " + square)
	}

	tap("Little kids")
	look("junior-menu")
	tap("Play with friends")
	c.WaitText("Print the board")
	c.Fill("Name", "Ada")
	tap("Add")
	c.Fill("Name", "Ben") // and never added
	tap("Real dice")
	look("junior-set-up")
	tap("Change the rules")
	c.Choose("Turns each", "3 turns")
	tap("Start")
	c.WaitText("Who was lowest?")
	tap("Ada")

	roll("Ada", "342")
	look("junior-rolled")
	tapIn(".board", "9")
	build("3+4−2")
	c.WaitText("Good try! That makes 5, not 9.")
	want(c.t, "dots to compare", browsertest.Eval[[]int](c.Page, `[...document.querySelectorAll(".dots")].map((d) => d.children.length)`), []int{5, 9})
	want(c.t, "turns after a wrong sum", len(c.game().Turns), 0)
	look("junior-wrong")
	tap("Try again")
	build("3+4−")
	tap("Erase")
	build("+2")
	want(c.t, "dice with dots, and brackets", browsertest.Eval[[]any](c.Page,
		`[document.querySelectorAll(".builder .die circle").length, /[()]|brackets/.test(browsertest.text())]`), []any{18.0, false})
	look("junior-right")
	tap("Mark 9")
	c.WaitText("Ben's turn", "3 + 4 + 2")
	want(c.t, "how far the page is scrolled", browsertest.Eval[float64](c.Page, "scrollY"), 0.0)
	look("junior-marked")

	roll("Ben", "666")
	tap("Undo")
	roll("Ben", "661")
	want(c.t, "turns after undoing a roll", len(c.game().Turns), 1)
	mark("11", "6+6−1")
	tap("Show the best square")
	c.WaitText("Ben had 6, 6 and 1. The best square was 1, for 2 points.")
	look("junior-best")
	tap("Back to the game")

	roll("Ada", "115")
	tap("Pass", "Steal that turn")
	mark("7", "5+1+1")
	roll("Ben", "222")
	mark("6", "2+2+2")
	roll("Ada", "123")
	mark("4", "3+2−1")
	c.WaitText("Ben's turn")
	tap("Undo")
	roll("Ada", "123")
	mark("0", "3−2−1")
	roll("Ben", "445")
	mark("13", "4+4+5")
	c.WaitText("Ben wins!")
	look("junior-finish")

	game := c.game()
	want(c.t, "the game", []any{game.Rules.Preset, game.Status, len(game.Marks)}, []any{"junior", "complete", 6})
	return fmt.Sprint(game.Version, game.Totals, game.Marks, c.Text())
}

// voices stands in for the system's voices, of which a test machine has none, and notes what each is given to say.
const voices = `window.said = [];
window.voices = [{name: "online", lang: "en-US", localService: false, default: true}, {name: "french", lang: "fr-FR", localService: true}];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => voices;
speechSynthesis.speak = (words) => said.push(words.voice.name + ": " + words.text);`

func TestLittleKidsGetTheSmallTicTacToeReadAloudOffline(t *testing.T) {
	atBothSizes(t, func(t *testing.T, size browsertest.Size) {
		c := byLink(t, size)
		c.BeforeLoad(voices)
		c.Reload()
		c.Click("Play the computer")
		c.Click("Little kids")
		c.WaitGone("Hybrid")
		c.Click("Tic-tac-toe")
		c.Fill("Name", "Ada")
		want(t, "an offer with no offline voice", browsertest.Eval[bool](c.Page, `!!document.querySelector("[aria-label='Read aloud']")`), false)
		c.Run(`voices.push({name: "offline", lang: "en-GB", localService: true}); speechSynthesis.dispatchEvent(new Event("voiceschanged"))`)
		c.WaitFor(`document.querySelector("[aria-label='Read aloud']")`)
		want(t, "said before it is asked for", browsertest.Eval[int](c.Page, "said.length"), 0)
		c.Click("Read aloud")
		c.Click("Real dice")
		c.look("little-computer-set-up")
		c.Click("Start")
		c.WaitText("Who starts?")
		game := c.game()
		want(t, "the game", fmt.Sprint(game.Rules.Board, game.Rules.Operations, game.Seats[0].Name), "tic_tac_toe_math[+ -]Ada")

		c.Run(`{ const rolls = [0, 0.9]; const random = Math.random; Math.random = () => rolls.shift() ?? random(); }`)
		c.Click("Roll to start")
		c.Click("Let's go")
		c.tapDice(3, 2, 3)
		c.ClickIn(".board", "15")
		c.build("3+2+3")
		c.WaitFor(`said.includes("offline: Good try! That makes 8, not 15. Try again.")`)
		c.ClickIn(".board", "4")
		c.build("3+3−2")
		c.Click("Mark 4")
		c.WaitText("Show the best square")
		c.look("little-tic-tac-toe")
		said := browsertest.Eval[[]string](c.Page, "said")
		for _, prompt := range []string{"Ada's turn. Roll, then", "You have 3, 2 and 3.", "How do you make 15?", "3 minus 2 makes 4"} {
			if !strings.Contains(strings.NewReplacer("(", "", ")", "").Replace(strings.Join(said, "\n")), prompt) {
				t.Errorf("%q is not among %q", prompt, said)
			}
		}
		want(t, "said by another voice", browsertest.Eval[int](c.Page, `said.filter((words) => !words.startsWith("offline: ")).length`), 0)
	})
}
