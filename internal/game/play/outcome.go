package play

import (
	"slices"

	"github.com/google/uuid"

	"contig/internal/game/engine"
	"contig/internal/store"
)

// Outcome is the reply to an entry: what it did, and how the game stands now.
type Outcome struct {
	Turn    *engine.Turn  `json:"turn,omitempty" doc:"The turn that was played, challenged, corrected or inserted."`
	Changed []engine.Turn `json:"changed,omitzero" doc:"After a correction, insertion or removal, the turns whose player, verdict or points changed."`
	Dice    []int         `json:"dice,omitempty" example:"[3,4,2]" doc:"After a roll, the dice."`
	Totals  []int         `json:"totals" example:"[1,0]"`
	Winners []int         `json:"winners" example:"[]"`
	Next    *engine.Next  `json:"next" doc:"Null once the game is over."`
	Status  string        `json:"status" enum:"ready,playing,complete,void" example:"playing"`
	Head    uuid.UUID     `json:"head"`
	Version int           `json:"version" example:"1"`

	// Repeated is true when the entry was already in the log.
	Repeated bool `json:"-"`
}

// outcome describes an entry from the states on either side of it, and the present one.
func (l *Log) outcome(kind engine.Kind, id uuid.UUID, number int, before, after, present engine.State) Outcome {
	out := Outcome{
		Totals: present.Totals, Winners: present.Winners, Next: present.Next,
		Status: l.status(present), Head: l.Game.Head, Version: l.Game.Version,
	}
	lastTurn := func(match func(engine.Turn) bool) *engine.Turn {
		for _, turn := range slices.Backward(after.Turns) {
			if match(turn) {
				return &turn
			}
		}
		return nil
	}
	switch kind {
	case engine.KindRoll:
		out.Dice = after.Roll
	case engine.KindTurn:
		out.Turn = lastTurn(func(t engine.Turn) bool { return t.ID == id.String() })
	case engine.KindChallenge:
		out.Turn = lastTurn(func(t engine.Turn) bool { return !t.Ignored })
	case engine.KindCorrection, engine.KindChallengeCorrection, engine.KindChallengeRemoval, engine.KindInsertion:
		out.Turn = lastTurn(func(t engine.Turn) bool { return t.Number == number })
	}
	if kind.Mends() {
		out.Changed = append([]engine.Turn{}, engine.Changed(before.Turns, after.Turns)...)
	}
	return out
}

// repeat gives an applied entry's outcome again, whatever has happened since.
func (l *Log) repeat(entry store.Entry) (Outcome, error) {
	var states [3]engine.State
	for i, seq := range []int{entry.Parent, entry.Seq, l.Game.Tip} {
		game, err := l.Replay(seq)
		if err != nil {
			return Outcome{}, err
		}
		states[i] = game.State()
	}
	out := l.outcome(engine.Kind(entry.Kind), entry.ID, entry.TurnNumber, states[0], states[1], states[2])
	out.Repeated = true
	return out, nil
}
