package prompt

import (
	"context"
	"errors"
	"io"
	"os"
	"strings"
	"testing"
)

func TestAPipeGivesItsFirstLine(t *testing.T) {
	for piped, want := range map[string]string{
		"":                       "",
		"no line end":            "no line end",
		" spaces stay \nnext\n":  " spaces stay ",
		"from Windows\r\nnext\n": "from Windows",
	} {
		if got, err := firstLine(strings.NewReader(piped)); err != nil || got != want {
			t.Errorf("%q gave %q, %v; want %q", piped, got, err, want)
		}
	}
}

func TestATerminalIsAskedTwice(t *testing.T) {
	for _, c := range []struct {
		typed   []string
		want    string
		refused bool
	}{
		{typed: []string{"three dice", "three dice"}, want: "three dice"},
		{typed: []string{"three dice", "three mice"}, refused: true},
		{typed: []string{""}},
	} {
		asked := 0
		got, err := askTwice(func(string) (string, error) {
			asked++
			return c.typed[asked-1], nil
		})
		if got != c.want || (err != nil) != c.refused || asked != len(c.typed) {
			t.Errorf("typing %q gave %q, %v after %d questions", c.typed, got, err, asked)
		}
	}
}

func TestASilentPipeCanBeInterrupted(t *testing.T) {
	in, silent, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer silent.Close()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := NewPassword(ctx, in, io.Discard); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
