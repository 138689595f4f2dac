package archive_test

import (
	"bytes"
	"encoding/json"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"

	"contig/internal/testkit/apitest"
	"contig/internal/tournament"
	"contig/internal/tournament/archive"
)

func needNoTournaments(t *testing.T, desk *apitest.Client) {
	t.Helper()
	if left := apitest.Items[tournament.Tournament](desk.Get("/tournaments")); len(left) > 0 {
		t.Errorf("a refused archive left %d tournaments", len(left))
	}
}

func TestTruncatedOrForeignFileIsRefused(t *testing.T) {
	t.Parallel()
	desk, file := apitest.Start(t).Admin(), bytes.TrimSpace(fixture(t))
	for cut := len(file) - 1; cut > 0; cut -= 997 {
		desk.Post("/archives", file[:cut]).Problem(422, "bad_archive")
	}
	for _, foreign := range []string{"", "{}", "[]", "null", "Name,Grade\nAda,3\n", "PK\x03\x04\xff", string(file) + "{}", `{"format":"contig-archive"}`,
		`{"format":"contig-archive","version":1}`, strings.Repeat(`{"games":[`, 100_000)} {
		desk.Post("/archives", foreign).Problem(422, "bad_archive")
	}
	desk.Post("/archives", `{"format":"contig-archive","version":2,"games":"in a new shape"}`).Problem(422, "newer_archive")
	desk.Post("/archives", `{"games":"in a new shape","format":"contig-archive","version":2}`).Problem(422, "newer_archive")
	desk.Post("/archives", bytes.Replace(file, []byte("Lindqvist"), []byte("Lindqv\xefst"), 1)).Problem(422, "bad_archive")
	apitest.WantWords(t, desk.Post("/archives", bytes.Replace(file, []byte(`"tip"`), []byte(`"top"`), 1)).Problem(422, "bad_archive"), "games.0.top")
	needNoTournaments(t, desk)
}

func TestInconsistentArchiveIsRefusedWhole(t *testing.T) {
	t.Parallel()
	desk := apitest.Start(t).Admin()
	const firstGame = "round 1, table 1"
	for name, c := range map[string]struct {
		damage func(*archive.Archive)
		says   string
	}{
		"a total":             {func(a *archive.Archive) { a.Games[0].Totals[0]++ }, firstGame},
		"a status":            {func(a *archive.Archive) { a.Games[0].Status = "playing" }, firstGame},
		"a square":            {func(a *archive.Archive) { a.Games[0].Entries[2].Move.Move.Square = 99 }, firstGame},
		"a die as sent":       {func(a *archive.Archive) { a.Games[0].Entries[4].Body = []byte(`{"dice":[5,3,2],"square":15}`) }, firstGame},
		"a lost turn":         {func(a *archive.Archive) { a.Games[0].Entries = slices.Delete(a.Games[0].Entries, 2, 3) }, firstGame},
		"a repeated entry id": {func(a *archive.Archive) { a.Games[0].Entries[1].ID = a.Games[0].Entries[0].ID }, firstGame},
		"a loop in the log":   {func(a *archive.Archive) { a.Games[0].Entries[1].Parent = new(5) }, firstGame},
		"a stranger's seat":   {func(a *archive.Archive) { a.Games[0].Seats[0] = new(uuid.New()) }, "not on the roster"},
		"a child twice":       {func(a *archive.Archive) { a.Games[1].Seats[0] = a.Games[0].Seats[0] }, "two places in round 1"},
		"a table twice":       {func(a *archive.Archive) { a.Games[1].Table = 1 }, "two games in round 1"},
		"a lost game":         {func(a *archive.Archive) { a.Games = a.Games[1:] }, "is not what its games give"},
		"a lost bye":          {func(a *archive.Archive) { a.Rounds[1].Byes = nil }, "is not what its games give"},
		"a lost play-off":     {func(a *archive.Archive) { a.Playoffs = nil }, "is not what its games give"},
		"a lost round":        {func(a *archive.Archive) { a.Rounds = a.Rounds[:2] }, "no such round"},
		"a lost child":        {func(a *archive.Archive) { a.Players = a.Players[1:] }, "not on the roster"},
		"a lost division":     {func(a *archive.Archive) { a.Divisions = a.Divisions[:1] }, "no division"},
		"a changed ribbon":    {func(a *archive.Archive) { a.Standings.Divisions[0].Rows[0].Ribbon = new("third") }, "is not what its games give"},
		"a lost held entry":   {func(a *archive.Archive) { a.Games[1].Held = nil }, "round 1, table 2"},
		"a NUL in a name":     {func(a *archive.Archive) { a.Players[0].Name = "A\x00" }, "player 1"},
		"a false finish":      {func(a *archive.Archive) { a.Tournament.FinishedAt = &a.ExportedAt }, "not over"},
	} {
		a := new(archive.Archive)
		if err := json.Unmarshal(fixture(t), a); err != nil {
			t.Fatal(err)
		}
		c.damage(a)
		if p := desk.Post("/archives", a).Problem(422, "bad_archive"); !strings.Contains(p.Detail, c.says) {
			t.Errorf("%s: the refusal %q does not say %q", name, p.Detail, c.says)
		}
	}
	needNoTournaments(t, desk)
}

// setters lists a way to overwrite each value in a JSON tree, by the path of its field.
func setters(value any, at string, into map[string][]func(any) any) {
	switch value := value.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			into[at+"."+key] = append(into[at+"."+key], func(v any) any { old := value[key]; value[key] = v; return old })
			setters(value[key], at+"."+key, into)
		}
	case []any:
		for i := range value {
			into[at+"[]"] = append(into[at+"[]"], func(v any) any { old := value[i]; value[i] = v; return old })
			setters(value[i], at+"[]", into)
		}
	}
}

func TestNoDamageGivesAServerErrorOrABrokenTournament(t *testing.T) {
	if testing.Short() {
		t.Skip("a long simulation")
	}
	t.Parallel()
	desk := apitest.Start(t).Admin()
	var tree any
	if err := json.Unmarshal(fixture(t), &tree); err != nil {
		t.Fatal(err)
	}
	fields := map[string][]func(any) any{}
	setters(tree, "", fields)
	random := rand.New(rand.NewPCG(1, 2))
	for _, field := range slices.Sorted(maps.Keys(fields)) {
		set := fields[field][random.IntN(len(fields[field]))]
		original := set(nil)
		values := []any{nil}
		switch original.(type) {
		case float64:
			values = []any{-1, 1 << 40}
		case string:
			values = []any{"a\x00b", nil}
		}
		for _, value := range values {
			set(value)
			switch reply := desk.Post("/archives", tree); reply.Status {
			case 422:
			case 201: // harmless, like a lost time
				at := path("/tournaments", apitest.As[archive.Restored](reply, 201).ID)
				for _, view := range []string{"", "/standings", "/conflicts?resolved=true", "/audit", "/archive"} {
					desk.Get(at + view).Expect(200)
				}
			default:
				t.Errorf("%s = %q: got %d %s", field, value, reply.Status, reply.Body)
			}
		}
		set(original)
	}
}
