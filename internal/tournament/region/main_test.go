package region_test

import (
	"fmt"
	"math/rand/v2"
	"net/url"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"

	"contig/internal/game/engine"
	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
	"contig/internal/testkit/pgtest"
	"contig/internal/tournament"
	"contig/internal/tournament/region"
)

func TestMain(m *testing.M) { os.Exit(pgtest.Main(m)) }

type M = apitest.M

var path = apitest.Path

// event is a tournament, and its organizer.
type event struct {
	*apitest.Client
	id uuid.UUID
	at string
}

func create(desk *apitest.Client, settings M) event {
	desk.T.Helper()
	id := apitest.As[tournament.Tournament](desk.Post("/tournaments", settings), 201).ID
	return event{desk, id, path("/tournaments", id)}
}

func newRegional(t *testing.T) event {
	return create(apitest.Start(t).Admin(), M{"name": "Valley Regional"})
}

// playSchool runs a school's tournament with these children in each of grades 4 to 6, short of finishing it.
func playSchool(desk *apitest.Client, school string, perGrade int, settings M) event {
	desk.T.Helper()
	settings["name"], settings["school"] = school+" Contig Day", school
	e := create(desk, settings)
	sheet := "Name,Grade\n"
	for grade := 4; grade <= 6; grade++ {
		for n := range perGrade {
			sheet += fmt.Sprintf("%s,%d\n", childName(school, grade, n), grade)
		}
	}
	e.Post(e.at+"/players/import", sheet).Expect(200)
	e.playAll()
	return e
}

func childName(school string, grade, n int) string {
	return fmt.Sprintf("%c%s %s", 'A'+n, strings.Repeat("a", grade), strings.ReplaceAll(school, " ", ""))
}

// playAll seats every round, and plays each game turn by turn.
func (e event) playAll() {
	e.T.Helper()
	random := rand.New(rand.NewPCG(1, uint64(len(e.at))))
	for round := range apitest.As[tournament.Tournament](e.Get(e.at), 200).RoundCount {
		e.Post(e.at+"/rounds", M{"number": round + 1})
	}
	for _, game := range apitest.Items[play.Game](e.Get(e.at + "/games")) {
		for _, turn := range playGame(e.T, game.Rules, random) {
			e.Post(path("/games", game.ID, "turns"), turn).Expect(201)
		}
	}
}

// playGame plays any square that can be made, at random.
func playGame(t testing.TB, rules engine.Rules, random *rand.Rand) []engine.TurnInput {
	var turns []engine.TurnInput
	for game := engine.Replay(rules, 2, nil); game.State().Next != nil; {
		turn := engine.TurnInput{Pass: true}
		for _, faces := range rules.Dice {
			turn.Dice = append(turn.Dice, 1+random.IntN(faces))
		}
		if choices, _ := game.Choices(turn.Dice); len(choices) > 0 {
			choice := choices[random.IntN(len(choices))]
			turn.Pass, turn.Square, turn.Equation = false, &choice.Square, choice.Equation
		}
		move, err := game.ReadTurn(turn, nil)
		if err != nil {
			t.Fatal(err)
		}
		game.Apply(move)
		turns = append(turns, turn)
	}
	return turns
}

// finish plays off every tie in the order listed, so that each child has a place of their own.
func (e event) finish() tournament.Standings {
	e.T.Helper()
	for _, division := range e.standings().Divisions {
		tied := map[int][]uuid.UUID{}
		for _, row := range division.Rows {
			if row.TiedWith > 0 {
				tied[*row.Place] = append(tied[*row.Place], row.PlayerID)
			}
		}
		for _, ids := range tied {
			e.Post(e.at+"/playoffs", M{"player_ids": ids}).Expect(201)
		}
	}
	return apitest.As[tournament.Standings](e.Post(e.at+"/finish", nil), 200)
}

func (e event) standings() tournament.Standings {
	e.T.Helper()
	return apitest.As[tournament.Standings](e.Get(e.at+"/standings"), 200)
}

func (e event) archive() []byte { return e.Get(e.at + "/archive").Expect(200).Body }

func (e event) send(school string, file any) apitest.Reply {
	return e.Post(e.at+"/school-results?school="+url.QueryEscape(school), file)
}

func (e event) receive(school string, file any) region.Received {
	e.T.Helper()
	return apitest.As[region.Received](e.send(school, file), 200)
}

func (e event) addSchool(settings M) region.LinkedSchool {
	e.T.Helper()
	return apitest.As[region.LinkedSchool](e.Post(e.at+"/schools", settings), 201)
}

func (e event) overview() region.Overview {
	e.T.Helper()
	return apitest.As[region.Overview](e.Get(e.at+"/school-results"), 200)
}

func (e event) enrol() region.Enrolled {
	e.T.Helper()
	return apitest.As[region.Enrolled](e.Post(e.at+"/qualifiers/enroll", M{}), 200)
}

func (e event) qualifiers() []region.Qualifier {
	e.T.Helper()
	return apitest.Items[region.Qualifier](e.Get(e.at + "/qualifiers"))
}

func (e event) qualifier(name string) region.Qualifier {
	e.T.Helper()
	list := e.qualifiers()
	return list[slices.IndexFunc(list, func(q region.Qualifier) bool { return q.Name == name })]
}

// statuses lists the qualifiers in order, as "Ada qualified".
func (e event) statuses() string {
	e.T.Helper()
	return join(e.qualifiers(), func(q region.Qualifier) string { return q.Name + " " + q.Status })
}

// roster lists the players in order, each with any status but registered.
func (e event) roster() string {
	e.T.Helper()
	return join(apitest.Items[tournament.Player](e.Get(e.at+"/players")), func(p tournament.Player) string {
		return strings.TrimSuffix(p.Name+" "+p.Status, " registered")
	})
}

func join[T any](items []T, show func(T) string) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = show(item)
	}
	return strings.Join(texts, ", ")
}

func names(list []region.Qualifier) string {
	return join(list, func(q region.Qualifier) string { return q.Name })
}

func same[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n got %v\nwant %v", what, got, want)
	}
}
