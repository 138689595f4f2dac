package tournament

import (
	"context"
	"fmt"
	"slices"

	"github.com/google/uuid"

	"contig/internal/access"
	"contig/internal/game/play"
	"contig/internal/store"
	"contig/internal/tools/problem"
)

// maxUnknownAtATable is every round, lost twice.
const maxUnknownAtATable = 2 * MaxRounds

// UnknownGame is what a tablet remembers of a game that the server lacks.
type UnknownGame struct {
	ID    uuid.UUID     `json:"id" doc:"The game's, as the tablet has it."`
	Round int           `json:"round,omitempty" minimum:"1" maximum:"30" example:"2" doc:"By default, the next round to be seated."`
	Table int           `json:"table,omitempty" minimum:"1" maximum:"10000" example:"4" doc:"By default, where the tablet last said that it was."`
	Seats []UnknownSeat `json:"seats,omitempty" minItems:"2" maxItems:"3" doc:"In seat order."`
}

// UnknownSeat is one player at such a game.
type UnknownSeat struct {
	PlayerID *uuid.UUID `json:"player_id,omitempty" doc:"Left out for a stand-in."`
}

// ReportUnknownGame makes a void game with the id of one that the server lacks, so that its
// entries can be held. It does nothing where the id is in use, whosever game that is.
func (s *Service) ReportUnknownGame(ctx context.Context, caller access.Caller, id uuid.UUID, in UnknownGame) error {
	inUse := func(q *store.Queries) (bool, error) {
		if err := caller.See(ctx, q, id, "tournament"); err != nil {
			return false, err
		}
		games, err := q.GamesInOrder(ctx, []uuid.UUID{in.ID})
		return len(games) > 0, access.Found("game", err)
	}
	if used, err := inUse(s.db.Queries()); used || err != nil {
		return err
	}
	return s.db.Write(ctx, func(q *store.Queries) error {
		if err := q.LockAlone(ctx, id); err != nil {
			return fmt.Errorf("locking the tournament: %w", err)
		}
		if _, err := access.ClaimID(ctx, q, &in.ID); err != nil {
			return err
		}
		if used, err := inUse(q); used || err != nil {
			return err
		}
		game, err := planUnknown(ctx, q, caller, id, in)
		if err != nil {
			return err
		}
		if count, err := q.CountUnknownGames(ctx, id, *game.Table); err != nil {
			return fmt.Errorf("counting unknown games: %w", err)
		} else if count >= maxUnknownAtATable {
			return problem.LimitReached.Errorf("Table %d has sent %d games that were never seated, which is the limit.", *game.Table, count)
		}
		return play.CreateGames(ctx, q, s.now(), game)
	})
}

// planUnknown guesses what the tablet did not say.
func planUnknown(ctx context.Context, q *store.Queries, caller access.Caller, id uuid.UUID, in UnknownGame) (game play.PlannedGame, err error) {
	row, err := q.Tournament(ctx, id)
	if err != nil {
		return game, access.Found("tournament", err)
	}
	if in.Round == 0 {
		rounds, err := q.Rounds(ctx, id)
		if err != nil {
			return game, fmt.Errorf("reading rounds: %w", err)
		}
		in.Round = min(len(rounds)+1, row.RoundCount)
	}
	if in.Table == 0 {
		if in.Table, err = q.TableOfTablet(ctx, caller.SessionID); store.IsMissing(err) {
			in.Table = slices.Concat(caller.Tables, []int{1})[0]
		} else if err != nil {
			return game, fmt.Errorf("finding the tablet: %w", err)
		}
	}
	if !caller.AtTable(in.Table) {
		return game, access.NotFound("table")
	}
	game = play.PlannedGame{ID: in.ID, TournamentID: &id, Round: &in.Round, Table: &in.Table, Unknown: true}
	var divisionRules []byte
	if game.Seats, divisionRules, err = knownSeats(ctx, q, id, in.Seats); err != nil {
		return game, err
	}
	_, game.Rules, err = resolveRules(row.Rules, divisionRules)
	return game, err
}

// knownSeats returns the children, and their division's rules. If even one is not on the
// roster, all seats stay empty, or that child's points would go to a stand-in.
func knownSeats(ctx context.Context, q *store.Queries, id uuid.UUID, said []UnknownSeat) (seats []uuid.UUID, rules []byte, err error) {
	divisions, err := q.Divisions(ctx, id)
	if err != nil {
		return nil, nil, fmt.Errorf("reading divisions: %w", err)
	}
	seats, whole := make([]uuid.UUID, max(2, len(said))), true
	for i, seat := range said {
		if seat.PlayerID == nil {
			continue
		}
		player, err := q.Player(ctx, *seat.PlayerID)
		if err != nil && !store.IsMissing(err) {
			return nil, nil, fmt.Errorf("reading a player: %w", err)
		}
		at := slices.IndexFunc(divisions, func(d store.Division) bool { return player.DivisionID != nil && d.ID == *player.DivisionID })
		if at < 0 || slices.Contains(seats, player.ID) {
			whole = false
			continue
		}
		seats[i], rules = player.ID, divisions[at].Rules
	}
	if !whole {
		clear(seats)
	}
	return seats, rules, nil
}

// handOver puts what an unknown game holds into the game that the organizer names.
func (d *day) handOver(ctx context.Context, log *play.Log, to uuid.UUID) (*play.Log, error) {
	if !play.IsUnknown(log.Game) {
		return nil, problem.InvalidInput.Errorf("Only the turns of a game that was never seated here can go to another game.").About("game_id")
	}
	if !slices.ContainsFunc(d.rounds, func(r *round) bool { return r.games()[to] != nil }) {
		return nil, problem.InvalidInput.Errorf("That game is not in this tournament, or has just been made void.").About("game_id")
	}
	target, err := d.log(ctx, to)
	if err != nil {
		return nil, err
	}
	return target, log.HandOver(ctx, d.q, target, d.now)
}
