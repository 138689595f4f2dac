package race_test

import (
	"strings"
	"testing"
	"time"

	"contig/internal/race"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/browsertest"
)

func TestTheSpellerNeverSeesTheWord(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	c := server.Admin()
	page := open(t, server.URL+"/race#cards", deskKey, c)
	page.Click("New deck")
	page.Fill("Name of the deck", "Week 3")
	page.Fill("Question 1", "island")
	page.Click("These are words to spell")
	page.Upload("input[type=file]", "../../../race/rules/testdata/spelling-words.txt")
	page.WaitText("Added 4 questions.")
	page.Click("Save the deck")
	page.WaitText("Week 3 5 questions")

	deck := apitest.Items[race.RaceDeckSummary](c.Get("/race-decks"))[0]
	id := start(c, M{"players": []string{"Ada", "Ben"}, "deck": deck.ID, "start_is_question": true})
	page.Go(browsertest.Insecure(server.URL + "/race#race=" + id))
	projector := open(t, server.URL+"/race#race="+id, deskKey, c)
	word := read(c, id).Next.Question.Answer
	hidden := func(page *browsertest.Page, texts ...string) {
		t.Helper()
		page.WaitText(texts...)
		want(t, "the word is in the page at "+texts[0], strings.Contains(browsertest.Eval[string](page, "document.body.innerHTML"), word), false)
	}
	hidden(page, "Ada, look away!", "Give the screen to Ben")
	look(page, "hand-over", true)
	page.Click("Ben Only I can see")
	page.WaitText("Spell "+word, "Ben, read this out to Ada.")
	look(page, "reading", true)
	page.Advance(time.Minute) // reading is not timed
	page.Click("I read it out")
	page.Advance(4 * time.Second)
	hidden(projector, "Ada, look away!")

	page.Reload()
	hidden(page, "Ada, look away!", "6 seconds left")
	page.Click("Ben Only I can see")
	page.Click("Ada has finished")
	page.WaitText("Ben, was Ada right?", "The answer: "+word)
	page.Click("Yes")
	hidden(page, "Right!", "Ada, roll the die!")
	hidden(projector, "Right!", "Ada, roll the die!")

	page.Click("Undo Ada’s answer")
	hidden(page, "Ada’s answer was taken back.", "Ada, look away!")
	page.Resize(browsertest.Phone)
	page.CheckFits("hand-over-again")
	for _, control := range []string{"Ben Only I can see", "I read it out", "Ada has finished", "No"} {
		page.DoubleTap(control)
	}
	page.WaitText("Not this time, Ada.", word)
	page.DoubleTap("OK")
	word = read(c, id).Next.Question.Answer
	hidden(page, "Ben, look away!", "Give the screen to Ada")
}
