package play_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"contig/internal/game/play"
	"contig/internal/testkit/apitest"
)

// The answers in the engine's case files were computed by a separate program.

func TestKnownEquations(t *testing.T) {
	_, admin := apitest.Serve(t)
	for _, line := range apitest.Lines(t, "../engine/testdata/equations.jsonl") {
		c := apitest.Decode[struct {
			Request                  json.RawMessage
			Verdict, Reason, Refused string
			Square                   *int
		}](t, line)
		b := admin.Practice(M{"preset": "tournament"})
		if c.Refused != "" {
			b.Post(b.At("turns"), c.Request).Problem(422, c.Refused)
			apitest.Want(t, line+" is logged", b.Log(), []play.Entry{})
			continue
		}
		turn := b.Enter("turns", c.Request).Turn
		apitest.Want(t, line, []any{turn.Verdict, turn.Reason, turn.Square}, []any{c.Verdict, c.Reason, c.Square})
	}
}

// Each roll tries every square that it can make, and the first that it cannot after each of those.
func TestKnownReach(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	_, admin := apitest.Serve(t)
	numbers := func(text string) []int { return apitest.Decode[[]int](t, "["+strings.ReplaceAll(text, " ", ",")+"]") }
	for _, line := range apitest.Lines(t, "../engine/testdata/reach.tsv")[1:] {
		roll, squares, _ := strings.Cut(line, "\t")
		reach := numbers(squares)
		b := admin.Practice(M{"turns": 64})
		afterHit := true
		for _, square := range slices.Concat(b.Game().Rules.Grid...) {
			hit := slices.Contains(reach, *square)
			if hit || afterHit {
				turn := b.Enter("turns", M{"dice": numbers(roll), "square": square}).Turn
				apitest.Want(t, fmt.Sprint(roll, " for ", *square), cmp.Or(string(turn.Reason), string(turn.Verdict)), map[bool]string{true: "valid", false: "unreachable"}[hit])
			}
			afterHit = hit
		}
		apitest.Want(t, roll+" marks", squaresMarked(b.Game()), reach)
	}
}

func squaresMarked(game play.Game) (squares []int) {
	for _, mark := range game.Marks {
		squares = append(squares, mark.Square)
	}
	slices.Sort(squares)
	return squares
}

func TestKnownGames(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	_, admin := apitest.Serve(t)
	for _, known := range apitest.KnownGames(t, "../engine/testdata/games.jsonl") {
		players := []string{"Ada", "Ben", "Cy", "Dev"}[:known.Seats]
		b := admin.NewGame(M{"players": players, "rules": M{"preset": known.Preset}})
		known.PlayThrough(b)
		game := b.Game()
		apitest.Want(t, known.Preset, []any{game.Status, game.Next, game.Totals, game.Winners, squaresMarked(game)}, []any{"complete", nil, known.Totals, known.Winners, known.Marked})
		b.Post(b.At("turns"), apitest.PassTurn()).Problem(409, "game_over")
	}
}
