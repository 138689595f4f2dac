package race_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"contig/internal/race"
	"contig/internal/race/rules"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
)

// answerTo looks a question up in the built-in decks.
func answerTo(text string) string {
	for _, deck := range rules.Decks() {
		if i := slices.IndexFunc(deck.Questions, func(c rules.QuestionCard) bool { return c.Text == text }); i >= 0 {
			return deck.Questions[i].Answer
		}
	}
	return ""
}

func TestALinkOnAnOrganizersTabletGivesAChildNoMore(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	desk := server.Admin()
	children, _ := server.Practiser(desk)
	page := open(t, server.URL+"/race", practiceKey, children)
	page.Run("localStorage.setItem(" + browsertest.JS(deskKey) + ", " + browsertest.JS(desk.Token) + ")")
	page.Fill("Player 1", "Ada")
	page.Fill("Player 2", "Ben")
	page.Click("Start the race")
	browsertest.Eventually(t, "a race that belongs to the link", func() bool { return len(apitest.Items[struct{}](children.Get("/races"))) == 1 })
}

func TestChildrenPlayARaceToTheEnd(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	children, _ := server.Practiser(server.Admin())
	page := open(t, server.URL+"/race", practiceKey, children)
	page.Fill("Player 1", "Ada")
	page.Fill("Player 2", "Ben")
	page.Click("Hard times tables")
	page.Choose("Who starts?", "Ben")
	page.Click("Ask a question on Start too")
	look(page, "setup", false)
	page.Click("Start the race")
	page.WaitText("Ben, here comes a question!")
	look(page, "face-down", true)

	// Ben never leaves Start, and Ada's real die avoids the specials, so the shuffle cannot change the race.
	id := apitest.Items[race.RaceSummary](children.Get("/races"))[0].ID.String()
	var missed []string
	for turn, die := range []int{6, 6, 6, 5, 6, 6, 6} {
		page.WaitText("Ben, here comes")
		question := read(children, id).Next.Question.Text
		missed = append(missed, question+" = "+answerTo(question))
		page.Click("Show my question")
		page.WaitText(question)
		if turn == 0 {
			page.Advance(10*time.Second + time.Millisecond)
			page.WaitText("Time’s up, Ben.", missed[0])
			look(page, "missed", true)
		} else {
			page.Press("1" + kb.Enter)
			page.WaitText("Not this time, Ben.")
		}
		page.Click("OK")

		if asked := read(children, id).Next.Question; asked != nil {
			page.Click("Show my question")
			page.WaitText(asked.Text)
			for _, digit := range answerTo(asked.Text) {
				page.Click(string(digit))
			}
			if turn == 0 {
				page.Advance(10 * time.Second)
				page.WaitText("0 seconds left")
				look(page, "question", true)
			}
			page.Click("Done")
			page.WaitText("Right!")
		}
		if turn == 0 {
			look(page, "roll", true)
			page.Click("Use a real die")
			look(page, "real-die", true)
		}
		page.Click(fmt.Sprint("I rolled ", die))
	}
	page.WaitText("Ada wins!", "You didn’t miss one!", "0 of 7 right.")
	want(t, "Ben's facts", browsertest.Eval[[]string](page, `[...document.querySelectorAll(".report.seat-2 li")].map(li => li.innerText)`), missed)
	look(page, "finish", false)
	page.Click("Race again")
	page.WaitText("Ada and Ben", "Results")
}

// seedWithOracleOnTop finds a seed whose first special is the Oracle.
func seedWithOracleOnTop(t *testing.T) int64 {
	for seed := int64(0); ; seed++ {
		r, err := rules.Replay(rules.NewSetup(seed, 2, rules.Decks()[0].Questions), rules.Move{Die: 4})
		if err != nil {
			t.Fatal(err)
		}
		if r.Rolled.SpecialDrawn.Effect == rules.Oracle {
			return seed
		}
	}
}

func TestSixPlayersAnOracleAndALostReply(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	c := server.Admin()
	deck := apitest.As[race.RaceDeck](c.Post("/race-decks", M{"name": "Signs", "questions": []M{{"text": "1 − 1.5", "answer": "-0.5"}}}), 201)
	id := start(c, M{"players": []string{"Ada", "Ben", "Maximiliana-Rose", "ليلى", "Eve", "明"}, "seed": seedWithOracleOnTop(t), "deck": deck.ID})
	network := browsertest.NewNetwork(t, server.URL)
	page := open(t, network.URL+"/race#race="+id, deskKey, c)
	page.Click("Use a real die")
	network.LoseReply(func(r *http.Request) bool { return strings.HasSuffix(r.URL.Path, "/rolls") })
	page.Click("I rolled 4")
	page.WaitText("cannot be reached")
	page.Screenshot("offline")
	page.Click("Try again")
	page.WaitText("Keep this card.")
	want(t, "moves after a retry", read(c, id).Version, 1)
	look(page, "special", true)
	page.Click("OK")

	// The others play on another screen, and leave Ada on a question.
	for _, die := range []int{2, 2, 2, 2, 3, 1, 5, 5, 5, 5} {
		c.Post("/races/"+id+"/rolls", M{"die": die}).Expect(201)
	}
	page.Click("Use the die on the screen")
	page.Click("Roll")
	page.Click("Show my question")
	page.WaitText("1 − 1.5")
	for _, key := range []string{"Minus", "Decimal point", "7", "Erase", "5", "Done"} {
		page.Click(key)
	}
	page.WaitText("Right!")
	page.Run("window.matchMedia = () => ({matches: false})") // with motion, so that the token walks
	page.Click("Roll")
	page.WaitText("明 rolled 3.")
	page.Screenshot("walking")
	page.WaitText("Ada, here comes a question!")

	page.Click("Show my question")
	page.Advance(4 * time.Second)
	page.Reload()
	page.WaitText("6 seconds left")
	look(page, "crowded", true)
	page.Click("Play the Oracle")
	page.WaitText("The Oracle knows!")
	want(t, "Oracles held", read(c, id).Oracles[0], 0)
}
