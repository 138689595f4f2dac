package play

import (
	"math/rand/v2"

	"contig/internal/game/engine"
	"contig/internal/tools/jsonbody"
	"contig/internal/tools/problem"
)

// situation is all that an input is read against: the game as the sender saw it.
type situation struct {
	game         *engine.Game
	rules        engine.Rules
	extraSeconds []int
	measuredMS   *int  // the time since the roll, on the server's clock
	goneSeats    []int // for an early end, the children whom the roster no longer has in the round
	// live is false for a held version, which must come out the same each time that it is worked out.
	live bool
}

// read turns the input into a move, or refuses it.
func (in input) read(at situation) (engine.Event, error) {
	if in.flaw != nil {
		return engine.Event{}, in.flaw
	}
	switch in.kind {
	case engine.KindStart:
		return decodeThen(in, func(b StartBody) (engine.Event, error) { return at.game.ReadStart(b.FirstSeat) })
	case engine.KindRoll:
		return decodeThen(in, func(b RollBody) (engine.Event, error) {
			if b.Dice == nil {
				if !at.live {
					return engine.Event{}, problem.UnusableEntry.Errorf("The server rolls no dice for an entry that is held.")
				}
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
	case engine.KindChallengeCorrection:
		return decodeThen(in, func(b ChallengeCorrectionBody) (engine.Event, error) {
			return at.game.ReadChallengeCorrection(in.turn, b.ChallengeInput)
		})
	case engine.KindChallengeRemoval:
		return decodeThen(in, func(GuardedBody) (engine.Event, error) { return at.game.ReadChallengeRemoval(in.turn) })
	case engine.KindInsertion:
		return decodeThen(in, func(b CorrectionBody) (engine.Event, error) {
			return at.game.ReadInsertion(in.turn, b.TurnInput, at.extraSeconds)
		})
	case engine.KindRemoval:
		return decodeThen(in, func(GuardedBody) (engine.Event, error) { return at.game.ReadRemoval(in.turn) })
	case engine.KindResult:
		return decodeThen(in, func(b ResultBody) (engine.Event, error) {
			event, err := at.game.ReadResult(b.Totals)
			if err != nil {
				return event, err
			}
			return at.game.ReadAbsences(event, b.Absences)
		})
	case engine.KindClearResult:
		return decodeThen(in, func(GuardedBody) (engine.Event, error) { return at.game.ReadClearResult() })
	case engine.KindEnd:
		return decodeThen(in, func(b EndBody) (engine.Event, error) {
			event, err := at.game.ReadEnd()
			if err != nil {
				return event, err
			}
			if b.LeftEarly == nil {
				b.LeftEarly = at.goneSeats
			}
			return at.game.ReadAbsences(event, engine.Absences{LeftEarly: b.LeftEarly})
		})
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
