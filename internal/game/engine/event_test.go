package engine

import (
	"strings"
	"testing"
)

// format1 is a log as it is stored. Such logs exist for ever, so a change that
// fails these tests needs a new EventFormat, and must go on reading this one.
const format1 = `{"kind":"start","seat":2}
{"kind":"roll","dice":[3,4,2]}
{"kind":"turn","seat":2,"dice":[3,4,2],"move":{"square":14,"cell":[2,6],"equation":"3+4=7; 2×7","calculation":{"numbers":[2,3,4],"operations":["*","+"],"right_first":true,"step":7}},"elapsed_ms":41000,"extra_seconds":15}
{"kind":"challenge","seat":1}
{"kind":"turn","seat":1,"dice":[3,4,2],"pass":true,"clock":"expired"}
{"kind":"challenge","seat":2,"steal":true,"move":{"square":6,"cell":[1,6],"equation":"(4-2)3","calculation":{"numbers":[4,2,3],"operations":["-","*"]}}}
{"kind":"turn","seat":2,"dice":[3,4,2],"wrong":true,"extra_seconds":15}
{"kind":"correction","number":3,"dice":[3,4,2],"move":{"square":5,"cell":[1,5]}}
{"kind":"challenge","seat":1,"wrong":true}
{"kind":"turn","seat":1,"dice":[3,4,2],"move":{"square":12,"cell":[2,4],"equation":"24/2","calculation":{"numbers":[24,2]}}}
{"kind":"end"}
{"kind":"undo"}
{"kind":"result","totals":[31,28]}
{"kind":"clear_result"}`

const format1Rules = `{"preset":"tournament","min_players":2,"max_players":2,"ends":"turns","turns":10,"seconds":30,"scoring":"standard",` +
	`"steal":true,"mistakes":"zero","dice":[6,6,6],"operations":["+","-","*","/"],"negative_steps":true,"fraction_steps":true,` +
	`"board":"custom","grid":[[1,2,3,4,5,6],[9,10,null,12,13,14]]}`

func TestFormat1IsWritten(t *testing.T) {
	game := sit(t, 2, `{"steal": true, "board": [[1,2,3,4,5,6],[9,10,null,12,13,14]]}`)
	game.extra = []int{0, 15}
	game.enter(game.ReadStart(2))
	game.enter(game.ReadRoll([]int{3, 4, 2}))
	game.play(TurnInput{Equation: "3+4=7; 2×7", ElapsedMS: new(41_000)})
	game.challenge(ChallengeInput{Seat: 1})
	game.play(clocked(pass, ClockExpired))
	game.challenge(ChallengeInput{Seat: 2, Equation: "(4-2)3"})
	game.play(TurnInput{Dice: []int{3, 4, 2}, Wrong: true})
	game.correct(3, TurnInput{Square: new(5)})
	game.challenge(ChallengeInput{Seat: 1, Wrong: true})
	game.play(says(3, 4, 2, "24/2"))
	game.enter(game.ReadEnd())
	game.enter(game.ReadUndo())
	game.enter(game.ReadResult([]int{31, 28}))
	game.enter(game.ReadClearResult())

	want(t, "rules", encode(t, game.rules), format1Rules)
	for i, line := range strings.Split(format1, "\n") {
		want(t, "event", encode(t, game.log[i]), line)
	}
}

func TestFormat1IsReplayedWithoutReadingItsEquations(t *testing.T) {
	var log []Event
	for line := range strings.Lines(format1) {
		e := decode[Event](t, line)
		if e.Move != nil && e.Move.Equation != "" {
			e.Move.Equation = "in a spelling that is no longer read"
		}
		log = append(log, e)
	}
	state := Replay(decode[Rules](t, format1Rules), 2, log).State()
	want(t, "totals", state.Totals, []int{3, 4})
	want(t, "next", state.Next, &Next{Number: 5, Seat: 2})
}

func TestDamagedEventsAreRefused(t *testing.T) {
	const turn = `{"kind":"turn","seat":1,"dice":[3,4,2],`
	calculation := func(text string) string {
		return turn + `"move":{"square":9,"cell":[2,1],"equation":"3+4+2","calculation":` + text + `}}`
	}
	rules := rulesOf(t, `{}`)
	for event, code := range map[string]string{
		`{}`:                            "bad_move",
		`{"kind":"resign"}`:             "bad_move",
		`{"kind":"start"}`:              "bad_seat",
		`{"kind":"roll","dice":[3]}`:    "bad_dice",
		`{"kind":"result"}`:             "bad_totals",
		`{"kind":"challenge","seat":9}`: "bad_seat",
		`{"kind":"challenge","seat":1,"steal":true}`:                     "bad_move",
		`{"kind":"challenge","seat":1,"move":{"square":9,"cell":[2,1]}}`: "bad_move",
		`{"kind":"correction","dice":[3,4,2],"pass":true}`:               "bad_move",
		`{"kind":"turn","seat":3,"dice":[3,4,2],"pass":true}`:            "bad_seat",
		turn + `"clock":"in_time"}`:                                      "bad_move",
		turn + `"pass":true,"extra_seconds":9223372036854775807}`:        "bad_move",
		turn + `"move":{"square":9,"cell":[99,1]}}`:                      "not_on_board",
		turn + `"move":{"square":9,"cell":[1,1]}}`:                       "not_on_board",
		turn + `"move":{"square":9,"cell":[2,1],"equation":"3+4+2"}}`:    "unreadable_equation",
		calculation(`{}`):                                         "unreadable_equation",
		calculation(`{"numbers":[3,4,2]}`):                        "unreadable_equation",
		calculation(`{"numbers":[3,4,2],"operations":["+","^"]}`): "unreadable_equation",
		calculation(`{"numbers":[3,4,2],"operations":["+","+"],"step":9223372036854775807}`): "unreadable_equation",
	} {
		want(t, event, codeOf(decode[Event](t, event).Validate(rules, 2)), code)
	}
	want(t, "no seats", codeOf(Event{Kind: KindUndo}.Validate(rules, 0)), "bad_seat")
	want(t, "no rules", codeOf(Event{Kind: KindUndo}.Validate(Rules{}, 2)), "bad_rules")
}

func BenchmarkReplay(b *testing.B) {
	known := decode[gameCase](b, linesOf(b, "games.jsonl")[0])
	rules := rulesOf(b, `{}`)
	game := Replay(rules, 2, nil)
	var log []Event
	for _, turn := range known.Turns {
		e, err := game.ReadTurn(turn.Request, nil)
		if err != nil {
			b.Fatal(err)
		}
		game.Apply(e)
		log = append(log, e)
	}
	for b.Loop() {
		Replay(rules, 2, log).State()
	}
}

func BenchmarkReadEquation(b *testing.B) {
	game := Replay(rulesOf(b, `{}`), 2, nil)
	for b.Loop() {
		if _, err := game.ReadTurn(says(3, 4, 2, "3 plus 4 is 7 times 2 equals 14"), nil); err != nil {
			b.Fatal(err)
		}
	}
}
