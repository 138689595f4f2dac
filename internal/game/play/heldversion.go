package play

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"contig/internal/game/engine"
	"contig/internal/store"
)

// heldVersion is the game as the sender of some held entries sees it: the log up to
// the point where they left it, and then those entries. It is worked out when
// it is needed, since an entry that was missing may have arrived since.
type heldVersion struct {
	situation
	base     int // the seq that it branches from
	steps    []step
	problems []string
}

// step is a held entry and its move, which is nil if it has none.
// A step with no held entry takes a paper result away.
type step struct {
	held  *store.HeldEntry
	in    input
	event *engine.Event
}

// endingWith builds the version that ends with the entry tip.
func (vs *versions) endingWith(tip uuid.UUID) (*heldVersion, error) {
	l := vs.log
	var chain []*store.HeldEntry
	base, found := vs.branchPoints[tip]
	for seen := map[uuid.UUID]bool{}; !found && vs.held[tip] != nil && !seen[tip]; {
		chain, seen[tip] = append(chain, vs.held[tip]), true
		tip = vs.held[tip].After
		base, found = vs.branchPoints[tip]
	}
	slices.Reverse(chain)

	v := &heldVersion{base: base, problems: []string{}}
	if !found {
		v.base = l.Game.Tip
		v.problems = append(v.problems, "The entry before the first held one never arrived, so this version may lack turns. It is shown after the recorded ones.")
	}
	game, err := vs.replay(v.base)
	if err != nil {
		return nil, err
	}
	v.situation = situation{game: game, rules: l.Rules, extraSeconds: l.extraSeconds()}
	game.KeepVerdicts()
	for i, held := range chain {
		if err := v.take(held, i+1); err != nil {
			return nil, err
		}
	}
	return v, nil
}

// makeRoomFor takes a paper result away if the next entry is play.
func (v *heldVersion) makeRoomFor(kind engine.Kind) {
	if replacesResult(kind) {
		return
	}
	if event, err := v.game.ReadClearResult(); err == nil {
		v.game.Apply(event)
		v.steps = append(v.steps, step{event: &event})
	}
}

func (v *heldVersion) take(held *store.HeldEntry, number int) error {
	in, err := readInput(engine.Kind(held.Kind), held.TurnNumber, held.Raw)
	if err != nil {
		return fmt.Errorf("held entry %d of game %s is damaged: %s", held.Seq, held.GameID, err.Error())
	}
	v.makeRoomFor(in.kind)
	s := step{held: held, in: in}
	event, refusal := in.read(v.situation)
	usable := refusal == nil
	if !usable {
		outcome := "is left out"
		if in.kind == engine.KindTurn {
			event, outcome, usable = v.salvageTurn(in)
		}
		v.problems = append(v.problems, fmt.Sprintf("Held entry %d, a %s, %s. %s", number, in.kind, outcome, refusal))
	}
	if usable {
		event.ID = held.ID.String()
		v.game.Apply(event)
		s.event = &event
	}
	v.steps = append(v.steps, s)
	return nil
}

// salvageTurn keeps what it can of a turn that cannot be read. Leaving the turn
// out would hand every later one to the wrong child; a pass can be corrected.
func (v *heldVersion) salvageTurn(in input) (event engine.Event, outcome string, usable bool) {
	var sent engine.TurnInput
	_ = json.Unmarshal(in.raw, &sent) // fills the fields that it can
	squareOnly := sent
	squareOnly.Equation = ""
	for _, attempt := range []struct {
		turn    engine.TurnInput
		outcome string
	}{
		{sent, "counts without the part that could not be read"},
		{squareOnly, "counts by its square alone"},
		{engine.TurnInput{Dice: sent.Dice, Pass: true}, "counts as a pass until it is corrected"},
		{engine.TurnInput{Dice: []int{1, 1, 1}, Pass: true}, "counts as a pass, with dice 1, 1 and 1, until it is corrected"},
	} {
		if event, err := v.game.ReadTurn(attempt.turn, v.extraSeconds); err == nil {
			return event, attempt.outcome, true
		}
	}
	return engine.Event{}, "is left out", false
}
