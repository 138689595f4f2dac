package play

import (
	"strings"
	"testing"

	"contig/internal/game/engine"
	"contig/internal/tools/problem"
)

// Whatever is held must be small, be readable later, and be known again when it is retried.
func FuzzHeldInput(f *testing.F) {
	for _, seed := range []string{
		``, `{"dice": [3, 4, 2.0], "square": 1e999, "queued": true}`, `{"id": 7, "after": [{}], "cell": [null]}`,
		`{"equation": "\ud800\u0000", "After": null}`, `{"after": "start", "equation": "` + strings.Repeat("<", maxKeptBytes) + `"}`,
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		in, err := readInput(engine.KindTurn, 0, body)
		if err != nil {
			if _, worded := problem.From(err); !worded {
				t.Fatalf("got %v, want a refusal in words", err)
			}
			return
		}
		if len(in.kept) > maxKeptBytes || !in.same(string(engine.KindTurn), 0, in.kept) {
			t.Errorf("%q is kept as %q", body, in.kept)
		}
	})
}
