package play

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/google/uuid"

	"contig/internal/game/engine"
	"contig/internal/tools/jsonbody"
	"contig/internal/tools/problem"
)

// maxKeptBytes is several times the longest entry that can be applied.
const maxKeptBytes = 4 << 10

// input is an entry as it was sent, before it is read against a game.
type input struct {
	Envelope
	kind engine.Kind
	turn int    // the turn that a correction names
	raw  []byte // the body without id and queued, in one spelling, so that retries compare equal
	kept []byte // raw, abridged if it is too long to hold
	flaw error  // why no game could take it
}

// readInput fails only where it cannot tell whether the entry was queued. One
// that was must be held whatever else is wrong with it.
func readInput(kind engine.Kind, turn int, body []byte) (input, error) {
	in := input{kind: kind, turn: turn}
	fields, err := jsonbody.Object(body)
	if err != nil {
		return in, err
	}
	maps.DeleteFunc(fields, func(_ string, value any) bool { return value == nil })
	var isBool bool
	if in.Queued, isBool = fields["queued"].(bool); !isBool && fields["queued"] != nil {
		return in, problem.InvalidInput.Errorf("The field queued needs true or false.").About("queued").ForProgrammers()
	}
	var idFlaw, afterFlaw error
	in.ID, idFlaw = readID("id", fields["id"])
	if in.After, afterFlaw = readID("after", fields["after"]); in.After != nil {
		fields["after"] = in.After
	}
	in.flaw = cmp.Or(idFlaw, afterFlaw, checkShape(kind, fields))

	delete(fields, "id")
	delete(fields, "queued")
	if in.raw, err = json.Marshal(fields); err == nil {
		in.kept, err = abridge(in.raw)
	}
	if err != nil {
		return in, fmt.Errorf("encoding an entry: %w", err)
	}
	return in, nil
}

// readID returns an id even with an error. It is the same for the same value, so
// that queued entries with bad ids still follow one another and are held once.
func readID(name string, value any) (*uuid.UUID, error) {
	if value == nil {
		return nil, nil
	}
	text, _ := value.(string)
	if id, err := uuid.Parse(text); err == nil && id != uuid.Nil {
		return &id, nil
	}
	return new(uuid.NewSHA1(uuid.Nil, fmt.Append(nil, value))),
		problem.InvalidInput.Errorf("The entry's %s must be a UUID that is not all zeros, such as %s.", name, jsonbody.SampleUUID)
}

// checkShape refuses what decoding would let by in silence: it ignores a name's
// case, reads a null in a list as 0, and drops a cell's third number.
func checkShape(kind engine.Kind, fields map[string]any) error {
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if name != strings.ToLower(name) {
			return problem.InvalidInput.Errorf("There is no field %.60q here. Fields are named in lower case.", name).ForProgrammers()
		}
	}
	if totals, _ := fields["totals"].([]any); slices.Contains(totals, nil) {
		return problem.BadTotals.Errorf("One of the totals is missing. Give a number for each seat, and 0 for no points.").About("totals")
	}
	if cell, isList := fields["cell"].([]any); isList && len(cell) != 2 {
		return problem.InvalidInput.Errorf("The field cell needs a row and a column, such as [2, 6].").About("cell").ForProgrammers()
	}
	// The engine checks a challenger's equation only on a passed turn. The log stores
	// it on any turn, so its length and characters are checked here.
	if equation, _ := fields["equation"].(string); kind == engine.KindChallenge || kind == engine.KindChallengeCorrection {
		const longest = 200
		if utf8.RuneCountInString(equation) > longest || strings.ContainsAny(equation, "\x00\uFFFD") {
			return problem.UnreadableEquation.Errorf("The equation has more than %d characters, or a damaged one. Type it again.", longest)
		}
	}
	return nil
}

// abridge keeps the short fields of a long entry, and a digest by which to know it again.
func abridge(raw []byte) ([]byte, error) {
	if len(raw) <= maxKeptBytes {
		return raw, nil
	}
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(raw, &fields); err != nil {
		return nil, err
	}
	kept, room := map[string]any{}, maxKeptBytes/2
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		// JSON's escapes can turn one byte of a field's name into six.
		if size := 6*len(name) + len(fields[name]) + len(`"":,`); size <= room {
			kept[name], room = fields[name], room-size
		}
	}
	kept["abridged"] = fmt.Sprintf("%x", sha256.Sum256(raw))
	return json.Marshal(kept)
}

// id is the one that the input names, or else a new one.
func (in input) id() uuid.UUID {
	if in.ID != nil {
		return *in.ID
	}
	return uuid.New()
}

// same reports whether the input repeats a stored entry.
func (in input) same(kind string, turn int, raw []byte) bool {
	if kind != string(in.kind) || turn != in.turn {
		return false
	}
	// An archive may have respelled the stored JSON.
	stored, err := readInput(in.kind, turn, raw)
	return err == nil && bytes.Equal(stored.kept, in.kept)
}

// headAfter is the game's head once the input is applied under the given id.
// The desk's corrections leave the head alone, so that the table plays on. One that
// renumbers the turns does not: what a tablet has queued names turns and seats as they were.
func (in input) headAfter(id, head uuid.UUID) uuid.UUID {
	if in.kind.Mends() && !in.kind.Renumbers() && in.After == nil {
		return head
	}
	return id
}

// version is the guard that the input carries. A bad one is left for read to refuse.
func (in input) version() *int {
	var guard Guard
	if json.Unmarshal(in.raw, &guard) != nil {
		return nil
	}
	return guard.Version
}
