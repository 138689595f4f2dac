package race_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/google/uuid"

	"contig/internal/race"
	"contig/internal/race/rules"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
)

// playThrough plays a race to its end with one kind of tap. Ada has a real die, and Ben the screen's. Every third answer is wrong.
func playThrough(t *testing.T, c *apitest.Client, id string, page *browsertest.Page, tap func(string)) race.Race {
	now, realDie, asked := read(c, id), false, 0
	for now.Winner == nil {
		name, other := now.Seats[now.Next.Seat-1].Name, now.Seats[now.Next.Seat%2].Name
		if question := now.Next.Question; question != nil {
			asked++
			verdict, digits := "Yes", []string{"4", "2"}
			if asked%3 == 0 {
				verdict, digits = "No", []string{"7"}
			}
			taps := append(append([]string{"Show my question"}, digits...), "Done")
			if question.Spelling {
				taps = []string{other + " Only I can see", "I read it out", name + " has finished", verdict}
			} else if question.Answer != "" {
				taps = []string{"Show my question", "I said it", verdict}
			}
			for _, control := range taps {
				tap(control)
			}
		} else {
			if realDie != (name == "Ada") {
				realDie = !realDie
				tap(map[bool]string{true: "Use a real die", false: "Use the die on the screen"}[realDie])
			}
			if realDie {
				tap(fmt.Sprint("I rolled ", min(6, len(now.Track)-1-now.Positions[0])))
			} else {
				tap("Roll")
			}
		}
		version := now.Version
		browsertest.Eventually(t, "the move", func() bool { now = read(c, id); return now.Version > version })
		want(t, "moves made by a step", now.Version-version, 1)
		if now.Last != nil && now.Last.Special != nil || now.LastAnswer != nil && now.LastAnswer.Verdict == rules.Wrong {
			tap("OK")
		}
	}
	page.WaitText("wins!")
	now = read(c, id)
	now.ID = uuid.Nil
	return now
}

func TestARaceWithEveryTapDoubledEndsTheSame(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	c := server.Admin()
	deck := apitest.As[race.RaceDeck](c.Post("/race-decks/import", "Q,A\n6 × 7,42\nThe capital of Peru?,Lima\nSpell because,because\n40 + 2,42\n"), 201)
	play := func(size browsertest.Size, tap func(*browsertest.Page, string)) race.Race {
		id := start(c, M{"players": []string{"Ada", "Ben"}, "seed": 3, "deck": deck.ID})
		page := open(t, server.URL+"/race#race="+id, deskKey, c)
		page.Resize(size)
		return playThrough(t, c, id, page, func(name string) { tap(page, name) })
	}
	single := play(browsertest.Landscape, (*browsertest.Page).Click)
	want(t, "every card was asked", single.Seats[0].Asked+single.Seats[1].Asked >= len(deck.Questions), true)
	want(t, "on a phone", play(browsertest.Phone, (*browsertest.Page).DoubleTap), single)
	want(t, "on a tablet", play(browsertest.Portrait, (*browsertest.Page).DoubleTap), single)
}

func TestSlipsAreTakenBack(t *testing.T) {
	for name, size := range map[string]browsertest.Size{"phone": browsertest.Phone, "tablet": browsertest.Landscape} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server := apitest.Start(t)
			c := server.Admin()
			id := start(c, M{"players": []string{"Ada", "Maximiliana-Rose Featherstonehaugh"}, "seed": seedWithOracleOnTop(t)})
			network := browsertest.NewNetwork(t, server.URL)
			page := open(t, network.URL+"/race#race="+id, deskKey, c)
			page.Resize(size)

			// A special waits to be read, and is drawn again after an undo.
			page.Click("Use a real die")
			page.DoubleTap("I rolled 4")
			page.WaitText("Keep this card.")
			page.Reload()
			page.WaitText("Keep this card.")
			page.Click("Undo Ada’s roll")
			page.WaitText("Ada’s roll was taken back.", "Ada, roll the die!")
			want(t, "Oracles held", read(c, id).Oracles, []int{0, 0})
			page.Click("I rolled 4")
			page.WaitText("Keep this card.")
			page.DoubleTap("OK")
			page.Reload()
			page.DoubleTap("I rolled 2")
			page.WaitText("Ada, roll the die!")
			page.CheckFits("long-undo")
			page.Screenshot("long-undo")

			// A lost reply and a double tap each take back one step.
			network.LoseReply(func(r *http.Request) bool { return strings.HasSuffix(r.URL.Path, "/undo") })
			page.DoubleTap("Undo")
			page.Click("Try again")
			page.WaitText("was taken back.")
			want(t, "positions", read(c, id).Positions, []int{4, 0})

			// Another screen plays on until Ada is three squares short, so this one's Undo is out of date.
			for now := read(c, id); now.Next.Seat != 1 || now.Next.Question != nil || now.Positions[0] != 38; now = read(c, id) {
				switch at := now.Positions[now.Next.Seat-1]; {
				case now.Next.Question != nil:
					c.Post("/races/"+id+"/answers", M{"correct": now.Next.Seat == 1}).Expect(201)
				case now.Next.Seat == 2:
					c.Post("/races/"+id+"/rolls", M{"die": 1}).Expect(201)
				default:
					die := min(6, 38-at)
					if now.Track[at+die] == rules.Special {
						die--
					}
					c.Post("/races/"+id+"/rolls", M{"die": die}).Expect(201)
				}
			}
			version := read(c, id).Version
			page.Click("Undo")
			page.WaitText("The race has moved on", "A 3 wins the race.")
			want(t, "version", read(c, id).Version, version)

			page.Click("I rolled 3")
			page.WaitText("Ada wins!")
			page.Reload()
			page.WaitText("Ada wins!")
			page.Screenshot("won-by-a-slip")
			page.DoubleTap("Undo Ada’s roll")
			page.WaitText("Ada’s roll was taken back.", "A 3 wins the race.")
			page.Check("taken-back")
			page.Click("I rolled 2")

			// An answer comes back face down, with all its time.
			page.WaitText("here comes a question!")
			question := read(c, id).Next.Question.Text
			page.Click("Show my question")
			page.Press("1" + kb.Enter)
			page.WaitText("Not this time")
			page.Click("Undo")
			page.DoubleTap("Show my question")
			page.WaitText(question, "10 seconds left")
			want(t, "typed", browsertest.Eval[string](page, `document.querySelector("output").textContent`), "")
		})
	}
}

func TestTypedNamesRaceAndACoachIsToldWhereTheirDecksWent(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	desk := server.Admin()
	children, _ := server.Practiser(desk)
	page := open(t, server.URL+"/race", practiceKey, children)
	page.Resize(browsertest.Phone)
	page.DoubleTap("Add a player")
	page.Fill("Player 1", "Ada")
	page.Press(kb.Enter + "Ben" + kb.Enter + "Cy")
	const why = "your decks and specials are safe"
	want(t, "a child's own tablet speaks to coaches", strings.Contains(page.Text(), why), false)

	page.Run("localStorage.setItem(" + browsertest.JS(deskKey) + ", " + browsertest.JS(desk.Token) + ")")
	page.Reload()
	page.WaitText(why, "Play as myself", "Who is racing?")
	look(page, "why-no-cards", false)
	page.DoubleTap("Start the race")
	page.WaitText("roll the die!")
	races := apitest.Items[race.RaceSummary](children.Get("/races"))
	want(t, "races", len(races), 1)
	want(t, "racers", races[0].Players, []string{"Ada", "Ben", "Cy"})
}
