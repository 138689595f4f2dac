package play

import (
	"github.com/google/uuid"

	"contig/internal/game/engine"
)

// Envelope is what any entry may carry, and is the whole body of an undo.
type Envelope struct {
	ID     *uuid.UUID `json:"id,omitempty" doc:"Unique within the game. Sending it again changes nothing, and repeats the outcome."`
	After  *uuid.UUID `json:"after,omitempty" doc:"The entry before this one, or at first the game's own id. Unless that is the game's head, this entry is held. Left out, the entry simply appends."`
	Queued bool       `json:"queued,omitempty" doc:"Sent late from an outbox. It is held where it would be refused, so that the outbox never jams."`
}

// Guard keeps the desk from overwriting a change that it has not seen.
type Guard struct {
	Version *int `json:"version,omitempty" doc:"The game's version as last seen. If it has changed since, the entry is refused."`
}

// StartBody says who starts.
type StartBody struct {
	Envelope
	FirstSeat int `json:"first_seat" doc:"The seat that takes the first turn."`
}

// RollBody opens a turn.
type RollBody struct {
	Envelope
	Dice []int `json:"dice,omitempty" doc:"Left out, the server rolls."`
}

// TurnBody is one turn.
type TurnBody struct {
	Envelope
	engine.TurnInput
}

// CorrectionBody is a turn as it should have been entered.
type CorrectionBody struct {
	Envelope
	Guard
	engine.TurnInput
}

// ChallengeBody challenges the latest turn.
type ChallengeBody struct {
	Envelope
	engine.ChallengeInput
}

// ChallengeCorrectionBody is a turn's challenge as it should have been entered.
type ChallengeCorrectionBody struct {
	Envelope
	Guard
	engine.ChallengeInput
}

// ResultBody is a game scored on paper.
type ResultBody struct {
	Envelope
	Guard
	Totals []int `json:"totals" doc:"In seat order."`
	engine.Absences
}

// EndBody ends a game early.
type EndBody struct {
	Envelope
	Guard
	LeftEarly []int `json:"left_early,omitzero" doc:"The seats whose players left. For the others the round counts as a bye does, and never as less than their points. Left out, it is the children whom the roster no longer has in this round."`
}

// GuardedBody is the body of taking away a turn, a challenge or a paper result.
type GuardedBody struct {
	Envelope
	Guard
}
