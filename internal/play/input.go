package play

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"

	"github.com/google/uuid"

	"contig/internal/engine"
	"contig/internal/jsonbody"
	"contig/internal/problem"
)

// input is an entry as it was sent, before it is read against a game.
type input struct {
	Envelope
	kind engine.Kind
	turn int    // the turn that a correction names
	raw  []byte // the body without id and queued, in one spelling, so that retries compare equal
}

func readInput(kind engine.Kind, turn int, body []byte) (input, error) {
	in := input{kind: kind, turn: turn}
	fields, err := jsonbody.Object(body)
	if err != nil {
		return in, err
	}
	maps.DeleteFunc(fields, func(_ string, value any) bool { return value == nil })
	envelope := maps.Clone(fields)
	maps.DeleteFunc(envelope, func(name string, _ any) bool { return name != "id" && name != "after" && name != "queued" })
	for _, name := range []string{"id", "after"} {
		if value, given := envelope[name]; given && uuid.Validate(fmt.Sprint(value)) != nil {
			return in, problem.InvalidInput.Errorf("The entry's %s must be a UUID, such as %s.", name, jsonbody.SampleUUID)
		}
	}
	encoded, err := json.Marshal(envelope)
	if err != nil {
		return in, fmt.Errorf("encoding an entry: %w", err)
	}
	if err := jsonbody.Decode(encoded, &in.Envelope); err != nil {
		return in, err
	}
	delete(fields, "id")
	delete(fields, "queued")
	if in.raw, err = json.Marshal(fields); err != nil {
		return in, fmt.Errorf("encoding an entry: %w", err)
	}
	return in, nil
}

// same reports whether the input repeats a stored entry.
func (in input) same(kind string, turn int, raw []byte) bool {
	if kind != string(in.kind) || turn != in.turn {
		return false
	}
	// An archive may have respelled the stored JSON.
	stored, err := readInput(in.kind, turn, raw)
	return err == nil && string(stored.raw) == string(in.raw)
}

// headAfter is the game's head once the input is applied under the given id.
// The desk's corrections leave the head alone, so that the table plays on.
func (in input) headAfter(id, head uuid.UUID) uuid.UUID {
	if in.kind == engine.KindCorrection && in.After == nil {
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

// table is what an input is read against.
type table struct {
	game         *engine.Game
	rules        engine.Rules
	extraSeconds []int
	measuredMS   *int // the time since the roll, on the server's clock
}

// read turns the input into a move, or refuses it.
func (in input) read(at table) (engine.Event, error) {
	switch in.kind {
	case engine.KindStart:
		return decodeThen(in, func(b StartBody) (engine.Event, error) { return at.game.ReadStart(b.FirstSeat) })
	case engine.KindRoll:
		return decodeThen(in, func(b RollBody) (engine.Event, error) {
			if b.Dice == nil {
				for _, faces := range at.rules.Dice {
					b.Dice = append(b.Dice, 1+rand.IntN(faces))
				}
			}
			return at.game.ReadRoll(b.Dice)
		})
	case engine.KindTurn:
		return decodeThen(in, func(b TurnBody) (engine.Event, error) {
			if b.ElapsedMS == nil {
				b.ElapsedMS = at.measuredMS
			}
			return at.game.ReadTurn(b.TurnInput, at.extraSeconds)
		})
	case engine.KindChallenge:
		return decodeThen(in, func(b ChallengeBody) (engine.Event, error) { return at.game.ReadChallenge(b.ChallengeInput) })
	case engine.KindUndo:
		return decodeThen(in, func(Envelope) (engine.Event, error) { return at.game.ReadUndo() })
	case engine.KindCorrection:
		return decodeThen(in, func(b CorrectionBody) (engine.Event, error) { return at.game.ReadCorrection(in.turn, b.TurnInput) })
	case engine.KindResult:
		return decodeThen(in, func(b ResultBody) (engine.Event, error) { return at.game.ReadResult(b.Totals) })
	case engine.KindClearResult:
		return decodeThen(in, func(GuardedBody) (engine.Event, error) { return at.game.ReadClearResult() })
	case engine.KindEnd:
		return decodeThen(in, func(GuardedBody) (engine.Event, error) { return at.game.ReadEnd() })
	}
	return engine.Event{}, problem.InvalidInput.Errorf("There is no kind of entry called %.40q.", in.kind)
}

func decodeThen[Body any](in input, read func(Body) (engine.Event, error)) (engine.Event, error) {
	var body Body
	if err := jsonbody.Decode(in.raw, &body); err != nil {
		return engine.Event{}, err
	}
	return read(body)
}

// replacesResult reports whether this kind of entry may reach a paper-scored game.
func replacesResult(kind engine.Kind) bool {
	return kind == engine.KindResult || kind == engine.KindClearResult
}
