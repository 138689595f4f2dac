package race_test

import (
	"os"
	"reflect"
	"slices"
	"sync"
	"testing"

	"github.com/google/uuid"

	"contig/internal/httpapi"
	"contig/internal/race"
	"contig/internal/race/rules"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/pgtest"
	"contig/internal/tools/problem"
)

type M = apitest.M

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

func want[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func start(c *apitest.Client, body M) (race.Race, string) {
	body["players"] = []string{"Ada", "Ben"}
	made := apitest.As[race.Race](c.Post("/races", body), 201)
	return made, apitest.Path("/races", made.ID)
}

func addDeck(c *apitest.Client, text, answer string) uuid.UUID {
	return apitest.As[race.RaceDeck](c.Post("/race-decks", M{"name": "Ours", "questions": []M{{"text": text, "answer": answer}}}), 201).ID
}

func TestARaceOutlivesItsDeckAndItsServer(t *testing.T) {
	server := apitest.Start(t)
	c := server.Admin()
	deck := addDeck(c, "1234 × 7", "8638")
	now, at := start(c, M{"deck": deck, "seed": 5, "start_is_question": true, "first_seat": 2})
	want(t, "next", *now.Next, race.RaceNext{Seat: 2, Awaits: rules.AnswerStep, Question: &race.RaceQuestion{Text: "1234 × 7"}})
	c.Delete(apitest.Path("/race-decks", deck)).Expect(204)

	now = apitest.As[race.Race](c.Post(at+"/answers", M{"answer": "8638", "elapsed_ms": 10_001}), 201)
	want(t, "just after ten seconds", now.LastAnswer.Verdict, rules.Late)
	server.Stop()
	c = apitest.StartOn(t, server.DatabaseURL).As(c.Token)
	want(t, "resumed", apitest.As[race.Race](c.Get(at), 200), now)

	for now.Winner == nil {
		if now.Next.Awaits == rules.AnswerStep {
			now = apitest.As[race.Race](c.Post(at+"/answers", M{"answer": "8638", "elapsed_ms": 10_000}), 201)
			want(t, "at ten seconds", now.LastAnswer.Verdict, rules.Right)
		}
		now = apitest.As[race.Race](c.Post(at+"/rolls", nil), 201)
	}
	want(t, "the winner's square", now.Track[now.Positions[*now.Winner-1]], rules.Win)
	want(t, "missed", [][]rules.QuestionCard{now.Seats[0].Missed, now.Seats[1].Missed}, [][]rules.QuestionCard{{}, {{Text: "1234 × 7", Answer: "8638"}}})
	want(t, "listed as finished", apitest.Items[race.RaceSummary](c.Get("/races"))[0].Finished, true)
	c.Post(at+"/rolls", nil).Problem(409, "game_over")
}

func TestRetriesAndStaleScreensChangeNothing(t *testing.T) {
	server := apitest.Start(t)
	c := server.Admin()
	body := M{"id": uuid.New()}
	_, at := start(c, body)
	roll := M{"id": uuid.New(), "version": 0, "die": 2}
	statuses := make([]int, 6)
	var group sync.WaitGroup
	for i := range statuses {
		group.Go(func() { statuses[i] = c.Post(at+"/rolls", roll).Status })
	}
	group.Wait()
	slices.Sort(statuses)
	want(t, "statuses", statuses, []int{200, 200, 200, 200, 200, 201})

	defer server.Unchanged(t)()
	want(t, "positions", apitest.As[race.Race](c.Post("/races", body), 200).Positions, []int{2, 0})
	c.Post("/races", M{"id": body["id"], "players": body["players"], "deck": "hard"}).Problem(409, "id_reused")
	c.Post(at+"/rolls", M{"id": roll["id"], "die": 3}).Problem(409, "id_reused")
	c.Post(at+"/rolls", M{"version": 0}).Problem(409, "out_of_step")
	c.Post(at+"/answers", M{"answer": "4"}).Problem(409, "out_of_step")
	c.Post(at+"/rolls", M{"die": 0}).Problem(422, "bad_dice")
	c.Post("/races", M{"players": []string{"Ada"}}).Problem(422, "invalid_input")
	c.Post("/races", M{"players": body["players"], "first_seat": 3}).Problem(422, "bad_seat")
}

func TestABadDeckListsItsRowsAndStoresNothing(t *testing.T) {
	server := apitest.Start(t)
	c := server.Admin()
	good := apitest.As[race.RaceDeck](c.Post("/race-decks/import?name=Capitals", "Question;Answer\nPeru?;Lima\n"), 201)
	defer server.Unchanged(t)()
	typed := M{"name": "Bad", "questions": []M{{"text": "a", "answer": "1"}, {"text": "b", "answer": ""}, {"text": "", "answer": "3"}}}
	for _, reply := range []apitest.Reply{
		c.Post("/race-decks/import", "Question,Answer\nb,\n,3\nd,4\n"), c.Post("/race-decks", typed), c.Put(apitest.Path("/race-decks", good.ID), typed),
	} {
		want(t, "rows", reply.Problem(422, "deck_invalid").Rows, []problem.Row{
			{Row: 2, Message: "“b” has no answer. Add one, or delete the row."},
			{Row: 3, Message: "The answer “3” has no question. Add one, or delete the row."},
		})
	}
	c.Post("/race-decks/import?dry_run=true", "6 × 7,42").Expect(200)
}

func TestOwnSpecialsJoinThePackWithinTheirBounds(t *testing.T) {
	c := apitest.Start(t).Admin()
	for _, bad := range []M{{"effect": "forward", "squares": 11}, {"effect": "back"}, {"effect": "roll_again", "squares": 2}, {"effect": "oracle"}} {
		bad["text"] = "Mine"
		c.Post("/race-specials", bad).Problem(422, "invalid_input")
	}
	mine := M{"text": "Mine", "effect": "back", "squares": rules.MaxSquares}
	for range rules.MaxOwnSpecials {
		c.Post("/race-specials", mine).Expect(201)
	}
	c.Post("/race-specials", mine).Problem(422, "limit_reached")
	for _, own := range []bool{true, false} {
		drawn := false
		for seed := range 6 {
			_, at := start(c, M{"seed": seed, "own_specials": own})
			if now := apitest.As[race.Race](c.Post(at+"/rolls", M{"die": 4}), 201); now.Last.Special.Text == "Mine" {
				drawn = true
				want(t, "landed, then stopped at Start", []int{now.Last.Landed, now.Positions[0]}, []int{4, 0})
			}
		}
		want(t, "drawn", drawn, own)
	}
}

func TestAPracticeLinkPlaysItsOwnRacesWithItsOwnersDecks(t *testing.T) {
	server := apitest.Start(t)
	coach, stranger := server.Organizer("coach@example.org"), server.Admin()
	club, _ := server.Practiser(coach)
	otherClub, _ := server.Practiser(coach)
	deck := addDeck(coach, "Peru?", "Lima")
	_, coachs := start(coach, M{})
	want(t, "decks", apitest.Items[race.RaceDeckSummary](club.Get("/race-decks")), []race.RaceDeckSummary{{ID: deck, Name: "Ours", Size: 1}})

	made, at := start(club, M{"deck": deck, "start_is_question": true})
	want(t, "a question to judge", *made.Next.Question, race.RaceQuestion{Text: "Peru?", Answer: "Lima"})
	club.Post(at+"/answers", M{"correct": true}).Expect(201)
	count := func(c *apitest.Client) int { return len(apitest.Items[race.RaceSummary](c.Get("/races"))) }
	want(t, "races listed", []int{count(coach), count(club), count(otherClub)}, []int{2, 1, 0})

	club.Get(coachs).Problem(404, "not_found")
	otherClub.Post(at+"/rolls", nil).Problem(404, "not_found")
	club.Post("/races", M{"players": []string{"Ada", "Ben"}, "deck": addDeck(stranger, "a", "1")}).Problem(404, "not_found")
	club.Delete(at).Problem(403, "forbidden")
}

func TestRacesComeInPagesAndTakeTheirNamesWithThem(t *testing.T) {
	server := apitest.Start(t)
	c := server.Admin()
	defer server.Unchanged(t)()
	for range 51 {
		start(c, M{})
	}
	first := apitest.As[httpapi.Page[race.RaceSummary]](c.Get("/races"), 200)
	rest := apitest.Items[race.RaceSummary](c.Get("/races?cursor=" + first.NextCursor))
	want(t, "page sizes", []int{len(first.Items), len(rest)}, []int{50, 1})
	for _, listed := range append(first.Items, rest...) {
		c.Delete(apitest.Path("/races", listed.ID)).Expect(204)
	}
}
