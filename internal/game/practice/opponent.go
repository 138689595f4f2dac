package practice

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/computer"
	"contig/internal/game/engine"
	"contig/internal/game/play"
	"contig/internal/store"
	"contig/internal/tools/problem"
)

// ComputerMove is what the computer did when it was asked to act.
type ComputerMove struct {
	Did  string    `json:"did" enum:"challenge,turn,nothing" example:"turn" doc:"After a challenge it may still have its own turn to play."`
	Game play.Game `json:"game"`
}

var errNothingToDo = errors.New("the computer has nothing to do")

// Computer lets the computer do one thing: challenge the latest turn, or else
// play its own. It decides under the game's lock, so two calls never play one turn twice.
func (s *Service) Computer(ctx context.Context, caller access.Caller, id uuid.UUID, guard play.Guard) (move ComputerMove, err error) {
	_, err = s.games.Enter(ctx, caller, id, play.Request{Decide: func(l *play.Log) (engine.Kind, []byte, error) {
		if guard.Version != nil && *guard.Version != l.Game.Version {
			return "", nil, problem.StaleVersion.Errorf("The game is now at version %d. Look at it again before the computer moves.", l.Game.Version)
		}
		kind, input, err := decide(l)
		if err != nil {
			return "", nil, err
		}
		move.Did = string(kind)
		body, err := json.Marshal(input)
		return kind, body, err
	}})
	if errors.Is(err, errNothingToDo) {
		move.Did = "nothing"
	} else if err != nil {
		return move, err
	}
	move.Game, err = s.games.Game(ctx, caller, id)
	return move, err
}

func decide(l *play.Log) (kind engine.Kind, input any, err error) {
	seat := 1 + slices.IndexFunc(l.Seats, func(s store.SeatsRow) bool { return s.Computer != nil })
	if seat == 0 {
		return "", nil, problem.NoComputer.Errorf("The computer has no seat in this game. Start a game with computer set to a strength.")
	}
	strength := computer.Strength(*l.Seats[seat-1].Computer)
	game, err := l.Replay(l.Game.Tip)
	if err != nil {
		return "", nil, err
	}
	// The random numbers are seeded by the log's position. Otherwise asking again
	// would give the computer a second chance to notice a mistake.
	chance := rand.New(rand.NewChaCha8(sha256.Sum256(fmt.Append(nil, l.Game.Head, l.Game.Tip))))
	if challenge, err := strength.Challenge(game, seat, chance); err != nil || challenge != nil {
		return engine.KindChallenge, challenge, err
	}
	if next := game.State().Next; next == nil || next.Seat != seat {
		return "", nil, errNothingToDo
	}
	dice := game.PendingRoll()
	if dice == nil {
		for _, faces := range l.Rules.Dice {
			dice = append(dice, 1+chance.IntN(faces))
		}
	}
	turn, err := strength.Turn(game, seat, dice, chance)
	turn.Clock = engine.ClockInTime
	return engine.KindTurn, turn, err
}
