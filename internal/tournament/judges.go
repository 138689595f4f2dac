package tournament

import (
	"context"
	"encoding/binary"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/play"
	"contig/internal/store"
	"contig/internal/tools/problem"
)

// MaxHands bounds the calls for a judge that one game keeps.
const MaxHands = 200

// Hand is a table's call for a judge. It is no entry of the game's log, so it
// changes no score, fixes no seating and cannot conflict. The table names it,
// and it only ever goes from raised to lowered, so requests about it can be
// repeated, and can arrive in any order.
type Hand struct {
	ID          uuid.UUID `json:"id"`
	GameID      uuid.UUID `json:"game_id"`
	Round       int       `json:"round" example:"1"`
	Table       int       `json:"table" example:"4"`
	Raised      bool      `json:"raised" example:"true"`
	RaisedAt    time.Time `json:"raised_at" doc:"When the call reached the server."`
	GameVersion int       `json:"game_version" example:"7" doc:"The game's version now. Once its hand is lowered, a table plays on from this version or a later one."`
}

// HandChange raises a hand, or lowers it.
type HandChange struct {
	ID     uuid.UUID `json:"id" doc:"The table makes one up for each call."`
	Raised bool      `json:"raised" doc:"A hand that was lowered stays lowered."`
}

// JudgePin unlocks the screen of a table that children score.
type JudgePin struct {
	Pin string `json:"pin" example:"4071" doc:"Four digits. It gives no access to the API."`
}

func handOf(row store.Hand, game store.Game) Hand {
	return Hand{
		ID: row.ID, GameID: game.ID, Round: *game.Round, Table: *game.TableNumber,
		Raised: row.LoweredAt == nil, RaisedAt: row.RaisedAt, GameVersion: game.Version,
	}
}

// SetHand raises or lowers a hand at a tournament's game, and says how the hand then stands.
func (s *Service) SetHand(ctx context.Context, caller access.Caller, gameID uuid.UUID, in HandChange) (hand Hand, err error) {
	var changedIn *uuid.UUID
	err = s.db.Write(ctx, func(q *store.Queries) error {
		if _, err := play.GameFor(ctx, q, caller, gameID); err != nil {
			return err
		}
		if err := q.ShareTournamentLockOfGame(ctx, gameID); err != nil {
			return fmt.Errorf("locking the tournament: %w", err)
		}
		game, err := q.LockGame(ctx, gameID)
		if err != nil {
			return access.Found("game", err)
		}
		if err := caller.Score(ctx, q, game, "game"); err != nil {
			return err
		}
		if game.TournamentID == nil {
			return problem.InvalidInput.Errorf("A practice game has no judge to call.")
		}
		if in.ID == uuid.Nil {
			return problem.InvalidInput.Errorf("Give the hand an id: a random UUID for each call.")
		}
		hands, err := q.HandsOfGame(ctx, gameID)
		if err != nil {
			return fmt.Errorf("reading the game's hands: %w", err)
		}
		row := store.Hand{GameID: gameID, ID: in.ID, RaisedAt: s.now()}
		if i := slices.IndexFunc(hands, func(h store.Hand) bool { return h.ID == in.ID }); i >= 0 {
			if row = hands[i]; in.Raised || row.LoweredAt != nil {
				hand = handOf(row, game)
				return nil
			}
		} else if len(hands) >= MaxHands {
			return problem.LimitReached.Errorf("A game can call a judge at most %d times.", MaxHands)
		}
		if !in.Raised {
			row.LoweredAt = new(s.now())
		}
		hand, changedIn = handOf(row, game), game.TournamentID
		return q.SaveHand(ctx, store.SaveHandParams(row))
	})
	if err == nil && changedIn != nil {
		s.hub.Publish(*changedIn, gameID)
	}
	return hand, err
}

// Hands lists those that are raised, the longest wait first. A scorekeeper gets those at the pass's tables.
func (s *Service) Hands(ctx context.Context, caller access.Caller, id uuid.UUID) ([]Hand, error) {
	q := s.db.Queries()
	if err := caller.See(ctx, q, id, "tournament"); err != nil {
		return nil, err
	}
	rows, err := q.RaisedHands(ctx, id, caller.Tables)
	if err != nil {
		return nil, fmt.Errorf("listing raised hands: %w", err)
	}
	hands := make([]Hand, len(rows))
	for i, row := range rows {
		hands[i] = handOf(row.Hand, row.Game)
	}
	return hands, nil
}

// JudgePin reads a tournament's, which is drawn when it is first asked for.
// A table may read it, since its tablet must check the PIN with no network.
func (s *Service) JudgePin(ctx context.Context, caller access.Caller, id uuid.UUID) (JudgePin, error) {
	q := s.db.Queries()
	if err := caller.See(ctx, q, id, "tournament"); err != nil {
		return JudgePin{}, err
	}
	if err := caller.SeeSecrets(); err != nil {
		return JudgePin{}, err
	}
	pin, err := q.JudgePin(ctx, id)
	if store.IsMissing(err) {
		pin, err = q.SaveJudgePin(ctx, id, drawPin(), false)
	}
	return JudgePin{pin}, access.Found("tournament", err)
}

// ChangeJudgePin draws another, for when a child has seen the old one.
func (s *Service) ChangeJudgePin(ctx context.Context, caller access.Caller, id uuid.UUID) (JudgePin, error) {
	q := s.db.Queries()
	if err := caller.Organize(ctx, q, id, "tournament"); err != nil {
		return JudgePin{}, err
	}
	pin, err := q.SaveJudgePin(ctx, id, drawPin(), true)
	if err != nil {
		return JudgePin{}, access.Found("tournament", err)
	}
	s.hub.Publish(id)
	return JudgePin{pin}, nil
}

// drawPin leaves out the PINs that a child would try first, such as 0000 and 1234.
func drawPin() string {
	for {
		pin := fmt.Sprintf("%04d", binary.BigEndian.Uint32(access.RandomBytes(4))%10_000)
		if step := pin[1] - pin[0]; pin[2]-pin[1] != step || pin[3]-pin[2] != step {
			return pin
		}
	}
}
