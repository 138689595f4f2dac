package apitest

import (
	"fmt"
	"testing"

	"contig/internal/game/engine"
)

// KnownGame is a whole game whose answers were computed by a separate program.
type KnownGame struct {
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

// KnownGames reads the engine's games.jsonl, given its path.
func KnownGames(t testing.TB, name string) (games []KnownGame) {
	t.Helper()
	for _, line := range Lines(t, name) {
		games = append(games, Decode[KnownGame](t, line))
	}
	return games
}

// PlayThrough enters the game as a tablet would, and checks every answer.
func (known KnownGame) PlayThrough(b Board) {
	t, tab := b.T, b.Tablet()
	for i, turn := range known.Turns {
		at := fmt.Sprint(known.Preset, known.Totals, " turn ", i+1)
		got := b.Enter("turns", tab.Next(turn.Request))
		Want(t, at, []any{got.Turn.Number, got.Turn.Seat, got.Turn.Verdict, got.Turn.Reason, got.Turn.Points}, []any{i + 1, turn.Seat, turn.Verdict, turn.Reason, turn.Points})
		if turn.Challenge != nil {
			got = b.Enter("challenges", tab.Next(turn.Challenge.Request))
			Want(t, at+" challenge", got.Turn.Challenge.Outcome, turn.Challenge.Outcome)
		}
		Want(t, at+" totals", got.Totals, turn.Totals)
	}
}
