package httpapi_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"contig/internal/game/engine"
	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
)

// knownLines reads cases whose answers were computed by a separate program.
func knownLines(t testing.TB, name string) []string {
	return strings.Split(strings.TrimSpace(string(fileAt(t, "../game/engine/testdata/"+name))), "\n")
}

func TestKnownEquations(t *testing.T) {
	_, admin := serve(t)
	for _, line := range knownLines(t, "equations.jsonl") {
		c := decode[struct {
			Request                  json.RawMessage
			Verdict, Reason, Refused string
			Square                   *int
		}](t, line)
		b := practice(admin, M{"preset": "tournament"})
		if c.Refused != "" {
			b.Post(b.at("turns"), c.Request).Problem(422, c.Refused)
			want(t, line+" is logged", b.log(), []play.Entry{})
			continue
		}
		turn := b.enter("turns", c.Request).Turn
		want(t, line, []any{turn.Verdict, turn.Reason, turn.Square}, []any{c.Verdict, c.Reason, c.Square})
	}
}

// Each roll tries every square that it can make, and the first that it cannot after each of those.
func TestKnownReach(t *testing.T) {
	_, admin := serve(t)
	numbers := func(text string) []int { return decode[[]int](t, "["+strings.ReplaceAll(text, " ", ",")+"]") }
	for _, line := range knownLines(t, "reach.tsv")[1:] {
		roll, squares, _ := strings.Cut(line, "\t")
		reach := numbers(squares)
		b := practice(admin, M{"turns": 64})
		afterHit := true
		for _, square := range slices.Concat(b.game().Rules.Grid...) {
			hit := slices.Contains(reach, *square)
			if hit || afterHit {
				turn := b.enter("turns", M{"dice": numbers(roll), "square": square}).Turn
				want(t, fmt.Sprint(roll, " for ", *square), cmp.Or(string(turn.Reason), string(turn.Verdict)), map[bool]string{true: "valid", false: "unreachable"}[hit])
			}
			afterHit = hit
		}
		want(t, roll+" marks", squaresMarked(b.game()), reach)
	}
}

func squaresMarked(game play.Game) (squares []int) {
	for _, mark := range game.Marks {
		squares = append(squares, mark.Square)
	}
	slices.Sort(squares)
	return squares
}

type knownGame struct {
	Preset                  string
	Seats                   int
	Totals, Winners, Marked []int
	Turns                   []struct {
		Request         M
		Seat, Points    int
		Verdict, Reason string
		Totals          []int
		Challenge       *struct {
			Request M
			Outcome engine.Outcome
		}
	}
}

func knownGames(t testing.TB) (games []knownGame) {
	for _, line := range knownLines(t, "games.jsonl") {
		games = append(games, decode[knownGame](t, line))
	}
	return games
}

// playThrough enters the game as a tablet would, and checks every answer.
func (known knownGame) playThrough(b board) {
	t, tab := b.T, b.tablet()
	for i, turn := range known.Turns {
		at := fmt.Sprint(known.Preset, known.Totals, " turn ", i+1)
		got := b.enter("turns", tab.next(turn.Request))
		want(t, at, []any{got.Turn.Number, got.Turn.Seat, got.Turn.Verdict, got.Turn.Reason, got.Turn.Points}, []any{i + 1, turn.Seat, turn.Verdict, turn.Reason, turn.Points})
		if turn.Challenge != nil {
			got = b.enter("challenges", tab.next(turn.Challenge.Request))
			want(t, at+" challenge", got.Turn.Challenge.Outcome, turn.Challenge.Outcome)
		}
		want(t, at+" totals", got.Totals, turn.Totals)
	}
}

func TestKnownGames(t *testing.T) {
	_, admin := serve(t)
	for _, known := range knownGames(t) {
		players := []string{"Ada", "Ben", "Cy", "Dev"}[:known.Seats]
		b := board{admin, apitest.As[play.Game](admin.Post("/games", M{"players": players, "rules": M{"preset": known.Preset}}), 201).ID}
		known.playThrough(b)
		game := b.game()
		want(t, known.Preset, []any{game.Status, game.Next, game.Totals, game.Winners, squaresMarked(game)}, []any{"complete", nil, known.Totals, known.Winners, known.Marked})
		b.Post(b.at("turns"), passTurn()).Problem(409, "game_over")
	}
}
