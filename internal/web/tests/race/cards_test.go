package race_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"contig/internal/race"
	"contig/internal/testkit/apitest"
)

func TestAnOrganizerMakesCardsAndAnOpponentJudges(t *testing.T) {
	t.Parallel()
	server := apitest.Start(t)
	c := server.Admin()
	page := open(t, server.URL+"/race", deskKey, c)
	upload := func(text string) {
		path := filepath.Join(t.TempDir(), "Capitals.csv")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		page.Upload("input[type=file]", path)
	}
	page.Click("Make your own cards")
	page.Click("New deck")
	page.WaitText("Name of the deck")
	upload("Question;Answer\nWhat is the capital of Peru?;Lima\nAnd of Chad?;\n")
	page.WaitText("Nothing was added.", "Row 3: “And of Chad?” has no answer.")
	upload("Question;Answer\nWhat is the capital of Peru?;Lima\n")
	page.WaitText("Added 1 question.")
	page.Fill("Answer 2", "Oslo")
	page.Click("Save the deck")
	page.WaitText("Row 2: The answer “Oslo” has no question.")
	look(page, "deck", false)
	want(t, "decks stored", len(apitest.Items[race.RaceDeckSummary](c.Get("/race-decks"))), 0)
	page.Fill("Question 2", "What is the capital of Norway?")
	page.Click("Save the deck")
	page.WaitText("Capitals 2 questions")

	page.Click("New special")
	page.Fill("What happened?", "The dog ate your shoe.")
	page.Choose("What does the player do?", "Go back")
	look(page, "own-special", false)
	page.Click("Save the special")
	page.WaitText("Go back 3 squares.")
	look(page, "cards", false)
	page.Click("Delete The dog ate your shoe.")
	page.Click("Delete")
	page.WaitGone("The dog ate")

	page.Click("Menu")
	page.Click("Capitals")
	page.Choose("Who starts?", "Player 1")
	page.Click("Ask a question on Start too")
	page.Click("Start the race")
	page.Click("Show my question")
	page.WaitText("say your answer out loud")
	want(t, "the answer shows too soon", strings.Contains(page.Text(), "The answer"), false)
	look(page, "aloud", true)
	page.Click("I said it")
	page.WaitText("Player 2, was Player 1 right?", "The answer:")
	page.Advance(time.Minute) // judging is not timed
	look(page, "judging", true)
	page.Click("Yes")
	page.WaitText("Right!", "Player 1, roll the die!")
}
