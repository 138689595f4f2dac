package live

import (
	"reflect"
	"slices"
	"testing"

	"github.com/google/uuid"
)

func newIDs(n int) []uuid.UUID {
	ids := make([]uuid.UUID, n)
	for i := range ids {
		ids[i] = uuid.New()
	}
	return ids
}

func TestHintsMerge(t *testing.T) {
	ids := newIDs(maxGames + 1)
	a, b, most := ids[:1], ids[1:2], ids[:maxGames]
	for name, c := range map[string]struct {
		added [][]uuid.UUID
		want  []uuid.UUID
	}{
		"each game once":      {[][]uuid.UUID{a, b, a}, ids[:2]},
		"anything, last":      {[][]uuid.UUID{a, nil}, nil},
		"anything, first":     {[][]uuid.UUID{nil, a}, nil},
		"as many as will fit": {[][]uuid.UUID{most, a}, most},
		"one too many":        {[][]uuid.UUID{ids, a}, nil},
	} {
		var merged hint
		for _, games := range c.added {
			merged.add(games)
		}
		if !slices.Equal(merged.games, c.want) || merged.anything != (c.want == nil) {
			t.Errorf("%s: got %+v, want %v", name, merged, c.want)
		}
	}
}

func TestNoticesFitPostgresAndLoseNothing(t *testing.T) {
	origin, sent, got := uuid.New(), changes{}, changes{}
	for games := range maxGames + 2 {
		sent.add(uuid.New(), newIDs(games))
	}
	for _, payload := range sent.encode(origin) {
		from, news, err := decode(payload)
		if err != nil || from != origin || len(payload) > maxPayload {
			t.Fatalf("a payload of %d bytes from %v: %v", len(payload), from, err)
		}
		for tournament, hint := range news {
			got.add(tournament, hint.games)
		}
	}
	if !reflect.DeepEqual(got, sent) {
		t.Errorf("%d tournaments were sent, and %d arrived or some differ", len(sent), len(got))
	}
}
