package main

import (
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
)

// runDiceCommand returns what a command printed, or its error.
func runDiceCommand(t *testing.T, line string) string {
	t.Helper()
	var commands struct {
		Check checkCmd `cmd:""`
		Solve solveCmd `cmd:""`
		Odds  oddsCmd  `cmd:""`
	}
	var out strings.Builder
	ctx, err := kong.Must(&commands, kong.BindTo(&out, (*io.Writer)(nil))).Parse(strings.Fields(line))
	if err != nil {
		t.Fatalf("contig %s: %v", line, err)
	}
	if err := ctx.Run(); err != nil {
		return "error: " + err.Error()
	}
	return out.String()
}

func TestCheckAndSolveCommands(t *testing.T) {
	for _, c := range []struct{ line, want string }{
		{"check 3 4 2 (3+4)x2=14", "valid: 14 is right, and scores 1 point.\n"},
		{"check 3 4 2 3 plus 4 is 7 times 2", "valid: 14 is right, and scores 1 point.\n"},
		{"check 3 4 2 14", "valid: 14 is right, and scores 1 point.\n"},
		{"check 3 4 10 3+4+10 --dice 6,6,10", "valid: 17 is right, and scores 1 point.\n"},
		{"check --preset junior 3 4 2 3+4+2", "valid: 9 is right, and scores 1 point.\n"},
		{"check --preset junior 3 4 2 3x4+2", "error: mistake (operation_not_allowed): This game is played without ×."},
		{"check --preset classic 3 4 2 (3+4)x2=15", "error: mistake (wrong_result): (3+4)×2 is 14, not 15."},
		{"check 3 4 2 15", "error: mistake (unreachable): No allowed calculation makes 15 from 3, 4 and 2."},
		{"check 3 4 7 3+4+7", "error: These dice show 1 to 6, so none can show 7. Check the roll."},
		{"solve 1 1 1 --preset junior", "   1 = (1+1)−1\n   3 = (1+1)+1\n"},
		{"solve 12 12 12 --dice 12,12,12 --preset junior --board grade4", "  12 = (12+12)−12\n  36 = (12+12)+12\n"},
		{"solve 30 30 30 --dice 30,30,30 --preset junior", "This roll makes no square on this board.\n"},
		{"solve 1 1 7", "error: These dice show 1 to 6, so none can show 7. Check the roll."},
		{"odds --dice 6,6", "error: The game needs three dice, each with 2 to 30 faces."},
	} {
		if got := runDiceCommand(t, c.line); got != c.want {
			t.Errorf("contig %s\n got %q\nwant %q", c.line, got, c.want)
		}
	}
}

func TestOddsCommand(t *testing.T) {
	lines := strings.Split(strings.TrimSuffix(runDiceCommand(t, "odds"), "\n"), "\n")
	if len(lines) != 65 {
		t.Fatalf("got %d lines, want a heading and 64 squares", len(lines))
	}
	got := []string{lines[0], lines[1], lines[64]}
	want := []string{
		"square  rolls of 216  chance",
		"     1           143   66.2%",
		"   216             1    0.5%",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
